# ai-edge-litert 2.4.1 on x86-64, with `-o kernels=xnnpack`.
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
- match: {dtype: float32, id: conv2d/subnormal/*}
  verdict: fail
  count: 1
  reason: XNNPACK flushes subnormal numbers to zero
- match: {op: [conv2d, depthwise_conv2d], params: {const: false}}
  verdict: unsupported
  count: 244
  reason: XNNPACK takes a convolution only if its filter and bias are constants
- match: {id: [conv2d/fresh_data/*, conv2d/upstream_cases/*]}
  verdict: unsupported
  count: 19
  reason: XNNPACK takes a convolution only if its filter and bias are constants
- match: {op: [conv2d, depthwise_conv2d], dtype: [bfloat16, float64, int16]}
  verdict: unsupported
  count: 191
  reason: XNNPACK has no bfloat16, float64 or int16 convolution
- match: {id: conv_quantized/mixed_signs/*}
  verdict: unsupported
  count: 18
  reason: XNNPACK takes no int8 filter with a uint8 input
- match: {op: [conv2d, depthwise_conv2d, roll], tag: empty}
  verdict: unsupported
  count: 13
  reason: XNNPACK takes no tensor with a zero dimension
- match: {id: depthwise_conv2d/hidden/*}
  verdict: unsupported
  count: 2
  reason: XNNPACK needs the option depth_multiplier, which is unknown while the channels are hidden
- match:
    id:
    - conv_quantized/conventions/*requantize=double,*
    - conv_quantized/conventions/*requantize=double_up,*
    - conv_quantized/conventions/*requantize=single,*
  verdict: unsupported
  count: 24
  reason: XNNPACK follows the convention `float`
- match: {id: conv2d/invalid/*name=no_groups}
  verdict: unsupported
  count: 2
  reason: CONV_2D derives the groups from the channels, so a model cannot state another count
- match:
    op: roll
    dtype: [bool, bfloat16, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64]
  verdict: unsupported
  count: 222
  reason: XNNPACK slices no plain integers, booleans, bfloat16 or float64
- match: {op: roll, params: {const: false}}
  verdict: unsupported
  count: 211
  reason: A shift or axis that is known only at run time needs GATHER, which XNNPACK lacks
- match: {id: roll/changing_operands/*}
  verdict: unsupported
  count: 8
  reason: A shift or axis that is known only at run time needs GATHER, which XNNPACK lacks
- match: {op: roll, tag: dynamic}
  verdict: unsupported
  count: 22
  reason: A shape that is known only at run time needs GATHER, which XNNPACK lacks
- match:
    op: roll
    tag: invalid
    without_id:
    - roll/invalid/const=true,name=more_shifts
    - roll/invalid/const=true,name=more_axes
  verdict: unsupported
  count: 14
  reason: The checks of the arguments need GATHER, which XNNPACK lacks
- match: {op: [data_format_dim_map, data_format_vec_permute]}
  verdict: unsupported
  count: 246
  reason: Composed from GATHER, which XNNPACK lacks
- match: {op: [broadcast_weights, assert_broadcastable]}
  verdict: unsupported
  count: 233
  reason: Composed from BROADCAST_TO and integer comparisons, which XNNPACK lacks
