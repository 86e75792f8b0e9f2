op: dynamic_reshape
inputs:
  x: {dtype: float32, shape: $shape}
  shape: {dtype: int32, value: [R, -1]}
grids:
  two_runs:
    sizes: [{R: 3}, {R: 5}]
    rows:
      - {fault: shape_operand_read_once, shape: [3, 5]}
      - {fault: inputs_lose_precision, shape: [3, 5]}
      - {fault: element_count_cached, shape: [R, 3]}
      - {fault: output_shape_cached, shape: [R, 3]}
