# Faults of loops and broadcasting, in the kernels for which no witness is derived.
op: $op
inputs:
  x: {dtype: $dtype, shape: $x, data: {source: choice, values: $values}, const: $const}
  y: {dtype: $dtype, shape: $y, data: {source: choice, values: [2, 3]}}
let: {y: $x, const: false, values: [5, 7]}

grids:
  unsigned_differences:
    params: {op: [sub], dtype: [uint8, uint16, uint32, uint64]}
    rows:
      - {fault: row_tail_unwritten, x: [40, 11]}
      - {fault: flat_tail_unwritten, x: [11, 11]}
      - {fault: first_batch_reused, x: [20, 11]}
      - {fault: first_operand_tiled_not_broadcast, x: [24, 1], y: [24, 7]}
      - {fault: last_operand_tiled_not_broadcast, x: [24, 7], y: [24, 1]}
  input_index_of_16_bits:
    let: {dtype: float32, x: [66000], values: [1, 2, 4, 5]}
    params:
      op: [add, sub, mul, div, pow, maximum, minimum, floor_div, floor_mod, trunc_mod, squared_difference]
  order:
    let: {dtype: int32}
    params:
      op: [sub, div, pow, floor_div, floor_mod, trunc_mod]
    rows:
      - {fault: scalar_on_the_left_swaps_operands, x: [], y: [40]}
      - {fault: smaller_operand_moved_to_the_right, x: [9], y: [5, 9]}
      - {fault: constant_moved_to_the_right, x: [40], const: true}
