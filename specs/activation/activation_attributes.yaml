op: $op
inputs:
  x: {dtype: $dtype, shape: $shape, data: $data}
attrs: {alpha: $alpha, beta: $beta}
params:
  dtype: [float16, bfloat16, float32, float64]
let:
  shape: [131]
  beta: null
  data: {source: bands, low: 0.0625, high: 16}

grids:
  known_answers:
    inputs:
      x: {dtype: $dtype, value: [-4, -1.5, 0, 1.5, 4]}
    params:
      dtype: [float32]
    rows:
      - {name: relu, op: relu, alpha: null, want: [0, 0, 0, 1.5, 4]}
      - {name: leaky_relu, op: leaky_relu, alpha: 0.25, want: [-1, -0.375, 0, 1.5, 4]}
      - {name: hard_sigmoid, op: hard_sigmoid, alpha: null, want: [0, 0.2, 0.5, 0.8, 1]}
      - {name: hard_swish, op: hard_swish, alpha: null, want: [0, -0.375, 0, 1.125, 4]}
    expect: [$want]

  # max(x, alpha * x) is right only for an alpha from 0 to 1.
  alpha:
    params:
      op: [leaky_relu, elu]
      alpha: [0, 0.1, 0.2, 0.5, 1.6732632, 3, -0.3, -2]
  unit_alpha:
    let: {op: leaky_relu}
    params:
      alpha: [1, -1]
  alpha_and_special_values:
    let: {data: {source: cycle, values: [nan, -1.5, inf, 0.75, -inf]}}
    params:
      op: [leaky_relu, elu, hard_sigmoid]
      dtype: [float32]
      alpha: [0.5, 3, -0.3]

  ramps:
    let: {op: hard_sigmoid}
    rows:
      - {name: one_sixth, alpha: 0.16666667, beta: 0.5}
      - {name: one_sixth_shifted, alpha: 0.16666667, beta: 0.625}
      - {name: steep, alpha: 2.5, beta: 0.5}
      - {name: shifted, alpha: 0.2, beta: 0.3}
      - {name: through_zero, alpha: 1, beta: 0}
      - {name: starts_late, alpha: 0.5, beta: -0.6}
      - {name: ends_early, alpha: 0.3, beta: 1.4}
      - {name: falling, alpha: -0.25, beta: 0.6}
      - {name: flat, alpha: 0, beta: 0.7}

  integer_relu:
    let: {op: relu, alpha: null, shape: [3, 43], data: $source}
    runs: 2
    params:
      dtype: [int8, int16, int32, int64]
      source: [bands, small_int]
  extreme_integer_relu:
    tags: [extreme]
    let: {op: relu, alpha: null, data: {source: cycle, values: [min, max, -1, 0, 1]}}
    params:
      dtype: [int8, int16, int32, int64]
