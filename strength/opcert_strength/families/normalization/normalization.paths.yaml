grids:
  vector_takes_the_group_of_its_first_lane:
    op: group_norm
    inputs:
      x: {dtype: float32, shape: [1, 2, 3, 12]}
    attrs: {groups: 2}
  scale_kept_in_registers_for_every_tile:
    op: rms_norm
    inputs:
      x: {dtype: float32, shape: [1, 1100]}
      scale: {dtype: float32, shape: [1100]}
