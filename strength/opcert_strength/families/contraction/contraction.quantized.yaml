op: $op
# Some witnesses saturate throughout. The tag allows that, and changes no quantized interval.
tags: [extreme]
inputs:
  x: {dtype: $dtype, shape: "{{ batch + ([k, m] if tx else [m, k]) }}", data: $data, quant: {scale: $x_scale, zero_point: $zero}}
  y: "{{ null if dense else second }}"
  weights: "{{ second if dense else null }}"
  bias: "{{ {'dtype': 'int64' if dtype == 'int16' else 'int32', 'shape': [n], 'data': biases} if dense and biased else null }}"
outputs: [{quant: {scale: "{{ 1 / multiplier }}", zero_point: $zero}}]
attrs:
  transpose_x: "{{ null if dense else tx }}"
  transpose_y: "{{ null if dense else ty }}"
  activation: "{{ activation if dense else null }}"
let:
  dense: "{{ op == 'fully_connected' }}"
  second:
    dtype: $w_dtype
    shape: "{{ others + ([n, k] if dense or ty else [k, n]) }}"
    data: $factors
    const: $const
    quant: "{{ {'scale': scales, 'axis': 0 if dense else 1} if scales else {'scale': w_scale, 'zero_point': w_zero} }}"
  w_dtype: "{{ 'uint8' if dtype == 'uint8' else 'int8' }}"
  zero: "{{ {'int8': -20, 'uint8': 100, 'int16': 0}[dtype] }}"
  w_zero: "{{ 120 if w_dtype == 'uint8' else 0 }}"
  x_scale: 1
  w_scale: 1
  scales: null
  multiplier: "{{ 0.0031 * sqrt(3 / max(k, 3)) }}"
  op: matmul
  dtype: int8
  batch: []
  others: []
  m: 6
  k: 3
  n: 5
  tx: false
  ty: false
  const: false
  biased: true
  activation: none
  data: uniform
  factors: uniform
  biases: {source: uniform, low: -9000, high: 9000}
  high: {source: constant, value: max}

