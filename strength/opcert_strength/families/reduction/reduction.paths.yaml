grids:
  outer_reduced_loop_overwrites:
    op: reduce_sum
    inputs:
      x: {dtype: float32, shape: [2, 3, 4, 5]}
    attrs: {axes: [1, 3]}
  three_channels_folded_like_four:
    op: reduce_min
    inputs:
      x: {dtype: float32, shape: [4, 4, 5, 3]}
    attrs: {axes: [1, 2]}
  column_sums_widened_every_512_rows:
    op: reduce_mean
    inputs:
      x: {dtype: uint8, shape: [400, 8], quant: {scale: 0.1, zero_point: 128}, data: {source: uniform, low: 200, high: 255}}
    attrs: {axes: [0]}
    outputs: [{quant: {scale: 0.1, zero_point: 128}}]
