# TensorFlow 2.22.0 on x86-64, without XLA, and with its oneDNN kernels off.
# docs/findings.md has a minimal input for each bug.
format: 2
entries:
- name: subnormal-fail
  match:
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
  reason: Subnormal operands and results are flushed to zero
- name: gelu-fail
  match:
    op: gelu
    dtype: float64
    without_id: [activation_values/large/*, activation_values/largest/*, activation_values/smallest/*, activation_values/subnormals/*]
  verdict: fail
  reason: '`tf.nn.gelu` rounds its constants to float32'
- name: softplus-fail
  match:
    op: softplus
    dtype: bfloat16
    without_tag: subnormal
    id:
    - activation_exhaustive/ordinary/dtype=bfloat16,function=softplus
    - activation_shapes/other_tails/dtype=bfloat16,function=softplus,length=33
  verdict: fail
  reason: Softplus gives x itself above a threshold, which in bfloat16 is 2.85, where that is 4 ULP too low
- name: cast-fail
  match: {op: cast, dtype: float64, id: [cast/float_ties/*16, cast/overflow/*16, cast/known_answers/name=rounds_once]}
  verdict: fail
  reason: Cast goes from float64 to 16 bits through float32, and so rounds twice
- name: roll-fail
  match:
    op: roll
    id:
    - roll/extreme_shifts/*index=int64*
    - roll/extreme_shifts/*name=sum_overflows*
    - roll/wide_shifts/*index=int64*
    - roll/wide_shifts_of_integers/*name=beyond_float64*
    - roll/wide_shifts_of_integers/*name=int64_sum*
  verdict: fail
  reason: Roll adds up its shifts in 32 bits
- name: conv3d-fail
  match:
    op: conv3d
    id:
    - conv3d/remainders/padding=SAME,size=6,width=1
    - conv3d/remainders/padding=SAME,size=7,width=1
    - conv3d/remainders/padding=SAME,size=8,width=1
    - conv3d/edges/name=stride_exceeds_volume
  verdict: fail
  reason: With SAME and a stride above the kernel, Conv3D pads by a negative amount, and so skips the first pixels
- name: bfloat16-fail
  match:
    op: [matmul, fully_connected]
    dtype: bfloat16
    id:
    - '*/wide_accumulator/*'
    - '*/wide_products/*'
    - matmul/precision/*k=1
    - fully_connected/precision/bias=false,depth=1,*
  verdict: fail
  reason: MatMul truncates its float32 sums to bfloat16
- name: wide_accumulator-fail
  match:
    op: [conv2d, fully_connected]
    tag: wide_accumulator
    id:
    - conv2d/wide_accumulator/depth=4099,*
    - fully_connected/wide_products/dtype=float16
  verdict: fail
  reason: The plugin adds the bias with a second operator, as TensorFlow's users do, so a 16-bit result is rounded twice
- name: wide_accumulator-fail-2
  match:
    op: [avg_pool2d, conv3d, cumsum, depthwise_conv2d, transpose_conv2d, reduce_prod]
    tag: wide_accumulator
    without_id: reduce_values/wide_range/axis=1,name=product_comes_back
  verdict: fail
  reason: These kernels accumulate 16-bit floats in 16 bits
- name: float16-fail
  match:
    op: [reduce_sum, reduce_mean]
    dtype: float16
    tag: wide_accumulator
    without_id:
    - reduce_values/wide_accumulator/*data=high_3_low_1_source_sma-c905be3d*op=reduce_sum*
    - reduce_values/wide_and_long/*axis=1*op=reduce_sum*
    - reduce_values/wide_range/axis=1,name=sum_comes_back
  verdict: fail
  reason: Sum and Mean accumulate float16 in float16, and Mean holds its count in it too
- name: arg_extrema-fail
  match: {op: [argmax, argmin], id: arg_extrema/infinities/*}
  verdict: fail
  reason: ArgMax and ArgMin start from the end of the finite range, so they never pick that value over an infinity
- name: max_pool2d-fail
  match: {op: max_pool2d, tag: nonfinite, id: ['*special=nan', '*/nonfinite_lanes/*', '*at=all,*special=-inf']}
  verdict: fail
  reason: MaxPool drops NaN, and starts from the least finite float, so that it never gives minus infinity
- name: scatter_nd-fail
  match:
    op: [scatter_nd, scatter_elements]
    id:
    - scatter_values/nan_order/*
    - scatter_values/nonfinite/*operand=updates,reduction=max
    - scatter_values/nonfinite/*operand=updates,reduction=min
  verdict: fail
  reason: TensorScatterMax and TensorScatterMin drop a NaN update
- name: avg_pool2d-fail
  match:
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
  reason: QuantizedAvgPool truncates the mean
- name: quantize-fail
  match:
    op: quantize
    dtype: float32
    id: [quantize/saturation/*, quantize/infinities/*]
    without_id: quantize/*to=int16*
  verdict: fail
  reason: UniformQuantize converts to int32 before it saturates, so large values and infinities land at the wrong end
- match: {op: reciprocal, id: 'unary_values/largest/dtype=float32,*'}
  verdict: fail
  varies: true
  reason: Near the largest floats the vector kernel is right to about 12 bits, those of the processor's estimate
- name: erf-fail
  match: {op: erf, id: ['unary_values/largest/dtype=float64,*', 'unary_values/special_values/dtype=float64,*inf']}
  verdict: fail
  reason: float64 Erf is NaN for huge and infinite operands
- name: conv2d-error
  match: {op: conv2d, dtype: float32, tag: dynamic, id: conv2d/dynamic_batch/*groups=3*}
  verdict: error
  reason: In a `tf.function`, the optimizer fuses a grouped Conv2D and its BiasAdd into a kernel that has no groups
- name: empty-error
  match: {op: [conv2d, conv3d], tag: empty, id: [conv2d/empty/*name=no_inputs*, conv3d/no_input_channels/]}
  verdict: error
  reason: A convolution refuses an input without channels
- name: empty-error-2
  match: {op: [gather_nd, scatter_nd], tag: empty, id: '*shape=3x0*'}
  verdict: error
  reason: GatherNd and the scatters refuse indices into an empty tensor, even if they name empty slices
- name: empty-error-3
  match: {op: [resize_bilinear, resize_nearest], tag: empty, id: '*channels=0*'}
  verdict: error
  reason: The resize kernels refuse an image without channels
- name: pad-unsupported
  match:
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
  reason: MirrorPad reflects only once
- name: pad-unsupported-2
  match:
    op: pad
    dtype: float32
    id:
    - pad/sides/mode=reflect,pads=1x0_0x0_2x1_0x1_0x0_1x0,shape=2x2x3x2x2x3
    - pad/sides/mode=symmetric,pads=1x0_0x0_2x1_0x1_0x0_1x0,shape=2x2x3x2x2x3
  verdict: unsupported
  reason: MirrorPad takes 5 axes at most
- name: one_hot-unsupported
  match: {op: one_hot, tag: [dynamic, invalid], id: 'one_hot/invalid/hide=rank,name=axis_too_low'}
  verdict: unsupported
  reason: OneHot needs the rank to count an axis from the end
- name: resize_bilinear-unsupported
  match: {op: resize_bilinear, dtype: [bfloat16, float16, float64]}
  verdict: unsupported
  reason: ResizeBilinear gives only float32
- name: quantized-unsupported
  match:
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
  reason: TensorFlow promises no requantization convention
- name: matmul-unsupported
  match:
    op: matmul
    tag: quantized
    id:
    - contraction_quantized/batches/*name=constant_batches*
    - contraction_quantized/batches/*name=crossed*
    - contraction_quantized/batches/*name=equal*
    - contraction_quantized/batches/*name=only_y*
  verdict: unsupported
  reason: UniformQuantizedDot has no batches
- name: float32-unsupported
  match: {op: [depth_to_space, space_to_depth], dtype: float32, id: depth_and_space/blocks/*block=1*}
  verdict: unsupported
  reason: A block has at least 2 pixels a side
- name: float32-unsupported-2
  match: {op: [conv2d, conv3d], dtype: float32, tag: invalid, id: '*name=no_groups*'}
  verdict: unsupported
  reason: A convolution cannot state other groups than the channels imply
- name: depthwise_conv2d-unsupported
  match:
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
  reason: depthwise_conv2d takes strides or dilations, but not both
- name: quantized-unsupported-2
  match: {op: [add, mul, reduce_mean, sigmoid, softmax, sub, tanh], tag: quantized}
  verdict: unsupported
  reason: No kernel of this operator takes scales and zero points
- name: quantized-unsupported-3
  match:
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
  reason: Quantized pooling knows only plain VALID and SAME windows
- name: bool-unsupported
  match:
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
  reason: The kernel broadcasts over 5 axes at most
- name: conv3d-unsupported
  match:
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
  reason: The kernel takes no dilations
- name: depthwise_conv2d-unsupported-2
  match:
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
  reason: The kernel takes only equal strides
- name: trunc_mod-unsupported
  match: {op: trunc_mod, dtype: [bfloat16, float16, int16, int8, uint16, uint32, uint64, uint8]}
  verdict: unsupported
  reason: No kernel for this type
- name: squared_difference-unsupported
  match: {op: squared_difference, dtype: [int16, int8, uint16, uint32, uint64, uint8]}
  verdict: unsupported
  reason: No kernel for this type
- name: abs-unsupported
  match: {op: [abs, pow, sign], dtype: [uint16, uint32, uint64, uint8]}
  verdict: unsupported
  reason: No kernel for this type
- name: matmul-unsupported-2
  match: {op: matmul, dtype: [int16, uint32, uint64, uint8]}
  verdict: unsupported
  reason: No kernel for this type
- name: int16-unsupported
  match: {op: [conv2d, depthwise_conv2d, fully_connected, requantize], dtype: [int16, uint8]}
  verdict: unsupported
  reason: No kernel for this type
- name: int16-unsupported-2
  match: {op: [avg_pool2d, dequantize], dtype: int16}
  verdict: unsupported
  reason: No kernel for this type
- name: tile-unsupported
  match: {op: tile, dtype: uint16}
  verdict: unsupported
  reason: No kernel for this type
- name: max_pool2d-unsupported
  match: {op: max_pool2d, dtype: int16, tag: quantized}
  verdict: unsupported
  reason: No kernel for this type
- name: quantize-unsupported
  match: {op: quantize, dtype: [bfloat16, float16, float64], tag: quantized}
  verdict: unsupported
  reason: No kernel for this type
- name: broadcast_weights-unsupported
  match: {op: broadcast_weights, dtype: bool}
  verdict: unsupported
  reason: No kernel for this type
- name: dequantize-unsupported
  match: {op: dequantize, tag: quantized, params: {to: float16}}
  verdict: unsupported
  reason: No kernel for this type
- name: dequantize-unsupported-2
  match: {op: dequantize, tag: quantized, params: {to: bfloat16}}
  verdict: unsupported
  reason: No kernel for this type
- name: dequantize-unsupported-3
  match: {op: dequantize, tag: quantized, params: {to: float64}}
  verdict: unsupported
  reason: No kernel for this type
- name: max_pool2d-unsupported-2
  match: {op: max_pool2d, params: {dtype: uint32}, attrs: {dilations: [1, 1]}}
  verdict: unsupported
  reason: No kernel for this type
- name: max_pool2d-unsupported-3
  match: {op: max_pool2d, params: {dtype: uint64}, attrs: {dilations: [1, 1]}}
  verdict: unsupported
  reason: No kernel for this type
- name: quantized-unsupported-4
  match: {tag: quantized, params: {to: int16}}
  verdict: unsupported
  reason: No kernel for this type
- name: requantize-unsupported
  match: {op: requantize, params: {to: uint8}}
  verdict: unsupported
  reason: No kernel for this type
- name: resize_nearest-unsupported
  match: {dtype: [bool, uint32, uint64], id: resize_nearest/dtypes/*}
  verdict: unsupported
  reason: No kernel for this type
- name: avg_pool2d-fail-2
  match: {op: avg_pool2d, id: pooling_quantized/invalid/op=avg_pool2d}
  verdict: fail
  reason: QuantizedAvgPool truncates, in this case's control too
suites: # opcert's record of each entry's cases: --update-baseline writes it
  activation_attributes: {fingerprint: ad22d616a0b043d8, profile: standard}
  activation_exhaustive: {fingerprint: 93f91f72fe57fc16, profile: standard, cases: {softplus-fail: "DYvn6DWl:0.021:0.043", subnormal-fail: "-Qx1oJ75:1:1.9e+02 0WfG1pKS:1:1.8e+02 JzDwinRQ:2:1e+02 KLNY8hfK:1:1.9e+02 Zsn1uVUN:1:1.9e+02 _33YQ5xU:1:1.9e+02 jOJjONe_:1:1.2e+02"}}
  activation_shapes: {fingerprint: 6b69fd34aaee0d67, profile: standard, cases: {gelu-fail: "7v5qZTsq:3.1e-08:1.6e-06 MjafzUjj:5.3e-09:2e-07 Nh1_Dcwn:7.5e-09:8.6e-06 TsTA5G2j:3e-08:1.4e-06 YAVactoy:4.2e-08:5.1e-05 _2_ZKCO3:3.1e-08:8.2e-07 aexKkuug:5.2e-09:1.5e-07 wnu3u6Jt:5.3e-09:6.6e-08", softplus-fail: "86PnZlZZ:0.021:0.021"}}
  activation_values: {fingerprint: fa44ab1e130a443b, profile: standard, cases: {gelu-fail: "-n1Ua19t:3.1e-08:2.5e-07 2HqQfiDt:1.7e-08:1.4e-06 7nb4lF9Q:8e-10:9e-08 8TlZCQtp:1.4e-09:2e-08 92bOd_iz:1.7e-08:1.4e-06 DX4ydZ2l:1.7e-08:1.4e-06 Hw2S3cll:3e-08:9.2e-07 KK8-hmD7:3e-08:1.9e-06 S_YVDIiX:5.4e-09:6.9e-07 TnvFB7xP:5.4e-09:2.9e-07 V71MOJL5:8.9e-15:1.8e-14 Vb-WnkQx:8e-10:9e-08 YYWb9uTG:5.6e-09:4e-08 Zgucx8fL:8e-10:9e-08 e9bWGrsR:1.7e-08:1.4e-06 gF9dUKIb:1.7e-08:4.5e-07 gJIEoJTZ:6.2e-09:1.4e-07 iUODK4sW:8e-10:9e-08 jGenNTnn:1.7e-10:1.6e-09 kaPJScsy:8e-10:3e-08 nZdrybd8:1.6e-15:3.1e-15 p6pQm2bz:2.2e-11:2.4e-10 sLUXHYX1:3e-08:4.4e-06 tB2Y_sze:2.6e-12:1.2e-11", subnormal-fail: "5NaKPJ_s:1:21 BCd6c1no:1:13 Dr7cBFY3:1:21 F-g5oZuB:1:21 MoeQDwHp:1:26 ZCXU5Aa-:1:26 ZvuNMVMl:1:21 _v21hz-i:1:21 dOToYmFV:1:26 h-TBNcjs:1:21 pBqcvY-9:1:13 pGAOEZ3S:1:26 qGk1ciAk:1:21 tvE_ljNi:1:21"}}
  arg_extrema: {fingerprint: e66a11e9cafc8874, profile: standard, cases: {arg_extrema-fail: "-3hNKid5:1:4 2nT5aC-X:1:3 3m7SfXDV:1:3 HrObOeIi:1:1 JBAHNIMX:1:1 JthH2exb:1:1 VBcU2-1V:1:1 ZE_XnJZq:1:1 efFxLRby:1:3 ibKB8ZW4:1:2.5 iiZqi8cr:1:5 k2mRdhHo:1:5 m9i9YV6Z:1:2 uGH5incn:1:3 wDJTJWFX:1:3 zl-G4Qdu:1:1.5", subnormal-fail: "4nSGkHmB:1:13 GlaNF9tK:1:12 J7M2TizZ:1:13 RKYjrHU1:1:12 VumDKoZO:1:13 lI15UE1l:1:12"}}
  arithmetic_floats: {fingerprint: 7e6e3f7881c7d8f8, profile: standard, cases: {subnormal-fail: "-uSWwSYK:1:43 0PX9IAMK:0.75:6.8 1ayIibxy:9.3e-39:7.5e-38 1p3K_9JW:inf:34 3eHIJXFd:1.8e-38:9.2e-38 9cWNodBw:inf:34 BYOwKWVp:inf:27 CWDeF1Fy:0.37:4.8 CXd7-Esz:1:46 DDtntxvo:inf:19 FRn8vTFc:1:42 IUvcMNqE:8.8e-39:7.1e-38 O1mXYAeB:3.3e-308:1.7e-307 OmmYvWwT:1:16 RY7WmLrF:1:19 SOHXX2bR:1:19 UdwFVSyW:inf:28 Vl_iO4Mw:1:41 W0sodsIX:1:42 X6Vg9RYS:1:7.7 Y-uvw-Vo:inf:28 _gHJjviT:0.4:4.1 bn_T9QO6:1:19 cnKcIMX9:1:18 hon3tTBD:0.75:6.8 i7OeKXZv:1:15 kH2gg-HO:1:47 oL6Rofnd:inf:27 oa-boeP3:0.36:4.3 rBRMsj4t:1.8e-38:8.8e-38 slfpN5cr:inf:19 tYjtt-ly:1.7e-308:1.3e-307 tvBri6Kk:1:7.7 uhbAgLP6:inf:19 usX2XGxH:inf:27 vFmoS-q9:inf:34 vXFWnc0C:0.75:7 wHvSXe65:1:7.7", trunc_mod-unsupported: all}}
  arithmetic_integers: {fingerprint: 466bfa6192ec0a39, profile: standard, cases: {squared_difference-unsupported: all, trunc_mod-unsupported: all}}
  arithmetic_shapes: {fingerprint: 0bdc3fb840a57556, profile: standard, cases: {abs-unsupported: all, bool-unsupported: all, squared_difference-unsupported: all, trunc_mod-unsupported: all}}
  attention: {fingerprint: fe510cfeb0c2382d, profile: standard}
  batch_norm: {fingerprint: 29a0c93b7a31ecf7, profile: standard}
  bits: {fingerprint: 802cbb1c29915984, profile: standard, cases: {bool-unsupported: all}}
  broadcast_to: {fingerprint: dfb53d1162032a48, profile: standard, cases: {bool-unsupported: all}}
  cast: {fingerprint: cdfd2ec37ab0bdba, profile: standard, cases: {cast-fail: "BmDE7Iyn:0.0078:0.56 Di8dwkv7:inf:4 JnKWML2T:0.0078:0.56 KE6RH4PE:inf:4 cC2gUOLO:0.00098:0.07 fJGDJEWd:0.0078:0.56 o5UYLISw:0.00098:0.07 rm-DFund:0.00098:0.07 yuQUUCuK:0.00098:0.00098", subnormal-fail: "2-tnApeF:1:1.5e+02 4Wc2HaTi:1:1.1e+02 7hnXSxb1:1:2e+02 StjQBGGO:1:1e+02 dVe1WraW:1:96 pGRi4B0E:1:2e+02"}}
  clamp: {fingerprint: 1898eeb7272c0381, profile: standard}
  comparisons: {fingerprint: 04f5694a4dc2d50d, profile: standard, cases: {bool-unsupported: all, subnormal-fail: "1R16swzs:1:6 1jdyf9w5:1:6 6CzECJEC:1:12 7lcRjpGD:1:6 BVtVnsbt:1:12 Bu5lA737:1:6 Vpg03wH5:1:12 WJChbxw9:1:6 X_5mzByK:1:6 Ztb9p8co:1:6 _X3ZrpI8:1:6 a4Vx1Ubo:1:6 eQkgeCIV:1:12 fcCWQNzF:1:6 i-U5YWq9:1:6 ljwl6VCO:1:6 pp9sdm1P:1:12 x6Jpl4LM:1:12"}}
  concat: {fingerprint: 853ce29f6d8af374, profile: standard}
  contraction_quantized: {fingerprint: f44e7a4c0de55675, profile: standard, cases: {int16-unsupported: all, matmul-unsupported: all, matmul-unsupported-2: all, quantized-unsupported: all}}
  conv2d: {fingerprint: 765a88453508b6e4, profile: standard, cases: {conv2d-error: "UvfpF4yn xn9wjLzm", empty-error: "dCNy_1ob lUCjHHbj", float32-unsupported-2: all, subnormal-fail: "Du-PzbVX:1:89", wide_accumulator-fail: "hgyX_v95:0.0069:0.048 wca8jsMV:0.00087:0.0078"}}
  conv3d: {fingerprint: a7ac179c55b90f14, profile: standard, cases: {conv3d-fail: "2Fyfamxn:1.7:2.1 9FqrK4A1:3.4:64 R59Xo_rN:2.3:39 wttUkVgp:3.6:80", conv3d-unsupported: all, empty-error: "DulUa70I", float32-unsupported-2: all, subnormal-fail: "-svPkSbQ:1:1.2e+02", wide_accumulator-fail-2: "Dmxy0XlV:0.0016:0.39 YkAy7_aB:0.0045:0.091 bwJBOYq0:0.014:3.3 kT5TE_2s:0.23:16"}}
  conv_quantized: {fingerprint: 88a27363eab8b425, profile: standard, cases: {int16-unsupported: all, quantized-unsupported: all}}
  cumsum: {fingerprint: 3d835f3734b2a0f4, profile: standard, cases: {subnormal-fail: "1l1eudO4:1:43 59Gp7pS2:1:25 80ecT9-9:1:33 FCZia4YQ:1:21 Kclufrcb:1:20 m1cwAGBO:1:29", wide_accumulator-fail-2: "NjlFecv5:0.022:19 U_wLmfX6:0.013:11 aDxQa1Yv:0.79:2.2e+03 i7Bp1Ler:0.79:2.2e+03 q3CLoX4x:0.79:2.2e+03 z73PzcFc:0.025:22"}}
  data_format_dim_map: {fingerprint: 42baabbed399fa9a, profile: standard}
  data_format_vec_permute: {fingerprint: 551f63247ddf2c9e, profile: standard}
  depth_and_space: {fingerprint: 99e551a1beb93995, profile: standard, cases: {float32-unsupported: all}}
  depthwise_conv2d: {fingerprint: e9cd28ccdeb8285c, profile: standard, cases: {depthwise_conv2d-unsupported: all, depthwise_conv2d-unsupported-2: all, subnormal-fail: "RtZTuWs-:1:33", wide_accumulator-fail-2: "-YNKQphz:0.0015:0.069 MFgp7Ec7:0.53:9.4 OBtkltE_:0.01:0.052 g5is6mEF:0.0089:0.59"}}
  dequantize: {fingerprint: fa4914bf3357ddee, profile: standard, cases: {dequantize-unsupported: all, dequantize-unsupported-2: all, dequantize-unsupported-3: all, int16-unsupported-2: "1IdJmIxK 1V2TSzdu 1oO4Ue1t 3qVB16jW 4krwojB8 7lv1ksae 8aaN0Dye 8qyngIvO 9SRe8L1W A91N5KQB AqDofNWs D1DtUv33 G-efOGge GDdN0kBZ GoEy4_3B Gpa0LaeO IOp9aHAB Jjobr63u LHa62o6Y LYfqEiqA MQHFjL86 NNpJaG2G P8koTrRM TW7Z_fco UA4BeC78 YsmmMkJL _Ppa0dGw _ggU9731 a4sOqcix b9xtpS4M eOevpr6_ fAlKuPol gM06Nyut hBHNNHmT jfs3Cnnh m3bkTPUP mlSbGLP3 nr6FenCo oGqnNI7L pagjK0u7 qhtHyQw1 r34zLpNl rzK-mhQB sBJjMZsy soK3WdjX tuhvEqUt vvGjnHgB yfVr1Hw9"}}
  fully_connected: {fingerprint: b01e886229b75d56, profile: standard, cases: {bfloat16-fail: "DeaF-u2I:0.011:0.3 Jm9GohUF:0.0059:0.035 Sab0RIIc:0.0069:0.056 iAMGn4FH:0.0078:0.68", subnormal-fail: "DGHath1I:1:11 QhpkRcjl:1:9.7 h54QZrcz:1:9.6", wide_accumulator-fail: "xWRj4uqD:0.00084:0.016"}}
  gather: {fingerprint: 20790b6501247557, profile: standard}
  gather_elements: {fingerprint: 76143682bbf107a2, profile: standard}
  gather_nd: {fingerprint: d36077c90b4de80f, profile: standard, cases: {empty-error-2: "D7pCoyuq"}}
  gather_values: {fingerprint: e4c073899703252a, profile: standard}
  group_norm: {fingerprint: 1f6abe64816605a1, profile: standard}
  layer_norm: {fingerprint: 24a2c971b7052ee2, profile: standard, cases: {subnormal-fail: "ORW6hgtw:1:17 sF14jyOO:1:17"}}
  layout: {fingerprint: 6c3637a43bf12b4a, profile: standard, cases: {tile-unsupported: all}}
  logical: {fingerprint: 09accfd61835820c, profile: standard, cases: {bool-unsupported: all}}
  logical_not: {fingerprint: 67b86c58d03e72c5, profile: standard}
  matmul: {fingerprint: a452477c33a4da66, profile: standard, cases: {bfloat16-fail: "-Yp4veVa:0.0069:0.076 FxnTRzHG:0.0077:0.66 MwWalwVv:0.0059:0.018 OMIg9kZ5:0.0077:0.33 T9piR3qr:0.006:0.071 cVlks15q:0.0078:0.81 eYUYM_Hx:0.0069:0.014", matmul-unsupported-2: all, subnormal-fail: "2vJRwWgp:1:9.1 MUTm4oki:1:8.7 veEh1D46:1:9.9"}}
  one_hot: {fingerprint: 700a79e8781f7bc5, profile: standard, cases: {one_hot-unsupported: all}}
  pad: {fingerprint: 73b15b71477460d4, profile: standard, cases: {pad-unsupported: all, pad-unsupported-2: all}}
  pooling: {fingerprint: b3e5b64162e71b14, profile: standard, cases: {max_pool2d-fail: "2eypv4-I:inf:48 5sLRoeX2:inf:4 67ttC5nS:inf:48 6WegsIaM:inf:48 6dH1aISF:inf:1 A6hZnRAz:inf:9 E8wEYpN2:inf:1.7e+02 LTUlgMFf:inf:1 MsC_YuYE:inf:48 WOWvWQVp:inf:5e+02 l9e-fF9l:inf:3 n118tZB5:inf:1.7e+02 qrpy0v5s:inf:6 vamJIYrx:inf:6 vbwGq-M1:inf:6 xwI9H0uj:inf:4 yC3RsS2F:inf:1.7e+02 ygR54sVr:inf:5e+02", max_pool2d-unsupported-2: all, max_pool2d-unsupported-3: all, subnormal-fail: "6qQQ6Mtl:0.86:27 Bj-jrG_u:1:1.2e+02 DqmX08V8:1:1.2e+02 NJwxaebl:1:1.2e+02 ltrAGPZG:1:1.3e+02 mCilTPF4:1:1.3e+02", wide_accumulator-fail-2: "3ZvRvQ6s:0.33:0.33 P6Z0bcCV:inf:3 Z4KLOO_1:0.016:0.021 _-CkyscA:0.0053:0.011 ghkTrbC8:0.33:0.99 kgvYMy8u:0.33:0.33 n54czHJr:0.34:1 zvHLxbjG:0.00067:0.002"}}
  pooling_quantized: {fingerprint: 17fcac8d23481053, profile: standard, cases: {avg_pool2d-fail: "0IxPyziB:0.0078:0.8 1-e6rGn4:0.038:0.41 1U9vhHoe:1:80 24mHEyjR:0.056:71 3i8C4EH-:0.053:0.33 4hNoZBqM:0.0078:0.13 6crYtYy_:1:1.4e+02 709P4b5Y:0.048:2.2 8JzHSpcD:0.056:4.6 9t3gIci5:0.0078:0.62 CVzC1apr:0.0081:2.2 IquXmnvI:0.0049:0.0049 JdALKy8Y:0.0077:3.3 LDSO27PK:0.11:9.8 L_peHx8s:0.5:5 MJfDnqcz:0.0078:1.5 Mvt3sAj6:0.059:3e+02 NnOJNYWi:0.0078:1.5 NpNqvj-S:0.0078:1.7 O0rKZLpu:0.059:20 ORebszyp:0.053:8.9 P6sYVSTk:0.048:0.048 Sf5MzerW:0.0073:0.18 TFeOK66C:0.12:98 UTXcaF_Y:0.01:0.32 VwETlojQ:0.059:4.7 W6tT0BPB:0.01:0.27 W9vX6gez:0.0081:0.18 WMTgS-sN:0.033:1 WUrSEluX:0.038:0.3 b1KcXvmv:1:5 beA0gYYa:0.056:2.3 cZtvvrj4:0.026:0.16 f0Yi2j6u:0.0072:0.79 g8pDPNps:0.05:5.6 jh1frkJB:0.0079:47 lKaLWjb9:0.042:3 mP2wzXUB:0.0049:0.0098 mwSsnr8S:1:50 pPMn7Kvd:0.0079:7.1 pTF6ypVF:0.008:1.3 q5qJTRhz:0.013:0.013 qMFm0cHT:0.0082:0.93 rNyULwDm:0.045:3.5 rwbOeYIu:0.05:11 ubhY1yl5:0.0077:0.73 w4cR05ao:0.036:1 z3PyQxgY:0.0078:0.67 zBp8ShW6:0.013:0.013", avg_pool2d-fail-2: "J0SqvAHj:0.059:3.8", int16-unsupported-2: all, max_pool2d-unsupported: all, quantized-unsupported-3: "-90v774s 1-C38Hnl 199o4nP0 3B1cPIFC 3In1OBKp 4KMu1P2O 4V92sB9o 4VAsOns1 4_OB4A1q 8eI15xCV 9qrVc32g AdrH1sFb Aj_wl_mF B-ev7UGA BQw8ueHQ BqxGG07k CLD7QZKH CMLVqzMI DGnardWS H29B1e1H Hee3Fmbb I97L4K3l Lb9ND5Vb LsBrcd5k Mw018YsB My1LxKhu PBzwVSzK PiNZPpxX Q8mnPx0- Qdgo5FCp QzYg0jdC R-6lopc3 ThVVBJXY Thc4iPlB UxHoE1lr XdED8Ug_ ZIN1-JFP _pBqFlY0 aaOg6X4B bIIY5arr hbHNe-Rx jL7Xfw4A jZENLe_p kSC8UqN9 kyZ7JG2H lGGvGMFS mojxNdUx ms4BWFl6 nQeGrYjU pnvW5rwS r4A-_oeH uxf3kdvo vFaFZEZR vqQHnZUp wBMo5BQs wpJU1dWo xOB3jnmP xquHRw2C y47biFaS yQ73ft4C z7340HJd zJ1hgkQI zljSMW9A"}}
  pow: {fingerprint: 77ae306dd7575f95, profile: standard, cases: {abs-unsupported: all, subnormal-fail: "1QhSaHp6:inf:2 6o5ZjWru:58:2 JxtgJhq9:inf:2"}}
  prelu: {fingerprint: 88c4184e66a2f0a4, profile: standard, cases: {subnormal-fail: "1sp76WtE:2:46 40XyVrOT:2:43 UfBm20kx:2:49"}}
  quantize: {fingerprint: 72448c25878ef54c, profile: standard, cases: {quantize-fail: "LLjcLcvM:1:36 RsNfT1xL:2:80 gqyxzmIx:2:35 ldvRiAb9:2:12 ncBQa34Q:1:13 twaOPAuk:1:79", quantize-unsupported: all, quantized-unsupported-4: all}}
  reduce_axes: {fingerprint: 57e9d935e7a6afb9, profile: standard}
  reduce_values: {fingerprint: 237d44f5351045f2, profile: standard, cases: {float16-fail: "EZquqmSy:1:2 QxPtSDs-:1:2 R2RvWcC7:0.34:1 TCjLeIf8:0.97:1.9 WFXT8J4j:1:2 WSwcTAeL:inf:19 YBg2n-wV:inf:19 bIERqzwp:inf:19 eiF9fFoP:0.97:1.9 hwBO3oIY:1:2 vICqdF2N:0.013:0.023", subnormal-fail: "3gTuHjs0:1:12 58Ik7X4m:5.3:9.2 CfFONNKS:1:17 DHoAHYVP:1:10 EvkdlpsF:1:17 FlGtgtPG:1.6:12 H0sAoMQn:1:2 ICmsSmFm:1:10 KePhfXOc:1:14 TZK8L9Ow:1:2 YVaUab1W:1:10 aBq1X-lB:1:11 eZOtCOxl:1:10 hi3BHZKy:1:11 nwEAsAre:1:12 p5qLjrS2:1:18 rn0dzpJL:1:2 yxrbWfmx:1:13", wide_accumulator-fail-2: "4HduxSvn:0.034:0.15 ikyK-iWZ:0.02:0.11 irdKjJvF:inf:3 vBm3-ZSp:0.003:0.025 yXsnHs4W:0.0022:0.011"}}
  requantize: {fingerprint: eff7938e046f58b5, profile: standard, cases: {int16-unsupported: all, quantized-unsupported: "0l66SnAG 5ukXRadc 8sTf95-y E5vx0DZZ EBomUyx4 GQwxiWFq LS1nJmfH MyYkz6h2 NV9LGh5d POWW6JPm QCor8pqQ RVECPgyg VWFI9wHv Y3JzLQpv YsEooTna ZKOjyPLK _5O3my3D eREQyq_3 eb1w_Z0u hD30oltz nZf1z5lm p1dB-2IZ pw0BM8Hz s3pXaUYN u2FaDC91 wZWaWJZD yPeWgB5a yn4S5mtF", quantized-unsupported-4: all, requantize-unsupported: all}}
  reshape: {fingerprint: b0b5a800bd22ca1a, profile: standard}
  resize_bilinear: {fingerprint: f13c4c0445004d27, profile: standard, cases: {empty-error-3: "3GJJGkmE", resize_bilinear-unsupported: all, subnormal-fail: "-LgtRMQT:1:80 HgLhSxY4:1:84 p5G4_dSA:1:79"}}
  resize_nearest: {fingerprint: 8930cafb4b5474ff, profile: standard, cases: {empty-error-3: "VYtjaSXj", resize_nearest-unsupported: all}}
  reverse: {fingerprint: f934029148f98337, profile: standard}
  roll: {fingerprint: 32b490376cb8d767, profile: standard, cases: {roll-fail: "0efSOWQe:2.8e+02:28 40aXAkMC:2.8e+02:26 7vNRJx0Y:8.2e+04:27 8uPpbYE9:4.1e+02:29 9xQslxbe:1.4e+05:27 CD28Cq9Y:3.6e+02:30 JPy8wJZL:1.4e+02:27 Js1G6eAk:2.8e+02:27 L6bnPsNZ:3.2e+02:28 OJEFDbH9:3.9e+02:29 RZSTlPP9:3e+02:28 UMjEbgSn:2.6e+02:25 VvBGrozr:3.8e+02:29 WjfkJ-tD:2.8e+02:27 XQ5DbSOl:1.5e+02:29 Z50ju0aB:3.4e+02:27 _VHuOYIB:3.9e+02:29 c1KiU93v:3.4e+02:28 fsOxT4sP:4.1e+02:25 hErL7Wq8:1.6e+05:29 iE222_RW:2.1e+02:28 jzcNClWa:3.6e+02:27 kmUiIbxq:1.9e+02:31 ll6OWuRD:3.3e+02:30 mTDtni3d:1.8e+02:27 oa5Ou_sm:1.1e+04:29 os9Qt7qh:2.5e+02:28 pg5UvC8S:3.6e+02:28 vPDUPyeA:2.7e+02:26 w_LztGnS:5e+02:27"}}
  scatter_elements: {fingerprint: e5d8f7f5bd1aea89, profile: standard}
  scatter_nd: {fingerprint: 9fb42c6d34d1b3cb, profile: standard, cases: {empty-error-2: "CbE_wRKa ym4GpL_W"}}
  scatter_values: {fingerprint: d000135260b4f048, profile: standard, cases: {scatter_nd-fail: "1PSCEJh5:inf:9 7Vjt4vDp:inf:9 9oHdQQwQ:inf:9 AlF8vhAD:inf:9 FoyicCmg:inf:2 H_OBTjPS:inf:9 J3K1PhLx:inf:9 KATBhoGR:inf:9 Ps_aL-LG:inf:2 UIh_hzQu:inf:9 UMIeVzRK:inf:2 Y6UJp94L:inf:9 _K2tovmq:inf:9 bDCdH8HP:inf:2 n1QsuyFi:inf:9 wZ2q26gn:inf:9", subnormal-fail: "FDWC8A-G:1:25 JZLF15rw:2.8e-45:8.5e-45 Wx27XAaQ:2.2e-45:6.6e-45 b5iu_LKe:7.1e-45:2.1e-44 mb_6XDlK:1:25 ysH4nCLU:1.9e-45:3.9e-45"}}
  select: {fingerprint: 94a11623a2829039, profile: standard}
  slice: {fingerprint: 6658b112c0ba6612, profile: standard}
  softmax: {fingerprint: cf876de255b5ae1a, profile: standard}
  split: {fingerprint: f56c65e36ad7e31d, profile: standard}
  tile: {fingerprint: a022f8b933572fb6, profile: standard}
  top_k: {fingerprint: 502c2bb36a4d15fb, profile: standard, cases: {subnormal-fail: "CBPbUdvO:1.4:11 HMzXbbBX:3.9e+04:18 SmNEs3UB:4.2:14 fczgFagc:4.9e+02:17 fv8tPRaY:5.4e+03:18 mGV81GzQ:1:17"}}
  transpose: {fingerprint: aa9da3ff135e1d13, profile: standard}
  transpose_conv2d: {fingerprint: 58ea148465c437e2, profile: standard, cases: {conv3d-unsupported: all, subnormal-fail: "G6AVtEXK:1:3.4e+02", wide_accumulator-fail-2: "2KQw7pDC:0.014:4 3QsqLElg:0.0018:0.52 7AvnAlvM:0.13:11 i__MkJDv:0.0034:0.099"}}
  triangular: {fingerprint: 7eebf183e36ff8fd, profile: standard}
  unary_exact: {fingerprint: fd40c4ec2e7bece6, profile: standard, cases: {abs-unsupported: all}}
  unary_exhaustive: {fingerprint: 2b240cde56712db9, profile: standard, cases: {subnormal-fail: "89yo-1sK:inf:2.3e+02 F-6KX6iW:inf:2.5e+02 V6y6xd2F:1:1.3e+02 YceAbHlG:inf:1.9e+02 a3aTs0mf:1:1.3e+02 c09Mu00W:inf:2.5e+02 hREMtCV2:1:2.5e+02"}}
  unary_shapes: {fingerprint: b53554ff286e4be1, profile: standard}
  unary_values: {fingerprint: 1be45727a765adce, profile: standard, cases: {erf-fail: "T49dNa5v:inf:67 hfdNhQ3w:inf:67 v0iflHoO:inf:1.4e+02", subnormal-fail: "-VJbitMn:inf:54 0BDaBdJu:1:36 0GasmESz:inf:54 5mT8bXkn:inf:60 89QFuzp8:inf:54 FCsGD28B:1:28 JA3VPCMr:inf:29 JUor_pYV:1:18 JmZemxGS:inf:29 Ph2aGfOw:inf:61 Vbka2qjV:1:28 aPeTXdt-:1:58 dh4D5M1H:1:40 dh4DaR_L:1:18 hWc7olo7:1:40 kFQSNhr2:inf:52 rDm--iJK:1:58 tEpUi8No:1:38 tRishj9L:inf:61"}}
  weights: {fingerprint: f3bb5a1a516c9677, profile: standard, cases: {bool-unsupported: all, broadcast_weights-unsupported: all, subnormal-fail: "9wbdoVzC:2.5e-323:1.5e-322 C6IhfXnY:5.6e-45:3.4e-44 vAJG4MMe:2.3e-40:1.4e-39"}}
declined_suites: {activation_quantized: {fingerprint: bc28a9d5fd9d4480, profile: standard, cases: {quantized-unsupported-2: all}}, arithmetic_quantized: {fingerprint: 9d66b2170ffa7e45, profile: standard, cases: {quantized-unsupported-2: all}}, reduce_mean_quantized: {fingerprint: 651cdbead0bef8c9, profile: standard, cases: {quantized-unsupported-2: all}}, softmax_quantized: {fingerprint: f68f528104deb0c4, profile: standard, cases: {quantized-unsupported-2: all}}}
