# PyTorch 2.13.0 in eager mode on an x86-64 CPU, with the default quantized engine, `x86`.
# docs/findings.md has a minimal input for each bug.
format: 2
entries:
- name: fmod-overflow
  match: {op: [floor_mod, trunc_mod]}
  verdict: fail
  reason: 'Bug by torch.fmod: the vector loop of fmod and remainder gives NaN where x / y overflows'
- name: attention-scale
  match: {id: attention/odd_scales/*}
  verdict: fail
  reason: 'Bug by the equivalent code of scaled_dot_product_attention: the fused kernel gives NaN for causal attention with a scale of zero or less'
- name: attention-nan
  match: {op: attention, tag: nonfinite}
  verdict: fail
  reason: 'Bug by the equivalent code of scaled_dot_product_attention: over a few keys, the fused kernel gives zeros for a query that holds NaN'
- match: {id: [attention/invalid/name=short_value, attention/invalid/name=long_value]}
  verdict: [fail, crash]
  varies: true
  reason: 'Unspecified: the fused kernel does not compare the lengths of key and value, and reads past the end of a shorter key'
- name: sign-nan
  match: {op: sign}
  verdict: fail
  reason: 'Unspecified: the sign of NaN is 0'
- match: {op: gelu, id: ['activation_*/nonfinite*/dtype=bfloat16,function=gelu', 'activation_values/special_values/dtype=float32,function=gelu,value=inf', 'drawn_unary/*name=gelu,*values=special']}
  verdict: fail
  varies: true
  reason: 'Bug by torch.nn.GELU: with AVX-512, oneDNN''s gelu of infinity is NaN'
- match: {id: '*conv*/nonfinite_by_type/dtype=bfloat16,special=inf'}
  verdict: fail
  varies: true
  reason: 'Bug by torch.nn.Conv2d''s formula: with AVX-512, the contiguous bfloat16 kernel turns an infinity into NaN'
- name: prod-in-16-bits
  match: {op: reduce_prod, dtype: [bfloat16, float16]}
  verdict: fail
  reason: 'Unspecified: partial products of 16-bit floats are kept in 16 bits'
- name: log_softmax-in-16-bits
  match: {op: log_softmax, tag: rounded_once}
  verdict: fail
  reason: 'Unspecified: log_softmax rounds an intermediate result to 16 bits'
- match: {op: softmax, tag: rounded_once, id: ['softmax/rounded_once/*name=columns,op=softmax', drawn_rows/*], without_id: '*along=last*'}
  verdict: fail
  varies: true
  reason: 'Unspecified: along an inner axis, softmax rounds twice in the columns that do not fill a vector, whose width is the processor''s'
- match: {op: transpose_conv2d, tag: wide_accumulator, id: [transpose_conv2d/wide_accumulator/*, drawn_convolution/*]}
  verdict: fail
  varies: true
  reason: 'Unspecified: where oneDNN has no 16-bit kernel for the processor, PyTorch''s own adds up the taps in 16 bits'
- name: longest-step
  match: {op: slice}
  verdict: fail
  reason: 'Bug by torch.Tensor, which slices as Python does: a step near 2^63 overflows the length of the slice, which comes out empty'
- name: least-shift
  match: {op: roll}
  verdict: error
  reason: 'Bug by torch.roll: a shift below -2^62 is taken for a symbolic integer, and refused'
- name: no-input-channels
  match: {op: [conv2d, conv3d], tag: empty}
  verdict: fail
  reason: 'Bug by torch.nn.Conv2d, "Shape": without input channels, the output has no channels either'
- name: empty-weight
  match: {op: [conv2d, transpose_conv2d], tag: empty}
  verdict: error
  reason: 'Unspecified: a weight whose first axis is empty is refused'
- name: no-channels
  match: {op: [avg_pool2d, max_pool2d, resize_bilinear, resize_nearest], tag: empty}
  verdict: error
  reason: 'Unspecified: pooling and interpolate refuse an image without channels'
- name: empty-pixel_unshuffle
  match: {op: space_to_depth, tag: empty}
  verdict: [fail, error]
  reason: 'Bug by torch.nn.PixelUnshuffle, "Shape": an empty input keeps its shape, which the reordering of channels after it may refuse'
- name: no-identity
  match: {op: [reduce_max, reduce_min], tag: empty}
  verdict: error
  reason: 'Convention: amax and amin have no identity, and refuse an empty axis'
- name: axes-of-scalars
  match: {id: [arg_extrema/invalid/*, cumsum/invalid/*, reduce_axes/invalid/*]}
  verdict: fail
  reason: 'Convention: PyTorch lets a scalar have the axes 0 and -1'
- name: lax-squeeze
  match: {op: squeeze, tag: invalid}
  verdict: fail
  reason: 'Documented limit: torch.squeeze leaves a longer axis alone'
- name: lax-pad
  match: {op: pad, tag: invalid}
  verdict: fail
  reason: 'Documented limit: in torch.nn.functional.pad, fewer pairs than axes pad the last axes'
- name: lax-shapes
  match: {op: [roll, scatter_nd], tag: invalid}
  verdict: fail
  reason: 'Convention: roll takes a number for a list of one, and index_put broadcasts its values'
- match: {op: [conv2d, depthwise_conv2d, fully_connected], id: ['*_quantized/mixed_signs/*', '*_quantized/saturating_pair/*'], without_id: '*name=seven_bit_weights*'}
  verdict: fail
  varies: true
  reason: 'Documented limit: without VNNI, pairs of uint8 by int8 products saturate at 16 bits, which the observers'' reduce_range is for'
- match: {dtype: uint8, id: 'conv_quantized/filter_zero_points/filter_offset=-128,*'}
  verdict: [fail, unsupported]
  varies: true
  reason: 'Documented limit: the quantized conv2d takes only int8 weights. FBGEMM declines others, but with VNNI, uint8 weights of zero point 0 go to oneDNN, and are read as int8'
- match: {id: [conv_quantized/upstream_uint8/name=dilated_*, conv_quantized/cancelled_sums/*scheme=uint8]}
  verdict: unsupported
  varies: true
  reason: 'FBGEMM declines uint8 weights. With VNNI these go to oneDNN, which takes them'
- match: {dtype: [int8, uint8], id: 'conv_quantized/invalid/name=zero_stride,*'}
  verdict: [crash, unsupported]
  varies: true
  reason: 'Unspecified: packing the weights for FBGEMM divides by a stride of zero. oneDNN refuses it, but lacks the control''s types'
- name: int16-unsupported
  match:
    op: [avg_pool2d, conv2d, depthwise_conv2d, dequantize, fully_connected, matmul, reduce_mean, requantize, sigmoid, softmax, tanh]
    dtype: int16
  verdict: unsupported
  reason: no quantized tensors of 16 bits; no kernel for this type
- name: uint16-unsupported
  match:
    op: [abs, add, argmax, argmin, clamp, cumsum, depth_to_space, div, floor_div, floor_mod, gather_elements, greater, greater_equal, less, less_equal, max_pool2d, maximum, minimum, pow, reduce_max, reduce_mean, reduce_min, reduce_prod, reduce_sum, reverse, scatter_elements, shift_left, shift_right, sign, space_to_depth, squared_difference, sub, top_k, triangular, trunc_mod]
    dtype: uint16
  verdict: unsupported
  reason: no kernel for this type
- name: uint32-unsupported
  match:
    op: [abs, add, argmax, argmin, clamp, cumsum, depth_to_space, div, floor_div, floor_mod, gather_elements, greater, greater_equal, less, less_equal, max_pool2d, maximum, minimum, pow, reduce_max, reduce_mean, reduce_min, reduce_prod, reduce_sum, reverse, scatter_elements, shift_left, shift_right, sign, space_to_depth, squared_difference, sub, top_k, triangular, trunc_mod]
    dtype: uint32
  verdict: unsupported
  reason: 'no kernel for this type; rejected, but its valid control does not pass: no kernel for this type'
- name: uint64-unsupported
  match:
    op: [abs, add, argmax, argmin, clamp, cumsum, depth_to_space, div, floor_div, floor_mod, gather_elements, greater, greater_equal, less, less_equal, max_pool2d, maximum, minimum, pow, reduce_mean, reverse, scatter_elements, shift_left, shift_right, sign, space_to_depth, squared_difference, sub, top_k, triangular, trunc_mod]
    dtype: uint64
  verdict: unsupported
  reason: no kernel for this type
- name: quantized-unsupported
  match: {op: [add, concat, max_pool2d, mul, quantize, requantize, sub], tag: quantized}
  verdict: unsupported
  reason: no quantized tensors of 16 bits
- name: sub-unsupported
  match: {op: sub, dtype: [int8, uint8], tag: quantized}
  verdict: unsupported
  reason: no quantized subtraction
- name: int8-unsupported
  match:
    op: [conv2d, depthwise_conv2d, fully_connected, matmul, mul, requantize]
    dtype: [int8, uint8]
  verdict: unsupported
  reason: PyTorch promises no requantization convention
- name: invalid-unsupported
  match:
    op: [assert_broadcastable, avg_pool2d, broadcast_weights, data_format_dim_map, data_format_vec_permute, gather_nd, squared_difference, top_k]
    tag: invalid
  verdict: unsupported
  reason: the plugin composes this operator, so the runtime has no check of its arguments
- name: matmul-unsupported
  match: {op: matmul, params: {scheme: int8_per_channel}}
  verdict: unsupported
  reason: the kernel takes no quantization per channel
- name: int8-unsupported-2
  match:
    op: [conv2d, depthwise_conv2d, fully_connected]
    dtype: [int8, uint8]
    attrs: {requantize: any}
  verdict: unsupported
  reason: the quantized engine takes uint8 activations and int8 weights
- name: fully_connected-unsupported
  match: {op: fully_connected, dtype: int8}
  verdict: unsupported
  reason: the quantized engine takes uint8 activations and int8 weights; PyTorch promises no requantization convention
- name: matmul-unsupported-2
  match: {op: matmul, id: [contraction_quantized/mixed_signs, contraction_quantized/saturating_pair]}
  verdict: unsupported
  reason: the quantized product takes two operands of one type
- name: invalid-unsupported-2
  match:
    op: [avg_pool2d, conv2d, conv3d, depth_to_space, depthwise_conv2d, max_pool2d, resize_bilinear, resize_nearest, space_to_depth, transpose_conv2d]
    tag: invalid
  verdict: unsupported
  reason: an image or a filter of another rank cannot be put in PyTorch's order of axes
- name: conv2d-unsupported
  match:
    op: [conv2d, depthwise_conv2d]
    id:
    - conv_quantized/invalid/name=short_bias,op=conv2d,scheme=int8
    - conv_quantized/invalid/name=short_bias,op=depthwise_conv2d,scheme=int8
  verdict: unsupported
  reason: 'rejected, but its valid control does not pass: the quantized engine takes uint8 activations and int8 weights'
- name: dequantize-unsupported
  match: {op: dequantize, dtype: [int8, uint8], id: [dequantize/dtypes, dequantize/wide_accumulator]}
  verdict: unsupported
  reason: dequantize gives only float32
- name: extreme-unsupported
  match:
    op: [gather, gather_elements, scatter_elements]
    tag: extreme
    id:
    - gather
    - gather_elements
    - scatter_elements
  verdict: unsupported
  reason: the kernel takes no negative indices
- name: invalid-unsupported-3
  match: {op: [layer_norm, rms_norm], tag: invalid}
  verdict: unsupported
  reason: PyTorch takes the normalized sizes, and an axis that is out of range names none
- name: matmul-unsupported-3
  match:
    op: [matmul, pad, reduce_max, reduce_mean, reduce_min, reduce_prod, reduce_sum, resize_nearest, scatter_nd]
    dtype: [bool, int16, int32, int64, int8, uint16, uint32, uint64, uint8]
  verdict: unsupported
  reason: no kernel for this type
- name: int32-unsupported
  match: {op: [one_hot, reduce_mean], dtype: int32}
  verdict: unsupported
  reason: no kernel for this type
- name: one_hot-unsupported
  match:
    op: one_hot
    id:
    - one_hot/invalid/hide=null,name=negative_depth
    - one_hot/invalid/hide=rank,name=negative_depth
  verdict: unsupported
  reason: to PyTorch, a depth of -1 means the greatest index plus one
- name: pad-unsupported
  match: {op: pad, tag: convention}
  verdict: unsupported
  reason: a pad may mirror or wrap its axis only once
- name: avg_pool2d-unsupported
  match:
    op: avg_pool2d
    dtype: [int8, uint8]
    params: {op: avg_pool2d}
    attrs: {count_include_pad: false}
  verdict: unsupported
  reason: the quantized kernel cannot leave lopsided or oversize padding uncounted
- name: quantize-unsupported
  match: {op: quantize, dtype: float16}
  verdict: unsupported
  reason: no kernel for this type; no quantized tensors of 16 bits
- name: quantize-unsupported-2
  match: {op: quantize, dtype: bfloat16}
  verdict: unsupported
  reason: no kernel for this type; no quantized tensors of 16 bits
- name: quantize-unsupported-3
  match: {op: quantize, dtype: float64}
  verdict: unsupported
  reason: no kernel for this type; no quantized tensors of 16 bits
- name: reduce_mean-unsupported
  match: {op: reduce_mean, dtype: int64}
  verdict: unsupported
  reason: no kernel for this type
- name: reduce_mean-unsupported-2
  match: {op: reduce_mean, dtype: [int8, uint8], tag: quantized}
  verdict: unsupported
  reason: the kernel chooses its output's scale and zero point
- name: reduce_mean-unsupported-3
  match:
    op: reduce_mean
    id:
    - reduce_mean_quantized/invalid/dtype=uint8
    - reduce_mean_quantized/invalid/dtype=int8
  verdict: unsupported
  reason: "rejected, but its valid control does not pass: the kernel chooses its output's scale and zero point"
- name: roll-unsupported
  match: {op: roll, id: ['roll/invalid/const=true,name=matrices', 'roll/invalid/const=false,name=matrices']}
  verdict: unsupported
  reason: torch.roll takes its shifts and axes as flat lists
- name: slice-unsupported
  match: {op: slice, tag: invalid, params: {starts: [0, 1]}}
  verdict: unsupported
  reason: a subscript has a start, an end and a step for each axis
- name: resize_bilinear-unsupported
  match: {op: resize_bilinear, dtype: int16}
  verdict: unsupported
  reason: no quantized tensors of 16 bits
- name: resize_bilinear-unsupported-2
  match: {op: resize_bilinear, dtype: [int8, uint8], attrs: {coordinates: asymmetric}}
  verdict: unsupported
  reason: the quantized kernel has no asymmetric coordinates
- name: resize_bilinear-unsupported-3
  match: {op: resize_bilinear, dtype: [int8, uint8], id: resize_bilinear/requantized}
  verdict: unsupported
  reason: the kernel chooses its output's scale and zero point
- name: graph-unsupported
  match: {id: graph_*}
  verdict: unsupported
  reason: A node has an operator, a type or a form that is declined alone too
- match: {op: rsqrt, tag: rounded_once, id: drawn_unary/*}
  verdict: fail
  varies: true
  worst: 0.02
  reason: 'Unspecified: after the last whole vector, rsqrt rounds the root to 16 bits before it divides'
- name: avg_pool2d-unsupported-2
  match: {op: avg_pool2d, dtype: [int8, uint8], params: {counted: false}}
  verdict: unsupported
  reason: the quantized kernel cannot leave lopsided or oversize padding uncounted
- name: extreme-unsupported-2
  match: {op: [gather, gather_elements], tag: extreme}
  verdict: unsupported
  reason: the kernel takes no negative indices
- name: dequantize-unsupported-2
  match: {op: dequantize, dtype: [int8, uint8]}
  verdict: unsupported
  reason: dequantize gives only float32
- name: cached_attention-fail
  match: {op: cached_attention, id: 'cached_attention/nonfinite/operand=query,softcap=null'}
  verdict: fail
  reason: 'Bug by the equivalent code of scaled_dot_product_attention: over a few keys, the fused kernel gives zeros for a query that holds NaN'
- name: rotary_embedding-fail
  match: {op: rotary_embedding, tag: rounded_once}
  verdict: fail
  reason: 'Unspecified: torch.onnx.ops.rotary_embedding rounds both products to 16 bits before it adds them'
- name: l2_normalize-fail
  match: {op: l2_normalize, tag: rounded_once}
  verdict: fail
  reason: 'Unspecified: normalize rounds the norm, and its eps, to 16 bits before it divides'
- name: l2_normalize-zeros
  match: {op: l2_normalize, tag: convention}
  verdict: fail
  reason: 'Convention: with an eps of 0, normalize divides 0 by 0, where ONNX gives 0'
- name: uint16-unsupported-2
  match: {dtype: uint16}
  verdict: unsupported
  reason: no kernel for this type
- name: uint32-unsupported-2
  match: {dtype: uint32}
  verdict: unsupported
  reason: no kernel for this type
- name: uint64-unsupported-2
  match: {dtype: uint64}
  verdict: unsupported
  reason: no kernel for this type
- name: invalid-unsupported-4
  match:
    op: [add_rms_norm, paged_attention]
    tag: invalid
  verdict: unsupported
  reason: no lowering for add_rms_norm; and the like
- name: invalid-unsupported-5
  match:
    op: [cache_update, cached_attention]
    tag: invalid
  verdict: unsupported
  reason: the plugin composes this operator, so the runtime has no check of its arguments
- name: cached_attention-unsupported
  match:
    op: [cached_attention, lrn]
    id: [cached_attention/invalid/name=more_lengths, cached_attention/invalid/name=sinks_by_key_head, lrn/invalid/size=0]
  verdict: unsupported
  reason: no lowering for this form of cached_attention; and the like
- name: lrn-unsupported
  match:
    op: lrn
    dtype: [bfloat16, float16]
  verdict: unsupported
  reason: no kernel for this type
- name: geglu-infinity
  match: {id: 'glu/special_gates/dtype=float32,unit=geglu'}
  verdict: fail
  varies: true
  reason: 'Bug by torch.nn.GELU: with AVX-512, oneDNN''s gelu of infinity is NaN. glu is composed of it'
- name: logsumexp-in-16-bits
  match: {op: reduce_logsumexp, tag: rounded_once}
  verdict: fail
  reason: 'Unspecified: logsumexp rounds its intermediate results to 16 bits'
- name: segments-in-16-bits
  match: {op: segment_reduce, tag: wide_accumulator}
  verdict: fail
  reason: 'Unspecified: index_add and index_reduce keep their partial results in the 16-bit output'
- name: glu-invalid
  match: {op: glu, tag: invalid}
  verdict: unsupported
  reason: The operator is composed, so the runtime has no check of its arguments
- name: negative-ids
  match: {id: 'segment_reduce/ids/name=negative,*'}
  verdict: unsupported
  reason: index_add and index_reduce take no negative indices
- name: wide-unsigned-unsupported
  match:
    op: [bitwise_not, cumprod, segment_reduce]
    dtype: [uint16, uint32, uint64]
  verdict: unsupported
  reason: no kernel for this type
- name: least-scale
  match: {op: convert, id: convert/least_scale/*}
  verdict: fail
  reason: "Unspecified: every float32 above 2^-127 and below 2^-126 becomes 2^-126 in float8_e8m0fnu, though 2^-127 may be nearer"
- name: formats-lacking
  match: {op: [bitcast, block_dequantize, block_gather, block_quantize, convert, graph_formats]}
  verdict: unsupported
  reason: no tensors of 4 bits to convert; a conversion has one rounding and one way to overflow; an invalid node has no decomposition
- match: {op: [integer_matmul, dynamic_matmul], id: '*_matmul/eight_bit_weights*', without_id: ['integer_matmul/eight_bit_weights_of_one_sign/x_dtype=int8,y_dtype=int8', '*/eight_bit_weights/*x_dtype=uint8,y_dtype=uint8', '*/eight_bit_weights/per_row=true']}
  verdict: fail
  varies: true
  reason: "Documented limit: without VNNI, FBGEMM and oneDNN saturate pairs of products at 16 bits, which is what PyTorch's `reduce_range` is for"
- match:
    op: block_matmul
    dtype: bfloat16
    id: ['block_matmul/scale_of_each_row/*stored=int8', 'drawn_mixed_products/block_matmul*/*stored=int8*zeros=false']
  verdict: [fail, crash]
  varies: true
  reason: "Bug by the checks of _weight_int8pack_mm, which accept any depth: in bfloat16 it crashes if the depth is no multiple of 16, and now and then if it is"
- name: least-dynamic-scale
  match: {op: dynamic_quantize, tag: convention}
  verdict: fail
  reason: "Convention: quantize_per_tensor_dynamic gives no scale below 6.1e-5, and 0.1 for a range of zero"
- name: products-invalid-unsupported
  match: {op: [integer_matmul, dynamic_quantize, dynamic_matmul, block_matmul, scaled_matmul, grouped_matmul, gemm, einsum], tag: invalid}
  verdict: unsupported
  reason: the runtime lacks this form of the operator, so it has no check of the arguments
- name: products-float4-unsupported
  match: {op: [block_matmul, scaled_matmul]}
  verdict: unsupported
  reason: no conversion from float4_e2m1fn
- name: recurrent-in-16-bits
  match: {op: [gru, lstm], tag: rounded_once}
  verdict: fail
  reason: 'Unspecified: the 16-bit layers round their gates or their states to 16 bits at each step'
- name: recurrent-shapes-unchecked
  match: {op: [gru, lstm], tag: invalid}
  verdict: [fail, crash]
  varies: true
  reason: 'Unspecified: torch.lstm leaves the check of its shapes to nn.LSTM, and pack_padded_sequence takes fewer lengths than sequences'
- name: no-decomposition-when-invalid
  match: {op: [causal_conv1d, filter_probabilities, linear_attention, moe_route, sample], tag: invalid}
  verdict: unsupported
  reason: The runtime lacks the operator, and an invalid case has no decomposition
- name: unrolled-needs-a-length
  match: {op: linear_attention, tag: dynamic}
  verdict: unsupported
  reason: The decomposition has nodes for each token, so it needs their number
- name: dynamic_pad-fewer-pairs
  match: {id: dynamic_pad/invalid/name=too_few_pairs}
  verdict: fail
  reason: 'Convention: torch.nn.functional.pad takes pairs for the last axes alone'
- name: range-pointing-away
  match: {op: range, tag: convention}
  verdict: error
  reason: 'Convention: torch.arange refuses a step that points away from the end, where ONNX and NumPy give nothing'
- name: unique-unsorted
  match: {op: unique, attrs: {sorted: false}}
  verdict: unsupported
  reason: torch.unique promises no order unless it sorts
- name: shapes-invalid
  match: {op: [dynamic_slice, dynamic_strided_slice, dynamic_update_slice], tag: invalid}
  verdict: unsupported
  reason: The operator is composed, or a subscript cannot state what is wrong
- name: shapes-negative-indices
  match: {id: 'graph_shapes/view/*name=counted_from_the_end*'}
  verdict: unsupported
  reason: The kernel takes no negative indices
- name: shapes-types
  match: {op: [dynamic_pad, nonzero, searchsorted], dtype: [bool, uint16, uint32, uint64]}
  verdict: unsupported
  reason: No kernel for this type
- name: sampling-in-16-bits
  match: {op: [grid_sample, resize_bicubic], tag: rounded_once}
  verdict: fail
  reason: 'Unspecified: the 16-bit kernels round on the way, and grid_sample even finds its coordinates in 16 bits'
- name: antialias-to-one-column
  match: {op: resize_bicubic, dtype: [float32, float64]}
  verdict: fail
  reason: 'Bug by torch.nn.functional.interpolate: with antialias and an output of one column, the contiguous kernel gives every row the value of the first'
- name: fft-of-no-rows
  match: {op: [irfft, rfft, stft], tag: empty}
  verdict: error
  reason: 'Unspecified: MKL refuses a batch of no signals'
- name: nms-unsupported
  match: {op: nms}
  verdict: unsupported
  reason: no lowering for nms
- name: kept-boxes-unsupported
  match: {id: graph_signals_and_boxes/kept_boxes}
  verdict: unsupported
  reason: no lowering for nms
- name: fft-16-bits-unsupported
  match: {op: [irfft, rfft, stft], dtype: [bfloat16, float16]}
  verdict: unsupported
  reason: no kernel for this type
- name: resize_bicubic-unsupported
  match: {op: resize_bicubic, dtype: [bfloat16, float16], params: {kernel: pillow}}
  verdict: unsupported
  reason: no kernel for this type
- name: grid_sample-unsupported
  match:
    op: [grid_sample, resize_bicubic]
    id:
    - grid_sample/invalid/name=image_of_rank_3
    - resize_bicubic/invalid/name=rank_3
  verdict: unsupported
  reason: an image or a filter of another rank cannot be put in PyTorch's order of axes
- name: roi_align-unsupported
  match: {op: roi_align, id: [roi_align/dynamic, roi_align/invalid]}
  verdict: unsupported
  reason: no lowering for roi_align
- name: grouped-transposed-taps
  match: {op: [transpose_conv1d, grouped_transpose_conv2d], tag: wide_accumulator}
  verdict: fail
  varies: true
  reason: "Unspecified: where oneDNN has no 16-bit kernel for the processor, PyTorch's own adds up the taps in 16 bits"
- name: volume-below-window
  match: {op: avg_pool3d, id: '*/name=window_exceeds_input,*'}
  verdict: error
  reason: "Bug by torch.nn.AvgPool3d, \"Shape\": it refuses a volume that is smaller than the window, although the padded one is not"
- name: transposed-groups-invalid
  match: {id: 'transpose_conv_groups/invalid/name=groups_and_outputs,*'}
  verdict: unsupported
  reason: "a filter of [C, O/groups] cannot state outputs that the groups do not divide"
- name: block-composed-invalid
  match: {op: [space_to_batch, batch_to_space], tag: invalid}
  verdict: unsupported
  reason: "the plugin composes this operator, so the runtime has no check of its arguments"
- name: window-rank-invalid
  match: {op: [conv1d, transpose_conv1d, grouped_transpose_conv2d, max_pool1d, avg_pool1d, max_pool3d, avg_pool3d, adaptive_avg_pool2d, max_pool2d_indices], id: ['*/invalid/name=x_rank*', '*/invalid/name=high_rank*']}
  verdict: unsupported
  reason: "an image or a filter of another rank cannot be put in PyTorch's order of axes"
- name: indices-order-invalid
  match: {op: max_pool2d_indices, tag: invalid, attrs: {order: NCHW}, without_id: '*high_rank*'}
  verdict: unsupported
  reason: "the plugin composes this operator, so the runtime has no check of its arguments"
- name: window-composed-dynamic
  match: {op: [max_pool2d_indices, space_to_batch, batch_to_space], tag: dynamic}
  verdict: unsupported
  reason: "the plugin composes this operator, and no one decomposition serves all the sizes"
- name: ranked-pool-types
  match: {op: [max_pool1d, max_pool3d, avg_pool3d, max_pool2d_indices], dtype: [float16, bfloat16, int8, int16, int32, int64, uint8, uint16, uint32, uint64]}
  verdict: unsupported
  reason: "no kernel for this type"
- match: {op: [gru, lstm], tag: rounded_once}
  verdict: fail
  varies: true
  reason: 'Unspecified: where oneDNN has no 16-bit layer for the processor, PyTorch''s own rounds its gates and states at each step'
- match: {op: [transpose_conv1d, grouped_transpose_conv2d], tag: wide_accumulator}
  verdict: fail
  varies: true
  reason: 'Unspecified: where oneDNN has no 16-bit kernel for the processor, PyTorch''s own adds up the taps in 16 bits'
suites: # opcert's record of each entry's cases: --update-baseline writes it
  activation_attributes: {fingerprint: 0eee04ecf553078f, profile: standard}
  activation_exhaustive: {fingerprint: fba459b2df91cfcb, profile: standard}
  activation_quantized: {fingerprint: bc28a9d5fd9d4480, profile: standard, cases: {int16-unsupported: all}}
  activation_shapes: {fingerprint: 65c736ce84afd3b4, profile: standard}
  activation_values: {fingerprint: 4f3806a94721b686, profile: standard}
  arg_extrema: {fingerprint: e66a11e9cafc8874, profile: standard, cases: {axes-of-scalars: "lNaomJXL:inf:0 zRyYZNoG:inf:0", uint16-unsupported: all, uint32-unsupported: all, uint64-unsupported: all}}
  arithmetic_floats: {fingerprint: fa8af295292f301e, profile: standard, cases: {fmod-overflow: "1p3K_9JW:inf:6 2dxRTRVJ:inf:8 7VNxydFJ:inf:4 8Bd1P_4H:inf:5 9cWNodBw:inf:6 9x7Rs_6F:inf:16 CoxO092X:inf:6 F1xunuIJ:inf:16 PLc2TCf5:inf:8 QsI-exdl:inf:6 UdwFVSyW:inf:6 Y-uvw-Vo:inf:6 Y0k0x0aZ:inf:16 _I_yEoGJ:inf:16 _R-JOiAZ:inf:8 g5oDntNN:inf:8 heMMrHvB:inf:6 lpwZuYH8:inf:6 vFmoS-q9:inf:6 xI4guGIi:inf:6"}}
  arithmetic_integers: {fingerprint: c31fff78a7cf3703, profile: standard, cases: {uint16-unsupported: all, uint32-unsupported: all, uint64-unsupported: all}}
  arithmetic_quantized: {fingerprint: 30efc880a5f11e95, profile: standard, cases: {int8-unsupported: "5KlnyYSq CIjYN4MG FZy2XJi7 Fo0AqpyY FsN6IqfQ TFsmglXk YC9Lk_fT bTHRECBI bubTK99l cNYEQZKw gJ4gHdMi hE66HO1s ivGVhmCN sL279xhq v_UVLWo3 z3nlKCwQ", quantized-unsupported: "-iH6ATt- -yMlf0Mt 00tyNHYR 0PAiQa3R 1CAUTJBB 1FBTDq-K 1FUD89ok 1fcQDf-x 1r_87CWE 7RE4Ej9Q 83oBvq8O 8v1T9Z_B 98xBhixj 9XiDhUJG 9gD3HZyv BznVKQUi DcxDblmc E6i4_T8M EBJEGvNl EziPHn5f Fhnn0gXF HrpU8LVN I8wyYaVX KucKjjtM LFET8zvq NFhfIWfh NrKtO6zo NvY5Gff8 PupX-17g PvyHEv34 QH03Cd8b QKe6-MxW QTBNtbHh R-CkfAp7 R3v_59AO ROEjhu2z S3jAz8kz Soc5TBzx UCLk1hF1 W-zlK1Yx WIgOLISu WNYnTv_a We5Z7QPM alYdT1EZ ap7zrAz_ fJj3NzBL fmMeki1U gUOHVJF3 iSNUjbFe idZ4Awfo jb26WH72 jwBaZ1O- kikW_uCF kqwwaPTS kwkW11w0 mdNrAlCB mzW2-P-Z njPYepdk osIJhOXZ qQybJ72b t6MY5M-V tBDC9gwW tV-l2hzd vX0um3CW xCP4iueQ yEO_DLC2 yaifi0EJ", sub-unsupported: all}}
  arithmetic_shapes: {fingerprint: 0786c650404b4507, profile: standard, cases: {invalid-unsupported: all, uint16-unsupported: all, uint32-unsupported: all, uint64-unsupported: all}}
  attention: {fingerprint: 4a2d1ca802ddfc58, profile: standard, cases: {attention-nan: "6q8Qelfv:inf:2 AZv1Gk4P:inf:8 Cg_TTNgs:inf:8 EYMsAymb:inf:2 U8JJ_N3G:inf:2 o5XmkXw_:inf:8", attention-scale: "64rWnbcT:inf:1.9e+02 kNd1Ebn4:inf:1.9e+02"}}
  batch_norm: {fingerprint: cde37362eb7ec4f2, profile: standard}
  bits: {fingerprint: f2e93851cef0c261, profile: standard, cases: {uint16-unsupported: all, uint32-unsupported: all, uint64-unsupported: all}}
  broadcast_to: {fingerprint: 033fd56f010b1146, profile: standard}
  cast: {fingerprint: 82c0de07d82320c3, profile: standard}
  clamp: {fingerprint: f1b323799f971757, profile: standard, cases: {uint16-unsupported: all, uint32-unsupported: all, uint64-unsupported: all}}
  comparisons: {fingerprint: 96303ef5eabcfd3d, profile: standard, cases: {uint16-unsupported: all, uint32-unsupported: all, uint64-unsupported: all}}
  concat: {fingerprint: ea0fb1b18e344c08, profile: standard, cases: {quantized-unsupported: "Ay9yuBa4 II6wMSVU UrmDCMEU uZxdAMo9"}}
  contraction_quantized: {fingerprint: 47c86ea1bb5b0a1f, profile: standard, cases: {fully_connected-unsupported: all, int16-unsupported: all, int8-unsupported: "0e5ZFt6r 2I1p-b6i 5ZyTD4ZJ 5d6WCC7m 5yRVg9UX 8BX16MC3 8sjNipGG BsE0rKJS BwrURVo7 DStGC93y HV91Dsi3 Q7KiWAxN QCkv1xLN SmcEZLfI W6ptXW6C aJFIwvfH fFC-k_xC hamXIzEg mEWl42bF n5Tf4DZ- nrmIhS9d otptvqfF q472kiza q6UPYAgl qPS9FsTc qXykgl_v toMxrMJq", int8-unsupported-2: "1Fh5Jbdm 1j4pph3n 2OzUzt4W 2QBtJvlK 3C0ifFhI 3EYpPxjZ 4pWhrXVx 65kx3-N4 9FjfGnfd 9eGPeA36 A1RfzqvW A_jsfHg2 Ao_pG3vr B0Lc3p93 E-0C9rss EEGN3FdX Eu-epMWW ForgDjJC I0jG9QZd O69pdsKL PxFVyKsW QWKXxUdN SfjHPcRO So7CqVIe Ut2bH0Y_ VEDuzDUG VjzJNGt- X_UVrbZQ Y3TkcgIa YyKq2C_R _j8jFbF0 a690QwEC aekvouXe cukRitmN dKbfrujn dMfG7Izg dVCPk2fk f0oP7lOd fJ9NsBcs gQ3tvkLe gfvNBrjX iB6UK4sh iOuDH-yD jY5EZpzy j_GAmGkL lreOuV7g m3q65B22 oe1KvHxn pyrO8voF salhAP8N ss-avsD1 tR7bvGJV tuKwGetl w01YZfbM y5UVHtp7 yF2jHqwX zpm1i4nm", matmul-unsupported: all, matmul-unsupported-2: all}}
  conv2d: {fingerprint: ddcfdc7f9ad721d4, profile: standard, cases: {empty-weight: "7arrXlPU KapZ_CL4", invalid-unsupported-2: "A3bMBNJl JEh4Y_pw K4pSdTVG tZda38ta", no-input-channels: "dCNy_1ob:inf:inf lUCjHHbj:inf:inf"}}
  conv3d: {fingerprint: b66e6832d5bf6d6e, profile: standard, cases: {invalid-unsupported-2: "WYKVs95b liceAsCD", no-input-channels: "DulUa70I:inf:inf"}}
  conv_quantized: {fingerprint: 5bdb320613023e9c, profile: standard, cases: {conv2d-unsupported: all, int16-unsupported: all, int8-unsupported: "-SVUBUb6 -tG6RmoS 00NONLQw 0oiB-mt0 14V7Lqz4 4XATVrOE 5FPEEDdt 6gev9Ulz 7K40daCk CC5eO0Br CupmI8-r EHrb0vQd GEpLcnD_ Ghw1tdLA HcH3h2rd KJS1iAF1 KM-yHvlI Kyc1QIhX LI-PUady LLRWwin3 MEoRolTU Nd4beXn9 P0ZStobk PU45eeIZ TFCoeGsg TWphHBPO UxHjZkXU Vdw3222f WL66JfDY Yj8q0dkf ZGxtSHys ZH4jTTsY _f8OdNXE _orMjWi0 aAboFIkN aQAHubVK anCCyTso bGj09Bwd bwov1yGq cgwtNGtQ e0buHRg4 ec8SkITN faz0E-TT h4t37l7V j_yZej6u jt_thpTA kYSV9_rV l1hBA1G8 ltvvPdQG n7B3hRmE odsfKZTM ojF5YjCk rlYqmrEO tQBryFlT wGuHVcqm wXzJGgqU xso1al6w ySX0GtEI yi4IgYl3 zeGsYwqv", int8-unsupported-2: "--C1W7gk -7zeKpdy -Tsk4Izv -WtqQXtZ 03j47kvL 0FYuEpG8 0GYZEu7C 0xWMrcoy 12Wvnx3F 15NqVbYv 18AyC6ea 1R4roc0c 1SXdTiAi 1tU8Cbo7 2FPs1L7m 2bDw11Cf 2cQr3Kx6 2fiq4PhG 2lkqhMDh 2mkE4NrP 2naJNOsg 2pV4VDkg 2yTmqgN2 32D_LO1w 32fHz19V 37XuTQeZ 38W6FJY6 3HLtuKGe 3Oe3kbhU 44r_Qvf_ 4BotIOEY 4FxxZwpZ 4TH34qQ7 4h3qsdtb 5TGKFURf 5gfLjJpr 5su4XLlY 6L2PrZFz 6N0qr1bh 6h3nmF3J 6xrvrKRk 71e3p1lT 7B1t2vSP 7FGCTOPl 7PUrZIMp 7VTT4UKv 7cohN25R 7lcRhmWt 7rH1K-2I 8E0liZhm 8HNL0Dpo 8PYPHzBL 8RkHsTv6 8YwrqWYZ 9BHUzIkV 9KL4RxT4 9N2Xi_pU 9PzfgFai 9kO8Dy4Z A2coKAm1 A52h9y3o A6VVM-Qd A7zdedYN A8qiFY9_ A9zDFbt8 AFEkMZLc AHgLcjLg AQCtQsyP AQXe9m0k B1nXx0LF BIQB0s6W BWTZCSDW CGkfOi4E CK45oHGt CUBltB67 CZ6L5MNq Cd2ugd1k CeacCWPH Ces29Kcf ClPsc7Xx ClZsL_Uc DbXd0kPb DzB2Jcg5 E4MKoT3Y E4Xg7H1l E6BlthbP EEPefu72 ENzvvrNc EiaMGQEz ElRihCyU EmC0bIqx Eo2I7iVp EsOtt0tF EtHO8Whk F56rHhkQ F6iVTOjJ F8xRk6J- FEu2k_34 FVOv9dkg FrXB5UGa Ft_axi9I GRB7F7FP GrJdBHFv H-4R23Lm H7N-Hvfr H7yHtqpI HGuedMVq HTDWidtJ HmaKPVUd IVdTbzVa Ibi2igze Ihp0dgzw Iu-i__dy Iz8WTt4O J52l42U5 JC30mVl5 JG5yrC0_ JZirZHbN JdTai6i3 JdqX5Vd9 JhO2apdK JjkGVJlK Jm5IgIx3 KXwdjE3O K_hHqN1s KfdAb-Qf KgL_bcJm Kh_u0rrg KrmkYIbD LG7W4HaF MCPoJQfr MOWyjHdZ MPuymu7g Mg15Obqw Mkj5NMfY NDQxLKOa NJ5U5v6J NkBV9j-2 NplYBI02 Ny7tIYKa O49cmLB0 OHHmrNeE ORGIehE6 OUb-4RwK Onr9K5hE P42e4GWh P5zVquAG PAbrA21m PBeB5Uam PCdZU72v PF5YRPot PIhwwIEo Pc-HopFc PcxgZnQ7 QGcjmElf QMlV9MeM QTEviS-Q QZ_5LDBv QfZ8oEDa Qmi1wrIu QslHwmZJ QwNJBTDs R7ZvNyz8 RClL8pq_ RaLDcshR RfEZJWlI RofqmbiT RrOqRF8I S5CyJRXN S87fAQAy SCQ1YrPX STb3vwsG Sh28oH-- SmLRE46i SmqlTFxz SsBH6b3C St_BnnmP TBOQYbCy TZ15sOHe TcwmaMmT TnTarYIn TvfWGQc8 TxrdrABo UITjYnzQ UQA19uii UU81aJis UYpMLF-z Urc2jBoS V2XesXrK W16rH2Dc WKGjBSR9 WKxGO4VZ WwJXbcoX WzGPteq1 XBSFYgm4 XM-JLvKh XZGYe7J6 Y3_oMoVo Y75NM_EL YMdP_aDS YaCPrsqN YjfySdb9 YlQCt6c- Yzs1L2bb Z-Jr3N3Q ZFFbUI1m ZZ5BQ6HO ZaV-5KoA _P9y2lKC _gb1cZqe _kGtpubt _zrOhTZD a8P2aRVw a97l8pYb aG1aBgBK aiCUCWZx anwlAeTt asq2l_3D atFGJWPB b1qo9-74 b9DtaE4T blTmm9im bqK8opnO bvyibdq8 cJfq3ah- cTUSrZTj cY01Sx4p cpDPUdin ctxBZL5x cyrjaS0A d8sqSgYv d9R4Hs7q docWXgwj eCrmq1Ul eE73M8HN eNDU_t-L eYMx22PD ecobga5o efWZnBxM ehdczD5M el9nEnE4 ewYDUe_O f7jwPnhl fCoKAfMS fJdGvrDo fPA0M4rd fPw6iVbg fXVRuKCC fqsAuG0N frUPB1QO fu2rl9no fwsq5n5r g8y8WXvE gRfWOJyy gZGMH0o2 gZkPYYHm ghm-MaLK goyWf2in h1o8RbLa hIRS2Xxw hcAk6Hrh hiNqOtEO i258gkOT i3yrBBxY i6zlR0Ma i71vBWIO iFwp5tGf iTt384TR ih-WQZFU j9rzC3cW jIfROk2a jNxaro_- jPdWVXhZ jVpGS2pW jaz0PiE9 jeWCdK3F jkbyBajq k4PSEljI k5LkgiUt k5lTpUMU kNGb1IDl kYYW-tHv kZhsfxdT ka9BCsNS kbv53O36 knAq2N7b koasduk0 kwWRVEs3 lHtA9nfM lLipclUu ld8LIoam m8PPiLf1 m9HGD8uH mAG491KA mJ4EcOwk mJLHfCo2 mJPz1euS mTCBbo9o md-7L5kf my0pHOc4 n4hRlPKj n9BTx8nn n9Cj8TX6 nMlbawf2 nOztgkks nWb_2wYf naw8AyQ8 ni5DW1vy nkhIk_1U nuNjqJZd nw4Bv9Sl oPmGqT1L ouY9AcBw p9sRg5Y_ pUJlDjuk pVN1lY69 pcUD2jSy pqFXfJ3t q5jAgLIL q9A7HGCg qEras9zr qGA4uVdO qPA9YPgL qsd8-bJp quta0ReT qvfjbaDz rFlvsiCD rcS8O6J1 rgWU932R riUckVRR rlCkTlYc rscSO4bn s-RFVAI7 sTjFH2vw sc7ec8Jm se0ayYiS smAM8eIg t6mz9uYa t9XEAliT tAs1p-w1 tJG5yxMB tOA9Dg8y tV4W0cU6 tWf-q49i tiJCyhf1 tmMIPiwr tplLSrND tvr0mxZH u2BhFRgF uPR2tXHw uR1gxuGb uUe5Hq_1 udLYZ3HK uoXDjWlm uqM-QgaD uuOGuV8v vHp7cYu4 vjIQ1k3t vuajSIz1 wGV787A8 wGnbXyk0 wPkHaaHs wp3FTVIF wpjkYQY0 wvIncwd4 x14RcSGb xBYcYuul xJEBLawB xJghGP1Y xL3n7wgk xbvg7dPX xoLsFSYA yGFns8Yh yIb4cOUI yaB-HAMx ydGX2Km8 yoiv2ST5 yqSG6Ivk yrZBUDsy z3Aaqdkt zAwrhihJ zCQ4KGEd zJi2CNkz zTOiBoWt zlMQL9pq ztVvRPnR"}}
  cumsum: {fingerprint: 2bd797a8d6b7de12, profile: standard, cases: {axes-of-scalars: "M4QEP4mM:inf:0", uint16-unsupported: all, uint32-unsupported: all, uint64-unsupported: all}}
  data_format_dim_map: {fingerprint: 42baabbed399fa9a, profile: standard, cases: {invalid-unsupported: all}}
  data_format_vec_permute: {fingerprint: 3a3ade607b17f91b, profile: standard, cases: {invalid-unsupported: all}}
  depth_and_space: {fingerprint: d8499e4df223e172, profile: standard, cases: {empty-pixel_unshuffle: "Pv7L0Yno:inf:inf fLNJNPDV qHtGQh2Z", invalid-unsupported-2: "A_HRi8qH QvZ5vrNB SLe0pazt UkUO9YlP mun3O3ae pYUzyK7F", uint16-unsupported: all, uint32-unsupported: all, uint64-unsupported: all}}
  depthwise_conv2d: {fingerprint: 833bb2828a5293b7, profile: standard, cases: {invalid-unsupported-2: "6MsR7QFe 6qrrhjyB g8vVSXyn xHiP5-XN"}}
  dequantize: {fingerprint: f29a9e3ea6d75226, profile: standard, cases: {dequantize-unsupported: "13Rvr62v 1rZvGJ6k 3r8dZ5dL 7Lm686Dh 8MeM72Pf 8gtRzH34 AP3Hm99V AjSl-Dcw Ek7YRR3b G0ib1th8 Hu_fxMfo QU_P0leL _OyRrvf- b8vMxj6s d3xQ3bMM f5pdhRlB mQaybTfC rj2Wg7xQ rjuJgw9a sHKlGtQq", int16-unsupported: all}}
  drawn_attention: {fingerprint: 8c7849a7401f712b, profile: standard}
  drawn_binary: {fingerprint: 15993573aa613a23, profile: standard, cases: {quantized-unsupported: "-xh9_5kY 0CfRSsKT 1d67_oKo 1fQ8h_BD 2AoYhsmQ 2lKHKBn7 5L2GdGWL 5_YML4Ve 6vTfaONS 88XZCpS1 92A6YyBF 97rp_BAF ABPXCgf1 ATs0WnQo CE-6c0cY CNbHhLGk C_PtUdLP Cct1fIho Cj4MT3mc CxfKF1d6 DMruALyw DO2wEJeT E92W69kr EAoB8Rhp FUh0p1sy GrvygJD1 Hh0sxrGp HjioVYY3 HkmYwZnA Hx-d1njC Jmqiyvoj KuC_UPVN M6pyPU_4 M7poQ8Po ObHydZiE QJ9fFizE Qq8mudA1 SVPs2XCH SjuOTpKZ TMzMXp6H WUFPFjHJ Xa0gNDpF XeB1X1XJ YPA7Mqg- Z-Oc137L _DK4CIeS _RWd4II4 _WJgxq45 baR5CiqP bvVK9ary caKvs0G4 f7oEWma8 fCtflMK1 h6Pun6BV iQ7PuEGm jIBG0edP jRsjgQom l936vuK_ lCnzbGLa lJsu5wbI liHy8kbJ mWyTmUvp pPzpmES4 phhG5WeB ptMGGd4a qZ65_xlG qe1ycTER rBMLFwFa rBXIOoQG sbtUPVyY vM8nPvTt vzmyx7rl w_SDq_Dz zAeVe9AA zjBlqRgl", uint16-unsupported: all, uint32-unsupported: all, uint64-unsupported: all}}
  drawn_convolution: {fingerprint: d82cc3be8b7bcdc3, profile: standard, cases: {int16-unsupported: all, int8-unsupported: all}}
  drawn_images: {fingerprint: e77a795d9e30146c, profile: standard, cases: {avg_pool2d-unsupported: "-dN33DXU 6XgdH7k0 BgUNMx86 O_ICS8VB UsqjqhUC", avg_pool2d-unsupported-2: "4Pcm3_NL 4kghJ9BI 5-CgZPGR 7_TonpVf 8x4mUFor 9EYh_6xJ EzhhSH0c J7t6oxQu PjzyBHZk Q2yXmuA4 WBJ0c6q_ ibBtECkX ih-m9N0N pZpqX7ff r0piFEzU ul4g2Jvu", int16-unsupported: all, matmul-unsupported-3: "3UaUcFW1 4U6V_OXw FFnRmF23 M1LJGapK Og-zGTEI QxeIcrNQ SESYO0ck _g7gxS13 cN4u-RB7 i2FS6eMe nZV8Pu5_ uMmtv2db vzsLHnTf", quantized-unsupported: "-39iRdLH 1ytlkMIn 3DePFco9 4Bq1kamH 7_oWqO8G AOkU_nQN CbJnWYu0 D5jL89qu Fiwqbuac HeNbGBzj JgSEhzGC Krv3PBUO PveXqvNF R0x4ZQ9Z UkDboYEX Zn_nc7Vo cbf19CjM eowVrljA gdCgdQxC ky1Y6TEB p2y6g9vT tVEzsCdX tZ2bTv4G wyXkLJW4", resize_bilinear-unsupported-2: all}}
  drawn_layers: {fingerprint: 0fd463c1d4fe2e99, profile: standard}
  drawn_moves: {fingerprint: cf1d5361d72dee8b, profile: standard, cases: {extreme-unsupported-2: all, int32-unsupported: all, matmul-unsupported-3: "-nXil67k ZnUjTpOg unHJ9dkP wmHz6Pcm"}}
  drawn_products: {fingerprint: b5f341f05c496865, profile: standard, cases: {int16-unsupported: all, int8-unsupported: "-KeBzhkc -ZRHgp5A -tz6vNea -yA641ek 0ouD7CnW 1-Y6LxV4 1LjcW7dx 1UlSfSAf 1chlrHzE 1vKpyXv1 2JCt4yR4 2_ZEQsB3 3Iv_t0J0 3NR_fcEh 48WQbawG 4rKDhbui 4v9Eyt2J 4y_cnwDJ 51-87jro 5NsBQeEC 5mAvt9rX 62tzeSJ5 6_XY2Bmm 7-zlfBMb 7WMr_IHE 7yeagGjK 89w5JhAu 8L9G76kF 8Z9z8s67 8af-s_2f 8bKTI-I0 8lfGNT1O 8qK6cXwL 9-kV7ihC 9PK7K3UE 9bP5EHQb 9dYgh13x 9j0G3hCq A6RX9shT A8RpFYjZ AWtwV-ia Ab6Pg2N3 AbVuQXx6 Ao8dl8U8 Awt69l1S BQvm2Pza BcJPT6_U Bjehz-vC BzAypMP0 CI_usk_0 CVPPVNpI CWEBhhUk CWT-_d4- Cw7rjIsu Czh--NE2 D-6rZ492 DCOVZZ5b DNA8261O E2jcFc_t EGWHiZhZ F7TveNn_ FLjS_0aF FXZNp2kB G-TwYpRn GBF2qNsV GXHLIs0N Gm4qrkmf GqFrBu8Z GukiOX8x H1nD_4Mo HL2xlu2w HMkFBRol HO06OaoR HWDtA9sK Hs0rRpUm I0YXXWQh I47nG7MG ILOeW_a7 IXSxszAe IlgQcGX2 ImJGh7_8 J9eBT4OF JKkpZWNy JoqTEyhL Jq6tpejA K0r4MUDb KiAlOt2K KpAD_i7O LEOhQe1K LWycR7X4 LcB3WTx8 LlTALv3X M8TxFzBR MGh6BAcy ML8FXP4L MSWKEu-Y Mr6_joEK MrDG71Nd N2q91jRh NAM9AxPR NX9krro1 NYS59Z76 Nk_fUNPM O1Bmwwzj O9EWO4CI OCBfWHGY OJpOxmCM OPCt6SFz OXajb5VD OZFLj_XU OcMKu_ok OhWn-rkh Ov8yHwng PBcqONSM PZcaZACk Pk8_D7on Q4qeVJg6 QF0-HmcU QPeZbQ9W QcDcqJng QkOeatzq R169m2FE R9TKr7Vq RPNXbqCO RRaXHt0e RUsNO82c RcxEEb6R S4yJ7pgl SAgQl-AQ T3e1bqg_ TI0KaZYe TIqfuP5r TIzwe9u5 Tmx5lxKf U4JP9isy UELrNzKy URDiP4IM UTEsFQBF Uc5KqDkf UqSV2Aaa V70ZSNrd VVLA0Hib VfxXU10b VlAlf6hS W1om462N WW6OcVzO WonHgwYt Wp1Mbg55 X64Y7Hnn XWa7rnHI XZ14_61y XnZxBelY Y3x9p4mN YDy50kGf YqJnEzN6 YtNgpg5w Yu-9jgCD ZjsqwiAG ZqgBGZ1- Ztu8rfji _24GvSh1 _NxTbj0g _oLz7QBj a2Cs1s-L a9rbHKUH aZ-dIK-2 al5jKcUH amYZG0V5 ayLuzuY1 bTFCuqZf bkc8VKsj c5e3H17s cL-rJMy1 cZP-1hzy cjBX_DHm cwzDjS6G dRy2L8oG dpN6ZIkq dvZRahhY e5TvRLuz eIUhI9zU eMuhMvpK eZfZIuqg ezDhEN_R fX4P9J4Y fbBDvRaG ff0xSTNM fo0N8Syx g2ZM1ugQ g9Rx-0aB gAwFYGyy gCd4SxK6 gEoh15kP gbxf8_ph gx2uxmKw h9hiOjJ1 h_x-hflZ hk_eVTpW ho0aIBIW i-hEXJJ7 iPlk4_Br ibSPE0AZ jCME_EJe jHsBo1bI jLxrD8Yc jYeSsIWy jgWAttYQ jpnZk4zk jqjH40SE jv0Sozf2 k4VxPtsc kKZ0zpIh kPyslsfi kQ7k3Z8x kZa_49br kuQABKAl kvMIdNzQ l-GiVcy_ lFyn18dw lbUS-524 m8GrxGE5 mJy6R5XC mQ1_mwg3 mXoQ2NDy nLse6LLg nrhn4kDh oDFs1bIu oObnNo4F oXG9qMP0 obVDsn85 omDNnhCD oqcOv6Wu p3V75aVC p7tjaan4 pGJ02iH_ pGebBGj6 pMr4CX32 qIiEJzO2 qT0z2PNF qT8yf4HB qXyIcxXO qbFWqihS qfPMP_0J qzbN1O1p riy3YdmS rpdKh6Ow rvbdGpUa ryxDhnLi sXKUVw7J sY90xZP9 sjvPLsHQ t-VexibR t37XqjKa tlbKUIiw uFjY5boA ufVCaSsv vFeiO1Ab vMrfCtw6 vVurl6sQ w1M-itoN wFtnSGnc wMAkXu9j wT_AEnIU wZilyEfH weR9T1Uj wnorOysh woqHGXBe wwgfVKTw x5FFE_xi xLFWPw0X y0fRCJDp y3utF_V7 zajZ14o1", matmul-unsupported-3: "-R8LB8Lo -V6UxAUN 0rDoHMkw CTuwEUau GtuA_lXf MQsFpZ5J MkxKEPA_ OMhaPgR_ gNC5_YX3 q4p5tPMp rJXdZMJw rrVZOO-1 t7Z2rZi9"}}
  drawn_quantization: {fingerprint: b0bbe53c518def27, profile: standard, cases: {dequantize-unsupported-2: "-7CtQ8VQ -b7Drajt 1g-7lR5A 2DxkSVn4 2NMRPjzC 3fDchNkl 3jHzMN3M 5jqh4hLW 6Qt0Nsvl 6b0vKhnQ 6so2blky 76Yz49oo 7Na6MIVO AY93jwyq C5GDN0l6 CSdSNfLs FeShtX6- GlwMaX3U HMVja8m0 Hp7yNg-g I0D3rMtq ITpJodbN If8yUKKF Ks7-8mB7 NkMdgPWH NnI88bOb OvDyhp8l PLurodAc Qc8PX1sC RPik4E9G RUF5ZI7y RmxxCBS7 SRUBFY17 WVffPCw0 WXhk1XFa W_D_cDhh Y4MtyD6Q ZUny1uYE _a0gKARD bcJFDQyE bkavaK8I dnauOGBS e-18zisb g_n4OswZ h71-n8rp i1RQVkxn mHC3BxlN mq1qgxUk r1n3CF6z rP30yDlp sE51_Tjx sOm5Hc1C tatHIFKw th529JFR w4-P_KAJ zfesZ3ZA zvd-m75C", int16-unsupported: all, quantized-unsupported: "00w7kccn 0BSCsbu7 0dPHVhrm 2-ozkSkp 2wCXAxJ_ 3nO-YQk3 4oTg1x0c 4wPm3ooM 5bJQxMZO 7LY9edq3 8jbRArPL 9J7Lx_mm B6gm2qP- BANOQMnt BhKiwB2Y CLmGlh_s DKNDNqrS DRigllai EIVBYLoD EJ_YY4iN Ek1lPmA1 FbUK208Z Ft1D2p0j HZqeEVVH IHOF3SSU ISz9zQ24 IztMJRgX J4nJGZB_ J6QX5zvF JSC5kGxJ J_WJFevR K6WCqJ1i LvlqS17E MmaZyQ2d NRfBPWim Oyq2lsoG Qd-_t0f5 Qt4Si3O3 QvtUFhKs R5niiSEf RR6FOcI- Rkp-13fw Rlnd0gSL T_ZfuXif U1oJvuJU Vw7b9guc W7Ln_TaF W_qFtvOd XJSQhP1X XmFZMkCu YPSjvPZR YXeDGmgP Yq295eQW ZhD8Gcmd _-ftHUHP _7Yy0hcE __pXZ7Q3 _i4vi2wj a_ckHhkR b1zPvkX3 bI4Nc3Lf dNcklOGb djCYvV5- dwPUZPQx fJprrnON ffDBfnZd hKSq4Hr4 i92QzQ1j iZB_wQCt j6vRExFR j7D8UTez k-EkR0YO kTktNCya lICryRHT lX8LbZyy mhSmf5Gm nIfzlFZ3 oERuQhJ6 q7wDu1ud qP258dPE r0RvK2dH rKmw0LR5 sERVAdE7 sFmKzLds stkzxMvP tiO00DS7 u5wpVGno uEw1w0Q8 uQRGfaBK uaN7pfIq ubU0sYly ugixPAtI v2c2v8bW vBJdWMbs w1cqY-7R wmlpOYZ- wvunWSpF y6cxCWmv yWB_i9my yvKseuMV ywFQthva yyAmjdMD z1WCEOU2 z3Q9wuGB zq1EszcH"}}
  drawn_rows: {fingerprint: dc8b55fc21b59406, profile: standard, cases: {int16-unsupported: all, log_softmax-in-16-bits: "-MuPhBSo:0.0072:1.9 -MyiAfZa:0.0076:16 1E60fc5l:0.007:0.21 3PMEyO06:0.0053:22 3TUUaxoJ:0.00098:0.26 7NYgirmU:5e-05:6.2e-05 7YHjx55D:0.00092:0.36 7wFHM8F5:0.0078:1.1 AFKz_S4_:0.00066:1.2 B_utxu8N:0.00096:0.051 CW2sh5lb:1.8e-05:0.0023 Es2zVGjS:0.0045:0.041 GhMzbWBB:0.0078:4.2 JYX4ePMN:0.00088:0.11 KwKApGC7:0.00045:0.15 PrqgGcU8:0.0071:11 PyIuL3_t:0.00077:0.0067 Q-XL9idx:0.0076:1.8 ULMQdIl8:0.00093:0.0032 XJCMo2HQ:0.00096:0.38 XYpLBuy-:0.00073:0.24 ZX0ieJoH:0.0069:1.1 b4q3BLc4:5.2e-05:0.0083 b4tqqEqK:0.0063:6.8 cQ70SX-g:0.0049:19 dRpGClbu:0.00081:0.86 dTmhQAIz:0.00073:0.8 dcwzk1iF:0.0071:6 gQzhnTRK:0.00096:1.1 jzknbO4N:0.0008:0.0016 kGMhhTaY:0.0078:8.3 ks_CQRcy:0.00093:0.074 lUzvw-i2:0.0045:0.037 nlOCNZPP:0.00097:0.85 qq7G9O4w:1.8e-05:1.8e-05 rw5E4Boa:0.00086:0.23 s5ZOukqE:0.00045:0.029 vwIC6ONC:0.0071:8.1 xwrDYH9R:0.00098:0.48 zJIngg0_:0.0045:0.036 ztMWJ9eV:0.00079:0.044", matmul-unsupported-3: "-87KfVrm 0DwbWEYi 1MzfYmMO 1kmgE-kI 3tQiMA-- 6UF8duSb 735-Z1F9 7VJnV9Ae 7_gMedHb 9Vb8zvw0 9j8Qj7nS BHViqhJu Bzvl6Wer CEXuf5Uo CVUU6SOR ESls4Cg9 EgYtRUz5 EiveLRHV FJxY3xhC Ffuk34c8 Fvpw7jlG GLaJZFEW GU6B34Di Gmts7OsC GtwLC4DR H2RZdwRk HXo4ASIM I8_pI1Ga JGfTvAzn JMpz5xpe JTlWQh1a JwzLTCgX K0Ymj5gI L9IVwAs7 LeMXumwf N5j0nCg3 NDgPCyN8 NIKyVqMq NbOWTUtp O3vR_XGU O_tYTFqn Of8ul7Ll P--KBV_E P15SBwrB Pj7jr8Mh Q7hmW-aE QAz6BhL7 QEQUf9a- QMs7ETDI QjumGYNL Qvc1n9OV SBtb5vG7 T8-XZ6q8 VIE03NJh VnkBFYOR W-veayZe W86i7-j4 XBoZkipd XlRe8fqV YR5bU_yW YVjX8Ciy Z7vhyF_H ZtyHFDkF _C3bVv7b _CyYgYM0 _MzV-KiD _pyFZSHN a5zi3Y-D aEkS7wK6 aasxVPE8 bNMo8-3u bx-Cv-Qg d27bM6Wp dOGB0pdi fGdADZJN foIytngi gEGLJI1X h5rqHobS hoIwJD0R i9FLMdC4 i9Fa-TgR iREsbAi2 iUBfk0pw iVod54OA iZxuyiMm kWtjwPC_ knGEdXSz l5kxKqg1 lUwdEW8b m-Z4OfcQ nc73-Bjx qd5zWC6a rMyTm_3q rvYi6LSW tPm7OExv tTTnQjAp vf_OMLbD vmM95eq0 x6msRVj7 xerB7dVb xglyp7No xvo6ZJJS yCDb3DXV yhE3Oo3E zPqCLQ2l"}}
  drawn_unary: {fingerprint: 42741b67c89ebaa7, profile: standard, cases: {sign-nan: "90kvl-vp:inf:2.1e+02 BXcTYx7K:inf:2.6e+02 IuZO_GfV:inf:20 kG47xk8I:inf:2.3e+02", uint16-unsupported: all, uint32-unsupported: all, uint64-unsupported: all}}
  dynamic_reshape: {fingerprint: e0554dbeacc1f816, profile: standard}
  fully_connected: {fingerprint: c2920daccf70b35c, profile: standard}
  gather: {fingerprint: 09bdfb7f2f481a9f, profile: standard, cases: {extreme-unsupported: all}}
  gather_elements: {fingerprint: 510c8e0222e26da5, profile: standard, cases: {extreme-unsupported: all}}
  gather_nd: {fingerprint: ace464fddd639f7f, profile: standard, cases: {invalid-unsupported: "-ESDyfn8 53tRQ9UD BwNtTsOq BzU4NC_G G8clCke8 h4rP0uOh u_N4-5Es wwS9hlkK"}}
  gather_values: {fingerprint: e4c073899703252a, profile: standard, cases: {uint16-unsupported: all, uint32-unsupported: all, uint64-unsupported: all}}
  graph_activations: {fingerprint: 28e456b577cf1ac1, profile: standard}
  graph_algebra: {fingerprint: 7562f53dcde4f3f0, profile: standard}
  graph_attention: {fingerprint: c20a0e633143c3e3, profile: standard}
  graph_blocks: {fingerprint: 9703829951ce080a, profile: standard}
  graph_buffers: {fingerprint: 8d52c9528cbdc982, profile: standard}
  graph_casts: {fingerprint: 076a38be7b790222, profile: standard}
  graph_convolution: {fingerprint: a780f83a02a70136, profile: standard}
  graph_folding: {fingerprint: e9d95d22406ba054, profile: standard, cases: {graph-unsupported: "-UYE47P6 TXlAQ4x0 wX_0JXtu"}}
  graph_indexing: {fingerprint: 1d880268a8ff5356, profile: standard, cases: {graph-unsupported: "-HroJiyl 0h3jZxiI D3TP-dJF PA_MPPWX bouZsD24 cZ_6rHbB eiv_YAS1"}}
  graph_layout: {fingerprint: a54a2ea13b3f3b6f, profile: standard}
  graph_layout_chains: {fingerprint: 394d8bf569c5c4d2, profile: standard}
  graph_logic: {fingerprint: 9c128080d736fa0a, profile: standard}
  graph_matmul: {fingerprint: 403d9f3a592b388a, profile: standard}
  graph_norms: {fingerprint: 2674fe1cdb1d38b4, profile: standard}
  graph_pooling: {fingerprint: 104bbdf6d29ccee8, profile: standard}
  graph_quantized: {fingerprint: 92892e6f1caff288, profile: standard, cases: {graph-unsupported: "5QyiV2DE DY98jxt6 EtptkR16 IHieXaL- Mt3KUrJl O2iZIHVV SyMmETV8 fF_En5-F hKfuwtKO hgXft2AM iuHim_sG jGHPlRDR l43H2pC1 mDSVvvTK"}}
  graph_reductions: {fingerprint: b0fb28639204f96b, profile: standard}
  group_norm: {fingerprint: eabe7af12e97ad93, profile: standard}
  layer_norm: {fingerprint: 149816d6bc5fe159, profile: standard, cases: {invalid-unsupported-3: "EoK0hbVa Qcd8om1R f6h8GTJc vRIM9Hma"}}
  layout: {fingerprint: 78496510b642c6d2, profile: standard, cases: {uint16-unsupported: all, uint32-unsupported: all, uint64-unsupported: all}}
  logical: {fingerprint: 102303d550f3a54d, profile: standard}
  logical_not: {fingerprint: 029a9c15d83fd7dc, profile: standard}
  matmul: {fingerprint: b4b6f299185dffe6, profile: standard, cases: {matmul-unsupported-3: "-8Jkccx7 0CRNYpuG 2i0QiLFv 5K-Sj9nv 5LZRUO5v 6ev0atsq 7ppx_wSe 8BGIMf5s 9_r1OlKn AKOAx_-4 ARH7T_rL EDcO6O0s KXs2XpoA P72VeFZm Pw5g0FLS Suwr9CT2 _G388xqW a8qb1z5G auxihJJE cbOkBtmj lo2cB0H4 mSyAQ4-E nJQ8PY4n nySx9AHR s79JUJNc v1bsGAIc wWjblYNy xJs5c12S"}}
  one_hot: {fingerprint: 700a79e8781f7bc5, profile: standard, cases: {int32-unsupported: all, one_hot-unsupported: all}}
  pad: {fingerprint: 053fd311dac3b0e1, profile: standard, cases: {lax-pad: "LLPZTG1v:inf:0 _vHdrv_H:inf:0", matmul-unsupported-3: "8JAE76VA 8QNrx2nh B6sLllyC B8qMK8he FTP-Q01b FVwAQagj MBu1NMHn _W10DZQn", pad-unsupported: "-48ZvWMZ 2SIUd3js 3EW8hLgg 7VaJO7fu 9opd_zq0 J3oKg2G3 eLSixFae mKxq9Kwp nUBE318X ndidRqVR rBnGmOM8 wan7ukG3 xiDrF-hq zb0Qe29L"}}
  pooling: {fingerprint: b8e6041753ee6a59, profile: standard, cases: {invalid-unsupported: "pJl71HRy", invalid-unsupported-2: "DTXJTmCC DTuw27QR OSt__tYd cwfBieHF", no-channels: "TK3qgfUY cSdXwxgX", uint16-unsupported: all, uint32-unsupported: all, uint64-unsupported: all}}
  pooling_quantized: {fingerprint: 2700be1c53f19935, profile: standard, cases: {avg_pool2d-unsupported: "1-e6rGn4 24mHEyjR 3i8C4EH- 709P4b5Y BqxGG07k JdALKy8Y LDSO27PK NpNqvj-S O0rKZLpu ORebszyp Sf5MzerW UTXcaF_Y W6tT0BPB W9vX6gez WMTgS-sN cZtvvrj4 g8pDPNps pTF6ypVF qMFm0cHT rNyULwDm ubhY1yl5 w4cR05ao", int16-unsupported: all, quantized-unsupported: "4VAsOns1 4YP2YZH5 7BBC5v3o 7GwxUeL9 9fewjre9 AIC4s0d- Be-Y0sYc DGnardWS E78seTi4 PRWDFls4 QezeNDJT ZIN1-JFP _zSFodXm b-EKzRoF bIIY5arr wN1oaQMU wpJU1dWo ynTzI6S0"}}
  pow: {fingerprint: a56710b477ef9ddb, profile: standard, cases: {uint16-unsupported: all, uint32-unsupported: all, uint64-unsupported: all}}
  prelu: {fingerprint: 42809e661b87764d, profile: standard}
  quantize: {fingerprint: 0c3b31cdf6b96b1f, profile: standard, cases: {quantize-unsupported: all, quantize-unsupported-2: all, quantize-unsupported-3: all, quantized-unsupported: "-pPghg-g 0odMZG4V 1-Q0X8w7 39YDj49v 967MB8lq APpoQI14 DET6HD9b DJx1Q8XN Dad907t3 DoKiqhpM H0L8ke3Z Iv_4X8o6 N1ukA38y OKiSOPBK P1DZy-Yq PEz3eiSA Q1Q4qVlX RYBu0j3H VC8ED4Z1 VLCcKILo YSsCG7Gh aURONONd h2sVkmla ktEHy-PA m5Q-0lrP ncHSjjTM qBPzvn6P qxPcOQqy tTP6aCk- uXhvL5nG urCUJInN"}}
  reduce_axes: {fingerprint: 59533ff057cfad32, profile: standard, cases: {axes-of-scalars: "4cDn_Ke4:inf:0 7K6s9awd:inf:0 LemF4ANI:inf:0 Sx0g2cNE:inf:0 nam4Bp8I:inf:0 qctZOmYN:inf:0 wFkM1aSn:inf:0", int16-unsupported: all, int32-unsupported: all, matmul-unsupported-3: "5IDWdPGX KsPc8AO1 QBU7ixib w5O8xJvm", no-identity: "2htxIXts 5HXLOb6l 5y9xgiTB EsGJHF61 GAaegNgR J0MZ-pND MN-JRzLp N7gRxUFq O78LR2D6 __6hOKGA _c0nf1zh a0e0FM9L aXfDB-7K d2UMhz9e dOiLxj4R fGAhmwbG lAhPyrB6 oKQzaCx9 pXgBvFol rCr8frdm rnFVsKqW s7v-Sytr sS3UPdK4 zpnVxCy7", reduce_mean-unsupported: all, uint16-unsupported: all, uint32-unsupported: all, uint64-unsupported: all}}
  reduce_mean_quantized: {fingerprint: b8a8c2c9ce82f509, profile: standard, cases: {int16-unsupported: all, reduce_mean-unsupported-2: "-GDA0xO_ 0Ptr0_7V 2An95f_n 2SNu7umb 4Vm5jrmU 6yyvvt92 8H-0v4dd 8MR_mIO- 9bSxKlvY Buq_w4bL GRS0h9mE GSM56G1u HSbNHrhw JIZlLFaB Jw7bDpSG K8Xho9nc KPN7xnW0 KtLbX9Fw LAxXhCJG McL7KF5N N5Msqtca OjC3zk3e QzCYvjSh SqvJcX6a TFRUforH VJo0BWXm Vop3O72i WGHuKxko WYLn89iJ ZEBdHUCP _NstCSS3 _o3Of6v_ aZ0SvD94 bWTaHM9d cZUvTCGf ca_kqQUB gRRZipWa ger7MXzU jqGlBlL4 mG2wK_-n pbtMveD0 qRGyQwfN rBScikBx rJxHK2w3 rx20hG-n sVnXy24x tY6XDhH9 u8hn7olF v1O-wuZL vLUR-c2J w5MgBa82 yXsr1an8", reduce_mean-unsupported-3: all}}
  reduce_values: {fingerprint: a21a0ff75c078d83, profile: standard, cases: {int16-unsupported: all, int32-unsupported: all, matmul-unsupported-3: "03Yt2GRO 0r2xq_e2 2Aguzj4L 2MXqxcDd 3WbcGrmJ 3Xwb6pZo 4RlXxStS 6lqjfI_k 7SR1IbRo 7UZmAoWk 9fkzEKQA 9un47RXF AFZDw6P4 DTPnZffb D_q8ce7J Hz4lmxFz JH37UR0V MIpXqXnz OLjItIEe PI8sOEzJ PR1gGVnD QawcCOfz QyXcjZnr RBkCaEyJ RF7BdZys UiWr3FWf WPgpjBIb WwfHbpMB YlTLlBmE YmNapzeH Yw13ZRDP dFhsnVN7 dxB0E0rh fdAcYQtW g_qbi9xa i6IId4vi jVj2aqnY ntGagFrg oA5bf_Br otMN3psl rZHj0i9E rfQhhHa3 s6xv4eQh tbNBADyX xnQKqbhu", prod-in-16-bits: "04Sz6XNs:inf:19 1-2oYZqH:0.025:0.3 4HduxSvn:0.029:0.16 8N1Xr1px:0.013:0.14 E4lxixjH:0.001:0.012 ikyK-iWZ:0.021:0.12 irdKjJvF:inf:19 vBm3-ZSp:0.003:0.023 yXsnHs4W:0.004:0.019", reduce_mean-unsupported: all, uint16-unsupported: all, uint32-unsupported: all, uint64-unsupported: all}}
  requantize: {fingerprint: c2486b17aa1b42d0, profile: standard, cases: {int16-unsupported: all, int8-unsupported: "0l66SnAG 5ukXRadc 8sTf95-y E5vx0DZZ EBomUyx4 GQwxiWFq LS1nJmfH MyYkz6h2 NV9LGh5d POWW6JPm QCor8pqQ RVECPgyg VWFI9wHv Y3JzLQpv YsEooTna ZKOjyPLK _5O3my3D eREQyq_3 eb1w_Z0u hD30oltz nZf1z5lm p1dB-2IZ pw0BM8Hz s3pXaUYN u2FaDC91 wZWaWJZD yPeWgB5a yn4S5mtF", quantized-unsupported: "1zQmywqC 2gYaPkEg 3pPsE4Gf C7aZLLCU E7ksEOrf Fcn8dSpa GZZBosO_ JSd2hK8q SVvu-M71 StKDGUBG T9w-sYuq Uj4NJnCM WHeh8Ykn YINSrLBE Z6uhUY-B fSVgi5sz goTubCjj gy8zfaLA h5cGyBOc iOfRY90o iUQ_8Gi8 o4S38lLU pdCtxTPb sjAFdp82 tgpptFRt uPpeMye1"}}
  reshape: {fingerprint: b0b5a800bd22ca1a, profile: standard, cases: {lax-squeeze: "28-S7yLd:inf:0 GklrvD0m:inf:0 KQjKjBxu:inf:0 x-oGZ5Z8:inf:0"}}
  resize_bilinear: {fingerprint: 30398f4ae51b1c89, profile: standard, cases: {invalid-unsupported-2: "6cDG_nFR ZjUaf38A l0pQHi0F p6vweyor", no-channels: "3GJJGkmE", resize_bilinear-unsupported: all, resize_bilinear-unsupported-2: all, resize_bilinear-unsupported-3: all}}
  resize_nearest: {fingerprint: bf24fd1f912f6edc, profile: standard, cases: {invalid-unsupported-2: "AXbT69Kp Clf66N0E Wzn8VmPa sTlflv-x", matmul-unsupported-3: "5wFWQ6t- 8BdQ2rTt Iwamzr-R NsR3LAom Qln1cgsH RMPyRLbk SbS_h4l2 UYr9MMI9 UvYfZf59 WvbDyLSt _58SZcIa e1cHYEWT fR-Itx42 foW3FbdY npnqoOrH o10Zjcib r8mBWGIY uvLpvPKJ", no-channels: "VYtjaSXj"}}
  reverse: {fingerprint: 911ff8aab76ba551, profile: standard}
  roll: {fingerprint: d38acaa97efb10c8, profile: standard, cases: {lax-shapes: "tLHqkfXE:inf:0 zT_sKBL8:inf:0", least-shift: "8uPpbYE9 CD28Cq9Y VvBGrozr pg5UvC8S", roll-unsupported: all}}
  scatter_elements: {fingerprint: 0fae25d0f01220fb, profile: standard, cases: {extreme-unsupported: all}}
  scatter_nd: {fingerprint: 8af18449bfd95f2e, profile: standard, cases: {lax-shapes: "ZJmwBCpN:inf:0 dJTlEFkd:inf:0"}}
  scatter_values: {fingerprint: b656a1c7b8602c22, profile: standard, cases: {matmul-unsupported-3: "8b8NiOyZ MHsduq0W MLJiPW66 OWS7GJC5 RWAk4dsC _PPq08KC e1e0Z_WN gNFWVAOr k2B-jbHX vwOLyX92 yCv_Jt5q zZIsSh8_", uint16-unsupported: all, uint32-unsupported: all, uint64-unsupported: all}}
  select: {fingerprint: 8f90bdd677811cf9, profile: standard}
  slice: {fingerprint: 8b69836cc21ac179, profile: standard, cases: {longest-step: "p9gVdQWu:inf:inf", slice-unsupported: "6XvadGrE D6J3C7bK gwo1-s9P hCnAQ7EV"}}
  softmax: {fingerprint: b5c79eb50217d96b, profile: standard, cases: {log_softmax-in-16-bits: "36DgvcQ4:0.00039:0.00039 5AClLChy:9.6e-05:9.6e-05 9CH3dL7e:0.00094:0.022 BGN7kJ6t:0.00087:0.015 SkmrmsyZ:0.0064:0.2 _h4Px7CK:0.00097:0.27 _hozm0qn:0.0075:1.5 a6d-HdfS:0.00097:0.16 d0mzNboD:0.0075:0.12 e5ZH_6hm:0.0078:2.1 mbJkUVk2:3.7e-05:3.7e-05"}}
  softmax_quantized: {fingerprint: 7e8be4922cb8e90a, profile: standard, cases: {int16-unsupported: all}}
  split: {fingerprint: f6ffb5e21f7a4b22, profile: standard}
  tile: {fingerprint: a022f8b933572fb6, profile: standard}
  top_k: {fingerprint: 3255fe289c16f689, profile: standard, cases: {invalid-unsupported: all, uint16-unsupported: all, uint32-unsupported: all, uint64-unsupported: all}}
  transpose: {fingerprint: c5e10d2d9aafb774, profile: standard}
  transpose_conv2d: {fingerprint: e3e28433a5e86694, profile: standard, cases: {empty-weight: "j-XYAFzK", invalid-unsupported-2: "MV1jDlx4 tuEDFgqQ"}}
  triangular: {fingerprint: 7eebf183e36ff8fd, profile: standard, cases: {uint16-unsupported: all, uint32-unsupported: all, uint64-unsupported: all}}
  unary_exact: {fingerprint: 8938d1292f65e403, profile: standard, cases: {uint16-unsupported: all, uint32-unsupported: all, uint64-unsupported: all}}
  unary_exhaustive: {fingerprint: 76fbb1930326aa87, profile: standard, cases: {sign-nan: "AB-fC8pj:inf:2.5e+02 GFpPk1lL:inf:2e+03"}}
  unary_shapes: {fingerprint: 189baa2f38d1814a, profile: standard}
  unary_values: {fingerprint: 0878180d7bfd784e, profile: standard, cases: {sign-nan: "2n4PtNJi:inf:34 3TYbMbVY:inf:34 G6mCGPMx:inf:1 IeV2azuS:inf:1 JxzQa8lS:inf:67 b7LQwVdC:inf:1 bieddbZC:inf:37 huS2oHLi:inf:23 oM9AgYcZ:inf:1 rw4vYWG9:inf:67 xVZtXG11:inf:23"}}
  weights: {fingerprint: f3bb5a1a516c9677, profile: standard, cases: {invalid-unsupported: all}}
  add_rms_norm: {fingerprint: 730eda54755767ea, profile: standard, cases: {invalid-unsupported-4: all}}
  cache_update: {fingerprint: 3af23d748828b087, profile: standard, cases: {invalid-unsupported-5: all, uint16-unsupported-2: all, uint32-unsupported-2: all, uint64-unsupported-2: all}}
  cached_attention: {fingerprint: ed04d39e9dbb3776, profile: standard, cases: {cached_attention-fail: "wKClaks0:inf:8", invalid-unsupported-5: all}}
  drawn_caches: {fingerprint: 82e39100a1482f42, profile: standard, cases: {rotary_embedding-fail: "5xBvGJ2h:0.01:2.2 8AXVb12t:0.0014:1.2 8QL5Z2Sn:0.0092:1.7 GAUcEmk7:0.0092:3.7 HJSB3TXH:0.01:11 M-15uAJD:0.0012:0.028 O4wTjrzC:0.011:0.43 OsVnxWHQ:0.00095:0.25 PuTxk2Rk:0.00091:0.051 YWSpHKvH:0.00097:0.16 k99tQNmF:0.00078:0.013 kFNkkDtr:0.0014:0.33 mrhMzTib:0.0097:3 v9UqapdP:0.0012:0.18 wyGR4RGE:0.0094:11 y2ErhLAc:0.011:2.6"}}
  drawn_norms: {fingerprint: 1bf0cfa59e7119e7, profile: standard, cases: {l2_normalize-fail: "57s-zV2f:0.0078:3.7 7kmd8dvE:0.0075:3.6 7ksusRd0:0.00097:1.1 DF5PVBe7:0.0076:0.27 Gy1ESwtn:0.0078:2.1 IH6SZTRZ:0.00098:0.54 Jm3nXitQ:0.00097:0.27 L_YGzJV7:0.0078:6.2 O5paPxzS:0.00098:0.35 StgY67rB:0.00088:0.0035 U3fj21v8:0.00085:0.18 Y5semXPR:0.0078:4.2 bAR7szIt:0.00097:0.39 c1uvvq9N:0.00096:0.059 cG1EKe0x:0.0078:1.2 fXyquAio:0.0078:1.6 fojion2N:0.00097:0.23 iWLyes6x:0.00098:0.17 jOpXqpDT:0.0047:0.15 jeq7y4Dh:0.0077:1.1 ri7CGOQ6:0.0074:0.74 tMviw_aj:0.0077:2.8 vVhyYNqd:0.0073:1.5 z9GIg5F1:0.00097:0.041", lrn-unsupported: all}}
  graph_caches: {fingerprint: 45ab755fa03b19d0, profile: standard}
  l2_normalize: {fingerprint: 7351b9fec1d1c1d2, profile: standard, cases: {l2_normalize-fail: "41CsJxYO:0.0008:0.0047 4griEzfw:0.0065:0.14 HyV3hoes:0.0077:4.7 PScSrwuQ:0.0051:0.015 Vd4Ly5UU:inf:11 Zkp94USD:0.00098:0.32", l2_normalize-zeros: "0ZnzrUI1:inf:2 FaFpE4eG:inf:2 S2OgdY3L:inf:2 ZU5c_aTQ:inf:2"}}
  lrn: {fingerprint: 20d0cb9788b90b7d, profile: standard, cases: {cached_attention-unsupported: all, lrn-unsupported: "3IC1JOva 4QXCX-sW 6pEpJ6HJ 7VhIg04q S3d00gMN TE8Mnu_M eLfC5xS1 fd4MqIc3 lbYDYUjo nOrL_xRq"}}
  paged_attention: {fingerprint: 1cec734d3f074db2, profile: standard, cases: {invalid-unsupported-4: all}}
  rotary_embedding: {fingerprint: 11036ee8e7dd3c5e, profile: standard, cases: {rotary_embedding-fail: "LAIAr405:0.00095:0.035 PAkmKuX1:0.0075:0.28 PLIar7yu:0.0078:0.29 Yz6iPVfc:0.00096:0.028"}}
  atan2: {fingerprint: ebe0150ff406d45c, profile: standard}
  bitwise_not: {fingerprint: e46dcdf85f987e30, profile: standard, cases: {wide-unsigned-unsupported: all}}
  cumprod: {fingerprint: dad6675b99b8cd3b, profile: standard, cases: {wide-unsigned-unsupported: all}}
  drawn_elementwise: {fingerprint: 8ccb782940b82679, profile: standard, cases: {wide-unsigned-unsupported: all}}
  drawn_reductions: {fingerprint: e60b8127b20b0dd3, profile: standard, cases: {logsumexp-in-16-bits: "5COORyLE:0.0045:0.11 76ghHtyq:0.0071:0.0071 DW4vXNHO:0.004:0.004 g1F3lhat:0.0071:0.0071 hS9KZaNL:0.0008:0.0008 ic-jJxWn:0.00094:0.028 neCG8ppO:0.0043:0.056", segments-in-16-bits: "AscwfRgI:0.0013:0.018 Ub2jR-uq:0.0074:0.0074 nXVsuuj4:0.02:2.6"}}
  glu: {fingerprint: bf866121bc023ac3, profile: standard, cases: {geglu-infinity: "CSGMYO9l:inf:26", glu-invalid: all}}
  graph_gating: {fingerprint: 1c417daa310bc1c1, profile: standard}
  mish: {fingerprint: 4d87510630488977, profile: standard}
  nan_and_infinity: {fingerprint: db2a14508a28ed18, profile: standard}
  reduce_statistics: {fingerprint: fd40214200751490, profile: standard}
  segment_reduce: {fingerprint: 805e9113645ef439, profile: standard, cases: {negative-ids: all, segments-in-16-bits: "FVrTOIxm:0.0068:0.021 ajVe9jor:0.56:3.5", wide-unsigned-unsupported: all}}
  tangents: {fingerprint: cf6108239183f7ae, profile: standard}
  trunc: {fingerprint: 168a92b0193e64d4, profile: standard}
  long_caches: {fingerprint: 12be7dc762c60f2f, profile: standard}
  bitcast: {fingerprint: 533b8d49d576bbf0, profile: standard, cases: {formats-lacking: "0lkGVzyt 1opeE9t9 CrlTcYr3 ZMYdcm2K ZlJL8U7s b8cmwLaK ciOS3AhJ duk5Tu8S gIzK4l7S oRkl2Pf0 sAw4Rpsw"}}
  block_dequantize: {fingerprint: fe0a6e8614bc7190, profile: standard, cases: {formats-lacking: "-GeQb-0x 0i3BYzHQ 2XEQzrOp 3RGO5v5_ 4HlhMlfQ 52wTgIlq E6uA6a1l EoSIW31t Hk59FKGD HxO9-Ap5 Is3ou5e- J75Qv2fP OA2ECr0b PWgpXQBR Q-uIu-Jg Us3gePIN WxnvFhDf aFFymoQ2 evVTLQIJ frjrBP8Q gnB5KwV3 h2u-V7X6 ibNPcnAe lnL4FK6l o39F8ETF oH0VUrIi p4AfBw0w pNhzS90t pQ2sT8Po sfsJU-pB t-JLz7HX teKaD6MZ uvHiwzAj"}}
  block_quantize: {fingerprint: 61de0cbc12f032f6, profile: standard, cases: {formats-lacking: "-a_JnOgW -uA0_VL2 2IZvNwV3 5B-2_3j_ 5V9ClHzf 5kEECrep 60oX7E1n 7tLqOcuC 7vwGNWhu 7x-opFZ_ 8Yca9maI A4tdvwvO AUCLnhaE B1a8GteW BxNVuqF5 E9znMIxr FhEKdJLN FrRsOsRy J96-uRoW JvP399po KOvEK2Ld LFg0t4gZ LtZB_WXc N3xBCY7j O1b_UqPX Pd6Uq3q0 RwF18KCm S36l2CKB S7mWd0CS TLnMs70P UcpFJXeX Vn_h9rRL VpE9x1As Wb0NIUod Wk96EPw- X3iO3Ig9 Z83EAsdT bJaA-CHi bek_ds42 c8JEFRa1 cFkTl84H e4xy4UZo fVO5otd5 fZ3ipIyj fvMJtpmx g-BGTzsc ggr6GzsF gjqZ0_26 hG0V6sE- iCjs-SnC jVUnK-0x kfk3zmqh lcxDwhOz ryfJ9HUi s-gs2vYB u_XDMygl ukVMFe6B upZKF6db vUstgQID w2QXjYik w66I2U9S wwS3XwcM xE5zI7p0 xokqOALQ yXMcGdXK ywdtJ8c1 z4TRWv7z"}}
  convert: {fingerprint: 9293aa8e66a152aa, profile: standard, cases: {formats-lacking: "-35zEeBJ 0rtfKC_g 2SL8SqyG 2_bJKztm 3C99D65J 3r4po2Yn 3tc0skso 4_4l5KhW 4aTkz3W6 4wqnTe2N 5S7-6nLm 5q2XYbva 6F82hL-C 6oAgsZcq 6wqalM02 7C-SYR-D 8YOtfHTn 8bQ8sahW 8kW5fYGD 8rc8toUf 9-KlrTfW A5_1zgBA AVyaOGi0 AYxv26Fp BQtM-lAJ C9UJgJkS CSlk5dfl ChiZ5D_T CoOLIWOW D0aDjWkl D3vF0iUQ E7Zc_VRy EW0kjQIz F1rt82u8 GbSHwRjX Ib-UboKA IwmmuXJS IxiBw9w2 JlEwWX15 Jw6SmmfC KUX7iMNk Kx9lkArN LKB8fuf- N3-AGvJL OejwDoZz OwCNX9mm PQcapk65 PRSSHVPJ QT3X7JCV RnY09OqT TfGH1nLL V-5nhuUT V21m6r_H Y9HOkBmq YVvFRSF6 ZokYd91V ZpF5H0oW _zPblN6i cb0qtgNm dCanuo33 drCk7Kyq e0FzFv8m f9HxrOC6 fXOaztob gqJq8vCW jhUcSpn8 kTrjcKiY kkzchSe6 kv81OUXx lKr_WEcM lP3Vtbk9 lhpbVig1 n-VI3y4Y n4UYN9Bt nJWngw9O oIkJjORf oxnaQgq4 pUMHMk9j pbX7Lanp q8OpCrB9 qy31P8vw s9B6GRQG sT6ORoFg sa2CmcXU sjjgnOWq t7L0rlpO ufBWlHPJ vFWLyQpQ x98FBz_F y4tj_22Q z89DvKqp", least-scale: "4SkMxeVf:1:2"}}
  drawn_formats: {fingerprint: e5768fbe4b54bb92, profile: standard, cases: {formats-lacking: "-_SquDMA -zC3jXw7 0GgUm_c4 0txJ1-q- 3BD-ej2k 3TzMEXYw 3b0VQmIj 4CquzdbD 4dMuq0bE 5O0Ymi3j 5XeeDXvJ 7zOBcuaR 8_N3Mc7X AzjaKu79 BLo0okEr E7o7P7j7 FZJG3t6H FqkqReSe G0Szi2fD GAQUj07D Gw-RjNQp I0TGUeUi K23ELAD0 Ld4p7keW M0LNGXrH Mru19g30 NGE1Tw4s NTOpXsGv Nbo9iyf0 OO-KXoN5 P3K9Y0uW PS1jDkjQ QbESa827 RUGkExjo R_uwFQ7h SIZqA3D0 T45G-XgW VDUnOQBs Vw_x1tjQ W0mZlq1n W_4XYq01 XRf-dHcW _7NbOMGM _ezJUosK a5x5ttME abHjWtfP bHjvdLmY b_4Jdjgm be-cyj7V bfvR_9Nn c0Ud0KLk g0lWsgX0 gEmpy7ul iCpcBoIF iIOmKmHm ivufRSpu jsE0BPjv ku2j0K2q l7vFEETX lWyApXqk mI7ubceE nSaurGx2 ngI7MWT2 o7uUlOTY oKSzT_ZS oUxecG77 rqQtxJeF s1DZj843 u60OfWwW vEi62ekf wLEG02S_ x4PcV-6f yXZc3Nhw zitYojdx"}}
  graph_formats: {fingerprint: 8975a8f125ed9a47, profile: standard, cases: {formats-lacking: "-yl8hZht 13tFKwA1 77elnQb0 IgaBqBnZ MawSj53Z Vt41Xnw3 yRdIWIpb"}}
  block_matmul: {fingerprint: 926b5eafd781d295, profile: standard, cases: {products-float4-unsupported: "FmfbCmgy aWoKPYXL gLyuGHsK p_GzvDGv qB-3AlKz vKwhTsEJ xQMKSvRJ", products-invalid-unsupported: all}}
  drawn_general_products: {fingerprint: 8cead066ca52d7eb, profile: standard}
  drawn_mixed_products: {fingerprint: 30f778bfdff71e93, profile: standard, cases: {products-float4-unsupported: "3Oa0GK-- 4jWPzesj Km70-Pvb LvsfpbJT Lw9xv9hf UQ4DH2Rr _JvRYbyz d7oRqkSE dXM7Z7Bv e8m_7RIu fWdiSFVI hi3_aXm6 jGn9ARi8 jTgb1mFU k1d3Jxq_ lVfvK2WY rHkYl2JN wQ-k0Gyn whzh2d7z wkrdYE0_ xiGxSPGg yomzYV1m"}}
  dynamic_matmul: {fingerprint: 58d038183876d0b4, profile: standard, cases: {products-invalid-unsupported: "gpxr0mrT oCqJYRjV"}}
  dynamic_quantize: {fingerprint: 25cb83fbc4368e5d, profile: standard, cases: {least-dynamic-scale: "eo5kDjcL:0.9:0.9 kCQnJBS4:15:81 tmTDSEuH:4.5e+15:86"}}
  einsum: {fingerprint: 7dcf7d3b9bbc87ca, profile: standard}
  gemm: {fingerprint: 47ad2fe696e9d61c, profile: standard}
  graph_mixed_products: {fingerprint: 29c2fcf329164dd7, profile: standard}
  grouped_matmul: {fingerprint: 4aff1327d3591a22, profile: standard}
  integer_matmul: {fingerprint: da3d2e95db50d53a, profile: standard, cases: {products-invalid-unsupported: "EbwosKXm XiHW6Bl6"}}
  scaled_matmul: {fingerprint: c77c710d2c78a65c, profile: standard, cases: {products-float4-unsupported: "27YC4Fn5 4lt6Mn1a ALyq28Z1 ELNL_SxD M4J0sMDS WYBIGPU4 Z4RYzDFC bi0w28Nz bybeX67Q eFW9vcPm g8DjXS-L gDw4cGW- isR2m9Ar xW9OQ1A9 y9MN_SDI yAuywtrQ zzfsb1rK"}}
  causal_conv1d: {fingerprint: 1358a9ee5a4f4572, profile: standard, cases: {no-decomposition-when-invalid: all}}
  drawn_decoding: {fingerprint: c2efb7175be26e63, profile: standard}
  drawn_recurrence: {fingerprint: 7214e1231a039400, profile: standard, cases: {recurrent-in-16-bits: "-o6r4Z3x:0.0035:0.39 53dApDs0:0.0028:0.16 540npZkw:0.011:0.23 5riU_Sxv:0.015:0.99 6XSveKnn:0.0029:0.081 99sc834R:0.003:0.31 BeJ9TrS_:0.0039:0.64 HCrVoQHb:0.0029:0.58 IFmskSGm:0.011:0.51 Lt9W0u1F:0.0017:0.15 VBPLxUNj:0.021:3.1 XpbHiZjn:0.002:0.47 YBjn-G7l:0.019:1.8 _0aLduwq:0.0037:0.83 _qIwpRLB:0.005:0.8 aMzyq7vP:0.0078:0.54 aZb_A7Z6:0.037:8.2 aj_8W34a:0.02:4.1 aoDDEfnm:0.014:1.5 hmYQ7jMf:0.0018:0.07 itzFc5Hf:0.0042:1 iyAl4O79:0.002:0.13 lRbmc-o3:0.02:1 mmPYzmFh:0.0027:0.23 nGWHBceU:0.017:1.9 nvEkTvzJ:0.019:5.7 rD_ujWLr:0.012:0.44 vA-YVxNH:0.0027:0.4 x9hCb_bW:0.0028:0.7 y2-yzNUS:0.022:2.5 yDFYNhY2:0.0013:0.047"}}
  filter_probabilities: {fingerprint: 0d369d9caf633da1, profile: standard, cases: {no-decomposition-when-invalid: all}}
  graph_sequences: {fingerprint: c18f7313565d1c7e, profile: standard}
  linear_attention: {fingerprint: 7b2663eaf1cd45e3, profile: standard, cases: {no-decomposition-when-invalid: all, unrolled-needs-a-length: "FCmQlXkm"}}
  moe_route: {fingerprint: d3c730978f22df77, profile: standard, cases: {no-decomposition-when-invalid: all}}
  recurrent_cells: {fingerprint: db6de2b4fce78884, profile: standard, cases: {recurrent-shapes-unchecked: "3VgV25E4:inf:0 E0Waz9Ly:inf:0 Ze3hyymX:inf:0 cYsb1N_r:inf:0 sDCpukIg:inf:0"}}
  sample: {fingerprint: d7a83a6675a8864b, profile: standard, cases: {no-decomposition-when-invalid: all}}
  compress: {fingerprint: 5183046a9934e5b5, profile: standard}
  drawn_shapes: {fingerprint: a74a5ff1d6505dbf, profile: standard, cases: {shapes-types: "0zwJjbjF"}}
  drawn_sorting: {fingerprint: 0191df75f6169fe0, profile: standard, cases: {unique-unsorted: all}}
  dynamic_broadcast_to: {fingerprint: ffc594e2ab7de8a4, profile: standard}
  dynamic_pad: {fingerprint: 322516316fb18d3f, profile: standard, cases: {dynamic_pad-fewer-pairs: "nmLKIlaI:inf:0"}}
  dynamic_slice: {fingerprint: 26b5f132f30c1081, profile: standard, cases: {shapes-invalid: "b88JZMNE v3xtIW4j x0GfwX6Q"}}
  dynamic_strided_slice: {fingerprint: ecd7e2063930c786, profile: standard, cases: {shapes-invalid: "KYXKseBD"}}
  fill: {fingerprint: 4b9cad65ad311830, profile: standard}
  graph_shapes: {fingerprint: c355901ee71d1fd8, profile: standard, cases: {shapes-negative-indices: all}}
  nonzero: {fingerprint: cceaf7f983effa75, profile: standard, cases: {shapes-types: "5Id1PPmr lwJa3WjA xaDABiNA"}}
  range: {fingerprint: 23557537f4a04eab, profile: standard, cases: {range-pointing-away: "1KbLNAiZ d17zaxKB tO_7mLYU vzZuI_iM"}}
  searchsorted: {fingerprint: b5557fea6f4d526d, profile: standard, cases: {shapes-types: all}}
  shape: {fingerprint: 75447c297ff7132c, profile: standard}
  sort: {fingerprint: 35bad68437764a4a, profile: standard}
  stack: {fingerprint: 786a71d0816d4a13, profile: standard}
  unique: {fingerprint: 9bd5c4563bbf0981, profile: standard, cases: {unique-unsorted: all}}
  drawn_spectral: {fingerprint: ae13f1fc917e0af2, profile: standard, cases: {fft-16-bits-unsupported: all}}
  drawn_vision: {fingerprint: 7f940f961abb2a6d, profile: standard, cases: {antialias-to-one-column: "xECX1UQh:4.8:6.7e+02", nms-unsupported: all, resize_bicubic-unsupported: all, sampling-in-16-bits: "-3f04uwf:1.4:2 -FmZj-Y8:0.0076:0.84 -YSei0P3:0.016:0.37 2rw5r7DL:0.075:5.6 44nyc3Oq:0.027:4.2 7MYOX55j:0.017:1.3 Bzjqmmno:0.023:0.96 C1MrUp-N:0.11:27 D4jt3liv:0.31:0.76 EtpC-txl:0.16:20 F0bbEPpL:0.2:16 JBE0wgyN:0.021:4.2 JYp3nA_8:0.42:42 K8COnNAC:0.14:5.2 NrM9d0Hx:0.016:2.4 Rj7GaQXD:0.008:0.6 S8026gwQ:0.025:3.4 V2z745pJ:0.021:0.63 Zm_5lbTg:0.0072:0.095 _Itt7TI0:0.027:4.3 cMWdAq6B:0.03:1.5 cs34IqT2:0.24:21 g6F9bzrt:0.079:5.8 hBlhoY5G:0.00078:0.0053 j1QcjGNI:0.09:3.2 mDUk2A_8:0.19:25 n9WtIVKh:0.038:0.42 njhw24fE:0.0036:0.18 npVGZCmr:0.019:1.2 nudq1IAC:0.59:9.3 oCmJkhmR:0.0078:0.82 opq1ZJxb:0.03:5.6 oqGK486Y:2.5:1.3e+02 oy9_94s4:0.46:36 r3rKVXeF:0.15:33 sOMhV-8k:0.012:1.4 sadAEv04:0.12:4.4 toI_h_hI:0.11:23 ts4l6HCc:0.00095:0.083 wZu1O2nh:0.13:12 x4A4CxQw:0.0034:0.51"}}
  fourier: {fingerprint: 9e5828e51e4af654, profile: standard, cases: {fft-16-bits-unsupported: all, fft-of-no-rows: "YFsgm0_R xeBIL0gS"}}
  graph_signals_and_boxes: {fingerprint: 2b74377e36bb2845, profile: standard, cases: {kept-boxes-unsupported: all}}
  grid_sample: {fingerprint: c958085dfd046a8e, profile: standard, cases: {grid_sample-unsupported: all}}
  resize_bicubic: {fingerprint: 68a733c7ab64d831, profile: standard, cases: {antialias-to-one-column: "dGwf9gcw:1.7:1.3", grid_sample-unsupported: all}}
  roi_align: {fingerprint: 9d02b78fc845038d, profile: standard, cases: {roi_align-unsupported: all}}
  stft: {fingerprint: 7b588e489846492b, profile: standard, cases: {fft-16-bits-unsupported: all, fft-of-no-rows: "30vUgKYV"}}
  adaptive_pooling: {fingerprint: d592b5c9046d84a0, profile: standard, cases: {window-rank-invalid: all}}
  batch_blocks: {fingerprint: 7dcf8771bd2c978a, profile: standard, cases: {block-composed-invalid: all, window-composed-dynamic: "AjqYtblo qmU2rVdC"}}
  conv1d: {fingerprint: a452ca3c1be6278c, profile: standard, cases: {window-rank-invalid: all}}
  drawn_batch_blocks: {fingerprint: 50f1bdf45a8a82f0, profile: standard}
  drawn_pools: {fingerprint: 3e46505c757c4a81, profile: standard, cases: {ranked-pool-types: "1B3tfmIU G_htS5zW IEBvebGN Pn-50Ju4 T1L1R6lK TFAn6bTq TnGJch8Q WbcwaHJ8 bx8ByaqK drBBp_EH e0nzKKnv j1Y_aG6- lyF8KPay pAplGe6h prii9oc3"}}
  drawn_signals: {fingerprint: 5755e59a88d97295, profile: standard, cases: {grouped-transposed-taps: "1OrA9X5f:0.00091:0.00091 379CPSAS:0.0021:0.049 8Oh9d_HG:0.0022:0.2 PQcnFheG:0.0015:0.042 QJS1AyUt:0.0011:0.091 Sp1SiKML:0.0012:0.11 XIIFD4ul:0.0016:0.044 kbq1fQr9:0.00098:0.0092 mjCMMCYj:0.0018:0.051 teF0bDu3:0.0016:0.023"}}
  graph_batch_blocks: {fingerprint: 9710e6c570a028c3, profile: standard}
  graph_signals: {fingerprint: 4899e7ef04887dbc, profile: standard}
  pooling_indices: {fingerprint: bf4c4fc43ff65dbc, profile: standard, cases: {indices-order-invalid: all, ranked-pool-types: "12_WcWsZ 3wDenhn4 Unhhyi1U", window-composed-dynamic: "yMCt4elW", window-rank-invalid: all}}
  pooling_ranks: {fingerprint: 82d0d2bbfa6cd668, profile: standard, cases: {ranked-pool-types: "-Ay1q8d1 2KI69dC_ 7gJR7omQ 98ICI3tj 9fI0-m7z AJzmtCsv E1nRxyCm HnX5oMiw TNv3weqy ZY9admNT c8OARy46 iA1V3Xys lPcnn0yh sQHqkUZX sT5SD3Yu tjV4vHRL zwTUtr4A", volume-below-window: "cOm34Rhf", window-rank-invalid: all}}
  transpose_conv_groups: {fingerprint: ffa4a17aa8905daa, profile: standard, cases: {transposed-groups-invalid: all, window-rank-invalid: all}}
declined_suites: {nms: {fingerprint: 47dfadfee72b2c91, profile: standard, cases: {nms-unsupported: all}}}
