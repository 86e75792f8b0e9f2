op: $op
inputs:
  x: {dtype: $dtype, value: $x}
  y: {dtype: $dtype, value: $y, const: $const}
let:
  const: false
  ulp: "{{ 2.0 ** (1 - limits(dtype).precision) }}"

grids:
  every_number:
    params:
      op: &ops [equal, not_equal, greater, greater_equal, less, less_equal]
      dtype: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64]
    let: {fault: mask_packed_within_lanes, x: "{{ cycle([1, 2, 3], 32) }}", y: 2}
  ties:
    params:
      op: &ordering [greater, greater_equal, less, less_equal]
      dtype: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64]
    rows:
      - {fault: tie_compared_wrongly, x: [2], y: [2]}
      - {fault: tie_compared_wrongly_in_tail, x: "{{ cycle([2], 9) }}", y: 2}
  mirrored_comparison_negated:
    params: {op: *ordering, dtype: [float32, int32]}
    let: {x: 2, y: [1, 2]}
  floats:
    params: {op: *ops, dtype: &floats [float16, bfloat16, float32, float64]}
    rows:
      - {fault: unordered_comparison_inverted, x: [nan], y: [1]}
      - {fault: unordered_comparison_inverted_in_vector_body, x: "{{ cycle([nan], 16) }}", y: 1}
      - {fault: nan_read_as_zero, x: nan, y: [-1, 0, 1]}
      - {fault: nan_lost_in_last_operand, x: [-1, 0, 1], y: nan}
      - {fault: nan_lost_in_tail, x: "{{ cycle([nan], 11) }}", y: "{{ cycle([-1, 0, 1], 11) }}"}
      - {fault: subnormal_inputs_flushed, x: [subnormal, -subnormal], y: 0}
      - {fault: minus_zero_is_below_zero, x: [0.0, -0.0], y: [-0.0, 0.0]}
      - {fault: inputs_lose_precision, x: &neighbours "{{ [1 + ulp, 1 - ulp / 2] }}", y: 1}
      - {fault: compared_with_a_tolerance, x: *neighbours, y: 1}
      - fault: compared_by_a_flushed_difference
        x: "{{ [limits(dtype).tiny, 2 * limits(dtype).tiny] }}"
        y: "{{ 1.5 * limits(dtype).tiny }}"
  reflexive:
    params: {op: [equal, not_equal, greater_equal, less_equal], dtype: *floats}
    rows:
      - {fault: infinities_compared_by_their_difference, x: [inf], y: [inf]}
      - {fault: nan_equals_itself, x: [nan], y: [nan]}
  floats_ordered_as_integers:
    params: {op: *ordering, dtype: *floats}
    let: {x: [-2], y: [-3]}
  constant_scalar_loses_precision:
    params: {op: *ops, dtype: [float32, float64]}
    let: {x: [0.699999, 0.699999999, 0.7, 0.700000001, 0.700001], y: 0.7, const: true}

  integers_through_float32:
    params: {op: *ops, dtype: [int32, int64, uint32, uint64]}
    let: {x: [33554431, 33554433], y: 33554432}
  wide:
    params: {op: *ops, dtype: &wide [int64, uint64]}
    rows:
      - {fault: integers_through_float64, x: "{{ [2 ** 55 - 1, 2 ** 55 + 1] }}", y: "{{ 2 ** 55 }}"}
      - {fault: tie_of_high_halves_is_final, x: "{{ [2 ** 40, 2 ** 40 + 2] }}", y: "{{ 2 ** 40 + 1 }}"}
      - {fault: integers_through_32_bits, x: "{{ [5, 2 ** 33 + 5] }}", y: "{{ 2 ** 32 + 5 }}"}
  constant_scalar_of_32_bits:
    params: {op: *ops, dtype: [int64]}
    let: {x: [5000000000, 4999999999], y: 5000000000, const: true}
  low_halves_compared_as_signed:
    params: {op: *ordering, dtype: *wide}
    let: {x: [1], y: [3000000000]}
  integer_ends:
    params: {op: *ordering, dtype: [int8, int16, int32, int64, uint8, uint16, uint32, uint64]}
    let: {x: [min, max], y: [max, min]}
    rows:
      - {fault: compared_by_a_wrapping_difference}
      - {fault: "{{ 'unsigned_read_as_signed' if dtype.startswith('u') else 'signed_read_as_unsigned' }}"}
  constant_bound_stepped_past_the_end:
    params: {op: *ordering, dtype: [int32, uint8]}
    let: {x: [1], y: "{{ 'min' if op in ['greater_equal', 'less'] else 'max' }}", const: true}

  booleans:
    params: {op: [logical_and, logical_or, logical_xor, equal, not_equal], dtype: [bool]}
    let: {x: "{{ cycle([true, false, false], 16) }}"}
    rows:
      - {fault: scalar_true_takes_the_other_shortcut, y: true}
      - {fault: scalar_false_takes_the_other_shortcut, y: false}
      - {fault: word_of_booleans_taken_for_one, y: "{{ cycle([true, false], 16) }}"}
  disjunctions:
    params: {op: [logical_or, logical_xor], dtype: [bool]}
    rows:
      - {fault: inclusive_and_exclusive_or_confused, x: [true], y: [true]}
      - {fault: block_of_false_skipped, x: "{{ cycle([false], 16) }}", y: true}
  conjunction_by_equality:
    params: {op: [logical_and], dtype: [bool]}
    let: {x: [false], y: [false]}
