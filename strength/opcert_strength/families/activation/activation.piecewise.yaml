op: $op
inputs:
  x: {dtype: $dtype, shape: $shape, data: $data}
let:
  shape: [5, 21]
  data: {source: uniform, low: -7, high: 7}

grids:
  relu:
    let: {op: relu, data: {source: cycle, values: [9, "{{ limits(dtype).max // 4 * 3 }}"]}}
    params:
      dtype: [float16, bfloat16, float32, float64, int8, int16, int32, int64]
      fault: [relu_stops_at_six, positive_part_from_the_magnitude]
  positive_part_from_the_magnitude:
    let: {data: {source: constant, value: "{{ limits(dtype).max * 0.75 }}"}}
    params: {op: [leaky_relu, softplus, elu], dtype: &floats [float16, bfloat16, float32, float64]}
  alpha:
    attrs: {alpha: $alpha}
    params: {op: [hard_sigmoid, elu, leaky_relu], dtype: *floats}
    rows:
      - {fault: ignores_alpha, alpha: 0.7}
      - {fault: zero_alpha_taken_for_unset, alpha: 0}
  alpha_stored_in_16_bits:
    attrs: {alpha: 0.7}
    params: {op: [hard_sigmoid, elu, leaky_relu], dtype: [float32, float64]}
  negative_branch_capped_at_zero:
    attrs: {alpha: -0.7}
    params: {op: [elu, leaky_relu], dtype: *floats}
  leaky_relu:
    attrs: {alpha: $slope}
    let: {op: leaky_relu}
    params: {dtype: *floats}
    rows: &slopes
      - {fault: slope_applied_by_a_maximum, slope: 1.75}
      - {fault: slope_applied_as_a_correction, slope: 0.03}
      - {fault: sloped_product_truncated, slope: 0.6875}
    where: limits(dtype).bits == 16 or fault != 'sloped_product_truncated'
  prelu_slopes:
    inputs: {slope: {dtype: $dtype, value: [$slope]}}
    let: {op: prelu}
    params: {dtype: *floats}
    rows: *slopes
    where: limits(dtype).bits == 16 or fault != 'sloped_product_truncated'
  prelu:
    inputs: &sloped
      slope: {dtype: $dtype, shape: $slopes, data: $slope_data, const: $const}
    let: {op: prelu, slopes: [21], slope_data: uniform, const: false}
    params: {dtype: *floats}
    rows:
      - {fault: negative_branch_capped_at_zero}
      - {fault: nan_lost_in_last_operand, slope_data: {source: cycle, values: [1, nan]}, data: {source: uniform, high: -0.1}}
      - {fault: constant_operand_taken_for_a_splat, const: true}
  prelu_paths:
    inputs: *sloped
    runs: 2
    let: {op: prelu, dtype: float32, slopes: [21], slope_data: uniform, const: false}
    rows:
      - {fault: constant_slope_packed_short, const: true}
      - {fault: slope_pointer_not_advanced_for_the_tail}
      - {fault: slope_laid_along_the_second_axis, shape: [2, 6, 3, 6], slopes: [6]}
  hard_sigmoid:
    attrs: {alpha: $alpha, beta: $beta}
    let: {op: hard_sigmoid, alpha: 0.3, beta: 0.7}
    params: {dtype: *floats}
    rows:
      - {fault: ignores_beta}
      - {fault: zero_beta_taken_for_unset, beta: 0}
      - {fault: ramp_assumed_to_rise, alpha: -0.3}
      - {fault: ramp_corners_assumed_symmetric}
      - {fault: ramp_matched_by_its_slope_alone, alpha: "{{ 1 / 6 }}"}
  one_sixth_shortened:
    tags: [convention]
    let: {op: hard_swish}
    params: {dtype: [float32, float64]}
  hard_swish:
    let: {op: hard_swish, data: {source: constant, value: "{{ limits(dtype).max / 9 }}"}}
    params: {dtype: *floats, fault: [hard_swish_multiplies_before_it_clamps, relu_stops_at_six]}
