"""Normalizations, which LiteRT's converter also builds from means and arithmetic."""

import math
from collections.abc import Callable
from functools import wraps
from typing import Any

from opcert_backends.litert.builder import Builder, Operand
from opcert_backends.litert.model import Tensor
from opcert_backends.litert.registry import lowering
from opcert_backends.litert.shapes import axis_number, dim


def _in_the_parameters_type(function: Callable[..., Tensor]) -> Callable[..., Tensor]:
    """The operands of a builtin share their type, so a 16-bit `x` is cast to float32 parameters, and back."""

    @wraps(function)
    def between_casts(g: Builder, x: Tensor, **arguments: Any) -> Tensor:
        dtype = next((one.dtype for one in arguments.values() if isinstance(one, Tensor)), x.dtype)
        return g.cast(function(g, g.cast(x, dtype), **arguments), x.dtype)

    return between_casts


@lowering(composed=True)
@_in_the_parameters_type
def layer_norm(
    g: Builder, x: Tensor, scale: Tensor | None = None, bias: Tensor | None = None, *, axis: int, epsilon: float
) -> Tensor:
    axes = _trailing_axes(g, x, axis)
    return _affine(g, _over_root_mean_square(g, _centred(g, x, axes), axes, epsilon), scale, bias)


@lowering(composed=True)
@_in_the_parameters_type
def rms_norm(g: Builder, x: Tensor, scale: Tensor | None = None, *, axis: int, epsilon: float) -> Tensor:
    return _affine(g, _over_root_mean_square(g, x, _trailing_axes(g, x, axis), epsilon), scale, None)


@lowering(composed=True)
@_in_the_parameters_type
def group_norm(
    g: Builder, x: Tensor, scale: Tensor | None = None, bias: Tensor | None = None, *, groups: int, epsilon: float
) -> Tensor:
    shape: Operand
    if sizes := x.static_shape:
        shape = [sizes[0], math.prod(sizes[1:-1]), groups, sizes[-1] // groups]
    else:
        batch, depth = g.op("GATHER", g.shape(x), 0), g.op("FLOOR_DIV", dim(g, x, -1), groups)
        shape = g.op("PACK", batch, -1, groups, depth, values_count=4, axis=0)
    y = _over_root_mean_square(g, _centred(g, g.reshape(x, shape), [1, 3]), [1, 3], epsilon)
    return _affine(g, g.reshape(y, g.shape(x)), scale, bias)


@lowering(composed=True)
@_in_the_parameters_type
def batch_norm(
    g: Builder,
    x: Tensor,
    mean: Tensor,
    variance: Tensor,
    scale: Tensor | None = None,
    bias: Tensor | None = None,
    *,
    epsilon: float,
) -> Tensor:
    return _affine(g, _over_root(g, g.op("SUB", x, mean), variance, epsilon), scale, bias)


def _trailing_axes(g: Builder, x: Tensor, axis: int) -> Operand:
    return g.op("RANGE", axis_number(g, x, axis), g.rank(x), 1) if x.rank is None else list(range(x.rank)[axis:])


def _mean(g: Builder, x: Tensor, axes: Operand) -> Tensor:
    return g.op("MEAN", x, axes, keep_dims=True)


def _centred(g: Builder, x: Tensor, axes: Operand) -> Tensor:
    return g.op("SUB", x, _mean(g, x, axes))


def _over_root_mean_square(g: Builder, x: Tensor, axes: Operand, epsilon: float) -> Tensor:
    return _over_root(g, x, _mean(g, g.op("SQUARE", x), axes), epsilon)


def _over_root(g: Builder, x: Tensor, variance: Tensor, epsilon: float) -> Tensor:
    return g.op("MUL", x, g.op("RSQRT", g.op("ADD", variance, g.constant(epsilon, x.dtype))))


def _affine(g: Builder, x: Tensor, scale: Tensor | None, bias: Tensor | None) -> Tensor:
    x = g.op("MUL", x, scale) if scale else x
    return g.op("ADD", x, bias) if bias else x
