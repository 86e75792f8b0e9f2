grids:
  symmetric_limits_become_a_saturation:
    op: clamp
    inputs:
      x: {dtype: int32, value: [-20, 3, 20]}
    attrs: {min: -7, max: 7}
  slope_of_a_pixel_taken_for_a_channel:
    op: prelu
    inputs:
      x: {dtype: float32, shape: [1, 3, 4, 5]}
      slope: {dtype: float32, shape: [3, 4, 1]}
