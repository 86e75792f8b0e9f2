# Rewrites among slices, splits, concats and gathers. A row with `varied` is the rewrite's own pattern, and takes every
# variation that is not `moot`. Sizes are equal wherever a wrong axis should still run.
inputs:
  x: {dtype: $dtype, shape: $shape, data: {source: permutation, low: -9}}
  z: {dtype: $dtype, shape: $other, data: {source: permutation, low: 1000}}
  i: {dtype: $index_dtype, value: $indices, const: $const}
let: {dtype: float32, shape: [6, 6], other: $shape, indices: 0, index_dtype: int64, const: true, varied: false,
      moot: [none_constant]}

grids:
  # In this file, a slice's `p` or `q` is [start, end, step].
  slices_merged:
    <<: &varied {vary: all, where: vary == 'as_written' or varied and vary not in moot}
    let: {shape: [11, 2], moot: [all_returned, none_constant]}
    graph:
      a: {op: slice, inputs: [x], attrs: &p {starts: ["{{ p[0] }}"], ends: ["{{ p[1] }}"], steps: ["{{ p[2] }}"]}}
      y: {op: slice, inputs: [a], attrs: &q {starts: ["{{ q[0] }}"], ends: ["{{ q[1] }}"], steps: ["{{ q[2] }}"]}}
    rows:
      - {name: unstrided, p: [2, 9, 1], q: [1, 4, 1], varied: true}
      - {name: outer_end_clamped, p: [2, 6, 1], q: [1, 8, 1]}
      - {name: counted_from_ends, p: [-9, -2, 1], q: [-4, -1, 1]}
      - {name: both_strided, p: [1, 10, 2], q: [1, 99, 3]}
      - {name: inner_backward, p: [9, 0, -2], q: [1, 4, 1]}
      - {name: outer_backward, p: [0, 10, 3], q: [99, 0, -1]}
      - {name: both_backward, p: [-1, -99, -3], q: [-1, -99, -2]}
      - {name: dynamic, shape: [null, 2], p: [-5, 99, 1], q: [0, 99, 2]}

  concatenated_slices:
    <<: *varied
    let: {source: x, axis: 0}
    graph:
      a: {op: slice, inputs: [x], attrs: *p}
      b: {op: slice, inputs: [$source], attrs: *q}
      y: {op: concat, inputs: [a, b], attrs: {axis: $axis}}
    rows:
      - {name: adjacent, p: [0, 3, 1], q: [3, 6, 1], varied: true}
      - {name: gap, p: [0, 2, 1], q: [3, 6, 1]}
      - {name: overlap, p: [0, 3, 1], q: [2, 5, 1]}
      - {name: swapped, p: [-2, 99, 1], q: [0, -2, 1]}
      - {name: strided, p: [0, 3, 2], q: [3, 6, 2]}
      - {name: steps_differ, p: [0, 2, 1], q: [2, 6, 2]}
      - {name: even_then_odd, p: [0, 6, 2], q: [1, 6, 2]}
      - {name: backward, p: [2, -9, -1], q: [5, 2, -1]}
      - {name: two_sources, p: [0, 3, 1], q: [3, 6, 1], source: z}
      - {name: other_axis, p: [0, 3, 1], q: [3, 6, 1], axis: 1}
  # Four strided slices side by side are space_to_depth, in one order only.
  strided_slices_become_depth_move:
    let: {shape: [1, 4, 4, 2], ends: [1, 4, 4], steps: [1, 2, 2]}
    graph:
      nw: {op: slice, inputs: [x], attrs: {starts: [0, 0, 0], ends: $ends, steps: $steps}}
      ne: {op: slice, inputs: [x], attrs: {starts: [0, 0, 1], ends: $ends, steps: $steps}}
      sw: {op: slice, inputs: [x], attrs: {starts: [0, 1, 0], ends: $ends, steps: $steps}}
      se: {op: slice, inputs: [x], attrs: {starts: [0, 1, 1], ends: $ends, steps: $steps}}
      y: {op: concat, inputs: $parts, attrs: {axis: 3}}
    rows:
      - {name: rows_first, parts: [nw, ne, sw, se]}
      - {name: columns_first, parts: [nw, sw, ne, se]}

  concat_of_split:
    <<: *varied
    let: {cut: [2, 2, 2], parts: [s, s.1, s.2], axis: 1}
    graph:
      s: {op: split, inputs: [x], attrs: {sizes: $cut, axis: 1}}
      y: {op: concat, inputs: $parts, attrs: {axis: $axis}}
    rows:
      - {name: whole, axis: -1, varied: true}
      - {name: other_axis, axis: 0}
      - {name: swapped, cut: [2, 1, 3], parts: [s.1, s, s.2]}
      - {name: last_left_out, parts: [s, s.1]}
      - {name: one_repeated, parts: [s, s.1, s.1]}
      - {name: stranger_between, parts: [s, z, s.1, s.2], other: [6, 2]}
  split_of_concat:
    <<: *varied
    let: {shape: [6, 2], other: [6, 4], axis: 1, moot: [all_returned, none_constant]}
    graph:
      c: {op: concat, inputs: [x, z], attrs: {axis: 1}}
      s: {op: split, inputs: [c], attrs: {sizes: $cut, axis: $axis}}
    rows:
      - {name: same_boundary, cut: [2, 4], axis: -1, varied: true}
      - {name: sizes_swapped, cut: [4, 2]}
      - {name: finer, cut: [2, 2, 2]}
      - {name: other_axis, cut: [2, 4], axis: 0}
  splits_merged:
    graph:
      s: {op: split, inputs: [x], attrs: {sizes: [2, 4], axis: 0}}
      t: {op: split, inputs: [s.1], attrs: {sizes: $cut, axis: $axis}}
    returns: [t.1, s, t]
    rows:
      - {name: same_axis, cut: [1, 3], axis: -2}
      - {name: other_axis, cut: [2, 4], axis: 1}
  unstacked_and_joined:
    let: {shape: [2, 2, 2]}
    graph:
      s: {op: split, inputs: [x], attrs: {sizes: [1, 1], axis: $out_of}}
      a: {op: squeeze, inputs: [s], attrs: {axes: [$out_of]}}
      b: {op: squeeze, inputs: [s.1], attrs: {axes: [$out_of]}}
      y: {op: concat, inputs: [a, b], attrs: {axis: $along}}
    params: {out_of: [0, 1], along: [0, -1]}
  unstacked_and_stacked:
    let: {shape: [2, 2, 2]}
    graph:
      s: {op: split, inputs: [x], attrs: {sizes: [1, 1], axis: $out_of}}
      a: {op: squeeze, inputs: [s], attrs: {axes: [$out_of]}}
      b: {op: squeeze, inputs: [s.1], attrs: {axes: [$out_of]}}
      c: {op: expand_dims, inputs: [a], attrs: {axis: $along}}
      d: {op: expand_dims, inputs: [b], attrs: {axis: $along}}
      y: {op: concat, inputs: [c, d], attrs: {axis: $along}}
    params: {out_of: [0, 2], along: [0, -1]}

  slice_of_concat:
    let: {shape: [3, 2]}
    graph:
      c: {op: concat, inputs: [x, z, x], attrs: {axis: 0}}
      y: {op: slice, inputs: [c], attrs: *p}
    rows:
      - {name: length_of_an_operand, p: [2, 5, 1]}
      - {name: operand_strided, p: [3, 6, 2]}
      - {name: operand_backward, p: [5, 2, -1]}
      - {name: strided_across, p: [0, 9, 2]}
      - {name: dynamic, shape: [null, 2], other: [3, 2], p: [1, 4, 1]}
  slice_of_pad:
    let: {shape: [4, 2], mode: constant}
    graph:
      a: {op: pad, inputs: [x], attrs: {pads: [[2, 2], [0, 0]], mode: $mode, value: 50}}
      y: {op: slice, inputs: [a], attrs: *p}
    rows:
      - {name: undone, p: [2, -2, 1]}
      - {name: shifted, p: [1, 5, 1]}
      - {name: reflection_alone, p: [-2, 99, 1], mode: reflect}
      - {name: strided_inside, p: [2, 6, 3]}
      - {name: strided_across, p: [1, 8, 2]}
  pad_of_slice:
    let: {shape: [5, 2]}
    graph:
      a: {op: slice, inputs: [x], attrs: *p}
      y: {op: pad, inputs: [a], attrs: {pads: [$pads, [0, 0]]}}
    rows:
      - {name: same_side, p: [2, 5, 1], pads: [2, 0]}
      - {name: other_side, p: [0, -1, 1], pads: [1, 0]}

  gathers_become_split:
    <<: *varied
    let: {shape: [3, 3, 3], axis: 1, last_axis: $axis, moot: [inner_returned, all_returned, read_twice, none_constant]}
    graph:
      a: {op: gather, inputs: [x, "{{ picks[0] }}"], attrs: {axis: $axis}}
      b: {op: gather, inputs: [x, "{{ picks[1] }}"], attrs: {axis: $axis}}
      c: {op: gather, inputs: [x, "{{ picks[2] }}"], attrs: {axis: $last_axis}}
    returns: [a, b, c]
    rows:
      - {name: scalars, picks: [0, 1, 2], varied: true}
      - {name: scalars_and_vector, picks: [0, [1], 2]}
      - {name: out_of_order, picks: [2, 0, 1], axis: -1}
      - {name: one_twice, picks: [0, 1, 1]}
      - {name: negative, picks: [0, -1, 1]}
      - {name: not_covering, picks: [0, 1, 2], shape: [3, 4, 3]}
      - {name: axes_differ, picks: [0, 1, 2], last_axis: 2}
      - {name: pair_backward, picks: [0, [2, 1], 3], shape: [3, 4, 3]}
  slices_become_split:
    graph:
      a: {op: slice, inputs: [x], attrs: *p}
      b: {op: slice, inputs: [x], attrs: *q}
    returns: [a, b]
    rows:
      - {name: covering, p: [0, 2, 1], q: [2, 99, 1]}
      - {name: last_first, p: [-2, 6, 1], q: [0, -2, 1]}
      - {name: overlap_and_gap, p: [0, 3, 1], q: [2, 5, 1]}
      - {name: strided, p: [0, 3, 2], q: [3, 6, 1]}
      - {name: only_steps_differ, p: [0, 6, 2], q: [0, 6, 3]}

  gather_becomes_slice:
    <<: *varied
    let: {axis: 1, moot: [all_returned]}
    graph:
      a: {op: gather, inputs: [x, i], attrs: {axis: $axis}}
      y: {op: neg, inputs: [a]}
    rows:
      - {name: adjacent, indices: [1, 2, 3], varied: true}
      - {name: evenly_spaced, indices: [1, 3, 5], index_dtype: int32}
      - {name: uneven_between_ends, indices: [1, 3, 2, 4]}
      - {name: rising_unevenly, indices: [0, 1, 3]}
      - {name: down_to_zero, indices: [4, 2, 0], axis: -2}
      - {name: all_but_shuffled, indices: [0, 1, 3, 2, 4, 5]}
      - {name: same_index, indices: [2, 2, 2]}
      - {name: matrix_in_order, indices: [[0, 1, 2], [3, 4, 5]]}
      - {name: up_to_minus_one, indices: [-3, -2, -1]}
      - {name: across_zero, indices: [-1, 0, 1]}
      - {name: scalar_of_unit_axis, indices: 0, shape: [6, 1]}
      - {name: unit_axis_repeated, indices: [0, 0], shape: [6, 1]}

  # A compiler reads the first node through the gather, whose rows are then not adjacent in memory.
  # A row of 16 fills a vector.
  gather_of_view:
    let: {shape: [4, 2, 16], indices: [1, 2, 0], axis: 0, drop: null,
          squeezed: {op: squeeze, inputs: [a], attrs: {axes: $drop}}}
    graph:
      a: {op: $op, inputs: [x], attrs: $a}
      b: "{{ squeezed if drop else null }}"
      y: {op: gather, inputs: ["{{ 'b' if drop else 'a' }}", i], attrs: {axis: $axis}}
    params: {const: [true, false]}
    rows:
      - {name: first_of_each_pair, op: slice, a: {starts: [0, 0], ends: [4, 1], steps: [1, 1]}, drop: [1]}
      - {name: last_of_each_pair, op: slice, a: {starts: [0, 1], ends: [4, 2], steps: [1, 2]}, drop: [1], dtype: int32}
      - {name: axis_after_squeezed, op: slice, a: {starts: [1], ends: [2], steps: [1]}, shape: [4, 4, 16], drop: [0]}
      - {name: counted_from_end, op: slice, a: {starts: [0], ends: [3], steps: [1]}, indices: [-1, 0]}
      - {name: one_column, op: slice, a: {starts: [0, 0, 5], ends: [4, 2, 6], steps: [1, 1, 1]}, drop: [2]}
      - {name: short_rows, op: slice, a: {starts: [1, 0, 4], ends: [4, 2, 12], steps: [1, 1, 1]}}
      - {name: strided_rows, op: slice, shape: [7, 16], a: {starts: [1], ends: [7], steps: [2]}}
      - {name: strided_columns, op: slice, a: {starts: [0, 0, 15], ends: [4, 2, 0], steps: [1, 1, -3]}, axis: -1}
      - {name: transposed, op: transpose, a: {perm: [2, 0, 1]}, axis: 1}
      - {name: broadcast, op: broadcast_to, shape: [3, 1, 16], a: {shape: [3, 3, 16]}, axis: 1}
  other_gathers_of_view:
    let: {shape: [4, 2, 4], const: false}
    graph:
      a: {op: slice, inputs: [x], attrs: {starts: [1, 1], ends: [4, 2], steps: [1, 1]}}
      b: {op: squeeze, inputs: [a], attrs: {axes: [1]}}
      y: {op: $op, inputs: [b, i]}
    rows:
      - {name: elements, op: gather_elements, indices: [[2, 0, 1, 1], [1, 2, 2, 0]]}
      - {name: rows, op: gather_nd, indices: [[2], [1]]}
      - {name: points, op: gather_nd, indices: [[2, 1], [1, 3], [0, 2]]}
  gathers_merged:
    let: {shape: [4, 4], indices: [3, 0, 2, 2]}
    graph:
      a: {op: gather, inputs: [x, i], attrs: {axis: 0}}
      y: {op: gather, inputs: [a, $then], attrs: {axis: $axis}}
    rows:
      - {name: same_axis, then: [1, 3, 0], axis: 0}
      - {name: other_axis, then: [1, 3, 0, 1], axis: 1}
      - {name: axis_dropped, indices: 2, then: [1, 3], axis: 0}
      - {name: axis_added, indices: [[3, 0], [1, 2]], then: 1, axis: 1}
      - {name: counted_from_end, indices: [3, 0], then: [-1, 0], axis: 0}
  gather_of_concat:
    let: {shape: [2], other: [3]}
    graph:
      c: {op: concat, inputs: [x, z], attrs: {axis: 0}}
      y: {op: gather, inputs: [c, i]}
    rows:
      - {name: in_second_operand, indices: [3]}
      - {name: from_both, indices: [4, 0, 2]}
  # A compiler that knows the range of an index drops its bounds checks, and narrows its type.
  computed_indices:
    let: {shape: [5, 2], indices: [-7, -1, 0, 3, 4, 12], const: false, a: {}, more: []}
    graph:
      j: {op: $op, inputs: "{{ ['i'] + more }}", attrs: $a}
      y: {op: gather, inputs: [x, j]}
    rows:
      - {name: clamped, op: clamp, a: {min: 0, max: 4}}
      - {name: wrapped, op: floor_mod, more: [5]}
      - {name: shifted, op: add, more: [3], indices: [-3, -1, 1, 0]}
      - {name: truncated, op: cast, a: {to: int64}, index_dtype: float32, indices: [-0.75, 0.5, 2.75, 4.5]}

  gather_of_scatter:
    let: {shape: [4, 2], other: [2, 2], indices: [[3], [1]], reduction: none, read: i}
    graph:
      s: {op: scatter_nd, inputs: [x, i, z], attrs: {reduction: $reduction}}
      y: {op: gather_nd, inputs: [s, $read]}
    rows:
      - {name: other_places, read: [[1], [0]]}
      - {name: added, reduction: add, indices: [[1], [1]]}
      - {name: every_place, other: [4, 2], indices: [[2], [0], [3], [1]], read: [[0], [1], [2], [3]]}
  scatters_merged:
    let: {shape: [4, 2], other: [2, 2], indices: [[3], [1]]}
    graph:
      s: {op: scatter_nd, inputs: [x, i, z], attrs: {reduction: $first}}
      y: {op: scatter_nd, inputs: [s, [[1], [0]], [[5, 6], [7, 8]]], attrs: {reduction: $second}}
    params: {first: [none, add], second: [none, add]}

  one_hot_becomes_lookup:
    <<: *varied
    let: {indices: [2, 0, 2, 3], const: false, axis: -1, operands: [h, table], flags: {}, moot: [all_returned]}
    inputs:
      table: {dtype: float32, shape: [4, 4], const: true}
    graph:
      h: {op: one_hot, inputs: [i], attrs: {depth: 4, axis: $axis}}
      y: {op: $op, inputs: $operands, attrs: $flags}
    rows:
      - {name: rows, op: matmul, varied: true}
      - {name: depth_first, op: matmul, axis: 0}
      - {name: table_transposed, op: matmul, flags: {transpose_y: true}}
      - {name: table_on_the_left, op: matmul, operands: [table, h]}
      - {name: batch_of_indices, op: matmul, indices: [[2, 0, 1], [3, 3, 0]], index_dtype: int32}
      - {name: bias_and_activation, op: fully_connected, operands: [h, table, [0.5, -0.25, 0, 0.125]],
         flags: {activation: relu}}
