# Image models quantized to int8, with static shapes and a float32 input and output. Any known way to requantize will do.
claims:
  - op: [conv2d, depthwise_conv2d, fully_connected, add, mul, requantize]
    dtype: int8
    tag: quantized
    only_tags: true
    attrs: {requantize: any}
  - op: [sigmoid, softmax, reduce_mean, concat]
    dtype: int8
    tag: quantized
    only_tags: true
  - op: [max_pool2d, avg_pool2d]
    dtype: int8
    tag: quantized
    only_tags: true
    attrs: {dilations: [1, 1], ceil_mode: false}
  - op: [reshape, transpose] # they move the stored integers, whatever their scale
    dtype: int8
  - {op: quantize, dtype: float32, tag: quantized, only_tags: true, params: {to: int8}}
  - {op: dequantize, dtype: int8, tag: quantized, only_tags: true, params: {to: float32}}
