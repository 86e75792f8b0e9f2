op: $op
inputs:
  x: {dtype: $dtype, shape: "{{ batch + ([k, m] if tx else [m, k]) }}", data: $data}
  y: "{{ null if dense else second }}"
  weights: "{{ second if dense else null }}"
  bias: "{{ {'dtype': dtype, 'shape': [n]} if dense and biased else null }}"
attrs:
  transpose_x: "{{ null if dense else tx }}"
  transpose_y: "{{ null if dense else ty }}"
  activation: "{{ activation if dense else null }}"
let:
  dense: "{{ op == 'fully_connected' }}"
  second: {dtype: $dtype, shape: "{{ others + ([n, k] if dense or ty else [k, n]) }}", data: $factors, const: $const}
  op: matmul
  dtype: float32
  batch: []
  others: []
  m: 6
  k: 3
  n: 5
  tx: false
  ty: false
  const: false
  biased: true
  activation: none
  data: {source: uniform, low: 1, high: 9}
  factors: $data

grids:
  floats:
    params: {op: &both [matmul, fully_connected], dtype: &floats [float16, bfloat16, float32, float64]}
    rows: &everywhere
      - {fault: terms_after_last_block_dropped, k: 29, data: small_int, factors: small_int}
  integers:
    params: {dtype: &integers [int32, int64, uint32, uint64]}
    rows: *everywhere
  matmul_every_dtype:
    params: {dtype: [float16, bfloat16, float32, float64, int32, int64, uint32, uint64]}
    rows:
      - {fault: ignores_transpose_x, tx: true, k: 6}
      - {fault: ignores_transpose_y, ty: true, n: 3}
      - {fault: two_transposes_cancel, tx: true, ty: true}
      - {fault: constant_packed_without_its_transpose, ty: true, const: true}
      - {fault: first_matrix_of_y_for_every_batch, others: [2]}
      - {fault: batch_of_x_tiled_not_broadcast, batch: [2, 1], others: [3]}
      - {fault: batch_of_y_tiled_not_broadcast, batch: [3], others: [2, 1]}
      - {fault: empty_sum_writes_nothing, k: 0}
  matmul_forms:
    rows:
      - {fault: row_kernel_ignores_transpose_y, ty: true, m: 1}
      - {fault: column_kernel_ignores_transpose_x, tx: true, n: 1}
      - {fault: batch_folded_into_transposed_rows, tx: true, batch: [2]}
      - {fault: nan_lost_in_last_operand, factors: {source: uniform, plant: [nan]}}
  tiles:
    params: {op: *both}
    rows:
      - {fault: layout_guessed_from_the_shape, n: 3, ty: true}
      - {fault: unit_batch_dropped, batch: [1]}
      - {fault: last_row_of_a_tile_of_4_aliased, m: 11}
      - {fault: last_row_of_a_tile_of_6_aliased, m: 11}
      - {fault: last_row_of_a_tile_of_8_aliased, m: 23}
      - {fault: corner_tile_unwritten, m: 10, n: 18}
      - {fault: row_kernel_drops_the_odd_term, m: 1, k: 11}
      - {fault: second_column_panel_repeats_the_first, n: 300}
      - {fault: second_row_panel_repeats_the_first, m: 300}
      - {fault: long_sum_keeps_its_last_block, k: 1100}
      - {fault: input_index_of_16_bits, m: 23000, n: 1}
      - {fault: matrix_unit_loses_precision, m: 20, k: 20, n: 20}
      - {fault: zero_factors_skipped, data: {source: uniform, plant: [inf]}, factors: {source: constant, value: 0}}
      - {fault: overread_meets_zero_weights, data: {source: uniform, plant: [inf], at: [3]}, factors: uniform}
  runs:
    runs: 2
    rows:
      - {fault: output_not_cleared}
      - {fault: output_not_cleared, op: fully_connected}
      - {fault: packed_weights_cached, op: fully_connected}
  float_values:
    let: {k: 1, m: 20, n: 20, biased: false}
    params: {op: *both, dtype: *floats}
    rows:
      - {fault: inputs_lose_precision}
      - {fault: result_loses_precision}
      - {fault: constant_weights_compressed, const: true}
      - {fault: subnormal_inputs_flushed, data: {source: uniform, plant: [subnormal]}, factors: {source: constant, value: 64}}
  accumulator_of_cheaper_float:
    params: {op: *both, dtype: [float32, float64]}
  sums_of_halves:
    tags: [wide_accumulator]
    let: {data: {source: uniform, low: 1, high: 2}, n: 20}
    params: {op: *both, dtype: [float16, bfloat16]}
    rows:
      - {fault: halves_summed_in_16_bits, k: 500}
      - {fault: halves_summed_in_16_bit_lanes, k: 2000}
      - {fault: halves_stored_between_blocks, k: 2000}
      - {fault: products_rounded_to_16_bits, k: 8, data: uniform}
  integers_summed_in_float32:
    let: {data: {source: bands, low: 5000, high: 20000}}
    params: {dtype: *integers}
  wide_integers:
    let: {data: {source: bands, low: 200000000, high: 900000000}}
    params: {dtype: [int64, uint64], fault: [integers_summed_in_float64, accumulator_wraps_at_32_bits]}
  integers_through_32_bits:
    let: {data: {source: bands, low: 5000000000, high: 9000000000}, factors: small_int}
    params: {dtype: [int64, uint64]}

  dense_every_dtype:
    let: {op: fully_connected, data: {source: uniform, low: -3, high: 3}}
    params: {dtype: *floats}
    rows:
      - {fault: absent_bias_is_not_zero, biased: false}
      - {fault: ignores_activation, activation: relu}
      - {fault: activation_before_bias, activation: relu}
      - {fault: fused_relu6_has_no_ceiling, activation: relu6}
      - {fault: fused_relu_has_a_ceiling, activation: relu}
      - {fault: fused_floor_is_always_zero, activation: relu_n1_to_1}
      - {fault: leading_axes_stay_flattened, batch: [2]}
  dense_forms:
    let: {op: fully_connected, data: small_int}
    rows:
      - {fault: activation_skipped_without_bias, activation: relu, biased: false}
      - {fault: activation_skipped_in_tail, activation: relu, n: 11}
      - {fault: activation_of_partial_sums, activation: relu, k: 600}
      - {fault: fused_activation_drops_nan, activation: relu, data: {source: uniform, plant: [nan]}}
      - {fault: bias_added_for_each_block, k: 600, data: {source: small_int, density: 0.1}}
      - {fault: empty_sum_writes_nothing, k: 0}
      - {fault: empty_sum_loses_the_bias, k: 0}
