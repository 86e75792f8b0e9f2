op: $op
inputs:
  x: {dtype: $dtype, value: $x}
let:
  sign: "{{ -1 if op == 'reduce_min' else 1 }}"
  top: "{{ limits(dtype).max }}"
  worst: "{{ (-inf * sign if limits(dtype).float else limits(dtype).min if sign > 0 else top) }}"
  fine: "{{ 1 + 2.0 ** (2 - limits(dtype).precision) }}"

grids:
  floats:
    params:
      op: &numeric [reduce_sum, reduce_mean, reduce_max, reduce_min, reduce_prod]
      dtype: &floats [float16, bfloat16, float32, float64]
    rows:
      - {fault: infinity_clamped, x: [inf, inf]}
      - {fault: inputs_lose_precision, x: [$fine]}
      - {fault: subnormal_inputs_flushed, x: ["{{ limits(dtype).tiny / 4 }}"]}
  nan_in_vectors:
    let: {dtype: float32}
    params: {op: *numeric}
    rows:
      - {fault: nan_lost_in_tail, x: "{{ [1] * 10 + [nan] }}"}
      - {fault: nan_lost_in_vector_body, x: "{{ [nan] + [1] * 17 }}"}
  wide_integers:
    params: {op: *numeric, dtype: [int32, uint32, int64, uint64]}
    rows:
      - {fault: integers_through_float32, x: [33554433]}
      - {fault: integers_through_float64, x: [18014398509481985]}
      - {fault: integers_through_32_bits, x: [8589934593]}
    where: fault == 'integers_through_float32' or limits(dtype).bits == 64

  extrema_of_floats:
    params: {op: &extrema [reduce_max, reduce_min], dtype: *floats}
    rows:
      - {fault: only_a_leading_nan_is_kept, x: [2, nan]}
      - {fault: only_a_trailing_nan_is_kept, x: [nan, 2]}
      - {fault: nan_detected_by_a_sum, x: [inf, 2, -inf]}
  outer_reduction_skips_nan:
    attrs: {axes: [0]}
    let: {x: [[nan, 1], [2, 3]]}
    params: {op: *extrema, dtype: *floats}
  long_reduction_skips_nan:
    let: {x: "{{ [1] * 5000 + [nan] }}", dtype: float32}
    params: {op: *extrema}
  starts:
    params:
      op: *extrema
      dtype: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64]
    rows:
      - {fault: reduced_extremum_starts_from_zero, x: ["{{ -3 * sign }}"]}
      - {fault: extremum_starts_short_of_the_identity, x: [$worst, $worst]}
    where: fault != 'reduced_extremum_starts_from_zero' or sign < 0 or dtype[0] != 'u'
  masked_lanes_hold_zero:
    let: {x: "{{ [-sign] * 19 }}"}
    params: {op: [reduce_max, reduce_min, reduce_prod], dtype: [float32, int8]}
  identity_of_the_32_bit_type:
    let: {x: ["{{ -sign * (1e50 if dtype == 'float64' else 2 ** 40) }}"]}
    params: {op: *extrema, dtype: [float64, int64, uint64]}
    where: sign < 0 or dtype != 'uint64'
  unsigned_read_as_signed:
    let: {x: ["{{ top - 1 }}", 1]}
    params: {op: [reduce_max, reduce_min, reduce_mean], dtype: [uint8, uint16, uint32, uint64]}
  signed_read_as_unsigned:
    let: {x: [-7, 1]}
    params: {op: *extrema, dtype: [int8, int16, int32, int64]}

  sums:
    params: {op: &sums [reduce_sum, reduce_mean]}
    rows:
      - {fault: accumulator_of_cheaper_float, dtype: float32, x: [0.1, 0.7]}
      - {fault: accumulator_of_cheaper_float, dtype: float64, x: [0.1, 0.7]}
      - {fault: long_sum_keeps_its_last_block, dtype: float32, x: "{{ [1] * 1100 }}"}
      - {fault: terms_after_last_block_dropped, dtype: float32, x: "{{ [1] * 21 }}"}
      - {fault: accumulator_wraps_at_16_bits, dtype: int32, x: [30000, 30000]}
      - {fault: accumulator_wraps_at_32_bits, dtype: int64, x: [2000000000, 2000000000]}
      - {fault: accumulator_wraps_at_32_bits, dtype: uint64, x: [2000000000, 2000000000]}
      - {fault: integers_summed_in_float32, dtype: int32, x: [67108867, 3]}
      - {fault: integers_summed_in_float32, dtype: uint32, x: [67108867, 3]}
      - {fault: integers_summed_in_float64, dtype: int64, x: [36028797018963971, 3]}
  compensated_sum_turns_infinity_to_nan:
    let: {x: [inf, 1, 2]}
    params: {op: *sums, dtype: *floats}
  halves:
    tags: [wide_accumulator]
    let: {x: "{{ [1.1] * 20000 }}"}
    params:
      op: *sums
      dtype: [float16, bfloat16]
      fault: [halves_summed_in_16_bits, halves_summed_in_16_bit_lanes, halves_stored_between_blocks]
  half_means:
    op: reduce_mean
    tags: [wide_accumulator]
    let: {dtype: float16}
    rows:
      - {fault: count_overflows_float16, x: "{{ [0.25] * 66000 }}"}
      - {fault: sum_narrowed_before_division, x: [50000, 40000]}
  means:
    op: reduce_mean
    params: {dtype: [float32, int32]}
    rows:
      - {fault: count_of_one_axis, x: [[1, 2, 3], [4, 5, 6]]}
      - {fault: count_of_16_bits, x: "{{ [3] * 66000 }}"}
  integer_means:
    op: reduce_mean
    params: {dtype: [int8, int16, int32, int64, uint8, uint16, uint32, uint64]}
    rows:
      - {fault: integer_mean_floors, x: [-4, -1, 0]}
      - {fault: integer_mean_rounds, x: [4, 1, 0]}
    where: fault != 'integer_mean_floors' or dtype[0] != 'u'
  integer_means_in_steps:
    op: reduce_mean
    params: {dtype: [int32, int64]}
    rows:
      - {fault: integer_mean_axis_by_axis, x: [[1, 2], [0, 1]]}
      - {fault: integer_mean_by_reciprocal, x: "{{ [1] * 49 }}"}

  float_products:
    op: reduce_prod
    params: {dtype: *floats}
    rows:
      - {fault: product_loses_its_sign, x: [-2, 3]}
      - {fault: product_stops_at_zero, x: [0, nan]}
  product_in_cheaper_float:
    op: reduce_prod
    let: {x: [0.1, 0.7]}
    params: {dtype: [float32, float64]}
  halves_multiplied_in_16_bits:
    op: reduce_prod
    tags: [wide_accumulator]
    let: {x: "{{ [1.01] * 300 }}"}
    params: {dtype: [float16, bfloat16]}
  integers_multiplied_as_floats:
    op: reduce_prod
    let: {x: "{{ [2 ** (limits(dtype).bits // 2 - 2) + 1] * 2 }}"}
    params: {dtype: [int32, uint32, int64, uint64]}
