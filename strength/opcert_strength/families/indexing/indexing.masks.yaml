grids:
  one_hot:
    op: one_hot
    inputs: &indices
      indices: {dtype: $index, shape: $shape,
                data: {low: $low, high: "{{ depth - 1 }}", plant: ["{{ depth - 1 }}"], at: last}}
    attrs: &attrs {depth: $depth, axis: $axis, dtype: $dtype}
    params: {index: [int32, int64]}
    let: &plain {shape: [3, 7], low: 0, depth: 11, axis: -1, dtype: float32}
    rows:
      - {fault: one_hot_written_along_the_last_axis, axis: 1}
      - {fault: one_hot_last_class_out_of_range}
      - {fault: one_hot_compares_in_the_output_type, depth: 300, dtype: uint8}
      - {fault: one_hot_writes_the_float16_one, dtype: bfloat16}
      - {fault: new_axis_wrapped_by_the_input_rank}
      - {fault: new_axis_clamped_to_the_input_rank, axis: 2}
      - {fault: every_negative_axis_is_the_last, axis: -2}
      - {fault: ignores_axis, axis: 0}
      - {fault: first_batch_reused}
      - {fault: row_tail_unwritten}
      - {fault: flat_tail_unwritten}
  one_hot_sizes:
    op: one_hot
    inputs: *indices
    attrs: *attrs
    let: {<<: *plain, index: int64}
    rows:
      - {fault: int64_indices_read_as_int32}
      - {fault: scalar_index_keeps_its_axis, shape: []}
      - {fault: indices_through_float16, low: 2049, depth: 2100}
      - {fault: output_index_of_16_bits, depth: 3301}
      - {fault: element_count_cached, shape: [null, 2]}
  output_not_cleared:
    op: one_hot
    inputs: *indices
    attrs: *attrs
    let: {<<: *plain, index: int64}
    runs: 2
  triangular:
    op: triangular
    inputs: &matrices
      x: {dtype: $dtype, shape: $shape, data: $data}
    attrs: &triangle {upper: $upper, diagonal: $diagonal}
    let: &lower {shape: [2, 9, 11], upper: false, diagonal: 1, data: "{{ 'uniform' if dtype == 'bool' else 'bands' }}"}
    params:
      dtype: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool]
      fault: [triangle_leaves_out_its_diagonal, ignores_upper, ignores_diagonal, triangle_tail_copied_unmasked]
  triangular_corners:
    op: triangular
    inputs: *matrices
    attrs: *triangle
    let: {<<: *lower, dtype: float32}
    rows:
      - {fault: lower_diagonal_counted_downwards}
      - {fault: triangle_aligned_bottom_right}
      - {fault: diagonal_clamped_into_the_matrix, diagonal: -12}
      - {fault: diagonal_narrowed_to_32_bits, diagonal: 4294967296}
      - {fault: triangle_rows_run_across_the_batch}
      - {fault: threads_drop_the_remainder, dtype: int8, shape: [67, 67]}
      - {fault: output_index_of_16_bits, dtype: int8, shape: [259, 259]}
      - {fault: integers_through_float32, dtype: int32}
      - {fault: integers_through_float64, dtype: int64}
      - {fault: integers_through_32_bits, dtype: int64}
      - {fault: integers_through_float32, dtype: uint32}
      - {fault: integers_through_float64, dtype: uint64}
      - {fault: integers_through_32_bits, dtype: uint64}
  triangular_floats:
    op: triangular
    inputs: *matrices
    attrs: *triangle
    let: {<<: *lower, data: {plant: [inf, subnormal]}}
    params:
      dtype: [float16, bfloat16, float32, float64]
      fault: [triangle_multiplied_by_a_mask, inputs_lose_precision, subnormal_inputs_flushed]
