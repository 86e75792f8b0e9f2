# Chains of layout operators, which a compiler composes into one index map. Every element is distinct.
inputs:
  x: {dtype: $dtype, shape: $shape, data: {source: permutation, low: 1}}
let:
  dtype: float32
  shape: [4, 4, 4]
  # Each takes a tensor of rank 3 to another: [operator, further operands, attributes].
  moves:
    rotate: [transpose, [], {perm: [1, 2, 0]}]
    regroup: [reshape, [], {shape: [2, -1, 2]}]
    stride: [slice, [], {starts: [0, 1, 1], ends: [99, 99, 99], steps: [1, 1, 2]}]
    stride_back: [slice, [], {starts: [0, -1], ends: [99, -99], steps: [1, -2]}]
    flip: [reverse, [], {axes: [0, -1]}]
    repeat: [tile, [], {repeats: [1, 2, 3]}]
    pad: [pad, [], {pads: [[0, 0], [1, 0], [1, 3]], value: -1}]
    extend: [pad, [], {pads: [[1, 1], [0, 0], [0, 2]], mode: edge}]
    roll: [roll, [[1, -3], [1, 2]], {}]
    pick: [gather, [[1, 0, 0, 1]], {axis: 1}]
  m1: "{{ moves[chain[0]] }}"
  m2: "{{ moves[chain[1]] }}"
  m3: "{{ moves[chain[2]] }}"
  m4: "{{ moves[chain[3]] }}"

