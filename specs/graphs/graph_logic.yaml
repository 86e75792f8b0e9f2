# Rewrites of limits, comparisons, logic and selects. A row with `varied` is the rewrite's own pattern, and takes every
# variation that is not `moot`. The numbers repeat, so that comparisons meet ties.
inputs:
  x: {dtype: $dtype, shape: $shape, data: {source: cycle, values: $values}}
  z: {dtype: $dtype, shape: $other, data: {source: cycle, values: [2, -1, 0, 7, 1]}}
  c: {dtype: $dtype, value: $c, const: true}
  m: {dtype: bool, shape: $mask, data: {source: cycle, values: [true, false, false]}}
  n: {dtype: bool, shape: $mask, data: {source: cycle, values: [true, true, false, false, false]}}
  k: {dtype: bool, value: $k, const: true}
graph:
  a: {op: $first, inputs: $p, attrs: $a}
  y: {op: $second, inputs: $q, attrs: $b}
let:
  dtype: float32
  shape: [4, 4]
  other: $shape
  mask: [4, 4]
  values: "{{ [-7, -2, -1, 0, 1, 2, 7] + ([-0.5, 0.25, 2.5, 6.5] if limits(dtype).float else [3, 6]) }}"
  c: 0
  k: true
  a: {}
  b: {}
  varied: false
  moot: [all_returned, none_constant]

