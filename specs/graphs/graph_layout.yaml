# Rewrites that remove, merge or move layout operators. A row with `varied` is the rewrite's own pattern, and takes
# every variation that is not `moot`. Sizes are equal wherever a wrong axis should still run.
inputs:
  x: {dtype: $dtype, shape: $shape, data: {source: permutation, low: -9}}
  z: {dtype: $dtype, shape: $other, data: {source: permutation, low: 100}, const: $const}
graph:
  a: {op: $first, inputs: [x], attrs: $a}
  y: {op: $second, inputs: [a], attrs: $b}
let: {dtype: float32, shape: [3, 3, 3], other: $shape, const: false, a: {}, b: {}, more: [], varied: false,
      moot: [all_returned, none_constant]}

grids:
  no_op_removed:
    <<: &varied {vary: all, where: vary == 'as_written' or varied and vary not in moot}
    let: {shape: [4, 1, 4], second: neg}
    rows:
      - {name: same_shape, first: reshape, a: {shape: [4, 1, -1]}, varied: true}
      - {name: same_rank, first: reshape, a: {shape: [1, 4, 4]}}
      - {name: whole_slice_strided, first: slice, a: {starts: [0], ends: [9223372036854775807], steps: [2]}}
      - {name: whole_slice_backward, first: slice, a: {starts: [-1], ends: [-99], steps: [-1]}}
      - {name: slice_to_minus_one, first: slice, a: {starts: [0], ends: [-1], steps: [1]}}
      - {name: last_pad_alone, first: pad, a: {pads: [[0, 0], [0, 0], [0, 1]]}}
      - {name: copies_of_unit_axis, first: tile, a: {repeats: [1, 4, 1]}}
      - {name: broadcast_adds_rank, first: broadcast_to, a: {shape: [1, 4, 1, 4]}}
      - {name: unit_and_long_axis_reversed, first: reverse, a: {axes: [1, 2]}}
      - {name: same_order, first: transpose, a: {perm: [0, 1, 2]}}
      - {name: one_operand, first: concat, a: {axis: 1}}
  no_op_at_one_size:
    let: {shape: [N, 4], second: neg}
    sizes: [{N: $start}, {N: $then}]
    rows:
      - {name: slice, first: slice, a: {starts: [0], ends: [4], steps: [1]}, start: 4, then: 6}
      - {name: slice_from_end, first: slice, a: {starts: [-4], ends: [99], steps: [1]}, start: 4, then: 6}
      - {name: reshape, first: reshape, a: {shape: [4, -1]}, start: 4, then: 6}
      - {name: broadcast, first: broadcast_to, a: {shape: [4, 4]}, start: 4, then: 1}
      - {name: reverse, first: reverse, a: {axes: [0]}, start: 1, then: 3}
      - {name: transpose, first: transpose, a: {perm: [1, 0]}, start: 1, then: 4}

  reshapes_merged:
    <<: *varied
    let: {shape: [2, 1, 6, 1], first: reshape, second: reshape}
    rows:
      - {name: both_inferred, a: {shape: [-1, 4]}, b: {shape: [2, -1, 3]}, varied: true}
      - {name: empty, shape: [2, 0, 3], a: {shape: [0, 6]}, b: {shape: [3, 2, 0]}}
      - {name: axis_put_back, first: squeeze, a: {axes: [1]}, second: expand_dims, b: {axis: 1}}
      - {name: axis_put_elsewhere, first: squeeze, a: {axes: [1]}, second: expand_dims, b: {axis: -2}}
      - {name: one_of_two_put_back, first: squeeze, a: {axes: [-1, 1]}, second: expand_dims, b: {axis: -1}}
      - {name: other_axis_removed, first: expand_dims, a: {axis: 0}, second: squeeze, b: {axes: [2]}}
      - {name: squeezed_twice, first: squeeze, a: {axes: [1]}, second: squeeze, b: {axes: [2]}}
      - {name: expanded_twice, shape: [2, 3], first: expand_dims, a: {axis: -2}, second: expand_dims, b: {axis: -1}}
      - {name: dynamic, shape: [null, 6], a: {shape: [-1, 2, 3]}, b: {shape: [-1, 2]}}
      - {name: dynamic_axis_moves, shape: [null, 6], a: {shape: [6, -1]}, second: expand_dims, b: {axis: 1}}

  transposes_composed:
    <<: *varied
    let: {first: transpose, second: transpose, a: {perm: $p}, b: {perm: $q}}
    rows:
      - {name: two_swaps, p: [1, 0, 2], q: [0, 2, 1], varied: true}
      - {name: same_rotation, p: [1, 2, 0], q: [1, 2, 0]}
      - {name: negative_axes, p: [-1, 0, -2], q: [0, -1, 1]}
      - {name: channels_first_twice, p: [0, 3, 1, 2], q: [0, 3, 1, 2], shape: [2, 2, 2, 2]}
      - {name: rank_5, p: [0, 3, 1, 4, 2], q: [4, 0, 2, 1, 3], shape: [2, 3, 1, 2, 3]}
  transposes_fan_out:
    graph:
      a: {op: transpose, inputs: [x], attrs: {perm: [1, 2, 0]}}
      r: {op: relu, inputs: [a]}
      back: {op: transpose, inputs: [r], attrs: {perm: [2, 0, 1]}}
      y: {op: transpose, inputs: [r], attrs: {perm: $perm}}
    returns: [back, y]
    params: {perm: [[2, 0, 1], [1, 2, 0]]}

  transpose_becomes_reshape:
    <<: *varied
    let: {first: transpose, second: reshape, a: {perm: $perm}, b: {shape: [-1, 3]}}
    rows:
      - {name: unit_axis_moves, shape: [3, 1, 3], perm: [1, 0, 2], varied: true}
      - {name: unit_axis_stays, shape: [3, 1, 3], perm: [2, 1, 0]}
      - {name: long_axes_cross, shape: [1, 3, 3], perm: [2, 0, 1]}
      - {name: back_to_the_old_shape, shape: [2, 3], perm: [1, 0]}
      - {name: dynamic_axis_moves, shape: [null, 1, 3], perm: [2, 1, 0]}
  transpose_between_reshapes:
    graph:
      a: {op: reshape, inputs: [x], attrs: {shape: $cut}}
      t: {op: transpose, inputs: [a], attrs: {perm: $perm}}
      y: {op: reshape, inputs: [t], attrs: {shape: $joined}}
    rows:
      - {name: channel_shuffle, shape: [1, 6, 2, 2], cut: [1, 2, 3, 2, 2], perm: [0, 2, 1, 3, 4], joined: $shape}
      - {name: shuffle_with_pixels, shape: [1, 4, 2, 2], cut: [1, 2, 2, 2, 2], perm: [0, 2, 1, 4, 3], joined: $shape}
      - {name: shuffle_with_batch, shape: [2, 4, 2, 2], cut: [2, 2, 2, 4], perm: [1, 0, 2, 3], joined: $shape}
      - {name: unit_axes_come_and_go, shape: [3, 3], cut: [1, 3, 1, 3], perm: [3, 0, 2, 1], joined: [3, 3]}
      - {name: cut_across_axes, shape: [4, 6], cut: [6, 4], perm: [1, 0], joined: [2, 12]}
  reshape_between_transposes:
    graph:
      t: {op: transpose, inputs: [x], attrs: {perm: $p}}
      a: {op: reshape, inputs: [t], attrs: {shape: $to}}
      y: {op: transpose, inputs: [a], attrs: {perm: $q}}
    rows:
      - {name: pixels_joined, shape: [2, 2, 2, 4], p: [0, 3, 1, 2], to: [2, 4, 4], q: [0, 2, 1]}
      - {name: pixels_swapped, shape: [2, 2, 2, 4], p: [0, 3, 2, 1], to: [2, 4, 4], q: [0, 2, 1]}
      - {name: channels_joined, shape: [2, 2, 2, 2], p: [0, 3, 1, 2], to: [2, 4, 2], q: [0, 2, 1]}
      - {name: reshape_moves_unit_axis, shape: [3, 1, 3], p: [2, 1, 0], to: [1, 3, 3], q: [1, 0, 2]}
      - {name: reshape_swaps_sizes, shape: [2, 3, 4], p: [0, 2, 1], to: [2, 3, 4], q: [0, 2, 1]}

  # The permutation is not its own inverse, so an attribute that is mapped the wrong way round shows.
  transpose_pushed_through:
    <<: *varied
    let: {perm: [1, 2, 0], back: [2, 0, 1], moot: [none_constant]}
    graph:
      t: {op: transpose, inputs: [x], attrs: {perm: $perm}}
      a: {op: $op, inputs: "{{ ['t'] + more }}", attrs: $a}
      y: {op: transpose, inputs: [a], attrs: {perm: $back}}
    rows:
      - {name: pad, op: pad, a: {pads: [[1, 0], [0, 2], [0, 0]], value: 7}, varied: true}
      - {name: relu_not_undone, op: relu, back: [1, 2, 0]}
      - {name: slice, op: slice, a: {starts: [1, 2], ends: [3, -9], steps: [1, -2]}}
      - {name: tile, op: tile, a: {repeats: [2, 1, 3]}}
      - {name: reverse, op: reverse, a: {axes: [-1]}}
      - {name: roll, op: roll, more: [1, 0]}
      - {name: gather, op: gather, more: [[2, 0, 1]], a: {axis: 1}}
      - {name: gather_scalar, op: gather, more: [1], a: {axis: 0}, back: [1, 0]}
      - {name: gather_matrix, op: gather, more: [[[2, 0], [1, 1]]], a: {axis: -2}, back: [3, 0, 1, 2]}
      - {name: cumsum, op: cumsum, a: {axis: -1}}
      - {name: softmax, op: softmax, a: {axis: 1}}
      - {name: layer_norm, op: layer_norm, a: {axis: 1}}
      - {name: argmax, op: argmax, a: {axis: 0, keepdims: true}}
      - {name: argmin_drops_axis, op: argmin, a: {axis: -2}, back: [1, 0]}
      - {name: triangular, op: triangular, perm: [0, 2, 1], back: [0, 2, 1], a: {diagonal: 1}}
      - {name: squeeze, op: squeeze, shape: [3, 3, 1], a: {axes: [1]}, back: [1, 0]}
      - {name: expand_dims, op: expand_dims, a: {axis: -2}, back: [3, 0, 2, 1]}
      - {name: broadcast, op: broadcast_to, shape: [3, 1, 3], a: {shape: [3, 3, 3, 3]}, back: [0, 3, 1, 2]}
      - {name: resize, op: resize_nearest, shape: [1, 2, 2, 2], perm: [0, 2, 3, 1], a: {size: [4, 2]},
         back: [0, 3, 1, 2]}
  transpose_pushed_through_several_results:
    graph:
      t: {op: transpose, inputs: [x], attrs: {perm: [1, 2, 0]}}
      a: {op: $op, inputs: [t], attrs: $a}
      y: {op: transpose, inputs: [a], attrs: {perm: [2, 0, 1]}}
    returns: [y, a.1]
    rows:
      - {name: split, op: split, a: {sizes: [1, 2], axis: -1}}
      - {name: top_k, op: top_k, a: {k: 2, axis: 0}}
  transpose_pushed_past_operand:
    graph:
      t: {op: transpose, inputs: [x], attrs: {perm: [1, 2, 0]}}
      a: {op: $op, inputs: $operands, attrs: $a}
      y: {op: transpose, inputs: [a], attrs: {perm: $back}}
    let: {op: sub, operands: [t, z], back: [2, 0, 1]}
    rows:
      - {name: vector, other: [3]}
      - {name: constant_vector, other: [3], const: true}
      - {name: column_on_the_left, other: [3, 1], operands: [z, t], const: true}
      - {name: whole, const: true}
      - {name: higher_rank, other: [3, 1, 3, 1], back: [0, 3, 1, 2]}
      - {name: slopes, op: prelu, other: [3], const: true}
      - {name: concat, op: concat, a: {axis: -1}}
  both_operands_transposed:
    graph:
      s: {op: transpose, inputs: [x], attrs: {perm: [1, 2, 0]}}
      t: {op: transpose, inputs: [z], attrs: {perm: $perm}}
      y: {op: $op, inputs: [s, t], attrs: "{{ {'axis': 0} if op == 'concat' else {} }}"}
    params: {op: [sub, concat], perm: [[1, 2, 0], [2, 0, 1]]}
  transpose_pushed_past_channel_scales:
    inputs:
      q: {dtype: int8, shape: $shape, quant: {scale: [0.5, 0.125, 2], axis: $axis}, const: $const}
    graph:
      d: {op: dequantize, inputs: [q]}
      t: {op: transpose, inputs: [d], attrs: {perm: [1, 2, 0]}}
      y: {op: add, inputs: [t, x]}
    params: {axis: [0, 2], const: [true, false]}

  elementwise_crosses_move:
    vary: all
    let: {shape: [4, 4], const: true, first: reshape, moot: [all_returned]}
    graph:
      a: {op: $first, inputs: "{{ ['x'] + more }}", attrs: $a}
      y: {op: sub, inputs: "{{ ['z', 'a'] if side == 'left' else ['a', 'z'] }}"}
    params: {side: [left, right]}
    where: vary == 'as_written' or varied and side == 'left' and vary not in moot
    rows:
      - {name: scalar, a: {shape: [2, 2, 4]}, other: [], varied: true}
      - {name: last_axis_cut, a: {shape: [4, 2, 2]}, other: [2]}
      - {name: last_axis_added, a: {shape: [4, 4, 1]}, other: [4]}
      - {name: one_element_adds_rank, a: {shape: [16]}, other: [1, 1, 1]}
      - {name: along_gathered_axis, first: gather, more: [[3, 0, 2, 2]], other: [4, 1]}
      - {name: along_reversed_axis, first: reverse, a: {axes: [1]}, other: [4]}
      - {name: over_padding, first: pad, a: {pads: [[1, 0], [0, 1]]}, other: []}
  move_crosses_elementwise:
    let: {shape: [4, 4], const: true}
    graph:
      a: {op: sub, inputs: [x, z]}
      y: {op: $second, inputs: "{{ ['a'] + more }}", attrs: $b}
    rows:
      - {name: slice_of_broadcast_axis, other: [1, 4], second: slice, b: {starts: [1, 1], ends: [3, 4], steps: [1, 2]}}
      - {name: slice_of_lower_rank, other: [4], second: slice, b: {starts: [3], ends: [-9], steps: [-1]}}
      - {name: gather_of_lower_rank, other: [4], second: gather, more: [[3, 0, 2, 2]]}
      - {name: gather_drops_axis, other: [4, 1], second: gather, more: [2], b: {axis: 1}}
      - {name: reshape_of_column, other: [4, 1], second: reshape, b: {shape: [2, 2, 4]}}
      - {name: pad_after, other: [], second: pad, b: {pads: [[0, 1], [1, 0]]}}
  both_operands_reshaped:
    graph:
      a: {op: reshape, inputs: [x], attrs: {shape: $left}}
      b: {op: reshape, inputs: [z], attrs: {shape: $right}}
      y: {op: sub, inputs: [a, b]}
    rows:
      - {name: from_row_and_column, shape: [4, 1], other: [1, 4], left: [2, 2], right: [2, 2]}
      - {name: to_row_and_column, shape: [2, 2], left: [4, 1], right: [1, 4]}

  broadcast_dropped:
    <<: *varied
    let: {shape: [3, 1], first: broadcast_to, a: {shape: [3, 3]}}
    graph:
      a: {op: $first, inputs: [x], attrs: $a}
      y: {op: sub, inputs: [z, a]}
    rows:
      - {name: other_has_the_shape, other: [3, 3], varied: true}
      - {name: other_is_as_small, other: [3, 1]}
      - {name: other_is_scalar, other: [], const: true}
      - {name: other_is_dynamic, other: [3, null], shape: [1, 1], a: {shape: [3, 1]}}
      - {name: only_rank_is_lost, other: [3, 3], a: {shape: [1, 3, 3]}}
      - {name: tile_of_unit_axis, first: tile, a: {repeats: [1, 3]}, other: [3, 1]}
      - {name: tile_of_long_axis, first: tile, a: {repeats: [2, 1]}, other: [6, 3]}
  move_of_broadcast:
    let: {shape: [3, 1], first: broadcast_to, a: {shape: [3, 3, 3]}}
    rows:
      - {name: transpose, second: transpose, b: {perm: [1, 2, 0]}}
      - {name: reshape, second: reshape, b: {shape: [9, 3]}}
      - {name: slice, second: slice, b: {starts: [1, 2, 0], ends: [2, -9, 3], steps: [1, -2, 2]}}
      - {name: pad, second: pad, b: {pads: [[1, 0], [0, 0], [0, 1]]}}

  pads_merged:
    let: {shape: [3, 3], first: pad, second: pad, p: [[1, 0], [0, 2]], q: [[1, 1], [0, 1]]}
    rows:
      - {name: same_value, a: {pads: $p, value: 2.5}, b: {pads: $q, value: 2.5}}
      - {name: value_then_zero, a: {pads: $p, value: -2.5}, b: {pads: $q}}
      - {name: values_meet_in_corner, a: {pads: [[1, 0], [0, 0]]}, b: {pads: [[0, 0], [1, 0]], value: 50}}
      - {name: reflect_twice, a: {pads: $q, mode: reflect}, b: {pads: $q, mode: reflect}}
      - {name: wrap_twice, a: {pads: $q, mode: wrap}, b: {pads: $q, mode: wrap}}
      - {name: zero_then_edge, a: {pads: $p}, b: {pads: $q, mode: edge}}

  concat_becomes_pad:
    <<: *varied
    let: {shape: [2, 3], block: [2, 2], axis: 1, moot: []}
    inputs:
      fill: {dtype: $dtype, value: $fill, const: true}
    graph:
      border: {op: broadcast_to, inputs: [fill], attrs: {shape: $block}}
      y: {op: concat, inputs: $operands, attrs: {axis: $axis}}
    rows:
      - {name: before, fill: 2.5, operands: [border, x], varied: true, moot: [all_returned]}
      - {name: after, fill: 0, operands: [x, border], axis: -1, dtype: int32}
      - {name: between, fill: 0, operands: [x, border, x]}
      - {name: not_uniform, fill: [0, 1], operands: [border, x]}
      - {name: uniform_along_axis, fill: [[0], [1]], operands: [x, border]}
  concats_merged:
    let: {shape: [2, 2], other: [2, 2], inner: 0}
    graph:
      a: {op: concat, inputs: $inside, attrs: {axis: $inner}}
      y: {op: concat, inputs: $outside, attrs: {axis: $outer}}
    rows:
      - {name: same_axis, inside: [x, z], outside: [z, a, x], outer: -2}
      - {name: other_axis, inside: [x, z], outside: [a, a], outer: -1}
      - {name: one_operand_repeated, shape: [2, 1], inside: [x, x, x], inner: 1, outside: [a, a, a], outer: 0}
      - {name: empty_operand, other: [0, 2], inside: [z, x, z], outside: [a, z, x], outer: 0}

  shuffle_becomes_depth_move:
    <<: *varied
    let: {moot: [none_constant]}
    graph:
      a: {op: reshape, inputs: [x], attrs: {shape: [1, 2, 2, 2, 2, 2]}}
      t: {op: transpose, inputs: [a], attrs: {perm: $perm}}
      y: {op: reshape, inputs: [t], attrs: {shape: $to}}
    rows:
      - {name: blocks_first, shape: [1, 8, 2, 2], perm: [0, 3, 4, 1, 5, 2], to: [1, 2, 4, 4], varied: true}
      - {name: depth_first, shape: [1, 8, 2, 2], perm: [0, 1, 4, 2, 5, 3], to: [1, 2, 4, 4]}
      - {name: block_transposed, shape: [1, 8, 2, 2], perm: [0, 3, 4, 2, 5, 1], to: [1, 2, 4, 4]}
      - {name: other_result_shape, shape: [1, 8, 2, 2], perm: [0, 3, 4, 1, 5, 2], to: [1, 4, 2, 4]}
      - {name: channels_last, shape: [1, 2, 2, 8], perm: [0, 1, 3, 2, 4, 5], to: [1, 4, 4, 2]}
      - {name: channels_last_depth_first, shape: [1, 2, 2, 8], perm: [0, 1, 4, 2, 5, 3], to: [1, 4, 4, 2]}
      - {name: channels_last_block_transposed, shape: [1, 2, 2, 8], perm: [0, 1, 4, 2, 3, 5], to: [1, 4, 4, 2]}
      - {name: channels_last_to_depth, shape: [1, 4, 4, 2], perm: [0, 1, 3, 2, 4, 5], to: [1, 2, 2, 8]}
      - {name: channels_last_to_depth_otherwise, shape: [1, 4, 4, 2], perm: [0, 1, 3, 5, 2, 4], to: [1, 2, 2, 8]}
      - {name: to_depth, shape: [1, 2, 4, 4], perm: [0, 3, 5, 1, 2, 4], to: [1, 8, 2, 2]}
      - {name: to_depth_channel_first, shape: [1, 2, 4, 4], perm: [0, 1, 3, 5, 2, 4], to: [1, 8, 2, 2]}
  depth_moves_merged:
    let: {shape: [1, 2, 2, 8], first: depth_to_space, second: space_to_depth, b: {block: 2}}
    rows:
      - {name: other_mode, a: {block: 2, mode: CRD}}
      - {name: other_block, a: {block: 2}, b: {block: 4}}
      - {name: to_space_twice, shape: [1, 1, 2, 16], a: {block: 2}, second: depth_to_space}
      - {name: to_depth_twice, shape: [1, 4, 4, 2], first: space_to_depth, a: {block: 2}}

  repeats_become_resize:
    <<: *varied
    let: {shape: [1, 2, 2, 2], cut: [1, 2, 1, 2, 1, 2], to: [1, 4, 4, 2], op: tile, moot: [none_constant]}
    graph:
      a: {op: reshape, inputs: [x], attrs: {shape: $cut}}
      r: {op: $op, inputs: "{{ ['a'] + more }}", attrs: $a}
      y: {op: reshape, inputs: [r], attrs: {shape: $to}}
    rows:
      - {name: each_pixel, a: {repeats: [1, 1, 2, 1, 2, 1]}, varied: true}
      - {name: unequal_factors, a: {repeats: [1, 1, 3, 1, 2, 1]}, to: [1, 6, 4, 2]}
      - {name: whole_rows, cut: [1, 1, 2, 1, 2, 2], a: {repeats: [1, 2, 1, 2, 1, 1]}}
      - {name: into_channels, a: {repeats: [1, 1, 2, 1, 2, 1]}, to: [1, 4, 2, 4]}
      - {name: times_ones, op: mul, more: [[[[[1], [1]]], [[[1], [1]]]]]}
      - {name: times_other_numbers, op: mul, more: [[[[[1], [1]]], [[[1], [2]]]]]}
  doubled_parts_become_resize:
    let: {shape: [1, 2, 2, 2]}
    graph:
      s: {op: split, inputs: [x], attrs: {sizes: [1, 1], axis: 2}}
      y: {op: concat, inputs: $parts, attrs: {axis: $axis}}
    rows:
      - {name: in_order, parts: [s, s, s.1, s.1], axis: 2}
      - {name: last_first, parts: [s.1, s.1, s, s], axis: 2}
      - {name: unequal_counts, parts: [s, s, s, s.1], axis: 2}
      - {name: other_axis, parts: [s, s, s.1, s.1], axis: 1}

  shape_arithmetic_folded:
    <<: *varied
    let: {shape: [2, 6], moot: [all_constant]}
    inputs:
      dims: {dtype: int64, value: $shape, const: $const}
    graph:
      picked: {op: gather, inputs: [dims, $order]}
      target: {op: $op, inputs: [picked, $by], attrs: $a}
      y: {op: dynamic_reshape, inputs: [x, target]}
    rows:
      - {name: last_axis_cut, const: true, order: [0], op: concat, by: [-1, 3], a: {axis: 0}, varied: true}
      - {name: sizes_swapped, const: true, order: [1, 0], op: mul, by: 1}
      - {name: size_in_other_place, const: true, order: [1], op: concat, by: [-1], a: {axis: 0}}
      - {name: quotient_truncated, const: true, order: [1, 1], op: div, by: [1, 2], shape: [3, 7]}
      - {name: known_at_run_time, order: [1, 0], op: mul, by: [1, 1]}

  # A convolution invites a layout in blocks of 8 or 16 channels, whose filler must not reach a later node.
  blocked_channels:
    <<: *varied
    let: {moot: [], units: 20, attrs: {}}
    inputs:
      x: {dtype: float32, shape: [1, 2, 2, 16], data: small_int}
      filter: {dtype: float32, shape: [1, 1, 16, $units], data: {source: small_int, density: 0.25}, const: true}
    graph:
      c: {op: conv2d, inputs: [x, filter]}
      r: {op: sub, inputs: [c, 30]}
      y: {op: $op, inputs: "{{ ['r'] + more }}", attrs: $attrs}
    rows:
      - {name: concat, op: concat, more: [x], attrs: {axis: 3}, varied: true}
      - {name: concat_of_whole_blocks, op: concat, more: [x], attrs: {axis: 3}, units: 16}
      - {name: greatest_channel, op: reduce_max, attrs: {axes: [3]}}
      - {name: log_softmax, op: log_softmax, units: 5}
      - {name: flattened, op: reshape, attrs: {shape: [1, -1]}}
      - {name: split_inside_block, op: split, attrs: {sizes: [7, 13], axis: 3}}
      - {name: channels_padded, op: pad, attrs: {pads: [[0, 0], [0, 0], [0, 0], [1, 3]], value: 1}}
      - {name: one_channel_broadcast, op: mul, more: [x], units: 1}
