# Faults that any operator can have, but that need particular values.
op: $op
inputs:
  x: {dtype: $dtype, shape: $shape, data: $data}
let:
  shape: [3, 27]
  data: {source: uniform, low: 1.5, high: 7.5}

grids:
  floats:
    params:
      op: [abs, neg, sign, ceil, floor, round, exp, log, sqrt, rsqrt, reciprocal, sin, cos, erf]
      dtype: &floats [float16, bfloat16, float32, float64]
    rows:
      - {fault: nan_lost_in_tail, data: &nans {source: cycle, values: [2, nan]}}
      - {fault: nan_lost_in_vector_body, data: *nans}
  precision:
    tags: "{{ ['rounded_once'] if limits(dtype).bits == 16 else [] }}"
    let: {shape: [200], data: {source: uniform, low: 0.1, high: "{{ 3 if op == 'erf' else 9 }}"}}
    params:
      op: [abs, neg, exp, log, sqrt, rsqrt, reciprocal, sin, cos, erf]
      dtype: *floats
      fault: [inputs_lose_precision, result_loses_precision]
  precision_of_whole_numbers:
    let: {data: {source: bands, low: 1, high: "{{ 2 ** limits(dtype).precision }}"}}
    params: {op: [ceil, floor, round], dtype: *floats, fault: [inputs_lose_precision, result_loses_precision]}
  infinity_clamped:
    let: {data: {source: cycle, values: [2, 0]}}
    params: {op: [rsqrt, reciprocal], dtype: *floats}
  subnormal_inputs_flushed:
    let: {data: {source: cycle, values: ["{{ limits(dtype).tiny / 2 }}", -subnormal]}}
    params: {op: [abs, neg, sign, ceil, floor, log, sqrt, rsqrt, reciprocal], dtype: *floats}
  wide_integers:
    let: {data: bands}
    params: {op: [abs, neg]}
    rows:
      - {fault: integers_through_float32, dtype: int32}
      - {fault: integers_through_float32, dtype: int64}
      - {fault: integers_through_float64, dtype: int64}
      - {fault: integers_through_32_bits, dtype: int64}
  integers_through_32_bits:
    let: {data: {source: cycle, values: [8589934592, 7]}}
    params: {op: [abs, sign], dtype: [int64, uint64]}
  unsigned_read_as_signed:
    let: {data: {source: cycle, values: ["{{ limits(dtype).max - 5 }}", 7]}}
    params: {op: [abs, sign], dtype: [uint8, uint16, uint32, uint64]}
  signed_read_as_unsigned:
    let: {data: small_int}
    params: {op: [abs, sign], dtype: [int8, int16, int32, int64]}
