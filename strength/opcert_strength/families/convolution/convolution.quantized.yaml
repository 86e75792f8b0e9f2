# The multiplier is `unit * scales / step`.
op: $op
# Some witnesses saturate throughout. The tag allows that, and changes no quantized interval.
tags: [extreme]
inputs:
  x: {dtype: $dtype, shape: "{{ [batch] + size + [channels] }}", data: $data, quant: {scale: $unit, zero_point: $zero}}
  filter:
    dtype: "{{ 'uint8' if dtype == 'uint8' else 'int8' }}"
    shape: "{{ [1] + window + [units] if op == 'depthwise_conv2d' else window + [channels // (groups or 1), units] }}"
    data: $weights
    quant: "{{ {'scale': cycle(scales, units), 'axis': 3} if len(scales) > 1 else {'scale': scales[0], 'zero_point': filter_zero} }}"
  bias: "{{ {'dtype': 'int64' if dtype == 'int16' else 'int32', 'shape': [units], 'data': bias} if bias else null }}"
outputs: [{quant: {scale: $step, zero_point: "{{ {'uint8': 120, 'int8': -9, 'int16': 0}[dtype] }}"}}]
attrs: {strides: $strides, dilations: $dilations, padding: $padding, groups: $groups, activation: $activation, requantize: $requantize}
let:
  requantize: any
  batch: 1
  size: [5, 6]
  channels: 2
  multiplier: 2
  units: "{{ channels * multiplier }}"
  window: [2, 3]
  strides: [1, 1]
  dilations: [1, 1]
  padding: VALID
  groups: null
  activation: null
  data: small_int
  weights: small_int
  bias: small_int
  unit: 1
  scales: [0.7]
  step: 1
  zero: "{{ {'uint8': 100, 'int8': 11, 'int16': 0}[dtype] }}"
  filter_zero: "{{ 131 if dtype == 'uint8' else 0 }}"
  top: {source: constant, value: max}

