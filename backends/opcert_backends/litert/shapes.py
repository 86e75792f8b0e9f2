"""Sizes as int32 tensors, for lowerings that must do without a static shape or a known rank."""

from collections.abc import Sequence

import numpy as np

import opcert
from opcert_backends.litert.builder import Builder, Operand
from opcert_backends.litert.model import Tensor

_INT32 = np.iinfo(np.int32)


def saturated(number: int) -> int:
    """The nearest int32, which bounds an axis just as well: no axis is longer."""
    return min(max(number, _INT32.min + 1), _INT32.max)


def axis_number(g: Builder, x: Tensor, axis: int) -> Tensor:
    """`axis` counted from the start."""
    if x.rank is not None:
        return g.constant(axis + x.rank if axis < 0 else axis)
    return g.op("ADD", g.rank(x), axis) if axis < 0 else g.constant(axis)


def dim(g: Builder, x: Tensor, axis: int) -> Tensor:
    size = x.size(axis)
    return g.op("GATHER", g.shape(x), axis_number(g, x, axis)) if size is None else g.constant(size)


def count_to(g: Builder, end: Operand) -> Tensor:
    return g.op("RANGE", 0, end, 1)


def flatten(g: Builder, x: Tensor) -> Tensor:
    return g.reshape(x, [-1])


def size_of(g: Builder, x: Tensor) -> Tensor:
    return product(g, g.shape(x))


def product(g: Builder, sizes: Tensor) -> Tensor:
    return g.op("REDUCE_PROD", join(g, [1], sizes), 0)


def join(g: Builder, *vectors: Operand) -> Tensor:
    return g.op("CONCATENATION", *vectors)


def between(g: Builder, vector: Tensor, start: Operand, end: Operand) -> Tensor:
    """`vector[start:end]`."""
    ends: Sequence[Operand] = [[x] if isinstance(x, int) else g.op("RESHAPE", x, [1]) for x in (start, end)]
    return g.op("STRIDED_SLICE", vector, *ends, [1], begin_mask=0)


def swap_with_last(g: Builder, x: Tensor, axis: int) -> Tensor:
    """The permutation that exchanges `axis` of the operand `x` with the last one."""

    def has_the_axis(shape: Sequence[int | None] | None) -> None:
        if shape is not None and not -len(shape) <= axis < len(shape):
            raise opcert.Unsupported("the builtin works along the last axis, so it is never told of a wrong one")

    g.provided(has_the_axis, x)
    if x.rank is not None:
        order = list(range(x.rank))
        order[axis], order[-1] = order[-1], order[axis]
        return g.constant(order)
    rank = g.rank(x)
    axes, last, number = g.op("RANGE", 0, rank, 1), g.op("SUB", rank, 1), axis_number(g, x, axis)
    others = g.op("SELECT_V2", g.op("EQUAL", axes, last, dtype=bool), number, axes, dtype=np.int32)
    return g.op("SELECT_V2", g.op("EQUAL", axes, number, dtype=bool), last, others, dtype=np.int32)
