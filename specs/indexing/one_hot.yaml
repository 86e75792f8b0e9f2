op: one_hot
inputs:
  indices: {dtype: $index, shape: $shape, data: $data, const: $const, hide: $hide}
attrs: {depth: $depth, axis: $axis, dtype: $to}
let:
  index: int32
  shape: [2, 3]
  data: {source: uniform, low: 0, high: "{{ depth - 1 }}", plant: ["{{ depth - 1 }}", 0]}
  const: false
  hide: null
  depth: 7
  axis: null
  to: null

grids:
  known_answers:
    let: {shape: [2], depth: 3, data: {source: cycle, values: [2, 0]}}
    rows:
      - {axis: -1, want: [[0, 0, 1], [1, 0, 0]]}
      - {axis: 0, want: [[0, 1], [0, 0], [1, 0]]}
    expect: [$want]

  dtypes:
    params:
      index: [int32, int64]
      to: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool]
  axes:
    let: {index: int64, depth: 4}
    params:
      shape: [[], [5], [4, 4], [2, 3, 5], [2, 3, 1, 5]]
      axis: [0, 1, 2, 3, 4, -1, -2, -3, -4]
    where: "{{ -len(shape) - 1 <= axis <= len(shape) }}"
  depths:
    let: {index: int64, shape: [11]}
    params:
      depth: [1, 2, 3, 8, 9, 16, 17, 33, 65]
      axis: [0, -1]
  int32_indices:
    let: {shape: [5, 9], depth: 11}
    rows:
      - {axis: 0}
      - {axis: 1}
      - {axis: 2}
      - {axis: -2}
      - {depth: 300, to: uint8}
      - {depth: 2100, to: float32}
  # Neighbouring indices that are equal in 8 or 16 bits, or in the output's type.
  deep:
    let: {index: int64, shape: [4], data: {source: cycle, values: "{{ [depth - 1, depth - 2, depth // 2, 1] }}"}}
    rows:
      - {depth: 300, to: uint8}
      - {depth: 1000, to: bfloat16}
      - {depth: 4095, to: float16}
      - {depth: 4097, to: float32}
      - {depth: 65539, to: float32}
  many:
    let: {index: int64, depth: 3}
    params:
      shape: [[4097], [21847]]
      axis: [0, 1]

  runs:
    runs: 3
    params:
      const: [true, false]
      index: [int32, int64]
  empty:
    let: {index: int64}
    params:
      shape: [[0], [2, 0]]
      axis: [0, -1]
  dynamic:
    let: {index: int64, shape: [null, 3]}
    params:
      axis: [0, 1, -1]
      hide: [null, rank]

  invalid:
    reject: true
    let: {index: int64, data: {source: constant, value: 0}}
    params:
      hide: [null, rank]
    rows:
      - {name: negative_depth, depth: -1}
      - {name: axis_too_high, axis: 3}
      - {name: axis_too_low, axis: -4}
