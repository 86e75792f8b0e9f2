# Faults of loops and broadcasting, in the kernels for which no witness is derived.
op: $op
inputs:
  x: {dtype: $dtype, shape: $x, data: $data, const: $const}
  y: {dtype: $dtype, shape: $y, data: $data}
let:
  y: $x
  const: false
  data: "{{ 'uniform' if dtype == 'bool' else {'source': 'choice', 'values': [1, 2, 3]} }}"

grids:
  input_index_of_16_bits:
    let: {dtype: "{{ 'bool' if op.startswith('logical') else 'float32' }}", x: [66000]}
    params:
      op: [equal, not_equal, greater, greater_equal, less, less_equal, logical_and, logical_or, logical_xor]
  order:
    let: {dtype: int32}
    params:
      op: [greater, greater_equal, less, less_equal]
    rows:
      - {fault: scalar_on_the_left_swaps_operands, x: [], y: [40]}
      - {fault: smaller_operand_moved_to_the_right, x: [9], y: [5, 9]}
      - {fault: constant_moved_to_the_right, x: [40], const: true}
