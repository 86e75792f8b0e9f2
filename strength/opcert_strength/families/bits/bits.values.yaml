op: $op
inputs:
  x: {dtype: $dtype, value: $x}
  y: {dtype: $dtype, value: $y, const: $const}
let:
  const: false

grids:
  bitwise:
    params:
      op: &bitwise [bitwise_and, bitwise_or, bitwise_xor]
      dtype: &integers [int8, int16, int32, int64, uint8, uint16, uint32, uint64]
    rows:
      - {fault: bits_taken_for_booleans, x: [6], y: [3]}
      - {fault: top_bit_masked_off, x: [[min], [max]], y: [min, max]}
  inclusive_and_exclusive_or_confused:
    params: {op: [bitwise_or, bitwise_xor], dtype: *integers}
    let: {x: [6], y: [3]}
  scalar_splat_by_bytes:
    params: {op: *bitwise, dtype: [int16, int32, int64, uint16, uint32, uint64]}
    let: {x: [0, 4095], y: 259}
  last_partial_word_copied:
    params: {op: *bitwise, dtype: [int8, int16, int32, uint8, uint16, uint32]}
    let: {x: "{{ cycle([6], 9) }}", y: 3}
  constant_scalar_of_32_bits:
    params: {op: *bitwise, dtype: [int64]}
    let: {x: [0, -1], y: 5000000000, const: true}
  integers_through_float32:
    params:
      op: &ops [bitwise_and, bitwise_or, bitwise_xor, shift_left, shift_right]
      dtype: [int32, int64, uint32, uint64]
    let: {x: [33554435], y: [0, 1]}
  wide:
    params: {op: *ops, dtype: &wide [int64, uint64], fault: [integers_through_float64, integers_through_32_bits]}
    let: {x: "{{ 2 ** 55 + 3 }}", y: "{{ [0, 1] if op.startswith('shift') else [0, 2 ** 55 + 1] }}"}

  shifts:
    params: {op: &shifts [shift_left, shift_right], dtype: *integers}
    rows:
      - {fault: one_count_for_a_whole_vector, x: 9, y: [0, 1, 2, 3, 0, 1, 2, 3]}
      - {fault: count_masked_for_half_the_width, x: [1, max], y: "{{ limits(dtype).bits // 2 }}"}
      - {fault: greatest_count_taken_for_too_large, x: [min, max], y: "{{ limits(dtype).bits - 1 }}"}
      - {fault: shift_rotates, x: [max], y: [3]}
  halves:
    params: {op: *shifts, dtype: *wide}
    rows:
      - {fault: zero_count_mixes_the_halves, x: [8589934593], y: [0]}
      - {fault: bits_lost_between_halves, x: [8589934591], y: [3]}
  bytes_shifted_in_pairs:
    params: {op: *shifts, dtype: [int8, uint8]}
    let: {x: "{{ cycle([127], 16) }}", y: 3}
  left:
    params: {op: [shift_left], dtype: *integers, fault: [left_shift_saturates, top_bit_masked_off]}
    let: {x: [max], y: [1]}
  right_shift_rounds:
    params: {op: [shift_right], dtype: *integers}
    let: {x: [7], y: [2]}
  signed:
    params:
      op: [shift_right]
      dtype: [int8, int16, int32, int64]
      fault: [right_shift_by_division, signed_read_as_unsigned]
    let: {x: [-7], y: [2]}
  unsigned_read_as_signed:
    params: {op: [shift_right], dtype: [uint8, uint16, uint32, uint64]}
    let: {x: [max], y: [2]}
