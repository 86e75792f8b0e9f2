"""Scaled dot-product attention."""

import math

import jax
import jax.numpy as jnp
from jax import Array

from opcert_backends.jax.registry import lowering


@lowering()
def attention(
    query: Array, key: Array, value: Array, scale: float | None, causal: bool, mask: Array | None = None
) -> Array:
    """JAX has the heads after the sequence, and demands one width of all three operands: zeros fill the narrower."""
    query, key, value = (jnp.moveaxis(operand, 1, 2) for operand in (query, key, value))
    depth, width = key.shape[-1], value.shape[-1]
    if width > depth:
        query, key = _widen(query, width - depth), _widen(key, width - depth)
        scale = 1 / math.sqrt(depth) if scale is None else scale
    elif width < depth:
        value = _widen(value, depth - width)
    masking = {} if mask is None else {"mask" if mask.dtype == bool else "bias": mask}
    y = jax.nn.dot_product_attention(query, key, value, scale=scale, is_causal=causal, **masking)
    return jnp.moveaxis(y[..., :width], 2, 1)


def _widen(x: Array, zeros: int) -> Array:
    return jnp.pad(x, [(0, 0)] * (x.ndim - 1) + [(0, zeros)])
