op: $op
# Some witnesses saturate throughout. The tag allows that, and changes no quantized interval.
tags: [extreme]
inputs:
  x: {dtype: $dtype, shape: $x, data: $data, quant: {scale: $x_scale, zero_point: $x_zero}}
  y: {dtype: $dtype, shape: $y, data: $data, quant: {scale: $y_scale, zero_point: $y_zero}}
outputs: [{quant: {scale: $scale, zero_point: $zero}}]
let:
  x: [40, 11]
  y: $x
  data: uniform
  middle: "{{ 128 if dtype == 'uint8' else 0 }}"
  offset: "{{ 0 if dtype == 'int16' else 1 }}"
  x_zero: "{{ middle + 30 * offset }}"
  y_zero: "{{ middle - 20 * offset }}"
  zero: "{{ middle + 9 * offset }}"
  x_scale: 0.037
  y_scale: 0.023
  fitting: "{{ x_scale * y_scale * 2 ** (limits(dtype).bits - 1) * 0.93 if op == 'mul' else 0.0596 }}"
  gain: 1
  scale: "{{ fitting / gain }}"

grids:
  every_dtype:
    params: {op: &ops [add, sub, mul], dtype: &dtypes [uint8, int8, int16]}
    rows:
      - {fault: row_tail_unwritten}
      - {fault: flat_tail_unwritten}
      - {fault: first_batch_reused}
      - {fault: first_operand_tiled_not_broadcast, x: [9, 1], y: [9, 7]}
      - {fault: last_operand_tiled_not_broadcast, y: [40, 1]}
      - {fault: output_clamped_symmetrically, gain: 4}
      - {fault: overflow_wraps_around, gain: 4}
      - {fault: second_operand_takes_the_first_scale}
      - {fault: elementwise_rescale_truncates}
      - {fault: elementwise_multiplier_too_short, x: [4000]}
  zero_points:
    params: {op: *ops, dtype: [uint8, int8]}
    rows:
      - {fault: input_zero_point_ignored}
      - {fault: second_zero_point_ignored}
      - {fault: output_zero_point_ignored}
      - {fault: zero_point_subtracted_in_8_bits}
      - {fault: scalar_operand_keeps_its_zero_point, y: []}
      - {fault: equal_scales_taken_for_equal_parameters, y_scale: 0.037}
      - {fault: operands_swapped_without_their_parameters, x: [11], y: [9, 11]}
  int8:
    params: {op: *ops, dtype: [int8]}
    rows:
      - {fault: least_zero_point_negated_in_8_bits, x_zero: -128}
      - {fault: last_whole_block_skipped, x: [48]}
      - {fault: lone_leftover_repeats_its_neighbour, x: [3, 33]}
      - {fault: longest_tail_one_short, x: [3, 7]}
      - {fault: loop_for_scalar_x_has_no_tail, x: [], y: [29]}
      - {fault: loop_for_scalar_y_has_no_tail, x: [29], y: []}
      - {fault: threads_drop_the_remainder, x: [4099]}
      - {fault: output_index_of_16_bits, x: [66000]}
  sums:
    params: {op: [add, sub], dtype: *dtypes}
    rows:
      - {fault: terms_rounded_before_the_sum}
      - {fault: terms_saturated_before_the_sum, gain: 12}
      - {fault: elementwise_multiplier_never_shifts_left, gain: 4}
      - {fault: finer_operand_shifted_out, y_scale: 0.0005}
  products:
    params: {op: [mul], dtype: *dtypes}
    let:
      fault: elementwise_multiplier_never_shifts_left
      data: small_int
      scale: 0.0003
  centred_product_of_16_bits:
    params: {op: [mul], dtype: *dtypes}
    let: {x_zero: &least "{{ limits(dtype).min * offset }}", y_zero: *least, gain: 0.2}
  doubled_product_of_least_values_wraps:
    params: {op: [mul], dtype: [int16]}
    let: {data: {source: constant, value: min}}
