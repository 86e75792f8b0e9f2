grids:
  deinterleaving_tail_has_the_plane_stride:
    op: transpose
    inputs:
      x: {dtype: uint8, shape: [1, 4, 5, 3]}
    attrs: {perm: [0, 3, 1, 2]}
  second_launch_restarts_at_the_origin:
    op: concat
    inputs:
      x: "{{ [{'dtype': 'float32', 'shape': [2]}] * 17 }}"
    attrs: {axis: 0}
  reversed_whole_axis_merged_as_untouched:
    op: slice
    inputs:
      x: {dtype: float32, shape: [4, 3]}
    attrs: {starts: [1, -1], ends: [3, -9], steps: [1, -1]}
  channel_alignment_pads_with_zero:
    op: pad
    inputs:
      x: {dtype: float32, shape: [2, 3]}
    attrs: {pads: [[0, 0], [0, 1]], value: 1}
