# OpenVINO 2026.5.1 on x86-64, through onnx 1.24.0 at opset 29.
# It covers `--sample 1`, the graphs, the cases that docs/findings.md names and a few more, not the whole suite.
# Its graphs are for a processor with AVX2 alone. What can differ with AVX-512 or VNNI is marked `varies`.
# docs/findings.md has a minimal input for each bug.
format: 2
entries:
- name: empty-tensor-crash
  match: {tag: empty}
  verdict: crash
  reason: "Bug by ONNX's Gather, Expand and PRelu: an empty tensor makes the CPU plugin divide by zero"
- name: invalid-accepted
  match: {tag: invalid}
  verdict: fail
  reason: "Unspecified: OpenVINO does not check these arguments"
- match:
    id:
    - top_k/infinities/dtype=float16,largest=false
    - top_k/orders/k=37,largest=true,name=equal
    - top_k/signed_zeros/dtype=float64,k=7,largest=true
    - top_k/ties/axis=-1,dtype=int32,k=40,largest=false
  verdict: fail
  varies: true
  reason: "Bug by ONNX's TopK: the lower index does not come first among equal values"
- name: max-pool-last-window
  match: {op: [max_pool1d, max_pool2d, max_pool3d], attrs: {ceil_mode: true}}
  verdict: fail
  reason: "Bug by ONNX's MaxPool: with `ceil_mode`, a last window that starts in the padding is kept"
- name: scalar-becomes-vector
  match: {op: [broadcast_to, shift_left, shift_right]}
  verdict: fail
  reason: "Bug by ONNX's Expand and BitShift: a scalar result has the shape [1]"
- name: expand-to-zero
  match: {op: [broadcast_to, broadcast_weights], tag: empty}
  verdict: fail
  reason: "Bug by ONNX's Expand: an axis of 1 is left as it is when asked for 0"
- name: empty-extrema
  match: {op: [reduce_max, reduce_min], tag: empty, dtype: [float32, float64]}
  verdict: fail
  reason: "Bug by ONNX's ReduceMax and ReduceMin: of nothing, they give the largest finite number, not infinity"
- name: clip-absent-limit
  match: {op: clamp, id: clamp/special_values/*values=infx-inf}
  verdict: fail
  reason: "Documented limit: by ONNX's Clip, an absent limit is the largest finite number, so an infinity is lowered to that"
- match:
    id:
    - pooling/nonfinite/at=middle,op=max_pool2d,special=nan
    - pooling/nonfinite_global/at=first,op=max_pool2d,special=nan
    - reduce_values/nan_lanes/axis=0,dtype=float16,op=reduce_max
    - reduce_values/nonfinite_lanes/axis=1,op=reduce_min,value=nan
    - reduce_values/nonfinite_pairs/dtype=float64,op=reduce_max
    - scatter_values/nan_order/op=scatter_elements,reduction=min,turn=1
  verdict: fail
  varies: true
  reason: "Unspecified: maxima and minima drop NaN, depending on its place in a vector"
- match:
    id:
    - softmax/nonfinite_in_every_lane/axis=1,op=log_softmax,special=nan
    - softmax/nonfinite_rows/dtype=float16,op=softmax
    - softmax/nonfinite_rows/dtype=float64,op=softmax
  verdict: fail
  varies: true
  reason: "Bug by ONNX's Softmax: a NaN does not spread through the sum to its row"
- name: hard-sigmoid-alpha
  match: {op: hard_sigmoid, dtype: float16, tag: rounded_once}
  verdict: fail
  reason: "Unspecified: HardSigmoid rounds its alpha to float16, and so twice in all"
- match: {id: 'arithmetic_floats/true_quotients/dtype=bfloat16,name=whole_numbers,op=floor_div'}
  verdict: fail
  varies: true
  reason: "Unspecified: Div multiplies by the reciprocal, so a whole quotient can fall just short. The composed floor_div takes the floor of that"
- match:
    id:
    - activation_shapes/rounded_once/dtype=bfloat16,function=hard_sigmoid
    - arithmetic_floats/rounded_once/dtype=bfloat16,name=elements,op=squared_difference
    - attention/rounded_once/dtype=bfloat16,name=few_keys
    - batch_norm/rounded_once/dtype=bfloat16,name=bare
    - fully_connected/rounded_once/depth=8,dtype=bfloat16
    - layer_norm/rounded_once/dtype=bfloat16,name=two_axes,op=layer_norm
    - matmul/rounded_once/dtype=bfloat16,k=1536,m=17
    - pow/rounded_once/dtype=bfloat16,name=elements
    - reduce_values/rounded_once/axis=1,dtype=bfloat16,length=576,op=reduce_mean
    - unary_shapes/rounded_once/dtype=bfloat16,op=log
  verdict: fail
  varies: true
  reason: "Bug by OpenVINO's bfloat16.hpp, which names its rounding nearest-even: without AVX-512, it never goes up from an even neighbour"
- match:
    id:
    - conv2d/nonfinite_by_type/dtype=float64,special=inf
    - depthwise_conv2d/nonfinite_by_type/dtype=float64,special=inf
    - pad/values/dtype=float64,value=-inf
    - prelu/special_values/const=true,dtype=float64,values=infx-inf
    - unary_values/negative_nan/dtype=float64,op=cos
    - weights/values_of_other_types_are_not_read/dtype=float64
  verdict: fail
  varies: true
  reason: "Documented limit: the CPU plugin computes float64 as float32, and saturates infinity on the way in"
- name: float64-as-float32
  match: {dtype: float64}
  verdict: fail
  reason: "Documented limit: the CPU plugin's widest float is float32, in which it computes and even copies float64"
- name: int64-as-int32
  match: {dtype: [int64, uint64, uint32]}
  verdict: fail
  reason: "Documented limit: the CPU plugin's only plain integer is int32, to which it narrows the other wide ones"
- name: cast-to-wide-types
  match: {op: cast}
  verdict: fail
  reason: "Documented limit: the CPU plugin casts to float64 as to float32, and to wide integers as to int32"
- name: roll-through-float32
  match: {op: roll}
  verdict: fail
  reason: "Bug by ONNX's Mod: the composed roll reduces its shifts with an integer Mod, which goes through float32"
- name: int32-through-float32
  match: {dtype: int32}
  verdict: fail
  reason: "Bug by ONNX's operators on int32: they go through float32, although the CPU plugin lists int32 among its precisions"
- name: float-mod
  match: {op: [floor_mod, trunc_mod], dtype: [bfloat16, float16, float32, float64]}
  verdict: fail
  reason: "Bug by ONNX's Mod: an infinite y gives NaN instead of x"
- name: nan-to-limit
  match: {op: [clamp, relu, hard_sigmoid, conv2d, conv3d, depthwise_conv2d, fully_connected], tag: nonfinite}
  verdict: fail
  reason: "Unspecified: Relu, Clip and HardSigmoid turn NaN into a limit"
- name: max-pool-minus-infinity
  match: {op: [max_pool1d, max_pool2d, max_pool2d_indices], tag: nonfinite}
  verdict: fail
  reason: "Bug by ONNX's MaxPool: a window of minus infinity gives the least finite number. So does ReduceMax, of which the indices are composed"
- name: exp-nan
  match: {op: exp, tag: nonfinite}
  verdict: fail
  reason: "Unspecified: Exp of NaN is infinity"
- name: exp-overflow
  match: {op: exp, id: '*name=almost_overflows*'}
  verdict: fail
  reason: "Bug by ONNX's Exp: 88.5 gives infinity, although float32 holds the result"
- name: shift-saturates
  match: {op: [shift_left, shift_right], dtype: [int8, uint8]}
  verdict: fail
  reason: "Bug by ONNX's BitShift: an 8-bit shift saturates"
- name: quantized-pool-padding
  match: {op: avg_pool2d, tag: quantized, dtype: [int8, uint8], attrs: {count_include_pad: true}}
  verdict: fail
  reason: "Bug by ONNX's AveragePool: between DequantizeLinear and QuantizeLinear, it pads with a stored 0, not a real one"
- name: pool-overhang
  match: {op: [avg_pool2d, avg_pool3d], attrs: {ceil_mode: true, count_include_pad: true}}
  verdict: fail
  reason: "Convention: with `ceil_mode`, AveragePool counts the overhang as padding. ONNX's text is silent, and its reference evaluator does the same"
- match: {id: 'contraction_quantized/conventions/op=matmul,ratio=0.0625,requantize=float,scheme=uint8'}
  verdict: fail
  varies: true
  reason: "Bug by ONNX's QLinearMatMul and QLinearConv: the zero point is added before rounding to even, so an odd one sends a tie the other way"
- match:
    id:
    - contraction_quantized/extreme_products/k=2,name=alternating,op=fully_connected,scheme=int8
    - contraction_quantized/full_ranges/const=true,op=fully_connected,scheme=int8_per_channel
    - contraction_quantized/saturating_pair/const=true,op=matmul
  verdict: fail
  varies: true
  reason: 'Documented limit: without VNNI, 8-bit matrix products saturate pairs of products at 16 bits ("Saturation (overflow) Issue Workaround")'
- name: quantize-truncates
  match: {id: [conv_quantized/mantissa_carry/*scheme=int16*, 'quantize/scales/scale=1,to=int16']}
  verdict: fail
  reason: "Bug by ONNX's QuantizeLinear: to int16 with scale 1 and zero point 0, it truncates and wraps"
- name: hard-sigmoid-zero
  match: {op: hard_sigmoid, id: activation_attributes/ramps/*}
  verdict: fail
  reason: "Bug by ONNX's HardSigmoid: an alpha or a beta of 0 is taken for the default"
- name: attention-zero-scale
  match: {op: attention, attrs: {scale: 0}}
  verdict: fail
  reason: "Bug by ONNX's Attention: a scale of 0 is taken for the default"
- name: attention-nan
  match: {op: [attention, cached_attention, paged_attention], tag: nonfinite}
  verdict: fail
  reason: "Unspecified: Attention gives zeros for a row whose scores hold NaN"
- name: nan-to-bool
  match: {op: cast, id: cast/nonfinite/*to=bool}
  verdict: fail
  reason: "Bug by ONNX's Cast: NaN becomes false"
- name: int8-sub
  match: {op: [sub, squared_difference], dtype: int8}
  verdict: fail
  reason: "Bug by ONNX's Sub: int8 -128 less -128 is -1, since the negated operand saturates"
- match:
    id:
    - conv2d/wide_accumulator/depth=257,dtype=bfloat16,kernel=3x3
    - conv2d/wide_products/dtype=bfloat16
    - depthwise_conv2d/wide_accumulator/dtype=bfloat16
    - depthwise_conv2d/wide_products/dtype=bfloat16
    - fully_connected/wide_accumulator/depth=300,dtype=bfloat16
    - fully_connected/wide_products/dtype=bfloat16
    - matmul/language_model_wide/dtype=bfloat16
    - matmul/wide_accumulator/dtype=bfloat16,k=300,m=1
    - matmul/wide_products/dtype=bfloat16
    - prelu/dtypes/const=false,dtype=bfloat16,slope=3x1x1
    - reduce_values/wide_products/axis=0,dtype=bfloat16
    - scatter_values/products/dtype=bfloat16,op=scatter_elements
    - transpose_conv2d/wide_products/dtype=bfloat16
  verdict: fail
  varies: true
  reason: "Unspecified: rounding to bfloat16 never goes up from an even neighbour: 1.8184 becomes 1.8125, not 1.8203. With AVX-512, fewer kernels do this"
- match: {id: 'cast/every_value/dtype=int16,to=bfloat16'}
  verdict: fail
  varies: true
  reason: "Unspecified: a Cast to bfloat16 never goes up from an even neighbour: 16511 becomes 16384, not 16512"
- name: layer-norm-broadcast
  match: {op: layer_norm, id: layer_norm/broadcast_*}
  verdict: error
  reason: "Bug by ONNX's LayerNormalization: the scale and the bias are reshaped, where they should broadcast"
- name: empty-pooling
  match: {op: [avg_pool2d, max_pool2d, max_pool3d], tag: empty}
  verdict: error
  reason: "Unspecified: pooling refuses an empty batch or no channels"
- name: empty-norm
  match: {op: rms_norm, tag: empty}
  verdict: error
  reason: "Unspecified: RMSNormalization refuses an empty axis"
- name: top-k-none
  match: {op: top_k, tag: empty}
  verdict: error
  reason: "Documented limit: ONNX's TopK asks for a positive k, and OpenVINO refuses 0"
- name: pad-refused
  match: {op: pad}
  verdict: error
  reason: "Unspecified: Pad refuses a scalar, a reflection as long as the axis, and any reflection beside an empty axis"
- name: empty-constant
  match: {tag: empty}
  verdict: error
  reason: "Bug by ONNX's TensorProto: the reader takes a constant without elements for a scalar"
- name: trilu-far-diagonal
  match: {op: triangular}
  verdict: error
  reason: "Bug by ONNX's Trilu: a diagonal near the ends of int64 is refused"
- name: attention-mask
  match: {op: attention, id: attention/mask_shapes/*}
  verdict: error
  reason: "Bug by ONNX's Attention: a mask that broadcasts from rank 1, or through an Expand, is refused"
- name: requantize-int16
  match: {op: requantize, dtype: int16}
  verdict: error
  reason: "Bug by ONNX's QuantizeLinear: the CPU plugin refuses to requantize int16 to uint8"
- name: composed-invalid
  match: {tag: invalid}
  verdict: unsupported
  reason: The operator is composed, so the runtime has no check of its arguments
- name: requantize-convention
  match: {tag: quantized}
  verdict: unsupported
  reason: ONNX cannot demand this way to requantize
- name: onnx-lacks-type
  match: {op: [cumsum, dequantize, max_pool1d, max_pool2d, max_pool2d_indices, nms, pow, quantize, reduce_max, reduce_mean, reduce_prod, reduce_sum]}
  verdict: unsupported
  reason: ONNX's operator does not have this type
- name: unknown-rank
  match: {params: {hide: rank}}
  verdict: unsupported
  reason: The CPU plugin takes no tensor of unknown rank
- name: pad-wrap
  match: {op: pad, attrs: {mode: wrap}}
  verdict: unsupported
  reason: OpenVINO's Pad has no mode wrap
- name: resize-types
  match: {op: resize_nearest}
  verdict: unsupported
  reason: OpenVINO's Resize does not take this type
- match:
    op: gelu
    tag: nonfinite
    id:
    - activation_exhaustive/nonfinite/*function=gelu
    - activation_values/nonfinite_lanes_of_16_bits/*function=gelu
    - activation_values/special_values/dtype=float32,function=gelu,value=inf
  verdict: fail
  varies: true
  reason: "Bug by the formula of ONNX's Gelu: with AVX-512, Gelu of infinity is NaN"
- match: {op: [greater, greater_equal], tag: nonfinite, without_id: 'comparisons/floats/*name=infinities,*'}
  verdict: fail
  varies: true
  reason: "Unspecified: with AVX-512, Greater and GreaterOrEqual are true of NaN"
- match: {op: [reduce_max, reduce_min], id: 'reduce_axes/identities/number=bfloat16,*'}
  verdict: fail
  varies: true
  reason: "Bug by ONNX's ReduceMax and ReduceMin: with AVX-512, in bfloat16, they give the largest finite number of nothing"
- name: narrowed-sums
  match: {op: reduce_sum, dtype: uint64}
  verdict: fail
  reason: "Documented limit: the CPU plugin's only plain integer is int32, to which it narrows the other wide ones"
- name: batch_norm-unsupported
  match: {op: batch_norm, tag: extension}
  verdict: unsupported
  reason: OpenVINO's BatchNormalization takes one type for all its operands
- name: float64-long-sums
  match: {op: group_norm, dtype: float64}
  verdict: fail
  reason: "Documented limit: the CPU plugin computes float64 as float32. With AVX-512, a large group is six times as far off as with AVX2"
- name: graph-fail
  match: {id: 'graph_*', dtype: ['float64', 'int64', 'uint32', 'uint64']}
  verdict: fail
  reason: "Documented limit: the CPU plugin computes float64 as float32, and wide integers as int32"
- name: graph_casts-fail
  match:
    id:
    - graph_casts/chain_collapsed/name=wide_integer_*
    - graph_casts/widened_operation/name=wide_product,*
  verdict: fail
  reason: "Documented limit: the CPU plugin casts to float64 as to float32, and to wide integers as to int32"
- name: graph_algebra-fail
  match: {id: 'graph_algebra/division_becomes_shift/name=by_seven,*'}
  verdict: fail
  reason: "Bug by ONNX's Div: int32 goes through float32, although the CPU plugin lists int32 among its precisions"
- name: graph_algebra-fail-2
  match: {id: 'graph_algebra/neutral_operand_removed/name=empty_operand,*'}
  verdict: fail
  reason: "Bug by ONNX's TensorProto: the reader takes a constant without elements for a scalar"
- name: graph_algebra-fail-3
  match: {id: graph_algebra/shifts_merged/name=up_and_down}
  verdict: fail
  reason: "Bug by ONNX's BitShift: an 8-bit shift saturates"
- name: graph_algebra-fail-4
  match:
    id:
    - graph_algebra/shifts_merged/name=signed_down_beyond_width
    - graph_folding/integers/name=signed_shift
  verdict: fail
  reason: "Bug by ONNX's BitShift: a negative int32 that is shifted right is rounded toward zero"
- name: graph_algebra-fail-5
  match: {id: 'graph_algebra/constants_merged/name=sum_beyond_type,*'}
  verdict: fail
  reason: "Bug by ONNX's Add: two int8 constants are merged although their sum overflows"
- name: graph_activations-fail
  match:
    id:
    - graph_activations/leaky_by_two_relus/*
    - graph_activations/leaky_by_abs/*
  verdict: fail
  reason: "Bug by ONNX's broadcasting: the fusion into PRelu puts a vector of slopes on axis 1, not on the last, and loses a shape that it enlarges"
- name: graph-fail-2
  match:
    id:
    - graph_*/*=*adds*rank*
    - graph_*/*vary=rank_added
    - graph_norms/rms_norm/name=scale_widens,*
  verdict: fail
  reason: "Bug by ONNX's broadcasting: a fusion loses the rank or the shape that a constant adds"
- name: graph_attention-fail
  match:
    id:
    - graph_attention/softmax/*
    - graph_norms/*/name=ax*_dropped*
  verdict: fail
  reason: "Bug by ONNX's reductions: softmax and the norms are fused although a reduction drops its axis"
- name: graph_norms-fail
  match: {id: 'graph_norms/*/name=epsilon_of_each_row,*'}
  verdict: fail
  reason: "Bug by ONNX's broadcasting: a fused norm spreads an epsilon for each row along the wrong axis"
- name: graph_norms-error
  match: {id: 'graph_norms/residual_and_norm/name=two_axes_with_vectors,*'}
  verdict: error
  reason: "Bug by ONNX's LayerNormalization: the scale and the bias are reshaped, where they should broadcast"
- name: graph_attention-fail-2
  match:
    id:
    - graph_attention/attention/*
    - graph_attention/attention_of_tokens/*
  verdict: fail
  reason: "Bug by ONNX's Transpose: attention is fused whatever the permutations of its query, its keys and its result"
- name: graph_attention-fail-3
  match: {id: 'graph_attention/rotary/*name=unequal_parts,*'}
  verdict: fail
  reason: "Bug by ONNX's Slice: a rotary embedding is fused although its features are not cut in half"
- match: {id: 'graph_attention/rotary/*name=one_angle_for_all_features,*'}
  verdict: [fail, crash]
  varies: true
  reason: "Bug by ONNX's broadcasting: a fused rotary embedding reads beyond tables that have one feature"
- name: graph_convolution-error
  match: {id: 'graph_convolution/constant_before/name=widens_one_channel,*'}
  verdict: error
  reason: "Bug by ONNX's broadcasting: a factor is folded into the filter although it adds channels"
- name: graph_convolution-fail
  match: {id: graph_convolution/side_by_side/*}
  verdict: fail
  reason: "Bug by ONNX's Split and Concat: convolutions between them become a grouped one, whatever their sources, their order and the axis"
- name: graph_logic-error
  match: {id: 'graph_logic/select_of_negation/name=condition_and_branch,*'}
  verdict: error
  reason: "Bug by ONNX's Where: it is refused if one Not is both its condition and a branch"
- name: graph_matmul-fail
  match: {id: 'graph_matmul/factor_after/name=int32_divisor,*'}
  verdict: fail
  reason: "Bug by ONNX's Div: after an int32 MatMul, the quotient is rounded to nearest"
- name: graph_quantized-error
  match: {id: graph_quantized/*/*vary=all_constant}
  verdict: error
  reason: "Bug by ONNX's Conv: one between DequantizeLinear and QuantizeLinear is refused if all its operands are constant"
