grids:
  shifting_path_rescales_one_operand:
    op: sub
    inputs:
      x: {dtype: int16, shape: [9], quant: {scale: 0.25, zero_point: 0}}
      y: {dtype: int16, shape: [9], quant: {scale: 0.125, zero_point: 0}}
    outputs: [{quant: {scale: 0.5, zero_point: 0}}]
  constant_bound_becomes_a_finite_clamp:
    op: minimum
    inputs:
      x: {dtype: float32, value: [-inf, 3]}
      y: {dtype: float32, value: 2, const: true}
  negative_power_of_two_becomes_a_mask:
    op: floor_mod
    inputs:
      x: {dtype: int32, shape: [9]}
      y: {dtype: int32, value: -4, const: true}
  unrolled_power_is_never_inverted:
    op: pow
    inputs:
      x: {dtype: float32, value: [2, 3]}
      y: {dtype: float32, value: -3, const: true}
  outer_kernel_stores_its_transpose:
    op: squared_difference
    inputs:
      x: {dtype: float32, shape: [1, 4]}
      y: {dtype: float32, shape: [3, 1]}
