# IREE 3.14.0 on x86-64, with `-o target=vmvx`.
# It covers `--sample 1 --shard 1/16` and a few more cases, among them the one that docs/findings.md names, not the whole suite.
# docs/findings.md has a minimal input for each bug.
format: 2
entries:
- name: strict-shapes-stopped
  match: {tag: dynamic, op: [pow, bitwise_xor]}
  verdict: error
  reason: "Documented limit: by default (`--iree-torch-use-strict-symbolic-shapes`) a dynamic dimension is assumed not to broadcast, and is not checked, so a kernel is stopped as it reads past an operand of size 1"
- name: exclusive-cumsum
  match: {op: cumsum, attrs: {exclusive: true}}
  verdict: fail
  reason: "Bug by ONNX's CumSum: an exclusive sum is the inclusive one less the element, so that the element shows in it"
- name: subnormals-flushed
  match: {tag: subnormal}
  verdict: fail
  reason: "Unspecified: subnormal numbers are flushed to zero"
- name: resize-rounds
  match: {op: resize_bilinear}
  verdict: fail
  reason: "Bug by ONNX's Resize: conversions from floats to integers round to nearest, so it reads the wrong pixels"
- name: invalid-crash
  match: {tag: invalid}
  verdict: crash
  reason: "Unspecified: the compiler crashes on these invalid arguments"
- name: dynamic-windows
  match: {op: [max_pool2d, conv3d], tag: dynamic}
  verdict: error
  reason: "Bug by ONNX's MaxPool and Conv: the compiler makes invalid VMVX code (`memref.alloca`) for a dynamic image"
- name: concat-shares-memory
  match: {op: roll}
  verdict: fail
  reason: "Bug by ONNX's Concat: two that put the same constant before a cast operand get the same memory, so the axes are overwritten by the shifts"
- name: requantize-convention
  match: {tag: quantized}
  verdict: unsupported
  reason: ONNX cannot demand this way to requantize
- name: onnx-lacks-type
  match: {op: cumsum}
  verdict: unsupported
  reason: ONNX's operator does not have this type
- name: unknown-rank
  match: {params: {hide: rank}}
  verdict: unsupported
  reason: IREE needs the rank of every operand
- name: no-inferred-rank
  match: {tag: invalid}
  verdict: unsupported
  reason: ONNX infers no rank for a result, and IREE's importer needs one
- name: invalid-not-legalized
  match: {tag: invalid}
  verdict: unsupported
  reason: IREE answers these invalid arguments as it does what it lacks, with a failure to legalize
- name: no-16-bit-floats
  match: {dtype: [bfloat16, float16], without_op: cast}
  verdict: unsupported
  reason: VMVX has no arithmetic on 16-bit floats
- name: no-truncf
  match: {op: [cast, group_norm]}
  verdict: unsupported
  reason: VMVX cannot legalize a conversion to a narrower float (`arith.truncf`), which the importer also makes for float32 and quantized models
- name: no-conversion
  match: {op: [depthwise_conv2d, mul, pow, quantize, reduce_mean, requantize, softmax]}
  verdict: unsupported
  reason: VMVX cannot legalize this conversion between integers and floats
- name: pad-modes
  match: {op: pad}
  verdict: unsupported
  reason: IREE cannot legalize a Pad that wraps or reflects along these axes
