"""Activations."""

import tensorflow as tf

from opcert_backends.tensorflow.dtypes import scalar, widened
from opcert_backends.tensorflow.registry import calls, lowering

calls(
    {
        "relu": tf.nn.relu,
        "sigmoid": tf.sigmoid,
        "tanh": tf.tanh,
        "silu": tf.nn.silu,
        "softplus": tf.nn.softplus,
        "leaky_relu": tf.nn.leaky_relu,
        "gelu": tf.nn.gelu,
    }
)


@lowering(composed=lambda node: node.attrs["alpha"] != 1)
def elu(x: tf.Tensor, alpha: float) -> tf.Tensor:
    if alpha == 1:
        return tf.nn.elu(x)
    wide = widened(x)
    return tf.where(x < 0, tf.cast(scalar(alpha, wide) * tf.nn.elu(wide), x.dtype), x)


@lowering()
def clamp(x: tf.Tensor, min: float | None, max: float | None) -> tf.Tensor:
    if min is None:
        return x if max is None else tf.minimum(x, scalar(max, x))
    return tf.maximum(x, scalar(min, x)) if max is None else tf.clip_by_value(x, scalar(min, x), scalar(max, x))
