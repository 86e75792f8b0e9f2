op: $op
inputs:
  x: {dtype: $dtype, shape: [43], data: {source: cycle, values: $values}}

grids:
  negation_is_ones_complement:
    let: {values: [-9, 4]}
    params: {op: [abs, neg], dtype: [int8, int16, int32, int64]}
  two_words:
    let: {dtype: int64, values: [-12884901888, 2147483651]}
    rows:
      - {fault: negation_drops_the_carry_between_words, op: abs}
      - {fault: negation_drops_the_carry_between_words, op: neg}
      - {fault: abs_mask_from_the_low_word, op: abs}
      - {fault: zero_test_reads_the_low_word, op: sign}
  integer_overload_called_on_floats:
    let: {values: [0.75, -0.25]}
    params: {op: [abs, sign], dtype: &floats [float16, bfloat16, float32, float64]}
  sign_of_zero_is_one:
    let: {op: sign, values: [0, 5]}
    params: {dtype: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64]}
  negative_zero_is_below_zero:
    let: {values: [-0.0, 5]}
    params: {op: [sign, floor, log, sqrt, rsqrt], dtype: *floats}
  negative_nan_read_as_minus_infinity:
    let: {values: ["{{ -nan }}", 5]}
    params: {op: [sign, exp, erf], dtype: *floats}
  sign_divides_by_a_padded_magnitude:
    let: {op: sign, values: [3e-25]}
    params: {dtype: &long_range [bfloat16, float32, float64]}
  exponent_range_narrowed:
    let: {values: "{{ [3e60, 3e-60, -3e-60] if dtype == 'float64' else [3e20, 3e-20, -3e-20] }}"}
    params: {op: [abs, neg, sign, ceil, floor, round, log, sqrt, rsqrt, reciprocal, sin, cos], dtype: *long_range}
  through_integers:
    params: {op: &rounders [ceil, floor, round], dtype: *long_range}
    rows:
      - {fault: whole_part_through_int32, values: [7e9]}
      - {fault: whole_part_through_int64, values: [7e20]}
      - {fault: int32_guard_admits_its_limit, values: [2147483648]}
  rounding:
    let: {whole: "{{ 2 ** (limits(dtype).precision - 1) }}"}
    params: {op: *rounders, dtype: *floats}
    rows:
      - {fault: magic_number_added_to_whole_numbers, values: ["{{ whole + 5 }}"]}
      - {fault: last_fractions_passed_through, values: ["{{ whole / 2 + 5.5 }}"]}
      - {fault: rounds_towards_zero, values: [4.75, -4.75]}
  directed:
    let: {eps: "{{ 2 ** (1 - limits(dtype).precision) }}"}
    params: {op: [ceil, floor], dtype: *floats}
    rows:
      - {fault: whole_numbers_stepped, values: [9, -9]}
      - {fault: near_integers_snapped, values: ["{{ 8 + 8 * eps }}", "{{ -8 - 8 * eps }}"]}
      - {fault: tiny_fraction_absorbed, values: ["{{ eps / 8 }}", "{{ -eps / 8 }}"]}
  ties:
    let: {op: round}
    params: {dtype: *floats}
    rows:
      - {fault: round_ties_away, values: [6.5]}
      - {fault: round_ties_away_in_tail, values: [6.5]}
      - {fault: round_ties_away_in_vector_body, values: [6.5]}
      - {fault: parity_of_negative_ties_misread, values: [-6.5]}
      - {fault: half_added_before_flooring, values: ["{{ 0.5 - 2 ** (-1 - limits(dtype).precision) }}"]}
