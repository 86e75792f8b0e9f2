# PyTorch 2.13.0 in eager mode on an x86-64 CPU, with the default quantized engine, `x86`.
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
    op: cast
    dtype: float64
    id:
    - cast/known_answers/name=rounds_once
    - cast/float_ties/*float16
    - cast/overflow/*float16
  verdict: fail
  count: 9
  reason: float64 reaches the 16-bit floats through float32, so it is rounded twice
- match:
    op: [floor_mod, trunc_mod]
    dtype: [bfloat16, float32, float64]
    id:
    - arithmetic_floats/special_values/*name=subnormal,*
    - arithmetic_floats/range_ends/*name=every_pair,*
    - arithmetic_floats/huge_quotients/dtype=float*
  verdict: fail
  count: 20
  reason: The vector loop of fmod and remainder gives NaN where x / y overflows
- match:
    op: group_norm
    id:
    - group_norm/mean_far_above_spread/dtype=float32,image=1x2,start=40000
    - group_norm/mean_far_above_spread/dtype=float32,image=3x5,start=-40000
    - group_norm/mean_far_above_spread/dtype=float64,image=3x5,start=10000000000.0
  verdict: fail
  count: 3
  reason: The channels-last kernel loses the variance to cancellation
- match: {op: max_pool2d, dtype: [int8, uint8], id: pooling/max_attributes/*}
  verdict: error
  count: 8
  reason: The channels-last kernel refuses an 8-bit image of more than 127 pixels
- match: {op: attention, id: ['attention/odd_scales/causal=true,scale=0', 'attention/odd_scales/causal=true,scale=-0.5']}
  verdict: fail
  count: 2
  reason: The fused kernel gives NaN for causal attention with a scale of zero or less
- match: {op: attention, id: [attention/nonfinite/*operand=query, attention/nonfinite_in_other_types/*]}
  verdict: fail
  count: 6
  reason: Over a few keys, the fused kernel gives zeros for a query that holds NaN
- match: {op: attention, id: [attention/invalid/name=short_value, attention/invalid/name=long_value]}
  verdict: [fail, crash]
  varies: true
  reason: The fused kernel does not compare the lengths of key and value, and reads past the end of a shorter key
- match:
    op: sign
    id: ['*/lone_nan/*', '*/negative_nan/*', '*/nonfinite/*', '*/nonfinite_lanes_of_16_bits/*', '*/special_values/*value=nan']
  verdict: fail
  count: 13
  reason: The sign of NaN is 0
- match:
    op: gelu
    id:
    - activation_*/nonfinite*/dtype=bfloat16,function=gelu
    - activation_values/special_values/dtype=float32,function=gelu,value=inf
  verdict: fail
  varies: true
  reason: With AVX-512, oneDNN's gelu of infinity is NaN
