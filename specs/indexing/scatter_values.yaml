# What both scatters owe to any type and value. Each writes `count` rows, or an element of each column `count` times.
op: $op
inputs:
  x: {dtype: $dtype, shape: [$height, 9], data: $data, const: "{{ const == 'x' }}", hide: $hide}
  indices:
    dtype: int64
    shape: [$count, "{{ 1 if op == 'scatter_nd' else 9 }}"]
    data: "{{ distinct if reduction == 'none' else repeating }}"
    const: "{{ const == 'indices' }}"
    hide: $hide
  updates: {dtype: $dtype, shape: [$count, 9], data: $news, const: "{{ const == 'updates' }}", hide: $hide}
attrs: {reduction: $reduction}
let:
  dtype: float32
  data: "{{ 'bands' if limits(dtype).bits > 8 else 'uniform' }}"
  news: $data
  height: 6
  count: 5
  distinct: {source: permutation, high: "{{ height - 1 }}", axis: 0}
  # At most two updates meet, and some places get none.
  repeating: {source: cycle, values: [4, 1, 4, 0, 1]}
  const: none
  hide: null
params:
  op: [scatter_nd, scatter_elements]

grids:
  dtypes:
    let: {reduction: none, height: 9}
    params:
      dtype: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool]
  extrema:
    let:
      bytes: {low: "{{ limits(dtype).min + 1 }}", high: "{{ limits(dtype).max }}"}
      data: "{{ 'bands' if limits(dtype).bits > 8 else bytes }}"
    params:
      dtype: &numbers [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64]
      reduction: [max, min]
  # The extremum of values of one sign is not 0.
  extrema_of_one_sign:
    let: {data: {source: bands, sign: "{{ 'negative' if reduction == 'max' else 'positive' }}"}}
    params:
      dtype: [float32, int32]
      reduction: [max, min]
  close_extrema:
    let: {dtype: int64, data: {source: uniform, low: 4611686018427387904, high: 4611686018427387999}}
    params:
      reduction: [max, min]
  sums:
    let:
      reduction: add
      data: "{{ 'uniform' if limits(dtype).float else {'source': 'bands', 'high': limits(dtype).max // 8} }}"
    params:
      dtype: *numbers
  products:
    let:
      reduction: mul
      greatest: "{{ 2 if limits(dtype).float else 2 ** ((limits(dtype).bits - 1) // 3) - 1 }}"
      data: {source: bands, low: "{{ 0.5 if limits(dtype).float else 1 }}", high: $greatest}
    params:
      dtype: *numbers
  wide_products:
    let:
      reduction: mul
      data: {source: bands, low: "{{ limits(dtype).max // 1024 }}", high: "{{ limits(dtype).max // 32 }}"}
      news: {source: small_int}
    params:
      dtype: [int32, int64]
  zero_factors:
    let: {reduction: mul, data: {source: small_int, density: 0.7}}
    params:
      dtype: [float32, int32]

  # Every update goes to one place.
  long_sums:
    let: {reduction: add, height: 2, repeating: {source: constant, value: 1}, data: {source: small_int, low: 1}}
    rows:
      - {dtype: float32, count: 1031}
      - {dtype: float16, count: 300}
      - {dtype: bfloat16, count: 70}
      - {dtype: int32, count: 1031, data: {source: uniform, low: 0, high: 1000000}}
  long_reductions:
    let: {height: 2, count: 67, repeating: {source: constant, value: 1}, data: {source: uniform, low: 0.8, high: 1.2}}
    params:
      reduction: [add, mul, max, min]
  large:
    let: {height: 70001, count: 301, reduction: none, data: {source: arange, start: 1, period: 127}, news: uniform}
    params:
      dtype: [float32, int8]

  nonfinite:
    let:
      special: {source: uniform, low: 0.5, high: 2, plant: [nan, inf, -inf]}
      plain: {source: bands, low: 0.5, high: 2}
      data: "{{ special if operand == 'x' else plain }}"
      news: "{{ special if operand == 'updates' else plain }}"
    params:
      reduction: [none, add, mul, max, min]
      operand: [x, updates]
  # NaN arrives first, in the middle or last among the updates of one place.
  nan_order:
    let: {count: 3, repeating: {source: constant, value: 1},
          news: {source: uniform, plant: [nan], at: "{{ range(9 * turn, 9 * turn + 9) }}"}}
    params:
      reduction: [max, min]
      turn: [0, 1, 2]
  nan_in_x:
    let: {data: {source: cycle, values: [nan, 1]}, news: uniform}
    params:
      reduction: [max, min]
  # The identity of `max` is -inf, not the least finite number.
  identities:
    let: {data: {source: constant, value: "{{ -inf if reduction == 'max' else inf }}"}}
    params:
      reduction: [max, min]
  other_floats:
    params:
      dtype: [float16, bfloat16, float64]
    rows:
      - {name: nonfinite, reduction: none, data: {source: cycle, values: [inf, 1, nan, -inf]}}
      - {name: subnormal, reduction: none, data: {source: cycle, values: [subnormal, 1, -subnormal, 2]}}
      - {name: nan_in_max, reduction: max, data: {source: cycle, values: [nan, 1]}, news: uniform}
      - {name: nan_in_min, reduction: min, data: {source: cycle, values: [nan, 1]}, news: uniform}
      - {name: identity_of_max, reduction: max, data: {source: constant, value: -inf}}
      - {name: identity_of_min, reduction: min, data: {source: constant, value: inf}}
  ends_of_the_range:
    tags: ["{{ 'extreme' if 'max' in values else null }}"]
    let: {data: {source: bands, plant: $values}}
    params:
      reduction: [none, max, min]
    rows:
      - {dtype: float32, values: [subnormal, -subnormal]}
      - {dtype: float32, values: [max, min]}
      - {dtype: int8, values: [max, min]}
      - {dtype: int64, values: [max, min]}
  subnormal_sums:
    let: {reduction: add, data: {source: choice, values: [subnormal, 1e-39, -3e-40]}}

  # A kernel that updates `x` in place is found out by the next run.
  constants:
    runs: 3
    params:
      const: [none, x, indices, updates]
      reduction: [none, add]
  hidden:
    let: {reduction: none}
    params:
      hide: [dims, rank]
