op: roll
inputs:
  x: {dtype: $dtype, shape: $shape, data: $data}
  shift: {dtype: $index, value: $shift, const: $const}
  axis: {dtype: $index, value: $axis, const: $const}
let: {index: int64, data: bands}
params:
  const: [true, false]

grids:
  # The grid points of TensorFlow Lite's roll tests (Apache-2.0). There, constant operands are int32.
  upstream_scalar_axis:
    let: &upstream {index: "{{ 'int32' if const else 'int64' }}"}
    params:
      dtype: [float32, int32]
      shape: [[2, 4, 5], [3, 8, 4]]
      shift: [1, -3, 5]
      axis: [0, 1, 2]
  upstream_vector_axis:
    let: *upstream
    params:
      dtype: [float32, int32]
      shape: [[2, 4, 5], [3, 8, 4]]
      shift: [[1], [-3], [5]]
      axis: [[0], [1], [2]]
  upstream_multiple_axes:
    let: *upstream
    params:
      dtype: [float32, int32]
      shape: [[2, 4, 5], [3, 8, 4]]
      shift: [[1, 3, 2], [3, -6, 5], [-5, 7, 8]]
      axis: [[0, 1, 2]]
  upstream_repeated_axis:
    let: *upstream
    params:
      dtype: [float32]
      shape: [[2, 4, 5], [3, 8, 4]]
      shift: [[1, 3, -2]]
      axis: [[0, 1, 1]]
  upstream_dynamic_batch:
    let: {const: false}
    params:
      dtype: [float32, int32]
      shape: [[null, 8, 4]]
      shift: [-3, 5]
      axis: [1, 2]

  known_answers:
    let: {dtype: int32}
    inputs:
      x: {dtype: $dtype, value: [[1, 2, 3], [4, 5, 6]]}
    rows:
      - {name: forward, shift: 1, axis: 1, want: [[3, 1, 2], [6, 4, 5]]}
      - {name: backward, shift: -1, axis: -1, want: [[2, 3, 1], [5, 6, 4]]}
      - {name: both_axes, shift: [1, 2], axis: [0, 1], want: [[5, 6, 4], [2, 3, 1]]}
      - {name: no_axes, shift: [], axis: [], want: [[1, 2, 3], [4, 5, 6]]}
    expect: [$want]

  dtypes:
    let: {shape: [3, 5, 7], data: "{{ 'uniform' if dtype == 'bool' else 'bands' }}"}
    params:
      dtype: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool]
    rows:
      - {name: inner, shift: 2, axis: -1}
      - {name: outer, shift: -1, axis: 0}
      - {name: all, shift: [4, -8, 10], axis: [1, 0, 2]}
  corners_of_dtypes:
    let: {shape: [5, 19], data: "{{ 'uniform' if dtype == 'bool' else 'bands' }}"}
    params:
      const: [false]
      dtype: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool]
    rows:
      - {name: full_turns, shift: [5, -38], axis: [0, 1]}
      - {name: repeated_axis, shift: [3, 4, 2], axis: [1, 1, -1]}
      - {name: opposite_shifts, shift: [3, -3], axis: [0, 1]}

  # Around zero and around one and two full turns.
  shifts:
    let: {dtype: float32, shape: [3, 5, 2]}
    combine: pairwise
    params:
      shift: [0, 1, -1, 4, -4, 5, -5, 6, -6, 10, 11, -11]
      axis: [0, 1, -1, -2, -3]
      index: [int32, int64]
  # A rotation in place has as many cycles as the greatest common divisor of the shift and the length.
  common_factors:
    let: {dtype: float32, shape: [12, 30]}
    rows:
      - {axis: 0, shift: 8}
      - {axis: 0, shift: -3}
      - {axis: 1, shift: 4}
      - {axis: 1, shift: -9}
      - {axis: 1, shift: 15}

  ranks:
    let: {dtype: float32}
    rows:
      - {shape: [1], shift: 3, axis: 0}
      - {shape: [7], shift: [2, 3], axis: [0, -1]}
      - {shape: [1, 6], shift: [1, 2], axis: [0, 1]}
      - {shape: [4, 3], shift: [1, 2, -3], axis: [-2, 1, 0]}
      - {shape: [4, 3], shift: [3, -3], axis: [0, 0]}
      - {shape: [2, 3, 4, 5], shift: [1, 2], axis: [3, 1]}
      - {shape: [2, 3, 1, 4, 5], shift: [1, -1, 2], axis: [-4, 3, 0]}
      - {shape: [2, 3, 2, 4, 3, 5], shift: [1, 1, 2, -2], axis: [0, 2, 4, 5]}
      - {shape: [2, 3, 2, 2, 3, 2, 3], shift: [1, 2], axis: [1, 6]}

  tails:
    let: {shape: [3, $length], axis: 1, const: true}
    combine: pairwise
    params:
      dtype: [float32, uint8, int64]
      length: [2, 3, 4, 5, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65]
      shift: [1, -1, 19]

  large:
    let: {dtype: int32, data: {source: arange, start: 1}}
    rows:
      - {shape: [4095], shift: 1000, axis: 0}
      - {shape: [4097, 2], shift: -4096, axis: 0}
      - {shape: [65535], shift: -3, axis: 0}
      - {shape: [65537], shift: 65536, axis: 0}
      - {shape: [5, 131, 101], shift: [2, 70, -50], axis: [0, 1, 2]}
  large_floats:
    let: {dtype: float32, shape: [15, 4373], data: {source: arange, start: 1}, shift: 5, axis: 1}
    params:
      const: [true]

  # A shift that is cut to 32 bits, or passes through a float, lands elsewhere on an axis of 5 or 7.
  # No runtime documents a shift that does not fit in 32 bits.
  wide_shifts:
    tags: "{{ ['extreme'] if index == 'int64' else [] }}"
    let: {dtype: float32, shape: [5, 7]}
    params:
      axis: [0, 1]
    rows:
      - {index: int32, shift: 16777217}
      - {index: int32, shift: -1073741827}
      - {index: int64, shift: 2147483649}
      - {index: int64, shift: 4294967296}
      - {index: int64, shift: -4294967299}
      - {index: int64, shift: 9007199254740993}
  extreme_shifts:
    let: {dtype: float32, shape: [5, 7]}
    params:
      index: [int32, int64]
    rows:
      - {name: greatest, shift: max, axis: 0}
      - {name: least, shift: min, axis: 1}
      - {name: sum_overflows, shift: [max, max, 3], axis: [1, 1, 1]}
      - {name: sum_underflows, shift: [min, min], axis: [0, -2]}
  wide_shifts_of_integers:
    tags: [extreme]
    let: {dtype: int32, shape: [5, 7]}
    rows:
      - {name: beyond_float64, shift: 9007199254740993, axis: 1}
      - {name: int32_sum, index: int32, shift: [2000000001, 2000000002], axis: [1, 1]}
      - {name: int64_sum, shift: [9000000000000000001, 9000000000000000002], axis: [0, 0]}

  special_values:
    let: {shape: [3, 11], shift: 4, axis: 1, const: true, data: {source: uniform, plant: $values}}
    params:
      dtype: [float16, bfloat16, float32, float64]
      values: [[nan, inf, -inf], [subnormal, -subnormal], [max, min, tiny]]
  extreme_integers:
    tags: [extreme]
    let: {shape: [3, 11], shift: 4, axis: 1, const: true, data: {source: bands, plant: [min, max]}}
    params:
      dtype: [int8, int16, int32, int64, uint8, uint16, uint32, uint64]

  empty:
    let: {dtype: float32, shift: 2}
    params:
      shape: [[0, 3], [3, 0]]
      axis: [0, 1]

  dynamic:
    let: {dtype: float32, shape: [A, 3, B]}
    sizes: [{A: 4, B: 5}, {A: 1, B: 9}, {A: 7, B: 2}]
    rows:
      - {name: first, shift: 3, axis: 0}
      - {name: last, shift: -3, axis: -1}
      - {name: all, shift: [5, 1, 4], axis: [0, 1, 2]}
  hidden:
    inputs:
      x: {dtype: float32, shape: [3, 4, 5], hide: $hide}
    let: {shift: 2}
    params:
      hide: [dims, rank]
      axis: [1, -1]

  # One compiled node, with other shifts and axes in each run.
  changing_operands:
    let: {const: false, shape: [3, 4, 5]}
    runs: 4
    inputs:
      x: {dtype: $dtype, shape: $shape}
      shift: {dtype: $index, shape: $operands, data: {source: uniform, low: -9, high: 9}}
      axis: {dtype: $index, shape: $operands, data: {source: uniform, low: -3, high: 2}}
    params:
      dtype: [float32, int32]
      index: [int32, int64]
      operands: [[], [3]]

  invalid:
    reject: true
    let: {dtype: float32, shape: [2, 3]}
    rows:
      - {name: axis_too_high, shift: 1, axis: 2}
      - {name: axis_too_low, shift: 1, axis: -3}
      - {name: one_axis_of_two, shift: [1, 1], axis: [0, 2]}
      - {name: scalar_x, shape: [], shift: 1, axis: 0}
      - {name: more_shifts, shift: [1, 2], axis: [0]}
      - {name: more_axes, shift: [1], axis: [0, 1]}
      - {name: scalar_and_vector, shift: 1, axis: [0]}
      - {name: matrices, shift: [[1, 2]], axis: [[0, 1]]}
