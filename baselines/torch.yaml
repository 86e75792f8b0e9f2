# PyTorch 2.13.0 in eager mode on an x86-64 CPU, with the default quantized engine, `x86`.
# docs/findings.md has a minimal input for each bug.
format: 2
entries:
- name: cast-fail
  match:
    op: cast
    dtype: float64
    id:
    - cast/known_answers/name=rounds_once
    - cast/float_ties/*float16
    - cast/overflow/*float16
  verdict: fail
  reason: float64 reaches the 16-bit floats through float32, so it is rounded twice
- name: floor_mod-fail
  match:
    op: [floor_mod, trunc_mod]
    dtype: [bfloat16, float32, float64]
    id:
    - arithmetic_floats/special_values/*name=subnormal,*
    - arithmetic_floats/range_ends/*name=every_pair,*
    - arithmetic_floats/huge_quotients/dtype=float*
  verdict: fail
  reason: The vector loop of fmod and remainder gives NaN where x / y overflows
- name: group_norm-fail
  match:
    op: group_norm
    id:
    - group_norm/mean_far_above_spread/dtype=float32,image=1x2,start=40000
    - group_norm/mean_far_above_spread/dtype=float32,image=3x5,start=-40000
    - group_norm/mean_far_above_spread/dtype=float64,image=3x5,start=10000000000.0
  verdict: fail
  reason: The channels-last kernel loses the variance to cancellation
- name: max_pool2d-error
  match: {op: max_pool2d, dtype: [int8, uint8], id: pooling/max_attributes/*}
  verdict: error
  reason: The channels-last kernel refuses an 8-bit image of more than 127 pixels
- name: attention-fail
  match: {op: attention, id: ['attention/odd_scales/causal=true,scale=0', 'attention/odd_scales/causal=true,scale=-0.5']}
  verdict: fail
  reason: The fused kernel gives NaN for causal attention with a scale of zero or less
- name: attention-fail-2
  match: {op: attention, id: [attention/nonfinite/*operand=query, attention/nonfinite_in_other_types/*]}
  verdict: fail
  reason: Over a few keys, the fused kernel gives zeros for a query that holds NaN
- match: {op: attention, id: [attention/invalid/name=short_value, attention/invalid/name=long_value]}
  verdict: [fail, crash]
  varies: true
  reason: The fused kernel does not compare the lengths of key and value, and reads past the end of a shorter key
- name: sign-fail
  match:
    op: sign
    id: ['*/lone_nan/*', '*/negative_nan/*', '*/nonfinite/*', '*/nonfinite_lanes_of_16_bits/*', '*/special_values/*value=nan']
  verdict: fail
  reason: The sign of NaN is 0
- match:
    op: gelu
    id:
    - activation_*/nonfinite*/dtype=bfloat16,function=gelu
    - activation_values/special_values/dtype=float32,function=gelu,value=inf
  verdict: fail
  varies: true
  reason: With AVX-512, oneDNN's gelu of infinity is NaN
