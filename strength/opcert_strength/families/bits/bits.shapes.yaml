# Faults of loops and broadcasting, in the kernels for which no witness is derived.
op: $op
inputs:
  x: {dtype: $dtype, shape: $x, data: {source: choice, values: [5, 6, 7]}, const: $const}
  y: {dtype: $dtype, shape: $y, data: {source: choice, values: [1, 2, 3]}}
let: {dtype: int32, y: $x, const: false}

grids:
  input_index_of_16_bits:
    let: {x: [66000]}
    params:
      op: [bitwise_and, bitwise_or, bitwise_xor, shift_left, shift_right]
  lone_leftover_repeats_its_neighbour:
    let: {op: shift_right, x: [30, 33]}
  order:
    let: {dtype: uint8}
    params:
      op: [shift_left, shift_right]
    rows:
      - {fault: scalar_on_the_left_swaps_operands, x: [], y: [40]}
      - {fault: smaller_operand_moved_to_the_right, x: [9], y: [5, 9]}
      - {fault: constant_moved_to_the_right, x: [40], const: true}
