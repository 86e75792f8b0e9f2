"""Softmax and its logarithm, whose builtins work along the last axis only."""

from typing import Any

import numpy as np

from opcert_backends.litert.graph import Graph, Tensor
from opcert_backends.litert.registry import lowering


@lowering()
def softmax(g: Graph, x: Tensor, *, axis: int) -> Tensor:
    return _along(g, "SOFTMAX", x, axis, beta=1.0)


@lowering()
def log_softmax(g: Graph, x: Tensor, *, axis: int) -> Tensor:
    return _along(g, "LOG_SOFTMAX", x, axis)


def _along(g: Graph, builtin: str, x: Tensor, axis: int, **options: Any) -> Tensor:
    if axis == -1 or axis + 1 == x.rank:
        return g.op(builtin, x, like=g.result, **options)
    swap = _swap_with_last(g, x, axis)
    y = g.op(builtin, g.op("TRANSPOSE", x, swap), like=Tensor(g.result.dtype, None, g.result.quant), **options)
    return g.op("TRANSPOSE", y, swap, like=g.result)


def _swap_with_last(g: Graph, x: Tensor, axis: int) -> Tensor:
    if x.rank is not None and -x.rank <= axis < x.rank:
        perm = list(range(x.rank))
        perm[axis], perm[-1] = perm[-1], perm[axis]
        return g.constant(perm)
    rank = g.rank(x)
    axes, last = g.op("RANGE", 0, rank, 1), g.op("SUB", rank, 1)
    chosen = g.op("GATHER", axes, axis if axis >= 0 else g.op("ADD", rank, axis))  # refuses an axis out of range
    moved = g.op("SELECT_V2", g.op("EQUAL", axes, chosen, dtype=bool), last, axes, dtype=np.int32)
    return g.op("SELECT_V2", g.op("EQUAL", axes, last, dtype=bool), chosen, moved, dtype=np.int32)
