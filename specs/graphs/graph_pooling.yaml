# What optimizers fold into a pool, or move across it. The row `plain` is the true pattern, and takes every variation.
inputs:
  x: {dtype: $dtype, shape: [1, 5, 5, $channels], data: $data}
  w: {dtype: $dtype, shape: [1, 1, $channels, $channels], data: $data, const: true}
  k: {dtype: $dtype, shape: $k_shape, data: {source: cycle, values: [2, -0.5, -3, 0.25]}, const: true}
returns: y
vary: all
let:
  dtype: float32
  data: null
  channels: 2
  k_shape: [$channels]
  pads: [[0, 0], [1, 1], [1, 1], [0, 0]]
  uneven: [[0, 0], [1, 0], [0, 2], [0, 0]]
  mode: constant
  value: 0
  pad: {op: pad, inputs: [x], attrs: {pads: $pads, mode: $mode, value: $value}}
  window: [3, 3]
  strides: [1, 1]
  padding: VALID
  ceil: false
  # These patterns have one inner value and no constant input, so two variations would only repeat others.
  wanted: "{{ vary == 'as_written' or name == 'plain' and vary not in ['all_returned', 'none_constant'] }}"
grids:
  # The zeros of a pad count in the mean, whether or not the pool's own padding does.
  pad_before_average:
    graph:
      padded: $pad
      y:
        op: avg_pool2d
        inputs: [padded]
        attrs: {window: $window, strides: $strides, padding: $padding, ceil_mode: $ceil, count_include_pad: $counted}
    let: {counted: false}
    where: wanted
    rows:
      - {name: plain}
      - {name: counted, counted: true, pads: $uneven}
      - {name: own_padding_counted, counted: true, pads: $uneven, padding: [[1, 1], [1, 0]]}
      - {name: with_ones_counted, counted: true, value: 1}
      - {name: rows_only, pads: [[0, 0], [2, 0], [0, 0], [0, 0]], window: [3, 1]}
      - {name: columns_only, pads: [[0, 0], [0, 0], [0, 1], [0, 0]], window: [1, 2]}
      - {name: own_padding, padding: [[1, 1], [1, 1]]}
      - {name: own_padding_elsewhere, pads: $uneven, padding: [[0, 1], [1, 0]]}
      - {name: own_same_padding, pads: $uneven, padding: SAME, strides: [2, 2]}
      - {name: overhang, pads: $uneven, strides: [2, 3], ceil: true}
      - {name: wider_than_window, window: [2, 2], pads: [[0, 0], [2, 0], [0, 3], [0, 0]]}
      - {name: blocked, pads: $uneven, channels: 16}
      - {name: with_ones, value: 1}
      - {name: reflected, mode: reflect}
      - {name: channels_too, pads: [[0, 0], [1, 1], [1, 1], [1, 0]]}
      - {name: float16, dtype: float16, data: small_int, window: [2, 2]}

  # A pool's own padding never wins, but the zeros of a pad beat these values, most of which are negative.
  pad_before_maximum:
    graph:
      padded: $pad
      y:
        op: max_pool2d
        inputs: [padded]
        attrs: {window: $window, strides: $strides, padding: $padding, ceil_mode: $ceil, dilations: $dilations}
    let: {data: {source: uniform, low: -9, high: 1}, dilations: [1, 1]}
    where: wanted
    rows:
      - {name: plain}
      - {name: uneven, pads: $uneven, strides: [2, 1]}
      - {name: own_padding, pads: $uneven, padding: [[0, 1], [1, 0]]}
      - {name: wider_than_window, window: [2, 2], pads: [[0, 0], [2, 0], [0, 3], [0, 0]]}
      - {name: int8, dtype: int8}
      - {name: with_a_middling_value, value: -2}
      - {name: with_a_low_value, value: -100, pads: $uneven, dilations: [2, 1]}
      - {name: with_minus_infinity, value: -inf, pads: $uneven}
      # The last window starts in the pad. In the pool's own padding it would be dropped.
      - {name: overhang, value: -100, window: [2, 2], strides: [2, 2], ceil: true}
      - {name: edge, mode: edge}
      - {name: wrapped, mode: wrap}

  # Zeros never win after a relu, as in the stem of a ResNet.
  pad_between_function_and_maximum:
    graph:
      active: {op: $op, inputs: [x]}
      padded: {op: pad, inputs: [active], attrs: {pads: $pads}}
      y:      {op: max_pool2d, inputs: [padded], attrs: {window: $window, strides: [2, 2]}}
    let: {data: {source: uniform, low: -9, high: 2}}
    vary: [as_written]
    params: {op: [relu, leaky_relu]}

  pad_cast_and_pool:
    graph:
      padded:    $pad
      converted: {op: cast, inputs: [padded], attrs: {to: float32}}
      y:         {op: $pool, inputs: [converted], attrs: {window: $window}}
    let: {data: {source: uniform, low: -9, high: 1}}
    vary: [as_written]
    params: {pool: [avg_pool2d, max_pool2d], dtype: [int32, float16]}

  # Only a rising function commutes with a maximum, and only a linear one with a mean.
  function_and_pool:
    graph: "{{ {'inner': function, 'y': pooling} if order == 'before' else {'inner': pooling, 'y': function} }}"
    let:
      function: {op: $op, inputs: "{{ ['x' if order == 'before' else 'inner'] + others }}"}
      pooling: {op: $pool, inputs: ["{{ 'inner' if order == 'before' else 'x' }}"], attrs: $attrs}
      attrs: {window: [2, 2], padding: [[1, 0], [0, 1]]}
      others: []
    vary: [as_written]
    params: {order: [before, after]}
    rows:
      - {name: relu_and_maximum, op: relu, pool: max_pool2d}
      - {name: relu_and_mean, op: relu, pool: avg_pool2d}
      - {name: abs_and_maximum, op: abs, pool: max_pool2d}
      - {name: neg_and_maximum, op: neg, pool: max_pool2d}
      - {name: factors_and_maximum, op: mul, others: [k], pool: max_pool2d}
      - {name: slopes_and_maximum, op: prelu, others: [k], pool: max_pool2d}
      - name: shift_and_counted_padding
        op: add
        others: [k]
        pool: avg_pool2d
        attrs: {window: [2, 2], padding: [[1, 0], [0, 1]], count_include_pad: true}

  pool_of_a_pool:
    graph:
      first: {op: $first, inputs: [x], attrs: {window: [2, 3], strides: [1, 2], padding: SAME}}
      y:     {op: $second, inputs: [first], attrs: {window: [3, 2], strides: [2, 1], padding: SAME}}
    vary: [as_written]
    params: {first: [avg_pool2d, max_pool2d], second: [avg_pool2d, max_pool2d]}

  # After a convolution the pool runs on blocks of channels, in a kernel of its own.
  blocked:
    graph:
      conv: {op: conv2d, inputs: [x, w]}
      y:    {op: $op, inputs: [conv], attrs: $attrs}
    let: {data: small_int}
    vary: [as_written]
    params: {channels: [16, 17]}
    where: channels == 16 or name in ['maximum_top_right', 'mean_top_right', 'whole_image', 'mean_of_pixels']
    rows:
      - {name: maximum_top_right, op: max_pool2d, attrs: {window: [3, 2], padding: [[2, 0], [0, 1]]}}
      - {name: maximum_bottom_left, op: max_pool2d, attrs: {window: [2, 3], padding: [[0, 1], [2, 0]]}}
      - {name: maximum_dilated, op: max_pool2d, attrs: {window: [2, 2], dilations: [1, 3], strides: [2, 1]}}
      - {name: maximum_overhang, op: max_pool2d, attrs: {window: [2, 3], strides: [2, 3], ceil_mode: true}}
      - {name: mean_top_right, op: avg_pool2d, attrs: {window: [3, 2], padding: [[2, 0], [0, 1]]}}
      - name: mean_bottom_left_counted
        op: avg_pool2d
        attrs: {window: [2, 3], padding: [[0, 1], [2, 0]], count_include_pad: true}
      - {name: mean_overhang, op: avg_pool2d, attrs: {window: [2, 3], strides: [2, 3], ceil_mode: true}}
      - {name: whole_image, op: avg_pool2d, attrs: {window: [5, 5]}}
      - {name: whole_image_padded, op: avg_pool2d, attrs: {window: [5, 5], padding: [[0, 0], [1, 0]]}}
      - {name: mean_of_pixels, op: reduce_mean, attrs: {axes: [1, 2]}}
      - {name: maximum_of_rows, op: reduce_max, attrs: {axes: [1], keepdims: true}}
