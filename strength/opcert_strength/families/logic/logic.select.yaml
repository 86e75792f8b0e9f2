op: select
inputs:
  condition: {dtype: bool, shape: $condition, data: $mask, const: $fixed}
  x: {dtype: $dtype, shape: $x, data: $data}
  y: {dtype: $dtype, shape: $y, data: $data, const: $const}
let:
  condition: [30, 11]
  x: $condition
  y: $condition
  mask: uniform
  data: "{{ 'uniform' if dtype == 'bool' else 'bands' }}"
  const: false
  fixed: false

grids:
  every_dtype:
    params:
      dtype: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool]
    rows:
      - {fault: condition_tiled_not_broadcast, condition: [30, 1], x: [30, 11]}
  mask_covers_the_low_half:
    params: {dtype: [float64, int64, uint64]}
  floats:
    params: {dtype: [float16, bfloat16, float32, float64]}
    rows:
      - {fault: inputs_lose_precision}
      - {fault: branches_blended_by_their_difference}
      - {fault: branches_blended_by_products, data: {source: uniform, plant: [inf]}}
      - {fault: infinity_clamped, data: {source: uniform, plant: [inf]}}
      - {fault: nan_lost_in_last_operand, data: {source: uniform, plant: [nan]}}
      - {fault: subnormal_inputs_flushed, data: {source: uniform, plant: [subnormal]}}
  integers_through_float32:
    params: {dtype: [int32, int64, uint32, uint64]}
  wide:
    params: {dtype: [int64, uint64], fault: [integers_through_float64, integers_through_32_bits]}
  float32:
    let: {dtype: float32}
    rows:
      - {fault: scalar_condition_forwards_a_branch, condition: [], y: [6], mask: {source: constant, value: true}}
      - {fault: full_mask_selects_nothing, mask: {source: constant, value: true}}
      - {fault: constant_condition_taken_for_a_splat, fixed: true}
  second_run:
    let: {dtype: float32}
    params: {fault: [condition_cached]}
    runs: 2
