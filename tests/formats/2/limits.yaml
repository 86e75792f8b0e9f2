op: leaky_relu
inputs:
  x: {dtype: float32, shape: [8]}
attrs: {alpha: $alpha}
grids:
  leaky:
    params: {alpha: [0.25, 0.5, 0.75]}
