"""`roll`, for which LiteRT has no builtin."""

from collections.abc import Mapping, Sequence

import numpy as np

import opcert
from opcert_backends.litert.builder import Builder
from opcert_backends.litert.model import Tensor
from opcert_backends.litert.registry import lowering

# SLICE, CONCATENATION and GATHER lack these types, but move the same bits as signed integers.
_CARRIERS = {"float64": np.int64, "uint64": np.int64, "uint32": np.int32, "uint16": np.int16, "bfloat16": np.int16}


@lowering(composed=True)
def roll(g: Builder, node: opcert.Node, x: Tensor, shift: Tensor, axis: Tensor) -> Tensor:
    carrier = _CARRIERS.get(x.dtype.name)
    bits = g.op("BITCAST", x, like=Tensor(np.dtype(carrier), x.shape)) if carrier else x
    shape = x.static_shape
    if shape and (cuts := _cuts(shape, shift, axis)) is not None:
        rolled = _by_slices(g, bits, shape, cuts)
    else:
        rolled = _by_gather(g, bits, shift, axis)
    return g.op("BITCAST", rolled, like=node.output) if carrier else rolled


def _cuts(shape: Sequence[int], shift: Tensor, axis: Tensor) -> dict[int, int] | None:
    """Where to cut each axis, if `shift` and `axis` are constants that say so."""
    if shift.value is None or axis.value is None:
        return None
    cuts: dict[int, int] = {}
    for amount, number in zip(shift.value.ravel().tolist(), axis.value.ravel().tolist(), strict=True):
        number %= len(shape)
        cuts[number] = (cuts.get(number, 0) - amount) % max(shape[number], 1)
    return {number: cut for number, cut in cuts.items() if cut}


def _by_slices(g: Builder, x: Tensor, shape: tuple[int, ...], cuts: Mapping[int, int]) -> Tensor:
    """Swap the two sides of each cut, which XNNPACK can do too."""
    whole = Tensor(x.dtype, shape, x.quant)
    for axis, cut in cuts.items():
        sides = []
        for start, stop in (cut, shape[axis]), (0, cut):
            begin = [start if number == axis else 0 for number in range(len(shape))]
            size = (*shape[:axis], stop - start, *shape[axis + 1 :])
            sides.append(g.op("SLICE", x, begin, size, like=Tensor(x.dtype, size, x.quant)))
        x = g.op("CONCATENATION", *sides, like=whole, axis=axis)
    return x if cuts else g.op("RESHAPE", x, shape, like=whole)


def _by_gather(g: Builder, x: Tensor, shift: Tensor, axis: Tensor) -> Tensor:
    """Gather from the flattened `x`, which needs no rank, shape or value in advance."""
    shape, rank = g.shape(x), g.rank(x)
    periods = g.op("MAXIMUM", shape, 1)
    axes = g.op("RANGE", 0, rank, 1)
    later = g.op("GREATER", axes, g.reshape(axes, [-1, 1]), dtype=bool)
    strides = g.op("REDUCE_PROD", g.op("SELECT_V2", later, periods, 1, dtype=np.int32), 1)

    flat = g.reshape(x, [-1])
    places = g.reshape(g.op("RANGE", 0, g.op("GATHER", g.shape(flat), 0), 1), [-1, 1])
    moved = g.op("SUB", g.op("FLOOR_DIV", places, strides), _total_shifts(g, shift, axis, periods, rank))
    sources = g.op("SUM", g.op("MUL", g.op("FLOOR_MOD", moved, periods), strides), 1)
    return g.op("RESHAPE", g.op("GATHER", flat, sources), shape, like=Tensor(x.dtype, x.shape, x.quant))


def _total_shifts(g: Builder, shift: Tensor, axis: Tensor, periods: Tensor, rank: Tensor) -> Tensor:
    """The shift of every axis, less than its period."""
    # One more shift, of nothing, keeps the lists from being empty.
    shifts, axes = (
        g.op("CONCATENATION", g.reshape(g.cast(operand, np.int64), [-1]), g.constant([0], np.int64))
        for operand in (shift, axis)
    )

    axes = g.op("FLOOR_MOD", g.cast(axes, np.int32), rank)
    periods = g.cast(periods, np.int64)
    shifts = g.op("FLOOR_MOD", shifts, g.op("GATHER", periods, axes))
    totals = g.op("SCATTER_ND", g.reshape(axes, [-1, 1]), shifts, g.shape(periods), dtype=np.int64)
    return g.cast(g.op("FLOOR_MOD", totals, periods), np.int32)
