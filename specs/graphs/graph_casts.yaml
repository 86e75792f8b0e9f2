# Chains of casts, and operators between casts. A cast to an integer or to bool always happens, but a float may be
# kept wider than its type. A row with `varied` is the rewrite's own pattern, and takes the variations.
inputs:
  x: {dtype: $from, shape: [12], data: {source: cycle, values: $values}}
  z: {dtype: $from, shape: [12], data: {source: cycle, values: $others}}
let:
  # What all the types can hold, of fractions, negatives, a byte's top bit, and a number whose low byte is 0.
  types: [$from, $via, $to]
  is_signed: "{{ 'uint8' not in types }}"
  fractions: "{{ [0.25, 0.75, 2.5] + ([-0.5, -2.75] if is_signed else []) if limits(from).float else [] }}"
  large: "{{ [] if 'int8' in types else [256] if is_signed else [200] }}"
  numbers: "{{ [0, 1, 2, 100] + ([-1, -3] if is_signed else []) + fractions + large }}"
  values: "{{ [true, false] if from == 'bool' else numbers }}"
  others: [1]
  varied: false

grids:
  chain_collapsed:
    <<: &varied
      vary: [as_written, inner_returned, read_twice, input_returned, all_constant, second_run, hidden_dims]
      where: vary == 'as_written' or varied
    graph: &chain
      a: {op: cast, inputs: [x], attrs: {to: $via}}
      y: {op: cast, inputs: [a], attrs: {to: $to}}
    rows:
      - {name: through_wider, from: float16, via: float32, to: float16, varied: true}
      - {name: truncated_to_bool, from: float32, via: int32, to: bool}
      - {name: truncated_and_back, from: float32, via: int32, to: float32}
      - {name: wide_integer_through_double, from: int32, via: float64, to: int32, values: [16777217, -2000000001]}
      - {name: wide_integer_to_double, from: int32, via: int64, to: float64, values: [16777217, -2000000001]}
      - {name: unsigned_top_bit, from: uint32, via: int64, to: float64, values: [3000000001, 5]}
      - {name: high_bits_to_bool, from: int64, via: float32, to: bool, values: [4294967296, 0, -65536]}
      - {name: small_fraction_to_bool, from: float32, via: float64, to: bool, values: [1e-30, 0, -1e-10]}
      - {name: double_through_wide_integer, from: float64, via: int64, to: float64, values: [4294967297.5, -0.5]}
  # The middle type drops the fraction, or all but whether the value is zero.
  through_lossy_type:
    graph: *chain
    combine: pairwise
    params:
      from: [float16, float32, float64, int32]
      via: [bool, int8, uint8, int32, int64]
      to: [bool, int32, float16, float32, float64]
    where: via != to and (via == 'bool' or limits(from).float)
  through_other_type:
    graph: *chain
    combine: pairwise
    params:
      from: [bool, int8, uint8, int64]
      via: [int16, int32, float16, float32]
      to: [bool, uint8, int64, float64]
  # One of the readers may skip the middle type, and the other may not.
  two_readers:
    graph:
      a: {op: cast, inputs: [x], attrs: {to: $via}}
      y: {op: cast, inputs: [a], attrs: {to: $to}}
      other: {op: cast, inputs: [a], attrs: {to: $also}}
    returns: [y, other]
    rows:
      - {from: float32, via: int32, to: int64, also: bool}
      - {from: float32, via: int32, to: float32, also: int16}
      - {from: float32, via: bool, to: float32, also: int32}
      - {from: float16, via: float32, to: float16, also: int32}
      - {from: int32, via: int64, to: int32, also: float32}
      - {from: bool, via: float32, to: bool, also: int64}
  three_casts:
    let: {types: [$from, $via, $then, $to]}
    graph:
      a: {op: cast, inputs: [x], attrs: {to: $via}}
      b: {op: cast, inputs: [a], attrs: {to: $then}}
      y: {op: cast, inputs: [b], attrs: {to: $to}}
    rows:
      - {from: float32, via: float64, then: int32, to: float32}
      - {from: float32, via: int64, then: float16, to: bool}
      - {from: float16, via: int8, then: float32, to: float16}
      - {from: int32, via: bool, then: int64, to: int32}
  # A compiler fuses the casts into one loop with their neighbours, which may hold every value as a float.
  cast_among_arithmetic:
    let: {from: float32, to: $from}
    graph:
      a: {op: mul, inputs: [x, 0.5]}
      b: {op: cast, inputs: [a], attrs: {to: $via}}
      c: {op: cast, inputs: [b], attrs: {to: $to}}
      y: {op: sub, inputs: [x, c]}
    params: {via: [bool, uint8, int32, int64]}
  cast_crosses_operator:
    let: {from: float32, via: int32, to: $from, more: [], a: {}}
    graph:
      a: {op: cast, inputs: [x], attrs: {to: $via}}
      b: {op: $op, inputs: "{{ ['a'] + more }}", attrs: $a}
      y: {op: cast, inputs: [b], attrs: {to: $to}}
    rows:
      - {name: reshape, op: reshape, a: {shape: [3, 4]}}
      - {name: gather, op: gather, more: [[5, 4, 9, 10]], to: bool}
      - {name: concat, op: concat, more: [[7]], a: {axis: 0}}
      - {name: sum, op: reduce_sum, values: [0.75, 2.5, -0.5]}
      - {name: equal, op: equal, more: [0]}
      - {name: argmax, op: argmax, values: [1.5, 2.25, 2.75]}
      - {name: fractional_padding, from: int32, via: float32, to: bool, op: pad, a: {pads: [[1, 1]], value: 0.5}}
      - {name: fractional_limits, from: int32, via: float32, to: float64, op: clamp, a: {min: -1.5, max: 2.5}}
      - {name: fractional_factor, from: int32, via: float32, op: mul, more: [0.75]}
      - {name: mean_of_integers, from: int32, via: float32, to: float64, op: reduce_mean}
      - {name: count, from: bool, op: reduce_sum, to: float32}
      - {name: running_count, from: bool, op: cumsum, to: int64}
      - {name: sum_beyond_narrow_type, from: int8, op: reduce_sum, to: int64, values: [100, 127, -3]}
  rounded_then_cast:
    let: {from: float32, via: int32, to: int32}
    graph:
      a: {op: $op, inputs: [x]}
      y: {op: cast, inputs: [a], attrs: {to: $to}}
    params: {op: [floor, ceil, round]}

  # Widen, operate, narrow. The inner value may need the wide type although the operands and the result do not.
  widened_operation:
    <<: *varied
    let: {from: int8, via: int32, to: $from, values: [100, -100, 7, -128], others: [-3, 9, 2, 5, 127], by: 1,
          scaled: {op: div, inputs: [r, $by]}}
    graph:
      a: {op: cast, inputs: [x], attrs: {to: $via}}
      b: {op: cast, inputs: [z], attrs: {to: $via}}
      r: {op: $op, inputs: [a, b]}
      s: "{{ null if by == 1 else scaled }}"
      y: {op: cast, inputs: ["{{ 'r' if by == 1 else 's' }}"], attrs: {to: $to}}
    rows:
      - {name: sum, op: add, values: [100, -100, 7], others: [-3, 9, 2, 20], varied: true}
      - {name: mean_of_two, op: add, by: 2}
      - {name: sum_doubled, op: add, by: 2, scaled: {op: mul, inputs: [r, 2]}, values: [30, -40, 7], others: [-3, 9]}
      - {name: scaled_product, op: mul, by: 256}
      - {name: least_over_minus_one, op: div, others: [-1], to: int16}
      - {name: unsigned_quotient, op: div, from: uint8, values: &high [200, 255, 7], others: &low [3, 130, 9, 250]}
      - {name: unsigned_difference, op: sub, from: uint8, to: int16, values: *high, others: *low}
      - {name: unsigned_maximum, op: maximum, from: uint8, values: *high, others: *low}
      - {name: unsigned_order, op: less, from: uint8, values: *high, others: *low}
      - {name: float_quotient, op: div, from: int32, via: float32, to: float64}
      - {name: wide_product, op: mul, from: int32, via: int64, values: [2000000001, -70001], by: 1000}
      - {name: sum_of_bools, op: add, from: bool, to: float32, values: &bits [true, false], others: [true, true, false]}
      - {name: difference_of_bools, op: sub, from: bool, values: *bits, others: [true, true, false]}
  operands_of_two_types:
    inputs:
      z: {dtype: uint8, shape: [12], data: {source: cycle, values: [200, 255, 3]}}
    let: {from: int8, values: [-56, -1, 3, 100]}
    graph:
      a: {op: cast, inputs: [x], attrs: {to: int32}}
      b: {op: cast, inputs: [z], attrs: {to: int32}}
      y: {op: $op, inputs: [a, b]}
    params: {op: [equal, maximum, mul]}

  # A runtime with no 16-bit kernels puts casts around each node, and then removes those that meet.
  halves_kept_wide:
    <<: *varied
    inputs:
      x: {dtype: $from, shape: [12], data: {source: uniform, low: 0.5, high: 4}}
    let: {from: float16, to: $from, op: sqrt}
    graph:
      a: {op: mul, inputs: [x, x]}
      b: {op: $op, inputs: [a]}
      c: {op: add, inputs: [b, x]}
      y: {op: cast, inputs: [c], attrs: {to: $to}}
    rows:
      - {name: float16, varied: true}
      - {name: bfloat16, from: bfloat16, op: relu}
      - {name: widened_after, to: float32}
      - {name: truncated_after, to: int32}
  # The author asked for float32 here, and a 16-bit intermediate would overflow or lose the small term.
  halves_widened_on_purpose:
    let: {from: float16}
    graph:
      a: {op: cast, inputs: [x], attrs: {to: float32}}
      b: {op: $first, inputs: [a, $by]}
      c: {op: $second, inputs: [b, $back]}
      y: {op: cast, inputs: [c], attrs: {to: $from}}
    rows:
      - {name: large_square, values: [300, -1000, 2000], first: mul, by: a, second: div, back: 1024}
      - {name: large_constant, values: [0.5, -1.25, 3], first: mul, by: 131072, second: div, back: 65536}
      - {name: small_term, values: [0.25, -0.75, 1.5], first: add, by: 4096, second: sub, back: 4095, from: bfloat16}
