# Faults of loops and broadcasting, which any ordinary values expose.
op: $op
inputs:
  x: {dtype: $dtype, shape: $x, data: $x_data, const: $first_const}
  y: {dtype: $dtype, shape: $y, data: $y_data, const: $const}
let:
  y: $x
  const: false
  first_const: false
  runs: 1
  x_data: {source: uniform, low: 1, high: 15}
  y_data: {source: choice, values: [1, 2, 3]}

grids:
  every_dtype:
    params:
      op: [bitwise_and, bitwise_or, bitwise_xor, shift_left, shift_right]
      dtype: [int8, int16, int32, int64, uint8, uint16, uint32, uint64]
    rows: &every_dtype
      - {fault: row_tail_unwritten, x: [40, 11]}
      - {fault: flat_tail_unwritten, x: [11, 11]}
      - {fault: first_batch_reused, x: [20, 11]}
      - {fault: first_operand_tiled_not_broadcast, x: [24, 1], y: [24, 7]}
      - {fault: last_operand_tiled_not_broadcast, x: [24, 7], y: [24, 1]}
  main_dtypes:
    runs: $runs
    params:
      op: [bitwise_and, bitwise_or, bitwise_xor, shift_left, shift_right]
      dtype: [int32]
    rows: &main_dtypes
      - {fault: last_whole_block_skipped, x: [5, 48]}
      - {fault: lone_leftover_repeats_its_neighbour, x: [30, 33]}
      - {fault: longest_tail_one_short, x: [60, 7]}
      - {fault: equal_sizes_taken_for_equal_shapes, x: [19, 1], y: [1, 19]}
      - {fault: only_four_axes_have_strides, x: [3, 2, 2, 2, 5]}
      - {fault: constant_operand_taken_for_a_splat, x: [90], const: true}
      - {fault: shapes_aligned_on_the_left, x: [19, 19], y: [19]}
      - {fault: middle_broadcast_taken_for_a_leading_one, x: [5, 4, 7], y: [5, 1, 7]}
      - {fault: only_three_broadcast_loops, x: [7, 1, 5, 1], y: [1, 4, 1, 3]}
      - {fault: single_element_adds_no_rank, x: [6], y: [1, 1]}
      - {fault: broadcast_takes_the_greater_size, x: [0, 6], y: [1, 6]}
      - {fault: loop_for_scalar_x_has_no_tail, x: [], y: [47], runs: 12}
      - {fault: loop_for_scalar_y_has_no_tail, x: [47], y: [], runs: 12}
      - {fault: broadcast_row_restarts_in_the_tail, x: [9, 31], y: [31]}
      - {fault: threads_drop_the_remainder, x: [4099], runs: 12}
      - {fault: threads_restart_the_broadcast_operand, x: [121, 37], y: [37]}
      - {fault: second_tile_rereads_the_first, x: [4300]}
      - {fault: output_index_of_16_bits, x: [66000]}
      - {fault: input_index_of_16_bits, x: [66000]}
      - {fault: last_operand_cached, x: [90], runs: 2}
      - {fault: element_count_cached, x: [null, 20]}
  broadcast_strides_cached:
    params:
      op: [bitwise_and, bitwise_or, bitwise_xor, shift_left, shift_right]
      dtype: [int32]
    let: {x: [20, 6], y: [N, 6]}
    sizes: [{N: 1}, {N: 20}]
  order:
    runs: $runs
    params:
      op: [shift_left, shift_right]
      dtype: [int32, uint8]
    let: {x_data: {source: choice, values: [5, 7]}}
    rows:
      - {fault: scalar_on_the_left_swaps_operands, x: [], y: [40], runs: 4}
      - {fault: smaller_operand_moved_to_the_right, x: [9], y: [5, 9]}
      - {fault: constant_moved_to_the_right, x: [40], first_const: true}
