op: $op
inputs:
  x: {dtype: $dtype, shape: [300], data: $data}
let:
  data: {source: cycle, values: $values}
  overflowing: "{{ {'float16': 15, 'float64': 900}.get(dtype, 120) }}"
  huge: "{{ limits(dtype).max / 9 }}"

grids:
  polynomial_one_term_short:
    tags: [convention]
    let: {data: {source: uniform, low: -4, high: 4}}
    params: {op: [sigmoid, tanh, silu, softplus, elu, gelu], dtype: &floats [float16, bfloat16, float32, float64]}
  one_table_entry_mistyped:
    let: {values: [3.203125, -3.203125]}
    params: {op: [sigmoid, tanh, silu, softplus, elu, gelu], dtype: [float16, float32, float64]}
  seam_belongs_to_neither_branch:
    let: {values: [0.625, 1, 2.5, 3, 20]}
    params: {op: [sigmoid, tanh, softplus, hard_swish, hard_sigmoid, gelu], dtype: *floats}
  levels_off_too_early:
    let: {data: {source: uniform, low: 1, high: "{{ 35 if dtype == 'float64' else 14 }}"}}
    params: {op: [sigmoid, tanh], dtype: *floats}
  asymptote_taken_too_early:
    let: {data: {source: uniform, low: "{{ -35 if dtype == 'float64' else -16 }}", high: 0}}
    params: {op: [silu, softplus, gelu], dtype: *floats}
  rational_function_not_clamped:
    let: {values: [$huge]}
    params: {op: [sigmoid, tanh, silu, gelu], dtype: *floats}
  overflowing_exp:
    let: {values: [$overflowing, "{{ -overflowing }}"]}
    params: {dtype: *floats}
    rows:
      - {fault: quotient_of_overflowed_exponentials, op: sigmoid}
      - {fault: quotient_of_overflowed_exponentials, op: tanh}
      - {fault: quotient_of_overflowed_exponentials, op: silu}
      - {fault: reciprocal_of_overflowed_exponential_refined, op: sigmoid}
      - {fault: reciprocal_of_overflowed_exponential_refined, op: silu}
      - {fault: softplus_exponentiates_first, op: softplus}
      - {fault: unused_branch_multiplied_by_zero, op: softplus}
      - {fault: unused_branch_multiplied_by_zero, op: elu}
  gates:
    tags: [extreme]
    params: {op: [silu, gelu], dtype: *floats}
    rows:
      - {fault: gate_never_closes, values: [-9000]}
      - {fault: gate_is_the_quick_sigmoid, values: [-2, -3, -3.5]}
    where: dtype != 'bfloat16' or op == 'silu' or fault == 'gate_never_closes'
  gelu:
    attrs: {approximate: "{{ fault != 'gelu_always_approximates' }}"}
    let: {op: gelu, data: {source: uniform, low: -3, high: 3}}
    params:
      dtype: [float32, float64]
      fault: [gelu_always_approximates, ignores_approximate, gelu_cubic_coefficient_shortened]
  gelu_constants_are_float32:
    tags: [convention]
    attrs: {approximate: true}
    let: {op: gelu, dtype: float64, values: [1.25]}
  gelu_cube_overflows:
    attrs: {approximate: true}
    let: {op: gelu, values: [$huge]}
    params: {dtype: *floats}
  elu:
    attrs: {alpha: $alpha}
    let: {op: elu, values: [-0.25, -3]}
    params: {dtype: *floats}
    rows:
      - {fault: elu_scales_only_the_exponential, alpha: 0.7}
      - {fault: elu_takes_the_greater_branch, alpha: 3}
  every_step_rounded_to_16_bits:
    tags: [rounded_once]
    let: {data: {source: uniform, low: -4, high: 4}}
    params:
      op: [sigmoid, tanh, silu, softplus, hard_swish, hard_sigmoid, elu, leaky_relu, gelu]
      dtype: [float16, bfloat16]
