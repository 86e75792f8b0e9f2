inputs:
  x: {dtype: $dtype, shape: $shape, data: $data}
let: {dtype: float32, shape: [6, 11], data: "{{ 'uniform' if dtype == 'bool' else 'bands' }}"}

grids:
  slice:
    op: slice
    attrs: {starts: [$start], ends: [$end], steps: [$step]}
    rows:
      - {fault: slice_length_rounded_down, start: 0, end: 5, step: 2}
      - {fault: slice_backwards_reverses_a_forward_slice, start: 5, end: 1, step: -2}
      - {fault: slice_backward_end_clamped_to_zero, start: 3, end: -7, step: -1}
      - {fault: slice_backward_start_clamped_to_zero, start: -8, end: -9, step: -1}
      - {fault: slice_start_wrapped_by_a_remainder, start: -8, end: 6, step: 1}
      - {fault: slice_end_of_zero_is_open, start: 0, end: 0, step: 1}
      - {fault: slice_greatest_end_is_open, start: 4, end: 2147483647, step: -1}
      - {fault: slice_bounds_narrowed_to_32_bits, start: 0, end: 4294967298, step: 1}
      - {fault: slice_skipped_if_the_shape_stays, start: 5, end: -7, step: -1}
      - {fault: identity_writes_nothing, start: 0, end: 6, step: 1}
  slice_every_dtype:
    op: slice
    attrs: {starts: [0, 1], ends: [6, 11], steps: [1, 3]}
    params: {dtype: &every [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32,
             uint64, bool], fault: [slice_rows_copied_without_their_step, reverses_steps]}
  pad:
    op: pad
    attrs: &pad {pads: $pads, mode: $mode, value: $value}
    let: &plain {pads: [[7, 1], [0, 2]], mode: constant, value: 1}
    rows:
      - {fault: pad_reflects_once, mode: reflect}
      - {fault: pad_mirrors_symmetrically_once, mode: symmetric}
      - {fault: pad_wraps_once, mode: wrap}
      - {fault: pad_corners_unwritten, mode: edge}
      - {fault: pad_copies_only_inner_axes, mode: edge, shape: [2, 2, 3, 2], pads: [[1, 0], [0, 0], [0, 0], [0, 0]]}
      - {fault: pad_of_nothing_writes_nothing, shape: [0, 3]}
      - {fault: reverses_pads}
      - {fault: identity_writes_nothing, pads: [[0, 0], [0, 0]]}
      - {fault: only_four_axes_have_strides, shape: [2, 2, 2, 2, 3], pads: [[0, 0], [0, 0], [1, 0], [0, 0], [0, 0]]}
  pad_every_dtype:
    op: pad
    attrs: *pad
    let: *plain
    params: {dtype: *every}
    rows:
      - {fault: pad_sides_swapped}
      - {fault: ignores_value}
      - {fault: ignores_mode, mode: wrap}
      - {fault: pad_mirror_modes_swapped, mode: reflect}
  pad_value_set_bytewise:
    op: pad
    attrs: *pad
    let: *plain
    params: {dtype: [float16, float32, float64, int16, int32, int64, uint16, uint32, uint64]}
  pad_value_through_float32:
    op: pad
    attrs: *pad
    let: {<<: *plain, value: 16777219}
    params: {dtype: [float64, int32, uint32]}
  pad_value_through_float64:
    op: pad
    attrs: *pad
    let: {<<: *plain, value: 9007199254740995}
    params: {dtype: [int64, uint64]}
  pad_value_made_finite:
    op: pad
    attrs: *pad
    let: {<<: *plain, value: "{{ -inf }}"}
    params: {dtype: [float16, bfloat16, float32, float64]}
  reverse:
    op: reverse
    attrs: {axes: $axes}
    let: {shape: [2, 3, 4]}
    rows:
      - {fault: reverse_merges_distant_axes, axes: [0, 2]}
      - {fault: no_axes_taken_for_every_axis, axes: []}
      - {fault: axes_assumed_ascending, axes: [2, 0]}
      - {fault: negative_axes_never_match, axes: [-1]}
      - {fault: every_negative_axis_is_the_last, axes: [-2]}
      - {fault: identity_writes_nothing, axes: []}
  reverse_every_dtype:
    op: reverse
    attrs: {axes: [1]}
    let: {shape: [19, 35]}
    params: {dtype: *every, fault: [reverse_middle_unwritten, reverse_shuffles_within_half_vectors]}
