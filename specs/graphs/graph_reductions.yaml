# Reductions that are merged, removed or moved. When one drops an axis, every later axis has another number, so sizes
# are equal wherever that lets a wrong number still run. A row with `varied` is the rewrite's own pattern, and takes
# every variation that is not `moot`.
inputs:
  x: {dtype: $dtype, shape: $shape, data: $data}
  z: {dtype: $dtype, shape: $other, data: $data, const: $const}
graph:
  a: {op: $first, inputs: "{{ ['x'] + more }}", attrs: $a}
  y: {op: $second, inputs: [a], attrs: $b}
let: {dtype: float32, shape: [3, 3, 3], other: $shape, data: {source: permutation, low: -13}, const: false, more: [],
      a: {}, b: {}, varied: false, moot: [all_returned, none_constant]}

grids:
  reductions_merged:
    <<: &varied {vary: all, where: vary == 'as_written' or varied and vary not in moot}
    let: {first: reduce_sum, second: $first}
    rows:
      - {name: both_kept, a: {axes: [1], keepdims: true}, b: {axes: [2], keepdims: true}, varied: true}
      - {name: last_twice, a: {axes: [-1]}, b: {axes: [-1]}}
      - {name: first_twice, a: {axes: [0]}, b: {axes: [0]}}
      - {name: kept_axis_again, a: {axes: [1], keepdims: true}, b: {axes: [1]}}
      - {name: then_all, a: {axes: [1]}, b: {keepdims: true}}
      - {name: then_none, a: {axes: [1]}, b: {axes: []}}
      - {name: two_and_two, shape: [2, 2, 2, 2, 2], a: {axes: [3, 0]}, b: {axes: [-1, 1]}}
      - {name: dynamic, shape: [null, 3, 3], a: {axes: [-2]}, b: {axes: [-2]}, first: reduce_mean}
      - {name: greatest_of_sums, second: reduce_max, a: {axes: [2]}, b: {axes: [1]}}
      - {name: sum_of_means, first: reduce_mean, second: reduce_sum, a: {axes: [2]}, b: {axes: [1]}}
      - {name: any_twice, first: reduce_any, dtype: bool, a: {axes: [-1]}, b: {axes: [-1]},
         data: {source: constant, value: false, plant: [true], at: [5, 21]}}
  axes_of_two_reductions:
    let: {shape: [2, 2, 2, 2], second: $first, data: {source: permutation, low: 1},
          a: {axes: ["{{ axes[0] }}"], keepdims: "{{ kept[0] }}"},
          b: {axes: ["{{ axes[1] }}"], keepdims: "{{ kept[1] }}"}}
    combine: pairwise
    params:
      first: [reduce_sum, reduce_mean, reduce_max, reduce_min, reduce_prod]
      axes: [[-1, -1], [1, 1], [0, 2], [2, -3], [-2, 0]]
      kept: [[false, false], [false, true], [true, false]]

  unit_axis_reduced:
    <<: *varied
    let: {shape: [3, 1, 3], second: neg}
    rows:
      - {name: sum, first: reduce_sum, a: {axes: [1], keepdims: true}, varied: true}
      - {name: axis_dropped, first: reduce_mean, a: {axes: [-2]}}
      - {name: with_long_axis, first: reduce_max, a: {axes: [1, 2], keepdims: true}}
      - {name: other_unit_axis_stays, first: reduce_prod, shape: [1, 3, 1], a: {axes: [2]}}
      - {name: unit_at_one_size, first: reduce_sum, shape: [3, null], a: {axes: [1], keepdims: true}}
      - {name: empty_axis, first: reduce_sum, shape: [3, 0], a: {axes: [1], keepdims: true}}
      - {name: scan, first: cumsum, a: {axis: 1, reverse: true}}
      - {name: exclusive_scan, first: cumsum, a: {axis: 1, exclusive: true}}
      - {name: argmax, first: argmax, a: {axis: 1, keepdims: true}}
      - {name: softmax, first: softmax, a: {axis: 1}}

  move_absorbed:
    <<: *varied
    let: {second: reduce_sum}
    rows:
      - {name: transpose, first: transpose, a: {perm: [1, 2, 0]}, b: {axes: [0]}, varied: true}
      - {name: transpose_kept, first: transpose, a: {perm: [1, 2, 0]}, b: {axes: [-1], keepdims: true}}
      - {name: transpose_of_the_rest, first: transpose, a: {perm: [2, 1, 0]}, b: {axes: [1]}, second: reduce_max}
      - {name: transpose_then_argmax, first: transpose, a: {perm: [2, 0, 1]}, b: {axis: 1}, second: argmax}
      - {name: axes_joined, first: reshape, a: {shape: [3, 9]}, b: {axes: [1]}, second: reduce_mean}
      - {name: other_axes_joined, first: reshape, a: {shape: [9, 3]}, b: {axes: [-1], keepdims: true}}
      - {name: axis_cut, first: reshape, shape: [4, 4], a: {shape: [4, 2, 2]}, b: {axes: [1]}}
      - {name: cut_across_axes, first: reshape, shape: [2, 6], a: {shape: [6, 2]}, b: {axes: [0]}}
      - {name: axis_added_before, first: expand_dims, a: {axis: 0}, b: {axes: [2]}}
      - {name: axis_added_after, first: expand_dims, a: {axis: -1}, b: {axes: [-2]}, second: reduce_min}
      - {name: added_axis_reduced, first: expand_dims, a: {axis: 1}, b: {axes: [1, 3]}, second: reduce_mean}
      - {name: axis_removed, first: squeeze, shape: [3, 1, 3, 3], a: {axes: [1]}, b: {axes: [1], keepdims: true}}
      - {name: concat_along, first: concat, more: [z], other: [3, 1, 3], a: {axis: 1}, b: {axes: [1]}}
      - {name: concat_across, first: concat, more: [z], a: {axis: 1}, b: {axes: [0]}}
      - {name: mean_of_unequal_parts, first: concat, more: [z], other: [1, 3, 3], a: {axis: 0}, b: {axes: [0]},
         second: reduce_mean}
      - {name: greatest_of_a_pair, first: concat, more: [z], shape: [3, 1], a: {axis: 1}, b: {axes: [1]},
         second: reduce_max, data: uniform}
      - {name: greatest_of_a_pair_across, first: concat, more: [z], shape: [2, 1], a: {axis: 1}, b: {axes: [0]},
         second: reduce_max, data: uniform}
      - {name: broadcast_axis_summed, first: broadcast_to, shape: [3, 1], a: {shape: [3, 3, 3]}, b: {axes: [0, 1]}}
      - {name: broadcast_axis_multiplied, first: broadcast_to, shape: [3, 1], a: {shape: [3, 3]}, b: {axes: [1]},
         second: reduce_prod}
      - {name: padding_summed, first: pad, a: {pads: &pads [[0, 0], [1, 2], [0, 0]], value: 2}, b: {axes: [1]}}
      - {name: zeros_averaged, first: pad, a: {pads: *pads}, b: {axes: [1]}, second: reduce_mean}
      - {name: zeros_above_all, first: pad, a: {pads: *pads}, b: {axes: [1]}, second: reduce_max,
         data: {source: permutation, low: -40}}
      - {name: reversed_then_argmax, first: reverse, a: {axes: [1]}, b: {axis: 1}, second: argmax,
         data: {source: cycle, values: [2, 2, 1, 1]}}
      - {name: reversed_then_scan, first: reverse, a: {axes: [1]}, b: {axis: 1}, second: cumsum}
  # A transpose that moves only axes of size 1 is removed, and the shape must still change.
  transpose_beside_unit_axes:
    let: {first: transpose, a: {perm: $perm}, second: reduce_min, b: {axes: [$axis], keepdims: $keepdims}}
    params: {keepdims: [false, true]}
    rows:
      - {name: moved_axis_reduced, shape: [5, 3, 1], perm: [0, 2, 1], axis: 1}
      - {name: long_axis_reduced, shape: [5, 3, 1], perm: [2, 0, 1], axis: 1}
      - {name: the_rest_swap, shape: [1, 4, 3, 1], perm: [0, 3, 2, 1], axis: 2}
  move_after_reduction:
    let: {first: reduce_max, a: {axes: [1]}}
    rows:
      - {name: axis_put_back, second: expand_dims, b: {axis: 1}}
      - {name: axis_put_elsewhere, second: expand_dims, b: {axis: -1}}
      - {name: reshape_to_other_place, second: reshape, b: {shape: [1, 3, 3]}}
      - {name: kept_axis_removed, a: {axes: [1], keepdims: true}, second: squeeze, b: {axes: [-2]}}
      - {name: one_of_two_removed, a: {axes: [0, 2], keepdims: true}, second: squeeze, b: {axes: [0]}}
      - {name: other_axis_removed, shape: [1, 3, 3], a: {axes: [2], keepdims: true}, second: squeeze, b: {axes: [0]}}
      - {name: transpose, shape: [2, 2, 2, 2], second: transpose, b: {perm: [1, 2, 0]}}
      - {name: transpose_kept, a: {axes: [1], keepdims: true}, second: transpose, b: {perm: [1, 2, 0]}}
      - {name: transpose_of_unit_axes, shape: [1, 2, 1, 3], second: transpose, b: {perm: [0, 2, 1]}}
      - {name: tile_of_kept_axis, a: {axes: [1], keepdims: true}, second: tile, b: {repeats: [2, 3, 1]}}
      - {name: pad_of_total, first: reduce_sum, a: {keepdims: true}, shape: [40], second: pad, b: {pads: [[1, 0]]}}
  reduced_between_transposes:
    let: {shape: [2, 2, 2, 2]}
    graph:
      t: {op: transpose, inputs: [x], attrs: {perm: [0, 3, 1, 2]}}
      a: {op: reduce_mean, inputs: [t], attrs: {axes: $axes, keepdims: "{{ len(back) == 4 }}"}}
      y: {op: transpose, inputs: [a], attrs: {perm: $back}}
    rows:
      - {name: kept, axes: [2], back: [0, 2, 3, 1]}
      - {name: dropped, axes: [-2], back: [0, 2, 1]}
      - {name: two_dropped, axes: [3, 0], back: [1, 0]}

  # The other operand lines up with the axes that are left, or with those that were there.
  operand_after_reduction:
    graph:
      a: {op: $op, inputs: [x], attrs: {axes: $axes, keepdims: $keepdims}}
      y: {op: $then, inputs: [$operand, a]}
    let: {op: reduce_sum, then: sub, const: true, operand: z}
    params: {keepdims: [false, true]}
    rows:
      - {name: vector, axes: [-1], other: [3]}
      - {name: column_of_factors, axes: [1], other: [3, 1], op: reduce_mean, then: mul}
      - {name: channels_after_pooling, shape: [2, 2, 2, 2], axes: [1, 2], other: [2], op: reduce_mean, then: add}
      - {name: scalar_adds_rank, axes: null, other: [1, 1], op: reduce_max}
      - {name: own_operand, axes: [1], operand: x, op: reduce_max}
  elementwise_before_reduction:
    let: {b: {axes: [1]}, second: reduce_sum}
    rows:
      - {name: scaled_along_the_axis, first: mul, more: [[[1], [2], [-3]]]}
      - {name: shifted_sum, first: add, more: [0.5]}
      - {name: integer_quotients, first: div, more: [4], dtype: int32}
      - {name: greatest_of_negative_multiple, first: mul, more: [-2], second: reduce_max}
      - {name: least_of_negation, first: neg, second: reduce_min}
      - {name: scaled_product, first: mul, more: [2], second: reduce_prod}
      - {name: operand_widens_the_axis, first: add, more: [z], shape: [3, 1, 3], other: [3, 1]}
  # A compiler orders a fused loop by its operands' strides, and fills vectors from 8 or 16 elements on.
  # A place must still count in the order of the transposed tensor.
  loop_over_transposed_operand:
    let: {other: "{{ shape | reverse | list }}", data: uniform, flat: false,
          flatten: {op: reshape, inputs: [s], attrs: {shape: [-1]}}}
    graph:
      t: {op: transpose, inputs: [x], attrs: {perm: [1, 0]}}
      s: {op: add, inputs: [t, $addend]}
      f: "{{ flatten if flat else null }}"
      y: {op: $op, inputs: ["{{ 'f' if flat else 's' }}"], attrs: $b}
    runs: 2
    params: {shape: [[8, 8], [19, 35]]}
    rows:
      - {name: argmax_of_all, op: argmax, addend: 0.5, flat: true}
      - {name: argmax_of_rows, op: argmax, addend: z, b: {axis: 1}}
      - {name: argmin_of_columns, op: argmin, addend: z}
      - {name: greatest_of_rows, op: reduce_max, addend: z, b: {axes: [1]}}
      - {name: sum_of_columns, op: reduce_sum, addend: z, b: {axes: [0]}}
      - {name: scan, op: cumsum, addend: z, b: {axis: 1}}
  search_after_reduction:
    let: {shape: [4, 5, 3]}
    graph:
      t: {op: transpose, inputs: [x], attrs: {perm: [1, 0, 2]}}
      a: {op: $op, inputs: [t], attrs: {axes: [-1]}}
      f: {op: reshape, inputs: [a], attrs: {shape: [-1]}}
      y: {op: argmax, inputs: [f]}
    runs: 3
    params: {op: [reduce_sum, reduce_max]}
  sum_becomes_mean:
    graph:
      a: {op: reduce_sum, inputs: [x], attrs: {axes: [1]}}
      y: {op: div, inputs: [a, $count]}
    let: {shape: [3, 4]}
    rows:
      - {name: by_the_count, count: 4}
      - {name: by_the_other_size, count: 3}
      - {name: count_at_one_size, count: 4, shape: [3, null]}
  # A compiler may compute both in one loop.
  reductions_side_by_side:
    let: {shape: [2, 3, 3, 2]}
    graph:
      a: {op: reduce_mean, inputs: [x], attrs: {axes: [1, 2]}}
      b: {op: $second, inputs: [x], attrs: {axes: $axes}}
      y: {op: sub, inputs: [a, b]}
    rows:
      - {name: same_axes, second: reduce_max, axes: [2, 1]}
      - {name: other_axes, second: reduce_mean, axes: [0, 1, 2]}

  sum_of_products_becomes_dot:
    <<: *varied
    let: {first: mul, more: [z], second: reduce_sum, shape: [3, 3], data: uniform}
    rows:
      - {name: matrix_product, shape: [3, 3, 1], other: [1, 3, 3], b: {axes: [1]}, varied: true}
      - {name: rows_by_rows, shape: [3, 1, 3], other: [3, 3], b: {axes: [-1]}, const: true}
      - {name: axis_of_one_factor, shape: [3, 3, 1], other: [1, 3, 3], b: {axes: [2]}}
      - {name: shared_and_own_axis, shape: [3, 3, 1], other: [1, 3, 3], b: {axes: [0, 1]}}
      - {name: row_by_row, b: {axes: [1], keepdims: true}}
      - {name: vector_across, other: [3], b: {axes: [0]}}
      - {name: squares, more: [x], b: {axes: [0]}}
      - {name: mean, shape: [3, 3, 1], other: [1, 3, 3], b: {axes: [1]}, second: reduce_mean}
      - {name: greatest, shape: [3, 3, 1], other: [1, 3, 3], b: {axes: [1]}, second: reduce_max}
  sum_of_matrix_product:
    let: {first: matmul, more: [z], second: reduce_sum, b: {axes: [$axis]}, data: small_int}
    params: {axis: [0, 1, 2]}

  # The values are far enough apart that no rounding makes a tie. Where a function makes one, it does so exactly.
  function_before_search_dropped:
    <<: *varied
    let: {shape: [4, 4], second: argmax, b: {axis: 1}, data: {source: permutation, low: -8}}
    rows:
      - {name: softmax, first: softmax, varied: true}
      - {name: softmax_on_other_axis, first: softmax, a: {axis: 0}}
      - {name: log_softmax_on_other_axis, first: log_softmax, b: {axis: 0, keepdims: true}}
      - {name: log_softmax_then_argmin, first: log_softmax, second: argmin, b: {axis: -1}}
      - {name: softmax_then_top_k, first: softmax, second: top_k, b: {k: 2}}
      - {name: negation, first: neg}
      - {name: negative_factor, first: mul, more: [-0.5]}
      - {name: factors_along_the_axis, first: mul, more: [[1, -1, 4, 0.25]]}
      - {name: relu_makes_ties, first: relu, second: argmin, data: {source: cycle, values: [3, -1, -5, 2, -2]}}
      - {name: clamp_makes_ties, first: clamp, a: {max: -2}}
      - {name: magnitude, first: abs, second: top_k, b: {k: 1, largest: false}}
  scans_merged:
    let: {first: cumsum, shape: [4, 4], a: {axis: 0}}
    rows:
      - {name: last_row, second: slice, b: {starts: [-1], ends: [4], steps: [1]}}
      - {name: last_row_of_exclusive, a: {exclusive: true}, second: slice, b: {starts: [-1], ends: [4], steps: [1]}}
      - {name: first_rows_of_backward, a: {reverse: true}, second: slice, b: {starts: [0], ends: [2], steps: [1]}}
      - {name: then_reversed, second: reverse, b: {axes: [0]}}
