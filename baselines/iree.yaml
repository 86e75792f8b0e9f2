# IREE 3.14.0 on x86-64, with `-o target=llvm-cpu`.
# It covers `--sample 1` and the cases that docs/findings.md names, not the whole suite, and so lists cases by id.
# docs/findings.md has a minimal input for each bug.
format: 1
entries:
- match: {id: ['comparisons/hidden/hide=dims,op=greater', select/dynamic/dtype=float32, select/hidden/hide=dims]}
  verdict: fail
  count: 3
  reason: A dynamic dimension is assumed not to broadcast (`--iree-torch-use-strict-symbolic-shapes`, on by default) and
    is not checked, so the result takes the first operand's size of 1
- match: {id: 'select/invalid/hide=dims,name=x'}
  verdict: fail
  count: 1
  reason: A dynamic dimension is assumed not to broadcast (`--iree-torch-use-strict-symbolic-shapes`, on by default) and
    is not checked, so unequal sizes are accepted
- match:
    id:
    - arithmetic_quantized/dynamic/dtype=int16,op=mul
    - arithmetic_shapes/dynamic/dtype=float32,op=pow
    - bits/dynamic/dtype=int32,op=bitwise_xor
    - comparisons/dynamic/op=greater_equal
    - logical/dynamic/op=logical_or
    - matmul/dynamic_everywhere/transpose_x=false,transpose_y=true
    - prelu/dynamic_slope/const=false
  verdict: [fail, crash]
  varies: true
  reason: A dynamic dimension is assumed not to broadcast (`--iree-torch-use-strict-symbolic-shapes`, on by default) and
    is not checked, so kernels read past an operand of size 1
- match:
    id:
    - activation_values/subnormals/dtype=float64,function=relu
    - arithmetic_floats/gradual_underflow/dtype=float64,name=sub
    - conv2d/subnormal/dtype=float32
    - conv3d/subnormal/
    - depthwise_conv2d/subnormal/
    - fully_connected/subnormal/dtype=float32
    - layer_norm/subnormal/op=layer_norm
    - matmul/subnormal/dtype=float64
    - pooling/subnormal/dtype=float32,op=avg_pool2d
    - reduce_values/subnormal/dtype=float64,op=reduce_sum
    - reduce_values/subnormal_factors/dtype=float32
    - reduce_values/subnormal_products/dtype=float32
    - resize_bilinear/subnormal/coordinates=align_corners
    - scatter_values/subnormal_sums/op=scatter_nd
    - top_k/subnormal/dtype=bfloat16,largest=true
    - transpose_conv2d/subnormal/
  verdict: fail
  count: 16
  reason: Subnormal numbers are flushed to zero
- match: {id: pow/known_answers/name=beyond_float64}
  verdict: fail
  count: 1
  reason: '`Pow` computes integers in floats, inexactly'
- match:
    id:
    - arithmetic_shapes/broadcast/dtype=int32,op=pow,x=5x7,y=7x
    - pow/range_ends/dtype=float64,name=parity
    - pow/integers/dtype=int64,name=long_exponents
    - pow/known_answers/name=negative_base
  verdict: fail
  count: 4
  reason: '`Pow` of a negative base is NaN, or the least integer, for an exponent that comes at run time'
- match: {id: ['unary_exact/integers/dtype=int64,op=neg', 'unary_exact/extreme_integers/dtype=int64,op=neg']}
  verdict: fail
  count: 2
  reason: '`Neg` computes int64 in floats'
- match: {id: 'arithmetic_floats/huge_quotients/dtype=float64,name=any,op=trunc_mod'}
  verdict: fail
  count: 1
  reason: '`Mod` with `fmod` is x - trunc(x / y) * y, whose quotient overflows'
- match: {id: ['cast/float_ties/dtype=float64,k=-1024,to=bfloat16', 'cast/overflow/dtype=float64,to=float16']}
  verdict: fail
  count: 2
  reason: '`Cast` from float64 to 16-bit floats rounds twice'
