grids:
  long_uniform_shift_leaves_the_high_word_zero:
    op: shift_right
    inputs:
      x: {dtype: int64, value: [-5, 7]}
      y: {dtype: int64, value: 40}
  immediate_mask_sign_extended:
    op: bitwise_and
    inputs:
      x: {dtype: int64, value: [-5, 7]}
      y: {dtype: int64, value: 4294967295, const: true}
