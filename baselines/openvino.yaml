# OpenVINO 2026.5.1 on x86-64 with AVX-512, through onnx 1.24.0 at opset 29.
# docs/findings.md has a minimal input for each bug.
# What differs with ONEDNN_MAX_CPU_ISA=AVX2 is marked `varies`. That was tried on one case of each grid, and on the
# failures that 64-bit types do not explain, so a whole run on another processor may find more.
format: 1
entries:
- match:
    dtype: float64
    id:
    - activation_attributes/*
    - activation_shapes/*
    - activation_values/*
    - arg_extrema/close_values/*
    - arg_extrema/infinities/*
    - arg_extrema/magnitudes/*
    - arg_extrema/subnormal/*
    - arithmetic_floats/*
    - arithmetic_shapes/*
    - attention/*
    - batch_norm/*
    - clamp/*
    - comparisons/constant_scalars/*
    - comparisons/floats/*
    - concat/*
    - conv2d/long_sums/depth=129,dtype=float64,high=1000000,kernel=3x3
    - conv2d/nonfinite_by_type/dtype=float64,special=inf
    - conv2d/precision/*
    - conv2d/precision_in_blocks/*
    - conv3d/long_sums/depth=33,dtype=float64,high=1000000
    - conv3d/nonfinite_by_type/dtype=float64,special=inf
    - conv3d/precision/*
    - cumsum/*
    - depth_and_space/dtypes/dtype=float64,form=CRD
    - depthwise_conv2d/long_sums/dtype=float64,high=1000000,kernel=31x31
    - depthwise_conv2d/nonfinite_by_type/dtype=float64,special=inf
    - depthwise_conv2d/precision/*
    - fully_connected/long_sums/*
    - fully_connected/precision/*
    - fully_connected/precision_in_tiles/*
    - fully_connected/subnormal/dtype=float64
    - fully_connected/typed_nonfinite/dtype=float64,special=inf
    - gather_values/*
    - group_norm/*
    - layer_norm/*
    - layout/*
    - matmul/*
    - pad/*
    - pooling/*
    - pow/*
    - prelu/*
    - reduce_values/*
    - resize_bilinear/dtypes/coordinates=align_corners,dtype=float64,size=2x3
    - resize_bilinear/dtypes/coordinates=align_corners,dtype=float64,size=9x9
    - resize_bilinear/dtypes/coordinates=asymmetric,dtype=float64,size=6x20
    - resize_bilinear/dtypes/coordinates=half_pixel,dtype=float64,size=6x20
    - resize_bilinear/typed_nonfinite/coordinates=half_pixel,dtype=float64,special=inf
    - resize_bilinear/typed_subnormal/coordinates=half_pixel,dtype=float64
    - resize_nearest/*
    - roll/*
    - scatter_values/*
    - select/*
    - softmax/*
    - top_k/*
    - transpose_conv2d/long_sums/depth=257,dtype=float64,high=1000000
    - transpose_conv2d/nonfinite_by_type/dtype=float64,special=inf
    - transpose_conv2d/precision/*
    - triangular/*
    - unary_exact/*
    - unary_shapes/*
    - unary_values/*
    - weights/*
    without_id:
    - activation_attributes/ramps/dtype=float64,name=flat
    - activation_attributes/ramps/dtype=float64,name=through_zero
    - activation_values/corners/dtype=float64,function=clamp
    - activation_values/corners/dtype=float64,function=relu
    - activation_values/large/*function=clamp,*
    - activation_values/large/*function=hard_sigmoid,*
    - activation_values/large/*function=sigmoid,*
    - activation_values/large/*function=tanh,*
    - activation_values/large/dtype=float64,function=elu,sign=negative
    - activation_values/large/dtype=float64,function=gelu,sign=negative
    - activation_values/large/dtype=float64,function=gelu_tanh,sign=negative
    - activation_values/large/dtype=float64,function=hard_swish,sign=negative
    - activation_values/large/dtype=float64,function=relu,sign=negative
    - activation_values/large/dtype=float64,function=silu,sign=negative
    - activation_values/large/dtype=float64,function=softplus,sign=negative
    - activation_values/largest/dtype=float64,function=clamp
    - activation_values/largest/dtype=float64,function=hard_sigmoid
    - activation_values/largest/dtype=float64,function=sigmoid
    - activation_values/largest/dtype=float64,function=tanh
    - activation_values/negative_nan/dtype=float64,function=clamp
    - activation_values/negative_nan/dtype=float64,function=hard_sigmoid
    - activation_values/negative_nan/dtype=float64,function=hard_swish
    - activation_values/negative_nan/dtype=float64,function=leaky_relu
    - activation_values/negative_nan/dtype=float64,function=relu
    - activation_values/smallest/dtype=float64,function=hard_sigmoid
    - activation_values/smallest/dtype=float64,function=sigmoid
    - activation_values/smallest/dtype=float64,function=tanh
    - activation_values/special_values/*function=clamp,*
    - activation_values/special_values/dtype=float64,function=hard_sigmoid,value=nan
    - activation_values/special_values/dtype=float64,function=hard_swish,value=-0.0
    - activation_values/special_values/dtype=float64,function=hard_swish,value=-inf
    - activation_values/special_values/dtype=float64,function=hard_swish,value=nan
    - activation_values/special_values/dtype=float64,function=leaky_relu,value=-0.0
    - activation_values/special_values/dtype=float64,function=leaky_relu,value=nan
    - activation_values/special_values/dtype=float64,function=relu,value=-0.0
    - activation_values/special_values/dtype=float64,function=relu,value=-inf
    - activation_values/special_values/dtype=float64,function=relu,value=nan
    - arithmetic_floats/huge_quotients/*
    - arithmetic_floats/inexact_constants/dtype=float64,op=floor_div,ops=floor_div-416d5800,value=1.0283
    - arithmetic_floats/inexact_constants/dtype=float64,op=floor_mod,ops=floor_mod-49a1b68b,value=1.0283
    - arithmetic_floats/inexact_constants/dtype=float64,op=trunc_mod,ops=trunc_mod-4dc39b3d,value=1.0283
    - arithmetic_floats/nan_in_extrema/*
    - arithmetic_floats/range_ends/*op=floor_div
    - arithmetic_floats/range_ends/dtype=float64,name=every_pair,op=floor_mod
    - arithmetic_floats/range_ends/dtype=float64,name=every_pair,op=trunc_mod
    - arithmetic_floats/special_values/*op=floor_div
    - arithmetic_floats/special_values/*op=floor_mod
    - arithmetic_floats/special_values/*op=trunc_mod
    - arithmetic_floats/special_values/dtype=float64,name=nan,op=add
    - arithmetic_floats/special_values/dtype=float64,name=nan,op=maximum
    - arithmetic_floats/special_values/dtype=float64,name=nan,op=minimum
    - arithmetic_floats/special_values/dtype=float64,name=nan,op=mul
    - arithmetic_floats/special_values/dtype=float64,name=nan,op=squared_difference
    - arithmetic_floats/special_values/dtype=float64,name=nan,op=sub
    - arithmetic_floats/special_values/dtype=float64,name=subnormal,op=squared_difference
    - arithmetic_floats/values/*op=floor_div
    - arithmetic_floats/values/*op=floor_mod
    - arithmetic_floats/values/*op=trunc_mod
    - arithmetic_floats/whole_numbers/dtype=float64,op=floor_div
    - arithmetic_floats/whole_numbers/dtype=float64,op=floor_mod
    - arithmetic_floats/whole_numbers/dtype=float64,op=trunc_mod
    - arithmetic_floats/zero_divisors/dtype=float64,op=floor_div
    - arithmetic_floats/zero_divisors/dtype=float64,op=floor_mod
    - arithmetic_floats/zero_divisors/dtype=float64,op=trunc_mod
    - arithmetic_shapes/broadcast_dtypes/*op=floor_div,*
    - arithmetic_shapes/broadcast_dtypes/*op=floor_mod,*
    - arithmetic_shapes/broadcast_dtypes/*op=trunc_mod,*
    - arithmetic_shapes/tails/*op=floor_div
    - arithmetic_shapes/tails/*op=floor_mod
    - arithmetic_shapes/tails/*op=trunc_mod
    - attention/odd_scales_in_other_types/dtype=float64,scale=0
    - clamp/floats/dtype=float64,name=one_point
    - clamp/special_values/*values=nanxnan
    - comparisons/floats/*name=infinities,*
    - comparisons/floats/*name=nan,*
    - cumsum/small_integers/*
    - cumsum/tails/*
    - layer_norm/broadcast_in_other_types/dtype=float64,op=layer_norm
    - matmul/dtypes/*
    - matmul/nonfinite/at=middle,const=neither,dtype=float64,operand=x,special=nan
    - matmul/typed_batches/*
    - matmul/typed_no_terms/dtype=float64
    - matmul/typed_nonfinite/dtype=float64,special=nan
    - matmul/typed_tails/*
    - pad/dtypes/dtype=float64,mode=wrap
    - pooling/large_windows/dtype=float64,op=max_pool2d,window=257x256
    - pooling/mean_attributes/batch=1,ceil_mode=false,counted=false,dtype=float64,padding=SAME,strides=3x2,window=2x2
    - pooling/nonfinite_lanes/*
    - pooling/typed_last_window/*
    - pooling/typed_nonfinite/at=middle,dtype=float64,op=max_pool2d,special=nan
    - pooling/typed_tails/*
    - pow/scalar_bases/base=1,dtype=float64
    - pow/scalar_exponents/const=y,dtype=float64,exponent=0
    - pow/special_values/dtype=float64,name=zeros_and_ones
    - reduce_values/attributes/axes=-2x0,dtype=float64,keepdims=true,op=reduce_prod
    - reduce_values/attributes/axes=2x,dtype=float64,keepdims=true,op=reduce_sum
    - reduce_values/attributes/axes=empty,dtype=float64,keepdims=true,op=reduce_min
    - reduce_values/nan_lanes/*
    - reduce_values/nonfinite/*value=nan
    - reduce_values/nonfinite/axis=1,dtype=float64,length=9,op=reduce_max,value=-inf
    - reduce_values/nonfinite_pairs/dtype=float64,op=reduce_max
    - reduce_values/nonfinite_pairs/dtype=float64,op=reduce_min
    - reduce_values/small_integers/*op=reduce_prod
    - reduce_values/small_integers/*op=reduce_sum
    - scatter_values/other_floats/*name=nan_in_max,*
    - softmax/extreme/dtype=float64,name=both_ends,op=softmax
    - softmax/logits_in_other_types/*name=peaks,op=softmax
    - softmax/nonfinite_rows/dtype=float64,op=softmax
    - top_k/signed_zeros/*
    - top_k/typed_lanes/*
    - unary_exact/ends_of_integer_types/bits=32,dtype=float64,op=round
    - unary_exact/rounding/*name=around_a_half,op=ceil,*
    - unary_exact/rounding/*name=around_a_half,op=floor,*
    - unary_exact/rounding/*name=around_an_even_tie,op=ceil,*
    - unary_exact/rounding/*name=around_an_even_tie,op=floor,*
    - unary_exact/rounding/*name=around_an_integer,op=round,*
    - unary_exact/rounding/*name=around_an_odd_tie,op=ceil,*
    - unary_exact/rounding/*name=around_an_odd_tie,op=floor,*
    - unary_exact/rounding/*name=ties,*
    - unary_shapes/constant/dtype=float64,op=ceil
    - unary_shapes/constant/dtype=float64,op=floor
    - unary_shapes/constant/dtype=float64,op=round
    - unary_shapes/constant/dtype=float64,op=sign
    - unary_shapes/dtypes/dtype=float64,op=ceil
    - unary_shapes/dtypes/dtype=float64,op=floor
    - unary_shapes/dtypes/dtype=float64,op=round
    - unary_shapes/dtypes/dtype=float64,op=sign
    - unary_shapes/large/dtype=float64,op=ceil,shape=17x241
    - unary_shapes/large/dtype=float64,op=floor,shape=17x241
    - unary_shapes/large/dtype=float64,op=round,shape=17x241
    - unary_shapes/large/dtype=float64,op=sign,shape=17x241
    - unary_shapes/other_tails/*op=ceil
    - unary_shapes/other_tails/*op=floor
    - unary_shapes/other_tails/*op=round
    - unary_shapes/other_tails/*op=sign
    - unary_values/dense/dtype=float64,op=ceil
    - unary_values/dense/dtype=float64,op=floor
    - unary_values/dense/dtype=float64,op=round
    - unary_values/dense/dtype=float64,op=sign
    - unary_values/ends_of_exp/dtype=float64,name=underflows,op=exp
    - unary_values/largest/dtype=float64,op=erf
    - unary_values/largest/dtype=float64,op=sign
    - unary_values/magnitudes/*op=sign
    - unary_values/magnitudes/dtype=float64,name=small,op=ceil
    - unary_values/magnitudes/dtype=float64,name=small,op=floor
    - unary_values/magnitudes/dtype=float64,name=small,op=round
    - unary_values/mixed_magnitudes/dtype=float64,op=ceil
    - unary_values/mixed_magnitudes/dtype=float64,op=floor
    - unary_values/mixed_magnitudes/dtype=float64,op=round
    - unary_values/negative_nan/dtype=float64,op=abs
    - unary_values/negative_nan/dtype=float64,op=ceil
    - unary_values/negative_nan/dtype=float64,op=floor
    - unary_values/negative_nan/dtype=float64,op=neg
    - unary_values/negative_nan/dtype=float64,op=round
    - unary_values/negative_nan/dtype=float64,op=sign
    - unary_values/smallest/dtype=float64,op=cos
    - unary_values/smallest/dtype=float64,op=erf
    - unary_values/smallest/dtype=float64,op=exp
    - unary_values/smallest/dtype=float64,op=round
    - unary_values/smallest/dtype=float64,op=sin
    - unary_values/special_values/*op=sign,*
    - unary_values/special_values/dtype=float64,op=abs,value=-0.0
    - unary_values/special_values/dtype=float64,op=abs,value=0.0
    - unary_values/special_values/dtype=float64,op=abs,value=nan
    - unary_values/special_values/dtype=float64,op=ceil,value=-0.0
    - unary_values/special_values/dtype=float64,op=ceil,value=0.0
    - unary_values/special_values/dtype=float64,op=ceil,value=nan
    - unary_values/special_values/dtype=float64,op=floor,value=-0.0
    - unary_values/special_values/dtype=float64,op=floor,value=0.0
    - unary_values/special_values/dtype=float64,op=floor,value=nan
    - unary_values/special_values/dtype=float64,op=neg,value=-0.0
    - unary_values/special_values/dtype=float64,op=neg,value=0.0
    - unary_values/special_values/dtype=float64,op=neg,value=nan
    - unary_values/special_values/dtype=float64,op=round,value=-0.0
    - unary_values/special_values/dtype=float64,op=round,value=0.0
    - unary_values/special_values/dtype=float64,op=round,value=nan
    - unary_values/subnormals/dtype=float64,op=round
    - unary_values/whole_numbers/dtype=float64,op=abs
    - unary_values/whole_numbers/dtype=float64,op=ceil
    - unary_values/whole_numbers/dtype=float64,op=floor
    - unary_values/whole_numbers/dtype=float64,op=neg
    - unary_values/whole_numbers/dtype=float64,op=round
    - unary_values/whole_numbers/dtype=float64,op=sign
    - weights/dtypes/*op=assert_broadcastable,*
    - weights/round_scalars/*
  verdict: fail
  count: 1192
  reason: The CPU plugin computes and even copies float64 as float32, and saturates infinity on the way in
- match:
    dtype: [int64, uint64]
    id:
    - activation_attributes/extreme_integer_relu/dtype=int64
    - activation_attributes/integer_relu/dtype=int64,source=bands
    - arg_extrema/dtypes/*
    - arg_extrema/range_ends/*
    - arithmetic_integers/*
    - arithmetic_shapes/broadcast_dtypes/dtype=int64,op=pow,x=3x1x19,y=5x1
    - bits/*
    - clamp/extreme_integers/*
    - clamp/wide_integers/*
    - comparisons/constant_scalars/*
    - comparisons/integer_range_ends/*
    - comparisons/integers/*
    - concat/*
    - cumsum/integers/*
    - cumsum/range_ends/dtype=int64,*
    - data_format_vec_permute/dynamic/*
    - data_format_vec_permute/extreme/dtype=int64
    - data_format_vec_permute/formats/*
    - data_format_vec_permute/other_letters/*
    - depth_and_space/dtypes/*
    - gather/row_lengths/*
    - gather_values/dtypes/*
    - gather_values/extreme_integers/dtype=int64,*
    - layout/*
    - matmul/top_bit/*
    - matmul/wide_integers/*
    - pad/*
    - pow/*
    - reduce_axes/identities/*op=reduce_max
    - reduce_axes/identities/*op=reduce_min
    - reduce_values/*
    - resize_nearest/dtypes/dtype=int64
    - resize_nearest/typed_modes/*dtype=int64,*
    - roll/*
    - scatter_values/*
    - select/*
    - top_k/close_values/dtype=int64,*
    - top_k/dtypes/*
    - top_k/range_ends/*
    - triangular/*
    - unary_exact/*
    - weights/dtypes/*op=broadcast_weights,*
    - weights/tails_of_dtypes/*
    without_id:
    - arithmetic_integers/constant_divisors/divisor=-1,dtype=int64,op=trunc_mod
    - arithmetic_integers/constant_divisors/divisor=1,dtype=int64,op=floor_mod
    - arithmetic_integers/magnitudes/*name=near_top,op=squared_difference
    - arithmetic_integers/magnitudes/dtype=uint64,name=near_bottom,*
    - arithmetic_integers/magnitudes/dtype=uint64,name=near_top,op=maximum
    - arithmetic_integers/magnitudes/dtype=uint64,name=near_top,op=minimum
    - arithmetic_integers/range_ends/dtype=uint64,name=differences,op=sub
    - arithmetic_integers/range_ends/dtype=uint64,name=products,op=mul
    - arithmetic_integers/range_ends/dtype=uint64,name=sums,op=add
    - arithmetic_integers/signs/*
    - bits/one_distance/distance=none,dtype=int64,op=shift_left
    - comparisons/integer_range_ends/*op=equal
    - comparisons/integer_range_ends/*op=not_equal
    - data_format_vec_permute/formats/dst=NCDHW,dtype=int64,matrix=false,spatial=true,src=NDHWC
    - data_format_vec_permute/formats/dst=NCHW,dtype=int64,matrix=false,spatial=true,src=NCHW
    - data_format_vec_permute/formats/dst=WCHN,dtype=int64,matrix=false,spatial=true,src=NHWC
    - pad/dtypes/*mode=wrap
    - pow/integer_range_ends/dtype=uint64
    - pow/integers/dtype=int64,name=small
    - pow/integers/dtype=uint64,*
    - reduce_values/attributes/*op=reduce_sum
    - reduce_values/attributes/axes=0x2,dtype=int64,keepdims=true,op=reduce_prod
    - reduce_values/attributes/axes=2x,dtype=uint64,keepdims=false,op=reduce_mean
    - reduce_values/attributes/axes=empty,*
    - reduce_values/close_extrema/*dtype=uint64,*
    - reduce_values/extreme_sums/dtype=uint64,op=reduce_sum
    - reduce_values/truncation/*
    - reduce_values/whole_means/*
    - select/extreme_integers/dtype=uint64
    - unary_exact/integers_near_zero/*
  verdict: fail
  count: 640
  reason: The CPU plugin computes and even copies 64-bit integers as int32, and some of its kernels then go through float32
- match:
    dtype: [int32, uint32]
    id:
    - activation_attributes/extreme_integer_relu/dtype=int32
    - activation_attributes/integer_relu/dtype=int32,source=bands
    - arithmetic_integers/constant_divisors/*
    - arithmetic_integers/constant_divisors_at_their_limits/*
    - arithmetic_integers/magnitudes/*op=div
    - arithmetic_integers/magnitudes/*op=floor_mod
    - arithmetic_integers/magnitudes/*op=trunc_mod
    - arithmetic_integers/magnitudes/dtype=int32,name=any,op=floor_div
    - arithmetic_integers/magnitudes/dtype=int32,name=large_by_small,op=floor_div
    - arithmetic_integers/magnitudes/dtype=uint32,*op=floor_div
    - arithmetic_integers/negative_constant_divisors/*
    - arithmetic_integers/range_ends/*op=div
    - arithmetic_integers/range_ends/*op=floor_div
    - arithmetic_integers/range_ends/*op=floor_mod
    - arithmetic_integers/range_ends/*op=trunc_mod
    - arithmetic_shapes/broadcast/*op=pow,*y=5x7
    - arithmetic_shapes/broadcast/dtype=int32,op=pow,x=2x1x2x3x1x2x3,y=3x2x1x2x1x3
    - arithmetic_shapes/broadcast/dtype=int32,op=pow,x=2x1x3x1x2x1,y=1x3x1x4x1x5
    - arithmetic_shapes/broadcast/dtype=int32,op=pow,x=2x1x4x1x3,y=5x1x2x3
    - arithmetic_shapes/broadcast/dtype=int32,op=pow,x=2x1x5,y=2x3x5
    - arithmetic_shapes/broadcast/dtype=int32,op=pow,x=2x3x4x5,y=2x1x1x5
    - arithmetic_shapes/broadcast/dtype=int32,op=pow,x=4x,y=4x1
    - arithmetic_shapes/broadcast/dtype=int32,op=pow,x=4x4x4,y=4x4
    - arithmetic_shapes/broadcast/dtype=int32,op=pow,x=5x7,y=7x
    - arithmetic_shapes/dynamic/dtype=int32,op=pow
    - arithmetic_shapes/large/*op=pow,*
    - arithmetic_shapes/tails/dtype=int32,form=rows,length=15,op=pow
    - bits/blocks/op=shift_right,*
    - bits/broadcast/*
    - bits/constants/*op=shift_right,*
    - bits/dtypes/*op=shift_right
    - bits/dynamic/*op=shift_right
    - bits/every_distance/*op=shift_right
    - bits/every_distance_at_range_ends/*op=shift_right
    - bits/fresh_data/*op=shift_right
    - bits/hidden/hide=dims,op=shift_right
    - bits/one_distance/*
    - bits/tails/dtype=int32,form=same,length=15,op=shift_right
    - bits/tails/dtype=int32,form=scalar_y,length=33,op=shift_right
    - bits/tails/dtype=uint32,form=rows,length=9,op=shift_right
    - bits/tails/dtype=uint32,form=scalar_x,length=32,op=shift_right
    - matmul/long_sums/*
    - matmul/top_bit/*
    - matmul/wide_integers/*
    - pad/values/dtype=int32,value=16777217
    - pad/values/dtype=uint32,*
    - pow/integer_range_ends/dtype=int32
    - pow/integers/dtype=int32,name=first_powers
    - pow/integers/dtype=int32,name=long_exponents
    - pow/integers/dtype=int32,name=powers_of_three
    - pow/known_answers/name=beyond_float32
    - pow/scalar_integer_exponents/dtype=int32,*
    - reduce_values/attributes/*op=reduce_min
    - reduce_values/attributes/axes=0x2,dtype=int32,keepdims=false,op=reduce_max
    - reduce_values/close_extrema/*dtype=int32,*
    - reduce_values/extrema/*
    - reduce_values/extreme_sums/dtype=int32,*
    - reduce_values/extreme_sums/dtype=uint32,op=reduce_mean
    - reduce_values/full_sums/*
    - reduce_values/integer_sums/*
    - reduce_values/known_answers/name=sum_beyond_float32
    - reduce_values/range_ends/*
    - reduce_values/unsigned_lanes/*
    - resize_nearest/dtypes/dtype=int32
    - resize_nearest/extreme_integers/dtype=int32
    - resize_nearest/typed_modes/*dtype=int32,*
    without_id:
    - arithmetic_integers/constant_divisors/divisor=-1,dtype=int32,op=floor_mod
    - arithmetic_integers/constant_divisors/divisor=1,dtype=int32,op=trunc_mod
    - bits/broadcast/*op=bitwise_and,*
    - bits/broadcast/*op=bitwise_or,*
    - bits/broadcast/*op=bitwise_xor,*
    - bits/broadcast/*op=shift_left,*
    - bits/broadcast/*y=empty
    - bits/one_distance/*op=shift_left
    - bits/one_distance/distance=half,dtype=int32,op=shift_right
  verdict: fail
  count: 187
  reason: 32-bit integers are computed in float32, and uint32 is read as int32 first
- match:
    op: [floor_mod, trunc_mod]
    dtype: [bfloat16, float16, float32, float64]
    id:
    - arithmetic_floats/constant_against_nonfinite/*value=inf
    - arithmetic_floats/constant_scalars/dtype=float32,op=trunc_mod,value=-0.1
    - arithmetic_floats/huge_quotients/*
    - arithmetic_floats/inexact_constants/*
    - arithmetic_floats/lone_nan/*
    - arithmetic_floats/range_ends/*
    - arithmetic_floats/special_values/*name=infinities,*
    - arithmetic_floats/special_values/*name=subnormal,*
    - arithmetic_floats/values/dtype=bfloat16,name=every_magnitude,*
    - arithmetic_floats/values/dtype=float32,name=every_magnitude,*
    - arithmetic_floats/values/dtype=float32,name=ordinary,*
    - arithmetic_floats/values/dtype=float64,*
    - arithmetic_floats/whole_numbers/dtype=float32,*
    - arithmetic_floats/whole_numbers/dtype=float64,*
    - arithmetic_floats/zero_divisors/dtype=float64,*
    - arithmetic_shapes/blocks/*
    - arithmetic_shapes/broadcast/*
    - arithmetic_shapes/broadcast_dtypes/dtype=float64,*
    - arithmetic_shapes/constants/*
    - arithmetic_shapes/dynamic/*
    - arithmetic_shapes/fresh_data/*
    - arithmetic_shapes/hidden/hide=dims,*
    - arithmetic_shapes/tails/*form=same,*
    - arithmetic_shapes/tails/*form=scalar_y,*
    without_id:
    - arithmetic_floats/huge_quotients/dtype=float16,name=power_of_two,*
    - arithmetic_floats/range_ends/dtype=float16,*
    - arithmetic_shapes/broadcast/*y=1x1x1
    - arithmetic_shapes/broadcast/dtype=float32,op=floor_mod,x=empty,y=empty
  verdict: fail
  count: 137
  reason: Mod is x - trunc(x / y) * y in float32, which is inexact, overflows, and makes NaN of an infinite y
- match:
    op: [conv2d, depthwise_conv2d]
    dtype: int8
    tag: quantized
    id: conv_quantized/*
    without_id:
    - conv_quantized/activations/*scheme=int8
    - conv_quantized/activations/activation=relu,*
    - conv_quantized/attributes/*scheme=int8,*
    - conv_quantized/attributes/batch=1,bias=false,const=true,dilations=2x1,kernel=1x1,multiplier=1,op=conv2d,padding=SAME,scheme=int8_per_channel,strides=2x2
    - conv_quantized/cancelled_sums/*
    - conv_quantized/channel_tails/*op=conv2d,*
    - conv_quantized/channel_tails/*scheme=int8
    - conv_quantized/conventions/*requantize=double,*
    - conv_quantized/conventions/*requantize=double_up,*
    - conv_quantized/conventions/*requantize=single,*
    - conv_quantized/dynamic/*scheme=int8
    - conv_quantized/edges/name=many_taps,op=conv2d,scheme=int8_per_channel
    - conv_quantized/extreme_products/*op=conv2d,*
    - conv_quantized/extreme_products/*scheme=int8
    - conv_quantized/fresh_data/*scheme=int8
    - conv_quantized/groups/*scheme=int8
    - conv_quantized/invalid/*
    - conv_quantized/large_multipliers/*scheme=int8
    - conv_quantized/layers/name=block,op=conv2d,scheme=int8_per_channel
    - conv_quantized/long_sums/scheme=int8
    - conv_quantized/small_multipliers/*scheme=int8
    - conv_quantized/tuned_shapes/*op=conv2d,*
    - conv_quantized/width_tails/*scheme=int8,*
    - conv_quantized/width_tails/op=conv2d,*
    - conv_quantized/windows/*op=conv2d,*
    - conv_quantized/windows/*scheme=int8,*
  verdict: error
  count: 130
  reason: The ONNX reader puts QLinearConv's scales on the filter's input channels, not its output channels. It refuses
    the model unless they are as many
- match:
    op: top_k
    id:
    - top_k/dtypes/dtype=int16,largest=true
    - top_k/dtypes/dtype=int32,*
    - top_k/dtypes/dtype=int8,*
    - top_k/dtypes/dtype=uint16,largest=false
    - top_k/dtypes/dtype=uint8,*
    - top_k/infinities/*
    - top_k/long/k=300,*
    - top_k/long/k=4099,*
    - top_k/long/k=50,*
    - top_k/orders/k=37,*name=equal
    - top_k/range_ends/*
    - top_k/signed_zeros/*k=7,*
    - top_k/ties/*k=17,*
    - top_k/ties/*k=40,*
    - top_k/ties/*k=70,*
    - top_k/ties/axis=-1,*k=1,*
    without_id:
    - top_k/infinities/dtype=float64,*
    - top_k/range_ends/dtype=float64,*
    - top_k/range_ends/dtype=int64,*
    - top_k/range_ends/dtype=uint32,*
    - top_k/range_ends/dtype=uint64,*
  verdict: fail
  count: 63
  reason: TopK does not put the lower index first among equal values
- match:
    op: [clamp, conv2d, conv3d, depthwise_conv2d, fully_connected, hard_sigmoid, relu]
    dtype: [bfloat16, float16, float32, float64]
    tag: nonfinite
    id:
    - activation_attributes/alpha_and_special_values/*
    - activation_exhaustive/nonfinite/*
    - activation_values/*
    - clamp/special_values/*values=nanxnan
    - conv2d/nonfinite_inputs/*kernel=3x3,special=nan
    - conv2d/nonfinite_inputs/activation=relu6,at=last,kernel=1x1,special=nan
    - conv3d/nonfinite/activation=relu6,at=middle,special=nan
    - depthwise_conv2d/nonfinite_inputs/*at=last,*special=nan
    - depthwise_conv2d/nonfinite_inputs/activation=relu6,at=diagonal,kernel=1x1,special=nan
    - fully_connected/nonfinite/*at=middle,*special=nan
    - fully_connected/nonfinite/activation=relu6,at=last,operand=bias,special=nan
    without_id:
    - activation_values/special_values/*value=-inf
    - activation_values/special_values/*value=inf
  verdict: fail
  count: 62
  reason: Relu, Clip and HardSigmoid turn NaN into a limit
- match:
    op: [max_pool2d, reduce_max, reduce_min]
    dtype: [bfloat16, float16, float32, float64]
    tag: nonfinite
    id:
    - pooling/nonfinite/*special=nan
    - pooling/nonfinite_global/*special=nan
    - pooling/nonfinite_lanes/*
    - pooling/typed_nonfinite/*special=nan
    - reduce_values/long_nan/at=first,*
    - reduce_values/long_nan/at=middle,*
    - reduce_values/nan_lanes/*
    - reduce_values/nonfinite/*value=nan
    - reduce_values/nonfinite_lanes/*value=nan
    - reduce_values/nonfinite_pairs/*
  verdict: fail
  count: 52
  reason: MaxPool, ReduceMax and ReduceMin drop NaN
- match:
    op: [maximum, minimum]
    dtype: [bfloat16, float16, float32, float64]
    tag: nonfinite
    id: arithmetic_floats/*
    without_id:
    - arithmetic_floats/constant_against_nonfinite/*value=nan
    - arithmetic_floats/lone_nan/*operand=y
    - arithmetic_floats/nan_in_extrema/*name=in_y,*
    - arithmetic_floats/nan_in_extrema/*name=in_y_against_scalar,*
    - arithmetic_floats/nan_in_extrema/*name=scalar_y,*
    - arithmetic_floats/special_values/*name=infinities,*
  verdict: fail
  count: 47
  reason: Max and Min drop a NaN in their first operand
- match:
    dtype: [bfloat16, float32, float64, uint32]
    id:
    - arg_extrema/dtypes/*dtype=uint32,*
    - arg_extrema/range_ends/dtype=uint32,*
    - arithmetic_integers/magnitudes/dtype=uint32,name=any,op=maximum
    - arithmetic_integers/magnitudes/dtype=uint32,name=any,op=minimum
    - arithmetic_integers/range_ends/dtype=uint32,name=pairs,op=maximum
    - arithmetic_integers/range_ends/dtype=uint32,name=pairs,op=minimum
    - bits/one_distance/distance=most,dtype=uint32,op=shift_left
    - cast/pairs/dtype=bfloat16,to=uint32
    - cast/pairs/dtype=float32,to=uint32
    - cast/pairs/dtype=float64,to=uint32
    - cast/pairs/dtype=uint32,to=bool
    - cast/to_bool/dtype=uint32
    - cast/truncation_ends/*to=uint32
    - clamp/extreme_integers/*
    - clamp/wide_integers/*
    - comparisons/integer_range_ends/*
    - comparisons/integers/dtype=uint32,name=neighbours,op=greater
    - comparisons/integers/dtype=uint32,name=neighbours,op=greater_equal
    - comparisons/integers/dtype=uint32,name=neighbours,op=less
    - comparisons/integers/dtype=uint32,name=neighbours,op=less_equal
    - scatter_values/extrema/dtype=uint32,*
    - top_k/dtypes/dtype=uint32,*
    - top_k/range_ends/dtype=uint32,*
    - unary_exact/extreme_integers/*
    - unary_exact/integers/*
    without_id:
    - comparisons/integer_range_ends/dtype=uint32,op=equal
    - comparisons/integer_range_ends/dtype=uint32,op=not_equal
  verdict: fail
  count: 45
  reason: uint32 is computed as int32
- match:
    op: max_pool2d
    id:
    - pooling/dilated/ceil_mode=true,dilations=1x2,padding=1x1_1x1,strides=2x3,window=2x3
    - pooling/dilated/ceil_mode=true,dilations=1x2,padding=1x1_1x1,strides=2x3,window=3x2
    - pooling/dilated/ceil_mode=true,dilations=2x2,padding=1x1_1x1,strides=2x3,window=3x2
    - pooling/dilated/ceil_mode=true,dilations=3x1,padding=1x1_1x1,strides=2x3,window=2x3
    - pooling/dilated/ceil_mode=true,dilations=3x1,padding=1x1_1x1,strides=2x3,window=3x2
    - pooling/dynamic_image/ceil_mode=true,name=max,padding=1x1_1x1
    - pooling/dynamic_image/ceil_mode=true,name=max,padding=VALID
    - pooling/last_window/*size=5,*
    - pooling/last_window/name=max,size=6,width=3
    - pooling/remainders/*rounding=ceil,*width=1
    - pooling/remainders/*rounding=ceil,size=11,*
    - pooling/remainders/op=max_pool2d,rounding=ceil,size=10,stride=4,width=2
    - pooling/remainders/op=max_pool2d,rounding=ceil,size=8,stride=3,width=2
    - pooling/remainders/op=max_pool2d,rounding=ceil,size=8,stride=4,width=2
    - pooling/remainders/op=max_pool2d,rounding=ceil,size=8,stride=4,width=3
    - pooling/remainders/op=max_pool2d,rounding=ceil,size=9,stride=3,width=2
    - pooling/typed_last_window/dtype=bfloat16,op=max_pool2d
    - pooling/typed_last_window/dtype=float16,op=max_pool2d
    - pooling/typed_last_window/dtype=float64,op=max_pool2d
    - pooling/typed_last_window/dtype=int8,op=max_pool2d
    - pooling/typed_last_window/dtype=uint8,op=max_pool2d
    - pooling/windows/ceil_mode=true,name=max,padding=0x1_1x0,strides=2x2,window=2x2
    - pooling/windows/ceil_mode=true,name=max,padding=1x1_1x1,strides=2x2,window=2x2
    - pooling/windows/ceil_mode=true,name=max,padding=1x1_1x1,strides=3x2,window=2x2
    - pooling_quantized/last_window/*
  verdict: fail
  count: 37
  reason: With ceil_mode, MaxPool keeps a last window that starts in the padding
- match:
    op: cast
    id:
    - cast/float_ends/dtype=float64,to=float64
    - cast/float_ties/dtype=float64,*to=bfloat16
    - cast/float_ties/dtype=float64,*to=float16
    - cast/integer_ends/dtype=int32,to=float64
    - cast/integer_ends/dtype=uint32,to=float64
    - cast/integer_ties/*to=float64
    - cast/known_answers/name=rounds_once
    - cast/nonfinite/*to=float64
    - cast/nonfinite/dtype=float64,to=bfloat16
    - cast/nonfinite/dtype=float64,to=float32
    - cast/overflow/dtype=float64,*
    - cast/pairs/dtype=float64,to=bfloat16
    - cast/pairs/dtype=float64,to=float64
    - cast/pairs/dtype=float64,to=int64
    - cast/pairs/dtype=float64,to=uint64
    - cast/pairs/dtype=int32,to=float64
    - cast/pairs/dtype=int64,to=float64
    - cast/pairs/dtype=uint32,to=float64
    - cast/pairs/dtype=uint64,to=float64
    - cast/subnormal_inputs/dtype=float64,to=bool
    - cast/subnormal_inputs/dtype=float64,to=float64
    - cast/subnormal_results/dtype=float64,to=bfloat16
    - cast/to_bool/dtype=float64
    - cast/truncation_ends/dtype=float64,to=int64
    - cast/truncation_ends/dtype=float64,to=uint64
  verdict: fail
  count: 36
  reason: The CPU plugin computes and even copies float64 as float32, and saturates infinity on the way in
- match:
    op: conv2d
    dtype: int8
    tag: quantized
    id:
    - conv_quantized/attributes/batch=1,bias=false,const=true,dilations=2x1,kernel=1x1,multiplier=1,op=conv2d,padding=SAME,scheme=int8_per_channel,strides=2x2
    - conv_quantized/channel_tails/*
    - conv_quantized/edges/name=many_taps,op=conv2d,scheme=int8_per_channel
    - conv_quantized/extreme_products/*scheme=int8_per_channel
    - conv_quantized/layers/name=block,op=conv2d,scheme=int8_per_channel
    - conv_quantized/tuned_shapes/*
    - conv_quantized/width_tails/*scheme=int8_per_channel,*
    - conv_quantized/windows/*scheme=int8_per_channel,*
    without_id:
    - conv_quantized/channel_tails/*scheme=int8
    - conv_quantized/channel_tails/channels=1,kernel=5x5,multiplier=1,op=conv2d,scheme=int8_per_channel
  verdict: fail
  count: 35
  reason: The ONNX reader puts QLinearConv's scales on the filter's input channels, not its output channels. Where they
    are as many, the result is wrong
- match:
    dtype: [bool, float32]
    tag: invalid
    id:
    - arg_extrema/invalid/name=empty_axis,*
    - attention/invalid/name=long_mask
    - attention/invalid/name=mask_rank
    - broadcast_to/invalid/hide=null,name=negative
    - conv2d/invalid/*name=bias_rank
    - conv2d/invalid/*name=no_groups
    - conv3d/invalid/name=no_groups
    - cumsum/invalid/exclusive=false,name=scalar,reverse=false
    - fully_connected/invalid/*name=batched_weights
    - layer_norm/invalid/name=axis_too_high,op=rms_norm
    - layer_norm/invalid/name=scale_enlarges_x,op=rms_norm
    - prelu/invalid/*name=outer_axis
    - reduce_axes/invalid/name=axis_of_scalar,*
    - reshape/invalid/hide=null,name=squeeze_long_axis
    - reshape/invalid/hide=null,name=squeeze_one_long_axis
    - resize_bilinear/invalid/coordinates=half_pixel,hide=null,name=negative_sizes
    - resize_nearest/invalid/hide=null,name=negative_sizes
    - transpose_conv2d/invalid/name=negative_output_padding
    - transpose_conv2d/invalid/name=negative_padding
  verdict: fail
  count: 30
  reason: OpenVINO does not check these arguments
- match:
    op: [log_softmax, softmax]
    dtype: [bfloat16, float16, float32, float64]
    tag: nonfinite
    id:
    - softmax/nonfinite/at=first,*special=nan
    - softmax/nonfinite/at=last,axis=1,length=35,op=softmax,special=nan
    - softmax/nonfinite/at=last,axis=1,length=5,op=softmax,special=nan
    - softmax/nonfinite/at=middle,*special=nan
    - softmax/nonfinite_half/at=first,*special=nan
    - softmax/nonfinite_half/at=last,op=softmax,special=nan
    - softmax/nonfinite_in_every_lane/*special=nan
    - softmax/nonfinite_rows/*
    without_id: softmax/nonfinite_rows/dtype=float64,op=log_softmax
  verdict: fail
  count: 30
  reason: Softmax and LogSoftmax make only the element itself NaN, not its row, where it is NaN or infinite
- match:
    op: [shift_left, shift_right]
    dtype: [int8, uint8]
    id:
    - bits/broadcast/*op=shift_left,*y=5x7
    - bits/broadcast/*op=shift_left,x=2x3x4x5,*
    - bits/broadcast/*op=shift_left,x=5x7,*
    - bits/broadcast/*y=3x2x1x2x1x3
    - bits/broadcast/dtype=uint8,op=shift_left,x=19x,y=1x1x1
    - bits/broadcast/dtype=uint8,op=shift_left,x=1x3x1x5,y=2x1x4x1
    - bits/broadcast/dtype=uint8,op=shift_left,x=2x1x3x1x2x1,y=1x3x1x4x1x5
    - bits/broadcast/dtype=uint8,op=shift_left,x=2x1x4x1x3,y=5x1x2x3
    - bits/broadcast/dtype=uint8,op=shift_left,x=2x1x5,y=2x3x5
    - bits/broadcast/dtype=uint8,op=shift_left,x=3x7,y=empty
    - bits/broadcast/dtype=uint8,op=shift_left,x=4x,y=4x1
    - bits/broadcast/dtype=uint8,op=shift_left,x=4x4x4,y=4x4
    - bits/broadcast/dtype=uint8,op=shift_left,x=5x1,y=1x7
    - bits/broadcast/dtype=uint8,op=shift_left,x=empty,y=3x7
    - bits/dtypes/dtype=uint8,*op=shift_left
    - bits/every_distance/dtype=uint8,op=shift_left
    - bits/every_distance_at_range_ends/dtype=int8,*
    - bits/every_distance_at_range_ends/dtype=uint8,op=shift_left
    - bits/one_distance/distance=half,dtype=uint8,op=shift_left
    - bits/one_distance/distance=most,dtype=uint8,op=shift_left
    - bits/one_distance/distance=one,dtype=uint8,op=shift_left
  verdict: fail
  count: 27
  reason: 8-bit BitShift saturates, as if it multiplied or divided by a saturated power of two
- match:
    op: roll
    dtype: [float32, int32]
    id:
    - roll/extreme_shifts/const=false,*
    - roll/extreme_shifts/const=true,index=int32,name=sum_overflows
    - roll/wide_shifts/*const=false,*
    - roll/wide_shifts_of_integers/const=false,*
  verdict: fail
  count: 24
  reason: The composed roll reduces its shifts with Mod, which goes through float32, after int64 is cut to int32
- match:
    op: [conv2d, conv3d, fully_connected, layer_norm, matmul, transpose_conv2d]
    tag: empty
    id:
    - contraction_quantized/empty/name=no_terms,*
    - conv2d/empty/name=no_inputs,*
    - conv2d/empty/name=no_outputs,*
    - conv3d/no_input_channels/
    - fully_connected/empty/*name=no_terms
    - fully_connected/empty/*name=no_units
    - layer_norm/empty/op=layer_norm,shape=3x0
    - matmul/empty/const=y,name=no_batches
    - matmul/empty/const=y,name=no_columns
    - matmul/no_terms/const=y,*
    - transpose_conv2d/no_input_channels/
  verdict: error
  count: 23
  reason: The ONNX reader takes a constant without elements for a scalar
- match:
    op: cast
    id:
    - cast/integer_ends/dtype=int64,to=uint64
    - cast/integer_ends/dtype=uint32,to=int64
    - cast/integer_ends/dtype=uint32,to=uint64
    - cast/integer_ends/dtype=uint64,to=int64
    - cast/pairs/dtype=bfloat16,to=int64
    - cast/pairs/dtype=bfloat16,to=uint64
    - cast/pairs/dtype=float32,to=int64
    - cast/pairs/dtype=float32,to=uint64
    - cast/pairs/dtype=int64,to=int64
    - cast/pairs/dtype=int64,to=uint64
    - cast/pairs/dtype=uint32,to=int64
    - cast/pairs/dtype=uint32,to=uint64
    - cast/pairs/dtype=uint64,to=bool
    - cast/pairs/dtype=uint64,to=int64
    - cast/pairs/dtype=uint64,to=uint64
    - cast/to_bool/dtype=int64
    - cast/to_bool/dtype=uint64
    - cast/truncation_ends/dtype=bfloat16,to=int64
    - cast/truncation_ends/dtype=bfloat16,to=uint64
    - cast/truncation_ends/dtype=float32,to=int64
    - cast/truncation_ends/dtype=float32,to=uint64
  verdict: fail
  count: 21
  reason: The CPU plugin computes and even copies 64-bit integers as int32, and some of its kernels then go through float32
- match:
    op: floor_div
    dtype: [bfloat16, float16, float32, float64]
    id:
    - arithmetic_floats/inexact_constants/dtype=float64,op=floor_div,ops=floor_div-416d5800,value=1.0283
    - arithmetic_floats/range_ends/dtype=bfloat16,name=every_pair,op=floor_div
    - arithmetic_floats/range_ends/dtype=float32,name=every_pair,op=floor_div
    - arithmetic_floats/range_ends/dtype=float64,*
    - arithmetic_floats/special_values/dtype=bfloat16,name=subnormal,op=floor_div
    - arithmetic_floats/special_values/dtype=float32,name=subnormal,op=floor_div
    - arithmetic_floats/special_values/dtype=float64,*
    - arithmetic_floats/values/dtype=bfloat16,name=close_and_negative,op=floor_div
    - arithmetic_floats/values/dtype=float32,name=close_and_negative,op=floor_div
    - arithmetic_floats/values/dtype=float64,name=close_and_negative,op=floor_div
    - arithmetic_floats/values/dtype=float64,name=every_magnitude,op=floor_div
    - arithmetic_floats/whole_numbers/*
    - arithmetic_floats/zero_divisors/dtype=float64,op=floor_div
  verdict: fail
  count: 19
  reason: Div multiplies by the reciprocal, so 41 / 41 is 0.99999994, and a subnormal divisor gives infinity. The composed
    floor_div takes the floor of that
- match:
    op: [broadcast_to, broadcast_weights, data_format_dim_map, gather, pad, prelu, roll]
    dtype: [float32, int32, int64]
    tag: empty
    id:
    - broadcast_to/empty/shape=0x1,to=2x0x3
    - data_format_dim_map/shapes/*
    - gather/empty/*
    - pad/empty/mode=symmetric,pads=1x2_0x0,shape=3x0
    - prelu/empty/const=false,shape=2x0,slope=0x
    - roll/empty/*const=false,*
    - weights/empty/*weights=0x1
  verdict: crash
  count: 18
  reason: An empty tensor makes the CPU plugin divide by zero
- match:
    op: avg_pool2d
    id:
    - pooling/counted_edges/name=overhang_beyond_padding
    - pooling/dynamic_image/ceil_mode=true,name=mean_counted,padding=1x1_1x1
    - pooling/known_answers/name=overhang_uncounted
    - pooling/last_window/name=mean_counted,size=4,width=3
    - pooling/last_window/name=mean_counted,size=6,width=3
    - pooling/mean_attributes/batch=2,ceil_mode=true,counted=true,dtype=float16,padding=1x1_1x1,strides=3x2,window=3x3
    - pooling/typed_last_window/*
    - pooling/windows/ceil_mode=true,name=mean_counted,padding=0x1_1x0,strides=2x2,window=3x3
    - pooling/windows/ceil_mode=true,name=mean_counted,padding=0x1_1x0,strides=2x2,window=4x3
    - pooling/windows/ceil_mode=true,name=mean_counted,padding=0x1_1x0,strides=3x2,window=3x3
    - pooling/windows/ceil_mode=true,name=mean_counted,padding=0x1_1x0,strides=3x2,window=4x3
    - pooling/windows/ceil_mode=true,name=mean_counted,padding=1x1_1x1,strides=2x2,window=3x3
    - pooling/windows/ceil_mode=true,name=mean_counted,padding=1x1_1x1,strides=3x2,window=4x3
    - pooling_quantized/attributes/batch=2,ceil_mode=true,counted=true,dtype=int16,op=avg_pool2d,padding=1x1_1x1,strides=3x2,window=2x4
    - pooling_quantized/borders/ceil_mode=true,dtype=int16,name=mean_counted,padding=1x1_1x1
    - pooling_quantized/last_window/dtype=int16,op=avg_pool2d
  verdict: fail
  count: 18
  reason: With ceil_mode and count_include_pad, AveragePool counts the overhang beyond the padding
- match:
    op: avg_pool2d
    dtype: [int8, uint8]
    tag: quantized
    id:
    - pooling_quantized/attributes/*padding=SAME,*
    - pooling_quantized/borders/*name=mean_counted,*
    - pooling_quantized/edges/dtype=int8,name=window_exceeds_width,op=avg_pool2d
    - pooling_quantized/last_window/*
    - pooling_quantized/zero_points/*name=mean_counted,offset=127
    - pooling_quantized/zero_points/dtype=int8,name=mean_counted,offset=-128
    - pooling_quantized/zero_points/dtype=uint8,name=mean_counted,offset=0
  verdict: fail
  count: 17
  reason: A quantized AveragePool that counts padding fills it with a stored 0, not the zero point. It also counts the
    overhang of ceil_mode
- match:
    op: [scatter_elements, scatter_nd]
    dtype: float32
    tag: nonfinite
    id:
    - scatter_values/nan_order/*
    - scatter_values/nonfinite/*operand=updates,reduction=max
    - scatter_values/nonfinite/*operand=updates,reduction=min
  verdict: fail
  count: 16
  reason: Scatters with max or min drop a NaN among the updates
- match: {op: [bitwise_and, bitwise_or, bitwise_xor, shift_left], dtype: uint32, id: bits/constants/*}
  verdict: fail
  count: 12
  reason: uint32 is computed as int32, and a constant of 2^31 or more is saturated
- match:
    op: [conv2d, depthwise_conv2d, fully_connected, matmul]
    dtype: [int8, uint8]
    tag: quantized
    id:
    - contraction_quantized/conventions/*requantize=float,*
    - conv_quantized/conventions/*requantize=float,scheme=uint8
  verdict: fail
  count: 12
  reason: The zero point is added before rounding to even, so an odd one sends a tie the other way than ONNX says
- match:
    op: exp
    dtype: [bfloat16, float16, float32]
    tag: nonfinite
    id:
    - unary_exhaustive/nonfinite/*
    - unary_values/lone_nan/*
    - unary_values/negative_nan/dtype=float32,op=exp
    - unary_values/nonfinite_lanes_of_16_bits/*
    - unary_values/special_values/dtype=float32,op=exp,value=nan
  verdict: fail
  count: 11
  reason: Exp of NaN is infinity
- match:
    op: cast
    id:
    - cast/every_value/dtype=int16,to=bfloat16
    - cast/integer_ties/dtype=int16,*to=bfloat16
    - cast/integer_ties/dtype=uint16,k=1,to=bfloat16
    - cast/pairs/dtype=int16,to=bfloat16
    - cast/pairs/dtype=int32,to=bfloat16
    - cast/pairs/dtype=int64,to=bfloat16
    - cast/pairs/dtype=uint16,to=bfloat16
    - cast/pairs/dtype=uint32,to=bfloat16
    - cast/pairs/dtype=uint64,to=bfloat16
  verdict: fail
  count: 10
  reason: 'A Cast from an integer to bfloat16 rounds wrongly: 16511 becomes 16384, not 16512'
- match: {op: [reduce_max, reduce_min], dtype: [float32, float64], tag: [empty, nonfinite]}
  verdict: fail
  count: 10
  reason: ReduceMax and ReduceMin of nothing give the largest finite number, not infinity
- match:
    op: pad
    dtype: [float32, int32]
    id:
    - pad/empty/mode=reflect,pads=0x0_1x2,shape=0x3
    - pad/known_answers/name=reflect_oversize
    - pad/oversize/mode=reflect,*
  verdict: error
  count: 9
  reason: Pad refuses a reflection that is as long as the axis, and any reflection beside an empty axis
- match:
    op: hard_sigmoid
    dtype: [bfloat16, float16, float32, float64]
    id:
    - activation_attributes/ramps/*name=flat
    - activation_attributes/ramps/*name=through_zero
  verdict: fail
  count: 8
  reason: HardSigmoid takes an alpha or a beta of 0 for the default, 0.2 or 0.5
- match:
    op: dequantize
    dtype: [int16, int8, uint8]
    tag: [quantized, wide_accumulator]
    id:
    - dequantize/wide_accumulator/*scale=0.037,*
    - dequantize/wide_accumulator/dtype=int16,scale=0.046875,to=bfloat16
    - dequantize/wide_accumulator/dtype=uint8,scale=0.046875,to=bfloat16
  verdict: fail
  count: 8
  reason: DequantizeLinear to float16 first rounds its float32 scale to float16
- match:
    op: layer_norm
    dtype: [bfloat16, float16, float32, float64]
    id:
    - layer_norm/broadcast_in_other_types/*
    - layer_norm/broadcast_operands/*
    without_id: layer_norm/broadcast_operands/bias_shape=1x1,op=layer_norm,scale_shape=1x4
  verdict: error
  count: 6
  reason: LayerNormalization reshapes its scale and bias, where it should broadcast them
- match: {op: [avg_pool2d, max_pool2d], dtype: [float32, int8], tag: empty}
  verdict: error
  count: 6
  reason: Pooling refuses an empty batch or no channels
- match:
    op: attention
    dtype: [bfloat16, float16, float32, float64]
    tag: extreme
    id:
    - attention/odd_scales/*scale=0
    - attention/odd_scales_in_other_types/*scale=0
  verdict: fail
  count: 5
  reason: Attention takes a scale of 0 for the default
- match:
    op: [broadcast_to, shift_left, shift_right]
    dtype: [float32, int32, uint8]
    id:
    - bits/broadcast/*x=empty,y=empty
    - broadcast_to/ranks/shape=empty,to=empty
  verdict: fail
  count: 5
  reason: A scalar result of BitShift or Expand has the shape [1]
- match:
    op: [conv2d, depthwise_conv2d, fully_connected]
    dtype: int8
    tag: quantized
    id:
    - contraction_quantized/activations/activation=relu,bias=false,scheme=int8_per_channel
    - conv_quantized/activations/activation=relu,*scheme=int8_per_channel
  verdict: crash
  count: 5
  reason: The ONNX reader dies on a Clip that follows a QLinearConv or QLinearMatMul which it could not convert
- match: {op: cumsum, dtype: bfloat16, id: ['cumsum/precision/*exclusive=true,*', cumsum/wide_accumulator/*]}
  verdict: fail
  count: 5
  reason: 'bfloat16 CumSum rounds each partial sum to bfloat16, and wrongly: 256 + 1.5 is 256'
- match:
    op: softplus
    dtype: float32
    id:
    - activation_values/corners/dtype=float32,function=softplus
    - activation_values/ends_of_exp/dtype=float32,function=softplus
    - activation_values/saturating/*
  verdict: fail
  count: 4
  reason: Softplus of a large negative number is off by up to 8e-6, and can be negative
- match:
    op: [broadcast_to, broadcast_weights]
    dtype: [float32, int32]
    tag: empty
    id:
    - broadcast_to/empty/shape=1x3,to=0x3
    - broadcast_to/empty/shape=3x1,to=3x0
    - weights/empty/*weights=1x3
  verdict: fail
  count: 4
  reason: Expand leaves an axis of 1 as it is when asked for 0
- match: {op: cast, dtype: [bfloat16, float16, float32, float64], tag: nonfinite, id: cast/nonfinite/*to=bool}
  verdict: fail
  count: 4
  reason: A Cast of NaN to bool gives false
- match: {op: [conv2d, depthwise_conv2d], dtype: [int8, uint8], tag: quantized, id: conv_quantized/cancelled_sums/*}
  verdict: fail
  count: 4
  reason: QLinearConv dequantizes and sums in float32, which loses a sum that its bias cancels
- match:
    op: quantize
    dtype: float32
    tag: quantized
    id:
    - quantize/fresh_data/to=int16
    - quantize/large/shape=4095x,to=int16
    - quantize/large/shape=65537x,to=int8
    - quantize/per_channel/asymmetric=false,axis=1,to=int16
  verdict: fail
  count: 4
  reason: QuantizeLinear shifts by the low end of the range before it rounds, which costs bits, so a value very near a
    tie goes the wrong way
- match: {op: triangular, dtype: float32, tag: extreme, id: triangular/far_diagonals/*}
  verdict: error
  count: 4
  reason: Trilu refuses a diagonal near the ends of int64
- match: {op: attention, dtype: float32, tag: nonfinite, id: attention/nonfinite/*operand=mask}
  verdict: fail
  count: 3
  reason: Attention gives zeros for a row whose scores hold NaN
- match:
    op: [conv2d, depthwise_conv2d, quantize]
    dtype: [float32, int16]
    tag: quantized
    id:
    - conv_quantized/mantissa_carry/*
    - quantize/scales/scale=1,to=int16
  verdict: fail
  count: 3
  reason: A QuantizeLinear to int16 with scale 1 and zero point 0 truncates
- match:
    op: pad
    dtype: float32
    id:
    - pad/sides/mode=constant,pads=empty,shape=empty
    - pad/sides/mode=edge,pads=empty,shape=empty
    - pad/sides/mode=reflect,pads=empty,shape=empty
  verdict: error
  count: 3
  reason: Pad refuses a scalar
- match:
    id:
    - activation_attributes/alpha/alpha=0.1,dtype=bfloat16,op=leaky_relu
    - activation_attributes/alpha/alpha=0.2,dtype=bfloat16,op=leaky_relu
  verdict: fail
  count: 2
  reason: 'LeakyRelu''s alpha is rounded to bfloat16 wrongly: 0.1 becomes 0.0996, where 0.1001 is nearer'
- match:
    id:
    - arithmetic_integers/range_ends/dtype=int8,name=differences,op=sub
    - arithmetic_integers/range_ends/dtype=int8,name=squares,op=squared_difference
  verdict: fail
  count: 2
  reason: int8 Sub adds the negated operand, and the negation of -128 saturates
- match:
    id:
    - attention/mask_shapes/causal=false,mask=added,mask_shape=5x
    - attention/mask_shapes/causal=false,mask=bool,mask_shape=5x
  verdict: error
  count: 2
  reason: Attention refuses a mask of rank 1
- match: {id: ['pooling/nonfinite/at=all,op=max_pool2d,special=-inf', 'pooling/nonfinite_global/at=all,op=max_pool2d,special=-inf']}
  verdict: fail
  count: 2
  reason: MaxPool of minus infinity gives the least finite number
- match: {id: ['scatter_values/products/dtype=bfloat16,op=scatter_elements', 'scatter_values/sums/dtype=bfloat16,op=scatter_elements']}
  verdict: fail
  count: 2
  reason: 'ScatterElements rounds a sum or product to bfloat16 wrongly: it never rounds up from an even neighbour'
- match: {id: ['top_k/empty/k=0,largest=false,shape=2x3', 'top_k/empty/k=0,largest=true,shape=2x3']}
  verdict: error
  count: 2
  reason: TopK refuses a k of 0
- match: {id: 'attention/mask_shapes/causal=false,mask=added,mask_shape=4x1'}
  verdict: error
  count: 1
  reason: An Expand of the mask by a shape of lower rank, which runs alone, is refused in front of Attention
- match: {id: 'gather_values/hidden/hide=dims,op=gather_nd'}
  verdict: error
  count: 1
  reason: GatherND's result has no static rank when the sizes of its indices are hidden, and the CPU plugin needs one
- match: {id: 'layer_norm/empty/op=rms_norm,shape=3x0'}
  verdict: error
  count: 1
  reason: RMSNormalization refuses an empty axis
- match: {id: 'requantize/shapes/dtype=int16,shape=1x15x17x3,to=uint8'}
  verdict: error
  count: 1
  reason: The CPU plugin refuses to requantize int16 to uint8
- match: {id: 'unary_values/ends_of_exp/dtype=float32,name=almost_overflows,op=exp'}
  verdict: fail
  count: 1
  reason: 'Exp overflows too early: 88.5 gives infinity'
- match: {id: 'unary_values/subnormal_results/dtype=float32,op=exp'}
  verdict: fail
  count: 1
  reason: Exp flushes a subnormal result to zero
- match:
    op: [data_format_vec_permute, shift_right]
    dtype: [int64, uint32]
    tag: invalid
    id:
    - bits/invalid/*
    - data_format_vec_permute/invalid_formats/*
    without_id:
    - bits/invalid/name=multiple,op=shift_right
    - data_format_vec_permute/invalid_formats/dtype=int64,name=three_letters
  verdict: unsupported
  count: 6
  reason: It is rejected, but its valid control fails for a cause that is listed here
- match:
    op: gelu
    dtype: [bfloat16, float16, float32]
    tag: nonfinite
    id:
    - activation_exhaustive/nonfinite/*function=gelu
    - activation_values/nonfinite_lanes_of_16_bits/*function=gelu
    - activation_values/special_values/dtype=float32,function=gelu,value=inf
  verdict: fail
  varies: true
  reason: With AVX-512, Gelu of infinity is NaN
- match:
    op: [greater, greater_equal]
    dtype: [bfloat16, float16, float32, float64]
    tag: nonfinite
    id: comparisons/*
    without_id: comparisons/floats/*name=infinities,*
  verdict: fail
  varies: true
  reason: With AVX-512, Greater and GreaterOrEqual are true of NaN
- match: {id: ['reduce_axes/identities/number=bfloat16,op=reduce_max', 'reduce_axes/identities/number=bfloat16,op=reduce_min']}
  verdict: fail
  varies: true
  reason: With AVX-512, bfloat16 ReduceMax and ReduceMin of nothing give the largest finite number
- match: {op: [matmul, fully_connected], dtype: [int8, uint8], id: contraction_quantized/*}
  verdict: fail
  varies: true
  reason: On AVX2 without VNNI, 8-bit matrix products saturate pairs of products at 16 bits
- match: {dtype: bfloat16, id: ['*/wide_accumulator/*', '*/wide_products/*', prelu/*]}
  verdict: fail
  varies: true
  reason: 'Without AVX-512, a float32 result is rounded to bfloat16 wrongly: 1.8184 becomes 1.8125, not 1.8203'
- match: {op: [layer_norm, group_norm]}
  verdict: crash
  varies: true
  reason: With ONEDNN_MAX_CPU_ISA=AVX2 on an AVX-512 processor, the generated kernel dies on most lengths
- match:
    op: [conv2d, depthwise_conv2d, fully_connected, matmul, mul, requantize]
    dtype: [int8, uint8]
    tag: quantized
    id:
    - arithmetic_quantized/conventions/*
    - contraction_quantized/conventions/*requantize=double,*
    - contraction_quantized/conventions/*requantize=double_up,*
    - contraction_quantized/conventions/*requantize=single,*
    - conv_quantized/conventions/*requantize=double,*
    - conv_quantized/conventions/*requantize=double_up,*
    - conv_quantized/conventions/*requantize=single,*
    - requantize/conventions/*
    - requantize/known_answers/*
    without_id: arithmetic_quantized/conventions/*requantize=any
  verdict: unsupported
  count: 92
  reason: ONNX cannot demand this requantization convention
- match: {op: cumsum, dtype: [int16, int8, uint16, uint8]}
  verdict: unsupported
  count: 26
  reason: ONNX's CumSum does not take this type
- match: {op: dequantize, dtype: [int16, int8, uint8], tag: quantized, id: dequantize/dtypes/*to=float64}
  verdict: unsupported
  count: 6
  reason: ONNX's DequantizeLinear does not give this type
- match:
    op: max_pool2d
    id:
    - pooling/close_integers/*
    - pooling/least_values/dtype=int16
    - pooling/least_values/dtype=int32
    - pooling/least_values/dtype=int64
    - pooling/max_attributes/*dtype=int16,*
    - pooling/max_attributes/*dtype=int32,*
    - pooling/max_attributes/*dtype=int64,*
    - pooling/max_attributes/*dtype=uint16,*
    - pooling/max_attributes/*dtype=uint32,*
    - pooling/max_attributes/*dtype=uint64,*
    - pooling/typed_last_window/dtype=int16,op=max_pool2d
    - pooling/typed_last_window/dtype=int32,op=max_pool2d
    - pooling/typed_last_window/dtype=int64,op=max_pool2d
    - pooling/typed_last_window/dtype=uint16,op=max_pool2d
    - pooling/typed_last_window/dtype=uint32,op=max_pool2d
    - pooling/typed_last_window/dtype=uint64,op=max_pool2d
    - pooling/wide_integers/*
    without_id:
    - pooling/wide_integers/dtype=int8
    - pooling/wide_integers/dtype=uint8
  verdict: unsupported
  count: 43
  reason: ONNX's MaxPool does not take this type
- match:
    op: pow
    id:
    - arithmetic_shapes/broadcast_dtypes/*
    - arithmetic_shapes/tails/dtype=int8,*
    - pow/integer_range_ends/*
    - pow/integers/*
    - pow/scalar_integer_exponents/dtype=int8,*
    - pow/scalar_integer_exponents/dtype=uint32,*
    without_id:
    - arithmetic_shapes/broadcast_dtypes/dtype=bfloat16,*
    - arithmetic_shapes/broadcast_dtypes/dtype=float16,*
    - arithmetic_shapes/broadcast_dtypes/dtype=float64,*
    - arithmetic_shapes/broadcast_dtypes/dtype=int64,*
    - pow/integer_range_ends/dtype=int32
    - pow/integer_range_ends/dtype=int64
    - pow/integers/dtype=int32,*
    - pow/integers/dtype=int64,*
  verdict: unsupported
  count: 56
  reason: ONNX's Pow does not take this type
- match: {op: quantize, dtype: float64, tag: quantized}
  verdict: unsupported
  count: 12
  reason: ONNX's QuantizeLinear does not take this type
- match: {op: reduce_max, dtype: [int16, uint16]}
  verdict: unsupported
  count: 16
  reason: ONNX's ReduceMax does not take this type
- match: {op: reduce_mean, dtype: [int16, int8, uint16, uint8], id: [reduce_axes/*, reduce_values/*]}
  verdict: unsupported
  count: 36
  reason: ONNX's ReduceMean does not take this type
- match: {op: reduce_min, dtype: [int16, uint16]}
  verdict: unsupported
  count: 16
  reason: ONNX's ReduceMin does not take this type
- match: {op: reduce_prod, dtype: [int16, int8, uint16, uint8]}
  verdict: unsupported
  count: 25
  reason: ONNX's ReduceProd does not take this type
- match: {op: reduce_sum, dtype: [int16, int8, uint16, uint8]}
  verdict: unsupported
  count: 31
  reason: ONNX's ReduceSum does not take this type
- match: {params: {hide: rank}}
  verdict: unsupported
  count: 265
  reason: OpenVINO needs the rank of each input at compile time
- match: {op: pad, attrs: {mode: wrap}}
  verdict: unsupported
  count: 53
  reason: OpenVINO's Pad has no mode wrap
- match:
    op: [fully_connected, matmul]
    dtype: int8
    tag: quantized
    id:
    - contraction_quantized/activations/activation=relu6,bias=false,scheme=int8_per_channel
    - contraction_quantized/activations/activation=relu_n1_to_1,bias=false,scheme=int8_per_channel
    - contraction_quantized/dense/*bias=false,*scheme=int8_per_channel
    - contraction_quantized/distant_scales/op=matmul,scheme=int8_per_channel
    - contraction_quantized/large_multipliers/op=matmul,*
    - contraction_quantized/long_sums/op=matmul,scheme=int8_per_channel
    - contraction_quantized/saturation/op=matmul,scheme=int8_per_channel
    - contraction_quantized/tails/*
    - contraction_quantized/transposes/*scheme=int8_per_channel,*
    without_id:
    - contraction_quantized/tails/*n=1,*
    - contraction_quantized/tails/*op=fully_connected,*
    - contraction_quantized/tails/*scheme=int8
  verdict: unsupported
  count: 38
  reason: OpenVINO's QLinearMatMul takes no scale per column
- match:
    op: resize_nearest
    id:
    - resize_nearest/dtypes/dtype=bool
    - resize_nearest/dtypes/dtype=int16
    - resize_nearest/dtypes/dtype=uint16
    - resize_nearest/dtypes/dtype=uint32
    - resize_nearest/dtypes/dtype=uint64
    - resize_nearest/typed_modes/*dtype=bool,*
    - resize_nearest/typed_modes/*dtype=int16,*
    - resize_nearest/typed_modes/*dtype=uint16,*
    - resize_nearest/typed_modes/*dtype=uint32,*
    - resize_nearest/typed_modes/*dtype=uint64,*
  verdict: unsupported
  count: 15
  reason: OpenVINO's Resize does not take this type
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