grids:
  every_kernel:
    params: {op: &both [conv2d, depthwise_conv2d], dtype: [uint8, int8, int16]}
    rows:
      - {fault: filter_flipped}
      - {fault: square_filter_transposed, window: [3, 3]}
      - {fault: row_tail_unwritten, multiplier: 5}
      - {fault: input_tail_unread, channels: 9, multiplier: 1}
      - {fault: first_batch_reused, batch: 2}
      - {fault: ignores_operand_bias}
      - {fault: ignores_strides, strides: [2, 1]}
      - {fault: ignores_dilations, dilations: [2, 1]}
      - {fault: ignores_padding, padding: SAME}
      - {fault: reverses_strides, strides: [1, 2]}
      - {fault: reverses_dilations, dilations: [1, 2]}
      - {fault: same_puts_the_odd_pixel_first, padding: SAME}
      - {fault: same_ignores_dilation, padding: SAME, dilations: [1, 2]}
      - {fault: same_ignores_stride, padding: SAME, strides: [1, 2]}
      - {fault: padding_ends_swapped, padding: [[1, 0], [0, 2]]}
      - {fault: padding_repeats_the_edge, padding: SAME}
      - {fault: padding_reads_the_next_row, padding: SAME}
      - {fault: outputs_dealt_to_groups_in_turn, groups: &two "{{ 2 if op == 'conv2d' else null }}"}
      - {fault: groups_share_the_first_bias, groups: *two, multiplier: 3}
      - {fault: ignores_activation, activation: relu}
      - {fault: fused_relu6_has_no_ceiling, activation: relu6}
      - {fault: fused_relu_has_a_ceiling, activation: relu}
      - {fault: fused_floor_is_always_zero, activation: relu_n1_to_1}
      - {fault: activation_limits_truncated, activation: relu6, step: 0.9}
      - {fault: activation_limits_wrap_around, activation: relu6, step: "{{ 0.00015 if dtype == 'int16' else 0.03 }}"}
      - {fault: requantization_rounds_down, scales: [0.73]}
      - {fault: requantization_adds_half_and_truncates}
      - {fault: requantization_never_shifts_left, scales: [2.5]}
      - {fault: requantization_by_one_overflows, scales: [1]}
      - {fault: requantization_mantissa_carry_lost, unit: 1.00000011920929, scales: [0.49999994039536]}
      - {fault: requantization_multiplier_not_normalized, scales: [9e-8], bias: {source: uniform, low: 300000000, high: 900000000}}
      - {fault: bias_requantized_apart, scales: [0.23], multiplier: 8}
      - {fault: bias_narrowed_to_half_its_bits, scales: ["{{ 1e-7 if dtype == 'int16' else 1e-4 }}"], bias: {source: constant, value: "{{ 5000000000 if dtype == 'int16' else 500000 }}"}}
      - {fault: accumulator_wraps_at_16_bits, data: $top, weights: $top, scales: ["{{ 1e-4 if dtype == 'int16' else 5e-4 }}"]}
      - {fault: overflow_wraps_around, scales: ["{{ 5000 if dtype == 'int16' else 30 }}"]}
      - {fault: output_clamped_symmetrically, scales: ["{{ 5000 if dtype == 'int16' else 30 }}"]}
  eight_bits:
    params: {op: *both, dtype: [uint8, int8]}
    rows:
      - {fault: input_zero_point_ignored}
      - {fault: output_zero_point_ignored}
      - {fault: input_zero_point_needs_a_bias, bias: null}
      - {fault: padding_holds_stored_zeros, padding: SAME}
      - {fault: activation_limits_lack_zero_point, activation: relu6}
      - {fault: activation_skipped_without_bias, activation: relu, bias: null}
      - {fault: activation_skipped_in_tail, activation: relu, multiplier: 5}
      - {fault: requantization_ties_go_down, scales: [0.5], requantize: single}
      - {fault: requantization_wraps_at_16_bits, scales: [5000]}
      - {fault: negative_same_padding_gives_zeros, padding: SAME, strides: [1, 6]}
      - {fault: same_assumes_whole_strides, padding: SAME, strides: [1, 2], size: [5, 7]}
      - {fault: dilation_lost_under_a_stride, strides: [2, 1], dilations: [2, 1]}
      - {fault: pointwise_path_ignores_strides, window: [1, 1], strides: [2, 2]}
      - {fault: three_by_three_path_ignores_dilation, window: [3, 3], channels: 16, dilations: [2, 2]}
      - {fault: three_by_three_tiles_drop_the_odd_row, window: [3, 3], channels: 16}
      - {fault: strided_three_by_three_has_one_padding, window: [3, 3], channels: 8, strides: [2, 2], padding: SAME}
      - {fault: strided_five_by_five_assumes_its_padding, window: [5, 5], channels: 8, strides: [2, 2], padding: SAME}
      - {fault: bias_added_in_two_passes, window: [5, 6]}
      - {fault: terms_after_last_block_dropped, window: [3, 6]}
  requantization_multiplier_of_11_bits:
    params: {op: *both, dtype: [uint8, int8, int16]}
    let: {data: uniform, weights: uniform, size: [20, 20], scales: [0.0019549]}
  long_sums:
    params: {op: *both, dtype: [uint8, int8]}
    let: {data: $top, weights: $top, size: [33, 33], window: [33, 33], channels: 1, zero: 0, filter_zero: 0}
    rows:
      - {fault: integers_summed_in_float32, requantize: single, bias: {source: constant, value: "{{ -1089 * limits(dtype).max ** 2 }}"}}
      - {fault: long_sum_keeps_its_last_block, scales: [1e-6]}
  product_pairs_saturate_at_16_bits:
    params: {op: [conv2d], dtype: [uint8, int8]}
    let: {data: $top, weights: $top, scales: [3e-4]}
  products_wrap_at_16_bits:
    params: {op: *both, dtype: [uint8]}
    let: {data: $top, weights: $top, scales: [1e-4], zero: 0, filter_zero: 0}
  accumulator_wraps_at_32_bits:
    params: {op: *both, dtype: [int16]}
    let: {data: $top, weights: $top, size: [24, 24], window: [24, 24], scales: [1e-6]}
  second_zero_point_ignored:
    params: {op: *both, dtype: [uint8]}
  least_zero_point_negated_in_8_bits:
    params: {op: *both, dtype: [int8]}
    let: {zero: -128, data: {source: uniform, low: -128, high: -120}}
  per_channel:
    params: {op: *both, dtype: [int8, int16]}
    let: {scales: [0.7, 0.2, 1.1]}
    rows:
      - {fault: first_scale_for_every_channel}
      - {fault: channels_share_one_shift}
      - {fault: channel_scales_restart_in_each_block, multiplier: 10}
      - {fault: groups_share_the_first_scales, groups: *two}
      - {fault: channels_aligned_to_the_greatest_scale, scales: [1, 1e-5], bias: {source: constant, value: 3000000}}
  narrow:
    params: {op: *both, dtype: [int8]}
    rows:
      - {fault: last_whole_block_skipped, multiplier: 16}
      - {fault: lone_leftover_repeats_its_neighbour, channels: 3, multiplier: 11}
      - {fault: longest_tail_one_short, channels: 3, multiplier: 5}
      - {fault: group_tail_unwritten, groups: *two, multiplier: 11}
      - {fault: output_index_of_16_bits, size: [50, 50], multiplier: 16}
      - {fault: pixel_tile_stays_in_its_image, batch: 2, size: [4, 5]}
      - {fault: window_of_padding_lacks_bias, padding: [[0, 3], [0, 0]]}
      - {fault: padding_reads_the_image_before, batch: 2, padding: [[1, 1], [0, 0]]}
      - {fault: first_dilated_tap_rounded_down, padding: SAME, dilations: [1, 2]}
      - {fault: window_clipped_at_one_end_only, padding: SAME, size: [4, 2], window: [2, 5]}
      - {fault: stride_limited_to_the_window, strides: [3, 1]}
      - {fault: tap_mask_of_64_bits, size: [9, 9], window: [8, 9]}
  one_operator:
    params: {dtype: [uint8, int8]}
    rows:
      - {fault: first_layer_overruns_an_odd_row, op: conv2d, channels: 3, size: [6, 7], window: [3, 3], strides: [2, 2], padding: SAME}
      - {fault: multiplier_path_ignores_column_stride, op: depthwise_conv2d, strides: [1, 2]}
  repeated_runs:
    runs: 2
    params: {op: *both, dtype: [int8], fault: [last_operand_cached, filter_packed_once]}