- match:
    id:
    - clamp/special_values/dtype=float32,name=none,values=nanxnan
    - depthwise_conv2d/nonfinite_inputs/activation=relu6,at=diagonal,kernel=1x1,special=nan
  verdict: fail
  count: 2
  reason: '`Clip` turns NaN into its lower limit'
- match:
    id:
    - clamp/wide_integers/dtype=uint16,name=both
    - contraction_quantized/activations/activation=relu,bias=false,scheme=uint8
  verdict: fail
  count: 2
  reason: '`Clip` compares unsigned integers as signed'
- match:
    id:
    - conv_quantized/edges/name=padded_pointwise,op=depthwise_conv2d,scheme=int8_per_channel
    - conv_quantized/channel_tails/channels=2,kernel=1x1,multiplier=2,op=depthwise_conv2d,scheme=int8_per_channel
    - conv_quantized/width_tails/op=depthwise_conv2d,scheme=int8_per_channel,strides=2x2,width=5
    - conv_quantized/activations_beyond_range/activation=relu6,op=conv2d,scheme=int8_per_channel
    - conv_quantized/small_multipliers/op=depthwise_conv2d,scheme=int8_per_channel
    - conv_quantized/long_sums/scheme=int8_per_channel
  verdict: fail
  count: 6
  reason: '`QLinearConv` with scales per channel adds the int32 bias without scaling it'
- match:
    id:
    - cumsum/precision/dtype=float32,exclusive=true,reverse=false
    - cumsum/opposite_infinities/axis=0,dtype=float32,exclusive=true,reverse=true
  verdict: fail
  count: 2
  reason: An exclusive `CumSum` is the inclusive one less the element
- match:
    id:
    - cumsum/wide_accumulator/axis=0,dtype=float16,exclusive=false,reverse=false
    - pooling/wide_accumulator/dtype=float16,low=2000,window=7x7
    - reduce_values/wide_accumulator/axis=1,data=high_3_low_1_source_sma-c905be3d,dtype=float16,length=4097,op=reduce_sum
    - reduce_values/wide_and_long/axis=0,dtype=float16,length=70001,op=reduce_mean
    - reduce_values/wide_products/axis=0,dtype=bfloat16
    - reduce_values/wide_range/axis=1,name=mean_of_large
    - softmax/small_terms_add_up/dtype=float16,op=log_softmax
  verdict: fail
  count: 7
  reason: 16-bit floats are summed and multiplied in 16 bits
- match: {id: ['depth_and_space/dtypes/dtype=int64,form=CRD', 'depth_and_space/large/block=2,channels=3,form=CRD,squares=17x21']}
  verdict: fail
  count: 2
  reason: '`DepthToSpace` in mode CRD puts elements in the wrong places'
- match: {id: 'pooling/typed_last_window/dtype=float64,op=avg_pool2d'}
  verdict: fail
  count: 1
  reason: '`AveragePool` counts the overhang of `ceil_mode` as padding'
- match: {id: 'pooling_quantized/dynamic/dtype=int8,op=max_pool2d'}
  verdict: fail
  count: 1
  reason: '`MaxPool` with `auto_pad` puts the padding in the wrong place if the image''s size is dynamic'
- match: {id: reduce_mean_quantized/longest/dtype=int16}
  verdict: fail
  count: 1
  reason: A float32 sum of 67,591 dequantized values, in order, drifts by 7 steps of int16. That is within float32's rounding;
    ONNX has no integer mean of quantized tensors
- match: {id: 'triangular/far_diagonals/diagonal=9223372036854775807,upper=false'}
  verdict: fail
  count: 1
  reason: '`Trilu` overflows when it adds the diagonal to an index'
- match: {id: 'unary_exhaustive/nonfinite/dtype=bfloat16,op=sign'}
  verdict: fail
  count: 1
  reason: '`Sign` of NaN is 0'
