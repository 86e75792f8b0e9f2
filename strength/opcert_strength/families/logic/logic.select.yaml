op: select
inputs:
  condition: {dtype: bool, shape: $condition, data: $mask, const: $fixed}
  x: {dtype: $dtype, shape: $x, data: $data}
  y: {dtype: $dtype, shape: $y, data: $data, const: $const}
let:
  condition: [30, 11]
  x: $condition
  y: $condition
  mask: uniform
  data: "{{ 'uniform' if dtype == 'bool' else 'bands' }}"
  const: false
  fixed: false

grids:
  every_dtype:
    params:
      dtype: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool]
    rows:
      - {fault: row_tail_unwritten}
      - {fault: flat_tail_unwritten}
      - {fault: first_batch_reused}
      - {fault: condition_tiled_not_broadcast, condition: [30, 1], x: [30, 11]}
      - {fault: first_operand_tiled_not_broadcast, x: [30, 1]}
      - {fault: last_operand_tiled_not_broadcast, y: [30, 1]}
  mask_covers_the_low_half:
    params: {dtype: [float64, int64, uint64]}
  floats:
    params: {dtype: [float16, bfloat16, float32, float64]}
    rows:
      - {fault: inputs_lose_precision}
      - {fault: branches_blended_by_their_difference}
      - {fault: branches_blended_by_products, data: {source: uniform, plant: [inf]}}
      - {fault: infinity_clamped, data: {source: uniform, plant: [inf]}}
      - {fault: nan_read_as_zero, data: {source: uniform, plant: [nan]}}
      - {fault: nan_lost_in_last_operand, data: {source: uniform, plant: [nan]}}
      - {fault: subnormal_inputs_flushed, data: {source: uniform, plant: [subnormal]}}
  integers_through_float32:
    params: {dtype: [int32, int64, uint32, uint64]}
  wide:
    params: {dtype: [int64, uint64], fault: [integers_through_float64, integers_through_32_bits]}
  float32:
    let: {dtype: float32}
    rows:
      - {fault: last_whole_block_skipped, condition: [48]}
      - {fault: lone_leftover_repeats_its_neighbour, condition: [33]}
      - {fault: longest_tail_one_short, condition: [7]}
      - {fault: only_four_axes_have_strides, condition: [2, 2, 2, 2, 5]}
      - {fault: only_three_broadcast_loops, condition: [3, 1, 5, 1], x: [1, 4, 1, 2]}
      - {fault: shapes_aligned_on_the_left, condition: [12], x: [12, 12], y: [12, 12]}
      - {fault: middle_broadcast_taken_for_a_leading_one, condition: [5, 1, 7], x: [5, 4, 7]}
      - {fault: single_element_adds_no_rank, condition: [1, 1], x: [6], y: [6]}
      - {fault: broadcast_takes_the_greater_size, condition: [1, 6], x: [0, 6]}
      - {fault: scalar_on_the_left_swaps_operands, x: []}
      - {fault: loop_for_scalar_x_has_no_tail, x: []}
      - {fault: loop_for_scalar_y_has_no_tail, y: []}
      - {fault: scalar_condition_forwards_a_branch, condition: [], y: [6], mask: {source: constant, value: true}}
      - {fault: full_mask_selects_nothing, mask: {source: constant, value: true}}
      - {fault: constant_condition_taken_for_a_splat, fixed: true}
      - {fault: constant_operand_taken_for_a_splat, const: true}
      - {fault: threads_drop_the_remainder, condition: [4099]}
      - {fault: threads_restart_the_broadcast_operand, condition: [37], x: [121, 37], y: [121, 37]}
      - {fault: second_tile_rereads_the_first, condition: [4200]}
      - {fault: output_index_of_16_bits, condition: [66000]}
      - {fault: element_count_cached, condition: [null, 5]}
  second_run:
    let: {dtype: float32}
    params: {fault: [condition_cached, last_operand_cached]}
    runs: 2
  broadcast_strides_cached:
    let: {dtype: float32, condition: [N, 6], x: [20, 6]}
    sizes: [{N: 1}, {N: 20}]
