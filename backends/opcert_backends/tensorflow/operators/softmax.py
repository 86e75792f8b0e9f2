"""Softmax and its logarithm."""

from collections.abc import Callable
from functools import partial

import tensorflow as tf

from opcert_backends.tensorflow.registry import lowering
from opcert_backends.tensorflow.shapes import swap_with_last


def _along(function: Callable[..., tf.Tensor], x: tf.Tensor, axis: int) -> tf.Tensor:
    if x.shape.rank is None:  # the wrapper needs the rank for any axis but the last
        return swap_with_last(function(swap_with_last(x, axis)), axis)
    return function(x, axis)


lowering("softmax")(partial(_along, tf.nn.softmax))
lowering("log_softmax")(partial(_along, tf.nn.log_softmax))
