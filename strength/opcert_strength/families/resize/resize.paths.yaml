grids:
  one_guard_zeroes_both_steps:
    op: resize_bilinear
    inputs:
      x: {dtype: float32, shape: [1, 3, 4, 2]}
    attrs: {size: [1, 5], coordinates: align_corners}
