# The operators that measure their input. Each row of `x` is normalized by itself, whatever the operator.
op: $op
inputs:
  x: {dtype: $dtype, shape: $shape, data: $data}
  scale: "{{ {'dtype': dtype, 'shape': scale_shape, 'data': scale} if scale else null }}"
  bias: "{{ {'dtype': dtype, 'shape': shape[-1:]} if bias and op != 'rms_norm' else null }}"
attrs: {epsilon: $epsilon}
params:
  op: [layer_norm, rms_norm, group_norm]
  dtype: [float16, bfloat16, float32, float64]
let:
  shape: [7, 11]
  data: uniform
  scale: {source: cycle, values: [1, -2, 3]}
  scale_shape: "{{ shape[-1:] }}"
  bias: true
  epsilon: 0.001

grids:
  every_dtype:
    rows:
      - {fault: row_tail_unwritten}
      - {fault: input_tail_unread}
      - {fault: scale_folded_under_the_root}
      - {fault: scale_restarts_in_the_tail}
      - {fault: statistics_miss_the_tail, data: {source: uniform, plant: [5], at: last}}
      - {fault: statistics_carried_between_rows}
      - {fault: variance_is_unbiased, shape: [9, 2]}
      - {fault: ignores_epsilon, epsilon: 0.5}
      - {fault: epsilon_added_outside_the_root, epsilon: 4}
      - {fault: epsilon_is_a_floor, epsilon: 1, shape: [1, 2], data: {source: cycle, values: [1, -1]}}
      - {fault: zero_variance_gives_nan, data: {source: constant, value: 0}}
  centred:
    params: {op: [layer_norm, group_norm]}
    rows:
      - {fault: absent_bias_is_not_zero, bias: false}
      - {fault: bias_added_before_the_scale}
      - {fault: bias_needs_a_scale, scale: false}
      - {fault: bias_divided_by_the_scale, scale: {source: cycle, values: [0, 1]}}
  padding_joins_the_variance:
    tags: [wide_accumulator]
    params: {op: [layer_norm, group_norm]}
    let: {shape: [1, 9], data: {source: cycle, values: [0.5, 2]}}
  variance_taken_in_one_pass:
    tags: [extreme]
    params: {op: [layer_norm, group_norm]}
    let:
      shape: [1, 2]
      data: {source: arange, step: 2, start: "{{ 2 ** (limits(dtype).precision // 2 + 1) - (dtype == 'bfloat16') * 9 }}"}
  rms_taken_about_the_mean:
    let: {op: rms_norm, data: {source: uniform, low: 1, high: 2}}
  precision:
    tags: "{{ ['convention'] if dtype == 'float64' else [] }}"
    params:
      dtype: [float32, float64]
      fault: [inputs_lose_precision, result_loses_precision, inverse_root_not_refined]
  small_epsilon_raised:
    params: {dtype: [bfloat16, float32, float64]}
    let: {epsilon: 1e-9, data: {source: uniform, low: -0.001, high: 0.001}}
  statistics_summed_in_16_bits:
    tags: [wide_accumulator]
    params: {dtype: [float16, bfloat16]}
    let: {shape: [1, 12000], data: {source: cycle, values: [1, -1], repeat: 4}}
  squares_overflow_in_float16:
    tags: [wide_accumulator]
    let: {dtype: float16, data: {source: uniform, plant: [400], at: first}}
  rounded_once:
    tags: [rounded_once]
    params:
      dtype: [float16, bfloat16]
      fault: [statistics_folded_in_16_bits, rounded_before_the_scale, root_stored_in_16_bits]
  float32:
    let: {dtype: float32}
    rows:
      - {fault: lone_leftover_repeats_its_neighbour, shape: [2, 33]}
      - {fault: longest_tail_one_short, shape: [2, 15]}
      - {fault: nan_lost_in_tail, data: {source: uniform, plant: [nan], at: last}}
      - {fault: threads_drop_the_remainder, shape: [1367, 3]}
      - {fault: statistics_of_first_tile, shape: [1, 5000], data: arange}
      - {fault: short_block_weighs_as_much, shape: [1, 300], data: arange}
  block_variances_merely_averaged:
    params: {op: [layer_norm, group_norm]}
    let: {dtype: float32, shape: [1, 512], data: arange}
  state:
    runs: 2
    let: {dtype: float32, scale: uniform}
    params: {fault: [scale_folded_once]}
  axes:
    tags: [wide_accumulator]
    params: {op: [layer_norm, rms_norm]}
    attrs: {axis: -2}
    let: {shape: [2, 3, 4], data: {source: arange, start: -8}}
    rows:
      - {fault: ignores_axis}
      - {fault: statistics_of_last_axis_only}
      - {fault: scale_tiled_not_broadcast, scale_shape: [3, 1]}
  groups:
    attrs: {groups: $groups}
    let: {op: group_norm, shape: [2, 3, 4], groups: 2}
    rows:
      - {fault: ignores_groups}
      - {fault: statistics_of_last_axis_only}
      - {fault: norm_groups_interleaved}
      - {fault: one_scale_for_each_group}
      - {fault: channels_first_unless_rank_4}
      - {fault: instance_norm_drops_the_affine_map, groups: 4}
