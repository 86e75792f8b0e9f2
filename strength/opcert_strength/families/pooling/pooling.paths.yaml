grids:
  overhanging_taps_clamped_to_the_edge:
    op: max_pool2d
    inputs:
      x: {dtype: float32, shape: [1, 6, 6, 4]}
    attrs: {window: [2, 2], strides: [2, 2], dilations: [2, 2], ceil_mode: true}
  global_pool_corrects_for_whole_passes:
    op: avg_pool2d
    inputs:
      x: {dtype: int8, shape: [1, 3, 3, 4], quant: {scale: 0.1, zero_point: -30}}
    attrs: {window: [3, 3]}
    outputs: [{quant: {scale: 0.1, zero_point: -30}}]
