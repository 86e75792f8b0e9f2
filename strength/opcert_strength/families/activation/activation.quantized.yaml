op: $op
inputs:
  x: {dtype: $dtype, shape: $shape, data: $data, quant: {scale: "{{ span / 2 ** limits(dtype).bits }}", zero_point: $zero}}
outputs:
  - quant:
      scale: "{{ 2 ** -15 if dtype == 'int16' else 2 ** -8 if op == 'sigmoid' else 2 ** -7 }}"
      zero_point: "{{ {'sigmoid': {'int8': -128}, 'tanh': {'uint8': 128}}[op].get(dtype, 0) }}"
params:
  op: [sigmoid, tanh]
let:
  shape: [7, 27]
  data: uniform
  span: 11
  zero: "{{ {'uint8': 90, 'int8': -40}.get(dtype, 0) }}"

grids:
  every_dtype:
    params: {dtype: [uint8, int8, int16]}
    rows:
      - {fault: row_tail_unwritten}
      - {fault: flat_tail_unwritten}
      - {fault: first_batch_reused}
      - {fault: last_table_entry_unfilled, data: {source: uniform, plant: [max]}}
      - {fault: result_of_one_wraps, span: 30}
      - {fault: input_scale_taken_for_a_shift}
      - {fault: small_input_scale_raised, span: 0.3}
  bytes:
    params: {dtype: [uint8, int8]}
    rows:
      - {fault: input_zero_point_ignored}
      - {fault: centred_input_wraps}
      - {fault: fixed_point_input_wraps, span: 70}
  least_input_has_no_magnitude:
    let: {data: {source: uniform, plant: [min]}, zero: 0}
    params: {dtype: [int8, int16]}
  output_zero_point_ignored:
    let: {dtype: "{{ 'int8' if op == 'sigmoid' else 'uint8' }}"}
  least_zero_point_negated_in_8_bits:
    let: {dtype: int8, zero: -128, span: 60, data: {source: arange, start: -128}}
  table_not_interpolated:
    let: {dtype: int16}
  int8:
    let: {dtype: int8}
    rows:
      - {fault: last_whole_block_skipped, shape: [2, 48]}
      - {fault: lone_leftover_repeats_its_neighbour, shape: [7, 97]}
      - {fault: longest_tail_one_short, shape: [2, 23]}
      - {fault: element_count_cached, shape: [null, 5]}
      - {fault: threads_drop_the_remainder, shape: [4103]}
      - {fault: output_index_of_16_bits, shape: [65600]}
