grids:
  small_angle_limit_of_float32:
    op: sin
    inputs:
      x: {dtype: float64, value: [0.0002, 0.5]}
  neighbours_share_one_division:
    op: reciprocal
    inputs:
      x: {dtype: float32, value: [1e25, 3e25]}
