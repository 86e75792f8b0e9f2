# TensorFlow 2.22.0 on x86-64, with `-o xla=true`.
# docs/findings.md has a minimal input for each bug.
format: 1
entries:
- match:
    dtype: [bfloat16, float32, float64]
    tag: subnormal
    without_tag: quantized
    without_id:
    - '*function=hard_sigmoid*'
    - '*function=sigmoid*'
    - '*function=softplus*'
    - '*function=tanh*'
    - '*op=abs*'
    - '*op=cos*'
    - '*op=neg*'
    - '*op=round*'
    - '*op=sin*'
    - cast/*to=float16*
    - '*function=elu*'
    - '*op=erf*'
    - activation_exhaustive/subnormal/dtype=bfloat16,function=clamp
    - arithmetic_floats/special_values/*op=squared_difference*
    - cast/subnormal_inputs/*to=bfloat16*
    - cast/subnormal_inputs/*to=float32*
    - cast/subnormal_inputs/dtype=float64,to=float64
    - concat/special_values/*
    - gather_values/special_values/*
    - layout/special_values/*
    - resize_bilinear/typed_subnormal/*
    - resize_nearest/special_values/*
    - roll/special_values/*
    - scatter_values/ends_of_the_range/*reduction=none*
    - scatter_values/other_floats/*
    - select/special_values/*
    - softmax/subnormal/*
    - top_k/subnormal/*
    - triangular/special_values/*
    - unary_exhaustive/subnormal/dtype=bfloat16,op=exp
    - unary_values/subnormal_results/dtype=bfloat16,op=exp
    - unary_values/subnormals/*op=exp*
    - weights/special_values/*
  verdict: fail
  count: 173
  reason: Subnormal operands and results are flushed to zero
- match:
    op: gelu
    dtype: float64
    without_id: [activation_values/large/*, activation_values/largest/*, activation_values/smallest/*, activation_values/subnormals/*]
  verdict: fail
  count: 32
  reason: '`tf.nn.gelu` rounds its constants to float32'
- match:
    op: softplus
    dtype: bfloat16
    id:
    - activation_exhaustive/ordinary/dtype=bfloat16,function=softplus
    - activation_shapes/other_tails/dtype=bfloat16,function=softplus,length=33
  verdict: fail
  count: 2
  reason: Softplus gives x itself above a threshold, which in bfloat16 is 2.85, where that is 4 ULP too low
- match: {op: cast, dtype: float64, id: [cast/float_ties/*16, cast/overflow/*16, cast/known_answers/name=rounds_once]}
  verdict: fail
  count: 9
  reason: Cast goes from float64 to 16 bits through float32, and so rounds twice
- match:
    op: [minimum, maximum, max_pool2d, reduce_max, reduce_min, scatter_nd, scatter_elements]
    tag: nonfinite
    id:
    - '*value=nan*'
    - arithmetic_floats/lone_nan/*operand=y*
    - arithmetic_floats/nan_in_extrema/*name=in_y*
    - arithmetic_floats/nan_in_extrema/*name=scalar_y*
    - arithmetic_floats/special_values/*name=nan*
    - pooling/*special=nan*
    - pooling/nonfinite_lanes/*
    - reduce_values/long_nan/*
    - reduce_values/nan_lanes/*
    - reduce_values/nonfinite_pairs/*
    - scatter_values/nan_order/*
    - scatter_values/nonfinite/*operand=updates*reduction=max*
    - scatter_values/nonfinite/*operand=updates*reduction=min*
  verdict: fail
  count: 111
  reason: Minima and maxima drop NaN, unless XLA_FLAGS has --xla_cpu_enable_fast_min_max=false
- match:
    op: [conv2d, conv3d, depthwise_conv2d, fully_connected, transpose_conv2d]
    tag: wide_accumulator
    id:
    - conv2d/wide_accumulator/*kernel=1x1*
    - conv3d/wide_accumulator/dtype=bfloat16
    - depthwise_conv2d/wide_accumulator/dtype=bfloat16
    - fully_connected/wide_products/*
    - transpose_conv2d/wide_accumulator/dtype=bfloat16
  verdict: fail
  count: 7
  reason: The plugin adds the bias with a second operator, as TensorFlow's users do, so a 16-bit result is rounded twice
- match: {op: depthwise_conv2d, dtype: float64, tag: nonfinite}
  verdict: fail
  count: 2
  reason: In a float64 depthwise convolution, NaN or an infinity makes NaN of the other channels
- match: {op: pow, dtype: [int8, int16, int32, int64], id: pow/integers/*name=long_exponents}
  verdict: fail
  count: 4
  reason: Integer Pow reads only the low 6 bits of its exponent
- match: {op: resize_nearest, dtype: [int32, int64], without_id: resize_nearest/typed_modes/*}
  verdict: fail
  count: 3
  reason: ResizeNearestNeighbor takes integers through float32
- match:
    op: top_k
    dtype: [float16, float32, float64]
    id: top_k/signed_zeros/*
    without_id: top_k/signed_zeros/dtype=float16,k=1,largest=false
  verdict: fail
  count: 11
  reason: TopKV2 puts 0 above -0, and so breaks their tie by sign
- match:
    op: broadcast_weights
    tag: invalid
    without_id:
    - weights/invalid/*name=transposed*
    - weights/invalid/*name=unequal*
    - weights/upstream_invalid/*name=extra_last*
    - weights/upstream_invalid/*name=prefix*
  verdict: fail
  count: 19
  reason: Under XLA `broadcast_weights` skips its check, and broadcasts as NumPy does
- match: {id: [data_format_dim_map/invalid/*name=repeated_letter*, data_format_dim_map/invalid/*name=unequal_lengths*]}
  verdict: fail
  count: 4
  reason: XLA's DataFormatDimMap accepts a repeated letter, and formats of unequal length
- match:
    op: broadcast_to
    tag: [dynamic, invalid]
    id:
    - broadcast_to/invalid/hide=rank,name=a_multiple
    - broadcast_to/invalid/hide=rank,name=to_nothing
  verdict: fail
  count: 2
  reason: BroadcastTo tiles an axis to any multiple of its length, 0 included, which only shape inference refuses
- match: {op: top_k, dtype: bfloat16, without_id: top_k/long_narrow/*}
  verdict: error
  count: 16
  reason: TopKV2 of bfloat16 does not compile with int64 indices
- match:
    op: data_format_vec_permute
    id:
    - data_format_vec_permute/dynamic/*
    - data_format_vec_permute/formats/*src=CWNH*
    - data_format_vec_permute/formats/*src=NCDHW*
    - data_format_vec_permute/formats/*src=NHWC*
    - data_format_vec_permute/formats/*src=WNDCH*
    - data_format_vec_permute/other_letters/*const=false*
  verdict: error
  count: 40
  reason: XLA's DataFormatVecPermute knows only the named formats, where the eager kernel takes any permutation
- match:
    op: [quantize, dequantize, requantize]
    id: ['*/per_channel/*', '*/channel_counts/*']
    without_id:
    - '*axis=3*'
    - '*shape=3x67*'
    - '*shape=9x*'
    - '*to=int16*'
    - dequantize/channel_counts/*const=true*
    - dequantize/per_channel/*dtype=int16*
    - requantize/per_channel/*axis=2*
  verdict: error
  count: 27
  reason: Per-channel quantization parameters do not compile, unless their axis is the last or the operand is constant
- match: {id: slice/long_steps/step=9223372036854775807}
  verdict: error
  count: 1
  reason: StridedSlice does not compile with a step of 2^63 - 1
- match:
    op: [conv2d, conv3d, max_pool2d, scatter_nd]
    tag: empty
    id:
    - conv2d/empty/*name=no_inputs*
    - conv3d/no_input_channels/
    - pooling/empty/name=no_channels,op=max_pool2d
    - scatter_nd/empty/*tuples=2x*
  verdict: error
  count: 6
  reason: Shape inference refuses a convolution or a MaxPool without channels, and a scatter into an empty tensor
- match: {op: [add, mul, reduce_mean, sigmoid, softmax, sub, tanh], tag: quantized}
  verdict: unsupported
  count: 752
  reason: No kernel of this operator takes scales and zero points
- match: {op: [avg_pool2d, max_pool2d], tag: quantized}
  verdict: unsupported
  count: 211
  reason: XLA has no kernel for quantized pooling
- match:
    op: [conv2d, depthwise_conv2d, fully_connected, matmul, requantize]
    dtype: [int16, uint8]
    tag: quantized
  verdict: unsupported
  count: 726
  reason: No kernel for this type
- match: {op: dequantize, dtype: int16}
  verdict: unsupported
  count: 48
  reason: No kernel for this type
- match: {op: dequantize, params: {to: float16}}
  verdict: unsupported
  count: 12
  reason: No kernel for this type
- match: {op: dequantize, params: {to: bfloat16}}
  verdict: unsupported
  count: 12
  reason: No kernel for this type
- match: {op: dequantize, params: {to: float64}}
  verdict: unsupported
  count: 6
  reason: No kernel for this type
- match: {op: quantize, dtype: [float16, bfloat16, float64]}
  verdict: unsupported
  count: 48
  reason: No kernel for this type
- match: {op: [quantize, requantize], params: {to: int16}}
  verdict: unsupported
  count: 116
  reason: No kernel for this type
- match: {op: requantize, params: {to: uint8}}
  verdict: unsupported
  count: 75
  reason: No kernel for this type
- match: {op: [trunc_mod, squared_difference], dtype: [int8, int16, uint8, uint16, uint32, uint64]}
  verdict: unsupported
  count: 84
  reason: No kernel for this type
- match: {op: [abs, pow, sign], dtype: [uint8, uint16, uint32, uint64]}
  verdict: unsupported
  count: 67
  reason: No kernel for this type
- match: {op: max_pool2d, dtype: [uint32, uint64], attrs: {dilations: [1, 1]}}
  verdict: unsupported
  count: 8
  reason: No kernel for this type
- match: {op: broadcast_weights, dtype: bool}
  verdict: unsupported
  count: 5
  reason: No kernel for this type
- match: {op: resize_nearest, dtype: [bool, uint32, uint64], id: resize_nearest/dtypes/*}
  verdict: unsupported
  count: 3
  reason: No kernel for this type
- match: {op: matmul, dtype: [uint32, uint64], without_id: [matmul/dtypes/*, matmul/typed_batches/*]}
  verdict: unsupported
  count: 14
  reason: XLA has no kernel for this operator or type
- match: {op: cumsum, dtype: [int8, int16, uint8, uint16, uint32, uint64]}
  verdict: unsupported
  count: 40
  reason: XLA has no kernel for this operator or type
- match: {op: top_k, dtype: uint16}
  verdict: unsupported
  count: 10
  reason: XLA has no kernel for this operator or type
- match: {op: concat, dtype: int16, tag: quantized}
  verdict: unsupported
  count: 4
  reason: XLA has no kernel for this operator or type
- match: {op: assert_broadcastable, tag: dynamic}
  verdict: unsupported
  count: 27
  reason: With hidden shapes the check uses DenseToDenseSetOperation, for which XLA has no kernel
- match: {op: [fully_connected, matmul], id: contraction_quantized/*scheme=int8_per_channel*}
  verdict: unsupported
  count: 60
  reason: XLA has no lowering of UniformQuantizedDot with per-channel weights
- match:
    op: matmul
    tag: quantized
    id:
    - contraction_quantized/batches/*name=constant_batches*
    - contraction_quantized/batches/*name=crossed*
    - contraction_quantized/batches/*name=equal*
    - contraction_quantized/batches/*name=only_y*
  verdict: unsupported
  count: 15
  reason: UniformQuantizedDot has no batches
- match:
    tag: quantized
    id: ['*/conventions/*', requantize/known_answers/*]
    without_id:
    - '*requantize=any*'
    - arithmetic_quantized/conventions/*
  verdict: unsupported
  count: 92
  reason: TensorFlow promises no requantization convention
- match:
    op: max_pool2d
    without_tag: quantized
    attrs:
      dilations: [1, 1]
      ceil_mode: false
    id:
    - pooling/*padding=0x1_1x0*
    - pooling/*padding=1x1_1x1*
    - pooling/edges/name=padding_only_after,op=max_pool2d
    - pooling/edges/name=padding_only_before,op=max_pool2d
    - pooling/edges/name=widest_padding,op=max_pool2d
    - pooling/edges/name=zero_padding,op=max_pool2d
    - pooling/known_answers/name=max
    - pooling/layers/name=resnet_stem,op=max_pool2d
  verdict: unsupported
  count: 30
  reason: XLA's pooling takes no explicit padding
- match:
    op: pad
    id:
    - pad/empty/mode=reflect,pads=0x0_1x2,shape=0x3
    - pad/invalid/*name=nothing_to_reflect*
    - pad/known_answers/name=reflect_oversize
    - pad/oversize/*mode=reflect*
    - pad/oversize/*mode=symmetric*shape=2x3*
    - pad/oversize/mode=symmetric,pads=13_9-c6df0a74,shape=4x
    - pad/oversize/mode=symmetric,pads=1_7-6397a16e,shape=3x
    - pad/oversize/mode=symmetric,pads=2_3-265048dd,shape=1x
    - pad/oversize/mode=symmetric,pads=4_0-21f5f221,shape=3x
  verdict: unsupported
  count: 17
  reason: MirrorPad reflects only once
- match: {op: resize_bilinear, dtype: [bfloat16, float16, float64]}
  verdict: unsupported
  count: 60
  reason: ResizeBilinear gives only float32
- match: {op: [depth_to_space, space_to_depth], id: 'depth_and_space/blocks/*block=1,*'}
  verdict: unsupported
  count: 12
  reason: A block has at least 2 pixels a side
- match: {op: [conv2d, conv3d], dtype: float32, tag: invalid, id: '*name=no_groups*'}
  verdict: unsupported
  count: 3
  reason: A convolution cannot state other groups than the channels imply
- match: {id: [depthwise_conv2d/attributes/*, depthwise_conv2d/windows/*], without_id: ['*dilations=1x1*', '*strides=1x1*']}
  verdict: unsupported
  count: 158
  reason: depthwise_conv2d takes strides or dilations, but not both
- match: {id: 'one_hot/invalid/hide=rank,name=axis_too_low'}
  verdict: unsupported
  count: 1
  reason: OneHot needs the rank to count an axis from the end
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
