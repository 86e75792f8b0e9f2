"""Normalization layers, which JAX leaves to libraries: it has only `standardize`."""

import math
from collections.abc import Sequence
from functools import partial

import jax
import jax.numpy as jnp
from jax import Array, lax

from opcert_backends.jax.dtypes import widened
from opcert_backends.jax.registry import lowering
from opcert_backends.jax.shape_rules import at_least, same_shape

# The default takes the variance in one pass.
_standardize = partial(jax.nn.standardize, algorithm="stable")


@lowering(composed=True)
def layer_norm(x: Array, axis: int, epsilon: float, scale: Array | None = None, bias: Array | None = None) -> Array:
    y = _standardize(widened(x), _axes_from(x, axis), epsilon=epsilon)
    return _affine(y, scale, bias, x.shape[axis:]).astype(x.dtype)


@lowering(composed=True)
def rms_norm(x: Array, axis: int, epsilon: float, scale: Array | None = None) -> Array:
    mean_square = jnp.mean(jnp.square(widened(x)), _axes_from(x, axis), keepdims=True)
    return _affine(x * lax.rsqrt(mean_square + epsilon), scale, None, x.shape[axis:]).astype(x.dtype)


@lowering(composed=True)
def group_norm(x: Array, groups: int, epsilon: float, scale: Array | None = None, bias: Array | None = None) -> Array:
    _check_channels(x, scale, bias)
    at_least(groups, 1)
    grouped = widened(x).reshape(x.shape[0], math.prod(x.shape[1:-1]), groups, x.shape[-1] // groups)
    y = _standardize(grouped, (1, 3), epsilon=epsilon).reshape(x.shape)
    return _affine(y, scale, bias, x.shape[-1:]).astype(x.dtype)


@lowering(composed=True)
def batch_norm(
    x: Array, mean: Array, variance: Array, epsilon: float, scale: Array | None = None, bias: Array | None = None
) -> Array:
    _check_channels(x, mean, variance, scale, bias)
    y = _standardize(widened(x), mean=mean, variance=widened(variance), epsilon=epsilon)
    return _affine(y, scale, bias, x.shape[-1:]).astype(x.dtype)


def _axes_from(x: Array, axis: int) -> tuple[int, ...]:
    """`axis` and all after it. One out of range stays in, for the reduction to refuse."""
    return axis, *range(axis + 1, 0 if axis < 0 else x.ndim)


def _check_channels(x: Array, *vectors: Array | None) -> None:
    at_least(x.ndim, 2)
    for vector in vectors:
        if vector is not None:
            same_shape(vector.shape, x.shape[-1:])


def _affine(y: Array, scale: Array | None, bias: Array | None, shape: Sequence[int]) -> Array:
    y = y if scale is None else y * jnp.broadcast_to(scale, shape)
    return y if bias is None else y + jnp.broadcast_to(bias, shape)