grids:
  limits_become_clamp:
    <<: &varied {vary: all, where: vary == 'as_written' or varied and vary not in moot}
    let: {first: maximum, second: minimum, p: [x, c], q: [a, 2.5], c: -1, moot: [all_returned]}
    rows:
      - {name: lower_then_upper, varied: true}
      - {name: upper_then_lower, first: minimum, second: maximum, c: 6, q: [0, a]}
      - {name: crossed, c: 6}
      - {name: crossed_upper_first, first: minimum, second: maximum}
      - {name: vector_limit, c: [-1, 0, 1, -2]}
      - {name: limit_adds_rank, c: [[[-1]]]}
      - {name: integers, dtype: int32, q: [a, 3]}
      - {name: beyond_float32, dtype: int64, c: -16777217, q: [a, 4294967297], values: [-99999999, 3, 9999999999]}
      - {name: relu_then_upper, first: relu, p: [x], q: [a, 6]}
      - {name: relu_then_negative_upper, first: relu, p: [x], q: [a, -1]}
      - {name: negative_upper_then_relu, first: minimum, second: relu, q: [a]}
      - {name: not_a_number, values: [nan, -7, 1, 7, inf]}
  clamps_merged:
    let: {first: clamp, second: clamp, p: [x], q: [a]}
    rows:
      - {name: overlapping, a: {min: -1, max: 6}, b: {min: -2, max: 2.5}}
      - {name: second_above_first, a: {min: -2, max: -1}, b: {min: 1, max: 2}}
      - {name: second_below_first, a: {min: 1}, b: {max: -1}}
      - {name: negative_clamp_then_relu, a: {min: -2, max: -1}, second: relu}
      - {name: relu_then_positive_lower, first: relu, b: {min: 1, max: 6}}
      - {name: relu_then_upper_alone, first: relu, b: {max: 2}}
      - {name: relu_then_negative_clamp, first: relu, b: {min: -2, max: -1}}
      - {name: leaky_then_relu, first: leaky_relu, a: {alpha: -0.5}, second: relu}
  # The pass that merges them reads the limit, in whatever type that has.
  relu_then_clamp:
    let: {first: relu, second: clamp, p: [x], q: [a], b: {min: -1, max: 2}}
    params: {dtype: [float16, float32, float64, int8, int32, int64]}

  select_of_negation:
    <<: *varied
    let: {first: logical_not, p: [m], second: select}
    rows:
      - {name: condition, q: [a, x, z], varied: true}
      - {name: broadcast_condition, q: [a, x, 0], mask: [4, 1], shape: [4]}
      - {name: branch, q: [n, a, m]}
      - {name: condition_and_branch, q: [a, a, n]}
  two_selects_of_one_negation:
    graph:
      a: {op: logical_not, inputs: [m]}
      s: {op: select, inputs: [a, x, z]}
      y: {op: select, inputs: $q}
    rows:
      - {name: negation_again, q: [a, 5, s]}
      - {name: same_branch, q: [a, s, 5]}
      - {name: original, q: [m, s, 5]}
      - {name: other_condition, q: [n, s, z]}
  select_with_constant:
    <<: *varied
    let: {first: select, p: [k, x, z], second: neg, q: [a], moot: [all_returned]}
    rows:
      - {name: always, varied: true}
      - {name: never, k: [false]}
      - {name: all_but_the_last, k: [true, true, true, false]}
      - {name: condition_gives_the_shape, k: [[true], [true]], shape: [4]}
      - {name: other_branch_gives_the_shape, shape: [4], other: [4, 4]}
      - {name: equal_branches, p: [m, x, x], shape: [4]}
      - {name: zero_or_one, p: [m, c, 1], dtype: int32}
      - {name: zero_hides_not_finite, p: [m, x, c], values: [1, nan, inf]}
  select_of_comparison:
    let: {second: select, p: [x, z]}
    rows:
      - {name: greater_one, first: greater, q: [a, x, z]}
      - {name: lesser_one, first: greater_equal, q: [a, z, x], dtype: int32}
      - {name: relu, first: greater, p: [x, 0], q: [a, x, 0]}
      - {name: threshold, first: greater, p: [x, 1], q: [a, x, 0]}
      - {name: other_value, first: less, p: [x, 0], q: [a, 0, z]}
      - {name: greater_one_or_not_a_number, first: greater, q: [a, x, z], values: [nan, 3, -3]}
      - {name: not_a_number_replaced, first: not_equal, p: [x, x], q: [a, 0, x], values: [nan, 3, -3]}
  arithmetic_after_select:
    let: {first: select, p: [m, x, c], q: [a, z]}
    rows:
      - {name: zero_subtracted_from, second: sub}
      - {name: one_multiplied, second: mul, c: 1}

  logic_with_constant:
    let: {p: [m, k], second: logical_not, q: [a], mask: [4]}
    params:
      first: [logical_and, logical_or, logical_xor]
      k: [true, [[false], [false]]]
  logic_merged:
    let: {first: logical_not, p: [m]}
    rows:
      - {name: xor_of_negation, second: logical_xor, q: [n, a]}
      - {name: absorbed, first: logical_or, p: [m, n], second: logical_and, q: [a, m]}
      - {name: xor_twice, first: logical_xor, p: [m, n], second: logical_xor, q: [a, m]}
      - {name: any_of_negation, p: [n], second: reduce_any, q: [a], b: {axes: [1]}, mask: [6, 2]}
  comparison_negated:
    let: {p: [x, z], second: logical_not, q: [a], shape: [55]}
    params: {first: [equal, less, greater_equal]}
  # Here `not less` is not `greater_equal`.
  comparison_of_not_a_number_negated:
    let: {p: [x, z], second: logical_not, q: [a], values: [nan, 1, 7]}
    params: {first: [less, greater_equal]}
  comparisons_joined:
    let: {shape: [55]}
    graph:
      a: {op: $first, inputs: $p}
      b: {op: $second, inputs: $q}
      y: {op: $join, inputs: [a, b]}
    rows:
      - {name: less_or_equal, first: less, p: [x, z], second: equal, q: [z, x], join: logical_or}
      - {name: less_or_other_equal, first: less, p: [x, z], second: equal, q: [x, 7], join: logical_or}
      - {name: two_upper_limits, first: less, p: [x, 6], second: less, q: [x, 2], join: logical_and, dtype: int32}
      - {name: limit_on_the_left, first: less, p: [x, 6], second: less, q: [-1, x], join: logical_and, dtype: int32}
  # A constant moves to the other side, or the range of the operand is thought to decide the result.
  comparison_of_arithmetic:
    let: {dtype: int32, p: [x, c], q: [a, 2]}
    rows:
      - {name: sum, first: add, c: 3, second: less_equal}
      - {name: subtracted_from, first: sub, p: [c, x], c: 3, second: less}
      - {name: negative_factor, first: mul, c: -2, second: greater}
      - {name: factor_leaves_remainder, first: mul, c: 3, second: equal, q: [a, 7]}
      - {name: quotient, first: div, c: 3, second: greater_equal, q: [a, 0]}
      - {name: negation, first: neg, p: [x], second: less}
      - {name: absolute_value, first: abs, p: [x], second: greater, q: [a, 0]}
      - {name: at_the_limit, first: maximum, c: 2, second: greater}
      - {name: remainder, first: trunc_mod, c: 3, second: greater_equal, q: [a, 0]}

  comparison_of_cast:
    <<: *varied
    let: {first: cast, p: [m], a: {to: int32}, q: [a, 0]}
    rows:
      - {name: bool_is_not_zero, second: not_equal, varied: true}
      - {name: bool_is_zero, second: equal}
      - {name: bool_is_two, second: equal, q: [a, 2]}
      - {name: bool_above_a_half, second: greater, a: {to: float32}, q: [a, 0.5]}
      - {name: zeros_give_the_shape, second: not_equal, mask: [4], q: [a, [[0], [0]]]}
      - {name: truncated_is_not_zero, second: not_equal, p: [x]}
      - {name: truncated_below_zero, second: less, p: [x]}
      - {name: integer_below_fraction, second: less, p: [x], dtype: int32, a: {to: float32}, q: [a, 2.5]}
      - {name: integer_equals_fraction, second: equal, p: [x], dtype: int32, a: {to: float32}, q: [a, 2.5]}
      - {name: limit_beyond_source_type, second: less, p: [x], dtype: int8, q: [a, 256]}
      - {name: negative_limit_of_unsigned, second: greater, p: [x], dtype: uint8, values: [0, 200, 255], q: [a, -1]}
      - {name: limit_between_halves, second: less, p: [x], dtype: float16, a: {to: float32}, q: [a, 1.0001]}
  mask_as_number:
    graph:
      a: {op: greater, inputs: [x, z]}
      b: {op: cast, inputs: [a], attrs: {to: $dtype}}
      y: {op: $op, inputs: $q}
    rows:
      - {name: subtracted_from_one, op: sub, q: [1, b]}
      - {name: doubled, op: add, q: [b, b], dtype: int32}
      - {name: negated, op: neg, q: [b], dtype: int8}
