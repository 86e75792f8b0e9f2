"""Softmax and its logarithm, whose builtins work along the last axis only."""

from typing import Any

from opcert_backends.litert.graph import Graph, Tensor
from opcert_backends.litert.registry import lowering
from opcert_backends.litert.shapes import swap_with_last


@lowering()
def softmax(g: Graph, x: Tensor, *, axis: int) -> Tensor:
    return _along(g, "SOFTMAX", x, axis, beta=1.0)


@lowering()
def log_softmax(g: Graph, x: Tensor, *, axis: int) -> Tensor:
    return _along(g, "LOG_SOFTMAX", x, axis)


def _along(g: Graph, builtin: str, x: Tensor, axis: int, **options: Any) -> Tensor:
    if axis == -1 or axis + 1 == x.rank:
        return g.op(builtin, x, like=g.result, **options)
    swap = swap_with_last(g, x, axis)
    y = g.op(builtin, g.op("TRANSPOSE", x, swap), like=Tensor(g.result.dtype, None, g.result.quant), **options)
    return g.op("TRANSPOSE", y, swap, like=g.result)
