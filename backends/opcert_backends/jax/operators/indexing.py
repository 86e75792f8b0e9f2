"""Gathers, scatters and masks."""

from functools import partial

import jax
import jax.numpy as jnp
from jax import Array

import opcert
from opcert_backends.jax.registry import calls, lowering

_UPDATES = {"none": "set", "add": "add", "mul": "multiply", "max": "max", "min": "min"}

calls({"gather_elements": jnp.take_along_axis})


@lowering()
def gather(x: Array, indices: Array, axis: int) -> Array:
    """As models write it. `jnp.take` adds a mask for indices out of range, which keeps XLA's rewrites off."""
    whole = (slice(None),)
    return x[*whole * axis, indices] if axis >= 0 else x[..., indices, *whole * (-1 - axis)]


@lowering()
def gather_nd(x: Array, indices: Array, batch_dims: int) -> Array:
    if batch_dims < 0:
        raise opcert.Unsupported("vmap cannot be applied a negative number of times")
    if batch_dims:
        return jax.vmap(partial(gather_nd, batch_dims=batch_dims - 1))(x, indices)
    return x[jnp.unstack(indices, axis=-1)]


@lowering()
def scatter_nd(x: Array, indices: Array, updates: Array, reduction: str) -> Array:
    return getattr(x.at[jnp.unstack(indices, axis=-1)], _UPDATES[reduction])(updates)


@lowering(composed=lambda node: node.attrs["reduction"] != "none")
def scatter_elements(x: Array, indices: Array, updates: Array, axis: int, reduction: str) -> Array:
    if reduction == "none":
        return jnp.put_along_axis(x, indices, updates, axis, inplace=False)
    x, indices, updates = (jnp.moveaxis(operand, axis, 0) for operand in (x, indices, updates))
    places = indices, *jnp.indices(indices.shape, sparse=True)[1:]
    return jnp.moveaxis(getattr(x.at[places], _UPDATES[reduction])(updates), 0, axis)


@lowering()
def one_hot(indices: Array, depth: int, axis: int, dtype: str) -> Array:
    return jax.nn.one_hot(indices, depth, dtype=dtype, axis=axis)


@lowering()
def triangular(x: Array, upper: bool, diagonal: int) -> Array:
    return (jnp.triu if upper else jnp.tril)(x, diagonal)
