# The faults that the gathers and the scatters share. Each reads or writes `count` of the `length` rows of `x`.
op: $op
inputs:
  x: {dtype: $dtype, shape: [$length, $width], data: $data}
  indices: {dtype: int64, shape: $index_shape, data: $index_data}
  updates: "{{ {'dtype': dtype, 'shape': [count, width], 'data': data} if op.startswith('scatter') else null }}"
params:
  op: [gather, gather_elements, gather_nd, scatter_nd, scatter_elements]
let:
  dtype: float32
  length: 9
  count: 9
  width: 11
  low: 0
  index_shape: "{{ [count] if op == 'gather' else [count, 1 if op.endswith('nd') else width] }}"
  index_data: {source: permutation, low: $low, high: "{{ low + count - 1 }}", axis: 0}
  data: "{{ 'uniform' if dtype == 'bool' else 'bands' }}"

grids:
  every_dtype:
    params: {dtype: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64,
             bool], fault: [flat_tail_unwritten, row_tail_unwritten], op: [gather_elements, scatter_elements]}
  inputs_lose_precision:
    params: {dtype: [float16, bfloat16, float32, float64]}
  integers_through_float32:
    params: {dtype: [int32, uint32]}
  wide_integers:
    params: {dtype: [int64, uint64], fault: [integers_through_float64, integers_through_32_bits]}
  special_values:
    params: {dtype: [float16, bfloat16, float32, float64], fault: [infinity_clamped, subnormal_inputs_flushed]}
    let: {data: {source: uniform, plant: [inf, subnormal]}}
  float32:
    rows:
      - {fault: last_whole_block_skipped, width: 48}
      - {fault: lone_leftover_repeats_its_neighbour, width: 97}
      - {fault: longest_tail_one_short, width: 23}
      - {fault: negative_index_clamped_to_zero, low: -9}
      - {fault: negative_index_wrapped_only_in_the_tail, low: -9}
      - {fault: int64_indices_read_as_int32}
      - {fault: empty_output_loses_its_shape, width: 0}
  sizes:
    params: {dtype: [float32, int8]}
    rows:
      - {fault: threads_drop_the_remainder, width: 501}
      - {fault: output_index_of_16_bits, width: 7301}
      - {fault: indices_through_float16, length: 3000, width: 1, low: 2900}
      - {fault: indices_narrowed_to_16_bits, length: 66000, width: 1, low: 65900}
  indices_cached:
    runs: 2
  gather_by_a_one_hot_product:
    params: {dtype: [float16, bfloat16, float32, float64]}
    where: op.startswith('gather')
    let: {data: {source: uniform, plant: [inf]}}
