"""Reductions."""

from collections.abc import Callable, Sequence
from functools import partial

import tensorflow as tf

from opcert_backends.tensorflow.registry import lowering
from opcert_backends.tensorflow.shapes import integers


def _reduce(function: Callable[..., tf.Tensor], x: tf.Tensor, axes: Sequence[int] | None, keepdims: bool) -> tf.Tensor:
    return function(x, None if axes is None else integers(axes), keepdims)


for _op in ("reduce_sum", "reduce_mean", "reduce_max", "reduce_min", "reduce_prod", "reduce_any", "reduce_all"):
    lowering(_op)(partial(_reduce, getattr(tf, _op)))
