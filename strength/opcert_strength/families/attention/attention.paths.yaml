grids:
  causal_rows_run_across_shared_heads:
    op: attention
    inputs:
      query: {dtype: float32, shape: [1, 4, 3, 4]}
      key: {dtype: float32, shape: [1, 2, 3, 4]}
      value: {dtype: float32, shape: [1, 2, 3, 4]}
    attrs: {causal: true}
  key_tile_skipped_by_its_first_column:
    op: attention
    inputs:
      query: {dtype: float32, shape: [1, 1, 2, 4]}
      key: {dtype: float32, shape: [1, 1, 40, 4]}
      value: {dtype: float32, shape: [1, 1, 40, 4]}
      mask: {dtype: bool, shape: [1, 1, 1, 40], data: {source: cycle, values: [false, true]}}
