op: clamp
inputs:
  x: {dtype: $dtype, shape: [40], data: {source: cycle, values: $values}}
attrs: {min: $low, max: $high}
let: {values: [0, 1, 5, 20], low: null, high: null}

grids:
  every_dtype:
    params:
      dtype: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64]
    rows:
      - {fault: ignores_min, low: 3}
      - {fault: ignores_max, high: 3}
      - {fault: zero_max_taken_for_unset, high: 0}
      - {fault: equal_limits_taken_for_none, low: 3, high: 3}
  zero_min_taken_for_unset:
    let: {values: [-4, 4], low: 0}
    params: {dtype: [float16, bfloat16, float32, float64, int8, int16, int32, int64]}
  relu6:
    params: {dtype: [float16, float32]}
    rows:
      - {fault: clamp_from_zero_taken_for_relu6, low: 0, high: 9}
      - {fault: clamp_to_six_taken_for_relu6, low: 2, high: 6}
  floats:
    params: {dtype: [float16, bfloat16, float32, float64]}
    rows:
      - {fault: absent_min_is_the_least_positive, values: [-4], high: 3}
      - {fault: subnormal_inputs_flushed, values: [subnormal], high: 3}
  limits_truncated_to_the_type:
    let: {high: 2.9999999999}
    params: {dtype: [float16, bfloat16, float32]}
  absent_limit_has_32_bits:
    let: {values: ["{{ limits(dtype).max // 3 }}"], low: 3}
    params: {dtype: [float64, int64, uint64]}
  limits_through_float32:
    let: {low: 33554435}
    params: {dtype: [float64, int32, int64, uint32, uint64]}
  limits_through_float64:
    let: {low: 18014398509481987}
    params: {dtype: [int64, uint64]}
  limit_compared_by_subtraction:
    let: {values: ["{{ limits(dtype).max - 2 }}"], low: -9}
    params: {dtype: [int8, int16, int32, int64]}