- match: {id: 'unary_values/many_turns/dtype=float32,name=hundreds,op=cos'}
  verdict: fail
  count: 1
  reason: '`Cos` loses accuracy as its argument grows: 3e-4 near 10,000'
- match:
    id:
    - conv_quantized/attributes/batch=1,bias=false,const=true,dilations=2x2,kernel=5x2,multiplier=1,op=conv2d,padding=0x2_3x1,scheme=uint8,strides=2x2
    - conv_quantized/windows/dilations=1x1,op=depthwise_conv2d,padding=SAME,scheme=uint8,strides=2x2
    - conv_quantized/groups/groups=3,scheme=int8
    - conv_quantized/output_tails/channels=6,multiplier=7,op=depthwise_conv2d,scheme=uint8
    - conv_quantized/zero_points/op=conv2d,scheme=uint8,x_offset=127,y_offset=0
    - conv_quantized/filter_zero_points/filter_offset=0,op=depthwise_conv2d,x_offset=-128
    - conv_quantized/conventions/op=conv2d,ratio=0.25,requantize=any,scheme=uint8
    - conv_quantized/large_multipliers/op=depthwise_conv2d,ratio=1.7,scheme=int8
    - conv_quantized/fresh_data/const=false,op=conv2d,scheme=int8
  verdict: crash
  count: 9
  reason: The compiler crashes on a `QLinearConv` with one scale for the filter and unequal padding
- match:
    id:
    - arg_extrema/invalid/name=empty_axis,op=argmin
    - batch_norm/empty/shape=2x0x4x5
    - depth_and_space/empty/channels=0,form=DCR
    - matmul/no_terms/const=neither,dtype=float16,x_batch=2x
    - matmul/typed_no_terms/dtype=uint32
    - scatter_nd/empty/reduction=none,shape=3x4,tuples=0x
    - matmul/no_terms/const=neither,dtype=float32,x_batch=empty
    - matmul/no_terms/const=neither,dtype=float32,x_batch=2x
  verdict: crash
  count: 8
  reason: The compiler divides by the size of an empty axis
- match: {id: 'data_format_vec_permute/dynamic/dtype=int64,shape=Mx'}
  verdict: crash
  count: 1
  reason: The compiler crashes as it folds a `Slice` among the composed checks
- match: {id: 'scatter_nd/invalid/hide=null,name=long_tuples'}
  verdict: crash
  count: 1
  reason: The compiler crashes on `ScatterND` with index tuples longer than the rank
- match: {id: 'unary_exact/integers_near_zero/dtype=uint16,op=sign'}
  verdict: crash
  count: 1
  reason: The compiler aborts on `Sign` of uint16
- match: {id: ['pad/tails/dtype=float16,length=1,mode=wrap', 'pad/large/mode=wrap,pads=0x0_3x3_3x3_0x0,shape=1x147x149x3']}
  verdict: timeout
  count: 2
  reason: The compiler does not finish a `Pad` that wraps, unless it refuses it
- match: {id: [broadcast_to/dynamic/, 'weights/dynamic/dtype=int32,op=broadcast_weights']}
  verdict: error
  count: 2
  reason: '`Expand` does not broadcast a dynamic dimension of size 1'
- match: {id: ['depthwise_conv2d/edges/multiplier=2,name=stride_exceeds_image', 'pooling/width_tails/op=max_pool2d,stride=2,width=33']}
  verdict: error
  count: 2
  reason: The compiler makes invalid code for a `Transpose` before a window whose stride leaves pixels over
- match: {id: group_norm/dynamic_channels/affine=none}
  verdict: error
  count: 1
  reason: '`GroupNormalization` fails its own shape checks if both the channels and the positions are dynamic'
- match: {id: group_norm/empty/shape=2x0x5x6}
  verdict: error
  count: 1
  reason: The compiler makes invalid code for an empty `GroupNormalization`
- match: {id: 'pow/scalar_integer_exponents/dtype=int64,exponent=4'}
  verdict: error
  count: 1
  reason: The compiler makes invalid code for an integer `Pow` with a constant exponent
