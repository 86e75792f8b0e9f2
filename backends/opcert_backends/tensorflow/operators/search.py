"""Searches and scans."""

from collections.abc import Callable
from functools import partial

import tensorflow as tf

from opcert_backends.tensorflow.registry import lowering
from opcert_backends.tensorflow.shapes import swap_with_last


def _position(function: Callable[..., tf.Tensor], x: tf.Tensor, axis: int, keepdims: bool) -> tf.Tensor:
    found = function(x, axis)
    return tf.expand_dims(found, axis) if keepdims else found


lowering("argmax")(partial(_position, tf.argmax))
lowering("argmin")(partial(_position, tf.argmin))
lowering("cumsum")(tf.cumsum)


@lowering(composed=lambda node: not node.attrs["largest"])
def top_k(x: tf.Tensor, k: int, axis: int, largest: bool) -> list[tf.Tensor]:
    ordered = tf.identity if largest else tf.bitwise.invert if x.dtype.is_integer else tf.negative
    values, indices = tf.math.top_k(ordered(swap_with_last(x, axis)), k)
    return [swap_with_last(ordered(values), axis), swap_with_last(tf.cast(indices, tf.int64), axis)]
