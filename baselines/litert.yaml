# ai-edge-litert 2.4.1 on x86-64, with `-o kernels=optimized`.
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
- match:
    op: [conv2d, depthwise_conv2d]
    dtype: float32
    id:
    - '*/nonfinite_inputs/*special=inf'
    - '*/nonfinite_inputs/*special=-inf'
    - '*/nonfinite_weights/*special=inf'
    - conv2d/zero_weights/*
    without_id: '*activation=relu6*'
  verdict: fail
  count: 16
  reason: The fused activation clamps infinity to the largest float, even when there is none
- match: {id: depthwise_conv2d/nonfinite_inputs/*special=nan}
  verdict: fail
  varies: true
  reason: The clamp in the scalar tail, past the last whole vector of 4, turns NaN into the activation's upper limit
- match: {op: conv2d, id: conv_quantized/mixed_signs/*, without_id: '*name=greatest*'}
  verdict: fail
  count: 6
  reason: CONV_2D accepts an int8 filter with a uint8 input, and reads it as uint8
- match:
    op: [fully_connected, conv3d, transpose_conv2d]
    dtype: float32
    id: ['*special=inf', '*special=-inf', '*/zero_weights/*']
    without_id:
    - '*activation=relu6*'
    - fully_connected/*activation=relu,*operand=bias,special=-inf
  verdict: fail
  count: 17
  reason: The fused activation clamps infinity to the largest float, even when there is none
- match:
    op: [max_pool2d, avg_pool2d]
    dtype: float32
    id: ['*special=inf', '*at=all,*special=-inf', '*op=avg_pool2d,special=-inf', '*/opposite_infinities/*']
  verdict: fail
  count: 17
  reason: The fused activation clamps infinity to the largest float, even when there is none
- match: {op: max_pool2d, dtype: float32, id: ['*special=nan', '*/nonfinite_lanes/*']}
  verdict: fail
  varies: true
  reason: MAX_POOL_2D drops NaN
- match: {op: fully_connected, id: '*/empty/*name=no_terms*', without_id: '*bias=false*'}
  verdict: fail
  count: 3
  reason: With K = 0, FULLY_CONNECTED fills its output with zero bytes, and so loses the bias and the zero point
- match: {op: fully_connected, id: contraction_quantized/mixed_signs/*}
  verdict: fail
  count: 6
  reason: FULLY_CONNECTED accepts int8 weights with a uint8 input, and reads them as uint8
- match: {op: matmul, id: '*scheme=int8_per_channel*', without_id: '*,n=1,*'}
  verdict: fail
  count: 32
  reason: BATCH_MATMUL accepts a scale for each column, and computes with a scale of zero
- match: {op: [max_pool2d, avg_pool2d], id: ['*/invalid/name=zero_window,*', '*/invalid/name=negative_window,*']}
  verdict: fail
  count: 4
  reason: The pooling builtins accept a window of no pixels, or of fewer
- match: {op: conv3d, id: '*special=nan'}
  verdict: fail
  varies: true
  reason: The clamp of the optimized CONV_3D turns NaN into the activation's upper limit
- match: {op: conv3d, tag: subnormal}
  verdict: fail
  varies: true
  reason: The optimized CONV_3D flushes subnormal numbers to zero
