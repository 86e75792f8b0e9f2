grids:
  places_packed_in_two_bits:
    op: data_format_dim_map
    inputs:
      x: {dtype: int32, value: [0, 1, 2]}
    attrs: {src_format: NCDHW, dst_format: NDHWC}
