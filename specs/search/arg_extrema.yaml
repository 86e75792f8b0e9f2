op: $op
inputs:
  x: {dtype: $dtype, shape: $shape, data: $data, const: $const}
attrs: {axis: $axis, keepdims: $keepdims}
params:
  op: [argmax, argmin]
let:
  dtype: float32
  shape: "{{ [length, width] if axis == 0 else [width, length] }}"
  axis: 1
  width: 19
  keepdims: false
  const: false
  data: uniform
  type: "{{ limits(dtype) }}"
  greatest: "{{ op == 'argmax' }}"
  # The winner is on the far side of zero, so a search that starts from zero misses it.
  marked: {source: small_int, low: "{{ -90 if greatest else 20 }}", high: "{{ -20 if greatest else 90 }}", plant: "{{ -7 if greatest else 7 }}", at: $at}

grids:
  known_answers:
    inputs:
      x: {dtype: $dtype, value: [[3, 7, 7, 1], [9, 2, 9, 2], [3, 7, 0, 1]]}
    let: {want: "{{ max_at if greatest else min_at }}"}
    rows:
      - {name: rows, axis: 1, max_at: [1, 0, 1], min_at: [3, 1, 2]}
      - {name: default_axis, axis: null, max_at: [1, 0, 1, 1], min_at: [0, 1, 2, 0]}
    expect: [$want]

  axes:
    let: {shape: [3, 4, 6, 5]}
    params:
      axis: [0, 1, 2, 3, -1, -2, -4]
      keepdims: [false, true]
  ranks:
    combine: pairwise
    params:
      keepdims: [false, true]
    rows:
      - {shape: [1], axis: 0}
      - {shape: [7], axis: -1}
      - {shape: [5, 1], axis: 1}
      - {shape: [6, 1], axis: 0}
      - {shape: [1, 9, 1], axis: 1}
      - {shape: [2, 3, 4, 5, 6], axis: 2}
      - {shape: [2, 3, 2, 4, 3, 5], axis: -3}
  dtypes:
    let: {length: 5, width: 67, data: bands}
    params:
      dtype: &numbers [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64]
      axis: [0, 1]
  # Neighbours far from zero are told apart only at full width.
  close_values:
    let:
      length: 21
      far: "{{ 2 ** (type.precision - 1) if type.float else type.max - 100 }}"
      start: "{{ -far - 90 if greatest and type.min < 0 else far }}"
      data: {source: uniform, low: $start, high: "{{ start + 90 }}"}
    params:
      dtype: *numbers
  magnitudes:
    let: {length: 7, data: {source: bands, low: "{{ 2.0 ** power }}", high: "{{ 2.0 ** (power + 2) }}"}}
    rows:
      - {dtype: float32, power: -100}
      - {dtype: float32, power: 100}
      - {dtype: float64, power: -300}
      - {dtype: float64, power: 300}

  # The winner runs down the diagonal, so that it visits every lane of the body and of the tail.
  tails:
    let: {shape: [$length, $length], data: $marked, at: diagonal}
    combine: pairwise
    params:
      length: [2, 3, 4, 5, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65]
      dtype: [float32, int8, int32]
      axis: [0, 1]
  typed_lanes:
    let: {shape: [67, 67], data: {source: constant, value: 50, plant: "{{ 51 if greatest else 49 }}", at: diagonal}}
    params:
      dtype: *numbers
  # With few distinct values the winner is tied across lanes, and between body and tail.
  ties:
    let: {data: {source: small_int, low: 1, high: "{{ 2 + length // 4 }}"}, width: 37}
    combine: pairwise
    params:
      dtype: [float16, float32, float64, int8, uint8, int32, int64]
      length: [2, 7, 19, 67]
      axis: [0, 1]
      keepdims: [false, true]
  typed_ties:
    let: {length: 35, width: 37, data: {source: small_int, low: 1, high: 9}}
    params:
      dtype: [float32, int8]
      axis: [0, 1]
  # A search of two elements becomes one comparison, which must be the strict one.
  two_way_ties:
    let: {length: 2, width: 43, data: {source: small_int, low: 1, high: 2}}
    params:
      dtype: [float16, float32, int8, int32]
      axis: [0, 1]
  all_equal:
    let: {length: 35, width: 3, data: {source: constant, value: $value}}
    params:
      axis: [0, 1]
    rows:
      - {dtype: float32, value: 0}
      - {dtype: int32, value: -5}
  signed_zeros:
    tags: [extreme]
    let: {length: 19, data: {source: choice, values: [0.0, -0.0]}}
    params:
      dtype: &floats [float16, bfloat16, float32, float64]
      axis: [0, 1]

  # An index must not pass through 8 or 16 bits, or through the data's type.
  long:
    let: {shape: [$length], axis: 0, data: $marked}
    params:
      length: [4095, 4097, 65535, 65539]
      at: [first, middle, last]
  long_narrow:
    let: {width: 2, data: $marked, at: [-3, -2], length: "{{ 70001 if dtype == 'int16' else 4099 }}"}
    params:
      dtype: [float16, bfloat16, int8, int16]
      axis: [0, 1]
  long_unsigned:
    let: {shape: [2, "{{ type.max + 9 }}"], data: {source: constant, value: 50, plant: "{{ 51 if greatest else 49 }}", at: ["{{ type.max + 4 }}", -1]}}
    params:
      dtype: [uint8, uint16]
  long_ties:
    let: {width: 2, data: {source: small_int, low: 1, high: "{{ length // 8 }}"}}
    params:
      length: [4099, 65537]
      axis: [0, 1]
  many_outputs:
    let: {length: 3, width: 65539, data: {source: cycle, values: [4, 1, 6, 2, 7, 3, 5]}}
    params:
      axis: [0, 1]
  layers:
    rows:
      - {name: classes, shape: [4, 1001]}
      - {name: vocabulary, shape: [1, 1, 32000], axis: -1}
      - {name: segmentation, shape: [1, 33, 33, 21], axis: 3}
      - {name: many_rows, shape: [4099, 3]}
      - {name: many_columns, shape: [3, 4099], axis: 0}

  range_ends:
    tags: [extreme]
    let: {length: 3, width: 41, data: {source: choice, values: [min, max], plant: [min, min, min, max, max, max], at: [0, 1, 2, 3, 4, 5]}}
    params:
      dtype: *numbers
  infinities:
    let: {length: 3, width: 67, data: {source: choice, values: [inf, -inf, inf, -inf, max, min]}}
    params:
      dtype: *floats
      axis: [0, 1]
  infinite_lanes:
    let: {shape: [35, 35], data: {source: uniform, plant: $value, at: diagonal}}
    params:
      value: [inf, -inf]
  subnormal:
    let: {length: 5, data: {source: bands, low: subnormal, high: "{{ type.tiny / 4 }}"}}
    params:
      dtype: *floats

  empty:
    rows:
      - {shape: [0, 3], axis: 1}
      - {shape: [2, 3, 0], axis: 0, keepdims: true}
  constant:
    let: {length: 7, const: true}
  fresh_data:
    let: {length: 7}
    runs: 3
    params:
      axis: [0, 1]
  dynamic:
    let: {shape: [A, 3, B]}
    sizes: [{A: 4, B: 5}, {A: 1, B: 9}, {A: 7, B: 2}]
    rows:
      - {axis: 0, keepdims: true}
      - {axis: -1}
  hidden:
    inputs:
      x: {dtype: $dtype, shape: [3, 4, 5], hide: $hide}
    let: {axis: -2}
    params:
      hide: [dims, rank]

  invalid:
    reject: true
    let: {shape: [2, 3]}
    rows:
      - {name: axis_too_high, axis: 2}
      - {name: axis_too_low, axis: -3}
      - {name: scalar, shape: [], axis: 0}
      - {name: empty_axis, shape: [2, 0], axis: 1}
