op: $op
# Some witnesses saturate throughout. The tag allows that, and changes no quantized interval.
tags: [extreme]
inputs:
  x: {dtype: $dtype, shape: $shape, data: $data, quant: "{{ null if op == 'quantize' else given }}"}
outputs: [{dtype: $to, quant: "{{ null if op == 'dequantize' else target }}"}]
attrs: {requantize: $requantize}
let:
  requantize: null
  shape: [3, 43]
  data: uniform
  zero: "{{ {'int8': -70, 'uint8': 40, 'int16': 0}.get(dtype, 0) }}"
  to: "{{ 'float32' if op == 'dequantize' else 'int8' }}"
  scale: "{{ 0.0049 if op == 'quantize' else 90 if dtype == 'int16' else 0.49 }}"
  given: {scale: 0.3, zero_point: $zero}
  target: {scale: $scale, zero_point: "{{ 0 if to == 'int16' else -90 if to == 'int8' else 40 }}"}

grids:
  to_steps:
    rows:
      - {op: quantize, dtype: float16}
      - {op: quantize, dtype: bfloat16}
      - {op: quantize, dtype: float32}
      - {op: quantize, dtype: float64}
      - {op: requantize, dtype: int8}
      - {op: requantize, dtype: uint8}
      - {op: requantize, dtype: int16}
    let: {scale: "{{ 0.0049 if op == 'quantize' else 45 if dtype == 'int16' else 0.29 }}"}
    params:
      fault:
        - steps_truncated
        - half_added_then_truncated
        - saturates_before_the_zero_point
        - output_zero_point_ignored
        - output_clamped_symmetrically
        - row_tail_unwritten
  overflow_wraps_around:
    let:
      op: "{{ 'quantize' if limits(dtype).float else 'requantize' }}"
      scale: "{{ 0.002 if op == 'quantize' else 10 if dtype == 'int16' else 0.1 }}"
    params: {dtype: [float16, bfloat16, float32, float64, int8, uint8, int16]}
  tails_of_steps:
    rows: [{op: quantize, dtype: float32}, {op: requantize, dtype: int8}]
    let: {shape: [40, 15], scale: "{{ 0.0049 if op == 'quantize' else 0.23 }}"}
    params: {fault: [steps_truncated_in_tail, tail_does_not_saturate]}
  quantize:
    let: {op: quantize}
    params: {dtype: [float16, bfloat16, float32, float64]}
    rows:
      - {fault: converts_before_it_clamps, scale: 1e-6, data: {source: constant, value: 60000}}
      - {fault: infinity_quantized_to_the_zero_point, data: {source: constant, value: inf}}
  quantize_precision:
    let: {op: quantize, to: int16, scale: 0.0001}
    tags: [wide_accumulator]
    params: {dtype: [float16, bfloat16, float32, float64], fault: [scale_held_in_16_bits, inputs_lose_precision]}
    where: dtype != 'float64' or fault != 'inputs_lose_precision'
  scale_guarded_by_an_epsilon:
    let: {op: quantize, dtype: float32, scale: 1e-12, data: {source: constant, value: 3e-11}}
  from_steps:
    params: {op: [dequantize, requantize], dtype: [int8, uint8]}
    rows: [{fault: input_zero_point_ignored}, {fault: centred_in_a_signed_byte}]
  least_zero_point_negated_in_8_bits:
    let: {dtype: int8, zero: -128}
    params: {op: [dequantize, requantize]}
  dequantize:
    let: {op: dequantize}
    params: {dtype: [int8, uint8, int16]}
    rows:
      - {fault: scale_held_in_16_bits}
      - {fault: result_loses_precision}
      - {fault: dequantized_in_float32, to: float64}
      - {fault: row_tail_unwritten}
  requantize:
    let: {op: requantize, to: $dtype}
    params: {dtype: [int8, uint8, int16]}
    rows:
      - {fault: gain_of_8_fraction_bits, scale: 23, requantize: "{{ 'any' if dtype == 'int16' else 'single' }}"}
      - {fault: gain_never_shifts_left, scale: 0.1}
      - {fault: close_scales_taken_for_equal, scale: 0.3027}
  equal_scales:
    let: {op: requantize, scale: 0.3, zero: 9}
    rows:
      - {fault: equal_scales_copied, dtype: int8, to: int8}
      - {fault: equal_scales_copied, dtype: uint8, to: uint8}
      - {fault: equal_scales_flip_the_top_bit, dtype: int8, to: uint8}
      - {fault: equal_scales_flip_the_top_bit, dtype: uint8, to: int8}
  requantize_has_one_convention:
    let: {op: requantize, to: $dtype, scale: 1.2}
    attrs: {requantize: double}
    params: {dtype: [int8, uint8]}
  channels:
    let:
      shape: [19, 5]
      channels: {scale: "{{ cycle([0.01, 0.02, 0.05], 19) }}", zero_point: "{{ cycle([3, 9, 20], 19) }}", axis: 0}
      given: $channels
      target: "{{ channels if op == 'quantize' else {'scale': 0.04} }}"
    rows: [{op: quantize, dtype: float32}, {op: dequantize, dtype: int8}, {op: requantize, dtype: int8}]
    params:
      fault:
        - first_parameters_for_every_channel
        - parameters_of_the_first_vector_reused
        - first_zero_point_for_every_channel
        - channels_assumed_innermost
  sizes:
    params: {op: [quantize, dequantize, requantize]}
    let: {dtype: "{{ 'float32' if op == 'quantize' else 'int8' }}"}
    rows:
      - {fault: last_whole_block_skipped, shape: [48]}
      - {fault: longest_tail_one_short, shape: [9, 23]}
      - {fault: lone_leftover_repeats_its_neighbour, shape: [9, 97]}
      - {fault: threads_drop_the_remainder, shape: [5003]}
      - {fault: output_index_of_16_bits, shape: [66000]}
      - {fault: element_count_cached, shape: [null, 5]}
