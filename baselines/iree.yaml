# IREE 3.14.0 on x86-64, with the plugin's default options.
# It lists the non-passes of `--sample 1` and the cases that docs/findings.md names, not those of the whole suite.
# docs/findings.md has a minimal input for each bug.
format: 2
entries:
- name: strict-shapes-result
  match: {tag: dynamic, id: [comparisons/hidden/*, select/*]}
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
  match: {op: [broadcast_to, broadcast_weights], tag: dynamic}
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
  match: {tag: rounded_once, op: [hard_sigmoid, batch_norm, reduce_mean, log_softmax]}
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
  match: {op: avg_pool2d, tag: convention}
  verdict: fail
  reason: "Convention: with `ceil_mode`, AveragePool counts the overhang as padding. ONNX's text is silent, and its reference evaluator does the same"
- name: dynamic-same-padding
  match: {op: max_pool2d, tag: dynamic}
  verdict: fail
  reason: "Bug by ONNX's MaxPool: with `auto_pad` and a dynamic image, the padding goes in the wrong place"
- name: trilu-overflow
  match: {op: triangular, tag: extreme}
  verdict: fail
  reason: "Bug by ONNX's Trilu: the sum of the diagonal and an index overflows"
- name: concat-shares-memory
  match: {op: roll}
  verdict: fail
  reason: "Bug by ONNX's Concat: two that put the same constant before a cast operand get the same memory, so the axes are overwritten by the shifts"
- name: empty-crash
  match: {op: [matmul, depth_to_space, scatter_nd], tag: empty, without_tag: invalid}
  verdict: crash
  reason: "Bug by ONNX's MatMul, DepthToSpace and ScatterND: the compiler divides by the size of an empty axis"
- name: empty-group-norm
  match: {op: group_norm, tag: empty}
  verdict: crash
  reason: "Unspecified: the compiler divides by zero on a GroupNormalization of empty groups, which have no mean"
- name: invalid-crash
  match: {tag: invalid}
  verdict: crash
  reason: "Unspecified: the compiler crashes on these invalid arguments"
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
  match: {op: resize_bilinear, dtype: [float16, float64]}
  verdict: error
  reason: "Bug by ONNX's Resize: the compiler makes invalid code for a linear one of float16 or float64"
- name: empty-concat
  match: {op: roll, tag: empty}
  verdict: error
  reason: "Bug by ONNX's Concat: the compiler makes invalid code for empty tensors alone"
- name: slice-far-start
  match: {op: slice}
  verdict: error
  reason: "Bug by ONNX's Slice: with a negative step, the start 2^63 - 1 is refused, where it should be clamped"
- name: dynamic-compress
  match: {op: data_format_vec_permute, tag: dynamic}
  verdict: error
  reason: "Bug by ONNX's Compress: the compiler makes invalid code for a condition that comes at run time"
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
  match: {op: pad}
  verdict: unsupported
  reason: IREE cannot legalize a Pad that wraps or reflects along these axes
- name: integer-mean
  match: {op: reduce_mean, dtype: [int32, int64]}
  verdict: unsupported
  reason: IREE cannot legalize ReduceMean of integers
- name: max-pool-fill
  match: {op: max_pool2d, dtype: [bfloat16, float16, float32, int16], without_tag: invalid, without_id: '*hide=rank*'}
  verdict: unsupported
  reason: IREE cannot legalize the fill value of a padded MaxPool here
- name: dynamic-depth-to-space
  match: {op: depth_to_space, tag: dynamic}
  verdict: unsupported
  reason: IREE cannot legalize DepthToSpace of this dynamic shape
- name: float64-functions
  match: {op: [sin, cos, gelu], dtype: float64}
  verdict: unsupported
  reason: Kernels have no float64 `sin`, `cos` or `erf`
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
suites: # opcert's record of each entry's cases: --update-baseline writes it
  activation_attributes: {fingerprint: dcbef38e8f574a49, profile: standard, seen: GJ91mOfW}
  activation_exhaustive: {fingerprint: fba459b2df91cfcb, profile: standard, cases: {rounded-often: "EntbHhuB:0.00097:0.59"}, seen: AenOA0Zl EntbHhuB}
  activation_quantized: {fingerprint: bc28a9d5fd9d4480, profile: standard, seen: AH3liPbg}
  activation_shapes: {fingerprint: 5cadf4e8070dcf76, profile: standard, cases: {unknown-rank: all, rounded-often: "B1Z65N4T:0.0042:10"}, seen: AAVc3UBn B1Z65N4T D1KhQfrI}
  activation_values: {fingerprint: 4f3806a94721b686, profile: standard, cases: {float64-functions: all, subnormals-flushed: "BCd6c1no:1:13"}, seen: BCd6c1no BHN9lhtH OY01mSXx}
  arg_extrema: {fingerprint: e66a11e9cafc8874, profile: standard, cases: {invalid-crash: "FrbyTlC1"}, seen: CBd_eX81 FrbyTlC1}
  arithmetic_floats: {fingerprint: fa8af295292f301e, profile: standard, cases: {subnormals-flushed: "CWDeF1Fy:0.37:4.8", mod-quotient: "CoxO092X:inf:17"}, seen: A2TRS0a0 CWDeF1Fy CoxO092X}
  arithmetic_integers: {fingerprint: c31fff78a7cf3703, profile: standard, seen: B0TGlk3_}
  arithmetic_quantized: {fingerprint: 8ce5e69dcf7fa0e7, profile: standard, cases: {invalid-declined: all, requantize-convention: all}, seen: CIjYN4MG CNpptR1Z Fhnn0gXF Ler0DbWz}
  arithmetic_shapes: {fingerprint: ab10bd049ebf7804, profile: standard, cases: {invalid-declined: all, unknown-rank: all, pow-negative-base: "AfR40ppP:4.4e+06:20"}, seen: AfR40ppP ArcBXX2o B2wlPQes BfRjxPy1 Gi71y9by}
  attention: {fingerprint: a32e516c1ddf7819, profile: standard, cases: {invalid-declined: all, unknown-rank: all}, seen: BMkFOXRh alLzndVn ebTj-wrQ}
  batch_norm: {fingerprint: 806febba04b864da, profile: standard, cases: {invalid-declined: all, rounded-often: "GMt3iBsr:0.0078:0.28"}, seen: D7-rB2MH GMt3iBsr IlRCBxJV}
  bits: {fingerprint: 802cbb1c29915984, profile: standard, cases: {invalid-declined: all, unknown-rank: all}, seen: AspVgY1J BR_V5N8u Bb1Wu_Cy Gcuj3HiJ}
  broadcast_to: {fingerprint: dfb53d1162032a48, profile: standard, cases: {strict-shapes-expand: "fQPYyNPe"}, seen: MSA4UP6x fQPYyNPe}
  cast: {fingerprint: 3573d1dc5dd4a4ac, profile: standard, cases: {cast-types: "ALsNCxow DOm9mDOl DvUDDEBY", unknown-rank: all}, seen: A3Ea-3Vf ALsNCxow C_roKIe8 DOm9mDOl DvUDDEBY}
  clamp: {fingerprint: 1898eeb7272c0381, profile: standard, cases: {clip-unsigned: "AH2CuzG4:5:1.1e+02"}, seen: AH2CuzG4 AJvF9wOk}
  comparisons: {fingerprint: 04f5694a4dc2d50d, profile: standard, cases: {strict-shapes-result: "ACKTXGJC:inf:inf", invalid-declined: all}, seen: ACKTXGJC AD68TTmy AYtnKMc6 BBQSUm2o}
  concat: {fingerprint: 853ce29f6d8af374, profile: standard, cases: {invalid-declined: all, unknown-rank: all}, seen: APbp8uMW B_Xw0OAR WNjjHtuJ}
  contraction_quantized: {fingerprint: 7a5357264b732827, profile: standard, cases: {invalid-declined: all}, seen: O7cGQ2AR OcoPjIDf}
  conv2d: {fingerprint: f331cf92e2df155a, profile: standard, cases: {invalid-declined: all, subnormals-flushed: "Du-PzbVX:1:89"}, seen: A3bMBNJl Du-PzbVX KapZ_CL4}
  conv3d: {fingerprint: 8789050cbcdeaac2, profile: standard, cases: {subnormals-flushed: "-svPkSbQ:1:1.2e+02"}, seen: -svPkSbQ ZC-y2LjO}
  conv_quantized: {fingerprint: 367a7ebcceebc767, profile: standard, cases: {invalid-declined: all, requantize-convention: all}, seen: BuSJOChv CZ6L5MNq CupmI8-r}
  cumsum: {fingerprint: 3d835f3734b2a0f4, profile: standard, cases: {exclusive-cumsum: "CJdshELU:1.2e-07:1.1e-06 QLTxGhcr:inf:18", onnx-lacks-type: all, invalid-declined: all, narrow-accumulator: "NjlFecv5:0.022:19"}, seen: AS1yptQf BYZZ3S7b CJdshELU IXD6dM0T NjlFecv5 QLTxGhcr c44sLmlh}
  data_format_dim_map: {fingerprint: 42baabbed399fa9a, profile: standard, cases: {invalid-declined: all, unknown-rank: all}, seen: AqACbI-8 EEE5-e7R Rig-wqeg}
  data_format_vec_permute: {fingerprint: 551f63247ddf2c9e, profile: standard, cases: {dynamic-compress: "jXFB52rr", invalid-declined: all, unknown-rank: all}, seen: BU3kM6zC BqCDfEhO GWyQYCUW Kayc3Zup jXFB52rr}
  depth_and_space: {fingerprint: 99e551a1beb93995, profile: standard, cases: {depth-to-space-crd: "GHvnB6sz:1.4:2.1e+03 Hz6k6FwS:5.1e+09:1.8e+02", dynamic-depth-to-space: all, empty-crash: "AyvIKfn8", invalid-declined: all}, seen: AY8FeVOk AjQoWc4X AyvIKfn8 CQl1eAo_ GHvnB6sz Hz6k6FwS}
  depthwise_conv2d: {fingerprint: 5c9708d0ee0e5609, profile: standard, cases: {invalid-declined: all, transpose-before-window: "E0kTNw6L", clip-nan: "B4ajUr4z:inf:30", subnormals-flushed: "RtZTuWs-:1:33"}, seen: B4ajUr4z CFFKn_Ho E0kTNw6L Pureyo62 RtZTuWs-}
  dequantize: {fingerprint: fa4914bf3357ddee, profile: standard, cases: {float64-quantization: all}, seen: AP3Hm99V Dlk2G--o}
  fully_connected: {fingerprint: 7895f94105b83a3c, profile: standard, cases: {invalid-declined: all, subnormals-flushed: "DGHath1I:1:11"}, seen: AQIGqq65 BawSKdYt DGHath1I}
  gather: {fingerprint: 20790b6501247557, profile: standard, cases: {invalid-declined: all}, seen: BQicxQuh E3LoIume}
  gather_elements: {fingerprint: 76143682bbf107a2, profile: standard, seen: hTi8-EpY}
  gather_nd: {fingerprint: d36077c90b4de80f, profile: standard, cases: {invalid-declined: all}, seen: A7_0Q_h4 BwNtTsOq}
  gather_values: {fingerprint: e4c073899703252a, profile: standard, cases: {unknown-rank: all}, seen: A-jfW41n EKH4zAP4}
  group_norm: {fingerprint: 811a13b59f1f0596, profile: standard, cases: {empty-group-norm: "Nzz0Gf-S", group-norm-16-bits: all, invalid-declined: all}, seen: BU9u3u3B FaZmdfEY H6TLuU1X HwIYEuA2 KRIwVK8h KuefcPBD Kv6ZnjK8 NOWk7bQA Nzz0Gf-S OKXygyBs f20gx3-s hVFlEcPv tGjg4Vr1}
  layer_norm: {fingerprint: 1ec6732047c3dc83, profile: standard, cases: {invalid-declined: all, subnormals-flushed: "ORW6hgtw:1:17"}, seen: EoK0hbVa F6H8ani1 ORW6hgtw}
  layout: {fingerprint: 6c3637a43bf12b4a, profile: standard, seen: AmFT-XV5}
  logical: {fingerprint: 09accfd61835820c, profile: standard, cases: {invalid-declined: all, unknown-rank: all}, seen: ADoQGQV1 ALcJK1Ij AjiFMKMO B_r3O7fv}
  logical_not: {fingerprint: 67b86c58d03e72c5, profile: standard, seen: VSRP0teW}
  matmul: {fingerprint: 03f8b962fe1995c2, profile: standard, cases: {empty-crash: "I50chQ19 iCaFT4ag zgnhOaWj", invalid-declined: all, unknown-rank: all, subnormals-flushed: "MUTm4oki:1:8.7"}, seen: AdRTms-J AepRwC3f I50chQ19 MUTm4oki QMRspSNf cGLaCpIW iCaFT4ag zgnhOaWj}
  one_hot: {fingerprint: 700a79e8781f7bc5, profile: standard, cases: {invalid-declined: all}, seen: B8K5mfrl DQyXWY94}
  pad: {fingerprint: 053fd311dac3b0e1, profile: standard, cases: {pad-wrap-hangs: "AO-5DB7k AWY9mVkS", pad-modes: "ADwvxRSX AGVxXFdB GYvG2LVt IjHR9YIp JdQcXPeY"}, seen: ADwvxRSX AGVxXFdB AO-5DB7k AWY9mVkS GYvG2LVt IjHR9YIp JdQcXPeY M-urpq12}
  pooling: {fingerprint: f408d8ddc448d86d, profile: standard, cases: {pool-overhang: "CxtzSi10:0.33:2", onnx-lacks-type: all, invalid-declined: all, transpose-before-window: "BXHhvhNs", max-pool-fill: "CTN5vQgp C_ddg8pU MlqSfcJZ", unknown-rank: all, subnormals-flushed: "Bj-jrG_u:1:1.2e+02", narrow-accumulator: "P6Z0bcCV:inf:3"}, seen: ASebFgFj AkJawIZG AvbOcj0Z BXHhvhNs Bj-jrG_u BkJBRc_w CTN5vQgp C_ddg8pU CxtzSi10 DTXJTmCC KyfpMgrR MlqSfcJZ P6Z0bcCV c9iKqxQY}
  pooling_quantized: {fingerprint: 4f4d4b6dad9b29be, profile: standard, cases: {invalid-declined: all, dynamic-same-padding: "Whek-iHn:1.5:19", max-pool-fill: all}, seen: AIC4s0d- BjRgL7vY J0SqvAHj Whek-iHn}
  pow: {fingerprint: a56710b477ef9ddb, profile: standard, cases: {onnx-lacks-type: all, pow-constant-exponent: "HOn4LIo_", pow-negative-base: "Ao3ixVin:9.2e+18:22 D-ffKHku:inf:6 U3cR_9sy:2.1e+09:22 yZf0jO8N:inf:1", pow-in-floats: "FQwxZCMC:6.3e-16:6.3e-16"}, seen: Ao3ixVin COAfEuGA D-ffKHku FQwxZCMC HOn4LIo_ Mh3mhzZ0 U3cR_9sy yZf0jO8N}
  prelu: {fingerprint: 88c4184e66a2f0a4, profile: standard, seen: AeRVZ3Zt FYXnh-Ai}
  quantize: {fingerprint: 4202bebf6e590236, profile: standard, cases: {float64-quantization: all}, seen: BPKIOT5v Hbk6x0i2}
  reduce_axes: {fingerprint: 938ebe0c011eb4f3, profile: standard, cases: {invalid-declined: all}, seen: Ak-ZFMMl HWDR80fv}
  reduce_mean_quantized: {fingerprint: 564395e18a8cb85d, profile: standard, cases: {invalid-declined: all}, seen: AGV4wpT- Jsg45MRp}
  reduce_values: {fingerprint: a21a0ff75c078d83, profile: standard, cases: {onnx-lacks-type: "A6N884v7 ACO_eJUm D8pWKQXC E7iQ9JoI K1CMo47O", integer-mean: all, rounded-often: "D2MZlNFa:0.021:0.21", subnormals-flushed: "CfFONNKS:1:17 DHoAHYVP:1:10 H0sAoMQn:1:2", narrow-accumulator: "EZquqmSy:1:2 PnqzGAgg:0.066:0.17 WSwcTAeL:inf:19 ikyK-iWZ:0.021:0.12"}, seen: A6N884v7 ACO_eJUm BgQXOXGx CfFONNKS D2MZlNFa D8pWKQXC DHoAHYVP DO-XyvNN E7iQ9JoI EZquqmSy H0sAoMQn HBf-fBpr K1CMo47O PnqzGAgg RF7BdZys WSwcTAeL ikyK-iWZ}
  requantize: {fingerprint: ff0ad443b5290be6, profile: standard, cases: {requantize-convention: all}, seen: EBomUyx4 GQwxiWFq XRI1izke}
  reshape: {fingerprint: b0b5a800bd22ca1a, profile: standard, seen: SnRG0Lsb}
  resize_bilinear: {fingerprint: f59642d83fefa6e8, profile: standard, cases: {unknown-rank: all, resize-types: "Aq3Bbvc1 C4OBWTBL CbkdCtWA IAsx_RXv Ls2XkA5X", subnormals-flushed: "HgLhSxY4:1:84"}, seen: -J9NTc7Y Aq3Bbvc1 C4OBWTBL CbkdCtWA HgLhSxY4 IAsx_RXv Ls2XkA5X N3FWk15e}
  resize_nearest: {fingerprint: bf24fd1f912f6edc, profile: standard, cases: {invalid-declined: all}, seen: AXbT69Kp VYtjaSXj}
  reverse: {fingerprint: f934029148f98337, profile: standard, cases: {invalid-declined: all}, seen: EET9KwLH Eco-chCI}
  roll: {fingerprint: 871561ca187f765c, profile: standard, cases: {invalid-declined: all, unknown-rank: all, empty-concat: "CkU8Mi2J", concat-shares-memory: "AAZFepXh:1.8e+05:29"}, seen: AAZFepXh BZM-QATo CkU8Mi2J F15Jfig9 X9LYdQRb}
  scatter_elements: {fingerprint: d1e7c8a0b38a8841, profile: standard, cases: {invalid-declined: all, scatter-extrema: "BgHVp7C- E70N0ens"}, seen: BgHVp7C- E70N0ens GwTCUDut INBl04bI}
  scatter_nd: {fingerprint: 197135484301f96c, profile: standard, cases: {empty-crash: "A9GLJqRH", invalid-crash: "EEAOCZOB"}, seen: A9GLJqRH C6okxK-_ EEAOCZOB}
  scatter_values: {fingerprint: b656a1c7b8602c22, profile: standard, cases: {unknown-rank: all, scatter-extrema: all, subnormals-flushed: "FDWC8A-G:1:25"}, seen: ATuNH9Fl AYSUSeJ0 AlF8vhAD EXZa4_Gn FDWC8A-G O-Ggc-UJ Yqwxth2L}
  select: {fingerprint: 94a11623a2829039, profile: standard, cases: {strict-shapes-result: "ASQ5_h6a:inf:0 LtmVRRZq:inf:inf UbhPJ7gY:inf:inf"}, seen: A9Cr7uum ASQ5_h6a LtmVRRZq UbhPJ7gY}
  slice: {fingerprint: 6658b112c0ba6612, profile: standard, cases: {invalid-declined: all, slice-far-start: "AKUZ-xMm"}, seen: AKUZ-xMm BtDwa_eT DQyUf_hi}
  softmax: {fingerprint: 7d100422bb317774, profile: standard, cases: {invalid-declined: all, rounded-often: "BGN7kJ6t:0.00093:0.048", narrow-accumulator: "h92_Qazo:0.24:8e+03"}, seen: AHbkrkEK BGN7kJ6t J30Z4Oz9 h92_Qazo}
  softmax_quantized: {fingerprint: 7e8be4922cb8e90a, profile: standard, seen: KM5kHq_Q}
  split: {fingerprint: f56c65e36ad7e31d, profile: standard, cases: {invalid-declined: all}, seen: IRaZt2gB TQI5_CrG}
  tile: {fingerprint: a022f8b933572fb6, profile: standard, cases: {invalid-declined: all}, seen: CtdQFWls EmCY0fkh}
  top_k: {fingerprint: 502c2bb36a4d15fb, profile: standard, cases: {invalid-declined: all, unknown-rank: all, subnormals-flushed: "CBPbUdvO:1.4:11"}, seen: A9CSS0Lj CBPbUdvO D1DCJ3-S F1Y5H17d}
  transpose: {fingerprint: aa9da3ff135e1d13, profile: standard, cases: {invalid-declined: all}, seen: A4fYDaW1 DoC3Sqw5}
  transpose_conv2d: {fingerprint: 987a2645d446a693, profile: standard, cases: {invalid-declined: all, unknown-rank: all, subnormals-flushed: "G6AVtEXK:1:3.4e+02", conv-transpose-padding: "B-25SEUJ CqQ23Z7L FlvEI2dh GVdOP_Da IUtcEfJc QXJyHC4U ydLTKEMJ"}, seen: A5X1K555 B-25SEUJ CqQ23Z7L E1sFS9TN FlvEI2dh G6AVtEXK GVdOP_Da IUtcEfJc QXJyHC4U QbBPUmr7 ydLTKEMJ}
  triangular: {fingerprint: 7eebf183e36ff8fd, profile: standard, cases: {invalid-declined: all, trilu-overflow: "DbzWpPyY:1:20"}, seen: DbzWpPyY GMU2hx9S i_3xjM_v}
  unary_exact: {fingerprint: fd40c4ec2e7bece6, profile: standard, cases: {neg-in-floats: "1l4drHVr:5e-08:2.7e-06", sign-unsigned: "Dz1Ov796"}, seen: 1l4drHVr Dz1Ov796 Kp2nnL5C}
  unary_exhaustive: {fingerprint: 029ba02bb147bd6f, profile: standard, cases: {sign-nan: "AB-fC8pj:inf:2.5e+02"}, seen: AB-fC8pj DlYVw7Nq}
  unary_shapes: {fingerprint: 9256509d9aca2fc9, profile: standard, seen: AWxIwNdx}
  unary_values: {fingerprint: 213b346fdd708a13, profile: standard, cases: {cos-large: "D7MRnjun:0.0004:0.032", float64-functions: all}, seen: B8wCFc5W D7MRnjun Et5bJiyB GDsrQDta QEAn4jSJ}
  weights: {fingerprint: f3bb5a1a516c9677, profile: standard, cases: {strict-shapes-expand: "CPZkHY6Y", invalid-declined: all}, seen: BLP0eSvH By9xSRMW CPZkHY6Y Wz2Rv5nP}
