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


@lowering(composed=True)
def hard_swish(x: tf.Tensor) -> tf.Tensor:
    wide = widened(x)
    return tf.cast(wide * tf.nn.relu6(wide + 3) / 6, x.dtype)


@lowering(composed=True)
def hard_sigmoid(x: tf.Tensor, alpha: float, beta: float) -> tf.Tensor:
    wide = widened(x)
    return tf.cast(tf.clip_by_value(scalar(alpha, wide) * wide + scalar(beta, wide), 0, 1), x.dtype)


@lowering(composed=lambda node: node.attrs["alpha"] != 1)
def elu(x: tf.Tensor, alpha: float) -> tf.Tensor:
    if alpha == 1:
        return tf.nn.elu(x)
    wide = widened(x)
    return tf.where(x < 0, tf.cast(scalar(alpha, wide) * tf.nn.elu(wide), x.dtype), x)


@lowering(composed=True)
def prelu(x: tf.Tensor, slope: tf.Tensor) -> tf.Tensor:
    return tf.where(x < 0, slope * x, x)


@lowering()
def clamp(x: tf.Tensor, min: float | None, max: float | None) -> tf.Tensor:
    if min is None:
        return x if max is None else tf.minimum(x, scalar(max, x))
    return tf.maximum(x, scalar(min, x)) if max is None else tf.clip_by_value(x, scalar(min, x), scalar(max, x))
