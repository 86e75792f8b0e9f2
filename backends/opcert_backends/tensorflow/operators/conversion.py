"""Conversions between plain types."""

import tensorflow as tf

from opcert_backends.tensorflow.registry import lowering


@lowering()
def cast(x: tf.Tensor, to: str) -> tf.Tensor:
    return tf.cast(x, to)
