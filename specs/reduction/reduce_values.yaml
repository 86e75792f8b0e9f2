# What is computed from the elements: every dtype, precision, and special values.
op: $op
inputs:
  x: {dtype: $dtype, shape: $shape, data: $data}
attrs: {axes: $axes, keepdims: $keepdims}
let:
  shape: "{{ [length, width] if axis == 0 else [width, length] }}"
  axes: [$axis]
  axis: 1
  keepdims: false
  width: 19
  type: "{{ limits(dtype) }}"

grids:
  known_answers:
    inputs:
      x: {dtype: $dtype, value: $x}
    let: {dtype: float32, x: [[1, -2, 4], [3, 5, -8]]}
    rows:
      - {name: sum, op: reduce_sum, want: [3, 0]}
      - {name: mean, op: reduce_mean, axis: 0, want: [2, 1.5, -2]}
      - {name: mean_truncates, op: reduce_mean, dtype: int32, x: [[1, 2], [-1, -2], [0, -1], [4, -9]], want: [1, -1, 0, -2]}
      - {name: max, op: reduce_max, want: [4, 5]}
      - {name: min, op: reduce_min, axes: null, want: -8}
      - {name: prod, op: reduce_prod, want: [-8, -120]}
      - {name: any, op: reduce_any, dtype: bool, x: &pairs [[false, false], [false, true], [true, false], [true, true]], want: [false, true, true, true]}
      - {name: all, op: reduce_all, dtype: bool, x: *pairs, want: [false, false, false, true]}
      - {name: sum_beyond_float64, op: reduce_sum, dtype: int64, x: [[9007199254740993, 0]], want: [9007199254740993]}
      - {name: sum_beyond_float32, op: reduce_sum, dtype: int32, x: [[16777217, 2]], want: [16777219]}
    expect: [$want]

  attributes:
    let:
      shape: [2, 5, 3, 7]
      small: {source: small_int, low: -2, high: "{{ 2 if op == 'reduce_prod' else 17 }}"}
      # An integer mean of multiples of the count is whole, so that it does not matter how a runtime rounds.
      count: "{{ 6 if len(axes) == 2 else shape[axes[0]] if axes else 1 }}"
      multiples: {source: choice, values: "{{ [-count if type.min < 0 else 0, count, 2 * count, 3 * count] }}"}
      data: "{{ 'bands' if op in ['reduce_max', 'reduce_min'] else multiples if op == 'reduce_mean' and not type.float else small }}"
    combine: pairwise
    params:
      op: &numeric [reduce_sum, reduce_mean, reduce_max, reduce_min, reduce_prod]
      dtype: &numbers [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64]
      axes: [[0, 2], [-2, 0], [-3], [2], []]
      keepdims: [false, true]

  # Short reductions of values that fill the mantissa: the interval is a few roundings wide.
  precision:
    let: {data: {source: bands, low: 0.5, high: 4}, width: 37}
    combine: pairwise
    params:
      op: &arithmetic [reduce_sum, reduce_mean, reduce_prod]
      dtype: &floats [float16, bfloat16, float32, float64]
      length: [2, 3, 4, 7]
      axis: [0, 1]
  small_integers:
    let: {data: {source: small_int, low: -2, high: 2}, length: "{{ 13 if op != 'reduce_sum' else 67 }}"}
    params:
      op: *arithmetic
      dtype: *floats
      axis: [0, 1]
  # No absolute tolerance, clamp or added epsilon goes unseen.
  magnitudes:
    let: {data: {source: bands, low: "{{ 2.0 ** power }}", high: "{{ 2.0 ** (power + 2) }}"}, length: 3}
    params:
      op: *numeric
    rows:
      - {dtype: float32, power: -40}
      - {dtype: float32, power: 38}
      - {dtype: bfloat16, power: 30}
      - {dtype: float64, power: -300}
      - {dtype: float64, power: 300}
  counts:
    let: {op: reduce_mean, data: {source: bands, low: 1, high: 4, sign: positive}, width: 5}
    params:
      dtype: [float32, float64]
      length: [6, 10, 49, 255, 257, 1001]
  wide_accumulator:
    tags: [wide_accumulator]
    let: {width: 3}
    combine: pairwise
    params:
      op: [reduce_sum, reduce_mean]
      dtype: [float16, bfloat16]
      axis: [0, 1]
      length: [300, 2051, 4097]
      data: [{source: small_int, low: 1, high: 3}, {source: uniform, low: 0.5, high: 1}]
  wide_and_long:
    tags: [wide_accumulator]
    let: {width: 2, data: {source: constant, value: 0.015625}}
    params:
      op: [reduce_sum, reduce_mean]
      dtype: [float16, bfloat16]
      length: [65536, 70001]
      axis: [0, 1]
  wide_products:
    tags: [wide_accumulator]
    let: {op: reduce_prod, length: 67, data: {source: uniform, low: 0.8, high: 1.25}}
    params:
      dtype: [float16, bfloat16]
      axis: [0, 1]
  wide_range:
    tags: [wide_accumulator]
    let: {dtype: float16, length: 16}
    params:
      axis: [0, 1]
    rows:
      - {name: mean_of_large, op: reduce_mean, data: {source: uniform, low: 30000, high: 60000}}
      - {name: sum_comes_back, op: reduce_sum, data: {source: cycle, values: [40000, -39968], repeat: "{{ 8 * (1 if axis else width) }}"}}
      - {name: product_comes_back, op: reduce_prod, data: {source: cycle, values: [24, 0.0625], repeat: "{{ 8 * (1 if axis else width) }}"}}
  rounded_once:
    tags: [rounded_once]
    let: {width: 37, data: "{{ near_one if op == 'reduce_prod' else 'uniform' }}", near_one: {source: uniform, low: 0.9, high: 1.1}}
    combine: pairwise
    params:
      op: *arithmetic
      dtype: [float16, bfloat16]
      length: [7, 49, 576]
      axis: [0, 1]
  # At a language model's width, on the data that opcert chooses to keep such results sharp.
  long_short_floats:
    let: {length: 4096, width: 16, data: null}
    params:
      op: *arithmetic
      dtype: [float16, bfloat16]

  # Odd values in every magnitude band do not survive a float, or a narrower integer.
  integer_sums:
    let: {length: 3, width: 67, data: {source: bands, high: "{{ type.max // 3 }}"}}
    params:
      op: [reduce_sum, reduce_mean]
      dtype: &integers [int8, int16, int32, int64, uint8, uint16, uint32, uint64]
      axis: [0, 1]
  sums_beyond_32_bits:
    let: {op: reduce_sum, length: 3, width: 67, data: {source: bands, high: "{{ 2 ** 50 }}"}}
    params:
      dtype: [int64, uint64]
      axis: [0, 1]
  full_sums:
    let: {data: {source: uniform, low: "{{ type.max // length // 2 }}", high: "{{ (type.max - 1) // length }}"}}
    combine: pairwise
    params:
      op: [reduce_sum, reduce_mean]
      dtype: *integers
      length: [2, 17]
      axis: [0, 1]
  truncation:
    let: {op: reduce_mean, width: 41, data: {source: small_int, low: -15, high: 15}}
    combine: pairwise
    params:
      dtype: [int8, int16, int32, int64]
      length: [2, 4, 7, 8]
      axis: [0, 1]
  # Less than a half is left over, so truncating and rounding agree. Rounding down, or up, does not.
  small_remainders:
    inputs:
      x: {dtype: $dtype, value: "{{ [[1, 2, 3, 3], [9, 4, 0, 0], [7, 7, 7, 7]] + ([[-1, -2, -3, -3], [2, -3, 0, 0]] if type.min < 0 else []) }}"}
    let: {op: reduce_mean}
    params:
      dtype: *integers
  # Three values in arithmetic progression have a whole mean. Their sum all but fills the type.
  wide_whole_means:
    let: {op: reduce_mean, length: 3, width: 11, data: {source: arange, start: "{{ type.max // 3 - 33 }}"}}
    params:
      dtype: *integers
      axis: [0, 1]
  # Dividing axis by axis truncates twice, and a reciprocal leaves a whole quotient just short.
  whole_means:
    let: {op: reduce_mean}
    params:
      dtype: [int32, int64]
    rows:
      - {name: two_axes, shape: [3, 41, 5], axes: [0, 2], data: small_int}
      - {name: two_axes_positive, shape: [3, 5, 41], axes: [0, 1], data: {source: small_int, low: 1, high: 9}}
      - {name: of_41, length: 41, data: {source: cycle, values: [1, -2, 4, 7], repeat: 41}}
      - {name: of_49, length: 49, data: {source: cycle, values: [1, -2, 4, 7], repeat: 49}}
  integer_products:
    let:
      op: reduce_prod
      width: 67
      data: {source: uniform, low: "{{ (1 - root) if type.min < 0 else 1 }}", high: "{{ root - 1 }}"}
      root: "{{ (2 ** ((type.bits - (type.min < 0)) / length)) | int }}"
    params:
      dtype: *integers
    rows:
      - {length: 2, axis: 0}
      - {length: 3, axis: 1}
  large_factors:
    let: {op: reduce_prod, shape: [19, 19], data: {source: constant, value: 1, plant: "{{ type.max // 6 * 2 + 1 }}", at: diagonal}}
    params:
      dtype: [int32, int64, uint32, uint64]
  zero_factors:
    let: {op: reduce_prod, length: 9, data: {source: small_int, density: 0.9}}
    params:
      dtype: [float32, int32]
      axis: [0, 1]

  extrema:
    let: {length: 5, width: 67, data: bands}
    params:
      op: &extrema [reduce_max, reduce_min]
      dtype: *numbers
      axis: [0, 1]
  # Neighbours far from zero are told apart only at full width, and by a start from the true identity.
  close_extrema:
    let:
      length: 19
      far: "{{ 2 ** (type.precision - 1) if type.float else type.max - 100 }}"
      start: "{{ -far - 90 if op == 'reduce_max' and type.min < 0 else far }}"
      data: {source: uniform, low: $start, high: "{{ start + 90 }}"}
    combine: pairwise
    params:
      op: *extrema
      dtype: *numbers
      axis: [0, 1]
  unsigned_lanes:
    let:
      shape: [67, 67]
      upper: "{{ type.max // 2 + 1 }}"
      data: {source: uniform, low: "{{ 1 if op == 'reduce_max' else upper }}", high: "{{ 99 if op == 'reduce_max' else upper + 99 }}", plant: "{{ upper + 7 if op == 'reduce_max' else 7 }}", at: diagonal}
    params:
      op: *extrema
      dtype: [uint8, uint16, uint32, uint64]
      axis: [0, 1]
  range_ends:
    tags: [extreme]
    let: {length: 3, width: 41, data: {source: choice, values: [min, max]}}
    params:
      op: *extrema
      dtype: *numbers
  extreme_sums:
    tags: [extreme]
    inputs:
      x: {dtype: $dtype, value: [["{{ type.max - 1 }}", 1], [max, min], [0, min]]}
    params:
      op: [reduce_sum, reduce_mean]
      dtype: *integers
  overflow:
    tags: [extreme]
    let: {length: 5, width: 3}
    params:
      dtype: [float16, float32]
    rows:
      - {name: sum, op: reduce_sum, data: {source: cycle, values: [max, min], repeat: 5}}
      - {name: product, op: reduce_prod, data: {source: cycle, values: [max, min, 2]}}
      - {name: product_vanishes, op: reduce_prod, data: {source: cycle, values: [tiny, -0.25]}}

  # The last row and column hold no special value; each other one holds it in another lane.
  nonfinite:
    let:
      shape: [$length, $length]
      data: {source: small_int, low: 1, high: "{{ 1 if op == 'reduce_prod' else 3 }}", plant: $value, at: "{{ range(0, length * length - 1, length + 1) }}"}
    combine: pairwise
    params:
      op: *numeric
      dtype: *floats
      value: [nan, inf, -inf]
      length: [3, 9]
      axis: [0, 1]
  nonfinite_lanes:
    let: {dtype: float32, shape: [35, 35], data: {source: uniform, low: 0.5, high: 1.5, plant: $value, at: diagonal}}
    params:
      op: *numeric
      value: [nan, inf, -inf]
      axis: [0, 1]
  nan_lanes:
    let: {shape: [35, 35], data: {source: uniform, plant: nan, at: diagonal}}
    params:
      op: *extrema
      dtype: [float16, bfloat16, float64]
      axis: [0, 1]
  nonfinite_pairs:
    inputs:
      x:
        dtype: $dtype
        value: [[inf, inf], [-inf, -inf], [inf, -inf], [-inf, inf], [inf, 0], [0, -inf], [nan, 0], [0, nan], [nan, inf], [-inf, nan], [inf, nan], [nan, nan], [2, 3]]
    params:
      op: *numeric
      dtype: *floats
  long_nan:
    let: {dtype: float32, shape: [$length], axes: null, data: {source: constant, value: 1, plant: nan, at: $at}}
    params:
      op: *extrema
      length: [4095, 4096, 65537]
      at: [first, middle, last]
  subnormal:
    let: {length: 3, data: {source: bands, low: subnormal, high: "{{ type.tiny / 4 }}"}}
    params:
      op: [reduce_sum, reduce_mean, reduce_max, reduce_min]
      dtype: *floats
  subnormal_factors:
    inputs:
      x: {dtype: $dtype, value: [["{{ type.tiny / 2 }}", 1], [-0.5, "{{ type.tiny / 2 }}"]]}
    let: {op: reduce_prod}
    params:
      dtype: *floats
  subnormal_products:
    tags: [subnormal]
    let: {op: reduce_prod, length: 2, data: {source: bands, low: "{{ sqrt(type.tiny) / 4 }}", high: "{{ sqrt(type.tiny) / 2 }}"}}
    params:
      dtype: *floats
