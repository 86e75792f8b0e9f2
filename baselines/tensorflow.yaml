# TensorFlow 2.22.0 on x86-64, without XLA, and with its oneDNN kernels off.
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
    dtype: [bfloat16, float32, float64]
    tag: subnormal
    without_id:
    - '*function=elu*'
    - '*function=hard_sigmoid*'
    - '*function=sigmoid*'
    - '*function=softplus*'
    - '*function=tanh*'
    - '*op=abs*'
    - '*op=cos*'
    - '*op=erf*'
    - '*op=neg*'
    - '*op=round*'
    - '*op=sin*'
    - arithmetic_floats/special_values/*op=squared_difference*
    - arithmetic_floats/special_values/dtype=bfloat16,name=subnormal,op=trunc_mod
    - cast/*to=float16*
    - cast/subnormal_inputs/*to=bfloat16*
    - cast/subnormal_inputs/*to=float32*
    - cast/subnormal_inputs/dtype=bfloat16,to=bool
    - cast/subnormal_inputs/dtype=float64,to=float64
    - concat/special_values/*
    - gather_values/special_values/*
    - layout/special_values/*
    - quantize/subnormal/*
    - resize_bilinear/typed_subnormal/*
    - resize_nearest/special_values/*
    - roll/special_values/*
    - scatter_values/ends_of_the_range/*reduction=none*
    - scatter_values/other_floats/*
    - select/special_values/*
    - softmax/subnormal/*
    - triangular/special_values/*
    - unary_exhaustive/subnormal/dtype=bfloat16,op=exp
    - unary_values/subnormal_results/dtype=bfloat16,op=exp
    - unary_values/subnormals/*op=exp*
  verdict: fail
  count: 181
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
    without_tag: subnormal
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
    op: roll
    id:
    - roll/extreme_shifts/*index=int64*
    - roll/extreme_shifts/*name=sum_overflows*
    - roll/wide_shifts/*index=int64*
    - roll/wide_shifts_of_integers/*name=beyond_float64*
    - roll/wide_shifts_of_integers/*name=int64_sum*
  verdict: fail
  count: 30
  reason: Roll adds up its shifts in 32 bits
- match:
    op: conv3d
    id:
    - conv3d/remainders/padding=SAME,size=6,width=1
    - conv3d/remainders/padding=SAME,size=7,width=1
    - conv3d/remainders/padding=SAME,size=8,width=1
    - conv3d/edges/name=stride_exceeds_volume
  verdict: fail
  count: 4
  reason: With SAME and a stride above the kernel, Conv3D pads by a negative amount, and so skips the first pixels
- match:
    op: [matmul, fully_connected]
    dtype: bfloat16
    id:
    - '*/wide_accumulator/*'
    - '*/wide_products/*'
    - matmul/precision/*k=1
    - fully_connected/precision/bias=false,depth=1,*
  verdict: fail
  count: 11
  reason: MatMul truncates its float32 sums to bfloat16
- match:
    op: [conv2d, fully_connected]
    tag: wide_accumulator
    id:
    - conv2d/wide_accumulator/depth=4099,*
    - fully_connected/wide_products/dtype=float16
  verdict: fail
  count: 3
  reason: The plugin adds the bias with a second operator, as TensorFlow's users do, so a 16-bit result is rounded twice
- match:
    op: [avg_pool2d, conv3d, cumsum, depthwise_conv2d, transpose_conv2d, reduce_prod]
    tag: wide_accumulator
    without_id: reduce_values/wide_range/axis=1,name=product_comes_back
  verdict: fail
  count: 31
  reason: These kernels accumulate 16-bit floats in 16 bits
- match:
    op: [reduce_sum, reduce_mean]
    dtype: float16
    tag: wide_accumulator
    without_id:
    - reduce_values/wide_accumulator/*data=high_3_low_1_source_sma-c905be3d*op=reduce_sum*
    - reduce_values/wide_and_long/*axis=1*op=reduce_sum*
    - reduce_values/wide_range/axis=1,name=sum_comes_back
  verdict: fail
  count: 11
  reason: Sum and Mean accumulate float16 in float16, and Mean holds its count in it too
- match: {op: [argmax, argmin], id: arg_extrema/infinities/*}
  verdict: fail
  count: 16
  reason: ArgMax and ArgMin start from the end of the finite range, so they never pick that value over an infinity
- match: {op: max_pool2d, tag: nonfinite, id: ['*special=nan', '*/nonfinite_lanes/*', '*at=all,*special=-inf']}
  verdict: fail
  count: 18
  reason: MaxPool drops NaN, and starts from the least finite float, so that it never gives minus infinity
- match:
    op: [scatter_nd, scatter_elements]
    id:
    - scatter_values/nan_order/*
    - scatter_values/nonfinite/*operand=updates,reduction=max
    - scatter_values/nonfinite/*operand=updates,reduction=min
  verdict: fail
  count: 16
  reason: TensorScatterMax and TensorScatterMin drop a NaN update
- match:
    op: avg_pool2d
    dtype: [int8, uint8]
    tag: quantized
    without_id:
    - pooling_quantized/*name=mean_counted*
    - pooling_quantized/attributes/*
    - pooling_quantized/borders/*padding=1x1_1x1*
    - pooling_quantized/edges/dtype=int8,name=padding_on_two_sides,op=avg_pool2d
    - pooling_quantized/edges/dtype=int8,name=stride_exceeds_window,op=avg_pool2d
    - pooling_quantized/edges/dtype=int8,name=subsampling,op=avg_pool2d
    - pooling_quantized/edges/dtype=int8,name=window_exceeds_width,op=avg_pool2d
    - pooling_quantized/empty/op=avg_pool2d
    - pooling_quantized/invalid/op=avg_pool2d
    - pooling_quantized/large_windows/*window=255x256*
    - pooling_quantized/last_window/*
    - pooling_quantized/range_ends/*
    - pooling_quantized/rounding/*window=1x1*
    - pooling_quantized/rounding/*window=1x2*
  verdict: fail
  count: 49
  reason: QuantizedAvgPool truncates the mean
- match:
    op: quantize
    dtype: float32
    id: [quantize/saturation/*, quantize/infinities/*]
    without_id: quantize/*to=int16*
  verdict: fail
  count: 6
  reason: UniformQuantize converts to int32 before it saturates, so large values and infinities land at the wrong end
- match: {op: reciprocal, id: 'unary_values/largest/dtype=float32,*'}
  verdict: fail
  varies: true
  reason: Near the largest floats the vector kernel is right to about 12 bits, those of the processor's estimate
- match: {op: erf, id: ['unary_values/largest/dtype=float64,*', 'unary_values/special_values/dtype=float64,*inf']}
  verdict: fail
  count: 3
  reason: float64 Erf is NaN for huge and infinite operands
- match: {op: conv2d, dtype: float32, tag: dynamic, id: conv2d/dynamic_batch/*groups=3*}
  verdict: error
  count: 2
  reason: In a `tf.function`, the optimizer fuses a grouped Conv2D and its BiasAdd into a kernel that has no groups
- match: {op: [conv2d, conv3d], tag: empty, id: [conv2d/empty/*name=no_inputs*, conv3d/no_input_channels/]}
  verdict: error
  count: 3
  reason: A convolution refuses an input without channels
- match: {op: [gather_nd, scatter_nd], tag: empty, id: '*shape=3x0*'}
  verdict: error
  count: 3
  reason: GatherNd and the scatters refuse indices into an empty tensor, even if they name empty slices
- match: {op: [resize_bilinear, resize_nearest], tag: empty, id: '*channels=0*'}
  verdict: error
  count: 2
  reason: The resize kernels refuse an image without channels
- match: {id: pooling_quantized/invalid/op=avg_pool2d}
  verdict: unsupported
  count: 1
  reason: It is rejected, but its control fails, since QuantizedAvgPool truncates the mean
- match:
    op: pad
    dtype: [float32, int32]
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
- match:
    op: pad
    dtype: float32
    id:
    - pad/sides/mode=reflect,pads=1x0_0x0_2x1_0x1_0x0_1x0,shape=2x2x3x2x2x3
    - pad/sides/mode=symmetric,pads=1x0_0x0_2x1_0x1_0x0_1x0,shape=2x2x3x2x2x3
  verdict: unsupported
  count: 2
  reason: MirrorPad takes 5 axes at most
- match: {op: one_hot, tag: [dynamic, invalid], id: 'one_hot/invalid/hide=rank,name=axis_too_low'}
  verdict: unsupported
  count: 1
  reason: OneHot needs the rank to count an axis from the end
- match: {op: resize_bilinear, dtype: [bfloat16, float16, float64]}
  verdict: unsupported
  count: 60
  reason: ResizeBilinear gives only float32
- match:
    op: [conv2d, depthwise_conv2d, fully_connected, matmul, requantize]
    dtype: [int8, uint8]
    tag: quantized
    id:
    - contraction_quantized/conventions/*requantize=double*scheme=int8*
    - contraction_quantized/conventions/*requantize=float*scheme=int8*
    - contraction_quantized/conventions/*requantize=single*scheme=int8*
    - conv_quantized/conventions/*requantize=double*scheme=int8_per_channel*
    - conv_quantized/conventions/*requantize=float*scheme=int8_per_channel*
    - conv_quantized/conventions/*requantize=single*scheme=int8_per_channel*
    - requantize/conventions/*
    - requantize/known_answers/*
  verdict: unsupported
  count: 60
  reason: TensorFlow promises no requantization convention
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
- match: {op: [depth_to_space, space_to_depth], dtype: float32, id: depth_and_space/blocks/*block=1*}
  verdict: unsupported
  count: 12
  reason: A block has at least 2 pixels a side
- match: {op: [conv2d, conv3d], dtype: float32, tag: invalid, id: '*name=no_groups*'}
  verdict: unsupported
  count: 3
  reason: A convolution cannot state other groups than the channels imply
- match:
    op: depthwise_conv2d
    dtype: [bfloat16, float16, float32, float64]
    id:
    - depthwise_conv2d/attributes/activation=none,batch=1,bias=false,const=false,dilations=1x3,dtype=float16,kernel=5x2,multiplier=2,padding=1x1_1x1,strides=2x2
    - depthwise_conv2d/attributes/activation=none,batch=2,bias=true,const=false,dilations=2x2,dtype=float16,kernel=2x2,multiplier=1,padding=1x1_1x1,strides=3x2
    - depthwise_conv2d/attributes/activation=none,batch=2,bias=true,const=true,dilations=1x3,dtype=bfloat16,kernel=3x3,multiplier=2,padding=0x2_3x1,strides=1x3
    - depthwise_conv2d/attributes/activation=relu,batch=1,bias=false,const=false,dilations=1x3,dtype=float64,kernel=1x1,multiplier=3,padding=SAME,strides=3x2
    - depthwise_conv2d/attributes/activation=relu,batch=1,bias=true,const=false,dilations=1x3,dtype=float64,kernel=1x4,multiplier=1,padding=VALID,strides=1x3
    - depthwise_conv2d/attributes/activation=relu,batch=2,bias=false,const=false,dilations=2x1,dtype=float32,kernel=2x2,multiplier=2,padding=SAME,strides=2x2
    - depthwise_conv2d/attributes/activation=relu,batch=2,bias=false,const=false,dilations=2x2,dtype=float32,kernel=3x3,multiplier=2,padding=SAME,strides=2x2
    - depthwise_conv2d/attributes/activation=relu,batch=3,bias=false,const=false,dilations=2x1,dtype=float16,kernel=3x3,multiplier=3,padding=VALID,strides=3x2
    - depthwise_conv2d/attributes/activation=relu6,batch=2,bias=false,const=true,dilations=2x1,dtype=float64,kernel=5x2,multiplier=3,padding=VALID,strides=3x2
    - depthwise_conv2d/attributes/activation=relu6,batch=2,bias=true,const=true,dilations=2x1,dtype=bfloat16,kernel=1x1,multiplier=2,padding=VALID,strides=1x3
    - depthwise_conv2d/attributes/activation=relu6,batch=3,bias=true,const=false,dilations=1x3,dtype=float32,kernel=2x2,multiplier=3,padding=1x1_1x1,strides=1x3
    - depthwise_conv2d/attributes/activation=relu_n1_to_1,batch=1,bias=false,const=true,dilations=2x1,dtype=float32,kernel=1x4,multiplier=2,padding=0x2_3x1,strides=3x2
    - depthwise_conv2d/attributes/activation=relu_n1_to_1,batch=3,bias=false,const=false,dilations=2x1,dtype=float16,kernel=1x1,multiplier=3,padding=VALID,strides=2x2
    - depthwise_conv2d/attributes/activation=relu_n1_to_1,batch=3,bias=true,const=false,dilations=2x2,dtype=bfloat16,kernel=5x2,multiplier=3,padding=SAME,strides=1x3
    - depthwise_conv2d/windows/*dilations=1x3*strides=1x3*
    - depthwise_conv2d/windows/*dilations=1x3*strides=2x1*
    - depthwise_conv2d/windows/*dilations=1x3*strides=2x2*
    - depthwise_conv2d/windows/*dilations=2x2*strides=1x3*
    - depthwise_conv2d/windows/*dilations=2x2*strides=2x1*
    - depthwise_conv2d/windows/*dilations=2x2*strides=2x2*
  verdict: unsupported
  count: 158
  reason: depthwise_conv2d takes strides or dilations, but not both
- match: {op: [add, mul, reduce_mean, sigmoid, softmax, sub, tanh], tag: quantized}
  verdict: unsupported
  count: 752
  reason: No kernel of this operator takes scales and zero points
- match:
    op: [avg_pool2d, max_pool2d]
    tag: quantized
    id:
    - pooling_quantized/*name=mean_counted*
    - pooling_quantized/*padding=1x1_1x1*
    - pooling_quantized/attributes/*batch=2*
    - pooling_quantized/attributes/*padding=0x1_1x0*
    - pooling_quantized/dilated/*
    - pooling_quantized/dilated_forms/*
    - pooling_quantized/edges/*name=padding_on_two_sides*
    - pooling_quantized/edges/dtype=int8,name=window_exceeds_width,op=avg_pool2d
    - pooling_quantized/last_window/*
  verdict: unsupported
  count: 63
  reason: Quantized pooling knows only plain VALID and SAME windows
- match:
    dtype: [bool, float32, int32, uint8]
    id:
    - '*y=3x2x1x2x1x3*'
    - arithmetic_shapes/broadcast/*y=1x3x1x4x1x5*
    - bits/broadcast/*y=1x3x1x4x1x5*
    - broadcast_to/ranks/shape=1x2x1x4x1x2,to=3x2x5x4x3x2
    - broadcast_to/ranks/shape=2x1x2x1x2x1x2,to=2x3x2x3x2x3x2
    - comparisons/broadcast/*y=1x3x1x4x1x5*
    - logical/broadcast/*y=1x3x1x4x1x5*
    - weights/forms/*op=broadcast_weights*values=3x2x5x4x3x2*
  verdict: unsupported
  count: 98
  reason: The kernel broadcasts over 5 axes at most
- match:
    op: [conv3d, transpose_conv2d]
    id:
    - '*dilations=2x1*'
    - '*dilations=2x2*'
    - '*name=dilated*'
    - conv3d/attributes/*dilations=3x1x2*
    - conv3d/edges/name=dilation_exceeds_volume
    - conv3d/rules_by_type/*name=same_dilated*
    - conv3d/windows/*dilations=1x1x2*
    - conv3d/windows/*dilations=1x2x1*
    - transpose_conv2d/*dilations=2x3*
    - transpose_conv2d/attributes/*dilations=1x3*
    - transpose_conv2d/invalid/name=zero_dilation
  verdict: unsupported
  count: 198
  reason: The kernel takes no dilations
- match:
    op: depthwise_conv2d
    dtype: [bfloat16, float16, float32]
    id:
    - depthwise_conv2d/attributes/activation=none,batch=1,bias=false,const=false,dilations=1x1,dtype=bfloat16,kernel=5x2,multiplier=1,padding=1x1_1x1,strides=3x2
    - depthwise_conv2d/attributes/activation=relu,batch=3,bias=false,const=false,dilations=1x1,dtype=bfloat16,kernel=3x3,multiplier=3,padding=0x2_3x1,strides=3x2
    - depthwise_conv2d/attributes/activation=relu6,batch=1,bias=false,const=true,dilations=1x1,dtype=float16,kernel=3x3,multiplier=1,padding=SAME,strides=1x3
    - depthwise_conv2d/attributes/activation=relu6,batch=3,bias=true,const=true,dilations=1x1,dtype=float16,kernel=1x4,multiplier=3,padding=0x2_3x1,strides=1x3
    - depthwise_conv2d/dynamic/*strides=2x3*
    - depthwise_conv2d/edges/*name=one_column*
    - depthwise_conv2d/edges/*name=one_row*
    - depthwise_conv2d/edges/*name=stride_exceeds_image*
    - depthwise_conv2d/invalid/*name=zero_stride*
    - depthwise_conv2d/windows/*dilations=1x1*strides=1x3*
    - depthwise_conv2d/windows/*dilations=1x1*strides=2x1*
  verdict: unsupported
  count: 63
  reason: The kernel takes only equal strides
- match: {op: trunc_mod, dtype: [bfloat16, float16, int16, int8, uint16, uint32, uint64, uint8]}
  verdict: unsupported
  count: 84
  reason: No kernel for this type
- match: {op: squared_difference, dtype: [int16, int8, uint16, uint32, uint64, uint8]}
  verdict: unsupported
  count: 32
  reason: No kernel for this type
- match: {op: [abs, pow, sign], dtype: [uint16, uint32, uint64, uint8]}
  verdict: unsupported
  count: 67
  reason: No kernel for this type
- match: {op: matmul, dtype: [int16, uint32, uint64, uint8]}
  verdict: unsupported
  count: 171
  reason: No kernel for this type
- match: {op: [conv2d, depthwise_conv2d, fully_connected, requantize], dtype: [int16, uint8]}
  verdict: unsupported
  count: 589
  reason: No kernel for this type
- match: {op: [avg_pool2d, dequantize], dtype: int16}
  verdict: unsupported
  count: 81
  reason: No kernel for this type
- match: {op: tile, dtype: uint16}
  verdict: unsupported
  count: 2
  reason: No kernel for this type
- match: {op: max_pool2d, dtype: int16, tag: quantized}
  verdict: unsupported
  count: 20
  reason: No kernel for this type
- match: {op: quantize, dtype: [bfloat16, float16, float64], tag: quantized}
  verdict: unsupported
  count: 48
  reason: No kernel for this type
- match: {op: broadcast_weights, dtype: bool}
  verdict: unsupported
  count: 5
  reason: No kernel for this type
- match: {op: dequantize, tag: quantized, params: {to: float16}}
  verdict: unsupported
  count: 12
  reason: No kernel for this type
- match: {op: dequantize, tag: quantized, params: {to: bfloat16}}
  verdict: unsupported
  count: 12
  reason: No kernel for this type
- match: {op: dequantize, tag: quantized, params: {to: float64}}
  verdict: unsupported
  count: 6
  reason: No kernel for this type
- match: {op: max_pool2d, params: {dtype: uint32}, attrs: {dilations: [1, 1]}}
  verdict: unsupported
  count: 4
  reason: No kernel for this type
- match: {op: max_pool2d, params: {dtype: uint64}, attrs: {dilations: [1, 1]}}
  verdict: unsupported
  count: 4
  reason: No kernel for this type
- match: {tag: quantized, params: {to: int16}}
  verdict: unsupported
  count: 116
  reason: No kernel for this type
- match: {op: requantize, params: {to: uint8}}
  verdict: unsupported
  count: 75
  reason: No kernel for this type
- match: {dtype: [bool, uint32, uint64], id: resize_nearest/dtypes/*}
  verdict: unsupported
  count: 3
  reason: No kernel for this type
