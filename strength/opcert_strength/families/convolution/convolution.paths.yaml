grids:
  winograd_pads_the_left_like_the_top:
    op: conv2d
    inputs:
      x: {dtype: float32, shape: [1, 4, 5, 8]}
      filter: {dtype: float32, shape: [3, 3, 8, 8]}
    attrs: {padding: [[1, 1], [0, 2]]}
  patch_buffer_zeroed_once:
    op: conv2d
    inputs:
      x: {dtype: float32, shape: [1, 35, 37, 2]}
      filter: {dtype: float32, shape: [3, 3, 2, 2]}
    attrs: {padding: SAME}
  channel_tail_forgets_earlier_passes:
    op: depthwise_conv2d
    inputs:
      x: {dtype: float32, shape: [1, 8, 8, 11]}
      filter: {dtype: float32, shape: [1, 7, 7, 11]}
  single_channel_kernel_keeps_the_filter_offset:
    op: depthwise_conv2d
    inputs:
      x: {dtype: uint8, shape: [1, 4, 4, 1], quant: {scale: 0.02, zero_point: 128}}
      filter: {dtype: uint8, shape: [1, 2, 2, 8], quant: {scale: 0.01, zero_point: 120}}
    outputs: [{quant: {scale: 0.1, zero_point: 128}}]
  temporal_path_steps_one_plane:
    op: conv3d
    inputs:
      x: {dtype: float32, shape: [1, 7, 2, 3, 2]}
      filter: {dtype: float32, shape: [3, 1, 1, 2, 2]}
    attrs: {strides: [2, 1, 1]}
  pixel_shuffle_takes_the_height_for_a_row:
    op: transpose_conv2d
    inputs:
      x: {dtype: float32, shape: [1, 2, 2, 2]}
      filter: {dtype: float32, shape: [2, 3, 2, 2]}
    attrs: {strides: [2, 3]}
