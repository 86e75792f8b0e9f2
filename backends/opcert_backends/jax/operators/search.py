"""Positions of extremes, and scans."""

import jax.numpy as jnp
from jax import Array, lax

from opcert_backends.jax.registry import lowering

lowering("argmax")(lambda x, axis, keepdims: jnp.argmax(x, axis, keepdims=keepdims))
lowering("argmin")(lambda x, axis, keepdims: jnp.argmin(x, axis, keepdims=keepdims))


@lowering(composed=lambda node: not node.attrs["largest"])
def top_k(x: Array, k: int, axis: int, largest: bool) -> tuple[Array, Array]:
    if largest:
        values, indices = lax.top_k(x, k, axis=axis)
        return values, indices.astype(jnp.int64)
    indices = lax.dynamic_slice_in_dim(jnp.argsort(x, axis, stable=True), 0, k, axis)
    return jnp.take_along_axis(x, indices, axis), indices.astype(jnp.int64)


@lowering(composed=lambda node: bool(node.attrs["exclusive"]))
def cumsum(x: Array, axis: int, exclusive: bool, reverse: bool) -> Array:
    axis += x.ndim * (axis < 0)
    if exclusive:
        one_later = (-1, 1, 0) if reverse else (1, -1, 0)
        x = lax.pad(x, jnp.zeros((), x.dtype), [one_later if i == axis else (0, 0, 0) for i in range(x.ndim)])
    return lax.cumsum(x, axis, reverse)
