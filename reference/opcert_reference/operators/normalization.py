"""Normalizations."""

import math

import numpy as np

from opcert_core.dtypes import FLOATS, Array
from opcert_reference.accuracy.normalization import given_statistics, standardized
from opcert_reference.axes import checked_axis
from opcert_reference.broadcasting import broadcast_shape
from opcert_reference.constraints import assume, require
from opcert_reference.parameters import Float32
from opcert_reference.registry import operator


@operator(
    FLOATS,
    accuracy=standardized(lambda x, attrs: (x, _trailing(x, attrs["axis"]))),
    example={"x": (2, 3), "scale": (3,), "bias": (3,)},
)
def layer_norm(
    x: Array, scale: Array | None = None, bias: Array | None = None, *, axis: int = -1, epsilon: Float32 = 1e-5
) -> Array:
    """`(x - mean) / sqrt(variance + epsilon) * scale + bias`, with the statistics of `axis` and all axes after it.

    The variance divides by the number of elements. `scale` and `bias` have the shape of those axes, or broadcast to it.
    """
    axes = _trailing(x, axis)
    _check_trailing(x.shape[axis:], scale, bias)
    return _affine(_standardize(x, axes, epsilon), scale, bias)


@operator(
    FLOATS,
    accuracy=standardized(lambda x, attrs: (x, _trailing(x, attrs["axis"])), centred=False),
    example={"x": (2, 3), "scale": (3,)},
)
def rms_norm(x: Array, scale: Array | None = None, *, axis: int = -1, epsilon: Float32 = 1e-5) -> Array:
    """`x / sqrt(mean(x * x) + epsilon) * scale`, with the mean over `axis` and all axes after it.

    `scale` has the shape of those axes, or broadcasts to it.
    """
    axes = _trailing(x, axis)
    _check_trailing(x.shape[axis:], scale)
    return _affine(x / _root(_mean(x * x, axes), epsilon), scale, None)


@operator(
    FLOATS,
    accuracy=standardized(lambda x, attrs: _grouped(x, attrs["groups"])),
    example={"x": (2, 3, 2, 4), "scale": (4,), "bias": (4,), "groups": 2},
)
def group_norm(
    x: Array, scale: Array | None = None, bias: Array | None = None, *, groups: int = 1, epsilon: Float32 = 1e-5
) -> Array:
    """`layer_norm` of each group of consecutive channels of `x` [N, ..., C], over all positions of one sample.

    `scale` and `bias` are [C]: one entry for each channel, not for each group.
    """
    _check_channels(x, scale, bias)
    return _affine(_standardize(*_grouped(x, groups), epsilon).reshape(x.shape), scale, bias)


@operator(
    FLOATS,
    accuracy=given_statistics,
    example={"x": (2, 3, 2, 4), "mean": (4,), "variance": (4,), "scale": (4,), "bias": (4,)},
)
def batch_norm(
    x: Array,
    mean: Array,
    variance: Array,
    scale: Array | None = None,
    bias: Array | None = None,
    *,
    epsilon: Float32 = 1e-5,
) -> Array:
    """`(x - mean) / sqrt(variance + epsilon) * scale + bias`, as at inference. `x` is [N, ..., C], and the rest [C]."""
    _check_channels(x, mean, variance, scale, bias)
    assume(not np.isinf(mean).any() and not np.isinf(variance).any(), "no mean or variance is infinite")
    assume(not np.any(variance < 0), "no variance is negative")
    return _affine((x - mean) / _root(variance, epsilon), scale, bias)


def _trailing(x: Array, axis: int) -> tuple[int, ...]:
    return tuple(range(checked_axis(axis, x.ndim), x.ndim))


def _grouped(x: Array, groups: int) -> tuple[Array, tuple[int, ...]]:
    require(groups > 0, "groups must be positive")
    require(x.shape[-1] % groups == 0, "groups must divide the channels of x")
    return x.reshape(x.shape[0], math.prod(x.shape[1:-1]), groups, x.shape[-1] // groups), (1, 3)


def _check_trailing(shape: tuple[int, ...], *operands: Array | None) -> None:
    shapes = [operand.shape for operand in operands if operand is not None]
    require(broadcast_shape(shape, *shapes) == shape, "no operand may be larger than the normalized axes")


def _check_channels(x: Array, *operands: Array | None) -> None:
    require(x.ndim >= 2, "x must have rank 2 or more")
    shapes = {operand.shape for operand in operands if operand is not None}
    require(shapes <= {x.shape[-1:]}, "every other operand must have one entry for each channel of x")


def _mean(x: Array, axes: tuple[int, ...]) -> Array:
    return np.asarray(x.sum(axes, keepdims=True) / math.prod(x.shape[axis] for axis in axes))


def _root(variance: Array, epsilon: float) -> Array:
    assume(epsilon >= 0, "epsilon is not negative")
    assume(not np.any(variance + epsilon == 0), "the divisor is not zero")
    return np.asarray(np.sqrt(variance + epsilon))


def _standardize(x: Array, axes: tuple[int, ...], epsilon: float) -> Array:
    centred = x - _mean(x, axes)
    return np.asarray(centred / _root(_mean(centred * centred, axes), epsilon))


def _affine(x: Array, scale: Array | None, bias: Array | None) -> Array:
    assume(scale is None or not np.isinf(scale).any(), "no scale is infinite")
    return np.asarray(x * (1.0 if scale is None else scale) + (0.0 if bias is None else bias))
