op: $op
inputs:
  x: {dtype: $dtype, shape: $shape, data: $data}
attrs:
  size: $size
  coordinates: $coordinates
  rounding: "{{ rounding if op == 'resize_nearest' else null }}"
let:
  op: resize_nearest
  dtype: float32
  shape: [2, 4, 5, 3]
  size: [11, 13]
  coordinates: half_pixel
  rounding: half_up
  data: "{{ 'uniform' if dtype == 'bool' or limits(dtype).float else 'bands' }}"

grids:
  nearest_every_dtype:
    params:
      dtype: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool]
    rows:
      - {fault: half_pixel_not_subtracted}
      - {fault: ignores_coordinates, coordinates: asymmetric}
      - {fault: ignores_rounding, rounding: floor}
      - {fault: reverses_size}
      - {fault: nearest_ties_to_even, size: [2, 10]}
      - {fault: nearest_ties_always_up, size: [2, 10], rounding: half_down}
      - {fault: nearest_wraps_before_the_first_pixel, rounding: floor}
      - {fault: nearest_reads_past_the_last_pixel, coordinates: asymmetric}
  bilinear_every_dtype:
    let: {op: resize_bilinear}
    params: {dtype: &floats [float16, bfloat16, float32, float64]}
    rows:
      - {fault: half_pixel_not_subtracted}
      - {fault: ignores_coordinates, coordinates: asymmetric}
      - {fault: reverses_size}
      - {fault: far_edge_blends_with_zero}
      - {fault: near_edge_extrapolated}
      - {fault: fraction_taken_before_clamping}
      - {fault: lone_input_pixel_has_a_neighbour, shape: [1, 1, 4, 2]}
      - {fault: lower_row_reused_after_a_skip, shape: [1, 9, 4, 2], size: [4, 5]}
      - {fault: shrinking_antialiases, shape: [1, 9, 11, 2], size: [2, 3]}
      - {fault: coordinates_in_float16, shape: [1, 1, 900, 1], size: [1, 701]}
      - {fault: resized_by_a_matrix_product, data: {source: uniform, plant: [nan], at: first}}
  floats:
    params: {op: &both [resize_nearest, resize_bilinear], dtype: *floats}
    rows:
      - {fault: inputs_lose_precision, size: [8, 10]}
      - {fault: result_loses_precision, size: [8, 10]}
      - {fault: subnormal_inputs_flushed, data: {source: uniform, low: 0, high: "{{ limits(dtype).tiny * 0.9 }}"}}
    tags: [wide_accumulator]
  integers_through_float32:
    params: {dtype: [int32, uint32]}
  wide_integers:
    params: {dtype: [int64, uint64], fault: [integers_through_float64, integers_through_32_bits]}
  interpolated_rows_kept_in_16_bits:
    let: {op: resize_bilinear}
    tags: [wide_accumulator]
    params: {dtype: [float16, bfloat16]}
  bilinear_precision:
    let: {op: resize_bilinear, shape: [1, 1, 900, 1], size: [1, 701]}
    params: {dtype: [float32, float64], fault: [weights_of_11_bits, coordinates_accumulated]}
  nearest_precision:
    let: {shape: [1, 1, 900, 1], size: [1, 1201], rounding: floor, coordinates: asymmetric}
    params: {fault: [coordinates_in_float16, nearest_nudged_by_an_epsilon]}
  narrow:
    params: {op: *both}
    rows:
      - {fault: coordinate_step_in_fixed_point, shape: [1, 1, 900, 1], size: [1, 701]}
      - {fault: source_rows_in_a_byte, shape: [1, 300, 1, 1]}
      - {fault: column_offsets_of_16_bits, shape: [1, 1, 9000, 4]}
      - {fault: lone_output_pixel_at_the_origin, size: [3, 1]}
      - {fault: lone_output_pixel_at_the_centre, size: [3, 1], coordinates: align_corners}
      - {fault: corners_aligned_only_when_growing, size: [3, 2], coordinates: align_corners}
      - {fault: doubling_never_aligns_corners, size: [8, 10], coordinates: align_corners}
      - {fault: halving_takes_even_pixels, shape: [1, 4, 6, 2], size: [2, 3]}
      - {fault: whole_factor_repeats_pixels, size: [12, 15], coordinates: asymmetric}
      - {fault: equal_area_taken_for_no_resize, size: [5, 4]}
      - {fault: square_output_shares_one_table, size: [7, 7]}
      - {fault: equal_height_taken_for_no_resize, size: [4, 7]}
      - {fault: size_recomputed_from_the_scale, shape: [1, 1, 41, 1], size: [1, 1]}
      - {fault: resize_coordinates_cached, shape: [1, null, 5, 2]}
      - {fault: threads_drop_the_remainder, size: [41, 43], shape: [1, 4, 5, 3]}
      - {fault: input_index_of_16_bits, shape: [1, 150, 160, 3]}
