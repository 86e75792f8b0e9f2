op: $op
inputs:
  x: {dtype: $dtype, value: $x}
attrs: "{{ {'axis': axis, 'k': k, 'largest': largest} if op == 'top_k' else {'axis': axis, 'keepdims': keepdims} }}"
params:
  op: [argmax, argmin, top_k]
let:
  axis: -1
  k: 1
  keepdims: false
  largest: "{{ op != 'argmin' }}"
  sign: "{{ 1 if largest else -1 }}"
  best: "{{ 5 + sign }}"
  worst: "{{ 'min' if largest else 'max' }}"

grids:
  every_dtype:
    params:
      dtype: &numbers [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64]
    rows:
      - {fault: tie_goes_to_the_last, x: [5, 5]}
      - {fault: tail_never_searched, x: "{{ [5] * 18 + [best] }}"}
      - {fault: worst_value_is_never_found, x: [$worst, $worst]}
  main_dtypes:
    params: {dtype: [float32, int8]}
    rows:
      - {fault: outer_tie_goes_to_the_last, x: [[5, 5], [5, 5]], axis: 0}
      - {fault: tie_goes_to_the_lowest_lane, x: "{{ [5] * 7 + [best] * 9 }}"}
      - {fault: one_lane_never_wins, x: "{{ [5] * 13 + [best, 5, 5] }}"}
      - {fault: tail_index_lacks_its_offset, x: "{{ [5] * 9 + [best] }}"}
  float32:
    let: {dtype: float32, cube: [[[5, $best], [5, 5], [$best, 5]]]}
    rows:
      - {fault: tie_goes_to_the_last_chunk, x: "{{ [5] * 4200 }}"}
      - {fault: found_index_of_16_bits, x: "{{ [5] * 66000 + [best] }}"}
      - {fault: row_tail_unwritten, x: "{{ [[5] * 11, [best] * 11] }}", axis: 0}
  floats:
    params: {dtype: [float16, bfloat16, float32, float64]}
    rows:
      - {fault: negative_zero_ranks_below_zero, x: [[-0.0, 0.0], [0.0, -0.0]]}
      - {fault: floats_ranked_by_their_bits, x: [-1, -2]}
      - {fault: inputs_lose_precision, x: [1, "{{ 1 + sign * 2.0 ** (1 - limits(dtype).precision) }}"]}
      - {fault: subnormal_inputs_flushed, x: [[0, subnormal], [0, -subnormal]]}
  search_starts_from_zero:
    let: {x: ["{{ -3 * sign }}", "{{ -2 * sign }}"]}
    params: {dtype: *numbers}
    where: op == 'argmin' or dtype[0] != 'u'
  index_held_in_the_data_type:
    let: {x: "{{ [5] * (33001 if dtype == 'int16' else 2051) + [best] }}"}
    params: {dtype: [float16, bfloat16, int8, uint8, int16]}
  order_reversed_by_negation:
    let: {largest: false, x: [1, min]}
    params: {dtype: [int8, int16, int32, int64, uint8, uint16, uint32, uint64]}
    where: op != 'argmax'
  integers_ranked_as_floats:
    let: {big: "{{ 2 ** (limits(dtype).bits - 2) }}", x: [$big, "{{ big + sign }}"]}
    params: {dtype: [int32, uint32, int64, uint64]}
  integers_through_32_bits:
    let: {x: [4294967296, 1]}
    params: {dtype: [int64, uint64]}
  unsigned_read_as_signed:
    let: {x: [max, 1]}
    params: {dtype: [uint8, uint16, uint32, uint64]}
  signed_read_as_unsigned:
    let: {x: [-1, 1]}
    params: {dtype: [int8, int16, int32, int64]}
  top_k:
    let: {op: top_k, k: 2}
    params: {dtype: *numbers}
    rows:
      - {fault: top_k_left_unsorted, x: [1, 2, 3]}
      - {fault: equal_elements_reported_once, x: [3, 2, 3]}
      - {fault: ignores_largest, x: [1, 2, 3], largest: false}
  top_k_paths:
    let: {op: top_k, dtype: float32}
    rows:
      - {fault: large_k_left_unsorted, x: "{{ range(90) | list }}", k: 70}
      - {fault: full_sort_is_unstable, x: "{{ [1] * 20 }}", k: 20}
      - {fault: top_one_is_always_the_largest, x: [1, 2], largest: false}
      - {fault: each_block_offers_eight, x: "{{ range(1280) | list }}", k: 12}
      - {fault: k_is_at_least_one, x: [1, 2], k: 0}