- match:
    op: [maximum, minimum]
    dtype: [float16, bfloat16, float32]
    id:
    - arithmetic_floats/constant_against_nonfinite/*,value=0
    - arithmetic_floats/constant_against_nonfinite/*,value=inf
    - arithmetic_floats/special_values/*,name=nan,*
    - arithmetic_floats/lone_nan/*,operand=x
    - arithmetic_floats/nan_in_extrema/*,name=in_x,*
    - arithmetic_floats/nan_in_extrema/*,name=in_x_against_scalar,*
    - arithmetic_floats/nan_in_extrema/*,name=scalar_x,*
    - arithmetic_floats/nan_in_extrema/*,name=large,*
  verdict: fail
  count: 37
  reason: MAXIMUM and MINIMUM drop a NaN in their first operand
- match:
    op: [add, div, mul, pow, sub]
    dtype: [float16, float32]
    id:
    - arithmetic_floats/constant_against_nonfinite/op=add,value=0
    - arithmetic_floats/constant_against_nonfinite/op=add,value=inf
    - arithmetic_floats/constant_against_nonfinite/op=sub,value=0
    - arithmetic_floats/constant_against_nonfinite/op=sub,value=inf
    - arithmetic_floats/constant_against_nonfinite/op=mul,value=inf
    - arithmetic_floats/constant_against_nonfinite/op=div,value=0
    - arithmetic_floats/special_values/*,name=infinities,op=add
    - arithmetic_floats/special_values/dtype=float32,name=infinities,*
    - arithmetic_floats/special_values/*,name=infinities,op=mul
    - arithmetic_floats/special_values/dtype=float32,*,op=div
    - arithmetic_floats/zero_divisors/dtype=float32,*
    - arithmetic_floats/range_ends/*,name=every_pair,op=add
    - arithmetic_floats/range_ends/dtype=float32,name=every_pair,*
    - arithmetic_floats/range_ends/*,name=every_pair,op=mul
    - pow/special_bases_to_constants/exponent=2
    - pow/special_bases_to_constants/exponent=3
  verdict: fail
  count: 23
  reason: The kernels clamp to the finite range even with no activation, so an infinity becomes the largest float
- match:
    op: floor_div
    dtype: float32
    id:
    - arithmetic_floats/constant_scalars/*,value=0
    - arithmetic_floats/constant_against_nonfinite/*,value=0
    - arithmetic_floats/special_values/*,name=infinities,*
    - arithmetic_floats/special_values/*,name=nan,*
    - arithmetic_floats/zero_divisors/*
  verdict: error
  count: 5
  reason: FLOOR_DIV refuses a float divisor of zero
- match: {id: 'prelu/empty/const=true,shape=2x0,slope=0x'}
  verdict: crash
  varies: true
  reason: PRELU has a segmentation fault if its slope is an empty constant
- match: {op: reciprocal, dtype: float32, id: ['*/special_values/*value=0.0', '*/special_values/*value=-0.0', '*/subnormals/*']}
  verdict: fail
  count: 3
  reason: DIV clamps infinity to the largest float, and reciprocal is composed of it
- match: {op: [silu, softplus], id: ['*/special_values/dtype=float32,*value=inf', '*/nonfinite*/dtype=float16,function=silu']}
  verdict: fail
  count: 4
  reason: MUL and ADD clamp infinity to the largest float, and these are composed of them