- match: {op: reduce_prod, tag: wide_accumulator, id: [reduce_values/wide_products/*, reduce_values/wide_range/*]}
  verdict: fail
  count: 6
  reason: Partial products of 16-bit floats are kept in 16 bits
- match: {op: transpose_conv2d, tag: wide_accumulator, id: transpose_conv2d/wide_accumulator/*}
  verdict: fail
  varies: true
  reason: Where oneDNN has no 16-bit kernel for the processor, PyTorch's own adds up the taps in 16 bits
- match: {id: slice/long_steps/step=9223372036854775807}
  verdict: fail
  count: 1
  reason: A step near 2^63 overflows the length of the slice, which comes out empty
- match: {op: roll, id: ['roll/extreme_shifts/*index=int64,name=least', 'roll/extreme_shifts/*index=int64,name=sum_underflows']}
  verdict: error
  count: 4
  reason: A shift below -2^62 is taken for a symbolic integer, and refused
- match: {id: ['conv2d/empty/name=no_inputs,*', conv3d/no_input_channels/]}
  verdict: fail
  count: 3
  reason: Without input channels, the output has no channels either
- match: {id: ['conv2d/empty/name=no_outputs,*', transpose_conv2d/no_input_channels/]}
  verdict: error
  count: 3
  reason: A weight whose first axis is empty is refused
- match:
    id:
    - pooling/empty/name=no_channels,*
    - resize_bilinear/empty/channels=0,coordinates=half_pixel
    - resize_nearest/empty/channels=0
  verdict: error
  count: 4
  reason: Pooling and interpolate refuse an image without channels
- match: {op: space_to_depth, tag: empty}
  verdict: [fail, error]
  count: 3
  reason: pixel_unshuffle returns an empty input at its old shape, which the reordering of channels after it may refuse
- match: {op: [reduce_max, reduce_min], tag: empty, without_id: '*name=kept_*'}
  verdict: error
  count: 24
  reason: amax and amin have no identity, and refuse an empty axis
- match:
    id:
    - arg_extrema/invalid/name=scalar,*
    - cumsum/invalid/exclusive=false,name=scalar,reverse=false
    - reduce_axes/invalid/name=axis_of_scalar,*
  verdict: fail
  count: 10
  reason: PyTorch lets a scalar have the axes 0 and -1
- match: {op: squeeze, id: [reshape/invalid/*name=squeeze_long_axis, reshape/invalid/*name=squeeze_one_long_axis]}
  verdict: fail
  count: 4
  reason: As documented, squeeze leaves a longer axis alone
- match: {id: pad/invalid/*name=too_few_pairs}
  verdict: fail
  count: 2
  reason: As documented, fewer pairs than axes pad the last axes
- match: {id: roll/invalid/*name=scalar_and_vector}
  verdict: fail
  count: 2
  reason: roll takes a number for a list of one
- match:
    op: [conv2d, depthwise_conv2d, fully_connected]
    id: ['*_quantized/mixed_signs/*', '*_quantized/saturating_pair/*']
    without_id: '*name=seven_bit_weights*'
  verdict: fail
  varies: true
  reason: Without VNNI, pairs of uint8 by int8 products saturate at 16 bits
- match: {dtype: uint8, id: 'conv_quantized/filter_zero_points/filter_offset=-128,*'}
  verdict: [fail, unsupported]
  varies: true
  reason: With VNNI, uint8 weights of zero point 0 go to oneDNN, and are read as int8. Without it, FBGEMM declines them
- match: {id: [conv_quantized/upstream_uint8/name=dilated_*, conv_quantized/cancelled_sums/*scheme=uint8]}
  verdict: unsupported
  varies: true
  reason: FBGEMM declines uint8 weights. With VNNI these go to oneDNN, which takes them
- match: {dtype: [int8, uint8], id: 'conv_quantized/invalid/name=zero_stride,*'}
  verdict: [crash, unsupported]
  varies: true
  reason: Packing the weights for FBGEMM divides by a stride of zero. oneDNN refuses it, but lacks the control's types
- match:
    op: [abs, add, argmax, argmin, clamp, cumsum, depth_to_space, div, floor_div, floor_mod, gather_elements, greater,
      greater_equal, less, less_equal, matmul, max_pool2d, maximum, minimum, pow, reduce_max, reduce_min, reduce_prod,
      reduce_sum, resize_nearest, reverse, scatter_elements, scatter_nd, shift_left, shift_right, sign, space_to_depth,
      squared_difference, sub, top_k, triangular, trunc_mod]
    dtype: [uint16, uint32, uint64]
    without_id:
    - reduce_axes/identities/*
    - matmul/typed_no_terms/*
    - resize_nearest/typed_modes/*
    - scatter_values/products/*op=scatter_nd
  verdict: unsupported
  count: 695
  reason: No kernel for unsigned integers wider than 8 bits
- match: {dtype: [bool, uint16, uint32, uint64], id: [pad/dtypes/*mode=edge, pad/dtypes/*mode=reflect]}
  verdict: unsupported
  count: 8
  reason: The kernels of these modes lack the type
- match:
    op: resize_nearest
    dtype: [bool, int8, int16, int32, int64]
    without_id: ['*/typed_modes/*', '*coordinates=align_corners,*']
  verdict: unsupported
  count: 15
  reason: Besides floats, interpolate takes only uint8
- match:
    op: reduce_mean
    dtype: [int8, int16, int32, int64, uint8, uint16, uint32, uint64]
    without_tag: quantized
  verdict: unsupported
  count: 92
  reason: No mean of integers
- match: {op: one_hot, dtype: int32}
  verdict: unsupported
  count: 23
  reason: one_hot takes only int64 indices
- match:
    id:
    - pad/oversize/mode=reflect,*
    - pad/oversize/mode=wrap,*
    - pad/known_answers/name=reflect_oversize
    without_id: pad/oversize/mode=wrap,pads=3_3-*
  verdict: unsupported
  count: 14
  reason: A pad may mirror or wrap its axis only once
- match: {id: [one_hot/invalid/*name=negative_depth, roll/invalid/*name=matrices, slice/invalid/*name=fewer_*]}
  verdict: unsupported
  count: 8
  reason: These invalid arguments cannot be put to PyTorch. To one_hot, a depth of -1 means the greatest index plus one
- match: {dtype: int16, tag: quantized}
  verdict: unsupported
  count: 558
  reason: No quantized tensors of 16 bits
- match: {op: [quantize, requantize], params: {to: int16}}
  verdict: unsupported
  count: 116
  reason: No quantized tensors of 16 bits
- match: {op: quantize, dtype: [bfloat16, float16, float64]}
  verdict: unsupported
  count: 48
  reason: quantize takes only float32
- match:
    op: dequantize
    dtype: [int8, uint8]
    id: [dequantize/dtypes/*float16, dequantize/dtypes/*float64, dequantize/wide_accumulator/*]
  verdict: unsupported
  count: 20
  reason: dequantize gives only float32
- match: {op: sub, tag: quantized}
  verdict: unsupported
  count: 102
  reason: No quantized subtraction
- match:
    op: [conv2d, depthwise_conv2d, fully_connected]
    dtype: [int8, uint8]
    without_id:
    - '*/mixed_signs/*'
    - '*/saturating_pair/*'
    - conv_quantized/filter_zero_points/filter_offset=-128,*
    - conv_quantized/upstream_uint8/name=dilated_*
    - conv_quantized/cancelled_sums/*scheme=uint8
    - conv_quantized/invalid/name=zero_stride,*
  verdict: unsupported
  count: 646
  reason: The quantized engine takes uint8 activations and int8 weights
- match: {op: matmul, params: {scheme: int8_per_channel}}
  verdict: unsupported
  count: 35
  reason: The quantized product takes no quantization per channel
- match: {op: matmul, id: [contraction_quantized/mixed_signs/*, contraction_quantized/saturating_pair/*]}
  verdict: unsupported
  count: 8
  reason: The quantized product takes two operands of one type
- match: {op: reduce_mean, dtype: [int8, uint8], tag: quantized, without_id: '*/same_parameters/*'}
  verdict: unsupported
  count: 86
  reason: The quantized mean keeps the scale and zero point of its input
- match:
    op: avg_pool2d
    dtype: [int8, uint8]
    tag: quantized
    attrs:
      count_include_pad: false
    id:
    - pooling_quantized/channel_tails/*
    - pooling_quantized/dynamic/*
    - pooling_quantized/edges/*name=global_padded,*
    - pooling_quantized/edges/*name=window_exceeds_image,*
    - pooling_quantized/edges/*name=padding_on_two_sides,*
    - pooling_quantized/layers/*name=stem,*
    - pooling_quantized/borders/*padding=SAME
    - pooling_quantized/attributes/*padding=0x1_1x0,*
  verdict: unsupported
  count: 25
  reason: The quantized kernel cannot leave lopsided or oversize padding uncounted
- match: {attrs: {requantize: double}}
  verdict: unsupported
  count: 27
  reason: PyTorch promises no requantization convention
- match: {attrs: {requantize: double_up}}
  verdict: unsupported
  count: 27
  reason: PyTorch promises no requantization convention
- match: {attrs: {requantize: single}}
  verdict: unsupported
  count: 27
  reason: PyTorch promises no requantization convention
- match: {attrs: {requantize: float}}
  verdict: unsupported
  count: 27
  reason: PyTorch promises no requantization convention
