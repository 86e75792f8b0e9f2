# ai-edge-litert 2.4.1 on x86-64, with `-o kernels=optimized`.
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
  match: {op: [mul, div, reduce_sum, reduce_mean], dtype: [int8, uint8, int16], without_tag: quantized}
  verdict: fail
  reason: "Documented limit: tfl_ops.td defines these builtins for such integers only if they are quantized. They compute with a scale of zero"
- match: {op: not_equal, dtype: int16, without_tag: quantized}
  verdict: fail
  varies: true
  reason: "Documented limit: tfl_ops.td defines NOT_EQUAL for int16 only if it is quantized. It leaves its output unwritten"
- match: {op: reduce_sum, dtype: [int8, uint8], id: reduce_axes/identities/*}
  verdict: fail
  varies: true
  reason: "Documented limit: tfl_ops.td defines SUM for such integers only if they are quantized. Over an empty axis it leaves its output unwritten"
- match: {id: 'transpose/low_ranks/perm=empty,*'}
  verdict: [fail, error, crash, timeout]
  varies: true
  reason: "Bug by tfl_ops.td: TRANSPOSE of a scalar has undefined behaviour. It crashes, hangs or gives a wrong value"
- match: {id: 'reverse/empty/axes=0x,shape=3x0'}
  verdict: crash
  varies: true
  reason: "Bug by tfl_ops.td: REVERSE_V2 crashes if an axis after the reversed one is empty"
- match: {id: 'prelu/empty/const=true,shape=2x0,slope=0x'}
  verdict: crash
  varies: true
  reason: "Bug by tfl_ops.td: PRELU crashes if its slope is an empty constant"
- name: empty-rows
  match: {op: [softmax, log_softmax], tag: empty}
  verdict: crash
  reason: "Bug by tfl_ops.td: SOFTMAX and LOG_SOFTMAX read the first element of an empty row"
- name: empty-constant
  match: {op: [layer_norm, rms_norm], tag: empty}
  verdict: crash
  reason: "Bug by tfl_ops.td: MUL, of which these are composed, reads the null data of an empty constant"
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
- match: {op: quantize, id: [quantize/saturation/*, quantize/typed_saturation/*, quantize/infinities/*]}
  verdict: fail
  varies: true
  reason: "Unspecified: a quotient beyond 2^31 is converted to int32 before it is clamped. tfl_ops.td gives QUANTIZE neither a formula nor limits"
- match: {id: depthwise_conv2d/nonfinite_inputs/*special=nan}
  verdict: fail
  varies: true
  reason: "Unspecified: the clamp in the scalar tail, past the last whole vector of 4, turns NaN into the activation's upper limit"
- match: {op: max_pool2d, dtype: float32, id: ['*special=nan', '*/nonfinite_lanes/*']}
  verdict: fail
  varies: true
  reason: "Unspecified: MAX_POOL_2D drops NaN"
- match: {op: conv3d, id: ['*special=nan', conv3d/nan_reach/name=dilated]}
  verdict: fail
  varies: true
  reason: "Unspecified: the clamp of the optimized CONV_3D turns NaN into the activation's upper limit"
- match: {op: conv3d, dtype: float32, tag: nonfinite, attrs: {padding: VALID}}
  verdict: fail
  varies: true
  reason: "Unspecified: the clamp of the optimized CONV_3D turns NaN into the activation's upper limit"
- match: {op: conv3d, tag: subnormal}
  verdict: fail
  varies: true
  reason: "Unspecified: the optimized CONV_3D flushes subnormal numbers to zero"
- match: {op: [reduce_max, reduce_min], id: [reduce_values/nonfinite/*value=nan, reduce_values/nonfinite_lanes/*value=nan, reduce_values/nan_lanes/*, reduce_values/nonfinite_pairs/*, reduce_values/long_nan/*]}
  verdict: fail
  varies: true
  reason: "Unspecified: NaN is dropped, depending on its position"
- name: extrema-nan
  match: {op: [maximum, minimum], tag: nonfinite}
  verdict: fail
  reason: "Unspecified: MAXIMUM and MINIMUM drop a NaN in their first operand"
- name: extrema-of-nothing
  match: {op: [reduce_max, reduce_min], tag: empty}
  verdict: fail
  reason: "Unspecified: the search starts from the largest finite float, not from infinity. Unlike ONNX, tfl_ops.td names no result for an empty axis"
- name: segment-extrema
  match: {op: [scatter_nd, scatter_elements], tag: nonfinite}
  verdict: fail
  reason: "Unspecified: UNSORTED_SEGMENT_MAX and _MIN, of which the scatters are composed, drop NaN and start from the largest finite number"
- name: finite-clamp
  match: {op: [add, sub, mul, div, pow, conv2d, depthwise_conv2d, conv3d, transpose_conv2d, fully_connected, max_pool2d, avg_pool2d], tag: nonfinite}
  verdict: fail
  reason: "Unspecified: even with no fused activation, the kernels clamp infinity to the largest float. tfl_ops.td gives no formula, and is silent on infinity"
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
- name: cumsum-narrow-integers
  match: {op: cumsum, dtype: [int8, uint8, int16]}
  verdict: unsupported
  reason: CUMSUM takes no integers of 8 or 16 bits
- name: conv_quantized-unsupported
  match: {op: [conv2d, depthwise_conv2d], id: conv_quantized/exact_sums}
  verdict: unsupported
  reason: the kernel follows another requantization convention
- name: empty-dynamic-output
  match: {op: dynamic_reshape, tag: empty}
  verdict: error
  reason: "Unspecified: Python's get_tensor refuses an empty output whose shape is set at run time"
- name: expm1-unsupported
  match: {op: [expm1, log1p]}
  verdict: unsupported
  reason: LiteRT has no such operators
- name: extension-unsupported
  match: {op: [conv2d, depthwise_conv2d, fully_connected], tag: extension}
  verdict: unsupported
  reason: LiteRT's quantization specification fixes the scale of a bias
- name: batch_norm-fail
  match: {op: batch_norm, dtype: [bfloat16, float16], tag: nonfinite}
  verdict: fail
  reason: "Unspecified: ADD, SUB, MUL and DIV, of which this is composed in float32, clamp infinity to the largest float"
- name: rms_norm-fail
  match: {op: rms_norm, dtype: [bfloat16, float16], tag: nonfinite}
  verdict: fail
  reason: "Unspecified: ADD, SUB, MUL and DIV, of which this is composed in float32, clamp infinity to the largest float"
- name: dynamic-unsupported
  match: {op: [group_norm, layer_norm, rms_norm], tag: dynamic}
  verdict: unsupported
  reason: The shared decomposition needs a size or a rank that the case hides
- name: graph-crash
  match: {id: 'graph_*'}
  verdict: crash
  reason: "Documented limit: tfl_ops.td defines a builtin of this graph for plain 8-bit integers only if they are quantized. It aborts on a scale of zero"
- name: extreme-error
  match: {id: 'graph_*', tag: ['extreme']}
  verdict: error
  reason: "Documented limit: GATHER refuses negative indices, which tensorflow's pull request 51336 calls illegal"
- match: {id: 'graph_*', tag: ['nonfinite']}
  verdict: fail
  varies: true
  reason: "Unspecified: the kernels clamp infinity to the largest float, and maxima and minima drop NaN"
- name: graph-unsupported
  match: {id: graph_*}
  verdict: unsupported
  reason: A node has an operator, a type or a form that is declined alone too
suites: # opcert's record of each entry's cases: --update-baseline writes it
  activation_attributes: {fingerprint: 0eee04ecf553078f, profile: standard, cases: {bfloat16-unsupported: all, float16-unsupported-2: all, float64-unsupported: all}}
  activation_exhaustive: {fingerprint: fba459b2df91cfcb, profile: standard, cases: {bfloat16-unsupported: "-ElwUoRN -I0It38S -Qx1oJ75 -bE-gFTf -gk1yGIn 1BtPqUU5 26VDAUxd 4UgwHcpv 4aNv5Xw3 4cFzuQHw 67iekNOQ 8aMocO2Z Cixs7Is5 EaZMLmXP Ee3ZogAs Es8TLMqZ FSQN9uJR FltGcjy4 IGCD8ePM JiKkEcRo JzDwinRQ N5XnZGUa OP6XT8r5 RDXp9Y0U RESi1QtI Sf019I-V Sit4daWT TMFhSChQ W-UcZXzv Yikc7Cdi Zsn1uVUN _33YQ5xU combPyKa jOJjONe_ lLluOTVB oGxyQ93h pJlSxyoX q_IbH5x8 sGB-UY5p v2x0ewfc vgU5khRI", float16-unsupported-2: "-88eB5Wa 24k0N4aE 2goTC72a 3nL7Vh-3 7-hxEoeE 8z3nzTQp 9mCs_xQw Ep7b0QJa HoxcEQbb KcTpnC9C KjozEH25 NBA5YH1w OF8uH_MQ RIBC-BgX RmocAuKy TqDwmov2 c7P_juky gd8qdD3M iGSG_0LL jD0-qymM n7ypNoZu ou0Z3H-P vE1q-b_c", rounded-at-each-step: "2Wsnnej_:0.00098:5.4 EntbHhuB:0.00097:0.59 bK4LNq83:0.0078:4.2 t1pcAjFZ:0.0031:4 z48iTqZB:0.033:17"}}
  activation_quantized: {fingerprint: bc28a9d5fd9d4480, profile: standard}
  activation_shapes: {fingerprint: 5cadf4e8070dcf76, profile: standard, cases: {bfloat16-unsupported: "-CsbOhOl -YAngAng 0O4h9ZoQ 7S-onXne A148RQ5i B1Z65N4T DDAhs2pd Du_DsdFC F6ldfVdX HRSgx0lt Hn7Yjk-j Ql2A0nJV QzBjqX2f UqPxLhsI VQS_k-wG awA9rrsZ cB0oNfAY dsZegXB_ eqQxg00F gE841MDA gdswDVmS gib-8HAb iP1qP49W pz0507gE s0sjQEUK veskfyr0 vjj_FTgM", clamp-unsupported-2: all, float16-unsupported-2: "-cR2LkjZ 06HfJ5Vk 0kVtgYjr 4lYyHbIo 6MBx9zRs 7NFSG_9O Csjwm9kk DpztRkVS ID7qCvAE JwVq1LE9 KUHxgWUe KVxo3kiD M-dXxRof Ov65MdJo TKsAeN9V WmpfVKP6 ZDN3Dadm oulhvJTE pibequ1q qdpMHlET tKOjYu_O tzDTwuk_ wYXCv7bO", float64-unsupported: all, rounded-at-each-step: "2_WrySQ3:0.0011:10 WUSexudu:0.0025:35 gBKt9oWU:0.0073:52 u8AEk9k2:0.00075:4.2 xUNtR_TH:0.00081:6.3"}}
  activation_values: {fingerprint: 4f3806a94721b686, profile: standard, cases: {bfloat16-unsupported: "0CiyPBBF 5zrOzf3p ECl8i82W LAXxj7cR Tu7HHHPX s29C67a3 v_Ut3wfR", clamp-unsupported-2: all, finite-clamp-composed: "GUvOKPM1:inf:67 PJ8dffY-:inf:67", float16-unsupported-2: "0Gc9s6g6 KWa5euyA bpw_N2Zj naAgKA5K", float64-unsupported: all}}
  arg_extrema: {fingerprint: e66a11e9cafc8874, profile: standard, cases: {argmax-unsupported: all, float16-unsupported-3: all}}
  arithmetic_floats: {fingerprint: fa8af295292f301e, profile: standard, cases: {add-unsupported: all, div-unsupported: all, extrema-nan: "1VbY7Q-5:inf:35 2tXgX5sf:inf:5 3O1lvt97:inf:4 4tRVS9j5:inf:3.6e+02 6sIIwoxX:inf:3 B4opZYVp:inf:3.6e+02 Bt2PLWmz:inf:3 Gi5LPeCm:inf:19 GzzImsSI:inf:1 IqG9EX4e:inf:19 JTf6xLP_:inf:3.6e+02 KqQ7vB6x:inf:3 MSznVuY3:inf:19 P9KHXPSc:inf:19 QkzoWNnw:inf:3 SLFlDju5:inf:19 Td_BbKCN:inf:5 XDEC38MB:inf:5 XcZb8j2_:inf:3.6e+02 Y9ql2wTd:inf:1 cIz1ZSPA:inf:3.6e+02 cTyRlo3_:inf:19 d6A0_LGP:inf:5 dz7w8KWD:inf:19 ecfeAbW-:inf:3.6e+02 ew01EZxA:inf:19 f8ClJb-3:inf:4 fFi4klLW:inf:4 ic1yJJ8d:inf:19 lBv5Y-h6:inf:19 pwiV_Bue:inf:5 q9ZdDt0d:inf:19 rVXwTEub:inf:19 u-s3ncEw:inf:3 uiDE_y8d:inf:3 vVGfe2lW:inf:5 wVCwy6Qn:inf:4", finite-clamp: "3KRvJyni:inf:3 3QQhM_ts:inf:8 4VwFZJMw:inf:12 97I_Vcdj:inf:6 A2TRS0a0:inf:15 BKl4y3Uh:inf:7 Cwm96umJ:inf:13 DDtntxvo:inf:6 DtXhRF53:inf:12 GK770i9H:inf:15 IAUrvkns:inf:4 KlU7KhaC:inf:8 LfSxp7GR:inf:15 OySBf75I:inf:7 QYmEpV6D:inf:12 YpeDgLNq:inf:4 b_OsDf4j:inf:14 gFvN_xyQ:inf:4 gJ8VYLO8:inf:14 pxq6mN-C:inf:11 wcKWXGNL:inf:14", floor_div-unsupported: all, floor_mod-unsupported: all, greater-unsupported: all, mul-unsupported-2: all, squared_difference-unsupported: all, sub-unsupported: all, zero-divisor: "4CwG5trK M54UIPr4 dJ8BaiKZ fdzVDb1E nbkIbq3h"}}
  arithmetic_integers: {fingerprint: c31fff78a7cf3703, profile: standard, cases: {add-unsupported: all, div-unsupported: all, floor_div-unsupported: all, floor_mod-unsupported: all, greater-unsupported: all, mul-unsupported-2: all, plain-integers-abort: "3I6HhGbM 4xyhSALT BVG0ZwOL DyH0-ocn E2SOCe5v EvrDGBUN G3GLKsji GIBOTwBP _pPXnj_O fj-AQWGm glxm77ZY njpMVewY o4b-ZMTd olla0FoG utbH2heR wkxvpSdY xuyFg5B3", plain-integers-wrong: "-XsPemTA:1:66 0hSwrvsW:1:54 3Q8mcfCU:1:68 5P4wgCFe:1:91 9pCrKr7f:1:79 C-9S882F:1:71 D3UnLGH5:1:61 EubdDPXF:1:69 Ft3-S53C:1:3.1e+02 LYu5ofLL:1:37 QTrRKtTr:1:73 Rtze_hAX:1:57 S61d0tlV:1:97 So2aG1Xr:1:1.1e+02 Sq47I-T2:1:94 ToqLD8Hz:1:90 XF7h1GuN:1:92 icC1tPVt:1:72 kv4b2dOz:1:49 lCywqNyC:1:55 ljlpiCPQ:1:73 pFX5pKDE:1:97 tk-onyDL:1:3.1e+02 uEGST4-j:1:69 v3ygCwBg:1:27 w5KWkq_k:1:87 wIsuC1kX:1:71 xeYSYmPV:1:57", squared_difference-unsupported: all, sub-unsupported: all}}
  arithmetic_quantized: {fingerprint: 8ce5e69dcf7fa0e7, profile: standard, cases: {mul-unsupported: all}}
  arithmetic_shapes: {fingerprint: ab10bd049ebf7804, profile: standard, cases: {add-unsupported: all, div-unsupported: all, floor_div-unsupported: all, floor_mod-unsupported: all, greater-unsupported: all, invalid: "5g33dqX- fOIyagRF hnIYDkZi zxVTA6ed", mul-unsupported-2: all, plain-integers-abort: "-4by_VUE -W9uTCIy 2KhfEv0d 462zqIuH 69NBz_g7 6ryrfAmk DS2mGoJ9 KjE1pDV_ M-FN-FZV Yc6-_fmD _qLXJRcm l51LgV78 mkFlw-rz tkX7DnM2 uzRw9MU5 vH0gybYB vJDhrm6g wofKWseD xKxi62RX", plain-integers-wrong: "1u6Jke4h:1:7.7 2pj_t9S9:1:4 63jWZXFf:1:2e+02 6yi9oUw9:1:2.4e+02 9aoj9GPs:1:2.2e+02 C_PUFhnm:1:1.5e+02 HeH7lOE_:1:54 PJ9bNInC:1:61 WcHg_cen:1:1.8e+02 YhPfHV9y:1:2.4e+02 _Hn7y44F:1:45 diLTJSNr:1:33 i3q1JncD:1:56 l-t31Q4t:1:55 nE7Lxz5Y:1:12 tjn58PEX:1:45", pow-unsupported: all, squared_difference-unsupported: all, sub-unsupported: all}}
  attention: {fingerprint: a32e516c1ddf7819, profile: standard, cases: {bfloat16-unsupported-2: all, float16-unsupported-4: all, fully-masked-row: "HkWN4CUk:3.4:37 enfBXUsI:3:33", invalid: all}}
  batch_norm: {fingerprint: 599a5ee1a4057d2c, profile: standard, cases: {batch_norm-fail: "-uI8Rj9D:inf:11 B2Nt3xI2:inf:11", bfloat16-unsupported-2: "2t2BMi2t 3Cb97VHF 5HKqurFv 64eWXjkM Cq6eA6FX Kt2EZaCS QzjwwUNW TRMmqnwG UMfNMOxK cSiHh81D eDVrePAw gQTqUiQ_ hxSm8xW- m_cVKR2V pCiLPN6a xuLWP7la y4M-iD7E", finite-clamp-composed: "DE1yMlH6:inf:19 q22tPiJz:inf:19", invalid: all}}
  bits: {fingerprint: 802cbb1c29915984, profile: standard, cases: {int64-unsupported: all, invalid: "1dlAd-vi 5wJG9L2U 7d0uQ9jb 8RGLhhpj Bb1Wu_Cy Jad49gvj MPnZvNO9 OT-78oB4 aTzR7XEP kfVQuPGi v1nziZw9 vU5pED92", shift_left-unsupported: all}}
  broadcast_to: {fingerprint: dfb53d1162032a48, profile: standard}
  cast: {fingerprint: 3573d1dc5dd4a4ac, profile: standard, cases: {cast-unsupported: all, cast-unsupported-2: all}}
  clamp: {fingerprint: f1b323799f971757, profile: standard, cases: {clamp-unsupported: all, clamp-unsupported-2: all}}
  comparisons: {fingerprint: 04f5694a4dc2d50d, profile: standard, cases: {add-unsupported: all, equal-uint8: "57z8fAvo 5lWnSDjc Hwll-y-n f_vHELjG vJV_rYqo", greater-unsupported: all, plain-integers-abort: "-ZhZGr4I -inZrVfB -ruXFJTo 0ggdq0Vc 0vuPntQ2 1-peKQSU 2GWftq4q 2_cu4HFe 2a0xNr-M 3OBhEtOh 3i2g6lXb 67JFqhHf 69fNvAEQ 69tZvokU 775YKmEz 9Jv1lCmY 9y_PDZxQ ASzGEpdU Amh0_2Q3 BS1gOlYy CJO1pOhZ D3uO2hgG DJFm1r1I Df-It2Ij Fu4PA4cX I6JQaKKO IMsTfmvo LIX3me93 LJ3CvFa2 Ld3JHAQI LloyOWIy MWPyJPYU NGCSh-sx NH0nqtCE NfkJs3m5 Nw3aSepr ORtMDD3w OeETbEim OggKU0ba QYg41vOS SjdtQz24 TXCQzIUf TqvnBbFt UYd5sAy2 W7tFPpsw WQYqUSoF Xtzr9f-b XvaNOF9E ZdpDIXs3 _34v2UNb _CjStDMh aiabvU3d beJMoXWJ de5dRAPu eZQaiWEW fNo-KqVu fOF0pryT jf2gNLrq lFj3JKUb lOHdtXj5 ljJZAFLd lwfDRtDX mfdAwwfv oCjg3G1Y oodj3PsG q5Kc1K9- qijQ4Hfu r3XhyxRC t5bYu52L vAelxAQ5 vGzj9mkl wGIsxWXt wdPxqEFp wwCHCA9s x3aQACoW xUOcW256 yTMfWDuf zAkc4rS6 zouZmbAG"}}
  concat: {fingerprint: 853ce29f6d8af374, profile: standard, cases: {concat-unsupported: all}}
  contraction_quantized: {fingerprint: ff5d3833675532cb, profile: standard, cases: {bias-without-terms: "_gzMu1fg:1:38 dKbfrujn:1:51", extension-unsupported: all, fully-connected-int16: "T5CLouY3:2:4", fully_connected-unsupported: all, invalid: "xEGkQ5kj", matmul-per-column: "-pGOYTeT:1.5:33 2dRrVIlm:1.5:35 7pggk3br:1.9:13 Bbi72_i3:0.89:7 BnG7Jct9:1.3:12 Ev2hizmf:1.4:9.6 GO876wIf:1.7:6 IbRcf1pf:1.4:33 K9sFvb0g:1.6:34 KIrQOGWK:1.8:31 KyO7E0MK:1.5:34 N5fzJ714:1.8:86 NPBziKJi:1.6:36 QMsLU7Da:1.5:21 R8zNyKdA:1.5:34 U7MsDjf6:1:96 UvRw0xAt:1.3:1.2e+02 UwRw8VAt:2:28 VZqtRcoa:1.4:20 XhQM7PzD:1.8:71 ZuRf3FXU:1.2:11 _M282tAR:1.7:25 at7yTF0w:1.5:3.6e+02 bbxORwxn:1.4:15 bg802xfr:1.3:31 f84dFDgD:1.3:31 f8Sb3zad:1.5:24 g4b1QWCz:1.6:30 l7U-J3Ef:1.6:37 mOMXGYmg:1.5:6.9e+02 qjU7rc0X:1.5:7.8 tWseg4gc:1.1:43 wVuWHatg:1.5:40 xbaWCnTQ:1.5:34 xj047pTN:1.4:21 yDmLbx4A:1.6:21 z9YQJFTh:1.3:80", matmul-unsupported: all, matmul-unsupported-3: all, mixed-signs: "DGw2UKp9:0.54:21 D_TZxi5b:0.84:29 cVlsv837:1.1:31 cZ6O2fU8:0.56:20 jl55s6WU:0.63:22 mF5aFY9G:0.94:20"}}
  conv2d: {fingerprint: f331cf92e2df155a, profile: standard, cases: {bias-rank: "QbdjOQHf:inf:0 QbetMwrX:inf:0", conv2d-unsupported: all, finite-clamp: "5Vbs_nhZ:inf:15 C5qKe1JH:inf:9 F45pXevW:inf:81 NIla9tGx:inf:5 TLp3L_oS:inf:16 YyrfoWeX:inf:3 gl6Dbo5i:inf:16 i8ZjaYhX:inf:9 xqtUUwb_:inf:5", invalid: "YGUJplCx kE4zEpOo", no-channels: "7arrXlPU KapZ_CL4 dCNy_1ob lUCjHHbj"}}
  conv3d: {fingerprint: 8789050cbcdeaac2, profile: standard, cases: {finite-clamp: "HDyVoQhn:inf:6 VtnAlXQm:inf:12 qDemZOZ-:inf:12", float16-unsupported: all, invalid: "EOl3JDjj HOeOFu0N", no-channels: "DulUa70I"}}
  conv_quantized: {fingerprint: 1c2daf9967eab0d0, profile: standard, cases: {conv2d-unsupported-3: all, conv_quantized-unsupported: "6gev9Ulz 7K40daCk GEpLcnD_ Ghw1tdLA HcH3h2rd Vdw3222f WL66JfDY _f8OdNXE bGj09Bwd l1hBA1G8 rlYqmrEO wXzJGgqU yi4IgYl3", depthwise_conv2d-unsupported: all, depthwise_conv2d-unsupported-2: all, depthwise_conv2d-unsupported-3: all, extension-unsupported: all, mixed-signs: "FRr7mVxw:0.49:4.2e+02 Le4ZXlbj:0.57:15 PCZypqtJ:0.56:4.1e+02 TinVi3nE:0.54:15 XBPiQ-uG:0.54:2.1e+02 YZtJOCsL:0.56:2e+02"}}
  cumsum: {fingerprint: 3d835f3734b2a0f4, profile: standard, cases: {cumsum-narrow-integers: all, float16-unsupported-3: all}}
  data_format_dim_map: {fingerprint: 42baabbed399fa9a, profile: standard, cases: {invalid: all}}
  data_format_vec_permute: {fingerprint: 3a3ade607b17f91b, profile: standard, cases: {invalid: all}}
  depth_and_space: {fingerprint: 5a2ea1e1bd5e5871, profile: standard, cases: {float64-unsupported-2: all, int16-unsupported: all, invalid: "50EVKQ0f AY8FeVOk A_HRi8qH E004lZaB OshJ1UpU SLe0pazt", split-unsupported: all}}
  depthwise_conv2d: {fingerprint: 5c9708d0ee0e5609, profile: standard, cases: {conv2d-unsupported: all, finite-clamp: "4Ij4a85n:inf:4 DQL-ehS3:inf:30 GWwMudTH:inf:16 OTo0dE5Y:inf:1 Ok8bJMTV:inf:16 T0L48dm9:inf:1 VneGgY3c:inf:86"}}
  dequantize: {fingerprint: fa4914bf3357ddee, profile: standard, cases: {dequantize-unsupported: all, dequantize-unsupported-2: all}}
  dynamic_reshape: {fingerprint: e0554dbeacc1f816, profile: standard, cases: {empty-dynamic-output: "bTQdD-zD"}}
  fully_connected: {fingerprint: 7895f94105b83a3c, profile: standard, cases: {bias-without-terms: "CkU51Oe1:1:12", finite-clamp: "-UbbyVqO:inf:3 6te8vrQo:inf:3 A-PkS5VI:inf:5 GMGAAJTr:inf:6 PeZ2mfJw:inf:18 a2ZmrcW_:inf:3 w6POi9Lh:inf:10", float16-unsupported: all}}
  gather: {fingerprint: 20790b6501247557, profile: standard, cases: {negative-indices: "11RVjsSc 9hABn9cG AUi3Eg9c BXp5YnQB B_7Mbhio O0Bk9vHK R0WGLsug Z7O_E02- ipMee7RV ngqGeXwf oC8eKwdi pfLaD0-l smbR_XsU t9MFaL02"}}
  gather_elements: {fingerprint: 76143682bbf107a2, profile: standard, cases: {invalid: all}}
  gather_nd: {fingerprint: d36077c90b4de80f, profile: standard, cases: {empty-slices: "D7pCoyuq", invalid: "-ESDyfn8 53tRQ9UD BwNtTsOq BzU4NC_G G8clCke8 h4rP0uOh u_N4-5Es wwS9hlkK", negative-indices: "CRnvRBEu CzS7tyYZ Oy3Fx2vF qC-kVTCb vv8a9pmd"}}
  gather_values: {fingerprint: e4c073899703252a, profile: standard, cases: {float64-unsupported-2: all}}
  graph_activations: {fingerprint: 28e456b577cf1ac1, profile: standard, cases: {graph-unsupported: "4Gcmzb8G Aemy1Jbc Eek8KJno fJg22gH-"}}
  graph_algebra: {fingerprint: 7562f53dcde4f3f0, profile: standard, cases: {graph-crash: "90-5F-RY Ek1vHvZ4 bHL71YJ3", graph-unsupported: "2pMbUB5c DJ4VPea6 FuHw1uX8 JmmmqRqY Q_wjelgQ RgcJiNIg WWUkLGRK mTeMj8u_ vUIQx4Fb"}}
  graph_attention: {fingerprint: c20a0e633143c3e3, profile: standard, cases: {graph-unsupported: "38dgTmRo D9RmoVOE"}}
  graph_blocks: {fingerprint: 9703829951ce080a, profile: standard}
  graph_buffers: {fingerprint: 8d52c9528cbdc982, profile: standard, cases: {graph-unsupported: "-wxGJ9Er"}}
  graph_casts: {fingerprint: 076a38be7b790222, profile: standard, cases: {graph-unsupported: "AW3LZdEG BI5h_9ra BT5w4KQx G9sau7q8 OlN_sxR8 QZoOVRWn T3enpGoR VWPQDjLG YYgIny_F gkGs65Q9 lzW3GXRP"}}
  graph_convolution: {fingerprint: a780f83a02a70136, profile: standard, cases: {graph-unsupported: "2NVpLUeO cMciJ8xG oVJflFrA wj3ismar"}}
  graph_folding: {fingerprint: e9d95d22406ba054, profile: standard, cases: {extreme-error: "-UYE47P6", graph-crash: "G7l5_9bX XhfxDMNa ohmSTXzY", graph-unsupported: "TXlAQ4x0 h8xDt_BF mlIRkqyE qGBs_GR2 wX_0JXtu zfjvWxCf"}}
  graph_indexing: {fingerprint: 1d880268a8ff5356, profile: standard, cases: {extreme-error: "-HroJiyl 0h3jZxiI D3TP-dJF PA_MPPWX bouZsD24 cZ_6rHbB"}}
  graph_layout: {fingerprint: a54a2ea13b3f3b6f, profile: standard, cases: {graph-unsupported: "B85TFu0M"}}
  graph_layout_chains: {fingerprint: 394d8bf569c5c4d2, profile: standard}
  graph_logic: {fingerprint: 9c128080d736fa0a, profile: standard, cases: {graph-crash: "k7mCLjWD", graph-unsupported: "8pe9OlXM qzLB2rSN"}}
  graph_matmul: {fingerprint: 403d9f3a592b388a, profile: standard, cases: {graph-unsupported: "-jjt2EVs 6R0dWqpl 7gldgWvb 8MQgsr2k FsHepN2Z IsNUj_h3 hB1ZMdug tNq5nVDS xS3Dn7kl"}}
  graph_norms: {fingerprint: 2674fe1cdb1d38b4, profile: standard, cases: {graph-unsupported: "GOHSIHSw PwDhp3bj jhD5R0r5"}}
  graph_pooling: {fingerprint: 104bbdf6d29ccee8, profile: standard, cases: {graph-unsupported: "6NV4Ee_E"}}
  graph_quantized: {fingerprint: 92892e6f1caff288, profile: standard}
  graph_reductions: {fingerprint: b0fb28639204f96b, profile: standard}
  group_norm: {fingerprint: 7409981cec9fac02, profile: standard, cases: {bfloat16-unsupported-2: "-4V6JRKO -Mjf88KB 4TSC77Ky 5XHd2kAY 9dcp7_zF F2uFuoYy KpB4fTsW N-hZOhh1 QqDnAAyh REASNbzq Tpdhb5vD TvRGZ8Lq Vrc-owHC XoQM5FT4 dORd55Bm lmVACtV2 ooJrOutV u-PHpNui woVbId7K wt6QHKif z8GHSRok", dynamic-unsupported: "BU9u3u3B Gfvu8HZj S2bvnvVZ SQTywI4s ke1QPz1x", finite-clamp-composed: "rs__6c1k:inf:60", invalid: all}}
  layer_norm: {fingerprint: 93304e41328006c3, profile: standard, cases: {bfloat16-unsupported-2: "-TcfgxZ2 2QBAz4UU 2up3pBhC 37fg7wwB 6QLiTYC6 DS8GKn4P FAHytErs GISv_Q2X GOeeMrSe Gvqfpk5D HFvqQTeN I6bAjo0l INhgaTIe IsBLqlPH KbhRmd80 Kh1rxRPZ LlQsooOp Mwn6TEHZ OYOIrDtS Of1GSQEG R3zLLijK RDyRhbrO R__i23aP UZVRWrpn UxF0zXUk X001kxGg X5XHl1a9 YsBMY8XC h3hv7vPU ii6B-cFF jcDpa2II k4PRu7IZ mM-J-1rF mVrSZQlq nXQJwJBq q7UDuUQK rG70vxRB rY_Sb6PR s1xn24ed sPWu2pmN ta-YQ0bu ts9Ofb__ vh2Fz_eK", dynamic-unsupported: "VANIotwK l8XB_Ys6", empty-constant: "EFdWEyat irkjj8t0", finite-clamp-composed: "1qf_5ydM:inf:1 DIFE0HQI:inf:1 PIIkRuSK:inf:1 UimD6qAk:inf:1 Z3MNSqct:inf:6 _ACJHlb8:inf:1 _n1Xh_9j:inf:1 beV8moVs:inf:1 gTPSuBKO:inf:1 qH1l8Xj0:inf:1 tbT422cd:inf:1 uX8-1MPZ:inf:1 vy3lJvCt:inf:1", invalid: all, rms_norm-fail: "KTSMF4RV:inf:1 L-STcjKh:inf:1 P_8wrOro:inf:1 RLGzPckL:inf:1 U-wsCIGh:inf:1"}}
  layout: {fingerprint: 78496510b642c6d2, profile: standard, cases: {float64-unsupported-2: all, int16-unsupported: all, pad-unsupported: all, split-unsupported: all}}
  logical: {fingerprint: 09accfd61835820c, profile: standard, cases: {invalid: "2Dwg0OHe 3xA4ika1 QCqoRxqT VbCEnU_h"}}
  logical_not: {fingerprint: 67b86c58d03e72c5, profile: standard}
  matmul: {fingerprint: 03f8b962fe1995c2, profile: standard, cases: {matmul-unsupported: all, matmul-unsupported-2: all}}
  one_hot: {fingerprint: 700a79e8781f7bc5, profile: standard, cases: {invalid: "03RQape-", one_hot-unsupported: all, one_hot-unsupported-3: all}}
  pad: {fingerprint: 053fd311dac3b0e1, profile: standard, cases: {invalid: "HRAedhKu ywtChkU_", long-mirror: "-48ZvWMZ 1aSrz7wI 3EW8hLgg 7VaJO7fu A79amkR_ F8iz9h9h J3oKg2G3 JLrqfqIm KWcBHVPG YS--YU2s ZYUa7KFn mKxq9Kwp wan7ukG3 xiDrF-hq zb0Qe29L", pad-unsupported: all, pad-unsupported-2: all}}
  pooling: {fingerprint: f408d8ddc448d86d, profile: standard, cases: {finite-clamp: "0nAA2C6C:inf:4 29l7y8_x:inf:4 BMwCqy0K:inf:4 HX86F-SK:inf:5e+02 Hcl2Jrd5:inf:4 KHP-Jvzz:inf:4 KdRmRdbx:inf:9 Vpp4I-i8:inf:5e+02 gKl6QVC5:inf:9 kmQl_1iM:inf:6 l9e-fF9l:inf:3 mDS6Wmeq:inf:3 teqNfDbd:inf:4 uqZ1p9LJ:inf:4 w413FkkF:inf:5e+02 wRl5LFNT:inf:9 ygR54sVr:inf:5e+02", float16-unsupported: all, invalid: "3HRnRZMk ASebFgFj H6nkU9LN", max_pool2d-unsupported: all, max_pool2d-unsupported-2: all, no-window: "-HcKe2DA:inf:0 0iAbGozg:inf:0 ZT6hTHkT:inf:0 pJl71HRy:inf:0"}}
  pooling_quantized: {fingerprint: 4f4d4b6dad9b29be, profile: standard, cases: {average-pool-int16: "N2wIYGoG:1.8:1"}}
  pow: {fingerprint: a56710b477ef9ddb, profile: standard, cases: {finite-clamp: "Dp3w7V1I:inf:8 t6zp2Fl2:inf:8", pow-unsupported: all}}
  prelu: {fingerprint: 42809e661b87764d, profile: standard, cases: {bfloat16-unsupported: all, float16-unsupported-2: all, float64-unsupported: all}}
  quantize: {fingerprint: 4202bebf6e590236, profile: standard, cases: {quantize-unsupported: all}}
  reduce_axes: {fingerprint: 1cb5177d3bca9e9f, profile: standard, cases: {axis-of-scalar: "4cDn_Ke4:inf:0 7K6s9awd:inf:0 LemF4ANI:inf:0 Sx0g2cNE:inf:0 nam4Bp8I:inf:0 qctZOmYN:inf:0 wFkM1aSn:inf:0", extrema-of-nothing: "EsGJHF61:inf:1 MN-JRzLp:inf:2 _c0nf1zh:inf:3 d2UMhz9e:inf:3 dOiLxj4R:inf:3 rCr8frdm:inf:2 sS3UPdK4:inf:1 zpnVxCy7:inf:3", float16-unsupported-3: all, mean-uint8: "5IDWdPGX:1:19", plain-integers-wrong: "-0jO7Qj8:8.2:7 -5F_RVe-:1:25 9aYUyW_O:14:16 G5wiNa4S:2.2:19 LgC_0fbI:61:7 PAe4VJNX:1:19 Q89bxT8n:22:67 QBU7ixib:1:19 W2CZyX5m:1:12 iJuqQeLT:3.1e+02:19 r8xtgyMT:1:48 sbDRYW2W:1:19 stFD7TiV:15:33 va2B9hwS:1:4.5"}}
  reduce_mean_quantized: {fingerprint: 564395e18a8cb85d, profile: standard, cases: {mean-int16: "aJA4oMev:1.9:1"}}
  reduce_values: {fingerprint: a21a0ff75c078d83, profile: standard, cases: {float16-unsupported-3: all, mean-uint8: "4RlXxStS:1:30 RBkCaEyJ:1:49 YmNapzeH:1:2.7 Yw13ZRDP:1:50 g_qbi9xa:1:19 jVj2aqnY:1:11 oA5bf_Br:1:10 rfQhhHa3:1:2", plain-integers-wrong: "03Yt2GRO:1:48 1A8IxD8i:1:63 1P--rFLA:1:28 38YrG7r5:1:33 4uI-8Fwb:1:2 8n5FkOAF:2.3:19 9un47RXF:1:28 D8pWKQXC:1:11 E7iQ9JoI:2:2 Hz4lmxFz:1:2 JH37UR0V:1:9.2 JLBNWxt-:1:11 K1CMo47O:7.1:67 PI8sOEzJ:1:28 PR1gGVnD:1:10 PyVESVKL:7.3e+02:35 RDQkcQa4:2.5:19 Rs5IGc1Q:7.6:66 UiWr3FWf:1:29 WPgpjBIb:1:4 X-2Hyu7g:21:67 ZkaIeRLu:1:18 bTWZsoRf:1:53 dxB0E0rh:1:22 gsXnvOmE:1:29 hA9guUXM:17:2.1e+02 jmkoeO05:1:42 kkF34A8o:20:67 n7ZLSnQy:1:2 nEhbLdKx:1:47 ntGagFrg:1:42 oc_vz8lo:1:45 rZHj0i9E:1:19 uiB1w8sE:2:2 wotEilJw:1:26 x8qqRSS5:1:18 xd_F3lAq:1:32 xnQKqbhu:1:21 zVTbhpLy:1:4"}}
  requantize: {fingerprint: ff0ad443b5290be6, profile: standard, cases: {requantize-unsupported: all, requantize-unsupported-2: all}}
  reshape: {fingerprint: b0b5a800bd22ca1a, profile: standard}
  resize_bilinear: {fingerprint: 30398f4ae51b1c89, profile: standard, cases: {resize_bilinear-unsupported: all}}
  resize_nearest: {fingerprint: bf24fd1f912f6edc, profile: standard, cases: {int64-unsupported-2: all, resize_nearest-unsupported: all, resize_nearest-unsupported-2: all}}
  reverse: {fingerprint: f934029148f98337, profile: standard, cases: {invalid: "EET9KwLH deYOsaGV"}}
  roll: {fingerprint: d38acaa97efb10c8, profile: standard, cases: {invalid: all}}
  scatter_elements: {fingerprint: d1e7c8a0b38a8841, profile: standard, cases: {invalid: all}}
  scatter_nd: {fingerprint: 197135484301f96c, profile: standard, cases: {invalid: all}}
  scatter_values: {fingerprint: b656a1c7b8602c22, profile: standard, cases: {float64-unsupported-2: all, scatter_nd-unsupported: all, scatter_nd-unsupported-2: all, segment-extrema: "1PSCEJh5:inf:9 3H3lX7QA:inf:27 7Vjt4vDp:inf:9 9oHdQQwQ:inf:9 AlF8vhAD:inf:9 EBp6WTf9:inf:27 FoyicCmg:inf:2 H_OBTjPS:inf:9 J3K1PhLx:inf:9 JP-R2-Rd:inf:54 KATBhoGR:inf:9 KQWuOulC:inf:54 LBPHOiOG:inf:3 Ps_aL-LG:inf:2 SKCNNrYr:inf:3 UIh_hzQu:inf:9 UMIeVzRK:inf:2 Y6UJp94L:inf:9 _K2tovmq:inf:9 bAOTntki:inf:3 bDCdH8HP:inf:2 bVGkAvBI:inf:3 deiupuG2:inf:54 lVYL4h3V:inf:54 n1QsuyFi:inf:9 sHmUBwls:inf:27 uYF27CvA:inf:27 wZ2q26gn:inf:9"}}
  select: {fingerprint: 9014c03b7891df45, profile: standard}
  slice: {fingerprint: 6658b112c0ba6612, profile: standard}
  softmax: {fingerprint: 7d100422bb317774, profile: standard, cases: {bfloat16-unsupported-2: all, empty-rows: "BKdDMTpd UlJfe67Z WX4rp-Ku ifPexBah", float16-unsupported-4: all, invalid: all, rounded-at-each-step: "0I3EaTCP:0.00095:0.032 O5VfZ9jO:0.00094:0.082 RS8hAvJX:0.00096:0.027 Se7a6hIZ:0.00095:0.068 VdMEjeXx:0.0028:0.11 bV3zfUwo:0.00098:0.27"}}
  softmax_quantized: {fingerprint: 7e8be4922cb8e90a, profile: standard}
  split: {fingerprint: f56c65e36ad7e31d, profile: standard, cases: {split-unsupported: all}}
  tile: {fingerprint: a022f8b933572fb6, profile: standard}
  top_k: {fingerprint: 502c2bb36a4d15fb, profile: standard, cases: {float16-unsupported-3: all, invalid: "2wYl1XW6 F1Y5H17d NckT4XXD SOczm49X ZX0nIPPG rTFmu73C thORTtlf", negative-k: "wYZTRIhr:inf:0"}}
  transpose: {fingerprint: aa9da3ff135e1d13, profile: standard}
  transpose_conv2d: {fingerprint: 987a2645d446a693, profile: standard, cases: {finite-clamp: "2rU9mTHc:inf:5.5e+02 7wa-chTB:inf:1.1e+02 O-diSJjA:inf:81 ak7gbTpE:inf:54 bGpL6Kuo:inf:54 h4ABeBse:inf:1.1e+02 zBAXXseT:inf:81", float16-unsupported: all, invalid: "E1sFS9TN RfZxRGxv mj7wYYfv", no-channels: "j-XYAFzK"}}
  triangular: {fingerprint: 7eebf183e36ff8fd, profile: standard, cases: {invalid: all}}
  unary_exact: {fingerprint: 8462d5416b188b22, profile: standard, cases: {abs-unsupported: all, bfloat16-unsupported: all, float16-unsupported-2: all, float64-unsupported: all, sign-unsupported: all}}
  unary_exhaustive: {fingerprint: 76fbb1930326aa87, profile: standard, cases: {bfloat16-unsupported: all, expm1-unsupported: all, float16-unsupported-2: all}}
  unary_shapes: {fingerprint: 8f070446e37ef7fd, profile: standard, cases: {bfloat16-unsupported: all, expm1-unsupported: all, float16-unsupported-2: all, float64-unsupported: all}}
  unary_values: {fingerprint: 0878180d7bfd784e, profile: standard, cases: {bfloat16-unsupported: all, expm1-unsupported: all, finite-clamp-composed: "9BOw-qRX:inf:67 JmZemxGS:inf:29 Qh8JXooK:inf:67", float16-unsupported-2: all, float64-unsupported: all}}
  weights: {fingerprint: f3bb5a1a516c9677, profile: standard, cases: {invalid: all}}
