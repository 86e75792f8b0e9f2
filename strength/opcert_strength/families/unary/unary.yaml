# The faults that any operator can have.
op: $op
inputs:
  x: {dtype: $dtype, shape: $shape, data: $data}
let:
  shape: [3, 27]
  data: {source: uniform, low: 1.5, high: 7.5}

grids:
  floats:
    params:
      op: &all [abs, neg, sign, ceil, floor, round, exp, log, sqrt, rsqrt, reciprocal, sin, cos, erf]
      dtype: &floats [float16, bfloat16, float32, float64]
    rows:
      - {fault: row_tail_unwritten}
      - {fault: flat_tail_unwritten}
      - {fault: nan_read_as_zero, data: &nans {source: cycle, values: [2, nan]}}
      - {fault: nan_lost_in_tail, data: *nans}
      - {fault: nan_lost_in_vector_body, data: *nans}
  float32:
    let: {dtype: float32, data: {source: cycle, values: [1.75, -2.25, 3.5, 0.75, -5.5, 7.25, 2.125]}}
    params: {op: *all}
    rows:
      - {fault: last_whole_block_skipped, shape: [2, 48]}
      - {fault: lone_leftover_repeats_its_neighbour, shape: [7, 97]}
      - {fault: longest_tail_one_short, shape: [2, 23]}
      - {fault: first_batch_reused}
      - {fault: only_four_axes_have_strides, shape: [2, 2, 2, 2, 5]}
      - {fault: element_count_cached, shape: [null, 5]}
      - {fault: threads_drop_the_remainder, shape: [4103]}
      - {fault: output_index_of_16_bits, shape: [65600]}
      - {fault: second_tile_rereads_the_first, shape: [4200]}
  last_operand_cached:
    runs: 2
    let: {dtype: float32, data: {source: uniform, low: -4, high: 4}}
    params: {op: *all}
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
    let: {data: {source: cycle, values: [inf, 0]}}
    params: {op: [abs, neg, ceil, floor, round, exp, log, sqrt, rsqrt, reciprocal], dtype: *floats}
  infinity_becomes_nan:
    let: {data: {source: cycle, values: [inf, 3]}}
    params: {op: [abs, neg, sign, ceil, floor, round, exp, log, sqrt, rsqrt, reciprocal, erf], dtype: *floats}
  subnormal_inputs_flushed:
    let: {data: {source: cycle, values: ["{{ limits(dtype).tiny / 2 }}", -subnormal]}}
    params: {op: [abs, neg, sign, ceil, floor, log, sqrt, rsqrt, reciprocal], dtype: *floats}
  integers:
    let: {data: bands}
    params:
      op: [abs, neg, sign]
      dtype: [int8, int16, int32, int64, uint8, uint16, uint32, uint64]
      fault: [row_tail_unwritten, flat_tail_unwritten]
    where: op != 'neg' or dtype.startswith('int')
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
