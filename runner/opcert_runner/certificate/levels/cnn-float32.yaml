# Image classifiers, detectors and segmenters in float32, with static shapes: ResNet, MobileNet, EfficientNet, U-Net.
claims:
  - op: [conv2d, depthwise_conv2d, transpose_conv2d, fully_connected, matmul, batch_norm]
    dtype: float32
  - op: [relu, clamp, leaky_relu, sigmoid, tanh, silu, hard_sigmoid, hard_swish, softmax]
    dtype: float32
  - op: [add, sub, mul, reduce_mean, argmax, resize_nearest, resize_bilinear]
    dtype: float32
  - op: [reshape, transpose, concat, split, slice]
    dtype: float32
  - op: [max_pool2d, avg_pool2d]
    dtype: float32
    attrs: {dilations: [1, 1]}
  - op: pad # with a constant, and never of a scalar
    dtype: float32
    attrs: {mode: constant, pads: {not: []}}
