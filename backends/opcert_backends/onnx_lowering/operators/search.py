"""Searches and scans."""

import numpy as np

from opcert_backends.onnx_lowering.builder import Builder, Value
from opcert_backends.onnx_lowering.registry import direct, lowering

direct("argmax", "ArgMax")
direct("argmin", "ArgMin")


@lowering()
def top_k(g: Builder, x: Value, k: int, axis: int, largest: bool) -> list[Value]:
    return g.call("TopK", x, [k], count=2, axis=axis, largest=int(largest))


@lowering()
def cumsum(g: Builder, x: Value, axis: int, exclusive: bool, reverse: bool) -> Value:
    return g.CumSum(x, g.constant(axis, np.int64), exclusive=int(exclusive), reverse=int(reverse))