- match:
    id:
    - resize_bilinear/dtypes/coordinates=align_corners,dtype=float64,size=9x9
    - resize_bilinear/typed_shapes/coordinates=half_pixel,dtype=float16,name=one_row
    - resize_bilinear/wide_accumulator/coordinates=half_pixel,dtype=float16
    - resize_bilinear/typed_nonfinite/coordinates=half_pixel,dtype=float64,special=nan
    - resize_bilinear/typed_subnormal/coordinates=half_pixel,dtype=float16
  verdict: error
  count: 5
  reason: The compiler makes invalid code for a linear `Resize` of any type but float32
- match: {id: 'roll/wide_shifts_of_integers/const=false,name=int32_sum'}
  verdict: error
  count: 1
  reason: Two `Concat`s that put the same constant before a cast operand get the same memory, so the axes are overwritten
    by the shifts
- match: {id: 'roll/empty/axis=0,const=true,shape=0x3'}
  verdict: error
  count: 1
  reason: The compiler makes invalid code for a `Concat` of empty tensors alone
- match: {id: 'slice/open_ends/bits=63,name=back_from_the_end'}
  verdict: error
  count: 1
  reason: The compiler refuses a `Slice` backwards from 2^63 - 1
- match:
    id:
    - cast/pairs/dtype=int64,to=uint16
    - cast/truncation/dtype=float64,to=int16
    - cast/truncation_ends/dtype=bfloat16,to=uint32
  verdict: unsupported
  count: 3
  reason: IREE's importer has no `Cast` to int16, uint16 or uint32
- match:
    id:
    - group_norm/short_floats/affine=both,dtype=float16,epsilon=1e-05
    - group_norm/wide_accumulator/dtype=float16,image=37x37
    - group_norm/other_types/dtype=bfloat16,name=instances
    - group_norm/small_epsilon_in_bfloat16/
    - group_norm/zeros_in_other_types/dtype=bfloat16
    - group_norm/mean_above_spread_in_16_bits/dtype=bfloat16,start=17
    - group_norm/squares_beyond_half/
    - group_norm/nan_in_every_lane/dtype=float16
  verdict: unsupported
  count: 8
  reason: IREE's importer has no `GroupNormalization` of 16-bit floats with float32 statistics
- match:
    id:
    - transpose_conv2d/attributes/batch=2,bias=false,const=false,dilations=1x1,dtype=float16,kernel=1x1,padding=0x2_3x1,strides=2x2
    - transpose_conv2d/same_by_type/dilations=1x1,dtype=float64
    - transpose_conv2d/width_tails/strides=1x1,width=8
    - transpose_conv2d/dynamic/padding=0x2_3x1,strides=1x1
    - transpose_conv2d/dynamic_same_area/
    - transpose_conv2d/nonfinite/at=middle,special=nan
  verdict: unsupported
  count: 6
  reason: IREE's importer has no `ConvTranspose` with unequal padding
- match:
    id:
    - scatter_elements/reduced_axes/axis=2,count=3,index=int32,reduction=max
    - scatter_elements/negative/axis=0,index=int32,reduction=max
    - scatter_values/extrema_of_one_sign/dtype=int32,op=scatter_elements,reduction=min
    - scatter_values/close_extrema/op=scatter_elements,reduction=max
    - scatter_values/nan_order/op=scatter_elements,reduction=min,turn=1
    - scatter_values/ends_of_the_range/dtype=int64,op=scatter_elements,reduction=min,values=max_min-c0625bd3
  verdict: unsupported
  count: 6
  reason: IREE's importer has no `ScatterElements` with max or min
- match:
    id:
    - cumsum/invalid/exclusive=false,name=axis_too_high,reverse=false
    - pooling/invalid/name=high_rank,op=avg_pool2d
    - transpose/invalid/hide=null,name=too_short
  verdict: unsupported
  count: 3
  reason: IREE answers these invalid arguments as it does what it lacks, with a failure to legalize
