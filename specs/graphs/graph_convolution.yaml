# What optimizers fold into a convolution. The row `plain` is the true pattern, and takes every variation.
# Sizes are equal by default, so that a constant that is read along the wrong axis still fits.
inputs:
  x:        {dtype: $dtype, shape: $shape, data: $data}
  z:        {dtype: $dtype, shape: $z_shape, data: $data}
  w:        {dtype: $dtype, shape: $filter, data: $data, const: true}
  w2:       {dtype: $dtype, shape: $filter2, data: $data, const: true}
  b:        {dtype: $dtype, shape: [$units], data: $data, const: true}
  b2:       {dtype: $dtype, shape: [$units], data: $data, const: true}
  k:        {dtype: $dtype, shape: $k_shape, data: $k_data, const: true}
  mean:     {dtype: $dtype, shape: [$units], const: true}
  variance: {dtype: $dtype, shape: [$units], data: {source: uniform, low: 0.25, high: 2}, const: true}
  gamma:    {dtype: $dtype, shape: [$units], const: true}
  beta:     {dtype: $dtype, shape: [$units], const: true}
returns: y
vary: all
let:
  dtype: float32
  data: "{{ 'small_int' if limits(dtype).bits == 16 else null }}"
  kind: conv2d
  channels: 4
  units: $channels
  shape: [1, 4, 4, $channels]
  z_shape: $shape
  filter: [3, 3, $channels, $units]
  filter2: $filter
  bias: b
  window: {padding: SAME}
  k_shape: [$channels]
  k_data: {source: choice, values: [-4, -2, -0.5, 0.25, 0.5, 2, 4]}
  conv: {op: $kind, inputs: [x, w, $bias], attrs: $window}
  depthwise: [1, 3, 3, $units]
