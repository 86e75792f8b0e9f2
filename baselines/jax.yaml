# JAX 0.10.2 on an x86-64 CPU, with the default options.
# docs/findings.md has a minimal input for each bug.
format: 1
entries:
- match:
    op: attention
    dtype: float64
    without_id:
    - attention/attributes/*lengths=4x1,*
    - attention/attributes/*causal=true,*lengths=1x6,*
    - attention/other_types/*name=one_query
    - attention/odd_scales_in_other_types/*scale=0
    - attention/far_scores/*name=high
    - attention/far_scores/*name=low
  verdict: fail
  count: 17
  reason: '`dot_product_attention` takes the softmax of float64 scores in float32'
- match:
    op: cast
    dtype: float64
    id:
    - cast/known_answers/name=rounds_once
    - cast/float_ties/*float16
    - cast/overflow/*float16
  verdict: fail
  count: 9
  reason: XLA rounds float64 to a 16-bit float twice, by way of float32
- match:
    op: roll
    id:
    - roll/wide_shifts/*const=false,index=int64,*
    - roll/extreme_shifts/const=false,index=int64,*
    - roll/wide_shifts_of_integers/const=false,*
    without_id: '*name=int32_sum'
  verdict: fail
  count: 14
  reason: '`jnp.roll` cuts a traced shift to 32 bits'
- match:
    op: roll
    id:
    - roll/extreme_shifts/const=true,index=int64,name=least
    - roll/extreme_shifts/const=true,index=int64,name=sum_underflows
  verdict: fail
  count: 2
  reason: '`jnp.roll` negates a constant shift in int64, which overflows at -2^63'
- match: {id: 'reduce_values/long_nan/at=first,*', without_id: '*length=4095*'}
  verdict: fail
  count: 4
  reason: From 4096 elements on, XLA hands a reduction to YNNPACK, whose maximum and minimum drop NaN
- match: {id: reduce_values/long_nan/*, without_id: ['*length=4095*', '*at=first*']}
  verdict: fail
  varies: true
  reason: From 4096 elements on, XLA hands a reduction to YNNPACK, whose maximum and minimum drop NaN. It picks its kernels
    for the processor, whatever XLA is told
- match: {op: depthwise_conv2d, dtype: float64, id: ['*/nonfinite_by_type/*special=nan', '*/nonfinite_by_type/*special=inf']}
  verdict: fail
  count: 2
  reason: XLA expands a float64 depthwise filter to a dense one, whose zeros carry NaN and infinity to other channels
- match: {op: resize_bilinear, tag: nonfinite, attrs: {coordinates: half_pixel}, without_id: '*at=all,*'}
  verdict: fail
  count: 9
  reason: '`jax.image.resize` multiplies by dense matrices, whose zeros carry NaN and infinity over the whole channel'
- match: {op: resize_bilinear, tag: wide_accumulator, attrs: {coordinates: half_pixel}}
  verdict: fail
  count: 2
  reason: '`jax.image.resize` keeps its weights, and the result of the first axis, in 16 bits'
- match: {op: cumsum, tag: wide_accumulator}
  verdict: fail
  count: 6
  reason: '`lax.cumsum` keeps its partial sums in 16 bits'
- match: {op: top_k, attrs: {largest: true}, id: top_k/signed_zeros/*}
  verdict: fail
  count: 8
  reason: '`lax.top_k` ranks 0 above -0'
- match: {id: slice/long_steps/step=9223372036854775807}
  verdict: fail
  count: 1
  reason: A slice with a step of 2^63 - 1 comes out empty
- match: {id: 'triangular/far_diagonals/diagonal=9223372036854775807,*'}
  verdict: fail
  count: 2
  reason: '`triu` and `tril` add the diagonal to the row number in int64, which overflows'
- match: {id: 'triangular/far_diagonals/diagonal=-9223372036854775808,upper=true'}
  verdict: error
  count: 1
  reason: '`triu` subtracts 1 from the diagonal, which then does not fit in int64'
- match:
    op: [relu, silu, hard_swish, elu, leaky_relu, prelu, gelu, clamp, add, sub, mul, div, pow, maximum, minimum, floor_div,
      floor_mod, trunc_mod, equal, not_equal, greater, greater_equal, less, less_equal, conv2d, conv3d, depthwise_conv2d,
      transpose_conv2d, matmul, fully_connected, layer_norm, rms_norm, max_pool2d, avg_pool2d, reduce_sum, reduce_mean,
      reduce_max, reduce_min, reduce_prod, argmax, argmin, cumsum, resize_bilinear, sign, ceil, floor, log, sqrt, rsqrt,
      reciprocal]
    dtype: [bfloat16, float32, float64]
    tag: subnormal
  verdict: fail
  count: 164
  reason: XLA flushes subnormal numbers to zero
- match:
    dtype: [bfloat16, float32, float64]
    tag: subnormal
    id:
    - cast/subnormal_inputs/dtype=bfloat16,to=float64
    - cast/subnormal_inputs/dtype=float32,to=float64
    - cast/subnormal_inputs/dtype=float*,to=bool
    - cast/subnormal_results/dtype=float64,to=bfloat16
    - cast/subnormal_results/dtype=float64,to=float32
    - scatter_values/ends_of_the_range/*reduction=max,*
    - scatter_values/ends_of_the_range/*reduction=min,*
    - scatter_values/subnormal_sums/*
    - top_k/subnormal/*largest=false
    - unary_values/subnormal_results/dtype=float*,op=exp
  verdict: fail
  count: 17
  reason: XLA flushes subnormal numbers to zero
- match:
    op: [conv2d, conv3d, depthwise_conv2d, transpose_conv2d, max_pool2d]
    tag: invalid
    without_tag: quantized
    id: '*name=negative_padding*'
  verdict: fail
  count: 7
  reason: JAX accepts negative padding, which crops the input, or widens the result of a transposed convolution
- match: {op: [resize_nearest, resize_bilinear], tag: invalid, attrs: {coordinates: half_pixel}, id: '*name=negative_*'}
  verdict: fail
  count: 8
  reason: '`jax.image.resize` takes a negative size for 0'
- match:
    id:
    - pad/invalid/*name=too_few_pairs
    - scatter_nd/invalid/*name=fewer_updates
    - roll/invalid/const=true,name=more_*
    - roll/invalid/const=true,name=scalar_and_vector
  verdict: fail
  count: 7
  reason: As NumPy does, JAX broadcasts a single pair of pads, the updates of a scatter, and shifts against axes
- match:
    id:
    - attention/invalid/name=mask_heads
    - scatter_elements/invalid/*name=axis_too_*
    - transpose_conv2d/invalid/name=*_rank
  verdict: error
  count: 7
  reason: JAX does not check these arguments, and fails an internal `assert`
- match: {tag: quantized}
  verdict: unsupported
  count: 2663
  reason: JAX has no quantized tensors
- match: {op: attention, dtype: float16}
  verdict: unsupported
  count: 33
  reason: Under `jit`, `dot_product_attention` asks for the precision F16_F16_F32, which the CPU lacks
- match:
    id:
    - gather_nd/invalid/*name=negative_batch
    - slice/invalid/*name=fewer_*
    - transpose_conv2d/invalid/name=negative_output_padding
  verdict: unsupported
  count: 7
  reason: These invalid arguments cannot be put to JAX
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
