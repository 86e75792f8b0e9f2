# IREE 3.14.0 on x86-64, with `-o target=vmvx`.
# It covers `--sample 1 --shard 1/32` and a few more cases, among them the one that docs/findings.md names, not the whole suite.
# docs/findings.md has a minimal input for each bug.
format: 2
entries:
- name: strict-shapes-stopped
  match: {tag: dynamic, op: [pow, bitwise_xor, prelu]}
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
  match: {op: [max_pool2d, conv3d, depthwise_conv2d, graph_blocks], tag: dynamic}
  verdict: error
  reason: "Bug by ONNX's MaxPool and Conv: the compiler makes invalid VMVX code (`memref.alloca`) for a dynamic image"
- name: concat-shares-memory
  match: {op: roll}
  verdict: fail
  reason: "Bug by ONNX's Concat: two that put the same constant before a cast operand get the same memory, so the axes are overwritten by the shifts"
- name: cast-rounds
  match: {id: graph_casts/cast_crosses_operator/*}
  verdict: fail
  reason: "Unspecified: Cast from floats to integers rounds to nearest, and not toward zero"
- name: grid-sample-outside
  match: {id: grid_sample/far_away/*}
  verdict: error
  reason: "Bug by ONNX's GridSample: for a point outside the image it reads outside the tensor, and is stopped"
- name: nonzero-scalar
  match: {id: nonzero/scalar/*}
  verdict: crash
  reason: "Bug by ONNX's NonZero: the compiler dies on a scalar"
- name: stft
  match: {op: stft}
  verdict: error
  reason: "Bug by ONNX's STFT: the compiler makes invalid code for float64, and invalid VMVX code for complex numbers"
- name: as-on-llvm-cpu
  match: {op: [bitcast, block_dequantize, block_matmul, convert, graph_shapes, resize_bicubic, rfft, roi_align, scatter_elements, unique]}
  verdict: unsupported
  reason: "IREE's importer or its Python bindings lack this operator, type or form, as for llvm-cpu"
- name: requantize-convention
  match: {tag: quantized, without_tag: graph}
  verdict: unsupported
  reason: ONNX cannot demand this way to requantize
- name: onnx-lacks-type
  match: {op: cumsum, without_tag: wide_accumulator}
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
  match: {op: [cast, group_norm, max_pool3d, graph_quantized]}
  verdict: unsupported
  reason: VMVX cannot legalize a conversion to a narrower float (`arith.truncf`), which the importer also makes for float32 and quantized models
- name: integer-mean
  match: {op: reduce_mean, dtype: int32}
  verdict: unsupported
  reason: "IREE cannot legalize ReduceMean of integers"
- name: no-conversion
  match: {op: [depthwise_conv2d, mul, pow, quantize, reduce_mean, requantize, softmax]}
  verdict: unsupported
  reason: VMVX cannot legalize this conversion between integers and floats
- name: pad-modes
  match: {op: pad}
  verdict: unsupported
  reason: IREE cannot legalize a Pad that wraps or reflects along these axes
- name: pad-wrap-hangs
  match: {op: pad}
  verdict: timeout
  reason: "Bug by ONNX's Pad: the compiler does not finish one that wraps, unless it refuses it"
- name: resize-types
  match: {op: resize_bilinear, dtype: [float16, float64]}
  verdict: error
  reason: "Bug by ONNX's Resize: the compiler makes invalid code for a linear one of float16 or float64"
- name: no-terms
  match: {op: matmul, tag: empty}
  verdict: crash
  reason: "Bug by ONNX's MatMul: with no terms, the compiler divides by zero"
suites: # opcert's record of each entry's cases: --update-baseline writes it
  activation_attributes: {fingerprint: 0eee04ecf553078f, profile: standard, seen: A-uMGrJ8}
  activation_quantized: {fingerprint: bc28a9d5fd9d4480, profile: standard, seen: gdMnj83k}
  activation_shapes: {fingerprint: 65c736ce84afd3b4, profile: standard, cases: {no-16-bit-floats: all}, seen: AoO6va0R B1Z65N4T}
  activation_values: {fingerprint: 4f3806a94721b686, profile: standard, seen: YjiIRN-l}
  add_rms_norm: {fingerprint: 730eda54755767ea, profile: standard, seen: AHnsOghS}
  arg_extrema: {fingerprint: e66a11e9cafc8874, profile: standard, seen: DuJv_ho9}
  arithmetic_floats: {fingerprint: fa8af295292f301e, profile: standard, cases: {no-16-bit-floats: all}, seen: AaGoH1Ab tCO5kjBd}
  arithmetic_integers: {fingerprint: c31fff78a7cf3703, profile: standard, seen: II3iqu9-}
  arithmetic_shapes: {fingerprint: 0786c650404b4507, profile: standard, cases: {no-conversion: all}, seen: AfR40ppP BjUcoKE4}
  atan2: {fingerprint: ebe0150ff406d45c, profile: standard, seen: HNPF8rMu}
  batch_norm: {fingerprint: cde37362eb7ec4f2, profile: standard, seen: IlRCBxJV}
  bits: {fingerprint: f2e93851cef0c261, profile: standard, cases: {strict-shapes-stopped: "Gcuj3HiJ"}, seen: AhqIVbxx BvIfMB_h Gcuj3HiJ}
  broadcast_to: {fingerprint: 033fd56f010b1146, profile: standard, seen: MSA4UP6x}
  cast: {fingerprint: 82c0de07d82320c3, profile: standard, seen: ADSoJ_Ts}
  causal_conv1d: {fingerprint: 1358a9ee5a4f4572, profile: standard, seen: tUSfK_gA}
  clamp: {fingerprint: f1b323799f971757, profile: standard, seen: SNdhth7Y}
  comparisons: {fingerprint: 96303ef5eabcfd3d, profile: standard, cases: {no-16-bit-floats: all}, seen: AdXJrxFF AomYP3Pu Db4HMUFU JqeD49PJ}
  concat: {fingerprint: ea0fb1b18e344c08, profile: standard, seen: CTsiaPRI}
  contraction_quantized: {fingerprint: 47c86ea1bb5b0a1f, profile: standard, seen: cSYMC_Qf}
  conv1d: {fingerprint: a452ca3c1be6278c, profile: standard, seen: Bx8WxoO_}
  conv2d: {fingerprint: ddcfdc7f9ad721d4, profile: standard, cases: {subnormals-flushed: "Du-PzbVX:1:89"}, seen: Du-PzbVX}
  conv3d: {fingerprint: b66e6832d5bf6d6e, profile: standard, seen: Az8_hicQ}
  conv_quantized: {fingerprint: 5bdb320613023e9c, profile: standard, cases: {no-conversion: "A9zDFbt8", requantize-convention: "A7zdedYN CupmI8-r"}, seen: A7zdedYN A9zDFbt8 AHgLcjLg B1nXx0LF CupmI8-r I7oeO-sO}
  data_format_dim_map: {fingerprint: 42baabbed399fa9a, profile: standard, seen: AJewO29f AqACbI-8}
  data_format_vec_permute: {fingerprint: 3a3ade607b17f91b, profile: standard, seen: D2HugCpT Vywm9I64}
  depth_and_space: {fingerprint: d8499e4df223e172, profile: standard, cases: {no-inferred-rank: all}, seen: AY8FeVOk KdzDcbgl}
  depthwise_conv2d: {fingerprint: 833bb2828a5293b7, profile: standard, cases: {dynamic-windows: "R4u02xzM"}, seen: R4u02xzM}
  dequantize: {fingerprint: f29a9e3ea6d75226, profile: standard, cases: {requantize-convention: "AjSl-Dcw"}, seen: AjSl-Dcw AqDofNWs IOp9aHAB}
  drawn_attention: {fingerprint: 8c7849a7401f712b, profile: standard, seen: A3L8EOyo}
  drawn_decoding: {fingerprint: c2efb7175be26e63, profile: standard, seen: BTC7xdFF}
  drawn_images: {fingerprint: e77a795d9e30146c, profile: standard, cases: {resize-types: "AAWyFMpf"}, seen: AAWyFMpf}
  drawn_moves: {fingerprint: cf1d5361d72dee8b, profile: standard, seen: ACDWD-Ya}
  drawn_products: {fingerprint: b5f341f05c496865, profile: standard, seen: ABRxcnGm}
  drawn_rows: {fingerprint: dc8b55fc21b59406, profile: standard, seen: BCv1LCIb}
  drawn_sorting: {fingerprint: 0191df75f6169fe0, profile: standard, seen: AT7KkI15}
  dynamic_pad: {fingerprint: 322516316fb18d3f, profile: standard, seen: AjrLVdF5}
  dynamic_reshape: {fingerprint: e0554dbeacc1f816, profile: standard, seen: dTZWdeO7}
  filter_probabilities: {fingerprint: 0d369d9caf633da1, profile: standard, seen: J5EY9pnj}
  gather: {fingerprint: 09bdfb7f2f481a9f, profile: standard, seen: ""}
  gather_elements: {fingerprint: 510c8e0222e26da5, profile: standard, seen: ""}
  gather_nd: {fingerprint: ace464fddd639f7f, profile: standard, seen: AOHbhpdG CRnvRBEu}
  gather_values: {fingerprint: e4c073899703252a, profile: standard, seen: BkJKxKS7}
  gemm: {fingerprint: 47ad2fe696e9d61c, profile: standard, seen: ExePcPA0}
  graph_algebra: {fingerprint: 7562f53dcde4f3f0, profile: standard, seen: CLaXTRpC}
  graph_blocks: {fingerprint: 9703829951ce080a, profile: standard, cases: {dynamic-windows: "Ig2pO4Yd"}, seen: Ig2pO4Yd}
  graph_casts: {fingerprint: 076a38be7b790222, profile: standard, cases: {cast-rounds: "EvsXRf4i:1:1"}, seen: EvsXRf4i}
  graph_gating: {fingerprint: 1c417daa310bc1c1, profile: standard, seen: IVhg_c2x}
  graph_indexing: {fingerprint: 1d880268a8ff5356, profile: standard, seen: CK8wsfPC}
  graph_logic: {fingerprint: 9c128080d736fa0a, profile: standard, seen: UDBrjQim}
  graph_pooling: {fingerprint: 104bbdf6d29ccee8, profile: standard, seen: Al3ktiNQ}
  grid_sample: {fingerprint: c958085dfd046a8e, profile: standard, cases: {grid-sample-outside: "KUfXOWK9"}, seen: KUfXOWK9}
  grouped_matmul: {fingerprint: 4aff1327d3591a22, profile: standard, seen: XAx_amAR}
  integer_matmul: {fingerprint: da3d2e95db50d53a, profile: standard, seen: WhnQs0F-}
  layer_norm: {fingerprint: 149816d6bc5fe159, profile: standard, seen: GOxmofP1}
  layout: {fingerprint: 78496510b642c6d2, profile: standard, seen: AObY_Tri BleRmWXn}
  logical: {fingerprint: 102303d550f3a54d, profile: standard, seen: Ce43D-5N}
  logical_not: {fingerprint: 029a9c15d83fd7dc, profile: standard, seen: B27Bz1EM VSRP0teW}
  matmul: {fingerprint: b4b6f299185dffe6, profile: standard, seen: QFzbr7Af}
  nms: {fingerprint: 47dfadfee72b2c91, profile: standard, seen: BnbEcMGS}
  nonzero: {fingerprint: cceaf7f983effa75, profile: standard, cases: {nonzero-scalar: "bTUZ__Gy"}, seen: bTUZ__Gy}
  one_hot: {fingerprint: 700a79e8781f7bc5, profile: standard, seen: Gl9dYtWi Jzo6jSU7}
  pad: {fingerprint: 053fd311dac3b0e1, profile: standard, cases: {pad-modes: all, pad-wrap-hangs: "AWY9mVkS"}, seen: AGVxXFdB AWY9mVkS}
  paged_attention: {fingerprint: 1cec734d3f074db2, profile: standard, seen: PvtyDmub}
  pooling: {fingerprint: b8e6041753ee6a59, profile: standard, seen: IxxHZ71U}
  pooling_quantized: {fingerprint: 2700be1c53f19935, profile: standard, seen: BjRgL7vY}
  pooling_ranks: {fingerprint: 82d0d2bbfa6cd668, profile: standard, seen: J9Mw5ehz}
  pow: {fingerprint: a56710b477ef9ddb, profile: standard, cases: {no-16-bit-floats: all}, seen: PMnXOnhR a2AasL6O}
  prelu: {fingerprint: 42809e661b87764d, profile: standard, seen: MmsnD5Gx}
  quantize: {fingerprint: 0c3b31cdf6b96b1f, profile: standard, cases: {no-conversion: "Cry3Z7zx LLjcLcvM", requantize-convention: "Hbk6x0i2"}, seen: Cry3Z7zx F7bAnplb Hbk6x0i2 LLjcLcvM}
  recurrent_cells: {fingerprint: db6de2b4fce78884, profile: standard, seen: I-83GTv6}
  reduce_axes: {fingerprint: 59533ff057cfad32, profile: standard, seen: BfgRGVPn}
  requantize: {fingerprint: c2486b17aa1b42d0, profile: standard, cases: {no-conversion: "QmYXdN3v", requantize-convention: "ARwboLNO GC3kIm-m"}, seen: ARwboLNO DVkrVunc GC3kIm-m QmYXdN3v}
  reshape: {fingerprint: b0b5a800bd22ca1a, profile: standard, seen: A55rZDbh EEAW0Abe}
  resize_bilinear: {fingerprint: 30398f4ae51b1c89, profile: standard, cases: {resize-rounds: "AB3LRiJg:3.1:19 CLVsy1j_:0.00068:0.011 OMgyMx8N:3.5:3.4e+04", resize-types: "Ls2XkA5X", unknown-rank: all}, seen: AB3LRiJg CLVsy1j_ Ls2XkA5X N3FWk15e OMgyMx8N p0sSNySX}
  resize_nearest: {fingerprint: bf24fd1f912f6edc, profile: standard, seen: AL0bys17}
  reverse: {fingerprint: 911ff8aab76ba551, profile: standard, seen: EReYPA17}
  roll: {fingerprint: d38acaa97efb10c8, profile: standard, cases: {concat-shares-memory: "AAZFepXh:1.8e+05:29"}, seen: AAZFepXh BQV8P4tT CD28Cq9Y CDFjgEHi HEmKpT-I}
  rotary_embedding: {fingerprint: 11036ee8e7dd3c5e, profile: standard, seen: CRZjCxQD}
  sample: {fingerprint: d7a83a6675a8864b, profile: standard, seen: 2dhbWpgh}
  scatter_elements: {fingerprint: 0fae25d0f01220fb, profile: standard, cases: {unknown-rank: all}, seen: INBl04bI L1_K4dvY UsQ4hE7j}
  scatter_nd: {fingerprint: 8af18449bfd95f2e, profile: standard, seen: BK869ZW4 EHqh58Qg}
  select: {fingerprint: 8f90bdd677811cf9, profile: standard, seen: h_dlUVgS}
  slice: {fingerprint: 8b69836cc21ac179, profile: standard, seen: POjJGobG}
  softmax: {fingerprint: b5c79eb50217d96b, profile: standard, cases: {no-16-bit-floats: all}, seen: AXo6sJBa CbpJXqFl CumfaJ_8 D8LZsK35 EO22q5Q0 JgTRcClH VYCOlu5d}
  softmax_quantized: {fingerprint: 7e8be4922cb8e90a, profile: standard, cases: {no-conversion: "Bmvs3ymq"}, seen: Bmvs3ymq CFdCF-R4}
  sort: {fingerprint: 35bad68437764a4a, profile: standard, seen: Dh6pxxIV}
  split: {fingerprint: f6ffb5e21f7a4b22, profile: standard, cases: {no-inferred-rank: all}, seen: APPaAkyG TQI5_CrG mQNRW0b2}
  stft: {fingerprint: 7b588e489846492b, profile: standard, cases: {stft: "JwMACEUP vJfFto7t"}, seen: JwMACEUP vJfFto7t}
  tile: {fingerprint: a022f8b933572fb6, profile: standard, seen: EmCY0fkh}
  top_k: {fingerprint: 3255fe289c16f689, profile: standard, seen: am5f3cHk}
  transpose: {fingerprint: c5e10d2d9aafb774, profile: standard, cases: {invalid-not-legalized: all}, seen: A4fYDaW1 BeLmNh1o DoC3Sqw5}
  transpose_conv2d: {fingerprint: e3e28433a5e86694, profile: standard, seen: F-HQCbBQ}
  triangular: {fingerprint: 7eebf183e36ff8fd, profile: standard, cases: {no-16-bit-floats: all}, seen: AKeqTtvM AnSk-vQE DTuyBxhX fZYR3Ouv}
  unary_exact: {fingerprint: 8938d1292f65e403, profile: standard, seen: Kp2nnL5C}
  unary_shapes: {fingerprint: 189baa2f38d1814a, profile: standard, cases: {no-16-bit-floats: all}, seen: AG5aYWEp CdngtM6M}
  unary_values: {fingerprint: 0878180d7bfd784e, profile: standard, seen: A2lS8CNb B8wCFc5W Bigc4Yga EssAcqDQ Et5bJiyB}
  weights: {fingerprint: f3bb5a1a516c9677, profile: standard, seen: iTfLFfyX}
declined_suites: {activation_exhaustive: {fingerprint: fba459b2df91cfcb, profile: standard, cases: {no-16-bit-floats: all}, seen: 24k0N4aE}, arithmetic_quantized: {fingerprint: 30efc880a5f11e95, profile: standard, cases: {no-conversion: all, requantize-convention: all}, seen: ArBw5ZyD CNpptR1Z}, attention: {fingerprint: 4a2d1ca802ddfc58, profile: standard, cases: {no-16-bit-floats: all}, seen: AmJbBn0m}, bitcast: {fingerprint: 533b8d49d576bbf0, profile: standard, cases: {as-on-llvm-cpu: all}, seen: G7lwhycg}, block_dequantize: {fingerprint: fe0a6e8614bc7190, profile: standard, cases: {as-on-llvm-cpu: all}, seen: arB5bL8V}, block_matmul: {fingerprint: 926b5eafd781d295, profile: standard, cases: {as-on-llvm-cpu: all}, seen: SwBMBChF}, convert: {fingerprint: 9293aa8e66a152aa, profile: standard, cases: {as-on-llvm-cpu: all}, seen: AUCEyxck EW0kjQIz}, cumsum: {fingerprint: 2bd797a8d6b7de12, profile: standard, cases: {no-16-bit-floats: all}, seen: NjlFecv5}, drawn_binary: {fingerprint: 15993573aa613a23, profile: standard, cases: {no-16-bit-floats: all}, seen: AOeeKZKQ}, drawn_general_products: {fingerprint: 8cead066ca52d7eb, profile: standard, cases: {no-16-bit-floats: all}, seen: D6Kt85dc}, drawn_mixed_products: {fingerprint: 30f778bfdff71e93, profile: standard, cases: {as-on-llvm-cpu: all}, seen: FlmMXZfS}, drawn_pools: {fingerprint: 3e46505c757c4a81, profile: standard, cases: {no-truncf: all}, seen: DhREIqsA}, drawn_shapes: {fingerprint: a74a5ff1d6505dbf, profile: standard, cases: {no-16-bit-floats: all}, seen: AiJnRrog}, drawn_unary: {fingerprint: 42741b67c89ebaa7, profile: standard, cases: {no-16-bit-floats: all}, seen: AGBDwryF}, fourier: {fingerprint: 9e5828e51e4af654, profile: standard, cases: {as-on-llvm-cpu: all}, seen: YFsgm0_R}, fully_connected: {fingerprint: c2920daccf70b35c, profile: standard, cases: {no-16-bit-floats: all}, seen: Gr0turq7}, graph_quantized: {fingerprint: 92892e6f1caff288, profile: standard, cases: {no-truncf: all}, seen: AKAsP-EP}, graph_shapes: {fingerprint: c355901ee71d1fd8, profile: standard, cases: {as-on-llvm-cpu: all}, seen: JRPAZ1tR}, group_norm: {fingerprint: eabe7af12e97ad93, profile: standard, cases: {no-16-bit-floats: all, no-inferred-rank: all, no-truncf: all}, seen: CC-Lq41K DbWNwSfh FAIx0hOC NOWk7bQA OKXygyBs UJRPTLFk}, lrn: {fingerprint: 20d0cb9788b90b7d, profile: standard, cases: {no-16-bit-floats: all}, seen: TE8Mnu_M}, reduce_mean_quantized: {fingerprint: b8a8c2c9ce82f509, profile: standard, cases: {no-conversion: all, requantize-convention: "SqvJcX6a"}, seen: CVCj8UaB SqvJcX6a}, reduce_values: {fingerprint: a21a0ff75c078d83, profile: standard, cases: {integer-mean: all}, seen: BgQXOXGx DO-XyvNN}, resize_bicubic: {fingerprint: 68a733c7ab64d831, profile: standard, cases: {as-on-llvm-cpu: all}, seen: CoiX1O92}, roi_align: {fingerprint: 9d02b78fc845038d, profile: standard, cases: {as-on-llvm-cpu: all}, seen: fToaMkYk}, scatter_values: {fingerprint: b656a1c7b8602c22, profile: standard, cases: {as-on-llvm-cpu: all}, seen: Yqwxth2L}, trunc: {fingerprint: 168a92b0193e64d4, profile: standard, cases: {no-16-bit-floats: all}, seen: EC7qHPiT}, unary_exhaustive: {fingerprint: 76fbb1930326aa87, profile: standard, cases: {no-16-bit-floats: all}, seen: ANrMz6R4 AWGymIvU}, unique: {fingerprint: 9bd5c4563bbf0981, profile: standard, cases: {as-on-llvm-cpu: all}, seen: MBUP05mH}}
