# Float operators between `dequantize` and `quantize`, for which a runtime takes an integer kernel.
# The row `plain` is the true pattern, and takes every variation. Zero points are offsets from the middle of the type.
inputs:
  x: {dtype: $dtype, shape: $shape, quant: $x_quant}
  z: {dtype: $z_dtype, shape: $z_shape, quant: $z_quant}
  # x86 without VNNI adds two products of bytes in 16 bits, with saturation. Weights of 7 bits never reach that.
  w: {dtype: int8, shape: $w_shape, data: {source: uniform, low: -64, high: 63}, quant: $w_quant, const: true}
  b: {dtype: int8, shape: [4], quant: {scale: 0.02}, const: true}
  real:  {dtype: float32, shape: $shape, data: {source: uniform, low: -8, high: 8}}
  shift: {dtype: float32, shape: $shift_shape, const: true}
returns: y
vary: all
let:
  dtype: uint8
  z_dtype: $dtype
  y_dtype: $dtype
  shape: [1, 4, 4, 4]
  z_shape: $shape
  w_shape: [4, 4]
  shift_shape: [4]
  middle: {uint8: 128, int8: 0}
  x_quant: {scale: 0.05, zero_point: "{{ middle[dtype] - 9 }}"}
  z_quant: {scale: 0.03, zero_point: "{{ middle[z_dtype] + 20 }}"}
  w_quant: {scale: 0.01}
  y_scale: 0.07
  y_offset: 11
  y_quant: {scale: $y_scale, zero_point: "{{ middle[y_dtype] + y_offset }}"}
  scales: [0.01, 0.004, 0.02, 0.007]
  quantized: {op: quantize, inputs: [result], outputs: [{dtype: $y_dtype, quant: $y_quant}]}
  wanted: "{{ name == 'plain' or vary == 'as_written' }}"