- match:
    id:
    - pad/dtypes/dtype=int16,mode=wrap
    - pad/sides/mode=wrap,pads=2x0_0x3,shape=4x5
    - pad/value_is_not_read/mode=wrap
    - pad/channels/channels=33,dtype=float32,mode=reflect
    - pad/dynamic/mode=wrap
  verdict: unsupported
  count: 5
  reason: IREE cannot legalize a `Pad` that wraps or reflects along these axes
- match: {id: ['reduce_values/truncation/axis=0,dtype=int32,length=2', 'reduce_values/whole_means/dtype=int32,name=of_41']}
  verdict: unsupported
  count: 2
  reason: IREE cannot legalize `ReduceMean` of integers
- match:
    id:
    - pooling/precision/dtype=float16,op=max_pool2d,window=1x2
    - pooling/least_values/dtype=bfloat16
    - pooling/dynamic_batch/op=max_pool2d
    - pooling_quantized/channel_tails/channels=9,dtype=int16,op=max_pool2d,window=2x2
  verdict: unsupported
  count: 4
  reason: IREE cannot legalize the fill value of a padded `MaxPool` here
- match: {id: depth_and_space/dynamic/form=CRD}
  verdict: unsupported
  count: 1
  reason: IREE cannot legalize `DepthToSpace` of this dynamic shape
- match:
    id:
    - cumsum/integer_tails/dtype=int8,exclusive=true,reverse=true
    - cumsum/integers/dtype=uint8,exclusive=false,reverse=false
    - dequantize/dtypes/dtype=uint8,scale=0.25,to=float64
    - pooling/max_attributes/batch=1,ceil_mode=false,dilations=2x2,dtype=int64,padding=VALID,strides=1x1,window=2x2
    - pooling/wide_integers/dtype=int64
    - pooling/close_integers/dtype=int32
    - pow/integer_range_ends/dtype=uint64
    - quantize/dtypes/dtype=float64,scale=0.25,to=uint8
    - reduce_values/attributes/axes=2x,dtype=int16,keepdims=true,op=reduce_prod
    - reduce_values/integer_sums/axis=0,dtype=int8,op=reduce_sum
    - reduce_values/close_extrema/axis=1,dtype=int16,op=reduce_max
    - reduce_values/extreme_sums/dtype=int8,op=reduce_sum
  verdict: unsupported
  count: 12
  reason: ONNX's operator does not have this type
- match:
    id:
    - unary_values/whole_numbers/dtype=float64,op=sin
    - unary_values/quarter_turns/dtype=float64,op=cos
    - unary_values/negative_nan/dtype=float64,op=cos
  verdict: unsupported
  count: 3
  reason: Kernels have no float64 `sin` or `cos` to link to
- match:
    id:
    - activation_shapes/hidden/function=clamp,hide=rank
    - arithmetic_shapes/hidden/hide=rank,op=mul
    - attention/hidden/hide=rank
    - bits/hidden/hide=rank,op=bitwise_xor
    - cast/hidden/hide=rank
    - concat/hidden/axis=1,hide=rank
    - concat/invalid/hide=rank,name=axis_too_high
    - data_format_dim_map/hidden/dtype=int64,hide=rank
    - data_format_vec_permute/hidden/dtype=int64,hide=rank,shape=4x
    - gather_values/hidden/hide=rank,op=gather_elements
    - logical/hidden/hide=rank,op=logical_xor
    - matmul/hidden/hide=rank,transpose_x=false
    - one_hot/invalid/hide=rank,name=axis_too_high
    - pooling/hidden/hide=rank,op=max_pool2d,padding=VALID
    - resize_bilinear/dynamic/coordinates=align_corners,hide=rank
    - reverse/invalid/hide=rank,name=repeated
    - roll/hidden/axis=1,const=true,hide=rank
    - scatter_elements/invalid/hide=rank,name=axis_too_low
    - scatter_values/hidden/hide=rank,op=scatter_elements
    - tile/invalid/hide=rank,repeats=-1x1
    - top_k/hidden/hide=rank,largest=true
    - transpose_conv2d/hidden/hide=rank,padding=VALID
    - triangular/invalid/hide=rank,shape=empty,upper=true
  verdict: unsupported
  count: 23
  reason: IREE needs the rank of every operand
