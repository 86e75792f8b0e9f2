op: $op
inputs:
  weights: {dtype: $dtype, shape: $weights, data: $data, hide: $hide, const: $const}
  values: {dtype: $dtype, shape: $values, hide: $hide}
let: {dtype: float32, data: bands, hide: null, const: false}
params:
  op: [broadcast_weights, assert_broadcastable]

grids:
  # The rows of TensorFlow's weights broadcast tests (Apache-2.0).
  upstream_valid:
    inputs: &upstream
      weights: {dtype: float32, shape: $shape, value: $numbers, hide: $hide}
      values: {dtype: float32, shape: [3, 2, 4], data: {source: arange, start: 1}, hide: $hide}
    params:
      hide: [null, rank]
    rows:
      - {name: scalar, shape: [], numbers: 5, want: "{{ [5] * 24 }}"}
      - {name: all_ones, shape: [1, 1, 1], numbers: [5], want: "{{ [5] * 24 }}"}
      - {name: last, shape: [1, 1, 4], numbers: [5, 7, 11, 3], want: "{{ numbers * 6 }}"}
      - {name: middle, shape: [1, 2, 1], numbers: [5, 11], want: "{{ ([5] * 4 + [11] * 4) * 3 }}"}
      - {name: last_two, shape: [1, 2, 4], numbers: [5, 7, 11, 3, 2, 13, 7, 5], want: "{{ numbers * 3 }}"}
      - {name: first, shape: [3, 1, 1], numbers: [5, 7, 11], want: "{{ [5] * 8 + [7] * 8 + [11] * 8 }}"}
      - name: outer_two
        shape: [3, 1, 4]
        numbers: [5, 7, 11, 3, 2, 12, 7, 5, 2, 17, 11, 3]
        want: "{{ numbers[:4] * 2 + numbers[4:8] * 2 + numbers[8:] * 2 }}"
      - name: full
        shape: [3, 2, 4]
        numbers: &full [5, 7, 11, 3, 2, 12, 7, 5, 2, 17, 11, 3, 2, 17, 11, 3, 5, 7, 11, 3, 2, 12, 7, 5]
        want: $numbers
    expect: ["{{ want if op == 'broadcast_weights' else true }}"]
  upstream_invalid:
    reject: true
    inputs: *upstream
    params:
      hide: [null, rank]
    rows:
      - {name: rank_1, shape: [1], numbers: [5]}
      - {name: rank_2, shape: [1, 1], numbers: [5]}
      - {name: prefix, shape: [3, 2], numbers: [5, 7, 11, 3, 2, 12]}
      - {name: suffix, shape: [2, 4], numbers: [5, 7, 11, 3, 2, 12, 7, 5]}
      - {name: rank_4, shape: [1, 1, 1, 1], numbers: [5]}
      - {name: extra_last, shape: [3, 2, 4, 1], numbers: *full}
      - {name: extra_first, shape: [1, 3, 2, 4], numbers: *full}

  dtypes:
    let: {values: [3, 5, 7], data: "{{ 'small_int' if dtype == 'bool' else 'bands' }}"}
    params:
      dtype: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool]
      weights: [[], [3, 1, 7]]
  tails_of_dtypes:
    let: {op: broadcast_weights, weights: [5, 1, 19], values: [5, 2, 19], data: "{{ 'uniform' if dtype == 'bool' else 'bands' }}"}
    params:
      dtype: [float16, bfloat16, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool]
  # A fill may set bytes where the weight allows it. Most bytes of these weights are zero, or equal.
  round_scalars:
    let: {op: broadcast_weights, weights: [], values: [3, 7], data: {source: constant, value: $weight}}
    params:
      dtype: [float16, float32, float64, int32, int64]
      weight: [0, 1, -1, 256]
  booleans:
    let: {op: broadcast_weights, dtype: bool, data: uniform, values: [3, 5, 7]}
    params:
      weights: [[3, 5, 1], [1, 5, 7]]

  forms:
    params:
      const: [true, false]
    runs: 2
    rows:
      - {weights: [], values: []}
      - {weights: [1], values: [5]}
      - {weights: [1, 1], values: [1, 1]}
      - {weights: [4, 1], values: [4, 4]}
      - {weights: [1, 4], values: [4, 4]}
      - {weights: [2, 1, 4, 1], values: [2, 3, 4, 5]}
      - {weights: [1, 3, 1, 5], values: [2, 3, 4, 5]}
      - {weights: [2, 1, 1, 4, 1], values: [2, 3, 1, 4, 5]}
      - {weights: [1, 2, 1, 4, 1, 2], values: [3, 2, 5, 4, 3, 2]}

  sizes:
    let: {op: broadcast_weights, values: [3, $length], weights: "{{ [3, 1] if repeated == 'inner' else [1, length] }}"}
    params:
      repeated: [inner, outer]
      length: [2, 3, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 1365, 1367, 21847]

  special_values:
    let: {op: broadcast_weights, weights: [1, 9], values: [3, 9], data: {source: uniform, plant: $planted, at: last}}
    params:
      dtype: [float16, bfloat16, float32, float64]
      planted: [[nan, inf, -inf], [subnormal, -subnormal], [max, min]]
  # Only the shape of `values` matters, so `weights + 0 * values` is wrong.
  values_are_not_read:
    inputs:
      values: {dtype: float32, shape: [3, 9], data: {source: cycle, values: [nan, inf, 1]}}
    let: {weights: [1, 9]}
  values_of_other_types_are_not_read:
    inputs:
      values: {dtype: $dtype, shape: [3, 9], data: {source: cycle, values: [nan, inf, 1]}}
    let: {op: broadcast_weights, weights: [1, 9]}
    params:
      dtype: [float16, bfloat16, float64]

  empty:
    params:
      dtype: [float32, int32]
    rows:
      - {weights: [], values: [0, 3]}
      - {weights: [1, 3], values: [0, 3]}
      - {weights: [0, 1], values: [0, 3]}

  dynamic:
    let: {values: [A, 3, B]}
    inputs:
      weights: {dtype: $dtype, shape: [P, 1, Q]}
    params:
      dtype: [float32, int32]
    sizes: [{A: 4, B: 5, P: 4, Q: 1}, {A: 2, B: 6, P: 1, Q: 6}, {A: 7, B: 2, P: 7, Q: 2}]

  # NumPy would broadcast all but `unequal` and `transposed`.
  invalid:
    reject: true
    params:
      hide: [null, dims, rank]
    rows:
      - {name: unequal, weights: [3, 3], values: [3, 2]}
      - {name: transposed, weights: [2, 3], values: [3, 2]}
      - {name: values_would_grow, weights: [3, 2], values: [3, 1]}
      - {name: trailing_vector, weights: [2], values: [3, 2]}
      - {name: scalar_values, weights: [1], values: []}