- match: {op: reduce_mean, id: reduce_mean_quantized/longest/dtype=int16}
  verdict: fail
  count: 1
  reason: int16 values are summed in an int32, which overflows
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
- match: {op: quantize, id: [quantize/saturation/*, quantize/typed_saturation/*, quantize/infinities/*]}
  verdict: fail
  varies: true
  reason: The quotient is converted to int32 before it is clamped, which is undefined beyond 2^31
- match: {op: [reduce_max, reduce_min], id: reduce_axes/empty/*, without_id: '*name=kept_*'}
  verdict: fail
  count: 8
  reason: The search starts from the greatest finite float, not from infinity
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
- match:
    op: [reduce_sum, reduce_mean, reduce_prod, reduce_max, reduce_min, reduce_any, reduce_all]
    id: reduce_axes/invalid/name=axis_of_scalar,*
  verdict: fail
  count: 7
  reason: The axes of a scalar are not checked
- match: {op: top_k, id: top_k/invalid/*name=k_negative}
  verdict: fail
  count: 2
  reason: TOPK_V2 accepts a negative k
- match: {op: softmax, dtype: int16, id: softmax_quantized/coarse_scales/*name=peaks*}
  verdict: fail
  count: 2
  reason: The int16 SOFTMAX counts every negligible term as 2 steps, where the bound allows the 1.5 of exp(-10)
- match: {id: ['softmax/empty/axis=0,*shape=0x4', 'softmax/empty/axis=1,*shape=3x0']}
  verdict: crash
  count: 4
  reason: SOFTMAX and LOG_SOFTMAX read the first element of an empty row
- match: {op: [layer_norm, rms_norm], id: '*/empty/*shape=3x0'}
  verdict: crash
  count: 2
  reason: MUL dereferences the null data of an empty constant
- match:
    id:
    - batch_norm/nonfinite/dtype=float32,special=*inf
    - group_norm/nonfinite_weights/name=bias
    - layer_norm/nonfinite_weights/name=bias,op=layer_norm
    - layer_norm/nonfinite/*op=rms_norm,special=*inf
  verdict: fail
  count: 16
  reason: ADD, SUB and MUL clamp an infinity to the largest float
- match: {id: 'transpose/low_ranks/perm=empty,*'}
  verdict: [fail, error, crash, timeout]
  varies: true
  reason: 'TRANSPOSE of a scalar has undefined behaviour: it crashes, hangs or gives a wrong value'
- match: {id: 'reverse/empty/axes=0x,shape=3x0'}
  verdict: crash
  varies: true
  reason: REVERSE_V2 crashes if an axis after the reversed one is empty
- match: {id: transpose/invalid/*name=repeated}
  verdict: [fail, crash]
  varies: true
  reason: TRANSPOSE accepts a repeated axis
- match: {id: [slice/invalid/*name=too_many_axes, slice/invalid/*name=fewer_*]}
  verdict: [fail, crash]
  varies: true
  reason: STRIDED_SLICE does not check the lengths of its vectors, and reads beyond a short one
- match:
    op: [scatter_nd, scatter_elements]
    id:
    - scatter_values/nan_in_x/*
    - scatter_values/nan_order/*
    - scatter_values/identities/*
    - scatter_values/nonfinite/*reduction=m??
    without_id: '*reduction=mul'
  verdict: fail
  count: 28
  reason: UNSORTED_SEGMENT_MAX and _MIN, of which the scatters are composed, drop NaN and start from the largest finite
    number
- match:
    op: [gather, gather_nd]
    id:
    - '*/negative/*'
    - '*/known_answers/name=from_the_end'
    - gather/regular_indices/indices=-1
    without_id: gather_nd/negative/batch=1,*
  verdict: error
  count: 19
  reason: GATHER and GATHER_ND refuse negative indices
- match: {id: 'gather_nd/empty/shape=3x0,*'}
  verdict: error
  count: 1
  reason: GATHER_ND refuses to gather empty slices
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
- match: {op: conv3d, dtype: float32, tag: nonfinite, attrs: {padding: VALID}}
  verdict: fail
  varies: true
  reason: The clamp of the optimized CONV_3D turns NaN into the activation's upper limit
- match: {id: 'contraction_quantized/distant_scales/op=matmul,scheme=int16_per_channel'}
  verdict: fail
  count: 1
  reason: BATCH_MATMUL ignores a scale for each column
- match: {id: 'contraction_quantized/distant_scales/op=fully_connected,scheme=int16_per_channel'}
  verdict: fail
  count: 1
  reason: The int16 FULLY_CONNECTED narrows the scaled sum to 32 bits before it saturates
- match: {id: ['conv2d/invalid/const=true,name=bias_rank', 'conv2d/invalid/const=false,name=bias_rank']}
  verdict: fail
  count: 2
  reason: CONV_2D checks only the number of elements of its bias
- match: {id: conv3d/nan_reach/name=dilated}
  verdict: fail
  varies: true
  reason: The clamp of the optimized CONV_3D turns NaN into the activation's upper limit
- match: {id: pooling_quantized/sum_beyond_32_bits/}
  verdict: fail
  count: 1
  reason: The int16 AVERAGE_POOL_2D sums in 32 bits
- match: {id: conv3d/no_input_channels/*}
  verdict: error
  count: 1
  reason: CONV_3D refuses an input with no channels
- match: {id: transpose_conv2d/no_input_channels/*}
  verdict: error
  count: 1
  reason: TRANSPOSE_CONV refuses an input with no channels
- match:
    id:
    - conv2d/empty/name=no_inputs,padding=VALID
    - conv2d/empty/name=no_inputs,padding=SAME
    - conv2d/empty/name=no_outputs,padding=VALID
    - conv2d/empty/name=no_outputs,padding=SAME
  verdict: error
  count: 4
  reason: CONV_2D refuses no input or no output channels
- match: {op: [conv2d, depthwise_conv2d], dtype: [float16, bfloat16, float64]}
  verdict: unsupported
  count: 197
  reason: The builtin convolutions have no float type but float32
- match: {op: depthwise_conv2d, id: conv_quantized/mixed_signs/*}
  verdict: unsupported
  count: 9
  reason: DEPTHWISE_CONV_2D takes no int8 filter with a uint8 input
- match: {id: conv2d/invalid/*name=no_groups}
  verdict: unsupported
  count: 2
  reason: CONV_2D derives the groups from the channels, so a model cannot state another count
- match:
    op: conv2d
    id:
    - conv_quantized/conventions/*requantize=double,*
    - conv_quantized/conventions/*requantize=single,*
    - conv_quantized/conventions/*requantize=float,*
  verdict: unsupported
  count: 12
  reason: The optimized CONV_2D follows the convention `double_up`
- match:
    op: depthwise_conv2d
    dtype: uint8
    id:
    - conv_quantized/conventions/*requantize=double_up,*
    - conv_quantized/conventions/*requantize=single,*
    - conv_quantized/conventions/*requantize=float,*
  verdict: unsupported
  count: 6
  reason: The optimized uint8 DEPTHWISE_CONV_2D follows the convention `double`
- match:
    op: depthwise_conv2d
    dtype: int8
    id:
    - conv_quantized/conventions/*requantize=double,*
    - conv_quantized/conventions/*requantize=double_up,*
    - conv_quantized/conventions/*requantize=single,*
    - conv_quantized/conventions/*requantize=float,*
  verdict: unsupported
  count: 8
  reason: The optimized int8 DEPTHWISE_CONV_2D follows `double_up` in blocks of 8 channels and `double` in the rest
- match: {op: [fully_connected, conv3d, transpose_conv2d, avg_pool2d], dtype: [float16, bfloat16, float64]}
  verdict: unsupported
  count: 244
  reason: These builtins have no float type but float32
- match: {op: matmul, dtype: [float16, bfloat16, float64, uint8, int32, int64, uint32, uint64]}
  verdict: unsupported
  count: 293
  reason: BATCH_MATMUL takes only float32, int8 and int16
- match:
    op: max_pool2d
    dtype: [float16, bfloat16, float64, int32, int64, uint16, uint32, uint64]
    attrs:
      dilations: [1, 1]
  verdict: unsupported
  count: 68
  reason: MAX_POOL_2D takes only float32, uint8, int8 and int16
- match: {op: max_pool2d, dtype: [float64, uint16, uint32, uint64]}
  verdict: unsupported
  count: 40
  reason: A dilated window is composed from PADV2 and MAXIMUM, which lack these types
- match: {op: matmul, id: 'matmul/batches/*name=rank_six,*'}
  verdict: unsupported
  count: 8
  reason: BATCH_MATMUL stops at rank 5
- match: {op: conv3d, id: conv3d/invalid/name=no_groups}
  verdict: unsupported
  count: 1
  reason: Groups are composed of one CONV_3D each, so a model cannot state fewer than one
- match: {op: matmul, dtype: int8, id: ['*requantize=double_up,*', '*requantize=single,*', '*requantize=float,*']}
  verdict: unsupported
  count: 6
  reason: BATCH_MATMUL follows the convention `double`
- match: {op: fully_connected, id: ['*requantize=double,*', '*requantize=single,*', '*requantize=float,*']}
  verdict: unsupported
  count: 12
  reason: The optimized FULLY_CONNECTED follows the convention `double_up`
- match:
    op: mul
    id:
    - arithmetic_quantized/conventions/*requantize=double_up
    - arithmetic_quantized/conventions/*requantize=single
    - arithmetic_quantized/conventions/*requantize=float
  verdict: unsupported
  count: 12
  reason: MUL follows the convention `double`
- match:
    op: [add, equal, greater_equal, less_equal, not_equal]
    dtype: [bfloat16, float64, uint16, uint32, uint64]
  verdict: unsupported
  count: 193
  reason: LiteRT has no kernel for these types
- match: {op: mul, dtype: [bfloat16, float64, uint16, uint64]}
  verdict: unsupported
  count: 46
  reason: LiteRT has no kernel for these types
- match:
    op: squared_difference
    dtype: [float16, bfloat16, float64, int16, int64, uint8, uint16, uint32, uint64]
  verdict: unsupported
  count: 79
  reason: LiteRT has no kernel for these types
- match: {op: div, dtype: [float16, bfloat16, float64, int64, uint16, uint32, uint64]}
  verdict: unsupported
  count: 91
  reason: LiteRT has no kernel for these types
- match: {op: floor_div, dtype: [float16, bfloat16, float64, int64, uint8, uint16, uint32, uint64]}
  verdict: unsupported
  count: 93
  reason: LiteRT has no kernel for these types
- match: {op: pow, dtype: [float16, bfloat16, float64, int8, int16, int64, uint8, uint16, uint32, uint64]}
  verdict: unsupported
  count: 187
  reason: LiteRT has no kernel for these types
- match: {op: sub, dtype: [float16, bfloat16, float64, uint16, uint32, uint64]}
  verdict: unsupported
  count: 65
  reason: LiteRT has no kernel for these types
- match: {op: [floor_mod, trunc_mod], dtype: [float16, bfloat16, float64, uint8, uint16, uint32, uint64]}
  verdict: unsupported
  count: 162
  reason: LiteRT has no kernel for these types
- match: {op: [greater, less, maximum, minimum], dtype: [float64, uint16, uint32, uint64]}
  verdict: unsupported
  count: 141
  reason: LiteRT has no kernel for these types
- match: {op: [bitwise_or, bitwise_xor, shift_right], dtype: [int64, uint64]}
  verdict: unsupported
  count: 53
  reason: LiteRT has no kernel for these types
- match: {op: shift_left, dtype: [int64, uint8, uint16, uint32, uint64]}
  verdict: unsupported
  count: 87
  reason: LiteRT has no kernel for these types
- match: {op: squared_difference, dtype: int8}
  verdict: unsupported
  count: 7
  reason: The builtin takes these types only as quantized tensors
- match: {op: [div, not_equal, sub], dtype: [int8, int16, uint8], without_tag: quantized}
  verdict: unsupported
  count: 62
  reason: The builtin takes these types only as quantized tensors
- match:
    op: [add, equal, greater, greater_equal, less, less_equal, mul]
    dtype: [int8, uint8]
    without_tag: quantized
  verdict: unsupported
  count: 100
  reason: The builtin takes these types only as quantized tensors
- match:
    op: [abs, sign, ceil, exp, log, sqrt, rsqrt, reciprocal, erf, relu, softplus, hard_swish, elu, leaky_relu, prelu]
    dtype: float16
  verdict: unsupported
  count: 218
  reason: The builtin kernels lack float16 for these, or for their parts
- match:
    op: [abs, sign, ceil, exp, log, sqrt, rsqrt, reciprocal, sin, cos, erf, relu, silu, softplus, hard_swish, hard_sigmoid,
      elu, leaky_relu, prelu, gelu]
    dtype: bfloat16
  verdict: unsupported
  count: 261
  reason: The builtin kernels lack bfloat16 for these, or for their parts
- match:
    op: [abs, neg, ceil, floor, round, exp, log, sqrt, rsqrt, reciprocal, sin, cos, erf, relu, sigmoid, tanh, silu, softplus,
      hard_swish, hard_sigmoid, elu, leaky_relu, prelu, gelu]
    dtype: float64
  verdict: unsupported
  count: 605
  reason: The builtin kernels lack float64 for these, or for their parts
- match: {op: clamp, dtype: [float16, bfloat16], id: [clamp/floats/*name=relu*, clamp/floats/*name=unit]}
  verdict: unsupported
  count: 8
  reason: RELU and its kin have no 16-bit float kernels
- match: {op: clamp, dtype: [float64, uint16, uint32, uint64], without_id: '*name=none'}
  verdict: unsupported
  count: 74
  reason: MAXIMUM, MINIMUM and RELU lack these types
- match: {op: abs, dtype: [int8, int64, uint8, uint16, uint32, uint64]}
  verdict: unsupported
  count: 29
  reason: ABS takes no plain integers but int16 and int32
- match: {op: sign, dtype: [int8, int16, int64, uint8, uint16, uint32, uint64]}
  verdict: unsupported
  count: 33
  reason: SIGN takes no integers but int32
- match:
    op: [reduce_sum, reduce_mean, reduce_prod, reduce_max, reduce_min, argmax, argmin, top_k, cumsum]
    dtype: [float16, bfloat16, float64, uint16, uint32, uint64]
  verdict: unsupported
  count: 607
  reason: There is no kernel for this type
- match: {op: [argmax, argmin], dtype: [int16, int64]}
  verdict: unsupported
  count: 28
  reason: There is no kernel for this type
- match: {op: [reduce_sum, reduce_mean, cumsum], dtype: [int8, uint8, int16], without_tag: quantized}
  verdict: unsupported
  count: 75
  reason: SUM and MEAN take integers of 8 and 16 bits only as quantized tensors, and CUMSUM not at all
- match: {op: cast, dtype: uint64}
  verdict: unsupported
  count: 27
  reason: CAST does not take uint64
- match: {op: cast, attrs: {to: uint64}}
  verdict: unsupported
  count: 27
  reason: CAST does not give uint64
- match: {op: quantize, dtype: [bfloat16, float64]}
  verdict: unsupported
  count: 30
  reason: QUANTIZE takes no bfloat16 or float64
- match: {op: requantize, dtype: int16, params: {to: uint8}}
  verdict: unsupported
  count: 14
  reason: QUANTIZE does not go from int16 to uint8
- match: {op: dequantize, id: ['*to=float16', '*to=bfloat16', '*to=float64']}
  verdict: unsupported
  count: 30
  reason: DEQUANTIZE gives only float32
- match: {op: dequantize, dtype: int16, id: dequantize/per_channel/*}
  verdict: unsupported
  count: 4
  reason: DEQUANTIZE takes no int16 per channel
- match: {op: requantize, id: [requantize/known_answers/*, requantize/conventions/*]}
  verdict: unsupported
  count: 28
  reason: The vector and scalar paths follow no one convention
- match:
    op: [softmax, log_softmax, layer_norm, rms_norm, group_norm, batch_norm, attention]
    dtype: [bfloat16, float64]
  verdict: unsupported
  count: 313
  reason: SOFTMAX, LOG_SOFTMAX, MEAN, RSQRT and BATCH_MATMUL have no bfloat16 or float64 kernel
- match: {op: [log_softmax, layer_norm, rms_norm, group_norm, batch_norm, attention], dtype: float16}
  verdict: unsupported
  count: 171
  reason: LOG_SOFTMAX, MEAN, RSQRT and BATCH_MATMUL have no float16 kernel
- match:
    op: [depth_to_space, space_to_depth, gather, gather_elements, gather_nd, reverse, split, scatter_nd, scatter_elements]
    dtype: [float64, uint16, uint32, uint64]
  verdict: unsupported
  count: 128
  reason: The builtins that move elements lack these types
- match: {op: pad, dtype: [float64, uint16, uint32, uint64], without_id: ['*mode=reflect*', '*mode=symmetric*']}
  verdict: unsupported
  count: 31
  reason: PAD, PADV2 and GATHER lack these types
- match: {op: concat, dtype: [float64, uint16, uint64]}
  verdict: unsupported
  count: 13
  reason: CONCATENATION lacks these types
- match: {op: [split, depth_to_space, space_to_depth], dtype: [float16, bfloat16, bool]}
  verdict: unsupported
  count: 64
  reason: SPLIT_V, DEPTH_TO_SPACE and SPACE_TO_DEPTH lack 16-bit floats and booleans
- match: {op: [depth_to_space, space_to_depth], dtype: int16}
  verdict: unsupported
  count: 7
  reason: DEPTH_TO_SPACE and SPACE_TO_DEPTH lack int16
- match: {id: 'pad/sides/mode=constant,*shape=2x2x3x2x2x3'}
  verdict: unsupported
  count: 1
  reason: PAD stops at rank 5
- match: {op: resize_bilinear, dtype: [float16, bfloat16, float64]}
  verdict: unsupported
  count: 60
  reason: RESIZE_BILINEAR has no float type but float32
- match:
    op: one_hot
    id: ['one_hot/*,to=float16', 'one_hot/*,to=bfloat16', 'one_hot/*,to=float64', 'one_hot/*,to=uint16', 'one_hot/*,to=uint32',
      'one_hot/*,to=uint64']
  verdict: unsupported
  count: 14
  reason: ONE_HOT lacks these output types
- match: {id: 'one_hot/invalid/hide=rank,name=axis_too_low'}
  verdict: unsupported
  count: 1
  reason: ONE_HOT counts only the axis -1 from the end, so a lower one needs a known rank
- match:
    op: [scatter_nd, scatter_elements]
    dtype: [float16, bfloat16, int16]
    without_id:
    - scatter_values/dtypes/*
    - scatter_values/other_floats/*name=nonfinite,*
    - scatter_values/other_floats/*name=subnormal,*
  verdict: unsupported
  count: 44
  reason: SCATTER_ND and the segment reductions lack 16-bit types
- match:
    op: [scatter_nd, scatter_elements]
    dtype: [int8, uint8, int64]
    without_id: [scatter_values/dtypes/*, scatter_values/sums/*, scatter_values/large/*, '*reduction=none*']
  verdict: unsupported
  count: 32
  reason: The segment reductions have no integer type but int32
- match: {id: ['one_hot/dtypes/index=int32,to=int16', 'one_hot/dtypes/index=int64,to=int16']}
  verdict: unsupported
  count: 2
  reason: ONE_HOT has no int16 kernel
- match: {op: resize_nearest, dtype: [float64, uint64]}
  verdict: unsupported
  count: 9
  reason: RESIZE_NEAREST_NEIGHBOR lacks 64-bit types
- match: {dtype: int64, id: resize_nearest/dtypes/*}
  verdict: unsupported
  count: 1
  reason: RESIZE_NEAREST_NEIGHBOR lacks 64-bit types
- match: {dtype: [uint16, uint32], id: resize_nearest/typed_modes/*}
  verdict: unsupported
  count: 4
  reason: These modes are composed from GATHER, which lacks the types
