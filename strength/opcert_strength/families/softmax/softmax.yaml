op: $op
inputs:
  x: {dtype: $dtype, shape: $shape, data: $data}
attrs: {axis: $axis}
params:
  op: [softmax, log_softmax]
  dtype: [float16, bfloat16, float32, float64]
let: {shape: [7, 11], axis: -1, data: {source: uniform, low: -2, high: 2}}

grids:
  # A witness need only expose its fault, and `extreme` excuses the width of its interval in 16 bits.
  every_dtype:
    tags: [extreme]
    rows:
      - {fault: input_tail_unread}
      - {fault: softmax_sum_misses_the_tail}
      - {fault: softmax_sums_its_padding}
      - {fault: ignores_axis, axis: 0}
      - {fault: every_negative_axis_is_the_last, axis: -2}
      - {fault: middle_axis_taken_for_the_last, shape: [2, 3, 5], axis: 1}
      - {fault: softmax_flattens_trailing_axes, axis: 0}
      - {fault: softmax_of_one_is_a_copy, shape: [5, 1]}
      - {fault: softmax_skips_the_maximum, shape: [2], data: {source: cycle, values: [900, 0]}}
      - {fault: softmax_exponent_wraps, shape: [2], data: {source: cycle, values: [900, 0]}}
      - {fault: softmax_maximum_starts_at_zero, shape: [2], data: {source: constant, value: -900}}
      - {fault: softmax_maximum_shared_by_rows, shape: [2, 2], data: {source: cycle, values: [900, 0], repeat: 2}}
      - {fault: softmax_maximum_misses_the_tail, data: {source: uniform, plant: [900], at: last}}
      - {fault: online_softmax_starts_with_nan, shape: [20], data: {source: cycle, values: [-inf, 1], repeat: 16}}
      - {fault: masked_row_gives_zeros, data: {source: constant, value: -inf}}
      - {fault: softmax_nan_stays_in_its_lane, data: {source: uniform, plant: [nan], at: first}}
      - {fault: infinity_becomes_nan, data: {source: uniform, plant: [-inf], at: first}}
  softmax_clamps_small_terms:
    let: {data: {source: uniform, plant: [-inf], at: first}}
    where: op == 'log_softmax' or dtype != 'float16'
  logarithm:
    let: {op: log_softmax, data: {source: cycle, values: [900, 0, -inf]}}
    params: {fault: [logarithm_taken_of_softmax]}
  log_softmax_adds_the_maximum_back:
    tags: [extreme]
    let: {op: log_softmax, shape: [3], data: {source: constant, value: 30000}}
  precision:
    params:
      dtype: [float32, float64]
      fault: [inputs_lose_precision, result_loses_precision, softmax_exponential_is_coarse]
    let: {shape: [20, 3]}
  softmax_sums_in_16_bits:
    tags: [wide_accumulator, extreme]
    params: {dtype: [float16, bfloat16]}
    let: {shape: [20000], data: {source: constant, value: -8, plant: [0], at: first}}
  rounded_once:
    tags: [rounded_once]
    params:
      dtype: [float16, bfloat16]
      fault: [softmax_subtracts_in_16_bits, softmax_folds_its_sum_in_16_bits]
  float32:
    let: {dtype: float32}
    rows:
      - {fault: softmax_inner_tail_unwritten, shape: [3, 19], axis: 0}
      - {fault: nan_lost_in_tail, data: {source: uniform, plant: [nan], at: last}}
      - {fault: nan_lost_in_vector_body, shape: [19], data: {source: uniform, plant: [nan], at: first}}
      - {fault: softmax_maximum_folds_half_the_lanes, shape: [16], data: {source: uniform, plant: [900], at: last}}
      - {fault: softmax_maximum_of_first_tile, shape: [1100], data: {source: uniform, plant: [900], at: last}}
      - {fault: online_softmax_sum_not_rescaled, shape: [300], data: {source: uniform, plant: [5], at: last}}