- match:
    id:
    - arithmetic_quantized/conventions/dtype=int8,name=quarter,requantize=double
    - requantize/known_answers/dtype=int8,name=float,to=int8
    - requantize/conventions/dtype=int8,gain=0.3,requantize=float,to=int8
  verdict: unsupported
  count: 3
  reason: ONNX cannot demand this requantization convention
- match:
    id:
    - arithmetic_quantized/invalid/op=mul
    - arithmetic_shapes/invalid/name=last_axis,op=minimum
    - attention/invalid/name=batch
    - batch_norm/invalid/name=short_scale
    - bits/invalid/name=leading_axis,op=shift_left
    - comparisons/invalid/name=last_axis,op=less
    - contraction_quantized/invalid/op=matmul,scheme=int8
    - conv2d/invalid/const=true,name=x_rank
    - conv_quantized/invalid/name=zero_stride,op=depthwise_conv2d,scheme=int8
    - depth_and_space/invalid/form=CRD,name=zero_block
    - depthwise_conv2d/invalid/const=true,name=negative_padding
    - fully_connected/invalid/const=true,name=short_x
    - gather/invalid/hide=null,name=axis_too_high
    - gather_nd/invalid/hide=null,name=negative_batch
    - layer_norm/invalid/name=axis_too_low,op=layer_norm
    - logical/invalid/name=last_axis,op=logical_and
    - matmul/invalid/const=neither,name=valid_unless_transposed
    - pooling/invalid_dilations/dilations=0x1
    - pooling_quantized/invalid/op=avg_pool2d
    - reduce_axes/invalid/name=axis_too_high,op=reduce_min
    - reduce_mean_quantized/invalid/dtype=int8
    - resize_nearest/invalid/hide=null,name=rank_3
    - slice/invalid/hide=null,name=zero_step
    - softmax/invalid/axis=-3,op=log_softmax,shape=2x3
    - split/invalid/hide=null,name=too_little
    - top_k/invalid/largest=false,name=axis_too_low
    - transpose_conv2d/invalid/name=zero_dilation
    - weights/upstream_invalid/hide=null,name=extra_last,op=broadcast_weights
  verdict: unsupported
  count: 28
  reason: ONNX infers no rank for a result, and IREE's importer needs one