- name: reduce_prod-fail
  match: {op: reduce_prod, tag: wide_accumulator, id: [reduce_values/wide_products/*, reduce_values/wide_range/*]}
  verdict: fail
  reason: Partial products of 16-bit floats are kept in 16 bits
- match: {op: transpose_conv2d, tag: wide_accumulator, id: transpose_conv2d/wide_accumulator/*}
  verdict: fail
  varies: true
  reason: Where oneDNN has no 16-bit kernel for the processor, PyTorch's own adds up the taps in 16 bits
- name: slice-fail
  match: {id: slice/long_steps/step=9223372036854775807}
  verdict: fail
  reason: A step near 2^63 overflows the length of the slice, which comes out empty
- name: roll-error
  match: {op: roll, id: ['roll/extreme_shifts/*index=int64,name=least', 'roll/extreme_shifts/*index=int64,name=sum_underflows']}
  verdict: error
  reason: A shift below -2^62 is taken for a symbolic integer, and refused
- name: conv2d-fail
  match: {id: ['conv2d/empty/name=no_inputs,*', conv3d/no_input_channels/]}
  verdict: fail
  reason: Without input channels, the output has no channels either
- name: conv2d-error
  match: {id: ['conv2d/empty/name=no_outputs,*', transpose_conv2d/no_input_channels/]}
  verdict: error
  reason: A weight whose first axis is empty is refused
- name: pooling-error
  match:
    id:
    - pooling/empty/name=no_channels,*
    - resize_bilinear/empty/channels=0,coordinates=half_pixel
    - resize_nearest/empty/channels=0
  verdict: error
  reason: Pooling and interpolate refuse an image without channels
- name: space_to_depth-fail
  match: {op: space_to_depth, tag: empty}
  verdict: [fail, error]
  reason: pixel_unshuffle returns an empty input at its old shape, which the reordering of channels after it may refuse
- name: empty-error
  match: {op: [reduce_max, reduce_min], tag: empty, without_id: '*name=kept_*'}
  verdict: error
  reason: amax and amin have no identity, and refuse an empty axis
- name: arg_extrema-fail
  match:
    id:
    - arg_extrema/invalid/name=scalar,*
    - cumsum/invalid/exclusive=false,name=scalar,reverse=false
    - reduce_axes/invalid/name=axis_of_scalar,*
  verdict: fail
  reason: PyTorch lets a scalar have the axes 0 and -1
- name: squeeze-fail
  match: {op: squeeze, id: [reshape/invalid/*name=squeeze_long_axis, reshape/invalid/*name=squeeze_one_long_axis]}
  verdict: fail
  reason: As documented, squeeze leaves a longer axis alone
- name: pad-fail
  match: {id: pad/invalid/*name=too_few_pairs}
  verdict: fail
  reason: As documented, fewer pairs than axes pad the last axes
- name: roll-fail
  match: {id: roll/invalid/*name=scalar_and_vector}
  verdict: fail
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
- name: uint16-unsupported
  match:
    op: [abs, add, argmax, argmin, clamp, cumsum, depth_to_space, div, floor_div, floor_mod, gather_elements, greater, greater_equal, less, less_equal, matmul, max_pool2d, maximum, minimum, pow, reduce_max, reduce_min, reduce_prod, reduce_sum, resize_nearest, reverse, scatter_elements, scatter_nd, shift_left, shift_right, sign, space_to_depth, squared_difference, sub, top_k, triangular, trunc_mod]
    dtype: [uint16, uint32, uint64]
    without_id:
    - reduce_axes/identities/*
    - matmul/typed_no_terms/*
    - resize_nearest/typed_modes/*
    - scatter_values/products/*op=scatter_nd
  verdict: unsupported
  reason: No kernel for unsigned integers wider than 8 bits
- name: pad-unsupported
  match: {dtype: [bool, uint16, uint32, uint64], id: [pad/dtypes/*mode=edge, pad/dtypes/*mode=reflect]}
  verdict: unsupported
  reason: The kernels of these modes lack the type
- name: resize_nearest-unsupported
  match:
    op: resize_nearest
    dtype: [bool, int8, int16, int32, int64]
    without_id: ['*/typed_modes/*', '*coordinates=align_corners,*']
  verdict: unsupported
  reason: Besides floats, interpolate takes only uint8
- name: reduce_mean-unsupported
  match:
    op: reduce_mean
    dtype: [int8, int16, int32, int64, uint8, uint16, uint32, uint64]
    without_tag: quantized
  verdict: unsupported
  reason: No mean of integers
- name: one_hot-unsupported
  match: {op: one_hot, dtype: int32}
  verdict: unsupported
  reason: one_hot takes only int64 indices
- name: pad-unsupported-2
  match:
    id:
    - pad/oversize/mode=reflect,*
    - pad/oversize/mode=wrap,*
    - pad/known_answers/name=reflect_oversize
    without_id: pad/oversize/mode=wrap,pads=3_3-*
  verdict: unsupported
  reason: A pad may mirror or wrap its axis only once
- name: one_hot-unsupported-2
  match: {id: [one_hot/invalid/*name=negative_depth, roll/invalid/*name=matrices, slice/invalid/*name=fewer_*]}
  verdict: unsupported
  reason: These invalid arguments cannot be put to PyTorch. To one_hot, a depth of -1 means the greatest index plus one
- name: int16-unsupported
  match: {dtype: int16, tag: quantized}
  verdict: unsupported
  reason: No quantized tensors of 16 bits
- name: quantize-unsupported
  match: {op: [quantize, requantize], params: {to: int16}}
  verdict: unsupported
  reason: No quantized tensors of 16 bits
- name: quantize-unsupported-2
  match: {op: quantize, dtype: [bfloat16, float16, float64]}
  verdict: unsupported
  reason: quantize takes only float32
- name: dequantize-unsupported
  match:
    op: dequantize
    dtype: [int8, uint8]
    id: [dequantize/dtypes/*float16, dequantize/dtypes/*float64, dequantize/wide_accumulator/*]
  verdict: unsupported
  reason: dequantize gives only float32
- name: sub-unsupported
  match: {op: sub, tag: quantized}
  verdict: unsupported
  reason: No quantized subtraction
- name: int8-unsupported
  match:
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
  reason: The quantized engine takes uint8 activations and int8 weights
- name: matmul-unsupported
  match: {op: matmul, params: {scheme: int8_per_channel}}
  verdict: unsupported
  reason: The quantized product takes no quantization per channel
- name: matmul-unsupported-2
  match: {op: matmul, id: [contraction_quantized/mixed_signs/*, contraction_quantized/saturating_pair/*]}
  verdict: unsupported
  reason: The quantized product takes two operands of one type
- name: reduce_mean-unsupported-2
  match: {op: reduce_mean, dtype: [int8, uint8], tag: quantized, without_id: '*/same_parameters/*'}
  verdict: unsupported
  reason: The quantized mean keeps the scale and zero point of its input
- name: avg_pool2d-unsupported
  match:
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
  reason: The quantized kernel cannot leave lopsided or oversize padding uncounted
- name: operators-unsupported
  match: {attrs: {requantize: double}}
  verdict: unsupported
  reason: PyTorch promises no requantization convention
- name: operators-unsupported-2
  match: {attrs: {requantize: double_up}}
  verdict: unsupported
  reason: PyTorch promises no requantization convention
- name: operators-unsupported-3
  match: {attrs: {requantize: single}}
  verdict: unsupported
  reason: PyTorch promises no requantization convention
- name: operators-unsupported-4
  match: {attrs: {requantize: float}}
  verdict: unsupported
  reason: PyTorch promises no requantization convention
suites: # opcert's record of each entry's cases: --update-baseline writes it
  activation_attributes: {fingerprint: ad22d616a0b043d8, profile: standard}
  activation_exhaustive: {fingerprint: 93f91f72fe57fc16, profile: standard}
  activation_quantized: {fingerprint: bc28a9d5fd9d4480, profile: standard, cases: {int16-unsupported: all}}
  activation_shapes: {fingerprint: 6b69fd34aaee0d67, profile: standard}
  activation_values: {fingerprint: fa44ab1e130a443b, profile: standard}
  arg_extrema: {fingerprint: e66a11e9cafc8874, profile: standard, cases: {arg_extrema-fail: "lNaomJXL zRyYZNoG", uint16-unsupported: all}}
  arithmetic_floats: {fingerprint: 7e6e3f7881c7d8f8, profile: standard, cases: {floor_mod-fail: "1p3K_9JW:inf:6 2dxRTRVJ:inf:8 7VNxydFJ:inf:4 8Bd1P_4H:inf:5 9cWNodBw:inf:6 9x7Rs_6F:inf:16 CoxO092X:inf:6 F1xunuIJ:inf:16 PLc2TCf5:inf:8 QsI-exdl:inf:6 UdwFVSyW:inf:6 Y-uvw-Vo:inf:6 Y0k0x0aZ:inf:16 _I_yEoGJ:inf:16 _R-JOiAZ:inf:8 g5oDntNN:inf:8 heMMrHvB:inf:6 lpwZuYH8:inf:6 vFmoS-q9:inf:6 xI4guGIi:inf:6"}}
  arithmetic_integers: {fingerprint: 466bfa6192ec0a39, profile: standard, cases: {uint16-unsupported: all}}
  arithmetic_quantized: {fingerprint: 9d66b2170ffa7e45, profile: standard, cases: {int16-unsupported: all, operators-unsupported: all, operators-unsupported-2: all, operators-unsupported-3: all, operators-unsupported-4: all, sub-unsupported: all}}
  arithmetic_shapes: {fingerprint: 0bdc3fb840a57556, profile: standard, cases: {uint16-unsupported: all}}
  attention: {fingerprint: fe510cfeb0c2382d, profile: standard, cases: {attention-fail: "64rWnbcT:inf:1.9e+02 kNd1Ebn4:inf:1.9e+02", attention-fail-2: "6q8Qelfv:inf:2 AZv1Gk4P:inf:8 Cg_TTNgs:inf:8 EYMsAymb:inf:2 U8JJ_N3G:inf:2 o5XmkXw_:inf:8"}}
  batch_norm: {fingerprint: 29a0c93b7a31ecf7, profile: standard}
  bits: {fingerprint: 802cbb1c29915984, profile: standard, cases: {uint16-unsupported: all}}
  broadcast_to: {fingerprint: dfb53d1162032a48, profile: standard}
  cast: {fingerprint: cdfd2ec37ab0bdba, profile: standard, cases: {cast-fail: "BmDE7Iyn:0.0078:0.56 Di8dwkv7:inf:4 JnKWML2T:0.0078:0.56 KE6RH4PE:inf:4 cC2gUOLO:0.00098:0.07 fJGDJEWd:0.0078:0.56 o5UYLISw:0.00098:0.07 rm-DFund:0.00098:0.07 yuQUUCuK:0.00098:0.00098"}}
  clamp: {fingerprint: 1898eeb7272c0381, profile: standard, cases: {uint16-unsupported: all}}
  comparisons: {fingerprint: 04f5694a4dc2d50d, profile: standard, cases: {uint16-unsupported: all}}
  concat: {fingerprint: 853ce29f6d8af374, profile: standard, cases: {int16-unsupported: all}}
  contraction_quantized: {fingerprint: f44e7a4c0de55675, profile: standard, cases: {int16-unsupported: all, int8-unsupported: all, matmul-unsupported: all, matmul-unsupported-2: all, operators-unsupported: all, operators-unsupported-2: all, operators-unsupported-3: all, operators-unsupported-4: all}}
  conv2d: {fingerprint: 765a88453508b6e4, profile: standard, cases: {conv2d-error: "7arrXlPU KapZ_CL4", conv2d-fail: "dCNy_1ob:inf:inf lUCjHHbj:inf:inf"}}
  conv3d: {fingerprint: a7ac179c55b90f14, profile: standard, cases: {conv2d-fail: "DulUa70I:inf:inf"}}
  conv_quantized: {fingerprint: 88a27363eab8b425, profile: standard, cases: {int16-unsupported: all, int8-unsupported: all}}
  cumsum: {fingerprint: 3d835f3734b2a0f4, profile: standard, cases: {arg_extrema-fail: "M4QEP4mM", uint16-unsupported: all}}
  data_format_dim_map: {fingerprint: 42baabbed399fa9a, profile: standard}
  data_format_vec_permute: {fingerprint: 551f63247ddf2c9e, profile: standard}
  depth_and_space: {fingerprint: 99e551a1beb93995, profile: standard, cases: {space_to_depth-fail: "Pv7L0Yno:inf:inf fLNJNPDV qHtGQh2Z", uint16-unsupported: all}}
  depthwise_conv2d: {fingerprint: e9cd28ccdeb8285c, profile: standard}
  dequantize: {fingerprint: fa4914bf3357ddee, profile: standard, cases: {dequantize-unsupported: all, int16-unsupported: all}}
  fully_connected: {fingerprint: b01e886229b75d56, profile: standard}
  gather: {fingerprint: 20790b6501247557, profile: standard}
  gather_elements: {fingerprint: 76143682bbf107a2, profile: standard}
  gather_nd: {fingerprint: d36077c90b4de80f, profile: standard}
  gather_values: {fingerprint: e4c073899703252a, profile: standard, cases: {uint16-unsupported: all}}
  group_norm: {fingerprint: 1f6abe64816605a1, profile: standard, cases: {group_norm-fail: "F2uFuoYy:1.2e+03:1.5e+02 I1ZRzTLJ:1.3e+03:19 vPZIj9Yx:1.2e+03:1.3e+02"}}
  layer_norm: {fingerprint: 24a2c971b7052ee2, profile: standard}
  layout: {fingerprint: 6c3637a43bf12b4a, profile: standard, cases: {uint16-unsupported: all}}
  logical: {fingerprint: 09accfd61835820c, profile: standard}
  logical_not: {fingerprint: 67b86c58d03e72c5, profile: standard}
  matmul: {fingerprint: a452477c33a4da66, profile: standard, cases: {uint16-unsupported: all}}
  one_hot: {fingerprint: 700a79e8781f7bc5, profile: standard, cases: {one_hot-unsupported: all, one_hot-unsupported-2: all}}
  pad: {fingerprint: 73b15b71477460d4, profile: standard, cases: {pad-fail: "LLPZTG1v _vHdrv_H", pad-unsupported: all, pad-unsupported-2: all}}
  pooling: {fingerprint: b3e5b64162e71b14, profile: standard, cases: {max_pool2d-error: "5yqnfxkP 8Apbsnz4 JM6SoyBJ YaFJjz5B hm__Kj7_ iRWEVFHf lquj_TUN yirndL5v", pooling-error: "TK3qgfUY cSdXwxgX", uint16-unsupported: all}}
  pooling_quantized: {fingerprint: 17fcac8d23481053, profile: standard, cases: {avg_pool2d-unsupported: all, int16-unsupported: all}}
  pow: {fingerprint: 77ae306dd7575f95, profile: standard, cases: {uint16-unsupported: all}}
  prelu: {fingerprint: 88c4184e66a2f0a4, profile: standard}
  quantize: {fingerprint: 72448c25878ef54c, profile: standard, cases: {quantize-unsupported: all, quantize-unsupported-2: all}}
  reduce_axes: {fingerprint: 57e9d935e7a6afb9, profile: standard, cases: {arg_extrema-fail: "4cDn_Ke4 7K6s9awd LemF4ANI Sx0g2cNE nam4Bp8I qctZOmYN wFkM1aSn", empty-error: "2htxIXts 5HXLOb6l 5y9xgiTB EsGJHF61 GAaegNgR J0MZ-pND MN-JRzLp N7gRxUFq O78LR2D6 __6hOKGA _c0nf1zh a0e0FM9L aXfDB-7K d2UMhz9e dOiLxj4R fGAhmwbG lAhPyrB6 oKQzaCx9 pXgBvFol rCr8frdm rnFVsKqW s7v-Sytr sS3UPdK4 zpnVxCy7", reduce_mean-unsupported: all, uint16-unsupported: all}}
  reduce_mean_quantized: {fingerprint: 651cdbead0bef8c9, profile: standard, cases: {int16-unsupported: all, reduce_mean-unsupported-2: all}}
  reduce_values: {fingerprint: 237d44f5351045f2, profile: standard, cases: {reduce_mean-unsupported: all, reduce_prod-fail: "04Sz6XNs:inf:19 4HduxSvn:0.029:0.16 ikyK-iWZ:0.021:0.12 irdKjJvF:inf:19 vBm3-ZSp:0.003:0.023 yXsnHs4W:0.004:0.019", uint16-unsupported: all}}
  requantize: {fingerprint: eff7938e046f58b5, profile: standard, cases: {int16-unsupported: all, operators-unsupported: all, operators-unsupported-2: all, operators-unsupported-3: all, operators-unsupported-4: all, quantize-unsupported: all}}
  reshape: {fingerprint: b0b5a800bd22ca1a, profile: standard, cases: {squeeze-fail: "28-S7yLd GklrvD0m KQjKjBxu x-oGZ5Z8"}}
  resize_bilinear: {fingerprint: f13c4c0445004d27, profile: standard, cases: {pooling-error: "3GJJGkmE"}}
  resize_nearest: {fingerprint: 8930cafb4b5474ff, profile: standard, cases: {pooling-error: "VYtjaSXj", resize_nearest-unsupported: all, uint16-unsupported: all}}
  reverse: {fingerprint: f934029148f98337, profile: standard}
  roll: {fingerprint: 32b490376cb8d767, profile: standard, cases: {one_hot-unsupported-2: all, roll-error: "8uPpbYE9 CD28Cq9Y VvBGrozr pg5UvC8S", roll-fail: "tLHqkfXE zT_sKBL8"}}
  scatter_elements: {fingerprint: e5d8f7f5bd1aea89, profile: standard}
  scatter_nd: {fingerprint: 9fb42c6d34d1b3cb, profile: standard}
  scatter_values: {fingerprint: d000135260b4f048, profile: standard, cases: {uint16-unsupported: all}}
  select: {fingerprint: 94a11623a2829039, profile: standard}
  slice: {fingerprint: 6658b112c0ba6612, profile: standard, cases: {one_hot-unsupported-2: all, slice-fail: "p9gVdQWu:inf:inf"}}
  softmax: {fingerprint: cf876de255b5ae1a, profile: standard}
  softmax_quantized: {fingerprint: f68f528104deb0c4, profile: standard, cases: {int16-unsupported: all}}
  split: {fingerprint: f56c65e36ad7e31d, profile: standard}
  tile: {fingerprint: a022f8b933572fb6, profile: standard}
  top_k: {fingerprint: 502c2bb36a4d15fb, profile: standard, cases: {uint16-unsupported: all}}
  transpose: {fingerprint: aa9da3ff135e1d13, profile: standard}
  transpose_conv2d: {fingerprint: 58ea148465c437e2, profile: standard, cases: {conv2d-error: "j-XYAFzK"}}
  triangular: {fingerprint: 7eebf183e36ff8fd, profile: standard, cases: {uint16-unsupported: all}}
  unary_exact: {fingerprint: fd40c4ec2e7bece6, profile: standard, cases: {uint16-unsupported: all}}
  unary_exhaustive: {fingerprint: 2b240cde56712db9, profile: standard, cases: {sign-fail: "AB-fC8pj:inf:2.5e+02 GFpPk1lL:inf:2e+03"}}
  unary_shapes: {fingerprint: b53554ff286e4be1, profile: standard}
  unary_values: {fingerprint: 1be45727a765adce, profile: standard, cases: {sign-fail: "2n4PtNJi:inf:34 3TYbMbVY:inf:34 G6mCGPMx:inf:1 IeV2azuS:inf:1 JxzQa8lS:inf:67 b7LQwVdC:inf:1 bieddbZC:inf:37 huS2oHLi:inf:23 oM9AgYcZ:inf:1 rw4vYWG9:inf:67 xVZtXG11:inf:23"}}
  weights: {fingerprint: f3bb5a1a516c9677, profile: standard}