grids:
  pad_before:
    graph:
      padded: {op: pad, inputs: [x], attrs: {pads: $pads, mode: $mode, value: $value}}
      y:      {op: $kind, inputs: [padded, w, b], attrs: $window}
    let: {pads: [[0, 0], [1, 1], [1, 1], [0, 0]], mode: constant, value: 0, window: {}}
    where: &plain_varies name == 'plain' or vary == 'as_written'
    rows:
      - {name: plain}
      - {name: top, pads: [[0, 0], [2, 0], [0, 0], [0, 0]]}
      - {name: bottom, pads: [[0, 0], [0, 2], [0, 0], [0, 0]]}
      - {name: left, pads: [[0, 0], [0, 0], [2, 0], [0, 0]]}
      - {name: right, pads: [[0, 0], [0, 0], [0, 2], [0, 0]]}
      - {name: wider_than_filter, pads: [[0, 0], [4, 0], [0, 3], [0, 0]], channels: 8}
      - {name: own_padding, pads: &uneven [[0, 0], [1, 0], [2, 3], [0, 0]], window: {padding: [[0, 2], [1, 0]]}}
      - {name: own_same_padding, pads: *uneven, window: {padding: SAME, strides: [2, 2]}}
      - {name: as_if_same, pads: [[0, 0], [1, 0], [1, 0], [0, 0]], window: {strides: [2, 2]}}  # SAME pads the end
      - {name: dilated, pads: *uneven, window: {dilations: [2, 1]}}
      - {name: pointwise, filter: [1, 1, 16, 16], channels: 16}
      - {name: depthwise, kind: depthwise_conv2d, filter: $depthwise, pads: *uneven, channels: 16}
      - {name: transposed, kind: transpose_conv2d, window: {strides: [2, 2]}}
      - name: three_dimensions
        kind: conv3d
        shape: [1, 3, 3, 3, 4]
        filter: [2, 2, 2, 4, 4]
        pads: [[0, 0], [1, 0], [0, 2], [2, 1], [0, 0]]
      - {name: float16, dtype: float16}
      - {name: with_ones, value: 1}
      - {name: with_a_fraction, value: -0.5}
      - {name: reflected, mode: reflect}
      - {name: edge, mode: edge}
      - {name: batch_too, pads: [[1, 0], [1, 1], [1, 1], [0, 0]]}
      - {name: channels_too, pads: [[0, 0], [1, 1], [1, 1], [0, 1]], filter: [3, 3, 5, 4]}

  moves_around:
    graph: $nodes
    vary: [as_written]
    rows:
      - name: pad_after  # the border gets no bias
        nodes: {conv: $conv, y: {op: pad, inputs: [conv], attrs: {pads: *uneven}}}
        filter: [1, 1, 4, 4]
      - name: crop_after
        nodes: {conv: $conv, y: {op: slice, inputs: [conv], attrs: {starts: [0, 1], ends: [1, 4], steps: [1, 2]}}}
      - name: crop_before
        nodes:
          cropped: {op: slice, inputs: [x], attrs: {starts: [0, 1, 0], ends: [1, 4, 3], steps: [1, 1, 1]}}
          y:       {op: conv2d, inputs: [cropped, w, b], attrs: $window}
      - name: reversed_filter
        nodes:
          flipped: {op: reverse, inputs: [w], attrs: {axes: [0]}}
          y:       {op: conv2d, inputs: [x, flipped, b], attrs: {padding: [[2, 0], [0, 1]]}}
      - name: rows_and_columns_swapped
        nodes:
          swapped: {op: transpose, inputs: [x], attrs: {perm: [0, 2, 1, 3]}}
          conv:    {op: conv2d, inputs: [swapped, w, b], attrs: {padding: [[2, 0], [0, 1]], strides: [1, 2]}}
          y:       {op: transpose, inputs: [conv], attrs: {perm: [0, 2, 1, 3]}}
      - name: one_pad_two_readers
        nodes:
          padded: {op: pad, inputs: [x], attrs: {pads: *uneven}}
          conv:   {op: conv2d, inputs: [padded, w, b]}
          pooled: {op: max_pool2d, inputs: [padded], attrs: {window: [3, 3]}}
          y:      {op: add, inputs: [conv, pooled]}
      - name: stride_hoisted  # a strided pointwise filter may hand its stride to the one before
        nodes:
          conv:   $conv
          active: {op: relu, inputs: [conv]}
          y:      {op: conv2d, inputs: [active, w2], attrs: {strides: [2, 2]}}
        filter2: [1, 1, 4, 4]

  # An addend becomes the bias, and a factor goes into the filter and the bias.
  constant_after:
    graph:
      conv: $conv
      y:    {op: $op, inputs: $operands}
    let: {operands: [conv, k], ops: [add, mul]}
    params: {op: [add, mul, sub, div]}
    where: op in ops and (vary == 'as_written' or name == 'plain' and op == 'mul')
    rows:
      - {name: plain, ops: [add, mul, sub, div]}
      - {name: constant_first, operands: [k, conv], ops: [add, mul, sub]}
      - {name: no_bias, bias: null}
      - {name: scalar, k_shape: []}
      - {name: full_rank, k_shape: [1, 1, 1, 4]}
      - {name: grouped, filter: [3, 3, 2, 4], window: {groups: 2}}
      - {name: depth_multiplier, kind: depthwise_conv2d, shape: [1, 4, 4, 2], filter: $depthwise}
      - {name: transposed, kind: transpose_conv2d}
      - {name: three_dimensions, kind: conv3d, shape: [1, 4, 4, 4, 4], filter: [2, 1, 2, 4, 4], ops: [mul]}
      - {name: bfloat16, dtype: bfloat16, filter: [1, 2, 4, 4]}
      - {name: along_columns, k_shape: [4, 1]}
      - {name: along_rows, k_shape: [1, 4, 1, 1]}
      - {name: along_batch, k_shape: [4, 1, 1, 1]}
      - {name: each_element, k_shape: [4, 4, 4]}
      - {name: adds_a_rank, k_shape: [1, 1, 1, 1, 4]}
      - {name: widens_one_channel, units: 1}
      - {name: after_activation, window: {activation: relu6}}
      - {name: after_relu, window: {activation: relu}, k_shape: [], k_data: {source: constant, value: -2}}
      - {name: halved_after_relu6, window: {activation: relu6}, k_data: {source: constant, value: 0.5},
         data: {source: uniform, low: -2, high: 2}}
  # Folding must not change the filter of its other reader.
  constant_after_shared_filter:
    graph:
      conv:  $conv
      moved: {op: $op, inputs: [conv, k]}
      other: {op: conv2d, inputs: [z, w, b], attrs: $window}
      y:     {op: sub, inputs: [moved, other]}
    vary: [as_written]
    params: {op: [add, mul]}

  constant_before:
    graph:
      moved: {op: $op, inputs: [x, k]}
      y:     {op: $kind, inputs: [moved, w, b], attrs: $window}
    let: {op: mul}
    where: *plain_varies
    rows:
      - {name: plain}
      - {name: scalar, k_shape: []}
      - {name: grouped, filter: [3, 3, 2, 4], window: {groups: 2}}
      - {name: depth_multiplier, kind: depthwise_conv2d, units: 8, filter: $depthwise}
      - {name: transposed, kind: transpose_conv2d}
      - {name: along_columns, k_shape: [4, 1]}
      - {name: along_batch, k_shape: [4, 1, 1, 1]}
      - {name: widens_one_channel, shape: [1, 4, 4, 1]}
      - {name: each_element, shape: [1, 3, 3, 4], k_shape: [1, 3, 3, 4]}  # as large as the filter
      - {name: shift, op: add, window: {}}
      - {name: shift_and_padding, op: add}  # the padding is not shifted
      - {name: shift_and_one_sided_padding, op: sub, window: {padding: [[0, 0], [0, 1]]}}
      - {name: shift_and_transposed, op: add, kind: transpose_conv2d, window: {strides: [2, 2]}}

  batch_norm:
    graph: $nodes
    let:
      epsilon: 1e-5
      statistics: [mean, variance, gamma, beta]
      norm: {op: batch_norm, inputs: "{{ [source] + statistics }}", attrs: {epsilon: $epsilon}}
      source: conv
      nodes: {conv: $conv, y: $norm}
    where: *plain_varies
    rows:
      - {name: plain}
      - {name: no_bias, bias: null}
      - {name: large_epsilon, epsilon: 0.5}
      - {name: statistics_only, statistics: [mean, variance]}
      - {name: grouped, filter: [3, 3, 2, 4], window: {groups: 2}}
      - {name: depth_multiplier, kind: depthwise_conv2d, shape: [1, 4, 4, 2], filter: $depthwise}
      - {name: transposed, kind: transpose_conv2d}
      - {name: after_activation, window: {activation: relu}}
      - {name: after_activation_blocked, window: {activation: relu}, channels: 16, epsilon: 0.5}
      - name: before_padding
        source: x
        nodes: {norm: $norm, y: {op: conv2d, inputs: [norm, w, b], attrs: $window}}
      - name: shared_filter  # folding must not change the filter of the other reader
        nodes:
          conv:  $conv
          norm:  $norm
          other: {op: conv2d, inputs: [z, w, b], attrs: $window}
          y:     {op: sub, inputs: [norm, other]}

  activation:
    inputs:
      x: {dtype: $dtype, shape: $shape, data: {source: uniform, low: "{{ -reach }}", high: $reach}}
    graph:
      conv: $conv
      y:    {op: $op, inputs: $operands, attrs: $attrs}
    let: {operands: [conv], attrs: {}, reach: 6, channels: 16, filter: [2, 2, $channels, $units]}
    where: *plain_varies
    rows:
      - {name: plain, op: relu}
      - {name: relu6, op: clamp, attrs: {min: 0, max: 6}}
      - {name: seventeen_channels, op: clamp, attrs: {min: -0.5, max: 2}, channels: 17}
      - {name: three_channels, op: leaky_relu, attrs: {alpha: 0.3}, channels: 3}
      - {name: clamp, op: clamp, attrs: {min: -0.5, max: 2}}
      - {name: upper_limit_only, op: clamp, attrs: {max: -0.5}}
      - {name: maximum, op: maximum, operands: [conv, k]}
      - {name: leaky_relu, op: leaky_relu, attrs: {alpha: -1.5}}
      - {name: prelu, op: prelu, operands: [conv, k]}
      - {name: prelu_along_columns, op: prelu, operands: [conv, k], k_shape: [4, 1], channels: 4}
      - {name: hard_sigmoid, op: hard_sigmoid, attrs: {alpha: 0.3, beta: 0.25}}
      - {name: hard_swish, op: hard_swish}
      - {name: elu, op: elu, attrs: {alpha: 0.5}, reach: 1}
      - {name: sigmoid, op: sigmoid, reach: 1}
      - {name: tanh, op: tanh, reach: 1}
      - {name: silu, op: silu, reach: 1}
      - {name: gelu, op: gelu, attrs: {approximate: true}, reach: 1}
      - {name: relu_after_relu6, op: relu, window: {activation: relu6}}
      - {name: wider_clamp_after_relu, op: clamp, attrs: {min: -1, max: 1}, window: {activation: relu}}

  # A kernel may apply several steps to its result, and must keep their order.
  several_after:
    graph:
      conv:   $conv
      first:  {op: "{{ steps[0] }}", inputs: [conv, k]}
      active: {op: clamp, inputs: [first], attrs: {min: -1, max: 3}}
      second: {op: "{{ steps[1] }}", inputs: [beta, active]}
      y:      {op: "{{ steps[2] }}", inputs: [second, z]}
    let: {channels: 8}
    vary: [as_written]
    params: {steps: [[mul, add, add], [add, mul, add], [prelu, sub, mul]]}

  residual:
    graph:
      conv:  $conv
      other: $other
      sum:   {op: $op, inputs: $operands}
      y:     {op: relu, inputs: [sum]}
    let:
      channels: 16
      filter2: [1, 1, $channels, $units]
      other: {op: conv2d, inputs: [z, w2, b2]}
      op: add
      operands: [conv, other]
    where: *plain_varies
    rows:
      - {name: plain}
      - {name: eight_channels, channels: 8}
      - {name: seventeen_channels, units: 17}
      - {name: no_bias, bias: null, operands: [other, conv]}
      - {name: own_input, other: null, operands: [conv, x]}
      - {name: another_input, other: null, operands: [z, conv]}
      - {name: itself, other: null, operands: [conv, conv]}
      - {name: depthwise, kind: depthwise_conv2d, filter: $depthwise}
      - {name: float16, dtype: float16, channels: 8}
      - {name: activation_before_sum, window: {padding: SAME, activation: relu}}
      - {name: subtracted, op: sub, operands: [other, conv]}
      - {name: multiplied, op: mul, channels: 8}
      - {name: one_pixel_broadcast, z_shape: [1, 1, 1, 16]}
      - {name: one_channel_broadcast, other: {op: conv2d, inputs: [z, w2]}, filter2: [1, 1, 16, 1]}
      - {name: convolution_broadcast, shape: [1, 1, 4, 16], z_shape: [2, 4, 4, 16]}

  # The second convolution must not add into the value that it, or a later node, still reads.
  residual_in_place:
    graph:
      skip: {op: conv2d, inputs: [x, w2], attrs: {activation: relu}}
      conv: {op: conv2d, inputs: [$source, w, b], attrs: $window}
      sum:  {op: add, inputs: [conv, skip]}
      y:    $last
    let: {channels: 16, filter2: [1, 1, 16, 16], data: small_int}
    vary: [as_written, second_run]
    rows:
      - {name: read_by_the_convolution, source: skip, last: {op: relu, inputs: [sum]}}
      - {name: read_afterwards, source: x, last: {op: maximum, inputs: [sum, skip]}}

  side_by_side:
    graph:
      halves: {op: split, inputs: [x], attrs: {sizes: [4, 4], axis: $cut}}
      first:  {op: conv2d, inputs: [halves, w], attrs: {padding: SAME}}
      second: {op: conv2d, inputs: [$source, w2], attrs: $window}
      y:      {op: concat, inputs: $parts, attrs: {axis: $axis}}
    let: {shape: [1, 4, 4, 8], cut: 3, axis: 3, source: halves.1, parts: [first, second]}
    where: *plain_varies
    rows:
      - {name: plain}
      - {name: joined_backwards, parts: [second, first]}
      - {name: same_half, source: halves}
      - {name: joined_along_rows, axis: 1}
      - {name: cut_along_rows, shape: [1, 8, 4, 4], cut: 1}
      - {name: other_dilation, window: {padding: SAME, dilations: [1, 2]}}
      - {name: other_padding, window: {padding: [[2, 0], [1, 1]]}}
      - {name: more_filters, filter2: [3, 3, 4, 8]}

  # Between two convolutions a runtime keeps channels in blocks of 8 or 16, and takes other kernels.
  blocked_windows:
    graph:
      first: {op: conv2d, inputs: [x, w2], attrs: {activation: relu}}
      conv:  {op: $kind, inputs: [first, w, b], attrs: $window}
      y:     {op: relu, inputs: [conv]}
    let:
      shape: [1, 5, 6, 3]
      filter2: [1, 1, 3, $channels]
      filter: "{{ depthwise if kind == 'depthwise_conv2d' else [taps[0], taps[1], channels, units] }}"
      taps: [3, 2]
      data: small_int
    vary: [as_written]
    combine: pairwise
    params: {channels: [8, 16, 17], kind: [conv2d, depthwise_conv2d]}
    rows:
      - {name: top, window: {padding: [[2, 0], [0, 0]]}}
      - {name: bottom, window: {padding: [[0, 2], [0, 0]]}}
      - {name: left, window: {padding: [[0, 0], [2, 0]]}}
      - {name: right, window: {padding: [[0, 0], [0, 2]]}}
      - {name: row_stride, window: {strides: [2, 1], padding: SAME}, taps: [1, 1]}
      - {name: column_stride, window: {strides: [1, 3], padding: SAME}}
      - {name: row_dilation, window: {dilations: [2, 1], padding: [[1, 0], [0, 0]]}}
      - {name: column_dilation, window: {dilations: [1, 2], padding: [[0, 0], [0, 1]]}}

  # The channels that fill up a block must not reach a result, whatever a function makes of their zeros.
  blocked_neighbours:
    graph:
      first:  {op: conv2d, inputs: [x, w2, b]}
      middle: $middle
      y:      {op: conv2d, inputs: [middle, w]}
    let: {shape: [1, 3, 4, 3], filter2: [1, 1, 3, $channels], filter: [1, 1, $width, 8], width: $channels}
    vary: [as_written]
    params: {channels: [16, 20]}
    rows:
      - {name: sigmoid, middle: {op: sigmoid, inputs: [first]}}
      - {name: softmax, middle: {op: softmax, inputs: [first]}}
      - {name: concat, middle: {op: concat, inputs: [first, first], attrs: {axis: 3}}, width: "{{ 2 * channels }}"}
      - {name: concat_rows, middle: {op: concat, inputs: [first, first], attrs: {axis: 1}}}
      - name: split
        middle: {op: split, inputs: [first], attrs: {sizes: [12, "{{ channels - 12 }}"], axis: 3}}
        width: 12
      - name: least_channel
        middle: {op: reduce_min, inputs: [first], attrs: {axes: [3], keepdims: true}}
        width: 1
      - {name: nearest, middle: {op: resize_nearest, inputs: [first], attrs: {size: [6, 12]}}}
      - name: nearest_rounded_up
        middle: {op: resize_nearest, inputs: [first], attrs: {size: [6, 8], coordinates: asymmetric, rounding: half_up}}
      - {name: bilinear, middle: {op: resize_bilinear, inputs: [first], attrs: {size: [6, 4]}}}
      - name: depth_to_space
        middle: {op: depth_to_space, inputs: [first], attrs: {block: 2}}
        width: "{{ channels // 4 }}"
