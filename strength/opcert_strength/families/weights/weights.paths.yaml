grids:
  round_weight_filled_as_zero:
    op: broadcast_weights
    inputs:
      weights: {dtype: float64, value: 0.5}
      values: {dtype: float64, shape: [2, 3]}