grids:
  every_dtype:
    params: {op: &both [matmul, fully_connected], dtype: &stored [int8, uint8, int16]}
    rows:
      - {fault: first_batch_reused, batch: [2]}
      - {fault: row_tail_unwritten, n: 11}
      - {fault: terms_after_last_block_dropped, k: 29}
      - {fault: long_sum_keeps_its_last_block, k: 1100}
      - {fault: accumulator_wraps_at_16_bits, k: 40}
      - {fault: overflow_wraps_around, multiplier: 0.05}
      - {fault: output_clamped_symmetrically, multiplier: 0.05}
      - {fault: requantization_rounds_down}
      - {fault: requantization_adds_half_and_truncates}
      - {fault: requantization_multiplier_of_11_bits, m: 40, n: 40}
      - {fault: requantization_never_shifts_left, multiplier: 2.5, data: small_int, factors: small_int, biased: false}
      - {fault: requantization_by_one_overflows, multiplier: 1, data: small_int, factors: small_int, biased: false}
  bytes:
    params: {op: *both, dtype: &bytes [int8, uint8]}
    rows:
      - {fault: input_zero_point_ignored}
      - {fault: output_zero_point_ignored}
      - {fault: zero_point_folded_into_absent_bias, biased: false}
      - {fault: weight_sums_of_16_bits, k: 400, data: small_int, factors: $high, multiplier: 0.0001}
      - {fault: accumulator_widened_too_late, k: 600}
      - {fault: requantization_ties_go_down, multiplier: 0.5, data: small_int, factors: small_int, biased: false}
      - {fault: requantization_wraps_at_16_bits, multiplier: 20}
      - {fault: requantization_mantissa_carry_lost, x_scale: 1.0000001192092896, w_scale: 0.9999998807907104, multiplier: 0.00390625}
      - {fault: product_pairs_saturate_at_16_bits, w_dtype: int8, data: $high, factors: $high, multiplier: 0.001}
  two_zero_points:
    let: {w_zero: "{{ 120 if dtype == 'uint8' else 17 }}"}
    params: {fault: [second_zero_point_ignored, product_of_zero_points_left_out, zero_points_corrected_for_padded_depth]}
    rows:
      - {op: matmul, dtype: uint8}
      - {op: matmul, dtype: int8}
      - {op: fully_connected, dtype: uint8}
  widths:
    params: {op: *both}
    rows:
      - {fault: least_zero_point_negated_in_8_bits, zero: -128, multiplier: 0.1, data: small_int, biased: false}
      - {fault: products_wrap_at_16_bits, dtype: uint8, zero: 0, w_zero: 0, multiplier: 0.001}
      - {fault: products_wrap_at_16_bits, dtype: int16}
      - {fault: accumulator_wraps_at_32_bits, dtype: int16, k: 600, data: $high, factors: $high, multiplier: 0.00001}
      - {fault: requantization_multiplier_not_normalized, k: 4000, data: $high, factors: $high, multiplier: 0.00000033}
      - {fault: requantization_multiplier_not_normalized, dtype: int16, k: 600, data: $high, factors: $high, multiplier: 0.00000033}
  weight_sums_cached:
    runs: 2
    params: {op: *both, dtype: *bytes}
  per_channel:
    params: {op: *both, dtype: [int8, int16]}
    rows:
      - {fault: first_scale_for_every_channel, scales: [1, 0.5, 0.3, 0.7, 0.9]}
      - {fault: channels_share_one_shift, scales: [1, 0.5, 0.3, 0.1, 0.9]}
      - {fault: channel_scales_restart_in_each_block, n: 19, scales: "{{ cycle([1, 0.5, 0.3], 19) }}"}
      - {fault: channels_aligned_to_the_greatest_scale, scales: [100000, 1, 0.3, 0.7, 0.9]}
  tiles:
    params: {op: *both}
    rows:
      - {fault: layout_guessed_from_the_shape, n: 3, ty: true}
      - {fault: last_row_of_a_tile_of_4_aliased, m: 11}
      - {fault: last_row_of_a_tile_of_6_aliased, m: 11}
      - {fault: corner_tile_unwritten, m: 10, n: 18}
      - {fault: row_kernel_drops_the_odd_term, m: 1, k: 11}
      - {fault: second_column_panel_repeats_the_first, n: 300}
      - {fault: second_row_panel_repeats_the_first, m: 300}
      - {fault: last_whole_block_skipped, n: 48}
      - {fault: lone_leftover_repeats_its_neighbour, n: 97}
      - {fault: longest_tail_one_short, n: 23}
      - {fault: empty_sum_writes_nothing, k: 0}
  matmul:
    params: {dtype: *stored}
    rows:
      - {fault: ignores_transpose_x, tx: true, k: 6}
      - {fault: ignores_transpose_y, ty: true, n: 3}
      - {fault: two_transposes_cancel, tx: true, ty: true}
      - {fault: constant_packed_without_its_transpose, ty: true, const: true}
      - {fault: first_matrix_of_y_for_every_batch, others: [2]}
      - {fault: batch_of_x_tiled_not_broadcast, batch: [2, 1], others: [3]}
      - {fault: batch_of_y_tiled_not_broadcast, batch: [3], others: [2, 1]}
  dense:
    let: {op: fully_connected, x_scale: "{{ 0.0031 * step }}", multiplier: "{{ 1 / step }}", step: 0.13}
    params: {dtype: *stored}
    rows:
      - {fault: ignores_operand_bias}
      - {fault: bias_requantized_apart, m: 30, n: 30}
      - {fault: bias_added_for_each_block, k: 600, factors: small_int}
      - {fault: bias_narrowed_to_half_its_bits, biases: {source: bands, high: "{{ 2 ** (40 if dtype == 'int16' else 20) }}"}, n: 30}
      - {fault: leading_axes_stay_flattened, batch: [2]}
      - {fault: ignores_activation, activation: relu}
      - {fault: fused_relu6_has_no_ceiling, activation: relu6, m: 30}
      - {fault: fused_relu_has_a_ceiling, activation: relu, m: 30}
      - {fault: fused_floor_is_always_zero, activation: relu_n1_to_1}
      - {fault: activation_skipped_without_bias, activation: relu, biased: false}
      - {fault: activation_skipped_in_tail, activation: relu, n: 11}
      - {fault: activation_limits_truncated, activation: relu_n1_to_1}
      - {fault: activation_limits_wrap_around, activation: relu6, step: 0.00017, m: 30}
  activation_limits_lack_zero_point:
    let: {op: fully_connected, activation: relu}
    params: {dtype: *bytes}
