# IREE 3.14.0 on x86-64, with the plugin's default options.
# It lists the non-passes of `--sample 1` and the cases that docs/findings.md names, not those of the whole suite.
# docs/findings.md has a minimal input for each bug.
format: 2
entries:
- name: strict-shapes-result
  match: {tag: dynamic, id: [atan2/*, comparisons/hidden/*, select/*]}
  verdict: fail
  reason: "Documented limit: by default (`--iree-torch-use-strict-symbolic-shapes`) a dynamic dimension is assumed not to broadcast, and is not checked, so the result takes the first operand's size"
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
  reason: "Documented limit: by default (`--iree-torch-use-strict-symbolic-shapes`) a dynamic dimension is assumed not to broadcast, and is not checked, so kernels read past an operand of size 1"
- name: strict-shapes-expand
  match: {op: [broadcast_to, broadcast_weights, dynamic_broadcast_to], tag: dynamic}
  verdict: error
  reason: "Documented limit: by default (`--iree-torch-use-strict-symbolic-shapes`) a dynamic dimension is assumed not to broadcast, so Expand refuses one of size 1"
- name: subnormals-flushed
  match: {tag: subnormal}
  verdict: fail
  reason: "Unspecified: subnormal numbers are flushed to zero"
- name: narrow-accumulator
  match: {tag: wide_accumulator}
  verdict: fail
  reason: "Unspecified: 16-bit floats are summed and multiplied in 16 bits"
- name: rounded-often
  match: {tag: rounded_once, op: [hard_sigmoid, batch_norm, reduce_mean, log_softmax, l2_normalize, lstm, gru], without_id: '*with_lengths*'}
  verdict: fail
  reason: "Unspecified: these kernels round constants or intermediate results to 16 bits"
- name: pow-negative-base
  match: {op: pow, without_tag: dynamic, without_id: '*name=beyond_float64'}
  verdict: fail
  reason: "Bug by ONNX's Pow: a negative base gives NaN, or the least integer, for an exponent that comes at run time"
- name: pow-in-floats
  match: {op: pow, id: '*name=beyond_float64'}
  verdict: fail
  reason: "Bug by ONNX's Pow: int64 is computed in floats, which lose its last digits"
- name: neg-in-floats
  match: {op: neg, dtype: int64}
  verdict: fail
  reason: "Bug by ONNX's Neg: int64 is computed in floats, which lose its last digits"
- name: mod-quotient
  match: {op: trunc_mod, tag: extreme}
  verdict: fail
  reason: "Convention: Mod with `fmod` evaluates ONNX's formula, A - trunc(A / B) * B, in floats, where the quotient overflows"
- name: clip-unsigned
  match: {op: clamp, dtype: [uint8, uint16, uint32, uint64]}
  verdict: fail
  reason: "Bug by ONNX's Clip: unsigned integers are compared as signed"
- name: clip-nan
  match: {tag: nonfinite, attrs: {activation: relu6}}
  verdict: fail
  reason: "Unspecified: Clip turns NaN into its lower limit"
- name: sign-nan
  match: {op: sign, tag: nonfinite}
  verdict: fail
  reason: "Unspecified: Sign of NaN is 0"
- name: cos-large
  match: {op: cos, tag: extreme}
  verdict: fail
  reason: "Unspecified: Cos loses accuracy as its argument grows, to 3e-4 near 10,000"
- name: exclusive-cumsum
  match: {op: cumsum, attrs: {exclusive: true}}
  verdict: fail
  reason: "Bug by ONNX's CumSum: an exclusive sum is the inclusive one less the element, so that the element shows in it"
- name: depth-to-space-crd
  match: {op: depth_to_space, params: {form: CRD}}
  verdict: fail
  reason: "Bug by ONNX's DepthToSpace: the mode CRD puts elements in the wrong places"
- name: pool-overhang
  match: {op: [avg_pool2d, avg_pool3d], tag: convention}
  verdict: fail
  reason: "Convention: with `ceil_mode`, AveragePool counts the overhang as padding. ONNX's text is silent, and its reference evaluator does the same"
- name: dynamic-same-padding
  match: {op: [max_pool2d, avg_pool3d], tag: dynamic}
  verdict: fail
  reason: "Bug by ONNX's MaxPool and AveragePool: with `auto_pad` and a dynamic image, the padding goes in the wrong place"
- name: trilu-overflow
  match: {op: triangular, tag: extreme}
  verdict: fail
  reason: "Bug by ONNX's Trilu: the sum of the diagonal and an index overflows"
- name: concat-shares-memory
  match: {op: roll}
  verdict: fail
  reason: "Bug by ONNX's Concat: two that put the same constant before a cast operand get the same memory, so the axes are overwritten by the shifts"
- name: cast-to-uint8
  match: {op: [block_quantize, dynamic_quantize, dynamic_matmul]}
  verdict: fail
  reason: "Bug by ONNX's Cast: floats are converted to uint8 as if it were signed, so that vectors stop at 127"
- name: matmul-integer-rows
  match: {id: integer_matmul/zero_point_of_each_row/*}
  verdict: fail
  reason: "Bug by ONNX's MatMulInteger: the zero points of the rows are taken for those of the columns"
- name: matmul-integer-unsigned
  match: {op: integer_matmul, dtype: uint8}
  verdict: fail
  reason: "Bug by ONNX's MatMulInteger: uint8 is read as int8"
- name: gemm-reads-addend
  match: {op: gemm, tag: nonfinite}
  verdict: fail
  reason: "Bug by ONNX's Gemm: a NaN in C reaches the result although beta is 0"
- name: pool-indices
  match: {op: max_pool2d_indices, without_tag: subnormal}
  verdict: fail
  reason: "Bug by ONNX's MaxPool: indices count within one channel of one image, and not through the whole tensor"
- name: sequence-lengths
  match: {op: [gru, lstm], without_tag: invalid}
  verdict: fail
  reason: "Bug by ONNX's GRU and LSTM: sequence_lens is ignored"
- name: grid-sample-ties
  match: {op: grid_sample, tag: convention}
  verdict: fail
  reason: "Convention: the nearest GridSample rounds ties up, and not to even"
- match: {id: [grid_sample/far_away/*, grid_sample/modes/*]}
  verdict: [fail, crash]
  varies: true
  reason: "Bug by ONNX's GridSample: for a point outside the image, it reads memory outside the tensor"
- name: atan-coarse
  match: {op: [atan, atan2]}
  verdict: fail
  reason: "Unspecified: Atan is off by up to about 40 ULP near 0.66"
- name: lrn-overflow
  match: {op: lrn, dtype: float16}
  verdict: fail
  reason: "Unspecified: LRN squares float16 in float16, which overflows"
- name: logsumexp-unshifted
  match: {op: reduce_logsumexp, tag: extreme}
  verdict: fail
  reason: "Unspecified: ReduceLogSumExp does not subtract the maximum first, so the exponentials overflow or vanish"
- name: invalid-accepted
  match: {tag: invalid}
  verdict: fail
  reason: "Unspecified: these invalid arguments are not checked"
- name: nonzero-scalar
  match: {id: nonzero/scalar/*}
  verdict: crash
  reason: "Bug by ONNX's NonZero: the compiler dies on a scalar"
- name: empty-crash
  match: {op: [matmul, scaled_matmul, paged_attention, einsum, lrn, depth_to_space, scatter_nd, segment_reduce], tag: empty, without_tag: invalid}
  verdict: crash
  reason: "Bug by ONNX's MatMul, Einsum, LRN, DepthToSpace and ScatterND: the compiler divides by the size of an empty axis"
- name: empty-group-norm
  match: {op: group_norm, tag: empty}
  verdict: crash
  reason: "Unspecified: the compiler divides by zero on a GroupNormalization of empty groups, which have no mean"
- name: invalid-crash
  match: {tag: invalid}
  verdict: crash
  reason: "Unspecified: the compiler or the runtime crashes on these invalid arguments"
- name: sign-unsigned
  match: {op: sign, dtype: uint16}
  verdict: crash
  reason: "Bug by ONNX's Sign: the compiler aborts on uint16"
- name: pad-wrap-hangs
  match: {op: pad, attrs: {mode: wrap}}
  verdict: timeout
  reason: "Bug by ONNX's Pad: the compiler does not finish one that wraps, unless it refuses it"
- name: transpose-before-window
  match: {op: [max_pool2d, depthwise_conv2d]}
  verdict: error
  reason: "Bug by ONNX's MaxPool and Conv: after a Transpose, the compiler makes invalid code for a window whose stride leaves pixels over"
- name: pow-constant-exponent
  match: {op: pow, dtype: int64}
  verdict: error
  reason: "Bug by ONNX's Pow: the compiler makes invalid code for integers with a constant exponent"
- name: resize-types
  match: {op: [resize_bilinear, resize_bicubic], dtype: [float16, float64]}
  verdict: error
  reason: "Bug by ONNX's Resize: the compiler makes invalid code for a linear or cubic one of float16 or float64"
- name: empty-concat
  match: {op: roll, tag: empty}
  verdict: error
  reason: "Bug by ONNX's Concat: the compiler makes invalid code for empty tensors alone"
- name: slice-far-start
  match: {op: slice}
  verdict: error
  reason: "Bug by ONNX's Slice: with a negative step, the start 2^63 - 1 is refused, where it should be clamped"
- name: dynamic-compress
  match: {id: [compress/*, drawn_sorting/*compress/*, data_format_vec_permute/*, graph_shapes/picked_apart/*], tag: dynamic}
  verdict: error
  reason: "Bug by ONNX's Compress: the compiler makes invalid code for it"
- name: only-float32
  match: {op: [grid_sample, stft], dtype: [bfloat16, float16, float64]}
  verdict: error
  reason: "Bug by ONNX's GridSample and STFT: the compiler makes invalid code for other floats than float32"
- name: stft-shapes
  match: {op: stft, dtype: float32}
  verdict: error
  reason: "Bug by ONNX's STFT: it does not compile for a dynamic or an empty batch"
- name: dynamic-recurrence
  match: {op: gru, tag: dynamic}
  verdict: error
  reason: "Bug by ONNX's GRU: the compiler makes invalid code for a dynamic number of steps"
- name: nms-threshold
  match: {id: nms/thresholds/*}
  verdict: error
  reason: "Bug by ONNX's NonMaxSuppression: it stops with an error if a score is below score_threshold"
- name: dynamic-nms
  match: {id: nms/dynamic/*}
  verdict: error
  reason: "Bug by ONNX's NonMaxSuppression: the compiler makes invalid code for a dynamic number of boxes"
- name: stack-limit
  match: {id: [nms/very_many/*, drawn_decoding/*]}
  verdict: error
  reason: "Documented limit: a kernel may use 32 KiB of stack (`--iree-llvmcpu-stack-allocation-limit`), and these need more to sort"
- name: depthwise-conv-transpose
  match: {op: grouped_transpose_conv2d}
  verdict: error
  reason: "Bug by ONNX's ConvTranspose: the compiler makes invalid code for groups of one channel"
- name: padded-pool3d
  match: {op: max_pool3d}
  verdict: error
  reason: "Bug by ONNX's MaxPool: the compiler makes invalid code for this padded volume between two Transposes"
- name: cast-types
  match: {op: cast, without_tag: dynamic}
  verdict: unsupported
  reason: IREE's importer has no Cast to int16, uint16 or uint32
- name: group-norm-16-bits
  match: {op: group_norm, dtype: [bfloat16, float16]}
  verdict: unsupported
  reason: IREE's importer has no GroupNormalization of 16-bit floats with float32 statistics
- name: conv-transpose-padding
  match: {op: transpose_conv2d, without_tag: invalid, without_id: '*hide=rank*'}
  verdict: unsupported
  reason: IREE's importer has no ConvTranspose with unequal padding
- name: scatter-extrema
  match: {op: scatter_elements, without_tag: dynamic}
  verdict: unsupported
  reason: IREE's importer has no ScatterElements with max or min
- name: pad-modes
  match: {op: [pad, dynamic_pad]}
  verdict: unsupported
  reason: IREE cannot legalize a Pad that wraps, reflects or repeats the edge along these axes, and ONNX has no symmetric one for pads that come at run time
- name: integer-mean
  match: {op: reduce_mean, dtype: [int32, int64]}
  verdict: unsupported
  reason: IREE cannot legalize ReduceMean of integers
- name: max-pool-fill
  match: {op: [max_pool2d, max_pool3d], dtype: [bfloat16, float16, float32, int16], without_tag: invalid, without_id: '*hide=rank*'}
  verdict: unsupported
  reason: IREE cannot legalize the fill value of a padded MaxPool here
- name: dynamic-depth-to-space
  match: {op: depth_to_space, tag: dynamic}
  verdict: unsupported
  reason: IREE cannot legalize DepthToSpace of this dynamic shape
- name: float64-functions
  match: {op: [sin, cos, tan, atan2, gelu], dtype: float64}
  verdict: unsupported
  reason: Kernels have no float64 `sin`, `cos`, `atan` or `erf`
- name: onnx-lacks-type
  match:
    op: [cumsum, max_pool2d, pow, reduce_max, reduce_mean, reduce_prod, reduce_sum]
    dtype: [int8, uint8, int16, int32, int64, uint64]
    without_tag: quantized
    without_id: [reduce_values/*dtype=int32*, reduce_values/*dtype=int64*]
  verdict: unsupported
  reason: ONNX's operator does not have this type
- name: float64-quantization
  match: {op: [quantize, dequantize], id: '*=float64*'}
  verdict: unsupported
  reason: ONNX's QuantizeLinear and DequantizeLinear have no float64
- name: requantize-convention
  match: {tag: quantized, id: ['*requantize=*', requantize/known_answers/*]}
  verdict: unsupported
  reason: ONNX cannot demand this way to requantize
- name: unknown-rank
  match: {params: {hide: rank}, without_tag: invalid}
  verdict: unsupported
  reason: IREE needs the rank of every operand
- name: invalid-declined
  match: {tag: invalid}
  verdict: unsupported
  reason: "IREE's checks are not seen: the operator is composed, a rank is unknown, or IREE fails to legalize it, as it does what it lacks"
- name: narrow-formats
  match: {op: [bitcast, convert, block_quantize, block_dequantize, block_gather, block_matmul, scaled_matmul, graph_formats, graph_mixed_products]}
  verdict: unsupported
  reason: IREE's importer has no BitCast and no quantization in blocks, and it or the Python bindings lack most 4-bit and 8-bit formats
- name: run-time-slice
  match: {op: [dynamic_slice, dynamic_strided_slice, dynamic_update_slice]}
  verdict: unsupported
  reason: IREE's importer has no Slice with steps and without axes
- name: importer-lacks-operator
  match: {op: [rfft, irfft, roi_align, unique]}
  verdict: unsupported
  reason: IREE cannot import or legalize DFT, RoiAlign and Unique as these cases have them
- name: importer-lacks-form
  match: {op: [einsum, grid_sample, grouped_transpose_conv2d, gru, lrn, range, resize_bicubic, stft]}
  verdict: unsupported
  reason: IREE cannot import or legalize the operator with these attributes, types or shapes
- name: onnx-lacks-form
  match: {op: [cache_update, cached_attention, cumprod, linear_attention, max_pool1d, max_pool2d_indices, nms, segment_reduce, space_to_batch]}
  verdict: unsupported
  reason: The ONNX operators that IREE reads cannot express these types or shapes
- name: batch-norm-mixed-types
  match: {op: batch_norm, id: 'batch_norm/float32_parameters/dtype=bfloat16,name=plain'}
  verdict: error
  reason: "Bug by ONNX's BatchNormalization: float32 parameters of a bfloat16 input do not compile"
- name: reshape-minus-one
  match:
    id:
    - graph_shapes/merged_axes/*
    - dynamic_reshape/known_answer/
    - dynamic_reshape/same_input/dtype=float32,index=int64
  verdict: error
  reason: "Bug by ONNX's Reshape: a -1 in a shape that comes at run time is not inferred"
- name: graph_algebra-error
  match: {id: graph_algebra/power_specialized/*}
  verdict: error
  reason: "Bug by ONNX's Pow, which broadcasts: the compiler makes invalid code for a constant exponent that adds a rank"
- name: graph_folding-fail
  match: {id: graph_folding/integers/name=power}
  verdict: fail
  reason: "Bug by ONNX's Pow: a negative base gives the least integer"
- name: graph_folding-fail-2
  match: {id: [graph_folding/not_finite/name=maximum, l2_normalize/nonfinite/*]}
  verdict: fail
  reason: "Unspecified: Max drops NaN"
- name: graph_layout_chains-fail
  match: {id: graph_layout_chains/dynamic_fours/*}
  verdict: fail
  reason: "Bug by ONNX's Slice and Concat: in a chain of them on dynamic sizes, the result loses half of its elements"
- name: graph_layout_chains-error
  match: {id: graph_layout_chains/windows/*}
  verdict: error
  reason: "Bug by ONNX's Reshape and Transpose: a chain of them between two rolls does not compile"
- name: graph_pooling-timeout
  match: {id: 'graph_pooling/pad_before_maximum/name=wrapped,*'}
  verdict: [timeout, error, unsupported]
  reason: "Bug by ONNX's Pad: the compiler does not finish one that wraps, unless it refuses it"
- name: graph_activations-unsupported
  match:
    op: [graph_activations, graph_attention, graph_casts, graph_layout, graph_pooling, graph_quantized, graph_shapes, graph_signals_and_boxes]
  verdict: unsupported
  reason: A node has an operator, a type or a form that is declined alone too
- name: pow-unsupported
  match: {op: pow}
  verdict: unsupported
  reason: ONNX's Pow does not take uint32
- name: unknown-rank-2
  match:
    op: [avg_pool1d, reduce_l2, transpose_conv1d]
    id:
    - pooling_ranks/hidden/op=avg_pool1d
    - reduce_statistics/hidden/op=reduce_l2
    - transpose_conv_groups/hidden/op=transpose_conv1d
  verdict: unsupported
  reason: IREE needs the rank of every operand
suites: # opcert's record of each entry's cases: --update-baseline writes it
  activation_attributes: {fingerprint: 0eee04ecf553078f, profile: standard, seen: A-uMGrJ8 AAZTz3fS AXFUIdzB CyZvaXil GIGx1y4z GJ91mOfW diTVHT7X}
  activation_exhaustive: {fingerprint: fba459b2df91cfcb, profile: standard, cases: {rounded-often: "EntbHhuB:0.00097:0.59"}, seen: AenOA0Zl BXhQZOkL Cixs7Is5 DYvn6DWl EntbHhuB}
  activation_quantized: {fingerprint: bc28a9d5fd9d4480, profile: standard, seen: ADoIjBda AH3liPbg AKKiYCLG BVgV2HlV JGVOFg0l JZARroQ1 RHEznrcW}
  activation_shapes: {fingerprint: 65c736ce84afd3b4, profile: standard, cases: {rounded-often: "B1Z65N4T:0.0042:10", unknown-rank: all}, seen: A43QCDFf AAVc3UBn AhKni8m4 Ai8XdNQM AnBeRfWL AoO6va0R B1Z65N4T D1KhQfrI}
  activation_values: {fingerprint: 4f3806a94721b686, profile: standard, cases: {float64-functions: all, subnormals-flushed: "BCd6c1no:1:13"}, seen: AHLyW6GY AgEcLXnH AiJ92Al- Ao-nWmL8 B3OREjYT BA-wZQNU BCd6c1no BHN9lhtH CGQ9f8NK ECl8i82W FRec8Uum GRverb_J GgNsS9Wl IC-rFQYO OY01mSXx VYGnO7EO}
  adaptive_pooling: {fingerprint: d592b5c9046d84a0, profile: standard, cases: {invalid-declined: all, subnormals-flushed: "j2l_tMpP:1:2.4e+02"}, seen: 2x6OULdT BJUGJew5 GXiZHVsO I4bvcLEb KK6OloUR RWlmZsD0 Uv4iVQnM Wdzz2oc7 j2l_tMpP jhgvjx5Q ns9H-bFn prhDD71x}
  add_rms_norm: {fingerprint: 730eda54755767ea, profile: standard, cases: {invalid-declined: all}, seen: 7dvUS7gH 8NKGY-9F 9iaHDBeK AHnsOghS DBvmJagD H0In57jP INCBoJYE KL2Eo437 OIhQTld3 P55LUrYo UxXt_AcW eXTaBkLx iPWTYO6- kWPnWc8F o44jq_ir}
  arg_extrema: {fingerprint: e66a11e9cafc8874, profile: standard, cases: {invalid-crash: "FrbyTlC1"}, seen: APzII2DM AQFrt9Nw AYeDy7ZN AqK1DJyu B4vWhIxL BJ8RcRZp BRYU0g_X BRrAUpoX BRw1aWX5 CBd_eX81 Cdj2LmH9 CnF8ZITN Cs4WpohH DX4cUPV3 DXlHruCo DuJv_ho9 FrbyTlC1 Fwa6blJJ GVfSPqhF HAJfOSd4 HFZa2VaQ HrObOeIi HtIRAL1j HtV-Mnqf KNTRrZfu KqB9EE9z QO1dWWVR itLlS8vp zTsBvdzs}
  arithmetic_floats: {fingerprint: fa8af295292f301e, profile: standard, cases: {mod-quotient: "CoxO092X:inf:17", subnormals-flushed: "CWDeF1Fy:0.37:4.8"}, seen: A14r95q5 A2TRS0a0 A3fCo5un AR-P6H_a AS_mWgPq ATwUcvnH AXFmVAGm AaGoH1Ab BKS2dZjo COJ9S9nz CWDeF1Fy CneVVDeQ CoxO092X Cwm96umJ DcYKZ9th IB0xRb6S K91TCyPp PKZ_PxXB}
  arithmetic_integers: {fingerprint: c31fff78a7cf3703, profile: standard, seen: AG4IzAM1 ARsxi3_s Af_rVYAa AsnFWN1P B0TGlk3_ ButneLss CUunMM6J C_pZeHab II3iqu9-}
  arithmetic_quantized: {fingerprint: 30efc880a5f11e95, profile: standard, cases: {invalid-declined: all, requantize-convention: all}, seen: AcE5-Yyc AeA31Jsk ArBw5ZyD CIjYN4MG CNpptR1Z DsgVMAUW DzeKtKix Fhnn0gXF KiDqskBQ LBO6pL_j Ler0DbWz Zqpa1Fw-}
  arithmetic_shapes: {fingerprint: 0786c650404b4507, profile: standard, cases: {invalid-declined: all, pow-negative-base: "AfR40ppP:4.4e+06:20", unknown-rank: all}, seen: AGNFvQ1v AfR40ppP ArcBXX2o AzaTEgsC B2wlPQes BfRjxPy1 BjUcoKE4 FcTl6Xtz FhcxRfYE Ge3u3Lbl Gi71y9by}
  atan2: {fingerprint: ebe0150ff406d45c, profile: standard, cases: {atan-coarse: "IQruCAip:1.3e-06:7.4e-06 lw2WgJ1v:1.4e-06:0.00062", float64-functions: all, invalid-declined: all, strict-shapes-result: "5_5EfOI9:inf:inf", unknown-rank: all}, seen: 5_5EfOI9 AowX9Tdu HNPF8rMu IQruCAip KpQJw10G TBQD2eIh VbauZGnk a7YTEx_2 lw2WgJ1v uidzXYk9 uxt2nNWP}
  attention: {fingerprint: 4a2d1ca802ddfc58, profile: standard, cases: {invalid-declined: all, unknown-rank: all}, seen: AQZy3qHu AZv1Gk4P AbuaZAyy Ac7I-xvO Ahibawby AmJbBn0m AmwhS9p- Axo-AjUr B1VWQKW9 BMkFOXRh BU9pFJp9 Bx_CPZam DLZZ_eqC EJos9G7E EYMsAymb F4LyY-9f FfqvE92L G8hgl90V GAbN2WlK GvQADBQ2 HOiIUV4X HkWN4CUk IIfvzNpf K0kntEFE MkJwoD0N NMbWwXfY P7JpvL75 QAdtvNta XmwFJ3zs ZkuTn8fa alLzndVn bDG9Wlbe ebTj-wrQ kNd1Ebn4 nuIkic0s vIN2yjpP}
  batch_blocks: {fingerprint: 7dcf8771bd2c978a, profile: standard, cases: {invalid-declined: all, onnx-lacks-form: "AjqYtblo"}, seen: 0kbt6IpB AjqYtblo BYB860V- BYk6vK-X Bpzvc50O By-bALIC Fl-oV8O5 FurQnnDk JdqMfCDk V8fmmhQa b2KhvjmZ}
  batch_norm: {fingerprint: cde37362eb7ec4f2, profile: standard, cases: {batch-norm-mixed-types: "TaW3e6Ck", invalid-declined: all, rounded-often: "GMt3iBsr:0.0078:0.28"}, seen: 0osWuAPa A4hFXQds ApJzMA8n B2Nt3xI2 B3c5BDYB Cq6eA6FX D7-rB2MH FpV9xI5w GMt3iBsr IlRCBxJV JMdpvDP9 Jod0lSBA O-lbrPr- OL2dsr2i RkGkX4_s TaW3e6Ck X7fulbh_ c0ORxPnB juOHacc7 mE6S102s}
  bits: {fingerprint: f2e93851cef0c261, profile: standard, cases: {invalid-declined: all, unknown-rank: all}, seen: ACbKWrxJ AYAUlD6P AhqIVbxx AspVgY1J AzepcokP B9Ilo7ta BDyY4C7j BMUhWqVb BR_V5N8u Bb1Wu_Cy BvIfMB_h Col5D7RL Dk5BPgpi EAeXVHMn EF-G7F4b FpduYyWB Gcuj3HiJ Pa1BRKI5}
  bitwise_not: {fingerprint: e46dcdf85f987e30, profile: standard, seen: ASrkcKQV H_0Ab6Mo K-fIARwA MxCNNAEf Pn8r5mVs VunftBin}
  block_dequantize: {fingerprint: fe0a6e8614bc7190, profile: standard, cases: {invalid-declined: all, narrow-formats: "Bc_hsqcR BpxCZnHR Dp4YAye1 DykOPWvv GP0zmOJp OA2ECr0b RaZymnUu VidFTUDx WtNzzRXe XkrORhm- arB5bL8V"}, seen: Bc_hsqcR BpxCZnHR CzFbOi3a DYqc92SL Dp4YAye1 DykOPWvv E6uA6a1l Eelfay8I GP0zmOJp Is3ou5e- J75Qv2fP MywMKa7L OA2ECr0b PsYV2I5Z RaZymnUu VidFTUDx WtNzzRXe XkrORhm- arB5bL8V c4bFf5Wo oRp7BAF6}
  block_matmul: {fingerprint: 926b5eafd781d295, profile: standard, cases: {invalid-declined: all, narrow-formats: "4ZbfDH3G CXHvzNaS D9R6jwKn F7mWDVDs FmfbCmgy GVm6wpcX HzYacHlw K5trOmHc NAowTj-V QTv9N0Ad SwBMBChF Z0n-6rfl bH2Wcge4 bnVCxnrN fzqcWb7n jpQSaXak"}, seen: 4ZbfDH3G CXHvzNaS Clj8beAW D9R6jwKn EFkPntV3 F7mWDVDs FmfbCmgy GVm6wpcX HzYacHlw HzpDC7-X K5trOmHc NAowTj-V QTv9N0Ad SwBMBChF Z0n-6rfl bH2Wcge4 bnVCxnrN fzqcWb7n hB_c88wq jpQSaXak mcWe0Rwc}
  block_quantize: {fingerprint: 61de0cbc12f032f6, profile: standard, cases: {cast-to-uint8: "ARs8b-0d:0.5:60", invalid-declined: all, narrow-formats: "A4tdvwvO AUCLnhaE B1a8GteW BxNVuqF5 CIPa2u-Z CtZwrir6 CvaPE978 EHpoFvqS J96-uRoW RpePYSIF cFkTl84H kDj7WwCn"}, seen: A4tdvwvO ARs8b-0d AUCLnhaE AUOkXBLL B1a8GteW BxNVuqF5 CIPa2u-Z CtZwrir6 CvaPE978 E9znMIxr EHpoFvqS Fk6b6En0 J96-uRoW LtZB_WXc RpePYSIF cFkTl84H e2tDJImw kDj7WwCn mhtOcB0w ryfJ9HUi}
  broadcast_to: {fingerprint: 033fd56f010b1146, profile: standard, cases: {strict-shapes-expand: "fQPYyNPe"}, seen: DmvJ3ZPy E2_Fq9F6 Ev1T8CVP GqjvENOe KLJTpimX MSA4UP6x Sl5A0LIJ fQPYyNPe}
  cache_update: {fingerprint: 3af23d748828b087, profile: standard, cases: {invalid-declined: all, onnx-lacks-form: "QIqEIluy"}, seen: AaP2GO31 DFMQkxVf DlFsoHK_ EyIrufr_ FZ2fivXX G05pp7AF JBMNP69z M0pQr7_V QIqEIluy RTty21QA Rq4k95_e VyE3LDFC lu2DThM5 yyD1FquN}
  cached_attention: {fingerprint: ed04d39e9dbb3776, profile: standard, cases: {invalid-declined: all, onnx-lacks-form: "MjBNEIAp Zq-sg7Qi _rQOQvZK"}, seen: A8mnaEVL AB_tof0j AcDZYiX4 AfUkB-Pd Ah2zLKS1 B6GSCvfT BNynGd3e C6JtKSNm Dd2pcbow FHbSHWt3 FebWjh4o FoqHerL0 IfCZU8W9 JinFk1Kj MjBNEIAp O5XpKeKT RcldI2LG SPURaoff Zq-sg7Qi _rQOQvZK cgcUFQ1t decpz-B- jYnKuBIv}
  cast: {fingerprint: 82c0de07d82320c3, profile: standard, cases: {cast-types: "ALsNCxow DOm9mDOl DvUDDEBY", unknown-rank: all}, seen: A3Ea-3Vf AAQGiUJr ABTxc_2s ADSoJ_Ts AJ6-kXpm ALsNCxow BmDE7Iyn C_roKIe8 DLF8LEDD DOm9mDOl Di8dwkv7 DvUDDEBY EqY03R4c G42MSiq3 HQIcAFh9 HuIJXybt JTYcZrWU MwrNmSZr PH8tWzfW RHhK93J9 b1UgcIyp}
  causal_conv1d: {fingerprint: 1358a9ee5a4f4572, profile: standard, cases: {invalid-declined: all}, seen: 1P6ONIWV BbU3A7aJ JFoc9v02 K1_WcRtQ L9G-3Com Os2_hl9g UOqhO36T WO2-zZxU gu8CEAqP niBHPRBV tUSfK_gA z5qKIa56}
  clamp: {fingerprint: f1b323799f971757, profile: standard, cases: {clip-unsigned: "AH2CuzG4:5:1.1e+02"}, seen: AH2CuzG4 AJvF9wOk AYmw25KJ AfDFqq7d BnV4PO-K FaVg0zdd GNBFeWbp c68qkqMT}
  comparisons: {fingerprint: 96303ef5eabcfd3d, profile: standard, cases: {invalid-declined: all, strict-shapes-result: "ACKTXGJC:inf:inf"}, seen: ABVCK9B7 ACKTXGJC AD68TTmy AE1FVmIJ AH5YYkmn AYbv5f_h AYtnKMc6 AdXJrxFF AomYP3Pu AvrL4hx7 BBQSUm2o BZu5qzDe Db4HMUFU EA339YWz ERzyNzo4 Ef87ZJuo JqeD49PJ Kl7K4S4l LFoXGVIZ M1_HGjj7 VYmM8pKT}
  compress: {fingerprint: 5183046a9934e5b5, profile: standard, cases: {dynamic-compress: "ASdUZGon D2ETKfOH DrwAue6F FIZ5LHTz GH9sp8Da LHgVw-fh UONtwQvO f4xzXMuv l4Tu9_0x", invalid-declined: all}, seen: ASdUZGon Cv_Wc_Ay D2ETKfOH DrwAue6F FIZ5LHTz GH9sp8Da LHgVw-fh UONtwQvO f4xzXMuv l4Tu9_0x}
  concat: {fingerprint: ea0fb1b18e344c08, profile: standard, cases: {invalid-declined: all, unknown-rank: all}, seen: ANeIHbtu APbp8uMW AY4Ynsap Ay9yuBa4 B_Xw0OAR BtQtg6c8 CTsiaPRI DHqx7W6C DkExxEu_ DqUJP8x2 FDiSK2Pg G16RacQn Ivu3b5nx T_wmua0s VTTLzC1X WNjjHtuJ XP19EPHm ocu9tC0M}
  contraction_quantized: {fingerprint: 47c86ea1bb5b0a1f, profile: standard, cases: {invalid-declined: all}, seen: A1RfzqvW A1kw9A7D ADbQMJyC AIXjHGiz AQogdma_ A_jsfHg2 Af2LyIJL Ao_pG3vr BKgGyRhI BMKk1g08 Bbi72_i3 Bd6Vzch8 BsE0rKJS CUBxdoMe CsL-ZeYD DHxQE3x6 Dc_ly47F F8qXHU3t IcwcDy0Y JS8kxMdi MraQJ1OC MzQSfsQ4 O7cGQ2AR OcoPjIDf SzgGi1O8 T5CLouY3 VYVynzEG VwjXKKkw cSYMC_Qf e_j9Y-q4}
  conv1d: {fingerprint: a452ca3c1be6278c, profile: standard, cases: {invalid-declined: all, subnormals-flushed: "H4coFcJI:1:46", unknown-rank: all}, seen: ANlmpt9b AVUlkJaA Abg3Vrj5 Al7_G_be B9yTxtWm Bx8WxoO_ Ch5aH-46 E4ke_zNX EWvOljNo FE0zxBTF H4coFcJI JV8TYFj4 JslHKZwH KkDMYwPR ND7x1Cb6 U7gTiyGm}
  conv2d: {fingerprint: ddcfdc7f9ad721d4, profile: standard, cases: {invalid-declined: all, subnormals-flushed: "Du-PzbVX:1:89"}, seen: A3bMBNJl AILsKGQx AttQBgAH AvJ_8nOu Axh9KsZw AybYxwz5 BHiHbzNL BZs3SWsD C5qKe1JH CiWnPw9K DBGzoJNp Detxu_q8 DhlGQkAG DoI68DM8 Du-PzbVX EjlcmKgV Fo6YznCD GvFu-Kka H0ah1_ey J6a5g_Rl JRwou5Vm JcrGA1yG KapZ_CL4 L7oYJwSj L9XiV0BR MyHV6pC- OJnEqUZB QkD5JcQT RANghOjj RIZ5IhK0 TLp3L_oS YyrfoWeX zpbEmYro}
  conv3d: {fingerprint: b66e6832d5bf6d6e, profile: standard, cases: {subnormals-flushed: "-svPkSbQ:1:1.2e+02"}, seen: -svPkSbQ A0u6D68M AFtgVaHU AgwEZIx1 Au1GBVxc Az8_hicQ BMb_S949 CEaWmGRf Cf8IdPNY Cu8iMAgx Dmxy0XlV DulUa70I EOl3JDjj EYuItdER FMUZPyhz GMXKq1f8 HDyVoQhn HJi8dXTT KJZiWZEz N5_wZGFB NuWTcPwI RLRL63Nh RUbSI6jK YScahXOE YkAy7_aB ZC-y2LjO fFvg71Pf iOLcAfTg pL1ICnr-}
  conv_quantized: {fingerprint: 5bdb320613023e9c, profile: standard, cases: {invalid-declined: all, requantize-convention: "CupmI8-r"}, seen: A52h9y3o A6VVM-Qd A7zdedYN A8qiFY9_ A9zDFbt8 AFEkMZLc AHgLcjLg AQCtQsyP AQXe9m0k Ae_wnICN B1nXx0LF BWTZCSDW BuSJOChv C7q6Y5cx CDl_DV4M CK45oHGt CZ6L5MNq Ces29Kcf ClZsL_Uc CupmI8-r DbXd0kPb E4MKoT3Y E4Xg7H1l F8xRk6J- FRr7mVxw GbGpIvKX GrJdBHFv I7oeO-sO R7ZvNyz8 XqQL7nwT}
  convert: {fingerprint: 9293aa8e66a152aa, profile: standard, cases: {narrow-formats: "0VLG3iMJ A5_1zgBA A8bpgp7M AS6JKMCm AUCEyxck AVyaOGi0 AYxv26Fp BQtM-lAJ CoOLIWOW CpnqYQ0v D0aDjWkl EW0kjQIz IwmmuXJS JlEwWX15 TfGH1nLL kTrjcKiY kkzchSe6 rK2GUmxZ yNOlOuoK"}, seen: 0VLG3iMJ A5_1zgBA A8bpgp7M AS6JKMCm AUCEyxck AVyaOGi0 AYxv26Fp AoDeTLt- BQtM-lAJ CoOLIWOW CpnqYQ0v D0aDjWkl EQS18zbG EW0kjQIz IwmmuXJS JlEwWX15 LmivgZjw TfGH1nLL kTrjcKiY kkzchSe6 rK2GUmxZ yNOlOuoK}
  cumprod: {fingerprint: dad6675b99b8cd3b, profile: standard, cases: {invalid-declined: all, onnx-lacks-form: "Wcmp789a dsKbDE3g"}, seen: BRISjDpI CKAENPRO CbyMZnOQ CtNcn0za GWPRVFaB HUQQtqku L95mmB_F Wcmp789a XWNgjcp4 Y4BauCps bOzZbRLE bizIf9kr dsKbDE3g jOenyyfg mo1xvoQl plpmNzBT xrceWZT7}
  cumsum: {fingerprint: 2bd797a8d6b7de12, profile: standard, cases: {exclusive-cumsum: "CJdshELU:1.2e-07:1.1e-06 QLTxGhcr:inf:18", invalid-declined: all, narrow-accumulator: "NjlFecv5:0.022:19", onnx-lacks-type: "BYZZ3S7b IXD6dM0T"}, seen: AKjl49q- AS1yptQf BYZZ3S7b CJdshELU Cc0VjsKB CyLX4mtN DBajfssi DERHThTe DETzjEk1 EHN6LCZe EgDFvSBA FMP-0jyK Hg5QbJ6a IEjq5fa7 IXD6dM0T JD2V-m7u NjlFecv5 QLTxGhcr T9O3lAja c44sLmlh}
  data_format_dim_map: {fingerprint: 42baabbed399fa9a, profile: standard, cases: {invalid-declined: all, unknown-rank: all}, seen: AJewO29f AaCHgoan AqACbI-8 B7CLOkAG BmIHLWaz EEE5-e7R Rig-wqeg}
  data_format_vec_permute: {fingerprint: 3a3ade607b17f91b, profile: standard, cases: {dynamic-compress: "jXFB52rr", invalid-declined: all, unknown-rank: all}, seen: AWhZxhLU BU3kM6zC BqCDfEhO D2HugCpT FaCkISsO GWyQYCUW Kayc3Zup Vywm9I64 jXFB52rr}
  depth_and_space: {fingerprint: d8499e4df223e172, profile: standard, cases: {depth-to-space-crd: "Hz6k6FwS:5.1e+09:1.8e+02", dynamic-depth-to-space: all, empty-crash: "AyvIKfn8", invalid-declined: all}, seen: AH-XsvXs AY8FeVOk AyvIKfn8 CQl1eAo_ Hz6k6FwS KdzDcbgl}
  depthwise_conv2d: {fingerprint: 833bb2828a5293b7, profile: standard, cases: {clip-nan: "B4ajUr4z:inf:30", invalid-declined: all, subnormals-flushed: "RtZTuWs-:1:33", transpose-before-window: "E0kTNw6L"}, seen: A1w7YosX AVCLc9Ps AaSc2g0E B4ajUr4z CFFKn_Ho CL37kldl CLtLDfwo CpgZdEL8 D0dfR-xS DGUZ7IdZ E0kTNw6L EnZblKv8 Enf5eS5- F6oZM9Ah Fc7c7mKe HXWpu8yN KS8fBbyy MFgp7Ec7 Pureyo62 R4u02xzM RtZTuWs- TVbzUk3t g5is6mEF jHsfsxJl qc1Fh2MY}
  dequantize: {fingerprint: f29a9e3ea6d75226, profile: standard, cases: {float64-quantization: all}, seen: AIQZmSrK AP3Hm99V AiE8l6pQ AjSl-Dcw AqDofNWs FYf1bUvb G2DBwpt4 GoEy4_3B IOp9aHAB XDBJlmrg oAtQziTt}
  drawn_attention: {fingerprint: 8c7849a7401f712b, profile: standard, seen: A3L8EOyo AmTDMvSk BWAg3z_f BjhBhHHu}
  drawn_batch_blocks: {fingerprint: 50f1bdf45a8a82f0, profile: standard, seen: Ae9Lcuhy}
  drawn_binary: {fingerprint: 15993573aa613a23, profile: standard, cases: {pow-unsupported: all}, seen: ABPXCgf1 ABlBp3gV AFIQFFFO AI2ZiclD AOeeKZKQ APPnzdva ARglGwOd AWWZe7lD A_EOUsVc AdL5RMDF BOEAXLW1 C_Nz8XPT En2I-G3u}
  drawn_caches: {fingerprint: 82e39100a1482f42, profile: standard, seen: A9GNXBwm AFVrZfDq AMTU3H1_ Ae281K2N AfNoLdpX B3d2zJYU BYZK7wQN BdCsJboG Bt0SALmZ C3dqKi1y D8kP_XLA DMTEP22V G9_YJo9- GAUcEmk7 GCHIzwbA GKyJxjcA HKvbf4aI LuBl7UWz}
  drawn_convolution: {fingerprint: d82cc3be8b7bcdc3, profile: standard, seen: AA00INx1 ADriKcOJ AIvRnD-x ANHbIcRQ AQqpH5UX Accj1hbT AdEwO3jL AxR1GFDy BdL0LvF6 DgrCiGyX}
  drawn_decoding: {fingerprint: c2efb7175be26e63, profile: standard, cases: {stack-limit: "ErURI9As"}, seen: AgAAI0OK BTC7xdFF Bkqg4yy9 Cv7AGJEb E8BFAs1r ERUFtHLR ErURI9As FDIz6AJt Fm73BQ6y OKJeENTJ}
  drawn_elementwise: {fingerprint: 8ccb782940b82679, profile: standard, seen: AOHUf2rQ Ag8T0fsD BKWG2XD9 CsyBIhJg DYY-uNhf FjTLWrRb LjXel-P2 M4rPrP_C cqLIaXNf}
  drawn_formats: {fingerprint: e5768fbe4b54bb92, profile: standard, cases: {narrow-formats: "AzjaKu79 BLo0okEr Bc7Li3q2 ByuthYLD Coc7Eu30 DUWvra4w FZJG3t6H FqkqReSe RumQztnB"}, seen: Amr-VnE9 AyZQraB6 AzjaKu79 BLo0okEr Bc7Li3q2 ByuthYLD Coc7Eu30 DUWvra4w FZJG3t6H FqkqReSe RumQztnB}
  drawn_general_products: {fingerprint: 8cead066ca52d7eb, profile: standard, cases: {importer-lacks-form: "AuQPRycb", narrow-accumulator: "EsJ8N-J0:0.0021:3"}, seen: AuQPRycb Az_0Y4qj BSqWJtva C0zP8bOb CQBJMgpo Cf5N7g1H Cv3U10nx D6Kt85dc E0SuhneU EsJ8N-J0 GcGNfq0x}
  drawn_images: {fingerprint: e77a795d9e30146c, profile: standard, cases: {resize-types: "AAWyFMpf"}, seen: A3A6m8TY AAWyFMpf AGGM9jt6 AGltyKLq ANWqtT0X ASLmg-hD AqBgIRpn}
  drawn_layers: {fingerprint: 0fd463c1d4fe2e99, profile: standard, seen: AhORJNO2 CJJQuM7r FVrWjAGJ FW_IbMcM FzqJleRm Ipk5ibtE XKgkATi5 ay91GTO7 kRzFuQ82 wRQJ3wmO yCz1VIX0}
  drawn_mixed_products: {fingerprint: 30f778bfdff71e93, profile: standard, cases: {cast-to-uint8: "AP-0c9Y2:1.1:16 BMfZcFiP:0.5:6.7e+02 Bs5DS2ZY:2.6:7.1e+03 G51DF41P:0.5:0.5", narrow-formats: "AHCnPno_ AJXmvDLp Al1o82dw Ang1ZPqL FlmMXZfS OmcQGeC3 f4QSF2DH"}, seen: AHCnPno_ AJXmvDLp AP-0c9Y2 AUwqdyWj Al1o82dw Ang1ZPqL BIKK81SQ BMfZcFiP Bs5DS2ZY Cz1frMs_ DEl6t6zO DGUZ1lAM FlmMXZfS G51DF41P OmcQGeC3 f4QSF2DH}
  drawn_moves: {fingerprint: cf1d5361d72dee8b, profile: standard, cases: {pad-modes: "BB_GGix-", scatter-extrema: all}, seen: A4di-wKS A6CdQkbg A9vV9KaK ABf8uQhj ACDWD-Ya ADKpPSJ2 AFPHrKUT AMmWYi5D APQ83FK8 ATL2oAub A_V6pOsf AclH64UJ Af5lmD6T AqRL5dpO As0eriD5 BA0fL7Cx BB_GGix- BNnZA8fg BlN9PZqp Bmq-qmIW MCvqtn5W}
  drawn_norms: {fingerprint: 1bf0cfa59e7119e7, profile: standard, seen: A2oe02z8 AE9eFWUR AO0TN2zX BClCAy3D BPDZLMcx BXNW8Wh0 Ccn_m7m7 DF5PVBe7}
  drawn_pools: {fingerprint: 3e46505c757c4a81, profile: standard, cases: {max-pool-fill: all, narrow-accumulator: "Ac9dj3v1:0.02:0.53", padded-pool3d: "ENL5IRY4"}, seen: AL4fDQIH Ac9dj3v1 BhE1Wi59 BmzRQXTA CI603_HM CQjQaWzd DhREIqsA ENL5IRY4 FG7r6viq HcSpSsbS N-QmaMqp}
  drawn_products: {fingerprint: b5f341f05c496865, profile: standard, seen: A2Qh7VF0 ABRxcnGm AECkV41Z AWtwV-ia AdtX-qvy AwimYzlb BWy8pKdW BbJpDMIn FcBCbNjF}
  drawn_quantization: {fingerprint: b0bbe53c518def27, profile: standard, seen: AY93jwyq AZcU8k-h BANOQMnt BQ3vmbHl BR3hm5fJ}
  drawn_recurrence: {fingerprint: 7214e1231a039400, profile: standard, cases: {rounded-often: "BeJ9TrS_:0.0025:0.75 HCrVoQHb:0.0024:0.68 Lt9W0u1F:0.002:0.19", sequence-lengths: "GvQGyJde:5.2:1.3e+03 IfsjFCNM:2.4:1.2e+02"}, seen: AogGDhOf AvuLmtH7 BeJ9TrS_ BvGC6-ck C37D9B5O CC9uYOCY CDd16V6u CkHgeq_G CmDubGVP GvQGyJde HCrVoQHb IfsjFCNM Lt9W0u1F QBaIIuBx}
  drawn_reductions: {fingerprint: e60b8127b20b0dd3, profile: standard, seen: ANrKZ7gE APdHtKT9 ASe7P5uE Amo9Ffk1 Bu7P8Uf8 CuOzwiYH DQcE878y DW4vXNHO Dd7weByW Fh_bC-r5 FquNUyqH Gh2kUewu Ma4JZ77Y}
  drawn_rows: {fingerprint: dc8b55fc21b59406, profile: standard, cases: {narrow-accumulator: "BG6g449X:0.12:0.22", rounded-often: "B_utxu8N:0.00098:0.73"}, seen: ABNBEwg3 ABoTTWPP ADKEDDjD ADyV7pTQ AE5Gcgip AEKDbPcv AG9-_IMb AHajBB4K AN0DOyY8 AO48LZnm APwr1xJU AQAXVvCh AY613WAR AYuhqzNU AaBzVqTO AdsbF_8J AiWxDHnh AmAnNRmB Av5MnzyB BCv1LCIb BEyDB_u0 BG6g449X BMcdW4Ta BUJekYxp B_utxu8N BgOvvHTi}
  drawn_shapes: {fingerprint: a74a5ff1d6505dbf, profile: standard, cases: {importer-lacks-form: all, pad-modes: all, run-time-slice: all}, seen: AMVe2ZkN AQBJiggf AiJnRrog ArSjiaiO B7UBD3Kh BOGsLUD0 Co5c8n2D E2SfKDNs EbluBRaw JzWRZYpp KE7VjJzw}
  drawn_signals: {fingerprint: 5755e59a88d97295, profile: standard, cases: {importer-lacks-form: "AXqtYlV3"}, seen: A1x6EjI- AMT2Mk29 AXqtYlV3 BAuOA-6Z BSzQ3zDH G7TF6xbG GcIYA2mG Ib0HnMCf Sih9K-5b}
  drawn_sorting: {fingerprint: 0191df75f6169fe0, profile: standard, cases: {dynamic-compress: "CWCuHWc0 DycqBVuu", importer-lacks-operator: all}, seen: AT7KkI15 AuEvqHfh C7QY-MWq CMVhJ89u CWCuHWc0 Durfzlq9 DycqBVuu F8AWbkcT FQtItS0b GI1FTD_s JwB-p0hb QiYwaC95}
  drawn_spectral: {fingerprint: ae13f1fc917e0af2, profile: standard, cases: {importer-lacks-form: "AE0BCAsD", importer-lacks-operator: all, only-float32: "Fb4KH7-w"}, seen: ACRPeqnS AE0BCAsD AiVQcUmt AwUEUxt7 C4c_Y3zO EP28SkOD F_e4cYPg Fb4KH7-w HRh8pmlL}
  drawn_unary: {fingerprint: 42741b67c89ebaa7, profile: standard, seen: AGBDwryF AHm_yb00 AM2xoZ9Q AOFhhW2l AhzE8Hn7 AwPvnhxc C2nbnksk F80eGCBW}
  drawn_vision: {fingerprint: 7f940f961abb2a6d, profile: standard, cases: {importer-lacks-form: "AHY1oXi9 Ai1wVRDq Bzjqmmno Fum5vsBl", importer-lacks-operator: all, onnx-lacks-form: "EwR3eN9F"}, seen: AHY1oXi9 ATD4049K Ai1wVRDq BElpOL0K Bzjqmmno CIxujBp2 EwR3eN9F Fum5vsBl KKQGHSSm SKYP7Raj}
  dynamic_broadcast_to: {fingerprint: ffc594e2ab7de8a4, profile: standard, cases: {invalid-crash: "Bc2kg-bM", strict-shapes-expand: "Ng9FLla1"}, seen: 30k3tpkN Bc2kg-bM Jr0ug-6m MAFhmj__ Ng9FLla1 OICsGf_p OTr3QH-R Zj2qgy6k fI2oSvlC}
  dynamic_matmul: {fingerprint: 58d038183876d0b4, profile: standard, cases: {cast-to-uint8: "KIxHwuVL:1.6:9.1 MF61hC3_:2.5:2.1e+02 Mcur3evv:8.6:27 kuT29XnJ:1.3:44", invalid-declined: all}, seen: 8NpbRZgn Cy-7LzBf F-NG_XRh KIxHwuVL MF61hC3_ Mcur3evv NSwYrWR4 YcCpGR_q Z_u7GMGz gpxr0mrT kuT29XnJ xQJPOFz2}
  dynamic_pad: {fingerprint: 322516316fb18d3f, profile: standard, cases: {pad-modes: "A8scG4WV RTXmDIL- mhXWV0WL"}, seen: A8scG4WV AjrLVdF5 BXQ_1L7o RTXmDIL- UMoqKjva bYrgD9Ms hsVURHSc mhXWV0WL sUS7ahry}
  dynamic_quantize: {fingerprint: 25cb83fbc4368e5d, profile: standard, cases: {cast-to-uint8: "E6WWgU05:0.5:28 Ifzr5SZA:0.5:14 LG1ik1Wu:0.5:43 RU0uAmW9:0.5:63 UE0ocMkS:0.5:31"}, seen: DHOS3cFt E6WWgU05 EbDa_MEa HrFtgB7W Hv78kbS3 Ifzr5SZA LG1ik1Wu RU0uAmW9 TBLbsttW UE0ocMkS a_uqAd2T npelqPFg}
  dynamic_reshape: {fingerprint: e0554dbeacc1f816, profile: standard, cases: {reshape-minus-one: "Buc1puao EYWYF689"}, seen: AWr-e3hL Buc1puao EYWYF689 EoU2n8Up J43oNgs- bTQdD-zD dTZWdeO7}
  einsum: {fingerprint: 7dcf7d3b9bbc87ca, profile: standard, cases: {empty-crash: "cdyS-fEY", invalid-declined: all}, seen: B-YWsiR0 C3rqIbB2 CbiwSNkr DJbPMXQF E32nWrAX KNTvvBM6 TM0L3GOM T_7XZnzh XT3KZFLo cdyS-fEY jEhrAYHc xCM3Lz5G}
  fill: {fingerprint: 4b9cad65ad311830, profile: standard, seen: Cn8ncuod F4kkfZte Glw739zQ Ljk_h2dj M7Vrtuqp PNXqRolm RGBkEjfd gs4tEZEc}
  filter_probabilities: {fingerprint: 0d369d9caf633da1, profile: standard, cases: {invalid-declined: all}, seen: 6qr_QuRj Bm7mtkAk DT6ZVGCm EOnFH9Ef GRfexPMN HeWGtLuW J5EY9pnj LjdtYaiC RNNeeJKu _RVpuVzy ax_OGfo9 eH_BPSN- gS2_89DE wO5sAYUz}
  fully_connected: {fingerprint: c2920daccf70b35c, profile: standard, cases: {invalid-declined: all, subnormals-flushed: "DGHath1I:1:11"}, seen: A-PkS5VI A1sc27cK AQIGqq65 Ars1bq1b AxgeyvAe Ayg8pg3s BQBZHHDA BawSKdYt CUh4_V6j DGHath1I Dbe6QJbn DeaF-u2I E9PJZcL3 EKWIMcnF Etuz7_U1 FJWRQzZe GhpysuNM Gr0turq7 HTAsA_53 Jm9GohUF KGAs_h3V KJ4It02F MDv4e9lN OTTLlgpV OgMykER- UXlJ4dCI d3JnhIdy nzs8lviA}
  gather: {fingerprint: 09bdfb7f2f481a9f, profile: standard, cases: {invalid-declined: all}, seen: AUi3Eg9c BJl_fbsf BQicxQuh Bs-64jMS E3LoIume Gd4cGxnc GzpEPFxS gWq9SJD6 nNDXm3tB}
  gather_elements: {fingerprint: 510c8e0222e26da5, profile: standard, seen: AVnggwyj AaZpNQuL BAPQDsvG BW8um6KE H0JTHJNk KlKXDdSE hTi8-EpY}
  gather_nd: {fingerprint: ace464fddd639f7f, profile: standard, cases: {invalid-declined: all}, seen: A7_0Q_h4 AOHbhpdG BjkalCTJ BwNtTsOq CRnvRBEu D7pCoyuq T33dszzW}
  gather_values: {fingerprint: e4c073899703252a, profile: standard, cases: {unknown-rank: all}, seen: A-jfW41n A_QAD7uw B-6cczoV B68SJIFk BkJKxKS7 CNE91PyU EKH4zAP4}
  gemm: {fingerprint: 47ad2fe696e9d61c, profile: standard, cases: {gemm-reads-addend: "ZnDXJoY1:inf:4", invalid-declined: all}, seen: CoqHMGpo Do8blOaO EI5u9Sks ExePcPA0 Lbz8kah2 Lw_fmEYo NB1akEgO QHK0nWgC YGHy1nxN ZnDXJoY1 e8gyuRHE hFtuTxDH v5UCbeas}
  glu: {fingerprint: bf866121bc023ac3, profile: standard, cases: {invalid-declined: all, unknown-rank: all}, seen: 4Xwrh07P CSGMYO9l CkGILAYN DQRzwStv EEKUJxON GUkFG1GO QEw8d6_C QFdCvWPR QqEvw-7T QviWq-03 SPmdQ2Dh Swf8D_8h lvmJUO3a qvqurj7R}
  graph_activations: {fingerprint: 28e456b577cf1ac1, profile: standard, seen: AKgYgG9y AMvOlZOL Aa3IfqM2 Aemy1Jbc BqX2ckCl CIT4d39L DGVPMbOg DWcVRMKi Df-Kvyb2 DjUhKT-Q EzDbeP60 K9vMxzcF Md2ra43g fmTxf-qG gyvk2C6Q}
  graph_algebra: {fingerprint: 7562f53dcde4f3f0, profile: standard, cases: {graph_algebra-error: "Az0Z3tTr"}, seen: A-MEdT83 A7UGLgKc AAWBGxEn AG9cl9kt AORjRxcm AbElkVvq At0-CBNP Ax5KZl32 Az0Z3tTr BXDflN9P BvpI-3ww CLaXTRpC DCHriX6B DJ4VPea6 GWWfpEea JyA-mxAI NeMuOJUJ QsRIetF3 SKZj9SET TKq0VQLw gswekYvf mNJ46rYS}
  graph_attention: {fingerprint: c20a0e633143c3e3, profile: standard, seen: A0WrAa9- A56o-Af1 ARBmJS18 AxV1u3eP D9RmoVOE DlQXrPFj EqS6Gcrs IDUFHlfR IGGU_Xm3 IKjiH8e4 LAMU_rYw MIX88YCg}
  graph_batch_blocks: {fingerprint: 9710e6c570a028c3, profile: standard, seen: 8QgRHMc1 EOQkUmbm}
  graph_blocks: {fingerprint: 9703829951ce080a, profile: standard, seen: ACxlqYYG BOskmH9a BWwhY7SR DFUr1-p7 EIVThFoz FHrgsx2r FK_MRjV4 Fsbf7xwe IRDsRlW1 Ig2pO4Yd KzGB7q6e SZq19mlZ}
  graph_buffers: {fingerprint: 8d52c9528cbdc982, profile: standard, seen: AKt-7LxO BY_2rOtT EVpWeFXh GOqR6Qnx HACwDG66 Kz1g4k9L RrKcPSJY RugN2UXF bCztS2py}
  graph_caches: {fingerprint: 45ab755fa03b19d0, profile: standard, seen: AAVOUZGn EBTUmXot SEGM59bs}
  graph_casts: {fingerprint: 076a38be7b790222, profile: standard, cases: {graph_activations-unsupported: "BzkTmMVC"}, seen: AW3LZdEG BnFOsO4j BzkTmMVC DT570MPB DVZ-82yc Dh4oVmVE EvsXRf4i FcQANHSU Gug64oT3 M7GTOGUT S0UbPI9B c2W6cAGM}
  graph_convolution: {fingerprint: a780f83a02a70136, profile: standard, seen: AJ6SKEOy B9f_ImOw BSy80bd7 BVJ5Oxoz BW8Ry2Wv Bk1jaIKs Bm-pjSTl ChMm8cli EUyHxpl7 GPBV6a3f MhW-MhJF PfzcCQV6 TH18lvQU}
  graph_folding: {fingerprint: e9d95d22406ba054, profile: standard, cases: {graph_folding-fail: "C7VBNnAB:7.2e+07:2", graph_folding-fail-2: "l-JIED7s:inf:1"}, seen: C7VBNnAB CVoNz7xv DKCfHrOB Dm2sXvfL EB7Pl6jY EeWekBE_ EhHbmvb4 EvuyvZ8U FxtuQlFL GY9V3ymX IlVyg7OF NB0G-efU RQNagGvz UwWPMVcE VIe77k4O l-JIED7s}
  graph_formats: {fingerprint: 8975a8f125ed9a47, profile: standard, cases: {narrow-formats: "AfuR17rk ArRjLn-f CSoorp8a IgaBqBnZ Vt41Xnw3 a2QmJzvO"}, seen: AfuR17rk ArRjLn-f CSoorp8a CkLKbGNY IgaBqBnZ Vt41Xnw3 a2QmJzvO}
  graph_gating: {fingerprint: 1c417daa310bc1c1, profile: standard, seen: IVhg_c2x Ik_EOX4a L_juRWGa YLGmlgNf ZB2WEAGo}
  graph_indexing: {fingerprint: 1d880268a8ff5356, profile: standard, seen: AiWR_eOB BM8crb8h BYav7yOZ BpP3MMSh CDUdHZFD CK8wsfPC CuI0vp5r DOsum__x DW9Vs_Ps EaGvzBjG EttoTwPw FB3DCg9- H0RUwjZq IZ3mKM7k L6IZPhy6 LHJe4G5g MNlxRHVg PuxMq4o1 Q5AFldBA VV1UH8El WaOZsYdN a5rtLhqU}
  graph_layout: {fingerprint: a54a2ea13b3f3b6f, profile: standard, cases: {graph_activations-unsupported: "N5d4hwCS"}, seen: 3sPvW3rA A4HXuC6d ACWUdxQn B8f3PnX2 BD6ur1Bz BH_oi_7V B_ynv2x8 BpNpY97n Bx-GwC76 CgGdw6oQ CuHXyyc- CvbQufy1 D3eO7z6Y Dw0hHVyJ E_LT4U2- FSSY-oNX G051kjZ6 GMPI0mau Gl3ILDsG H8R-UqaZ I1R-4hb9 IaL5Ug5g N5d4hwCS NNtZ30pC QYEzUyX9 SkxXsG6B cj-cxZ5n}
  graph_layout_chains: {fingerprint: 394d8bf569c5c4d2, profile: standard, cases: {graph_layout_chains-error: "OtoMonev", graph_layout_chains-fail: "Av927FZo:inf:inf"}, seen: ANgiAgl0 Av927FZo B-rAIpRn CBmsUjTn Eo_7K81x O8gO789N OtoMonev PhmtoCxw bP0bliVT dWkZU6Rx eu4i9Egx}
  graph_logic: {fingerprint: 9c128080d736fa0a, profile: standard, seen: Atm-9bcO BBCu9l0I Cng7qVRo DgpJoMc8 Dq-mGEjK FKeN_da2 GGNtWF9C H6pgECoX HZ_LpS1- K6oZr9xM Mbd2u8eH Ny0z-tIA RVXm5Z5n UDBrjQim XLAWoI1o jhJc4Aze}
  graph_matmul: {fingerprint: 403d9f3a592b388a, profile: standard, seen: AEFSM0YS AaExLotC Ajtu78Qf AwjjyPjX CDGD4p6- CkBQH8sw DSEZVC8M D_p-zpVG DeXSsogv F1XJrxcG GIxZuUjO Ic2txIk9 LXwHwz1v M_6Yag_s orF240RE}
  graph_mixed_products: {fingerprint: 29c2fcf329164dd7, profile: standard, cases: {narrow-formats: "TAWiLEh4 Vs1ErM8P"}, seen: A2uUcNbA BK04JPPM DxMDLTHh TAWiLEh4 Vs1ErM8P}
  graph_norms: {fingerprint: 2674fe1cdb1d38b4, profile: standard, seen: A9xFWmV- AVV0612u AmfuA8Q8 Bf70VhQy CFcm7OJ6 FHvrbnxH GOHSIHSw MJWjZjgP RwkadgBq ZUpZpYwG}
  graph_pooling: {fingerprint: 104bbdf6d29ccee8, profile: standard, cases: {graph_activations-unsupported: "GLvOBhdE", graph_pooling-timeout: "ApEWswDB"}, seen: AE0JyVUW AZxEfNiK Al3ktiNQ ApEWswDB CL82qvty F4CHMGkd GLvOBhdE}
  graph_quantized: {fingerprint: 92892e6f1caff288, profile: standard, cases: {graph_activations-unsupported: "AKAsP-EP"}, seen: ABpLUa6T AKAsP-EP CEr7F8o_ CToQfQvL Ct3b94C_ DY98jxt6 F74ghDQm FqLsKXaU IRMtoWq3 Kl8RFUV6 Q4oDeKZf WK-m4JxF ZCkucxQo eFayiXax}
  graph_reductions: {fingerprint: b0fb28639204f96b, profile: standard, seen: AjqbXxZ8 B54fSUvu BCmII6Pl CHBjftLi CrzoOg9Z DPcihlXQ EA82QmCW Hejfx5Ix ISzOluro IgOFaK6d Jb2L0rz4 LOGUzjNy LrqxY-Cc U3WXoSNB V-vO4_s3 XZWm-SAP abI752gd}
  graph_sequences: {fingerprint: c18f7313565d1c7e, profile: standard, seen: AO5pKqMG AgiZ3Lp4 QdwlcSFD TOyN5dxn iDb772Pr oISWKOBc}
  graph_shapes: {fingerprint: c355901ee71d1fd8, profile: standard, cases: {dynamic-compress: "krrPdVRh", graph_activations-unsupported: "JRPAZ1tR VsS8uMYC XNcqRwxl uCNyMb9M", reshape-minus-one: "O-RjtE8e"}, seen: A_s5FQ_E BtIG9jbM D54W3Z_j FReLpfRJ GBBk7xiL JRPAZ1tR O-RjtE8e VsS8uMYC XNcqRwxl cHEqYRct f3codUT7 krrPdVRh uCNyMb9M}
  graph_signals: {fingerprint: 4899e7ef04887dbc, profile: standard, seen: ACDS6aaK BJO7UIpH BqhR3Jde F_mhLGmr}
  graph_signals_and_boxes: {fingerprint: 2b74377e36bb2845, profile: standard, cases: {graph_activations-unsupported: "G8GYkSrf MQ3CaK-i"}, seen: G8GYkSrf MQ3CaK-i OKyS6fuu Wj226DUa jdgGuvIF}
  grid_sample: {fingerprint: c958085dfd046a8e, profile: standard, cases: {grid-sample-ties: "KqYk7gt_:2.8:54", importer-lacks-form: "AD_TGA-P Hg6fZzaL f4BZnxQs l4H8H-Mu", invalid-declined: all, only-float32: "I7pa2whx XSCr6l0D", subnormals-flushed: "xzfIdeuu:1:1.4e+02", unknown-rank: all}, seen: AD_TGA-P Hg6fZzaL HmOlcFD- I7pa2whx JbO3LPRo KUfXOWK9 KqYk7gt_ MfpVLxcX NTbi1NnD VKeRtTOE XSCr6l0D atk1kMkz f4BZnxQs h6pvd5rU l4H8H-Mu lFKaVPtc xzfIdeuu}
  group_norm: {fingerprint: eabe7af12e97ad93, profile: standard, cases: {empty-group-norm: "Nzz0Gf-S", group-norm-16-bits: "FaZmdfEY H6TLuU1X HwIYEuA2 KRIwVK8h KuefcPBD Kv6ZnjK8 OKXygyBs f20gx3-s tGjg4Vr1", invalid-declined: all}, seen: BU9u3u3B BZd-hxZn CC-Lq41K DbWNwSfh F2uFuoYy F7bJHUJx FAIx0hOC FaZmdfEY H6TLuU1X HwIYEuA2 KRIwVK8h KuefcPBD Kv6ZnjK8 LKO7DWND M8t0KFvd NOWk7bQA Nzz0Gf-S OKXygyBs QjXXw0Q6 S2bvnvVZ SQTywI4s SmsukUqk UJRPTLFk USeUc3cY XoQM5FT4 aKOdWb9u f20gx3-s omomkyNO qI6J0Mb6 t0Hn2dl4 tGjg4Vr1 wt6QHKif}
  grouped_matmul: {fingerprint: 4aff1327d3591a22, profile: standard, cases: {invalid-declined: all}, seen: 5xqy80Yg Aiwy6TRt FvlTKD31 I6uzuqMI UWpjTHMt UemRskRP XAx_amAR gPtfVRhM hmLenp4D tHZeiRmV y7HlMs2w}
  integer_matmul: {fingerprint: da3d2e95db50d53a, profile: standard, cases: {invalid-declined: all, matmul-integer-rows: "GA7uzQJh:2.7:26", matmul-integer-unsigned: "Bs13oPc0:1.1:3.9e+02"}, seen: 6i60Dtc1 AbvuKI7q Bs13oPc0 EbwosKXm FhzXuR7P GA7uzQJh HhZ5NC-D IXnJkD_J ImudL-_C WhnQs0F- e6SSEF4n}
  l2_normalize: {fingerprint: 7351b9fec1d1c1d2, profile: standard, cases: {graph_folding-fail-2: "DjdpJMPc:inf:10", invalid-accepted: "DxlkObRX:inf:0", rounded-often: "HyV3hoes:0.014:12", unknown-rank: all}, seen: AHffvGFn CvqIwhjw DjdpJMPc DxlkObRX F6j6NawO GbKnvx-s HyV3hoes JjWsK-xx JrTnuCGW K0VcbVI0 MQgMbO2H OK8n4Dp4 bgdpGAor faVzGw9D xLfw4_5v}
  layer_norm: {fingerprint: 149816d6bc5fe159, profile: standard, cases: {invalid-declined: all, subnormals-flushed: "ORW6hgtw:1:17"}, seen: AAU3we5k AKLAWFaP AOcrKO5W AY4E_wh4 AfubqD6L AhK-pZXn Av7to_DN B9Bkj_zf BNSDtQYg CZuRYOSc CqeBy95i DQymkggj DqFkv4A9 DwrWxkz- EFdWEyat EP08SyDg EoK0hbVa EsWGAVra F6H8ani1 FAHytErs GOxmofP1 Gf3qp8Bc HPTrGcL0 JDy04iBG KTSMF4RV Kh1rxRPZ L-eS0k6z ORW6hgtw RXTGGSDH TZeUELi0 UxF0zXUk YP0f23Br YwdGSTGs d3uf1FTy d7SHKZ3z nR3B-8kP s3seRkQ1}
  layout: {fingerprint: 78496510b642c6d2, profile: standard, seen: A-W3AXd1 AFd8sHDF AObY_Tri AS-R3jXT Ajn0vse0 AmFT-XV5 BleRmWXn CryILral F_QVAKs8 JiiPZMop}
  linear_attention: {fingerprint: 7b2663eaf1cd45e3, profile: standard, cases: {invalid-declined: all, onnx-lacks-form: "FCmQlXkm"}, seen: BgQXtuPz CgmOP-E9 DQcrXfxc FCmQlXkm GKltjqkY Ib7h57DJ JenB0aN_ KV3UoZ-s Oa0g1S-0 Pxnw_TzA QEwUewjL Rhu_NJG1 kOkVIymt}
  logical: {fingerprint: 102303d550f3a54d, profile: standard, cases: {invalid-declined: all, unknown-rank: all}, seen: AHQJchim ALcJK1Ij AWyqmXDt AjiFMKMO B_r3O7fv C7DvPoGj Ce43D-5N DUz7nh-x ENgej_bZ JzMutMKx XxHs3wpz}
  logical_not: {fingerprint: 029a9c15d83fd7dc, profile: standard, seen: AfEfwWZ0 B27Bz1EM PaszKgCM PcDmtX52 QOy6iQBu VSRP0teW eWGuDud8 qt8EMKXB}
  long_caches: {fingerprint: 12be7dc762c60f2f, profile: standard, seen: K_hw-bJg jKor-C_u}
  lrn: {fingerprint: 20d0cb9788b90b7d, profile: standard, cases: {empty-crash: "Eq8qmVPh", importer-lacks-form: "2gRkzi02", lrn-overflow: "TE8Mnu_M:1:1e+02"}, seen: 2gRkzi02 CLEYqh1j EXKX2cpP Eq8qmVPh GoVgOYDb MLasrxMu MbPmUzh- OPqTH3Hn SlmIURdg TE8Mnu_M VvBb767b gMxE9tRl ocToFClz uOwqkAs-}
  matmul: {fingerprint: b4b6f299185dffe6, profile: standard, cases: {empty-crash: "I50chQ19 iCaFT4ag zgnhOaWj", invalid-declined: all, subnormals-flushed: "MUTm4oki:1:8.7", unknown-rank: all}, seen: A5JEJw4- ABoB1bnT AFSaMdsq AKOAx_-4 AMZLWOvG ARH7T_rL AWwe4CRe AdRTms-J AepRwC3f B3514T9M B8Rek2N9 CiqXQ5LK CqeC4g0e CuCcGPUu E9SBgv-u EvXn1JPc FKpyJRZC FOecdSyt FmEOdQT2 HKT57_f2 HW5om7to I50chQ19 IO1W4hR_ KWxFJ81W MUTm4oki MwWalwVv OMIg9kZ5 QFzbr7Af QLpMyTiy QMRspSNf Qc7yjoAg QqT4I3U6 VeOL-f90 W5ChQdPB cGLaCpIW iCaFT4ag lfm7fCjm oiqGEFXj zgnhOaWj}
  mish: {fingerprint: 4d87510630488977, profile: standard, seen: -zOjGBxa 9R_sL23d DlGb5LBD FzGimKRm HDeqT_kK Qo70q1AX ZUQpBbMb bam-J9_q ouJKobm4}
  moe_route: {fingerprint: d3c730978f22df77, profile: standard, cases: {invalid-declined: all}, seen: -Fx_1RXA AF9O1oYm APAUIFN3 EglT9VzM Ewad7Np7 FU17rNWa FtBpZMtY I0fPELTi KSS-15RL Mhh-3DlX Qtfodj46 Rc2hotON TOjRpTBn uZuA-61O xp-t3qGc}
  nan_and_infinity: {fingerprint: db2a14508a28ed18, profile: standard, seen: AZZJWaNM BeoWJ3eR CC9e3qdy CLgkVai1 D-rzYL4n FaXToaBW UdALKnri Z89Shq-R hMSR27wG}
  nms: {fingerprint: 47dfadfee72b2c91, profile: standard, cases: {dynamic-nms: "NRDSlWzY", nms-threshold: "IW9MeEOl", stack-limit: "EQaS2l26"}, seen: ApM9oupe BnbEcMGS DMF5OGbW EB-pHOqj EQaS2l26 FuA_HRMK IW9MeEOl Ik3oKMuT NRDSlWzY Nfnne_XP TtHoyAYY U_gFhJws}
  nonzero: {fingerprint: cceaf7f983effa75, profile: standard, cases: {nonzero-scalar: "bTUZ__Gy"}, seen: 1Py_pah8 4TocqSFr 8YatnHfR A1prn4-X LKg4vDps YBsf23Zd a5z4c0BE bTUZ__Gy ehHDqFra fAQUAjwQ m8KCIomH qJzXMsKU qt1S_hpr}
  one_hot: {fingerprint: 700a79e8781f7bc5, profile: standard, cases: {invalid-declined: all}, seen: AMZAz6-A AdgnJXy3 B8K5mfrl Cwke3Zzb DQyXWY94 DSEy6AW9 Ea-tbJgQ Gl9dYtWi Jzo6jSU7 Z0DY6FBF gpwasRA0}
  pad: {fingerprint: 053fd311dac3b0e1, profile: standard, cases: {pad-modes: "ADwvxRSX AGVxXFdB GYvG2LVt IjHR9YIp JdQcXPeY", pad-wrap-hangs: "AO-5DB7k AWY9mVkS"}, seen: A79amkR_ ADwvxRSX AGVxXFdB AO-5DB7k AWY9mVkS BExwuSbV GYvG2LVt HRAedhKu IjHR9YIp JPDv1LkR JdQcXPeY M-urpq12 NrPMRiMZ RySS4NwQ}
  paged_attention: {fingerprint: 1cec734d3f074db2, profile: standard, cases: {empty-crash: "AKA_rPMZ", invalid-declined: all}, seen: 3MSEolXc 6PU_QLJR AKA_rPMZ AbsCEoin CpIE3n9f MN8FY6uB MSDU5n_l P7qIuBCw PvtyDmub Uuzwwg1b V_kP7hdz jCFWvdbA mFWsvNRV zEHx2E79}
  pooling: {fingerprint: b8e6041753ee6a59, profile: standard, cases: {invalid-declined: all, max-pool-fill: "CTN5vQgp C_ddg8pU MlqSfcJZ", narrow-accumulator: "P6Z0bcCV:inf:3", onnx-lacks-type: all, pool-overhang: "CxtzSi10:0.33:2", subnormals-flushed: "Bj-jrG_u:1:1.2e+02", transpose-before-window: "BXHhvhNs", unknown-rank: all}, seen: A5SQVbrL A6hZnRAz AGEBoSGx ASebFgFj AV1VbjxD AVbhIeZV AkJawIZG AnwyKCVt AvbOcj0Z AzoCgAzW BXHhvhNs Bj-jrG_u Bj7sLfVa BkJBRc_w CTN5vQgp C_ddg8pU CxtzSi10 DTXJTmCC Gc4H6cLs Hcl2Jrd5 I7sQypFq IxxHZ71U KbLkPot- KyfpMgrR L10RI8VG LTUlgMFf MlqSfcJZ P6Z0bcCV QYyBF-R3 c9iKqxQY gGktxwQG}
  pooling_indices: {fingerprint: bf4c4fc43ff65dbc, profile: standard, cases: {invalid-declined: all, onnx-lacks-form: "Unhhyi1U V3dXqoJ4", pool-indices: "BUy6WOUN:0.99:33 HgtVHBZq:1:1.6e+02 St-vSiqm:1:1e+02", subnormals-flushed: "BYpb-G8y:1:1.3e+02"}, seen: 7NLkAIqz AVaxgvuB AcXOQy6p BUy6WOUN BYpb-G8y C5liZQWf CFnbmiLP HgtVHBZq KEDx3gUl OSTYPCVm QCqhtJwt St-vSiqm Unhhyi1U V3dXqoJ4 aEhEEC5Q r1xkD574}
  pooling_quantized: {fingerprint: 2700be1c53f19935, profile: standard, cases: {dynamic-same-padding: "Whek-iHn:1.5:19", invalid-declined: all, max-pool-fill: all}, seen: AIC4s0d- AdrH1sFb AelrNOOx Aj_wl_mF BjRgL7vY BqxGG07k CLD7QZKH CVzC1apr CsSh1OC1 DAy_qKwD Hee3Fmbb J0SqvAHj N2wIYGoG QzYg0jdC Whek-iHn}
  pooling_ranks: {fingerprint: 82d0d2bbfa6cd668, profile: standard, cases: {unknown-rank-2: all, dynamic-same-padding: "Eid3k3aw:0.49:20", invalid-declined: all, max-pool-fill: "CdSE1fj9", narrow-accumulator: "IqLUCwtv:inf:3", onnx-lacks-form: "AJzmtCsv", pool-overhang: "0k12yjnf:0.56:51", subnormals-flushed: "Dl2NNm1F:1:1.1e+03"}, seen: 0k12yjnf AJzmtCsv Bh4MNOM6 C9nVsmDO CJIp_rUX CPlWTZk2 CdSE1fj9 Dl2NNm1F E1nRxyCm EMxhh-pE Eid3k3aw EpfmFw7S FeuIvwwC IqLUCwtv J9Mw5ehz NqaHIH5d PY2KknTv U_S3C01C WLNMAm85 X0Egk-If}
  pow: {fingerprint: a56710b477ef9ddb, profile: standard, cases: {onnx-lacks-type: all, pow-constant-exponent: "HOn4LIo_", pow-in-floats: "FQwxZCMC:6.3e-16:6.3e-16", pow-negative-base: "Ao3ixVin:9.2e+18:22 D-ffKHku:inf:6 U3cR_9sy:2.1e+09:22 yZf0jO8N:inf:1"}, seen: ABKj4h-u Ao3ixVin BbqgJT_e COAfEuGA D-ffKHku Dp3w7V1I FQwxZCMC HOn4LIo_ Mh3mhzZ0 ONLtlw3p PMnXOnhR U3cR_9sy a2AasL6O yZf0jO8N}
  prelu: {fingerprint: 42809e661b87764d, profile: standard, seen: AS3lJDje ASf1oPeW AYQW4bQ3 AeRVZ3Zt BXlSkM8Z C5eMSzdD D8aPvs8u Dj9QL42_ FYISFUxR FYXnh-Ai Fd7cWBGQ Ger3VN7t Lq7GcR0O MmsnD5Gx V9waz6wU cF4o0BUd vPSUB-EY}
  quantize: {fingerprint: 0c3b31cdf6b96b1f, profile: standard, cases: {float64-quantization: all}, seen: AJscUpNn BPKIOT5v BSmCmDDU CHLgLbun CaZJdwVe Cry3Z7zx DET6HD9b DVprPiFV Dad907t3 EJ71VRgI F7bAnplb Hbk6x0i2 IjMhNw4B LLjcLcvM P1DZy-Yq T37WtVpb Z4Fo2Chs}
  range: {fingerprint: 23557537f4a04eab, profile: standard, cases: {importer-lacks-form: "Iz_7WBtH YG8WJQPK"}, seen: ASk22thH FP4xICV- HJNcju94 Iz_7WBtH Jv_I_RTP YG8WJQPK YIyrbebQ YeXiunxE bB73l-oB dY1y8k1C is4FiwMN m3CDSkeJ}
  recurrent_cells: {fingerprint: db6de2b4fce78884, profile: standard, cases: {dynamic-recurrence: "FTNYk_J9", importer-lacks-form: "AK1JN4CQ D0Pb_PGq", invalid-accepted: "E0Waz9Ly:inf:0", sequence-lengths: "DroagR-A:3.2:6.1"}, seen: AK1JN4CQ CPFbU8Bu D0Pb_PGq DroagR-A E0Waz9Ly EWyGfknh FOIFm-mx FTNYk_J9 FdMfSu8A HErJ0XF3 I-83GTv6 LtYwyybj edHRqgxy eyoNe2KD}
  reduce_axes: {fingerprint: 59533ff057cfad32, profile: standard, cases: {invalid-declined: all}, seen: 4gFNLiM0 ACmZhJiJ AEYShIW7 ANJsEnfW AOWxiWo5 Adg1qhJ3 Ak-ZFMMl AomY2FHP ArOJ63VQ Arm8uLnA BJXXrNcK BRy58zVz BZEeFlQe BfgRGVPn C7QbhF17 Cu-bqi6Z DEi1ksdn DHE0paRE DVvRrFJx DjezRh6d EAlZJPnO EsGJHF61 EsOZ_Ncv HWDR80fv MEzP9h_g SYkD7HWt TSY5XueQ q0LQswI_ x_8o_eWg}
  reduce_mean_quantized: {fingerprint: b8a8c2c9ce82f509, profile: standard, cases: {invalid-declined: all}, seen: Buq_w4bL CVCj8UaB FiYHmsEC FkMeCXbg HSbNHrhw JIZlLFaB Jsg45MRp OWlv7wpm SqvJcX6a aJA4oMev}
  reduce_statistics: {fingerprint: fd40214200751490, profile: standard, cases: {unknown-rank-2: all, invalid-declined: all, logsumexp-unshifted: "IB41Qx4g:inf:2"}, seen: AYEh_Vy1 A_yUVsQ_ ApktUNUH BBFJsH90 BGATalc- BLHQ6lE2 BfvOfayr BveptuSb C0Nz8Ur4 CQ_HA0QN CjdcrhBr EcWCfQj9 FTmzokKc FXvUAAQD HFJB0YkI IB41Qx4g RHYQFcg7 ZV2jlbKs bEJ9mTA5 gkdmlLtD h_t04Dx_}
  reduce_values: {fingerprint: a21a0ff75c078d83, profile: standard, cases: {integer-mean: all, narrow-accumulator: "EZquqmSy:1:2 PnqzGAgg:0.066:0.17 WSwcTAeL:inf:19 ikyK-iWZ:0.021:0.12", onnx-lacks-type: "A6N884v7 ACO_eJUm D8pWKQXC E7iQ9JoI K1CMo47O", rounded-often: "D2MZlNFa:0.021:0.21", subnormals-flushed: "CfFONNKS:1:17 DHoAHYVP:1:10 H0sAoMQn:1:2"}, seen: A6N884v7 ACO_eJUm AFZDw6P4 AHfke1aG AJmhWWXO AKE6RKsG AaJ39N7m AiX8ztMt AqJGu3k- BOzxbtqU BQtyJKWN BcmTtQBx BgQXOXGx CfFONNKS CwDWsNKw D2MZlNFa D8pWKQXC DHoAHYVP DO-XyvNN E7iQ9JoI EMFiG20t EZquqmSy Eu-1omEe GRpWLyDQ H0sAoMQn HBf-fBpr Jj2aPi48 K1CMo47O LoFH8-oj NuKMFeC3 PnqzGAgg RF7BdZys RL4yMyTZ RT9eMldU WSwcTAeL ikyK-iWZ}
  requantize: {fingerprint: c2486b17aa1b42d0, profile: standard, cases: {requantize-convention: all}, seen: ARwboLNO C7aZLLCU DVkrVunc DaOdkrk3 EBomUyx4 F1JscrZg FzyJ0yyF GC3kIm-m GQwxiWFq MrgRFN1F P2gv49Da QmYXdN3v SVvu-M71 XRI1izke}
  reshape: {fingerprint: b0b5a800bd22ca1a, profile: standard, seen: A55rZDbh CvBg3gL0 DFnsai-f DnXk7lyH EEAW0Abe FJNl7eSN FN-SnYW4 IB5iKkK1 QheV9h4W SnRG0Lsb}
  resize_bicubic: {fingerprint: 68a733c7ab64d831, profile: standard, cases: {importer-lacks-form: "CoiX1O92 IKcnZD96 MRAEoPIz", resize-types: "R2EnTi9Q RF6cmVmu", subnormals-flushed: "AsCC6HFZ:1:1.1e+02", unknown-rank: all}, seen: 63_BiwJi AsCC6HFZ CoiX1O92 FB-2p0tL Fze2-kzW IKcnZD96 KOmEN1FW MRAEoPIz MTJHQ5ll PF3zuEo- R2EnTi9Q RF6cmVmu T2rd2pEi YRqUUes5 okp296HY}
  resize_bilinear: {fingerprint: 30398f4ae51b1c89, profile: standard, cases: {resize-types: "Aq3Bbvc1 C4OBWTBL CbkdCtWA IAsx_RXv Ls2XkA5X", subnormals-flushed: "HgLhSxY4:1:84", unknown-rank: all}, seen: -J9NTc7Y A5mQ4rOw AB3LRiJg AICqEsvE AiKF5s48 Aq3Bbvc1 BK2e9Qkz C4OBWTBL CLVsy1j_ CbkdCtWA D2j8ESWV DI7RAX9h E3kjZZWe HgLhSxY4 IAsx_RXv Jh_pl69G Ls2XkA5X N3FWk15e OMgyMx8N QjtOhm6E ZRleRzS3 p0sSNySX pDuKCaWv}
  resize_nearest: {fingerprint: bf24fd1f912f6edc, profile: standard, cases: {invalid-declined: all}, seen: AL0bys17 AXbT69Kp Al0MF8hE C8mIx9ud CvdtoDzm E2NOO3vD HB7OkwyL HX8pgIV7 Iw0VhOLk KQsxgZkx QsnAYZCa SvEJY60Z VYtjaSXj}
  reverse: {fingerprint: 911ff8aab76ba551, profile: standard, cases: {invalid-declined: all}, seen: BYvioKp3 CVAkx7Ag EET9KwLH EReYPA17 Eco-chCI OZRSCwOQ}
  roll: {fingerprint: d38acaa97efb10c8, profile: standard, cases: {concat-shares-memory: "AAZFepXh:1.8e+05:29", empty-concat: "CkU8Mi2J", invalid-declined: all, unknown-rank: all}, seen: A7SlO5hE A7b4Gpw0 AAZFepXh AFrpgVrQ AZeUYNO_ BBG0BpfI BQV8P4tT BZM-QATo CD28Cq9Y CDFjgEHi CZusPIJn CkU8Mi2J DAwGrXFp F15Jfig9 FBXBFJCT Funjjb82 GNB4qLkw HEmKpT-I IJo5dKfP N9l3UVfL OSAWFT6F TSkrwb_S X9LYdQRb x-IXwvgU}
  rotary_embedding: {fingerprint: 11036ee8e7dd3c5e, profile: standard, cases: {invalid-declined: all}, seen: CRZjCxQD DDWDKNJ5 EdQr5YAj FYWYYVrp Gn4ojsBg HKkJhUY0 LAIAr405 LWuu_N_w SjaXYZS6 T3bj44U_ ZsVyfIy- dImhm91q}
  sample: {fingerprint: d7a83a6675a8864b, profile: standard, cases: {invalid-declined: all}, seen: 2dhbWpgh AerI43d1 BXXqvJSZ EvUnNBex GstNICtd GtkMewNe JYX3cZ5n Oc5-LzwS SM6BOZ0a UYiyo-iC V0GO8fTw tglwYkVR}
  scaled_matmul: {fingerprint: c77c710d2c78a65c, profile: standard, cases: {empty-crash: "Dd9ajFqi", invalid-declined: all, narrow-formats: "ALyq28Z1 ELNL_SxD MjESoc36 NxlMIVmt eFW9vcPm"}, seen: A-cVMuhF A4dC34hh ALyq28Z1 Agipe9Rn Dd9ajFqi DzNgKitK ELNL_SxD EqOtLVmB MjESoc36 NxlMIVmt ZzuG-jQE eFW9vcPm eRHJKDk8 em9fj8Yc kckb0SAM}
  scatter_elements: {fingerprint: 0fae25d0f01220fb, profile: standard, cases: {invalid-declined: all, scatter-extrema: "BgHVp7C- DvbP5zMD E70N0ens I8AxXkjU JJNgS4VE V4zFKWCF YKc0FSub eHG8JseI zDEfNApL zs1oonmV"}, seen: 4GrClJAN 76iC8p_Y 7jgD_JPo AgSQ3gE_ BgHVp7C- CWyKIyEU DDUIG9Wa Dpzl1NQA DvbP5zMD E70N0ens ER9wvAFO GwTCUDut I8AxXkjU INBl04bI JJNgS4VE L1_K4dvY MTWj66A1 RBGuCIbD UsQ4hE7j V4zFKWCF XEUmfEr4 YKc0FSub _K3zKmNs cQumhZXY eHG8JseI ekd5xcxd fi4ftV1M grW4v0tL k20HQUJg nPj0ruG5 nvs7Ov4T zDEfNApL zs1oonmV}
  scatter_nd: {fingerprint: 8af18449bfd95f2e, profile: standard, cases: {empty-crash: "A9GLJqRH", invalid-crash: "EEAOCZOB"}, seen: A3VBW5co A9GLJqRH BK869ZW4 C6okxK-_ EEAOCZOB EHqh58Qg V4bxSB6Q YvS_GAUI}
  scatter_values: {fingerprint: b656a1c7b8602c22, profile: standard, cases: {scatter-extrema: "ATuNH9Fl AYSUSeJ0 AlF8vhAD Yqwxth2L", subnormals-flushed: "FDWC8A-G:1:25", unknown-rank: all}, seen: A7J4Im9S AFKR8iLh ALoG36ve ATuNH9Fl AYSUSeJ0 AlF8vhAD BbDB1siP EBp6WTf9 ECoyOobk ESFsMm5Z EXZa4_Gn FDWC8A-G FuI8dyUQ GZoSW5rk JP-R2-Rd Jp-dXfAP KtljehdU O-Ggc-UJ Yqwxth2L hqfU9Zy_}
  searchsorted: {fingerprint: b5557fea6f4d526d, profile: standard, cases: {invalid-declined: all, subnormals-flushed: "slHb1qcn:1:1.5"}, seen: AEi9asO8 BAEi_jq3 BxuQX_FY KoP7ecg9 LzN3xWEu OJ5jIdZQ cqVbpp8l i01GCcVn slHb1qcn vgbXSyB7}
  segment_reduce: {fingerprint: 805e9113645ef439, profile: standard, cases: {empty-crash: "Q6Jmc57B", invalid-declined: all, onnx-lacks-form: "nXpZLgvO"}, seen: 1riqKGEe AwPZBqNv BflM2T07 EMhTxAfc FVrTOIxm GPDEYeVw OYabOEL4 Pt763kk_ Q6Jmc57B QSy-i9Km WB9wLCNV gkWjpC4H k3SUDA-5 nXpZLgvO}
  select: {fingerprint: 8f90bdd677811cf9, profile: standard, cases: {strict-shapes-result: "ASQ5_h6a:inf:0 LtmVRRZq:inf:inf UbhPJ7gY:inf:inf"}, seen: A9Cr7uum ASQ5_h6a AdRrm693 AeCTCbsG AnbxGifK Bl3Ez_oG DSIPTcvD EixwZTjT HQLrpbr_ LtmVRRZq OjAwNg27 UbhPJ7gY h_dlUVgS}
  shape: {fingerprint: 75447c297ff7132c, profile: standard, seen: BSspUxPj HKm8TYhF Hi_ZtvpP KZzhvRhl o9aL1kJ4 scddOCGa}
  slice: {fingerprint: 8b69836cc21ac179, profile: standard, cases: {invalid-declined: all, slice-far-start: "AKUZ-xMm"}, seen: -5wemkKg 262Tx3HK 2KvzfxXS 3McFZFA1 4gBHtJRs A-XiizAX AAKST1RM AELewcQJ AKUZ-xMm AXNOXLcX BVS8axqf BtDwa_eT CI4KVmUw CQo5prHG D2CrnQM1 DBEWQ5Cv DQyUf_hi Da8_uuCM Fa3DCp_k HQDirIue HiwbA6rW KTV1oEob Kxdq1iEo LHAe3tN8 LUT7QFcC MTVs7Rdq MYa6-VLj O89JFrNU ODciuBSb PBv5IxX2 POjJGobG QCmnkMfw QKL96z97 R2f0g8s5 RupNKfhW T1JHahGZ T6OONKJE XCG4fSgj YlEbQRek _YqumBQA cN7mj_pJ cgn----e dOnr4I07 ekeZREf_ fE5Hal5v fVOLmwpp gL_4EiO8 hFpJCsSC i8vpuISB iVQDRHui j8xO6SWt kAmPA04m l8Y4YjJl mKG06MGi nZV-mSBy p8G1PImq qmE9u-cj s6frUNWE sPds-v1r tYxwyY1P tmrm83Ya w1sWtCXG wUVoecA2 xYcuMCuF ysRvvwWs zJiKkSrV}
  softmax: {fingerprint: b5c79eb50217d96b, profile: standard, cases: {invalid-declined: all, narrow-accumulator: "h92_Qazo:0.24:8e+03", rounded-often: "BGN7kJ6t:0.00093:0.048"}, seen: AHbkrkEK AJLBMCP8 AOlMxjt2 AQncdKQi AXo6sJBa Am11p677 AvP09FAg BGN7kJ6t BKdDMTpd BoqBmNOZ CFr-_YfJ CbpJXqFl Cd1nHNYT CumfaJ_8 D8LZsK35 DS74h-Fy Dl-M6Wjw E3iimxnX EO22q5Q0 FGgDmHSy FyBSr8yI G-MBwRU7 ICGeYBSG J30Z4Oz9 JE4JlJuw JgTRcClH K9OCMQ9K LrfFQrQv NNLD37W6 RW7rHVT- VYCOlu5d WajpT3jk f78LMfbF h92_Qazo}
  softmax_quantized: {fingerprint: 7e8be4922cb8e90a, profile: standard, seen: AJiDk6Rs AilCaJmq BMnfzacV Bmvs3ymq CFdCF-R4 Cb87DEX1 Ch6IBamo Fzymfso9 KM5kHq_Q MjUPSXPH tBDcFx2s}
  sort: {fingerprint: 35bad68437764a4a, profile: standard, cases: {invalid-declined: all, subnormals-flushed: "CJ8RjG9o:2:2"}, seen: CDGhjy8G CJ8RjG9o Dh6pxxIV Dn_9NqPh Dy9zeh1i E3zOCXKd G2acvye0 GugX2NVc Jajh6rfM KeFsbIcd N30SbkdF NxYFuGpl VR66OjVi WRpyPHL6 Xktfsw_6}
  split: {fingerprint: f6ffb5e21f7a4b22, profile: standard, cases: {invalid-declined: all}, seen: -HKKw8At -TNOUF83 0MuHR866 0TW3SWKs 1bU85n50 1pTubgB2 2cwoKHO4 6387jxEk 65-veXPC 6A3kNSgP 73UBukNM 7b7IqGvT 8oiqa9iQ 9GlUANHG 9IYYDU4O A8Gfe221 AMfbh5mM APPaAkyG B4rUxV03 D77ua2PC HWnLcTgj IRaZt2gB J3YOIR_8 JYQsGy6Y KF27Muuw MbD0dQ4W N9jhxrcN PtSeVkgC QQNBSKX6 QzpvIAQM R6YuBTLc Rqd2mUj5 RxsQbtAb SGNtrvzY SOExDEr- STtpiEzu TQI5_CrG TmWqFfal UA7I_6Ly VuzSSkUR Yb9M3GNp Zt5cO4lu ZzXoaRWy _GQlwkKQ _Hb532_- c_D9uDuY fM8Ue-Vi gkPKXgGa hcTlki2y iPZMizOb kQR8YW6r kjDtBASv lV8Rpdmo lVO_2tgJ lXisjtSM mQNRW0b2 p4UA82MK pAfABXpj q1Ij500- qKQTUnr5 qdV_tpGn tC6Wygvs tWKchF1a t_3vrBkc tw9kgAh_ uWoiw1Tx u_AhUzIr vrH676G5 wgmaIojw}
  stack: {fingerprint: 786a71d0816d4a13, profile: standard, cases: {invalid-declined: all}, seen: 9zXtcYmF CpOe38xy K-TSKAhy LWrqAT8F MumTcchE PMi7nx0s RQadVH1I TLKGMSa8 neN-wWNo sjzLcGc3}
  stft: {fingerprint: 7b588e489846492b, profile: standard, cases: {invalid-declined: all, only-float32: "JwMACEUP MnEkXGhw O0JlylPs", stft-shapes: "30vUgKYV Ep_tzjBF xV7fqLyU", subnormals-flushed: "Eod8J20E:1:56"}, seen: 30vUgKYV AFKRLIEE AcDfXxAJ Eod8J20E Ep_tzjBF JwMACEUP Lf2_K03b MnEkXGhw O0JlylPs OgqktBJe YWhTzq2L _y-OiB3p tBT_6QL4 vJfFto7t xV7fqLyU}
  tangents: {fingerprint: cf6108239183f7ae, profile: standard, cases: {atan-coarse: "BlzCgqCN:1.9e-06:1.9e-06 JsYm8XfC:2.2e-06:6.6e-06 Ub1VrMva:1.1e-06:2.7e-06 Y9NAAo6w:1.1e-06:1.1e-06", float64-functions: all}, seen: AHSijiWC AeeAkxGS BlzCgqCN Cu3d7NFH DCJZjUvr EDrxzYkX JsYm8XfC UIwJ7IL_ Ub1VrMva Y9NAAo6w}
  tile: {fingerprint: a022f8b933572fb6, profile: standard, cases: {invalid-declined: all}, seen: A1NtdDfZ AAVkrAtg AXlGphaJ CtdQFWls EmCY0fkh JZrrBUWh PWfk0aZV}
  top_k: {fingerprint: 3255fe289c16f689, profile: standard, cases: {invalid-declined: all, subnormals-flushed: "CBPbUdvO:1.4:11", unknown-rank: all}, seen: A2wtJTPu A9CSS0Lj ABXPnory AIaBVf66 B5PjshgX CBPbUdvO CFNNzg-J Cck-2xUq ChMqGiMe CpxyRpHj CrWMq5-j D1DCJ3-S DZiXHoV5 EGBCPT7- F1Y5H17d Hcjqrh1t HzZQ37kF I7bXJtp1 JesAhy8n Wxx6LsXJ a42HMLnd am5f3cHk cKyGWkyi l4IR82M_}
  transpose: {fingerprint: c5e10d2d9aafb774, profile: standard, cases: {invalid-declined: all}, seen: A4fYDaW1 A7BYBXTL ANa1_QPE BBr3I4WL BeLmNh1o BmXnKAyY DoC3Sqw5 Hv0wGmEB KLemCLsv}
  transpose_conv2d: {fingerprint: e3e28433a5e86694, profile: standard, cases: {conv-transpose-padding: "FlvEI2dh GVdOP_Da IUtcEfJc QXJyHC4U ydLTKEMJ", invalid-declined: all, subnormals-flushed: "G6AVtEXK:1:3.4e+02", unknown-rank: all}, seen: 2KQw7pDC 2rU9mTHc A2V7DodQ A5X1K555 AZfWYBVf BcUkeRWQ E1sFS9TN F-HQCbBQ FlvEI2dh G6AVtEXK GVdOP_Da H-62Hr6l IFaCPFGX IUtcEfJc JzCooYPq Pl7pdQi0 QXJyHC4U QbBPUmr7 R2PpKYB6 f7Yrb2w7 i__MkJDv j-XYAFzK xVVaZoIL ydLTKEMJ}
  transpose_conv_groups: {fingerprint: ffa4a17aa8905daa, profile: standard, cases: {unknown-rank-2: all, depthwise-conv-transpose: "BNx7r-Xz", importer-lacks-form: "CgpKJcDN U1zjx7CB", invalid-declined: all, subnormals-flushed: "EvyCVV7V:1:1.6e+02"}, seen: A7FlhBYc AqpuhiJN BNx7r-Xz CFFGeHqX CgpKJcDN DW5W0EnP EpNLmsQm EvyCVV7V HQvq4VsN J52HsR2z KnQQU6Ly N3pipEle QXNFNz6O U1zjx7CB f6Gug4kp}
  triangular: {fingerprint: 7eebf183e36ff8fd, profile: standard, cases: {invalid-declined: all, trilu-overflow: "DbzWpPyY:1:20"}, seen: AKeqTtvM AnSk-vQE AtZiXRpY BJYHu2d5 DTuyBxhX DbzWpPyY GMU2hx9S GWC7zNoE HBQB1tzK HiQXupZm JHvHor5P fZYR3Ouv i_3xjM_v}
  trunc: {fingerprint: 168a92b0193e64d4, profile: standard, seen: 7YY3T5is EC7qHPiT IZ7R-Id0 NQETeGUb ZRKJzkBT dH4u9afZ fbMpRgJx wWJxFz91}
  unary_exact: {fingerprint: 8938d1292f65e403, profile: standard, cases: {neg-in-floats: "1l4drHVr:5e-08:2.7e-06", sign-unsigned: "Dz1Ov796"}, seen: 1l4drHVr A1uIqdNh AKhbdKHy Af6q5k7x Bq4aO6p9 Dz1Ov796 GT-pKK8w GT8YNHtw Kp2nnL5C NQSGZ89-}
  unary_exhaustive: {fingerprint: 76fbb1930326aa87, profile: standard, cases: {sign-nan: "AB-fC8pj:inf:2.5e+02"}, seen: AB-fC8pj ANrMz6R4 AWGymIvU Btp2m4w8 DlYVw7Nq IJHXfdG1}
  unary_shapes: {fingerprint: 189baa2f38d1814a, profile: standard, seen: A2dtYAiX AG5aYWEp AUTTNaSL AY7NRzgZ AtIbdab4 BTIfXRB6 C09VIf3m CdngtM6M H76iUtU0}
  unary_values: {fingerprint: 0878180d7bfd784e, profile: standard, cases: {cos-large: "D7MRnjun:0.0004:0.032", float64-functions: all}, seen: A2lS8CNb A78mNmtg AKKIBBp_ AaVen0nz AncJXhB- AoTSBMhp B8wCFc5W BX-uz_Jq Bigc4Yga CWtvCT_n CiuEr2BW CyZA2PxD D7MRnjun DHjL8CxB E1dfyuIq EssAcqDQ Et5bJiyB GDsrQDta GKfhRn5H HobBY_P_ QEAn4jSJ}
  weights: {fingerprint: f3bb5a1a516c9677, profile: standard, cases: {invalid-declined: all, strict-shapes-expand: "CPZkHY6Y"}, seen: AW7j3jbC AglbtPqo BLP0eSvH By9xSRMW C6IhfXnY CPZkHY6Y Cde9-FF5 Cv-Afq6K D8c_2PQm D_ovPxAQ FQWkefQw JPingAuw Wz2Rv5nP cnTGDYxx}
declined_suites: {bitcast: {fingerprint: 533b8d49d576bbf0, profile: standard, cases: {invalid-declined: all, narrow-formats: all}, seen: As7rkOwH BOkollWI CrlTcYr3 G7lwhycg Ja5ZZn_d LJ-jmzea QNBFH0T1 UczsvRQK YitwkIop hUl_Jwes}, dynamic_slice: {fingerprint: 26b5f132f30c1081, profile: standard, cases: {invalid-declined: all, run-time-slice: all}, seen: AQtSwn27 AgVfQbmE B5TGOgeP CjcoDoqa Dpk_d_zd GivHQ66O HkL8eqZk KwubPUSK Thi3rZNl Z7w-Kuqr b88JZMNE}, dynamic_strided_slice: {fingerprint: ecd7e2063930c786, profile: standard, cases: {invalid-declined: all, run-time-slice: all}, seen: 2lVpKL4D BGLpomnZ BrzO4Ze_ CKbVDIr4 ERL4PViR Lp4NQ_Ez QxGEy16K Sgk4kXLn qykH1yBR ucWCQCWF}, fourier: {fingerprint: 9e5828e51e4af654, profile: standard, cases: {importer-lacks-operator: all, invalid-declined: "Q-P39hmh kdL99eAI", unknown-rank: "DF2Tc_gs"}, seen: AdFqw0Pe AstfMPcg AxdJX8Zf B3BWFr4U B_T18_cq Bd52TBks BfqkUPMP BnNaxYXd D9sio3Z3 DF2Tc_gs GbRT27UN JEcvitPL KJJ2oT6N KM31G_tR L5Ty8BCC LBSEbnU5 LDTS1R-_ Q-P39hmh QhLA-32I YFsgm0_R YVQtSrdq kdL99eAI xXkUKG5B}, roi_align: {fingerprint: 9d02b78fc845038d, profile: standard, cases: {importer-lacks-operator: all, invalid-declined: "msNXG5cN"}, seen: 6V6n9QT5 AzVLKWOc CwJyhCUT DUQv4cLE Dp5y3yKt ECZqp5_H EcWILxoB Fa7HDaGd J3Q3wuQO JeFxGlfb LygWhBpY PB1V-7TN Zx07xu8F dlhw85xn fToaMkYk msNXG5cN pf2hNbBa yE9QACoY}, unique: {fingerprint: 9bd5c4563bbf0981, profile: standard, cases: {importer-lacks-operator: all}, seen: -hh4zBZa AlCY85b- AmwpqLNu BzcmifqR Ecow1pM9 MBUP05mH O9lucTPF W-hDk5j7}}
