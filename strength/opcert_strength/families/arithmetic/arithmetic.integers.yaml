op: $op
inputs:
  x: {dtype: $dtype, value: $x}
  y: {dtype: $dtype, value: $y, const: $const}
let:
  const: false
  half: "{{ 2 ** (limits(dtype).bits // 2) }}"

grids:
  through_float32:
    params:
      op: &ops [add, sub, mul, div, pow, maximum, minimum, floor_div, floor_mod, trunc_mod, squared_difference]
      dtype: [int32, int64, uint32, uint64]
    let:
      fault: integers_through_float32
      x: [33554435, 33554435]
      y: "{{ [1, 1] if op in ['mul', 'pow'] else [33554433] if op == 'squared_difference' else [1, 33554433] }}"
  through_narrower_types:
    params:
      op: *ops
      dtype: &wide [int64, uint64]
      fault: [integers_through_float64, integers_through_32_bits]
    let:
      big: "{{ 2 ** 55 + 1 }}"
      x: "{{ [big + 2] }}"
      y: "{{ [1] if op in ['mul', 'pow'] else [big] if op == 'squared_difference' else [1, big] }}"
    where: op != 'squared_difference' or fault == 'integers_through_float64'
  integer_result_through_float32:
    params: {op: [add, sub, mul, div, pow, floor_div, squared_difference], dtype: [int32, int64, uint32, uint64]}
    let: {x: "{{ [5002 if op == 'squared_difference' else 33554438] }}", y: [1]}
  constant_scalar_of_32_bits:
    params: {op: [add, sub, mul, div, maximum, minimum, floor_div, floor_mod, trunc_mod], dtype: [int64]}
    let: {x: "{{ [3] if op in ['mul', 'maximum'] else [70000000000] }}", y: 5000000000, const: true}
  unsigned_read_as_signed:
    params:
      op: [div, maximum, minimum, floor_div, floor_mod, trunc_mod]
      dtype: &unsigned [uint8, uint16, uint32, uint64]
    let: {x: [max], y: [11]}
  signed_read_as_unsigned:
    params:
      op: [div, maximum, minimum, floor_div, floor_mod, trunc_mod]
      dtype: &signed [int8, int16, int32, int64]
    let: {x: [-30], y: [11]}
  saturates_to_the_signed_magnitude:
    params:
      op: [add, sub, mul, pow]
      dtype: &integers [int8, int16, int32, int64, uint8, uint16, uint32, uint64]
    let: {x: [min, max], y: "{{ 0 if op in ['add', 'sub'] else 1 }}"}

  carry_lost_between_halves:
    params: {op: [add, sub], dtype: *wide}
    let: {x: [4294967295, 4294967296], y: 1}
  carry_leaks_into_the_next_lane:
    params: {op: [add, sub], dtype: [int8, int16]}
    let: {x: [-1, 1, -1, 1, -1, 1, -1, 1], y: 2}
  least_second_operand_negated:
    params: {op: [sub], dtype: *signed}
    let: {x: [-5], y: [min]}
  second_factor_of_half_width:
    params: {op: [mul], dtype: &halved [int16, int32, int64, uint16, uint32, uint64]}
    let: {x: [3], y: [$half]}
  product_of_half_width:
    params: {op: [mul, pow, squared_difference], dtype: *halved}
    let: {x: ["{{ half // 2 - 1 }}"], y: ["{{ 2 if op == 'pow' else 5 }}"]}
  unsigned_difference_saturates:
    params: {op: [squared_difference], dtype: *unsigned}
    let: {x: [2], y: [5]}
  extrema:
    params: {op: [maximum, minimum], dtype: *integers, fault: [compared_by_a_wrapping_difference]}
    let: {x: [min, max], y: [max, min]}
  extremum_starts_from_zero:
    params: {op: [maximum, minimum], dtype: *signed}
    let: {x: [-2, 2], y: [-3, 3]}
  halves:
    params: {op: [maximum, minimum], dtype: *wide, fault: [tie_of_high_halves_is_final, low_halves_compared_as_signed]}
    let: {x: [21474836481, 24474836480], y: [24474836480, 21474836481]}

  truncations:
    params: {op: [div, trunc_mod], dtype: *signed}
    rows:
      - {fault: quotient_floored_not_truncated, x: [-7], y: [2]}
      - {fault: constant_power_of_two_becomes_a_shift, x: [-7], y: 4, const: true}
  floors:
    params: {op: [floor_div, floor_mod], dtype: *signed}
    rows:
      - {fault: quotient_truncated_not_floored, x: [-7], y: [2]}
      - {fault: floor_corrects_negative_dividends_only, x: [7], y: [-2]}
      - {fault: floor_corrects_exact_multiples, x: [-6], y: [2]}
      - {fault: floor_corrects_a_zero_dividend, x: [0], y: [-2]}
      - {fault: signs_compared_by_a_product, x: [-2], y: [max]}
  least_dividend_has_no_magnitude:
    params: {op: [div, floor_div, floor_mod, trunc_mod], dtype: *signed}
    let: {x: min, y: [1, 2]}
  constant_divisor_multiplier_too_short:
    params: {op: [div, floor_div, floor_mod, trunc_mod], dtype: [int32, uint32]}
    let: {x: ["{{ limits(dtype).max // 1000 * 1000 - 1 }}"], y: 1000, const: true}
  whole_quotient_from_a_reciprocal:
    params: {op: [div, floor_div], dtype: *integers}
    let: {x: [41, 49], y: [41, 49]}
  floor_by_biasing_the_dividend:
    params: {op: [floor_div], dtype: *signed}
    let: {x: [min], y: [3]}
  remainder_taken_twice:
    params: {op: [floor_mod], dtype: *signed}
    let: {x: [5], y: [max]}

  zero_base_always_gives_zero:
    params: {op: [pow], dtype: *integers}
    let: {x: [0], y: [0]}
  wide_powers:
    params: {op: [pow], dtype: *wide, fault: [integer_power_through_float64, squaring_reads_five_exponent_bits]}
    let: {x: [3], y: [37]}
