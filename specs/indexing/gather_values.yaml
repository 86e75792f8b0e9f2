# What every gather owes to any type and value.
op: $op
inputs:
  x: {dtype: $dtype, shape: [5, 4, 7], data: $data, const: "{{ const in ['x', 'both'] }}", hide: $hide}
  indices:
    dtype: $index
    shape: "{{ {'gather': [2, 3], 'gather_elements': [6, 4, 7], 'gather_nd': [9, 2]}[op] }}"
    data: {source: uniform, low: 0, high: 3}
    const: "{{ const in ['indices', 'both'] }}"
    hide: $hide
let:
  dtype: float32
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
      dtype: [float16, float32, float64]
      values: [[nan, inf, -inf], [subnormal, -subnormal, tiny], [max, min, tiny]]
  extreme_integers:
    tags: [extreme]
    let: {data: {source: cycle, values: [min, max, 3]}}
    params:
      dtype: [int8, int32, int64, uint64]
  constants:
    runs: 3
    params:
      const: [neither, x, indices, both]
      index: [int32, int64]
  hidden:
    params:
      hide: [dims, rank]
