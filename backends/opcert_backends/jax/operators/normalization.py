"""Normalization layers, which JAX leaves to libraries: it has only `standardize`."""

import math
from functools import partial

import jax
import jax.numpy as jnp
from jax import Array, lax

from opcert_backends.jax.dtypes import widened
from opcert_backends.jax.registry import lowering

# The default takes the variance in one pass.
_standardize = partial(jax.nn.standardize, algorithm="stable")


@lowering(composed=True)
def layer_norm(x: Array, axis: int, epsilon: float, scale: Array | None = None, bias: Array | None = None) -> Array:
    y = _standardize(widened(x), _axes_from(x, axis), epsilon=epsilon)
    return _affine(y, scale, bias).astype(x.dtype)


@lowering(composed=True)
def rms_norm(x: Array, axis: int, epsilon: float, scale: Array | None = None) -> Array:
    mean_square = jnp.mean(jnp.square(widened(x)), _axes_from(x, axis), keepdims=True)
    return _affine(x * lax.rsqrt(mean_square + epsilon), scale, None).astype(x.dtype)


@lowering(composed=True)
def group_norm(x: Array, groups: int, epsilon: float, scale: Array | None = None, bias: Array | None = None) -> Array:
    grouped = widened(x).reshape(x.shape[0], math.prod(x.shape[1:-1]), groups, x.shape[-1] // groups)
    y = _standardize(grouped, (1, 3), epsilon=epsilon).reshape(x.shape)
    return _affine(y, scale, bias).astype(x.dtype)


@lowering(composed=True)
def batch_norm(
    x: Array, mean: Array, variance: Array, epsilon: float, scale: Array | None = None, bias: Array | None = None
) -> Array:
    y = _standardize(widened(x), mean=mean, variance=widened(variance), epsilon=epsilon)
    return _affine(y, scale, bias).astype(x.dtype)


def _axes_from(x: Array, axis: int) -> tuple[int, ...]:
    return tuple(range(axis % x.ndim, x.ndim))


def _affine(y: Array, scale: Array | None, bias: Array | None) -> Array:
    y = y if scale is None else y * scale
    return y if bias is None else y + bias
