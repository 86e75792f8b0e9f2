# Encoders in float32, such as BERT and ViT after its patches are cut. The length of a sequence is known only at run time.
claims:
  - op: [matmul, fully_connected, attention, softmax, layer_norm]
    dtype: float32
    tag: [core, dynamic]
    only_tags: true
  - op: [gelu, erf, relu, tanh, add, sub, mul, div, sqrt, reduce_mean, select]
    dtype: float32
    tag: [core, dynamic]
    only_tags: true
  - op: [gather, reshape, transpose, concat, split, slice, expand_dims, squeeze, broadcast_to]
    dtype: float32
    tag: [core, dynamic]
    only_tags: true
