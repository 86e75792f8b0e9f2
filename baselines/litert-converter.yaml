# LiteRT 2.4.1 on x86-64, with the optimized kernels and `-o converter=true`, by TensorFlow 2.22.0.
# It covers the graphs (`--tag graph`), not the single operators.
# docs/findings.md has a minimal input for each bug.
format: 2
entries:
- name: empty-error
  match: {id: 'graph_*', tag: ['empty']}
  verdict: error
  reason: "Unspecified: the interpreter's get_tensor refuses these empty outputs of converted models"
- name: graph-fail
  match:
    id:
    - graph_*/*=*adds_a_rank*
    - graph_*/*vary=rank_added
    - graph_matmul/factors_and_addend/name=no_addend,*
  verdict: [fail, error]
  reason: "Bug by TensorFlow's broadcasting: a fusion loses the rank or the shape that an operand adds"
- name: graph_convolution-fail
  match: {id: graph_convolution/blocked_windows/*}
  verdict: fail
  reason: "Bug by tf.nn.depthwise_conv2d: with a dilation and explicit padding, the converter writes the padding SAME"
- name: extreme-error
  match: {id: 'graph_*', tag: ['extreme']}
  verdict: error
  reason: "Documented limit: GATHER refuses negative indices, which tensorflow's pull request 51336 calls illegal"
- name: graph_layout-crash
  match: {id: 'graph_layout/transposes_composed/name=negative_axes,*'}
  verdict: crash
  reason: "Unspecified: the converter dies on two transposes in a row whose permutations count from the end"
- name: graph_layout_chains-error
  match: {id: graph_layout_chains/*}
  verdict: error
  reason: "Bug by tf.reverse: the converter writes one REVERSE_V2 for axes that are not adjacent, which the kernel refuses"
- name: graph_layout_chains-fail
  match: {id: graph_layout_chains/*}
  verdict: fail
  reason: "Bug by tf.roll: the converter misreads several int64 shifts and axes"
- name: graph_logic-fail
  match: {id: graph_logic/comparison_of_not_a_number_negated/*}
  verdict: fail
  reason: "Bug by tf.math.less and tf.math.logical_not: not (x < y) becomes x >= y, which differs for NaN"
- name: graph_algebra-fail
  match: {id: graph_algebra/cancelled_where_not_finite/name=times_zero}
  verdict: fail
  reason: "Unspecified: x * 0 becomes zeros, for infinity and NaN too"
- match: {id: 'graph_*', tag: ['nonfinite']}
  verdict: fail
  varies: true
  reason: "Unspecified: the kernels clamp infinity to the largest float, and maxima and minima drop NaN"
- name: blocks-become-dilation
  match: {id: graph_batch_blocks/dilated_convolution/*}
  verdict: [fail, error]
  reason: "Bug by tf.space_to_batch_nd: the convolution between it and batch_to_space becomes a dilated one with SAME padding, whatever the pads, the crops and the stride"
- name: nms-padded
  match: {id: graph_signals_and_boxes/kept_boxes/*}
  verdict: fail
  reason: "Bug by tf.image.non_max_suppression: the converted model pads the selected indices with zeros up to max_output_size"
- name: graph-unsupported
  match: {id: graph_*}
  verdict: unsupported
  reason: A node has an operator, a type or a form that is declined alone too
suites: # opcert's record of each entry's cases: --update-baseline writes it
  graph_activations: {fingerprint: 28e456b577cf1ac1, profile: standard, cases: {graph-fail: "MjyAM7to nuij_DjT", graph-unsupported: "09XaKWI6 2Wo3SMHy 3dcUhV29 56TgOx9x 6AezmQxp AMvOlZOL AxrQT1g6 C33UXMeN D5tzgAlt EDDXT9jz Eek8KJno FSImf2FP GyNrZphL HdjCH70x PBWDpvNM S8QWLEqC SU_qAQY0 Ynx46mMD Z2zH54SN ZM9oVU16 adypXeeH cUNxirjs dGmFn93v elaFYYYF fJg22gH- ifr8kL-R j6aGQEOC oPElGBv4 tZmiTUy9 yscMPtGz"}}
  graph_algebra: {fingerprint: 7562f53dcde4f3f0, profile: standard, cases: {empty-error: "qj0_BwGf", graph-unsupported: "2pMbUB5c 90-5F-RY DJ4VPea6 Ek1vHvZ4 FuHw1uX8 IvYi7gaw JmmmqRqY LoxGi077 Q_wjelgQ RgcJiNIg WWUkLGRK bHL71YJ3 gDXiFwGj hFcjOyrC mTeMj8u_ nihDrhB8 vUIQx4Fb", graph_algebra-fail: "Hgub8wIB:inf:8"}}
  graph_attention: {fingerprint: c20a0e633143c3e3, profile: standard, cases: {graph-unsupported: "38dgTmRo gNnjoQFA"}}
  graph_batch_blocks: {fingerprint: 9710e6c570a028c3, profile: standard, cases: {blocks-become-dilation: "-zqX7pUl 76nfZ-YE:3.1:75 EOQkUmbm:6.2:1.5e+02 TWLvSWer:4.7:1.1e+02 fcqFbPiC", graph-fail: "V2qSE5TL", graph-unsupported: "2O6iMy0e 4lXM8Ngo"}}
  graph_blocks: {fingerprint: 9703829951ce080a, profile: standard, cases: {graph-unsupported: "II4O56XF IRDsRlW1 Ig2pO4Yd SZq19mlZ"}}
  graph_buffers: {fingerprint: 8d52c9528cbdc982, profile: standard, cases: {graph-unsupported: "-wxGJ9Er"}}
  graph_caches: {fingerprint: 45ab755fa03b19d0, profile: standard}
  graph_casts: {fingerprint: 076a38be7b790222, profile: standard, cases: {graph-unsupported: "AW3LZdEG BI5h_9ra BT5w4KQx G9sau7q8 OlN_sxR8 QZoOVRWn T3enpGoR YYgIny_F gkGs65Q9 lzW3GXRP"}}
  graph_convolution: {fingerprint: a780f83a02a70136, profile: standard, cases: {graph-fail: "-ruC21YA KDTGon-x T1hadmpU", graph-unsupported: "2NVpLUeO 3Q0kqDEd JcbS-Kzb aG1QcKq2 cMciJ8xG khs0w3q3 oVJflFrA wj3ismar xDbvAMCO", graph_convolution-fail: "TJ0ba6JG:inf:inf Un39IUsL:inf:inf iTzTi0ZG:inf:inf"}}
  graph_folding: {fingerprint: e9d95d22406ba054, profile: standard, cases: {extreme-error: "-UYE47P6", graph-unsupported: "2w-RnEqR G7l5_9bX IlVyg7OF XhfxDMNa mlIRkqyE wX_0JXtu zfjvWxCf"}}
  graph_formats: {fingerprint: 8975a8f125ed9a47, profile: standard, cases: {graph-unsupported: "0q8WUmRs 2C0-3jD- AfuR17rk ArRjLn-f CgN3r2S6 Vt41Xnw3 a2QmJzvO hrU8-aUH sbRMXyzt uLD0hpUB vKcyKiy- yRdIWIpb"}}
  graph_gating: {fingerprint: 1c417daa310bc1c1, profile: standard}
  graph_indexing: {fingerprint: 1d880268a8ff5356, profile: standard, cases: {empty-error: "syFNIY6L", extreme-error: "-HroJiyl 0h3jZxiI D3TP-dJF PA_MPPWX bouZsD24 cZ_6rHbB"}}
  graph_layout: {fingerprint: a54a2ea13b3f3b6f, profile: standard, cases: {empty-error: "lu-EaWwK", graph-unsupported: "B8f3PnX2 FNUJ8evM JkLaErUz jvJS-xGU l9ha6t6c", graph_layout-crash: "8japSpMW"}}
  graph_layout_chains: {fingerprint: 394d8bf569c5c4d2, profile: standard, cases: {graph-unsupported: "Av927FZo B-rAIpRn He3hD-LW UsEpL2Y3 WG7NtmO1 WyEEzDLV tSFS5WcT", graph_layout_chains-error: "-GWaBdWh 1WTOdVHB 86eLoHDw 8EG7zsKy 92_5p-Ko CBmsUjTn EL_tbZbD GX1j10eZ IgOrVYJF JSGPlSCs KhwPK9CP MPkDDLxY MQXwJhb0 Ppbnqyi4 RPOyegqy T1BOox2o TN8lnat3 U_gRTVh5 XYYXT0vB XaFee1wA YV8-aeFP ae2Pn0HL c_1kcY1q d3U7iWWE dWkZU6Rx fb9QlVRV ffvftNYC hi2OHKrI jqlq7e1R p2RDc6fV t0jCVgQc uBCbqpVi xZwxdui1 zF1zlnmR zLeC9P1S", graph_layout_chains-fail: "-wKpn1Lk:1.8:17 0--OfDo0:2:14 0CUxDSON:0.98:9.1 8S2C-Qe-:1.7:2.2e+02 ANgiAgl0:1.3:15 HfuX_avl:1.8:5.3e+02 LyPqCpdJ:1.6:27 O8gO789N:0.86:8.2 OhwT5mfL:29:37 QWXaMHex:1.9:99 TQigK_kQ:1.6:33 TwM5NFfU:2:37 VX0bOnNe:65:1.1e+02 WitDdjyf:1.7:34 Z41onbiL:1.9:41 _z7Ih5vo:1.6:62 cGLe7fkC:1.8:2e+02 obLP-568:1.7:1.2e+02 sCe5p1x5:10:8.4e+02 vMuGogb6:0.54:4.1 vRbfyua6:1.8:37 xUGWG_I-:1.9:1.8e+03 xqSZDgX3:1.9:40"}}
  graph_logic: {fingerprint: 9c128080d736fa0a, profile: standard, cases: {graph-unsupported: "5epL30x7 8pe9OlXM k7mCLjWD p0P5zVk_ qzLB2rSN", graph_logic-fail: "Mbd2u8eH:1:6 kF2BkNR6:1:6"}}
  graph_matmul: {fingerprint: 403d9f3a592b388a, profile: standard, cases: {graph-fail: "8hUvqaBW:inf:inf D_p-zpVG", graph-unsupported: "-jjt2EVs 6R0dWqpl 7gldgWvb 8MQgsr2k FsHepN2Z IsNUj_h3 hB1ZMdug tNq5nVDS xS3Dn7kl"}}
  graph_mixed_products: {fingerprint: 29c2fcf329164dd7, profile: standard, cases: {graph-unsupported: "6A7gJc9W BK04JPPM DJ1LW1P5 LQ2Z9lV7 ajmTL0T_ dp9lPoRr ezXHtWDw"}}
  graph_norms: {fingerprint: 2674fe1cdb1d38b4, profile: standard, cases: {graph-unsupported: "GOHSIHSw PwDhp3bj jhD5R0r5"}}
  graph_pooling: {fingerprint: 104bbdf6d29ccee8, profile: standard, cases: {graph-unsupported: "1hn9idCb 6NV4Ee_E 6rJGijyx 8x13sDts 9SGe2mQU GLvOBhdE M0Q_Q0bb S1eE3bLE SHicB_IM U0FfxD__ YJFPB5BN aXZ4scHa dKZp4Ps8 h-Zh8gE6 tsRWSEXV w90Q4Mcm wJYRjlWs yhN8u9_Z"}}
  graph_reductions: {fingerprint: b0fb28639204f96b, profile: standard}
  graph_sequences: {fingerprint: c18f7313565d1c7e, profile: standard, cases: {graph-unsupported: "AO5pKqMG f20epM0_ gmNwKnG9 v0bh33f6"}}
  graph_shapes: {fingerprint: c355901ee71d1fd8, profile: standard, cases: {extreme-error: "3wNLUaad Jwa3w9B0 ZqqZC9qa jFCYmyqA"}}
  graph_signals: {fingerprint: 4899e7ef04887dbc, profile: standard, cases: {graph-unsupported: "YuQM-2bF byh6jG9f xvcuX6HI"}}
  graph_signals_and_boxes: {fingerprint: 2b74377e36bb2845, profile: standard, cases: {graph-unsupported: "2WngUCop MQ3CaK-i kFyCEf6M r1TmjqHo r9IKaQP4", nms-padded: "84E5mWIH:inf:inf"}}
declined_suites: {graph_quantized: {fingerprint: 92892e6f1caff288, profile: standard, cases: {graph-unsupported: all}}}
