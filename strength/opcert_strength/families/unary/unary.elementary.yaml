op: $op
inputs:
  x: {dtype: $dtype, shape: [200], data: $data}
let:
  data: {source: cycle, values: $values}
  tiny: "{{ limits(dtype).tiny }}"
  largest: "{{ limits(dtype).max }}"
  # The logarithms of those two.
  bottom: "{{ {'float16': -9.704, 'float64': -708.396}.get(dtype, -87.337) }}"
  top: "{{ {'float16': 11.09, 'float64': 709.78}.get(dtype, 88.72) }}"

grids:
  approximations:
    params:
      op: [exp, log, sqrt, rsqrt, reciprocal, sin, cos, erf]
      dtype: &floats [float16, bfloat16, float32, float64]
    rows:
      - {fault: polynomial_one_term_short, data: {source: uniform, low: 0.1, high: 3}}
      - {fault: one_table_entry_mistyped, values: [0.80078125, 3.203125]}
      - {fault: seam_belongs_to_neither_branch, values: [1, 0.84375]}
    # bfloat16 has no eighth bit of fraction to look up, and log(1) is zero anyway.
    where: >-
      (dtype != 'bfloat16' or not fault.startswith('one')) and (op != 'log' or not fault.startswith('seam'))
  exp:
    let: {op: exp}
    # At the ends of its range, bfloat16's bound is a factor of two.
    params: {dtype: [float16, float32, float64]}
    rows:
      - {fault: exp_overflows_early, values: ["{{ top - 0.22 }}"]}
      - {fault: exp_underflows_early, values: ["{{ bottom + 0.3 }}"]}
      - {fault: subnormal_function_values_flushed, values: ["{{ bottom - 0.7 }}", subnormal]}
  exp_never_reaches_zero:
    let: {op: exp, values: [-3000]}
    params: {dtype: *floats}
  exp_exponent_through_int32:
    let: {op: exp, values: [5e9]}
    params: {dtype: &long_range [bfloat16, float32, float64]}
  near_zero:
    params: {op: [expm1, log1p], dtype: *floats}
    rows:
      - {fault: plain_formula_near_zero, values: [1e-4]}
      - {fault: series_left_too_early, data: {source: uniform, low: 0.008, high: 0.012}}
      - {fault: polynomial_one_term_short, data: {source: uniform, low: 0.1, high: 0.24}}
      - {fault: sign_bit_masked_off, values: [-0.5]}
  log_overflows_in_the_last_binade:
    let: {op: log, values: ["{{ largest * 0.9 }}"]}
    params: {dtype: *floats}
  decoding:
    params: {op: [log, sqrt, rsqrt], dtype: *floats}
    rows:
      - {fault: infinity_decoded_as_a_number, values: [inf]}
      - {fault: subnormal_decoded_with_a_leading_one, values: ["{{ tiny / 16 }}"]}
      - {fault: sign_bit_masked_off, values: [-7]}
      - {fault: zero_raised_to_the_least_normal, values: [0]}
  reciprocal:
    let: {op: reciprocal}
    params: {dtype: *floats}
    rows:
      - {fault: subnormal_decoded_with_a_leading_one, values: ["{{ tiny / 2 }}"]}
      - {fault: subnormal_function_values_flushed, values: ["{{ largest * 0.6 }}", subnormal]}
      - {fault: sign_bit_masked_off, values: [-7]}
      - {fault: zero_raised_to_the_least_normal, values: [0]}
      - {fault: newton_step_at_zero_is_nan, values: [0]}
  pole_has_one_sign:
    let: {values: [-0.0]}
    params: {op: [rsqrt, reciprocal], dtype: *floats}
  newton:
    params: {op: [sqrt, rsqrt], dtype: *floats}
    rows:
      - {fault: newton_step_at_zero_is_nan, values: [0]}
      - {fault: newton_step_underflows_for_large_arguments, values: ["{{ largest * 0.4 }}"]}
      - {fault: newton_step_underflows_for_small_arguments, values: ["{{ tiny * 1.5 }}"]}
  turns:
    params: {op: [sin, cos], dtype: *floats}
    rows:
      - {fault: turns_removed_with_a_rounded_pi, data: {source: uniform, low: 500, high: 900}}
      - {fault: slow_reduction_starts_too_late, data: {source: uniform, low: 40000, high: 60000}}
      - {fault: first_lane_chooses_the_reduction, values: [2, 41000, 52000, 63000]}
      - {fault: negative_turns_truncated, values: [-4]}
      - {fault: infinite_angle_taken_for_zero, values: [inf]}
  quadrant_through_int32:
    let: {values: [7e9]}
    params: {op: [sin, cos], dtype: *long_range}
  erf:
    let: {op: erf}
    params: {dtype: *floats}
    rows:
      - {fault: levels_off_too_early, data: {source: uniform, low: 1, high: 6}}
      - {fault: rational_function_not_clamped, values: ["{{ largest / 9 }}"]}
      - {fault: sign_bit_masked_off, values: [-0.75]}
  every_step_rounded_to_16_bits:
    tags: [rounded_once]
    let: {data: {source: uniform, low: 0.1, high: 9}}
    params: {op: [exp, log, sqrt, rsqrt], dtype: [float16, bfloat16]}
