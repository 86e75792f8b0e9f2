"""Softmax and its logarithm, whose builtins work along the last axis only."""

from typing import Any

import opcert
from opcert_backends.litert.builder import Builder
from opcert_backends.litert.model import Tensor
from opcert_backends.litert.registry import lowering
from opcert_backends.litert.shapes import swap_with_last


@lowering()
def softmax(g: Builder, node: opcert.Node, x: Tensor, *, axis: int) -> Tensor:
    return _along(g, node, "SOFTMAX", x, axis, beta=1.0)


@lowering()
def log_softmax(g: Builder, node: opcert.Node, x: Tensor, *, axis: int) -> Tensor:
    return _along(g, node, "LOG_SOFTMAX", x, axis)


def _along(g: Builder, node: opcert.Node, builtin: str, x: Tensor, axis: int, **options: Any) -> Tensor:
    if axis == -1 or axis + 1 == x.rank:
        return g.op(builtin, x, like=node.output, **options)
    swap = swap_with_last(g, x, axis)
    y = g.op(builtin, g.op("TRANSPOSE", x, swap), like=Tensor(node.output.dtype, None, node.output.quant), **options)
    return g.op("TRANSPOSE", y, swap, like=node.output)
