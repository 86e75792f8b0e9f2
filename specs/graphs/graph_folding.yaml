# The constant folder is a second implementation of every operator. Here a node's operands are all constant, and
# another node reads its result, which shows a wrong layout, dtype or shape that a returned constant would not.
inputs:
  c: {dtype: $dtype, shape: $shape, data: $data, const: true}
  d: {dtype: $dtype, shape: $other, data: $other_data, const: true}
  x: {dtype: $result, shape: [], data: small_int, const: $all_constant}
graph:
  folded: {op: $op, inputs: "{{ ['c'] + more }}", attrs: $a}
  y: {op: add, inputs: [folded, x]}
let: {dtype: float32, result: $dtype, shape: [3, 3], other: $shape, data: {source: permutation, low: -4},
      other_data: $data, op: $name, more: [], a: {}, all_constant: false}

grids:
  constants_folded:
    vary: all
    let: {shape: [2, 3]}
    inputs:
      x: {dtype: float32, shape: [3, 2]}
    graph:
      t: {op: transpose, inputs: [c], attrs: {perm: [1, 0]}}
      folded: {op: sub, inputs: [t, [1, 20]]}
      y: {op: mul, inputs: [x, folded]}

  # A folder may give these a layout of its own, which the node that is folded next must heed.
  gathers:
    let: {dtype: int32, shape: [2, 3, 4], op: gather}
    params: {all_constant: [true, false]}
    rows:
      - {name: rows, more: [[1, 0, 1]]}
      - {name: columns_in_order, shape: [2, 3], more: [[0, 1, 2]], a: {axis: 1}}
      - {name: last_axis, more: [[3, 0, 1]], a: {axis: -1}, dtype: float32}
      - {name: matrix_of_indices, more: [[[2, 0], [1, 1]]], a: {axis: 1}}
      - {name: elements, op: gather_elements, shape: [2, 3], more: [[[2, 0], [1, 2]]], a: {axis: 1}}
      - {name: batched_tuples, op: gather_nd, more: [[[[2], [0]], [[1], [1]]]], a: {batch_dims: 1}}
      - {name: transpose, op: transpose, a: {perm: [1, 2, 0]}}
  moves:
    let: {all_constant: true}
    rows:
      - {name: gather_scalar, op: gather, more: [2], a: {axis: 1}}
      - {name: gather_from_end, op: gather, more: [[-1, 0]], a: {axis: 1}}
      - {name: slice_backward, op: slice, a: {starts: [99, -1], ends: [-99, 0], steps: [-2, -1]}}
      - {name: slice_clamped, op: slice, a: {starts: [-99, 1], ends: [99, 9223372036854775807], steps: [2, 1]}}
      - {name: concat, more: [d, c], a: {axis: -1}}
      - {name: pad, a: {pads: [[1, 0], [0, 2]], value: -1.5}}
      - {name: pad_reflect, op: pad, a: {pads: [[2, 0], [1, 2]], mode: reflect}}
      - {name: pad_symmetric, op: pad, a: {pads: [[2, 0], [1, 2]], mode: symmetric}}
      - {name: broadcast_to, shape: [3, 1], a: {shape: [2, 3, 3]}}
      - {name: roll, more: [[-4, 1], [0, -1]]}
      - {name: triangular, a: {upper: false, diagonal: -1}}
      - {name: depth_to_space, shape: [1, 1, 2, 8], a: {block: 2, mode: CRD}}
      - {name: space_to_depth, shape: [1, 2, 4, 2], a: {block: 2}}
      - {name: scatter_nd, more: [[[2], [0], [2]], d], a: {reduction: add}}
      - {name: scatter_elements, other: [3, 2], more: [[[2, 2], [0, 1], [1, 0]], d], a: {axis: 1, reduction: max}}
      - {name: one_hot, dtype: int64, result: float32, data: {source: choice, values: [0, 1, 2]},
         a: {depth: 3, axis: 1}}
      - {name: resize_nearest, shape: [1, 2, 3, 1], a: {size: [4, 6], coordinates: asymmetric, rounding: half_up}}
  several_results:
    let: {result: float32, data: {source: cycle, values: [2, -1, 2, 0.5]}, shape: [2, 5]}
    graph:
      folded: {op: $op, inputs: [c], attrs: $a}
      y: {op: add, inputs: [folded, x]}
    returns: [y, folded.1]
    rows:
      - {name: split, a: {sizes: [2, 3], axis: -1}}
      - {name: top_k, a: {k: 3}}

  # Every pair of signs, halves, and divisions that leave a remainder.
  binary:
    let:
      more: [d]
      shape: [4, 1]
      other: [4]
      data: {source: cycle, values: "{{ [7.5, -7.5, 2.25, -1] if dtype == 'float32' else [7, -7, 9, -1] }}"}
      other_data: {source: cycle, values: [2, -2, 4, -5]}
    params:
      op: [sub, div, floor_div, floor_mod, trunc_mod]
      dtype: [float32, int32]
  integers:
    let: {more: [d], shape: [4], data: {source: cycle, values: $left}, other_data: {source: cycle, values: $right}}
    rows:
      - {name: power, op: pow, dtype: int32, left: [-3, 0, 7, 2], right: [3, 0, 11, 30]}
      - {name: signed_shift, op: shift_right, dtype: int32, left: [-7, -1, 9, -64], right: [1, 31, 0, 3]}
      - {name: wide_shift, op: shift_left, dtype: uint64, left: [1, 3, 5, 7], right: [32, 40, 0, 31]}
      - {name: unsigned_order, op: minimum, dtype: uint8, left: [200, 3, 128, 127], right: [100, 250, 127, 129]}
      - {name: unsigned_quotient, op: div, dtype: uint32, left: [4000000000, 7], right: [3, 3000000000]}
      - {name: beyond_float32, op: mul, dtype: int64, left: [16777217, -4294967297], right: [3, 1025]}
      - {name: wide_quotient, op: div, dtype: int64, left: [-1099511627777, 33554435], right: [3, 1]}
  unary:
    let: {shape: [8], data: {source: cycle, values: [-2.5, -1.5, -0.5, -0.25, 0, 0.5, 1.75, 2.5]}}
    params:
      op: [round, floor, ceil, sign, erf, sigmoid, softplus, hard_swish]
  unary_with_attributes:
    let: {data: {source: uniform, low: -3, high: 3}}
    rows:
      - {name: rsqrt, data: {source: uniform, low: 0.1, high: 9}}
      - {name: pow, more: [[3, -2, 0]]}
      - {name: clamp, a: {min: -0.5, max: 1.5}}
      - {name: integer_clamp, op: clamp, dtype: int32, a: {min: -1}}
      - {name: leaky_relu, a: {alpha: 1.5}}
      - {name: hard_sigmoid, a: {alpha: 0.25, beta: 0.375}}
      - {name: gelu_by_tanh, op: gelu, a: {approximate: true}}
  other_floats:
    let: {op: mul, data: {source: uniform, low: 1, high: 3}, more: [d]}
    params: {dtype: [float16, bfloat16, float64]}
  casts:
    let: {op: cast, a: {to: $result}, shape: [6], data: {source: cycle, values: $values}}
    rows:
      - {name: truncated, result: int32, values: [-2.75, -0.5, 0.75, 1.5, 2.5, 100.99]}
      - {name: to_unsigned, result: uint8, values: [0.75, 1.5, 127.5, 200.75]}
      - {name: to_wide_integer, dtype: float64, result: int64, values: [4294967297.5, -16777217.75]}
      - {name: unsigned_widened, dtype: uint8, result: int32, values: [0, 127, 128, 255]}
      - {name: signed_widened, dtype: int8, result: int64, values: [-128, -1, 127]}
      - {name: unsigned_to_float, dtype: uint32, result: float32, values: [3221225472, 5]}
      - {name: from_bool, dtype: bool, result: float32, values: [true, false]}
      - {name: from_half, dtype: float16, result: float32, values: [0.333, -1000.5, 0.001]}
  conditions:
    let: {shape: [4, 1], other: [4], data: {source: cycle, values: [-1, 0, 0.25, 256]}, more: [d]}
    graph:
      folded: {op: $op, inputs: "{{ ['c'] + more }}", attrs: $a}
      y: {op: select, inputs: [folded, x, 7]}
    rows:
      - {name: less_equal}
      - {name: not_equal}
      - {name: unsigned_greater, op: greater, dtype: uint8, result: int32, data: {source: cycle, values: [1, 200, 128]}}
      - {name: fraction_to_bool, op: cast, more: [], a: {to: bool}}
      - {name: high_bits_to_bool, op: cast, more: [], a: {to: bool}, dtype: int64,
         data: {source: cycle, values: [0, 256, -2, 4294967296]}}
      - {name: logical_xor, dtype: bool, result: float32, data: &bits {source: cycle, values: [true, false, false]}}
      - {name: reduce_any, dtype: bool, result: float32, data: *bits, shape: [3, 2], more: [], a: {axes: [1]}}

  reductions:
    let: {shape: [2, 3, 3], all_constant: true, ties: {source: cycle, values: [2, 2, 1, 1]}}
    rows:
      - {name: reduce_sum, a: {axes: [0, -1]}}
      - {name: sum_over_nothing, op: reduce_sum, a: {axes: []}}
      - {name: reduce_mean, a: {axes: [1], keepdims: true}}
      - {name: greatest_of_negatives, op: reduce_max, a: {axes: [1]}, data: {source: permutation, low: -40}}
      - {name: reduce_min, dtype: int32, data: {source: permutation, low: 5}}
      - {name: reduce_prod, a: {axes: [0]}}
      - {name: first_greatest, op: argmax, result: int64, a: {axis: -1}, data: $ties}
      - {name: first_least, op: argmin, result: int64, a: {axis: 1, keepdims: true}, data: $ties}
      - {name: cumsum, a: {axis: 1, exclusive: true, reverse: true}}
  layers:
    let: {shape: [1, 3, 3, 2], data: uniform}
    rows:
      - {name: matmul, shape: [2, 3, 3], other: [3, 3], more: [d], a: {transpose_x: true}}
      - {name: integer_matmul, op: matmul, dtype: int32, shape: [3, 3], other: [2, 3, 3], more: [d]}
      - {name: fully_connected, other: [2, 2], more: [d, [0.5, -0.25]], a: {activation: relu}}
      - {name: conv2d, other: [2, 2, 1, 2], more: [d], a: {strides: [2, 1], padding: SAME, groups: 2}}
      - {name: transpose_conv2d, other: [2, 2, 2, 2], more: [d], a: {strides: [2, 1], padding: [[1, 0], [0, 1]]}}
      - {name: max_pool2d, a: {window: [2, 2], strides: [2, 2], ceil_mode: true}}
      - {name: avg_pool2d, a: {window: [2, 2], padding: [[1, 0], [0, 1]]}}
      - {name: resize_bilinear, a: {size: [5, 2], coordinates: align_corners}}
      - {name: softmax, a: {axis: 1}}
      - {name: layer_norm, other: [3, 2], more: [d], a: {axis: 2, epsilon: 0.25}}
      - {name: batch_norm, more: [[0.5, -0.25], [0.5, 2], [2, -1], [0.25, 1]], a: {epsilon: 0.25}}
  quantized_constant:
    inputs:
      c: {dtype: $dtype, shape: [3, 3], quant: $quant, const: true}
    let: {op: dequantize, result: float32}
    rows:
      - {name: zero_point, dtype: uint8, quant: {scale: 0.25, zero_point: 200}}
      - {name: per_channel, dtype: int8, quant: {scale: [0.5, 0.125, 2], axis: 0}}

  # A constant with one value throughout is often kept as that value and a shape.
  uniform_constant:
    let: {shape: [3, 4], data: {source: constant, value: 1.5}}
    rows:
      - {name: cumsum, a: {axis: 1}}
      - {name: cumsum_exclusive, op: cumsum, a: {axis: 0, exclusive: true}}
      - {name: cumsum_backward, op: cumsum, a: {axis: -1, reverse: true}}
      - {name: reduce_sum, a: {axes: [0]}}
      - {name: reduce_prod, a: {axes: [1]}}
      - {name: pad, a: {pads: [[1, 0], [0, 1]]}}
      - {name: triangular}
      - {name: all_but_the_last, op: neg, data: {source: constant, value: 1.5, plant: [2], at: last}}
  not_finite:
    let: {shape: [4], data: {source: cycle, values: [nan, inf, -1, 0]}}
    rows:
      - {name: maximum, more: [0]}
      - {name: div, more: [0]}
      - {name: log}
      - {name: reduce_min}
