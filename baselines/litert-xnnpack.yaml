# ai-edge-litert 2.4.1 on x86-64, with `-o kernels=xnnpack`.
# docs/findings.md has a minimal input for each bug.
format: 2
entries:
- name: roll-error
  match: {id: 'roll/ranks/*const=true,shape=2x3x2x2x3x2x3,*'}
  verdict: error
  reason: XNNPACK takes a CONCATENATION of rank 7, and then fails to prepare it
- name: float32-fail
  match: {dtype: float32, id: conv2d/subnormal/*}
  verdict: fail
  reason: XNNPACK flushes subnormal numbers to zero
- name: float32-fail-2
  match: {op: [matmul, fully_connected, transpose_conv2d, max_pool2d, avg_pool2d], dtype: float32, tag: subnormal}
  verdict: fail
  reason: XNNPACK flushes subnormal numbers to zero
- match:
    op: [max_pool2d, avg_pool2d]
    dtype: [float32, float16]
    id:
    - '*special=nan'
    - '*/nonfinite_lanes/*'
    - '*/opposite_infinities/op=avg_pool2d'
  verdict: [fail, unsupported]
  varies: true
  reason: The maximum, and the clamp that follows each kernel, drop NaN or turn it into minus infinity
- match: {op: matmul, dtype: float16, tag: nonfinite}
  verdict: fail
  varies: true
  reason: The clamp of the float16 kernel turns NaN into minus infinity
- match: {op: avg_pool2d, dtype: float16, tag: wide_accumulator}
  verdict: fail
  varies: true
  reason: XNNPACK sums float16 windows in float16
- match: {op: [max_pool2d, avg_pool2d], tag: empty}
  verdict: [fail, error, unsupported]
  varies: true
  reason: Pooling an empty batch leaves the output's shape unset, and no channels are refused at run time
- name: matmul-error
  match: {op: matmul, dtype: [float32, float16, int8], tag: empty, without_id: '*name=no_batches'}
  verdict: error
  reason: XNNPACK takes BATCH_MATMUL with an empty matrix, and then fails to run it
- name: max_pool2d-fail
  match: {op: max_pool2d, id: 'pooling/invalid/name=high_rank,*'}
  verdict: fail
  reason: XNNPACK's MAX_POOL_2D accepts rank 5, and ignores the last axis
- name: float32-fail-3
  match:
    op: [add, div, maximum, minimum, mul, sub]
    dtype: float32
    id:
    - arithmetic_floats/special_values/*,name=subnormal,*
    - arithmetic_floats/gradual_underflow/*
  verdict: fail
  reason: XNNPACK flushes subnormal numbers to zero
- name: maximum-fail
  match:
    op: [maximum, minimum]
    dtype: [float16, float32]
    id:
    - arithmetic_floats/constant_against_nonfinite/*,value=nan
    - arithmetic_floats/special_values/*,name=nan,*
    - arithmetic_floats/lone_nan/*,operand=x
    - arithmetic_floats/nan_in_extrema/*,name=in_x,*
    - arithmetic_floats/nan_in_extrema/*,name=in_x_against_scalar,*
    - arithmetic_floats/nan_in_extrema/*,name=in_y_against_scalar,*
    - arithmetic_floats/nan_in_extrema/*,name=large,*
  verdict: fail
  reason: XNNPACK's maximum and minimum drop a NaN in their first operand, and a scalar always comes second
- match:
    op: [neg, ceil, floor, exp, log, sqrt, rsqrt, reciprocal, relu, silu, hard_swish, elu, leaky_relu, prelu, gelu, clamp]
    dtype: float32
    tag: subnormal
  verdict: fail
  varies: true
  reason: XNNPACK flushes float32 subnormals
- match: {op: [sqrt, rsqrt], dtype: float32, id: '*/largest/*'}
  verdict: fail
  varies: true
  reason: SQRT and RSQRT are 50% too large above 2^126
- match: {op: rsqrt, dtype: float32, id: ['*/special_values/*value=0.0', '*/special_values/*value=-0.0']}
  verdict: fail
  varies: true
  reason: RSQRT of zero is NaN
- match: {op: exp, dtype: float32, id: ['*/lone_nan/*', '*/negative_nan/*', '*/special_values/*value=nan']}
  verdict: fail
  varies: true
  reason: EXP of NaN is 0
- match: {op: exp, dtype: float32, id: '*/ends_of_exp/*name=almost_overflows*'}
  verdict: fail
  varies: true
  reason: EXP overflows from 88.4 on, below the true limit of 88.72
- match: {op: log, dtype: float32, id: '*/largest/*'}
  verdict: fail
  varies: true
  reason: LOG of the largest floats is infinity
- match: {op: [sin, cos], dtype: float32, id: ['*/largest/*', '*/many_turns/*illions*', '*/mixed_magnitudes/*']}
  verdict: fail
  varies: true
  reason: SIN and COS lose accuracy as the argument grows into the millions, and end in NaN
- match: {op: [sigmoid, silu], dtype: float32, id: '*/largest/*'}
  verdict: fail
  varies: true
  reason: LOGISTIC of some huge arguments, such as 1e30, is NaN; silu is composed of it
- match: {op: exp, dtype: float16, id: ['*/large/*name=negative*', '*/nonfinite*/*', '*/subnormal_results/*']}
  verdict: fail
  varies: true
  reason: The float16 EXP never falls below 2^-15, which it also gives for NaN
- match: {op: log, dtype: float32, tag: nonfinite, id: [unary_values/special_values, unary_values/lone_nan]}
  verdict: fail
  varies: true
  reason: With AVX2, the float32 LOG of NaN or infinity is about 88
- match: {op: log, dtype: float16, id: '*/nonfinite*/*'}
  verdict: fail
  varies: true
  reason: The float16 LOG of NaN or infinity is about 88
- match:
    op: [relu, clamp, erf, softplus, hard_sigmoid]
    dtype: float16
    id:
    - '*/nonfinite*/*'
    - clamp/special_values/*values=nanxnan
  verdict: fail
  varies: true
  reason: The float16 RELU, MAXIMUM and MINIMUM drop NaN, and the others are composed of them
- match: {op: gelu, dtype: float16, attrs: {approximate: true}, id: ['*/large/*name=negative', '*/nonfinite*/*']}
  verdict: fail
  varies: true
  reason: The gate of the approximate float16 GELU stops 0.0005 short of zero
- match:
    op: [reduce_max, reduce_min]
    id:
    - reduce_values/nonfinite/*value=nan
    - reduce_values/nonfinite_lanes/*value=nan
    - reduce_values/nan_lanes/*
    - reduce_values/nonfinite_pairs/*
    - reduce_values/long_nan/*
  verdict: fail
  varies: true
  reason: NaN is dropped, depending on its position
- name: float32-fail-4
  match: {op: [reduce_sum, reduce_mean, reduce_max, reduce_min], dtype: float32, id: reduce_values/subnormal/*}
  verdict: fail
  reason: Subnormal float32 values are flushed to zero
- match: {op: quantize, dtype: float16, tag: wide_accumulator, params: {scale: 0.037}}
  verdict: fail
  varies: true
  reason: For a float16 input, the reciprocal of the scale is rounded to float16
- name: dequantize-error
  match: {op: dequantize, dtype: int8, id: [dequantize/constant/*, dequantize/channel_counts/*const=true*]}
  verdict: error
  reason: A constant int8 input is unpacked as if it were weights, after which the delegate fails to set up
- name: requantize-fail
  match:
    op: requantize
    id:
    - requantize/gains/*gain=0.013,*
    - requantize/gains/*gain=0.61,*
    - requantize/zero_points/*gain=0.61,*
    - requantize/zero_points/*gain=1.7,*
    - requantize/close_scales/*
    - requantize/tails/*
    - requantize/large/*
    - requantize/constant/*
    - requantize/fresh_data/*
    - requantize/dynamic/*
    without_id: ['*dtype=int8,gain=1.7,*', '*,length=1,*']
  verdict: fail
  reason: The multiplier is rounded to 8 fraction bits
- name: attention-fail
  match: {op: attention, dtype: float16, id: attention/nonfinite_in_other_types/*}
  verdict: fail
  reason: The float16 BATCH_MATMUL turns NaN into -inf
- name: layer_norm-fail
  match: {id: layer_norm/subnormal/*}
  verdict: fail
  reason: XNNPACK flushes subnormal numbers to zero
- name: softmax-error
  match:
    id:
    - softmax/empty/axis=0,op=softmax,shape=0x4
    - softmax/empty/axis=1,op=softmax,shape=3x0
    - attention/empty/name=queries
  verdict: error
  reason: XNNPACK takes a graph with an empty tensor, and then fails to reshape it
- name: slice-fail
  match: {id: 'slice/empty/end=0,start=0,*'}
  verdict: fail
  reason: XNNPACK reads an end of 0 as the end of the axis
- name: reshape-fail
  match: {id: reshape/invalid/*name=zero_is_not_a_copy}
  verdict: fail
  reason: XNNPACK reads a size of 0 as one to infer, so it accepts a shape of no elements
- name: resize_bilinear-fail
  match: {op: resize_bilinear, tag: subnormal}
  verdict: fail
  reason: XNNPACK flushes subnormals
- match: {id: depth_and_space/empty/*}
  verdict: [fail, error, crash, unsupported]
  varies: true
  reason: XNNPACK refuses an empty image, and leaves the output shape of an empty batch unset
- name: pad-error
  match:
    op: pad
    id:
    - pad/oversize/mode=reflect,*
    - pad/oversize/mode=symmetric,*
    - pad/known_answers/name=reflect_oversize
    without_id: pad/oversize/mode=symmetric,pads=3_3-*
  verdict: error
  reason: MIRROR_PAD refuses a pad that needs more than one reflection
- name: pad-error-2
  match: {id: 'pad/empty/mode=reflect,*'}
  verdict: error
  reason: MIRROR_PAD refuses to reflect an empty axis even by nothing
- name: conv3d-error
  match: {id: conv3d/no_input_channels/*}
  verdict: error
  reason: CONV_3D refuses an input with no channels
- name: transpose_conv2d-error
  match: {id: transpose_conv2d/no_input_channels/*}
  verdict: error
  reason: TRANSPOSE_CONV refuses an input with no channels
- name: contraction_quantized-error
  match: {id: 'contraction_quantized/distant_scales/op=fully_connected,scheme=int8_per_channel'}
  verdict: error
  reason: XNNPACK takes a multiplier of 256 or more, and then fails to prepare
- name: conv2d-error
  match:
    id:
    - conv2d/empty/name=no_inputs,padding=VALID
    - conv2d/empty/name=no_inputs,padding=SAME
    - conv2d/empty/name=no_outputs,padding=VALID
    - conv2d/empty/name=no_outputs,padding=SAME
  verdict: error
  reason: CONV_2D refuses no input or no output channels
- match: {dtype: float16, id: depthwise_conv2d/wide_products/*}
  verdict: fail
  varies: true
  reason: XNNPACK's float16 DEPTHWISE_CONV_2D sums in float16
- match: {op: depthwise_conv2d, params: {at: diagonal, kernel: [1, 1]}}
  verdict: fail
  varies: true
  reason: A 1x1 depthwise convolution turns infinity into NaN
- name: depthwise_conv2d-fail
  match: {id: depthwise_conv2d/subnormal/*}
  verdict: fail
  reason: XNNPACK flushes subnormal numbers to zero
- match: {id: 'conv2d/nonfinite_by_type/dtype=float16,special=nan'}
  verdict: fail
  varies: true
  reason: The clamp of the float16 kernels turns NaN into minus infinity
- match: {id: 'depthwise_conv2d/nonfinite_inputs/activation=none,at=last,kernel=1x1,special=inf'}
  verdict: fail
  varies: true
  reason: A 1x1 depthwise convolution turns infinity into NaN
- match: {id: 'depthwise_conv2d/nonfinite_by_type/dtype=float16,special=nan'}
  verdict: fail
  varies: true
  reason: The clamp of the float16 kernels turns NaN into minus infinity
- match:
    id:
    - depthwise_conv2d/nan_reach/name=six_taps
    - depthwise_conv2d/nan_reach/name=twenty_taps
    - depthwise_conv2d/nan_reach/name=dilated
  verdict: fail
  varies: true
  reason: DEPTHWISE_CONV_2D spreads a NaN to neighbouring windows that do not hold it
- match: {id: 'fully_connected/typed_nonfinite/dtype=float16,special=nan'}
  verdict: fail
  varies: true
  reason: The clamp of the float16 kernels turns NaN into minus infinity
- name: conv2d-unsupported
  match: {op: [conv2d, depthwise_conv2d], params: {const: false}}
  verdict: unsupported
  reason: XNNPACK takes a convolution only if its filter and bias are constants
- name: conv2d-unsupported-2
  match: {id: [conv2d/fresh_data/*, conv2d/upstream_cases/*]}
  verdict: unsupported
  reason: XNNPACK takes a convolution only if its filter and bias are constants
- name: conv2d-unsupported-3
  match: {op: [conv2d, depthwise_conv2d], dtype: [bfloat16, float64, int16]}
  verdict: unsupported
  reason: XNNPACK has no bfloat16, float64 or int16 convolution
- name: conv_quantized-unsupported
  match: {id: conv_quantized/mixed_signs/*}
  verdict: unsupported
  reason: XNNPACK takes no int8 filter with a uint8 input
- name: empty-unsupported
  match: {op: [conv2d, depthwise_conv2d, roll], tag: empty}
  verdict: unsupported
  reason: XNNPACK takes no tensor with a zero dimension
- name: depthwise_conv2d-unsupported
  match: {id: depthwise_conv2d/hidden/*}
  verdict: unsupported
  reason: XNNPACK needs the option depth_multiplier, which is unknown while the channels are hidden
- name: conv_quantized-unsupported-2
  match:
    id:
    - conv_quantized/conventions/*requantize=double,*
    - conv_quantized/conventions/*requantize=double_up,*
    - conv_quantized/conventions/*requantize=single,*
  verdict: unsupported
  reason: XNNPACK follows the convention `float`
- name: conv2d-unsupported-4
  match: {id: conv2d/invalid/*name=no_groups}
  verdict: unsupported
  reason: CONV_2D derives the groups from the channels, so a model cannot state another count
- name: roll-unsupported
  match:
    op: roll
    dtype: [bool, bfloat16, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64]
  verdict: unsupported
  reason: XNNPACK slices no plain integers, booleans, bfloat16 or float64
- name: roll-unsupported-2
  match: {op: roll, params: {const: false}}
  verdict: unsupported
  reason: A shift or axis that is known only at run time needs GATHER, which XNNPACK lacks
- name: roll-unsupported-3
  match: {id: roll/changing_operands/*}
  verdict: unsupported
  reason: A shift or axis that is known only at run time needs GATHER, which XNNPACK lacks
- name: roll-unsupported-4
  match: {op: roll, tag: dynamic}
  verdict: unsupported
  reason: A shape that is known only at run time needs GATHER, which XNNPACK lacks
- name: roll-unsupported-5
  match:
    op: roll
    tag: invalid
    without_id:
    - roll/invalid/const=true,name=more_shifts
    - roll/invalid/const=true,name=more_axes
  verdict: unsupported
  reason: The checks of the arguments need GATHER, which XNNPACK lacks
- name: data_format_dim_map-unsupported
  match: {op: [data_format_dim_map, data_format_vec_permute]}
  verdict: unsupported
  reason: Composed from GATHER, which XNNPACK lacks
- name: broadcast_weights-unsupported
  match: {op: [broadcast_weights, assert_broadcastable]}
  verdict: unsupported
  reason: Composed from BROADCAST_TO and integer comparisons, which XNNPACK lacks
- name: conv3d-unsupported
  match: {op: conv3d}
  verdict: unsupported
  reason: XNNPACK has no CONV_3D
- name: matmul-unsupported
  match:
    op: [matmul, fully_connected, transpose_conv2d, max_pool2d, avg_pool2d]
    dtype: [bfloat16, float64, int16, int32, int64, uint16, uint32, uint64]
  verdict: unsupported
  reason: XNNPACK has no kernels for these types
- name: matmul-unsupported-2
  match: {op: matmul, dtype: uint8}
  verdict: unsupported
  reason: BATCH_MATMUL takes no uint8
- name: matmul-unsupported-3
  match: {op: [matmul, fully_connected], id: ['*requantize=double,*', '*requantize=double_up,*', '*requantize=single,*']}
  verdict: unsupported
  reason: XNNPACK follows the convention `float`
- name: avg_pool2d-unsupported
  match: {op: avg_pool2d, tag: quantized, attrs: {padding: SAME}}
  verdict: unsupported
  reason: XNNPACK has no quantized AVERAGE_POOL_2D; only the forms that are composed in floats reach it
- name: max_pool2d-unsupported
  match: {op: max_pool2d, dtype: [float16, int8, uint8], without_tag: quantized}
  verdict: unsupported
  reason: XNNPACK has no MAX_POOL_2D for float16 or plain integers
- name: max_pool2d-unsupported-2
  match:
    op: [max_pool2d, avg_pool2d]
    id: ['*/remainders/*width=1', '*/remainders/*stride=3,width=2', '*/remainders/*stride=4,*', '*strides=1x3,window=2x2', '*strides=3x2,window=2x2', '*strides=1x3,window=5x2', '*strides=3x2,window=2x4', pooling/dynamic_image/*, '*name=stride_exceeds_image*', '*name=padding_out_of_reach']
  verdict: unsupported
  reason: XNNPACK takes no stride above the window
- name: max_pool2d-unsupported-3
  match:
    op: max_pool2d
    id: ['*padding=1x1_1x1*', '*padding=0x1_1x0*', '*/last_window/*', '*/dilated/*padding=SAME*', pooling_quantized/dilated/*, '*name=max', '*name=max_ceil', '*name=max_dilated', '*name=widest_padding*', '*name=padding_only_*', '*name=zero_padding*', '*name=resnet_stem*', '*dilations=2x2,*padding=SAME*']
  verdict: unsupported
  reason: Padding that the builtin cannot state is added by PADV2, which XNNPACK lacks
- name: max_pool2d-unsupported-4
  match: {op: max_pool2d, attrs: {ceil_mode: true, padding: VALID}}
  verdict: unsupported
  reason: The overhang of `ceil_mode` is added by PADV2, which XNNPACK lacks
- name: avg_pool2d-unsupported-2
  match: {op: avg_pool2d, attrs: {count_include_pad: true, padding: SAME}}
  verdict: unsupported
  reason: Counted SAME padding is added by PADV2, which XNNPACK lacks
- name: max_pool2d-unsupported-5
  match: {op: [max_pool2d, avg_pool2d], id: ['*/invalid/name=zero_window,*', '*/invalid/name=negative_window,*']}
  verdict: unsupported
  reason: XNNPACK declines a window of no pixels, and so leaves it to the builtin kernels
- name: fully_connected-unsupported
  match: {op: [fully_connected, transpose_conv2d], params: {const: false}}
  verdict: unsupported
  reason: XNNPACK takes these operators only if their weights and bias are constants
- name: fully_connected-unsupported-2
  match:
    op: fully_connected
    id: [fully_connected/fresh_data/*, '*/dynamic_everywhere/*', '*/empty/*name=no_terms*', '*/empty/*name=no_units*']
  verdict: unsupported
  reason: XNNPACK takes FULLY_CONNECTED only with constant weights and bias, neither of them empty
- name: fully_connected-unsupported-3
  match: {op: fully_connected, id: ['*/mixed_signs/*', '*/saturating_pair/*']}
  verdict: unsupported
  reason: XNNPACK takes no int8 weights with a uint8 input
- name: matmul-unsupported-4
  match: {op: matmul, id: ['*scheme=int8_per_channel*', '*/weight_zero_points/*'], without_id: '*,n=1,*'}
  verdict: unsupported
  reason: XNNPACK's BATCH_MATMUL takes a second operand with one scale and zero point 0
- name: transpose_conv2d-unsupported
  match: {op: transpose_conv2d, dtype: float16}
  verdict: unsupported
  reason: XNNPACK has no float16 TRANSPOSE_CONV
- name: transpose_conv2d-unsupported-2
  match: {op: transpose_conv2d, id: ['*/dynamic/*', '*/hidden/*', '*/empty/*']}
  verdict: unsupported
  reason: XNNPACK takes TRANSPOSE_CONV only with a constant output shape that is not empty
- name: transpose_conv2d-unsupported-3
  match: {op: transpose_conv2d, id: ['*dilations=2x*', '*dilations=1x3*', '*name=dilated']}
  verdict: unsupported
  reason: A dilated filter is made by DILATE, which XNNPACK lacks
- name: transpose_conv2d-unsupported-4
  match:
    op: transpose_conv2d
    attrs:
      padding: SAME
    id: ['*name=same_sparse', '*name=stride_exceeds_kernel', '*kernel=1x1,*strides=2x*', '*kernel=1x1,*strides=3x4', '*kernel=2x2,*strides=3x4', '*kernel=3x3,*strides=3x4']
  verdict: unsupported
  reason: XNNPACK takes no TRANSPOSE_CONV with SAME and a stride above the kernel
- name: max_pool2d-unsupported-6
  match: {op: max_pool2d, id: pooling/dilated/*strides=2x3*}
  verdict: unsupported
  reason: A dilated window is composed from STRIDED_SLICE, which XNNPACK takes only with strides of 1
- name: mul-unsupported
  match:
    op: mul
    id:
    - arithmetic_quantized/conventions/*requantize=double
    - arithmetic_quantized/conventions/*requantize=double_up
    - arithmetic_quantized/conventions/*requantize=single
  verdict: unsupported
  reason: XNNPACK follows the convention `float`
- name: bitwise_and-unsupported
  match:
    op: [bitwise_and, bitwise_or, bitwise_xor, equal, floor_div, floor_mod, greater, greater_equal, less, less_equal, logical_and, logical_not, logical_or, logical_xor, not_equal, pow, select, shift_left, shift_right, trunc_mod]
  verdict: unsupported
  reason: XNNPACK does not take these builtins, or those of which they are composed
- name: add-unsupported
  match:
    op: [add, sub, mul, div, maximum, minimum, squared_difference]
    dtype: [bfloat16, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64]
    without_tag: quantized
  verdict: unsupported
  reason: XNNPACK computes on no plain integers, bfloat16 or float64
- name: int16-unsupported
  match: {op: [add, sub, mul], dtype: int16, tag: quantized}
  verdict: unsupported
  reason: XNNPACK has no 16-bit quantized arithmetic
- name: empty-unsupported-2
  match: {op: [add, sub, mul, div, maximum, minimum, squared_difference], dtype: [float32, int8], tag: empty}
  verdict: unsupported
  reason: XNNPACK takes no tensor with a zero dimension
- name: float32-unsupported
  match:
    op: [add, sub, mul, div, maximum, minimum, squared_difference]
    dtype: float32
    id: arithmetic_shapes/broadcast/*,x=2x1x2x3x1x2x3,*
  verdict: unsupported
  reason: XNNPACK takes at most six dimensions
- name: bfloat16-unsupported
  match:
    op: [abs, neg, sign, ceil, floor, round, exp, log, sqrt, rsqrt, reciprocal, sin, cos, erf, relu, sigmoid, tanh, silu, softplus, hard_swish, hard_sigmoid, elu, leaky_relu, prelu, gelu, clamp]
    dtype: [bfloat16, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64]
    without_tag: quantized
  verdict: unsupported
  reason: XNNPACK has no bfloat16, float64 or plain integer kernels for these
- name: int16-unsupported-2
  match: {op: [sigmoid, tanh], dtype: int16}
  verdict: unsupported
  reason: XNNPACK has no quantized int16 kernels
- name: sign-unsupported
  match: {op: sign, dtype: [float16, float32]}
  verdict: unsupported
  reason: XNNPACK has no SIGN
- name: empty-unsupported-3
  match:
    op: [abs, neg, ceil, floor, round, exp, log, sqrt, rsqrt, reciprocal, sin, cos, erf, relu, sigmoid, tanh, silu, softplus, hard_swish, hard_sigmoid, elu, leaky_relu, prelu, gelu, clamp]
    dtype: [float32, int8, uint8]
    tag: empty
  verdict: unsupported
  reason: XNNPACK takes no empty tensors
- name: leaky_relu-unsupported
  match: {op: [leaky_relu, elu], dtype: [float16, float32], attrs: {alpha: 0}}
  verdict: unsupported
  reason: XNNPACK takes no LEAKY_RELU with a slope of 0; elu is composed of it
- name: clamp-unsupported
  match: {op: clamp, dtype: [float16, float32], id: clamp/floats/*name=unit}
  verdict: unsupported
  reason: XNNPACK has no RELU_0_TO_1
- name: prelu-unsupported
  match: {op: prelu, dtype: [float16, float32], without_tag: empty, params: {const: false}}
  verdict: unsupported
  reason: XNNPACK takes PRELU only with a constant slope
- name: prelu-unsupported-2
  match: {op: prelu, params: {const: true}, id: prelu/x_broadcasts/*, without_id: '*slope=empty'}
  verdict: unsupported
  reason: XNNPACK has no BROADCAST_TO, which x needs first
- name: reduce_prod-unsupported
  match: {op: [reduce_prod, reduce_any, reduce_all, argmax, argmin, top_k, cumsum, cast]}
  verdict: unsupported
  reason: 'XNNPACK leaves it to the builtin kernels: it lacks the operator'
- name: reduce_sum-unsupported
  match:
    op: [reduce_sum, reduce_mean, quantize, dequantize, requantize, reduce_max, reduce_min]
    dtype: [bfloat16, float64, int16, int32, int64, uint16, uint32, uint64]
  verdict: unsupported
  reason: 'XNNPACK leaves it to the builtin kernels: it lacks the type'
- name: int8-unsupported
  match: {op: [reduce_sum, reduce_mean, reduce_max, reduce_min], dtype: [int8, uint8], without_tag: quantized}
  verdict: unsupported
  reason: 'XNNPACK leaves it to the builtin kernels: it takes 8-bit integers only as quantized tensors'
- name: reduce_sum-unsupported-2
  match: {op: [reduce_sum, reduce_mean, reduce_max, reduce_min], attrs: {axes: []}}
  verdict: unsupported
  reason: 'XNNPACK leaves it to the builtin kernels: there is no axis to reduce'
- name: reduce_axes-unsupported
  match:
    op: [reduce_sum, reduce_mean, reduce_max, reduce_min]
    id:
    - reduce_axes/ranks/*shape=empty*
    - reduce_axes/invalid/name=axis_of_scalar,*
    - reduce_axes/hidden/axes=null,*
  verdict: unsupported
  reason: 'XNNPACK leaves it to the builtin kernels: the input is a scalar, or the axes are not constant'
- name: quantize-unsupported
  match: {op: [quantize, dequantize, requantize], id: ['*to=int16', '*to=float16', '*to=bfloat16', '*to=float64']}
  verdict: unsupported
  reason: 'XNNPACK leaves it to the builtin kernels: it lacks this type of output'
- name: quantize-unsupported-2
  match:
    op: [quantize, dequantize, requantize]
    id: ['*/per_channel/*', '*/channel_counts/*', '*/channel_zero_points/*']
    without_id: '*shape=1x35*'
  verdict: unsupported
  reason: 'XNNPACK leaves it to the builtin kernels: the parameters are per channel'
- name: unsupported
  match: {op: [quantize, dequantize, requantize], id: '*/shapes/*shape=2x0x3*'}
  verdict: unsupported
  reason: 'XNNPACK leaves it to the builtin kernels: the tensor is empty'
- name: requantize-unsupported
  match: {op: requantize, id: ['*dtype=int8,*to=uint8*', '*dtype=uint8,*to=int8*']}
  verdict: unsupported
  reason: 'XNNPACK leaves it to the builtin kernels: the signedness changes'
- name: requantize-unsupported-2
  match: {op: requantize, params: {gain: 150}}
  verdict: unsupported
  reason: 'XNNPACK leaves it to the builtin kernels: the multiplier is above 128'
- name: requantize-unsupported-3
  match: {op: requantize, id: [requantize/known_answers/*, requantize/conventions/*]}
  verdict: unsupported
  reason: The kernel follows none of the requantization conventions
- name: bfloat16-unsupported-2
  match:
    op: [softmax, log_softmax, layer_norm, rms_norm, group_norm, batch_norm, attention]
    dtype: [bfloat16, float64]
  verdict: unsupported
  reason: XNNPACK has no bfloat16 or float64 operators
- name: softmax-unsupported
  match: {op: softmax, tag: quantized}
  verdict: unsupported
  reason: XNNPACK takes no quantized SOFTMAX
- name: log_softmax-unsupported
  match: {op: log_softmax, dtype: [float16, float32]}
  verdict: unsupported
  reason: XNNPACK has no LOG_SOFTMAX
- name: attention-unsupported
  match:
    op: attention
    dtype: [float16, float32]
    id:
    - '*mask=bool*'
    - '*name=bert'
    - '*name=padded'
    - '*name=left_padded'
    - '*name=causal_and_mask'
    - '*name=full_bool_mask'
    - attention/far_scores/*name=masked
  verdict: unsupported
  reason: A boolean mask needs SELECT_V2, which XNNPACK lacks
- name: dynamic-unsupported
  match: {op: [group_norm, attention], tag: dynamic}
  verdict: unsupported
  reason: A shape that is known only at run time needs GATHER, which XNNPACK lacks
- name: layer_norm-unsupported
  match: {id: [layer_norm/hidden/*hide=rank*, 'softmax/hidden/axis=1,hide=rank,op=softmax', 'softmax/invalid/axis=-3,op=softmax,*']}
  verdict: unsupported
  reason: Axes that are not known at compile time need RANGE, which XNNPACK lacks
- name: layer_norm-unsupported-2
  match:
    id:
    - layer_norm/empty/*
    - group_norm/empty/*
    - batch_norm/empty/*
    - attention/empty/name=batch
    - softmax/empty/axis=0,op=softmax,shape=3x0
  verdict: unsupported
  reason: XNNPACK declines most operators on a tensor with a zero dimension
- name: broadcast_to-unsupported
  match:
    op: [broadcast_to, expand_dims, tile, gather, gather_elements, gather_nd, one_hot, triangular, resize_nearest, scatter_nd, scatter_elements]
  verdict: unsupported
  reason: XNNPACK takes none of the builtins that these need
- name: concat-unsupported
  match:
    op: [concat, depth_to_space, space_to_depth, reshape, transpose, pad, squeeze, resize_bilinear, reverse, slice, split]
    dtype: [bfloat16, float64, bool, int8, int16, int32, int64, uint8, uint16, uint32, uint64]
    without_tag: quantized
  verdict: unsupported
  reason: XNNPACK has no such kernel for plain integers, booleans, bfloat16 or float64
- name: concat-unsupported-2
  match: {op: concat, dtype: int16, tag: quantized}
  verdict: unsupported
  reason: XNNPACK has no int16 concatenation
- name: float16-unsupported
  match: {op: [resize_bilinear, space_to_depth, split, squeeze, reverse], dtype: float16}
  verdict: unsupported
  reason: XNNPACK does not take these in float16
- name: concat-unsupported-3
  match:
    id: [concat/operands/*count=1, concat/operands/*count=6, concat/operands/*count=9, concat/operands/*count=17, concat/operands/*count=33]
  verdict: unsupported
  reason: XNNPACK concatenates 2 to 5 operands
- name: depth_to_space-unsupported
  match: {op: depth_to_space, dtype: [float16, float32], attrs: {mode: CRD}, without_id: '*/empty/*'}
  verdict: unsupported
  reason: XNNPACK lacks the GATHER that puts the channels of `CRD` in order
- name: depth_and_space-unsupported
  match: {op: [depth_to_space, space_to_depth], id: 'depth_and_space/blocks/*block=1,*', without_id: '*form=CRD*'}
  verdict: unsupported
  reason: XNNPACK takes no block of 1
- name: float32-unsupported-2
  match:
    op: [squeeze, reverse]
    dtype: float32
    without_id:
    - reverse/axes/axes=empty,*
    - reverse/ranks/axes=empty,*
    - reshape/squeezed_axes/axes=empty
    - reshape/squeezed_ranks/axes=empty,*
  verdict: unsupported
  reason: XNNPACK lacks SQUEEZE and REVERSE_V2; without axes they are a RESHAPE
- name: empty-unsupported-4
  match: {op: [reshape, transpose, resize_bilinear, pad], tag: empty}
  verdict: unsupported
  reason: XNNPACK declines an empty input
- name: reshape-unsupported
  match: {id: [reshape/*to=-1x, 'transpose/low_ranks/perm=empty,*', transpose/high_ranks/perm=6x*], without_id: reshape/empty/*}
  verdict: unsupported
  reason: XNNPACK declines the shape [-1], and a transpose of rank 0 or 7
- name: pad-unsupported
  match:
    op: pad
    dtype: [float16, float32]
    without_tag: empty
    id: pad/*
    without_id:
    - pad/invalid/*_pairs
    - pad/oversize/mode=constant,*
    - pad/special_values/mode=constant
    - pad/sides/mode=constant,*x
    - pad/sides/mode=constant,*shape=?x?*
    - pad/sides/mode=edge,pads=empty,*
    - pad/sides/mode=wrap,pads=empty,*
    - pad/sides/mode=edge,pads=0x0_0x0,*
    - pad/sides/mode=wrap,pads=0x0_0x0,*
  verdict: unsupported
  reason: XNNPACK pads only with zeros, and no scalar
- name: slice-unsupported
  match:
    op: slice
    dtype: [float16, float32]
    without_id:
    - layout/large/*
    - slice/*step=1
    - slice/ranks/*steps=empty
    - slice/*steps=1x
    - slice/*steps=1x1
    - slice/*steps=1x1x1
    - slice/*steps=1x1x1x1
    - slice/*steps=1x1x1x1x1
    - slice/open_ends/*name=to_the_end
    - slice/axes/a=whole,b=whole,c=whole,d=whole,*
    - slice/axes/a=whole,b=single,c=single,d=single,*
    - slice/invalid/*name=zero_step
    - slice/invalid/*name=fewer_ends
  verdict: unsupported
  reason: XNNPACK slices only with steps of 1
- name: split-unsupported
  match:
    op: split
    dtype: float32
    without_id: [split/*parts=0x0, split/*parts=1x1, split/*parts=3x3, split/*parts=2x2x2, split/*parts=2x2x2x2, 'split/*parts=96x96x96,*', 'split/tails/*first=1,second=1', 'split/tails/*first=8,second=8']
  verdict: unsupported
  reason: XNNPACK splits only into 2 to 4 equal parts
- name: transpose_conv2d-unsupported-5
  match: {op: transpose_conv2d, tag: dynamic}
  verdict: unsupported
  reason: XNNPACK takes TRANSPOSE_CONV only with a constant output shape
- name: pooling_quantized-unsupported
  match: {id: pooling_quantized/dilated_forms/*}
  verdict: unsupported
  reason: XNNPACK leaves it to the builtin kernels
- name: conv2d-unsupported-5
  match: {id: 'conv2d/invalid/const=true,name=bias_rank'}
  verdict: unsupported
  reason: XNNPACK leaves it to the builtin kernels
- name: pooling_quantized-unsupported-2
  match:
    id:
    - pooling_quantized/edges/dtype=int8,name=subsampling,op=max_pool2d
    - pooling_quantized/edges/dtype=int8,name=stride_exceeds_window,op=max_pool2d
    - pooling_quantized/edges/dtype=int8,name=padding_on_two_sides,op=max_pool2d
  verdict: unsupported
  reason: XNNPACK leaves it to the builtin kernels
- name: avg_pool2d-unsupported-3
  match: {op: avg_pool2d, tag: quantized, attrs: {padding: VALID, count_include_pad: false, ceil_mode: false}}
  verdict: unsupported
  reason: XNNPACK has no quantized AVERAGE_POOL_2D; only the forms that are composed in floats reach it
- name: avg_pool2d-unsupported-4
  match: {op: avg_pool2d, tag: quantized, params: {name: mean_counted}, attrs: {ceil_mode: false}}
  verdict: unsupported
  reason: XNNPACK has no quantized AVERAGE_POOL_2D; only the forms that are composed in floats reach it
suites: # opcert's record of each entry's cases: --update-baseline writes it
  activation_attributes: {fingerprint: ad22d616a0b043d8, profile: standard, cases: {bfloat16-unsupported: all, leaky_relu-unsupported: all}}
  activation_exhaustive: {fingerprint: 93f91f72fe57fc16, profile: standard, cases: {bfloat16-unsupported: all}}
  activation_quantized: {fingerprint: bc28a9d5fd9d4480, profile: standard, cases: {empty-unsupported-3: all, int16-unsupported-2: all}}
  activation_shapes: {fingerprint: 6b69fd34aaee0d67, profile: standard, cases: {bfloat16-unsupported: all, empty-unsupported-3: all}}
  activation_values: {fingerprint: fa44ab1e130a443b, profile: standard, cases: {bfloat16-unsupported: all}}
  arithmetic_floats: {fingerprint: 7e6e3f7881c7d8f8, profile: standard, cases: {add-unsupported: all, bitwise_and-unsupported: all, float32-fail-3: "-uSWwSYK:1:43 DDtntxvo:inf:19 FRn8vTFc:1:42 IUvcMNqE:8.8e-39:7.1e-38 OmmYvWwT:1:16 RY7WmLrF:1:19 hon3tTBD:0.75:6.8 i7OeKXZv:1:15 rBRMsj4t:1.8e-38:8.8e-38 wHvSXe65:1:7.7", maximum-fail: "1VbY7Q-5:inf:35 1tFNS02n:inf:19 4lhNwWLb:inf:19 6sIIwoxX:inf:3 AS_mWgPq:inf:19 Bt2PLWmz:inf:3 FqD-t7YS:inf:15 Gi5LPeCm:inf:19 GzzImsSI:inf:1 IqG9EX4e:inf:19 MSznVuY3:inf:19 QkzoWNnw:inf:3 SLFlDju5:inf:19 Td_BbKCN:inf:5 XDEC38MB:inf:5 Y9ql2wTd:inf:1 cTyRlo3_:inf:19 d6A0_LGP:inf:5 ebSEHCgM:inf:15 ic1yJJ8d:inf:19 q9ZdDt0d:inf:19 rVXwTEub:inf:19 teQN_AJ4:inf:19 uiDE_y8d:inf:3 vVGfe2lW:inf:5"}}
  arithmetic_quantized: {fingerprint: 9d66b2170ffa7e45, profile: standard, cases: {empty-unsupported-2: all, int16-unsupported: all, mul-unsupported: all}}
  arithmetic_shapes: {fingerprint: 0bdc3fb840a57556, profile: standard, cases: {add-unsupported: all, bitwise_and-unsupported: all, empty-unsupported-2: all, float32-unsupported: all}}
  attention: {fingerprint: fe510cfeb0c2382d, profile: standard, cases: {attention-fail: "EYMsAymb:inf:8", attention-unsupported: all, bfloat16-unsupported-2: all, dynamic-unsupported: all, layer_norm-unsupported-2: all, softmax-error: "GvQADBQ2"}}
  batch_norm: {fingerprint: 29a0c93b7a31ecf7, profile: standard, cases: {bfloat16-unsupported-2: all, layer_norm-unsupported-2: all}}
  clamp: {fingerprint: 1898eeb7272c0381, profile: standard, cases: {bfloat16-unsupported: all, clamp-unsupported: all}}
  concat: {fingerprint: 853ce29f6d8af374, profile: standard, cases: {concat-unsupported: all, concat-unsupported-2: all, concat-unsupported-3: all}}
  contraction_quantized: {fingerprint: f44e7a4c0de55675, profile: standard, cases: {contraction_quantized-error: "pr9kXuBq", fully_connected-unsupported: all, fully_connected-unsupported-2: all, fully_connected-unsupported-3: all, matmul-error: "W9Jz5Eo7 _LIqWWm-", matmul-unsupported: "-gK8ZlsW -xyudgB2 00OxIjHk 01aXCdmC 0i1sybTs 2G_GCKks 2TEmOzP7 39l4IYU9 3Rmajkln 3bKaPhWF 4JBFj0TC 4yazHiep 5RU5Ol9o 5W5lkl3s 6_dfTJwy 6gYgDo5Z 87X60KG8 8_lnmMmb 8pMfyvl3 95GD9bm9 9P_4QaH_ 9yRc1Dc8 ADbQMJyC BKgGyRhI BMKk1g08 Cr_uqr8Z FbHKMDzc HupZVYQb IiEbKnSH JJk__4ZL JS8kxMdi JWARrQA8 Kn_FvdCJ LymlhSwh M-p38n90 MEbdg4mH MraQJ1OC OPubua-O OSDgWWji OnBoLPN2 P7Kr7REz PBLH_1A2 Pk5VQ1DL QP-sewhX QzXE-2yE QzyXqr5Z RI4uMGIV RQrRxWGf RY_mJuQC Rwamtsul S4sejTrF ST0stKL5 SVit74qT T5CLouY3 U7MsDjf6 UFNmTR4M UZrtvLfp VCr3dwke VHEHE1FU VNpdhFKs VYVynzEG Y3AqtrC6 Z4a4KYCV ZAUGgadr ZlJKFXz2 _vijYv0T aDKeqlrY aeNFx_c9 cDezEufn cSYMC_Qf d3tj9Ew8 dIBC5CZq dXHlipJV dh03iu93 dpD031fq e1OE3DEG eOCLNfAe ecH9WHzS elz7wBbG fO5gA1oH gXv3DyzH gZHWP7lo i5YwFItL iF34pvJM jJkod7PC jYpTBEFO jmictfT- k6TdkNWR kV0FhVKY ka-OEOND lcAYQZJl nI6D7Fq- nYECCJDB o2ybj7iG puFeNx8b qv-vtHOS rrNKcK6u umOhz2uI wd9p5Qyf wp8ByCGK y6fE9XHs zAvf-2xN", matmul-unsupported-2: all, matmul-unsupported-3: all, matmul-unsupported-4: all}}
  conv2d: {fingerprint: 765a88453508b6e4, profile: standard, cases: {conv2d-error: "7arrXlPU KapZ_CL4 dCNy_1ob lUCjHHbj", conv2d-unsupported: all, conv2d-unsupported-2: all, conv2d-unsupported-3: all, conv2d-unsupported-4: all, conv2d-unsupported-5: all, empty-unsupported: all, float32-fail: "Du-PzbVX:1:89"}}
  conv3d: {fingerprint: a7ac179c55b90f14, profile: standard, cases: {conv3d-error: "DulUa70I", conv3d-unsupported: all}}
  conv_quantized: {fingerprint: 88a27363eab8b425, profile: standard, cases: {conv2d-unsupported: all, conv2d-unsupported-3: all, conv_quantized-unsupported: all, conv_quantized-unsupported-2: all}}
  depth_and_space: {fingerprint: 99e551a1beb93995, profile: standard, cases: {concat-unsupported: all, depth_and_space-unsupported: all, depth_to_space-unsupported: all, float16-unsupported: all}}
  depthwise_conv2d: {fingerprint: e9cd28ccdeb8285c, profile: standard, cases: {conv2d-unsupported: all, conv2d-unsupported-3: all, depthwise_conv2d-fail: "RtZTuWs-:1:33", depthwise_conv2d-unsupported: all, empty-unsupported: all}}
  dequantize: {fingerprint: fa4914bf3357ddee, profile: standard, cases: {dequantize-error: "5nVP7zhs cRsEBwvr ftQi1NYr iQ_nG9nq pDN-7Tgf xGj2Qpnh", quantize-unsupported: all, quantize-unsupported-2: all, reduce_sum-unsupported: "1IdJmIxK 1V2TSzdu 1oO4Ue1t 3qVB16jW 4krwojB8 7lv1ksae 8aaN0Dye 8qyngIvO 9SRe8L1W A91N5KQB AqDofNWs D1DtUv33 G-efOGge GDdN0kBZ GoEy4_3B Gpa0LaeO IOp9aHAB Jjobr63u LHa62o6Y LYfqEiqA MQHFjL86 NNpJaG2G P8koTrRM TW7Z_fco UA4BeC78 YsmmMkJL _Ppa0dGw _ggU9731 a4sOqcix b9xtpS4M eOevpr6_ fAlKuPol gM06Nyut hBHNNHmT jfs3Cnnh m3bkTPUP mlSbGLP3 nr6FenCo oGqnNI7L pagjK0u7 qhtHyQw1 r34zLpNl rzK-mhQB sBJjMZsy soK3WdjX tuhvEqUt vvGjnHgB yfVr1Hw9", unsupported: all}}
  fully_connected: {fingerprint: b01e886229b75d56, profile: standard, cases: {float32-fail-2: "DGHath1I:1:11", fully_connected-unsupported: all, fully_connected-unsupported-2: all, matmul-unsupported: "4HWzokVT 64kdnNYP 6x7a8TYb 9qzWGGV1 A1sc27cK AxgeyvAe DeaF-u2I Ey-KGuTz JN9Uc7pR Jm9GohUF LtW6Xkkc LtWTH953 Ni52x0Ei O3cgd1M7 QhpkRcjl R_5lPwy- Sab0RIIc Tevv6D4y TzS2bxL5 UHLZyl36 VMG-u3Ym VwCVFPCE Vzvrbi8- XBlPDpm6 XNktb-iV XbIrqT81 YSFbJQlJ ZjSE4EFn _G9-155H aqjkCqel bOf-bXIf cw8KSIrI g8BvN8Iz gefANpk6 h54QZrcz i66-Fp2u iAMGn4FH j6YLdRd2 kMhJec-O lCRgnFgW lr2agbDX nxx5W2_v oADKUyrD pigW6BJF quM7aa5z rxLhKziy ssg_H1dP treGDXof uC9owtOC v8YKGIy2 wflXl4pu wxCg4pxJ zcZDrmeA"}}
  group_norm: {fingerprint: 1f6abe64816605a1, profile: standard, cases: {bfloat16-unsupported-2: all, dynamic-unsupported: all, layer_norm-unsupported-2: all}}
  layer_norm: {fingerprint: 24a2c971b7052ee2, profile: standard, cases: {bfloat16-unsupported-2: all, layer_norm-fail: "ORW6hgtw:1:17 sF14jyOO:1:17", layer_norm-unsupported: all, layer_norm-unsupported-2: all}}
  layout: {fingerprint: 6c3637a43bf12b4a, profile: standard, cases: {broadcast_to-unsupported: all, concat-unsupported: all, float16-unsupported: all, float32-unsupported-2: all, slice-unsupported: all, split-unsupported: all}}
  matmul: {fingerprint: a452477c33a4da66, profile: standard, cases: {float32-fail-2: "veEh1D46:1:9.9", matmul-error: "2EWQgCvw I50chQ19 LwRhjQ2A M-U86-9A QMlTU2TP Tz2r_evD XIU-1BPU ZD6G9hyT ZUAdL34g bOnZ8Sug cgXpz9Lm hmm_6IDd lfm7fCjm xJtnHs45 zgnhOaWj", matmul-unsupported: all}}
  pad: {fingerprint: 73b15b71477460d4, profile: standard, cases: {concat-unsupported: all, empty-unsupported-4: all, pad-error: "-48ZvWMZ 3EW8hLgg 7VaJO7fu A79amkR_ F8iz9h9h J3oKg2G3 JLrqfqIm KWcBHVPG YS--YU2s ZYUa7KFn mKxq9Kwp wan7ukG3 xiDrF-hq zb0Qe29L", pad-error-2: "1aSrz7wI", pad-unsupported: all}}
  pooling: {fingerprint: b3e5b64162e71b14, profile: standard, cases: {avg_pool2d-unsupported-2: all, float32-fail-2: "Bj-jrG_u:1:1.2e+02 DqmX08V8:1:1.2e+02", matmul-unsupported: "-MyDpqJT 0JUzLbHo 15OCkeW_ 1NW9n6nl 1j2aGwK7 2Hs_j__2 2N2ahg2e 2eypv4-I 2qEVht9Q 3ZvRvQ6s 3fUV_o3Z 3mAjFk9Z 5CqcXjBR 5GV6fB0c 5aGmzHP0 61j_W2gx 6WegsIaM 6hQljogB 6qQQ6Mtl 6rHSan9F 7avLSj4N 82CQmHNF AvbOcj0Z BCgtU8et BkJBRc_w C1S-F979 CTN5vQgp ChCRQpXB CxtzSi10 DPz1AX9l EwdgtjsF F3Xrg6WI FshOi0pq FvbjMtHg GH1NCLzx G_XD49x5 Gc4H6cLs GrfNmiW8 GsNpquKJ I8hSP8D6 IaxrzR6F IcWySoHT IxxHZ71U Jb71he9C KKhCvex3 Mq5qAsHq NJwxaebl NfvOGWMe NtQ1aLnk O8Y0kXYu OQgzATvb PA4XXg0K P_M-ySOP PiEeaBQO Q5-w2cEU QTKQsqOB RE9wtxDG S9DF5Fhx TEVYRua8 TFZbwUSw TXvclZH3 U9dr8vK5 V0_xhcYr W4iQtQ-h WPjPjlSb WsYpLSiv XWmOjvbU XxM4fTvU YbdZBFHz YnSMouQI Ynh3eCaG Z4KLOO_1 Zd4u1biB _-CkyscA _i2hQSPZ a6izOUY7 aU3cYMuJ c9iKqxQY cGI41ESx ck6cqmxO dH6BA22n dQZWDJSV dy5m2vyu eF8M1sMc fGVuBPD7 gbvD-VvI gdsI79tB ghkTrbC8 i9Z7Wn0S jWa63ssx khpNrXs_ ltrAGPZG mCilTPF4 mEvIHCKt n118tZB5 nvolGZAE o49BI4pu o9M4tWAk pfROgyH7 qRymMOXQ qShuvhR4 qrpy0v5s qv3aU75o rplBaPsL s4NNY5Ow sE9PYtcf sc-qfNTL sr9mtDzp tl28zmRx uML97AnE vHbBObdz vamJIYrx wHk2T0Xu y0tuHGdh yC3RsS2F yqxHWy_b yueYFCT5 yvBeZh9P z9wIxORQ zOi43d1W zQE0T6Ls", max_pool2d-fail: "OSt__tYd", max_pool2d-unsupported: all, max_pool2d-unsupported-2: "-eIZs4fq 0Gb2eGyD 0MS-lvU5 0Qo9lmfF 0cHJWvxZ 11pUnJz3 1kuMIWxO 26DSTUgv 2KZJxxQ0 2TqsFhg8 2XHRtZwM 2d2zr7Pw 2ljPFCfC 3-dMZ3fU 35v5IVqV 3IHuwymV 3a6JJRy8 417B9kdx 4La1xiR9 5Co2odyR 5TwdLnMX 5nTgwcH1 64qCQKTw 659pqxfF 6SIQSffZ 6WSm6eta 71R4bde5 7ZQmfxkq 7pV69OSE 862sS2E5 8IzKLaNM 8_ejAejL 8aVycrxo 8sW0CHg8 9oqa4YUi AV1VbjxD AnwyKCVt B3euzq92 BBrYmZPC BNfIv4f8 Bchpler3 BzXdqs3S CTqykj1j ClQmBvbC D7fduEl3 DpIkikQf E-U-hnuG EAXINGAk FC671Hqg FFiNACsb Fcw3bYAr G2pAPlZ8 GEWNRTF6 GM1s_f0p GQ-eA4hZ HRzzLCfx IXI2QgS6 JgTRTFSW KSFMkTpW KkUFHe36 KpRAawSy M6adUwp7 MKB0VUi3 MRa7I5Mf MTvQ7Zpy N3CVefyL NXecxSYl NnpgJGAu NqoiQJcG O_O2Bor3 PIDzdPrN PP7pQaAM Q80z35N7 Q9b8gPKA QYyBF-R3 R3w-ohfY RCY7VRNG RkV0UW2r S9aNwVxs SZRPw87W SeLVHUQn SgNPrDon T40J1-AS TYtgD2U7 U2GM9GWp UdpHNkfo UkkjgV2a UmxOAlSP VUSF5-Di W5-zSiLh WT6zUpnu Wdj7LLMO WqsHw3a9 X3rl0lnW X6Lkjjy6 YZr9pPt8 Yfe5JzVY Ynnx8GPk YronHydD Z7h8lgsW Zeruw0NX _ihMyt4V aF5vceKr aFuoCmE8 b0pGW3Du bKagUjee buZ1mNCF c9o8G5gb cYX00_FR cxnGZGeK dP7bQlgC e5ZMBiqI e7hoAtsV ed7fqigV edZKa6FC fZOGk-Ld fmxBdg4l fosNRXat gUa8--v- gXrOyeE6 gZEEp5b5 grqhudbL hlYxWxuC i4Ijf0RB iNNJNNho ikUyJUzq jj7lVDcj lDd5MNRV lHSmjoHC lQM1i8wT lmCq3qwi luWj9deL lymd9qTV mo0te9dt nDC2o8RM oW7id1dP ocDtxCwM odaxnIFb oefyT50m pO6ldX47 pOMEOVwl pZ1e4pot pmhlWgjH qLXs3qAa qe-6USMl r-jcQeZj r7fRsDaA r8InS_7P rT7fYrF8 sIJWxsg2 sYw863xA shnPZdCY snxlXUHz svTfSsFJ tfH24iZt uME1t5x5 uYJ0e4yy uiWcMdsE vK81uc_w vNFTxyIP vikn0fcr vpQ87cPB w45M_IM4 w5dESCe8 x8T7kL4x xB4FQNQU y3kDgDL4", max_pool2d-unsupported-3: all, max_pool2d-unsupported-4: all, max_pool2d-unsupported-5: all, max_pool2d-unsupported-6: all}}
  pooling_quantized: {fingerprint: 17fcac8d23481053, profile: standard, cases: {avg_pool2d-unsupported: all, avg_pool2d-unsupported-3: all, avg_pool2d-unsupported-4: all, matmul-unsupported: "1IZsr_7V 4KMu1P2O 4R4eW5YE 4VAsOns1 4YP2YZH5 4_OB4A1q 7BBC5v3o 7GwxUeL9 8eI15xCV 9fewjre9 9nakz4Jp AIC4s0d- Be-Y0sYc CsSh1OC1 DGnardWS E78seTi4 GQcpaLsB H8YGxQZd JbXu95Ct Lb9ND5Vb Mw018YsB N2wIYGoG OIEY2bb7 PRWDFls4 QezeNDJT QzadszLf ROwGUsnC TB25HDFg ThVVBJXY VjIsW7i- WYPVIA4S XdED8Ug_ YVSkC6BV YpJ9uG2u ZIN1-JFP _zSFodXm b-EKzRoF bIIY5arr jL7Xfw4A lGGvGMFS mTnjIqTi mojxNdUx ocvbMCnr oqi-pHW2 r4A-_oeH t4FaiqpE wN1oaQMU wbehYfT6 wpJU1dWo xFKn_ZOp y5OGRMrv yQ73ft4C ynTzI6S0", max_pool2d-unsupported-2: all, max_pool2d-unsupported-3: all, max_pool2d-unsupported-4: all, pooling_quantized-unsupported: all, pooling_quantized-unsupported-2: all}}
  prelu: {fingerprint: 88c4184e66a2f0a4, profile: standard, cases: {bfloat16-unsupported: all, empty-unsupported-3: all, prelu-unsupported: all, prelu-unsupported-2: all}}
  quantize: {fingerprint: 72448c25878ef54c, profile: standard, cases: {quantize-unsupported: all, quantize-unsupported-2: all, reduce_sum-unsupported: "-bXnv4lQ -mlaFZnv 2c4X-qY_ 2pI9ThIz 3GX1gevw 3fXt2vyv 4ywELSxr 5xLpdmmw 7iAy81dy BPKIOT5v F7bAnplb FynrhUm8 GBM4JUx6 JY_d4F9X LCZYiNQU LzgjjVUv SH9E8AUM ZDrrF25i ZH_7bS8u _43ZsY_j _ckct2Gw dVgAw3WT jJEcEGGI l087L_wA pnPU6yxQ qSN2sgCB r99zANc6 sa1qRhkw v4Q_uljX x0josdDy", unsupported: all}}
  reduce_axes: {fingerprint: 57e9d935e7a6afb9, profile: standard, cases: {int8-unsupported: all, reduce_axes-unsupported: all, reduce_prod-unsupported: all, reduce_sum-unsupported: all, reduce_sum-unsupported-2: "7kP9bzjZ A35MAvjf DjezRh6d KggoC_QE R-qPlJNM VvFdV_t6 _zOX7AQ3 cZfgoeAz kyjbKL1y oDb85tmJ tDqcyOI4 upnjY0Pv"}}
  reduce_mean_quantized: {fingerprint: 651cdbead0bef8c9, profile: standard, cases: {reduce_sum-unsupported: all, reduce_sum-unsupported-2: all}}
  reduce_values: {fingerprint: 237d44f5351045f2, profile: standard, cases: {float32-fail-4: "3gTuHjs0:1:12 aBq1X-lB:1:11 hi3BHZKy:1:11 nwEAsAre:1:12", int8-unsupported: all, reduce_prod-unsupported: all, reduce_sum-unsupported: all, reduce_sum-unsupported-2: all}}
  requantize: {fingerprint: eff7938e046f58b5, profile: standard, cases: {quantize-unsupported: all, quantize-unsupported-2: all, reduce_sum-unsupported: "-TlkfvnQ 0fJ4obDu 2K0s_w9O 4MNEQR7k 4UwJxlSs 5epmLEkv 8iNBBNua 9HEA02s8 DVkrVunc F1JscrZg GmJ0ioyT HS0ixt6U LjH2Ethm Mh6CYO1H MrgRFN1F NVar2P3H QCySnzVM RrUz3Ukl UCy18rqO UpXCVNCx Wq83gapO X37p1MdD XaPoLupC Yj2OQOXI Z3zL28hy aB6q9GD6 b2Hd4adH bqwXgWg2 cDQe7uWd dIPjOosw eAQCb_1_ eF6Sqskh fDJwlv2z fc14GKP6 hWGdIzRx hdShDPIp lodtWHDb m5996SkL osdRIsOU q1Sbklt- sGpYMBNV swwj0EaS tiAQeNKX u8Cp5U5a wJVTDHiD wVfHnIzm weGqNb_f yJpsn_mW zFqGpxlI", requantize-fail: "39RK-dmS:0.021:0.88 7OyGl7E-:0.014:0.036 8XiytJQW:0.026:0.17 8hC-bgP5:0.0077:0.086 A7DfXl47:0.0072:0.19 Dewds83K:0.0061:0.012 FBkZLdgn:0.018:0.36 Gd52VYpA:0.02:0.21 OHwUb0OT:0.014:0.014 QAjmi1Cq:0.007:0.055 QmYXdN3v:0.0069:0.34 UmdLKTHe:0.018:0.1 XRI1izke:0.0078:0.016 XzA70vKw:0.091:1.9 civoN7jE:0.014:86 e8ocujy7:0.0071:0.14 fLTD1utU:0.011:4.4 hYj0TIqW:0.014:5.4 jdU4siMO:0.0079:0.024 jyDPG3iL:0.013:0.16 kkp8cu8W:0.0057:0.0057 mV6NEHpJ:0.007:0.041 mdpSZqtw:0.016:0.031 s3riLQ3M:0.011:70 uGv9nlGa:0.015:0.043 uWytD3j5:0.005:0.005 wRPpTj22:0.0079:0.16 wg-ayHwZ:0.016:0.41 yOYvOCfh:0.0079:0.039", requantize-unsupported: all, requantize-unsupported-2: all, requantize-unsupported-3: all, unsupported: all}}
  reshape: {fingerprint: b0b5a800bd22ca1a, profile: standard, cases: {broadcast_to-unsupported: all, concat-unsupported: all, empty-unsupported-4: all, float32-unsupported-2: all, reshape-fail: "J8VVZGjK kcYPb-3g", reshape-unsupported: all}}
  resize_bilinear: {fingerprint: f13c4c0445004d27, profile: standard, cases: {concat-unsupported: all, empty-unsupported-4: all, float16-unsupported: all, resize_bilinear-fail: "-LgtRMQT:1:80 HgLhSxY4:1:84 p5G4_dSA:1:79"}}
  reverse: {fingerprint: f934029148f98337, profile: standard, cases: {concat-unsupported: all, float16-unsupported: all, float32-unsupported-2: all}}
  roll: {fingerprint: 32b490376cb8d767, profile: standard, cases: {empty-unsupported: all, roll-error: "y9iBFl_W", roll-unsupported: all, roll-unsupported-2: all, roll-unsupported-3: all, roll-unsupported-4: all, roll-unsupported-5: all}}
  slice: {fingerprint: 6658b112c0ba6612, profile: standard, cases: {concat-unsupported: all, slice-fail: "GwaG0Cp4:inf:inf", slice-unsupported: all}}
  softmax: {fingerprint: cf876de255b5ae1a, profile: standard, cases: {bfloat16-unsupported-2: all, layer_norm-unsupported: all, layer_norm-unsupported-2: all, log_softmax-unsupported: all, softmax-error: "BKdDMTpd ifPexBah"}}
  split: {fingerprint: f56c65e36ad7e31d, profile: standard, cases: {concat-unsupported: all, float16-unsupported: all, split-unsupported: all}}
  transpose: {fingerprint: aa9da3ff135e1d13, profile: standard, cases: {concat-unsupported: all, empty-unsupported-4: all, reshape-unsupported: all}}
  transpose_conv2d: {fingerprint: 58ea148465c437e2, profile: standard, cases: {float32-fail-2: "G6AVtEXK:1:3.4e+02", fully_connected-unsupported: all, matmul-unsupported: "0Eks-SMU 2KQw7pDC 4yJvnnMd 5VdaoDGi 7AvnAlvM 7yMY5mCk 8I6jsRXc A2V7DodQ F-HQCbBQ FJ6046yJ H-JMo3Rp HLFjwIQs IUtcEfJc Pl7pdQi0 R2PpKYB6 SEBClwX1 XsyCy8H8 _Fpvr6Dn a-8rG5rm ap_XWgWm blHpZRZr dbdDteHM eZfYAeEz eh5QLVN1 ewCxFDAr ih89kYhn k5KjaR7J kXdnkWiF nJzPWSdi obE0rKGf peVf2JnJ tZ90ud5J u7J39OhQ vIJzccl3 yDC2NlQR zJ8DXP_u ztYTUKuj", transpose_conv2d-error: "j-XYAFzK", transpose_conv2d-unsupported: all, transpose_conv2d-unsupported-2: all, transpose_conv2d-unsupported-3: all, transpose_conv2d-unsupported-4: all, transpose_conv2d-unsupported-5: all}}
  unary_exact: {fingerprint: fd40c4ec2e7bece6, profile: standard, cases: {bfloat16-unsupported: all, sign-unsupported: all}}
  unary_exhaustive: {fingerprint: 2b240cde56712db9, profile: standard, cases: {bfloat16-unsupported: all, sign-unsupported: all}}
  unary_shapes: {fingerprint: b53554ff286e4be1, profile: standard, cases: {bfloat16-unsupported: all, empty-unsupported-3: all, sign-unsupported: all}}
  unary_values: {fingerprint: 1be45727a765adce, profile: standard, cases: {bfloat16-unsupported: all, sign-unsupported: all}}
declined_suites: {arg_extrema: {fingerprint: e66a11e9cafc8874, profile: standard, cases: {reduce_prod-unsupported: all}}, arithmetic_integers: {fingerprint: 466bfa6192ec0a39, profile: standard, cases: {add-unsupported: all, bitwise_and-unsupported: all}}, bits: {fingerprint: 802cbb1c29915984, profile: standard, cases: {bitwise_and-unsupported: all}}, broadcast_to: {fingerprint: dfb53d1162032a48, profile: standard, cases: {broadcast_to-unsupported: all}}, cast: {fingerprint: cdfd2ec37ab0bdba, profile: standard, cases: {reduce_prod-unsupported: all}}, comparisons: {fingerprint: 04f5694a4dc2d50d, profile: standard, cases: {bitwise_and-unsupported: all}}, cumsum: {fingerprint: 3d835f3734b2a0f4, profile: standard, cases: {reduce_prod-unsupported: all}}, data_format_dim_map: {fingerprint: 42baabbed399fa9a, profile: standard, cases: {data_format_dim_map-unsupported: all}}, data_format_vec_permute: {fingerprint: 551f63247ddf2c9e, profile: standard, cases: {data_format_dim_map-unsupported: all}}, gather: {fingerprint: 20790b6501247557, profile: standard, cases: {broadcast_to-unsupported: all}}, gather_elements: {fingerprint: 76143682bbf107a2, profile: standard, cases: {broadcast_to-unsupported: all}}, gather_nd: {fingerprint: d36077c90b4de80f, profile: standard, cases: {broadcast_to-unsupported: all}}, gather_values: {fingerprint: e4c073899703252a, profile: standard, cases: {broadcast_to-unsupported: all}}, logical: {fingerprint: 09accfd61835820c, profile: standard, cases: {bitwise_and-unsupported: all}}, logical_not: {fingerprint: 67b86c58d03e72c5, profile: standard, cases: {bitwise_and-unsupported: all}}, one_hot: {fingerprint: 700a79e8781f7bc5, profile: standard, cases: {broadcast_to-unsupported: all}}, pow: {fingerprint: 77ae306dd7575f95, profile: standard, cases: {bitwise_and-unsupported: all}}, resize_nearest: {fingerprint: 8930cafb4b5474ff, profile: standard, cases: {broadcast_to-unsupported: all}}, scatter_elements: {fingerprint: e5d8f7f5bd1aea89, profile: standard, cases: {broadcast_to-unsupported: all}}, scatter_nd: {fingerprint: 9fb42c6d34d1b3cb, profile: standard, cases: {broadcast_to-unsupported: all}}, scatter_values: {fingerprint: d000135260b4f048, profile: standard, cases: {broadcast_to-unsupported: all}}, select: {fingerprint: 94a11623a2829039, profile: standard, cases: {bitwise_and-unsupported: all}}, softmax_quantized: {fingerprint: f68f528104deb0c4, profile: standard, cases: {softmax-unsupported: all}}, tile: {fingerprint: a022f8b933572fb6, profile: standard, cases: {broadcast_to-unsupported: all}}, top_k: {fingerprint: 502c2bb36a4d15fb, profile: standard, cases: {reduce_prod-unsupported: all}}, triangular: {fingerprint: 7eebf183e36ff8fd, profile: standard, cases: {broadcast_to-unsupported: all}}, weights: {fingerprint: f3bb5a1a516c9677, profile: standard, cases: {broadcast_weights-unsupported: all}}}
