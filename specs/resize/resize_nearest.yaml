op: resize_nearest
inputs:
  x: {dtype: $dtype, shape: $shape, data: $data, const: $const, hide: $hide}
attrs: {size: $size, coordinates: $coordinates, rounding: $rounding}
let:
  dtype: float32
  data: "{{ 'bands' if limits(dtype).bits > 8 else 'uniform' }}"
  const: false
  hide: null
  batch: 1
  image: [3, 5]
  channels: 2
  shape: "{{ [batch] + image + [channels] }}"
  size: [6, 20]
  coordinates: half_pixel
  rounding: half_up

grids:
  known_answers:
    let: {shape: [1, 1, 4, 1], size: [1, $width], data: {source: arange, start: 1}}
    rows:
      - {width: 2, coordinates: null, rounding: null, want: [1, 3]}
      - {width: 2, coordinates: half_pixel, rounding: half_up, want: [2, 4]}
      - {width: 8, coordinates: half_pixel, rounding: floor, want: [1, 1, 1, 2, 2, 3, 3, 4]}
      - {width: 8, coordinates: asymmetric, rounding: half_up, want: [1, 2, 2, 3, 3, 4, 4, 4]}
      - {width: 7, coordinates: align_corners, rounding: half_down, want: [1, 1, 2, 2, 3, 3, 4]}
      - {width: 1, coordinates: align_corners, rounding: half_up, want: [1]}
    expect: [$want]

  dtypes:
    params:
      dtype: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool]
  # Ties, and indices beyond both ends of the image.
  typed_modes:
    let: {batch: 2, image: [3, 2], size: [6, 8], channels: 11}
    params:
      dtype: [float16, bfloat16, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool]
    rows:
      - {coordinates: asymmetric, rounding: half_down}
      - {coordinates: half_pixel, rounding: floor}

  # The rows of `image` and `size` whose lengths, or lengths less one, are a power of two apart have exact ties.
  scales:
    params:
      coordinates: [half_pixel, align_corners, asymmetric]
      rounding: [half_down, half_up, floor]
    rows:
      - {image: [3, 5], size: [3, 5]}
      - {image: [3, 5], size: [6, 10]}
      - {image: [2, 3], size: [8, 24]}
      - {image: [6, 16], size: [3, 4]}
      - {image: [4, 10], size: [8, 5]}
      - {image: [3, 4], size: [5, 13]}
      - {image: [5, 13], size: [3, 4]}
      - {image: [3, 4], size: [9, 12]}
      - {image: [9, 15], size: [3, 5]}
      - {image: [4, 6], size: [6, 4]}
      - {image: [5, 7], size: [11, 13]}
      - {image: [13, 11], size: [7, 9]}
      - {image: [8, 6], size: [12, 14]}
      - {image: [7, 10], size: [7, 23]}
      - {image: [14, 5], size: [41, 5]}
      - {image: [1, 1], size: [3, 4]}
      - {image: [1, 7], size: [5, 1]}
      - {image: [4, 8], size: [1, 1]}
      - {image: [5, 3], size: [1, 2]}

  # The pairs of attributes that frameworks offer.
  channels:
    let: {batch: 2, image: [3, 4], size: "{{ [6, 8] if doubled else [7, 5] }}",
          rounding: "{{ 'floor' if coordinates == 'asymmetric' else 'half_up' }}"}
    combine: pairwise
    params:
      dtype: [float32, uint8, int8]
      coordinates: [half_pixel, align_corners, asymmetric]
      doubled: [true, false]
      channels: [1, 3, 4, 7, 8, 9, 15, 16, 17, 32, 33, 65]
  # In float32, 11 * (13 / 11) falls short of 13, and 23 * (7 / 23) of 7.
  ratios:
    let: {rounding: "{{ 'floor' if coordinates == 'asymmetric' else 'half_up' }}"}
    params:
      coordinates: [half_pixel, align_corners, asymmetric]
    rows:
      - {image: [6, 10], size: [3, 5]}
      - {image: [11, 23], size: [13, 7]}
  large:
    let: {data: {source: arange, start: 1}, channels: 1}
    rows:
      - {image: [20, 20], size: [40, 40], channels: 48, coordinates: asymmetric, rounding: floor}
      - {image: [224, 224], size: [299, 299]}
      - {image: [299, 299], size: [65, 63], rounding: half_down}
      - {image: [33, 33], size: [257, 257], coordinates: align_corners}
      - {image: [1, 4099], size: [2, 61], coordinates: asymmetric, rounding: floor}
      - {image: [3, 1], size: [4097, 1]}
      - {image: [1, 70001], size: [1, 3]}

  special_values:
    let: {data: {source: uniform, plant: $values}}
    params:
      dtype: [float16, bfloat16, float32, float64]
      values: [[nan, inf, -inf], [subnormal, -subnormal], [max, min, tiny]]
  extreme_integers:
    tags: [extreme]
    let: {data: {source: bands, plant: [min, max]}}
    params:
      dtype: [int8, uint8, int32]

  runs:
    runs: 2
    let: {batch: 3}
    params:
      const: [true, false]
  empty:
    rows:
      - {batch: 0}
      - {channels: 0}
  dynamic:
    let: {shape: [N, H, W, 2], size: [8, 4]}
    sizes: [{N: 1, H: 4, W: 8}, {N: 3, H: 16, W: 2}, {N: 2, H: 8, W: 4}]
    params:
      hide: [null, rank]
    rows:
      - {coordinates: half_pixel, rounding: half_up}
      - {coordinates: half_pixel, rounding: half_down}
      - {coordinates: asymmetric, rounding: floor}

  invalid:
    reject: true
    params:
      hide: [null, rank]
    rows:
      - {name: rank_3, shape: [3, 5, 2]}
      - {name: rank_5, shape: [1, 1, 3, 5, 2]}
      - {name: negative_height, size: [-1, 4]}
      - {name: negative_sizes, size: [-2, -4]}
