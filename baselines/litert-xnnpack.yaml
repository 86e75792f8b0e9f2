# ai-edge-litert 2.4.1 on x86-64, with `-o kernels=xnnpack`.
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
- match: {id: 'roll/ranks/*const=true,shape=2x3x2x2x3x2x3,*'}
  verdict: error
  count: 1
  reason: XNNPACK takes a CONCATENATION of rank 7, and then fails to prepare it
- match: {dtype: float32, id: conv2d/subnormal/*}
  verdict: fail
  count: 1
  reason: XNNPACK flushes subnormal numbers to zero
- match: {op: [matmul, fully_connected, transpose_conv2d, max_pool2d, avg_pool2d], dtype: float32, tag: subnormal}
  verdict: fail
  count: 5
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
- match: {op: matmul, dtype: [float32, float16, int8], tag: empty, without_id: '*name=no_batches'}
  verdict: error
  count: 17
  reason: XNNPACK takes BATCH_MATMUL with an empty matrix, and then fails to run it
- match: {op: max_pool2d, id: 'pooling/invalid/name=high_rank,*'}
  verdict: fail
  count: 1
  reason: XNNPACK's MAX_POOL_2D accepts rank 5, and ignores the last axis
- match:
    op: [add, div, maximum, minimum, mul, sub]
    dtype: float32
    id:
    - arithmetic_floats/special_values/*,name=subnormal,*
    - arithmetic_floats/gradual_underflow/*
  verdict: fail
  count: 10
  reason: XNNPACK flushes subnormal numbers to zero
- match:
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
  count: 25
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
- match: {op: [reduce_sum, reduce_mean, reduce_max, reduce_min], dtype: float32, id: reduce_values/subnormal/*}
  verdict: fail
  count: 4
  reason: Subnormal float32 values are flushed to zero
- match: {op: quantize, dtype: float16, tag: wide_accumulator, params: {scale: 0.037}}
  verdict: fail
  varies: true
  reason: For a float16 input, the reciprocal of the scale is rounded to float16
- match: {op: dequantize, dtype: int8, id: [dequantize/constant/*, dequantize/channel_counts/*const=true*]}
  verdict: error
  count: 6
  reason: A constant int8 input is unpacked as if it were weights, after which the delegate fails to set up
- match:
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
  count: 29
  reason: The multiplier is rounded to 8 fraction bits
- match: {op: attention, dtype: float16, id: attention/nonfinite_in_other_types/*}
  verdict: fail
  count: 1
  reason: The float16 BATCH_MATMUL turns NaN into -inf
- match: {id: layer_norm/subnormal/*}
  verdict: fail
  count: 2
  reason: XNNPACK flushes subnormal numbers to zero
- match:
    id:
    - softmax/empty/axis=0,op=softmax,shape=0x4
    - softmax/empty/axis=1,op=softmax,shape=3x0
    - attention/empty/name=queries
  verdict: error
  count: 3
  reason: XNNPACK takes a graph with an empty tensor, and then fails to reshape it
- match: {id: 'slice/empty/end=0,start=0,*'}
  verdict: fail
  count: 1
  reason: XNNPACK reads an end of 0 as the end of the axis
- match: {id: reshape/invalid/*name=zero_is_not_a_copy}
  verdict: fail
  count: 2
  reason: XNNPACK reads a size of 0 as one to infer, so it accepts a shape of no elements
- match: {op: resize_bilinear, tag: subnormal}
  verdict: fail
  count: 3
  reason: XNNPACK flushes subnormals
- match: {id: depth_and_space/empty/*}
  verdict: [fail, error, crash, unsupported]
  varies: true
  reason: XNNPACK refuses an empty image, and leaves the output shape of an empty batch unset
- match:
    op: pad
    id:
    - pad/oversize/mode=reflect,*
    - pad/oversize/mode=symmetric,*
    - pad/known_answers/name=reflect_oversize
    without_id: pad/oversize/mode=symmetric,pads=3_3-*
  verdict: error
  count: 14
  reason: MIRROR_PAD refuses a pad that needs more than one reflection
- match: {id: 'pad/empty/mode=reflect,*'}
  verdict: error
  count: 1
  reason: MIRROR_PAD refuses to reflect an empty axis even by nothing
- match: {id: conv3d/no_input_channels/*}
  verdict: error
  count: 1
  reason: CONV_3D refuses an input with no channels
- match: {id: transpose_conv2d/no_input_channels/*}
  verdict: error
  count: 1
  reason: TRANSPOSE_CONV refuses an input with no channels
- match: {id: 'contraction_quantized/distant_scales/op=fully_connected,scheme=int8_per_channel'}
  verdict: error
  count: 1
  reason: XNNPACK takes a multiplier of 256 or more, and then fails to prepare
- match:
    id:
    - conv2d/empty/name=no_inputs,padding=VALID
    - conv2d/empty/name=no_inputs,padding=SAME
    - conv2d/empty/name=no_outputs,padding=VALID
    - conv2d/empty/name=no_outputs,padding=SAME
  verdict: error
  count: 4
  reason: CONV_2D refuses no input or no output channels
- match: {dtype: float16, id: depthwise_conv2d/wide_products/*}
  verdict: fail
  varies: true
  reason: XNNPACK's float16 DEPTHWISE_CONV_2D sums in float16
- match: {op: depthwise_conv2d, params: {at: diagonal, kernel: [1, 1]}}
  verdict: fail
  varies: true
  reason: A 1x1 depthwise convolution turns infinity into NaN
- match: {id: depthwise_conv2d/subnormal/*}
  verdict: fail
  count: 1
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
- match: {op: [conv2d, depthwise_conv2d], params: {const: false}}
  verdict: unsupported
  count: 245
  reason: XNNPACK takes a convolution only if its filter and bias are constants
- match: {id: [conv2d/fresh_data/*, conv2d/upstream_cases/*]}
  verdict: unsupported
  count: 19
  reason: XNNPACK takes a convolution only if its filter and bias are constants
- match: {op: [conv2d, depthwise_conv2d], dtype: [bfloat16, float64, int16]}
  verdict: unsupported
  count: 223
  reason: XNNPACK has no bfloat16, float64 or int16 convolution
- match: {id: conv_quantized/mixed_signs/*}
  verdict: unsupported
  count: 18
  reason: XNNPACK takes no int8 filter with a uint8 input
- match: {op: [conv2d, depthwise_conv2d, roll], tag: empty}
  verdict: unsupported
  count: 13
  reason: XNNPACK takes no tensor with a zero dimension
- match: {id: depthwise_conv2d/hidden/*}
  verdict: unsupported
  count: 2
  reason: XNNPACK needs the option depth_multiplier, which is unknown while the channels are hidden
- match:
    id:
    - conv_quantized/conventions/*requantize=double,*
    - conv_quantized/conventions/*requantize=double_up,*
    - conv_quantized/conventions/*requantize=single,*
  verdict: unsupported
  count: 24
  reason: XNNPACK follows the convention `float`
- match: {id: conv2d/invalid/*name=no_groups}
  verdict: unsupported
  count: 2
  reason: CONV_2D derives the groups from the channels, so a model cannot state another count
- match:
    op: roll
    dtype: [bool, bfloat16, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64]
  verdict: unsupported
  count: 261
  reason: XNNPACK slices no plain integers, booleans, bfloat16 or float64
- match: {op: roll, params: {const: false}}
  verdict: unsupported
  count: 259
  reason: A shift or axis that is known only at run time needs GATHER, which XNNPACK lacks
- match: {id: roll/changing_operands/*}
  verdict: unsupported
  count: 8
  reason: A shift or axis that is known only at run time needs GATHER, which XNNPACK lacks
- match: {op: roll, tag: dynamic}
  verdict: unsupported
  count: 22
  reason: A shape that is known only at run time needs GATHER, which XNNPACK lacks
- match:
    op: roll
    tag: invalid
    without_id:
    - roll/invalid/const=true,name=more_shifts
    - roll/invalid/const=true,name=more_axes
  verdict: unsupported
  count: 14
  reason: The checks of the arguments need GATHER, which XNNPACK lacks
- match: {op: [data_format_dim_map, data_format_vec_permute]}
  verdict: unsupported
  count: 246
  reason: Composed from GATHER, which XNNPACK lacks
- match: {op: [broadcast_weights, assert_broadcastable]}
  verdict: unsupported
  count: 279
  reason: Composed from BROADCAST_TO and integer comparisons, which XNNPACK lacks
- match: {op: conv3d}
  verdict: unsupported
  count: 297
  reason: XNNPACK has no CONV_3D
- match:
    op: [matmul, fully_connected, transpose_conv2d, max_pool2d, avg_pool2d]
    dtype: [bfloat16, float64, int16, int32, int64, uint16, uint32, uint64]
  verdict: unsupported
  count: 522
  reason: XNNPACK has no kernels for these types
- match: {op: matmul, dtype: uint8}
  verdict: unsupported
  count: 95
  reason: BATCH_MATMUL takes no uint8
- match: {op: [matmul, fully_connected], id: ['*requantize=double,*', '*requantize=double_up,*', '*requantize=single,*']}
  verdict: unsupported
  count: 24
  reason: XNNPACK follows the convention `float`
- match: {op: avg_pool2d, tag: quantized, attrs: {padding: SAME}}
  verdict: unsupported
  count: 67
  reason: XNNPACK has no quantized AVERAGE_POOL_2D; only the forms that are composed in floats reach it
- match: {op: max_pool2d, dtype: [float16, int8, uint8], without_tag: quantized}
  verdict: unsupported
  count: 31
  reason: XNNPACK has no MAX_POOL_2D for float16 or plain integers
- match:
    op: [max_pool2d, avg_pool2d]
    id: ['*/remainders/*width=1', '*/remainders/*stride=3,width=2', '*/remainders/*stride=4,*', '*strides=1x3,window=2x2',
      '*strides=3x2,window=2x2', '*strides=1x3,window=5x2', '*strides=3x2,window=2x4', pooling/dynamic_image/*, '*name=stride_exceeds_image*',
      '*name=padding_out_of_reach']
  verdict: unsupported
  count: 179
  reason: XNNPACK takes no stride above the window
- match:
    op: max_pool2d
    id: ['*padding=1x1_1x1*', '*padding=0x1_1x0*', '*/last_window/*', '*/dilated/*padding=SAME*', pooling_quantized/dilated/*,
      '*name=max', '*name=max_ceil', '*name=max_dilated', '*name=widest_padding*', '*name=padding_only_*', '*name=zero_padding*',
      '*name=resnet_stem*', '*dilations=2x2,*padding=SAME*']
  verdict: unsupported
  count: 148
  reason: Padding that the builtin cannot state is added by PADV2, which XNNPACK lacks
- match: {op: max_pool2d, attrs: {ceil_mode: true, padding: VALID}}
  verdict: unsupported
  count: 55
  reason: The overhang of `ceil_mode` is added by PADV2, which XNNPACK lacks
- match: {op: avg_pool2d, attrs: {count_include_pad: true, padding: SAME}}
  verdict: unsupported
  count: 38
  reason: Counted SAME padding is added by PADV2, which XNNPACK lacks
- match: {op: [max_pool2d, avg_pool2d], id: ['*/invalid/name=zero_window,*', '*/invalid/name=negative_window,*']}
  verdict: unsupported
  count: 4
  reason: XNNPACK declines a window of no pixels, and so leaves it to the builtin kernels
- match: {op: [fully_connected, transpose_conv2d], params: {const: false}}
  verdict: unsupported
  count: 187
  reason: XNNPACK takes these operators only if their weights and bias are constants
- match:
    op: fully_connected
    id: [fully_connected/fresh_data/*, '*/dynamic_everywhere/*', '*/empty/*name=no_terms*', '*/empty/*name=no_units*']
  verdict: unsupported
  count: 12
  reason: XNNPACK takes FULLY_CONNECTED only with constant weights and bias, neither of them empty
- match: {op: fully_connected, id: ['*/mixed_signs/*', '*/saturating_pair/*']}
  verdict: unsupported
  count: 8
  reason: XNNPACK takes no int8 weights with a uint8 input
- match: {op: matmul, id: ['*scheme=int8_per_channel*', '*/weight_zero_points/*'], without_id: '*,n=1,*'}
  verdict: unsupported
  count: 44
  reason: XNNPACK's BATCH_MATMUL takes a second operand with one scale and zero point 0
- match: {op: transpose_conv2d, dtype: float16}
  verdict: unsupported
  count: 20
  reason: XNNPACK has no float16 TRANSPOSE_CONV
- match: {op: transpose_conv2d, id: ['*/dynamic/*', '*/hidden/*', '*/empty/*']}
  verdict: unsupported
  count: 11
  reason: XNNPACK takes TRANSPOSE_CONV only with a constant output shape that is not empty
- match: {op: transpose_conv2d, id: ['*dilations=2x*', '*dilations=1x3*', '*name=dilated']}
  verdict: unsupported
  count: 104
  reason: A dilated filter is made by DILATE, which XNNPACK lacks
- match:
    op: transpose_conv2d
    attrs:
      padding: SAME
    id: ['*name=same_sparse', '*name=stride_exceeds_kernel', '*kernel=1x1,*strides=2x*', '*kernel=1x1,*strides=3x4', '*kernel=2x2,*strides=3x4',
      '*kernel=3x3,*strides=3x4']
  verdict: unsupported
  count: 13
  reason: XNNPACK takes no TRANSPOSE_CONV with SAME and a stride above the kernel
- match: {op: max_pool2d, id: pooling/dilated/*strides=2x3*}
  verdict: unsupported
  count: 36
  reason: A dilated window is composed from STRIDED_SLICE, which XNNPACK takes only with strides of 1
- match:
    op: mul
    id:
    - arithmetic_quantized/conventions/*requantize=double
    - arithmetic_quantized/conventions/*requantize=double_up
    - arithmetic_quantized/conventions/*requantize=single
  verdict: unsupported
  count: 12
  reason: XNNPACK follows the convention `float`
- match:
    op: [bitwise_and, bitwise_or, bitwise_xor, equal, floor_div, floor_mod, greater, greater_equal, less, less_equal,
      logical_and, logical_not, logical_or, logical_xor, not_equal, pow, select, shift_left, shift_right, trunc_mod]
  verdict: unsupported
  count: 3097
  reason: XNNPACK does not take these builtins, or those of which they are composed
- match:
    op: [add, sub, mul, div, maximum, minimum, squared_difference]
    dtype: [bfloat16, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64]
    without_tag: quantized
  verdict: unsupported
  count: 833
  reason: XNNPACK computes on no plain integers, bfloat16 or float64
- match: {op: [add, sub, mul], dtype: int16, tag: quantized}
  verdict: unsupported
  count: 78
  reason: XNNPACK has no 16-bit quantized arithmetic
- match: {op: [add, sub, mul, div, maximum, minimum, squared_difference], dtype: [float32, int8], tag: empty}
  verdict: unsupported
  count: 17
  reason: XNNPACK takes no tensor with a zero dimension
- match:
    op: [add, sub, mul, div, maximum, minimum, squared_difference]
    dtype: float32
    id: arithmetic_shapes/broadcast/*,x=2x1x2x3x1x2x3,*
  verdict: unsupported
  count: 7
  reason: XNNPACK takes at most six dimensions
- match:
    op: [abs, neg, sign, ceil, floor, round, exp, log, sqrt, rsqrt, reciprocal, sin, cos, erf, relu, sigmoid, tanh, silu,
      softplus, hard_swish, hard_sigmoid, elu, leaky_relu, prelu, gelu, clamp]
    dtype: [bfloat16, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64]
    without_tag: quantized
  verdict: unsupported
  count: 1251
  reason: XNNPACK has no bfloat16, float64 or plain integer kernels for these
- match: {op: [sigmoid, tanh], dtype: int16}
  verdict: unsupported
  count: 44
  reason: XNNPACK has no quantized int16 kernels
- match: {op: sign, dtype: [float16, float32]}
  verdict: unsupported
  count: 69
  reason: XNNPACK has no SIGN
- match:
    op: [abs, neg, ceil, floor, round, exp, log, sqrt, rsqrt, reciprocal, sin, cos, erf, relu, sigmoid, tanh, silu, softplus,
      hard_swish, hard_sigmoid, elu, leaky_relu, prelu, gelu, clamp]
    dtype: [float32, int8, uint8]
    tag: empty
  verdict: unsupported
  count: 60
  reason: XNNPACK takes no empty tensors
- match: {op: [leaky_relu, elu], dtype: [float16, float32], attrs: {alpha: 0}}
  verdict: unsupported
  count: 4
  reason: XNNPACK takes no LEAKY_RELU with a slope of 0; elu is composed of it
- match: {op: clamp, dtype: [float16, float32], id: clamp/floats/*name=unit}
  verdict: unsupported
  count: 2
  reason: XNNPACK has no RELU_0_TO_1
- match: {op: prelu, dtype: [float16, float32], without_tag: empty, params: {const: false}}
  verdict: unsupported
  count: 62
  reason: XNNPACK takes PRELU only with a constant slope
- match: {op: prelu, params: {const: true}, id: prelu/x_broadcasts/*, without_id: '*slope=empty'}
  verdict: unsupported
  count: 6
  reason: XNNPACK has no BROADCAST_TO, which x needs first
- match: {op: [reduce_prod, reduce_any, reduce_all, argmax, argmin, top_k, cumsum, cast]}
  verdict: unsupported
  count: 2098
  reason: 'XNNPACK leaves it to the builtin kernels: it lacks the operator'
- match:
    op: [reduce_sum, reduce_mean, quantize, dequantize, requantize, reduce_max, reduce_min]
    dtype: [bfloat16, float64, int16, int32, int64, uint16, uint32, uint64]
  verdict: unsupported
  count: 522
  reason: 'XNNPACK leaves it to the builtin kernels: it lacks the type'
- match: {op: [reduce_sum, reduce_mean, reduce_max, reduce_min], dtype: [int8, uint8], without_tag: quantized}
  verdict: unsupported
  count: 72
  reason: 'XNNPACK leaves it to the builtin kernels: it takes 8-bit integers only as quantized tensors'
- match: {op: [reduce_sum, reduce_mean, reduce_max, reduce_min], attrs: {axes: []}}
  verdict: unsupported
  count: 24
  reason: 'XNNPACK leaves it to the builtin kernels: there is no axis to reduce'
- match:
    op: [reduce_sum, reduce_mean, reduce_max, reduce_min]
    id:
    - reduce_axes/ranks/*shape=empty*
    - reduce_axes/invalid/name=axis_of_scalar,*
    - reduce_axes/hidden/axes=null,*
  verdict: unsupported
  count: 16
  reason: 'XNNPACK leaves it to the builtin kernels: the input is a scalar, or the axes are not constant'
- match: {op: [quantize, dequantize, requantize], id: ['*to=int16', '*to=float16', '*to=bfloat16', '*to=float64']}
  verdict: unsupported
  count: 146
  reason: 'XNNPACK leaves it to the builtin kernels: it lacks this type of output'
- match:
    op: [quantize, dequantize, requantize]
    id: ['*/per_channel/*', '*/channel_counts/*', '*/channel_zero_points/*']
    without_id: '*shape=1x35*'
  verdict: unsupported
  count: 56
  reason: 'XNNPACK leaves it to the builtin kernels: the parameters are per channel'
- match: {op: [quantize, dequantize, requantize], id: '*/shapes/*shape=2x0x3*'}
  verdict: unsupported
  count: 9
  reason: 'XNNPACK leaves it to the builtin kernels: the tensor is empty'
- match: {op: requantize, id: ['*dtype=int8,*to=uint8*', '*dtype=uint8,*to=int8*']}
  verdict: unsupported
  count: 38
  reason: 'XNNPACK leaves it to the builtin kernels: the signedness changes'
- match: {op: requantize, params: {gain: 150}}
  verdict: unsupported
  count: 9
  reason: 'XNNPACK leaves it to the builtin kernels: the multiplier is above 128'
- match: {op: requantize, id: [requantize/known_answers/*, requantize/conventions/*]}
  verdict: unsupported
  count: 28
  reason: The kernel follows none of the requantization conventions
- match:
    op: [softmax, log_softmax, layer_norm, rms_norm, group_norm, batch_norm, attention]
    dtype: [bfloat16, float64]
  verdict: unsupported
  count: 313
  reason: XNNPACK has no bfloat16 or float64 operators
- match: {op: softmax, tag: quantized}
  verdict: unsupported
  count: 120
  reason: XNNPACK takes no quantized SOFTMAX
- match: {op: log_softmax, dtype: [float16, float32]}
  verdict: unsupported
  count: 250
  reason: XNNPACK has no LOG_SOFTMAX
- match:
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
  count: 98
  reason: A boolean mask needs SELECT_V2, which XNNPACK lacks
- match: {op: [group_norm, attention], tag: dynamic}
  verdict: unsupported
  count: 12
  reason: A shape that is known only at run time needs GATHER, which XNNPACK lacks
- match: {id: [layer_norm/hidden/*hide=rank*, 'softmax/hidden/axis=1,hide=rank,op=softmax', 'softmax/invalid/axis=-3,op=softmax,*']}
  verdict: unsupported
  count: 6
  reason: Axes that are not known at compile time need RANGE, which XNNPACK lacks
- match:
    id:
    - layer_norm/empty/*
    - group_norm/empty/*
    - batch_norm/empty/*
    - attention/empty/name=batch
    - softmax/empty/axis=0,op=softmax,shape=3x0
  verdict: unsupported
  count: 12
  reason: XNNPACK declines most operators on a tensor with a zero dimension
- match:
    op: [broadcast_to, expand_dims, tile, gather, gather_elements, gather_nd, one_hot, triangular, resize_nearest, scatter_nd,
      scatter_elements]
  verdict: unsupported
  count: 2099
  reason: XNNPACK takes none of the builtins that these need
- match:
    op: [concat, depth_to_space, space_to_depth, reshape, transpose, pad, squeeze, resize_bilinear, reverse, slice, split]
    dtype: [bfloat16, float64, bool, int8, int16, int32, int64, uint8, uint16, uint32, uint64]
    without_tag: quantized
  verdict: unsupported
  count: 782
  reason: XNNPACK has no such kernel for plain integers, booleans, bfloat16 or float64
- match: {op: concat, dtype: int16, tag: quantized}
  verdict: unsupported
  count: 4
  reason: XNNPACK has no int16 concatenation
- match: {op: [resize_bilinear, space_to_depth, split, squeeze, reverse], dtype: float16}
  verdict: unsupported
  count: 75
  reason: XNNPACK does not take these in float16
- match:
    id: [concat/operands/*count=1, concat/operands/*count=6, concat/operands/*count=9, concat/operands/*count=17, concat/operands/*count=33]
  verdict: unsupported
  count: 15
  reason: XNNPACK concatenates 2 to 5 operands
- match: {op: depth_to_space, dtype: [float16, float32], attrs: {mode: CRD}, without_id: '*/empty/*'}
  verdict: unsupported
  count: 38
  reason: XNNPACK lacks the GATHER that puts the channels of `CRD` in order
- match: {op: [depth_to_space, space_to_depth], id: 'depth_and_space/blocks/*block=1,*', without_id: '*form=CRD*'}
  verdict: unsupported
  count: 8
  reason: XNNPACK takes no block of 1
- match:
    op: [squeeze, reverse]
    dtype: float32
    without_id:
    - reverse/axes/axes=empty,*
    - reverse/ranks/axes=empty,*
    - reshape/squeezed_axes/axes=empty
    - reshape/squeezed_ranks/axes=empty,*
  verdict: unsupported
  count: 126
  reason: XNNPACK lacks SQUEEZE and REVERSE_V2; without axes they are a RESHAPE
- match: {op: [reshape, transpose, resize_bilinear, pad], tag: empty}
  verdict: unsupported
  count: 19
  reason: XNNPACK declines an empty input
- match: {id: [reshape/*to=-1x, 'transpose/low_ranks/perm=empty,*', transpose/high_ranks/perm=6x*], without_id: reshape/empty/*}
  verdict: unsupported
  count: 9
  reason: XNNPACK declines the shape [-1], and a transpose of rank 0 or 7
- match:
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
  count: 165
  reason: XNNPACK pads only with zeros, and no scalar
- match:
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
  count: 213
  reason: XNNPACK slices only with steps of 1
- match:
    op: split
    dtype: float32
    without_id: [split/*parts=0x0, split/*parts=1x1, split/*parts=3x3, split/*parts=2x2x2, split/*parts=2x2x2x2, 'split/*parts=96x96x96,*',
      'split/tails/*first=1,second=1', 'split/tails/*first=8,second=8']
  verdict: unsupported
  count: 110
  reason: XNNPACK splits only into 2 to 4 equal parts
- match: {op: transpose_conv2d, tag: dynamic}
  verdict: unsupported
  count: 11
  reason: XNNPACK takes TRANSPOSE_CONV only with a constant output shape
- match: {id: pooling_quantized/dilated_forms/*}
  verdict: unsupported
  count: 2
  reason: XNNPACK leaves it to the builtin kernels
- match: {id: 'conv2d/invalid/const=true,name=bias_rank'}
  verdict: unsupported
  count: 1
  reason: XNNPACK leaves it to the builtin kernels
- match:
    id:
    - pooling_quantized/edges/dtype=int8,name=subsampling,op=max_pool2d
    - pooling_quantized/edges/dtype=int8,name=stride_exceeds_window,op=max_pool2d
    - pooling_quantized/edges/dtype=int8,name=padding_on_two_sides,op=max_pool2d
  verdict: unsupported
  count: 3
  reason: XNNPACK leaves it to the builtin kernels
- match: {op: avg_pool2d, tag: quantized, attrs: {padding: VALID, count_include_pad: false, ceil_mode: false}}
  verdict: unsupported
  count: 34
  reason: XNNPACK has no quantized AVERAGE_POOL_2D; only the forms that are composed in floats reach it
- match: {op: avg_pool2d, tag: quantized, params: {name: mean_counted}, attrs: {ceil_mode: false}}
  verdict: unsupported
  count: 12
  reason: XNNPACK has no quantized AVERAGE_POOL_2D; only the forms that are composed in floats reach it
