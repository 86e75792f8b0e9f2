op: $op
inputs:
  x: {dtype: $dtype, shape: $shape, data: $data}
let: {dtype: float32, data: "{{ 'uniform' if dtype == 'bool' else 'bands' }}"}

grids:
  reshape:
    op: reshape
    attrs: {shape: $to}
    rows:
      - {fault: reshape_zero_copies_the_size, shape: [4, 0], to: [0, 7]}
      - {fault: reshape_infers_from_earlier_sizes, shape: [4, 9], to: [2, -1, 3]}
      - {fault: scalar_output_has_rank_one, shape: [1, 1], to: []}
      - {fault: identity_writes_nothing, shape: [4, 9], to: [4, 9]}
  squeeze:
    op: squeeze
    attrs: {axes: $axes}
    let: {shape: [1, 6, 1, 7]}
    rows:
      - {fault: squeeze_removes_every_unit_axis, axes: [2]}
      - {fault: no_axes_taken_for_every_axis, axes: []}
      - {fault: axes_assumed_ascending, axes: [2, 0]}
      - {fault: negative_axes_never_match, axes: [-2]}
      - {fault: scalar_output_has_rank_one, shape: [1], axes: [0]}
  expand_dims:
    op: expand_dims
    attrs: {axis: $axis}
    let: {shape: [6, 7]}
    rows:
      - {fault: new_axis_wrapped_by_the_input_rank, axis: -1}
      - {fault: new_axis_clamped_to_the_input_rank, axis: 2}
  transpose:
    op: transpose
    attrs: {perm: $perm}
    rows:
      - {fault: transpose_skipped_if_the_shape_stays, shape: [6, 6], perm: [1, 0]}
      - {fault: transpose_of_a_unit_axis_is_a_reshape, shape: [6, 1, 7], perm: [2, 0, 1]}
      - {fault: transpose_merges_swapped_neighbours, shape: [2, 3, 4, 5], perm: [0, 2, 1, 3]}
      - {fault: identity_writes_nothing, shape: [6, 7], perm: [0, 1]}
      - {fault: only_four_axes_have_strides, shape: [2, 2, 2, 2, 3], perm: [4, 0, 1, 2, 3]}
  transpose_every_dtype:
    op: transpose
    attrs: {perm: [1, 2, 0]}
    params: {dtype: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64,
             bool], fault: [transpose_strides_from_the_inverse, transpose_corner_tile_unwritten]}
    let: {shape: [21, 2, 19]}
  concat:
    op: concat
    attrs: {axis: $axis}
    inputs:
      x: [&part {dtype: $dtype, shape: [3, 2, 6], data: $data}, {<<: *part, shape: $shape, const: $const}, *part]
    let: {shape: [3, 2, 6], axis: 1, const: false}
    rows:
      - {fault: concat_stops_at_an_empty_operand, shape: [3, 0, 6]}
      - {fault: concat_constants_moved_to_the_front, const: true}
  concat_operands_sorted_as_text:
    op: concat
    attrs: {axis: 0}
    inputs:
      x: [*part, *part, *part, *part, *part, *part, *part, *part, *part, *part, *part]
  concat_every_dtype:
    op: concat
    attrs: {axis: 1}
    inputs:
      x: [*part, {<<: *part, shape: [3, 5, 6]}, *part]
    params: {dtype: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64,
             bool], fault: [concat_appends_whole_buffers, concat_offset_from_the_first_length]}
  concat_quantized:
    op: concat
    attrs: {axis: 1}
    inputs:
      x: [&coded {dtype: $dtype, shape: [3, 2, 6], quant: &quant {scale: 0.3, zero_point: 0}, data: {plant: [min]}},
          {<<: *coded, shape: [3, 5, 6]}, *coded]
    outputs: [{quant: *quant}]
    params:
      dtype: [uint8, int8, int16]
      fault: [concat_appends_whole_buffers, concat_offset_from_the_first_length, output_clamped_symmetrically]
  split:
    op: split
    attrs: {sizes: $sizes, axis: $axis}
    let: {shape: [3, 6, 6], axis: 1, sizes: [1, 5]}
    rows:
      - {fault: split_is_even_if_it_can_be}
      - {fault: split_stops_at_an_empty_output, sizes: [2, 0, 4]}
      - {fault: every_negative_axis_is_the_last, axis: -2}
      - {fault: middle_axis_taken_for_the_last}
  split_every_dtype:
    op: split
    attrs: {sizes: [1, 3, 2], axis: 1}
    let: {shape: [3, 6, 7]}
    params: {dtype: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64,
             bool], fault: [split_cuts_the_flat_buffer, split_offset_not_accumulated]}
  tile:
    op: tile
    attrs: {repeats: $repeats}
    let: {shape: [2, 3, 4]}
    rows:
      - {fault: tile_always_writes_one_copy, repeats: [1, 0, 2]}
      - {fault: copies_doubled_without_a_remainder, repeats: [1, 7, 1]}
      - {fault: copied_axes_merged_across_another, repeats: [2, 1, 2]}
      - {fault: reverses_repeats, repeats: [2, 1, 3]}
      - {fault: identity_writes_nothing, repeats: [1, 1, 1]}
      - {fault: only_four_axes_have_strides, shape: [2, 2, 2, 2, 3], repeats: [1, 2, 1, 1, 1]}
  broadcast_to:
    op: broadcast_to
    attrs: {shape: $to}
    rows:
      - {fault: copies_doubled_without_a_remainder, shape: [3], to: [7, 3]}
      - {fault: copied_axes_merged_across_another, shape: [3, 1], to: [2, 3, 4]}
      - {fault: broadcast_to_tries_the_left_first, shape: [6], to: [6, 6]}
      - {fault: broadcast_to_keeps_the_greater_size, shape: [1, 6], to: [0, 6]}
      - {fault: broadcast_to_skipped_if_the_count_stays, shape: [6], to: [1, 6]}
      - {fault: identity_writes_nothing, shape: [6], to: [6]}
      - {fault: only_four_axes_have_strides, shape: [2, 2, 1, 2, 3], to: [2, 2, 2, 2, 3]}
  blocks:
    attrs: {block: 3}
    let: {shape: [2, 9, 6, 18]}
    params:
      op: [depth_to_space, space_to_depth]
      fault: [block_area_is_twice_its_side, row_stride_from_the_height]
  crd:
    op: depth_to_space
    attrs: {block: 3, mode: CRD}
    let: {shape: [1, 2, 3, 18]}
    params: {fault: [crd_only_for_a_block_of_two]}
  every_dtype:
    attrs: $attrs
    params: {dtype: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64,
             bool]}
    rows:
      - {op: tile, fault: tile_repeats_each_element, shape: [5, 6], attrs: {repeats: [2, 3]}}
      - {op: tile, fault: copies_of_the_whole_buffer, shape: [5, 6], attrs: {repeats: [2, 3]}}
      - {op: broadcast_to, fault: copies_of_the_whole_buffer, shape: [21, 1], attrs: {shape: [21, 3]}}
      - {op: depth_to_space, fault: block_rows_and_columns_swapped, shape: [1, 2, 3, 12], attrs: {block: 2}}
      - {op: depth_to_space, fault: ignores_mode, shape: [1, 2, 3, 12], attrs: {block: 2, mode: CRD}}
      - {op: space_to_depth, fault: block_rows_and_columns_swapped, shape: [1, 4, 6, 3], attrs: {block: 2}}
      - {op: space_to_depth, fault: space_to_depth_keeps_channels_together, shape: [1, 4, 6, 3], attrs: {block: 2}}
