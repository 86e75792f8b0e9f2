grids:
  repeated_index_extends_a_run:
    op: gather
    inputs:
      x: {dtype: float32, shape: [4, 8]}
      indices: {dtype: int64, value: [1, 1, 0]}
  overlapping_last_vector_added_twice:
    op: scatter_nd
    inputs:
      x: {dtype: float32, shape: [3, 11]}
      indices: {dtype: int64, value: [[1]]}
      updates: {dtype: float32, shape: [1, 11]}
    attrs: {reduction: add}
