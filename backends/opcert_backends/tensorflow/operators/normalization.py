"""Normalizations. TensorFlow has a function for batch normalization alone."""

import tensorflow as tf

from opcert_backends.tensorflow.dtypes import widened
from opcert_backends.tensorflow.registry import lowering


@lowering(composed=True)
def batch_norm(
    x: tf.Tensor,
    mean: tf.Tensor,
    variance: tf.Tensor,
    scale: tf.Tensor | None = None,
    bias: tf.Tensor | None = None,
    *,
    epsilon: float,
) -> tf.Tensor:
    operands = (None if operand is None else widened(operand) for operand in (x, mean, variance, bias, scale))
    return tf.cast(tf.nn.batch_normalization(*operands, epsilon), x.dtype)
