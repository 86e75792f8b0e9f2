"""Normalizations, which LiteRT's converter also builds from means and arithmetic."""

import math

from opcert_backends.litert.graph import Graph, Operand, Tensor
from opcert_backends.litert.operators.reduction import decline_missing_type
from opcert_backends.litert.registry import lowering


@lowering(composed=True)
def layer_norm(
    g: Graph, x: Tensor, scale: Tensor | None = None, bias: Tensor | None = None, *, axis: int, epsilon: float
) -> Tensor:
    axes = _trailing_axes(g, x, axis, scale, bias)
    return _affine(g, _over_root_mean_square(g, _centred(g, x, axes), axes, epsilon), scale, bias)


@lowering(composed=True)
def rms_norm(g: Graph, x: Tensor, scale: Tensor | None = None, *, axis: int, epsilon: float) -> Tensor:
    return _affine(g, _over_root_mean_square(g, x, _trailing_axes(g, x, axis, scale), epsilon), scale, None)


@lowering(composed=True)
def group_norm(
    g: Graph, x: Tensor, scale: Tensor | None = None, bias: Tensor | None = None, *, groups: int, epsilon: float
) -> Tensor:
    channels = _checked_channels(g, x, scale, bias)
    g.forbid(g.op("LESS", groups, 1, dtype=bool), "groups is not positive")
    divisor = max(groups, 1)
    g.forbid(g.op("NOT_EQUAL", g.op("FLOOR_MOD", channels, divisor), 0, dtype=bool), "groups does not divide C")
    shape: Operand
    if sizes := x.static_shape:
        shape = [sizes[0], math.prod(sizes[1:-1]), divisor, sizes[-1] // divisor]
    else:
        batch, depth = g.op("GATHER", g.shape(x), 0), g.op("FLOOR_DIV", channels, divisor)
        shape = g.op("PACK", batch, -1, divisor, depth, values_count=4, axis=0)
    y = _over_root_mean_square(g, _centred(g, g.reshape(x, shape), [1, 3]), [1, 3], epsilon)
    return _affine(g, g.reshape(y, g.shape(x)), scale, bias)


@lowering(composed=True)
def batch_norm(
    g: Graph,
    x: Tensor,
    mean: Tensor,
    variance: Tensor,
    scale: Tensor | None = None,
    bias: Tensor | None = None,
    *,
    epsilon: float,
) -> Tensor:
    _checked_channels(g, x, mean, variance, scale, bias)
    return _affine(g, _over_root(g, g.op("SUB", x, mean), variance, epsilon), scale, bias)


def _trailing_axes(g: Graph, x: Tensor, axis: int, *operands: Tensor | None) -> Operand:
    """`axis` and those after it. No operand may have more."""
    rank = g.rank(x)
    first = g.constant(axis) if axis >= 0 else g.op("ADD", rank, axis)
    count = g.op("SUB", rank, first)
    g.forbid(g.op("LESS", g.op("MINIMUM", first, g.op("SUB", count, 1)), 0, dtype=bool), "the axis is out of range")
    for operand in filter(None, operands):
        g.forbid(g.op("GREATER", g.rank(operand), count, dtype=bool), "an operand has more than the normalized axes")
    return g.op("RANGE", first, rank, 1) if x.rank is None else list(range(x.rank)[axis:]) or [axis]


def _checked_channels(g: Graph, x: Tensor, *operands: Tensor | None) -> Tensor:
    """The number of channels of `x`, of which each operand must be a vector."""
    rank = g.rank(x)
    g.forbid(g.op("LESS", rank, 2, dtype=bool), "x has no batch and channel axes")
    channels = g.op("GATHER", g.shape(x), g.op("SUB", rank, 1))
    for operand in filter(None, operands):
        g.forbid(g.op("NOT_EQUAL", g.rank(operand), 1, dtype=bool), "an operand is not a vector")
        g.forbid(g.op("NOT_EQUAL", g.shape(operand), channels, dtype=bool), "an operand's length is not C")
    return channels


def _mean(g: Graph, x: Tensor, axes: Operand) -> Tensor:
    decline_missing_type("MEAN", g, x)
    return g.op("MEAN", x, axes, keep_dims=True)


def _centred(g: Graph, x: Tensor, axes: Operand) -> Tensor:
    return g.op("SUB", x, _mean(g, x, axes))


def _over_root_mean_square(g: Graph, x: Tensor, axes: Operand, epsilon: float) -> Tensor:
    return _over_root(g, x, _mean(g, g.op("SQUARE", x), axes), epsilon)


def _over_root(g: Graph, x: Tensor, variance: Tensor, epsilon: float) -> Tensor:
    return g.op("MUL", x, g.op("RSQRT", g.op("ADD", variance, g.constant(epsilon, x.dtype))))


def _affine(g: Graph, x: Tensor, scale: Tensor | None, bias: Tensor | None) -> Tensor:
    x = g.op("MUL", x, scale) if scale else x
    return g.op("ADD", x, bias) if bias else x
