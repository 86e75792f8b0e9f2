op: triangular
inputs:
  x: {dtype: $dtype, shape: $shape, data: $data, const: $const, hide: $hide}
attrs: {upper: $upper, diagonal: $diagonal}
let: {dtype: float32, shape: [2, 4, 5], data: bands, const: false, hide: null, diagonal: 0}
params:
  upper: [true, false]

grids:
  known_answers:
    let: {dtype: int32, shape: [2, 3], data: {source: arange, start: 1}}
    rows:
      - {diagonal: 0, above: [[1, 2, 3], [0, 5, 6]], below: [[1, 0, 0], [4, 5, 0]]}
      - {diagonal: 1, above: [[0, 2, 3], [0, 0, 6]], below: [[1, 2, 0], [4, 5, 6]]}
    expect: ["{{ above if upper else below }}"]

  dtypes:
    let: {shape: [2, 10, 13], diagonal: 1,
          data: "{{ 'bands' if dtype != 'bool' else {'source': 'small_int', 'density': 0.8} }}"}
    params:
      dtype: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool]
  diagonals:
    params:
      shape: [[3, 5], [5, 3]]
      diagonal: [0, 1, 2, 3, 4, 5, -1, -2, -3, -4, -5]
  far_diagonals:
    tags: ["{{ 'extreme' if abs(diagonal) > 2 ** 62 else null }}"]
    params:
      diagonal: [100, -100, 4294967297, -4294967297, 9223372036854775807, -9223372036854775808]
  shapes:
    let: {diagonal: "{{ 0 if len(shape) == 2 else -1 }}"}
    params:
      shape: [[1, 1], [1, 6], [6, 1], [4, 4], [8, 9], [17, 16], [5, 23], [31, 33], [3, 1, 4],
              [2, 3, 5, 4], [2, 1, 3, 3, 4]]
  large:
    let: {data: {source: arange, start: 1, period: 251}}
    params:
      shape: [[63, 65], [2, 4097], [257, 257]]
  large_bytes:
    let: {dtype: int8, shape: [257, 259], data: {source: arange, start: 1, period: 127}}

  # A product with a mask would leave NaN where the zeros belong.
  special_values:
    let: {data: {source: cycle, values: $values}}
    params:
      dtype: [float16, bfloat16, float32, float64]
      values: [[nan, inf, -inf], [subnormal, -subnormal, 1], [max, min, 1]]
  extreme_integers:
    let: {dtype: int64, data: {source: cycle, values: [min, max, 3]}}

  runs:
    runs: 2
    params:
      const: [true, false]
  empty:
    params:
      shape: [[0, 3], [3, 0], [0, 2, 3]]
  dynamic:
    let: {shape: [2, A, B], diagonal: -1}
    sizes: [{A: 4, B: 5}, {A: 2, B: 9}, {A: 7, B: 3}]
    params:
      hide: [null, rank]

  invalid:
    reject: true
    params:
      upper: [true]
      shape: [[], [4]]
      hide: [null, rank]
