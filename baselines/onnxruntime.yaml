# onnxruntime 1.32.0 on x86-64, with the default opset and provider.
# docs/findings.md has a minimal input for each bug.
format: 2
entries:
- name: int16-fail
  match: {op: [conv2d, depthwise_conv2d], dtype: int16, id: conv_quantized/wide_bias/*}
  verdict: fail
  reason: The optimizer quantizes the float bias of a Conv between DequantizeLinear and QuantizeLinear to int32, which overflows
- match: {id: conv_quantized/mixed_signs/*, without_id: '*name=seven_bit_weights*'}
  verdict: fail
  varies: true
  reason: On AVX2 without VNNI, pairs of uint8 by int8 products saturate at 16 bits
- name: avg_pool2d-fail
  match:
    op: avg_pool2d
    dtype: [int8, uint8]
    attrs:
      ceil_mode: true
      count_include_pad: true
    id:
    - pooling_quantized/borders/*padding=1x1_1x1
    - pooling_quantized/attributes/*padding=VALID,strides=1x3,window=3x3
  verdict: fail
  reason: QLinearAveragePool, which the optimizer makes of the QDQ form, counts the overhang of `ceil_mode` as padding
- match: {op: [matmul, fully_connected], tag: quantized, id: '*/empty/name=no_terms,*'}
  verdict: fail
  varies: true
  reason: QLinearMatMul and MatMulInteger leave their output unwritten when K = 0
- name: fully_connected-fail
  match: {op: fully_connected, id: contraction_quantized/wide_bias/*}
  verdict: fail
  reason: The optimizer quantizes the float bias of a Gemm between DequantizeLinear and QuantizeLinear to int32, which overflows
- match: {op: max_pool2d, tag: nonfinite, id: ['*special=nan', '*/nonfinite_lanes/*', '*at=all,op=max_pool2d,special=-inf']}
  verdict: fail
  varies: true
  reason: MaxPool drops NaN, and starts from the least finite float, so that it never gives minus infinity
- name: pooling-error
  match: {op: [max_pool2d, avg_pool2d], id: pooling/empty/name=no_channels*}
  verdict: error
  reason: The pooling kernels allow no empty axis but the batch
- name: max_pool2d-error
  match: {op: max_pool2d, id: pooling/dynamic_image/*padding=SAME}
  verdict: error
  reason: With `auto_pad` and a stride above the window, MaxPool works out a negative padding and refuses it
- match:
    op: matmul
    dtype: int16
    tag: quantized
    without_id: ['*const=false*', '*int16_int16*', '*/extreme_products/*', '*/large_multipliers/*']
  verdict: fail
  varies: true
  reason: The optimizer turns a float MatMul by dequantized constant weights into MatMulNBits, which rounds the other operand to 8 bits
- match: {op: fully_connected, dtype: int16, id: 'contraction_quantized/dense/batch=2x3,*const=true*'}
  verdict: fail
  varies: true
  reason: The optimizer turns a float MatMul by dequantized constant weights into MatMulNBits, which rounds the other operand to 8 bits
- name: max_pool2d-error-2
  match:
    op: max_pool2d
    id:
    - pooling/dilated/*dilations=3x1,padding=SAME*
    - pooling*/dilated/dilations=1x3*
    - pooling/max_attributes/*dilations=1x3,dtype=float16,padding=SAME*
    - pooling/max_attributes/*dilations=1x3,dtype=int8,padding=SAME*
  verdict: error
  reason: MaxPool demands less padding than the undilated window, which SAME exceeds with a dilation of 3
- match:
    op: [matmul, fully_connected]
    id:
    - contraction_quantized/mixed_signs/*name=spread*
    - contraction_quantized/saturating_pair/*
  verdict: fail
  varies: true
  reason: On AVX2 without VNNI, pairs of uint8 by int8 products saturate at 16 bits
- name: pow-fail
  match:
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
  reason: Pow computes int64 in float64, which loses the digits beyond 2^53
- name: gelu-fail
  match: {op: gelu, dtype: float64, without_tag: extreme, attrs: {approximate: true}}
  verdict: fail
  reason: The float64 Gelu is ONNX's function body, whose constants are float32
- name: gelu-fail-2
  match: {op: gelu, dtype: float64, attrs: {approximate: true}, id: '*/ends_of_exp/*'}
  verdict: fail
  reason: The float64 Gelu is ONNX's function body, whose constants are float32
- name: sign-fail
  match: {op: sign, dtype: [float16, bfloat16], tag: nonfinite}
  verdict: fail
  reason: Sign of a 16-bit NaN is 0, though that of a float32 NaN is NaN
- name: reduce_mean-fail
  match: {op: reduce_mean, id: reduce_mean_quantized/longest/dtype=int16}
  verdict: fail
  reason: ONNX has no quantized mean, and one running float32 sum of 67,591 real values drifts by 7 steps
- name: cast-fail
  match:
    op: cast
    dtype: float64
    id:
    - cast/float_ties/*float16
    - cast/overflow/*float16
    - cast/known_answers/name=rounds_once
  verdict: fail
  reason: float64 is rounded to float32 first, and so twice
- name: int64-fail
  match:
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
- name: reduce_axes-error
  match: {op: [reduce_any, reduce_all], id: reduce_axes/empty/*, without_id: '*name=kept_*'}
  verdict: error
  reason: ReduceMax and ReduceMin refuse an empty axis of bool, for which ONNX defines a result
- name: log_softmax-fail
  match: {op: log_softmax, dtype: float64, id: softmax/nonfinite_rows/*}
  verdict: fail
  reason: A float64 LogSoftmax with a NaN late in a row gives finite results in the rest of that row
- name: group_norm-fail
  match: {op: group_norm, id: group_norm/mean_far_above_spread/*}
  verdict: fail
  reason: GroupNormalization takes the variance in one pass, which cancels when the mean is far above the spread
- name: group_norm-error
  match: {op: group_norm, tag: empty}
  verdict: error
  reason: GroupNormalization is expanded into Reshapes that take a zero size for "copy" and cannot infer a size from nothing
- name: error
  match: {op: [layer_norm, rms_norm], id: '*/empty/*shape=3x0'}
  verdict: error
  reason: LayerNormalization and RMSNormalization refuse an empty normalized axis
- name: attention-fail
  match:
    op: attention
    dtype: float64
    id:
    - attention/attributes/batch=1,causal=true,const=true,depth=1,dtype=float64,heads=4x2,lengths=5x5,mask=none,scale=0.3,value_depth=6
    - attention/attributes/batch=2,causal=false,const=false,depth=9,dtype=float64,heads=3x3,lengths=7x3,mask=bool,scale=null,value_depth=4
    - attention/attributes/batch=3,causal=true,const=true,depth=4,dtype=float64,heads=3x3,lengths=5x5,mask=none,scale=null,value_depth=4
    - attention/attributes/batch=3,causal=false,const=true,depth=1,dtype=float64,heads=4x1,lengths=3x7,mask=added,scale=0.3,value_depth=4
    - attention/long_even_keys/
  verdict: fail
  reason: A float64 Attention takes the root of its scale in float32, which shows wherever that root is inexact
- name: attention-fail-2
  match: {id: [attention/invalid/name=long_mask, attention/invalid/name=mask_rank]}
  verdict: fail
  reason: From opset 25, Attention cuts a mask that is too long, and lets one of rank 5 enlarge the output
- name: scatter_nd-fail
  match:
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
  reason: A scatter with `max` or `min` keeps a NaN only if it is the last value to arrive
- name: slice-fail
  match: {id: 'slice/empty/end=2147483647,*'}
  verdict: fail
  reason: With a negative step, Slice reads the end 2^31 - 1 as an open end instead of clamping it
- name: pad-error
  match: {op: pad, id: ['pad/oversize/mode=reflect,*', pad/known_answers/name=reflect_oversize]}
  verdict: error
  reason: Pad refuses to reflect as far as the length of the axis
- name: pad-error-2
  match: {op: pad, id: pad/sides/*shape=empty, without_id: '*mode=symmetric*'}
  verdict: error
  reason: Pad refuses a scalar
- name: pad-error-3
  match: {id: 'pad/empty/mode=wrap,*'}
  verdict: error
  reason: Pad has no path for the mode `wrap` on an empty tensor
- name: uint32-error
  match: {dtype: uint32, id: matmul/typed_no_terms/*}
  verdict: error
  reason: With no terms, MatMul of unsigned integers fails a check for the signed type
- name: uint64-error
  match: {dtype: uint64, id: matmul/typed_no_terms/*}
  verdict: error
  reason: With no terms, MatMul of unsigned integers fails a check for the signed type
- name: pooling_quantized-fail
  match: {id: ['pooling_quantized/last_window/dtype=uint8,op=avg_pool2d', 'pooling_quantized/last_window/dtype=int8,op=avg_pool2d']}
  verdict: fail
  reason: The fused quantized average pooling counts the overhang of ceil_mode
- name: conv2d-unsupported
  match: {op: [conv2d, depthwise_conv2d], dtype: [bfloat16, float64]}
  verdict: unsupported
  reason: Conv has no bfloat16 or float64 kernel
- name: broadcast_weights-unsupported
  match: {op: broadcast_weights, dtype: bfloat16}
  verdict: unsupported
  reason: Expand has no bfloat16 kernel
- name: conv2d-unsupported-2
  match: {op: [conv2d, depthwise_conv2d], attrs: {requantize: double}}
  verdict: unsupported
  reason: QLinearConv requantizes with a float32 scale and ties to even, and ONNX cannot demand another convention
- name: conv2d-unsupported-3
  match: {op: [conv2d, depthwise_conv2d], attrs: {requantize: double_up}}
  verdict: unsupported
  reason: QLinearConv requantizes with a float32 scale and ties to even, and ONNX cannot demand another convention
- name: conv2d-unsupported-4
  match: {op: [conv2d, depthwise_conv2d], attrs: {requantize: single}}
  verdict: unsupported
  reason: QLinearConv requantizes with a float32 scale and ties to even, and ONNX cannot demand another convention
- name: bfloat16-unsupported
  match: {op: [conv3d, transpose_conv2d, avg_pool2d], dtype: [bfloat16, float64]}
  verdict: unsupported
  reason: Conv, ConvTranspose and AveragePool have no bfloat16 or float64 kernel
- name: bfloat16-unsupported-2
  match: {op: [matmul, fully_connected, max_pool2d], dtype: bfloat16}
  verdict: unsupported
  reason: MatMul, Gemm and MaxPool have no bfloat16 kernel
- name: max_pool2d-unsupported
  match: {op: max_pool2d, dtype: [int16, int32, int64, uint16, uint32, uint64], without_tag: quantized}
  verdict: unsupported
  reason: ONNX's MaxPool takes no integers of more than 8 bits
- name: matmul-unsupported
  match: {op: [matmul, fully_connected], id: ['*requantize=double,*', '*requantize=double_up,*', '*requantize=single,*']}
  verdict: unsupported
  reason: QLinearMatMul requantizes with a float32 scale and ties to even, and ONNX cannot demand another convention
- name: mul-unsupported
  match:
    op: mul
    id:
    - arithmetic_quantized/conventions/*requantize=double
    - arithmetic_quantized/conventions/*requantize=double_up
    - arithmetic_quantized/conventions/*requantize=single
    - arithmetic_quantized/conventions/*requantize=float
  verdict: unsupported
  reason: ONNX multiplies quantized tensors between DequantizeLinear and QuantizeLinear, which promises no convention
- name: bfloat16-unsupported-3
  match:
    op: [add, div, equal, floor_div, floor_mod, greater, greater_equal, less, less_equal, mul, not_equal, pow, squared_difference, sub, trunc_mod]
    dtype: bfloat16
  verdict: unsupported
  reason: onnxruntime has no kernel for these types
- name: maximum-unsupported
  match: {op: [maximum, minimum], dtype: [bfloat16, int16, uint16]}
  verdict: unsupported
  reason: onnxruntime has no kernel for these types
- name: select-unsupported
  match: {op: select, dtype: [bool, bfloat16, int16, uint16, uint64]}
  verdict: unsupported
  reason: onnxruntime has no kernel for these types
- name: shift_left-unsupported
  match: {op: [shift_left, shift_right], dtype: [int8, int16, int32, int64]}
  verdict: unsupported
  reason: ONNX does not define the operator on these types, up to opset 27
- name: pow-unsupported
  match: {op: pow, dtype: [int8, int16, uint8, uint16, uint32, uint64]}
  verdict: unsupported
  reason: ONNX does not define the operator on these types, up to opset 27
- name: bfloat16-unsupported-4
  match:
    op: [abs, neg, ceil, floor, round, exp, log, sqrt, rsqrt, reciprocal, sin, cos, erf, relu, sigmoid, tanh, silu, softplus, hard_swish, hard_sigmoid, elu, leaky_relu, prelu, gelu, clamp]
    dtype: bfloat16
  verdict: unsupported
  reason: The CPU provider has no bfloat16 kernel for these
- name: float64-unsupported
  match: {op: [erf, softplus, hard_swish, hard_sigmoid, elu, leaky_relu, prelu], dtype: float64}
  verdict: unsupported
  reason: The CPU provider has no float64 kernel for these
- name: gelu-unsupported
  match: {op: gelu, dtype: float64, attrs: {approximate: false}}
  verdict: unsupported
  reason: The float64 Gelu needs Erf, which has no float64 kernel
- name: relu-unsupported
  match: {op: relu, dtype: [int16, int64]}
  verdict: unsupported
  reason: Relu has no int16 or int64 kernel
- name: clamp-unsupported
  match: {op: clamp, dtype: [int16, uint16], without_id: '*name=none'}
  verdict: unsupported
  reason: Clip has no 16-bit integer kernel, nor has the Where of its function body
- name: bfloat16-unsupported-5
  match:
    op: [reduce_sum, reduce_mean, reduce_prod, reduce_max, reduce_min, argmax, argmin, top_k, cumsum]
    dtype: [bfloat16, uint16, uint32, uint64]
  verdict: unsupported
  reason: There is no kernel for this type
- name: int16-unsupported
  match: {op: [argmax, argmin, reduce_max, reduce_min], dtype: int16}
  verdict: unsupported
  reason: There is no int16 kernel
- name: int8-unsupported
  match: {op: [reduce_sum, reduce_mean, reduce_prod, cumsum], dtype: [int8, uint8, int16], without_tag: quantized}
  verdict: unsupported
  reason: ONNX has no sums or products of 8 and 16 bits
- name: quantize-unsupported
  match: {op: quantize, dtype: [bfloat16, float64]}
  verdict: unsupported
  reason: QuantizeLinear has no bfloat16 kernel, and ONNX gives it no float64
- name: dequantize-unsupported
  match: {op: dequantize, id: ['*to=bfloat16', '*to=float64']}
  verdict: unsupported
  reason: DequantizeLinear has no bfloat16 kernel, and ONNX gives it no float64
- name: requantize-unsupported
  match: {op: requantize, id: [requantize/known_answers/*, requantize/conventions/*]}
  verdict: unsupported
  reason: ONNX cannot demand a requantization convention
- name: bfloat16-unsupported-6
  match: {op: [softmax, log_softmax, rms_norm, group_norm, batch_norm, attention], dtype: bfloat16}
  verdict: unsupported
  reason: These have no bfloat16 kernel, nor have the operators into which they are expanded
- name: bfloat16-unsupported-7
  match: {op: [broadcast_to, tile], dtype: bfloat16}
  verdict: unsupported
  reason: Expand and Tile have no bfloat16 kernel
- name: depth_to_space-unsupported
  match:
    op: [depth_to_space, space_to_depth]
    dtype: [bfloat16, bool, int16, int32, int64, uint16, uint32, uint64]
  verdict: unsupported
  reason: DepthToSpace and SpaceToDepth have kernels only for float16, float32, float64 and 8-bit integers
- name: pad-unsupported
  match: {op: pad, dtype: [int16, uint16], without_id: '*mode=symmetric*'}
  verdict: unsupported
  reason: Pad has no kernel for 16-bit integers
- name: resize_nearest-unsupported
  match:
    op: [resize_nearest, resize_bilinear]
    dtype: [bfloat16, bool, float64, int16, int64, uint16, uint32, uint64]
  verdict: unsupported
  reason: Resize has no kernel for these types
- name: triangular-unsupported
  match: {op: triangular, dtype: [bfloat16, int8, int16, uint8, uint16, uint32, uint64]}
  verdict: unsupported
  reason: Trilu has no kernel for these types
- name: one_hot-unsupported
  match:
    op: one_hot
    id:
    - one_hot/dtypes/*
    - one_hot/deep/*
    - one_hot/int32_indices/*to=uint8
    without_id: ['*to=float32', '*to=float16', '*index=int64,to=int32', '*index=int64,to=int64']
  verdict: unsupported
  reason: OneHot has kernels for few pairs of index type and output type
- name: scatter_nd-unsupported
  match:
    op: [scatter_nd, scatter_elements]
    dtype: [float16, bfloat16]
    without_id:
    - scatter_values/dtypes/*
    - scatter_values/other_floats/*name=nonfinite,*
    - scatter_values/other_floats/*name=subnormal,*
    - scatter_values/other_floats/dtype=float16,*op=scatter_elements
    - scatter_values/extrema/dtype=float16,op=scatter_elements,*
  verdict: unsupported
  reason: The scatters lack most reductions of 16-bit floats
suites: # opcert's record of each entry's cases: --update-baseline writes it
  activation_attributes: {fingerprint: ad22d616a0b043d8, profile: standard, cases: {bfloat16-unsupported-4: all, float64-unsupported: all, relu-unsupported: all}}
  activation_exhaustive: {fingerprint: 93f91f72fe57fc16, profile: standard, cases: {bfloat16-unsupported-4: all}}
  activation_quantized: {fingerprint: bc28a9d5fd9d4480, profile: standard}
  activation_shapes: {fingerprint: 6b69fd34aaee0d67, profile: standard, cases: {bfloat16-unsupported-4: all, float64-unsupported: all, gelu-fail: "MjafzUjj:3.4e-08:2e-06 Nh1_Dcwn:4.8e-08:5.8e-05 aexKkuug:3.4e-08:1.4e-06 wnu3u6Jt:3.7e-08:6.9e-07", gelu-unsupported: all}}
  activation_values: {fingerprint: fa44ab1e130a443b, profile: standard, cases: {bfloat16-unsupported-4: all, float64-unsupported: all, gelu-fail: "7nb4lF9Q:2e-08:1.6e-06 S_YVDIiX:3.5e-08:4.9e-06 TnvFB7xP:3.5e-08:2.1e-06 Vb-WnkQx:2e-08:1.6e-06 YYWb9uTG:3.6e-08:2.8e-07 Zgucx8fL:2e-08:1.6e-06 _v21hz-i:4.1e-09:5.3e-08 gJIEoJTZ:4e-08:9.1e-07 iUODK4sW:2e-08:1.6e-06 kaPJScsy:2e-08:5.3e-07 p6pQm2bz:1.4e-10:1.4e-09 tB2Y_sze:2.2e-09:2.5e-08", gelu-fail-2: "nZdrybd8:3.4e-15:6.9e-15", gelu-unsupported: all}}
  arg_extrema: {fingerprint: e66a11e9cafc8874, profile: standard, cases: {bfloat16-unsupported-5: all, int16-unsupported: all}}
  arithmetic_floats: {fingerprint: 7e6e3f7881c7d8f8, profile: standard, cases: {bfloat16-unsupported-3: all, maximum-unsupported: all}}
  arithmetic_integers: {fingerprint: 466bfa6192ec0a39, profile: standard, cases: {maximum-unsupported: all}}
  arithmetic_quantized: {fingerprint: 9d66b2170ffa7e45, profile: standard, cases: {mul-unsupported: all}}
  arithmetic_shapes: {fingerprint: 0bdc3fb840a57556, profile: standard, cases: {bfloat16-unsupported-3: all, maximum-unsupported: all, pow-unsupported: all}}
  attention: {fingerprint: fe510cfeb0c2382d, profile: standard, cases: {attention-fail: "8uuQm6Uw:1.6e-08:1.1e-07 I4K6nT_9:2e-08:4.8e-07 Tn6L54Ym:1.4e-08:1.3e-07 bDG9Wlbe:8e-08:1.2e-07 lm_1G5o5:4.8e-08:1.5e-06", attention-fail-2: "1pkgW74_ 2rvDz2_X", bfloat16-unsupported-6: all}}
  batch_norm: {fingerprint: 29a0c93b7a31ecf7, profile: standard, cases: {bfloat16-unsupported-6: all}}
  bits: {fingerprint: 802cbb1c29915984, profile: standard, cases: {shift_left-unsupported: all}}
  broadcast_to: {fingerprint: dfb53d1162032a48, profile: standard}
  cast: {fingerprint: cdfd2ec37ab0bdba, profile: standard, cases: {cast-fail: "BmDE7Iyn:0.0078:0.56 Di8dwkv7:inf:4 JnKWML2T:0.0078:0.56 KE6RH4PE:inf:4 cC2gUOLO:0.00098:0.07 fJGDJEWd:0.0078:0.56 o5UYLISw:0.00098:0.07 rm-DFund:0.00098:0.07 yuQUUCuK:0.00098:0.00098"}}
  clamp: {fingerprint: 1898eeb7272c0381, profile: standard, cases: {bfloat16-unsupported-4: all, clamp-unsupported: all}}
  comparisons: {fingerprint: 04f5694a4dc2d50d, profile: standard, cases: {bfloat16-unsupported-3: all}}
  concat: {fingerprint: 853ce29f6d8af374, profile: standard}
  contraction_quantized: {fingerprint: f44e7a4c0de55675, profile: standard, cases: {fully_connected-fail: "cSYMC_Qf:1.4:1.2e+02 dpD031fq:1.3:1.3e+02", matmul-unsupported: all}}
  conv2d: {fingerprint: 765a88453508b6e4, profile: standard, cases: {conv2d-unsupported: all}}
  conv3d: {fingerprint: a7ac179c55b90f14, profile: standard, cases: {bfloat16-unsupported: all}}
  conv_quantized: {fingerprint: 88a27363eab8b425, profile: standard, cases: {conv2d-unsupported-2: all, conv2d-unsupported-3: all, conv2d-unsupported-4: all, int16-fail: "XqQL7nwT:1.3:6.1e+02 vgj6eLqN:1.5:6.3e+02"}}
  cumsum: {fingerprint: 3d835f3734b2a0f4, profile: standard, cases: {bfloat16-unsupported-5: all, int8-unsupported: all}}
  data_format_dim_map: {fingerprint: 42baabbed399fa9a, profile: standard}
  data_format_vec_permute: {fingerprint: 551f63247ddf2c9e, profile: standard}
  depth_and_space: {fingerprint: 99e551a1beb93995, profile: standard, cases: {depth_to_space-unsupported: all}}
  depthwise_conv2d: {fingerprint: e9cd28ccdeb8285c, profile: standard, cases: {conv2d-unsupported: all}}
  dequantize: {fingerprint: fa4914bf3357ddee, profile: standard, cases: {dequantize-unsupported: all}}
  fully_connected: {fingerprint: b01e886229b75d56, profile: standard, cases: {bfloat16-unsupported-2: all}}
  gather: {fingerprint: 20790b6501247557, profile: standard}
  gather_elements: {fingerprint: 76143682bbf107a2, profile: standard}
  gather_nd: {fingerprint: d36077c90b4de80f, profile: standard}
  gather_values: {fingerprint: e4c073899703252a, profile: standard}
  group_norm: {fingerprint: 1f6abe64816605a1, profile: standard, cases: {bfloat16-unsupported-6: all, group_norm-error: "2I8VwfYz Nzz0Gf-S", group_norm-fail: "F2uFuoYy:1.2e+03:1.5e+02 I1ZRzTLJ:inf:20 vPZIj9Yx:inf:1.3e+02"}}
  layer_norm: {fingerprint: 24a2c971b7052ee2, profile: standard, cases: {bfloat16-unsupported-6: all, error: "EFdWEyat irkjj8t0"}}
  layout: {fingerprint: 6c3637a43bf12b4a, profile: standard, cases: {bfloat16-unsupported-7: all, depth_to_space-unsupported: all, pad-unsupported: all}}
  logical: {fingerprint: 09accfd61835820c, profile: standard}
  logical_not: {fingerprint: 67b86c58d03e72c5, profile: standard}
  matmul: {fingerprint: a452477c33a4da66, profile: standard, cases: {bfloat16-unsupported-2: all, uint32-error: "iCaFT4ag", uint64-error: "mH1Om-Xd"}}
  one_hot: {fingerprint: 700a79e8781f7bc5, profile: standard, cases: {one_hot-unsupported: all}}
  pad: {fingerprint: 73b15b71477460d4, profile: standard, cases: {pad-error: "-48ZvWMZ 3EW8hLgg 7VaJO7fu J3oKg2G3 mKxq9Kwp wan7ukG3 xiDrF-hq zb0Qe29L", pad-error-2: "4K4bZnue 9KTYftEu YNaDti8K sJT-UeUq", pad-error-3: "ia1tD2oT", pad-unsupported: all}}
  pooling: {fingerprint: b3e5b64162e71b14, profile: standard, cases: {bfloat16-unsupported: all, bfloat16-unsupported-2: all, max_pool2d-error: "Q80z35N7 oefyT50m", max_pool2d-error-2: "1WB9jKn1 2Kc_wVak NSF1kKS1 OhXuaO4a X4S3MN7X Xb7FqzVO d9uJFizo fNtm4PTL lquj_TUN mk4z4aNd", max_pool2d-unsupported: all, pooling-error: "TK3qgfUY cSdXwxgX"}}
  pooling_quantized: {fingerprint: 17fcac8d23481053, profile: standard, cases: {avg_pool2d-fail: "1-C38Hnl:0.31:4.9 3B1cPIFC:0.44:8.5 vFaFZEZR:0.71:20", max_pool2d-error-2: "Hee3Fmbb Qdgo5FCp bIIY5arr", pooling_quantized-fail: "-90v774s:0.15:0.74 4V92sB9o:0.88:5"}}
  pow: {fingerprint: 77ae306dd7575f95, profile: standard, cases: {bfloat16-unsupported-3: all, pow-fail: "Ao3ixVin:2:2 FQwxZCMC:2.7e-18:2.7e-18 HOn4LIo_:6.5e-17:2.6e-16 OGRGFwhn:8.2e-17:2.8e-16 eImnUdV4:2:4 eXhbv24B:1e-16:6.3e-16", pow-unsupported: all}}
  prelu: {fingerprint: 88c4184e66a2f0a4, profile: standard, cases: {bfloat16-unsupported-4: all, float64-unsupported: all}}
  quantize: {fingerprint: 72448c25878ef54c, profile: standard, cases: {quantize-unsupported: all}}
  reduce_axes: {fingerprint: 57e9d935e7a6afb9, profile: standard, cases: {bfloat16-unsupported-5: all, int16-unsupported: all, int8-unsupported: all, reduce_axes-error: "5h9Qh8N1 9gQ5-gJE MDubQSyE _MUgzNEO i5ayOdrE j8zTUA_d n7hqb8Ec wxSjtX4y"}}
  reduce_mean_quantized: {fingerprint: 651cdbead0bef8c9, profile: standard, cases: {reduce_mean-fail: "aJA4oMev:0.00024:0.00024"}}
  reduce_values: {fingerprint: 237d44f5351045f2, profile: standard, cases: {bfloat16-unsupported-5: all, int16-unsupported: all, int64-fail: "8ZrBnqFV:5.6e-17:1.1e-15 9NvluKnS:1.1e-19:1.1e-19 Eu-1omEe:7.8e-17:6.8e-16 KGnV2uz0:1e-16:1.9e-15 NBWoNnqS:3.6e-16:1.9e-15 bsbi4Twk:1.1e-16:1.1e-16 g0zvbc_w:1.2e-15:2.8e-15 l3ZmJz29:2.2e-19:2.2e-19 nyrFxkiJ:1e-16:9.2e-16 pB1-zYsh:7.6e-17:1.8e-15 tnwqC4ML:1.4e-16:1.3e-15 v0ClgkaH:3.1e-16:1.6e-15", int8-unsupported: all}}
  requantize: {fingerprint: eff7938e046f58b5, profile: standard, cases: {requantize-unsupported: all}}
  reshape: {fingerprint: b0b5a800bd22ca1a, profile: standard}
  resize_bilinear: {fingerprint: f13c4c0445004d27, profile: standard, cases: {resize_nearest-unsupported: all}}
  resize_nearest: {fingerprint: 8930cafb4b5474ff, profile: standard, cases: {resize_nearest-unsupported: all}}
  reverse: {fingerprint: f934029148f98337, profile: standard}
  roll: {fingerprint: 32b490376cb8d767, profile: standard}
  scatter_elements: {fingerprint: e5d8f7f5bd1aea89, profile: standard}
  scatter_nd: {fingerprint: 9fb42c6d34d1b3cb, profile: standard}
  scatter_values: {fingerprint: d000135260b4f048, profile: standard, cases: {scatter_nd-fail: "-ov2qrBK:inf:14 1PSCEJh5:inf:9 2WHnSgrB:inf:14 3H3lX7QA:inf:14 7Vjt4vDp:inf:9 99CK99d_:inf:14 AlF8vhAD:inf:9 E2oGn1f3:inf:14 EBp6WTf9:inf:14 FoyicCmg:inf:1 H_OBTjPS:inf:9 J3K1PhLx:inf:9 KATBhoGR:inf:9 LBPHOiOG:inf:2 Ps_aL-LG:inf:1 SKCNNrYr:inf:2 UMIeVzRK:inf:1 XjFSPgQ0:inf:14 Y6UJp94L:inf:9 bAOTntki:inf:1 fNb82aNd:inf:14 n1QsuyFi:inf:9 sHmUBwls:inf:14 uYF27CvA:inf:14", scatter_nd-unsupported: all}}
  select: {fingerprint: 94a11623a2829039, profile: standard, cases: {select-unsupported: all}}
  slice: {fingerprint: 6658b112c0ba6612, profile: standard, cases: {slice-fail: "NWP6Lj9m:inf:inf"}}
  softmax: {fingerprint: cf876de255b5ae1a, profile: standard, cases: {bfloat16-unsupported-6: all, log_softmax-fail: "VTHQZzaj:inf:34"}}
  softmax_quantized: {fingerprint: f68f528104deb0c4, profile: standard}
  split: {fingerprint: f56c65e36ad7e31d, profile: standard}
  tile: {fingerprint: a022f8b933572fb6, profile: standard}
  top_k: {fingerprint: 502c2bb36a4d15fb, profile: standard, cases: {bfloat16-unsupported-5: all}}
  transpose: {fingerprint: aa9da3ff135e1d13, profile: standard}
  transpose_conv2d: {fingerprint: 58ea148465c437e2, profile: standard, cases: {bfloat16-unsupported: all}}
  triangular: {fingerprint: 7eebf183e36ff8fd, profile: standard, cases: {triangular-unsupported: all}}
  unary_exact: {fingerprint: fd40c4ec2e7bece6, profile: standard, cases: {bfloat16-unsupported-4: all}}
  unary_exhaustive: {fingerprint: 2b240cde56712db9, profile: standard, cases: {bfloat16-unsupported-4: all, sign-fail: "AB-fC8pj:inf:2.5e+02 GFpPk1lL:inf:2e+03"}}
  unary_shapes: {fingerprint: b53554ff286e4be1, profile: standard, cases: {bfloat16-unsupported-4: all, float64-unsupported: all}}
  unary_values: {fingerprint: 1be45727a765adce, profile: standard, cases: {bfloat16-unsupported-4: all, float64-unsupported: all, sign-fail: "2n4PtNJi:inf:34 3TYbMbVY:inf:34"}}
  weights: {fingerprint: f3bb5a1a516c9677, profile: standard, cases: {broadcast_weights-unsupported: all}}
