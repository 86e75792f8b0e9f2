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
- match: {op: gelu, id: ['activation_*/nonfinite*/dtype=bfloat16,function=gelu', 'activation_values/special_values/dtype=float32,function=gelu,value=inf']}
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
- match: {id: 'softmax/rounded_once/*name=columns,op=softmax'}
  verdict: fail
  varies: true
  worst: 0.02
  reason: 'Unspecified: along an inner axis, softmax rounds twice in the columns that do not fill a vector, whose width is the processor''s'
- match: {id: transpose_conv2d/wide_accumulator/*}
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
suites: # opcert's record of each entry's cases: --update-baseline writes it
  activation_attributes: {fingerprint: 0eee04ecf553078f, profile: standard}
  activation_exhaustive: {fingerprint: fba459b2df91cfcb, profile: standard}
  activation_quantized: {fingerprint: bc28a9d5fd9d4480, profile: standard, cases: {int16-unsupported: all}}
  activation_shapes: {fingerprint: 5cadf4e8070dcf76, profile: standard}
  activation_values: {fingerprint: 4f3806a94721b686, profile: standard}
  arg_extrema: {fingerprint: e66a11e9cafc8874, profile: standard, cases: {axes-of-scalars: "lNaomJXL:inf:0 zRyYZNoG:inf:0", uint16-unsupported: all, uint32-unsupported: all, uint64-unsupported: all}}
  arithmetic_floats: {fingerprint: fa8af295292f301e, profile: standard, cases: {fmod-overflow: "1p3K_9JW:inf:6 2dxRTRVJ:inf:8 7VNxydFJ:inf:4 8Bd1P_4H:inf:5 9cWNodBw:inf:6 9x7Rs_6F:inf:16 CoxO092X:inf:6 F1xunuIJ:inf:16 PLc2TCf5:inf:8 QsI-exdl:inf:6 UdwFVSyW:inf:6 Y-uvw-Vo:inf:6 Y0k0x0aZ:inf:16 _I_yEoGJ:inf:16 _R-JOiAZ:inf:8 g5oDntNN:inf:8 heMMrHvB:inf:6 lpwZuYH8:inf:6 vFmoS-q9:inf:6 xI4guGIi:inf:6"}}
  arithmetic_integers: {fingerprint: c31fff78a7cf3703, profile: standard, cases: {uint16-unsupported: all, uint32-unsupported: all, uint64-unsupported: all}}
  arithmetic_quantized: {fingerprint: 8ce5e69dcf7fa0e7, profile: standard, cases: {int8-unsupported: "5KlnyYSq CIjYN4MG FZy2XJi7 Fo0AqpyY FsN6IqfQ TFsmglXk YC9Lk_fT bTHRECBI bubTK99l cNYEQZKw gJ4gHdMi hE66HO1s ivGVhmCN sL279xhq v_UVLWo3 z3nlKCwQ", quantized-unsupported: "-iH6ATt- -yMlf0Mt 00tyNHYR 0PAiQa3R 1CAUTJBB 1FBTDq-K 1FUD89ok 1fcQDf-x 1r_87CWE 7RE4Ej9Q 83oBvq8O 8p8UgF2I 8v1T9Z_B 98xBhixj 9XiDhUJG 9gD3HZyv BQwldJi6 BznVKQUi DcxDblmc E6i4_T8M EBJEGvNl EziPHn5f F3d7RR5g Fhnn0gXF HrpU8LVN I8wyYaVX KucKjjtM LFET8zvq NFhfIWfh NrKtO6zo NvY5Gff8 PupX-17g PvyHEv34 QH03Cd8b QKe6-MxW QTBNtbHh R-CkfAp7 R3v_59AO ROEjhu2z RQCHgD3Y Rq9fk6M9 S3jAz8kz Soc5TBzx UCLk1hF1 W-zlK1Yx WIgOLISu WNYnTv_a We5Z7QPM Z4egnlZj _zWkA8uN alYdT1EZ ap7zrAz_ b6Y9drPE dnswGwoi fJj3NzBL fmMeki1U gUOHVJF3 iSNUjbFe idZ4Awfo jb26WH72 jwBaZ1O- kikW_uCF kqwwaPTS kwkW11w0 mdNrAlCB mzW2-P-Z njPYepdk o8pWYUWy osIJhOXZ qQybJ72b t6MY5M-V tBDC9gwW tV-l2hzd vX0um3CW xCP4iueQ yEO_DLC2 yaifi0EJ yjWZekyH", sub-unsupported: all}}
  arithmetic_shapes: {fingerprint: ab10bd049ebf7804, profile: standard, cases: {invalid-unsupported: all, uint16-unsupported: all, uint32-unsupported: all, uint64-unsupported: all}}
  attention: {fingerprint: a32e516c1ddf7819, profile: standard, cases: {attention-nan: "6q8Qelfv:inf:2 AZv1Gk4P:inf:8 Cg_TTNgs:inf:8 EYMsAymb:inf:2 U8JJ_N3G:inf:2 o5XmkXw_:inf:8", attention-scale: "64rWnbcT:inf:1.9e+02 kNd1Ebn4:inf:1.9e+02"}}
  batch_norm: {fingerprint: 599a5ee1a4057d2c, profile: standard}
  bits: {fingerprint: 802cbb1c29915984, profile: standard, cases: {uint16-unsupported: all, uint32-unsupported: all, uint64-unsupported: all}}
  broadcast_to: {fingerprint: dfb53d1162032a48, profile: standard}
  cast: {fingerprint: 3573d1dc5dd4a4ac, profile: standard}
  clamp: {fingerprint: f1b323799f971757, profile: standard, cases: {uint16-unsupported: all, uint32-unsupported: all, uint64-unsupported: all}}
  comparisons: {fingerprint: 04f5694a4dc2d50d, profile: standard, cases: {uint16-unsupported: all, uint32-unsupported: all, uint64-unsupported: all}}
  concat: {fingerprint: 853ce29f6d8af374, profile: standard, cases: {quantized-unsupported: "Ay9yuBa4 II6wMSVU UrmDCMEU uZxdAMo9"}}
  contraction_quantized: {fingerprint: ff5d3833675532cb, profile: standard, cases: {fully_connected-unsupported: all, int16-unsupported: all, int8-unsupported: "0e5ZFt6r 2I1p-b6i 5ZyTD4ZJ 5d6WCC7m 5yRVg9UX 8BX16MC3 8sjNipGG BsE0rKJS BwrURVo7 DStGC93y HV91Dsi3 Q7KiWAxN QCkv1xLN SmcEZLfI W6ptXW6C aJFIwvfH fFC-k_xC hamXIzEg mEWl42bF n5Tf4DZ- nrmIhS9d otptvqfF q472kiza q6UPYAgl qPS9FsTc qXykgl_v toMxrMJq", int8-unsupported-2: "1Fh5Jbdm 1j4pph3n 2OzUzt4W 2QBtJvlK 3C0ifFhI 3EYpPxjZ 4pWhrXVx 65kx3-N4 9FjfGnfd 9eGPeA36 A1RfzqvW A_jsfHg2 Ao_pG3vr B0Lc3p93 BOjCOFiX DJlJfdEi E-0C9rss EEGN3FdX Eu-epMWW ForgDjJC I0jG9QZd O69pdsKL PxFVyKsW QWKXxUdN SfjHPcRO So7CqVIe Ut2bH0Y_ VEDuzDUG VjzJNGt- X_UVrbZQ Y3TkcgIa YyKq2C_R _j8jFbF0 a690QwEC aekvouXe cukRitmN dKbfrujn dMfG7Izg dVCPk2fk f0oP7lOd fJ9NsBcs gQ3tvkLe gfvNBrjX iB6UK4sh iOuDH-yD jY5EZpzy j_GAmGkL lreOuV7g m3q65B22 oT0-LLpu oe1KvHxn pyrO8voF salhAP8N ss-avsD1 tR7bvGJV tuKwGetl w01YZfbM y5UVHtp7 yF2jHqwX zQiw6M3p zpm1i4nm", matmul-unsupported: all, matmul-unsupported-2: all}}
  conv2d: {fingerprint: f331cf92e2df155a, profile: standard, cases: {empty-weight: "7arrXlPU KapZ_CL4", invalid-unsupported-2: "A3bMBNJl JEh4Y_pw K4pSdTVG tZda38ta", no-input-channels: "dCNy_1ob:inf:inf lUCjHHbj:inf:inf"}}
  conv3d: {fingerprint: 8789050cbcdeaac2, profile: standard, cases: {invalid-unsupported-2: "WYKVs95b liceAsCD", no-input-channels: "DulUa70I:inf:inf"}}
  conv_quantized: {fingerprint: 1c2daf9967eab0d0, profile: standard, cases: {conv2d-unsupported: all, int16-unsupported: all, int8-unsupported: "-SVUBUb6 -tG6RmoS 00NONLQw 0oiB-mt0 14V7Lqz4 4XATVrOE 5FPEEDdt 6gev9Ulz 7K40daCk CC5eO0Br CupmI8-r EHrb0vQd GEpLcnD_ Ghw1tdLA HcH3h2rd KJS1iAF1 KM-yHvlI Kyc1QIhX LI-PUady LLRWwin3 MEoRolTU Nd4beXn9 P0ZStobk PU45eeIZ TFCoeGsg TWphHBPO UxHjZkXU Vdw3222f WL66JfDY Yj8q0dkf ZGxtSHys ZH4jTTsY _f8OdNXE _orMjWi0 aAboFIkN aQAHubVK anCCyTso bGj09Bwd bwov1yGq cgwtNGtQ e0buHRg4 ec8SkITN faz0E-TT h4t37l7V j_yZej6u jt_thpTA kYSV9_rV l1hBA1G8 ltvvPdQG n7B3hRmE odsfKZTM ojF5YjCk rlYqmrEO tQBryFlT wGuHVcqm wXzJGgqU xso1al6w ySX0GtEI yi4IgYl3 zeGsYwqv", int8-unsupported-2: "--C1W7gk --IIqQej -7zeKpdy -GezWwDx -Tsk4Izv -WtqQXtZ 03j47kvL 0FYuEpG8 0GYZEu7C 0J4b4GC0 0xWMrcoy 12Wvnx3F 15NqVbYv 18AyC6ea 1Pz88TRu 1R4roc0c 1SXdTiAi 1tU8Cbo7 2FPs1L7m 2bDw11Cf 2cQr3Kx6 2fiq4PhG 2lkqhMDh 2mkE4NrP 2naJNOsg 2pV4VDkg 2yTmqgN2 32D_LO1w 32fHz19V 37XuTQeZ 38W6FJY6 3HLtuKGe 3Oe3kbhU 44r_Qvf_ 4BotIOEY 4FxxZwpZ 4TH34qQ7 4h3qsdtb 5TGKFURf 5gfLjJpr 5su4XLlY 6L2PrZFz 6N0qr1bh 6Zld2KnV 6h3nmF3J 6xrvrKRk 71e3p1lT 724nIFFo 7B1t2vSP 7FGCTOPl 7PUrZIMp 7VTT4UKv 7cohN25R 7lcRhmWt 7rH1K-2I 8E0liZhm 8HNL0Dpo 8PYPHzBL 8RkHsTv6 8YwrqWYZ 9BHUzIkV 9KL4RxT4 9N2Xi_pU 9PzfgFai 9kO8Dy4Z 9xlWRmDQ 9zHxBp43 A2coKAm1 A52h9y3o A6VVM-Qd A7zdedYN A8qiFY9_ A9zDFbt8 AFEkMZLc AHgLcjLg AQCtQsyP AQXe9m0k AfPwbI-_ B1nXx0LF B7PbcH6K BIQB0s6W BWTZCSDW CGkfOi4E CK45oHGt CUBltB67 CZ6L5MNq Cd2ugd1k CeacCWPH Ces29Kcf ClPsc7Xx ClZsL_Uc DZbW_XjL DbXd0kPb DzB2Jcg5 E4MKoT3Y E4Xg7H1l E6BlthbP EEPefu72 ENzvvrNc EiaMGQEz ElRihCyU EmC0bIqx Eo2I7iVp EsOtt0tF EtHO8Whk F56rHhkQ F6iVTOjJ F8xRk6J- FEu2k_34 FVOv9dkg FrXB5UGa Ft_axi9I GIrM4MI- GRB7F7FP GURwlYm2 GYp7iZnQ GrJdBHFv H-4R23Lm H7N-Hvfr H7yHtqpI HGuedMVq HTDWidtJ HWf7r7Ag H_-Eq2z0 HmaKPVUd HsENHG0i IVdTbzVa Ibi2igze Ihp0dgzw InIdRdf1 ItT-EgeU Iu-i__dy Iz8WTt4O J52l42U5 JC30mVl5 JG5yrC0_ JZirZHbN JdTai6i3 Jd_0FTFe JdqX5Vd9 JhO2apdK JjkGVJlK Jm5IgIx3 KJpi55WW KXwdjE3O K_hHqN1s Kb4jLnIa KfdAb-Qf KgL_bcJm Kh_u0rrg KrmkYIbD LG7W4HaF MCPoJQfr MOWyjHdZ MPuymu7g MRz8HTqh Mg15Obqw Mkj5NMfY NDQxLKOa NJ5U5v6J NMtrMYLG NkBV9j-2 NplYBI02 Ny7tIYKa O49cmLB0 OHHmrNeE ORGIehE6 OTnyyM0w OUb-4RwK Onr9K5hE OxQXSMAd P42e4GWh P5zVquAG PAbrA21m PBeB5Uam PCdZU72v PF5YRPot PIhwwIEo Pc-HopFc PcxgZnQ7 QGcjmElf QMlV9MeM QTEviS-Q QZ_5LDBv QfZ8oEDa QlfoeKDS Qmi1wrIu QslHwmZJ QwNJBTDs R1PT5bui R7ZvNyz8 RClL8pq_ RaLDcshR RfEZJWlI RofqmbiT RrOqRF8I S5CyJRXN S87fAQAy SCQ1YrPX SPp8frD8 STb3vwsG SgYI1FPt Sh28oH-- SmLRE46i SmqlTFxz SsBH6b3C St_BnnmP TBOQYbCy TDuKPg5i TZ15sOHe TcwmaMmT ThBq4kyR TnTarYIn TvfWGQc8 TxrdrABo UITjYnzQ UQA19uii UU81aJis UYpMLF-z UjiyB5qR Urc2jBoS V2XesXrK W16rH2Dc W7deDI7k WKGjBSR9 WKxGO4VZ WwJXbcoX WzGPteq1 XBSFYgm4 XM-JLvKh XZGYe7J6 Y3_oMoVo Y75NM_EL YHaFuCWp YMdP_aDS YaCPrsqN YjfySdb9 YlQCt6c- YwLEr91H Yzs1L2bb Z-Jr3N3Q ZFFbUI1m ZZ5BQ6HO ZaV-5KoA _P9y2lKC _a5HlrSc _gb1cZqe _kGtpubt _w1gSua- _zrOhTZD a8P2aRVw a97l8pYb aG1aBgBK a_cQm-Xv aiCUCWZx anwlAeTt asq2l_3D atFGJWPB b1qo9-74 b9DtaE4T bC0XM3bF bWtdFM7X bdgSd2SZ blTmm9im bqK8opnO bvyibdq8 cBVGJuAr cCKifSN- cJfq3ah- cTUSrZTj cVJYIkvY cVYdmkeW cY01Sx4p cpDPUdin ctxBZL5x cyrjaS0A d8sqSgYv d9R4Hs7q dbqlWcWP di0_u-ys docWXgwj eCrmq1Ul eE73M8HN eNDU_t-L eYMx22PD ecobga5o efWZnBxM ehdczD5M el9nEnE4 ewYDUe_O f7jwPnhl fCoKAfMS fJdGvrDo fPA0M4rd fPw6iVbg fXVRuKCC fXjsj0mF fqsAuG0N frUPB1QO fu2rl9no fwsq5n5r g82lyLXA g8y8WXvE gRfWOJyy gZGMH0o2 gZkPYYHm ghm-MaLK goyWf2in h1o8RbLa hIRS2Xxw hLlC5bxA hcAk6Hrh hiNqOtEO i258gkOT i3yrBBxY i6zlR0Ma i71vBWIO iFwp5tGf iTt384TR iVqaY5NG iYtYPAnj ih-WQZFU j9rzC3cW jIfROk2a jNxaro_- jPdWVXhZ jVpGS2pW jaz0PiE9 jeWCdK3F jkbyBajq k4PSEljI k5LkgiUt k5lTpUMU kJ28iuXq kNGb1IDl kYYW-tHv kZhsfxdT ka9BCsNS kbv53O36 knAq2N7b koasduk0 kwWRVEs3 ky_xeJw8 l7FGbXq2 lHtA9nfM lLipclUu ld8LIoam lqYyNOtg lrhYrb76 ltxuLizg m8PPiLf1 m9HGD8uH mAG491KA mJ4EcOwk mJLHfCo2 mJPz1euS mMTsurvc mTCBbo9o md-7L5kf mfLQzvkH my0pHOc4 n4hRlPKj n9BTx8nn n9Cj8TX6 n9yy5O2K nMlbawf2 nOztgkks nWb_2wYf naw8AyQ8 ni5DW1vy nkhIk_1U nuNjqJZd nw4Bv9Sl oNmPa439 oPmGqT1L olp2l82D onn0PxKh ouY9AcBw p9sRg5Y_ pUJlDjuk pVN1lY69 pcUD2jSy pqFXfJ3t q5jAgLIL q9A7HGCg qEras9zr qGA4uVdO qPA9YPgL qsd8-bJp quta0ReT qvfjbaDz rFlvsiCD rcS8O6J1 rgWU932R riUckVRR rlCkTlYc row7Iiii rscSO4bn s-RFVAI7 sTjFH2vw sc7ec8Jm se0ayYiS smAM8eIg t6mz9uYa t9XEAliT tAs1p-w1 tJG5yxMB tOA9Dg8y tV4W0cU6 tWf-q49i tXo35Qy0 tiJCyhf1 tmMIPiwr tplLSrND tvr0mxZH u2BhFRgF uGwaeqsQ uPR2tXHw uR1gxuGb uUe5Hq_1 udLYZ3HK ukvLqj1h uoXDjWlm uqM-QgaD uuOGuV8v vHp7cYu4 vjIQ1k3t vuajSIz1 wGV787A8 wGnbXyk0 wPkHaaHs wp3FTVIF wpjkYQY0 wvIncwd4 x14RcSGb x8spGeOr xBYcYuul xJEBLawB xJghGP1Y xL3n7wgk xbvg7dPX xoLsFSYA yGFns8Yh yIb4cOUI yaB-HAMx ydGX2Km8 yoiv2ST5 yqSG6Ivk yrZBUDsy z3Aaqdkt zAwrhihJ zCQ4KGEd zJi2CNkz zTOiBoWt zlMQL9pq zsvcf3N2 ztVvRPnR"}}
  cumsum: {fingerprint: 3d835f3734b2a0f4, profile: standard, cases: {axes-of-scalars: "M4QEP4mM:inf:0", uint16-unsupported: all, uint32-unsupported: all, uint64-unsupported: all}}
  data_format_dim_map: {fingerprint: 42baabbed399fa9a, profile: standard, cases: {invalid-unsupported: all}}
  data_format_vec_permute: {fingerprint: 3a3ade607b17f91b, profile: standard, cases: {invalid-unsupported: all}}
  depth_and_space: {fingerprint: 5a2ea1e1bd5e5871, profile: standard, cases: {empty-pixel_unshuffle: "Pv7L0Yno:inf:inf fLNJNPDV qHtGQh2Z", invalid-unsupported-2: "A_HRi8qH QvZ5vrNB SLe0pazt UkUO9YlP mun3O3ae pYUzyK7F", uint16-unsupported: all, uint32-unsupported: all, uint64-unsupported: all}}
  depthwise_conv2d: {fingerprint: 5c9708d0ee0e5609, profile: standard, cases: {invalid-unsupported-2: "6MsR7QFe 6qrrhjyB g8vVSXyn xHiP5-XN"}}
  dequantize: {fingerprint: fa4914bf3357ddee, profile: standard, cases: {dequantize-unsupported: "13Rvr62v 1rZvGJ6k 3r8dZ5dL 7Lm686Dh 8MeM72Pf 8gtRzH34 AP3Hm99V AjSl-Dcw Ek7YRR3b G0ib1th8 Hu_fxMfo QU_P0leL _OyRrvf- b8vMxj6s d3xQ3bMM f5pdhRlB mQaybTfC rj2Wg7xQ rjuJgw9a sHKlGtQq", int16-unsupported: all}}
  dynamic_reshape: {fingerprint: e0554dbeacc1f816, profile: standard}
  fully_connected: {fingerprint: 7895f94105b83a3c, profile: standard}
  gather: {fingerprint: 20790b6501247557, profile: standard, cases: {extreme-unsupported: all}}
  gather_elements: {fingerprint: 76143682bbf107a2, profile: standard, cases: {extreme-unsupported: all}}
  gather_nd: {fingerprint: d36077c90b4de80f, profile: standard, cases: {invalid-unsupported: "-ESDyfn8 53tRQ9UD BwNtTsOq BzU4NC_G G8clCke8 h4rP0uOh u_N4-5Es wwS9hlkK"}}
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
  group_norm: {fingerprint: 7409981cec9fac02, profile: standard}
  layer_norm: {fingerprint: 93304e41328006c3, profile: standard, cases: {invalid-unsupported-3: "EoK0hbVa Qcd8om1R f6h8GTJc vRIM9Hma"}}
  layout: {fingerprint: 78496510b642c6d2, profile: standard, cases: {uint16-unsupported: all, uint32-unsupported: all, uint64-unsupported: all}}
  logical: {fingerprint: 09accfd61835820c, profile: standard}
  logical_not: {fingerprint: 67b86c58d03e72c5, profile: standard}
  matmul: {fingerprint: 03f8b962fe1995c2, profile: standard, cases: {matmul-unsupported-3: "-8Jkccx7 0CRNYpuG 2i0QiLFv 4WgZFR0q 5K-Sj9nv 5LZRUO5v 6ev0atsq 7ppx_wSe 8BGIMf5s 9_r1OlKn AKOAx_-4 ARH7T_rL EDcO6O0s GWdgolqg KXs2XpoA P72VeFZm Pw5g0FLS Suwr9CT2 _G388xqW _Isuxbpq a8qb1z5G auxihJJE cbOkBtmj lo2cB0H4 mSyAQ4-E nJQ8PY4n nySx9AHR s79JUJNc uMPzMo2B v1bsGAIc wWjblYNy xJs5c12S"}}
  one_hot: {fingerprint: 700a79e8781f7bc5, profile: standard, cases: {int32-unsupported: all, one_hot-unsupported: all}}
  pad: {fingerprint: 053fd311dac3b0e1, profile: standard, cases: {lax-pad: "LLPZTG1v:inf:0 _vHdrv_H:inf:0", matmul-unsupported-3: "8JAE76VA 8QNrx2nh B6sLllyC B8qMK8he FTP-Q01b FVwAQagj MBu1NMHn _W10DZQn", pad-unsupported: "-48ZvWMZ 2SIUd3js 3EW8hLgg 7VaJO7fu 9opd_zq0 J3oKg2G3 eLSixFae mKxq9Kwp nUBE318X ndidRqVR rBnGmOM8 wan7ukG3 xiDrF-hq zb0Qe29L"}}
  pooling: {fingerprint: f408d8ddc448d86d, profile: standard, cases: {invalid-unsupported: "pJl71HRy", invalid-unsupported-2: "DTXJTmCC DTuw27QR OSt__tYd cwfBieHF", no-channels: "TK3qgfUY cSdXwxgX", uint16-unsupported: all, uint32-unsupported: all, uint64-unsupported: all}}
  pooling_quantized: {fingerprint: 4f4d4b6dad9b29be, profile: standard, cases: {avg_pool2d-unsupported: "1-e6rGn4 24mHEyjR 3i8C4EH- 709P4b5Y BqxGG07k JdALKy8Y LDSO27PK Mvt3sAj6 NpNqvj-S O0rKZLpu ORebszyp PBzwVSzK Sf5MzerW UTXcaF_Y W6tT0BPB W9vX6gez WMTgS-sN cZtvvrj4 g8pDPNps jh1frkJB pTF6ypVF qMFm0cHT rNyULwDm ubhY1yl5 w4cR05ao", int16-unsupported: all, quantized-unsupported: "4VAsOns1 4YP2YZH5 7BBC5v3o 7GwxUeL9 9fewjre9 AIC4s0d- Be-Y0sYc DGnardWS E78seTi4 PRWDFls4 QezeNDJT ZIN1-JFP _zSFodXm b-EKzRoF bIIY5arr mojxNdUx r4A-_oeH wN1oaQMU wpJU1dWo ynTzI6S0"}}
  pow: {fingerprint: a56710b477ef9ddb, profile: standard, cases: {uint16-unsupported: all, uint32-unsupported: all, uint64-unsupported: all}}
  prelu: {fingerprint: 42809e661b87764d, profile: standard}
  quantize: {fingerprint: 4202bebf6e590236, profile: standard, cases: {quantize-unsupported: all, quantize-unsupported-2: all, quantize-unsupported-3: all, quantized-unsupported: "-pPghg-g 0odMZG4V 1-Q0X8w7 39YDj49v 4aTxiqhE 967MB8lq APpoQI14 B0pcXDNI BxnPzwdO D8SGkN4k DET6HD9b DJx1Q8XN Dad907t3 DoKiqhpM H0L8ke3Z H_LQpAAZ IXDSHk6i Iv_4X8o6 KNLZA85Q MY9sze0T N1ukA38y OKiSOPBK P1DZy-Yq PEz3eiSA Pcd-LkW5 Q1Q4qVlX RYBu0j3H VC8ED4Z1 VLCcKILo YMdLtJsB YSsCG7Gh aURONONd ediLvWmr h2sVkmla hETCDUSx ktEHy-PA m5Q-0lrP mHewPas0 ncHSjjTM qBPzvn6P qxPcOQqy sRcLzGSC tTP6aCk- uXhvL5nG urCUJInN"}}
  reduce_axes: {fingerprint: 1cb5177d3bca9e9f, profile: standard, cases: {axes-of-scalars: "4cDn_Ke4:inf:0 7K6s9awd:inf:0 LemF4ANI:inf:0 Sx0g2cNE:inf:0 nam4Bp8I:inf:0 qctZOmYN:inf:0 wFkM1aSn:inf:0", int16-unsupported: all, int32-unsupported: all, matmul-unsupported-3: "5IDWdPGX KsPc8AO1 QBU7ixib w5O8xJvm", no-identity: "2htxIXts 5HXLOb6l 5y9xgiTB EsGJHF61 GAaegNgR J0MZ-pND MN-JRzLp N7gRxUFq O78LR2D6 __6hOKGA _c0nf1zh a0e0FM9L aXfDB-7K d2UMhz9e dOiLxj4R fGAhmwbG lAhPyrB6 oKQzaCx9 pXgBvFol rCr8frdm rnFVsKqW s7v-Sytr sS3UPdK4 zpnVxCy7", reduce_mean-unsupported: all, uint16-unsupported: all, uint32-unsupported: all, uint64-unsupported: all}}
  reduce_mean_quantized: {fingerprint: 564395e18a8cb85d, profile: standard, cases: {int16-unsupported: all, reduce_mean-unsupported-2: "-GDA0xO_ 0Ptr0_7V 2An95f_n 2SNu7umb 4Vm5jrmU 4aPlqrYn 553GdnSm 6D_grNIH 6yyvvt92 8H-0v4dd 8MR_mIO- 9bSxKlvY BaChNxTR Buq_w4bL CS6iD64b D23cEvV2 GRS0h9mE GSM56G1u GWsJeZ0k Gat236Nd HSbNHrhw IxnZgcg- JIZlLFaB Je7fYZqB JvQfZHA5 Jw7bDpSG K8Xho9nc KPN7xnW0 KtLbX9Fw LAxXhCJG McL7KF5N N5Msqtca OjC3zk3e P7XSloxB P7wyQmpd P_hgVzjH QzCYvjSh S6z5S_Rf SqvJcX6a TFRUforH TrzDw4__ VJo0BWXm Vop3O72i WGHuKxko WYLn89iJ YR9Oar58 YzLZXq5X ZBYHq6qi ZEBdHUCP _NstCSS3 _o3Of6v_ aVMIJ9lX aZ0SvD94 bWTaHM9d cZUvTCGf ca_kqQUB gRRZipWa ger7MXzU gjqsNfcQ gs1fzaYm jqGlBlL4 luCOGVMS mG2wK_-n pbtMveD0 qRGyQwfN rBScikBx rJxHK2w3 rx20hG-n sVnXy24x t4xk7tCY tY6XDhH9 u8hn7olF uol6RLIm v1O-wuZL vLUR-c2J w5MgBa82 xsCvxj89 yXsr1an8 zyJhr-Le zyngPEWg", reduce_mean-unsupported-3: all}}
  reduce_values: {fingerprint: a21a0ff75c078d83, profile: standard, cases: {int16-unsupported: all, int32-unsupported: all, matmul-unsupported-3: "03Yt2GRO 0r2xq_e2 2Aguzj4L 2MXqxcDd 3WbcGrmJ 3Xwb6pZo 4RlXxStS 6lqjfI_k 7SR1IbRo 7UZmAoWk 9fkzEKQA 9un47RXF AFZDw6P4 DTPnZffb D_q8ce7J Hz4lmxFz JH37UR0V MIpXqXnz OLjItIEe PI8sOEzJ PR1gGVnD QawcCOfz QyXcjZnr RBkCaEyJ RF7BdZys UiWr3FWf WPgpjBIb WwfHbpMB YlTLlBmE YmNapzeH Yw13ZRDP dFhsnVN7 dxB0E0rh fdAcYQtW g_qbi9xa i6IId4vi jVj2aqnY ntGagFrg oA5bf_Br otMN3psl rZHj0i9E rfQhhHa3 s6xv4eQh tbNBADyX xnQKqbhu", prod-in-16-bits: "04Sz6XNs:inf:19 1-2oYZqH:0.025:0.3 4HduxSvn:0.029:0.16 8N1Xr1px:0.013:0.14 E4lxixjH:0.001:0.012 ikyK-iWZ:0.021:0.12 irdKjJvF:inf:19 vBm3-ZSp:0.003:0.023 yXsnHs4W:0.004:0.019", reduce_mean-unsupported: all, uint16-unsupported: all, uint32-unsupported: all, uint64-unsupported: all}}
  requantize: {fingerprint: ff0ad443b5290be6, profile: standard, cases: {int16-unsupported: all, int8-unsupported: "0l66SnAG 5ukXRadc 8sTf95-y E5vx0DZZ EBomUyx4 GQwxiWFq LS1nJmfH MyYkz6h2 NV9LGh5d POWW6JPm QCor8pqQ RVECPgyg VWFI9wHv Y3JzLQpv YsEooTna ZKOjyPLK _5O3my3D eREQyq_3 eb1w_Z0u hD30oltz nZf1z5lm p1dB-2IZ pw0BM8Hz s3pXaUYN u2FaDC91 wZWaWJZD yPeWgB5a yn4S5mtF", quantized-unsupported: "1zQmywqC 2gYaPkEg 3NtLVKB3 3pPsE4Gf AcxJziMG C7aZLLCU E7ksEOrf Fcn8dSpa GYhfyNjf GZZBosO_ JSd2hK8q LO2rg73j NvT0kx-V QPsPFVdv SVvu-M71 StKDGUBG T9w-sYuq Uj4NJnCM W0EJMumb WHeh8Ykn YINSrLBE YQV9_cnO Z6uhUY-B fSVgi5sz goTubCjj gy8zfaLA h5cGyBOc iOfRY90o iUQ_8Gi8 o4S38lLU pdCtxTPb sjAFdp82 tgpptFRt uPpeMye1 ugVgzmv1"}}
  reshape: {fingerprint: b0b5a800bd22ca1a, profile: standard, cases: {lax-squeeze: "28-S7yLd:inf:0 GklrvD0m:inf:0 KQjKjBxu:inf:0 x-oGZ5Z8:inf:0"}}
  resize_bilinear: {fingerprint: 30398f4ae51b1c89, profile: standard, cases: {invalid-unsupported-2: "6cDG_nFR ZjUaf38A l0pQHi0F p6vweyor", no-channels: "3GJJGkmE", resize_bilinear-unsupported: all, resize_bilinear-unsupported-2: all, resize_bilinear-unsupported-3: all}}
  resize_nearest: {fingerprint: bf24fd1f912f6edc, profile: standard, cases: {invalid-unsupported-2: "AXbT69Kp Clf66N0E Wzn8VmPa sTlflv-x", matmul-unsupported-3: "5wFWQ6t- 8BdQ2rTt Iwamzr-R NsR3LAom Qln1cgsH RMPyRLbk SbS_h4l2 UYr9MMI9 UvYfZf59 WvbDyLSt _58SZcIa e1cHYEWT fR-Itx42 foW3FbdY npnqoOrH o10Zjcib r8mBWGIY uvLpvPKJ", no-channels: "VYtjaSXj"}}
  reverse: {fingerprint: f934029148f98337, profile: standard}
  roll: {fingerprint: d38acaa97efb10c8, profile: standard, cases: {lax-shapes: "tLHqkfXE:inf:0 zT_sKBL8:inf:0", least-shift: "8uPpbYE9 CD28Cq9Y VvBGrozr pg5UvC8S", roll-unsupported: all}}
  scatter_elements: {fingerprint: d1e7c8a0b38a8841, profile: standard, cases: {extreme-unsupported: all}}
  scatter_nd: {fingerprint: 197135484301f96c, profile: standard, cases: {lax-shapes: "ZJmwBCpN:inf:0 dJTlEFkd:inf:0"}}
  scatter_values: {fingerprint: b656a1c7b8602c22, profile: standard, cases: {matmul-unsupported-3: "8b8NiOyZ MHsduq0W MLJiPW66 OWS7GJC5 RWAk4dsC _PPq08KC e1e0Z_WN gNFWVAOr k2B-jbHX vwOLyX92 yCv_Jt5q zZIsSh8_", uint16-unsupported: all, uint32-unsupported: all, uint64-unsupported: all}}
  select: {fingerprint: 9014c03b7891df45, profile: standard}
  slice: {fingerprint: 6658b112c0ba6612, profile: standard, cases: {longest-step: "p9gVdQWu:inf:inf", slice-unsupported: "6XvadGrE D6J3C7bK gwo1-s9P hCnAQ7EV"}}
  softmax: {fingerprint: 7d100422bb317774, profile: standard, cases: {log_softmax-in-16-bits: "36DgvcQ4:0.00039:0.00039 5AClLChy:9.6e-05:9.6e-05 9CH3dL7e:0.00094:0.022 BGN7kJ6t:0.00087:0.015 SkmrmsyZ:0.0064:0.2 _h4Px7CK:0.00097:0.27 _hozm0qn:0.0075:1.5 a6d-HdfS:0.00097:0.16 d0mzNboD:0.0075:0.12 e5ZH_6hm:0.0078:2.1 mbJkUVk2:3.7e-05:3.7e-05"}}
  softmax_quantized: {fingerprint: 7e8be4922cb8e90a, profile: standard, cases: {int16-unsupported: all}}
  split: {fingerprint: f56c65e36ad7e31d, profile: standard}
  tile: {fingerprint: a022f8b933572fb6, profile: standard}
  top_k: {fingerprint: 502c2bb36a4d15fb, profile: standard, cases: {invalid-unsupported: all, uint16-unsupported: all, uint32-unsupported: all, uint64-unsupported: all}}
  transpose: {fingerprint: aa9da3ff135e1d13, profile: standard}
  transpose_conv2d: {fingerprint: 987a2645d446a693, profile: standard, cases: {empty-weight: "j-XYAFzK", invalid-unsupported-2: "MV1jDlx4 tuEDFgqQ"}}
  triangular: {fingerprint: 7eebf183e36ff8fd, profile: standard, cases: {uint16-unsupported: all, uint32-unsupported: all, uint64-unsupported: all}}
  unary_exact: {fingerprint: 8462d5416b188b22, profile: standard, cases: {uint16-unsupported: all, uint32-unsupported: all, uint64-unsupported: all}}
  unary_exhaustive: {fingerprint: 76fbb1930326aa87, profile: standard, cases: {sign-nan: "AB-fC8pj:inf:2.5e+02 GFpPk1lL:inf:2e+03"}}
  unary_shapes: {fingerprint: 8f070446e37ef7fd, profile: standard}
  unary_values: {fingerprint: 0878180d7bfd784e, profile: standard, cases: {sign-nan: "2n4PtNJi:inf:34 3TYbMbVY:inf:34 G6mCGPMx:inf:1 IeV2azuS:inf:1 JxzQa8lS:inf:67 b7LQwVdC:inf:1 bieddbZC:inf:37 huS2oHLi:inf:23 oM9AgYcZ:inf:1 rw4vYWG9:inf:67 xVZtXG11:inf:23"}}
  weights: {fingerprint: f3bb5a1a516c9677, profile: standard, cases: {invalid-unsupported: all}}
