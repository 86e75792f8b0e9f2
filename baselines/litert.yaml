# ai-edge-litert 2.4.1 on x86-64, with `-o kernels=optimized`.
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
- match:
    op: [conv2d, depthwise_conv2d]
    dtype: float32
    id:
    - '*/nonfinite_inputs/*special=inf'
    - '*/nonfinite_inputs/*special=-inf'
    - '*/nonfinite_weights/*special=inf'
    - conv2d/zero_weights/*
    without_id: '*activation=relu6*'
  verdict: fail
  count: 16
  reason: The fused activation clamps infinity to the largest float, even when there is none
- match: {id: depthwise_conv2d/nonfinite_inputs/*special=nan}
  verdict: fail
  varies: true
  reason: The clamp in the scalar tail, past the last whole vector of 4, turns NaN into the activation's upper limit
- match: {op: conv2d, id: conv_quantized/mixed_signs/*, without_id: '*name=greatest*'}
  verdict: fail
  count: 6
  reason: CONV_2D accepts an int8 filter with a uint8 input, and reads it as uint8
- match: {op: [conv2d, depthwise_conv2d], dtype: [float16, bfloat16, float64]}
  verdict: unsupported
  count: 143
  reason: The builtin convolutions have no float type but float32
- match: {op: depthwise_conv2d, id: conv_quantized/mixed_signs/*}
  verdict: unsupported
  count: 9
  reason: DEPTHWISE_CONV_2D takes no int8 filter with a uint8 input
- match: {id: conv2d/invalid/*name=no_groups}
  verdict: unsupported
  count: 2
  reason: CONV_2D derives the groups from the channels, so a model cannot state another count
- match:
    op: conv2d
    id:
    - conv_quantized/conventions/*requantize=double,*
    - conv_quantized/conventions/*requantize=single,*
    - conv_quantized/conventions/*requantize=float,*
  verdict: unsupported
  count: 12
  reason: The optimized CONV_2D follows the convention `double_up`
- match:
    op: depthwise_conv2d
    dtype: uint8
    id:
    - conv_quantized/conventions/*requantize=double_up,*
    - conv_quantized/conventions/*requantize=single,*
    - conv_quantized/conventions/*requantize=float,*
  verdict: unsupported
  count: 6
  reason: The optimized uint8 DEPTHWISE_CONV_2D follows the convention `double`
- match:
    op: depthwise_conv2d
    dtype: int8
    id:
    - conv_quantized/conventions/*requantize=double,*
    - conv_quantized/conventions/*requantize=double_up,*
    - conv_quantized/conventions/*requantize=single,*
    - conv_quantized/conventions/*requantize=float,*
  verdict: unsupported
  count: 8
  reason: The optimized int8 DEPTHWISE_CONV_2D follows `double_up` in blocks of 8 channels and `double` in the rest