grids:
  convolution:
    graph:
      image:  {op: dequantize, inputs: [x]}
      filter: {op: dequantize, inputs: [w]}
      bias:   "{{ {'op': 'dequantize', 'inputs': ['b']} if bias == 'bias' else null }}"
      result: {op: $op, inputs: [image, filter, $bias], attrs: $attrs}
      active: $active
      y:      {op: quantize, inputs: ["{{ 'active' if active else 'result' }}"], outputs: "{{ quantized['outputs'] }}"}
    let: {op: conv2d, bias: shift, attrs: {padding: SAME}, w_shape: [2, 2, 4, 4], active: null}
    where: wanted
    rows:
      - {name: plain}
      - {name: int8, dtype: int8}
      - {name: int8_to_uint8, dtype: int8, y_dtype: uint8}
      - {name: no_bias, bias: null}
      - {name: bias_of_8_bits, bias: bias}
      - {name: relu, attrs: {activation: relu}}
      - {name: relu_node, active: {op: relu, inputs: [result]}}
      - {name: relu_by_saturation, attrs: {activation: relu}, y_offset: -128}
      - {name: relu6, attrs: {activation: relu6}, y_offset: -128}
      - {name: top_and_right, attrs: {padding: [[1, 0], [0, 2]], strides: [1, 2]}}
      - {name: bottom_and_left, attrs: {padding: [[0, 2], [1, 0]], dilations: [2, 1]}, dtype: int8}
      - {name: depthwise, op: depthwise_conv2d, w_shape: [1, 3, 3, 4]}
      - {name: transposed, op: transpose_conv2d}
      - {name: scale_of_each_output, w_quant: {scale: $scales, axis: 3}}
      - {name: scale_of_each_input, w_quant: {scale: $scales, axis: 2}, bias: null}
      - {name: scale_of_each_input_and_bias, w_quant: {scale: $scales, axis: 2}}
      - {name: filter_with_zero_point, w_quant: {scale: 0.01, zero_point: 7}}
      - {name: image_per_channel, x_quant: {scale: [0.05, 0.02, 0.03, 0.06], axis: 3}, dtype: int8}

  pad_and_convolution:
    graph:
      image:  {op: dequantize, inputs: [x]}
      padded: {op: pad, inputs: [image], attrs: {pads: [[0, 0], [1, 0], [0, 1], [0, 0]], value: $value}}
      stored: {op: quantize, inputs: [padded], outputs: [{dtype: $dtype, quant: $x_quant}]}
      again:  {op: dequantize, inputs: [stored]}
      filter: {op: dequantize, inputs: [w]}
      result: {op: conv2d, inputs: [again, filter]}
      y:      $quantized
    let: {w_shape: [2, 2, 4, 4]}
    vary: [as_written]
    params: {value: [0, 2]}

  product:
    graph:
      left:    {op: dequantize, inputs: [x]}
      right:   {op: dequantize, inputs: [$right]}
      product: "{{ product if addend else null }}"
      result:  "{{ {'op': 'add', 'inputs': ['product', addend]} if addend else product }}"
      y:       "{{ quantized if stored else null }}"
    returns: "{{ 'y' if stored else 'result' }}"
    let:
      shape: [4, 4]
      right: w
      addend: null
      product: {op: matmul, inputs: [left, right], attrs: $flags}
      flags: {}
      dense: {op: fully_connected, inputs: [left, right, shift]}
    params: {stored: [true, false]}
    where: wanted and (stored or vary in ['as_written', 'none_constant', 'read_twice'])
    rows:
      - {name: plain}
      - {name: int8_batch, dtype: int8, shape: [2, 3, 4]}
      - {name: two_activations, right: z, y_scale: 0.2}
      - {name: scale_of_each_column, w_quant: {scale: $scales, axis: 1}}
      - {name: scale_of_each_row, w_quant: {scale: $scales, axis: 0}}
      - {name: transposed_weights, w_quant: {scale: $scales, axis: 1}, flags: {transpose_y: true}}
      - {name: left_per_channel, x_quant: {scale: [0.05, 0.02, 0.03, 0.06], axis: 1}, dtype: int8}
      - {name: float_bias, addend: shift}
      - {name: float_bias_of_each_row, addend: shift, shift_shape: [4, 1]}
      - {name: dense, product: $dense, w_quant: {scale: $scales, axis: 0}}
      - {name: dense_scale_of_each_input, product: $dense, w_quant: {scale: $scales, axis: 1}}

  # Quantized operators in a row, as a converter leaves them.
  integer_chain:
    inputs:
      w: {dtype: $dtype, shape: $w_shape, data: $w_data, quant: {scale: 0.01, zero_point: $centre}, const: true}
      b: {dtype: int32, shape: [4], data: {source: uniform, low: -4000, high: 4000}, const: true}
    graph:
      conv: {op: conv2d, inputs: [x, w, b], attrs: {padding: SAME, activation: $activation}, outputs: [quant: $y_quant]}
      y:    $last
    let:
      w_shape: [2, 2, 4, 4]
      centre: "{{ middle[dtype] }}"
      w_data: {source: uniform, low: "{{ centre - 64 }}", high: "{{ centre + 63 }}"}
      activation: none
    where: wanted
    rows:
      - {name: plain, last: {op: add, inputs: [conv, z], outputs: [quant: $z_quant]}, activation: relu6}
      - {name: max_pool, last: {op: max_pool2d, inputs: [conv], attrs: {window: [2, 2]}}, dtype: int8}
      - {name: avg_pool, last: {op: avg_pool2d, inputs: [conv], attrs: {window: [2, 2]}}}
      - {name: convolution, last: {op: conv2d, inputs: [conv, w], outputs: [quant: {scale: 0.3}]}, dtype: int8}
      - {name: read_back, last: {op: dequantize, inputs: [conv]}}

  # Quantized weights beside float activations. Runtimes quantize the activations too, by design.
  packed_weights:
    tags: [convention]
    graph:
      weights: {op: dequantize, inputs: [w]}
      y:       {op: matmul, inputs: [real, weights], attrs: {transpose_y: $transposed}}
    let: {shape: [2, 32], w_shape: [32, 32], w_quant: {scale: "{{ cycle(scales, 32) }}", axis: $axis}}
    vary: [as_written]
    params: {axis: [0, 1], transposed: [false, true]}

  binary:
    graph:
      left:   {op: dequantize, inputs: [x]}
      right:  {op: dequantize, inputs: [z]}
      result: {op: $op, inputs: $operands, attrs: $attrs}
      y:      $quantized
    let: {operands: [left, right], attrs: {}}
    where: wanted and vary != 'none_constant'
    rows:
      - {name: plain, op: add}
      - {name: add_int8, op: add, dtype: int8}
      - {name: add_broadcast, op: add, z_shape: [4, 1], operands: [right, left]}
      - {name: add_mixed_types, op: add, z_dtype: int8}
      - {name: add_per_channel, op: add, z_dtype: int8, dtype: int8, z_quant: {scale: $scales, axis: 3}}
      - {name: sub, op: sub, operands: [right, left]}
      - {name: mul, op: mul, y_scale: 0.2}
      - {name: mul_broadcast, op: mul, y_scale: 0.2, z_shape: [1, 1, 1, 4], dtype: int8}
      - {name: maximum, op: maximum}
      - {name: select, op: select, operands: [[true, false, false, true], left, right]}
      - {name: concat, op: concat, attrs: {axis: 3}}
      - {name: concat_as_the_first, op: concat, attrs: {axis: 1}, y_quant: $x_quant}
      - {name: concat_all_alike, op: concat, attrs: {axis: 1}, y_quant: $x_quant, z_quant: $x_quant}

  function:
    graph:
      image:  {op: dequantize, inputs: [x]}
      result: {op: $op, inputs: [image], attrs: $attrs}
      y:      $quantized
    let: {attrs: {}, y_scale: 0.03}
    vary: [as_written]
    rows:
      - {name: sigmoid, op: sigmoid, y_scale: 0.00390625, y_offset: -128}
      - {name: tanh, op: tanh, y_scale: 0.01, dtype: int8}
      - {name: leaky_relu, op: leaky_relu, attrs: {alpha: -0.3}, dtype: int8}
      - {name: hard_swish, op: hard_swish}
      - {name: tanh_per_channel, op: tanh, y_scale: 0.01, dtype: int8, x_quant: {scale: $scales, axis: 3}}
      - {name: softmax, op: softmax, y_scale: 0.00390625, y_offset: -128}
      - {name: softmax_otherwise, op: softmax, attrs: {axis: 1}, y_scale: 0.01, dtype: int8}
      - {name: mean_of_pixels, op: reduce_mean, attrs: {axes: [1, 2], keepdims: true}, shape: [2, 3, 2, 4]}
      - {name: average, op: avg_pool2d, attrs: {window: [2, 3], padding: [[1, 0], [0, 2]]}}
      - name: average_with_padding
        op: avg_pool2d
        dtype: int8
        attrs: {window: [2, 3], padding: [[0, 1], [2, 0]], count_include_pad: true}
      - {name: bilinear, op: resize_bilinear, attrs: {size: [8, 8]}, y_quant: $x_quant}

  # A move may work on the stored integers only if both sides have the same parameters.
  move:
    graph:
      image:  {op: dequantize, inputs: [x]}
      result: {op: $op, inputs: [image], attrs: $attrs}
      y:      $quantized
    let:
      y_scale: "{{ 0.08 if differs == 'scale' else 0.05 }}"
      y_offset: "{{ 30 if differs == 'zero_point' else -9 }}"
    vary: [as_written]
    params: {differs: [nothing, scale, zero_point]}
    rows:
      - {name: reshape, op: reshape, attrs: {shape: [8, 8]}}
      - {name: transpose, op: transpose, attrs: {perm: [0, 3, 1, 2]}}
      - {name: slice, op: slice, attrs: {starts: [0, 1], ends: [1, 4], steps: [1, 2]}}
      - {name: max_pool, op: max_pool2d, attrs: {window: [2, 2], padding: SAME}}
      - {name: nearest, op: resize_nearest, attrs: {size: [8, 4]}}
      - {name: pad, op: pad, attrs: {pads: [[0, 0], [1, 0], [0, 1], [0, 0]]}}
      - {name: abs, op: abs, attrs: {}}  # no move, unless the zero point is 0

  # Such a pair, or a second `quantize` of one value, may go only if the parameters are the same.
  stored_again:
    graph:
      result: {op: dequantize, inputs: [x]}
      y:      $quantized
      same:   "{{ same if twice else null }}"
    returns: "{{ ['y', 'same'] if twice else 'y' }}"
    let:
      same: {op: quantize, inputs: [result], outputs: [{dtype: $dtype, quant: $x_quant}]}
      y_scale: "{{ 0.08 if differs == 'scale' else 0.05 }}"
      y_offset: "{{ 30 if differs == 'zero_point' else -9 }}"
    vary: [as_written]
    params: {differs: [nothing, scale, zero_point], twice: [false, true]}

  # The axis of the scales has to follow a move.
  move_per_channel:
    graph:
      image: {op: dequantize, inputs: [x]}
      y:     {op: $op, inputs: [image], attrs: $attrs}
    let: {dtype: int8, x_quant: {scale: $scales, axis: 2}}
    vary: [as_written, all_constant]
    rows:
      - {name: transpose, op: transpose, attrs: {perm: [0, 2, 3, 1]}}
      - {name: reshape, op: reshape, attrs: {shape: [4, 4, 2, 2]}}
      - {name: squeeze, op: squeeze, attrs: {axes: [0]}}
      - {name: expand_dims, op: expand_dims, attrs: {axis: 1}}
      - {name: reverse, op: reverse, attrs: {axes: [2]}}
      - {name: max_pool, op: max_pool2d, attrs: {window: [1, 2]}}

  # The limits may go if saturation applies them anyway. The output spans [0, 5.1] unless a row moves it.
  clamp_before_quantize:
    graph:
      sum:    {op: add, inputs: [real, shift]}  # onnxruntime keeps a clamp that reads an input of the graph
      result: {op: $op, inputs: [sum], attrs: $limits}
      y:      $quantized
    let: {op: clamp, y_scale: 0.02, y_offset: -128}
    params: {y_dtype: [uint8, int8]}
    where: wanted and (y_dtype == 'uint8' or vary == 'as_written')
    rows:
      - {name: plain, limits: {min: 0, max: 6}}
      - {name: relu, op: relu, limits: {}}
      - {name: relu_above_the_least, op: relu, limits: {}, y_offset: -100}
      - {name: relu_in_the_middle, op: relu, limits: {}, y_offset: 0}
      - {name: lower_limit_inside, limits: {min: 1, max: 6}}
      - {name: upper_limit_inside, limits: {min: 0, max: 4}}
      - {name: upper_limit_only, limits: {max: 4}}

  # Storing a value rounds and saturates it, also where it is read back at once.
  round_trip:
    graph:
      stored: {op: quantize, inputs: [real], outputs: [{dtype: $dtype, quant: $x_quant}]}
      result: {op: dequantize, inputs: [stored]}
      y:      $last
    let: {last: {op: add, inputs: [result, shift]}}
    where: wanted
    rows:
      - {name: plain}
      - {name: per_channel, dtype: int8, x_quant: {scale: [0.5, 0.02, 0.3, 0.06], axis: 1}}
      - {name: less_the_source, last: {op: sub, inputs: [result, real]}}
      - {name: stored_alike, last: $quantized, y_quant: $x_quant}
      - {name: stored_in_another_type, last: $quantized, y_dtype: int8, y_scale: 0.05, y_offset: 60}

  # onnxruntime merges two such pairs into one over their common range, by design, and so rounds only once.
  two_round_trips:
    tags: "{{ [] if name == 'alike' else ['convention'] }}"
    graph:
      stored: {op: quantize, inputs: [real], outputs: [{dtype: $dtype, quant: $x_quant}]}
      result: {op: dequantize, inputs: [stored]}
      again:  $quantized
      y:      {op: dequantize, inputs: [again]}
    vary: [as_written]
    rows:
      - {name: alike, y_quant: $x_quant}
      - {name: finer, y_scale: 0.01}
      - {name: coarser, y_scale: 0.4}

  # A chain of functions of one 8-bit value may become a table of its 256 results.
  table:
    inputs:
      x: {dtype: $dtype, data: all_values, quant: $x_quant}
    graph:
      image:  {op: dequantize, inputs: [x]}
      first:  {op: $first, inputs: [image]}
      result: $second
      y:      $quantized
    let: {dtype: int8, y_scale: 0.03, shape: [256]}
    vary: [as_written]
    rows:
      - {name: silu, first: sigmoid, second: {op: mul, inputs: [image, first]}}
      - {name: root_of_the_size, first: abs, second: {op: sqrt, inputs: [first]}, dtype: uint8}
      - {name: with_a_scalar, first: tanh, second: {op: sub, inputs: [1.5, first]}}
      - {name: with_another_tensor, first: tanh, second: {op: mul, inputs: [first, real]}}
