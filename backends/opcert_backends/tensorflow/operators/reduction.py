"""Reductions."""

from collections.abc import Callable, Sequence
from functools import partial

import tensorflow as tf

from opcert_backends.tensorflow.registry import lowering


def _reduce(function: Callable[..., tf.Tensor], x: tf.Tensor, axes: Sequence[int] | None, keepdims: bool) -> tf.Tensor:
    # int32, as from a Python list. LiteRT's converter takes no other.
    return function(x, None if axes is None else tf.constant(axes, tf.int32), keepdims)


for _op in ("reduce_sum", "reduce_mean", "reduce_max", "reduce_min", "reduce_prod", "reduce_any", "reduce_all"):
    lowering(_op)(partial(_reduce, getattr(tf, _op)))
