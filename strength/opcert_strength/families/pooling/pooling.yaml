op: $op
inputs:
  x: {dtype: $dtype, shape: $shape, data: $data, quant: $quant}
attrs:
  window: $window
  strides: $strides
  padding: $padding
  ceil_mode: $ceil
  dilations: "{{ dilations if op == 'max_pool2d' else null }}"
  count_include_pad: "{{ counted if op == 'avg_pool2d' else null }}"
let:
  dtype: float32
  quantized: false
  zero: "{{ {'int8': -20, 'uint8': 100}.get(dtype, 0) }}"
  quant: "{{ {'scale': 0.5, 'zero_point': zero} if quantized else null }}"
  shape: [2, 7, 8, 6]
  data: "{{ 'uniform' if quantized or limits(dtype).float else 'bands' }}"
  window: [2, 3]
  strides: [1, 1]
  dilations: [1, 1]
  padding: VALID
  ceil: false
  counted: false
  high: {source: constant, value: "{{ limits(dtype).max }}"}
  low: {source: constant, value: "{{ limits(dtype).min }}"}

grids:
  floats:
    params: {op: &both [max_pool2d, avg_pool2d], dtype: &floats [float16, bfloat16, float32, float64]}
    rows: &everywhere
      - {fault: ignores_strides, strides: [2, 2]}
      - {fault: ignores_padding, padding: SAME}
      - {fault: ignores_ceil_mode, strides: [2, 2], ceil: true}
      - {fault: reverses_window}
      - {fault: reverses_strides, strides: [1, 2]}
      - {fault: first_batch_reused}
      - {fault: row_tail_unwritten, shape: [1, 3, 4, 11]}
      - {fault: same_puts_the_odd_pixel_first, padding: SAME}
      - {fault: padding_reads_the_next_row, padding: SAME, counted: true}
      - {fault: ceil_mode_keeps_a_window_of_padding, strides: [4, 4], ceil: true}
  integers:
    let: {op: max_pool2d}
    params: {dtype: [int8, int16, int32, int64, uint8, uint16, uint32, uint64]}
    rows: *everywhere
  quantized:
    let: {quantized: true}
    params: {op: *both, dtype: &stored [int8, uint8, int16]}
    rows: *everywhere
  windows:
    let: {quantized: "{{ dtype == 'int8' }}"}
    params: {op: *both, dtype: [float32, int8]}
    rows:
      - {fault: reverses_padding, padding: [[1, 1], [0, 0]]}
      - {fault: same_ignores_stride, padding: SAME, strides: [2, 2]}
      - {fault: same_assumes_whole_strides, padding: SAME, strides: [2, 2], window: [3, 3]}
      - {fault: same_padding_goes_negative, padding: SAME, strides: [4, 4], window: [2, 2]}
      - {fault: negative_same_padding_gives_zeros, padding: SAME, strides: [4, 4]}
      - {fault: same_count_rounded_down, padding: SAME, strides: [3, 3]}
      - {fault: explicit_padding_taken_for_same, padding: [[1, 0], [2, 0]]}
      - {fault: padding_ends_swapped, padding: [[1, 0], [2, 0]]}
      - {fault: valid_windows_centred, strides: [3, 3]}
      - {fault: stride_limited_to_the_window, strides: [4, 4]}
      - {fault: only_last_stride_is_checked, strides: [2, 1]}
      - {fault: window_of_image_size_taken_as_global, window: [7, 8], padding: SAME}
      - {fault: padding_reads_the_image_before, padding: [[1, 1], [0, 0]], counted: true}
      - {fault: window_clipped_at_one_end_only, shape: [2, 7, 2, 6], window: [2, 5], padding: SAME, counted: true}
      - {fault: ceil_mode_drops_a_window_too_soon, padding: [[1, 1], [1, 1]], strides: [2, 2], ceil: true}
      - {fault: ceil_mode_decided_by_the_width, strides: [2, 1], ceil: true}
      - {fault: unit_window_taken_for_a_copy, window: [1, 1], strides: [2, 2]}
      - {fault: single_window_taken_as_global, window: [5, 5], strides: [5, 5]}
      - {fault: halving_pool_assumes_an_even_width, shape: [1, 6, 7, 3], window: [2, 2], strides: [2, 2]}
      - {fault: pooling_pass_of_one_pixel_skipped, window: [2, 5]}
      - {fault: last_whole_block_skipped, shape: [1, 3, 4, 48]}
      - {fault: lone_leftover_repeats_its_neighbour, shape: [1, 3, 4, 97]}
      - {fault: longest_tail_one_short, shape: [1, 3, 4, 23]}
  sizes_and_state:
    params: {op: *both}
    rows:
      - {fault: input_index_of_16_bits, shape: [1, 150, 160, 3]}
  same_padding_cached:
    let: {shape: [1, H, 8, 4], window: [3, 3], strides: [2, 2], padding: SAME}
    sizes: [{H: 6}, {H: 7}]
    params: {op: *both}
  runs:
    runs: 2
    rows:
      - {fault: output_not_cleared, op: avg_pool2d}
  float_values:
    tags: [wide_accumulator]
    params: {op: *both, dtype: *floats}
    rows:
      - {fault: inputs_lose_precision}
      - {fault: result_loses_precision}
      - {fault: subnormal_inputs_flushed, data: {source: uniform, low: 0, high: "{{ limits(dtype).tiny * 0.9 }}"}}
  nan_lanes:
    let: {shape: [1, 3, 4, 19], data: {source: uniform, plant: [nan]}}
    params: {op: [max_pool2d], fault: [nan_lost_in_tail, nan_lost_in_vector_body]}

  maximum_of_floats:
    let: {op: max_pool2d, data: {source: uniform, plant: [nan]}}
    params: {dtype: *floats, fault: [window_keeps_only_a_leading_nan, window_keeps_only_a_trailing_nan]}
  maximum_of_negatives:
    let: {op: max_pool2d, padding: SAME, data: {source: constant, value: "{{ -inf if limits(dtype).float else 'min' }}"}}
    params:
      fault: [pooled_maximum_starts_from_zero, pooled_maximum_starts_from_minus_max, padding_holds_stored_zeros]
      dtype: [float16, bfloat16, float32, float64, int8, int16, int32, int64]
      quantized: [false, true]
    where: not quantized or dtype in ['int8', 'int16']
  maximum_padded_with_the_zero_point:
    let: {op: max_pool2d, padding: SAME, data: $low, quantized: true}
    params: {dtype: *stored}
  maximum_of_integers:
    let: {op: max_pool2d}
    rows:
      - {fault: integers_through_float32, dtype: int32}
      - {fault: integers_through_float32, dtype: uint32}
      - {fault: integers_through_float64, dtype: int64}
      - {fault: integers_through_float64, dtype: uint64}
      - {fault: integers_through_32_bits, dtype: int64}
      - {fault: integers_through_32_bits, dtype: uint64}
  signedness:
    let:
      op: max_pool2d
      fault: "{{ 'unsigned_read_as_signed' if dtype.startswith('u') else 'signed_read_as_unsigned' }}"
      data: {source: choice, values: [1, "{{ limits(dtype).min or limits(dtype).max }}"]}
    params: {dtype: [int8, int16, int32, int64, uint8, uint16, uint32, uint64]}
  dilations:
    let: {op: max_pool2d, dilations: [1, 2], quantized: "{{ dtype == 'int8' }}"}
    params: {dtype: [float32, int8]}
    rows:
      - {fault: ignores_dilations}
      - {fault: reverses_dilations}
      - {fault: only_first_dilation_is_checked}
      - {fault: same_ignores_dilation, padding: SAME}
      - {fault: dilation_lost_under_a_stride, strides: [2, 2]}
      - {fault: first_dilated_tap_rounded_down, padding: SAME}
      - {fault: window_position_in_a_byte, shape: [1, 20, 20, 20], window: [20, 20], dilations: [1, 1]}

  float_means:
    let: {op: avg_pool2d}
    params: {dtype: *floats}
    rows: &divisors
      - {fault: ignores_count_include_pad, padding: SAME, counted: true}
      - {fault: padding_always_counted, padding: SAME}
      - {fault: padding_repeats_the_edge, padding: SAME, counted: true}
      - {fault: ceil_overhang_counted, padding: [[1, 1], [1, 1]], strides: [2, 2], ceil: true, counted: true}
      - {fault: unpadded_mean_has_one_divisor, strides: [2, 2], ceil: true}
  quantized_means:
    let: {op: avg_pool2d, quantized: true}
    params: {dtype: *stored}
    rows: *divisors
  narrow_means:
    let: {op: avg_pool2d, quantized: "{{ dtype == 'int8' }}"}
    params: {dtype: [float32, int8]}
    rows:
      - {fault: counted_padding_taken_for_symmetric, padding: SAME, counted: true}
      - {fault: divisor_clipped_at_one_end_only, shape: [1, 3, 2, 4], window: [2, 5], padding: SAME}
      - {fault: terms_after_last_block_dropped, window: [5, 5]}
      - {fault: window_area_in_a_byte, shape: [1, 20, 20, 1], window: [20, 20], data: &hundreds {source: constant, value: 100}}
      - {fault: long_sum_keeps_its_last_block, shape: [1, 40, 40, 1], window: [40, 40], data: *hundreds}
  wide_sums:
    let: {op: avg_pool2d}
    params: {dtype: [float32, float64]}
    rows:
      - {fault: accumulator_of_cheaper_float}
      - {fault: window_sums_from_running_totals, data: {source: uniform, plant: [1e20], at: first}}
  sums_of_halves:
    tags: [wide_accumulator]
    let: {op: avg_pool2d, shape: [1, 60, 60, 8], window: [60, 60], data: {source: uniform, low: 1, high: 2}}
    params:
      dtype: [float16, bfloat16]
      fault: [halves_summed_in_16_bits, halves_summed_in_16_bit_lanes, halves_stored_between_blocks]
  window_sum_stored_in_float16:
    tags: [wide_accumulator]
    let: {op: avg_pool2d, dtype: float16, data: {source: constant, value: 30000}}
  quantized_sums:
    let: {op: avg_pool2d, quantized: true}
    params: {dtype: *stored}
    rows:
      - {fault: requantization_rounds_down}
      - {fault: requantization_adds_half_and_truncates}
      - {fault: rows_averaged_and_rounded_first, window: [3, 3]}
      - {fault: accumulator_wraps_at_16_bits, shape: [1, 20, 20, 1], window: [20, 20], data: $high}
      - {fault: reciprocal_count_of_12_bits, shape: [1, 30, 40, 1], window: [30, 40], data: $high}
      - {fault: output_clamped_symmetrically, data: $low}
  quantized_widths:
    let: {op: avg_pool2d, quantized: true, shape: [1, 30, 30, 1], window: [30, 30], data: $high}
    rows:
      - {fault: accumulator_widened_too_late, dtype: int8}
      - {fault: accumulator_widened_too_late, dtype: uint8}
      - {fault: accumulator_wraps_at_32_bits, dtype: int16, shape: [1, 260, 260, 1], window: [260, 260]}
  padding_holds_stored_zeros:
    let: {op: avg_pool2d, quantized: true, padding: SAME, counted: true}
    params: {dtype: [int8, uint8]}
