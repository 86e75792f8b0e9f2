op: reduce_mean
# Some witnesses saturate throughout. The tag allows that, and changes no quantized interval.
tags: [extreme]
inputs:
  x: {dtype: $dtype, shape: $shape, data: $data, quant: {scale: 0.5, zero_point: $zero}}
outputs: [{quant: {scale: $scale, zero_point: $zero}}]
attrs: {axes: $axes}
let:
  zero: "{{ {'int8': -20, 'uint8': 30, 'int16': 0}[dtype] }}"
  high: {source: constant, value: "{{ limits(dtype).max }}"}
  shape: [30, 3]
  axes: [-1]
  scale: 0.5
  data: uniform

grids:
  every_dtype:
    params: {dtype: [int8, uint8, int16]}
    rows:
      - {fault: mean_keeps_input_parameters, scale: 0.9}
      - {fault: mean_rounded_before_rescaling, scale: 0.05, data: small_int}
      - {fault: reciprocal_count_of_12_bits, shape: [1200], data: $high}
      - {fault: accumulator_wraps_at_16_bits, shape: [400], data: $high}
      - {fault: reduced_tail_left_out, shape: [11], data: $high}
      - {fault: last_pass_over_rows_one_short, shape: [9, 2], axes: [0], data: $high}
      - {fault: count_of_one_axis, shape: [9, 2, 3], axes: [1, 2]}
      - {fault: overflow_wraps_around, scale: 0.1}
      - {fault: output_clamped_symmetrically, scale: 0.01, data: {source: constant, value: min}}
      - {fault: first_batch_reused}
  bytes:
    params: {dtype: [int8, uint8]}
    rows:
      - {fault: input_zero_point_ignored}
      - {fault: output_zero_point_ignored}
      - {fault: accumulator_widened_too_late, shape: [600], data: $high}
      - {fault: separate_axes_merged, shape: [2, 3, 4], axes: [0, 2]}
  narrow:
    rows:
      - {fault: accumulator_wraps_at_32_bits, dtype: int16, shape: [70000], data: $high}
      - {fault: count_of_16_bits, dtype: int8, shape: [70000], data: {source: constant, value: 3}}
      - {fault: least_zero_point_negated_in_8_bits, dtype: int8, zero: -128, scale: 0.1, data: {source: constant, value: -120}}
