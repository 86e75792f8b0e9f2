op: attention
inputs:
  query: {dtype: $dtype, shape: [$batch, "{{ heads * shared }}", $queries, $depth]}
  key: {dtype: $dtype, shape: [$batch, $heads, $keys, $depth]}
  value: {dtype: $dtype, shape: [$batch, $heads, $keys, "{{ depth + 8 if wider else depth }}"]}
  mask: "{{ null if mask == 'none' else mask_input }}"
attrs: {scale: $scale, causal: $causal}
tags: "{{ 'rounded_once' if once and limits(dtype).bits == 16 else null }}"
params:
  dtype: [float32, float16, bfloat16, float64]
  once: [false, true]
  batch: {size: [1, 4]}
  # Each head of `key` and `value` serves `shared` heads of `query`.
  heads: {size: [1, 12]}
  shared: {size: [1, 8]}
  depth: {size: [2, 260]}
  wider: [false, true]
  scale: [null, 0.125]
  causal: [false, true]
  mask: [none, bool, added]
  spread: [shared, by_batch, by_head]
let:
  mask_shape: "{{ {'shared': [queries, keys], 'by_batch': [batch, 1, 1, keys], 'by_head': [1, heads * shared, queries, keys]}[spread] }}"
  # The first key is never masked, so that no row is masked in full.
  flags: {source: choice, values: [true, false], plant: [true], at: "{{ range(0, prod(mask_shape), keys) }}"}
  mask_input: {dtype: "{{ 'bool' if mask == 'bool' else dtype }}", shape: $mask_shape, data: "{{ flags if mask == 'bool' else null }}"}
  small: "{{ batch * heads * (shared * queries * (keys + 2 * depth) + 2 * keys * depth) < 300000 }}"

grids:
  prompt:
    combine: sample
    count: 70
    work: 10000000
    where: small
    let: {keys: $queries}
    params: {queries: {size: [2, 520]}}

  cached:
    combine: sample
    count: 90
    work: 10000000
    where: small
    params: {queries: {size: [1, 130]}, keys: {size: [1, 4200]}}
