op: roll
inputs:
  x: {dtype: $dtype, shape: $shape, data: $data}
  shift: {dtype: $index, value: $shift}
  axis: {dtype: $index, value: $axis}
let: {shape: [6, 11], index: int64, shift: 3, axis: -1, data: "{{ 'uniform' if dtype == 'bool' else 'bands' }}"}

grids:
  every_dtype:
    params:
      dtype: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool]
    rows:
      - {fault: roll_spills_into_the_next_row}
      - {fault: roll_remainder_is_unsigned, shift: -2}
      - {fault: roll_wraps_negative_shift_once, shift: -14}
      - {fault: roll_clamps_long_shift, shift: 14}
      - {fault: roll_keeps_last_shift_of_an_axis, shift: [1, 2], axis: [1, 1]}
      - {fault: roll_by_nothing_writes_nothing, shift: 11}
  shifts:
    params: {dtype: [float32, int32]}
    rows:
      - {fault: roll_shift_narrowed_to_32_bits, shift: 8589934593}
      - {fault: roll_remainder_taken_in_float64, shift: 18014398509481985}
      - {fault: roll_int32_shifts_overflow, index: int32, shift: [2000000000, 2000000000], axis: [1, 1]}
      - {fault: roll_int64_shifts_overflow, shift: [max, 5], axis: [1, 1]}
      - {fault: roll_merges_axes_before_wrapping_them, shift: [1, 2], axis: [1, -1]}
      - {fault: roll_handles_two_axes, shape: [2, 3, 4], shift: [1, 1, 1], axis: [0, 1, 2]}
      - {fault: roll_skipped_if_shifts_cancel, shift: [2, -2], axis: [0, 1]}
  precision:
    params: {dtype: [float16, bfloat16, float32, float64], fault: [inputs_lose_precision]}
  integers:
    rows:
      - {fault: integers_through_float32, dtype: int32}
      - {fault: integers_through_float32, dtype: uint32}
  wide_integers:
    params: {dtype: [int64, uint64], fault: [integers_through_float64, integers_through_32_bits]}
  special_values:
    params: {dtype: [float16, bfloat16, float32, float64], fault: [subnormal_inputs_flushed]}
    let: {data: {source: uniform, plant: [inf, subnormal]}}
  roll_shift_cached:
    let: {dtype: float32}
    runs: 4
    inputs:
      shift: {dtype: int64, shape: []}
  int32:
    let: {dtype: int32}
    rows:
      - {fault: threads_drop_the_remainder, shape: [5001]}
      - {fault: second_tile_rereads_the_first, shape: [5001]}
      - {fault: output_index_of_16_bits, shape: [70000]}
