op: prelu
inputs:
  x: {dtype: $dtype, shape: $shape, data: $data, hide: $hide}
  slope: {dtype: $dtype, shape: $slope, data: $slope_data, const: $const}
params:
  const: [true, false]
let:
  dtype: float32
  hide: null
  data: {source: bands, low: 0.0625, high: 16}
  slope_data: {source: uniform, low: -2, high: 2}

grids:
  known_answers:
    inputs:
      x: {dtype: float32, value: [[-2, -2, -2], [3, 0, -1]]}
      slope: {dtype: float32, value: [0.25, -1, 3], const: $const}
    expect: [[[-0.5, 2, -6], [3, 0, -3]]]

  dtypes:
    let: {shape: [2, 3, 5, 7]}
    runs: 2
    params:
      dtype: [float16, bfloat16, float32, float64]
      slope: [[], [7], [3, 1, 1], [2, 3, 5, 7]]

  broadcasts:
    rows:
      - {shape: [2, 3, 4, 5], slope: [1]}
      - {shape: [2, 3, 4, 5], slope: [1, 1, 5]}
      - {shape: [2, 3, 4, 5], slope: [1, 1, 1, 5]}
      - {shape: [2, 3, 4, 5], slope: [3, 1, 1]}
      - {shape: [2, 3, 4, 5], slope: [4, 1]}
      - {shape: [2, 3, 4, 5], slope: [4, 5]}
      - {shape: [2, 3, 4, 5], slope: [3, 1, 5]}
      - {shape: [2, 3, 4, 5], slope: [3, 4, 5]}
      - {shape: [2, 3, 4, 5], slope: [2, 1, 1, 1]}
      - {shape: [2, 3, 4, 5], slope: [2, 1, 4, 1]}
      - {shape: [2, 5, 5, 5], slope: [5]}
      - {shape: [6, 6], slope: [6, 1]}
      - {shape: [6, 6], slope: [6]}
      - {shape: [19], slope: [19]}
      - {shape: [2, 3, 2, 4, 5], slope: [3, 1, 4, 1]}
      - {shape: [2, 3, 2, 2, 3, 5], slope: [2, 1, 2, 1, 1, 5]}
  x_broadcasts:
    runs: 4
    rows:
      - {shape: [], slope: []}
      - {shape: [], slope: [7]}
      - {shape: [5], slope: [3, 5]}
      - {shape: [4, 1], slope: [5]}
      - {shape: [6, 1], slope: [1, 6]}
      - {shape: [2, 1, 5], slope: [2, 3, 1]}
      - {shape: [3, 5], slope: [1, 1, 1]}
      - {shape: [], slope: [19]}
  x_column:
    let: {shape: [9, 1], slope: [9, 5]}
    params:
      const: [false]
      dtype: [float16, bfloat16, float64]
  x_constant:
    inputs:
      x: {dtype: $dtype, shape: [19], data: $data, const: $const}
      slope: {dtype: $dtype, shape: [19], data: $slope_data}
    params:
      const: [true]

  channels:
    let: {shape: [1, 3, 3, $channels], slope: [$channels]}
    params:
      channels: [1, 2, 3, 4, 5, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65]

  large:
    let: {data: {source: arange, start: 2.013, step: -0.0231, period: 251}}
    params:
      const: [true]
    rows:
      - {shape: [4095], slope: []}
      - {shape: [17, 241], slope: [241]}
      - {shape: [65535], slope: [1]}
      - {shape: [1, 46, 46, 32], slope: [1, 1, 32]}

  slopes:
    let: {shape: [5, 13], slope: $form, slope_data: {source: constant, value: $value}}
    params:
      const: [true]
      form: [[], [13]]
      value: [0, 0.25, 1, -1, 3]

  special_values:
    let: {shape: [11, 19], slope: [19], data: {source: cycle, values: "{{ values + [-1.5] }}"}}
    params:
      const: [true]
      dtype: [float16, bfloat16, float32, float64]
      values: [[nan, 2], [inf, -inf], [0.0, -0.0], [subnormal, -subnormal]]
  special_slopes:
    let: {shape: [11, 19], slope: [19], slope_data: {source: cycle, values: [$value, 0.5, -2]}}
    params:
      dtype: [float16, bfloat16, float32, float64]
      value: [nan, inf, -inf]
    where: "{{ dtype == 'float32' or not const }}"
  extreme_values:
    let:
      shape: [11, 19]
      slope: [19]
      data: {source: cycle, values: [max, min, tiny, -tiny, -1.5]}
      slope_data: {source: uniform, low: -1, high: 1}
    params:
      const: [true]
      dtype: [float16, bfloat16, float32, float64]

  empty:
    rows:
      - {shape: [0, 3], slope: [3]}
      - {shape: [2, 0], slope: []}
      - {shape: [2, 0], slope: [0]}

  dynamic:
    let: {shape: [A, B, 5], slope: [5]}
    sizes: [{A: 4, B: 3}, {A: 1, B: 1}, {A: 2, B: 9}]
  dynamic_slope:
    let: {shape: [A, B], slope: [C]}
    params:
      const: [false]
    sizes: [{A: 4, B: 3, C: 3}, {A: 2, B: 9, C: 1}, {A: 3, B: 17, C: 17}]
  hidden:
    let: {shape: [3, 4, 5], slope: [5]}
    params:
      hide: [dims, rank]

  invalid:
    reject: true
    rows:
      - {name: other_channels, shape: [2, 3, 4, 5], slope: [4]}
      - {name: channels_first, shape: [2, 3, 4, 5], slope: [3]}
      - {name: a_divisor, shape: [2, 6], slope: [3]}
      - {name: outer_axis, shape: [4, 5], slope: [2, 5]}
