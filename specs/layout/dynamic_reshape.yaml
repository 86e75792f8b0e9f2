op: dynamic_reshape
inputs:
  x: {dtype: $dtype, shape: $shape, data: $data}
  shape: {dtype: $index, value: $to, const: $const}
let:
  dtype: float32
  index: int32
  const: false
  data: "{{ 'uniform' if dtype == 'bool' else 'bands' }}"

grids:
  known_answer:
    let: {dtype: int32, shape: [2, 1, 3], to: [3, -1], data: {source: arange, start: 1}}
    expect: [[[1, 2], [3, 4], [5, 6]]]
  constant:
    let: {shape: [3, 5, 7], to: [-1, 3], const: true}
    params:
      dtype: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool]
  special_values:
    let: {shape: [3, 5, 7], to: [7, 15], const: true, data: {source: uniform, plant: [nan, inf, -inf]}}
    params:
      dtype: [float16, bfloat16, float32, float64]

  # Several dimensions are dynamic, so no constant shape would do.
  heads:
    sizes: [{B: 2, S: 5}, {B: 1, S: 1}, {B: 5, S: 2}, {B: 3, S: 17}]
    params:
      index: [int32, int64]
    rows:
      - {name: split, shape: [B, S, 12], to: [B, S, 3, 4]}
      - {name: merged, shape: [B, S, 3, 4], to: [B, S, -1]}
      - {name: exchanged, shape: [B, S, 2], to: [S, -1, B]}
      - {name: half, dtype: float16, shape: [B, S, 12], to: [B, S, -1, 4]}
  # Nothing but the values of `shape` changes, so a plan that is kept for each shape of input goes stale.
  same_input:
    sizes: [{R: 2}, {R: 8}, {R: 1}, {R: 2}]
    let: {shape: [4, 6], to: [R, -1]}
    params:
      index: [int32, int64]
      dtype: [float32, int8]
  # A size of 0 is not copied from `x`.
  empty:
    sizes: [{B: 2}, {B: 0}, {B: 3}]
    let: {shape: [B, 6], to: [3, B, 2]}

  invalid:
    reject: true
    let: {shape: [2, 3]}
    rows:
      - {name: more_elements, to: [2, 4]}
      - {name: no_whole_size, to: [4, -1]}
      - {name: two_inferred, to: [-1, -1]}
      - {name: negative_sizes, to: [-2, -3]}
