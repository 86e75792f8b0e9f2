# ai-edge-litert 2.4.1 on x86-64, with `-o kernels=reference`.
# tfl_ops.td holds LiteRT's definitions of its operators. docs/findings.md has a minimal input for each bug.
format: 2
entries:
- name: equal-uint8
  match: {op: equal, dtype: uint8}
  verdict: crash
  reason: "Bug by tfl_ops.td: EQUAL is defined for plain uint8, and aborts on its scale of zero"
- name: mean-uint8
  match: {op: reduce_mean, dtype: uint8, without_tag: quantized}
  verdict: fail
  reason: "Bug by tfl_ops.td: MEAN is defined for plain uint8, and gives zero"
- name: plain-integers-abort
  match: {op: [add, sub, squared_difference, equal, not_equal, greater, greater_equal, less, less_equal], dtype: [int8, uint8, int16], without_tag: quantized}
  verdict: crash
  reason: "Documented limit: tfl_ops.td defines these builtins for such integers only if they are quantized. They abort on a scale of zero"
- name: plain-integers-wrong
  match: {op: [mul, div, not_equal, reduce_sum, reduce_mean], dtype: [int8, uint8, int16], without_tag: quantized}
  verdict: fail
  reason: "Documented limit: tfl_ops.td defines these builtins for such integers only if they are quantized. They compute with a scale of zero"
- match: {id: 'transpose/low_ranks/perm=empty,*'}
  verdict: [fail, error, crash, timeout]
  varies: true
  reason: "Bug by tfl_ops.td: TRANSPOSE of a scalar has undefined behaviour. It crashes, hangs or gives a wrong value"
- match: {id: 'reverse/empty/axes=0x,shape=3x0'}
  verdict: crash
  varies: true
  reason: "Bug by tfl_ops.td: REVERSE_V2 crashes if an axis after the reversed one is empty"
- name: softmax-long-rows
  match: {op: softmax, dtype: [int8, uint8]}
  verdict: crash
  reason: "Bug by LiteRT's quantization specification: the 8-bit SOFTMAX aborts when the exponentials of a row sum to 512 or more"
- name: bias-without-terms
  match: {op: fully_connected, tag: empty}
  verdict: fail
  reason: "Bug by tfl_ops.td: with K = 0, FULLY_CONNECTED fills its output with zero bytes, and so loses the bias and the zero point"
- name: mean-int16
  match: {op: reduce_mean, dtype: int16, tag: quantized}
  verdict: fail
  reason: "Bug by tfl_ops.td: the int16 MEAN overflows its 32-bit sum"
- name: average-pool-int16
  match: {op: avg_pool2d, dtype: int16}
  verdict: fail
  reason: "Bug by tfl_ops.td: the int16 AVERAGE_POOL_2D overflows its 32-bit sum"
- name: mixed-signs
  match: {id: '*_quantized/mixed_signs/*'}
  verdict: fail
  reason: "Documented limit: the quantization specification pairs int8 weights with an int8 input. With a uint8 input, they are read as uint8"
- name: matmul-per-column
  match: {op: matmul, id: '*_per_channel*'}
  verdict: fail
  reason: "Documented limit: the quantization specification gives BATCH_MATMUL no scale for each column. It computes with a scale of zero"
- name: negative-indices
  match: {op: [gather, gather_nd], without_tag: empty}
  verdict: error
  reason: "Documented limit: GATHER and GATHER_ND refuse negative indices, which tensorflow's pull request 51336 calls illegal"
- name: long-mirror
  match: {op: pad}
  verdict: error
  reason: "Documented limit: by tfl_ops.td, MIRROR_PAD reflects once at most, and an empty axis not at all"
- name: fully-connected-int16
  match: {op: fully_connected, dtype: int16, id: '*/distant_scales/*'}
  verdict: fail
  reason: "Unspecified: the int16 FULLY_CONNECTED narrows a result far beyond the output's range to 32 bits before it saturates"
- name: softmax-int16
  match: {op: softmax, dtype: int16}
  verdict: fail
  reason: "Unspecified: the int16 SOFTMAX, for which no accuracy is stated, counts every negligible term as 2 steps, where the bound allows 1.5"
