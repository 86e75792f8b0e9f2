grids:
  tiny_matrices_taken_for_column_major:
    op: matmul
    inputs:
      x: {dtype: float32, shape: [5, 3, 3]}
      y: {dtype: float32, shape: [5, 3, 3]}
  row_sums_taken_before_the_transpose:
    op: matmul
    inputs:
      x: {dtype: uint8, shape: [5, 3], quant: {scale: 0.02, zero_point: 128}}
      y: {dtype: uint8, shape: [5, 4], quant: {scale: 0.01, zero_point: 120}}
    attrs: {transpose_x: true}
    outputs: [{quant: {scale: 0.1, zero_point: 128}}]
  last_pair_reads_the_next_rows:
    op: matmul
    inputs:
      x: {dtype: bfloat16, shape: [3, 5], data: small_int}
      y: {dtype: bfloat16, shape: [4, 5], data: small_int}
    attrs: {transpose_y: true}
  bias_of_a_square_output_added_by_row:
    op: fully_connected
    inputs:
      x: {dtype: float32, shape: [4, 5]}
      weights: {dtype: float32, shape: [4, 5]}
      bias: {dtype: float32, shape: [4]}