suites:
  activation_attributes: ad22d616a0b043d81631e4c0435d015525e992f7e3b45051aaf03ec2a4f9b20e
  activation_exhaustive: 93f91f72fe57fc164d89fbb198b34965396de03ce528d9804aeaa7c4d4b504fd
  activation_quantized: bc28a9d5fd9d4480864a7830b464c41018d0dc5a267eb14fdc642212f14a94a4
  activation_shapes: 6b69fd34aaee0d67696efe33f41e56847d2f3fcb42690cb8e04526d54edd5159
  activation_values: fa44ab1e130a443bd64f9a88b16b7f9d90c8c5597012ddd1fc8b08d0945c67b6
  arg_extrema: e66a11e9cafc887410527c8819806933568bc0bb608a38f54f392c47bffdc5d7
  arithmetic_floats: 7e6e3f7881c7d8f822d604aeea1f60a376e15d3ea506747de4f59419f81cf54d
  arithmetic_integers: 466bfa6192ec0a39b5e0370a84bc3ab5025d1008f7e2a3de43fdf8f0979a35bb
  arithmetic_quantized: 9d66b2170ffa7e4500bc08404c8e560367222aa5e2e31e7d4d9e3ecf378f81b8
  arithmetic_shapes: 0bdc3fb840a575563f0fa6eaa078b0d7fa61eb2274ccf599edc95befc3ce6db5
  attention: fe510cfeb0c2382d025c19e6d61939344fe5ddcd856bd2284691d2e3945da56d
  batch_norm: 29a0c93b7a31ecf7fd70d261c62e952ae42cef3d166910c0c329a7c9c66a550a
  bits: 802cbb1c2991598434f3261c895125602bb45a6921811850d2bf2cdf03390e96
  broadcast_to: dfb53d1162032a48277b283fb5de1fc96f6cf51dcfa74c8f2a4dc601ba7faa61
  cast: cdfd2ec37ab0bdbaf1d93ccb2d48f2a9de8eaeaea3d859f18e270da4f656e011
  clamp: 1898eeb7272c03817b1f8346cbd09b6f06f7c8aae6211cf71f90eb413cd6cbff
  comparisons: 04f5694a4dc2d50d05aabe6866469101abf7fe322fcd647282e236c488e7f202
  concat: 853ce29f6d8af374423fffa165459bf0763838fe915f78425b41d2f3900044a2
  contraction_quantized: f44e7a4c0de55675123eef4a20068c8f05a91cabbe5d88a835b479799cdb567f
  conv2d: 765a88453508b6e4738e18ab6bc67bf79727deaff02a23442dbb5f01d1b2accb
  conv3d: a7ac179c55b90f14da8148fbb7a36ab51c218a38874f99b1720e1ea7a6c28e77
  conv_quantized: 88a27363eab8b425f2e955d10449cdde961d97a3d368df6324071596d93e0a57
  cumsum: 3d835f3734b2a0f4baddeab82a0642be91522b33dd4d94eec8f0fcc93d002129
  data_format_dim_map: 42baabbed399fa9a86c328eca2d2b704bb4400532530a05104d34221fed62bb5
  data_format_vec_permute: 551f63247ddf2c9e5747984c3eb2989fcc7634ffd0c5e7bb931f172e9b8da8a6
  depth_and_space: 99e551a1beb9399591e068ae21e08cbc48da52cf81f2afb9b09ea182424f8e5b
  depthwise_conv2d: e9cd28ccdeb8285cccdd7bd7a92f470c1fd54b5e8fe1f579827ef675276118f0
  dequantize: fa4914bf3357ddeed5357bae49120e6d02f6d6ecfa55661c3d828c52a9c87816
  fully_connected: b01e886229b75d56b1a3b70cf24c121c4ab42a863497a15a2ca8078740e6af7c
  gather: 20790b65012475579a0897fc3385e88cb6504ee9a25133958f1ec38fa2d6d3e1
  gather_elements: 76143682bbf107a2e11bf0e74f7f71c64e6048a66e4da3497e50f510e6e9f8fe
  gather_nd: d36077c90b4de80ff3b507f2a9d7442a30e3cbf368320b5814f62345f2534c08
  gather_values: e4c073899703252ab6be90e3d002450f3bca6aa6bc54bd5baa3d5b0efaac4ec3
  group_norm: 1f6abe64816605a103719cd220947f4bb5191aa2dd8387f15e7a4f8b826d80b3
  layer_norm: 24a2c971b7052ee2bc4f99fbc95d61a69d922e13a89912ebae2f04a58d0b5a19
  layout: 6c3637a43bf12b4a354a1e70f95af5551f8e87ad12eb58628776c5be20cb4c44
  logical: 09accfd61835820c71f343f0690a27d9c70f42bf5068eaffb4309227843a459f
  logical_not: 67b86c58d03e72c53b55c02d8eb9629d0ee513dc3eb891cec5f2101e809315db
  matmul: a452477c33a4da6697cda3fa1314703652aa1d2607a5cd22bcdb2f1a61ab311e
  one_hot: 700a79e8781f7bc5e0b986032fbd767d67f6b1e4dcbd7a6b4fbe4457ff3b0dbc
  pad: 73b15b71477460d420e55c7e6f7c0b1a7b5c4721fd111bea0d0cd85c3d348f31
  pooling: b3e5b64162e71b146f71e11195df997065ab676f9b3ea7f7ac286d1ae14c99f8
  pooling_quantized: 17fcac8d2348105361a2f29fe58024d5173b2bd3e1ac9b68f7924d5c41885934
  pow: 77ae306dd7575f95689e4312641f19833cfdcd44d6e497d5e4b4400aa22a25c0
  prelu: 88c4184e66a2f0a4a2d146ef7289c07a2a449ef495e7256909b76f7ee6e66d29
  quantize: 72448c25878ef54c9f0e2bc3c7b5f8c3c99cd681755257d1ae78b06a061c05f1
  reduce_axes: 57e9d935e7a6afb900b8f8aaef474bdee6d4a12dffa7fa2833ef38028f1e2577
  reduce_mean_quantized: 651cdbead0bef8c93f476bdfa6036e33f248d0328cb9fdebee616ca45fea0255
  reduce_values: 237d44f5351045f28eaf7b8cf73dd8b9f9d8c09c7fba3cffb16acaa2435b9efa
  requantize: eff7938e046f58b50ee789105da69b878938c97b2a0ffd7cbe21975ea4ee9ba4
  reshape: b0b5a800bd22ca1a2c37fb4e6e38154942cf985e750776bfdcf2745d364c97a8
  resize_bilinear: f13c4c0445004d278d72269dddf93641f73f91e164131909b13bcd3db2e082ad
  resize_nearest: 8930cafb4b5474ffe2dbcc2cbee31fa233041245975df496200145823c399952
  reverse: f934029148f9833786249aa7ae54d4b1aa580f386d43d533249df7b2ef4fbb6c
  roll: 32b490376cb8d76783ffcd0e6992969d43f7198d292838a08c60a5ea692a77c1
  scatter_elements: e5d8f7f5bd1aea899675b28b57211a52abe0c2a5d4623b4ff85b27b7ccc67442
  scatter_nd: 9fb42c6d34d1b3cbbb63061e2c841f24abd56038c1220e4d65952e1aecb60b46
  scatter_values: d000135260b4f048dc2019e458cd60fb9f2e994210fcf267336488effc04f3d4
  select: 94a11623a28290393db039d880c184f1eaab08092434e5e1eaad687327696304
  slice: 6658b112c0ba6612bbcd499dcc59230a210bea47ce885c30620ac2304ef6e60a
  softmax: cf876de255b5ae1aaeb8ea79fa9fd523f2c5d9c1adb6758b1fb4afc7ec00a592
  softmax_quantized: f68f528104deb0c412fd8a354155ce08cc3b95a73f16724d0d9f59d4217593fa
  split: f56c65e36ad7e31db390045d6c7233504f0ebe538bd222f65180e776bda6a432
  tile: a022f8b933572fb64504848768dfff09de90163829c9e78ab187cc807827e9fe
  top_k: 502c2bb36a4d15fbc709b69d36fb7176e7489b67ce5051d8f3bc8f48cfe3fce9
  transpose: aa9da3ff135e1d1371e924cad8c38b988794af6acaa40da1ad50c02a8bca718e
  transpose_conv2d: 58ea148465c437e215553c59686bf3f9d08b1075a52bf3dcb149ae7d3324110a
  triangular: 7eebf183e36ff8fdd7f0cee0c967d7b22f138822173d49abdd9c968e06d1459f
  unary_exact: fd40c4ec2e7bece63ca5f7b201fee3594fb98b5097b4f8e189a81928c124e56f
  unary_exhaustive: 2b240cde56712db9cfc07064bc2a84338b69eb3338c8fe87f26ef9a4922bf27d
  unary_shapes: b53554ff286e4be134e1b7ab66eda4230969ec98d997348c5e319cc360258feb
  unary_values: 1be45727a765adce895496934eb11e5bd48173b88df94e951890f21200e10430
  weights: f3bb5a1a516c967767bbb03d09ee7f6fcb83108ed89af174d3aca438121280e0
