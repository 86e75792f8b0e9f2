# ai-edge-litert 2.4.1 on x86-64, with `-o kernels=optimized`.
# docs/findings.md has a minimal input for each bug.
format: 2
entries:
- name: float32-fail
  match:
    op: [conv2d, depthwise_conv2d]
    dtype: float32
    id:
    - '*/nonfinite_inputs/*special=inf'
    - '*/nonfinite_inputs/*special=-inf'
    - '*/nonfinite_weights/*special=inf'
    - conv2d/zero_weights/*
    without_id: '*activation=relu6*'
  verdict: fail
  reason: The fused activation clamps infinity to the largest float, even when there is none
- match: {id: depthwise_conv2d/nonfinite_inputs/*special=nan}
  verdict: fail
  varies: true
  reason: The clamp in the scalar tail, past the last whole vector of 4, turns NaN into the activation's upper limit
- name: conv2d-fail
  match: {op: conv2d, id: conv_quantized/mixed_signs/*, without_id: '*name=greatest*'}
  verdict: fail
  reason: CONV_2D accepts an int8 filter with a uint8 input, and reads it as uint8
- name: float32-fail-2
  match:
    op: [fully_connected, conv3d, transpose_conv2d]
    dtype: float32
    id: ['*special=inf', '*special=-inf', '*/zero_weights/*']
    without_id:
    - '*activation=relu6*'
    - fully_connected/*activation=relu,*operand=bias,special=-inf
  verdict: fail
  reason: The fused activation clamps infinity to the largest float, even when there is none
- name: float32-fail-3
  match:
    op: [max_pool2d, avg_pool2d]
    dtype: float32
    id: ['*special=inf', '*at=all,*special=-inf', '*op=avg_pool2d,special=-inf', '*/opposite_infinities/*']
  verdict: fail
  reason: The fused activation clamps infinity to the largest float, even when there is none
- match: {op: max_pool2d, dtype: float32, id: ['*special=nan', '*/nonfinite_lanes/*']}
  verdict: fail
  varies: true
  reason: MAX_POOL_2D drops NaN
- name: fully_connected-fail
  match: {op: fully_connected, id: '*/empty/*name=no_terms*', without_id: '*bias=false*'}
  verdict: fail
  reason: With K = 0, FULLY_CONNECTED fills its output with zero bytes, and so loses the bias and the zero point
- name: fully_connected-fail-2
  match: {op: fully_connected, id: contraction_quantized/mixed_signs/*}
  verdict: fail
  reason: FULLY_CONNECTED accepts int8 weights with a uint8 input, and reads them as uint8
- name: matmul-fail
  match: {op: matmul, id: '*scheme=int8_per_channel*', without_id: '*,n=1,*'}
  verdict: fail
  reason: BATCH_MATMUL accepts a scale for each column, and computes with a scale of zero
- name: max_pool2d-fail
  match: {op: [max_pool2d, avg_pool2d], id: ['*/invalid/name=zero_window,*', '*/invalid/name=negative_window,*']}
  verdict: fail
  reason: The pooling builtins accept a window of no pixels, or of fewer
- match: {op: conv3d, id: '*special=nan'}
  verdict: fail
  varies: true
  reason: The clamp of the optimized CONV_3D turns NaN into the activation's upper limit
- match: {op: conv3d, tag: subnormal}
  verdict: fail
  varies: true
  reason: The optimized CONV_3D flushes subnormal numbers to zero
- name: maximum-fail
  match:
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
  reason: MAXIMUM and MINIMUM drop a NaN in their first operand
- name: float16-fail
  match:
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
  reason: The kernels clamp to the finite range even with no activation, so an infinity becomes the largest float
- name: floor_div-error
  match:
    op: floor_div
    dtype: float32
    id:
    - arithmetic_floats/constant_scalars/*,value=0
    - arithmetic_floats/constant_against_nonfinite/*,value=0
    - arithmetic_floats/special_values/*,name=infinities,*
    - arithmetic_floats/special_values/*,name=nan,*
    - arithmetic_floats/zero_divisors/*
  verdict: error
  reason: FLOOR_DIV refuses a float divisor of zero
- match: {id: 'prelu/empty/const=true,shape=2x0,slope=0x'}
  verdict: crash
  varies: true
  reason: PRELU has a segmentation fault if its slope is an empty constant
- name: reciprocal-fail
  match: {op: reciprocal, dtype: float32, id: ['*/special_values/*value=0.0', '*/special_values/*value=-0.0', '*/subnormals/*']}
  verdict: fail
  reason: DIV clamps infinity to the largest float, and reciprocal is composed of it
- name: silu-fail
  match: {op: [silu, softplus], id: ['*/special_values/dtype=float32,*value=inf', '*/nonfinite*/dtype=float16,function=silu']}
  verdict: fail
  reason: MUL and ADD clamp infinity to the largest float, and these are composed of them
