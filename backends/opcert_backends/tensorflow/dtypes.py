"""Attributes as tensors, and the type in which composed lowerings add up."""

import numpy as np
import tensorflow as tf


def scalar(value: float, like: tf.Tensor) -> tf.Tensor:
    with np.errstate(over="ignore"):
        return tf.constant(np.array(value, like.dtype.as_numpy_dtype))


def widened(x: tf.Tensor) -> tf.Tensor:
    """Statistics of 16-bit floats are taken in float32, as Keras takes them."""
    return tf.cast(x, tf.float32) if x.dtype.size == 2 else x
