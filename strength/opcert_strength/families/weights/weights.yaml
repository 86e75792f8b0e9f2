op: broadcast_weights
inputs:
  weights: {dtype: $dtype, shape: $weights, data: $data}
  values: {dtype: $dtype, shape: $values, data: $data}
let: {weights: [9, 1], values: [9, 11], data: "{{ 'uniform' if dtype == 'bool' else 'bands' }}"}

grids:
  every_dtype:
    params:
      dtype: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool]
    rows:
      - {fault: weights_tiled_not_broadcast}
      - {fault: weights_repeated_element_by_element, weights: [1, 11]}
      - {fault: first_batch_reused, weights: [9, 11]}
  precision:
    params: {dtype: [float16, bfloat16, float32, float64], fault: [inputs_lose_precision]}
  integers:
    params: {dtype: [int32, uint32], fault: [integers_through_float32]}
  wide_integers:
    params: {dtype: [int64, uint64], fault: [integers_through_float64, integers_through_32_bits]}
  special_values:
    params:
      dtype: [float16, bfloat16, float32, float64]
      fault: [subnormal_inputs_flushed, weights_added_to_zero_times_values]
    let: {weights: [9, 11], data: {source: uniform, plant: [inf, subnormal]}}
  float32:
    let: {dtype: float32}
    rows:
      - {fault: weights_repeated_along_one_run_of_axes, weights: [1, 3, 1], values: [2, 3, 4]}
  check:
    op: assert_broadcastable
    params: {dtype: [float32, int32]}
    rows:
      - {fault: scalar_weights_refused, weights: []}
      - {fault: weights_larger_than_empty_values_refused, values: [9, 0]}
      - {fault: partly_repeated_weights_refused}
      - {fault: weights_checked_against_stale_shape, weights: [null, 1], values: [null, 3]}