suites: # opcert's record of each entry's cases: --update-baseline writes it
  activation_attributes: {fingerprint: dcbef38e8f574a49, profile: standard, seen: A-uMGrJ8}
  arg_extrema: {fingerprint: e66a11e9cafc8874, profile: standard, cases: {invalid-crash: "FrbyTlC1"}, seen: B4vWhIxL FrbyTlC1 HtV-Mnqf}
  arithmetic_integers: {fingerprint: c31fff78a7cf3703, profile: standard, seen: C_pZeHab}
  attention: {fingerprint: a32e516c1ddf7819, profile: standard, cases: {unknown-rank: all}, seen: XmwFJ3zs alLzndVn kNd1Ebn4}
  batch_norm: {fingerprint: 806febba04b864da, profile: standard, seen: 0osWuAPa}
  bits: {fingerprint: 802cbb1c29915984, profile: standard, cases: {strict-shapes-stopped: "Gcuj3HiJ"}, seen: Gcuj3HiJ}
  cast: {fingerprint: 3573d1dc5dd4a4ac, profile: standard, cases: {no-truncf: "b1UgcIyp"}, seen: ABTxc_2s b1UgcIyp}
  comparisons: {fingerprint: 04f5694a4dc2d50d, profile: standard, seen: ASzGEpdU JqeD49PJ}
  concat: {fingerprint: 853ce29f6d8af374, profile: standard, seen: CTsiaPRI}
  contraction_quantized: {fingerprint: 7a5357264b732827, profile: standard, seen: A1kw9A7D DHxQE3x6}
  conv2d: {fingerprint: f331cf92e2df155a, profile: standard, seen: AILsKGQx Axh9KsZw}
  conv3d: {fingerprint: 8789050cbcdeaac2, profile: standard, cases: {dynamic-windows: "RLRL63Nh"}, seen: RLRL63Nh fFvg71Pf}
  cumsum: {fingerprint: 3d835f3734b2a0f4, profile: standard, cases: {exclusive-cumsum: "QLTxGhcr:inf:18", onnx-lacks-type: all}, seen: IXD6dM0T QLTxGhcr}
  data_format_vec_permute: {fingerprint: 551f63247ddf2c9e, profile: standard, seen: D2HugCpT}
  depthwise_conv2d: {fingerprint: 5c9708d0ee0e5609, profile: standard, seen: CLtLDfwo TVbzUk3t}
  dequantize: {fingerprint: fa4914bf3357ddee, profile: standard, seen: IOp9aHAB}
  fully_connected: {fingerprint: 7895f94105b83a3c, profile: standard, seen: BQBZHHDA EKWIMcnF}
  gather_elements: {fingerprint: 76143682bbf107a2, profile: standard, seen: C_OEJc0X}
  gather_values: {fingerprint: e4c073899703252a, profile: standard, seen: BkJKxKS7}
  layer_norm: {fingerprint: 1ec6732047c3dc83, profile: standard, seen: EP08SyDg GOxmofP1}
  layout: {fingerprint: 6c3637a43bf12b4a, profile: standard, seen: BleRmWXn}
  logical_not: {fingerprint: 67b86c58d03e72c5, profile: standard, seen: B27Bz1EM}
  matmul: {fingerprint: 03f8b962fe1995c2, profile: standard, seen: MwWalwVv Qc7yjoAg}
  one_hot: {fingerprint: 700a79e8781f7bc5, profile: standard, seen: Gl9dYtWi}
  pooling: {fingerprint: f408d8ddc448d86d, profile: standard, cases: {dynamic-windows: "AV1VbjxD", no-inferred-rank: all}, seen: ASebFgFj AV1VbjxD AzoCgAzW}
  prelu: {fingerprint: 88c4184e66a2f0a4, profile: standard, seen: AS3lJDje}
  reduce_values: {fingerprint: 78db829710ca682f, profile: standard, cases: {no-16-bit-floats: all}, seen: AaJ39N7m CwDWsNKw GRpWLyDQ WSwcTAeL}
  requantize: {fingerprint: ff0ad443b5290be6, profile: standard, cases: {no-conversion: "QmYXdN3v"}, seen: DVkrVunc QmYXdN3v}
  reshape: {fingerprint: b0b5a800bd22ca1a, profile: standard, seen: A55rZDbh EEAW0Abe}
  resize_bilinear: {fingerprint: f59642d83fefa6e8, profile: standard, cases: {resize-rounds: "AB3LRiJg:3.1:19 OMgyMx8N:3.5:3.4e+04", unknown-rank: all}, seen: AB3LRiJg N3FWk15e OMgyMx8N}
  resize_nearest: {fingerprint: bf24fd1f912f6edc, profile: standard, seen: HB7OkwyL QsnAYZCa}
  roll: {fingerprint: 871561ca187f765c, profile: standard, cases: {concat-shares-memory: "AAZFepXh:1.8e+05:29"}, seen: AAZFepXh CD28Cq9Y}
  scatter_elements: {fingerprint: d1e7c8a0b38a8841, profile: standard, cases: {unknown-rank: all}, seen: INBl04bI L1_K4dvY}
  scatter_nd: {fingerprint: 197135484301f96c, profile: standard, seen: BK869ZW4 EHqh58Qg}
  scatter_values: {fingerprint: b656a1c7b8602c22, profile: standard, cases: {subnormals-flushed: "FDWC8A-G:1:25"}, seen: ESFsMm5Z FDWC8A-G}
  select: {fingerprint: 94a11623a2829039, profile: standard, cases: {no-16-bit-floats: all}, seen: Bl3Ez_oG DSIPTcvD}
  slice: {fingerprint: 6658b112c0ba6612, profile: standard, cases: {no-inferred-rank: all}, seen: D2CrnQM1 DQyUf_hi}
  softmax: {fingerprint: 7d100422bb317774, profile: standard, seen: AXo6sJBa Bty5gS9o D8LZsK35 EO22q5Q0}
  softmax_quantized: {fingerprint: 7e8be4922cb8e90a, profile: standard, cases: {no-conversion: "Bmvs3ymq"}, seen: Bmvs3ymq CFdCF-R4}
  split: {fingerprint: f56c65e36ad7e31d, profile: standard, cases: {no-inferred-rank: all}, seen: TQI5_CrG mQNRW0b2}
  top_k: {fingerprint: 502c2bb36a4d15fb, profile: standard, cases: {no-16-bit-floats: all}, seen: Cck-2xUq a42HMLnd}
  transpose: {fingerprint: aa9da3ff135e1d13, profile: standard, cases: {invalid-not-legalized: all}, seen: BeLmNh1o DoC3Sqw5}
  transpose_conv2d: {fingerprint: 987a2645d446a693, profile: standard, cases: {no-16-bit-floats: "i__MkJDv", subnormals-flushed: "G6AVtEXK:1:3.4e+02"}, seen: 2KQw7pDC G6AVtEXK i__MkJDv xVVaZoIL}
  triangular: {fingerprint: 7eebf183e36ff8fd, profile: standard, cases: {no-16-bit-floats: all}, seen: DTuyBxhX fZYR3Ouv}
  unary_values: {fingerprint: 213b346fdd708a13, profile: standard, cases: {subnormals-flushed: "EssAcqDQ"}, seen: A2lS8CNb Bigc4Yga EssAcqDQ Et5bJiyB}
