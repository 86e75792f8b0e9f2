# TensorFlow 2.22.0 on x86-64, without XLA, and with its oneDNN kernels off.
# docs/findings.md has a minimal input for each bug.
format: 2
entries:
- name: flushing
  match: {tag: subnormal, dtype: [bfloat16, float32, float64]}
  verdict: fail
  reason: 'Documented limit: TensorFlow flushes subnormal numbers to zero on purpose, as its source says and its denormal_test demands'
- name: gelu-constants
  match: {op: gelu, dtype: float64}
  verdict: fail
  reason: 'Unspecified: tf.nn.gelu rounds its constants to float32'
- name: roll-in-32-bits
  match: {op: roll}
  verdict: fail
  reason: 'Bug by tf.roll: Roll adds up its int64 shifts in 32 bits'
- name: conv3d-same
  match: {op: conv3d, attrs: {padding: SAME}, tag: core}
  verdict: fail
  reason: 'Bug by tf.nn, "Notes on padding": with SAME and a stride above the kernel, Conv3D pads by a negative amount, and so skips the first pixels'
- name: bfloat16-matmul-truncates
  match: {op: [matmul, fully_connected], dtype: bfloat16, without_tag: subnormal}
  verdict: fail
  reason: 'Unspecified: MatMul truncates its float32 sums to bfloat16'
- name: separate-bias
  match: {op: fully_connected, tag: rounded_once}
  verdict: fail
  reason: 'Unspecified: no kernel takes a bias, so the plugin''s composition rounds a 16-bit product before BiasAdd'
- name: float16-mean
  match: {op: reduce_mean, dtype: float16, tag: wide_accumulator}
  verdict: fail
  reason: 'Bug by tf.math.reduce_mean, which is "equivalent to np.mean": float16 Mean holds its sum and its count in float16'
- match: {op: [conv3d, transpose_conv2d], tag: wide_accumulator}
  verdict: fail
  varies: true
  worst: 1
  reason: 'Unspecified: these kernels accumulate 16-bit floats in 16 bits, in blocks whose size is the processor''s'
- name: sums-in-16-bits
  match: {op: [avg_pool2d, cumsum, depthwise_conv2d, reduce_prod, reduce_sum], tag: wide_accumulator}
  verdict: fail
  reason: 'Unspecified: these kernels accumulate 16-bit floats in 16 bits'
- name: steps-in-16-bits
  match: {tag: rounded_once, without_op: [matmul, fully_connected]}
  verdict: fail
  reason: 'Unspecified: these kernels round constants or intermediate results to 16 bits'
