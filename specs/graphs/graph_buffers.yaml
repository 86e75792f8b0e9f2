# Values that a runtime may share: duplicates that it computes once, and buffers that it writes in place.
inputs:
  x: {dtype: $dtype, shape: $shape, data: {source: permutation, low: -7}}
  z: {dtype: $dtype, shape: $shape, data: {source: permutation, low: 20}}
let: {dtype: float32, shape: [4, 4], more: [], a: {}, varied: false}

grids:
  # Two nodes that differ in one thing.
  duplicates_shared:
    vary: [as_written, inner_returned, all_returned, read_twice, input_returned, all_constant, second_run, hidden_dims]
    where: vary == 'as_written' or varied
    let: {left: [x], right: $left, b: $a}
    graph:
      a: {op: $op, inputs: $left, attrs: $a}
      b: {op: $op, inputs: $right, attrs: $b}
      y: {op: concat, inputs: [a, b], attrs: {axis: 0}}
    rows:
      - {name: equal, op: leaky_relu, a: {alpha: 0.25}, varied: true}
      - {name: float_attribute, op: leaky_relu, a: {alpha: 0.25}, b: {alpha: 0.2501}}
      - {name: axis, op: softmax, a: {axis: -1}, b: {axis: -2}}
      - {name: flag, op: cumsum, b: {reverse: true}}
      - {name: mode, op: pad, a: {pads: &pads [[1, 0], [0, 2]], mode: edge}, b: {pads: *pads, mode: reflect}}
      - {name: fill_value, op: pad, a: {pads: *pads, value: -1}, b: {pads: *pads, value: -2}}
      - {name: which_limit, op: clamp, a: {min: 2}, b: {max: 2}}
      - {name: operand_order, op: sub, left: [x, z], right: [z, x]}
      - {name: factor_order, op: matmul, left: [x, z], right: [z, x]}
      - {name: concat_order, op: concat, a: {axis: 0}, left: [x, z], right: [z, x]}
      - {name: constant_last_element, op: mul, left: [x, [1, 2, 3, 4]], right: [x, [1, 2, 3, 5]]}
      - {name: constant_shape, op: add, left: [x, [[1, 2, 3, 4]]], right: [x, [[1], [2], [3], [4]]]}
      - {name: constant_high_bits, op: add, dtype: int64, left: [x, 1], right: [x, 4294967297]}
      - {name: constant_low_bits, op: mul, dtype: float64, left: [x, 1.5], right: [x, 1.500000001]}
      - {name: absent_operand, op: layer_norm, left: {x: x, scale: &row [1, 2, 3, 4]}, right: {x: x, bias: *row}}
  duplicates_returned:
    let: {b: $a}
    graph:
      a: {op: $op, inputs: [x], attrs: $a}
      b: {op: $op, inputs: [x], attrs: $b}
    returns: [a, b]
    rows:
      - {name: equal, op: abs}
      - {name: dtype, op: cast, a: {to: int32}, b: {to: int64}}
      - {name: keepdims, op: reduce_max, a: {axes: [0]}, b: {axes: [0], keepdims: true}}
      - {name: shape, op: reshape, a: {shape: [2, 8]}, b: {shape: [8, 2]}}
  # Constants that have the same bytes or the same numbers, but not the same type.
  constants_shared:
    inputs:
      c: {dtype: $dtype, value: $value, const: true}
      d: {dtype: $other_dtype, value: $other_value, const: true}
      z: {dtype: $other_dtype, shape: $shape, data: small_int}
      x: {dtype: $dtype, shape: $shape, data: small_int}
    graph:
      a: {op: add, inputs: [x, c]}
      b: {op: add, inputs: [z, d]}
    returns: [a, b]
    rows:
      - {name: same_number, value: 2, other_dtype: int32, other_value: 2}
      - {name: same_bits, value: 1, other_dtype: int32, other_value: 1065353216}
      - {name: same_halves, dtype: float16, value: 2, other_dtype: int16, other_value: 16384}

  # The first node may write over `p`, or be a view of it, while `p` is still needed.
  written_in_place:
    runs: 2
    graph:
      p: {op: neg, inputs: [x]}
      a: {op: $op, inputs: "{{ ['p'] + more }}", attrs: $a}
      b: {op: relu, inputs: [a]}
      y: {op: sub, inputs: [b, p]}
    rows:
      - {name: binary, op: add, more: [z]}
      - {name: both_operands, op: mul, more: [p]}
      - {name: view, op: reshape, a: {shape: [1, 4, 4]}}
      - {name: row_view, op: slice, a: {starts: [1], ends: [2], steps: [1]}}
      - {name: transposed, op: transpose, a: {perm: [1, 0]}}
      - {name: reversed, op: reverse, a: {axes: [0, 1]}}
      - {name: rolled, op: roll, more: [1, 0]}
      - {name: cumsum, op: cumsum}
      - {name: softmax, op: softmax}
      - {name: scatter, op: scatter_nd, more: [[[2]], [[5, 6, 7, 8]]]}
      - {name: scatter_adds, op: scatter_elements, more: [[[2, 0, 3, 3]], [[5, 6, 7, 8]]], a: {reduction: add}}
      - {name: triangular, op: triangular}
  # The buffer that would be written is the caller's, or a constant that the next run needs.
  operand_overwritten:
    runs: 3
    inputs:
      x: {dtype: $dtype, shape: $shape, data: {source: permutation, low: -7}, const: $const}
    graph:
      view: {op: reshape, inputs: [x], attrs: {shape: [1, 4, 4]}}
      a: {op: $op, inputs: "{{ ['view'] + more }}", attrs: $a}
      y: {op: add, inputs: [a, x]}
    params: {const: [true, false]}
    rows:
      - {name: binary, op: sub, more: [z]}
      - {name: scatter_adds, op: scatter_nd, more: [[[0, 2], [0, 0], [0, 2], [0, 3]], z], a: {reduction: add}}
  # The updates are a view of the tensor that they are written into.
  scatter_reads_its_target:
    graph:
      p: {op: add, inputs: [x, 1]}
      moved: {op: slice, inputs: [p], attrs: {starts: [$start], ends: [$end], steps: [$step]}}
      s: {op: scatter_nd, inputs: [p, $places, moved]}
      y: {op: reshape, inputs: [s], attrs: {shape: [1, 4, 4]}}
    rows:
      - {name: shifted_down, start: 0, end: 3, step: 1, places: [[1], [2], [3]]}
      - {name: shifted_up, start: 1, end: 4, step: 1, places: [[0], [1], [2]]}
      - {name: reversed, start: 3, end: -9, step: -1, places: [[0], [1], [2], [3]]}
  # Producers may write straight into a concat's result, and a split's results may be views.
  parts_in_place:
    graph:
      p: {op: neg, inputs: [x]}
      q: {op: abs, inputs: [z]}
      c: {op: concat, inputs: [p, q, p], attrs: {axis: $axis}}
      d: {op: concat, inputs: [q, p], attrs: {axis: $axis}}
      s: {op: split, inputs: [c], attrs: {sizes: [6, 6], axis: $axis}}
      r: {op: relu, inputs: [s]}
      y: {op: sub, inputs: [r, s.1]}
    returns: $returns
    params: {axis: [0, 1], returns: [[y, d], [y, d, c], [d, s, y, p]]}
  outputs_alias:
    runs: 2
    inputs:
      c: {dtype: float32, shape: [2], const: true}
    graph:
      a: {op: $op, inputs: [x], attrs: $a}
      y: {op: reshape, inputs: [a], attrs: {shape: [4, 4]}}
    returns: $returns
    rows:
      - {name: returned_twice, op: neg, returns: [y, y]}
      - {name: value_and_its_copy, op: neg, returns: [y, a]}
      - {name: input_and_its_copy, op: cast, a: {to: float32}, returns: [x, y]}
      - {name: copies_of_input, op: tile, a: {repeats: [1, 1]}, returns: [a, y]}
      - {name: constant_and_unread_input, op: neg, returns: [c, y, z]}
  # Buffers that were planned for one size serve a larger and a smaller one.
  sizes_change:
    let: {shape: [N, 4]}
    sizes: [{N: 3}, {N: 9}, {N: 1}, {N: 3}]
    graph:
      p: {op: neg, inputs: [x]}
      a: {op: $op, inputs: "{{ ['p'] + more }}", attrs: $a}
      y: {op: concat, inputs: [a, p], attrs: {axis: 0}}
    rows:
      - {name: padding, op: pad, a: {pads: [[1, 2], [0, 0]]}}
      - {name: sum, op: reduce_sum, a: {axes: [0], keepdims: true}}