grids:
  # Every ordered pair, but for those that graph_layout and graph_indexing take one guard at a time.
  pairs:
    let: {chain: [$first, $second]}
    graph: &two
      a: {op: "{{ m1[0] }}", inputs: "{{ ['x'] + m1[1] }}", attrs: "{{ m1[2] }}"}
      b: {op: "{{ m2[0] }}", inputs: "{{ ['a'] + m2[1] }}", attrs: "{{ m2[2] }}"}
    params:
      first: &moves [rotate, regroup, stride_back, flip, repeat, pad, roll]
      second: *moves
    where: m1[0] != m2[0] or first in ['flip', 'roll']
  fours:
    let: {chain: [$first, $second, $third, $fourth], shape: [4, 6, 8]}
    graph: &four
      <<: *two
      c: {op: "{{ m3[0] }}", inputs: "{{ ['b'] + m3[1] }}", attrs: "{{ m3[2] }}"}
      d: {op: "{{ m4[0] }}", inputs: "{{ ['c'] + m4[1] }}", attrs: "{{ m4[2] }}"}
    combine: pairwise
    params:
      first: [rotate, stride, repeat, extend, pick]
      second: [regroup, flip, pad, roll, stride_back]
      third: [rotate, regroup, repeat, stride, pick]
      fourth: [regroup, flip, stride_back, roll, extend]
  dynamic_fours:
    let: {chain: [$first, $second, $third, $fourth], shape: [A, B, 4]}
    sizes: [{A: 2, B: 3}, {A: 3, B: 5}, {A: 4, B: 4}]
    graph: *four
    combine: pairwise
    params:
      first: [rotate, repeat, flip]
      second: [regroup, stride_back, roll]
      third: [repeat, flip, rotate]
      fourth: [regroup, stride, flip]

  # Each element is repeated in place, so the index holds a quotient, and the last node may make that negative.
  repeated_elements:
    let: {chain: [$last], shape: "{{ [2, 3] if known else ['A', 'B'] }}"}
    sizes: "{{ null if known else [{'A': 2, 'B': 2}, {'A': 3, 'B': 4}] }}"
    graph:
      sum: {op: add, inputs: [x, 0.5]}
      column: {op: reshape, inputs: [sum], attrs: {shape: [-1, 1]}}
      copies: {op: tile, inputs: [column], attrs: {repeats: [1, 3]}}
      flat: {op: reshape, inputs: [copies], attrs: {shape: [1, 1, -1]}}
      y: {op: "{{ m1[0] }}", inputs: "{{ ['flat'] + m1[1] }}", attrs: "{{ m1[2] }}"}
    params: {last: [flip, roll, extend], known: [true, false]}

  # There and back. The second half undoes the first, or misses by one attribute.
  round_trip:
    vary: [as_written, inner_returned, all_returned, hidden_dims]
    where: vary == 'as_written' or name == 'undone'
    let: {shape: [2, 3, 4], kept: [1, 99], shift: -1, perm: [2, 0, 1], axes: [0]}
    graph:
      a: {op: reverse, inputs: [x], attrs: {axes: [0]}}
      b: {op: transpose, inputs: [a], attrs: {perm: [1, 2, 0]}}
      c: {op: roll, inputs: [b, 1, 1]}
      d: {op: pad, inputs: [c], attrs: {pads: [[1, 0], [0, 0], [0, 0]]}}
      e: {op: slice, inputs: [d], attrs: {starts: ["{{ kept[0] }}"], ends: ["{{ kept[1] }}"], steps: [1]}}
      f: {op: roll, inputs: [e, $shift, 1]}
      g: {op: transpose, inputs: [f], attrs: {perm: $perm}}
      y: {op: reverse, inputs: [g], attrs: {axes: $axes}}
    rows:
      - {name: undone}
      - {name: padding_kept, kept: [0, -1]}
      - {name: rolled_on, shift: 1}
      - {name: rotated_on, perm: [1, 2, 0]}
      - {name: other_axis_reversed, axes: [2]}

  # Windows are cut out of an image that is shifted, and are put back.
  windows:
    let: {shape: [1, 4, 4, 2], back: [0, 1, 3, 2, 4, 5]}
    graph:
      shifted: {op: roll, inputs: [x, [-1, -1], [1, 2]]}
      cut: {op: reshape, inputs: [shifted], attrs: {shape: [-1, 2, 2, 2, 2, 2]}}
      grouped: {op: transpose, inputs: [cut], attrs: {perm: [0, 1, 3, 2, 4, 5]}}
      windows: {op: reshape, inputs: [grouped], attrs: {shape: [-1, 4, 2]}}
      again: {op: reshape, inputs: [windows], attrs: {shape: [-1, 2, 2, 2, 2, 2]}}
      ungrouped: {op: transpose, inputs: [again], attrs: {perm: $back}}
      image: {op: reshape, inputs: [ungrouped], attrs: {shape: [-1, 4, 4, 2]}}
      y: {op: roll, inputs: [image, [1, 1], [1, 2]]}
    rows:
      - {name: put_back}
      - {name: put_back_transposed, back: [0, 2, 4, 1, 3, 5]}
      - {name: dynamic_batch, shape: [null, 4, 4, 2], back: [0, 3, 1, 2, 4, 5]}
  # Padding, a reshape and a slice shift each row by its number, as in relative attention.
  skewed:
    graph:
      padded: {op: pad, inputs: [x], attrs: {pads: [[0, 0], [0, 0], [1, 0]]}}
      cut: {op: reshape, inputs: [padded], attrs: {shape: [-1, 5, 3]}}
      rest: {op: slice, inputs: [cut], attrs: {starts: [0, 1], ends: [99, 99], steps: [1, 1]}}
      y: {op: reshape, inputs: [rest], attrs: {shape: [-1, 3, 4]}}
    params: {shape: [[2, 3, 4], [null, 3, 4]]}
  # Sizes with no common factor, so that no quotient or remainder in the index cancels.
  coprime_reshapes:
    let: {shape: [3, 5, 7]}
    graph:
      a: {op: transpose, inputs: [x], attrs: {perm: [2, 0, 1]}}
      b: {op: reshape, inputs: [a], attrs: {shape: [5, 21]}}
      c: {op: slice, inputs: [b], attrs: {starts: [0, $start], ends: [5, $end], steps: [1, $step]}}
      d: {op: reshape, inputs: [c], attrs: {shape: [-1, 5]}}
      e: {op: transpose, inputs: [d], attrs: {perm: [1, 0]}}
      y: {op: reshape, inputs: [e], attrs: {shape: [-1]}}
    rows:
      - {name: offset, start: 2, end: 19, step: 1, dtype: int8}
      - {name: strided, start: 1, end: 21, step: 3, dtype: float16}
      - {name: backward, start: 19, end: -99, step: -2, dtype: int64}
  unit_axes:
    let: {shape: [3, 2]}
    graph:
      a: {op: expand_dims, inputs: [x], attrs: {axis: $axis}}
      b: {op: tile, inputs: [a], attrs: {repeats: [2, 1, 3]}}
      c: {op: transpose, inputs: [b], attrs: {perm: [2, 0, 1]}}
      d: {op: slice, inputs: [c], attrs: {starts: [0, -1], ends: [99, 99], steps: [1, 1]}}
      e: {op: squeeze, inputs: [d], attrs: {axes: [1]}}
      y: {op: reshape, inputs: [e], attrs: {shape: [-1]}}
    params: {axis: [0, 1, -1]}
  # Rows that fill a vector and leave a tail, read under the mask that a pad or a concat makes.
  long_rows:
    let: {chain: [$first, $second], shape: [2, 18, 21]}
    graph:
      <<: *two
      c: {op: concat, inputs: [b, b], attrs: {axis: -1}}
      y: {op: add, inputs: [c, 0.5]}
    params: {first: [rotate, pad], second: [flip, stride, extend]}
  # Two maps of one tensor meet again.
  branches:
    let: {chain: [$left, $right]}
    graph:
      a: {op: "{{ m1[0] }}", inputs: "{{ ['x'] + m1[1] }}", attrs: "{{ m1[2] }}"}
      b: {op: "{{ m2[0] }}", inputs: "{{ ['x'] + m2[1] }}", attrs: "{{ m2[2] }}"}
      c: {op: concat, inputs: [a, b], attrs: {axis: 2}}
      d: {op: reshape, inputs: [c], attrs: {shape: [-1]}}
      y: {op: slice, inputs: [d], attrs: {starts: [-2], ends: [0], steps: [-3]}}
    params: {left: [rotate, flip], right: [roll, pick]}
