op: cumsum
inputs:
  x: {dtype: $dtype, shape: $shape, data: $data}
attrs: {axis: $axis, exclusive: $exclusive, reverse: $reverse}
let:
  {axis: -1, exclusive: false, reverse: false, shape: [2, 3], values: [1, 2], data: {source: cycle, values: $values}}

grids:
  every_dtype:
    params:
      dtype: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64]
    rows:
      - {fault: ignores_exclusive, exclusive: true}
      - {fault: ignores_reverse, reverse: true}
      - {fault: reversed_sums_shifted_forward, exclusive: true, reverse: true}
      - {fault: carry_runs_into_the_next_row}
  main_dtypes:
    params: {dtype: [float32, int32]}
    rows:
      - {fault: carry_of_one_vector_only, shape: [40]}
      - {fault: carry_of_one_tile_only, shape: [4200]}
  float32:
    let: {dtype: float32}
    rows:
      - {fault: scan_has_two_levels, shape: [66000]}
      - {fault: scan_of_one_element_removed, shape: [2, 1], exclusive: true}
  floats:
    params: {dtype: [float16, bfloat16, float32, float64]}
    rows:
      - {fault: exclusive_by_subtraction, exclusive: true, values: [1e-4, 1e4, inf]}
      - {fault: reverse_by_subtraction, reverse: true, values: [inf, 1e4, 1e-4]}
      - {fault: scan_by_triangular_matrix, values: [1, 2, inf]}
      - {fault: inputs_lose_precision, values: [0.1, 0.7]}
      - {fault: subnormal_inputs_flushed, values: [subnormal]}
  running_sum_in_cheaper_float:
    let: {values: [0.1, 0.7]}
    params: {dtype: [float32, float64]}
  running_sum_read_back_from_the_output:
    tags: [wide_accumulator]
    let: {shape: [3000], values: [1]}
    params: {dtype: [float16, bfloat16]}
  integers_scanned_as_floats:
    let: {values: ["{{ 2 ** (limits(dtype).bits - 4) + 1 }}"]}
    params: {dtype: [int32, uint32, int64, uint64]}
  integers_through_32_bits:
    let: {values: [8589934593]}
    params: {dtype: [int64, uint64]}
