"""Activations."""

import tensorflow as tf

from opcert_backends.tensorflow.dtypes import scalar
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
    return x * tf.nn.relu6(x + 3) / 6


@lowering(composed=True)
def hard_sigmoid(x: tf.Tensor, alpha: float, beta: float) -> tf.Tensor:
    return tf.clip_by_value(scalar(alpha, x) * x + scalar(beta, x), 0, 1)


@lowering(composed=lambda node: node.attrs["alpha"] != 1)
def elu(x: tf.Tensor, alpha: float) -> tf.Tensor:
    return tf.nn.elu(x) if alpha == 1 else tf.where(x < 0, scalar(alpha, x) * tf.nn.elu(x), x)


@lowering(composed=True)
def prelu(x: tf.Tensor, slope: tf.Tensor) -> tf.Tensor:
    return tf.where(x < 0, slope * x, x)


@lowering()
def clamp(x: tf.Tensor, min: float | None, max: float | None) -> tf.Tensor:
    if min is None:
        return x if max is None else tf.minimum(x, scalar(max, x))
    return tf.maximum(x, scalar(min, x)) if max is None else tf.clip_by_value(x, scalar(min, x), scalar(max, x))
