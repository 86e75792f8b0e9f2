# onnxruntime 1.32.0 on x86-64, with the default opset and provider.
# docs/findings.md has a minimal input for each bug.
format: 1
suites: {}
entries:
- match: {op: [conv2d, depthwise_conv2d], dtype: int16, id: conv_quantized/wide_bias/*}
  verdict: fail
  count: 2
  reason: The optimizer quantizes the float bias of a Conv between DequantizeLinear and QuantizeLinear to int32, which
    overflows
- match: {id: conv_quantized/mixed_signs/*, without_id: '*name=seven_bit_weights*'}
  verdict: fail
  varies: true
  reason: On AVX2 without VNNI, pairs of uint8 by int8 products saturate at 16 bits
- match:
    op: avg_pool2d
    dtype: [int8, uint8]
    attrs:
      ceil_mode: true
      count_include_pad: true
    id:
    - pooling_quantized/borders/*padding=1x1_1x1
    - pooling_quantized/attributes/*padding=VALID,strides=1x3,window=3x3
  verdict: fail
  count: 3
  reason: QLinearAveragePool, which the optimizer makes of the QDQ form, counts the overhang of `ceil_mode` as padding
- match: {op: [matmul, fully_connected], tag: quantized, id: '*/empty/name=no_terms,*'}
  verdict: fail
  varies: true
  reason: QLinearMatMul and MatMulInteger leave their output unwritten when K = 0
- match: {op: fully_connected, id: contraction_quantized/wide_bias/*}
  verdict: fail
  count: 2
  reason: The optimizer quantizes the float bias of a Gemm between DequantizeLinear and QuantizeLinear to int32, which
    overflows
- match: {op: max_pool2d, tag: nonfinite, id: ['*special=nan', '*/nonfinite_lanes/*', '*at=all,op=max_pool2d,special=-inf']}
  verdict: fail
  varies: true
  reason: MaxPool drops NaN, and starts from the least finite float, so that it never gives minus infinity
- match: {op: [max_pool2d, avg_pool2d], id: pooling/empty/name=no_channels*}
  verdict: error
  count: 2
  reason: The pooling kernels allow no empty axis but the batch
- match: {op: max_pool2d, id: pooling/dynamic_image/*padding=SAME}
  verdict: error
  count: 2
  reason: With `auto_pad` and a stride above the window, MaxPool works out a negative padding and refuses it
- match:
    op: matmul
    dtype: int16
    tag: quantized
    without_id: ['*const=false*', '*int16_int16*', '*/extreme_products/*', '*/large_multipliers/*']
  verdict: fail
  varies: true
  reason: The optimizer turns a float MatMul by dequantized constant weights into MatMulNBits, which rounds the other
    operand to 8 bits
- match: {op: fully_connected, dtype: int16, id: 'contraction_quantized/dense/batch=2x3,*const=true*'}
  verdict: fail
  varies: true
  reason: The optimizer turns a float MatMul by dequantized constant weights into MatMulNBits, which rounds the other
    operand to 8 bits
- match:
    op: max_pool2d
    id:
    - pooling/dilated/*dilations=3x1,padding=SAME*
    - pooling*/dilated/dilations=1x3*
    - pooling/max_attributes/*dilations=1x3,dtype=float16,padding=SAME*
    - pooling/max_attributes/*dilations=1x3,dtype=int8,padding=SAME*
  verdict: error
  count: 13
  reason: MaxPool demands less padding than the undilated window, which SAME exceeds with a dilation of 3
- match:
    op: [matmul, fully_connected]
    id:
    - contraction_quantized/mixed_signs/*name=spread*
    - contraction_quantized/saturating_pair/*
  verdict: fail
  varies: true
  reason: On AVX2 without VNNI, pairs of uint8 by int8 products saturate at 16 bits
- match:
    op: pow
    dtype: int64
    id:
    - pow/known_answers/name=beyond_float64
    - pow/integers/*,name=powers_of_three
    - pow/integers/*,name=first_powers
    - pow/integers/*,name=long_exponents
    - pow/scalar_integer_exponents/*,exponent=4
    - pow/integer_range_ends/dtype=int64
  verdict: fail
  count: 6
  reason: Pow computes int64 in float64, which loses the digits beyond 2^53
- match: {op: gelu, dtype: float64, without_tag: extreme, attrs: {approximate: true}}
  verdict: fail
  count: 16
  reason: The float64 Gelu is ONNX's function body, whose constants are float32
- match: {op: gelu, dtype: float64, attrs: {approximate: true}, id: '*/ends_of_exp/*'}
  verdict: fail
  count: 1
  reason: The float64 Gelu is ONNX's function body, whose constants are float32
- match: {op: sign, dtype: [float16, bfloat16], tag: nonfinite}
  verdict: fail
  count: 4
  reason: Sign of a 16-bit NaN is 0, though that of a float32 NaN is NaN
- match: {op: reduce_mean, id: reduce_mean_quantized/longest/dtype=int16}
  verdict: fail
  count: 1
  reason: ONNX has no quantized mean, and one running float32 sum of 67,591 real values drifts by 7 steps
- match:
    op: cast
    dtype: float64
    id:
    - cast/float_ties/*float16
    - cast/overflow/*float16
    - cast/known_answers/name=rounds_once
  verdict: fail
  count: 9
  reason: float64 is rounded to float32 first, and so twice
- match: {op: cast, dtype: [int32, int64, uint32, uint64], id: cast/integer_ties/*to=bfloat16}
  verdict: fail
  count: 6
  reason: Integers are rounded to float32 first, and so twice
- match:
    op: [reduce_sum, reduce_mean, reduce_prod]
    dtype: int64
    id:
    - reduce_values/known_answers/*
    - reduce_values/integer_sums/*
    - reduce_values/full_sums/*
    - reduce_values/integer_products/*
    - reduce_values/large_factors/*
    - reduce_values/extreme_sums/*
  verdict: fail
  count: 12
  reason: int64 is accumulated in float64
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
  reason: NaN is dropped, unless it comes first in its row or vector lane
- match: {op: [reduce_any, reduce_all], id: reduce_axes/empty/*, without_id: '*name=kept_*'}
  verdict: error
  count: 8
  reason: ReduceMax and ReduceMin refuse an empty axis of bool, for which ONNX defines a result
- match: {op: log_softmax, dtype: float64, id: softmax/nonfinite_rows/*}
  verdict: fail
  count: 1
  reason: A float64 LogSoftmax with a NaN late in a row gives finite results in the rest of that row
- match: {op: group_norm, id: group_norm/mean_far_above_spread/*}
  verdict: fail
  count: 3
  reason: GroupNormalization takes the variance in one pass, which cancels when the mean is far above the spread
- match: {op: group_norm, tag: empty}
  verdict: error
  count: 2
  reason: GroupNormalization is expanded into Reshapes that take a zero size for "copy" and cannot infer a size from nothing
- match: {op: [layer_norm, rms_norm], id: '*/empty/*shape=3x0'}
  verdict: error
  count: 2
  reason: LayerNormalization and RMSNormalization refuse an empty normalized axis
- match:
    op: attention
    dtype: float64
    id:
    - attention/attributes/batch=1,causal=true,const=true,depth=1,dtype=float64,heads=4x2,lengths=5x5,mask=none,scale=0.3,value_depth=6
    - attention/attributes/batch=2,causal=false,const=false,depth=9,dtype=float64,heads=3x3,lengths=7x3,mask=bool,scale=null,value_depth=4
    - attention/attributes/batch=3,causal=true,const=true,depth=4,dtype=float64,heads=3x3,lengths=5x5,mask=none,scale=null,value_depth=4
    - attention/attributes/batch=3,causal=false,const=true,depth=1,dtype=float64,heads=4x1,lengths=3x7,mask=added,scale=0.3,value_depth=4
    - attention/long_even_keys/
  verdict: fail
  count: 5
  reason: A float64 Attention takes the root of its scale in float32, which shows wherever that root is inexact
- match: {id: [attention/invalid/name=long_mask, attention/invalid/name=mask_rank]}
  verdict: fail
  count: 2
  reason: From opset 25, Attention cuts a mask that is too long, and lets one of rank 5 enlarge the output
- match:
    op: [scatter_nd, scatter_elements]
    id:
    - scatter_values/nan_in_x/*
    - scatter_values/nan_order/*
    - scatter_values/other_floats/*name=nan_in_*
    - scatter_values/nonfinite/*reduction=m??
    without_id:
    - '*turn=2'
    - '*reduction=mul'
    - '*op=scatter_nd,operand=x,reduction=max'
    - '*op=scatter_elements,operand=updates,reduction=max'
  verdict: fail
  count: 24
  reason: A scatter with `max` or `min` keeps a NaN only if it is the last value to arrive
- match: {id: 'slice/empty/end=2147483647,*'}
  verdict: fail
  count: 1
  reason: With a negative step, Slice reads the end 2^31 - 1 as an open end instead of clamping it
- match: {op: pad, id: ['pad/oversize/mode=reflect,*', pad/known_answers/name=reflect_oversize]}
  verdict: error
  count: 8
  reason: Pad refuses to reflect as far as the length of the axis
- match: {op: pad, id: pad/sides/*shape=empty, without_id: '*mode=symmetric*'}
  verdict: error
  count: 4
  reason: Pad refuses a scalar
- match: {id: 'pad/empty/mode=wrap,*'}
  verdict: error
  count: 1
  reason: Pad has no path for the mode `wrap` on an empty tensor
- match: {op: [conv2d, depthwise_conv2d], dtype: [bfloat16, float64]}
  verdict: unsupported
  count: 95
  reason: Conv has no bfloat16 or float64 kernel
- match: {op: broadcast_weights, dtype: bfloat16}
  verdict: unsupported
  count: 7
  reason: Expand has no bfloat16 kernel
- match: {op: [conv2d, depthwise_conv2d], attrs: {requantize: double}}
  verdict: unsupported
  count: 8
  reason: QLinearConv requantizes with a float32 scale and ties to even, and ONNX cannot demand another convention
- match: {op: [conv2d, depthwise_conv2d], attrs: {requantize: double_up}}
  verdict: unsupported
  count: 8
  reason: QLinearConv requantizes with a float32 scale and ties to even, and ONNX cannot demand another convention
- match: {op: [conv2d, depthwise_conv2d], attrs: {requantize: single}}
  verdict: unsupported
  count: 8
  reason: QLinearConv requantizes with a float32 scale and ties to even, and ONNX cannot demand another convention
- match: {op: [conv3d, transpose_conv2d, avg_pool2d], dtype: [bfloat16, float64]}
  verdict: unsupported
  count: 73
  reason: Conv, ConvTranspose and AveragePool have no bfloat16 or float64 kernel
- match: {op: [matmul, fully_connected, max_pool2d], dtype: bfloat16}
  verdict: unsupported
  count: 55
  reason: MatMul, Gemm and MaxPool have no bfloat16 kernel
- match: {op: max_pool2d, dtype: [int16, int32, int64, uint16, uint32, uint64], without_tag: quantized}
  verdict: unsupported
  count: 35
  reason: ONNX's MaxPool takes no integers of more than 8 bits
- match: {op: [matmul, fully_connected], id: ['*requantize=double,*', '*requantize=double_up,*', '*requantize=single,*']}
  verdict: unsupported
  count: 24
  reason: QLinearMatMul requantizes with a float32 scale and ties to even, and ONNX cannot demand another convention
- match:
    op: mul
    id:
    - arithmetic_quantized/conventions/*requantize=double
    - arithmetic_quantized/conventions/*requantize=double_up
    - arithmetic_quantized/conventions/*requantize=single
    - arithmetic_quantized/conventions/*requantize=float
  verdict: unsupported
  count: 16
  reason: ONNX multiplies quantized tensors between DequantizeLinear and QuantizeLinear, which promises no convention
- match:
    op: [add, div, equal, floor_div, floor_mod, greater, greater_equal, less, less_equal, mul, not_equal, pow, squared_difference,
      sub, trunc_mod]
    dtype: bfloat16
  verdict: unsupported
  count: 191
  reason: onnxruntime has no kernel for these types
- match: {op: [maximum, minimum], dtype: [bfloat16, int16, uint16]}
  verdict: unsupported
  count: 64
  reason: onnxruntime has no kernel for these types
- match: {op: select, dtype: [bool, bfloat16, int16, uint16, uint64]}
  verdict: unsupported
  count: 24
  reason: onnxruntime has no kernel for these types
- match: {op: [shift_left, shift_right], dtype: [int8, int16, int32, int64]}
  verdict: unsupported
  count: 145
  reason: ONNX does not define the operator on these types, up to opset 27
- match: {op: pow, dtype: [int8, int16, uint8, uint16, uint32, uint64]}
  verdict: unsupported
  count: 56
  reason: ONNX does not define the operator on these types, up to opset 27
- match:
    op: [abs, neg, ceil, floor, round, exp, log, sqrt, rsqrt, reciprocal, sin, cos, erf, relu, sigmoid, tanh, silu, softplus,
      hard_swish, hard_sigmoid, elu, leaky_relu, prelu, gelu, clamp]
    dtype: bfloat16
  verdict: unsupported
  count: 334
  reason: The CPU provider has no bfloat16 kernel for these
- match: {op: [erf, softplus, hard_swish, hard_sigmoid, elu, leaky_relu, prelu], dtype: float64}
  verdict: unsupported
  count: 163
  reason: The CPU provider has no float64 kernel for these
- match: {op: gelu, dtype: float64, attrs: {approximate: false}}
  verdict: unsupported
  count: 21
  reason: The float64 Gelu needs Erf, which has no float64 kernel
- match: {op: relu, dtype: [int16, int64]}
  verdict: unsupported
  count: 6
  reason: Relu has no int16 or int64 kernel
- match: {op: clamp, dtype: [int16, uint16], without_id: '*name=none'}
  verdict: unsupported
  count: 25
  reason: Clip has no 16-bit integer kernel, nor has the Where of its function body
- match:
    op: [reduce_sum, reduce_mean, reduce_prod, reduce_max, reduce_min, argmax, argmin, top_k, cumsum]
    dtype: [bfloat16, uint16, uint32, uint64]
  verdict: unsupported
  count: 307
  reason: There is no kernel for this type
- match: {op: [argmax, argmin, reduce_max, reduce_min], dtype: int16}
  verdict: unsupported
  count: 32
  reason: There is no int16 kernel
- match: {op: [reduce_sum, reduce_mean, reduce_prod, cumsum], dtype: [int8, uint8, int16], without_tag: quantized}
  verdict: unsupported
  count: 96
  reason: ONNX has no sums or products of 8 and 16 bits
- match: {op: quantize, dtype: [bfloat16, float64]}
  verdict: unsupported
  count: 30
  reason: QuantizeLinear has no bfloat16 kernel, and ONNX gives it no float64
- match: {op: dequantize, id: ['*to=bfloat16', '*to=float64']}
  verdict: unsupported
  count: 18
  reason: DequantizeLinear has no bfloat16 kernel, and ONNX gives it no float64
- match: {op: requantize, id: [requantize/known_answers/*, requantize/conventions/*]}
  verdict: unsupported
  count: 28
  reason: ONNX cannot demand a requantization convention
- match: {op: [softmax, log_softmax, rms_norm, group_norm, batch_norm, attention], dtype: bfloat16}
  verdict: unsupported
  count: 118
  reason: These have no bfloat16 kernel, nor have the operators into which they are expanded
- match: {op: [broadcast_to, tile], dtype: bfloat16}
  verdict: unsupported
  count: 10
  reason: Expand and Tile have no bfloat16 kernel
- match:
    op: [depth_to_space, space_to_depth]
    dtype: [bfloat16, bool, int16, int32, int64, uint16, uint32, uint64]
  verdict: unsupported
  count: 56
  reason: DepthToSpace and SpaceToDepth have kernels only for float16, float32, float64 and 8-bit integers
- match: {op: pad, dtype: [int16, uint16], without_id: '*mode=symmetric*'}
  verdict: unsupported
  count: 14
  reason: Pad has no kernel for 16-bit integers
- match:
    op: [resize_nearest, resize_bilinear]
    dtype: [bfloat16, bool, float64, int16, int64, uint16, uint32, uint64]
  verdict: unsupported
  count: 35
  reason: Resize has no kernel for these types
- match: {op: triangular, dtype: [bfloat16, int8, int16, uint8, uint16, uint32, uint64]}
  verdict: unsupported
  count: 22
  reason: Trilu has no kernel for these types
- match:
    op: one_hot
    id:
    - one_hot/dtypes/*
    - one_hot/deep/*
    - one_hot/int32_indices/*to=uint8
    without_id: ['*to=float32', '*to=float16', '*index=int64,to=int32', '*index=int64,to=int64']
  verdict: unsupported
  count: 23
  reason: OneHot has kernels for few pairs of index type and output type
- match:
    op: [scatter_nd, scatter_elements]
    dtype: [float16, bfloat16]
    without_id:
    - scatter_values/dtypes/*
    - scatter_values/other_floats/*name=nonfinite,*
    - scatter_values/other_floats/*name=subnormal,*
    - scatter_values/other_floats/dtype=float16,*op=scatter_elements
    - scatter_values/extrema/dtype=float16,op=scatter_elements,*
  verdict: unsupported
  count: 30
  reason: The scatters lack most reductions of 16-bit floats
