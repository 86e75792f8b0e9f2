# PyTorch 2.13.0 on an x86-64 CPU with AVX2, with `-o compile=true`.
# It covers `--tag graph --sample 1` and most other graphs, but no single operators.
# docs/findings.md has a minimal input for each bug.
format: 2
entries:
- name: graph_attention-fail
  match:
    id:
    - graph_attention/attention/*name=keys_*
    - graph_attention/attention_of_tokens/*
  verdict: fail
  reason: "Bug by torch.permute: attention is fused whatever the permutations of its query, its keys and its values"
- name: graph_attention-fail-2
  match: {id: graph_attention/attention/*name=softmax_over_*}
  verdict: fail
  reason: "Bug by torch.softmax: attention is fused whatever the axis of its softmax"
- name: graph_attention-error
  match: {id: 'graph_attention/masked/name=vector,*'}
  verdict: error
  reason: "Bug by PyTorch's broadcasting semantics: attention is fused although its kernel takes no mask of one axis"
- name: graph_layout-error
  match: {id: [graph_layout/shape_arithmetic_folded/*, graph_shapes/merged_axes/*, graph_shapes/part_of_the_shape/*]}
  verdict: error
  reason: "Bug by torch.reshape, which takes a -1: a size that is read from a tensor is assumed not to be negative"
- name: graph_layout_chains-fail
  match: {id: graph_layout_chains/repeated_elements/*}
  verdict: fail
  reason: "Bug by torch.flip: with dynamic sizes, a flip of repeated elements gives the first one everywhere"
- name: graph_layout_chains-error
  match: {id: graph_layout_chains/fours/*}
  verdict: error
  reason: "Bug by torch.nn.functional.pad: Inductor fails an assertion on a replicating pad between permutations"
- name: graph_buffers-fail
  match: {id: graph_buffers/scatter_reads_its_target/*}
  verdict: fail
  reason: "Bug by torch.index_put, which is out of place: it is done in place although its values are a view of its target"
- name: symbolic-slice
  match: {id: graph_shapes/either_direction/*}
  verdict: error
  reason: "Bug by torch.Tensor, which slices as Python does: a slice fails an assertion if its end is read from a tensor and its step is a negated symbolic integer"
- name: graph-unsupported
  match: {id: graph_*}
  verdict: unsupported
  reason: A node is declined alone too, or torch.compile would run it eagerly
suites: # opcert's record of each entry's cases: --update-baseline writes it
  graph_activations: {fingerprint: 28e456b577cf1ac1, profile: standard}
  graph_algebra: {fingerprint: 7562f53dcde4f3f0, profile: standard}
  graph_attention: {fingerprint: c20a0e633143c3e3, profile: standard, cases: {graph-unsupported: "gNnjoQFA", graph_attention-error: "qJOEkcQ2", graph_attention-fail: "SwrRr-nm:2.1:16 byVz3lGa:1.7:59 eY4Jup1C:3.8:92 fgaID-f7:1.4:22 iz153GK5:1.4:17 q7JaxUn6:2:42 wffPRXAw:1:19 wo27r6vY:1.1:19 yYoBuI-v:1.2:19", graph_attention-fail-2: "U7dJoiUA:0.5:17 XlJeBYxl:0.54:15 bBtydNqU:0.28:7.7 pIcfPSoa:0.5:9.6 xg5QMFnI:0.64:19"}}
  graph_batch_blocks: {fingerprint: 9710e6c570a028c3, profile: standard, seen: 8QgRHMc1 EOQkUmbm}
  graph_blocks: {fingerprint: 9703829951ce080a, profile: standard}
  graph_buffers: {fingerprint: 8d52c9528cbdc982, profile: standard, cases: {graph_buffers-fail: "t1o-QEys:1.9:6.3"}}
  graph_caches: {fingerprint: 45ab755fa03b19d0, profile: standard, cases: {graph-unsupported: "AAVOUZGn SEGM59bs"}, seen: AAVOUZGn EBTUmXot SEGM59bs}
  graph_casts: {fingerprint: 076a38be7b790222, profile: standard}
  graph_convolution: {fingerprint: a780f83a02a70136, profile: standard}
  graph_folding: {fingerprint: e9d95d22406ba054, profile: standard, cases: {graph-unsupported: "2w-RnEqR IlVyg7OF"}}
  graph_formats: {fingerprint: 8975a8f125ed9a47, profile: standard, cases: {graph-unsupported: "IgaBqBnZ Vt41Xnw3"}, seen: AfuR17rk ArRjLn-f CSoorp8a CkLKbGNY IgaBqBnZ Vt41Xnw3 a2QmJzvO}
  graph_gating: {fingerprint: 1c417daa310bc1c1, profile: standard, seen: IVhg_c2x Ik_EOX4a L_juRWGa YLGmlgNf ZB2WEAGo}
  graph_indexing: {fingerprint: 1d880268a8ff5356, profile: standard}
  graph_layout: {fingerprint: a54a2ea13b3f3b6f, profile: standard, cases: {graph-unsupported: "B8f3PnX2 FNUJ8evM jvJS-xGU l9ha6t6c", graph_layout-error: "-pPjk06P 2CVNoTft BH_oi_7V GquiX1h0 I2BPYe-4 UG-aiFpN UHpyeTR9 XdsTjXw_ hmv6cafY oz-igDcX"}}
  graph_layout_chains: {fingerprint: 394d8bf569c5c4d2, profile: standard, cases: {graph_layout_chains-error: "6bgdiUL5 L96nQlKU obLP-568 xTx-0e68", graph_layout_chains-fail: "hi2OHKrI:0.96:31"}}
  graph_logic: {fingerprint: 9c128080d736fa0a, profile: standard}
  graph_matmul: {fingerprint: 403d9f3a592b388a, profile: standard}
  graph_mixed_products: {fingerprint: 29c2fcf329164dd7, profile: standard, cases: {graph-unsupported: "BK04JPPM"}, seen: A2uUcNbA BK04JPPM DxMDLTHh TAWiLEh4 Vs1ErM8P}
  graph_norms: {fingerprint: 2674fe1cdb1d38b4, profile: standard}
  graph_pooling: {fingerprint: 104bbdf6d29ccee8, profile: standard}
  graph_reductions: {fingerprint: b0fb28639204f96b, profile: standard}
  graph_sequences: {fingerprint: c18f7313565d1c7e, profile: standard, cases: {graph-unsupported: "oISWKOBc"}, seen: AO5pKqMG AgiZ3Lp4 QdwlcSFD TOyN5dxn iDb772Pr oISWKOBc}
  graph_shapes: {fingerprint: c355901ee71d1fd8, profile: standard, cases: {graph_layout-error: "D54W3Z_j O-RjtE8e", symbolic-slice: "uCNyMb9M"}, seen: A_s5FQ_E BtIG9jbM D54W3Z_j FReLpfRJ GBBk7xiL JRPAZ1tR O-RjtE8e VsS8uMYC XNcqRwxl cHEqYRct f3codUT7 krrPdVRh uCNyMb9M}
  graph_signals: {fingerprint: 4899e7ef04887dbc, profile: standard, seen: ACDS6aaK BJO7UIpH BqhR3Jde F_mhLGmr}
  graph_signals_and_boxes: {fingerprint: 2b74377e36bb2845, profile: standard, cases: {graph-unsupported: "Wj226DUa"}, seen: G8GYkSrf MQ3CaK-i OKyS6fuu Wj226DUa jdgGuvIF}
declined_suites: {graph_quantized: {fingerprint: 92892e6f1caff288, profile: standard, cases: {graph-unsupported: all}}}
