# Algebraic rewrites. A row with `varied` is the rewrite's own pattern, and takes every variation that is not `moot`.
# Many hold for floats but not for integers, whose quotients are truncated, or only for a positive operand.
inputs:
  x: {dtype: $dtype, shape: $shape, data: $data}
  z: {dtype: $dtype, shape: $other, data: $other_data}
  w: {dtype: $dtype, shape: $other, data: $other_data}
  c: {dtype: $dtype, value: $c, const: true}
  d: {dtype: $dtype, value: $d, const: true}
graph:
  a: {op: $first, inputs: $p}
  y: {op: $second, inputs: $q}
let:
  dtype: float32
  shape: [4, 4]
  other: $shape
  c: 1
  d: 1
  # Of both signs, and never zero, so that anything may be a divisor.
  data: "{{ fractions if limits(dtype).float else {'source': 'small_int', 'low': -40, 'high': 40} }}"
  other_data: "{{ fractions if limits(dtype).float else {'source': 'small_int', 'low': -9, 'high': 9} }}"
  fractions: {source: bands, low: 0.25, high: 4}
  positive: {source: uniform, low: 0.25, high: 4}
  varied: false
  moot: [all_returned]

grids:
  neutral_operand_removed:
    <<: &varied {vary: all, where: vary == 'as_written' or varied and vary not in moot}
    let: {p: [x, c], second: sub, q: [a, 0.5]}
    rows:
      - {name: plus_zero, first: add, c: 0, varied: true}
      - {name: zero_minus, first: sub, c: 0, p: [c, x]}
      - {name: one_over, first: div, c: 1, p: [c, x]}
      - {name: floored_over_one, first: floor_div, c: 1}
      - {name: remainder_of_one, first: floor_mod, c: 1}
      - {name: times_zero, first: mul, c: [[[0]], [[0]]]}
      - {name: zero_adds_rank, first: add, c: [[[0]]]}
      - {name: ones_broadcast, first: mul, c: [1, 1, 1, 1], shape: [4, 1]}
      - {name: ones_but_the_last, first: mul, c: [1, 1, 1, 2]}
      - {name: nearly_one, first: mul, c: 1.00001}
      - {name: one_in_float32, first: mul, c: 1.00000001, dtype: float64}
      - {name: nearly_zero, first: add, c: 1e-9, data: {source: bands, low: 1e-9, high: 1e-8}, second: mul}
      - {name: zero_in_32_bits, first: add, c: 4294967296, dtype: int64, q: [a, 1]}
      - {name: empty_operand, first: add, c: [], shape: [4, 1]}
  # Each rewrite removes a node that the other has matched.
  neutral_nodes_in_a_row:
    graph:
      a: {op: cast, inputs: [$cast], attrs: {to: $dtype}}
      b: {op: $first, inputs: $p}
      y: {op: $second, inputs: $q}
    rows:
      - {name: times_one_plus_zero, cast: x, first: mul, p: [a, 1], second: add, q: [0, b]}
      - {name: one_over_cast, cast: x, first: div, p: [1, a], second: mul, q: [b, 1]}
      - {name: reciprocal_times_cast, cast: z, first: div, p: [1, x], second: mul, q: [a, b]}
      - {name: cast_one_over, cast: c, first: div, p: [a, x], second: mul, q: [b, z]}

  terms_cancelled:
    <<: *varied
    let: {p: [x, z], moot: [all_returned, none_constant]}
    rows:
      - {name: sum_minus_term, first: add, second: sub, q: [a, x], varied: true}
      - {name: term_minus_sum, first: add, second: sub, q: [x, a]}
      - {name: difference_minus_term, first: sub, second: sub, q: [a, x], dtype: int32}
      - {name: term_gave_the_shape, first: add, second: sub, q: [a, x], other: [4]}
      - {name: itself, first: sub, p: [x, x], second: add, q: [a, z], other: [4], dtype: int32}
      - {name: over_itself, first: div, p: [x, x], second: mul, q: [a, z], other: [4]}
      - {name: product_over_factor, first: mul, second: div, q: [a, z]}
      - {name: integer_quotient_times_divisor, first: div, second: mul, q: [a, z], dtype: int32}
  # Legal over the reals, so outside the default claim.
  cancelled_where_not_finite:
    let: {data: {source: cycle, values: [inf, 1, nan, -2]}, second: add, q: [a, 1]}
    rows:
      - {name: minus_itself, first: sub, p: [x, x]}
      - {name: times_zero, first: mul, p: [x, 0]}
      - {name: over_itself, first: div, p: [x, x]}
      - {name: sum_minus_term, first: add, p: [x, z], second: sub, q: [a, x]}

  constants_merged:
    <<: *varied
    let: {p: [x, c], q: [a, d], c: 3, d: -5}
    rows:
      - {name: sums, first: add, second: add, c: 0.3, d: [0.7, -1.1, 2.3, 0.9], varied: true}
      - {name: products, first: mul, second: mul, c: [[0.3], [-2], [1.7], [5]], d: [0.7, -1.1, 2.3, 0.9],
         varied: true}
      - {name: first_subtracted_from, first: sub, p: [c, x], second: add}
      - {name: second_subtracted_from, first: add, second: sub, q: [d, a], dtype: int32}
      - {name: sum_scaled, first: add, second: mul}
      - {name: quotient_scaled, first: div, p: [c, x], second: mul}
      - {name: inverses, first: mul, second: mul, c: 4, d: [[[0.25]]]}
      - {name: integer_sum_divided, first: add, second: div, c: 10, dtype: int32}
      - {name: integer_product_divided, first: mul, second: div, dtype: int32}
      - {name: integer_quotient_scaled, first: div, second: mul, d: 6, dtype: int32}
      - {name: integer_quotients, first: div, second: div, c: -2, d: 3, dtype: int64}
      - {name: floored_quotients, first: floor_div, second: floor_div, d: -2, dtype: int32}
      - {name: remainders, first: floor_mod, second: floor_mod, c: 7, d: 3, dtype: int32}
      - {name: remainder_of_sum, first: add, second: trunc_mod, c: 14, d: 7, dtype: int32}
      - {name: remainders_of_two_kinds, first: trunc_mod, second: floor_mod, c: 7, d: 7, dtype: int32}
      # No value leaves its type, but the merged constant would.
      - {name: sum_beyond_type, first: add, second: add, c: 100, d: 100, dtype: int8,
         data: {source: uniform, low: -120, high: -80}}
      - {name: divisor_beyond_type, first: div, second: div, c: 65536, d: 65537, dtype: int32, data: bands}
  constants_around_activation:
    graph:
      a: {op: $op, inputs: [x, $by]}
      r: {op: relu, inputs: [a]}
      y: {op: $op, inputs: [r, "{{ 2 * by }}"]}
    params: {op: [add, mul], by: [-0.75, 0.75]}
  common_factor:
    graph:
      a: {op: $op, inputs: $p}
      b: {op: $op, inputs: $q}
      y: {op: add, inputs: [a, b]}
    let: {p: [x, z], q: [w, z]}
    rows:
      - {name: products, op: mul, other: [4]}
      - {name: quotients, op: div}
      - {name: integer_quotients, op: div, dtype: int32}
      - {name: common_dividend, op: div, q: [x, w]}

  division_by_constant:
    <<: *varied
    let: {first: div, p: [x, c], second: neg, q: [a]}
    rows:
      - {name: scalar, c: 3, varied: true}
      - {name: vector, c: [3, -0.7, 1, 64]}
      - {name: double, c: 3, dtype: float64}
      - {name: zero, c: [0, 2, 2, 2]}
  divisor_inverted_once:
    <<: *varied
    let: {other: [4, 1], moot: [all_returned, none_constant]}
    graph:
      a: {op: broadcast_to, inputs: [z], attrs: {shape: [4, 4]}}
      y: {op: div, inputs: $q}
    rows:
      - {name: column, q: [x, a], varied: true}
      - {name: integers, q: [x, a], dtype: int32}
      - {name: broadcast_dividend, q: [a, x]}

  # Among the integers are 1 and -1, the only ones whose reciprocal is not 0.
  reciprocal_times:
    <<: *varied
    let: {first: div, p: [c, z], second: mul, q: [a, x], few: {source: cycle, values: [2, 1, 3, -1, -2]}}
    rows:
      - {name: floats, varied: true}
      - {name: on_the_right, q: [x, a], dtype: float16}
      - {name: int32, dtype: int32, other_data: $few}
      - {name: int64_on_the_right, dtype: int64, q: [x, a], c: [1], other_data: $few}
      - {name: two_over, c: 2}
      - {name: ones_but_the_last, c: [1, 1, 1, 3]}
      - {name: one_adds_rank, c: [[[1]]]}
      - {name: ones_give_the_shape, c: [[1], [1], [1]], shape: [4]}
      - {name: squared, q: [a, a]}
      - {name: times_its_divisor, q: [a, z], dtype: int32, other_data: $few}
      - {name: operator, first: reciprocal, p: [z]}

  nested_divisions:
    <<: *varied
    let: {first: div, second: div, p: [x, z], moot: [all_returned, none_constant]}
    rows:
      - {name: dividend, q: [a, w], varied: true}
      - {name: divisor, q: [w, a]}
      - {name: integer_dividend, q: [a, w], dtype: int32}
      - {name: integer_divisor, q: [500, a], dtype: int32, data: {source: small_int, low: 20, high: 90}}
      - {name: integer_factor, second: mul, q: [w, a], dtype: int32}

  division_by_root:
    <<: *varied
    let: {first: sqrt, p: [z], second: div, other_data: $positive, moot: [all_returned, none_constant]}
    rows:
      - {name: root, q: [x, a], varied: true}
      - {name: root_is_dividend, q: [a, x]}
      - {name: one_over, q: [1, a]}
      - {name: two_over, q: [2, a]}
      - {name: inverse_root, first: rsqrt, q: [x, a]}
      - {name: power, first: pow, p: [z, 1.5], q: [x, a]}

  power_specialized:
    <<: *varied
    let: {first: pow, p: [x, c], second: neg, q: [a]}
    rows:
      - {name: square, c: 2, varied: true}
      - {name: zero, c: 0}
      - {name: one_adds_rank, c: [[[1]]]}
      - {name: cube, c: 3}
      - {name: minus_two, c: -2, dtype: float16}
      - {name: root, c: 0.5, data: $positive}
      - {name: inverse_root, c: -0.5, data: $positive}
      - {name: nearly_square, c: 2.001, data: $positive}
      - {name: twos_but_the_last, c: [2, 2, 2, 3]}
      - {name: twos_give_the_shape, c: [2, 2, 2, 2], shape: [4, 1]}
      - {name: integer_cube, c: 3, dtype: int32}

  # Where the base may be negative, an even power loses its sign, and no rewrite may bring that back.
  powers_merged:
    <<: *varied
    let: {first: pow, second: pow, moot: [all_returned, none_constant]}
    rows:
      - {name: log_of_exp, first: exp, p: [x], second: log, q: [a], varied: true}
      - {name: exp_of_log, first: log, p: [x], second: exp, q: [a], data: $positive}
      - {name: power_of_exp, first: exp, p: [x], q: [a, z]}
      - {name: log_of_square, p: [x, 2], second: log, q: [a]}
      - {name: log_of_zeroth_power, p: [x, [0, 2, 0, 4]], second: log, q: [a]}
      - {name: root_of_square, p: [x, 2], second: sqrt, q: [a]}
      - {name: root_of_own_product, first: mul, p: [x, x], second: sqrt, q: [a]}
      - {name: half_power_of_square, p: [x, 2], q: [a, 0.5]}
      - {name: fractional_power_of_square, p: [x, 2], q: [a, 1.5]}
      - {name: power_times_base, p: [x, 2], second: mul, q: [a, x]}
      - {name: inverse_root_of_reciprocal, first: reciprocal, p: [x], second: rsqrt, q: [a], data: $positive}
      - {name: log_of_one_plus, first: add, p: [x, 1], second: log, q: [a], data: $positive}
      - {name: exp_minus_one, first: exp, p: [x], second: sub, q: [a, 1]}
      - {name: square_of_negative_root, first: sqrt, p: [x], q: [a, 2]}
  exponentials_merged:
    graph:
      a: {op: exp, inputs: [x]}
      b: {op: exp, inputs: [z]}
      y: {op: $op, inputs: [a, b]}
    let: {other: [4]}
    params: {op: [mul, div]}
  # f(g(x)) is f(x), g(x) or x for some pairs, and for their neighbours it is not.
  functions_composed:
    let: {p: [x], q: [a]}
    rows:
      - {first: neg, second: abs}
      - {first: abs, second: neg}
      - {first: neg, second: relu}
      - {first: neg, second: floor}
      - {first: neg, second: cos}
      - {first: floor, second: ceil}
      - {first: tanh, second: abs}
      - {first: gelu, second: relu}
      - {first: leaky_relu, second: leaky_relu}
      - {first: softmax, second: softmax}
  # An absolute value is dropped where the operand cannot be negative.
  sign_known:
    let: {second: abs, q: [a]}
    rows:
      - {name: product, first: mul, p: [x, z]}
      - {name: cube, first: pow, p: [x, 3]}
      - {name: above_negative_limit, first: maximum, p: [x, -1]}
      - {name: below_positive_limit, first: minimum, p: [x, 1]}
      - {name: remainder, first: trunc_mod, p: [x, 7], dtype: int32}

  multiply_add:
    <<: *varied
    let: {first: mul, p: [x, z], shape: [2, 19], moot: [all_returned, none_constant]}
    rows:
      - {name: plus, second: add, q: [a, w], varied: true}
      - {name: subtracted, second: sub, q: [w, a]}
      - {name: own_factor, second: add, q: [x, a], other: [2, 1]}
      - {name: doubled, second: add, q: [a, a]}
      - {name: addend_gives_the_shape, second: add, q: [a, x], p: [z, w], other: [19]}
      - {name: half, second: add, q: [a, w], dtype: float16}
      - {name: squared_difference, first: sub, second: mul, q: [a, a]}
  # One kernel for the whole chain, whose operands broadcast in different ways and come in on either side.
  elementwise_chain_fused:
    let: {shape: [2, 3, 19]}
    inputs:
      w: {dtype: $dtype, shape: $third, data: $other_data}
    graph:
      a: {op: sub, inputs: [z, w]}
      b: {op: maximum, inputs: [a, x]}
      e: {op: mul, inputs: [w, b]}
      f: {op: div, inputs: [e, z]}
      y: {op: sub, inputs: [a, f]}
    params: {dtype: [float32, int32]}
    rows:
      - {name: column_and_row, other: [3, 1], third: [19]}
      - {name: inner_value_is_one_column, other: [2, 1, 1], third: [3, 1]}

  division_becomes_shift:
    <<: *varied
    let: {dtype: int32, first: div, p: [x, c], second: add, q: [a, 1]}
    rows:
      - {name: by_eight, c: 8, varied: true}
      - {name: by_minus_eight, c: -8}
      - {name: by_seven, c: 7, data: {source: bands, high: 1000000000}}
      - {name: by_wide_power, c: 4294967296, dtype: int64, data: {source: bands, high: 1000000000000}}
      - {name: unsigned, c: 4, dtype: uint8, data: {source: uniform, low: 100, high: 255}}
      - {name: floored, first: floor_div, c: 8}
      - {name: floored_by_negative, first: floor_div, c: -4}
      - {name: remainder, first: trunc_mod, c: 8}
      - {name: floored_remainder, first: floor_mod, c: 8}
      - {name: floored_remainder_of_negative, first: floor_mod, c: -8, dtype: int64}
  shifts_merged:
    let: {dtype: uint8, data: {source: uniform, low: 0, high: 255}, p: [x, 3], q: [a, 3]}
    rows:
      - {name: up_and_down, first: shift_left, second: shift_right}
      - {name: down_and_up, first: shift_right, second: shift_left}
      - {name: down_beyond_width, first: shift_right, second: shift_right, q: [a, 6]}
      - {name: signed_down_beyond_width, first: shift_right, second: shift_right, p: [x, 20], q: [a, 20], dtype: int32,
         data: {source: bands, high: 1000000000}}

  negation_absorbed:
    <<: *varied
    let: {first: neg, p: [z], moot: [all_returned, none_constant]}
    rows:
      - {name: added, second: add, q: [x, a], varied: true}
      - {name: subtracted, second: sub, q: [x, a], dtype: int32}
      - {name: subtracted_from, second: sub, q: [a, x]}
      - {name: floored_dividend, second: floor_div, q: [a, 4], dtype: int32}
      - {name: under_maximum, second: maximum, q: [a, x]}
      - {name: of_difference, first: sub, p: [x, z], second: neg, q: [a]}
      - {name: times_minus_one, first: mul, p: [z, -1], second: add, q: [a, x]}
      - {name: unsigned_difference, first: sub, p: [200, x], second: sub, q: [250, a], dtype: uint8,
         data: {source: uniform, low: 0, high: 200}}
