op: $op
inputs:
  x: {dtype: $dtype, shape: "{{ [batch] + image + [channels] }}", data: $data, quant: $quant}
params:
  batch: {size: [1, 5]}
  image: {size: [1, 230], rank: [2, 2]}
  channels: {size: [1, 1100]}
let:
  dtype: "{{ type[1:] if type.startswith('q') else type }}"
  zero_point: "{{ {'quint8': 165, 'qint8': -37, 'qint16': 0}.get(type) }}"
  quant: "{{ {'scale': 0.037, 'zero_point': zero_point} if type.startswith('q') else null }}"
  data: null
  # A maximum that starts from zero, or takes padding for zero, shows only where a whole window lies below it.
  negative: {source: uniform, low: "{{ limits(dtype).min + 1 if quant else -100 }}", high: "{{ zero_point - 1 if quant else -1 }}"}
  strides: "{{ window if step == 'window' else step }}"
  paddings: {VALID: VALID, SAME: SAME, centred: "{{ [[window[0] // 2] * 2, [window[1] // 2] * 2] }}", lopsided: "{{ [[0, window[0] // 2], [window[1] - 1, 0]] }}"}

grids:
  max_pool:
    combine: sample
    count: 130
    work: 600000
    where: image[0] > (window[0] - 1) * dilations[0] and image[1] > (window[1] - 1) * dilations[1]
    attrs: {window: $window, strides: $strides, dilations: $dilations, padding: "{{ paddings[padding] }}", ceil_mode: "{{ ceil and padding != 'SAME' }}"}
    let:
      op: max_pool2d
      dilations: "{{ [2, 3] if dilated and padding in ['VALID', 'SAME'] and not quant else [1, 1] }}"
      data: "{{ negative if below and type != 'uint8' else null }}"
    params:
      type: [float32, float16, bfloat16, float64, int8, uint8, quint8, qint8, qint16]
      window: &windows [[2, 2], [3, 3], [5, 5], [1, 3], [4, 2], [7, 7], [13, 13]]
      step: &steps [window, [1, 1], [2, 2], [1, 3]]
      padding: &paddings [VALID, SAME, centred, lopsided]
      dilated: [false, true]
      ceil: [false, true]
      below: [false, true]

  avg_pool:
    combine: sample
    count: 130
    work: 600000
    where: image[0] >= window[0] and image[1] >= window[1] and not (ceil and counted)
    attrs: {window: $window, strides: $strides, padding: "{{ paddings[padding] }}", ceil_mode: "{{ ceil and padding != 'SAME' }}", count_include_pad: $counted}
    let: {op: avg_pool2d}
    params:
      type: [float32, float16, bfloat16, float64, quint8, qint8, qint16]
      window: *windows
      step: *steps
      padding: *paddings
      ceil: [false, true]
      counted: [false, true]

  global_pool:
    combine: sample
    count: 42
    work: 400000
    attrs: {window: $image}
    let: {data: "{{ negative if quant else null }}"}
    params:
      op: [avg_pool2d, max_pool2d]
      type: [float32, float16, bfloat16, float64, quint8, qint8, qint16]
      image: {size: [1, 60], rank: [2, 2]}

  resize_bilinear:
    combine: sample
    count: 80
    work: 200000
    attrs: {size: $size, coordinates: $coordinates}
    let: {op: resize_bilinear, size: &size "{{ [max(image[0] * factor // 2, 1), max(image[1] * factor // 2, 1)] if factor else other }}"}
    params:
      type: [float32, float16, bfloat16, float64]
      image: {size: [1, 130], rank: [2, 2]}
      # In halves. Without one, the size is `other`.
      factor: &factors [null, 1, 3, 4, 8]
      other: {size: [1, 260], rank: [2, 2]}
      coordinates: [half_pixel, align_corners, asymmetric]

  resize_nearest:
    combine: sample
    count: 80
    work: 200000
    attrs: {size: $size, coordinates: $coordinates, rounding: $rounding}
    let: {op: resize_nearest, size: *size}
    params:
      type: [float32, float16, bfloat16, int8, uint8, int32]
      factor: *factors
      other: {size: [1, 260], rank: [2, 2]}
      coordinates: [half_pixel, align_corners, asymmetric]
      rounding: [half_down, half_up, floor]

  blocks:
    combine: sample
    count: 48
    work: 300000
    inputs:
      x: {dtype: $type, shape: "{{ [batch, image[0] * block, image[1] * block, channels] if mode == 'inverse' else [batch] + image + [channels * block ** 2] }}"}
    attrs: {block: $block, mode: "{{ null if mode == 'inverse' else mode }}"}
    let: {op: "{{ 'space_to_depth' if mode == 'inverse' else 'depth_to_space' }}"}
    params:
      type: [float32, float16, bfloat16, int8, uint8, int64]
      mode: [DCR, CRD, inverse]
      block: {size: [2, 8]}
