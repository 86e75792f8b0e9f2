op: batch_norm
inputs:
  x: {dtype: $dtype, shape: $shape, data: $data}
  mean: {dtype: $dtype, shape: $channels}
  variance: {dtype: $dtype, shape: $channels, data: $variance}
  scale: "{{ {'dtype': dtype, 'shape': channels, 'data': scale} if scale else null }}"
  bias: "{{ {'dtype': dtype, 'shape': channels} if bias else null }}"
attrs: {epsilon: $epsilon}
params: {dtype: [float16, bfloat16, float32, float64]}
let:
  shape: [7, 11]
  channels: "{{ shape[-1:] }}"
  data: uniform
  variance: {source: uniform, low: 0.5, high: 2}
  scale: {source: cycle, values: [1, -2, 3]}
  bias: true
  epsilon: 1

grids:
  every_dtype:
    rows:
      - {fault: absent_bias_is_not_zero, bias: false}
      - {fault: bias_added_before_the_scale}
      - {fault: bias_needs_a_scale, scale: false}
      - {fault: bias_divided_by_the_scale, scale: {source: cycle, values: [0, 1]}}
      - {fault: scale_folded_under_the_root}
      - {fault: scale_restarts_in_the_tail}
      - {fault: batch_norm_stays_in_training}
      - {fault: channels_first_unless_rank_4, shape: [2, 3, 4]}
      - {fault: ignores_epsilon}
      - {fault: epsilon_added_outside_the_root}
      - {fault: epsilon_is_a_floor}
      - {fault: zero_variance_gives_nan, variance: {source: constant, value: 0}}
  precision:
    params:
      dtype: [float32, float64]
      fault: [inputs_lose_precision, result_loses_precision, inverse_root_not_refined]
  small_epsilon_raised:
    params: {dtype: [bfloat16, float32, float64]}
    let: {epsilon: 1e-9, variance: {source: constant, value: 1e-6}}
  float32:
    let: {dtype: float32}
    rows:
      - {fault: nan_lost_in_tail, data: {source: uniform, plant: [nan], at: last}}
  state:
    runs: 2
    let: {dtype: float32, scale: uniform}
    params: {fault: [scale_folded_once]}
  rounded_once:
    tags: [rounded_once]
    params:
      dtype: [float16, bfloat16]
      fault: [rounded_before_the_scale, root_stored_in_16_bits]
