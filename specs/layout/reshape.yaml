# The operators that change the shape and leave the order of the elements alone.
op: $op
inputs:
  x: {dtype: $dtype, shape: $shape, data: $data, hide: $hide}
attrs: {shape: $to, axes: $axes, axis: $axis}
let: {op: reshape, dtype: float32, data: uniform, hide: null, to: null, axes: null, axis: null}

grids:
  known_answers:
    let: {dtype: int32, shape: [2, 1, 3], data: {source: arange, start: 1}}
    rows:
      - {name: row_major, to: [3, -1], want: [[1, 2], [3, 4], [5, 6]]}
      - {name: squeezed, op: squeeze, axes: [-2], want: [[1, 2, 3], [4, 5, 6]]}
      - {name: appended, op: expand_dims, axis: -1, want: [[[[1], [2], [3]]], [[[4], [5], [6]]]]}
    expect: [$want]

  targets:
    params:
      shape: [[120], [8, 15], [2, 3, 4, 5]]
      to: [[120], [-1], [15, 8], [-1, 6], [6, -1], [1, -1, 1], [4, -1, 3], [5, 4, 3, 2], [2, 3, 4, 5], [120, -1],
           [2, 2, 2, 3, 5], [1, 3, 2, -1, 2, 2]]
  one_element:
    params:
      shape: [[], [1], [1, 1, 1]]
      to: [[], [1], [-1], [1, -1]]
  large:
    let: {data: {source: arange, start: 1}}
    rows:
      - {shape: [4095], to: [63, 65]}
      - {shape: [17, 241], to: [-1]}
      - {shape: [255, 257], to: [257, -1]}
      - {shape: [65537, 1], to: [1, -1]}
      - {shape: [1, 7, 7, 512], to: [1, -1]}
      - {shape: [2, 49, 96], to: [2, 49, 3, 32]}
      - {op: squeeze, shape: [1, 4097, 1], axes: [0, 2]}
      - {op: squeeze, shape: [65537, 1], axes: [1]}
      - {op: expand_dims, shape: [4097], axis: 1}
      - {op: expand_dims, shape: [65537], axis: 0}
  empty:
    rows:
      - {shape: [0], to: [3, 0]}
      - {shape: [2, 0, 3], to: [0, 5]}
      - {shape: [2, 0, 3], to: [-1]}
      - {shape: [0, 4], to: [2, -1, 2]}
      - {op: squeeze, shape: [0, 1, 3], axes: [1]}
      - {op: squeeze, shape: [1, 0], axes: [0]}
      - {op: expand_dims, shape: [0, 3], axis: 1}
      - {op: expand_dims, shape: [0], axis: -1}

  # Axes of size 1 that are not named must stay.
  squeezed_axes:
    let: {op: squeeze, shape: [1, 3, 1, 1, 5, 1]}
    params:
      axes: [[], [0], [2], [3], [5], [-1], [-3], [-6], [0, 2], [3, 0], [2, -1], [-1, -4], [5, 0, 3], [0, 2, 3, 5]]
  squeezed_ranks:
    let: {op: squeeze}
    rows:
      - {shape: [], axes: []}
      - {shape: [1], axes: [0]}
      - {shape: [1, 1], axes: [1]}
      - {shape: [1, 1], axes: [1, 0]}
      - {shape: [1, 7], axes: [-2]}
      - {shape: [1, 1, 1, 10], axes: [1, 2]}
      - {shape: [2, 1, 1, 10], axes: [1, 2]}
      - {shape: [2, 1, 3, 1, 4], axes: [-2]}
  squeezed_dynamic:
    let: {op: squeeze, shape: [null, 1, 5]}
    params:
      axes: [[1], []]
  inserted_axes:
    let: {op: expand_dims}
    params:
      shape: [[], [5], [1, 4], [2, 3, 4], [2, 3, 4, 5], [2, 3, 1, 4, 5]]
      axis: [0, 1, 2, 3, 4, 5, -1, -2, -3, -4, -5, -6]
    where: "{{ -len(shape) - 1 <= axis <= len(shape) }}"

  invalid:
    reject: true
    let: {shape: [2, 3]}
    params:
      hide: [null, rank]
    rows:
      - {name: more_elements, to: [2, 4]}
      - {name: fewer_elements, to: [5]}
      - {name: to_a_scalar, to: []}
      - {name: no_whole_size, to: [4, -1]}
      - {name: two_inferred, to: [-1, -1]}
      - {name: negative_sizes, to: [-2, -3]}
      - {name: zero_is_not_a_copy, to: [0, 3]}
      - {name: squeeze_long_axis, op: squeeze, shape: [2, 1, 3], axes: [0]}
      - {name: squeeze_one_long_axis, op: squeeze, shape: [2, 1, 3], axes: [1, 2]}
      - {name: squeeze_too_high, op: squeeze, shape: [1, 1, 3], axes: [3]}
      - {name: squeeze_too_low, op: squeeze, shape: [2, 1, 1], axes: [-4]}
      - {name: insert_too_high, op: expand_dims, axis: 3}
      - {name: insert_too_low, op: expand_dims, axis: -4}
