# ai-edge-litert 2.4.1 on x86-64, with `-o kernels=optimized`.
# docs/findings.md has a minimal input for each bug.
format: 1
suites: {}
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
  count: 31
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
- match: {op: cast, dtype: [int32, int64, uint32], id: cast/integer_ties/*to=bfloat16}
  verdict: fail
  count: 5
  reason: Integers are rounded to float32 first, and so twice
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
- match: {id: 'one_hot/dtypes/index=*,to=int16'}
  verdict: error
  count: 2
  reason: ONE_HOT takes int16 when it is prepared, and fails without a message when it runs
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
- match: {op: [conv2d, depthwise_conv2d], dtype: [float16, bfloat16, float64]}
  verdict: unsupported
  count: 143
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
  count: 173
  reason: These builtins have no float type but float32
- match: {op: matmul, dtype: [float16, bfloat16, float64, uint8, int32, int64, uint32, uint64]}
  verdict: unsupported
  count: 254
  reason: BATCH_MATMUL takes only float32, int8 and int16
- match:
    op: max_pool2d
    dtype: [float16, bfloat16, float64, int32, int64, uint16, uint32, uint64]
    attrs:
      dilations: [1, 1]
  verdict: unsupported
  count: 46
  reason: MAX_POOL_2D takes only float32, uint8, int8 and int16
- match: {op: max_pool2d, dtype: [float64, uint16, uint32, uint64]}
  verdict: unsupported
  count: 32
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
  count: 89
  reason: LiteRT has no kernel for these types
- match: {op: floor_div, dtype: [float16, bfloat16, float64, int64, uint8, uint16, uint32, uint64]}
  verdict: unsupported
  count: 91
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
  count: 603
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
  count: 42
  reason: RESIZE_BILINEAR has no float type but float32
- match: {op: resize_nearest, dtype: [float64, int64, uint64]}
  verdict: unsupported
  count: 3
  reason: RESIZE_NEAREST_NEIGHBOR lacks 64-bit types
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
