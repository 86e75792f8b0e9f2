"""Reductions."""

from collections.abc import Callable, Sequence
from functools import partial

import jax.numpy as jnp
from jax import Array

from opcert_backends.jax.dtypes import highest, lowest
from opcert_backends.jax.registry import lowering


def _reduce(function: Callable[..., Array], /, x: Array, axes: Sequence[int] | None, keepdims: bool) -> Array:
    return function(x, axis=None if axes is None else tuple(axes), keepdims=keepdims)


def _mean(x: Array, **where: object) -> Array:
    """Without a dtype, the mean of integers is a float. With one, 16-bit floats are summed in 16 bits."""
    return jnp.mean(x, dtype=x.dtype if jnp.issubdtype(x.dtype, jnp.integer) else None, **where)


def _max(x: Array, **where: object) -> Array:
    """As in NumPy, the greatest of no elements must be given."""
    return jnp.max(x, initial=None if x.size else lowest(x.dtype), **where)


def _min(x: Array, **where: object) -> Array:
    return jnp.min(x, initial=None if x.size else highest(x.dtype), **where)


for _op, _function in {
    "reduce_sum": partial(jnp.sum, promote_integers=False),
    "reduce_prod": partial(jnp.prod, promote_integers=False),
    "reduce_mean": _mean,
    "reduce_max": _max,
    "reduce_min": _min,
    "reduce_any": jnp.any,
    "reduce_all": jnp.all,
}.items():
    lowering(_op)(partial(_reduce, _function))