- name: graph_quantized-fail
  match:
    id:
    - graph_quantized/product/*
    - graph_quantized/packed_weights/*
  verdict: fail
  reason: "Bug by ONNX's DequantizeLinear: a MatMul puts the weights' scales on its output axis, whatever their own"
- name: graph_quantized-fail-2
  match: {id: 'graph_quantized/function/name=average_with_padding,*'}
  verdict: fail
  reason: "Bug by ONNX's AveragePool: between DequantizeLinear and QuantizeLinear, it pads with a stored 0, not a real one"
- name: graph_quantized-fail-3
  match:
    id:
    - graph_quantized/round_trip/name=per_channel,*
    - graph_reductions/operand_after_reduction/*
  verdict: fail
  reason: "Bug by ONNX's broadcasting: after a reduction or a round trip through integers, a vector is applied along axis 1, not along the last"
- name: graph_reductions-fail
  match: {id: 'graph_reductions/move_absorbed/name=axis_added_after,*'}
  verdict: fail
  reason: "Bug by ONNX's Unsqueeze: moved past a reduction, it leaves that on the wrong axis"
- match:
    id:
    - graph_folding/not_finite/*
    - graph_logic/limits_become_clamp/name=not_a_number,*
  verdict: fail
  varies: true
  reason: "Unspecified: maxima and minima drop NaN, depending on its place in a vector"
- name: graph-unsupported
  match: {id: graph_*}
  verdict: unsupported
  reason: A node has an operator, a type or a form that is declined alone too
- match: {id: ['drawn_*type=bfloat16*', 'drawn_*to=bfloat16*']}
  verdict: fail
  varies: true
  worst: 0.05
  reason: "Bug by OpenVINO's bfloat16.hpp, which names its rounding nearest-even: without AVX-512, it never goes up from an even neighbour"
- match: {op: [reduce_max, reduce_min, maximum, minimum], tag: nonfinite, id: drawn_*}
  verdict: fail
  varies: true
  reason: "Unspecified: maxima and minima drop NaN, depending on its place in a vector"
- name: wide-integer-operands
  match: {op: cache_update, id: cache_update/beyond_32_bits/*}
  verdict: fail
  reason: "Documented limit: the CPU plugin's only plain integer is int32, to which it narrows the positions"
- name: attention-window
  match: {op: [cached_attention, paged_attention, graph_caches]}
  verdict: fail
  reason: "Bug by ONNX's Attention: `left_window_size` is ignored"
- match: {id: cached_attention/hidden/hide=dims}
  verdict: error
  varies: true
  reason: "Bug by ONNX's Attention: grouped heads are refused if their number is not known at compile time"
- match: {id: paged_attention/empty/*}
  verdict: crash
  varies: true
  reason: "Bug by ONNX's Attention: with `nonpad_kv_seqlen` and no queries, it dies by SIGSEGV or SIGABRT"
- name: empty-compress
  match: {op: compress, tag: empty}
  verdict: crash
  reason: "Bug by ONNX's Compress: an empty tensor makes the CPU plugin divide by zero"
- name: blocks-without-zero-point
  match: {id: [block_quantize/*, drawn_formats/quantize*, graph_formats/*]}
  verdict: error
  reason: "Bug by ONNX's QuantizeLinear: blocks are refused without a zero point, which is optional"
- name: dynamic-blocks
  match: {op: [block_dequantize, block_quantize], tag: dynamic}
  verdict: error
  reason: "Bug by ONNX's QuantizeLinear and DequantizeLinear: blocks are refused in a tensor of dynamic shape"
- name: blocks-along-outputs
  match: {id: graph_mixed_products/dequantized_weights/*}
  verdict: error
  reason: "Bug by ONNX's DequantizeLinear: a MatMul refuses constant weights whose blocks lie along its output axis"
- name: cast-round-mode
  match: {op: convert, attrs: {to: float8_e8m0fnu}}
  verdict: fail
  reason: "Bug by ONNX's Cast: to float8_e8m0fnu, the `round_mode` up is not followed"
- name: float8-overflow
  match: {op: convert, id: [convert/too_large/*, drawn_formats/narrow_layers/*]}
  verdict: fail
  reason: "Bug by ONNX's Cast: to float8_e4m3fn, `saturate` is ignored"
- name: float8-ties
  match: {id: [convert/ties/*, graph_formats/round_trip/*]}
  verdict: fail
  reason: "Bug by ONNX's Cast: to float8_e4m3fn, a value close to a tie is rounded as the tie"
- name: rfft-extra-axis
  match: {op: rfft}
  verdict: fail
  reason: "Bug by ONNX's DFT: the one-sided transform of a real signal has an extra axis of 1"
- name: rfft-padding
  match: {op: rfft}
  verdict: error
  reason: "Bug by ONNX's DFT: a `dft_length` beyond the real signal is refused"
- name: irfft-axis
  match: {op: irfft}
  verdict: [fail, error]
  reason: "Bug by ONNX's DFT: whatever the input `axis` says, it transforms axis 1, which a single spectrum lacks"
- match: {id: 'fourier/cut_or_padded/n=9,op=irfft,samples=6'}
  verdict: [fail, crash]
  varies: true
  reason: "Bug by ONNX's DFT: where the inverse should pad a spectrum with zeros, it reads on into the next one"
- match: {id: grouped_matmul/dynamic/*}
  verdict: error
  varies: true
  reason: "Bug by ONNX's MatMul: a matrix of dynamic height is refused if a batch of constant matrices multiplies it. The composed grouped_matmul does so"
- name: gemm-zero-beta
  match: {op: gemm, attrs: {beta: 0}}
  verdict: fail
  reason: "Bug by ONNX's Gemm: a NaN in C reaches the result although beta is 0"
- match: {id: 'integer_matmul/eight_bit_weights_of_one_sign/x_dtype=int8,y_dtype=int8'}
  verdict: fail
  varies: true
  worst: 1.0e-06
  reason: "Bug by ONNX's MatMulInteger: the sum goes through float32"
- name: l2-epsilon
  match: {op: l2_normalize, dtype: float32}
  verdict: fail
  reason: "Bug by ONNX's LpNormalization: 2^-23 is added to the sum of squares, although the operator has no epsilon"
- match: {id: l2_normalize/dynamic/epsilon=0}
  verdict: fail
  varies: true
  worst: 1.0e-05
  reason: "Bug by ONNX's LpNormalization: 2^-23 is added to the sum of squares, which puts one element just outside its interval"
- name: l2-unknown-rank
  match: {op: l2_normalize, params: {hide: rank}}
  verdict: error
  reason: "Documented limit: the CPU plugin takes no tensor of unknown rank"
- name: lrn-even-size
  match: {op: lrn, id: lrn/even_sizes/*}
  verdict: fail
  reason: "Bug by ONNX's LRN: a window of even size lacks its last channel"
- name: nonzero-scalar
  match: {op: nonzero, id: nonzero/scalar/*}
  verdict: fail
  reason: "Bug by ONNX's NonZero: a scalar gets one coordinate, where it should have none"
- name: nonzero-empty
  match: {op: nonzero, id: nonzero/empty/*}
  verdict: fail
  reason: "Bug by ONNX's NonZero: before a Transpose, it finds an element in an empty vector"
- name: resize-antialias
  match: {op: resize_bicubic, attrs: {antialias: true}}
  verdict: fail
  reason: "Bug by ONNX's Resize: `antialias` and `exclude_outside` are ignored"
- name: empty-recurrence
  match: {op: gru, tag: empty}
  verdict: error
  reason: "Unspecified: GRU refuses an empty batch"
- match: {id: 'pooling_indices/types/dtype=bfloat16,order=NCHW'}
  verdict: error
  varies: true
  reason: "Bug by ONNX's MaxPool: with AVX-512, bfloat16 is refused if the indices are asked for"
- match: {id: ['graph_gating/replaced/test=is_inf,vary=as_written', 'graph_gating/replaced/test=is_nan,vary=as_written']}
  verdict: fail
  varies: true
  reason: "Bug by ONNX's Where: without AVX-512, fused between a Mul and a Where, IsInf or IsNaN spoils the tensor that both read"
- match: {id: 'glu/special_gates/dtype=float32,unit=geglu'}
  verdict: fail
  varies: true
  reason: "Bug by the formula of ONNX's Gelu: with AVX-512, Gelu of infinity is NaN"
- match: {id: [sort/long_narrow/dtype=float16, sort/signed_zeros/dtype=float16]}
  verdict: fail
  varies: true
  reason: "Bug by ONNX's TopK: the lower index does not come first among equal values. The composed argsort is a TopK"
- match:
    id:
    - l2_normalize/nonfinite/dtype=float32,epsilon=1e-06
    - pooling_ranks/nonfinite/dtype=float64,op=max_pool3d
  verdict: fail
  varies: true
  reason: "Unspecified: maxima and minima drop NaN, depending on its place in a vector"
- match:
    id:
    - reduce_statistics/nan_beside_infinity/op=reduce_logsumexp
    - reduce_statistics/special/dtype=bfloat16,op=reduce_logsumexp,value=nan
  verdict: fail
  varies: true
  reason: "Unspecified: ReduceLogSumExp turns NaN into infinity, depending on its place in a vector"
- match:
    id:
    - compress/special_values/dtype=float64
    - gemm/nonfinite_rows/dtype=float64
    - pooling_indices/nonfinite/dtype=float64
    - reduce_statistics/masked_rows/axis=0,dtype=float64,op=reduce_logsumexp
  verdict: fail
  varies: true
  reason: "Documented limit: the CPU plugin computes float64 as float32, and saturates infinity on the way in"
- match:
    id:
    - adaptive_pooling/wide_accumulator/dtype=bfloat16,size=1x2
    - 'drawn_formats/dequantize_matrices/*real=bfloat16,*'
    - add_rms_norm/rounded_once/dtype=bfloat16,name=long
    - block_matmul/rounded_once/dtype=bfloat16,rows=1
    - block_matmul/wide_accumulator/dtype=bfloat16,rows=1
    - dynamic_matmul/forms/dtype=bfloat16,per_row=true,symmetric=true
    - fourier/rounded_once/dtype=bfloat16,n=41,op=irfft
    - gemm/wide_accumulator/dtype=bfloat16
    - glu/every_type/dtype=bfloat16,unit=clamped_after
    - glu/rounded_once/dtype=bfloat16,unit=geglu
    - grouped_matmul/wide_accumulator/dtype=bfloat16
    - linear_attention/rounded_once/dtype=bfloat16,wide_state=true
    - mish/every_value/dtype=bfloat16,name=rounded_once
    - tangents/every_value/dtype=bfloat16,name=rounded_once,op=atan
    - transpose_conv_groups/wide_accumulator/dtype=bfloat16,name=short,op=grouped_transpose_conv2d
  verdict: fail
  varies: true
  worst: 0.05
  reason: "Bug by OpenVINO's bfloat16.hpp, which names its rounding nearest-even: without AVX-512, it never goes up from an even neighbour"
- match:
    id:
    - block_dequantize/*op=block_gather,to=bfloat16
    - drawn_formats/gather/*real=bfloat16*
    - range/long_in_16_bits/dtype=bfloat16
  verdict: fail
  varies: true
  worst: 0.05
  reason: "Bug by OpenVINO's bfloat16.hpp, which names its rounding nearest-even: in a folded constant, it never goes up from an even neighbour"
- match: {op: roi_align, id: 'drawn_vision/*dtype=bfloat16*'}
  verdict: fail
  varies: true
  worst: 0.05
  reason: "Unspecified: with AVX-512, RoiAlign truncates its result to bfloat16"
- match: {id: 'l2_normalize/rounded_once/dtype=bfloat16,name=long'}
  verdict: fail
  varies: true
  worst: 0.05
  reason: "Unspecified: LpNormalization rounds the norm to bfloat16, and so twice in all"
- match: {op: gemm, id: 'drawn_general_products/tiled_gemm/*dtype=bfloat16*'}
  verdict: fail
  varies: true
  worst: 0.05
  reason: "Unspecified: Gemm rounds alpha and beta to bfloat16, and the scaled product too, before it adds C"
- match:
    id:
    - drawn_recurrence/wide_cells/*biased=true,*dtype=float16,*once=true,*
    - recurrent_cells/short_types_with_lengths/cell=gru_before,dtype=bfloat16
  verdict: fail
  varies: true
  worst: 0.05
  reason: "Unspecified: LSTM and GRU round the sum of their two biases to 16 bits"
- name: no-bitcast
  match: {op: bitcast}
  verdict: unsupported
  reason: OpenVINO has no BitCast, and ONNX's takes two types of one width
- name: missing-types
  match: {op: [block_matmul, block_quantize, convert, rfft]}
  verdict: unsupported
  reason: OpenVINO lacks this type, or its operator does
- name: short-last-block
  match: {op: [block_dequantize, block_gather, block_matmul, block_quantize, scaled_matmul]}
  verdict: unsupported
  reason: OpenVINO takes no short last block
- name: hidden-rank
  match: {tag: dynamic}
  verdict: unsupported
  reason: The CPU plugin takes no tensor of unknown rank
- name: no-decomposition
  match: {tag: dynamic}
  verdict: unsupported
  reason: The operator is composed, and has no decomposition for sizes that change
- name: onnx-lacks-pad-mode
  match: {op: dynamic_pad}
  verdict: unsupported
  reason: ONNX's Pad lacks this mode
- match: {op: gemm, dtype: [float16, bfloat16], id: drawn_general_products/large_gemm/*}
  verdict: fail
  varies: true
  reason: "Unspecified: Gemm rounds alpha and beta to 16 bits, and the scaled product too, before it adds C"
- match: {op: [lstm, gru], tag: rounded_once, id: 'drawn_recurrence/*biased=true,*'}
  verdict: fail
  varies: true
  reason: "Unspecified: LSTM and GRU round the sum of their two biases to 16 bits"
- match: {op: argsort, tag: convention, id: drawn_sorting/*}
  verdict: fail
  varies: true
  reason: "Bug by ONNX's TopK: the lower index does not come first among equal values. The composed argsort is a TopK"
- match: {op: irfft, id: 'drawn_spectral/inverse_batches/*quarters=3,*'}
  verdict: fail
  varies: true
  reason: "Bug by ONNX's DFT: where the inverse should pad a spectrum with zeros, it reads on into the next one"
suites: # opcert's record of each entry's cases: --update-baseline writes it
  activation_attributes: {fingerprint: 0eee04ecf553078f, profile: standard, cases: {float64-as-float32: "A-uMGrJ8:5.5e-08:1.8e-06", hard-sigmoid-zero: "jdQKTx_q:0.5:22", int64-as-int32: "GJ91mOfW:1:26"}, seen: A-uMGrJ8 AAZTz3fS AXFUIdzB CyZvaXil GIGx1y4z GJ91mOfW diTVHT7X jdQKTx_q}
  activation_exhaustive: {fingerprint: fba459b2df91cfcb, profile: standard, cases: {hard-sigmoid-alpha: "EntbHhuB:0.0007:0.46"}, seen: AenOA0Zl BXhQZOkL Cixs7Is5 DYvn6DWl EntbHhuB}
  activation_quantized: {fingerprint: bc28a9d5fd9d4480, profile: standard, seen: ADoIjBda AH3liPbg AKKiYCLG BVgV2HlV JGVOFg0l JZARroQ1 RHEznrcW}
  activation_shapes: {fingerprint: 65c736ce84afd3b4, profile: standard, cases: {unknown-rank: "AAVc3UBn"}, seen: A43QCDFf AAVc3UBn AhKni8m4 Ai8XdNQM AnBeRfWL AoO6va0R B1Z65N4T D1KhQfrI}
  activation_values: {fingerprint: 4f3806a94721b686, profile: standard, cases: {float64-as-float32: "BCd6c1no:1:13 OY01mSXx:1.6e-06:0.00023", nan-to-limit: "ECl8i82W:inf:34"}, seen: AHLyW6GY AgEcLXnH AiJ92Al- Ao-nWmL8 B3OREjYT BA-wZQNU BCd6c1no BHN9lhtH CGQ9f8NK ECl8i82W FRec8Uum GRverb_J GgNsS9Wl IC-rFQYO OY01mSXx VYGnO7EO gbkD4-fT v5AFCIAS vmaW7lwX}
  adaptive_pooling: {fingerprint: d592b5c9046d84a0, profile: standard, cases: {empty-tensor-crash: "2x6OULdT", composed-invalid: "jhgvjx5Q"}, seen: 2x6OULdT BJUGJew5 GXiZHVsO I4bvcLEb KK6OloUR RWlmZsD0 Uv4iVQnM Wdzz2oc7 j2l_tMpP jhgvjx5Q ns9H-bFn prhDD71x}
  add_rms_norm: {fingerprint: 730eda54755767ea, profile: standard, cases: {float64-as-float32: "8NKGY-9F:1.4e-07:4.9e-06 AHnsOghS:8.2e-08:5.8e-07", composed-invalid: "iPWTYO6-"}, seen: 7dvUS7gH 8NKGY-9F 9iaHDBeK AHnsOghS DBvmJagD H0In57jP INCBoJYE KL2Eo437 OIhQTld3 P55LUrYo UxXt_AcW eXTaBkLx iPWTYO6- kWPnWc8F o44jq_ir}
  arg_extrema: {fingerprint: e66a11e9cafc8874, profile: standard, cases: {float64-as-float32: "QO1dWWVR:1:6.6", int64-as-int32: "AYeDy7ZN:1.3:26 CBd_eX81:2:29", invalid-accepted: "FrbyTlC1:inf:0"}, seen: APzII2DM AQFrt9Nw AYeDy7ZN AqK1DJyu B4vWhIxL BJ8RcRZp BRYU0g_X BRrAUpoX BRw1aWX5 CBd_eX81 Cdj2LmH9 CnF8ZITN Cs4WpohH DX4cUPV3 DXlHruCo DuJv_ho9 FrbyTlC1 Fwa6blJJ GVfSPqhF HAJfOSd4 HFZa2VaQ HrObOeIi HtIRAL1j HtV-Mnqf KNTRrZfu KqB9EE9z QO1dWWVR itLlS8vp zTsBvdzs}
  arithmetic_floats: {fingerprint: fa8af295292f301e, profile: standard, cases: {float-mod: "OzaMJN8K:inf:6", float64-as-float32: "COJ9S9nz:5.4e-08:8.4e-07 CWDeF1Fy:1:40 CoxO092X:5.8e+39:17 IB0xRb6S:8.9e-16:1.8e-14"}, seen: A14r95q5 A2TRS0a0 A3fCo5un AR-P6H_a AS_mWgPq ATwUcvnH AXFmVAGm AaGoH1Ab BKS2dZjo COJ9S9nz CWDeF1Fy CneVVDeQ CoxO092X Cwm96umJ DcYKZ9th IB0xRb6S K91TCyPp OzaMJN8K PKZ_PxXB}
  arithmetic_integers: {fingerprint: c31fff78a7cf3703, profile: standard, cases: {int32-through-float32: "AG4IzAM1:1.4e-07:1e-06 Af_rVYAa:5.5e-08:3e-07 CUunMM6J:3.1e-08:1.4e-07", int64-as-int32: "AsnFWN1P:1:43 B0TGlk3_:1.4:56 C_pZeHab:65:42", int8-sub: "fj-AQWGm:0.0078:0.11"}, seen: AG4IzAM1 ARsxi3_s Af_rVYAa AsnFWN1P B0TGlk3_ ButneLss CUunMM6J C_pZeHab II3iqu9- fj-AQWGm}
  arithmetic_quantized: {fingerprint: 30efc880a5f11e95, profile: standard, cases: {composed-invalid: "Ler0DbWz", requantize-convention: "CIjYN4MG"}, seen: AcE5-Yyc AeA31Jsk ArBw5ZyD CIjYN4MG CNpptR1Z DsgVMAUW DzeKtKix Fhnn0gXF KiDqskBQ LBO6pL_j Ler0DbWz Zqpa1Fw-}
  arithmetic_shapes: {fingerprint: 0786c650404b4507, profile: standard, cases: {unknown-rank: "BfRjxPy1"}, seen: AGNFvQ1v AfR40ppP ArcBXX2o AzaTEgsC B2wlPQes BfRjxPy1 BjUcoKE4 FcTl6Xtz FhcxRfYE Ge3u3Lbl Gi71y9by}
  atan2: {fingerprint: ebe0150ff406d45c, profile: standard, cases: {float64-as-float32: "HNPF8rMu:8.3e-08:1e-06", unknown-rank: "uxt2nNWP", composed-invalid: "TBQD2eIh"}, seen: 5_5EfOI9 AowX9Tdu HNPF8rMu IQruCAip KpQJw10G TBQD2eIh VbauZGnk a7YTEx_2 lw2WgJ1v uidzXYk9 uxt2nNWP}
  attention: {fingerprint: 4a2d1ca802ddfc58, profile: standard, cases: {attention-mask: "C_a-7MFL", attention-nan: "6C1jGSJY:inf:48 ShejSZjz:inf:48 pEzeTvNX:inf:48", attention-zero-scale: "kNd1Ebn4:2.1:59 xM_KS6qQ:2.4:69", float64-as-float32: "XmwFJ3zs:4.1e-07:1.2e-05 bDG9Wlbe:2.8e-06:4.9e-06", unknown-rank: "alLzndVn"}, seen: 6C1jGSJY AQZy3qHu AZv1Gk4P AbuaZAyy Ac7I-xvO Ahibawby AmJbBn0m AmwhS9p- Axo-AjUr B1VWQKW9 BMkFOXRh BU9pFJp9 Bx_CPZam C_a-7MFL DLZZ_eqC EJos9G7E EYMsAymb F4LyY-9f FfqvE92L G8hgl90V GAbN2WlK GvQADBQ2 HOiIUV4X HkWN4CUk IIfvzNpf K0kntEFE MkJwoD0N NMbWwXfY P7JpvL75 QAdtvNta ShejSZjz XmwFJ3zs ZkuTn8fa alLzndVn bDG9Wlbe ebTj-wrQ kNd1Ebn4 nuIkic0s pEzeTvNX vIN2yjpP xM_KS6qQ}
  batch_blocks: {fingerprint: 7dcf8771bd2c978a, profile: standard, cases: {no-decomposition: "AjqYtblo", composed-invalid: "0kbt6IpB JdqMfCDk"}, seen: 0kbt6IpB AjqYtblo BYB860V- BYk6vK-X Bpzvc50O By-bALIC Fl-oV8O5 FurQnnDk JdqMfCDk V8fmmhQa b2KhvjmZ}
  batch_norm: {fingerprint: cde37362eb7ec4f2, profile: standard, cases: {batch_norm-unsupported: all, float64-as-float32: "Cq6eA6FX:2e-07:5.6e-06"}, seen: 0osWuAPa A4hFXQds ApJzMA8n B2Nt3xI2 B3c5BDYB Cq6eA6FX D7-rB2MH FpV9xI5w GMt3iBsr IlRCBxJV JMdpvDP9 Jod0lSBA O-lbrPr- OL2dsr2i RkGkX4_s X7fulbh_ c0ORxPnB juOHacc7 mE6S102s}
  bits: {fingerprint: f2e93851cef0c261, profile: standard, cases: {int32-through-float32: "AYAUlD6P:3.1e-08:2.9e-07 Dk5BPgpi:2:1", int64-as-int32: "AhqIVbxx:2:49 Col5D7RL:0.49:6.2 EF-G7F4b:1:32", shift-saturates: "7A0QEV0w:2:1.5e+02", unknown-rank: "AspVgY1J"}, seen: 7A0QEV0w ACbKWrxJ AYAUlD6P AhqIVbxx AspVgY1J AzepcokP B9Ilo7ta BDyY4C7j BMUhWqVb BR_V5N8u Bb1Wu_Cy BvIfMB_h Col5D7RL Dk5BPgpi EAeXVHMn EF-G7F4b FpduYyWB Gcuj3HiJ Pa1BRKI5}
  bitwise_not: {fingerprint: e46dcdf85f987e30, profile: standard, seen: ASrkcKQV H_0Ab6Mo K-fIARwA MxCNNAEf Pn8r5mVs VunftBin}
  block_dequantize: {fingerprint: fe0a6e8614bc7190, profile: standard, cases: {short-last-block: "DYqc92SL GP0zmOJp RaZymnUu", dynamic-blocks: "PsYV2I5Z", composed-invalid: "Is3ou5e- J75Qv2fP"}, seen: Bc_hsqcR BpxCZnHR CzFbOi3a DYqc92SL Dp4YAye1 DykOPWvv E6uA6a1l Eelfay8I GP0zmOJp Is3ou5e- J75Qv2fP MywMKa7L OA2ECr0b PsYV2I5Z RaZymnUu VidFTUDx WtNzzRXe XkrORhm- arB5bL8V c4bFf5Wo oRp7BAF6}
  block_matmul: {fingerprint: 926b5eafd781d295, profile: standard, cases: {short-last-block: "CXHvzNaS K5trOmHc", missing-types: "HzpDC7-X", composed-invalid: "mcWe0Rwc"}, seen: 4ZbfDH3G CXHvzNaS Clj8beAW D9R6jwKn EFkPntV3 F7mWDVDs FmfbCmgy GVm6wpcX HzYacHlw HzpDC7-X K5trOmHc NAowTj-V QTv9N0Ad SwBMBChF Z0n-6rfl bH2Wcge4 bnVCxnrN fzqcWb7n hB_c88wq jpQSaXak mcWe0Rwc}
  block_quantize: {fingerprint: 61de0cbc12f032f6, profile: standard, cases: {blocks-without-zero-point: "6-jPj1G9 A4tdvwvO AUOkXBLL B1a8GteW CIPa2u-Z CtZwrir6 Fk6b6En0 J96-uRoW LtZB_WXc RpePYSIF e2tDJImw kDj7WwCn", dynamic-blocks: "mhtOcB0w", missing-types: "CvaPE978 EHpoFvqS", short-last-block: "AUCLnhaE BxNVuqF5 E9znMIxr ryfJ9HUi"}, seen: 6-jPj1G9 A4tdvwvO ARs8b-0d AUCLnhaE AUOkXBLL B1a8GteW BxNVuqF5 CIPa2u-Z CtZwrir6 CvaPE978 E9znMIxr EHpoFvqS Fk6b6En0 J96-uRoW LtZB_WXc RpePYSIF cFkTl84H e2tDJImw kDj7WwCn mhtOcB0w ryfJ9HUi}
  broadcast_to: {fingerprint: 033fd56f010b1146, profile: standard, cases: {empty-tensor-crash: "GqjvENOe", expand-to-zero: "cq_Dno3H:inf:inf", invalid-accepted: "E2_Fq9F6:inf:0", scalar-becomes-vector: "W3LFCOat:inf:inf"}, seen: DmvJ3ZPy E2_Fq9F6 Ev1T8CVP GqjvENOe KLJTpimX MSA4UP6x Sl5A0LIJ W3LFCOat cq_Dno3H fQPYyNPe}
  cache_update: {fingerprint: 3af23d748828b087, profile: standard, cases: {wide-integer-operands: "RTty21QA:2.7:54"}, seen: AaP2GO31 DFMQkxVf DlFsoHK_ EyIrufr_ FZ2fivXX G05pp7AF JBMNP69z M0pQr7_V QIqEIluy RTty21QA Rq4k95_e VyE3LDFC lu2DThM5 yyD1FquN}
  cached_attention: {fingerprint: ed04d39e9dbb3776, profile: standard, cases: {attention-window: "BNynGd3e:3:8e+02 FHbSHWt3:0.0091:0.62", attention-nan: "FoqHerL0:inf:8"}, seen: A8mnaEVL AB_tof0j AcDZYiX4 AfUkB-Pd Ah2zLKS1 B6GSCvfT BNynGd3e C6JtKSNm Dd2pcbow FHbSHWt3 FebWjh4o FoqHerL0 IfCZU8W9 JinFk1Kj MjBNEIAp O5XpKeKT RcldI2LG SPURaoff Zq-sg7Qi _rQOQvZK cgcUFQ1t decpz-B- jYnKuBIv}
  cast: {fingerprint: 82c0de07d82320c3, profile: standard, cases: {cast-to-wide-types: "DvUDDEBY:0.5:3.5", nan-to-bool: "AJ6-kXpm:1:8", unknown-rank: "A3Ea-3Vf"}, seen: A3Ea-3Vf AAQGiUJr ABTxc_2s ADSoJ_Ts AJ6-kXpm ALsNCxow BmDE7Iyn C_roKIe8 DLF8LEDD DOm9mDOl Di8dwkv7 DvUDDEBY EqY03R4c G42MSiq3 HQIcAFh9 HuIJXybt JTYcZrWU MwrNmSZr PH8tWzfW RHhK93J9 b1UgcIyp v7nF0txJ}
  causal_conv1d: {fingerprint: 1358a9ee5a4f4572, profile: standard, cases: {composed-invalid: "BbU3A7aJ"}, seen: 1P6ONIWV BbU3A7aJ JFoc9v02 K1_WcRtQ L9G-3Com Os2_hl9g UOqhO36T WO2-zZxU gu8CEAqP niBHPRBV tUSfK_gA z5qKIa56}
  clamp: {fingerprint: f1b323799f971757, profile: standard, cases: {clip-absent-limit: "ECfgwmE_:inf:27", nan-to-limit: "BnV4PO-K:inf:53"}, seen: AH2CuzG4 AJvF9wOk AYmw25KJ AfDFqq7d BnV4PO-K ECfgwmE_ FaVg0zdd GNBFeWbp c68qkqMT}
  comparisons: {fingerprint: 96303ef5eabcfd3d, profile: standard, cases: {float64-as-float32: "AdXJrxFF:1:2 Db4HMUFU:1:6", int64-as-int32: "AE1FVmIJ:1:14"}, seen: ABVCK9B7 ACKTXGJC AD68TTmy AE1FVmIJ AH5YYkmn AYbv5f_h AYtnKMc6 AdXJrxFF AomYP3Pu AvrL4hx7 BBQSUm2o BZu5qzDe Db4HMUFU EA339YWz ERzyNzo4 Ef87ZJuo JqeD49PJ Kl7K4S4l LFoXGVIZ M1_HGjj7 VYmM8pKT}
  compress: {fingerprint: 5183046a9934e5b5, profile: standard, cases: {empty-compress: "LHgVw-fh"}, seen: ASdUZGon Cv_Wc_Ay D2ETKfOH DrwAue6F FIZ5LHTz GH9sp8Da LHgVw-fh UONtwQvO f4xzXMuv l4Tu9_0x}
  concat: {fingerprint: ea0fb1b18e344c08, profile: standard, cases: {float64-as-float32: "CTsiaPRI:5.6e-08:1.7e-06", unknown-rank: "B_Xw0OAR WNjjHtuJ"}, seen: ANeIHbtu APbp8uMW AY4Ynsap Ay9yuBa4 B_Xw0OAR BtQtg6c8 CTsiaPRI DHqx7W6C DkExxEu_ DqUJP8x2 FDiSK2Pg G16RacQn Ivu3b5nx T_wmua0s VTTLzC1X WNjjHtuJ XP19EPHm ocu9tC0M}
  contraction_quantized: {fingerprint: 47c86ea1bb5b0a1f, profile: standard, seen: A1RfzqvW A1kw9A7D ADbQMJyC AIXjHGiz AQogdma_ A_jsfHg2 Af2LyIJL Ao_pG3vr BKgGyRhI BMKk1g08 Bbi72_i3 Bd6Vzch8 BsE0rKJS CUBxdoMe CsL-ZeYD DHxQE3x6 Dc_ly47F F8qXHU3t IcwcDy0Y JS8kxMdi MraQJ1OC MzQSfsQ4 O7cGQ2AR OcoPjIDf SzgGi1O8 T5CLouY3 VYVynzEG VwjXKKkw cSYMC_Qf e_j9Y-q4}
  conv1d: {fingerprint: a452ca3c1be6278c, profile: standard, cases: {unknown-rank: "JslHKZwH"}, seen: ANlmpt9b AVUlkJaA Abg3Vrj5 Al7_G_be B9yTxtWm Bx8WxoO_ Ch5aH-46 E4ke_zNX EWvOljNo FE0zxBTF H4coFcJI JV8TYFj4 JslHKZwH KkDMYwPR ND7x1Cb6 U7gTiyGm}
  conv2d: {fingerprint: ddcfdc7f9ad721d4, profile: standard, cases: {empty-constant: "KapZ_CL4"}, seen: A3bMBNJl AILsKGQx AttQBgAH AvJ_8nOu Axh9KsZw AybYxwz5 BHiHbzNL BZs3SWsD C5qKe1JH CiWnPw9K DBGzoJNp Detxu_q8 DhlGQkAG DoI68DM8 Du-PzbVX EjlcmKgV Fo6YznCD GvFu-Kka H0ah1_ey J6a5g_Rl JRwou5Vm JcrGA1yG KapZ_CL4 L7oYJwSj L9XiV0BR MyHV6pC- OJnEqUZB QkD5JcQT RANghOjj RIZ5IhK0 TLp3L_oS YyrfoWeX zpbEmYro}
  conv3d: {fingerprint: b66e6832d5bf6d6e, profile: standard, cases: {empty-constant: "DulUa70I"}, seen: -svPkSbQ A0u6D68M AFtgVaHU AgwEZIx1 Au1GBVxc Az8_hicQ BMb_S949 CEaWmGRf Cf8IdPNY Cu8iMAgx Dmxy0XlV DulUa70I EOl3JDjj EYuItdER FMUZPyhz GMXKq1f8 HDyVoQhn HJi8dXTT KJZiWZEz N5_wZGFB NuWTcPwI RLRL63Nh RUbSI6jK YScahXOE YkAy7_aB ZC-y2LjO fFvg71Pf iOLcAfTg pL1ICnr-}
  conv_quantized: {fingerprint: 5bdb320613023e9c, profile: standard, cases: {quantize-truncates: "GbGpIvKX:0.1:3.3", requantize-convention: "CupmI8-r"}, seen: A52h9y3o A6VVM-Qd A7zdedYN A8qiFY9_ A9zDFbt8 AFEkMZLc AHgLcjLg AQCtQsyP AQXe9m0k Ae_wnICN B1nXx0LF BWTZCSDW BuSJOChv C7q6Y5cx CDl_DV4M CK45oHGt CZ6L5MNq Ces29Kcf ClZsL_Uc CupmI8-r DbXd0kPb E4MKoT3Y E4Xg7H1l F8xRk6J- FRr7mVxw GbGpIvKX GrJdBHFv I7oeO-sO R7ZvNyz8 XqQL7nwT}
  convert: {fingerprint: 9293aa8e66a152aa, profile: standard, cases: {cast-round-mode: "BQtM-lAJ:0.5:1", float8-overflow: "3yQSgrYw:inf:36", float8-ties: "4y8GKEjE:0.11:13", missing-types: "AS6JKMCm CpnqYQ0v IwmmuXJS rK2GUmxZ"}, seen: 0VLG3iMJ 3yQSgrYw 4y8GKEjE A5_1zgBA A8bpgp7M AS6JKMCm AUCEyxck AVyaOGi0 AYxv26Fp AoDeTLt- BQtM-lAJ CoOLIWOW CpnqYQ0v D0aDjWkl EQS18zbG EW0kjQIz IwmmuXJS JlEwWX15 LmivgZjw TfGH1nLL kTrjcKiY kkzchSe6 rK2GUmxZ yNOlOuoK}
  cumprod: {fingerprint: dad6675b99b8cd3b, profile: standard, cases: {int64-as-int32: "bizIf9kr:8.4e+09:14", no-decomposition: "dsKbDE3g", hidden-rank: "Wcmp789a", composed-invalid: "CKAENPRO"}, seen: BRISjDpI CKAENPRO CbyMZnOQ CtNcn0za GWPRVFaB HUQQtqku L95mmB_F Wcmp789a XWNgjcp4 Y4BauCps bOzZbRLE bizIf9kr dsKbDE3g jOenyyfg mo1xvoQl plpmNzBT xrceWZT7}
  cumsum: {fingerprint: 2bd797a8d6b7de12, profile: standard, cases: {float64-as-float32: "Hg5QbJ6a:3.7e-08:1.7e-06", onnx-lacks-type: "BYZZ3S7b IXD6dM0T"}, seen: AKjl49q- AS1yptQf BYZZ3S7b CJdshELU Cc0VjsKB CyLX4mtN DBajfssi DERHThTe DETzjEk1 EHN6LCZe EgDFvSBA FMP-0jyK Hg5QbJ6a IEjq5fa7 IXD6dM0T JD2V-m7u NjlFecv5 QLTxGhcr T9O3lAja c44sLmlh}
  data_format_dim_map: {fingerprint: 42baabbed399fa9a, profile: standard, cases: {composed-invalid: "EEE5-e7R", unknown-rank: "Rig-wqeg"}, seen: AJewO29f AaCHgoan AqACbI-8 B7CLOkAG BmIHLWaz EEE5-e7R Rig-wqeg}
  data_format_vec_permute: {fingerprint: 3a3ade607b17f91b, profile: standard, cases: {composed-invalid: all, int64-as-int32: "BU3kM6zC:1:2 Vywm9I64:1:4 jXFB52rr:1:5", unknown-rank: all}, seen: AWhZxhLU BU3kM6zC BqCDfEhO D2HugCpT FaCkISsO GWyQYCUW Kayc3Zup Vywm9I64 jXFB52rr}
  depth_and_space: {fingerprint: d8499e4df223e172, profile: standard, cases: {int64-as-int32: "Hz6k6FwS:1.6:1.2e+02"}, seen: AH-XsvXs AY8FeVOk AyvIKfn8 CQl1eAo_ Hz6k6FwS KdzDcbgl}
  depthwise_conv2d: {fingerprint: 833bb2828a5293b7, profile: standard, cases: {nan-to-limit: "B4ajUr4z:inf:30"}, seen: A1w7YosX AVCLc9Ps AaSc2g0E B4ajUr4z CFFKn_Ho CL37kldl CLtLDfwo CpgZdEL8 D0dfR-xS DGUZ7IdZ E0kTNw6L EnZblKv8 Enf5eS5- F6oZM9Ah Fc7c7mKe HXWpu8yN KS8fBbyy MFgp7Ec7 Pureyo62 R4u02xzM RtZTuWs- TVbzUk3t g5is6mEF jHsfsxJl qc1Fh2MY}
  dequantize: {fingerprint: f29a9e3ea6d75226, profile: standard, cases: {onnx-lacks-type: "AP3Hm99V"}, seen: AIQZmSrK AP3Hm99V AiE8l6pQ AjSl-Dcw AqDofNWs FYf1bUvb G2DBwpt4 GoEy4_3B IOp9aHAB XDBJlmrg oAtQziTt}
  drawn_attention: {fingerprint: 8c7849a7401f712b, profile: standard, seen: A3L8EOyo AmTDMvSk BWAg3z_f BjhBhHHu}
  drawn_batch_blocks: {fingerprint: 50f1bdf45a8a82f0, profile: standard, seen: Ae9Lcuhy}
  drawn_binary: {fingerprint: 15993573aa613a23, profile: standard, cases: {float64-as-float32: "ABlBp3gV:8.9e-08:3.9e-05", onnx-lacks-type: all}, seen: ABPXCgf1 ABlBp3gV AFIQFFFO AI2ZiclD AOeeKZKQ APPnzdva ARglGwOd AWWZe7lD A_EOUsVc AdL5RMDF BOEAXLW1 C_Nz8XPT En2I-G3u}
  drawn_caches: {fingerprint: 82e39100a1482f42, profile: standard, cases: {attention-window: "C3dqKi1y:2.3:7.5e+02 HKvbf4aI:0.27:13"}, seen: A9GNXBwm AFVrZfDq AMTU3H1_ Ae281K2N AfNoLdpX B3d2zJYU BYZK7wQN BdCsJboG Bt0SALmZ C3dqKi1y D8kP_XLA DMTEP22V G9_YJo9- GAUcEmk7 GCHIzwbA GKyJxjcA HKvbf4aI LuBl7UWz}
  drawn_convolution: {fingerprint: d82cc3be8b7bcdc3, profile: standard, seen: AA00INx1 ADriKcOJ AIvRnD-x ANHbIcRQ AQqpH5UX Accj1hbT AdEwO3jL AxR1GFDy BdL0LvF6 DgrCiGyX}
  drawn_decoding: {fingerprint: c2efb7175be26e63, profile: standard, seen: AgAAI0OK BTC7xdFF Bkqg4yy9 Cv7AGJEb E8BFAs1r ERUFtHLR ErURI9As FDIz6AJt Fm73BQ6y OKJeENTJ}
  drawn_elementwise: {fingerprint: 8ccb782940b82679, profile: standard, cases: {int64-as-int32: "FjTLWrRb:1:4.9e+02"}, seen: AOHUf2rQ Ag8T0fsD BKWG2XD9 CsyBIhJg DYY-uNhf FjTLWrRb LjXel-P2 M4rPrP_C cqLIaXNf}
  drawn_formats: {fingerprint: e5768fbe4b54bb92, profile: standard, cases: {blocks-without-zero-point: "Bc7Li3q2 ByuthYLD FqkqReSe", float8-overflow: "BLo0okEr:inf:2.7e+03", no-bitcast: all, short-last-block: "Amr-VnE9"}, seen: Amr-VnE9 AyZQraB6 AzjaKu79 BLo0okEr Bc7Li3q2 ByuthYLD Coc7Eu30 DUWvra4w FZJG3t6H FqkqReSe RumQztnB}
  drawn_general_products: {fingerprint: 8cead066ca52d7eb, profile: standard, seen: AuQPRycb Az_0Y4qj BSqWJtva C0zP8bOb CQBJMgpo Cf5N7g1H Cv3U10nx D6Kt85dc DE29YmG0 E0SuhneU EsJ8N-J0 GcGNfq0x}
  drawn_images: {fingerprint: e77a795d9e30146c, profile: standard, seen: A3A6m8TY AAWyFMpf AGGM9jt6 AGltyKLq ANWqtT0X ASLmg-hD AqBgIRpn}
  drawn_layers: {fingerprint: 0fd463c1d4fe2e99, profile: standard, seen: AhORJNO2 CJJQuM7r FVrWjAGJ FW_IbMcM FzqJleRm Ipk5ibtE XKgkATi5 ay91GTO7 kRzFuQ82 wRQJ3wmO yCz1VIX0}
  drawn_mixed_products: {fingerprint: 30f778bfdff71e93, profile: standard, cases: {short-last-block: "FlmMXZfS"}, seen: AHCnPno_ AJXmvDLp AP-0c9Y2 AUwqdyWj Al1o82dw Ang1ZPqL BIKK81SQ BMfZcFiP Bs5DS2ZY Cz1frMs_ DEl6t6zO DGUZ1lAM FlmMXZfS G51DF41P OmcQGeC3 f4QSF2DH}
  drawn_moves: {fingerprint: cf1d5361d72dee8b, profile: standard, cases: {float64-as-float32: "BB_GGix-:5.8e-08:0.0028"}, seen: A4di-wKS A6CdQkbg A9vV9KaK ABf8uQhj ACDWD-Ya ADKpPSJ2 AFPHrKUT AMmWYi5D APQ83FK8 ATL2oAub A_V6pOsf AclH64UJ Af5lmD6T AqRL5dpO As0eriD5 BA0fL7Cx BB_GGix- BNnZA8fg BlN9PZqp Bmq-qmIW MCvqtn5W}
  drawn_norms: {fingerprint: 1bf0cfa59e7119e7, profile: standard, seen: A2oe02z8 AE9eFWUR AO0TN2zX BClCAy3D BPDZLMcx BXNW8Wh0 Ccn_m7m7 DF5PVBe7}
  drawn_pools: {fingerprint: 3e46505c757c4a81, profile: standard, cases: {max-pool-last-window: "ENL5IRY4:inf:inf"}, seen: AL4fDQIH Ac9dj3v1 BhE1Wi59 BmzRQXTA CI603_HM CQjQaWzd DhREIqsA ENL5IRY4 FG7r6viq HcSpSsbS N-QmaMqp}
  drawn_products: {fingerprint: b5f341f05c496865, profile: standard, cases: {int32-through-float32: "BWy8pKdW:4.9e-07:0.00025"}, seen: A2Qh7VF0 ABRxcnGm AECkV41Z AWtwV-ia AdtX-qvy AwimYzlb BWy8pKdW BbJpDMIn FcBCbNjF}
  drawn_quantization: {fingerprint: b0bbe53c518def27, profile: standard, seen: AY93jwyq AZcU8k-h BANOQMnt BQ3vmbHl BR3hm5fJ}
  drawn_recurrence: {fingerprint: 7214e1231a039400, profile: standard, seen: AogGDhOf AvuLmtH7 BeJ9TrS_ BvGC6-ck C37D9B5O CC9uYOCY CDd16V6u CkHgeq_G CmDubGVP GvQGyJde HCrVoQHb IfsjFCNM Lt9W0u1F QBaIIuBx}
  drawn_reductions: {fingerprint: e60b8127b20b0dd3, profile: standard, seen: ANrKZ7gE APdHtKT9 ASe7P5uE Amo9Ffk1 Bu7P8Uf8 CuOzwiYH DQcE878y DW4vXNHO Dd7weByW Fh_bC-r5 FquNUyqH Gh2kUewu Ma4JZ77Y}
  drawn_rows: {fingerprint: dc8b55fc21b59406, profile: standard, cases: {float64-as-float32: "AN0DOyY8:1.3e-08:1.3e-08", int64-as-int32: "AHajBB4K:1:3 BEyDB_u0:2:1.7e+02"}, seen: ABNBEwg3 ABoTTWPP ADKEDDjD ADyV7pTQ AE5Gcgip AEKDbPcv AG9-_IMb AHajBB4K AN0DOyY8 AO48LZnm APwr1xJU AQAXVvCh AY613WAR AYuhqzNU AaBzVqTO AdsbF_8J AiWxDHnh AmAnNRmB Av5MnzyB BCv1LCIb BEyDB_u0 BG6g449X BMcdW4Ta BUJekYxp B_utxu8N BgOvvHTi}
  drawn_shapes: {fingerprint: a74a5ff1d6505dbf, profile: standard, seen: AMVe2ZkN AQBJiggf AiJnRrog ArSjiaiO B7UBD3Kh BOGsLUD0 Co5c8n2D E2SfKDNs EbluBRaw JzWRZYpp KE7VjJzw}
  drawn_signals: {fingerprint: 5755e59a88d97295, profile: standard, seen: A1x6EjI- AMT2Mk29 AXqtYlV3 BAuOA-6Z BSzQ3zDH G7TF6xbG GcIYA2mG Ib0HnMCf Sih9K-5b}
  drawn_sorting: {fingerprint: 0191df75f6169fe0, profile: standard, cases: {int64-as-int32: "CWCuHWc0:1:10"}, seen: AT7KkI15 AuEvqHfh C7QY-MWq CMVhJ89u CWCuHWc0 Durfzlq9 DycqBVuu F8AWbkcT FQtItS0b GI1FTD_s JwB-p0hb QiYwaC95}
  drawn_spectral: {fingerprint: ae13f1fc917e0af2, profile: standard, cases: {rfft-extra-axis: "AwUEUxt7:inf:inf F_e4cYPg:inf:inf", rfft-padding: "C4c_Y3zO"}, seen: ACRPeqnS AE0BCAsD AiVQcUmt AwUEUxt7 C4c_Y3zO EP28SkOD F_e4cYPg Fb4KH7-w HRh8pmlL}
  drawn_unary: {fingerprint: 42741b67c89ebaa7, profile: standard, seen: AGBDwryF AHm_yb00 AM2xoZ9Q AOFhhW2l AhzE8Hn7 AwPvnhxc C2nbnksk F80eGCBW}
  drawn_vision: {fingerprint: 7f940f961abb2a6d, profile: standard, cases: {onnx-lacks-type: "EwR3eN9F", resize-antialias: "Ai1wVRDq:1.5:82 Fum5vsBl:16:1.6e+02"}, seen: AHY1oXi9 ATD4049K Ai1wVRDq BElpOL0K Bzjqmmno CIxujBp2 EwR3eN9F Fum5vsBl KKQGHSSm SKYP7Raj}
  dynamic_broadcast_to: {fingerprint: ffc594e2ab7de8a4, profile: standard, seen: 30k3tpkN Bc2kg-bM Jr0ug-6m MAFhmj__ Ng9FLla1 OICsGf_p OTr3QH-R Zj2qgy6k fI2oSvlC}
  dynamic_matmul: {fingerprint: 58d038183876d0b4, profile: standard, cases: {composed-invalid: "gpxr0mrT"}, seen: 8NpbRZgn Cy-7LzBf F-NG_XRh KIxHwuVL MF61hC3_ Mcur3evv NSwYrWR4 YcCpGR_q Z_u7GMGz gpxr0mrT kuT29XnJ xQJPOFz2}
  dynamic_pad: {fingerprint: 322516316fb18d3f, profile: standard, cases: {onnx-lacks-pad-mode: "RTXmDIL-", int64-as-int32: "AjrLVdF5:1.5:33"}, seen: A8scG4WV AjrLVdF5 BXQ_1L7o RTXmDIL- UMoqKjva bYrgD9Ms hsVURHSc mhXWV0WL sUS7ahry}
  dynamic_quantize: {fingerprint: 25cb83fbc4368e5d, profile: standard, seen: DHOS3cFt E6WWgU05 EbDa_MEa HrFtgB7W Hv78kbS3 Ifzr5SZA LG1ik1Wu RU0uAmW9 TBLbsttW UE0ocMkS a_uqAd2T npelqPFg}
  dynamic_reshape: {fingerprint: e0554dbeacc1f816, profile: standard, cases: {float64-as-float32: "AWr-e3hL:inf:8"}, seen: AWr-e3hL Buc1puao EYWYF689 EoU2n8Up J43oNgs- bTQdD-zD dTZWdeO7}
  dynamic_slice: {fingerprint: 26b5f132f30c1081, profile: standard, cases: {int64-as-int32: "CjcoDoqa:1.4e+09:59", composed-invalid: "b88JZMNE"}, seen: AQtSwn27 AgVfQbmE B5TGOgeP CjcoDoqa Dpk_d_zd GivHQ66O HkL8eqZk KwubPUSK Thi3rZNl Z7w-Kuqr b88JZMNE}
  dynamic_strided_slice: {fingerprint: ecd7e2063930c786, profile: standard, seen: 2lVpKL4D BGLpomnZ BrzO4Ze_ CKbVDIr4 ERL4PViR Lp4NQ_Ez QxGEy16K Sgk4kXLn qykH1yBR ucWCQCWF}
  einsum: {fingerprint: 7dcf7d3b9bbc87ca, profile: standard, cases: {int64-as-int32: "T_7XZnzh:1:58"}, seen: B-YWsiR0 C3rqIbB2 CbiwSNkr DJbPMXQF E32nWrAX KNTvvBM6 TM0L3GOM T_7XZnzh XT3KZFLo cdyS-fEY jEhrAYHc xCM3Lz5G}
  fill: {fingerprint: 4b9cad65ad311830, profile: standard, cases: {int64-as-int32: "Cn8ncuod:1:57"}, seen: Cn8ncuod F4kkfZte Glw739zQ Ljk_h2dj M7Vrtuqp PNXqRolm RGBkEjfd gs4tEZEc}
  filter_probabilities: {fingerprint: 0d369d9caf633da1, profile: standard, cases: {float64-as-float32: "RNNeeJKu:1.1e-07:9.8e-07", composed-invalid: "GRfexPMN"}, seen: 6qr_QuRj Bm7mtkAk DT6ZVGCm EOnFH9Ef GRfexPMN HeWGtLuW J5EY9pnj LjdtYaiC RNNeeJKu _RVpuVzy ax_OGfo9 eH_BPSN- gS2_89DE wO5sAYUz}
  fourier: {fingerprint: 9e5828e51e4af654, profile: standard, cases: {rfft-extra-axis: "B3BWFr4U:inf:inf B_T18_cq:inf:inf GbRT27UN:inf:inf JEcvitPL:inf:inf L5Ty8BCC:inf:inf LBSEbnU5:inf:inf LDTS1R-_:inf:inf QhLA-32I:inf:inf YFsgm0_R:inf:inf xXkUKG5B:inf:inf", irfft-axis: "AstfMPcg AxdJX8Zf:inf:inf YVQtSrdq", missing-types: "KJJ2oT6N", unknown-rank: "DF2Tc_gs", invalid-accepted: "Q-P39hmh:inf:0"}, seen: AdFqw0Pe AstfMPcg AxdJX8Zf B3BWFr4U B_T18_cq Bd52TBks BfqkUPMP BnNaxYXd D9sio3Z3 DF2Tc_gs GbRT27UN JEcvitPL KJJ2oT6N KM31G_tR L5Ty8BCC LBSEbnU5 LDTS1R-_ Q-P39hmh QhLA-32I YFsgm0_R YVQtSrdq kdL99eAI xXkUKG5B}
  fully_connected: {fingerprint: c2920daccf70b35c, profile: standard, cases: {empty-constant: "BQBZHHDA", float64-as-float32: "AxgeyvAe:6.2e-07:0.00041"}, seen: A-PkS5VI A1sc27cK AQIGqq65 Ars1bq1b AxgeyvAe Ayg8pg3s BQBZHHDA BawSKdYt CUh4_V6j DGHath1I Dbe6QJbn DeaF-u2I E9PJZcL3 EKWIMcnF Etuz7_U1 FJWRQzZe GhpysuNM Gr0turq7 HTAsA_53 Jm9GohUF KGAs_h3V KJ4It02F MDv4e9lN OTTLlgpV OgMykER- UXlJ4dCI d3JnhIdy nzs8lviA}
  gather: {fingerprint: 09bdfb7f2f481a9f, profile: standard, cases: {empty-tensor-crash: "GzpEPFxS"}, seen: AUi3Eg9c BJl_fbsf BQicxQuh Bs-64jMS E3LoIume Gd4cGxnc GzpEPFxS gWq9SJD6 nNDXm3tB}
  gather_elements: {fingerprint: 510c8e0222e26da5, profile: standard, seen: AVnggwyj AaZpNQuL BAPQDsvG BW8um6KE H0JTHJNk KlKXDdSE hTi8-EpY}
  gather_nd: {fingerprint: ace464fddd639f7f, profile: standard, seen: A7_0Q_h4 AOHbhpdG BjkalCTJ BwNtTsOq CRnvRBEu D7pCoyuq T33dszzW}
  gather_values: {fingerprint: e4c073899703252a, profile: standard, cases: {float64-as-float32: "B68SJIFk:1:41", unknown-rank: "EKH4zAP4"}, seen: A-jfW41n A_QAD7uw B-6cczoV B68SJIFk BkJKxKS7 CNE91PyU EKH4zAP4}
  gemm: {fingerprint: 47ad2fe696e9d61c, profile: standard, cases: {gemm-zero-beta: "ZnDXJoY1:inf:4"}, seen: CoqHMGpo Do8blOaO EI5u9Sks ExePcPA0 Lbz8kah2 Lw_fmEYo NB1akEgO QHK0nWgC YGHy1nxN ZnDXJoY1 e8gyuRHE hFtuTxDH v5UCbeas}
  glu: {fingerprint: bf866121bc023ac3, profile: standard, cases: {unknown-rank: "EEKUJxON", composed-invalid: "qvqurj7R"}, seen: 4Xwrh07P CSGMYO9l CkGILAYN DQRzwStv EEKUJxON GUkFG1GO QEw8d6_C QFdCvWPR QqEvw-7T QviWq-03 SPmdQ2Dh Swf8D_8h lvmJUO3a qvqurj7R}
  graph_activations: {fingerprint: 28e456b577cf1ac1, profile: standard, cases: {graph-fail: "Eek8KJno:1.2e-07:1.3e-06", graph-fail-2: "56TgOx9x:inf:inf 6AezmQxp:inf:inf ElEE7SCI:inf:inf MjyAM7to:inf:inf NUue3tH3:inf:inf QkYXVz9F:inf:inf eiRZaF0U:inf:inf z5I11HH1:inf:inf z7pqqFMU:inf:inf", graph_activations-fail: "1EOnqkHI:1.5:6.6 3kf_OS56:2.3:7.4 IXF-2Oaf:inf:inf MpSDVHe5:0.87:6.2 PKfpxPQj:2.3:9.1 PrCB9tRk:inf:inf Pz1T60Be:1.3:6.7 R_hIUlDh:1.7:6.7 VGLzxeuQ:1.5:6.4 X9l2lAUG:1.7:4.1 t8VR8kT_:1.9:7.3"}}
  graph_algebra: {fingerprint: 7562f53dcde4f3f0, profile: standard, cases: {graph-fail: "FuHw1uX8:1:2.9 T1r38ujx:1.5:12 mTeMj8u_:3.8e-08:3.3e-07 vUIQx4Fb:5.8e-08:3.1e-07", graph_algebra-fail: "hDpmcLVT:1.3e-07:1.9e-07", graph_algebra-fail-2: "qj0_BwGf:inf:inf", graph_algebra-fail-3: "DJ4VPea6:2.8:13", graph_algebra-fail-4: "Dh_03Ccn:1:9", graph_algebra-fail-5: "90-5F-RY:2.3:16"}}
  graph_attention: {fingerprint: c20a0e633143c3e3, profile: standard, cases: {graph_attention-fail: "4t3j1xaq:3:34 gHXXQTDI:7:44 ynmbOujM:0.72:12", graph_attention-fail-2: "2X0D8WTL:1.3:6.5 R2bZwAmw:0.96:12 XOuOVlLV:1:8.5 YpXQ0nrs:1.1:20 iz153GK5:1.2:8.9 jy_ASMdV:1.2:21 o2TIoFmb:1.8:14 pLJZwENQ:1.3:18 q7JaxUn6:1.2:13 wo27r6vY:1.1:12", graph_attention-fail-3: "KiB7hrSJ:3.3:66 ev9DU9To:4.2:72"}}
  graph_batch_blocks: {fingerprint: 9710e6c570a028c3, profile: standard}
  graph_blocks: {fingerprint: 9703829951ce080a, profile: standard}
  graph_buffers: {fingerprint: 8d52c9528cbdc982, profile: standard, cases: {graph-fail: "-wxGJ9Er:6.7e-10:8e-09 SFiogUmt:1.5:12"}}
  graph_caches: {fingerprint: 45ab755fa03b19d0, profile: standard, cases: {attention-window: "6QXh53E2:1.2:29 73h5LIgw:1.4:30 SwWqngAK:1.8:96 zkl-rgfG:1.7:1.1e+02"}}
  graph_casts: {fingerprint: 076a38be7b790222, profile: standard, cases: {graph-fail: "5zHQUeAh:1.4:6 _P12F98d:0.5:3", graph_casts-fail: "0dSvkdti:6e-08:3.6e-07 YYgIny_F:1.1:5.2 vAzuZUZb:6e-08:3.6e-07"}}
  graph_convolution: {fingerprint: a780f83a02a70136, profile: standard, cases: {graph_convolution-error: "BVJ5Oxoz", graph_convolution-fail: "BSy80bd7:5.9:99 _Sn49BWe:inf:inf zGJggNl0:4.4:50"}}
  graph_folding: {fingerprint: e9d95d22406ba054, profile: standard, cases: {graph-fail: "CVoNz7xv:0.5:1.5 cums0-4E:1:2 qGBs_GR2:0.99:2 wX_0JXtu:4.3e+09:3 zfjvWxCf:5.7e-08:2.6e-07", graph_algebra-fail-4: "RFN_uQA7:0.5:0.5"}}
  graph_formats: {fingerprint: 8975a8f125ed9a47, profile: standard, cases: {blocks-without-zero-point: "-yl8hZht 0q8WUmRs 13tFKwA1 37vQVFqV 77elnQb0 9ghuihxf AfuR17rk CkLKbGNY EpOgNQ3K HInuq5DD IgaBqBnZ MawSj53Z uLD0hpUB", float8-ties: "5geIP8rM:0.11:0.11 hrU8-aUH:0.077:0.077", graph-unsupported: "1QXSyeua a2QmJzvO"}}
  graph_gating: {fingerprint: 1c417daa310bc1c1, profile: standard}
  graph_indexing: {fingerprint: 1d880268a8ff5356, profile: standard}
  graph_layout: {fingerprint: a54a2ea13b3f3b6f, profile: standard, cases: {graph-fail-2: "jU-SsoJ5:inf:inf", graph-unsupported: "N5d4hwCS"}}
  graph_layout_chains: {fingerprint: 394d8bf569c5c4d2, profile: standard}
  graph_logic: {fingerprint: 9c128080d736fa0a, profile: standard, cases: {graph-fail: "GP8lgtf1:0.67:3.4", graph-fail-2: "76_8h3le:inf:inf OBITZnMp:inf:inf", graph_logic-error: "5zCGz4d9"}}
  graph_matmul: {fingerprint: 403d9f3a592b388a, profile: standard, cases: {graph-fail: "7gldgWvb:6.7e-08:5.2e-07 xS3Dn7kl:1.1e-07:6.8e-07", graph_matmul-fail: "8MQgsr2k:0.25:1"}}
  graph_mixed_products: {fingerprint: 29c2fcf329164dd7, profile: standard, cases: {blocks-along-outputs: "Vs1ErM8P lgwXNdyP lvtmspxp"}}
  graph_norms: {fingerprint: 2674fe1cdb1d38b4, profile: standard, cases: {graph-fail: "jhD5R0r5:1.5e-07:2.5e-06", graph-fail-2: "Vkm7qSaN:inf:inf h4twjaID:inf:inf qYtRk2G3:inf:inf", graph_attention-fail: "0D-bENGK:1.9:32 3aum3iH7:1.6:20 8o4H_8Av:1.3:17 SH7p1ZiK:1.9:23 jPKOlaCr:1.6:8 zqDM6GGW:1:15", graph_norms-error: "fFG1jAcy", graph_norms-fail: "QAFF2fb-:0.62:13 gqnWREuB:2:15"}}
  graph_pooling: {fingerprint: 104bbdf6d29ccee8, profile: standard, cases: {graph-unsupported: "ApEWswDB"}}
  graph_quantized: {fingerprint: 92892e6f1caff288, profile: standard, cases: {graph_quantized-error: "IHieXaL- PGRynsth", graph_quantized-fail: "4ZyWO8Vh:0.28:1.9 8n-rN8BJ:1.4:28 FBKzUKd0:1.8:7.6 ZCkucxQo:1.6:24 jeXlFJx_:1.3:9.4 lb7b4UuM:0.3:1.7 sTmjbP_E:0.21:1.4 xIP5d2CS:1.7:9.8", graph_quantized-fail-2: "4xhhEEv4:0.33:7.3", graph_quantized-fail-3: "DYlRz_C1:0.48:11"}}
  graph_reductions: {fingerprint: b0fb28639204f96b, profile: standard, cases: {graph_quantized-fail-3: "OQeygW6c:0.25:0.91", graph_reductions-fail: "IEFn33nG:1.9:3.3"}}
  graph_sequences: {fingerprint: c18f7313565d1c7e, profile: standard}
  graph_shapes: {fingerprint: c355901ee71d1fd8, profile: standard}
  graph_signals: {fingerprint: 4899e7ef04887dbc, profile: standard}
  graph_signals_and_boxes: {fingerprint: 2b74377e36bb2845, profile: standard}
  grid_sample: {fingerprint: c958085dfd046a8e, profile: standard, cases: {unknown-rank: "VKeRtTOE"}, seen: AD_TGA-P Hg6fZzaL HmOlcFD- I7pa2whx JbO3LPRo KUfXOWK9 KqYk7gt_ MfpVLxcX NTbi1NnD VKeRtTOE XSCr6l0D atk1kMkz f4BZnxQs h6pvd5rU l4H8H-Mu lFKaVPtc xzfIdeuu}
  group_norm: {fingerprint: eabe7af12e97ad93, profile: standard, cases: {float64-as-float32: "F2uFuoYy:1:1.4e+02 wt6QHKif:2.5e-07:9.1e-06", float64-long-sums: "XoQM5FT4:1.1e-06:0.0038"}, seen: BU9u3u3B BZd-hxZn CC-Lq41K DbWNwSfh F2uFuoYy F7bJHUJx FAIx0hOC FaZmdfEY H6TLuU1X HwIYEuA2 KRIwVK8h KuefcPBD Kv6ZnjK8 LKO7DWND M8t0KFvd NOWk7bQA Nzz0Gf-S OKXygyBs QjXXw0Q6 S2bvnvVZ SQTywI4s SmsukUqk UJRPTLFk USeUc3cY XoQM5FT4 aKOdWb9u f20gx3-s omomkyNO qI6J0Mb6 t0Hn2dl4 tGjg4Vr1 wt6QHKif}
  grouped_matmul: {fingerprint: 4aff1327d3591a22, profile: standard, cases: {composed-invalid: "gPtfVRhM"}, seen: 5xqy80Yg Aiwy6TRt FvlTKD31 I6uzuqMI UWpjTHMt UemRskRP XAx_amAR gPtfVRhM hmLenp4D tHZeiRmV y7HlMs2w}
  integer_matmul: {fingerprint: da3d2e95db50d53a, profile: standard, seen: 6i60Dtc1 AbvuKI7q Bs13oPc0 EbwosKXm FhzXuR7P GA7uzQJh HhZ5NC-D IXnJkD_J ImudL-_C WhnQs0F- e6SSEF4n}
  l2_normalize: {fingerprint: 7351b9fec1d1c1d2, profile: standard, cases: {float64-as-float32: "GbKnvx-s:9e-08:1.8e-06", l2-epsilon: "OK8n4Dp4:1:25", l2-unknown-rank: "AHffvGFn"}, seen: AHffvGFn CvqIwhjw DjdpJMPc DxlkObRX F6j6NawO GbKnvx-s HyV3hoes JjWsK-xx JrTnuCGW K0VcbVI0 MQgMbO2H OK8n4Dp4 bgdpGAor faVzGw9D xLfw4_5v}
  layer_norm: {fingerprint: 149816d6bc5fe159, profile: standard, cases: {empty-constant: "EFdWEyat", empty-norm: "irkjj8t0", float64-as-float32: "FAHytErs:3.7e-08:7.3e-05 Kh1rxRPZ:1.8e-07:1.1e-06", layer-norm-broadcast: "DQymkggj UxF0zXUk"}, seen: AAU3we5k AKLAWFaP AOcrKO5W AY4E_wh4 AfubqD6L AhK-pZXn Av7to_DN B9Bkj_zf BNSDtQYg CZuRYOSc CqeBy95i DQymkggj DqFkv4A9 DwrWxkz- EFdWEyat EP08SyDg EoK0hbVa EsWGAVra F6H8ani1 FAHytErs GOxmofP1 Gf3qp8Bc HPTrGcL0 JDy04iBG KTSMF4RV Kh1rxRPZ L-eS0k6z ORW6hgtw RXTGGSDH TZeUELi0 UxF0zXUk YP0f23Br YwdGSTGs d3uf1FTy d7SHKZ3z irkjj8t0 nR3B-8kP s3seRkQ1}
  layout: {fingerprint: 78496510b642c6d2, profile: standard, cases: {float64-as-float32: "AFd8sHDF:5.7e-08:3.5e-06"}, seen: A-W3AXd1 AFd8sHDF AObY_Tri AS-R3jXT Ajn0vse0 AmFT-XV5 BleRmWXn CryILral F_QVAKs8 JiiPZMop}
  linear_attention: {fingerprint: 7b2663eaf1cd45e3, profile: standard, cases: {no-decomposition: "FCmQlXkm", composed-invalid: "CgmOP-E9"}, seen: BgQXtuPz CgmOP-E9 DQcrXfxc FCmQlXkm GKltjqkY Ib7h57DJ JenB0aN_ KV3UoZ-s Oa0g1S-0 Pxnw_TzA QEwUewjL Rhu_NJG1 kOkVIymt}
  logical: {fingerprint: 102303d550f3a54d, profile: standard, cases: {unknown-rank: "B_r3O7fv"}, seen: AHQJchim ALcJK1Ij AWyqmXDt AjiFMKMO B_r3O7fv C7DvPoGj Ce43D-5N DUz7nh-x ENgej_bZ JzMutMKx XxHs3wpz}
  logical_not: {fingerprint: 029a9c15d83fd7dc, profile: standard, seen: AfEfwWZ0 B27Bz1EM PaszKgCM PcDmtX52 QOy6iQBu VSRP0teW eWGuDud8 qt8EMKXB}
  long_caches: {fingerprint: 12be7dc762c60f2f, profile: standard, seen: K_hw-bJg jKor-C_u}
  lrn: {fingerprint: 20d0cb9788b90b7d, profile: standard, cases: {float64-as-float32: "SlmIURdg:2e-07:5.4e-06 VvBb767b:inf:1", lrn-even-size: "MLasrxMu:0.75:17", invalid-accepted: "ocToFClz:inf:0"}, seen: 2gRkzi02 CLEYqh1j EXKX2cpP Eq8qmVPh GoVgOYDb MLasrxMu MbPmUzh- OPqTH3Hn SlmIURdg TE8Mnu_M VvBb767b gMxE9tRl ocToFClz uOwqkAs-}
  matmul: {fingerprint: b4b6f299185dffe6, profile: standard, cases: {float64-as-float32: "ABoB1bnT:7.9e-07:4.5e-06 E9SBgv-u:5.3e-07:0.00084 MUTm4oki:1:8.7 QqT4I3U6:1:8.9", int32-through-float32: "FmEOdQT2:1.7e-07:2.5e-06", int64-as-int32: "ARH7T_rL:1:9", unknown-rank: "QMRspSNf"}, seen: A5JEJw4- ABoB1bnT AFSaMdsq AKOAx_-4 AMZLWOvG ARH7T_rL AWwe4CRe AdRTms-J AepRwC3f B3514T9M B8Rek2N9 CiqXQ5LK CqeC4g0e CuCcGPUu E9SBgv-u EvXn1JPc FKpyJRZC FOecdSyt FmEOdQT2 HKT57_f2 HW5om7to I50chQ19 IO1W4hR_ KWxFJ81W MUTm4oki MwWalwVv OMIg9kZ5 QFzbr7Af QLpMyTiy QMRspSNf Qc7yjoAg QqT4I3U6 VeOL-f90 W5ChQdPB cGLaCpIW iCaFT4ag lfm7fCjm oiqGEFXj}
  mish: {fingerprint: 4d87510630488977, profile: standard, seen: -zOjGBxa 9R_sL23d DlGb5LBD FzGimKRm HDeqT_kK Qo70q1AX ZUQpBbMb bam-J9_q ouJKobm4}
  moe_route: {fingerprint: d3c730978f22df77, profile: standard, cases: {composed-invalid: "EglT9VzM"}, seen: -Fx_1RXA AF9O1oYm APAUIFN3 EglT9VzM Ewad7Np7 FU17rNWa FtBpZMtY I0fPELTi KSS-15RL Mhh-3DlX Qtfodj46 Rc2hotON TOjRpTBn uZuA-61O xp-t3qGc}
  nan_and_infinity: {fingerprint: db2a14508a28ed18, profile: standard, seen: AZZJWaNM BeoWJ3eR CC9e3qdy CLgkVai1 D-rzYL4n FaXToaBW UdALKnri Z89Shq-R hMSR27wG}
  nms: {fingerprint: 47dfadfee72b2c91, profile: standard, cases: {empty-tensor-crash: "Ik3oKMuT"}, seen: ApM9oupe BnbEcMGS DMF5OGbW EB-pHOqj EQaS2l26 FuA_HRMK IW9MeEOl Ik3oKMuT NRDSlWzY Nfnne_XP TtHoyAYY U_gFhJws}
  nonzero: {fingerprint: cceaf7f983effa75, profile: standard, cases: {nonzero-scalar: "bTUZ__Gy:inf:inf", int64-as-int32: "a5z4c0BE:inf:inf", nonzero-empty: "1Py_pah8:inf:inf"}, seen: 1Py_pah8 4TocqSFr 8YatnHfR A1prn4-X LKg4vDps YBsf23Zd a5z4c0BE bTUZ__Gy ehHDqFra fAQUAjwQ m8KCIomH qJzXMsKU qt1S_hpr}
  one_hot: {fingerprint: 700a79e8781f7bc5, profile: standard, cases: {unknown-rank: "B8K5mfrl"}, seen: AMZAz6-A AdgnJXy3 B8K5mfrl Cwke3Zzb DQyXWY94 DSEy6AW9 Ea-tbJgQ Gl9dYtWi Jzo6jSU7 Z0DY6FBF gpwasRA0}
  pad: {fingerprint: 053fd311dac3b0e1, profile: standard, cases: {pad-refused: "sJT-UeUq zb0Qe29L", pad-wrap: "ADwvxRSX AGVxXFdB AO-5DB7k AWY9mVkS GYvG2LVt JdQcXPeY"}, seen: A79amkR_ ADwvxRSX AGVxXFdB AO-5DB7k AWY9mVkS BExwuSbV GYvG2LVt HRAedhKu IjHR9YIp JPDv1LkR JdQcXPeY M-urpq12 NrPMRiMZ RySS4NwQ sJT-UeUq zb0Qe29L}
  paged_attention: {fingerprint: 1cec734d3f074db2, profile: standard, cases: {attention-window: "P7qIuBCw:0.14:0.14", attention-nan: "MN8FY6uB:inf:8", composed-invalid: "AbsCEoin"}, seen: 3MSEolXc 6PU_QLJR AKA_rPMZ AbsCEoin CpIE3n9f MN8FY6uB MSDU5n_l P7qIuBCw PvtyDmub Uuzwwg1b V_kP7hdz jCFWvdbA mFWsvNRV zEHx2E79}
  pooling: {fingerprint: b8e6041753ee6a59, profile: standard, cases: {empty-pooling: "KyfpMgrR", float64-as-float32: "CxtzSi10:0.33:2 IxxHZ71U:1:1.4e+02", max-pool-last-window: "AV1VbjxD:inf:inf MRa7I5Mf:inf:inf", max-pool-minus-infinity: "ygR54sVr:inf:5e+02", onnx-lacks-type: "AvbOcj0Z BkJBRc_w c9iKqxQY", pool-overhang: "LbUsPX1a:0.25:0.25", unknown-rank: "AkJawIZG"}, seen: A5SQVbrL A6hZnRAz AGEBoSGx ASebFgFj AV1VbjxD AVbhIeZV AkJawIZG AnwyKCVt AvbOcj0Z AzoCgAzW BXHhvhNs Bj-jrG_u Bj7sLfVa BkJBRc_w CTN5vQgp C_ddg8pU CxtzSi10 DTXJTmCC Gc4H6cLs Hcl2Jrd5 I7sQypFq IxxHZ71U KbLkPot- KyfpMgrR L10RI8VG LTUlgMFf LbUsPX1a MRa7I5Mf MlqSfcJZ P6Z0bcCV QYyBF-R3 c9iKqxQY gGktxwQG ygR54sVr}
  pooling_indices: {fingerprint: bf4c4fc43ff65dbc, profile: standard, cases: {onnx-lacks-type: "Unhhyi1U", max-pool-minus-infinity: "aEhEEC5Q:inf:2.1e+02", no-decomposition: "V3dXqoJ4", empty-tensor-crash: "7NLkAIqz"}, seen: 7NLkAIqz AVaxgvuB AcXOQy6p BUy6WOUN BYpb-G8y C5liZQWf CFnbmiLP HgtVHBZq KEDx3gUl OSTYPCVm QCqhtJwt St-vSiqm Unhhyi1U V3dXqoJ4 aEhEEC5Q r1xkD574}
  pooling_quantized: {fingerprint: 2700be1c53f19935, profile: standard, cases: {composed-invalid: "J0SqvAHj", empty-pooling: "BjRgL7vY", max-pool-last-window: "AdrH1sFb:inf:inf", quantized-pool-padding: "CLD7QZKH:1.5:1.1e+02"}, seen: AIC4s0d- AdrH1sFb AelrNOOx Aj_wl_mF BjRgL7vY BqxGG07k CLD7QZKH CVzC1apr CsSh1OC1 DAy_qKwD Hee3Fmbb J0SqvAHj N2wIYGoG QzYg0jdC Whek-iHn}
  pooling_ranks: {fingerprint: 82d0d2bbfa6cd668, profile: standard, cases: {float64-as-float32: "Bh4MNOM6:1.1e-07:1.8e-06", max-pool-last-window: "EpfmFw7S:inf:inf", onnx-lacks-type: "AJzmtCsv", pool-overhang: "0k12yjnf:0.56:51", hidden-rank: "WLNMAm85", max-pool-minus-infinity: "U_S3C01C:inf:72", empty-pooling: "NqaHIH5d"}, seen: 0k12yjnf AJzmtCsv Bh4MNOM6 C9nVsmDO CJIp_rUX CPlWTZk2 CdSE1fj9 Dl2NNm1F E1nRxyCm EMxhh-pE Eid3k3aw EpfmFw7S FeuIvwwC IqLUCwtv J9Mw5ehz NqaHIH5d PY2KknTv U_S3C01C WLNMAm85 X0Egk-If}
  pow: {fingerprint: a56710b477ef9ddb, profile: standard, cases: {float64-as-float32: "BbqgJT_e:5.8e-08:8.5e-07 D-ffKHku:2:2 ONLtlw3p:1.6e+38:1.1e+02", int32-through-float32: "U3cR_9sy:2:22", int64-as-int32: "FQwxZCMC:1:1 HOn4LIo_:1.6:33", onnx-lacks-type: "Mh3mhzZ0"}, seen: ABKj4h-u Ao3ixVin BbqgJT_e COAfEuGA D-ffKHku Dp3w7V1I FQwxZCMC HOn4LIo_ Mh3mhzZ0 ONLtlw3p PMnXOnhR U3cR_9sy a2AasL6O}
  prelu: {fingerprint: 42809e661b87764d, profile: standard, cases: {empty-tensor-crash: "MmsnD5Gx", float64-as-float32: "Lq7GcR0O:1.1e-07:9.9e-07"}, seen: AS3lJDje ASf1oPeW AYQW4bQ3 AeRVZ3Zt BXlSkM8Z C5eMSzdD D8aPvs8u Dj9QL42_ FYISFUxR FYXnh-Ai Fd7cWBGQ Ger3VN7t Lq7GcR0O MmsnD5Gx V9waz6wU cF4o0BUd vPSUB-EY}
  quantize: {fingerprint: 0c3b31cdf6b96b1f, profile: standard, cases: {onnx-lacks-type: "BPKIOT5v", quantize-truncates: "PEz3eiSA:2:31"}, seen: AJscUpNn BPKIOT5v BSmCmDDU CHLgLbun CaZJdwVe Cry3Z7zx DET6HD9b DVprPiFV Dad907t3 EJ71VRgI F7bAnplb Hbk6x0i2 IjMhNw4B LLjcLcvM P1DZy-Yq PEz3eiSA T37WtVpb Z4Fo2Chs}
  range: {fingerprint: 23557537f4a04eab, profile: standard, cases: {int64-as-int32: "ASk22thH:inf:inf dY1y8k1C:1:14", invalid-accepted: "YeXiunxE:inf:0"}, seen: ASk22thH FP4xICV- HJNcju94 Iz_7WBtH Jv_I_RTP YG8WJQPK YIyrbebQ YeXiunxE bB73l-oB dY1y8k1C is4FiwMN m3CDSkeJ}
  recurrent_cells: {fingerprint: db6de2b4fce78884, profile: standard, cases: {empty-recurrence: "LtYwyybj"}, seen: AK1JN4CQ CPFbU8Bu D0Pb_PGq DroagR-A E0Waz9Ly EWyGfknh FOIFm-mx FTNYk_J9 FdMfSu8A HErJ0XF3 I-83GTv6 LtYwyybj edHRqgxy eyoNe2KD}
  reduce_axes: {fingerprint: 59533ff057cfad32, profile: standard, cases: {empty-extrema: "EsGJHF61:inf:1"}, seen: 4gFNLiM0 ACmZhJiJ AEYShIW7 ANJsEnfW AOWxiWo5 Adg1qhJ3 Ak-ZFMMl AomY2FHP ArOJ63VQ Arm8uLnA BJXXrNcK BRy58zVz BZEeFlQe BfgRGVPn C7QbhF17 Cu-bqi6Z DEi1ksdn DHE0paRE DVvRrFJx DjezRh6d EAlZJPnO EsGJHF61 EsOZ_Ncv HWDR80fv MEzP9h_g SYkD7HWt TSY5XueQ q0LQswI_ x_8o_eWg}
  reduce_mean_quantized: {fingerprint: b8a8c2c9ce82f509, profile: standard, cases: {composed-invalid: "Jsg45MRp"}, seen: Buq_w4bL CVCj8UaB FiYHmsEC FkMeCXbg HSbNHrhw JIZlLFaB Jsg45MRp OWlv7wpm SqvJcX6a aJA4oMev}
  reduce_statistics: {fingerprint: fd40214200751490, profile: standard, cases: {float64-as-float32: "BveptuSb:1:4.6", hidden-rank: "EcWCfQj9"}, seen: AYEh_Vy1 A_yUVsQ_ ApktUNUH BBFJsH90 BGATalc- BLHQ6lE2 BfvOfayr BveptuSb C0Nz8Ur4 CQ_HA0QN CjdcrhBr EcWCfQj9 FTmzokKc FXvUAAQD HFJB0YkI IB41Qx4g RHYQFcg7 ZV2jlbKs bEJ9mTA5 gkdmlLtD h_t04Dx_}
  reduce_values: {fingerprint: a21a0ff75c078d83, profile: standard, cases: {float64-as-float32: "AiX8ztMt:7.3e-08:1.7e-07 BcmTtQBx:6.5e-08:1.2e-06 DHoAHYVP:1:10", int32-through-float32: "BOzxbtqU:2:2 t5kVkfg7:6e-08:6e-08", int64-as-int32: "AFZDw6P4:1:67 AKE6RKsG:1:36 Eu-1omEe:1:18", onnx-lacks-type: "A6N884v7 ACO_eJUm D8pWKQXC E7iQ9JoI K1CMo47O", narrowed-sums: "RF7BdZys:1.8e+07:46"}, seen: A6N884v7 ACO_eJUm AFZDw6P4 AHfke1aG AJmhWWXO AKE6RKsG AaJ39N7m AiX8ztMt AqJGu3k- BOzxbtqU BQtyJKWN BcmTtQBx BgQXOXGx CfFONNKS CwDWsNKw D2MZlNFa D8pWKQXC DHoAHYVP DO-XyvNN E7iQ9JoI EMFiG20t EZquqmSy Eu-1omEe GRpWLyDQ H0sAoMQn HBf-fBpr Jj2aPi48 K1CMo47O LoFH8-oj NuKMFeC3 PnqzGAgg RF7BdZys RL4yMyTZ RT9eMldU WSwcTAeL ikyK-iWZ t5kVkfg7}
  requantize: {fingerprint: c2486b17aa1b42d0, profile: standard, cases: {requantize-convention: "EBomUyx4 GQwxiWFq", requantize-int16: "HS0ixt6U"}, seen: ARwboLNO C7aZLLCU DVkrVunc DaOdkrk3 EBomUyx4 F1JscrZg FzyJ0yyF GC3kIm-m GQwxiWFq HS0ixt6U MrgRFN1F P2gv49Da QmYXdN3v SVvu-M71 XRI1izke}
  reshape: {fingerprint: b0b5a800bd22ca1a, profile: standard, seen: A55rZDbh CvBg3gL0 DFnsai-f DnXk7lyH EEAW0Abe FJNl7eSN FN-SnYW4 IB5iKkK1 QheV9h4W SnRG0Lsb}
  resize_bicubic: {fingerprint: 68a733c7ab64d831, profile: standard, cases: {resize-antialias: "IKcnZD96:6.7:22 MRAEoPIz:15:7.8e+03", unknown-rank: "T2rd2pEi"}, seen: 63_BiwJi AsCC6HFZ CoiX1O92 FB-2p0tL Fze2-kzW IKcnZD96 KOmEN1FW MRAEoPIz MTJHQ5ll PF3zuEo- R2EnTi9Q RF6cmVmu T2rd2pEi YRqUUes5 okp296HY}
  resize_bilinear: {fingerprint: 30398f4ae51b1c89, profile: standard, cases: {float64-as-float32: "Aq3Bbvc1:1e-07:3.8e-06", invalid-accepted: "AB3LRiJg:inf:0", unknown-rank: all}, seen: -J9NTc7Y A5mQ4rOw AB3LRiJg AICqEsvE AiKF5s48 Aq3Bbvc1 BK2e9Qkz C4OBWTBL CLVsy1j_ CbkdCtWA D2j8ESWV DI7RAX9h E3kjZZWe HgLhSxY4 IAsx_RXv Jh_pl69G Ls2XkA5X N3FWk15e OMgyMx8N QjtOhm6E ZRleRzS3 p0sSNySX pDuKCaWv}
  resize_nearest: {fingerprint: bf24fd1f912f6edc, profile: standard, cases: {resize-types: "fR-Itx42"}, seen: AL0bys17 AXbT69Kp Al0MF8hE C8mIx9ud CvdtoDzm E2NOO3vD HB7OkwyL HX8pgIV7 Iw0VhOLk KQsxgZkx QsnAYZCa SvEJY60Z VYtjaSXj fR-Itx42}
  reverse: {fingerprint: 911ff8aab76ba551, profile: standard, cases: {composed-invalid: "EET9KwLH"}, seen: BYvioKp3 CVAkx7Ag EET9KwLH EReYPA17 Eco-chCI OZRSCwOQ}
  roi_align: {fingerprint: 9d02b78fc845038d, profile: standard, cases: {float64-as-float32: "ECZqp5_H:2.4e-06:2.3e-05"}, seen: 6V6n9QT5 AzVLKWOc CwJyhCUT DUQv4cLE Dp5y3yKt ECZqp5_H EcWILxoB Fa7HDaGd J3Q3wuQO JeFxGlfb LygWhBpY PB1V-7TN Zx07xu8F dlhw85xn fToaMkYk msNXG5cN pf2hNbBa yE9QACoY}
  roll: {fingerprint: d38acaa97efb10c8, profile: standard, cases: {composed-invalid: all, float64-as-float32: "F15Jfig9:3.7e-08:5.2e-07", int64-as-int32: "AZeUYNO_:6.8e+09:42", roll-through-float32: "AAZFepXh:1.8e+05:30 CD28Cq9Y:3.6e+02:30 CDFjgEHi:2.1e+02:28", unknown-rank: all}, seen: A7SlO5hE A7b4Gpw0 AAZFepXh AFrpgVrQ AZeUYNO_ BBG0BpfI BQV8P4tT BZM-QATo CD28Cq9Y CDFjgEHi CZusPIJn CkU8Mi2J DAwGrXFp F15Jfig9 FBXBFJCT Funjjb82 GNB4qLkw HEmKpT-I IJo5dKfP N9l3UVfL OSAWFT6F TSkrwb_S X9LYdQRb x-IXwvgU}
  rotary_embedding: {fingerprint: 11036ee8e7dd3c5e, profile: standard, seen: CRZjCxQD DDWDKNJ5 EdQr5YAj FYWYYVrp Gn4ojsBg HKkJhUY0 LAIAr405 LWuu_N_w SjaXYZS6 T3bj44U_ ZsVyfIy- dImhm91q}
  sample: {fingerprint: d7a83a6675a8864b, profile: standard, cases: {composed-invalid: "UYiyo-iC"}, seen: 2dhbWpgh AerI43d1 BXXqvJSZ EvUnNBex GstNICtd GtkMewNe JYX3cZ5n Oc5-LzwS SM6BOZ0a UYiyo-iC V0GO8fTw tglwYkVR}
  scaled_matmul: {fingerprint: c77c710d2c78a65c, profile: standard, cases: {short-last-block: "DzNgKitK eFW9vcPm", composed-invalid: "em9fj8Yc"}, seen: A-cVMuhF A4dC34hh ALyq28Z1 Agipe9Rn Dd9ajFqi DzNgKitK ELNL_SxD EqOtLVmB MjESoc36 NxlMIVmt ZzuG-jQE eFW9vcPm eRHJKDk8 em9fj8Yc kckb0SAM}
  scatter_elements: {fingerprint: 0fae25d0f01220fb, profile: standard, cases: {unknown-rank: all}, seen: 4GrClJAN 76iC8p_Y 7jgD_JPo AgSQ3gE_ BgHVp7C- CWyKIyEU DDUIG9Wa Dpzl1NQA DvbP5zMD E70N0ens ER9wvAFO GwTCUDut I8AxXkjU INBl04bI JJNgS4VE L1_K4dvY MTWj66A1 RBGuCIbD UsQ4hE7j V4zFKWCF XEUmfEr4 YKc0FSub _K3zKmNs cQumhZXY eHG8JseI ekd5xcxd fi4ftV1M grW4v0tL k20HQUJg nPj0ruG5 nvs7Ov4T zDEfNApL zs1oonmV}
  scatter_nd: {fingerprint: 8af18449bfd95f2e, profile: standard, seen: A3VBW5co A9GLJqRH BK869ZW4 C6okxK-_ EEAOCZOB EHqh58Qg V4bxSB6Q YvS_GAUI}
  scatter_values: {fingerprint: b656a1c7b8602c22, profile: standard, cases: {int64-as-int32: "ATuNH9Fl:1:54 AYSUSeJ0:1.5:31 ECoyOobk:1.8:36", unknown-rank: "O-Ggc-UJ"}, seen: A7J4Im9S AFKR8iLh ALoG36ve ATuNH9Fl AYSUSeJ0 AlF8vhAD BbDB1siP EBp6WTf9 ECoyOobk ESFsMm5Z EXZa4_Gn FDWC8A-G FuI8dyUQ GZoSW5rk JP-R2-Rd Jp-dXfAP KtljehdU O-Ggc-UJ Yqwxth2L hqfU9Zy_}
  searchsorted: {fingerprint: b5557fea6f4d526d, profile: standard, cases: {composed-invalid: "BAEi_jq3"}, seen: AEi9asO8 BAEi_jq3 BxuQX_FY KoP7ecg9 LzN3xWEu OJ5jIdZQ cqVbpp8l i01GCcVn slHb1qcn vgbXSyB7}
  segment_reduce: {fingerprint: 805e9113645ef439, profile: standard, cases: {float64-as-float32: "AwPZBqNv:4.6e-08:1.3e-06", no-decomposition: "nXpZLgvO", composed-invalid: "k3SUDA-5"}, seen: 1riqKGEe AwPZBqNv BflM2T07 EMhTxAfc FVrTOIxm GPDEYeVw OYabOEL4 Pt763kk_ Q6Jmc57B QSy-i9Km WB9wLCNV gkWjpC4H k3SUDA-5 nXpZLgvO}
  select: {fingerprint: 8f90bdd677811cf9, profile: standard, seen: A9Cr7uum ASQ5_h6a AdRrm693 AeCTCbsG AnbxGifK Bl3Ez_oG DSIPTcvD EixwZTjT HQLrpbr_ LtmVRRZq OjAwNg27 UbhPJ7gY h_dlUVgS}
  shape: {fingerprint: 75447c297ff7132c, profile: standard, seen: BSspUxPj HKm8TYhF Hi_ZtvpP KZzhvRhl o9aL1kJ4 scddOCGa}
  slice: {fingerprint: 8b69836cc21ac179, profile: standard, seen: -5wemkKg 262Tx3HK 2KvzfxXS 3McFZFA1 4gBHtJRs A-XiizAX AAKST1RM AELewcQJ AKUZ-xMm AXNOXLcX BVS8axqf BtDwa_eT CI4KVmUw CQo5prHG D2CrnQM1 DBEWQ5Cv DQyUf_hi Da8_uuCM Fa3DCp_k HQDirIue HiwbA6rW KTV1oEob Kxdq1iEo LHAe3tN8 LUT7QFcC MTVs7Rdq MYa6-VLj O89JFrNU ODciuBSb PBv5IxX2 POjJGobG QCmnkMfw QKL96z97 R2f0g8s5 RupNKfhW T1JHahGZ T6OONKJE XCG4fSgj YlEbQRek _YqumBQA cN7mj_pJ cgn----e dOnr4I07 ekeZREf_ fE5Hal5v fVOLmwpp gL_4EiO8 hFpJCsSC i8vpuISB iVQDRHui j8xO6SWt kAmPA04m l8Y4YjJl mKG06MGi nZV-mSBy p8G1PImq qmE9u-cj s6frUNWE sPds-v1r tYxwyY1P tmrm83Ya w1sWtCXG wUVoecA2 xYcuMCuF ysRvvwWs zJiKkSrV}
  softmax: {fingerprint: b5c79eb50217d96b, profile: standard, cases: {float64-as-float32: "AvP09FAg:7.7e-07:1.1e-05 RW7rHVT-:2.3e-06:0.11"}, seen: AHbkrkEK AJLBMCP8 AOlMxjt2 AQncdKQi AXo6sJBa Am11p677 AvP09FAg BGN7kJ6t BKdDMTpd BoqBmNOZ CFr-_YfJ CbpJXqFl Cd1nHNYT CumfaJ_8 D8LZsK35 DS74h-Fy Dl-M6Wjw E3iimxnX EO22q5Q0 FGgDmHSy FyBSr8yI G-MBwRU7 ICGeYBSG J30Z4Oz9 JE4JlJuw JgTRcClH K9OCMQ9K LrfFQrQv NNLD37W6 OPhWOo6n RW7rHVT- VYCOlu5d WajpT3jk f78LMfbF h92_Qazo}
  softmax_quantized: {fingerprint: 7e8be4922cb8e90a, profile: standard, seen: AJiDk6Rs AilCaJmq BMnfzacV Bmvs3ymq CFdCF-R4 Cb87DEX1 Ch6IBamo Fzymfso9 KM5kHq_Q MjUPSXPH tBDcFx2s}
  sort: {fingerprint: 35bad68437764a4a, profile: standard, cases: {int64-as-int32: "KeFsbIcd:1:3", composed-invalid: "GugX2NVc"}, seen: CDGhjy8G CJ8RjG9o Dh6pxxIV Dn_9NqPh Dy9zeh1i E3zOCXKd G2acvye0 GugX2NVc Jajh6rfM KeFsbIcd N30SbkdF NxYFuGpl VR66OjVi WRpyPHL6 Xktfsw_6}
  split: {fingerprint: f6ffb5e21f7a4b22, profile: standard, seen: -HKKw8At -TNOUF83 0MuHR866 0TW3SWKs 1bU85n50 1pTubgB2 2cwoKHO4 6387jxEk 65-veXPC 6A3kNSgP 73UBukNM 7b7IqGvT 8oiqa9iQ 9GlUANHG 9IYYDU4O A8Gfe221 AMfbh5mM APPaAkyG B4rUxV03 D77ua2PC HWnLcTgj IRaZt2gB J3YOIR_8 JYQsGy6Y KF27Muuw MbD0dQ4W N9jhxrcN PtSeVkgC QQNBSKX6 QzpvIAQM R6YuBTLc Rqd2mUj5 RxsQbtAb SGNtrvzY SOExDEr- STtpiEzu TQI5_CrG TmWqFfal UA7I_6Ly VuzSSkUR Yb9M3GNp Zt5cO4lu ZzXoaRWy _GQlwkKQ _Hb532_- c_D9uDuY fM8Ue-Vi gkPKXgGa hcTlki2y iPZMizOb kQR8YW6r kjDtBASv lV8Rpdmo lVO_2tgJ lXisjtSM mQNRW0b2 p4UA82MK pAfABXpj q1Ij500- qKQTUnr5 qdV_tpGn tC6Wygvs tWKchF1a t_3vrBkc tw9kgAh_ uWoiw1Tx u_AhUzIr vrH676G5 wgmaIojw}
  stack: {fingerprint: 786a71d0816d4a13, profile: standard, cases: {composed-invalid: "CpOe38xy"}, seen: 9zXtcYmF CpOe38xy K-TSKAhy LWrqAT8F MumTcchE PMi7nx0s RQadVH1I TLKGMSa8 neN-wWNo sjzLcGc3}
  stft: {fingerprint: 7b588e489846492b, profile: standard, cases: {float64-as-float32: "MnEkXGhw:1.7e-07:3.2e-06"}, seen: 30vUgKYV AFKRLIEE AcDfXxAJ Eod8J20E Ep_tzjBF JwMACEUP Lf2_K03b MnEkXGhw O0JlylPs OgqktBJe YWhTzq2L _y-OiB3p tBT_6QL4 vJfFto7t xV7fqLyU}
  tangents: {fingerprint: cf6108239183f7ae, profile: standard, cases: {float64-as-float32: "UIwJ7IL_:1:59"}, seen: AHSijiWC AeeAkxGS BlzCgqCN Cu3d7NFH DCJZjUvr EDrxzYkX JsYm8XfC UIwJ7IL_ Ub1VrMva Y9NAAo6w}
  tile: {fingerprint: a022f8b933572fb6, profile: standard, cases: {unknown-rank: "CtdQFWls"}, seen: A1NtdDfZ AAVkrAtg AXlGphaJ CtdQFWls EmCY0fkh JZrrBUWh PWfk0aZV}
  top_k: {fingerprint: 3255fe289c16f689, profile: standard, cases: {float64-as-float32: "ChMqGiMe:1.4:36 HzZQ37kF:4.9e-08:5.5e-07", top-k-none: "fFYf-H9X", unknown-rank: "D1DCJ3-S"}, seen: A2wtJTPu A9CSS0Lj ABXPnory AIaBVf66 B5PjshgX CBPbUdvO CFNNzg-J Cck-2xUq ChMqGiMe CpxyRpHj CrWMq5-j D1DCJ3-S DZiXHoV5 EGBCPT7- F1Y5H17d Hcjqrh1t HzZQ37kF I7bXJtp1 JesAhy8n LDTkkO-m Wxx6LsXJ a42HMLnd am5f3cHk cKyGWkyi fFYf-H9X l4IR82M_}
  transpose: {fingerprint: c5e10d2d9aafb774, profile: standard, seen: A4fYDaW1 A7BYBXTL ANa1_QPE BBr3I4WL BeLmNh1o BmXnKAyY DoC3Sqw5 Hv0wGmEB KLemCLsv}
  transpose_conv2d: {fingerprint: e3e28433a5e86694, profile: standard, cases: {empty-constant: "j-XYAFzK", float64-as-float32: "F-HQCbBQ:3.4e-07:8.9e-05 Pl7pdQi0:6.1e-07:1.5e-05", unknown-rank: "QbBPUmr7"}, seen: 2KQw7pDC 2rU9mTHc A2V7DodQ A5X1K555 AZfWYBVf BcUkeRWQ E1sFS9TN F-HQCbBQ FlvEI2dh G6AVtEXK GVdOP_Da H-62Hr6l IFaCPFGX IUtcEfJc JzCooYPq Pl7pdQi0 QXJyHC4U QbBPUmr7 R2PpKYB6 f7Yrb2w7 i__MkJDv j-XYAFzK xVVaZoIL ydLTKEMJ}
  transpose_conv_groups: {fingerprint: ffa4a17aa8905daa, profile: standard, cases: {float64-as-float32: "J52HsR2z:1.1e-07:1.9e-05", hidden-rank: "DW5W0EnP"}, seen: A7FlhBYc AqpuhiJN BNx7r-Xz CFFGeHqX CgpKJcDN DW5W0EnP EpNLmsQm EvyCVV7V HQvq4VsN J52HsR2z KnQQU6Ly N3pipEle QXNFNz6O U1zjx7CB f6Gug4kp}
  triangular: {fingerprint: 7eebf183e36ff8fd, profile: standard, cases: {int64-as-int32: "BJYHu2d5:1.3:65 HBQB1tzK:1:19", trilu-far-diagonal: "DbzWpPyY", unknown-rank: "GMU2hx9S"}, seen: AKeqTtvM AnSk-vQE AtZiXRpY BJYHu2d5 DTuyBxhX DbzWpPyY GMU2hx9S GWC7zNoE HBQB1tzK HiQXupZm JHvHor5P fZYR3Ouv i_3xjM_v}
  trunc: {fingerprint: 168a92b0193e64d4, profile: standard, seen: 7YY3T5is EC7qHPiT IZ7R-Id0 NQETeGUb ZRKJzkBT dH4u9afZ fbMpRgJx wWJxFz91}
  unary_exact: {fingerprint: 8938d1292f65e403, profile: standard, cases: {int64-as-int32: "GT-pKK8w:2:1.3e+02"}, seen: A1uIqdNh AKhbdKHy Af6q5k7x Bq4aO6p9 Dz1Ov796 GT-pKK8w GT8YNHtw Kp2nnL5C NQSGZ89-}
  unary_exhaustive: {fingerprint: 76fbb1930326aa87, profile: standard, seen: AB-fC8pj ANrMz6R4 AWGymIvU Btp2m4w8 DlYVw7Nq IJHXfdG1}
  unary_shapes: {fingerprint: 189baa2f38d1814a, profile: standard, seen: A2dtYAiX AG5aYWEp AUTTNaSL AY7NRzgZ AmZRDOnJ AtIbdab4 BTIfXRB6 C09VIf3m CWmRKysq CdngtM6M H76iUtU0}
  unary_values: {fingerprint: 0878180d7bfd784e, profile: standard, cases: {exp-nan: "CiuEr2BW:inf:34", exp-overflow: "UjxRGWiR:inf:10", float64-as-float32: "AoTSBMhp:2.8e-07:2.9e-06 DHjL8CxB:1.3e-07:8e-06 EssAcqDQ:1.3e-07:1.1e-06 Et5bJiyB:4e-08:1.2e-06 QEAn4jSJ:1.5e+08:64"}, seen: A2lS8CNb A78mNmtg AKKIBBp_ AaVen0nz AncJXhB- AoTSBMhp B8wCFc5W BX-uz_Jq Bigc4Yga CWtvCT_n CiuEr2BW CyZA2PxD D7MRnjun DHjL8CxB E1dfyuIq EssAcqDQ Et5bJiyB GDsrQDta GKfhRn5H HobBY_P_ QEAn4jSJ UjxRGWiR stDPCYNe}
  unique: {fingerprint: 9bd5c4563bbf0981, profile: standard, seen: -hh4zBZa AlCY85b- AmwpqLNu BzcmifqR Ecow1pM9 MBUP05mH O9lucTPF W-hDk5j7}
  weights: {fingerprint: f3bb5a1a516c9677, profile: standard, cases: {composed-invalid: "BLP0eSvH By9xSRMW", expand-to-zero: "AW7j3jbC:inf:inf"}, seen: AW7j3jbC AglbtPqo BLP0eSvH By9xSRMW C6IhfXnY CPZkHY6Y Cde9-FF5 Cv-Afq6K D8c_2PQm D_ovPxAQ FQWkefQw JPingAuw Wz2Rv5nP cnTGDYxx}
declined_suites: {bitcast: {fingerprint: 533b8d49d576bbf0, profile: standard, cases: {no-bitcast: "As7rkOwH BOkollWI CrlTcYr3 G7lwhycg Ja5ZZn_d LJ-jmzea QNBFH0T1 UczsvRQK YitwkIop hUl_Jwes"}, seen: As7rkOwH BOkollWI CrlTcYr3 G7lwhycg Ja5ZZn_d LJ-jmzea QNBFH0T1 UczsvRQK YitwkIop hUl_Jwes}}
