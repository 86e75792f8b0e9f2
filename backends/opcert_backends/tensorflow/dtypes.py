"""Attributes as tensors, and the type that composed lowerings compute in."""

import numpy as np
import tensorflow as tf


def scalar(value: float, like: tf.Tensor) -> tf.Tensor:
    with np.errstate(over="ignore"):
        return tf.constant(np.array(value, like.dtype.as_numpy_dtype))


def widened(x: tf.Tensor) -> tf.Tensor:
    """16-bit floats as float32, so that a composition rounds only its result."""
    return tf.cast(x, tf.float32) if x.dtype.size == 2 else x