declined_suites: {activation_shapes: {fingerprint: 5cadf4e8070dcf76, profile: standard, cases: {no-16-bit-floats: all}, seen: B1Z65N4T}, arithmetic_quantized: {fingerprint: 8ce5e69dcf7fa0e7, profile: standard, cases: {no-conversion: all}, seen: CNpptR1Z}, arithmetic_shapes: {fingerprint: ab10bd049ebf7804, profile: standard, cases: {no-conversion: all}, seen: AfR40ppP}, conv_quantized: {fingerprint: 367a7ebcceebc767, profile: standard, cases: {no-conversion: all, requantize-convention: "CupmI8-r"}, seen: A9zDFbt8 CupmI8-r}, group_norm: {fingerprint: 811a13b59f1f0596, profile: standard, cases: {no-inferred-rank: all, no-truncf: all}, seen: DbWNwSfh NOWk7bQA UJRPTLFk}, pad: {fingerprint: 053fd311dac3b0e1, profile: standard, cases: {pad-modes: all}, seen: AGVxXFdB}, pow: {fingerprint: a56710b477ef9ddb, profile: standard, cases: {no-16-bit-floats: all}, seen: PMnXOnhR}, quantize: {fingerprint: 4202bebf6e590236, profile: standard, cases: {no-conversion: all}, seen: Cry3Z7zx LLjcLcvM}, reduce_mean_quantized: {fingerprint: 564395e18a8cb85d, profile: standard, cases: {no-conversion: all}, seen: CVCj8UaB}, unary_exhaustive: {fingerprint: 029ba02bb147bd6f, profile: standard, cases: {no-16-bit-floats: all}, seen: ANrMz6R4 AWGymIvU}}
