op: $op
inputs:
  x: {dtype: $dtype, value: $x}
  y: {dtype: $dtype, value: $y, const: $const}
let:
  const: false
  ulp: "{{ 2.0 ** (1 - limits(dtype).precision) }}"

grids:
  floats:
    params:
      op: [add, sub, mul, div, pow, maximum, minimum, floor_div, floor_mod, trunc_mod, squared_difference]
      dtype: &floats [float16, bfloat16, float32, float64]
    rows:
      - {fault: nan_lost_in_last_operand, x: [3], y: [nan]}
      - {fault: nan_lost_in_tail, x: [1, 1, 1, 1, 1, 1, 1, 1, nan], y: 3}
      - {fault: nan_lost_in_vector_body, x: "{{ cycle([nan, 1], 16) }}", y: 3}
    # A remainder over zero is NaN too.
    where: fault != 'nan_lost_in_last_operand' or not op.endswith('mod')
  subnormal_inputs_flushed:
    params:
      op: [add, sub, mul, div, pow, maximum, minimum, floor_div, floor_mod, trunc_mod]
      dtype: *floats
    let: {x: [subnormal, -subnormal, subnormal, 0], y: [subnormal, 64, 0.5, subnormal]}
  infinity_clamped:
    params: {op: [minimum], dtype: *floats}
    let: {x: [inf, -inf], y: 3}
  precision:
    tags: [extreme]
    params:
      op: [add, sub, mul, div, maximum, minimum, floor_mod, trunc_mod, squared_difference]
      dtype: *floats
      fault: [inputs_lose_precision, result_loses_precision, constant_scalar_loses_precision]
    let: {x: &full [0.1, 0.37, 0.53, 0.9, 1.1, 1.3, 1.7, 2.3, 2.9, 4.1, 5.9, 7.7], y: 1.0283, const: true}
    where: fault != 'constant_scalar_loses_precision' or dtype in ['float32', 'float64']
  precision_of_powers_and_floors:
    params:
      op: [pow, floor_div]
      dtype: [float32, float64]
      fault: [inputs_lose_precision, result_loses_precision, constant_scalar_loses_precision]
    let: {x: [1.3, 40001.3, 9876543210.9], y: 1.1, const: true}
  narrowing:
    params:
      op: [add, sub, mul]
      dtype: [float16, bfloat16, float32]
      fault: [arithmetic_rounds_toward_zero, arithmetic_ties_go_away]
    let:
      x: "{{ [1 + ulp, 1 + 3 * ulp, 1 + 2 * ulp, 1 + 2 * ulp] }}"
      y: "{{ [1.5, 1.5, ulp / 2, -ulp / 2] }}"
  finite_overflow_saturates:
    params: {op: [add, sub, mul, div, pow, squared_difference], dtype: *floats}
    let: {x: max, y: [max, -max, 0.125]}
  arithmetic_flushes_results:
    params: {op: [add, sub, mul, div, floor_mod, trunc_mod], dtype: *floats}
    let: {x: "{{ limits(dtype).tiny / 2 }}", y: [0, 1]}
  equal_operands_cancel:
    params: {op: [sub, squared_difference], dtype: *floats}
    let: {x: [inf], y: [inf]}
  zero_factors:
    params: {op: [mul], dtype: *floats, fault: [zero_factor_wins, product_with_constant_zero_folded]}
    let: {x: [inf, 2], y: 0, const: true}
  nearly_neutral_constant_folded:
    params: {op: [add, sub, mul, div], dtype: [float32]}
    let: {x: [0.3], y: "{{ 4e-6 + (op in ['mul', 'div']) }}", const: true}
  square_of_difference_expanded:
    params: {op: [squared_difference], dtype: *floats}
    let: {x: [1.1, 1.3], y: [1.12, 1.33]}
  extrema:
    params: {op: [maximum, minimum], dtype: *floats}
    rows:
      - {fault: extremum_from_sum_and_distance, x: [0.001, 0.001], y: [-900, 900]}
      - {fault: extremum_starts_from_zero, x: [-2, 2], y: [-3, 3]}
      - {fault: floats_ordered_as_integers, x: [-2], y: [-3]}
      - {fault: second_nan_lost_in_tail, x: 1, y: [2, 2, 2, 2, 2, 2, 2, 2, nan]}
      - {fault: scalar_nan_bound_ignored, x: [1, 2], y: nan}

  quotients:
    params: {op: [div], dtype: *floats}
    rows:
      - {fault: reciprocal_estimate_unrefined, x: 1.9, y: *full}
      - {fault: divisor_kept_away_from_zero, x: [1], y: [tiny]}
  divisors:
    params: {op: [div, floor_div, floor_mod, trunc_mod], dtype: *floats}
    rows:
      - {fault: infinite_divisor_gives_nan, x: [3], y: [inf]}
      - {fault: zero_divisor_gives_zero, x: [3], y: [0]}
  zero_divisor_has_no_sign:
    params: {op: [div, floor_div], dtype: *floats}
    let: {x: [3], y: [-0.0]}
  floors:
    tags: [extreme]
    params: {op: [floor_div, floor_mod], dtype: *floats}
    rows:
      - {fault: quotient_truncated_not_floored, x: [-7], y: [2]}
      - {fault: floor_corrects_negative_dividends_only, x: [7], y: [-2]}
      - {fault: floor_corrects_exact_multiples, x: [-6], y: [2]}
      - {fault: floor_corrects_a_zero_dividend, x: [0], y: [-2]}
      - {fault: signs_compared_by_a_product, x: [-tiny], y: ["{{ 4 * limits(dtype).tiny }}"]}
  whole_quotient_from_a_reciprocal:
    tags: [extreme]
    params: {op: [floor_div], dtype: [float32, float64]}
    let: {x: [41, 49], y: [41, 49]}
  quotient_rounded_through_int32:
    tags: [extreme]
    params: {op: [floor_div, floor_mod, trunc_mod], dtype: [bfloat16, float32, float64]}
    let: {x: [1e11], y: [3]}
  remainders:
    tags: [extreme]
    params: {op: [floor_mod, trunc_mod], dtype: *floats}
    rows:
      - {fault: remainder_from_the_rounded_quotient, x: [100.3, 77.7], y: 0.7}
      - {fault: remainder_overflows_in_vector_body, x: "{{ cycle(['max'], 16) }}", y: 0.25}
      - {fault: remainder_of_the_nearest_multiple, x: [7], y: [4]}
  remainder_taken_twice:
    params: {op: [floor_mod], dtype: *floats}
    let: {x: [0.001], y: [900]}
  quotient_floored_not_truncated:
    params: {op: [trunc_mod], dtype: *floats}
    let: {x: [-7], y: [2]}

  powers:
    params: {op: [pow], dtype: *floats}
    rows:
      - {fault: negative_base_gives_nan, x: [-3], y: [2]}
      - {fault: negative_exponent_is_never_odd, x: [-2], y: [-1]}
      - {fault: root_of_a_negative_base_is_real, x: [-4], y: [1.5]}
      - {fault: zero_base_always_gives_zero, x: [0], y: [0]}
      - {fault: zero_base_has_no_sign, x: [-0.0], y: [-3]}
      - {fault: unit_base_to_infinity_gives_nan, x: [1], y: [inf]}
      - {fault: scalar_exponent_truncated, x: [3, 5], y: 2.5}
  logarithm_of_the_base_has_absolute_error:
    tags: [extreme]
    params: {op: [pow], dtype: *floats}
    let: {x: ["{{ 1 + ulp }}"], y: [200]}
  every_step_rounded_to_16_bits:
    tags: [rounded_once]
    params: {op: [div, pow, squared_difference], dtype: [float16, bfloat16]}
    let: {x: *full, y: [[1.3], [0.7], [-2.9], [2.1]]}
  power_overflows_early:
    params: {op: [pow], dtype: [float16, float32, float64]}
    let: {x: ["{{ 0.8 * limits(dtype).max }}"], y: [1]}
  exponent_parity_through_int32:
    params: {op: [pow], dtype: [bfloat16, float32, float64]}
    let: {x: [-1], y: [1e10]}
  rewritten_powers:
    params: {op: [pow], dtype: [float32]}
    let: {x: [3, 5], const: true}
    rows:
      - {fault: zeroth_power_rewritten_wrongly, y: 0}
      - {fault: square_rewritten_wrongly, y: 2}
      - {fault: cube_rewritten_wrongly, y: 3}
      - {fault: square_root_rewritten_wrongly, y: 0.5}
      - {fault: inverse_root_rewritten_wrongly, y: -0.5}
      - {fault: inverse_rewritten_wrongly, y: -1}
      - {fault: inverse_square_rewritten_wrongly, y: -2}
      - {fault: nearly_whole_exponent_rounded, y: 3.0004}
      - {fault: scalar_base_of_two_becomes_ldexp, x: 2, y: [0.5, 1.5]}
