op: roll
inputs:
  x: {dtype: $dtype, shape: $shape, data: $data}
  shift: {dtype: int64, value: $shift}
  axis: {dtype: int64, value: $axis}
let: {shift: 3, axis: -1, data: "{{ 'uniform' if dtype == 'bool' else 'bands' }}"}

grids:
  every_dtype:
    params:
      dtype: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool]
    rows:
      - {fault: row_tail_unwritten, shape: [6, 11]}
      - {fault: flat_tail_unwritten, shape: [8, 11]}
      - {fault: first_batch_reused, shape: [3, 11]}
  float32:
    let: {dtype: float32}
    rows:
      - {fault: last_whole_block_skipped, shape: [2, 48]}
      - {fault: lone_leftover_repeats_its_neighbour, shape: [2, 97]}
      - {fault: longest_tail_one_short, shape: [2, 23]}
      - {fault: only_four_axes_have_strides, shape: [2, 2, 2, 2, 5]}
      - {fault: element_count_cached, shape: [null, 5]}
  int32:
    let: {dtype: int32}
    rows:
      - {fault: threads_drop_the_remainder, shape: [5001]}
      - {fault: output_index_of_16_bits, shape: [70000]}