- match: {op: quantize, id: [quantize/saturation/*, quantize/typed_saturation/*, quantize/infinities/*]}
  verdict: fail
  varies: true
  reason: "Unspecified: a quotient beyond 2^31 is converted to int32 before it is clamped"
- match: {op: max_pool2d, dtype: float32, id: ['*special=nan', '*/nonfinite_lanes/*']}
  verdict: fail
  varies: true
  reason: "Unspecified: MAX_POOL_2D drops NaN"
- match: {op: [reduce_max, reduce_min], id: [reduce_values/nonfinite/*value=nan, reduce_values/nonfinite_lanes/*value=nan, reduce_values/nan_lanes/*, reduce_values/nonfinite_pairs/*, reduce_values/long_nan/*]}
  verdict: fail
  varies: true
  reason: "Unspecified: NaN is dropped, and the search starts from the greatest finite float"
- name: extrema-nan
  match: {op: [maximum, minimum], tag: nonfinite}
  verdict: fail
  reason: "Unspecified: MAXIMUM and MINIMUM drop a NaN in their first operand"
- name: extrema-of-nothing
  match: {op: [reduce_max, reduce_min], tag: empty}
  verdict: fail
  reason: "Unspecified: the search starts from the largest finite float, not from infinity"
- name: segment-extrema
  match: {op: [scatter_nd, scatter_elements], tag: nonfinite}
  verdict: fail
  reason: "Unspecified: UNSORTED_SEGMENT_MAX and _MIN, of which the scatters are composed, drop NaN and start from the largest finite number"
- name: finite-clamp
  match: {op: [add, sub, mul, div, pow, conv2d, depthwise_conv2d, conv3d, transpose_conv2d, fully_connected, max_pool2d, avg_pool2d], tag: nonfinite}
  verdict: fail
  reason: "Unspecified: even with no fused activation, the kernels clamp infinity to the largest float"
- name: finite-clamp-composed
  match: {op: [reciprocal, silu, softplus, batch_norm, group_norm, layer_norm, rms_norm], tag: nonfinite}
  verdict: fail
  reason: "Unspecified: ADD, SUB, MUL and DIV, of which these are composed, clamp infinity to the largest float"
- name: zero-divisor
  match: {op: floor_div, dtype: float32}
  verdict: error
  reason: "Unspecified: FLOOR_DIV refuses a float divisor of zero"
- name: no-channels
  match: {op: [conv2d, conv3d, transpose_conv2d], tag: empty}
  verdict: error
  reason: "Unspecified: the convolutions refuse an input with no channels, and CONV_2D a filter with no outputs"
- name: empty-slices
  match: {op: gather_nd, tag: empty}
  verdict: error
  reason: "Unspecified: GATHER_ND refuses to gather empty slices"
- match: {id: transpose/invalid/*name=repeated}
  verdict: [fail, crash]
  varies: true
  reason: "Unspecified: TRANSPOSE accepts a repeated axis"
- match: {id: [slice/invalid/*name=too_many_axes, slice/invalid/*name=fewer_*]}
  verdict: [fail, crash]
  varies: true
  reason: "Unspecified: STRIDED_SLICE does not check the lengths of its vectors, and reads beyond a short one"
- name: no-window
  match: {op: [max_pool2d, avg_pool2d], tag: invalid}
  verdict: fail
  reason: "Unspecified: the pooling builtins accept a window of no pixels, or of fewer"
- name: axis-of-scalar
  match: {tag: invalid, id: reduce_axes/*}
  verdict: fail
  reason: "Unspecified: the reductions do not check the axes of a scalar"
- name: negative-k
  match: {op: top_k, tag: invalid}
  verdict: fail
  reason: "Unspecified: TOPK_V2 accepts a negative k"
- name: bias-rank
  match: {op: conv2d, tag: invalid}
  verdict: fail
  reason: "Unspecified: CONV_2D checks only the number of elements of its bias"
- name: rounded-at-each-step
  match: {dtype: [float16, bfloat16], tag: rounded_once}
  verdict: fail
  reason: "Unspecified: nothing promises that a 16-bit kernel rounds only once, and these, or their parts, round at each step"
- name: fully-masked-row
  match: {op: attention, tag: convention}
  verdict: fail
  reason: "Convention: attention is composed with a plain SOFTMAX, which does not give zeros for a query that attends to no key"
- name: invalid
  match: {tag: invalid}
  verdict: unsupported
  reason: No builtin is told what is wrong, since the operator is composed, a model cannot state it, or the type is missing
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
- name: conv_quantized-unsupported
  match:
    id:
    - conv_quantized/conventions/*requantize=double_up,*
    - conv_quantized/conventions/*requantize=single,*
    - conv_quantized/conventions/*requantize=float,*
  verdict: unsupported
  reason: The reference kernels follow the convention `double`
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
- name: matmul-unsupported-3
  match: {op: matmul, dtype: int8, id: ['*requantize=double_up,*', '*requantize=single,*', '*requantize=float,*']}
  verdict: unsupported
  reason: BATCH_MATMUL follows the convention `double`
- name: fully_connected-unsupported
  match: {op: fully_connected, id: contraction_quantized/conventions/*, without_id: '*requantize=any*'}
  verdict: unsupported
  reason: The reference FULLY_CONNECTED rounds the real result once, ties away from zero, which is none of the named conventions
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
  match:
    op: requantize
    id: [requantize/known_answers/*, requantize/conventions/*]
    without_id: ['*requantize=double,*', '*name=double,*']
  verdict: unsupported
  reason: The kernel follows the convention `double`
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
- name: cumsum-narrow-integers
  match: {op: cumsum, dtype: [int8, uint8, int16]}
  verdict: unsupported
  reason: CUMSUM takes no integers of 8 or 16 bits
