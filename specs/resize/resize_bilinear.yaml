op: resize_bilinear
inputs:
  x: {dtype: $dtype, shape: $shape, data: $data, const: $const, hide: $hide}
attrs: {size: $size, coordinates: $coordinates}
let:
  dtype: float32
  data: uniform
  const: false
  hide: null
  batch: 1
  image: [3, 5]
  channels: 2
  shape: "{{ [batch] + image + [channels] }}"
  size: [7, 8]
params:
  coordinates: [half_pixel, align_corners, asymmetric]

grids:
  known_answers:
    let:
      shape: [1, 1, 2, 1]
      size: [1, 4]
      data: {source: cycle, values: [12, 24]}
      want: {half_pixel: [12, 15, 21, 24], align_corners: [12, 16, 20, 24], asymmetric: [12, 18, 24, 24]}
    expect: ["{{ want[coordinates] }}"]
  known_centre:
    let: {shape: [1, 2, 2, 1], size: [1, 1], data: {source: cycle, values: [1, 2, 4, 9]}}
    params:
      coordinates: [null]
    expect: [[4]]

  # Coordinates are exact for the last two sizes, so float64 must keep all its bits there.
  dtypes:
    params:
      dtype: [float16, bfloat16, float64]
      size: [[7, 8], [2, 3], [6, 20], [9, 9]]
  typed_shapes:
    params:
      dtype: &others [float16, bfloat16, float64]
      coordinates: [half_pixel]
    rows:
      - {name: blocks, batch: 2, channels: 19}
      - {name: one_row, image: [1, 17], size: [3, 4]}
      - {name: long_row, image: [2, 601], size: [3, 997], channels: 1}
  wide_accumulator:
    tags: [wide_accumulator]
    params:
      dtype: [float16, bfloat16]

  scales:
    rows:
      - {image: [3, 5], size: [3, 5]}
      - {image: [3, 5], size: [6, 10]}
      - {image: [2, 3], size: [8, 24]}
      - {image: [2, 3], size: [16, 24]}
      - {image: [6, 10], size: [3, 5]}
      - {image: [8, 16], size: [2, 4]}
      - {image: [4, 10], size: [8, 5]}
      - {image: [3, 4], size: [5, 13]}
      - {image: [5, 13], size: [3, 4]}
      - {image: [3, 4], size: [9, 12]}
      - {image: [9, 15], size: [3, 5]}
      - {image: [4, 6], size: [6, 4]}
      - {image: [5, 7], size: [11, 13]}
      - {image: [13, 11], size: [7, 9]}
      - {image: [29, 23], size: [4, 3]}
      - {image: [8, 9], size: [9, 8]}
      - {image: [7, 10], size: [7, 23]}
      - {image: [14, 5], size: [41, 5]}
      - {image: [2, 2], size: [17, 33]}
      - {image: [1, 1], size: [3, 4]}
      - {image: [1, 7], size: [5, 1]}
      - {image: [7, 1], size: [4, 3]}
      - {image: [4, 8], size: [1, 1]}
      - {image: [5, 3], size: [1, 2]}

  channels:
    let: {image: [3, 4]}
    combine: pairwise
    params:
      batch: [1, 3]
      size: [[6, 8], [5, 3], [2, 7]]
      channels: [1, 3, 4, 5, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65]
  widths:
    let: {image: [2, 11], size: [3, $width], channels: 1}
    combine: pairwise
    params:
      width: [4, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65]
  large:
    let: {data: {source: small_int, low: -9, high: 9}, channels: 1}
    rows:
      - {image: [224, 9], size: [299, 13], channels: 3}
      - {image: [9, 299], size: [7, 224], channels: 3}
      - {image: [521, 3], size: [300, 2]}
      - {image: [9, 9], size: [65, 63]}
      - {image: [1, 4099], size: [2, 61]}
      - {image: [3, 1], size: [4097, 1]}
      - {image: [1, 70001], size: [1, 7]}
  layers:
    let: {data: small_int}
    params:
      coordinates: [half_pixel]
    rows:
      - {image: [16, 17], size: [32, 34], channels: 64}

  # Weights that do not add up to 1 show on a level image, and lost digits far from zero.
  data:
    let: {data: "{{ kinds[kind] }}", kinds: {level: {source: constant, value: 0.7}, bands: bands,
          offset: {source: uniform, low: 1000, high: 1001}, small: {source: bands, low: 1e-30, high: 1e-28},
          huge: {source: bands, low: 1e28, high: 1e30}}}
    params:
      kind: [level, offset, bands, small, huge]
  nonfinite:
    let: {image: [5, 6], size: [9, 12], data: {source: uniform, plant: [$special], at: $at}}
    combine: pairwise
    params:
      special: [nan, inf, -inf]
      at: [first, middle, last, all]
  subnormal:
    let: {data: {source: bands, low: 1e-41, high: 1e-39}}
  typed_nonfinite:
    let: {image: [5, 6], size: [9, 12], data: {source: uniform, plant: [$special], at: middle}}
    params:
      dtype: *others
      coordinates: [half_pixel]
      special: [nan, inf]
  typed_subnormal:
    let: {data: {source: bands, low: "{{ limits(dtype).tiny / 4 }}", high: "{{ limits(dtype).tiny / 2 }}", sign: positive}}
    params:
      dtype: *others
      coordinates: [half_pixel]
  near_overflow:
    tags: [extreme]
    let: {data: {source: uniform, low: 2e38, high: 3e38}}

  runs:
    runs: 2
    let: {batch: 3}
    params:
      const: [true, false]
  empty:
    params:
      coordinates: [half_pixel]
    rows:
      - {batch: 0}
      - {channels: 0}
  dynamic:
    let: {shape: [N, H, W, 2]}
    sizes: [{N: 1, H: 4, W: 9}, {N: 3, H: 9, W: 4}, {N: 2, H: 7, W: 8}, {N: 1, H: 1, W: 3}]
    params:
      hide: [null, rank]

  # 0, 0.75, 2.25 and 3: a kernel must round, and not truncate.
  quantized_known_answer:
    inputs:
      x: {dtype: $dtype, shape: [1, 1, 2, 1], value: [0, 3], quant: {scale: 1}}
    let: {size: [1, 4]}
    params:
      dtype: [uint8, int8]
      coordinates: [half_pixel]
    expect: [[0, 1, 2, 3]]
  quantized:
    inputs:
      x: &quantized {dtype: $dtype, shape: $shape, quant: {scale: 0.037, zero_point: $zero}}
    let: &zero {zero: "{{ {'uint8': 119, 'int8': -9, 'int16': 0}[dtype] }}"}
    params:
      dtype: [uint8, int8, int16]
    rows:
      - {name: doubled, size: [6, 10], channels: 19}
      - {name: grown, batch: 2}
      - {name: shrunk, image: [13, 11], size: [7, 4], channels: 3}
  requantized:
    inputs: {x: *quantized}
    outputs: [{quant: {scale: $step, zero_point: "{{ 0 if dtype == 'int16' else zero + 20 }}"}}]
    let: *zero
    params:
      dtype: [uint8, int8, int16]
      coordinates: [half_pixel]
      step: [0.029, 0.083]

  invalid:
    reject: true
    params:
      coordinates: [half_pixel]
      hide: [null, rank]
    rows:
      - {name: rank_3, shape: [3, 5, 2]}
      - {name: rank_5, shape: [1, 1, 3, 5, 2]}
      - {name: negative_height, size: [-1, 4]}
      - {name: negative_sizes, size: [-2, -4]}
