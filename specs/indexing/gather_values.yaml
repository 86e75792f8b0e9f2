# What every gather owes to any type and value.
op: $op
inputs:
  x: {dtype: $dtype, shape: $shape, data: $data, const: "{{ const in ['x', 'both'] }}", hide: $hide}
  indices:
    dtype: $index
    shape: "{{ picks[op] }}"
    data: $places
    const: "{{ const in ['indices', 'both'] }}"
    hide: $hide
let:
  dtype: float32
  shape: [5, 4, 11]
  picks: {gather: [2, 3], gather_elements: [6, 4, 11], gather_nd: [9, 2]}
  places: {source: uniform, low: 0, high: 3}
  data: "{{ 'bands' if limits(dtype).bits > 8 else 'uniform' }}"
  index: int64
  const: neither
  hide: null
params:
  op: [gather, gather_elements, gather_nd]

grids:
  dtypes:
    params:
      dtype: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool]
  # A product with a one-hot matrix would spread NaN and infinity.
  special_values:
    let: {data: {source: cycle, values: "{{ values + [0.5, -3] }}"}}
    params:
      dtype: [float16, bfloat16, float32, float64]
      values: [[nan, inf, -inf], [subnormal, -subnormal, tiny], [max, min, tiny]]
  extreme_integers:
    tags: [extreme]
    let: {data: {source: cycle, values: [min, max, 3]}}
    params:
      dtype: [int8, int32, int64, uint64]
  large:
    let:
      data: {source: arange, start: 1, period: 127}
      picks: {gather: [$count], gather_elements: [$count, "{{ shape[1] }}"], gather_nd: [$count, 1]}
    params:
      dtype: [float32, int8]
    rows:
      - {name: long_axis, shape: [70001, 1], count: 301, places: {source: uniform, low: 0, high: 70000}}
      - {name: long_rows, shape: [4, 13109], count: 7, places: {source: cycle, values: [3, 0, 2, 2, 1]}}
  row_lengths:
    let: {shape: [4, $length], picks: {gather: [3], gather_elements: [3, $length], gather_nd: [3, 1]}}
    params:
      dtype: [float16, int8]
      length: [23, 32, 33]
  constants:
    runs: 3
    params:
      const: [neither, x, indices, both]
      index: [int32, int64]
  hidden:
    params:
      hide: [dims, rank]