- name: argmax-infinity
  match: {id: arg_extrema/infinities/*}
  verdict: fail
  reason: 'Bug by tf.math.argmax: ArgMax and ArgMin start from the end of the finite range, so they never pick that value over an infinity'
- name: max_pool2d-infinity
  match: {op: max_pool2d, id: '*special=-inf'}
  verdict: fail
  reason: 'Bug by tf.nn.max_pool, which "takes the maximum value within that window": MaxPool starts from the least finite float, so it never gives minus infinity'
- name: nan-dropped
  match: {op: [max_pool2d, scatter_nd, scatter_elements], tag: nonfinite}
  verdict: fail
  reason: 'Unspecified: MaxPool, TensorScatterMax and TensorScatterMin drop NaN'
- name: quantized-mean-truncates
  match: {op: avg_pool2d, tag: quantized}
  verdict: fail
  reason: 'Unspecified: QuantizedAvgPool truncates the mean, in the control of an invalid case too'
- name: quantize-overflows
  match: {op: quantize}
  verdict: fail
  reason: 'Bug by the formula and limits of tf.raw_ops.UniformQuantize: it converts to int32 before it saturates, so large values and infinities land at the wrong end'
- match: {id: 'unary_values/largest/dtype=float32,op=reciprocal'}
  verdict: fail
  varies: true
  reason: 'Unspecified: near the largest floats the vector kernel of Reciprocal is right to about 12 bits, those of the processor''s estimate'
- name: erf-nan
  match: {op: erf, dtype: float64}
  verdict: fail
  reason: 'Bug by tf.math.erf: float64 Erf is NaN for huge and infinite operands'
- name: fused-groups
  match: {op: conv2d, tag: dynamic}
  verdict: error
  reason: 'Bug by tf.keras.layers.Conv2D, which takes groups: in a tf.function, the optimizer fuses a grouped Conv2D and its BiasAdd into a kernel that has none'
- name: empty
  match: {tag: empty}
  verdict: error
  reason: 'Unspecified: convolutions and resizing refuse an image without channels, and GatherNd and the scatters an empty tensor'
- name: uint8-unsupported
  match:
    op: [abs, conv2d, depthwise_conv2d, fully_connected, matmul, pow, requantize, sigmoid, sign, softmax, squared_difference, tanh, trunc_mod]
    dtype: uint8
  verdict: unsupported
  reason: no kernel for this type; no kernel of this operator takes scales and zero points; and the like
- name: int8-unsupported
  match: {op: [sigmoid, softmax, squared_difference, tanh, trunc_mod], dtype: int8}
  verdict: unsupported
  reason: no kernel of this operator takes scales and zero points; no kernel for this type
- name: int16-unsupported
  match:
    op: [avg_pool2d, conv2d, depthwise_conv2d, dequantize, fully_connected, matmul, requantize, sigmoid, softmax, squared_difference, tanh, trunc_mod]
    dtype: int16
  verdict: unsupported
  reason: no kernel for this type; no kernel of this operator takes scales and zero points; and the like
- name: float16-unsupported
  match: {op: [quantize, trunc_mod], dtype: float16}
  verdict: unsupported
  reason: no kernel for this type
- name: bfloat16-unsupported
  match: {op: [quantize, trunc_mod], dtype: bfloat16}
  verdict: unsupported
  reason: no kernel for this type
- name: uint16-unsupported
  match: {op: [abs, pow, sign, squared_difference, tile, trunc_mod], dtype: uint16}
  verdict: unsupported
  reason: no kernel for this type
- name: uint32-unsupported
  match: {op: [abs, matmul, pow, sign, squared_difference, trunc_mod], dtype: uint32}
  verdict: unsupported
  reason: no kernel for this type
- name: uint64-unsupported
  match: {op: [abs, matmul, pow, sign, squared_difference, trunc_mod], dtype: uint64}
  verdict: unsupported
  reason: no kernel for this type
- name: add-unsupported
  match: {op: [add, dequantize, max_pool2d, quantize, requantize, resize_nearest]}
  verdict: unsupported
  reason: no kernel for this type
- name: quantized-unsupported
  match: {op: [mul, reduce_mean, sub], tag: quantized}
  verdict: unsupported
  reason: no kernel of this operator takes scales and zero points
- name: invalid-unsupported
  match:
    op: [add, attention, avg_pool2d, batch_norm, conv2d, conv3d, depth_to_space, depthwise_conv2d, fully_connected, gather_elements, group_norm, layer_norm, matmul, max_pool2d, pad, prelu, rms_norm, scatter_elements, top_k]
    tag: invalid
  verdict: unsupported
  reason: the plugin composes this operator, so the runtime has no check of its arguments
- name: core-unsupported
  match:
    op: [add, bitwise_and, bitwise_or, bitwise_xor, broadcast_to, broadcast_weights, div, equal, floor_div, floor_mod, greater, greater_equal, less, less_equal, logical_and, logical_or, logical_xor, maximum, minimum, mul, not_equal, pow, shift_left, shift_right, squared_difference, sub, trunc_mod]
    dtype: [bool, float32, int32, uint8]
    tag: core
  verdict: unsupported
  reason: the kernel broadcasts over 5 axes at most
- name: matmul-unsupported
  match: {op: matmul, dtype: int8, id: contraction_quantized/batches}
  verdict: unsupported
  reason: UniformQuantizedDot has no batches
- name: int8-unsupported-2
  match: {op: [conv2d, depthwise_conv2d, fully_connected, matmul, requantize], dtype: int8}
  verdict: unsupported
  reason: TensorFlow promises no requantization convention
- name: conv2d-unsupported
  match:
    op: conv2d
    id:
    - conv2d/invalid/const=true,name=no_groups
    - conv2d/invalid/const=false,name=no_groups
  verdict: unsupported
  reason: a convolution cannot state other groups than the channels imply
- name: depth_to_space-unsupported
  match: {op: [depth_to_space, space_to_depth], attrs: {block: 1}}
  verdict: unsupported
  reason: a block has at least 2 pixels a side
- name: extreme-unsupported
  match: {op: [gather, gather_nd, scatter_nd], tag: extreme, id: [gather, gather_nd, scatter_nd]}
  verdict: unsupported
  reason: the kernel takes no negative indices
- name: one_hot-unsupported
  match: {op: one_hot, id: 'one_hot/invalid/hide=rank,name=axis_too_low'}
  verdict: unsupported
  reason: OneHot needs the rank to count an axis from the end
- name: pad-unsupported
  match: {op: pad, dtype: [float32, int32]}
  verdict: unsupported
  reason: MirrorPad reflects only once
- name: pad-unsupported-2
  match:
    op: pad
    id:
    - pad/sides/mode=reflect,pads=1x0_0x0_2x1_0x1_0x0_1x0,shape=2x2x3x2x2x3
    - pad/sides/mode=symmetric,pads=1x0_0x0_2x1_0x1_0x0_1x0,shape=2x2x3x2x2x3
  verdict: unsupported
  reason: MirrorPad takes 5 axes at most
- name: quantized-unsupported-2
  match: {op: [avg_pool2d, max_pool2d], tag: quantized}
  verdict: unsupported
  reason: quantized pooling knows only plain VALID and SAME windows
- name: float64-unsupported
  match: {op: [quantize, resize_bilinear], dtype: float64}
  verdict: unsupported
  reason: ResizeBilinear gives only float32; no kernel for this type
- name: broadcast_weights-unsupported
  match: {op: broadcast_weights, dtype: bool}
  verdict: unsupported
  reason: no kernel for this type
- name: quantized-resize
  match: {op: resize_bilinear, dtype: uint8, id: resize_bilinear/quantized}
  verdict: fail
  reason: "Unspecified: QuantizedResizeBilinear names no rounding, and errs by up to two steps"
- name: resize_bilinear-unsupported
  match: {op: resize_bilinear, dtype: int8}
  verdict: unsupported
  reason: resize_bilinear supports only uint8 for x
- name: resize_bilinear-unsupported-2
  match: {op: resize_bilinear, dtype: int16}
  verdict: unsupported
  reason: resize_bilinear supports only uint8 for x
- name: resize_bilinear-unsupported-3
  match:
    op: resize_bilinear
    id:
    - resize_bilinear/requantized/coordinates=half_pixel,dtype=uint8,step=0.029
    - resize_bilinear/requantized/coordinates=half_pixel,dtype=uint8,step=0.083
  verdict: unsupported
  reason: the kernel keeps the scale and the zero point of its input
- name: attention-unsupported
  match: {op: [attention, group_norm, layer_norm, rms_norm], tag: dynamic}
  verdict: unsupported
  reason: The shared decomposition needs a size or a rank that the case hides
- name: graph_algebra-fail
  match:
    id:
    - graph_algebra/power_specialized/*
    - graph_norms/*/*vary=rank_added
  verdict: fail
  reason: "Bug by tf.math.pow, which broadcasts: in a tf.function, a power of 2 becomes Square, and loses the shape of its exponent"
- name: graph_convolution-error
  match: {id: 'graph_convolution/*/name=grouped,*'}
  verdict: error
  reason: "Bug by tf.keras.layers.Conv2D, which takes groups: in a tf.function, the optimizer fuses a grouped Conv2D and its BiasAdd into a kernel that has none"
- name: graph_convolution-error-2
  match: {id: graph_convolution/constant_after/name=along_*}
  verdict: error
  reason: "Bug by tf.math.add, which broadcasts: in a tf.function, a constant along another axis is merged into the bias of a convolution, which then refuses it"
- name: graph_logic-fail
  match: {id: graph_logic/comparison_of_not_a_number_negated/*}
  verdict: fail
  reason: "Bug by tf.math.less and tf.math.logical_not: in a tf.function, not (x < y) becomes x >= y, which differs for NaN"
- name: graph-unsupported
  match: {id: graph_*}
  verdict: unsupported
  reason: A node has an operator, a type or a form that is declined alone too
suites: # opcert's record of each entry's cases: --update-baseline writes it
  activation_attributes: {fingerprint: 0eee04ecf553078f, profile: standard}
  activation_exhaustive: {fingerprint: fba459b2df91cfcb, profile: standard, cases: {flushing: "-Qx1oJ75:1:1.9e+02 0WfG1pKS:1:1.8e+02 JzDwinRQ:2:1e+02 KLNY8hfK:1:1.9e+02 Zsn1uVUN:1:1.9e+02 _33YQ5xU:1:1.9e+02 jOJjONe_:1:1.2e+02", steps-in-16-bits: "26VDAUxd:0.0076:8.2 2Wsnnej_:0.00098:5.4 5vKdRWRN:0.013:6.3 JiKkEcRo:1:1.6e+03 W-UcZXzv:1:94 bK4LNq83:0.0078:4.2 gd8qdD3M:0.0031:19 h323p0l2:0.0017:4.8 iGSG_0LL:0.00097:1.8 t1pcAjFZ:0.0031:4 tx8V91Ei:0.021:5.8 vgU5khRI:0.045:6.2 yTYy1pmd:0.00098:5.6 z48iTqZB:0.033:17"}}
  activation_shapes: {fingerprint: 5cadf4e8070dcf76, profile: standard, cases: {steps-in-16-bits: "-PmfreN9:0.021:1.6e+02 2_WrySQ3:0.0011:10 Du_DsdFC:0.018:2.4e+02 HRSgx0lt:0.006:23 KVxo3kiD:0.00051:2.9 VQS_k-wG:0.0041:25 WUSexudu:0.0025:35 b1H1muF4:0.0011:14 gBKt9oWU:0.0073:52 iP1qP49W:0.0076:78 wYXCv7bO:0.00074:4.4 xUNtR_TH:0.00081:6.3 yCQ1rqHU:0.00088:3.8 yK7c9CrA:0.0072:1.1e+02"}}
  activation_values: {fingerprint: 4f3806a94721b686, profile: standard, cases: {flushing: "5NaKPJ_s:1:21 BCd6c1no:1:13 Dr7cBFY3:1:21 F-g5oZuB:1:21 MoeQDwHp:1:26 ZCXU5Aa-:1:26 ZvuNMVMl:1:21 _v21hz-i:1:21 dOToYmFV:1:26 h-TBNcjs:1:21 pBqcvY-9:1:13 pGAOEZ3S:1:26 qGk1ciAk:1:21 tvE_ljNi:1:21", gelu-constants: "0Sm8lBwV:6.5e-09:8.4e-07 OY01mSXx:3.3e-08:4.4e-06"}}
  arg_extrema: {fingerprint: e66a11e9cafc8874, profile: standard, cases: {argmax-infinity: "-3hNKid5:1:4 2nT5aC-X:1:3 3m7SfXDV:1:3 HrObOeIi:1:1 JBAHNIMX:1:1 JthH2exb:1:1 VBcU2-1V:1:1 ZE_XnJZq:1:1 efFxLRby:1:3 ibKB8ZW4:1:2.5 iiZqi8cr:1:5 k2mRdhHo:1:5 m9i9YV6Z:1:2 uGH5incn:1:3 wDJTJWFX:1:3 zl-G4Qdu:1:1.5", flushing: "4nSGkHmB:1:13 GlaNF9tK:1:12 J7M2TizZ:1:13 RKYjrHU1:1:12 VumDKoZO:1:13 lI15UE1l:1:12"}}
  arithmetic_floats: {fingerprint: fa8af295292f301e, profile: standard, cases: {bfloat16-unsupported: all, float16-unsupported: all, flushing: "-uSWwSYK:1:43 0PX9IAMK:0.75:6.8 1ayIibxy:9.3e-39:7.5e-38 1p3K_9JW:inf:34 3eHIJXFd:1.8e-38:9.2e-38 9cWNodBw:inf:34 BYOwKWVp:inf:22 CWDeF1Fy:0.37:4.8 CXd7-Esz:1:46 DDtntxvo:inf:19 FRn8vTFc:1:42 IUvcMNqE:8.8e-39:7.1e-38 O1mXYAeB:3.3e-308:1.7e-307 OmmYvWwT:1:16 RY7WmLrF:1:19 SOHXX2bR:1:19 UdwFVSyW:inf:28 Vl_iO4Mw:1:41 W0sodsIX:1:42 X6Vg9RYS:1:7.7 Y-uvw-Vo:inf:28 _gHJjviT:0.4:4.1 bn_T9QO6:1:19 cnKcIMX9:1:18 hon3tTBD:0.75:6.8 i7OeKXZv:1:15 kH2gg-HO:1:47 oL6Rofnd:inf:23 oa-boeP3:0.36:4.3 rBRMsj4t:1.8e-38:8.8e-38 slfpN5cr:inf:19 tYjtt-ly:1.7e-308:1.3e-307 tvBri6Kk:1:7.7 uhbAgLP6:inf:19 usX2XGxH:inf:23 vFmoS-q9:inf:34 vXFWnc0C:0.75:7 wHvSXe65:1:7.7", steps-in-16-bits: "5KVzihtI:0.0017:1 DcYKZ9th:0.014:6.5 IOcCAC3m:0.0017:0.81 pyNCX6_S:0.014:7.5"}}
  arithmetic_integers: {fingerprint: c31fff78a7cf3703, profile: standard, cases: {int16-unsupported: all, int8-unsupported: all, uint16-unsupported: all, uint32-unsupported: all, uint64-unsupported: all, uint8-unsupported: all}}
  arithmetic_quantized: {fingerprint: 8ce5e69dcf7fa0e7, profile: standard, cases: {add-unsupported: "00tyNHYR 054EQdnU 1FBTDq-K 1FUD89ok 1r_87CWE 8v1T9Z_B 9gD3HZyv 9ukRenRK AcE5-Yyc BznVKQUi DcxDblmc DsgVMAUW DzeKtKix F3d7RR5g Ha-CVDvn HrpU8LVN LltfS8C- NiOKKpvf NrKtO6zo PjCY-56U PupX-17g Q9nbP0pK QKe6-MxW QbDdmV_Z RhfWCmad SrdEjndS TIeT95a1 UCLk1hF1 UoXhcB9P W-zlK1Yx Wxn8O91- XO0doelP XfakY7Ax ap7zrAz_ b72sUrNu fmMeki1U gUOHVJF3 hixaoamM hotlSm35 i1GHz0ZE kGIlABwj kadYQYip kqwwaPTS kwkW11w0 mKXTPTUn njPYepdk osIJhOXZ pdpIk8E5 qwrVW8h7 r8JBMBfF t6MY5M-V tv53H3vU uIWLIvmF valdQgpK yHslaTAt yULefdez", invalid-unsupported: all, quantized-unsupported: all}}
  arithmetic_shapes: {fingerprint: ab10bd049ebf7804, profile: standard, cases: {bfloat16-unsupported: all, core-unsupported: "-CUAHUXF 0536MeIn 0AsSBNOI 1BK2HjdS 2QRFadKu 38KUwRqZ 3Xftifnk 45AzzTdK 57KLJ9m0 5XB1G2PV 99Z7rjvQ E8cUHI7y ENB26N8Y HBKmyido HrQYjmkm K12sqr04 LUWqCG_y NaBiIKUJ O9uFIQor OLAfcA7R SINra3ad SNnfUeLE a2DrUcKW bWgKHT7Y c081Vce4 dpNAyPnp epWlbdiF etOvoDBl h8a7kLcx hRyMnkln hTN1kKb_ izyHot0H j1fykBvl lKkyGXIx oY89YOBm pxwdjZ35 rVv-5Euu sN4-7mkZ ss0d5oqK tvuPffvl v5D90qPD vhcbGkEb yJ7ujTUq z6YvjEvv", float16-unsupported: all, int16-unsupported: all, int8-unsupported: all, uint16-unsupported: all, uint32-unsupported: all, uint64-unsupported: all, uint8-unsupported: all}}
  attention: {fingerprint: a32e516c1ddf7819, profile: standard, cases: {attention-unsupported: "3gbxthaD alLzndVn", invalid-unsupported: all}}
  batch_norm: {fingerprint: 599a5ee1a4057d2c, profile: standard, cases: {invalid-unsupported: all}}
  bits: {fingerprint: 802cbb1c29915984, profile: standard, cases: {core-unsupported: "-smn7zmq 1AP92NlP 5qMH1ryL I3tlxGTt LLlxUtl5 MxHr8jT8 QNbsti4v TeGIfeIV V6hoaUXQ Vg3EH5Tm XexAY2cJ _9fTmtFT a8JL8zS9 cCrJyOf5 eghQ3Xrh ptE6QW8j rkYEcoaX rkps06Go rlUQ4lxS ww5QGwfs"}}
  broadcast_to: {fingerprint: dfb53d1162032a48, profile: standard, cases: {core-unsupported: "KLJTpimX c9uhaagm"}}
  cast: {fingerprint: 3573d1dc5dd4a4ac, profile: standard, cases: {flushing: "2-tnApeF:1:1.5e+02 4Wc2HaTi:1:1.1e+02 7hnXSxb1:1:2e+02 StjQBGGO:1:1e+02 dVe1WraW:1:96 pGRi4B0E:1:2e+02"}}
  clamp: {fingerprint: f1b323799f971757, profile: standard}
  comparisons: {fingerprint: 04f5694a4dc2d50d, profile: standard, cases: {core-unsupported: "1bUiSOb0 2pwSpVEC 30zl5LCM 5AgQFkn0 7ukapdE1 Avzhl5g1 DyzzVYC6 Gkv_UspJ HtRlBvEO I1uXUPud JG6N7uWY KFt2gpZg LoIdr-Y5 UeIHk4Y6 Y41_D2_8 _I6fdhYt aHHm6NjK byDLX_Uz di0IQ01m grKNNAPA k6hDOpAj n8uz16ou sjYgqzNm x3pVQDWv", flushing: "1R16swzs:1:6 1jdyf9w5:1:6 6CzECJEC:1:12 7lcRjpGD:1:6 BVtVnsbt:1:12 Bu5lA737:1:6 Vpg03wH5:1:12 WJChbxw9:1:6 X_5mzByK:1:6 Ztb9p8co:1:6 _X3ZrpI8:1:6 a4Vx1Ubo:1:6 eQkgeCIV:1:12 fcCWQNzF:1:6 i-U5YWq9:1:6 ljwl6VCO:1:6 pp9sdm1P:1:12 x6Jpl4LM:1:12"}}
  concat: {fingerprint: 853ce29f6d8af374, profile: standard}
  contraction_quantized: {fingerprint: ff5d3833675532cb, profile: standard, cases: {int16-unsupported: all, int8-unsupported-2: "2I1p-b6i 8BX16MC3 FVvLyjwr LboMkw8X Mbv7EXGC Q7KiWAxN R37AIOeh XME6HKNQ XaHTuJRy YASHVZ9o aJW2H7gf fFC-k_xC hamXIzEg mEWl42bF n5Tf4DZ- nrmIhS9d", invalid-unsupported: all, matmul-unsupported: "2XILxa32 7diQoIMH Jpg1sgDp LBj6e7UW qWCou0XC", uint8-unsupported: "-x2WyCcp -ypFkPp3 0e5ZFt6r 0rI5uPM9 1D-LVPTP 1Fh5Jbdm 1hgPg1bf 1j4pph3n 28-SIYEv 2OzUzt4W 2QBtJvlK 2i5Z_LAF 38Wsh68U 3C0ifFhI 3EYpPxjZ 4ZFyBmYi 4pWhrXVx 5IfD6S4t 5ZyTD4ZJ 5d6WCC7m 5yRVg9UX 65kx3-N4 6DIY1ysT 6OPUujeF 7XiGZmo1 7zvO6EHd 8sjNipGG 9FjfGnfd 9eGPeA36 A1RfzqvW AQogdma_ AQwH9P4O A_jsfHg2 Af2LyIJL Ao_pG3vr B0Lc3p93 BOjCOFiX BsE0rKJS BwrURVo7 CGj4D77z CUBxdoMe ConA2ESu CsL-ZeYD D49ah0xs DGw2UKp9 DJlJfdEi DStGC93y D_TZxi5b E-0C9rss EEGN3FdX Eu-epMWW FewcTGAR Fi9tIgMc ForgDjJC GNPRng-D GUeLvEAx GoWxPvBM GoYcwsMK HV91Dsi3 I-M5DKHy I0jG9QZd I82M3SgY IYVm0AH9 JtfHvuuQ KcJFNw9R LqpK9USK M3XMAY80 No1uLSnz O69pdsKL O7cGQ2AR OMq2Jzrg PqxzczCK PxFVyKsW QCkv1xLN QWKXxUdN QfaYsmmY SORb4Flj SfjHPcRO SmcEZLfI So7CqVIe SzgGi1O8 TGlnU8pT Tdm-FfFI Ut2bH0Y_ VEDuzDUG Vbp6hWoe VjzJNGt- W6Cz5P6m W6ptXW6C WWlcoklU X_UVrbZQ Y3TkcgIa Y8zcWRQY YyKq2C_R Z4PHMFgZ ZbhwtNMk _j8jFbF0 a1zlGGMq a690QwEC aJFIwvfH aekvouXe aibGX8WL bVf4XMgs bgh3mMdK cVlsv837 cZ6O2fU8 cukRitmN dKbfrujn dMfG7Izg dVCPk2fk di5c2-tP dwhpjXUs e_j9Y-q4 equ1ONli f0oP7lOd fJ9NsBcs folOch3R gEHjJFC2 gQ3tvkLe gfvNBrjX hDLW2S-Q i8vwMw-L i9mObIQw iB6UK4sh iIq3tDms iOuDH-yD ilv2dy62 izQo391B jY5EZpzy j_GAmGkL jl55s6WU k7CINT-h l87o08Q5 lreOuV7g m3q65B22 mF5aFY9G n2O7HBtT n8Asxj4g nJsSARyh nrc8DoPD oT0-LLpu oe1KvHxn otptvqfF pyrO8voF q2kbippP q472kiza q6UPYAgl qPS9FsTc qUp1ue6V qXykgl_v qfLVi3Ao qjdeD0Ax rjY4ffPS salhAP8N ss-avsD1 tIlBS5Gm tR7bvGJV tS-0JGQE toMxrMJq tuKwGetl v8AkORum vcyDYi3M w01YZfbM wh7Bhy6K x2i9GZh1 xEGkQ5kj y54T6SVK y5UVHtp7 yF2jHqwX ynwbkCWH z0hLr1mS zQiw6M3p zSxq5LtJ zpm1i4nm ztPath57"}}
  conv2d: {fingerprint: f331cf92e2df155a, profile: standard, cases: {conv2d-unsupported: all, empty: "dCNy_1ob lUCjHHbj", flushing: "Du-PzbVX:1:89", fused-groups: "UvfpF4yn xn9wjLzm"}}
  conv3d: {fingerprint: 8789050cbcdeaac2, profile: standard, cases: {conv3d-same: "2Fyfamxn:1.7:2.1 9FqrK4A1:3.4:64 R59Xo_rN:2.3:39 wttUkVgp:3.6:80", empty: "DulUa70I", flushing: "-svPkSbQ:1:1.2e+02", invalid-unsupported: "EOl3JDjj HOeOFu0N"}}
  conv_quantized: {fingerprint: 1c2daf9967eab0d0, profile: standard, cases: {int16-unsupported: all, int8-unsupported-2: "-tG6RmoS 00NONLQw 5FPEEDdt CC5eO0Br Ghw1tdLA HcH3h2rd LLRWwin3 P0ZStobk TFCoeGsg UxHjZkXU WL66JfDY Yj8q0dkf ZGxtSHys _f8OdNXE _orMjWi0 bwov1yGq cgwtNGtQ h4t37l7V j_yZej6u l1hBA1G8 odsfKZTM rlYqmrEO wXzJGgqU xso1al6w", invalid-unsupported: all, uint8-unsupported: "-SVUBUb6 -Tsk4Izv 0FYuEpG8 0J4b4GC0 0V-xLGRC 0oiB-mt0 0xWMrcoy 14V7Lqz4 18AyC6ea 1R4roc0c 1SXdTiAi 1tU8Cbo7 2_f_zmKL 2bDw11Cf 2mkE4NrP 2naJNOsg 2yTmqgN2 3HLtuKGe 3gpkAPiE 4FxxZwpZ 4XATVrOE 4o2fh9xc 5gfLjJpr 6L2PrZFz 6N0qr1bh 6Zld2KnV 6gev9Ulz 6h3nmF3J 6xrvrKRk 7K40daCk 7PUrZIMp 8PYPHzBL 8YwrqWYZ 9KL4RxT4 9N2Xi_pU 9zHxBp43 A7zdedYN A8qiFY9_ A9zDFbt8 Ae_wnICN B1IP5mE6 B7PbcH6K BWTZCSDW C13p_OD3 C7q6Y5cx CK45oHGt CLP6Or1q CUBltB67 ClZsL_Uc CupmI8-r DZbW_XjL DbXd0kPb E4MKoT3Y E4Xg7H1l E6BlthbP EHrb0vQd ElRihCyU EtHO8Whk F56rHhkQ F6iVTOjJ FRr7mVxw FrXB5UGa GEpLcnD_ GIrM4MI- GURwlYm2 H7yHtqpI HmaKPVUd HsENHG0i InIdRdf1 J52l42U5 JC30mVl5 JG5yrC0_ JdTai6i3 Jd_0FTFe JhO2apdK Jm5IgIx3 KJS1iAF1 KJpi55WW KM-yHvlI K_hHqN1s KfdAb-Qf KrmkYIbD LG7W4HaF LI-PUady Le4ZXlbj MCPoJQfr MEoRolTU MPuymu7g MPxbVJ7w Mkj5NMfY NkBV9j-2 NplYBI02 Ny7tIYKa OUb-4RwK P5zVquAG PCZypqtJ PF5YRPot PU45eeIZ PcxgZnQ7 QMlV9MeM QfZ8oEDa QlfoeKDS QslHwmZJ RClL8pq_ RfEZJWlI RrOqRF8I S5CyJRXN S87fAQAy STb3vwsG SgYI1FPt Sh28oH-- SmLRE46i St_BnnmP TDuKPg5i TOAOeMX4 TWphHBPO TZ15sOHe ThBq4kyR TinVi3nE TxrdrABo UITjYnzQ UU81aJis UYpMLF-z UkH3VQOW UnkniWuX Upc7iXMi Vdw3222f W7deDI7k WwJXbcoX XBPiQ-uG XBSFYgm4 YMdP_aDS YZtJOCsL YaCPrsqN ZFFbUI1m ZH4jTTsY ZaV-5KoA _P9y2lKC _a5HlrSc _gb1cZqe a8P2aRVw aQAHubVK aiCUCWZx anCCyTso b1qo9-74 bGj09Bwd cCKifSN- cFbheT78 cY01Sx4p cpDPUdin d8sqSgYv dbqlWcWP e0buHRg4 eE73M8HN eNDU_t-L eYMx22PD eZmtU0-s eh4C9O5d ewYDUe_O fCoKAfMS fJdGvrDo fPA0M4rd fPw6iVbg faz0E-TT frUPB1QO g6RTMylg gRfWOJyy gnq7NW5E h1o8RbLa hCoSAzlb hIRS2Xxw i3yrBBxY i71vBWIO iFwp5tGf iTt384TR iYtYPAnj jVpGS2pW jkbyBajq k5lTpUMU kYSV9_rV ka9BCsNS kbv53O36 koasduk0 kwWRVEs3 ltvvPdQG m9HGD8uH mAG491KA mJ4EcOwk mJPz1euS my0pHOc4 myyaZmlh n4hRlPKj n9Cj8TX6 n9yy5O2K ni5DW1vy nuNjqJZd nw4Bv9Sl oI3bBS0X oMSAHmM0 oQypqMsh ojF5YjCk olp2l82D oqyjhPZP pUJlDjuk q9A7HGCg qEras9zr qsd8-bJp quta0ReT row7Iiii rscSO4bn sc7ec8Jm t9XEAliT tAs1p-w1 tOA9Dg8y tQBryFlT tiJCyhf1 tmMIPiwr tvr0mxZH u2BhFRgF uR1gxuGb uUe5Hq_1 udLYZ3HK vHp7cYu4 wGV787A8 wp3FTVIF wvIncwd4 xJEBLawB xbvg7dPX yIb4cOUI ySX0GtEI yVlWPg9g yi4IgYl3 yoiv2ST5 yrZBUDsy zCQ4KGEd zlMQL9pq zsvcf3N2 ztVvRPnR"}}
  cumsum: {fingerprint: 3d835f3734b2a0f4, profile: standard, cases: {flushing: "1l1eudO4:1:43 59Gp7pS2:1:25 80ecT9-9:1:33 FCZia4YQ:1:21 Kclufrcb:1:20 m1cwAGBO:1:29", sums-in-16-bits: "NjlFecv5:0.022:19 U_wLmfX6:0.013:11 aDxQa1Yv:0.79:2.2e+03 i7Bp1Ler:0.79:2.2e+03 q3CLoX4x:0.79:2.2e+03 z73PzcFc:0.025:22"}}
  data_format_dim_map: {fingerprint: 42baabbed399fa9a, profile: standard}
  data_format_vec_permute: {fingerprint: 3a3ade607b17f91b, profile: standard}
  depth_and_space: {fingerprint: 5a2ea1e1bd5e5871, profile: standard, cases: {depth_to_space-unsupported: all, invalid-unsupported: "50EVKQ0f AY8FeVOk A_HRi8qH E004lZaB OshJ1UpU SLe0pazt"}}
  depthwise_conv2d: {fingerprint: 5c9708d0ee0e5609, profile: standard, cases: {flushing: "RtZTuWs-:1:33", sums-in-16-bits: "-YNKQphz:0.0015:0.043 MFgp7Ec7:0.53:9.4 OBtkltE_:0.01:0.052 g5is6mEF:0.0089:0.56"}}
  dequantize: {fingerprint: fa4914bf3357ddee, profile: standard, cases: {add-unsupported: "13Rvr62v 1rZvGJ6k 3r8dZ5dL 7Lm686Dh 8MeM72Pf 8gtRzH34 AP3Hm99V AjSl-Dcw Ek7YRR3b G0ib1th8 Hu_fxMfo QU_P0leL _OyRrvf- b8vMxj6s d3xQ3bMM f5pdhRlB mQaybTfC rj2Wg7xQ rjuJgw9a sHKlGtQq", int16-unsupported: all}}
  dynamic_reshape: {fingerprint: e0554dbeacc1f816, profile: standard}
  fully_connected: {fingerprint: 7895f94105b83a3c, profile: standard, cases: {bfloat16-matmul-truncates: "8Lj8wDy4:0.0084:0.32 DeaF-u2I:0.011:0.23 Jm9GohUF:0.0059:0.035 Sab0RIIc:0.0069:0.049 UXlJ4dCI:0.0087:0.33 iAMGn4FH:0.0078:0.68", flushing: "DGHath1I:1:11 QhpkRcjl:1:9.7 h54QZrcz:1:9.6", separate-bias: "gjXmVrQj:0.00069:0.0012 y9kvkBGL:0.00096:0.02"}}
  gather: {fingerprint: 20790b6501247557, profile: standard, cases: {extreme-unsupported: all}}
  gather_elements: {fingerprint: 76143682bbf107a2, profile: standard, cases: {invalid-unsupported: all}}
  gather_nd: {fingerprint: d36077c90b4de80f, profile: standard, cases: {empty: "D7pCoyuq", extreme-unsupported: all}}
  gather_values: {fingerprint: e4c073899703252a, profile: standard}
  graph_activations: {fingerprint: 28e456b577cf1ac1, profile: standard}
  graph_algebra: {fingerprint: 7562f53dcde4f3f0, profile: standard, cases: {graph_algebra-fail: "1DN4Jci2:inf:inf sIvfNt4a:inf:inf"}}
  graph_attention: {fingerprint: c20a0e633143c3e3, profile: standard, cases: {graph-unsupported: "gNnjoQFA"}}
  graph_blocks: {fingerprint: 9703829951ce080a, profile: standard}
  graph_buffers: {fingerprint: 8d52c9528cbdc982, profile: standard}
  graph_casts: {fingerprint: 076a38be7b790222, profile: standard}
  graph_convolution: {fingerprint: a780f83a02a70136, profile: standard, cases: {graph_convolution-error: "aLCbq9_a nNyS1Hgu qrh7nrGO wCw5l_us", graph_convolution-error-2: "-8BwvOPD sPqoQMYW"}}
  graph_folding: {fingerprint: e9d95d22406ba054, profile: standard, cases: {graph-unsupported: "-UYE47P6"}}
  graph_indexing: {fingerprint: 1d880268a8ff5356, profile: standard, cases: {graph-unsupported: "-HroJiyl 0h3jZxiI D3TP-dJF PA_MPPWX bouZsD24 cZ_6rHbB"}}
  graph_layout: {fingerprint: a54a2ea13b3f3b6f, profile: standard}
  graph_layout_chains: {fingerprint: 394d8bf569c5c4d2, profile: standard}
  graph_logic: {fingerprint: 9c128080d736fa0a, profile: standard, cases: {graph_logic-fail: "Mbd2u8eH:1:6 kF2BkNR6:1:6"}}
  graph_matmul: {fingerprint: 403d9f3a592b388a, profile: standard}
  graph_norms: {fingerprint: 2674fe1cdb1d38b4, profile: standard, cases: {graph_algebra-fail: "Vkm7qSaN:inf:inf qYtRk2G3:inf:inf"}}
  graph_pooling: {fingerprint: 104bbdf6d29ccee8, profile: standard}
  graph_quantized: {fingerprint: 92892e6f1caff288, profile: standard, cases: {graph-unsupported: "DY98jxt6 EtptkR16 IHieXaL- Mt3KUrJl O2iZIHVV SyMmETV8 fF_En5-F hKfuwtKO hgXft2AM iuHim_sG l43H2pC1 mDSVvvTK"}}
  graph_reductions: {fingerprint: b0fb28639204f96b, profile: standard}
  group_norm: {fingerprint: 7409981cec9fac02, profile: standard, cases: {attention-unsupported: "BU9u3u3B Gfvu8HZj S2bvnvVZ SQTywI4s ke1QPz1x", invalid-unsupported: all}}
  layer_norm: {fingerprint: 93304e41328006c3, profile: standard, cases: {attention-unsupported: "VANIotwK l8XB_Ys6", flushing: "ORW6hgtw:1:17 sF14jyOO:1:17", invalid-unsupported: all}}
  layout: {fingerprint: 78496510b642c6d2, profile: standard, cases: {uint16-unsupported: all}}
  logical: {fingerprint: 09accfd61835820c, profile: standard, cases: {core-unsupported: "15zLOkeO 2piel7e_ LvC4Ujwh _3UJrl-v ioH2nPd9 kolpsnBI"}}
  logical_not: {fingerprint: 67b86c58d03e72c5, profile: standard}
  matmul: {fingerprint: 03f8b962fe1995c2, profile: standard, cases: {bfloat16-matmul-truncates: "-Yp4veVa:0.0069:0.076 AFSaMdsq:0.0078:0.66 AMZLWOvG:0.0077:0.12 FxnTRzHG:0.0077:0.66 MwWalwVv:0.0059:0.018 OMIg9kZ5:0.0077:0.33 PdBDZf2A:0.0078:0.91 T9piR3qr:0.006:0.071 XEbnlWV2:0.0077:0.082 cVlks15q:0.0078:0.81 eYUYM_Hx:0.0069:0.014", flushing: "2vJRwWgp:1:9.1 MUTm4oki:1:8.7 veEh1D46:1:9.9", uint32-unsupported: all, uint64-unsupported: all}}
  one_hot: {fingerprint: 700a79e8781f7bc5, profile: standard, cases: {one_hot-unsupported: all}}
  pad: {fingerprint: 053fd311dac3b0e1, profile: standard, cases: {invalid-unsupported: "HRAedhKu ywtChkU_", pad-unsupported: "-48ZvWMZ 1aSrz7wI 3EW8hLgg 7VaJO7fu A79amkR_ F8iz9h9h J3oKg2G3 JLrqfqIm KWcBHVPG MWoR-60z VzWvuzg8 YS--YU2s ZYUa7KFn mKxq9Kwp wan7ukG3 xiDrF-hq zb0Qe29L", pad-unsupported-2: all}}
  pooling: {fingerprint: f408d8ddc448d86d, profile: standard, cases: {add-unsupported: "0JUzLbHo 1NW9n6nl 5GV6fB0c GsNpquKJ PA4XXg0K WsYpLSiv jWa63ssx zOi43d1W", flushing: "6qQQ6Mtl:0.86:27 Bj-jrG_u:1:1.2e+02 DqmX08V8:1:1.2e+02 NJwxaebl:1:1.2e+02 ltrAGPZG:1:1.3e+02 mCilTPF4:1:1.3e+02", invalid-unsupported: "3HRnRZMk ASebFgFj H6nkU9LN", max_pool2d-infinity: "E8wEYpN2:inf:1.7e+02 l9e-fF9l:inf:3 n118tZB5:inf:1.7e+02 yC3RsS2F:inf:1.7e+02 ygR54sVr:inf:5e+02", nan-dropped: "2eypv4-I:inf:48 5sLRoeX2:inf:4 67ttC5nS:inf:48 6WegsIaM:inf:48 6dH1aISF:inf:1 A6hZnRAz:inf:9 LTUlgMFf:inf:1 MsC_YuYE:inf:48 WOWvWQVp:inf:5e+02 qrpy0v5s:inf:6 vamJIYrx:inf:6 vbwGq-M1:inf:6 xwI9H0uj:inf:4", sums-in-16-bits: "3ZvRvQ6s:0.33:0.33 P6Z0bcCV:inf:3 Z4KLOO_1:0.016:0.021 _-CkyscA:0.0053:0.011 ghkTrbC8:0.33:0.99 kgvYMy8u:0.33:0.33 n54czHJr:0.34:1 zvHLxbjG:0.00067:0.002"}}
  pooling_quantized: {fingerprint: 4f4d4b6dad9b29be, profile: standard, cases: {add-unsupported: "4YP2YZH5 7BBC5v3o 7GwxUeL9 9fewjre9 AIC4s0d- Be-Y0sYc E78seTi4 PRWDFls4 QezeNDJT _zSFodXm b-EKzRoF wN1oaQMU ynTzI6S0", int16-unsupported: all, quantized-mean-truncates: "0IxPyziB:0.0078:0.8 1-e6rGn4:0.038:0.41 1U9vhHoe:1:80 24mHEyjR:0.056:71 3i8C4EH-:0.053:0.33 4hNoZBqM:0.0078:0.13 6crYtYy_:1:1.4e+02 709P4b5Y:0.048:2.2 8JzHSpcD:0.056:4.6 9t3gIci5:0.0078:0.62 CVzC1apr:0.0081:2.2 IquXmnvI:0.0049:0.0049 J0SqvAHj:0.059:3.8 JdALKy8Y:0.0077:3.3 LDSO27PK:0.11:9.8 L_peHx8s:0.5:5 MJfDnqcz:0.0078:1.5 Mvt3sAj6:0.059:3e+02 NnOJNYWi:0.0078:1.5 NpNqvj-S:0.0078:1.7 O0rKZLpu:0.059:20 ORebszyp:0.053:8.9 P6sYVSTk:0.048:0.048 Sf5MzerW:0.0073:0.18 TFeOK66C:0.12:98 UTXcaF_Y:0.01:0.32 VwETlojQ:0.059:4.7 W6tT0BPB:0.01:0.27 W9vX6gez:0.0081:0.18 WMTgS-sN:0.033:1 WUrSEluX:0.038:0.3 b1KcXvmv:1:5 beA0gYYa:0.056:2.3 cZtvvrj4:0.026:0.16 f0Yi2j6u:0.0072:0.79 g8pDPNps:0.05:5.6 jh1frkJB:0.0079:47 lKaLWjb9:0.042:3 mP2wzXUB:0.0049:0.0098 mwSsnr8S:1:50 pPMn7Kvd:0.0079:7.1 pTF6ypVF:0.008:1.3 q5qJTRhz:0.013:0.013 qMFm0cHT:0.0082:0.93 rNyULwDm:0.045:3.5 rwbOeYIu:0.05:11 ubhY1yl5:0.0077:0.73 w4cR05ao:0.036:1 z3PyQxgY:0.0078:0.67 zBp8ShW6:0.013:0.013", quantized-unsupported-2: "-90v774s 1-C38Hnl 199o4nP0 3B1cPIFC 3In1OBKp 4V92sB9o 4VAsOns1 9qrVc32g AdrH1sFb Aj_wl_mF B-ev7UGA BQw8ueHQ BqxGG07k CLD7QZKH CMLVqzMI DGnardWS H29B1e1H Hee3Fmbb I97L4K3l LsBrcd5k My1LxKhu PBzwVSzK PiNZPpxX Q8mnPx0- Qdgo5FCp QzYg0jdC R-6lopc3 Thc4iPlB UxHoE1lr ZIN1-JFP _pBqFlY0 aaOg6X4B bIIY5arr hbHNe-Rx jZENLe_p kSC8UqN9 kyZ7JG2H mojxNdUx ms4BWFl6 nQeGrYjU pnvW5rwS r4A-_oeH uxf3kdvo vFaFZEZR vqQHnZUp wBMo5BQs wpJU1dWo xOB3jnmP xquHRw2C y47biFaS z7340HJd zJ1hgkQI zljSMW9A"}}
  pow: {fingerprint: a56710b477ef9ddb, profile: standard, cases: {flushing: "1QhSaHp6:inf:2 6o5ZjWru:58:2 JxtgJhq9:inf:2", uint16-unsupported: all, uint32-unsupported: all, uint64-unsupported: all, uint8-unsupported: all}}
  prelu: {fingerprint: 42809e661b87764d, profile: standard, cases: {flushing: "1sp76WtE:2:46 40XyVrOT:2:43 UfBm20kx:2:49", invalid-unsupported: all}}
  quantize: {fingerprint: 4202bebf6e590236, profile: standard, cases: {add-unsupported: "-pPghg-g 0odMZG4V 1-Q0X8w7 39YDj49v 4aTxiqhE 967MB8lq APpoQI14 B0pcXDNI BxnPzwdO D8SGkN4k DET6HD9b DJx1Q8XN Dad907t3 DoKiqhpM H0L8ke3Z H_LQpAAZ IXDSHk6i Iv_4X8o6 KNLZA85Q MY9sze0T N1ukA38y OKiSOPBK P1DZy-Yq PEz3eiSA Pcd-LkW5 Q1Q4qVlX RYBu0j3H VC8ED4Z1 VLCcKILo YMdLtJsB YSsCG7Gh aURONONd ediLvWmr h2sVkmla hETCDUSx ktEHy-PA m5Q-0lrP mHewPas0 ncHSjjTM qBPzvn6P qxPcOQqy sRcLzGSC tTP6aCk- uXhvL5nG urCUJInN", bfloat16-unsupported: all, float16-unsupported: all, float64-unsupported: all, quantize-overflows: "LLjcLcvM:1:36 RsNfT1xL:2:80 gqyxzmIx:2:35 ldvRiAb9:2:12 ncBQa34Q:1:13 twaOPAuk:1:79"}}
  reduce_axes: {fingerprint: 1cb5177d3bca9e9f, profile: standard}
  reduce_values: {fingerprint: a21a0ff75c078d83, profile: standard, cases: {float16-mean: "EZquqmSy:1:2 QxPtSDs-:1:2 WFXT8J4j:1:2 WSwcTAeL:inf:19 YBg2n-wV:inf:19 hwBO3oIY:1:2 vICqdF2N:0.013:0.023", flushing: "3gTuHjs0:1:12 58Ik7X4m:5.3:9.2 CfFONNKS:1:17 DHoAHYVP:1:10 EvkdlpsF:1:17 FlGtgtPG:1.6:12 H0sAoMQn:1:2 ICmsSmFm:1:10 KePhfXOc:1:14 TZK8L9Ow:1:2 YVaUab1W:1:10 aBq1X-lB:1:11 eZOtCOxl:1:10 hi3BHZKy:1:11 nwEAsAre:1:12 p5qLjrS2:1:18 rn0dzpJL:1:2 yxrbWfmx:1:13", steps-in-16-bits: "1-2oYZqH:0.029:0.38 8N1Xr1px:0.0073:0.11 E4lxixjH:0.001:0.012 NewD0zfH:0.0015:0.013 dX-AaigT:0.0025:0.025 lhZjOHgK:0.001:0.0092", sums-in-16-bits: "4HduxSvn:0.034:0.15 R2RvWcC7:0.34:1 TCjLeIf8:0.97:1.9 bIERqzwp:inf:19 eiF9fFoP:0.97:1.9 ikyK-iWZ:0.02:0.11 irdKjJvF:inf:3 vBm3-ZSp:0.003:0.025 yXsnHs4W:0.0022:0.011"}}
  requantize: {fingerprint: ff0ad443b5290be6, profile: standard, cases: {add-unsupported: "1zQmywqC 2zQyKTaU 3NtLVKB3 58PI4WIl 5jsKb8Zt AdJxGT8q DaOdkrk3 E7ksEOrf EX-A-kIr GYhfyNjf I9sZp3DU JSd2hK8q L7rxdce7 LO2rg73j PIok4qCY QPsPFVdv SQiakLyS SVvu-M71 StKDGUBG Uj4NJnCM WHeh8Ykn WNvzt1eP YINSrLBE Z6uhUY-B _kjIX5d9 diOkWb86 fFFT88OM fSVgi5sz gy8zfaLA iUQ_8Gi8 o4S38lLU pdCtxTPb qQgoWdOP sW948k1K tgpptFRt uPpeMye1 ugVgzmv1 vA6be2sS wKxyaU3U", int16-unsupported: all, int8-unsupported-2: "0l66SnAG 5ukXRadc EBomUyx4 GQwxiWFq LS1nJmfH MyYkz6h2 YsEooTna ZKOjyPLK eb1w_Z0u hD30oltz nZf1z5lm p1dB-2IZ pw0BM8Hz u2FaDC91 yPeWgB5a yn4S5mtF", uint8-unsupported: all}}
  reshape: {fingerprint: b0b5a800bd22ca1a, profile: standard}
  resize_bilinear: {fingerprint: 30398f4ae51b1c89, profile: standard, cases: {empty: "3GJJGkmE", float64-unsupported: all, flushing: "-LgtRMQT:1:80 HgLhSxY4:1:84 I-5Kv7Ct:1:1.1e+02 p5G4_dSA:1:79", quantized-resize: "5940g1jc:0.0081:0.87 D2j8ESWV:0.012:0.13 HMgV8PKW:0.016:3 Lc0DvYO7:0.0072:0.099 VjHWsOj9:0.014:0.23 htjWm_ce:0.012:0.42 huvddhy4:0.0081:0.2 ouQGWoW9:0.0085:0.3 vu_woT6a:0.0078:0.1", resize_bilinear-unsupported: all, resize_bilinear-unsupported-2: all, resize_bilinear-unsupported-3: all}}
  resize_nearest: {fingerprint: bf24fd1f912f6edc, profile: standard, cases: {add-unsupported: "UYr9MMI9 WvbDyLSt _58SZcIa", empty: "VYtjaSXj"}}
  reverse: {fingerprint: f934029148f98337, profile: standard}
  roll: {fingerprint: d38acaa97efb10c8, profile: standard, cases: {roll-in-32-bits: "0efSOWQe:2.8e+02:28 40aXAkMC:2.8e+02:26 7vNRJx0Y:8.2e+04:27 8uPpbYE9:4.1e+02:29 9xQslxbe:1.4e+05:27 CD28Cq9Y:3.6e+02:30 JPy8wJZL:1.4e+02:27 Js1G6eAk:2.8e+02:27 L6bnPsNZ:3.2e+02:28 OJEFDbH9:3.9e+02:29 RZSTlPP9:3e+02:28 UMjEbgSn:2.6e+02:25 VvBGrozr:3.8e+02:29 WjfkJ-tD:2.8e+02:27 XQ5DbSOl:1.5e+02:29 Z50ju0aB:3.4e+02:27 _VHuOYIB:3.9e+02:29 c1KiU93v:3.4e+02:28 fsOxT4sP:4.1e+02:25 hErL7Wq8:1.6e+05:29 iE222_RW:2.1e+02:28 jzcNClWa:3.6e+02:27 kmUiIbxq:1.9e+02:31 ll6OWuRD:3.3e+02:30 mTDtni3d:1.8e+02:27 oa5Ou_sm:1.1e+04:29 os9Qt7qh:2.5e+02:28 pg5UvC8S:3.6e+02:28 vPDUPyeA:2.7e+02:26 w_LztGnS:5e+02:27"}}
  scatter_elements: {fingerprint: d1e7c8a0b38a8841, profile: standard, cases: {invalid-unsupported: all}}
  scatter_nd: {fingerprint: 197135484301f96c, profile: standard, cases: {empty: "CbE_wRKa ym4GpL_W", extreme-unsupported: all}}
  scatter_values: {fingerprint: b656a1c7b8602c22, profile: standard, cases: {flushing: "FDWC8A-G:1:25 JZLF15rw:2.8e-45:8.5e-45 Wx27XAaQ:2.2e-45:6.6e-45 b5iu_LKe:7.1e-45:2.1e-44 mb_6XDlK:1:25 ysH4nCLU:1.9e-45:3.9e-45", nan-dropped: "1PSCEJh5:inf:9 7Vjt4vDp:inf:9 9oHdQQwQ:inf:9 AlF8vhAD:inf:9 FoyicCmg:inf:2 H_OBTjPS:inf:9 J3K1PhLx:inf:9 KATBhoGR:inf:9 Ps_aL-LG:inf:2 UIh_hzQu:inf:9 UMIeVzRK:inf:2 Y6UJp94L:inf:9 _K2tovmq:inf:9 bDCdH8HP:inf:2 n1QsuyFi:inf:9 wZ2q26gn:inf:9"}}
  select: {fingerprint: 9014c03b7891df45, profile: standard}
  slice: {fingerprint: 6658b112c0ba6612, profile: standard}
  softmax: {fingerprint: 7d100422bb317774, profile: standard, cases: {steps-in-16-bits: "0I3EaTCP:0.0018:0.072 2mhJrQ7d:0.017:2.2 36DgvcQ4:0.00039:0.00039 5AClLChy:9.6e-05:9.6e-05 7ibL7wku:0.015:0.79 9CH3dL7e:0.00098:0.048 BGN7kJ6t:0.00093:0.04 GbHIDjTK:0.01:50 O5VfZ9jO:0.0022:0.26 RS8hAvJX:0.0016:0.065 Rr_jZEmW:0.0076:25 Se7a6hIZ:0.001:0.19 SkmrmsyZ:0.0076:0.38 VdMEjeXx:0.0028:0.51 YD6enbFs:0.012:0.54 _h4Px7CK:0.00097:0.49 _hozm0qn:0.0078:2.3 a6d-HdfS:0.00097:0.36 bV3zfUwo:0.0021:1 d0mzNboD:0.0077:0.26 e5ZH_6hm:0.0078:3.5 iDyyNPzC:0.018:8.4 iWP19lxC:0.0019:7.2 mbJkUVk2:3.7e-05:3.7e-05 oSgS7snT:0.00015:0.00015 rDSS7idv:0.00084:0.0022 ripdg1iC:0.045:11 wYmtNw-s:0.0078:0.95 zgaeikt-:0.00097:0.12"}}
  split: {fingerprint: f56c65e36ad7e31d, profile: standard}
  tile: {fingerprint: a022f8b933572fb6, profile: standard}
  top_k: {fingerprint: 502c2bb36a4d15fb, profile: standard, cases: {flushing: "CBPbUdvO:1.4:11 HMzXbbBX:3.9e+04:18 SmNEs3UB:4.2:14 fczgFagc:4.9e+02:17 fv8tPRaY:5.4e+03:18 mGV81GzQ:1:17", invalid-unsupported: "F1Y5H17d NckT4XXD SOczm49X ZX0nIPPG rTFmu73C"}}
  transpose: {fingerprint: aa9da3ff135e1d13, profile: standard}
  transpose_conv2d: {fingerprint: 987a2645d446a693, profile: standard, cases: {flushing: "G6AVtEXK:1:3.4e+02"}}
  triangular: {fingerprint: 7eebf183e36ff8fd, profile: standard}
  unary_exact: {fingerprint: 8462d5416b188b22, profile: standard, cases: {uint16-unsupported: all, uint32-unsupported: all, uint64-unsupported: all, uint8-unsupported: all}}
  unary_exhaustive: {fingerprint: 76fbb1930326aa87, profile: standard, cases: {flushing: "02PN62lO:1:6 89yo-1sK:inf:2.3e+02 F-6KX6iW:inf:2.5e+02 V6y6xd2F:1:1.3e+02 YceAbHlG:inf:1.9e+02 a3aTs0mf:1:1.3e+02 c09Mu00W:inf:2.5e+02 hREMtCV2:1:2.5e+02 hTFxpnwV:1:1.8e+02"}}
  unary_shapes: {fingerprint: 8f070446e37ef7fd, profile: standard}
  unary_values: {fingerprint: 0878180d7bfd784e, profile: standard, cases: {erf-nan: "T49dNa5v:inf:67 hfdNhQ3w:inf:67 v0iflHoO:inf:1.4e+02", flushing: "-VJbitMn:inf:54 0BDaBdJu:1:36 0GasmESz:inf:54 5mT8bXkn:inf:60 89QFuzp8:inf:54 FCsGD28B:1:28 JA3VPCMr:inf:29 JUor_pYV:1:18 JmZemxGS:inf:29 Ph2aGfOw:inf:61 SWTGyr6o:1:2 ScLppnZP:1:26 Vbka2qjV:1:28 ZVxTX8Gp:1:26 aPeTXdt-:1:58 dh4D5M1H:1:40 dh4DaR_L:1:18 e4GBFbmI:1:2 hWc7olo7:1:40 kFQSNhr2:inf:52 rDm--iJK:1:58 tEpUi8No:1:38 tRishj9L:inf:61"}}
  weights: {fingerprint: f3bb5a1a516c9677, profile: standard, cases: {broadcast_weights-unsupported: all, core-unsupported: "dP-AZgQd x1V4ZL0j", flushing: "9wbdoVzC:2.5e-323:1.5e-322 C6IhfXnY:5.6e-45:3.4e-44 vAJG4MMe:2.3e-40:1.4e-39"}}
declined_suites: {activation_quantized: {fingerprint: bc28a9d5fd9d4480, profile: standard, cases: {int16-unsupported: all, int8-unsupported: all, uint8-unsupported: all}}, reduce_mean_quantized: {fingerprint: 564395e18a8cb85d, profile: standard, cases: {quantized-unsupported: all}}, softmax_quantized: {fingerprint: 7e8be4922cb8e90a, profile: standard, cases: {int16-unsupported: all, int8-unsupported: all, uint8-unsupported: all}}}
