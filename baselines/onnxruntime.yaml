# onnxruntime 1.32.0 on x86-64, with the plugin's default options.
# docs/findings.md has a minimal input for each bug.
format: 2
entries:
- name: bias-made-int32
  match: {op: [conv2d, depthwise_conv2d, fully_connected], id: '*_quantized/wide_bias/*'}
  verdict: fail
  reason: "Bug by ONNX's Conv and Gemm: between DequantizeLinear and QuantizeLinear, the optimizer quantizes a float bias to int32, which overflows"
- match: {id: conv_quantized/mixed_signs/*, without_id: '*name=seven_bit_weights*'}
  verdict: fail
  varies: true
  reason: 'Documented limit: without VNNI, pairs of uint8 by int8 products saturate at 16 bits ("Quantize ONNX Models", on U8S8)'
- match:
    op: [matmul, fully_connected]
    id: [contraction_quantized/mixed_signs/*name=spread*, contraction_quantized/saturating_pair/*]
  verdict: fail
  varies: true
  reason: 'Documented limit: without VNNI, pairs of uint8 by int8 products saturate at 16 bits ("Quantize ONNX Models", on U8S8)'
- match:
    op: matmul
    dtype: int16
    tag: quantized
    without_id: ['*const=false*', '*int16_int16*', '*/extreme_products/*', '*/large_multipliers/*']
  verdict: fail
  varies: true
  reason: "Documented limit: a float MatMul by dequantized constant weights becomes MatMulNBits, which rounds the other operand to 8 bits at the default `session.qdq_matmulnbits_accuracy_level`"
- match:
    op: fully_connected
    dtype: int16
    id: ['contraction_quantized/dense/batch=2x3,*const=true*', 'drawn_products/*batched=left,*const=true*']
  verdict: fail
  varies: true
  reason: "Documented limit: a float MatMul by dequantized constant weights becomes MatMulNBits, which rounds the other operand to 8 bits at the default `session.qdq_matmulnbits_accuracy_level`"
- match: {op: [matmul, fully_connected], tag: quantized, id: '*/empty/name=no_terms,*'}
  verdict: fail
  varies: true
  reason: "Bug by ONNX's QLinearMatMul and MatMulInteger: with no terms, they leave their output unwritten"
- name: pool-overhang
  match: {op: avg_pool2d, tag: [quantized, convention]}
  verdict: fail
  reason: "Convention: with `ceil_mode`, QLinearAveragePool counts the overhang as padding. ONNX's text is silent, and its reference evaluator does the same"
- match: {op: max_pool2d, tag: nonfinite, id: ['*special=nan', '*/nonfinite_lanes/*']}
  verdict: fail
  varies: true
  reason: "Unspecified: MaxPool drops NaN, depending on its place in a vector"
- match: {op: max_pool2d, id: ['*at=all,op=max_pool2d,special=-inf', drawn_images/max_pool/*values=special*]}
  verdict: fail
  varies: true
  reason: "Bug by ONNX's MaxPool: a window of minus infinity gives the least finite number"
- name: pool-without-channels
  match: {op: [max_pool2d, avg_pool2d], tag: empty}
  verdict: error
  reason: "Unspecified: the pooling kernels allow no empty axis but the batch"
- name: negative-same-padding
  match: {op: max_pool2d, id: pooling/dynamic_image/*padding=SAME}
  verdict: error
  reason: "Bug by ONNX's MaxPool: with `auto_pad` and a stride above the window, it works out a negative padding and refuses it"
- name: dilated-pool-padding
  match: {op: max_pool2d, attrs: {padding: SAME}}
  verdict: error
  reason: "Bug by ONNX's MaxPool: any padding from 0 is valid, but the kernel demands less than the undilated window"
- name: pow-in-float64
  match: {op: pow, dtype: int64}
  verdict: fail
  reason: "Bug by ONNX's Pow: int64 is computed in float64, which loses the digits beyond 2^53"
- name: reductions-in-float64
  match: {op: [reduce_sum, reduce_mean, reduce_prod], dtype: int64}
  verdict: fail
  reason: "Bug by ONNX's ReduceSum, ReduceMean and ReduceProd: int64 is accumulated in float64"
- name: gelu-constants
  match: {op: gelu, dtype: float64, tag: convention}
  verdict: fail
  reason: "Convention: the float64 Gelu is ONNX's function body, whose constants are float32"
- name: attention-scale
  match: {op: attention, dtype: float64, tag: convention}
  verdict: fail
  reason: "Convention: a float64 Attention takes the root of its scale in float32, as ONNX's function body does"
- name: one-pass-variance
  match: {op: group_norm, id: group_norm/mean_far_above_spread/*}
  verdict: fail
  reason: "Convention: GroupNormalization is ONNX's function body, whose one-pass variance cancels when the mean is far above the spread"
- match: {op: group_norm, tag: extreme, id: drawn_rows/group_norm/*}
  verdict: fail
  varies: true
  reason: "Convention: GroupNormalization is ONNX's function body, whose one-pass variance cancels when the mean is far above the spread"
- name: clip-absent-limit
  match: {op: clamp, id: [clamp/special_values/*values=infx-inf, drawn_unary/*values=special]}
  verdict: fail
  reason: "Documented limit: by ONNX's Clip, an absent limit is the largest finite number, so an infinity is lowered to that"
- name: sign-nan
  match: {op: sign, dtype: [float16, bfloat16], tag: nonfinite}
  verdict: fail
  reason: "Unspecified: Sign of a 16-bit NaN is 0, though that of a float32 NaN is NaN"
- match:
    op: [reduce_max, reduce_min]
    tag: nonfinite
    id: [reduce_values/nonfinite/*value=nan, reduce_values/nonfinite_lanes/*value=nan, reduce_values/nan_lanes/*, reduce_values/nonfinite_pairs/*, reduce_values/long_nan/*, drawn_rows/*values=one_nan]
  verdict: fail
  varies: true
  reason: "Unspecified: ReduceMax and ReduceMin drop NaN, unless it comes first in its row or vector lane"
- name: scatter-nan
  match: {op: [scatter_nd, scatter_elements], tag: nonfinite}
  verdict: fail
  reason: "Unspecified: a scatter with `max` or `min` keeps a NaN only if it is the last value to arrive"
- name: log-softmax-nan
  match: {op: log_softmax, dtype: float64, id: softmax/nonfinite_rows/*}
  verdict: fail
  reason: "Bug by ONNX's LogSoftmax: in float64, a NaN late in a row does not spread through the sum to the rest of the row"
- name: empty-bool-extrema
  match: {op: [reduce_any, reduce_all], tag: empty}
  verdict: error
  reason: "Bug by ONNX's ReduceMax and ReduceMin: they refuse an empty axis of bool, for which ONNX defines a result"
- name: empty-group-norm
  match: {op: group_norm, tag: empty}
  verdict: error
  reason: 'Unspecified: GroupNormalization is ONNX''s function body, whose Reshapes take a size of 0 for "copy"'
- name: empty-norm
  match: {op: [layer_norm, rms_norm], id: '*/empty/*shape=3x0'}
  verdict: error
  reason: "Unspecified: LayerNormalization and RMSNormalization refuse an empty normalized axis"
- name: slice-open-end
  match: {id: 'slice/empty/end=2147483647,*'}
  verdict: fail
  reason: "Bug by ONNX's Slice: with a negative step, the end 2^31 - 1 is read as open, where it should be clamped"
- name: long-reflection
  match: {op: pad, tag: convention}
  verdict: error
  reason: "Convention: Pad refuses to reflect as far as the length of the axis"
- name: pad-scalar
  match: {op: pad, id: pad/sides/*shape=empty}
  verdict: error
  reason: "Unspecified: Pad refuses a scalar"
- name: empty-wrap
  match: {id: 'pad/empty/mode=wrap,*'}
  verdict: error
  reason: "Bug by ONNX's Pad: the kernel has no path for the mode `wrap` on an empty tensor"
- name: unsigned-no-terms
  match: {dtype: [uint32, uint64], id: matmul/typed_no_terms/*}
  verdict: error
  reason: "Bug by ONNX's MatMul: with no terms, one of unsigned integers fails a check for the signed type"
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
  match:
    op: [matmul, fully_connected]
    id: ['*requantize=double,*', '*requantize=double_up,*', '*requantize=single,*']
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
- name: pow-unsupported
  match: {op: pow, dtype: [int8, int16, uint8, uint16, uint32, uint64]}
  verdict: unsupported
  reason: ONNX does not define the operator on these types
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
  match: {op: [depth_to_space, space_to_depth], dtype: [bfloat16, bool, int16, int32, int64, uint16, uint32, uint64]}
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
    id: [one_hot/dtypes/*, one_hot/deep/*, one_hot/int32_indices/*to=uint8]
    without_id: ['*to=float32', '*to=float16', '*index=int64,to=int32', '*index=int64,to=int64']
  verdict: unsupported
  reason: OneHot has kernels for few pairs of index type and output type
- name: scatter_nd-unsupported
  match:
    op: [scatter_nd, scatter_elements]
    dtype: [float16, bfloat16]
    without_id: [scatter_values/dtypes/*, 'scatter_values/other_floats/*name=nonfinite,*', 'scatter_values/other_floats/*name=subnormal,*', 'scatter_values/other_floats/dtype=float16,*op=scatter_elements', 'scatter_values/extrema/dtype=float16,op=scatter_elements,*']
  verdict: unsupported
  reason: The scatters lack most reductions of 16-bit floats
- name: composed-invalid
  match: {tag: invalid}
  verdict: unsupported
  reason: The operator is composed, so the runtime has no check of its arguments
- name: gemm-bias-scale
  match: {op: fully_connected, dtype: [int8, uint8], tag: extension}
  verdict: fail
  reason: "Bug by ONNX's DequantizeLinear and Gemm: the optimizer fuses them as if the bias had the scale of the two factors"
- name: graph_algebra-fail
  match: {id: graph_algebra/reciprocal_times/*}
  verdict: fail
  reason: "Bug by ONNX's Div and Mul: DivMulFusion takes (1 / x) * z for z / x in integers too, and loses the rank of the 1"
- name: graph_algebra-error
  match: {id: graph_algebra/neutral_nodes_in_a_row/name=reciprocal_times_cast}
  verdict: error
  reason: "Bug by ONNX's Div and Mul: DivMulFusion leaves a dangling edge where the other factor is a Cast that is removed too"
- name: graph_logic-error
  match: {id: graph_logic/relu_then_clamp/*}
  verdict: error
  reason: "Bug by ONNX's Relu and Clip: FuseReluClip stops at limits of float64 or of integers"
- name: graph_logic-error-2
  match: {id: 'graph_logic/select_of_negation/name=condition_and_branch,*'}
  verdict: error
  reason: "Bug by ONNX's Where: NotWhereFusion removes a Not that a branch reads too"
- name: graph_norms-fail
  match: {id: graph_norms/layer_norm/*}
  verdict: fail
  reason: "Bug by ONNX's Pow, Sub, Div and ReduceMean: the fusion into LayerNormalization checks neither the exponent, nor the order of operands, nor keepdims"
- name: graph_norms-fail-2
  match: {id: graph_norms/rms_norm/*}
  verdict: [fail, error]
  reason: "Bug by ONNX's ReduceMean and Mul: SimplifiedLayerNormFusion ignores keepdims, and a constant that enlarges the result"
- name: graph_norms-fail-3
  match: {id: graph_norms/residual_and_norm/*}
  verdict: [fail, error]
  reason: "Bug by ONNX's LayerNormalization: SkipLayerNormFusion ignores the axis, and takes a scale that its kernel cannot broadcast"
- name: graph_quantized-fail
  match: {id: [graph_quantized/convolution/*, graph_quantized/product/*]}
  verdict: fail
  reason: "Bug by ONNX's DequantizeLinear: the fusion into QLinearConv or MatMulIntegerToFloat puts the weights' scales on the output axis, whatever their own"
- match: {id: graph_quantized/packed_weights/*, tag: convention}
  verdict: fail
  varies: true
  reason: "Documented limit: a float MatMul by dequantized constant weights becomes MatMulNBits, which rounds the other operand to 8 bits at the default `session.qdq_matmulnbits_accuracy_level`"
- name: convention-fail
  match: {id: graph_quantized/two_round_trips/*, tag: convention}
  verdict: fail
  reason: "Documented limit: two round trips through integers become one, unless `session.disable_double_qdq_remover` is set"
- name: graph-unsupported
  match: {id: graph_*}
  verdict: unsupported
  reason: A node has an operator, a type or a form that is declined alone too
- name: int16-error
  match: {op: [conv2d, depthwise_conv2d], dtype: int16, id: 'drawn_convolution/*const=false*'}
  verdict: error
  reason: "Bug by ONNX's QuantizeLinear: with one output channel, the optimizer moves the Transpose of int8 weights, and gives the new QuantizeLinear a zero point of uint8"
- name: one_hot-unsupported-2
  match: {op: one_hot}
  verdict: unsupported
  reason: no OneHot kernel for this type
- name: one_hot-unsupported-3
  match: {op: one_hot, attrs: {dtype: bfloat16}}
  verdict: unsupported
  reason: ONNX's OneHot does not take bfloat16
- name: layer_norm-unsupported
  match: {op: layer_norm, dtype: bfloat16, tag: dynamic}
  verdict: unsupported
  reason: no Expand kernel for this type
- name: cached_attention-error
  match:
    op: cached_attention
    id: ['cached_attention/forms/causal=false,feature=none,name=buffer_chunks', 'cached_attention/mask_shapes/mask=bool,mask_shape=2x1x1x7', 'cached_attention/mask_shapes/mask=added,mask_shape=2x1x1x7']
  verdict: error
  reason: 'Bug by ONNX''s Attention: at opsets 23 and 24, the kernel refuses a mask that broadcasts over the queries'
- name: cached_attention-crash
  match: {op: cached_attention, id: cached_attention/empty/name=batch}
  verdict: crash
  reason: 'Unspecified: GroupQueryAttention, whose schema is silent on an empty batch, dies of SIGFPE on one'
- name: lrn-error
  match:
    op: lrn
    dtype: [float16, float32]
    tag: convention
  verdict: error
  reason: 'Bug by ONNX''s LRN: the kernel refuses an even size'
- name: lrn-error-2
  match:
    op: lrn
    id: [lrn/ranks/shape=2x5x7, lrn/ranks/shape=2x2x3x2x7]
  verdict: error
  reason: 'Bug by ONNX''s LRN: the kernel refuses any rank but 4'
- name: lrn-fail
  match:
    op: lrn
    id: [lrn/outlier/, lrn/nonfinite/dtype=float16, lrn/nonfinite/dtype=float32]
  verdict: fail
  reason: 'Bug by ONNX''s LRN: one sum slides along the channels, so a large square, NaN or infinity spoils all later ones'
- name: paged_attention-error
  match: {op: paged_attention, tag: empty}
  verdict: error
  reason: 'Unspecified: the kernel of Attention, of which this is composed, refuses a query of no tokens'
- name: rotary_embedding-fail
  match:
    op: rotary_embedding
    id: ['rotary_embedding/invalid/name=odd_features,tables=stored', 'rotary_embedding/invalid/name=odd_features,tables=fed']
  verdict: fail
  reason: 'Unspecified: RotaryEmbedding does not check that the head size is even'
- name: lrn-unsupported
  match: {op: lrn, dtype: float64}
  verdict: unsupported
  reason: no LRN kernel for this type
- name: paged_attention-unsupported
  match: {op: paged_attention, tag: invalid}
  verdict: unsupported
  reason: no lowering for paged_attention
- name: bfloat16-caches-and-norms
  match:
    op: [cached_attention, paged_attention, rotary_embedding, l2_normalize, lrn]
    dtype: bfloat16
  verdict: unsupported
  reason: no bfloat16 kernel of the operator, or of those in its expansion
- name: segments-nan
  match: {id: segment_reduce/special/*}
  verdict: fail
  reason: 'Unspecified: ScatterND with `max` or `min`, of which this is composed, keeps a NaN only if it is the last value to arrive'
- name: composed-invalid-2
  match: {tag: invalid}
  verdict: unsupported
  reason: The operator is composed, so the runtime has no check of its arguments
- name: segment_reduce-dynamic
  match: {op: segment_reduce, tag: dynamic}
  verdict: unsupported
  reason: ONNX has no such operator, and the decomposition needs the shape of a slice
- name: cumprod-unsupported
  match: {op: cumprod}
  verdict: unsupported
  reason: CumProd has no bfloat16 kernel, and ONNX's takes no integers of 8 or 16 bits
- name: angles-unsupported
  match:
    op: [tan, atan, atan2, mish]
    dtype: [bfloat16, float64]
  verdict: unsupported
  reason: Tan, Atan, and the Softplus into which Mish expands, have no bfloat16 or float64 kernel
- name: norms-unsupported
  match:
    op: [reduce_l2, reduce_logsumexp]
    dtype: bfloat16
  verdict: unsupported
  reason: ReduceL2 and ReduceLogSumExp have no bfloat16 kernel
- name: geglu-unsupported
  match: {op: glu, dtype: float64}
  verdict: unsupported
  reason: Erf has no float64 kernel
- name: int4-ties
  match: {op: convert, attrs: {to: int4}}
  verdict: fail
  reason: "Bug by ONNX's page on 4-bit integers: Cast sends a tie away from zero, and not to even"
- name: uint4-ties
  match: {op: convert, attrs: {to: uint4}}
  verdict: fail
  reason: "Bug by ONNX's page on 4-bit integers: Cast sends a tie away from zero, and not to even"
- name: e5m2-overflow
  match: {op: convert, attrs: {to: float8_e5m2, overflow: nonfinite}}
  verdict: fail
  reason: "Bug by ONNX's Cast: without `saturate`, a value that rounds past the greatest float8_e5m2 gives NaN, and not infinity"
- name: block-quotient-in-float16
  match: {op: block_quantize, dtype: float16, tag: wide_accumulator}
  verdict: fail
  reason: "Documented limit: QuantizeLinear divides in the type of the scale, here float16"
- name: bitcast-lacking
  match: {op: bitcast}
  verdict: unsupported
  reason: BitCast takes two types of one width, and has no kernel for the 8-bit floats or the 4-bit types
- name: block-types-lacking
  match: {op: [block_dequantize, block_gather, block_quantize, graph_formats]}
  verdict: unsupported
  reason: no kernel for bfloat16, for float8_e8m0fnu scales or for some mixed types, and only GatherBlockQuantized takes float4_e2m1fn
- name: convert-lacking
  match: {op: convert}
  verdict: unsupported
  reason: no Cast kernel for float4_e2m1fn, and no Round kernel for bfloat16; Cast neither truncates nor saturates to 4-bit integers
- match: {op: [integer_matmul, dynamic_matmul], id: '*_matmul/eight_bit_weights*', without_id: ['integer_matmul/eight_bit_weights_of_one_sign/x_dtype=int8,y_dtype=int8', '*/eight_bit_weights/*x_dtype=uint8,y_dtype=uint8', '*/eight_bit_weights/per_row=true']}
  verdict: fail
  varies: true
  reason: 'Documented limit: without VNNI, pairs of uint8 by int8 products saturate at 16 bits ("Quantize ONNX Models", on U8S8)'
- name: einsum-implicit-capitals
  match: {op: einsum, id: einsum/equations/name=capitals_first}
  verdict: error
  reason: "Bug by ONNX's Einsum: without an arrow, it refuses a capital letter that belongs in the result"
- name: zero-point-of-each-row
  match: {op: integer_matmul, id: integer_matmul/zero_point_of_each_row}
  verdict: error
  reason: "Bug by ONNX's MatMulInteger: it refuses a zero point for each row"
- name: integer_matmul-no-terms
  match: {op: integer_matmul, id: integer_matmul/empty/name=no_terms}
  verdict: fail
  varies: true
  reason: "Bug by ONNX's MatMulInteger: with no terms, it leaves its output unwritten"
- name: bias-before-row-scales
  match: {id: graph_mixed_products/dynamic_layer/name=scale_of_each_row}
  verdict: fail
  reason: "Bug by ONNX's Mul and Add: with a scale for each row, MatMulIntegerToFloatFusion adds the bias before it scales"
- name: blocks-made-int8
  match: {id: graph_mixed_products/dequantized_weights, params: {axis: 0}}
  verdict: fail
  varies: true
  reason: "Documented limit: a float MatMul by dequantized constant weights becomes MatMulNBits, which rounds the other operand to 8 bits at the default `session.qdq_matmulnbits_accuracy_level`"
- name: products-invalid-unsupported
  match: {op: [integer_matmul, dynamic_quantize, dynamic_matmul, block_matmul, scaled_matmul, grouped_matmul, gemm, einsum], tag: invalid}
  verdict: unsupported
  reason: the runtime lacks this form of the operator, so it has no check of the arguments
- name: products-bfloat16-unsupported
  match: {op: [block_matmul, einsum, gemm], dtype: bfloat16}
  verdict: unsupported
  reason: MatMulNBits, Gemm and, at this opset, Einsum have no bfloat16 kernel
- name: products-float4-unsupported
  match: {op: [block_matmul, scaled_matmul]}
  verdict: unsupported
  reason: DequantizeLinear and Cast have no float4 kernel
- name: recurrent-empty-batch
  match: {op: [gru, lstm], tag: empty}
  verdict: crash
  reason: 'Bug by ONNX''s LSTM and GRU, which set no least batch size: a batch of 0 aborts the process'
- name: recurrent-types
  match: {op: [causal_conv1d, gru, lstm], dtype: [bfloat16, float64]}
  verdict: unsupported
  reason: LSTM, GRU, Conv and Swish lack these types
- name: no-decomposition-when-invalid
  match: {op: [filter_probabilities, moe_route, sample], tag: invalid}
  verdict: unsupported
  reason: The runtime lacks the operator, and an invalid case has no decomposition
- name: gather-of-a-range
  match: {id: 'graph_shapes/positions/dynamic=true,name=backwards,*'}
  verdict: error
  reason: "Bug by ONNX's Range and Gather: GatherToSliceFusion makes them a Slice, which counts a limit of -1 from the end and so gives nothing"
- name: nonzero-of-a-scalar
  match: {id: nonzero/scalar/*}
  verdict: fail
  reason: "Bug by ONNX's NonZero: a scalar gives the shape (1, N), and not (0, N)"
- name: shapes-invalid
  match: {op: [argsort, dynamic_slice, dynamic_update_slice, searchsorted, sort, stack], tag: invalid}
  verdict: unsupported
  reason: The operator is composed, so the runtime has no check of its arguments
- name: dynamic_pad-symmetric
  match: {op: dynamic_pad, attrs: {mode: symmetric}}
  verdict: unsupported
  reason: ONNX's Pad lacks this mode
- name: shapes-types
  match:
    op: [argsort, compress, dynamic_broadcast_to, dynamic_pad, fill, nonzero, searchsorted, sort, unique]
    dtype: [bfloat16, float64, int8, int16, int32, uint8, uint16, uint32, uint64]
  verdict: unsupported
  reason: No kernel for this type
- name: irfft-other-bins
  match: {op: irfft, id: [fourier/cut_or_padded, fourier/nan_cut_off, fourier/dynamic, 'drawn_spectral/inverse/*quarters=3,*', 'drawn_spectral/inverse*/*quarters=6,*']}
  verdict: fail
  reason: "Bug by ONNX's DFT: with too few bins for dft_length, the inverse does not mirror the last one; with too many, it may read the surplus"
- name: irfft-scale-in-float32
  match: {op: irfft, dtype: float64}
  verdict: fail
  reason: "Bug by ONNX's DFT: at a length that is no power of two, the float64 inverse is scaled by a float32 1 / n"
- name: cubic-shrinks-channels-last
  match: {op: [graph_signals_and_boxes, resize_bicubic]}
  verdict: error
  reason: "Bug by ONNX's Resize: the optimizer moves the transposes through a cubic Resize, whose channels-last kernel refuses to shrink"
- name: grid_sample-far-away
  match: {id: grid_sample/far_away}
  verdict: fail
  reason: "Bug by ONNX's GridSample: far outside the image, `border` gives 0, and further still a point is read from inside"
- name: sampling-bfloat16-unsupported
  match: {op: [grid_sample, irfft, nms, resize_bicubic, rfft, roi_align, stft], dtype: bfloat16}
  verdict: unsupported
  reason: no kernel for this type
- name: float64-unsupported-2
  match: {op: [nms, resize_bicubic], dtype: float64}
  verdict: unsupported
  reason: no Resize kernel for this type; ONNX's NonMaxSuppression does not take float64
- name: nms-unsupported
  match: {op: nms, dtype: float16}
  verdict: unsupported
  reason: ONNX's NonMaxSuppression does not take float16
- name: ranked-pool-nan
  match: {op: [max_pool1d, max_pool3d], id: 'pooling_ranks/nonfinite/*', dtype: [float16, float32, float64]}
  verdict: fail
  varies: true
  reason: "Unspecified: MaxPool drops NaN, depending on its place in a vector"
- name: ranked-pool-minus-infinity
  match: {id: 'pooling_ranks/minus_infinity/*'}
  verdict: fail
  varies: true
  reason: "Bug by ONNX's MaxPool: a window of minus infinity gives the least finite number"
- name: window-types
  match: {op: [conv1d, transpose_conv1d, grouped_transpose_conv2d, max_pool1d, avg_pool1d, max_pool3d, avg_pool3d, adaptive_avg_pool2d, max_pool2d_indices], dtype: [bfloat16, float64]}
  verdict: unsupported
  reason: "Conv, ConvTranspose and the average pools have no bfloat16 or float64 kernel, and MaxPool none for bfloat16"
- name: window-integers
  match: {op: [max_pool1d, max_pool3d, max_pool2d_indices], dtype: [int16, int32, int64, uint16, uint32, uint64]}
  verdict: unsupported
  reason: "ONNX's MaxPool takes no integers of more than 8 bits, and ReduceMax and ArgMax, of which other orders of indices are composed, lack some"
- name: block-pad-types
  match: {op: space_to_batch, dtype: [bfloat16, int16, uint16]}
  verdict: unsupported
  reason: "Pad, of which this is composed, has no kernel for this type"
- name: transposed-groups-invalid
  match: {id: 'transpose_conv_groups/invalid/name=groups_and_outputs,*'}
  verdict: unsupported
  reason: "a filter of [C, O/groups] cannot state outputs that the groups do not divide"
- name: window-composed-invalid
  match: {op: [adaptive_avg_pool2d, max_pool2d_indices, space_to_batch, batch_to_space], tag: invalid}
  verdict: unsupported
  reason: "the plugin composes this operator, so the runtime has no check of its arguments"
- name: window-composed-dynamic
  match: {op: [adaptive_avg_pool2d, max_pool2d_indices, space_to_batch, batch_to_space], tag: dynamic}
  verdict: unsupported
  reason: "the plugin composes this operator, and no one decomposition serves all the sizes"
- name: attention-error
  match:
    op: attention
    id:
    - attention/odd_scales/causal=false,scale=0
    - attention/odd_scales/causal=true,scale=0
  verdict: error
  reason: "Bug by ONNX's Attention: the kernel refuses a scale of 0"
- name: attention-error-2
  match: {op: attention, id: 'attention/odd_scales_in_other_types/dtype=float16,scale=0'}
  verdict: error
  reason: "Bug by ONNX's Attention: the float16 kernel refuses a scale of 0 too"
- name: attention-error-3
  match: {op: attention, params: {mask_shape: [5]}}
  verdict: error
  reason: "Bug by ONNX's Attention: the kernel refuses a mask of rank below 2"
- name: attention-error-4
  match: {op: attention, dtype: [float16, float32]}
  verdict: error
  reason: "Bug by ONNX's Attention: the kernel refuses a mask that broadcasts over the queries"
- name: attention-fail
  match: {op: attention, dtype: float16, tag: rounded_once}
  verdict: fail
  varies: true
  reason: "Documented limit: the float16 Attention keeps its scores in float16, the default of softmax_precision"
- name: attention-error-5
  match: {op: attention, id: attention/empty/name=batch}
  verdict: error
  reason: "Unspecified: the kernel of Attention refuses an empty batch"
- name: attention-error-6
  match: {op: attention, id: attention/empty/name=queries}
  verdict: error
  reason: "Unspecified: the kernel of Attention refuses a query of no tokens"
suites: # opcert's record of each entry's cases: --update-baseline writes it
  activation_attributes: {fingerprint: 0eee04ecf553078f, profile: standard, cases: {bfloat16-unsupported-4: all, float64-unsupported: all, relu-unsupported: all}}
  activation_exhaustive: {fingerprint: fba459b2df91cfcb, profile: standard, cases: {bfloat16-unsupported-4: all}}
  activation_quantized: {fingerprint: bc28a9d5fd9d4480, profile: standard}
  activation_shapes: {fingerprint: 65c736ce84afd3b4, profile: standard, cases: {bfloat16-unsupported-4: all, float64-unsupported: all, gelu-unsupported: all}}
  activation_values: {fingerprint: 4f3806a94721b686, profile: standard, cases: {bfloat16-unsupported-4: all, float64-unsupported: all, gelu-constants: "0Sm8lBwV:4.2e-08:5.6e-06", gelu-unsupported: all}}
  arg_extrema: {fingerprint: e66a11e9cafc8874, profile: standard, cases: {bfloat16-unsupported-5: all, int16-unsupported: all}}
  arithmetic_floats: {fingerprint: fa8af295292f301e, profile: standard, cases: {bfloat16-unsupported-3: "-9CKvXzW 0CvhwAoi 0QEDOTk7 0R0EXCgU 1H4a0ycf 1ayIibxy 1p3K_9JW 2xQ150kC 3eHIJXFd 3ixB7_DA 3lVge4Ze 6XoR8B-S 8AUyvxsK 8hRX3poa 8qvn8TgH 9VVqSmwJ 9kKN_Zeg A3fCo5un AWYzEvcn AlK7Pcxu BGJfpnq_ CneVVDeQ CwPIkbjO DPvjez5N FSy-gZY5 FwbZVAWk I5wcTk9z ILFJtrPO INnS5zpb IeEcLtTG KQtujGaS KZCJ5u8M LROstBuF M33huhYw MDPXWKq0 Md2ytr5J Mfw8-cJB O9nrL8dn OZH0nJRy OyHRohe0 Pak9zuG9 QsI-exdl RWRlme8x SLjf8A16 TPUsSuft TRvo7_69 UUszLXdA Uksp5Cbv V0DlNweK Vl_iO4Mw W0sodsIX WA0zQWpI Y8Vksr47 ZUPswi_H ZbxMhPBC Zedm3i_T _gHJjviT a6QC9aAU aQC3WdCF bOefEDiE bUuQUCVj bkG3EuvT bwABv1eD dSzdFsVf eE6gxqhS f9i97S3S f9j2rRt2 gLVIC6yi gmCHfEQj h51x0XB3 heMMrHvB iHO669U4 ikV3GOGq jbIZzd1h jihMUtdy l7qAYwKG oa-boeP3 or3yCu7e pfQ7gMUq pjC4Py-X scx5eHFV slfpN5cr tj4Lnq-_ tvBri6Kk uK_T-tcX usX2XGxH xI4guGIi xwT8e2OO zmr8Cn_G", maximum-unsupported: all}}
  arithmetic_integers: {fingerprint: c31fff78a7cf3703, profile: standard, cases: {maximum-unsupported: all}}
  arithmetic_quantized: {fingerprint: 30efc880a5f11e95, profile: standard, cases: {mul-unsupported: all}}
  arithmetic_shapes: {fingerprint: 0786c650404b4507, profile: standard, cases: {bfloat16-unsupported-3: "6jFd01Lq 7A5rSj-2 FSWS-EWD HDqMeOMN HEHfF6SY OVZO5l-z QtD9Vvn5 XWGzcuLd Y3bTLIBL ZvlGYvgb g6hk5qdB py1BFkGc vUO2DMsd wJleel7z xum0AbNj ylwhaNT7", composed-invalid: "3xmpFSXi 7fQJALj2 MN0TEfl7 NoA6orfk VVWkxbT1 WDCp1nXx gUUrT5XE v3J0j5vo", maximum-unsupported: all, pow-unsupported: all}}
  attention: {fingerprint: 4a2d1ca802ddfc58, profile: standard, cases: {attention-error: "kNd1Ebn4 xM_KS6qQ", attention-error-2: "fXMMbhSc", attention-error-3: "0ujVid8g 4bM9ypjw C_a-7MFL f_tSOUP0", attention-error-4: "1OMUerC9 8jPnEzBP AmwhS9p- HSS0bKew ILeC7-Ma KK0li_V3 KLj4sgbI L99ISAEE M-tkMsq6 ODSQUYIJ PUmUxxLV QFbcy1A7 Qwym7p9L VBXXYnE- XiQGT_Cl ZoyOWgdA au6k7rMu k4OBIG4a ljntH3_i mT1C6txu pa4PBbf- rn9nsOG8 vqFzYIWY wDGWcn3T wi9QmPE8 zBwmm-hd", attention-error-5: "pV_bk-Wu", attention-error-6: "GvQADBQ2", attention-fail: "9hEyUxWA:0.00066:0.00099 P9GgQRY7:0.0036:0.3 cNahyD2t:0.0017:0.15", attention-scale: "XmwFJ3zs:9.8e-08:4.2e-06 bDG9Wlbe:8e-08:1.2e-07", bfloat16-unsupported-6: all}}
  batch_norm: {fingerprint: cde37362eb7ec4f2, profile: standard, cases: {bfloat16-unsupported-6: all}}
  bits: {fingerprint: f2e93851cef0c261, profile: standard}
  broadcast_to: {fingerprint: 033fd56f010b1146, profile: standard}
  cast: {fingerprint: 82c0de07d82320c3, profile: standard}
  clamp: {fingerprint: f1b323799f971757, profile: standard, cases: {bfloat16-unsupported-4: "2zsOChZf 51DGWx5H 722H8kuj 99PiMlyW BeigFozN JRHgQd1H JrbwEK7H LPX8tbOw Mt9fzrvb NvfXZGbh O26W8kVN ZPxRL1s2 dr3WxvzY eQ0d4I09 nZ3uf3AA qBccZlPq roXN1E3_ uXLEHSvp wN-SvgSm", clamp-unsupported: all, clip-absent-limit: "3PCXKTcY:inf:26 ECfgwmE_:inf:27 NjyPk7VV:inf:27 SL44LV8i:inf:26 Vjq_oHcC:inf:27 VwwGrzyQ:inf:26 y5IvSl6c:inf:53"}}
  comparisons: {fingerprint: 96303ef5eabcfd3d, profile: standard, cases: {bfloat16-unsupported-3: all, composed-invalid: "L-4UrMlb Qds9c0vG Qx9jBXOR YBrmm1xn"}}
  concat: {fingerprint: ea0fb1b18e344c08, profile: standard}
  contraction_quantized: {fingerprint: 47c86ea1bb5b0a1f, profile: standard, cases: {bias-made-int32: "cSYMC_Qf:1.4:1.2e+02 dpD031fq:1.3:1.3e+02", composed-invalid: "9VPjImHN VjzJNGt-", gemm-bias-scale: "2UzQZryi:1.2:24 5ZyTD4ZJ:1.1:22 HzyylA8_:5.7:45 QCkv1xLN:0.17:4 UPmDA1F3:0.87:15 jZFnbX94:1.4:23 nhrj_1oP:0.74:14 otptvqfF:0.44:8.4 pZTVA6vN:4.5:50", matmul-unsupported: all}}
  conv2d: {fingerprint: ddcfdc7f9ad721d4, profile: standard, cases: {conv2d-unsupported: all}}
  conv3d: {fingerprint: b66e6832d5bf6d6e, profile: standard, cases: {bfloat16-unsupported: all}}
  conv_quantized: {fingerprint: 5bdb320613023e9c, profile: standard, cases: {bias-made-int32: "XqQL7nwT:1.3:6.1e+02 vgj6eLqN:1.5:6.3e+02", conv2d-unsupported-2: all, conv2d-unsupported-3: all, conv2d-unsupported-4: all}}
  cumsum: {fingerprint: 2bd797a8d6b7de12, profile: standard, cases: {bfloat16-unsupported-5: all, int8-unsupported: all}}
  data_format_dim_map: {fingerprint: 42baabbed399fa9a, profile: standard, cases: {composed-invalid: all}}
  data_format_vec_permute: {fingerprint: 3a3ade607b17f91b, profile: standard, cases: {composed-invalid: all}}
  depth_and_space: {fingerprint: d8499e4df223e172, profile: standard, cases: {depth_to_space-unsupported: all}}
  depthwise_conv2d: {fingerprint: 833bb2828a5293b7, profile: standard, cases: {conv2d-unsupported: all}}
  dequantize: {fingerprint: f29a9e3ea6d75226, profile: standard, cases: {dequantize-unsupported: "13Rvr62v 1rZvGJ6k 8MeM72Pf 9SRe8L1W AP3Hm99V Hu_fxMfo b8vMxj6s rjuJgw9a sHKlGtQq yfVr1Hw9"}}
  drawn_attention: {fingerprint: 8c7849a7401f712b, profile: standard, cases: {attention-error-4: "-5N611tR 078gCxKI 0Iao_XTW 1ol0kZmK 4XuDorw3 5tTaRunu 6DcQV2E_ 6uP4ZpjC 70fXLatm 7ldMM0vM 9DPSXBnU 9NI1fvvt CUz3c6Kf CeMk8dVp E9r6rQPr EUIGaFZI F31rwjzi GbqG1lPl IjDUkP6s K4_eT0LB LC9afCie OFS1ViEi Ok_O3HtH Oxlbf_2A P0dmYuDf PKVNxIol Pl-FJ4Hd QH_uRoUu RARK9CbD SLHv1naJ UqgmpHqV W0nfddJW WvbJ7w69 X5BNMArQ _Qzu5lNJ a4ZOtDYT bkii4iJU dP0d_0CT dfOGWBEF eQm6zOhf fs309G__ gXWV81hl hL4H0zgc hryfzuBM jYh8RFzW jl_2P7OM kIWJOcmL kyHJFxrM lBzCRYRH o4aa_Bfo pX7IEEgc q0Mx9N_0 qq3GkkcW r3Mjq2wF rDxWU2cM s-Ie8qcm xyA-ci2Q yEWKLQwW yTUG6Jgo zp6cnwiW", attention-fail: "0FmGZ4Yw:0.0031:0.24 0V4RjviR:0.0024:0.11 7YFjTwU3:0.0035:0.32 7lC1Y7TC:0.0016:0.0072 Fa32APBn:0.0021:0.064 JMPY-Fqp:0.002:0.31 KO9fi-fM:0.0047:0.084 LxF4JHcY:0.0026:0.26 P7m6Jxil:0.0013:0.048 R_KODjxE:0.0016:0.061 _NP62_rO:0.0091:2.8 h1WS5F-I:0.0019:0.03 mwJBFjxn:0.0024:0.17 nINZUh5F:0.0018:0.081 oNngnVwJ:0.0021:0.076 p1wwa5AS:0.0024:0.18 qCFhO_ek:0.0025:0.54 ql8-UA4G:0.0043:4.5 u3_tl0ve:0.0024:0.22 wxN9PgK8:0.0018:0.034 z7KlcWDy:0.0008:0.002 zDObNG3D:0.0033:0.51", bfloat16-unsupported-6: all}}
  drawn_binary: {fingerprint: 15993573aa613a23, profile: standard, cases: {bfloat16-unsupported-3: "-8350cfL -DX3oZG- -Jd8mwqR -RbcVH1o -rQC9tIn 07MimDjo 0KLPNoDE 0LSX_DkN 0S8CPKbH 0jo_o_Xe 0rZugLMY 1YKaVJ0m 23cqpkOe 23n7rOU5 2K0DRbCB 2RVMvTJS 2c-yCZQc 2sjunlSQ 37l2RaS1 3T1HduK- 3pF7aXpF 3yIgGxhg 43hc9zPi 4dufmZKp 4oemo0vD 50YCFbgS 5OYWGskC 5WFtDvCc 5Y9TVRzP 5h_ZNQLF 5m8J1dRX 67cq_tpM 6Q1cO1qK 6RmlW1YG 6UOS9B1z 6muo03LA 6r7bMlQI 75USCaKx 79Uc8Sfp 7OYwTmoE 7wQAWQgM 8EODqFkE 8V_HKEUZ 8aGvvBnJ 8cbAFsP9 92BmbhO_ 9BOsKD-q 9jftpu6G 9os8pNGx 9tutg43u 9xN-r4yh AFIQFFFO AOeeKZKQ A_EOUsVc BCdQcNBQ BFeh-yCW BKs110z6 BqVnCa45 C2NGPS2K CHL32cP7 CoS7WrQl CyiPOeVd D5BU6ok6 D8CukZKn DDcLgPBq DGO_caN0 E2KZbUlu EFQ9HkLo EI0j35cN EOjsvP0B EUx76oze EaFZ6adQ Em0dvuBa FIMxdwBF FhwdXNmL FqOoliLv FzRVxIv9 G0SgRawk G1a92XMd G7S5JbaF GClO7Hv9 GYl1JtXM Gy6sMvQg H2JTjuqS H5FYyYSZ HEgCEn7o HJE5MOwL HgkkOdZK I09Lpfm6 JIy7hUKI JSWn82e9 K9KePQZG KHSVtwp9 KhWj2Jw7 KoxymL6e KssIjVgK L6OFU_8I LW1m4cW1 LbUYVppm M0Tqr_1v MN_ZN4Us MSxRNB6M MpBNr_j2 NTT_SBi1 NyOlQg03 O3NDSeOI O6wtXZ1y OVIiXVCE OaWhmhPP OctsoHkv P58qWbcH PMQs6Ua- Pd0WY2-t PdcbaXfk PiYtR1lt Q3zOf31J QCjjmISH QGJzGwMP QOVogWK8 QqPXGNbC QqkSGmp1 RPIttTNK RT94Mkm_ RbBbXyDA RsvdhrOF RvXW1aqr RwI7BtsE S-q-a4Qz SPqSswan SQAjLbI5 Sf78VY4p ShGWH0W9 T4nrbh6U T8rB1469 TKd7H8Hh TMnLPPgN Txd8jciB UBuy5kT8 Ue_DTotk UmKQFTnm VOQeA3wN VQKtaiSi VWthaDhH VXENeP9E V_O9oSWV VmqbAgYD VxH1Bcor WNu_3cjO WW0WWmDd WkMB4PPk Wp3cs7sg WplYNySJ XGNTdI-5 XS_hGgOI XuDh4e2K XvDxaZ_1 Y4gUozqv Y6P-4O7F YYWpDS7a Ynl5Kl92 Z64WSLAM ZF2J2X67 ZQzqNvZU ZiDkFPMC ZygKynVO _aUwG3jX a8HuTfQU aOmHycTq aTDOfr-2 aVYVQAKW aaEIprax axTfnbSR bErb0vAB bNHIODu8 c8aBIBv2 cCkka2l8 cSqu1thy cTZhcLCV cnx5WzMm cszlKMVE dEvMUCpP dQ0hi_6x dW2u3gN9 drWqVUg0 dxA8VH_8 eB1-ZolL eYK1wgEX eYtlCE-v eepvf_jQ evcPKfJS f8ejWFZj fDXT8eVs fKASkfgo fOmzzhH- fXl1baXF fz5VRjk2 g0mRcuFt g56-gV92 gQ7d1JXB gUTHPl6s gUbzm8xG gj9_yY44 h392zHtQ hI97IVj3 hWiPUMsI hWjdMDKM iO6vQ3c2 iU1brF1F iiSrkw8a ikDAl0q3 itCYZ7qU ixMye2qD jNA_cqmX k5Fz-O_G kBah6Gul kJ2OWt-l kVU_AEnL kiFDGIgn lFtjBYbQ lRF4pEZt mMUZLs03 mlmSNMw4 msPg2Wi3 mvLttpX2 nE-eS_Yp o6Dj8Cf5 odoI5fac ohEgtQBD opNR8dqM p3tZ48kf paf3wMWm pdNBNh7O q6PTa4LY qMYLCB5c qP0qAo6U qWAf1w-6 qsCpQSQH r-SazOgK rXZ8UsbJ rd7e4rxq rf0-0F6I rpfBxKMy rvAxPD87 s8ZvvMmf sDpwXkeL sXr2uBUx sc_yRIQj sfqLACC4 sj0mMxiB sjkZ1f9_ sloZ-aoy t67IKLYy t6zHbsWH tEEn1hpk tO3Vc6NU tYbYDmek tZlOF4kM uFdsHZFQ uO6DoUjH ul7bggva vKpwv3_S vLSAwnch va4o-bIi vi-c6HMQ vit72nEv voLs1tCq voo5hXhT vxF98ZlM w58qpGa8 wO4t0Ruk weMl6_oJ wfWdbTLc wxK3lHUH xWrb97EU xnZsQi3E xpZr4wz8 yI0v_d3j yNMCZEj5 yW8ED_te yfBIFc7a ynoLzGnf zDpysUbU zmyHmWiy", bfloat16-unsupported-4: all, broadcast_weights-unsupported: all, float64-unsupported: all, maximum-unsupported: all, pow-unsupported: all, select-unsupported: all}}
  drawn_convolution: {fingerprint: d82cc3be8b7bcdc3, profile: standard, cases: {bfloat16-unsupported: all, conv2d-unsupported: all, int16-error: "qD2BOrb-"}}
  drawn_images: {fingerprint: e77a795d9e30146c, profile: standard, cases: {bfloat16-unsupported: all, bfloat16-unsupported-2: all, depth_to_space-unsupported: all, dilated-pool-padding: "1q-ZTvEt 6Xg7lxOA 9QYuB6OE Ch2-iv3E EHYjBjYg FqyV_g4B GO6pQoPf ZHaqky0J ZZSnh4de aCCO96hV c2qTUoMU l-KC7R3v", resize_nearest-unsupported: all}}
  drawn_layers: {fingerprint: 0fd463c1d4fe2e99, profile: standard, cases: {bfloat16-unsupported-2: all, bfloat16-unsupported-5: all, bfloat16-unsupported-6: all}}
  drawn_moves: {fingerprint: cf1d5361d72dee8b, profile: standard, cases: {bfloat16-unsupported-7: all, one_hot-unsupported-2: "3fWWmUcQ 457o2DWf 6GofkUQy AsUJhRL2 CYHD3fxM D6e4oiKl DLSE6lWC F6KLj0R0 I9YhgpAq Igtu6MFn KhEo9uxx LDyWn7IE MSniH4ty MWKGHeEa P9ZS7Eag PKJRmkr3 PhTVxxWU U6s15a67 aDIFL-S5 cKnwdzmm dgD5a5f3 icySB9ug iy95VoQa jWeKgza7 k3kG-H8P s0oocK1N ub8SkqgB vNUajyMS vUW4FDqk x1amwjnW zddn3PtL", one_hot-unsupported-3: all, pad-unsupported: all, scatter_nd-unsupported: "-VIl67DB -fsqERGh 0QyVgOwR 1g8UxmLv 3tlF48wp 5Fupn2ES 6NtEW4op 7XAiqtND 8PM1CdPw 9pC6oDLp APQ83FK8 AercCIg_ AfQy5pAv AwKCvQRV CeXKjClP CwAFXC_4 Dks04CNN GOw850GS GZCyOAEX G_MdywDT GgaDz1Ko Gs645Dey GsK31CDf HlAfyKa0 I0M2z27x IcWgUkhd ItnokPhE K5TddbB6 L0XdL4Iy LeZoY9-1 M7DXWHeG M_OXLx-m MsuoozIi NauFAXkR NwBySPKG O80ota6C O9ezRwFz Oa29lhrJ OqNsvWGE S-dDTaW5 S0Qwy5uK T7Wm5NAe Tczp-xU9 TzmN7ZP8 U2xpjdOW UQcbhGAs VetBsqbD WV563fKo YAUQE1ym Yct9ihE2 Yf2bNSAM Z0rFPo0G _EZg3QZN bYPRLdVa blx_57b9 bq56EG4L bzHpHW1_ cRtMkkXS ebYhjAqX f0OIP9Zg gRS747lf iEi9KzF6 j4c55211 jOVrs9-u jYAhqlVA loDqn0MR m9wrp8wX n_B6YXO5 nbUgKubj oxYLqWWQ pFOai0ic pOIid_b0 pdNsbcae prdpUCYF txbQfv2b uP0crQnc uVCcMtVe v-2YkTlx wOL2iA3R xDXCobP0", triangular-unsupported: all}}
  drawn_products: {fingerprint: b5f341f05c496865, profile: standard, cases: {bfloat16-unsupported-2: all}}
  drawn_quantization: {fingerprint: b0bbe53c518def27, profile: standard, cases: {quantize-unsupported: all}}
  drawn_rows: {fingerprint: dc8b55fc21b59406, profile: standard, cases: {bfloat16-unsupported-5: all, bfloat16-unsupported-6: all, layer_norm-unsupported: all, reductions-in-float64: "KGC6R6It:8.7e-17:3.5e-16 ibs5Yb5q:8.9e-17:1.3e-16 j73otjJ9:5.5e-17:5.5e-17"}}
  drawn_unary: {fingerprint: 42741b67c89ebaa7, profile: standard, cases: {bfloat16-unsupported-4: "-9VCXQug -BveqCoP -Sd8J3Gf -Zt7cx8- 0FrWz3_x 0IZ7y6vS 0P3obttp 0TrP1U8a 0_825XgN 174QV2Lv 1U6DSn6G 1ZfqC49c 1oe9h5AF 1tflFTf7 2Bf0y6gb 2GeKj9D_ 2RbXdd0V 3464MwmV 3HyQU_7X 3ZPh1Nr0 3oC_B0F0 4Ok9twej 5-eudOnK 54D5Z8LQ 5J3kOd43 5Ztraetk 5jNW8x5K 62FkIB3f 65VJHeqX 67DwqPHs 6IRkZMxw 6_4_Pkuq 6aiXzKpI 6keamwRN 78yflz32 7EBmUFn2 7IosVvfW 7b0Rtc9A 7x4GbQWP 8jt1-WML 97xBu9G_ As9QLvAG AwPvnhxc AxIqpBah BBjcDdP5 BIPGyYDi BKp-NYJN BP_ioJ2T C-TYHr6O CCQqYwT9 D1Rho6Xk DRxYfAXw Dj6ry_3U EEmIXsBU EFrQAdWY EZbc1JXn EnRodOo- EuPLEQbQ FMzP6fgD FcPvz7PY GKyWLH5j Gd5Az8Al H3llGMKg HkfGWEPB HpiEMwpf Ijzil4ir JVjgEQgL KH_XuXxn KMG30YZF Kz6sQsE6 L5xYwgSF MFtNadhJ MvkkoGpH N662ZDxe Ng1GA9TA NijxUOhu O8Bz4opY OXC5AFlx OavdlT8n PnxXljmq Qq1vXSxG R3M_3vx5 RrK9HLrD SJZMwCJf SPXGI7t8 T1QMD5oi TnPK7G0N Tnzw-qI5 UHkZb4M8 UhM1Y-T6 UuBlqs8C V4PbbNYT VgqznTQZ VriYKeig VsDjeXxv WOlaiINl WTqutlHs XfcvLBEP Xu2RnqUn YaERLfo9 YgxmUtu7 ZOosDjZN _1rrySlu _NSmVdwn a6Xd8jil aUIvHk0U bQ5LJ6Kd bR-y6CFT bYlmTvh2 bb2o-xEx bmqZDdqx c4XihTIx dIoxGt78 daVx8FHE e6nI-bZq ekb5w3cJ fVIW5Phb fvhF4Mmd gUPVK_8N gltSwprn gmb1PVO6 gx1gs416 hAzUMtQG hBSndu9U hh9U4XT5 iUQV9CHC jJ1lKmj6 jThqgjx9 jpcBdShe k0R6_EL9 kIdHegqS kYmUnjDF kpi_GabH kw2dImdR lIM_sQ2Y lNCCD2NR lUi8ni8y m3ZxE63L mKgDOZa3 n05SoDCm nq9-gLq5 pTHV4OYn q539Pw23 qAD-DlCL qn2orIA6 qoHtIfVZ rKJj6C13 siE1B7XF sz5YpMKy tlQTkwsH ueQrFjaz ukWw45-d uqeEpkgh vXhcEd_g vfOSh3xT w2aVVOem x4Ut0AR- x6cAlEUn xF8TIkbd xYRp1FC8 xjxJZ6Xk xv0jmwK2 yReQlgmS ysXtBrLC z9Qs2OYe z9SoXN2O zFsYBacO zSyYcQH_ zm53Porv", clamp-unsupported: all, clip-absent-limit: "0O8mkbM0:inf:2.5e+02 CflAIbmu:inf:8.3e+02 EwaQzHuF:inf:3.1e+02 JfCTtv4N:inf:29 QYWA7PMI:inf:3.4e+02 e3Vu0G7q:inf:1.4e+02 vba0dHZ-:inf:1.8e+03", float64-unsupported: all, gelu-unsupported: all, relu-unsupported: all, sign-nan: "90kvl-vp:inf:2.1e+02 BXcTYx7K:inf:2.6e+02 IuZO_GfV:inf:20 kG47xk8I:inf:2.3e+02"}}
  dynamic_reshape: {fingerprint: e0554dbeacc1f816, profile: standard}
  fully_connected: {fingerprint: c2920daccf70b35c, profile: standard, cases: {bfloat16-unsupported-2: all}}
  gather: {fingerprint: 09bdfb7f2f481a9f, profile: standard}
  gather_elements: {fingerprint: 510c8e0222e26da5, profile: standard}
  gather_nd: {fingerprint: ace464fddd639f7f, profile: standard}
  gather_values: {fingerprint: e4c073899703252a, profile: standard}
  graph_activations: {fingerprint: 28e456b577cf1ac1, profile: standard}
  graph_algebra: {fingerprint: 7562f53dcde4f3f0, profile: standard, cases: {graph_algebra-error: "0K5pBi0U", graph_algebra-fail: "2pMbUB5c:1.9:9.1 RsdNl6LS:2:7 VlVvJFDv:inf:inf afwBmE8N:1:10 i0SNFB0S:inf:inf"}}
  graph_attention: {fingerprint: c20a0e633143c3e3, profile: standard}
  graph_blocks: {fingerprint: 9703829951ce080a, profile: standard}
  graph_buffers: {fingerprint: 8d52c9528cbdc982, profile: standard}
  graph_casts: {fingerprint: 076a38be7b790222, profile: standard, cases: {graph-unsupported: "gkGs65Q9"}}
  graph_convolution: {fingerprint: a780f83a02a70136, profile: standard, cases: {graph-unsupported: "cMciJ8xG oVJflFrA"}}
  graph_folding: {fingerprint: e9d95d22406ba054, profile: standard, cases: {graph-unsupported: "mlIRkqyE"}}
  graph_indexing: {fingerprint: 1d880268a8ff5356, profile: standard}
  graph_layout: {fingerprint: a54a2ea13b3f3b6f, profile: standard}
  graph_layout_chains: {fingerprint: 394d8bf569c5c4d2, profile: standard}
  graph_logic: {fingerprint: 9c128080d736fa0a, profile: standard, cases: {graph-unsupported: "o9faxnsB", graph_logic-error: "5epL30x7 H6pgECoX VvdjiWs_ qzLB2rSN", graph_logic-error-2: "5zCGz4d9"}}
  graph_matmul: {fingerprint: 403d9f3a592b388a, profile: standard, cases: {graph-unsupported: "FsHepN2Z"}}
  graph_norms: {fingerprint: 2674fe1cdb1d38b4, profile: standard, cases: {graph-unsupported: "GOHSIHSw", graph_norms-fail: "0D-bENGK:1.9:32 8o4H_8Av:1.3:17 L4rWrtKa:3.6:57 Ry3HsHD5:0.033:0.41 SH7p1ZiK:1.9:23 Y6tk5z2a:0.93:20 a_pKJ0H4:0.46:6 fcylQkQc:1.6:36 jPKOlaCr:1.6:8 yWqPjL0m:0.9:20", graph_norms-fail-2: "h4twjaID qYtRk2G3:inf:inf zqDM6GGW:1:15", graph_norms-fail-3: "JQxKJXgk fFG1jAcy:2.3:26"}}
  graph_pooling: {fingerprint: 104bbdf6d29ccee8, profile: standard}
  graph_quantized: {fingerprint: 92892e6f1caff288, profile: standard, cases: {convention-fail: "h4lKKS_m:0.017:0.15", graph_quantized-fail: "5KnsCDxA:0.79:16 FBKzUKd0:1.6:6.2 xIP5d2CS:2.4:9.5"}}
  graph_reductions: {fingerprint: b0fb28639204f96b, profile: standard}
  group_norm: {fingerprint: eabe7af12e97ad93, profile: standard, cases: {bfloat16-unsupported-6: "0WxUfSYE 7oFDkSct 9Kim0v2z IXf7hes7 KuefcPBD Kv6ZnjK8 Lq3j1X2Y MKFzZgxp P1WhMaCn T5upPPjl ViVmAhCG f20gx3-s h9_FaKj6 qR5TKVcp tGjg4Vr1 vRBEKM1X vqAcY2MR vrPLuwrq wq94VaW8", empty-group-norm: "2I8VwfYz Nzz0Gf-S", one-pass-variance: "F2uFuoYy:1.2e+03:1.5e+02 I1ZRzTLJ:inf:20 vPZIj9Yx:inf:1.3e+02"}}
  layer_norm: {fingerprint: 149816d6bc5fe159, profile: standard, cases: {bfloat16-unsupported-6: "0382YuKl 1JtK8LJy 3fm8sMkQ 8MxF-xmh 9vYA2zAv B9Bkj_zf BHbewbzD CZuRYOSc CqeBy95i IpxqWxn0 KTSMF4RV KsyFlA3L Qghm7JHW TkHOpRe9 W0YjtP5x X18K51LI Yb8_5WL3 Z3Ebd9wl _LCtQcwL aohK8UkR enTDwmyW f58jdsxw l-yqfKQA neMzCGgi pmJx7koN uM3SB9vi yXFHSWiL", empty-norm: "EFdWEyat irkjj8t0"}}
  layout: {fingerprint: 78496510b642c6d2, profile: standard, cases: {bfloat16-unsupported-7: all, depth_to_space-unsupported: all, pad-unsupported: all}}
  logical: {fingerprint: 102303d550f3a54d, profile: standard}
  logical_not: {fingerprint: 029a9c15d83fd7dc, profile: standard}
  matmul: {fingerprint: b4b6f299185dffe6, profile: standard, cases: {bfloat16-unsupported-2: all, unsigned-no-terms: "iCaFT4ag mH1Om-Xd"}}
  one_hot: {fingerprint: 700a79e8781f7bc5, profile: standard, cases: {one_hot-unsupported: all}}
  pad: {fingerprint: 053fd311dac3b0e1, profile: standard, cases: {empty-wrap: "ia1tD2oT", long-reflection: "-48ZvWMZ 3EW8hLgg 7VaJO7fu J3oKg2G3 mKxq9Kwp wan7ukG3 xiDrF-hq zb0Qe29L", pad-scalar: "4K4bZnue 9KTYftEu YNaDti8K sJT-UeUq", pad-unsupported: all}}
  pooling: {fingerprint: b8e6041753ee6a59, profile: standard, cases: {bfloat16-unsupported: all, bfloat16-unsupported-2: all, dilated-pool-padding: "1WB9jKn1 lquj_TUN", max_pool2d-unsupported: all, negative-same-padding: "Q80z35N7 oefyT50m", pool-without-channels: "TK3qgfUY cSdXwxgX"}}
  pooling_quantized: {fingerprint: 2700be1c53f19935, profile: standard, cases: {dilated-pool-padding: "Hee3Fmbb Qdgo5FCp bIIY5arr", pool-overhang: "-90v774s:0.15:0.74 1-C38Hnl:0.31:4.9 3B1cPIFC:0.44:8.5 4V92sB9o:0.88:5"}}
  pow: {fingerprint: a56710b477ef9ddb, profile: standard, cases: {bfloat16-unsupported-3: all, pow-in-float64: "FQwxZCMC:2.7e-18:2.7e-18 HOn4LIo_:6.5e-17:2.6e-16 OGRGFwhn:8.2e-17:2.8e-16 eImnUdV4:2:4 eXhbv24B:1e-16:6.3e-16 zCUCKuEa:2:4", pow-unsupported: all}}
  prelu: {fingerprint: 42809e661b87764d, profile: standard, cases: {bfloat16-unsupported-4: all, float64-unsupported: all}}
  quantize: {fingerprint: 0c3b31cdf6b96b1f, profile: standard, cases: {quantize-unsupported: all}}
  reduce_axes: {fingerprint: 59533ff057cfad32, profile: standard, cases: {bfloat16-unsupported-5: all, empty-bool-extrema: "5h9Qh8N1 9gQ5-gJE MDubQSyE _MUgzNEO i5ayOdrE j8zTUA_d n7hqb8Ec wxSjtX4y", int16-unsupported: all, int8-unsupported: all}}
  reduce_mean_quantized: {fingerprint: b8a8c2c9ce82f509, profile: standard}
  reduce_values: {fingerprint: a21a0ff75c078d83, profile: standard, cases: {bfloat16-unsupported-5: all, int16-unsupported: all, int8-unsupported: all, reductions-in-float64: "8ZrBnqFV:5.6e-17:1.1e-15 9NvluKnS:1.1e-19:1.1e-19 Eu-1omEe:7.8e-17:6.8e-16 KGnV2uz0:1e-16:1.9e-15 NBWoNnqS:3.6e-16:1.9e-15 P97SmgNJ:5.5e-17:5.5e-16 bsbi4Twk:1.1e-16:1.1e-16 g0zvbc_w:1.2e-15:2.8e-15 l3ZmJz29:2.2e-19:2.2e-19 nyrFxkiJ:1e-16:9.2e-16 pB1-zYsh:7.6e-17:1.8e-15 tnwqC4ML:1.4e-16:1.3e-15 v0ClgkaH:3.1e-16:1.6e-15 wlAa1j_s:5.1e-17:5.5e-16"}}
  requantize: {fingerprint: c2486b17aa1b42d0, profile: standard, cases: {requantize-unsupported: all}}
  reshape: {fingerprint: b0b5a800bd22ca1a, profile: standard}
  resize_bilinear: {fingerprint: 30398f4ae51b1c89, profile: standard, cases: {resize_nearest-unsupported: "-rSC6uCf 0vzkvAJ2 1FW4nDC4 4ih434iu 70lWKQWG 7i_l95IN 9_jRksS_ Aq3Bbvc1 CtaqUvuO I-5Kv7Ct JsAnyKeo KBCoJWIu Kxt_mEuF KyRxgGSF Ls2XkA5X MJyx254t R0jgSyea RCyEApYs SWRENGsd TrEqLZi- UBq2uyB5 Z7OYa4CJ aMeDuVe2 bCxNhQ3K cPhCLWv7 dsSHCZt9 e1WUDbfI gbOehkLx hCPlAPji kGS5pYSn lCfW7PfS nQgUW6GS pEk_eojf poCrhdMd qldDhhLC sU4jETP6 tAKR1oQs xFu0Zdp8 zzamdqny"}}
  resize_nearest: {fingerprint: bf24fd1f912f6edc, profile: standard, cases: {resize_nearest-unsupported: all}}
  reverse: {fingerprint: 911ff8aab76ba551, profile: standard, cases: {composed-invalid: all}}
  roll: {fingerprint: d38acaa97efb10c8, profile: standard, cases: {composed-invalid: all}}
  scatter_elements: {fingerprint: 0fae25d0f01220fb, profile: standard}
  scatter_nd: {fingerprint: 8af18449bfd95f2e, profile: standard}
  scatter_values: {fingerprint: b656a1c7b8602c22, profile: standard, cases: {scatter-nan: "-ov2qrBK:inf:14 1PSCEJh5:inf:9 2WHnSgrB:inf:14 3H3lX7QA:inf:14 7Vjt4vDp:inf:9 99CK99d_:inf:14 AlF8vhAD:inf:9 E2oGn1f3:inf:14 EBp6WTf9:inf:14 FoyicCmg:inf:1 H_OBTjPS:inf:9 J3K1PhLx:inf:9 KATBhoGR:inf:9 LBPHOiOG:inf:2 Ps_aL-LG:inf:1 SKCNNrYr:inf:2 UMIeVzRK:inf:1 XjFSPgQ0:inf:14 Y6UJp94L:inf:9 bAOTntki:inf:1 fNb82aNd:inf:14 n1QsuyFi:inf:9 sHmUBwls:inf:14 uYF27CvA:inf:14", scatter_nd-unsupported: all}}
  select: {fingerprint: 8f90bdd677811cf9, profile: standard, cases: {select-unsupported: all}}
  slice: {fingerprint: 8b69836cc21ac179, profile: standard, cases: {slice-open-end: "NWP6Lj9m:inf:inf"}}
  softmax: {fingerprint: b5c79eb50217d96b, profile: standard, cases: {bfloat16-unsupported-6: all, log-softmax-nan: "VTHQZzaj:inf:34"}}
  softmax_quantized: {fingerprint: 7e8be4922cb8e90a, profile: standard}
  split: {fingerprint: f6ffb5e21f7a4b22, profile: standard}
  tile: {fingerprint: a022f8b933572fb6, profile: standard}
  top_k: {fingerprint: 3255fe289c16f689, profile: standard, cases: {bfloat16-unsupported-5: all}}
  transpose: {fingerprint: c5e10d2d9aafb774, profile: standard}
  transpose_conv2d: {fingerprint: e3e28433a5e86694, profile: standard, cases: {bfloat16-unsupported: all}}
  triangular: {fingerprint: 7eebf183e36ff8fd, profile: standard, cases: {triangular-unsupported: all}}
  unary_exact: {fingerprint: 8938d1292f65e403, profile: standard, cases: {bfloat16-unsupported-4: all}}
  unary_exhaustive: {fingerprint: 76fbb1930326aa87, profile: standard, cases: {bfloat16-unsupported-4: "-Jc26o0H 0BkFblE4 0GfmtHMf 0JvXXPqq 0UJ4ywLg 0cozpK9d 0fV81Zqi 1oFseEGJ 3vWPBHDa 43Gt0lsW 4RodIQBB 4nrZTW1F 4xonsxM5 5jIabFvy 5kB6oWwU 7YUXgGuc 7_bhitk2 83Kv9Dqy 89yo-1sK 8ceAb19m 9DK2S2L5 9ZEapyE1 ANrMz6R4 ATLzMKPp BIdEeE-K CUvmmkOG DadgPl8D EfRqx0Uv Fn60BFNy FqulSGAi G21qJRX9 GzbR5G3v IOun0jLf JlhW1VZ2 KBaJ3hug KRLzxC_l Ky935Klk L3Cy-sxa Nnd4R_nX OmgLQxQc PjjW-t5Q RHX-ezFQ Rh0av5xm SewDMVwV V6y6xd2F VCuVRwX8 VfeHvBmW Wj6j6MWg WnJaSL2z WsE_W_VU Wuft5BSV XB4mV7Ij Y9is-RQf YceAbHlG YydLWk-h Z2s1ty8F ZGvHfAVD a3aTs0mf aISBRLYz acP8Wohl ajXvJI29 bWMpyR8W bglTa7ib c09Mu00W cTkooqwW dm9CRhA0 doMbZu-x ds-1xowZ f91mrj_H hGfHQ8-E i-RGP0EM kc6njEsg l6aUiiBK leMmyAK0 mHAN7u5l n9RKmDxv nNSzPir- nou_fJxY np_W_GfE o1OtXWZI oMrNW8Di owuM5Wt8 r84xqiiz rw3wD9Id tzcLxxz2 w2DJiTc7 xpbcvxqe y-xq9MsL yR-8jX3T z7R8MKpI zch3zATa", sign-nan: "AB-fC8pj:inf:2.5e+02 GFpPk1lL:inf:2e+03"}}
  unary_shapes: {fingerprint: 189baa2f38d1814a, profile: standard, cases: {bfloat16-unsupported-4: "H76iUtU0 IJH7WmWr KpH5Hds0 M5hhxUj5 N3DEKkJs NWbGreBl SGGzx7di SOGs2_h0 THOrShhw VcWTr3W7 fPAK6ftd iJ4D1DBP lfQUCssR m5GQSl8W qTl9iRhJ s6VkEn8P", float64-unsupported: all}}
  unary_values: {fingerprint: 0878180d7bfd784e, profile: standard, cases: {bfloat16-unsupported-4: "0R3nSsEs 0S0zQzmQ 3sp5F74m 6ycOBOO1 9MORWfz0 CiuEr2BW Gfusy961 MesmfY5b O3-E2pPx Ph2aGfOw YTp3DUbu bpbRqOU- dDhy6LKF fc8_wgNF kD6ak_Zf zAEGK79m", float64-unsupported: all, sign-nan: "2n4PtNJi:inf:34 3TYbMbVY:inf:34"}}
  weights: {fingerprint: f3bb5a1a516c9677, profile: standard, cases: {broadcast_weights-unsupported: all, composed-invalid: all}}
  add_rms_norm: {fingerprint: 730eda54755767ea, profile: standard}
  cache_update: {fingerprint: 3af23d748828b087, profile: standard}
  cached_attention: {fingerprint: ed04d39e9dbb3776, profile: standard, cases: {bfloat16-caches-and-norms: all, cached_attention-crash: "-mwJYBCe", cached_attention-error: "JEsQiaLJ bAFxEkKc r_yYxrxT"}}
  drawn_caches: {fingerprint: 82e39100a1482f42, profile: standard, cases: {bfloat16-caches-and-norms: "-wuECVES 0ZPsDYwK 0gsuBUoc 1BZZWTJG 1fHCpUs6 2ODZJKcz 2mOGEjMY 2rlRGgU4 3Y9Rek-Y 578QiRKl 5CPumwEe 5FxFm9nx 5xBvGJ2h 65omSZzf 6Yobaq-E 6lZawdAl 7OajJRS8 8QL5Z2Sn 8fHlfnNI AFVrZfDq DMTEP22V DPjL6t6l FA2AoJt2 FIv1jRXs G5UlMcH1 GAUcEmk7 GAouGkgE GhOpmEWr HJSB3TXH HKvbf4aI HV9vNyZ2 HlNDB8_i MvNIA4Fm O4wTjrzC OAdtBl0c OLc0SEEZ OMvW71Ck Os8sJ00m PgO5C_NY Q3mIio_Y Q70k8D8N QR72bDlB SiY-Xem9 SnJJvghu SnRQcWHd Sv3EMQxV U8t0O6LG UsSIVWra VBDyAZHI W0xx-_zT X0U71HCJ XHd3BQ_e XHu-KJpA _BsKuEP4 bfX-zpw7 c-lDGGSW cvazD0S8 cyMDddvT cyNww6Gt dT4D25h8 dsavcoon eNfXB0FE eQpO3ZX2 exVYp2OD fOGRmLW2 fkTJftkA h4QEqNPp h7I1qb3w mrhMzTib mzk9Mttp nYUD8djU oJJrFPc9 p3mQxg3d pD6vN7h9 pNpeBU3h r-Jo3Rw5 rw1sRKfX t73IJr2b tWL-XnV0 tY_JrqcI uiCtZ_AR wyGR4RGE y2ErhLAc zYPm2oru"}}
  drawn_norms: {fingerprint: 1bf0cfa59e7119e7, profile: standard, cases: {bfloat16-caches-and-norms: "7kmd8dvE ObyBuUPo RFZtZ-mu TIyw2qoI UbHytuVj Xv3IVixj Y5semXPR cG1EKe0x eNqhsDvE fNmYgMz4 ixGQlz2F jeq7y4Dh kIZFRP_f s7dtygO8 utXnBrkk vVhyYNqd v_gRxXtP ztGO3f_U", lrn-unsupported: all}}
  graph_caches: {fingerprint: 45ab755fa03b19d0, profile: standard}
  l2_normalize: {fingerprint: 7351b9fec1d1c1d2, profile: standard, cases: {bfloat16-caches-and-norms: "HyV3hoes PScSrwuQ R6fit5ZP ZU5c_aTQ o63wx24J rYPTGaO2"}}
  lrn: {fingerprint: 20d0cb9788b90b7d, profile: standard, cases: {bfloat16-caches-and-norms: all, lrn-error: "684YwRgq MLasrxMu MptYhlQi xUq56eCi", lrn-error-2: "CLEYqh1j pim56p6M", lrn-fail: "OPqTH3Hn:inf:13 ZYHRCg75:inf:13 lbYDYUjo:inf:13", lrn-unsupported: all}}
  paged_attention: {fingerprint: 1cec734d3f074db2, profile: standard, cases: {bfloat16-caches-and-norms: "8rdZlthT MSDU5n_l Oy-_eSBg yyIoEfTX", paged_attention-error: "AKA_rPMZ", paged_attention-unsupported: all}}
  rotary_embedding: {fingerprint: 11036ee8e7dd3c5e, profile: standard, cases: {bfloat16-caches-and-norms: all, rotary_embedding-fail: "Y28iNdy5:inf:0 ui6btFUe:inf:0"}}
  atan2: {fingerprint: ebe0150ff406d45c, profile: standard, cases: {angles-unsupported: "4GUdQOWx FQ8--EAv FSna9JnM HNPF8rMu bkSJbbb3 cRQTqVAK d787sSFt zTSJ5hKN", composed-invalid-2: all}}
  bitwise_not: {fingerprint: e46dcdf85f987e30, profile: standard}
  cumprod: {fingerprint: dad6675b99b8cd3b, profile: standard, cases: {cumprod-unsupported: "BRISjDpI CtNcn0za EUSRa5cJ KGI-CElz NnAuhN-R XWNgjcp4 afCvn-cT exgjr9yO tJW5ct4R"}}
  drawn_elementwise: {fingerprint: 8ccb782940b82679, profile: standard, cases: {angles-unsupported: "2TWHaQmY 5-Ax_3L9 6zjlHYRv CiGtGVJk DbYLN9ll FXksMZ5D K82DCiJf LjXel-P2 SARYBIMj TKHyK5mC UTUUkOVX UWl-jagy UfirRqo7 Xsxr6FgP ZJwuRrXg aHi0bYME hBs6cUES r7yv_xUK sGaQAaRz vBomWhlv wa4zeuW2 xsHQktw9"}}
  drawn_reductions: {fingerprint: e60b8127b20b0dd3, profile: standard, cases: {cumprod-unsupported: "-i58Un2q 4FPVCWY1 7oysmE0y 9dBxWwEl HFx08V0n Nuqe23wN WDrdQlAO a2uMqTWp cEi8Stb3 fTDq5qix ioGrV_vJ k0PGVKg9 lzq0YoqZ m4uRt73f ow1tjdQI ow_1cTSF s0AQ7dL9 u-0I17pQ", norms-unsupported: all}}
  glu: {fingerprint: bf866121bc023ac3, profile: standard, cases: {composed-invalid-2: all, geglu-unsupported: "F_xSICDB dzTeZcva"}}
  graph_gating: {fingerprint: 1c417daa310bc1c1, profile: standard}
  mish: {fingerprint: 4d87510630488977, profile: standard, cases: {angles-unsupported: all}}
  nan_and_infinity: {fingerprint: db2a14508a28ed18, profile: standard}
  reduce_statistics: {fingerprint: fd40214200751490, profile: standard, cases: {composed-invalid-2: "afp5F02C pR6m9Fnq", norms-unsupported: all}}
  segment_reduce: {fingerprint: 805e9113645ef439, profile: standard, cases: {composed-invalid-2: all, segment_reduce-dynamic: "nXpZLgvO", segments-nan: "1-jF7tNq:inf:1 e4UEpXY-:inf:1"}}
  tangents: {fingerprint: cf6108239183f7ae, profile: standard, cases: {angles-unsupported: all}}
  trunc: {fingerprint: 168a92b0193e64d4, profile: standard}
  long_caches: {fingerprint: 12be7dc762c60f2f, profile: standard, cases: {bfloat16-caches-and-norms: "K_hw-bJg T51buf-P jKor-C_u jPsIHFm6 nJR6jZS0"}}
  bitcast: {fingerprint: 533b8d49d576bbf0, profile: standard, cases: {bitcast-lacking: "0lkGVzyt 1opeE9t9 6C-q64PA As7rkOwH B2_UcFB3 CrlTcYr3 EzqhRamm F8SApRVL Iyv_25M2 Ja5ZZn_d LJ-jmzea MaFdsjO8 Mnq8-fdu NqSqEyox P7vXpjxW QNBFH0T1 QxUfQpOb RzoqT6DX TKakso4E Tmiyr3Rm TwoOgf5d UFEgb3Vc UczsvRQK UtIPrgfa YitwkIop ZFJXUEV3 ZMYdcm2K ZQbnkjvI ZlJL8U7s Zst39GeQ _icK4FHx b8cmwLaK cZuMR9rE ciOS3AhJ duk5Tu8S e5lox5rF egjL8vzN fL9NvOtw gIzK4l7S hf3M4kAv jo7Qd3DI jrAjncCs jx3ApH4U mPA7QZUG oRkl2Pf0 pi9Bs0ol s5l5UIIb sAw4Rpsw ttQIC42r v6YHVDx2 vYZfgljM x-BtmDgX"}}
  block_dequantize: {fingerprint: fe0a6e8614bc7190, profile: standard, cases: {block-types-lacking: "1YQbS7tm 3RGO5v5_ 4DGvdrEc 4HlhMlfQ 6ghJEqr6 9G13Hyop 9WC9k6nk Bc_hsqcR CzFbOi3a Dp4YAye1 EoSIW31t Hk59FKGD M5PdFnGp NZBW6sTl Nr0qx38B NzSx7rpO OA2ECr0b PWgpXQBR QawAJtKs TFCUpcQw TKajW1Mm X9vWIlr_ YMcAy-Hh ZWncTYHb dUCZ65kd eTYMlu0M frTnPNCi h2u-V7X6 iYs5pEYL jWmIXFrX oH0VUrIi onyDTgsg r1LjH_vm sfsJU-pB t-JLz7HX teKaD6MZ xNXVrhBN y8zGBxuK z1-YpmJx zecN3NW0"}}
  block_quantize: {fingerprint: 61de0cbc12f032f6, profile: standard, cases: {block-quotient-in-float16: "AUOkXBLL:0.02:0.11", block-types-lacking: "-7awQ98G 5V9ClHzf 5kEECrep 68PHGDr2 7sTsi25Y 7tLqOcuC 7vwGNWhu A4tdvwvO ARs8b-0d B1a8GteW CIPa2u-Z FLHqqyZV FhEKdJLN IUYBSKtw KOvEK2Ld KrGR81iK L1dyKvhh Mt8b6vU5 Pd6Uq3q0 RLtA3vx1 RpePYSIF S36l2CKB S7mWd0CS SJd77ulm SWaOxR1L Vn_h9rRL Wk96EPw- aemP0y19 bek_ds42 fJQgD52H fVO5otd5 fvMJtpmx g-BGTzsc g3pUENvv mhT23EsM o-LFshQ4 qams0rnY qdIqQoAU tkJ9MIaf tu0LX1Ij u_XDMygl upZKF6db yXMcGdXK yiRrVCjW z4TRWv7z"}}
  convert: {fingerprint: 9293aa8e66a152aa, profile: standard, cases: {convert-lacking: "0rtfKC_g 3C99D65J 3r4po2Yn 3tc0skso 6F82hL-C 6oAgsZcq 6wqalM02 8kW5fYGD 8rc8toUf AoDeTLt- C9UJgJkS CoOLIWOW E7Zc_VRy EW0kjQIz IwmmuXJS Jw6SmmfC KUX7iMNk LKB8fuf- N3-AGvJL OejwDoZz OwCNX9mm RnY09OqT TfGH1nLL Y9HOkBmq cb0qtgNm dCanuo33 n4UYN9Bt nJWngw9O oxnaQgq4 q8OpCrB9 sjjgnOWq ufBWlHPJ vFWLyQpQ y4tj_22Q", e5m2-overflow: "Nca1atyu:inf:24 fRIWv1LK:inf:24 qDP7orzA:inf:1", int4-ties: "4wqnTe2N:0.25:1.8 PQcapk65:0.25:1.8 fXOaztob:0.25:1.8 sT6ORoFg:0.25:1.8", uint4-ties: "D3vF0iUQ:0.12:0.88 QT3X7JCV:0.12:0.88 ZokYd91V:0.12:0.88 pUMHMk9j:0.12:0.88"}}
  drawn_formats: {fingerprint: e5768fbe4b54bb92, profile: standard, cases: {bitcast-lacking: "6R_G4El_ 96cgxIih Coc7Eu30 F0H_Zun6 WPC8bJ7_ _INyiOK7 g0TywKFN nS7Clua0 uzhysTV2 w1CvSsc5 wwUJeXAx", block-types-lacking: "-0ps7B2- -_SquDMA -zC3jXw7 0ERvFrFN 0R7NWOMb 1N6NDbrk 3TzMEXYw 3Vf4zuMg 45fvvbj3 5O0Ymi3j 64mZ7IPu 7qt1Ryn2 7zOBcuaR 8aTCjR-7 9uP4-6Cj Amr-VnE9 AyZQraB6 AzjaKu79 ByuthYLD DD5tI_mG E7o7P7j7 FqkqReSe G0Szi2fD G91CphR5 GAQUj07D Kibinlx2 Ld4p7keW Mru19g30 NQlTOguH OJugVaEg OO-KXoN5 P3K9Y0uW PS1jDkjQ Q0P4lxQc T45G-XgW U6TT2ahd Uoness02 V7HRgYY2 VDUnOQBs W_4XYq01 Y06YjTjE Y0v7ue-n Zgmq_xhR _4gzcNwl _ezJUosK a1k5BxSk a5x5ttME bHjvdLmY egWdAeYg ffX_njvo g5CtOSGu gEmpy7ul gmEEEwaF hN_LUrGM ivufRSpu jsE0BPjv ku2j0K2q mkpZKdjs ngI7MWT2 o7uUlOTY qZdQOAWX rWX07RfP s1DZj843 thU4ro8B u60OfWwW vEi62ekf wLEG02S_ yFkV6Xaj zWRlycNT", convert-lacking: "0txJ1-q- 3b0VQmIj Gw-RjNQp Nbo9iyf0 RUGkExjo SIZqA3D0 XRf-dHcW zitYojdx", int4-ties: "FZJG3t6H:0.5:0.83 iIOmKmHm:0.5:2", uint4-ties: "8_N3Mc7X:0.33:4.8"}}
  graph_formats: {fingerprint: 8975a8f125ed9a47, profile: standard, cases: {block-types-lacking: "Vt41Xnw3 yRdIWIpb"}}
  block_matmul: {fingerprint: 926b5eafd781d295, profile: standard, cases: {products-bfloat16-unsupported: "4YWHj5cj 50CxnkaQ 9FJrVr4j Clj8beAW D9R6jwKn FAYBPPRq FmfbCmgy HzYacHlw L1X-rqcR LpEvAEHk Pywh3x9H R-vJUrw9 WwnW660s YNxo6OCS YS2bj9as Z0n-6rfl Z97q8K4v bnVCxnrN dxI5oJ9g gLyuGHsK hMEoULmh hRVwEwn9 pfhQTOO9 pr0t_6sC", products-float4-unsupported: "aWoKPYXL p_GzvDGv qB-3AlKz vKwhTsEJ xQMKSvRJ"}}
  drawn_general_products: {fingerprint: 8cead066ca52d7eb, profile: standard, cases: {products-bfloat16-unsupported: all}}
  drawn_mixed_products: {fingerprint: 30f778bfdff71e93, profile: standard, cases: {products-bfloat16-unsupported: "-YUCz-sE 0BgqCkO2 5BfzH_ky 5Kd7m9SM 5wQVDpfN 80EYvdUz 9NHb0Vum 9Uw_621c AHCnPno_ Al1o82dw CFAe4hiw CHHwfoGV CXgE7R3C Cz1frMs_ EXObR60I Exxygr3w FF_e9Qc5 H0sDXlB2 Km70-Pvb MeRPoljr N7JJZQC5 Q8qzqNFo RBRVr6MW T7sJISjv Whw_YE_U YPJbir7H _ZZJnecn bI3uCYdE c0g3oiL8 c6FpNAEQ e8m_7RIu eTwYNqYA eVyRdgPo f4QSF2DH fqsvfsle ihMkHxez jduG22kH k6-72Csh klhy9Rt0 nSuiC_FZ plUoD8Ij t5CjB7l2 tO_frpes ucfeSAaE uqp6F3yu ztHV4cBF", products-float4-unsupported: "3Oa0GK-- 4jWPzesj LvsfpbJT Lw9xv9hf UQ4DH2Rr _JvRYbyz d7oRqkSE dXM7Z7Bv fWdiSFVI hi3_aXm6 jGn9ARi8 jTgb1mFU k1d3Jxq_ lVfvK2WY rHkYl2JN wQ-k0Gyn whzh2d7z wkrdYE0_ xiGxSPGg yomzYV1m"}}
  dynamic_matmul: {fingerprint: 58d038183876d0b4, profile: standard, cases: {products-invalid-unsupported: "gpxr0mrT oCqJYRjV"}}
  dynamic_quantize: {fingerprint: 25cb83fbc4368e5d, profile: standard}
  einsum: {fingerprint: 7dcf7d3b9bbc87ca, profile: standard, cases: {einsum-implicit-capitals: "uJl3y_DM", products-bfloat16-unsupported: all}}
  gemm: {fingerprint: 47ad2fe696e9d61c, profile: standard, cases: {products-bfloat16-unsupported: all}}
  graph_mixed_products: {fingerprint: 29c2fcf329164dd7, profile: standard, cases: {bias-before-row-scales: "BK04JPPM:0.12:52", blocks-made-int8: "XV9dumFr:0.0056:1.2 Y-K_DKYW:0.019:3.1 wOMJawHe:0.017:3.6"}}
  grouped_matmul: {fingerprint: 4aff1327d3591a22, profile: standard, cases: {products-invalid-unsupported: all}}
  integer_matmul: {fingerprint: da3d2e95db50d53a, profile: standard, cases: {integer_matmul-no-terms: "fdreU6gI:7.5e+08:31", zero-point-of-each-row: "GA7uzQJh O9UIMF-F"}}
  scaled_matmul: {fingerprint: c77c710d2c78a65c, profile: standard, cases: {products-float4-unsupported: "27YC4Fn5 4lt6Mn1a ALyq28Z1 ELNL_SxD M4J0sMDS WYBIGPU4 Z4RYzDFC bi0w28Nz bybeX67Q eFW9vcPm g8DjXS-L gDw4cGW- isR2m9Ar xW9OQ1A9 y9MN_SDI yAuywtrQ zzfsb1rK", products-invalid-unsupported: all}}
  causal_conv1d: {fingerprint: 1358a9ee5a4f4572, profile: standard, cases: {recurrent-types: all}}
  drawn_decoding: {fingerprint: c2efb7175be26e63, profile: standard}
  drawn_recurrence: {fingerprint: 7214e1231a039400, profile: standard, cases: {recurrent-types: "0T5SvAGg 0_HFU1fr 1hAQo1-P 2ZPKPouC 540npZkw 5riU_Sxv 6B5FnuAd 8YMCi43d A8LYiz2I BqdZzJiq CkHgeq_G IFmskSGm Mh0w9GxV NrWNA435 O7VsgEta RQxmsHf1 RbOJaC8B UOwznTd0 VBPLxUNj VlqBuDtx W6Mm15xb WNoWZpHL X0dlXwP4 YBjn-G7l ZDJP5kj2 aMzyq7vP aZb_A7Z6 aj_8W34a aoDDEfnm efh28nbN htWOtO53 iU7lCH5Y jOyJzT_c lRbmc-o3 l_OXuTUr mJTuqx1Q nGWHBceU nnk8J5PD nvEkTvzJ nzoBppeI rD_ujWLr tAazGN2P tViaP7Uh tn__T3Va u3_iPwOo uzJD8xO1 x4Lcyckt y2-yzNUS ypCAa7rD"}}
  filter_probabilities: {fingerprint: 0d369d9caf633da1, profile: standard, cases: {no-decomposition-when-invalid: all}}
  graph_sequences: {fingerprint: c18f7313565d1c7e, profile: standard}
  linear_attention: {fingerprint: 7b2663eaf1cd45e3, profile: standard}
  moe_route: {fingerprint: d3c730978f22df77, profile: standard, cases: {no-decomposition-when-invalid: all}}
  recurrent_cells: {fingerprint: db6de2b4fce78884, profile: standard, cases: {recurrent-empty-batch: "LtYwyybj lgeYrkQ-", recurrent-types: all}}
  sample: {fingerprint: d7a83a6675a8864b, profile: standard, cases: {no-decomposition-when-invalid: all}}
  compress: {fingerprint: 5183046a9934e5b5, profile: standard, cases: {shapes-types: "YC92F943 lreEE9_P"}}
  drawn_shapes: {fingerprint: a74a5ff1d6505dbf, profile: standard, cases: {dynamic_pad-symmetric: all, shapes-types: "0GRGGY8J FYwWgdhD HWYccXzR TVTuifrl YQ1laTjU d3sCWlag eUSZAPVK"}}
  drawn_sorting: {fingerprint: 0191df75f6169fe0, profile: standard, cases: {shapes-types: "-rtEYrw_ 0PDUf2D4 15CSFOcJ 2FBjvI_Q 2khZ3gWG 31iKZe_s 3gad78zY 5PsUl21Q 5g0Y2y46 7VAdbfz5 8CJAmfuF C7QY-MWq EM1fDwqy GI1FTD_s Gph_NISR IgBtbZKk J0p4z7AG JkRFedja KXJS-IKr NFJZOs9r NSsIVXns Oh5rS3ND Ou3SbeJv OwAyATwU P9C5Ra7t RIPpnOY7 RUCL10P4 RWxXt_Uv TWT6vVhB U-qIctnS VifZdqWS WGi5qrLu Wzsx8uZ2 YQYIZ9Fk ZbQlQpY- _YokD0Hv anH7f6C1 c6zjzT3s cpSaM6p9 cqGgRlUE cy4jl8TU d6w2ETZW dRn4wCM_ eq4kiw0z esY6f5wW fV8IoxcW hrfK6pkb iI4wmJz4 jlQ8NoJ8 nNn-71vg nQPZ_Erm oCBnzkcc pDT7-d5c r_5osw8L svPo2uBd t-fLjmnG tB7-0Se1 tTeTKP1E t_PogC2r vL6f31Ll vWRQ_7Sc zJdybMJ0"}}
  dynamic_broadcast_to: {fingerprint: ffc594e2ab7de8a4, profile: standard, cases: {shapes-types: "PGyvBOw5 QuzAGD7h"}}
  dynamic_pad: {fingerprint: 322516316fb18d3f, profile: standard, cases: {dynamic_pad-symmetric: all, shapes-types: "FcHlnBao gWJBr_92"}}
  dynamic_slice: {fingerprint: 26b5f132f30c1081, profile: standard, cases: {shapes-invalid: all}}
  dynamic_strided_slice: {fingerprint: ecd7e2063930c786, profile: standard}
  fill: {fingerprint: 4b9cad65ad311830, profile: standard}
  graph_shapes: {fingerprint: c355901ee71d1fd8, profile: standard, cases: {gather-of-a-range: "5sWtJ9o4 hDlUI7nJ"}}
  nonzero: {fingerprint: cceaf7f983effa75, profile: standard, cases: {nonzero-of-a-scalar: "23F_RgHN:inf:inf bTUZ__Gy:inf:inf", shapes-types: "5Id1PPmr 5V5x3bJx 9bhtxW01 LKg4vDps MDwSvtch XJ0uRe9v lYO8psNo lwJa3WjA qPZF_I9Z xaDABiNA"}}
  range: {fingerprint: 23557537f4a04eab, profile: standard}
  searchsorted: {fingerprint: b5557fea6f4d526d, profile: standard, cases: {shapes-invalid: all, shapes-types: "1fF6LRAe"}}
  shape: {fingerprint: 75447c297ff7132c, profile: standard}
  sort: {fingerprint: 35bad68437764a4a, profile: standard, cases: {shapes-invalid: all, shapes-types: "5_ucxxkb 7-AzKb2g MXg2QL4s P7SEOy3m XeNZHCh5 cRlQj8D9 gZ9becdQ jAg1xpR- ls941-TV r15J-M_x zRGgnHln"}}
  stack: {fingerprint: 786a71d0816d4a13, profile: standard, cases: {shapes-invalid: all}}
  unique: {fingerprint: 9bd5c4563bbf0981, profile: standard, cases: {shapes-types: "7YYyYmCE 8y2QsW_5 BzcmifqR EbcZlM8s MBUP05mH MCkUvsmN XjRckr0f YDMmbZmy YfJ5H_wy _GxmyfFH e2Ok2R6L fJSOk1HU j-Iw_mmt kuAT-Cqx rXDLXB7l tEz16nB9 vlO2eKoj"}}
  drawn_spectral: {fingerprint: ae13f1fc917e0af2, profile: standard, cases: {irfft-other-bins: "5WB6tpP1:1.8:31 5qaEVA4C:2:32 Sguz3guI:1.9:4.3e+02 TX1mWS_Z:0.11:56 U6NkwehG:2.2e-08:1.2e-06 YaD-iSDU:1.9:2.1e+02 ZWj9142-:2.7:3.5e+03 cNdcevUL:0.26:47 dd9Hi7yN:1.9:54 gLZHtFZL:2.6:1e+03 h9Riizjs:1.9:1.1e+02 t7MWDnUX:0.1:14", irfft-scale-in-float32: "CN4rNobi:3e-08:2.1e-06 xqfW540e:2.2e-08:1.3e-05", sampling-bfloat16-unsupported: all}}
  drawn_vision: {fingerprint: 7f940f961abb2a6d, profile: standard, cases: {cubic-shrinks-channels-last: "1ezf3DN4 8v7BNfCl ATD4049K IkcNrjr3 j04JfnNv ujp15LCq vP2OmwHA", float64-unsupported-2: all, nms-unsupported: all, sampling-bfloat16-unsupported: all}}
  fourier: {fingerprint: 9e5828e51e4af654, profile: standard, cases: {irfft-other-bins: "DF2Tc_gs:1.7:44 Rx0zNgY4:1.8:48 YjrMtt3Q:0.85:7.6 hkBjofK7:0.083:51 m3njvA_m:1:8 sWb0Mo2g:1.3:8.5 wjcyjlIV:1.5:10", irfft-scale-in-float32: "-zKkjGrz:3.7e-08:2.2e-06 _miYDNUN:3e-08:5.2e-07 aZa9WwBA:2.2e-08:1.3e-05 eKY1N9ND:4.5e-08:5e-07", sampling-bfloat16-unsupported: all}}
  graph_signals_and_boxes: {fingerprint: 2b74377e36bb2845, profile: standard, cases: {cubic-shrinks-channels-last: "OKyS6fuu"}}
  grid_sample: {fingerprint: c958085dfd046a8e, profile: standard, cases: {grid_sample-far-away: "KUfXOWK9:2:29 OQIvbILn:3.4:34 j9KEdeGl:2.2:92 pGdhGcC9:2.3:35", sampling-bfloat16-unsupported: all}}
  nms: {fingerprint: 47dfadfee72b2c91, profile: standard, cases: {float64-unsupported-2: all, nms-unsupported: all, sampling-bfloat16-unsupported: all}}
  resize_bicubic: {fingerprint: 68a733c7ab64d831, profile: standard, cases: {cubic-shrinks-channels-last: "6PE3WpbY FB-2p0tL Fze2-kzW GkOH_0Wa MURYzcIp PF3zuEo- T2rd2pEi U1ordgno WekOEX2M X-psjV5H Y63-TfMF YRqUUes5 _P8w8_dY jx78Pl0y nRDdV5Eo rkCBVAmV tJJZ5VUk", float64-unsupported-2: all, sampling-bfloat16-unsupported: all}}
  roi_align: {fingerprint: 9d02b78fc845038d, profile: standard, cases: {sampling-bfloat16-unsupported: all}}
  stft: {fingerprint: 7b588e489846492b, profile: standard, cases: {sampling-bfloat16-unsupported: all}}
  adaptive_pooling: {fingerprint: d592b5c9046d84a0, profile: standard, cases: {window-composed-dynamic: "zYG6At0e", window-composed-invalid: all, window-types: "HlvK4GHk j_pE24S6 qrEol5VL"}}
  batch_blocks: {fingerprint: 7dcf8771bd2c978a, profile: standard, cases: {block-pad-types: all, window-composed-dynamic: "AjqYtblo qmU2rVdC", window-composed-invalid: all}}
  conv1d: {fingerprint: a452ca3c1be6278c, profile: standard, cases: {window-types: all}}
  drawn_batch_blocks: {fingerprint: 50f1bdf45a8a82f0, profile: standard, cases: {block-pad-types: all}}
  drawn_pools: {fingerprint: 3e46505c757c4a81, profile: standard, cases: {window-types: "0resFWlc 1Q678C-l 4N8IXpLW Ac9dj3v1 CbqeD46G CsKiyqPL DHL5TWTE FMIOPMUL IEBvebGN IbTn-Y-N JaskU0Y6 Kvb_26V- OpxmYVLn PdTkn_Qw SNez8xM0 TFAn6bTq Tkwow_VC TnGJch8Q UaOjdU5W UbSmzeCS UvtNmrBo WbcwaHJ8 X-Yz_hAK bx8ByaqK c3J4LmQK d11XgKn5 dthyOwfe e0nzKKnv g4HzMNlm gBZaga5j gORU0duW h7joQWeL j1Y_aG6- kMmttEHV kold__2Z lyF8KPay pAplGe6h qEg7J3eQ qxv4LIoj r1fD946X ryFo7bBN sXN22HFQ tesTSL53 uhIzdWmE x--Ri7Q_ x7X93hRX yA5m8BU4 yVC8gkLd"}}
  drawn_signals: {fingerprint: 5755e59a88d97295, profile: standard, cases: {window-types: all}}
  graph_batch_blocks: {fingerprint: 9710e6c570a028c3, profile: standard}
  graph_signals: {fingerprint: 4899e7ef04887dbc, profile: standard}
  pooling_indices: {fingerprint: bf4c4fc43ff65dbc, profile: standard, cases: {window-composed-dynamic: "V3dXqoJ4", window-composed-invalid: "8aItrThP XZviJ_l0", window-integers: "12_WcWsZ 3wDenhn4 Unhhyi1U xXoXHOC5", window-types: "St-vSiqm"}}
  pooling_ranks: {fingerprint: 82d0d2bbfa6cd668, profile: standard, cases: {ranked-pool-minus-infinity: "U_S3C01C:inf:72 XGNDEiVC:inf:1.4e+03", ranked-pool-nan: "1OBXC7R3:inf:2 9_df9e7P:inf:3 FeuIvwwC:inf:2 SVuA5QJM:inf:2 jcxgSzyY:inf:2 lgYUga7d:inf:3", window-integers: all, window-types: "3Ku1ouyi 6KMw2WgP 6lTVFmV4 7gJR7omQ 8qoacEyg Bh4MNOM6 E1nRxyCm HCJv6Be5 Hf5VAFFb HnZnglrY IanHKuYp QjPYdcRF R99ugNCr VswQRRDA Y4m26ZOY _1yCWAot _A84AsMT hhJ__xMm iA1V3Xys jtqNhiq2 o5d3yfL3 oJrfAmFa p4c0qLiO"}}
  transpose_conv_groups: {fingerprint: ffa4a17aa8905daa, profile: standard, cases: {transposed-groups-invalid: all, window-types: all}}
