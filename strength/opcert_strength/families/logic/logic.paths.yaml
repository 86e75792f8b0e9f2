grids:
  splat_misses_the_sign_flip:
    op: greater
    inputs:
      x: {dtype: uint8, shape: [20]}
      y: {dtype: uint8, value: 50}
  branches_share_their_broadcast_strides:
    op: select
    inputs:
      condition: {dtype: bool, shape: [4, 5]}
      x: {dtype: float32, shape: [4, 1]}
      y: {dtype: float32, shape: [5]}
