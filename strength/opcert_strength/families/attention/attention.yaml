op: attention
inputs:
  query: {dtype: $dtype, shape: [$B, $H, $S, $D], data: $query}
  key: {dtype: $dtype, shape: [$B, $G, $T, $D], data: $key}
  value: {dtype: $dtype, shape: [$B, $G, $T, $E], data: $value}
  mask: $mask
attrs: {scale: $scale, causal: $causal}
params: {dtype: [float16, bfloat16, float32, float64]}
let:
  <<: {B: 2, H: 2, G: 2, S: 3, T: 4, D: 1, E: 2, mask: null, scale: null, causal: false, value: uniform}
  query: {source: uniform, low: -2, high: 2}
  key: {source: uniform, low: -2, high: 2}
  ones: {source: constant, value: 1}
  last_peak: {source: uniform, plant: [9], at: last}
  added: {dtype: $dtype, shape: [$B, $H, $S, $T], data: {source: uniform, low: -3, high: 3}}
  late: {dtype: bool, value: "{{ [false] * 64 + [true] * 6 }}"}
  first_only: {dtype: bool, value: [true, false]}

grids:
  # A witness need only expose its fault, and `extreme` excuses the width of its interval in 16 bits.
  every_dtype:
    tags: [extreme]
    rows:
      - {fault: input_tail_unread, D: 11}
      - {fault: nan_lost_in_last_operand, value: {source: uniform, plant: [nan]}}
      - {fault: ignores_scale, scale: 0.125}
      - {fault: default_scale_from_value_width, E: 16}
      - {fault: zero_scale_means_default, scale: 0}
      - {fault: root_taken_of_negative_scale, scale: -1}
      - {fault: shared_heads_interleaved, H: 4}
      - {fault: shared_heads_reuse_first_batch, G: 1}
      - {fault: value_width_taken_from_key}
      - {fault: ignores_causal, causal: true}
      - {fault: causal_aligned_bottom_right, causal: true}
      - {fault: causal_rows_wrap_at_the_key_count, causal: true, S: 6}
      - {fault: lone_query_is_never_causal, causal: true, S: 1}
      - {fault: ignores_operand_mask, mask: $added}
      - {fault: mask_replaces_causal, causal: true, mask: $added}
      - {fault: causal_replaces_mask, causal: true, mask: $added}
      - {fault: mask_added_before_scaling, scale: 0.25, mask: $added}
      - {fault: mask_of_first_batch_reused, mask: $added}
      - {fault: mask_of_first_head_reused, mask: $added}
      - {fault: mask_of_first_query_reused, mask: $added}
      - {fault: bool_mask_added_as_numbers, T: 2, mask: $first_only}
  key_tails:
    tags: [wide_accumulator]
    let: {T: 17, query: $ones}
    rows:
      - {fault: keys_after_last_block_dropped, key: {source: constant, value: 0}, value: $last_peak}
      - {fault: padded_keys_attended, key: {source: constant, value: -1}, value: $ones}
  large_scores:
    tags: [extreme]
    let: {T: 2, query: $ones}
    rows:
      - {fault: attention_skips_the_maximum, key: {source: cycle, values: [0, 800]}}
      - {fault: attention_maximum_starts_at_zero, key: {source: cycle, values: [-800, -1600]}}
      - {fault: attention_maximum_ignores_the_mask, key: {source: cycle, values: [0, 800]}, mask: $first_only}
      - {fault: masking_subtracts_ten_thousand, key: {source: cycle, values: [0, 20000]}, mask: $first_only}
  precision:
    tags: "{{ ['convention'] if dtype == 'float64' else [] }}"
    params: {dtype: [float32, float64], fault: [inputs_lose_precision, result_loses_precision]}
  root_of_scale_in_float32:
    tags: [convention]
    let: {dtype: float64, scale: 3}
  halves:
    tags: [wide_accumulator]
    params: {dtype: [float16, bfloat16]}
    let: {B: 1, query: $ones, key: {source: constant, value: 0}}
    rows:
      - {fault: attention_sums_weights_in_16_bits, S: 1, T: 3000, value: $ones}
      - {fault: attention_sums_values_in_16_bits, S: 1, T: 5000, value: $ones}
      - {fault: queries_after_last_block_unwritten, S: 35}
      - {fault: causal_restarts_in_each_tile, causal: true, S: 70}
      - {fault: flash_output_not_rescaled, T: 130, key: {source: cycle, values: [0, 2], repeat: 128}, value: $ones}
      - {fault: flash_starts_with_nan, T: 70, mask: $late}
  rounded_once:
    tags: [rounded_once]
    params: {dtype: [float16, bfloat16]}
    rows:
      - {fault: scores_stored_in_16_bits, S: 9, query: {source: uniform, low: 2, high: 3}, key: {source: uniform, low: 9, high: 10}}
      - {fault: flash_output_kept_in_16_bits, T: 1500, E: 8, value: {source: uniform, low: 1, high: 2}}
  float32:
    let: {dtype: float32}
    rows:
      - {fault: default_scale_from_padded_width, D: 9}
      - {fault: queries_after_last_block_unwritten, S: 35}
      - {fault: causal_restarts_in_each_tile, causal: true, S: 70}
      - {fault: flash_output_not_rescaled, T: 256}
      - {fault: flash_starts_with_nan, T: 70, mask: $late}
      - {fault: mask_of_rank_3_read_by_batch, mask: {dtype: float32, shape: [2, 3, 4]}}
      - {fault: threads_drop_the_remainder, B: 1, H: 1, G: 1, S: 1367, E: 3}
  state:
    runs: 2
    let: {dtype: float32}
    params: {fault: [packed_keys_kept, output_not_cleared]}
