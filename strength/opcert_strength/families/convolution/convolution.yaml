# Floats. `size`, `window` and the like are those of rows and columns; conv3d gets its planes from `planes`.
op: $op
inputs:
  x: {dtype: $dtype, shape: "{{ [batch] + ([planes.size] if deep else []) + size + [channels] }}", data: $data}
  filter:
    dtype: $dtype
    shape: "{{ [1] + window + [units] if op == 'depthwise_conv2d' else ([planes.window] if deep else []) + window + [channels // (groups or 1), units] }}"
    data: $weights
    const: $const
  bias: "{{ {'dtype': dtype, 'shape': [units], 'data': 'small_int'} if biased else null }}"
attrs:
  strides: "{{ ([planes.stride] if deep else []) + strides }}"
  dilations: "{{ ([planes.dilation] if deep else []) + dilations }}"
  padding: "{{ [planes.padding] + padding if deep and padding not in ['SAME', 'VALID'] else padding }}"
  groups: $groups
  activation: $activation
  output_padding: $extra
let:
  deep: "{{ op == 'conv3d' }}"
  planes: {size: 2, window: 2, stride: 1, dilation: 1, padding: [0, 0]}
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
  extra: null
  biased: true
  const: false
  data: small_int
  weights: small_int

grids:
  every_kernel:
    params:
      op: &all [conv2d, depthwise_conv2d, conv3d, transpose_conv2d]
      dtype: &floats [float16, bfloat16, float32, float64]
    rows:
      - {fault: filter_flipped}
      - {fault: square_filter_transposed, window: [3, 3]}
      - {fault: input_tail_unread, channels: 9, multiplier: 1, window: [1, 2]}
      - {fault: absent_bias_is_not_zero, biased: false}
      - {fault: ignores_strides, strides: [2, 1]}
      - {fault: ignores_dilations, dilations: [2, 1]}
      - {fault: ignores_padding, padding: SAME}
      - {fault: reverses_strides, strides: [1, 2]}
      - {fault: reverses_dilations, dilations: [1, 2], planes: {size: 3, window: 2, stride: 1, dilation: 1}}
      - {fault: reverses_padding, padding: [[1, 0], [0, 2]]}
  precision:
    params: {op: *all, dtype: *floats, fault: [inputs_lose_precision, result_loses_precision]}
    let: {data: uniform, weights: uniform, channels: 1, window: [1, 1], size: [9, 9], biased: false}
  accumulator_of_cheaper_float:
    params: {op: *all, dtype: [float32, float64]}
    let: {data: uniform, weights: uniform}
  wide_accumulators:
    tags: [wide_accumulator]
    params: {op: *all, dtype: [float16, bfloat16]}
    let:
      data: {source: uniform, low: 0.5, high: 1}
      weights: $data
      planes: {size: 1, window: 1, stride: 1, dilation: 1}
      size: "{{ [24, 24] if op == 'depthwise_conv2d' else [1, 1] }}"
      window: $size
      channels: "{{ 32 if op == 'depthwise_conv2d' else 576 }}"
      units: 32
    rows:
      - {fault: halves_summed_in_16_bits}
      - {fault: halves_summed_in_16_bit_lanes}
      - {fault: halves_stored_between_blocks}
      - {fault: products_rounded_to_16_bits, data: uniform, size: [6, 7], window: [2, 2], channels: 2}

  windows:
    params: {op: &sliding [conv2d, depthwise_conv2d, conv3d], dtype: *floats}
    rows:
      - {fault: same_puts_the_odd_pixel_first, padding: SAME}
      - {fault: same_ignores_dilation, padding: SAME, dilations: [1, 2]}
      - {fault: same_ignores_stride, padding: SAME, strides: [1, 2]}
      - {fault: padding_ends_swapped, padding: [[1, 0], [0, 2]]}
      - {fault: padding_repeats_the_edge, padding: SAME}
      - {fault: padding_reads_the_next_row, padding: SAME}
      - {fault: ignores_activation, activation: relu}
      - {fault: fused_relu6_has_no_ceiling, activation: relu6}
      - {fault: fused_relu_has_a_ceiling, activation: relu}
      - {fault: fused_floor_is_always_zero, activation: relu_n1_to_1}
      - {fault: activation_before_bias, activation: relu}
  narrow_windows:
    params: {op: *sliding, dtype: [float32]}
    rows:
      - {fault: same_assumes_whole_strides, padding: SAME, strides: [1, 2], size: [5, 7]}
      - {fault: same_padding_goes_negative, padding: SAME, strides: [1, 6]}
      - {fault: negative_same_padding_gives_zeros, padding: SAME, strides: [1, 6]}
      - {fault: same_count_rounded_down, padding: SAME, strides: [1, 4]}
      - {fault: explicit_padding_taken_for_same, padding: [[1, 0], [2, 0]], planes: &flat {size: 2, window: 1, stride: 1, dilation: 1, padding: [0, 0]}}
      - {fault: padding_limited_to_the_window, padding: [[3, 0], [0, 0]]}
      - {fault: valid_windows_centred, strides: [1, 4]}
      - {fault: stride_limited_to_the_window, strides: [3, 1]}
      - {fault: dilation_lost_under_a_stride, strides: [2, 1], dilations: [2, 1]}
      - {fault: only_first_dilation_is_checked, dilations: [1, 2]}
      - {fault: only_last_stride_is_checked, strides: [2, 1]}
      - {fault: window_of_image_size_taken_as_global, size: [2, 3], padding: SAME}
      - {fault: padding_reads_the_image_before, batch: 2, padding: [[1, 1], [0, 0]], planes: {size: 2, window: 2, stride: 1, dilation: 1, padding: [1, 0]}}
      - {fault: first_dilated_tap_rounded_down, padding: SAME, dilations: [1, 2]}
      - {fault: window_clipped_at_one_end_only, padding: SAME, size: [4, 2], window: [2, 5]}
      - {fault: window_of_padding_lacks_bias, padding: [[0, 3], [0, 0]]}
      - {fault: pointwise_path_ignores_strides, window: [1, 1], strides: [2, 2], planes: *flat}
      - {fault: pointwise_path_ignores_padding, window: [1, 1], padding: [[1, 0], [1, 1]], planes: *flat}
      - {fault: patch_path_ignores_padding, strides: [2, 3], padding: [[1, 0], [0, 0]], planes: {size: 2, window: 2, stride: 2, dilation: 1, padding: [0, 0]}}
      - {fault: activation_skipped_without_bias, activation: relu, biased: false}
      - {fault: activation_skipped_in_tail, activation: relu, multiplier: 5}
      - {fault: fused_activation_drops_nan, activation: relu, data: {source: small_int, plant: [nan], at: middle}}
      - {fault: dilated_filter_filled_with_zeros, dilations: [2, 2], data: {source: small_int, plant: [nan], at: [14]}}
      - {fault: bias_added_in_two_passes, window: [5, 6]}
      - {fault: tap_mask_of_64_bits, size: [9, 9], window: [8, 9]}
  narrow:
    params: {op: *all, dtype: [float32]}
    rows:
      - {fault: flat_tail_unwritten, multiplier: 3}
      - {fault: lone_leftover_repeats_its_neighbour, channels: 3, multiplier: 11}
      - {fault: longest_tail_one_short, channels: 3, multiplier: 5}
      - {fault: terms_after_last_block_dropped, window: [3, 6]}
      - {fault: threads_drop_the_remainder, size: [41, 39], window: [1, 1], channels: 1, multiplier: 3, planes: &single {size: 1, window: 1, stride: 1, dilation: 1}, data: {source: small_int, low: 4, high: 9}}
      - {fault: input_index_of_16_bits, size: [190, 190], multiplier: 1}
      - {fault: pixel_tile_stays_in_its_image, batch: 2, size: [3, 5], window: [1, 1], planes: *single}
      - {fault: nan_lost_in_last_operand, biased: false, weights: {source: small_int, plant: [nan], at: first}}
      - {fault: subnormal_inputs_flushed, biased: false, data: {source: constant, value: 1e-39}, weights: {source: constant, value: 1e30}}
    where: fault != 'nan_lost_in_last_operand' or op != 'transpose_conv2d'
  repeated_runs:
    runs: 2
    params: {op: *all, dtype: [float32], fault: [output_not_cleared, filter_packed_once]}
  resized:
    sizes: [{H: 6, W: 7}, {H: 7, W: 6}]
    params: {op: *all, dtype: [float32], fault: [same_padding_cached, pixel_table_kept_for_equal_area]}
    let: {size: [H, W], strides: [2, 2], padding: SAME}
    where: fault != 'same_padding_cached' or op != 'transpose_conv2d'

  dense:
    params: {op: [conv2d, conv3d, transpose_conv2d], dtype: [float32]}
    rows:
      - {fault: square_channels_transposed, channels: 3, multiplier: 1}
      - {fault: channel_blocks_share_their_weights, channels: 70, units: 2}
      - {fault: long_sum_keeps_its_last_block, channels: 200, units: 2}
      - {fault: empty_convolution_lacks_bias, channels: 0, units: 2}
      - {fault: channel_tail_read_from_the_next_pixel, channels: 3, data: {source: small_int, plant: [nan], at: [45]}}
  activation_of_partial_sums:
    params: {op: [conv2d, conv3d], dtype: [float32]}
    let: {channels: 90, units: 3, activation: relu}
  groups:
    params: {op: *sliding, dtype: *floats}
    let: {groups: "{{ null if op == 'depthwise_conv2d' else 2 }}", multiplier: 3}
    rows:
      - {fault: outputs_dealt_to_groups_in_turn}
      - {fault: groups_share_the_first_bias}
  narrow_groups:
    params: {op: *sliding, dtype: [float32]}
    let: {groups: "{{ null if op == 'depthwise_conv2d' else 2 }}"}
    rows:
      - {fault: depthwise_path_forgets_the_multiplier}
      - {fault: group_tail_unwritten, multiplier: 11}
      - {fault: groups_run_as_one_dense_filter, data: {source: small_int, plant: [nan], at: middle}}
  grouped_path_ignores_dilation:
    params: {op: [conv2d, conv3d], dtype: [float32]}
    let: {groups: 2, dilations: [2, 1]}

  image_paths:
    params: {op: [conv2d, depthwise_conv2d], dtype: [float16, float32]}
    let: {window: [3, 3], padding: SAME, multiplier: 1}
    rows:
      - {fault: three_by_three_path_ignores_dilation, channels: 16, dilations: [2, 2]}
      - {fault: three_by_three_tiles_drop_the_odd_row, channels: 16}
      - {fault: strided_three_by_three_has_one_padding, channels: 8, strides: [2, 2]}
      - {fault: strided_five_by_five_assumes_its_padding, channels: 8, strides: [2, 2], window: [5, 5]}
      - {fault: single_row_path_takes_the_row_dilation, size: [1, 9], window: [1, 3], dilations: [1, 2]}
  one_operator:
    let: {op: conv2d, dtype: float32}
    rows:
      - {fault: first_layer_overruns_an_odd_row, channels: 3, size: [6, 7], window: [3, 3], strides: [2, 2], padding: SAME}
      - {fault: pruned_channel_loses_its_bias, const: true, window: [1, 1], units: 8, weights: {source: cycle, values: [0, 0, 0, 2]}}
      - {fault: surplus_taps_read_the_next_window, op: depthwise_conv2d, data: {source: small_int, plant: [nan], at: [20]}}
      - {fault: multiplier_path_ignores_column_stride, op: depthwise_conv2d, strides: [1, 2]}
      - {fault: flat_filter_takes_planes_for_a_batch, op: conv3d, planes: {size: 3, window: 1, stride: 2, dilation: 1}}
      - {fault: planes_take_the_row_dilation, op: conv3d, planes: {size: 3, window: 2, stride: 1, dilation: 2}}

  transposed:
    params: {op: [transpose_conv2d], dtype: *floats}
    let: {strides: [2, 2], size: [3, 4]}
    rows:
      - {fault: ignores_output_padding, extra: [1, 0]}
      - {fault: reverses_output_padding, extra: [1, 0]}
      - {fault: output_padding_goes_first, extra: [1, 0]}
      - {fault: transposed_same_crops_the_odd_pixel_first, padding: SAME}
      - {fault: bias_added_with_every_tap}
      - {fault: subfilters_drop_the_last_taps}
  narrow_transposed:
    let: {op: transpose_conv2d, dtype: float32, strides: [2, 2], size: [3, 4]}
    rows:
      - {fault: transposed_same_crop_goes_negative, padding: SAME, strides: [4, 1]}
      - {fault: transposed_same_ignores_dilation, padding: SAME, dilations: [1, 2]}
      - {fault: transposed_crop_split_evenly, padding: [[2, 0], [0, 0]]}
      - {fault: transposed_crop_limited_to_the_window, padding: [[3, 0], [0, 0]]}
      - {fault: output_padding_gets_no_products, extra: [1, 1], padding: [[1, 1], [1, 1]]}
      - {fault: untouched_outputs_lack_bias, strides: [3, 1]}
      - {fault: phases_assume_a_coprime_dilation, dilations: [2, 2]}
      - {fault: upsampling_path_ignores_padding, strides: [2, 3], padding: [[1, 0], [0, 0]]}
