inputs:
  x: {dtype: $dtype, shape: $shape, data: $data}
attrs: {src_format: $src, dst_format: $dst}
params: {dtype: [int32, int64]}
let: {src: NHWC, dst: NCHW, shape: [4], data: arange}

grids:
  formats:
    op: $op
    params: {op: [data_format_dim_map, data_format_vec_permute]}
    rows:
      - {fault: formats_swapped}
      - {fault: source_format_assumed, src: HWNC}
      - {fault: spatial_letters_keep_their_order, dst: NCWH}
      - {fault: unknown_letters_stay_in_place, src: PQRS, dst: QRSP}
  dim_map:
    op: data_format_dim_map
    let: {data: {source: cycle, values: [-4, -3, -1, 1, 2]}}
    rows:
      - {fault: negative_dim_wraps_at_four, src: NDHWC, dst: NCDHW}
      - {fault: least_dim_clamped}
      - {fault: row_tail_unwritten, shape: [13]}
      - {fault: flat_tail_unwritten, shape: [70]}
      - {fault: first_batch_reused, shape: [2, 3]}
  large_dim_map:
    op: data_format_dim_map
    let: {dtype: int32, data: {source: cycle, values: [1, 2, 3]}}
    rows:
      - {fault: threads_drop_the_remainder, shape: [4099]}
      - {fault: output_index_of_16_bits, shape: [65600]}
      - {fault: element_count_cached, shape: [null]}
  vec_permute:
    op: data_format_vec_permute
    rows:
      - {fault: pairs_permuted_as_columns, shape: [4, 2]}
      - {fault: spatial_pairs_taken_for_a_vector, shape: [2, 2]}
      - {fault: spatial_vector_copied, shape: [2], dst: NCWH}
      - {fault: integers_through_float32, data: {source: arange, start: 16777217}}
  wide_vec_permute:
    op: data_format_vec_permute
    let: {dtype: int64, data: {source: cycle, values: [9007199254740993, 3]}}
    params: {fault: [integers_through_float64, integers_through_32_bits]}
