# onnxruntime 1.32.0 on x86-64, with the default opset and provider.
# docs/findings.md has a minimal input for each bug.
format: 1
suites:
  activation_attributes: ad22d616a0b043d81631e4c0435d015525e992f7e3b45051aaf03ec2a4f9b20e
  activation_exhaustive: 93f91f72fe57fc164d89fbb198b34965396de03ce528d9804aeaa7c4d4b504fd
  activation_quantized: bc28a9d5fd9d4480864a7830b464c41018d0dc5a267eb14fdc642212f14a94a4
  activation_shapes: 6b69fd34aaee0d67696efe33f41e56847d2f3fcb42690cb8e04526d54edd5159
  activation_values: fa44ab1e130a443bd64f9a88b16b7f9d90c8c5597012ddd1fc8b08d0945c67b6
  arg_extrema: e66a11e9cafc887410527c8819806933568bc0bb608a38f54f392c47bffdc5d7
  arithmetic_floats: 7e6e3f7881c7d8f822d604aeea1f60a376e15d3ea506747de4f59419f81cf54d
  arithmetic_integers: 466bfa6192ec0a39b5e0370a84bc3ab5025d1008f7e2a3de43fdf8f0979a35bb
  arithmetic_quantized: 9d66b2170ffa7e4500bc08404c8e560367222aa5e2e31e7d4d9e3ecf378f81b8
  arithmetic_shapes: 0bdc3fb840a575563f0fa6eaa078b0d7fa61eb2274ccf599edc95befc3ce6db5
  attention: fe510cfeb0c2382d025c19e6d61939344fe5ddcd856bd2284691d2e3945da56d
  batch_norm: 29a0c93b7a31ecf7fd70d261c62e952ae42cef3d166910c0c329a7c9c66a550a
  bits: 802cbb1c2991598434f3261c895125602bb45a6921811850d2bf2cdf03390e96
  broadcast_to: dfb53d1162032a48277b283fb5de1fc96f6cf51dcfa74c8f2a4dc601ba7faa61
  cast: cdfd2ec37ab0bdbaf1d93ccb2d48f2a9de8eaeaea3d859f18e270da4f656e011
  clamp: 1898eeb7272c03817b1f8346cbd09b6f06f7c8aae6211cf71f90eb413cd6cbff
  comparisons: 04f5694a4dc2d50d05aabe6866469101abf7fe322fcd647282e236c488e7f202
  concat: 853ce29f6d8af374423fffa165459bf0763838fe915f78425b41d2f3900044a2
  contraction_quantized: f44e7a4c0de55675123eef4a20068c8f05a91cabbe5d88a835b479799cdb567f
  conv2d: 765a88453508b6e4738e18ab6bc67bf79727deaff02a23442dbb5f01d1b2accb
  conv3d: a7ac179c55b90f14da8148fbb7a36ab51c218a38874f99b1720e1ea7a6c28e77
  conv_quantized: 88a27363eab8b425f2e955d10449cdde961d97a3d368df6324071596d93e0a57
  cumsum: 3d835f3734b2a0f4baddeab82a0642be91522b33dd4d94eec8f0fcc93d002129
  data_format_dim_map: 42baabbed399fa9a86c328eca2d2b704bb4400532530a05104d34221fed62bb5
  data_format_vec_permute: 551f63247ddf2c9e5747984c3eb2989fcc7634ffd0c5e7bb931f172e9b8da8a6
  depth_and_space: 99e551a1beb9399591e068ae21e08cbc48da52cf81f2afb9b09ea182424f8e5b
  depthwise_conv2d: e9cd28ccdeb8285cccdd7bd7a92f470c1fd54b5e8fe1f579827ef675276118f0
  dequantize: fa4914bf3357ddeed5357bae49120e6d02f6d6ecfa55661c3d828c52a9c87816
  fully_connected: b01e886229b75d56b1a3b70cf24c121c4ab42a863497a15a2ca8078740e6af7c
  gather: 20790b65012475579a0897fc3385e88cb6504ee9a25133958f1ec38fa2d6d3e1
  gather_elements: 76143682bbf107a2e11bf0e74f7f71c64e6048a66e4da3497e50f510e6e9f8fe
  gather_nd: d36077c90b4de80ff3b507f2a9d7442a30e3cbf368320b5814f62345f2534c08
  gather_values: e4c073899703252ab6be90e3d002450f3bca6aa6bc54bd5baa3d5b0efaac4ec3
  group_norm: 1f6abe64816605a103719cd220947f4bb5191aa2dd8387f15e7a4f8b826d80b3
  layer_norm: 24a2c971b7052ee2bc4f99fbc95d61a69d922e13a89912ebae2f04a58d0b5a19
  layout: 6c3637a43bf12b4a354a1e70f95af5551f8e87ad12eb58628776c5be20cb4c44
  logical: 09accfd61835820c71f343f0690a27d9c70f42bf5068eaffb4309227843a459f
  logical_not: 67b86c58d03e72c53b55c02d8eb9629d0ee513dc3eb891cec5f2101e809315db
  matmul: a452477c33a4da6697cda3fa1314703652aa1d2607a5cd22bcdb2f1a61ab311e
  one_hot: 700a79e8781f7bc5e0b986032fbd767d67f6b1e4dcbd7a6b4fbe4457ff3b0dbc
  pad: 73b15b71477460d420e55c7e6f7c0b1a7b5c4721fd111bea0d0cd85c3d348f31
  pooling: b3e5b64162e71b146f71e11195df997065ab676f9b3ea7f7ac286d1ae14c99f8
  pooling_quantized: 17fcac8d2348105361a2f29fe58024d5173b2bd3e1ac9b68f7924d5c41885934
  pow: 77ae306dd7575f95689e4312641f19833cfdcd44d6e497d5e4b4400aa22a25c0
  prelu: 88c4184e66a2f0a4a2d146ef7289c07a2a449ef495e7256909b76f7ee6e66d29
  quantize: 72448c25878ef54c9f0e2bc3c7b5f8c3c99cd681755257d1ae78b06a061c05f1
  reduce_axes: 57e9d935e7a6afb900b8f8aaef474bdee6d4a12dffa7fa2833ef38028f1e2577
  reduce_mean_quantized: 651cdbead0bef8c93f476bdfa6036e33f248d0328cb9fdebee616ca45fea0255
  reduce_values: 237d44f5351045f28eaf7b8cf73dd8b9f9d8c09c7fba3cffb16acaa2435b9efa
  requantize: eff7938e046f58b50ee789105da69b878938c97b2a0ffd7cbe21975ea4ee9ba4
  reshape: b0b5a800bd22ca1a2c37fb4e6e38154942cf985e750776bfdcf2745d364c97a8
  resize_bilinear: f13c4c0445004d278d72269dddf93641f73f91e164131909b13bcd3db2e082ad
  resize_nearest: 8930cafb4b5474ffe2dbcc2cbee31fa233041245975df496200145823c399952
  reverse: f934029148f9833786249aa7ae54d4b1aa580f386d43d533249df7b2ef4fbb6c
  roll: 32b490376cb8d76783ffcd0e6992969d43f7198d292838a08c60a5ea692a77c1
  scatter_elements: e5d8f7f5bd1aea899675b28b57211a52abe0c2a5d4623b4ff85b27b7ccc67442
  scatter_nd: 9fb42c6d34d1b3cbbb63061e2c841f24abd56038c1220e4d65952e1aecb60b46
  scatter_values: d000135260b4f048dc2019e458cd60fb9f2e994210fcf267336488effc04f3d4
  select: 94a11623a28290393db039d880c184f1eaab08092434e5e1eaad687327696304
  slice: 6658b112c0ba6612bbcd499dcc59230a210bea47ce885c30620ac2304ef6e60a
  softmax: cf876de255b5ae1aaeb8ea79fa9fd523f2c5d9c1adb6758b1fb4afc7ec00a592
  softmax_quantized: f68f528104deb0c412fd8a354155ce08cc3b95a73f16724d0d9f59d4217593fa
  split: f56c65e36ad7e31db390045d6c7233504f0ebe538bd222f65180e776bda6a432
  tile: a022f8b933572fb64504848768dfff09de90163829c9e78ab187cc807827e9fe
  top_k: 502c2bb36a4d15fbc709b69d36fb7176e7489b67ce5051d8f3bc8f48cfe3fce9
  transpose: aa9da3ff135e1d1371e924cad8c38b988794af6acaa40da1ad50c02a8bca718e
  transpose_conv2d: 58ea148465c437e215553c59686bf3f9d08b1075a52bf3dcb149ae7d3324110a
  triangular: 7eebf183e36ff8fdd7f0cee0c967d7b22f138822173d49abdd9c968e06d1459f
  unary_exact: fd40c4ec2e7bece63ca5f7b201fee3594fb98b5097b4f8e189a81928c124e56f
  unary_exhaustive: 2b240cde56712db9cfc07064bc2a84338b69eb3338c8fe87f26ef9a4922bf27d
  unary_shapes: b53554ff286e4be134e1b7ab66eda4230969ec98d997348c5e319cc360258feb
  unary_values: 1be45727a765adce895496934eb11e5bd48173b88df94e951890f21200e10430
  weights: f3bb5a1a516c967767bbb03d09ee7f6fcb83108ed89af174d3aca438121280e0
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
- match: {dtype: uint32, id: matmul/typed_no_terms/*}
  verdict: error
  count: 1
  reason: With no terms, MatMul of unsigned integers fails a check for the signed type
- match: {dtype: uint64, id: matmul/typed_no_terms/*}
  verdict: error
  count: 1
  reason: With no terms, MatMul of unsigned integers fails a check for the signed type
- match: {id: ['pooling_quantized/last_window/dtype=uint8,op=avg_pool2d', 'pooling_quantized/last_window/dtype=int8,op=avg_pool2d']}
  verdict: fail
  count: 2
  reason: The fused quantized average pooling counts the overhang of ceil_mode
- match: {op: [conv2d, depthwise_conv2d], dtype: [bfloat16, float64]}
  verdict: unsupported
  count: 117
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
  count: 108
  reason: Conv, ConvTranspose and AveragePool have no bfloat16 or float64 kernel
- match: {op: [matmul, fully_connected, max_pool2d], dtype: bfloat16}
  verdict: unsupported
  count: 76
  reason: MatMul, Gemm and MaxPool have no bfloat16 kernel
- match: {op: max_pool2d, dtype: [int16, int32, int64, uint16, uint32, uint64], without_tag: quantized}
  verdict: unsupported
  count: 43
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
  count: 69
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
