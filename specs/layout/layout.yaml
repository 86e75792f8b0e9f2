# What every layout operator of one operand owes to any type and value. Each has a file of its own for its attributes.
op: $op
inputs:
  x: {dtype: $dtype, shape: $shape, data: $data, hide: $hide, const: $const}
attrs: "{{ attributes[op] }}"
let:
  dtype: float32
  shape: "{{ [1, 4, 6, 12] if op != 'squeeze' else [4, 1, 6, 12] }}"
  data: "{{ 'bands' if limits(dtype).bits > 8 else 'uniform' }}"
  hide: null
  const: false
  attributes:
    reshape: {shape: [-1, 3, 4]}
    transpose: {perm: [2, 0, 3, 1]}
    split: {sizes: [5, 7], axis: -1}
    slice: {starts: [0, 1, -1, 2], ends: [9, 4, 0, -1], steps: [1, 1, -2, 1]}
    pad: {pads: [[0, 0], [1, 0], [0, 2], [2, 1]]}
    tile: {repeats: [2, 1, 1, 3]}
    broadcast_to: {shape: [2, 3, 4, 6, 12]}
    reverse: {axes: [1, -1]}
    squeeze: {axes: [1]}
    expand_dims: {axis: -2}
    depth_to_space: {block: 2}
    space_to_depth: {block: 2}
params:
  op: [reshape, transpose, split, slice, pad, tile, broadcast_to, reverse, squeeze, expand_dims, depth_to_space,
       space_to_depth]

grids:
  dtypes:
    params:
      dtype: &every [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64,
                     bool]
  # No count of elements or bytes is a multiple of a word, a vector or a tile.
  odd_sizes:
    let:
      shapes: {transpose: [19, 2, 21], slice: [3, 5, 37], tile: [3, 3, 11], broadcast_to: [3, 1, 11, 1],
               depth_to_space: [1, 3, 1, 207], space_to_depth: [1, 3, 9, 25]}
      shape: "{{ shapes.get(op, [3, 1, 3, 37]) }}"
      data: {source: "{{ 'bands' if limits(dtype).bits > 8 else 'uniform' }}", plant: [1], at: last}
      attributes:
        reshape: {shape: [37, -1]}
        transpose: {perm: [1, 2, 0]}
        split: {sizes: [13, 19, 5], axis: 3}
        slice: {starts: [0, -1, 0], ends: [3, -9, 37], steps: [1, -2, 2]}
        pad: {pads: [[0, 0], [0, 0], [2, 0], [2, 0]]}
        tile: {repeats: [1, 3, 3]}
        broadcast_to: {shape: [3, 3, 11, 13]}
        reverse: {axes: [0, 3]}
        squeeze: {axes: [1]}
        expand_dims: {axis: 3}
        depth_to_space: {block: 3}
        space_to_depth: {block: 3}
    params:
      dtype: *every
  large:
    let:
      shape: "{{ [1, 99, 75, 9] if op != 'squeeze' else [99, 1, 75, 9] }}"
      data: {source: arange, start: 1, period: 127}
      attributes:
        reshape: {shape: [-1, 27]}
        transpose: {perm: [0, 3, 1, 2]}
        split: {sizes: [98, 1], axis: 1}
        slice: {starts: [0, 1], ends: [1, 99], steps: [1, 1]}
        pad: {pads: [[0, 0], [2, 0], [2, 0], [0, 0]]}
        tile: {repeats: [1, 1, 1, 3]}
        broadcast_to: {shape: [3, 99, 75, 9]}
        reverse: {axes: [1, 3]}
        squeeze: {axes: [1]}
        expand_dims: {axis: 1}
        depth_to_space: {block: 3}
        space_to_depth: {block: 3}
    params:
      dtype: [float32, int8]
  widths:
    let:
      shape: [2, 1, $width]
      data: {source: arange, start: 1, period: 127}
      attributes:
        transpose: {perm: [2, 1, 0]}
        pad: {pads: [[0, 0], [0, 0], [1, 2]]}
        squeeze: {axes: [1]}
        expand_dims: {axis: 0}
    params:
      op: [transpose, pad, squeeze, expand_dims]
      width: [23, 4112]
    where: width > 23 or op == 'expand_dims'

  special_values:
    let: {data: {source: uniform, plant: $values}}
    params:
      dtype: [float16, bfloat16, float32, float64]
      values: [[nan, inf, -inf], [subnormal, -subnormal], [max, min, tiny]]
  extreme_integers:
    tags: [extreme]
    let: {data: {source: bands, plant: [min, max]}}
    params:
      dtype: [int8, uint8, int16, int32, int64, uint64]

  constant:
    let: {const: true}
    params:
      dtype: [float32, int32]
  several_runs:
    runs: 3

  hidden:
    params:
      hide: [dims, rank]
  dynamic:
    let: {shape: "{{ ['A', 1, 'B', 12] if op == 'squeeze' else [1, 'A', 'B', 12] }}"}
    where: "{{ op != 'broadcast_to' }}"
    sizes: [{A: 4, B: 6}, {A: 2, B: 10}, {A: 8, B: 2}, {A: 6, B: 4}]
