# The faults that any operator can have.
op: $op
inputs:
  x: {dtype: $dtype, shape: $shape, data: $data}
  slope: "{{ {'dtype': dtype, 'value': [0.3]} if op == 'prelu' else null }}"
attrs: "{{ {'min': 1} if op == 'clamp' else {} }}"
let:
  shape: [3, 27]
  data: {source: uniform, low: 0.5, high: 2.4}

grids:
  floats:
    params:
      op: &all [relu, sigmoid, tanh, silu, softplus, hard_swish, hard_sigmoid, elu, leaky_relu, prelu, gelu, clamp]
      dtype: &floats [float16, bfloat16, float32, float64]
    rows:
      - {fault: nan_lost_in_tail, data: &nans {source: cycle, values: [2, nan]}}
      - {fault: nan_lost_in_vector_body, data: *nans}
  inputs_lose_precision:
    tags: "{{ ['rounded_once'] if limits(dtype).bits == 16 else [] }}"
    let: &sweep {shape: [400], data: {source: uniform, low: -4, high: 4}}
    params: {op: *all, dtype: *floats}
  result_loses_precision:
    tags: "{{ ['rounded_once'] if limits(dtype).bits == 16 else [] }}"
    let: *sweep
    params: {op: *all, dtype: *floats}
  subnormal_inputs_flushed:
    attrs: {}
    let: {data: {source: cycle, values: ["{{ limits(dtype).tiny / 2 }}"]}}
    params: {op: [relu, silu, hard_swish, elu, leaky_relu, prelu, gelu], dtype: *floats}
  exponent_range_narrowed:
    let: {data: {source: cycle, values: ["{{ 3e60 if dtype == 'float64' else 3e20 }}"]}}
    params:
      op: [relu, silu, softplus, hard_swish, elu, leaky_relu, prelu, gelu, clamp]
      dtype: [bfloat16, float32, float64]
  negative_nan_read_as_minus_infinity:
    let: {data: {source: cycle, values: ["{{ -nan }}", 2]}}
    params: {op: [relu, sigmoid, tanh, softplus, hard_sigmoid, elu, clamp], dtype: *floats}
  wide_integers:
    let: {data: bands, shape: [300]}
    params: {op: [relu, clamp]}
    rows:
      - {fault: integers_through_float32, dtype: int32}
      - {fault: integers_through_float32, dtype: int64}
      - {fault: integers_through_float64, dtype: int64}
      - {fault: integers_through_32_bits, dtype: int64}
  wide_unsigned:
    let: {op: clamp, data: bands, shape: [300]}
    rows:
      - {fault: integers_through_float32, dtype: uint32}
      - {fault: integers_through_float64, dtype: uint64}
      - {fault: integers_through_32_bits, dtype: uint64}
  unsigned_read_as_signed:
    let: {op: clamp, data: {source: cycle, values: ["{{ limits(dtype).max - 5 }}", 7]}}
    params: {dtype: [uint8, uint16, uint32, uint64]}
  signed_read_as_unsigned:
    let: {op: clamp, data: small_int}
    params: {dtype: [int8, int16, int32, int64]}
