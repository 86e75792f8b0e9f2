op: pad
inputs:
  x: {dtype: $dtype, shape: $shape, data: $data, hide: $hide}
attrs: {pads: $pads, mode: $mode, value: $value}
let:
  dtype: float32
  data: "{{ 'bands' if limits(dtype).bits > 8 else 'uniform' }}"
  hide: null
  mode: constant
  value: null

grids:
  known_answers:
    let: {dtype: int32, shape: [3], pads: [[2, 2]], data: {source: arange, start: 1}}
    rows:
      - {name: zeros, want: [0, 0, 1, 2, 3, 0, 0]}
      - {name: nines, value: 9, pads: [[1, 2]], want: [9, 1, 2, 3, 9, 9]}
      - {name: edge, mode: edge, want: [1, 1, 1, 2, 3, 3, 3]}
      - {name: reflect, mode: reflect, want: [3, 2, 1, 2, 3, 2, 1]}
      - {name: symmetric, mode: symmetric, want: [2, 1, 1, 2, 3, 3, 2]}
      - {name: wrap, mode: wrap, want: [2, 3, 1, 2, 3, 1, 2]}
      - {name: reflect_oversize, mode: reflect, shape: [2], pads: [[2, 0]], want: [1, 2, 1, 2]}
    expect: [$want]

  dtypes:
    let: {shape: [4, 5], pads: [[1, 2], [3, 1]], value: "{{ 1 if mode == 'constant' else null }}"}
    params:
      dtype: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool]
      mode: &modes [constant, edge, reflect, symmetric, wrap]

  sides:
    params:
      mode: *modes
    rows:
      - {shape: [5], pads: [[3, 0]]}
      - {shape: [5], pads: [[0, 3]]}
      - {shape: [5], pads: [[4, 4]]}
      - {shape: [4, 5], pads: [[0, 0], [0, 0]]}
      - {shape: [4, 5], pads: [[2, 1], [0, 0]]}
      - {shape: [4, 5], pads: [[0, 0], [1, 2]]}
      - {shape: [4, 5], pads: [[2, 0], [0, 3]]}
      - {shape: [3, 4, 5], pads: [[1, 2], [0, 0], [0, 0]]}
      - {shape: [3, 4, 5], pads: [[0, 0], [2, 3], [0, 0]]}
      - {shape: [3, 4, 5], pads: [[2, 1], [0, 0], [1, 3]]}
      - {shape: [2, 5, 6, 3], pads: [[0, 0], [1, 1], [1, 1], [0, 0]]}
      - {shape: [1, 5, 6, 3], pads: [[0, 0], [0, 1], [0, 1], [0, 0]]}
      - {shape: [2, 5, 6, 3], pads: [[0, 0], [2, 3], [4, 1], [0, 0]]}
      - {shape: [2, 5, 6, 3], pads: [[0, 0], [0, 0], [0, 0], [1, 2]]}
      - {shape: [2, 3, 4, 5], pads: [[1, 0], [2, 1], [0, 3], [2, 4]]}
      - {shape: [2, 3, 4, 2, 3], pads: [[0, 1], [1, 2], [3, 0], [1, 1], [0, 2]]}
      - {shape: [2, 2, 3, 2, 2, 3], pads: [[1, 0], [0, 0], [2, 1], [0, 1], [0, 0], [1, 0]]}
      - {shape: [], pads: []}

  # A pad that is as long as its axis, or longer.
  oversize:
    params:
      mode: *modes
    rows:
      - {shape: [1], pads: [[2, 3]]}
      - {shape: [3], pads: [[3, 3]]}
      - {shape: [3], pads: [[4, 0]]}
      - {shape: [3], pads: [[1, 7]]}
      - {shape: [4], pads: [[13, 9]]}
      - {shape: [2, 3], pads: [[5, 2], [0, 0]]}
      - {shape: [2, 3, 2], pads: [[0, 0], [4, 8], [3, 1]]}

  values:
    let: {shape: [2, 3, 4, 5], pads: [[0, 0], [1, 2], [2, 0], [0, 1]]}
    rows:
      - {dtype: float32, value: -1.5}
      - {dtype: float32, value: 0.1}
      - {dtype: float32, value: -1e30}
      - {dtype: float32, value: -.inf}
      - {dtype: float32, value: .nan}
      - {dtype: float16, value: -0.1}
      - {dtype: float16, value: .inf}
      - {dtype: bfloat16, value: 3.14}
      - {dtype: bfloat16, value: -.inf}
      - {dtype: float64, value: -.inf}
      - {dtype: float64, value: 0.1}
      - {dtype: float64, value: 1e300}
      - {dtype: int8, value: -128}
      - {dtype: uint8, value: 255}
      - {dtype: int16, value: -259}
      - {dtype: int32, value: -1}
      - {dtype: int32, value: 16777217}
      - {dtype: uint32, value: 2147483649}
      - {dtype: uint32, value: 4294967291}
      - {dtype: int64, value: -9007199254740993}
      - {dtype: uint64, value: 9007199254740993}
      - {dtype: uint64, value: 18446744073709551557}
      - {dtype: bool, value: true}
  value_is_not_read:
    let: {shape: [3, 4], pads: [[1, 2], [2, 1]], value: 7}
    params:
      mode: [edge, reflect, symmetric, wrap]

  channels:
    let: {shape: [1, 3, 4, $channels], pads: [[0, 0], [1, 2], [2, 1], [0, 0]], value: 5}
    combine: pairwise
    params:
      dtype: [float32, uint8, int64]
      mode: [constant, edge, reflect]
      channels: [1, 2, 4, 7, 8, 9, 16, 17, 33]
  # Channels that are rounded up to a whole vector look like a change of layout, but must hold the value.
  aligned_channels:
    let: {shape: [1, 3, 5, "{{ channels[0] }}"], pads: [[0, 0], [0, 0], [0, 0], [0, "{{ channels[1] - channels[0] }}"]], value: 5}
    params:
      dtype: [float32, uint8]
      channels: [[3, 4], [6, 8], [3, 8], [21, 32]]
  tails:
    let: {shape: [2, 67], pads: [[0, 0], [$length, "{{ 66 - length }}"]], value: 5}
    combine: pairwise
    params:
      dtype: [float32, uint8, float16]
      mode: *modes
      length: [1, 4, 7, 8, 16, 17, 32, 33]
  large:
    let: {data: {source: arange, start: 1}, value: -1}
    params:
      mode: *modes
    rows:
      - {shape: [4095], pads: [[300, 2]]}
      - {shape: [1, 147, 149, 3], pads: [[0, 0], [3, 3], [3, 3], [0, 0]]}

  special_values:
    let: {shape: [3, 4], pads: [[1, 2], [2, 1]], data: {source: cycle, values: [nan, inf, 1, -inf, 2]}}
    params:
      mode: *modes

  empty:
    let: {value: 2}
    rows:
      - {shape: [0], pads: [[2, 1]]}
      - {shape: [3, 0], pads: [[1, 0], [0, 2]]}
      - {shape: [0, 3], pads: [[0, 0], [1, 2]]}
      - {shape: [0, 3], pads: [[0, 0], [1, 2]], mode: edge}
      - {shape: [0, 3], pads: [[0, 0], [1, 2]], mode: reflect}
      - {shape: [3, 0], pads: [[1, 2], [0, 0]], mode: symmetric}
      - {shape: [3, 0], pads: [[1, 2], [0, 0]], mode: wrap}

  dynamic:
    let: {shape: [A, B], pads: [[1, 2], [2, 0]], value: 3}
    sizes: [{A: 4, B: 5}, {A: 3, B: 9}, {A: 7, B: 3}]
    params:
      mode: *modes

  invalid:
    reject: true
    let: {shape: [2, 3]}
    params:
      hide: [null, rank]
    rows:
      - {name: too_few_pairs, pads: [[1, 1]]}
      - {name: too_many_pairs, pads: [[1, 1], [0, 0], [0, 0]]}
      - {name: no_edge, shape: [0, 3], pads: [[1, 0], [0, 0]], mode: edge}
      - {name: nothing_to_reflect, shape: [0, 3], pads: [[1, 0], [0, 0]], mode: reflect}
