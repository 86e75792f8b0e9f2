# onnxruntime 1.32.0 and onnx 1.24.0 on x86-64, with the default options (opset 27, the CPU provider).
format: 1
suites:
  conv2d: c861e215c90a95fd1857bd45ea0330aae33f53d88b2e9021a04999768ae48cf4
  conv_quantized: 432c8eae4ba3c0e1aea171a6e148f5f71d59abfa000704f89bd7f7d741cfddfd
  data_format_dim_map: 42baabbed399fa9a86c328eca2d2b704bb4400532530a05104d34221fed62bb5
  data_format_vec_permute: 551f63247ddf2c9e5747984c3eb2989fcc7634ffd0c5e7bb931f172e9b8da8a6
  depthwise_conv2d: 43312463a95b78678f185d6b5491274e3e2d5f5947f3a036fee5b90fb4f3174a
  roll: a7367d7bcfaee84e7a4bbcb3b960500f71cf219245dd39155585ae7026862e82
  weights: c012bc3273068d40a7fd4f924314191c3651dfb349526f5b7c5eeb72f7f16f43
entries:
- match: {op: [conv2d, depthwise_conv2d], dtype: int16, id: conv_quantized/wide_bias/*}
  verdict: fail
  count: 2
  reason: The optimizer quantizes the float bias of a Conv between DequantizeLinear and QuantizeLinear to int32, which
    overflows
- match: {id: conv_quantized/mixed_signs/*, without_id: '*name=seven_bit_weights*'}
  verdict: fail
  varies: true
  reason: On AVX2 without VNNI, pairs of uint8 by int8 products saturate at 16 bits
- match: {op: [conv2d, depthwise_conv2d], dtype: [bfloat16, float64]}
  verdict: unsupported
  count: 95
  reason: Conv has no bfloat16 or float64 kernel
- match: {op: broadcast_weights, dtype: bfloat16}
  verdict: unsupported
  count: 2
  reason: Expand has no bfloat16 kernel
- match: {op: [conv2d, depthwise_conv2d], attrs: {requantize: double}}
  verdict: unsupported
  count: 8
  reason: QLinearConv requantizes with a float32 scale and ties to even, and ONNX cannot demand another convention
- match: {op: [conv2d, depthwise_conv2d], attrs: {requantize: double_up}}
  verdict: unsupported
  count: 8
  reason: QLinearConv requantizes with a float32 scale and ties to even, and ONNX cannot demand another convention
- match: {op: [conv2d, depthwise_conv2d], attrs: {requantize: single}}
  verdict: unsupported
  count: 8
  reason: QLinearConv requantizes with a float32 scale and ties to even, and ONNX cannot demand another convention
