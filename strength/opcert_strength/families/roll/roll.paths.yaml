grids:
  rotation_follows_one_cycle:
    op: roll
    inputs:
      x: {dtype: float32, shape: [10]}
      shift: {dtype: int64, value: 4}
      axis: {dtype: int64, value: 0}