- name: reduce_mean-fail
  match: {op: reduce_mean, id: reduce_mean_quantized/longest/dtype=int16}
  verdict: fail
  reason: int16 values are summed in an int32, which overflows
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
- match: {op: quantize, id: [quantize/saturation/*, quantize/typed_saturation/*, quantize/infinities/*]}
  verdict: fail
  varies: true
  reason: The quotient is converted to int32 before it is clamped, which is undefined beyond 2^31
- name: reduce_axes-fail
  match: {op: [reduce_max, reduce_min], id: reduce_axes/empty/*, without_id: '*name=kept_*'}
  verdict: fail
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
- name: reduce_axes-fail-2
  match:
    op: [reduce_sum, reduce_mean, reduce_prod, reduce_max, reduce_min, reduce_any, reduce_all]
    id: reduce_axes/invalid/name=axis_of_scalar,*
  verdict: fail
  reason: The axes of a scalar are not checked
- name: top_k-fail
  match: {op: top_k, id: top_k/invalid/*name=k_negative}
  verdict: fail
  reason: TOPK_V2 accepts a negative k
- name: softmax-fail
  match: {op: softmax, dtype: int16, id: softmax_quantized/coarse_scales/*name=peaks*}
  verdict: fail
  reason: The int16 SOFTMAX counts every negligible term as 2 steps, where the bound allows the 1.5 of exp(-10)
- name: softmax-crash
  match: {id: ['softmax/empty/axis=0,*shape=0x4', 'softmax/empty/axis=1,*shape=3x0']}
  verdict: crash
  reason: SOFTMAX and LOG_SOFTMAX read the first element of an empty row
- name: crash
  match: {op: [layer_norm, rms_norm], id: '*/empty/*shape=3x0'}
  verdict: crash
  reason: MUL dereferences the null data of an empty constant
- name: batch_norm-fail
  match:
    id:
    - batch_norm/nonfinite/dtype=float32,special=*inf
    - group_norm/nonfinite_weights/name=bias
    - layer_norm/nonfinite_weights/name=bias,op=layer_norm
    - layer_norm/nonfinite/*op=rms_norm,special=*inf
  verdict: fail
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
- name: scatter_nd-fail
  match:
    op: [scatter_nd, scatter_elements]
    id:
    - scatter_values/nan_in_x/*
    - scatter_values/nan_order/*
    - scatter_values/identities/*
    - scatter_values/nonfinite/*reduction=m??
    without_id: '*reduction=mul'
  verdict: fail
  reason: UNSORTED_SEGMENT_MAX and _MIN, of which the scatters are composed, drop NaN and start from the largest finite number
- name: gather-error
  match:
    op: [gather, gather_nd]
    id:
    - '*/negative/*'
    - '*/known_answers/name=from_the_end'
    - gather/regular_indices/indices=-1
    without_id: gather_nd/negative/batch=1,*
  verdict: error
  reason: GATHER and GATHER_ND refuse negative indices
- name: gather_nd-error
  match: {id: 'gather_nd/empty/shape=3x0,*'}
  verdict: error
  reason: GATHER_ND refuses to gather empty slices
- name: pad-error
  match:
    op: pad
    id:
    - pad/oversize/mode=reflect,*
    - pad/oversize/mode=symmetric,*
    - pad/known_answers/name=reflect_oversize
    without_id: pad/oversize/mode=symmetric,pads=3_3-*
  verdict: error
  reason: MIRROR_PAD refuses a pad that needs more than one reflection
- name: pad-error-2
  match: {id: 'pad/empty/mode=reflect,*'}
  verdict: error
  reason: MIRROR_PAD refuses to reflect an empty axis even by nothing
- match: {op: conv3d, dtype: float32, tag: nonfinite, attrs: {padding: VALID}}
  verdict: fail
  varies: true
  reason: The clamp of the optimized CONV_3D turns NaN into the activation's upper limit
- name: contraction_quantized-fail
  match: {id: 'contraction_quantized/distant_scales/op=matmul,scheme=int16_per_channel'}
  verdict: fail
  reason: BATCH_MATMUL ignores a scale for each column
- name: contraction_quantized-fail-2
  match: {id: 'contraction_quantized/distant_scales/op=fully_connected,scheme=int16_per_channel'}
  verdict: fail
  reason: The int16 FULLY_CONNECTED narrows the scaled sum to 32 bits before it saturates
- name: conv2d-fail-2
  match: {id: ['conv2d/invalid/const=true,name=bias_rank', 'conv2d/invalid/const=false,name=bias_rank']}
  verdict: fail
  reason: CONV_2D checks only the number of elements of its bias
- match: {id: conv3d/nan_reach/name=dilated}
  verdict: fail
  varies: true
  reason: The clamp of the optimized CONV_3D turns NaN into the activation's upper limit
- name: pooling_quantized-fail
  match: {id: pooling_quantized/sum_beyond_32_bits/}
  verdict: fail
  reason: The int16 AVERAGE_POOL_2D sums in 32 bits
- name: conv3d-error
  match: {id: conv3d/no_input_channels/*}
  verdict: error
  reason: CONV_3D refuses an input with no channels
- name: transpose_conv2d-error
  match: {id: transpose_conv2d/no_input_channels/*}
  verdict: error
  reason: TRANSPOSE_CONV refuses an input with no channels
- name: conv2d-error
  match:
    id:
    - conv2d/empty/name=no_inputs,padding=VALID
    - conv2d/empty/name=no_inputs,padding=SAME
    - conv2d/empty/name=no_outputs,padding=VALID
    - conv2d/empty/name=no_outputs,padding=SAME
  verdict: error
  reason: CONV_2D refuses no input or no output channels
- name: conv2d-unsupported
  match: {op: [conv2d, depthwise_conv2d], dtype: [float16, bfloat16, float64]}
  verdict: unsupported
  reason: The builtin convolutions have no float type but float32
- name: depthwise_conv2d-unsupported
  match: {op: depthwise_conv2d, id: conv_quantized/mixed_signs/*}
  verdict: unsupported
  reason: DEPTHWISE_CONV_2D takes no int8 filter with a uint8 input
- name: conv2d-unsupported-2
  match: {id: conv2d/invalid/*name=no_groups}
  verdict: unsupported
  reason: CONV_2D derives the groups from the channels, so a model cannot state another count
- name: conv2d-unsupported-3
  match:
    op: conv2d
    id:
    - conv_quantized/conventions/*requantize=double,*
    - conv_quantized/conventions/*requantize=single,*
    - conv_quantized/conventions/*requantize=float,*
  verdict: unsupported
  reason: The optimized CONV_2D follows the convention `double_up`
- name: depthwise_conv2d-unsupported-2
  match:
    op: depthwise_conv2d
    dtype: uint8
    id:
    - conv_quantized/conventions/*requantize=double_up,*
    - conv_quantized/conventions/*requantize=single,*
    - conv_quantized/conventions/*requantize=float,*
  verdict: unsupported
  reason: The optimized uint8 DEPTHWISE_CONV_2D follows the convention `double`
- name: depthwise_conv2d-unsupported-3
  match:
    op: depthwise_conv2d
    dtype: int8
    id:
    - conv_quantized/conventions/*requantize=double,*
    - conv_quantized/conventions/*requantize=double_up,*
    - conv_quantized/conventions/*requantize=single,*
    - conv_quantized/conventions/*requantize=float,*
  verdict: unsupported
  reason: The optimized int8 DEPTHWISE_CONV_2D follows `double_up` in blocks of 8 channels and `double` in the rest
- name: float16-unsupported
  match: {op: [fully_connected, conv3d, transpose_conv2d, avg_pool2d], dtype: [float16, bfloat16, float64]}
  verdict: unsupported
  reason: These builtins have no float type but float32
- name: matmul-unsupported
  match: {op: matmul, dtype: [float16, bfloat16, float64, uint8, int32, int64, uint32, uint64]}
  verdict: unsupported
  reason: BATCH_MATMUL takes only float32, int8 and int16
- name: max_pool2d-unsupported
  match:
    op: max_pool2d
    dtype: [float16, bfloat16, float64, int32, int64, uint16, uint32, uint64]
    attrs:
      dilations: [1, 1]
  verdict: unsupported
  reason: MAX_POOL_2D takes only float32, uint8, int8 and int16
- name: max_pool2d-unsupported-2
  match: {op: max_pool2d, dtype: [float64, uint16, uint32, uint64]}
  verdict: unsupported
  reason: A dilated window is composed from PADV2 and MAXIMUM, which lack these types
- name: matmul-unsupported-2
  match: {op: matmul, id: 'matmul/batches/*name=rank_six,*'}
  verdict: unsupported
  reason: BATCH_MATMUL stops at rank 5
- name: conv3d-unsupported
  match: {op: conv3d, id: conv3d/invalid/name=no_groups}
  verdict: unsupported
  reason: Groups are composed of one CONV_3D each, so a model cannot state fewer than one
- name: matmul-unsupported-3
  match: {op: matmul, dtype: int8, id: ['*requantize=double_up,*', '*requantize=single,*', '*requantize=float,*']}
  verdict: unsupported
  reason: BATCH_MATMUL follows the convention `double`
- name: fully_connected-unsupported
  match: {op: fully_connected, id: ['*requantize=double,*', '*requantize=single,*', '*requantize=float,*']}
  verdict: unsupported
  reason: The optimized FULLY_CONNECTED follows the convention `double_up`
- name: mul-unsupported
  match:
    op: mul
    id:
    - arithmetic_quantized/conventions/*requantize=double_up
    - arithmetic_quantized/conventions/*requantize=single
    - arithmetic_quantized/conventions/*requantize=float
  verdict: unsupported
  reason: MUL follows the convention `double`
- name: add-unsupported
  match:
    op: [add, equal, greater_equal, less_equal, not_equal]
    dtype: [bfloat16, float64, uint16, uint32, uint64]
  verdict: unsupported
  reason: LiteRT has no kernel for these types
- name: mul-unsupported-2
  match: {op: mul, dtype: [bfloat16, float64, uint16, uint64]}
  verdict: unsupported
  reason: LiteRT has no kernel for these types
- name: squared_difference-unsupported
  match:
    op: squared_difference
    dtype: [float16, bfloat16, float64, int16, int64, uint8, uint16, uint32, uint64]
  verdict: unsupported
  reason: LiteRT has no kernel for these types
- name: div-unsupported
  match: {op: div, dtype: [float16, bfloat16, float64, int64, uint16, uint32, uint64]}
  verdict: unsupported
  reason: LiteRT has no kernel for these types
- name: floor_div-unsupported
  match: {op: floor_div, dtype: [float16, bfloat16, float64, int64, uint8, uint16, uint32, uint64]}
  verdict: unsupported
  reason: LiteRT has no kernel for these types
- name: pow-unsupported
  match: {op: pow, dtype: [float16, bfloat16, float64, int8, int16, int64, uint8, uint16, uint32, uint64]}
  verdict: unsupported
  reason: LiteRT has no kernel for these types
- name: sub-unsupported
  match: {op: sub, dtype: [float16, bfloat16, float64, uint16, uint32, uint64]}
  verdict: unsupported
  reason: LiteRT has no kernel for these types
- name: floor_mod-unsupported
  match: {op: [floor_mod, trunc_mod], dtype: [float16, bfloat16, float64, uint8, uint16, uint32, uint64]}
  verdict: unsupported
  reason: LiteRT has no kernel for these types
- name: greater-unsupported
  match: {op: [greater, less, maximum, minimum], dtype: [float64, uint16, uint32, uint64]}
  verdict: unsupported
  reason: LiteRT has no kernel for these types
- name: int64-unsupported
  match: {op: [bitwise_or, bitwise_xor, shift_right], dtype: [int64, uint64]}
  verdict: unsupported
  reason: LiteRT has no kernel for these types
- name: shift_left-unsupported
  match: {op: shift_left, dtype: [int64, uint8, uint16, uint32, uint64]}
  verdict: unsupported
  reason: LiteRT has no kernel for these types
- name: squared_difference-unsupported-2
  match: {op: squared_difference, dtype: int8}
  verdict: unsupported
  reason: The builtin takes these types only as quantized tensors
- name: div-unsupported-2
  match: {op: [div, not_equal, sub], dtype: [int8, int16, uint8], without_tag: quantized}
  verdict: unsupported
  reason: The builtin takes these types only as quantized tensors
- name: int8-unsupported
  match:
    op: [add, equal, greater, greater_equal, less, less_equal, mul]
    dtype: [int8, uint8]
    without_tag: quantized
  verdict: unsupported
  reason: The builtin takes these types only as quantized tensors
- name: float16-unsupported-2
  match:
    op: [abs, sign, ceil, exp, log, sqrt, rsqrt, reciprocal, erf, relu, softplus, hard_swish, elu, leaky_relu, prelu]
    dtype: float16
  verdict: unsupported
  reason: The builtin kernels lack float16 for these, or for their parts
- name: bfloat16-unsupported
  match:
    op: [abs, sign, ceil, exp, log, sqrt, rsqrt, reciprocal, sin, cos, erf, relu, silu, softplus, hard_swish, hard_sigmoid, elu, leaky_relu, prelu, gelu]
    dtype: bfloat16
  verdict: unsupported
  reason: The builtin kernels lack bfloat16 for these, or for their parts
- name: float64-unsupported
  match:
    op: [abs, neg, ceil, floor, round, exp, log, sqrt, rsqrt, reciprocal, sin, cos, erf, relu, sigmoid, tanh, silu, softplus, hard_swish, hard_sigmoid, elu, leaky_relu, prelu, gelu]
    dtype: float64
  verdict: unsupported
  reason: The builtin kernels lack float64 for these, or for their parts
- name: clamp-unsupported
  match: {op: clamp, dtype: [float16, bfloat16], id: [clamp/floats/*name=relu*, clamp/floats/*name=unit]}
  verdict: unsupported
  reason: RELU and its kin have no 16-bit float kernels
- name: clamp-unsupported-2
  match: {op: clamp, dtype: [float64, uint16, uint32, uint64], without_id: '*name=none'}
  verdict: unsupported
  reason: MAXIMUM, MINIMUM and RELU lack these types
- name: abs-unsupported
  match: {op: abs, dtype: [int8, int64, uint8, uint16, uint32, uint64]}
  verdict: unsupported
  reason: ABS takes no plain integers but int16 and int32
- name: sign-unsupported
  match: {op: sign, dtype: [int8, int16, int64, uint8, uint16, uint32, uint64]}
  verdict: unsupported
  reason: SIGN takes no integers but int32
- name: float16-unsupported-3
  match:
    op: [reduce_sum, reduce_mean, reduce_prod, reduce_max, reduce_min, argmax, argmin, top_k, cumsum]
    dtype: [float16, bfloat16, float64, uint16, uint32, uint64]
  verdict: unsupported
  reason: There is no kernel for this type
- name: argmax-unsupported
  match: {op: [argmax, argmin], dtype: [int16, int64]}
  verdict: unsupported
  reason: There is no kernel for this type
- name: reduce_sum-unsupported
  match: {op: [reduce_sum, reduce_mean, cumsum], dtype: [int8, uint8, int16], without_tag: quantized}
  verdict: unsupported
  reason: SUM and MEAN take integers of 8 and 16 bits only as quantized tensors, and CUMSUM not at all
- name: cast-unsupported
  match: {op: cast, dtype: uint64}
  verdict: unsupported
  reason: CAST does not take uint64
- name: cast-unsupported-2
  match: {op: cast, attrs: {to: uint64}}
  verdict: unsupported
  reason: CAST does not give uint64
- name: quantize-unsupported
  match: {op: quantize, dtype: [bfloat16, float64]}
  verdict: unsupported
  reason: QUANTIZE takes no bfloat16 or float64
- name: requantize-unsupported
  match: {op: requantize, dtype: int16, params: {to: uint8}}
  verdict: unsupported
  reason: QUANTIZE does not go from int16 to uint8
- name: dequantize-unsupported
  match: {op: dequantize, id: ['*to=float16', '*to=bfloat16', '*to=float64']}
  verdict: unsupported
  reason: DEQUANTIZE gives only float32
- name: dequantize-unsupported-2
  match: {op: dequantize, dtype: int16, id: dequantize/per_channel/*}
  verdict: unsupported
  reason: DEQUANTIZE takes no int16 per channel
- name: requantize-unsupported-2
  match: {op: requantize, id: [requantize/known_answers/*, requantize/conventions/*]}
  verdict: unsupported
  reason: The vector and scalar paths follow no one convention
- name: bfloat16-unsupported-2
  match:
    op: [softmax, log_softmax, layer_norm, rms_norm, group_norm, batch_norm, attention]
    dtype: [bfloat16, float64]
  verdict: unsupported
  reason: SOFTMAX, LOG_SOFTMAX, MEAN, RSQRT and BATCH_MATMUL have no bfloat16 or float64 kernel
- name: float16-unsupported-4
  match: {op: [log_softmax, layer_norm, rms_norm, group_norm, batch_norm, attention], dtype: float16}
  verdict: unsupported
  reason: LOG_SOFTMAX, MEAN, RSQRT and BATCH_MATMUL have no float16 kernel
- name: float64-unsupported-2
  match:
    op: [depth_to_space, space_to_depth, gather, gather_elements, gather_nd, reverse, split, scatter_nd, scatter_elements]
    dtype: [float64, uint16, uint32, uint64]
  verdict: unsupported
  reason: The builtins that move elements lack these types
- name: pad-unsupported
  match: {op: pad, dtype: [float64, uint16, uint32, uint64], without_id: ['*mode=reflect*', '*mode=symmetric*']}
  verdict: unsupported
  reason: PAD, PADV2 and GATHER lack these types
- name: concat-unsupported
  match: {op: concat, dtype: [float64, uint16, uint64]}
  verdict: unsupported
  reason: CONCATENATION lacks these types
- name: split-unsupported
  match: {op: [split, depth_to_space, space_to_depth], dtype: [float16, bfloat16, bool]}
  verdict: unsupported
  reason: SPLIT_V, DEPTH_TO_SPACE and SPACE_TO_DEPTH lack 16-bit floats and booleans
- name: int16-unsupported
  match: {op: [depth_to_space, space_to_depth], dtype: int16}
  verdict: unsupported
  reason: DEPTH_TO_SPACE and SPACE_TO_DEPTH lack int16
- name: pad-unsupported-2
  match: {id: 'pad/sides/mode=constant,*shape=2x2x3x2x2x3'}
  verdict: unsupported
  reason: PAD stops at rank 5
- name: resize_bilinear-unsupported
  match: {op: resize_bilinear, dtype: [float16, bfloat16, float64]}
  verdict: unsupported
  reason: RESIZE_BILINEAR has no float type but float32
- name: one_hot-unsupported
  match:
    op: one_hot
    id: ['one_hot/*,to=float16', 'one_hot/*,to=bfloat16', 'one_hot/*,to=float64', 'one_hot/*,to=uint16', 'one_hot/*,to=uint32', 'one_hot/*,to=uint64']
  verdict: unsupported
  reason: ONE_HOT lacks these output types
- name: one_hot-unsupported-2
  match: {id: 'one_hot/invalid/hide=rank,name=axis_too_low'}
  verdict: unsupported
  reason: ONE_HOT counts only the axis -1 from the end, so a lower one needs a known rank
- name: scatter_nd-unsupported
  match:
    op: [scatter_nd, scatter_elements]
    dtype: [float16, bfloat16, int16]
    without_id:
    - scatter_values/dtypes/*
    - scatter_values/other_floats/*name=nonfinite,*
    - scatter_values/other_floats/*name=subnormal,*
  verdict: unsupported
  reason: SCATTER_ND and the segment reductions lack 16-bit types
- name: scatter_nd-unsupported-2
  match:
    op: [scatter_nd, scatter_elements]
    dtype: [int8, uint8, int64]
    without_id: [scatter_values/dtypes/*, scatter_values/sums/*, scatter_values/large/*, '*reduction=none*']
  verdict: unsupported
  reason: The segment reductions have no integer type but int32
- name: one_hot-unsupported-3
  match: {id: ['one_hot/dtypes/index=int32,to=int16', 'one_hot/dtypes/index=int64,to=int16']}
  verdict: unsupported
  reason: ONE_HOT has no int16 kernel
- name: resize_nearest-unsupported
  match: {op: resize_nearest, dtype: [float64, uint64]}
  verdict: unsupported
  reason: RESIZE_NEAREST_NEIGHBOR lacks 64-bit types
- name: int64-unsupported-2
  match: {dtype: int64, id: resize_nearest/dtypes/*}
  verdict: unsupported
  reason: RESIZE_NEAREST_NEIGHBOR lacks 64-bit types
- name: resize_nearest-unsupported-2
  match: {dtype: [uint16, uint32], id: resize_nearest/typed_modes/*}
  verdict: unsupported
  reason: These modes are composed from GATHER, which lacks the types
suites: # opcert's record of each entry's cases: --update-baseline writes it
  activation_attributes: {fingerprint: ad22d616a0b043d8, profile: standard, cases: {bfloat16-unsupported: all, float16-unsupported-2: all, float64-unsupported: all}}
  activation_exhaustive: {fingerprint: 93f91f72fe57fc16, profile: standard, cases: {bfloat16-unsupported: all, float16-unsupported-2: all, silu-fail: "8eId2cl-:inf:1"}}
  activation_quantized: {fingerprint: bc28a9d5fd9d4480, profile: standard}
  activation_shapes: {fingerprint: 6b69fd34aaee0d67, profile: standard, cases: {bfloat16-unsupported: all, clamp-unsupported-2: all, float16-unsupported-2: all, float64-unsupported: all}}
  activation_values: {fingerprint: fa44ab1e130a443b, profile: standard, cases: {bfloat16-unsupported: all, clamp-unsupported-2: all, float16-unsupported-2: all, float64-unsupported: all, silu-fail: "5dQ0wO_z:inf:33 GUvOKPM1:inf:67 PJ8dffY-:inf:67"}}
  arg_extrema: {fingerprint: e66a11e9cafc8874, profile: standard, cases: {argmax-unsupported: all, float16-unsupported-3: all}}
  arithmetic_floats: {fingerprint: 7e6e3f7881c7d8f8, profile: standard, cases: {add-unsupported: all, div-unsupported: all, float16-fail: "3KRvJyni:inf:3 3QQhM_ts:inf:8 4VwFZJMw:inf:12 97I_Vcdj:inf:6 A2TRS0a0:inf:15 BKl4y3Uh:inf:7 Cwm96umJ:inf:13 DDtntxvo:inf:6 DtXhRF53:inf:12 GK770i9H:inf:15 IAUrvkns:inf:4 KlU7KhaC:inf:8 LfSxp7GR:inf:15 OySBf75I:inf:7 QYmEpV6D:inf:12 YpeDgLNq:inf:4 b_OsDf4j:inf:14 gFvN_xyQ:inf:4 gJ8VYLO8:inf:14 pxq6mN-C:inf:11 wcKWXGNL:inf:14", floor_div-error: "4CwG5trK M54UIPr4 dJ8BaiKZ fdzVDb1E nbkIbq3h", floor_div-unsupported: all, floor_mod-unsupported: all, greater-unsupported: all, maximum-fail: "1VbY7Q-5:inf:35 2tXgX5sf:inf:5 3O1lvt97:inf:4 4tRVS9j5:inf:3.6e+02 6sIIwoxX:inf:3 B4opZYVp:inf:3.6e+02 Bt2PLWmz:inf:3 Gi5LPeCm:inf:19 GzzImsSI:inf:1 IqG9EX4e:inf:19 JTf6xLP_:inf:3.6e+02 KqQ7vB6x:inf:3 MSznVuY3:inf:19 P9KHXPSc:inf:19 QkzoWNnw:inf:3 SLFlDju5:inf:19 Td_BbKCN:inf:5 XDEC38MB:inf:5 XcZb8j2_:inf:3.6e+02 Y9ql2wTd:inf:1 cIz1ZSPA:inf:3.6e+02 cTyRlo3_:inf:19 d6A0_LGP:inf:5 dz7w8KWD:inf:19 ecfeAbW-:inf:3.6e+02 ew01EZxA:inf:19 f8ClJb-3:inf:4 fFi4klLW:inf:4 ic1yJJ8d:inf:19 lBv5Y-h6:inf:19 pwiV_Bue:inf:5 q9ZdDt0d:inf:19 rVXwTEub:inf:19 u-s3ncEw:inf:3 uiDE_y8d:inf:3 vVGfe2lW:inf:5 wVCwy6Qn:inf:4", mul-unsupported-2: all, squared_difference-unsupported: all, sub-unsupported: all}}
  arithmetic_integers: {fingerprint: 466bfa6192ec0a39, profile: standard, cases: {add-unsupported: all, div-unsupported: all, div-unsupported-2: all, floor_div-unsupported: all, floor_mod-unsupported: all, greater-unsupported: all, int8-unsupported: all, mul-unsupported-2: all, squared_difference-unsupported: all, squared_difference-unsupported-2: all, sub-unsupported: all}}
  arithmetic_quantized: {fingerprint: 9d66b2170ffa7e45, profile: standard, cases: {mul-unsupported: all}}
  arithmetic_shapes: {fingerprint: 0bdc3fb840a57556, profile: standard, cases: {add-unsupported: all, div-unsupported: all, div-unsupported-2: all, floor_div-unsupported: all, floor_mod-unsupported: all, greater-unsupported: all, int8-unsupported: all, mul-unsupported-2: all, pow-unsupported: all, squared_difference-unsupported: all, squared_difference-unsupported-2: all, sub-unsupported: all}}
  attention: {fingerprint: fe510cfeb0c2382d, profile: standard, cases: {bfloat16-unsupported-2: all, float16-unsupported-4: all}}
  batch_norm: {fingerprint: 29a0c93b7a31ecf7, profile: standard, cases: {batch_norm-fail: "DE1yMlH6:inf:19 q22tPiJz:inf:19", bfloat16-unsupported-2: all, float16-unsupported-4: all}}
  bits: {fingerprint: 802cbb1c29915984, profile: standard, cases: {int64-unsupported: all, shift_left-unsupported: all}}
  broadcast_to: {fingerprint: dfb53d1162032a48, profile: standard}
  cast: {fingerprint: cdfd2ec37ab0bdba, profile: standard, cases: {cast-fail: "BmDE7Iyn:0.0078:0.56 Di8dwkv7:inf:4 JnKWML2T:0.0078:0.56 KE6RH4PE:inf:4 cC2gUOLO:0.00098:0.07 fJGDJEWd:0.0078:0.56 o5UYLISw:0.00098:0.07 rm-DFund:0.00098:0.07 yuQUUCuK:0.00098:0.00098", cast-unsupported: all, cast-unsupported-2: all}}
  clamp: {fingerprint: 1898eeb7272c0381, profile: standard, cases: {clamp-unsupported: all, clamp-unsupported-2: all}}
  comparisons: {fingerprint: 04f5694a4dc2d50d, profile: standard, cases: {add-unsupported: all, div-unsupported-2: all, greater-unsupported: all, int8-unsupported: all}}
  concat: {fingerprint: 853ce29f6d8af374, profile: standard, cases: {concat-unsupported: all}}
  contraction_quantized: {fingerprint: f44e7a4c0de55675, profile: standard, cases: {contraction_quantized-fail: "U7MsDjf6:1:96", contraction_quantized-fail-2: "T5CLouY3:2:4", fully_connected-fail: "_gzMu1fg:1:40 dKbfrujn:1:51", fully_connected-fail-2: "DGw2UKp9:0.53:21 D_TZxi5b:0.86:29 cVlsv837:1:30 cZ6O2fU8:0.56:20 jl55s6WU:0.61:22 mF5aFY9G:0.97:19", fully_connected-unsupported: all, matmul-fail: "2dRrVIlm:1.4:37 7pggk3br:1.7:13 Bbi72_i3:0.88:7 BnG7Jct9:1.5:14 Ev2hizmf:1.4:10 GO876wIf:1.4:7.7 IbRcf1pf:1.5:35 K9sFvb0g:1.6:33 KyO7E0MK:1.5:35 N5fzJ714:1.8:86 NPBziKJi:1.5:35 QMsLU7Da:1.4:24 R8zNyKdA:1.4:36 UvRw0xAt:1.3:1.2e+02 VZqtRcoa:1.6:20 XhQM7PzD:1.8:71 ZuRf3FXU:1.3:12 _M282tAR:1.7:24 at7yTF0w:1.5:3.8e+02 bbxORwxn:1.8:19 bg802xfr:1.5:33 f8Sb3zad:1.4:22 g4b1QWCz:1.6:32 l7U-J3Ef:1.5:32 mOMXGYmg:1.5:6.9e+02 qjU7rc0X:1.3:8.3 tWseg4gc:1.1:47 wVuWHatg:1.4:38 xbaWCnTQ:1.3:33 xj047pTN:1.3:22 yDmLbx4A:1.3:21 z9YQJFTh:1.4:82", matmul-unsupported: all, matmul-unsupported-3: all}}
  conv2d: {fingerprint: 765a88453508b6e4, profile: standard, cases: {conv2d-error: "7arrXlPU KapZ_CL4 dCNy_1ob lUCjHHbj", conv2d-fail-2: "QbdjOQHf QbetMwrX", conv2d-unsupported: all, conv2d-unsupported-2: all, float32-fail: "5Vbs_nhZ:inf:15 C5qKe1JH:inf:9 F45pXevW:inf:81 NIla9tGx:inf:5 TLp3L_oS:inf:16 YyrfoWeX:inf:3 gl6Dbo5i:inf:16 i8ZjaYhX:inf:9 xqtUUwb_:inf:5"}}
  conv3d: {fingerprint: a7ac179c55b90f14, profile: standard, cases: {conv3d-error: "DulUa70I", conv3d-unsupported: all, float16-unsupported: all, float32-fail-2: "HDyVoQhn:inf:6 VtnAlXQm:inf:12 qDemZOZ-:inf:12"}}
  conv_quantized: {fingerprint: 88a27363eab8b425, profile: standard, cases: {conv2d-fail: "FRr7mVxw:0.5:4.2e+02 Le4ZXlbj:0.56:14 PCZypqtJ:0.56:4.1e+02 TinVi3nE:0.53:15 XBPiQ-uG:0.54:2.1e+02 YZtJOCsL:0.56:2e+02", conv2d-unsupported-3: all, depthwise_conv2d-unsupported: all, depthwise_conv2d-unsupported-2: all, depthwise_conv2d-unsupported-3: all}}
  cumsum: {fingerprint: 3d835f3734b2a0f4, profile: standard, cases: {float16-unsupported-3: all, reduce_sum-unsupported: all}}
  data_format_dim_map: {fingerprint: 42baabbed399fa9a, profile: standard}
  data_format_vec_permute: {fingerprint: 551f63247ddf2c9e, profile: standard}
  depth_and_space: {fingerprint: 99e551a1beb93995, profile: standard, cases: {float64-unsupported-2: all, int16-unsupported: all, split-unsupported: all}}
  depthwise_conv2d: {fingerprint: e9cd28ccdeb8285c, profile: standard, cases: {conv2d-unsupported: all, float32-fail: "4Ij4a85n:inf:4 DQL-ehS3:inf:30 GWwMudTH:inf:16 OTo0dE5Y:inf:1 Ok8bJMTV:inf:16 T0L48dm9:inf:1 VneGgY3c:inf:86"}}
  dequantize: {fingerprint: fa4914bf3357ddee, profile: standard, cases: {dequantize-unsupported: all, dequantize-unsupported-2: all}}
  fully_connected: {fingerprint: b01e886229b75d56, profile: standard, cases: {float16-unsupported: all, float32-fail-2: "-UbbyVqO:inf:3 6te8vrQo:inf:3 A-PkS5VI:inf:5 GMGAAJTr:inf:6 PeZ2mfJw:inf:18 a2ZmrcW_:inf:3 w6POi9Lh:inf:10", fully_connected-fail: "CkU51Oe1:1:12"}}
  gather: {fingerprint: 20790b6501247557, profile: standard, cases: {gather-error: "11RVjsSc 9hABn9cG AUi3Eg9c BXp5YnQB B_7Mbhio O0Bk9vHK R0WGLsug Z7O_E02- ipMee7RV ngqGeXwf oC8eKwdi pfLaD0-l smbR_XsU t9MFaL02"}}
  gather_elements: {fingerprint: 76143682bbf107a2, profile: standard}
  gather_nd: {fingerprint: d36077c90b4de80f, profile: standard, cases: {gather-error: "CRnvRBEu CzS7tyYZ Oy3Fx2vF qC-kVTCb vv8a9pmd", gather_nd-error: "D7pCoyuq"}}
  gather_values: {fingerprint: e4c073899703252a, profile: standard, cases: {float64-unsupported-2: all}}
  group_norm: {fingerprint: 1f6abe64816605a1, profile: standard, cases: {batch_norm-fail: "rs__6c1k:inf:60", bfloat16-unsupported-2: all, float16-unsupported-4: all}}
  layer_norm: {fingerprint: 24a2c971b7052ee2, profile: standard, cases: {batch_norm-fail: "1qf_5ydM:inf:1 DIFE0HQI:inf:1 PIIkRuSK:inf:1 UimD6qAk:inf:1 Z3MNSqct:inf:6 _ACJHlb8:inf:1 _n1Xh_9j:inf:1 beV8moVs:inf:1 gTPSuBKO:inf:1 qH1l8Xj0:inf:1 tbT422cd:inf:1 uX8-1MPZ:inf:1 vy3lJvCt:inf:1", bfloat16-unsupported-2: all, crash: "EFdWEyat irkjj8t0", float16-unsupported-4: all}}
  layout: {fingerprint: 6c3637a43bf12b4a, profile: standard, cases: {float64-unsupported-2: all, int16-unsupported: all, pad-unsupported: all, split-unsupported: all}}
  logical: {fingerprint: 09accfd61835820c, profile: standard}
  logical_not: {fingerprint: 67b86c58d03e72c5, profile: standard}
  matmul: {fingerprint: a452477c33a4da66, profile: standard, cases: {matmul-unsupported: all, matmul-unsupported-2: all}}
  one_hot: {fingerprint: 700a79e8781f7bc5, profile: standard, cases: {one_hot-unsupported: all, one_hot-unsupported-2: all, one_hot-unsupported-3: all}}
  pad: {fingerprint: 73b15b71477460d4, profile: standard, cases: {pad-error: "-48ZvWMZ 3EW8hLgg 7VaJO7fu A79amkR_ F8iz9h9h J3oKg2G3 JLrqfqIm KWcBHVPG YS--YU2s ZYUa7KFn mKxq9Kwp wan7ukG3 xiDrF-hq zb0Qe29L", pad-error-2: "1aSrz7wI", pad-unsupported: all, pad-unsupported-2: all}}
  pooling: {fingerprint: b3e5b64162e71b14, profile: standard, cases: {float16-unsupported: all, float32-fail-3: "0nAA2C6C:inf:4 29l7y8_x:inf:4 BMwCqy0K:inf:4 HX86F-SK:inf:5e+02 Hcl2Jrd5:inf:4 KHP-Jvzz:inf:4 KdRmRdbx:inf:9 Vpp4I-i8:inf:5e+02 gKl6QVC5:inf:9 kmQl_1iM:inf:6 l9e-fF9l:inf:3 mDS6Wmeq:inf:3 teqNfDbd:inf:4 uqZ1p9LJ:inf:4 w413FkkF:inf:5e+02 wRl5LFNT:inf:9 ygR54sVr:inf:5e+02", max_pool2d-fail: "-HcKe2DA 0iAbGozg ZT6hTHkT pJl71HRy", max_pool2d-unsupported: all, max_pool2d-unsupported-2: all}}
  pooling_quantized: {fingerprint: 17fcac8d23481053, profile: standard, cases: {pooling_quantized-fail: "N2wIYGoG:2:1"}}
  pow: {fingerprint: 77ae306dd7575f95, profile: standard, cases: {float16-fail: "Dp3w7V1I:inf:8 t6zp2Fl2:inf:8", pow-unsupported: all}}
  prelu: {fingerprint: 88c4184e66a2f0a4, profile: standard, cases: {bfloat16-unsupported: all, float16-unsupported-2: all, float64-unsupported: all}}
  quantize: {fingerprint: 72448c25878ef54c, profile: standard, cases: {quantize-unsupported: all}}
  reduce_axes: {fingerprint: 57e9d935e7a6afb9, profile: standard, cases: {float16-unsupported-3: all, reduce_axes-fail: "EsGJHF61:inf:1 MN-JRzLp:inf:2 _c0nf1zh:inf:3 d2UMhz9e:inf:3 dOiLxj4R:inf:3 rCr8frdm:inf:2 sS3UPdK4:inf:1 zpnVxCy7:inf:3", reduce_axes-fail-2: "4cDn_Ke4 7K6s9awd LemF4ANI Sx0g2cNE nam4Bp8I qctZOmYN wFkM1aSn", reduce_sum-unsupported: all}}
  reduce_mean_quantized: {fingerprint: 651cdbead0bef8c9, profile: standard, cases: {reduce_mean-fail: "aJA4oMev:1.9:1"}}
  reduce_values: {fingerprint: 237d44f5351045f2, profile: standard, cases: {float16-unsupported-3: all, reduce_sum-unsupported: all}}
  requantize: {fingerprint: eff7938e046f58b5, profile: standard, cases: {requantize-unsupported: all, requantize-unsupported-2: all}}
  reshape: {fingerprint: b0b5a800bd22ca1a, profile: standard}
  resize_bilinear: {fingerprint: f13c4c0445004d27, profile: standard, cases: {resize_bilinear-unsupported: all}}
  resize_nearest: {fingerprint: 8930cafb4b5474ff, profile: standard, cases: {int64-unsupported-2: all, resize_nearest-unsupported: all, resize_nearest-unsupported-2: all}}
  reverse: {fingerprint: f934029148f98337, profile: standard}
  roll: {fingerprint: 32b490376cb8d767, profile: standard}
  scatter_elements: {fingerprint: e5d8f7f5bd1aea89, profile: standard}
  scatter_nd: {fingerprint: 9fb42c6d34d1b3cb, profile: standard}
  scatter_values: {fingerprint: d000135260b4f048, profile: standard, cases: {float64-unsupported-2: all, scatter_nd-fail: "1PSCEJh5:inf:9 3H3lX7QA:inf:27 7Vjt4vDp:inf:9 9oHdQQwQ:inf:9 AlF8vhAD:inf:9 EBp6WTf9:inf:27 FoyicCmg:inf:2 H_OBTjPS:inf:9 J3K1PhLx:inf:9 JP-R2-Rd:inf:54 KATBhoGR:inf:9 KQWuOulC:inf:54 LBPHOiOG:inf:3 Ps_aL-LG:inf:2 SKCNNrYr:inf:3 UIh_hzQu:inf:9 UMIeVzRK:inf:2 Y6UJp94L:inf:9 _K2tovmq:inf:9 bAOTntki:inf:3 bDCdH8HP:inf:2 bVGkAvBI:inf:3 deiupuG2:inf:54 lVYL4h3V:inf:54 n1QsuyFi:inf:9 sHmUBwls:inf:27 uYF27CvA:inf:27 wZ2q26gn:inf:9", scatter_nd-unsupported: all, scatter_nd-unsupported-2: all}}
  select: {fingerprint: 94a11623a2829039, profile: standard}
  slice: {fingerprint: 6658b112c0ba6612, profile: standard}
  softmax: {fingerprint: cf876de255b5ae1a, profile: standard, cases: {bfloat16-unsupported-2: all, float16-unsupported-4: all, softmax-crash: "BKdDMTpd UlJfe67Z WX4rp-Ku ifPexBah"}}
  softmax_quantized: {fingerprint: f68f528104deb0c4, profile: standard, cases: {softmax-fail: "6mWhKFOi:0.0011:0.021 N5Fo56Oq:0.0011:0.021"}}
  split: {fingerprint: f56c65e36ad7e31d, profile: standard, cases: {split-unsupported: all}}
  tile: {fingerprint: a022f8b933572fb6, profile: standard}
  top_k: {fingerprint: 502c2bb36a4d15fb, profile: standard, cases: {float16-unsupported-3: all, top_k-fail: "ZX0nIPPG wYZTRIhr"}}
  transpose: {fingerprint: aa9da3ff135e1d13, profile: standard}
  transpose_conv2d: {fingerprint: 58ea148465c437e2, profile: standard, cases: {float16-unsupported: all, float32-fail-2: "2rU9mTHc:inf:5.5e+02 7wa-chTB:inf:1.1e+02 O-diSJjA:inf:81 ak7gbTpE:inf:54 bGpL6Kuo:inf:54 h4ABeBse:inf:1.1e+02 zBAXXseT:inf:81", transpose_conv2d-error: "j-XYAFzK"}}
  triangular: {fingerprint: 7eebf183e36ff8fd, profile: standard}
  unary_exact: {fingerprint: fd40c4ec2e7bece6, profile: standard, cases: {abs-unsupported: all, bfloat16-unsupported: all, float16-unsupported-2: all, float64-unsupported: all, sign-unsupported: all}}
  unary_exhaustive: {fingerprint: 2b240cde56712db9, profile: standard, cases: {bfloat16-unsupported: all, float16-unsupported-2: all}}
  unary_shapes: {fingerprint: b53554ff286e4be1, profile: standard, cases: {bfloat16-unsupported: all, float16-unsupported-2: all, float64-unsupported: all}}
  unary_values: {fingerprint: 1be45727a765adce, profile: standard, cases: {bfloat16-unsupported: all, float16-unsupported-2: all, float64-unsupported: all, reciprocal-fail: "9BOw-qRX:inf:67 JmZemxGS:inf:29 Qh8JXooK:inf:67"}}
  weights: {fingerprint: f3bb5a1a516c9677, profile: standard}
