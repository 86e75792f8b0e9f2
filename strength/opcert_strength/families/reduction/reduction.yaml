op: $op
inputs:
  x: {dtype: $dtype, shape: $shape, data: $data}
attrs: {axes: $axes, keepdims: $keepdims}
let:
  axes: [-1]
  keepdims: false
  # One element in each row decides the result, and the rows of a square put it in every place.
  plain: "{{ {'reduce_prod': 1, 'reduce_min': 50, 'reduce_all': true, 'reduce_any': false}.get(op, 0) }}"
  odd: "{{ {'reduce_all': false, 'reduce_any': true}.get(op, 40) }}"
  at: diagonal
  data: {source: constant, value: $plain, plant: [$odd], at: $at}

grids:
  every_dtype:
    params:
      op: &numeric [reduce_sum, reduce_mean, reduce_max, reduce_min, reduce_prod]
      dtype: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64]
    rows: &everywhere
      - {fault: reduced_tail_left_out, shape: [11, 11]}
      - {fault: first_batch_reused, shape: [3, 3], at: first}
  every_bool:
    let: {dtype: bool}
    params: {op: &logical [reduce_any, reduce_all]}
    rows: *everywhere
  places:
    params: {op: *numeric, dtype: [float32, int32]}
    let: {odd: "{{ 1000000 if op == 'reduce_mean' else 40 }}"}
    rows: &places
      - {fault: fold_misses_a_lane, shape: [18, 18]}
      - {fault: fourth_accumulator_left_out, shape: [70, 70]}
      - {fault: last_pass_over_rows_one_short, shape: [10, 10], axes: [0]}
      - {fault: split_reduction_drops_the_remainder, shape: [5003], at: last}
  places_bool:
    let: {dtype: bool}
    params: {op: *logical}
    rows: *places
  forms:
    let: {dtype: "{{ 'bool' if op in ['reduce_any', 'reduce_all'] else 'float32' }}", at: last}
    params:
      op: [reduce_sum, reduce_mean, reduce_max, reduce_min, reduce_prod, reduce_any, reduce_all]
    rows:
      - {fault: second_stage_takes_256_blocks, shape: [66000]}
      - {fault: no_axes_taken_for_all, shape: [2, 3], axes: []}
      - {fault: axes_assumed_sorted, shape: [2, 3, 4], axes: [2, 0]}
      - {fault: separate_axes_merged, shape: [2, 3, 4], axes: [0, 2], at: [5]}
      - {fault: every_unit_axis_squeezed, shape: [1, 3]}
      - {fault: trivial_reduction_removed, shape: [3, 1]}
      - {fault: full_reduction_gives_a_scalar, shape: [2, 3], axes: [0, 1], keepdims: true}
      - {fault: every_negative_axis_is_the_last, shape: [2, 3], axes: [-2]}
      - {fault: only_four_axes_have_strides, shape: [2, 2, 2, 2, 3]}
  last_operand_cached:
    runs: 2
    let: {dtype: bool, shape: [70, 1], data: uniform}
    params: {op: *logical}
  empty:
    let: {dtype: "{{ 'bool' if op in ['reduce_any', 'reduce_all'] else 'float32' }}", shape: [3, 0], data: uniform}
    params:
      op: [reduce_sum, reduce_max, reduce_min, reduce_prod, reduce_any, reduce_all]
    rows:
      - {fault: empty_axis_stays_empty, keepdims: true}
      - {fault: empty_reduction_gives_zeros}
    where: keepdims or op not in ['reduce_sum', 'reduce_any']
  output_not_cleared:
    runs: 2
    let: {shape: [3, 3], dtype: float32}
    params: {op: [reduce_sum, reduce_mean]}
  first_element_taken_twice:
    let: {shape: [3, 3], odd: 5}
    params: {op: [reduce_sum, reduce_prod], dtype: [float32, int32]}
  truths_counted_in_a_byte:
    let: {dtype: bool, shape: [512], at: all}
    params: {op: *logical}
