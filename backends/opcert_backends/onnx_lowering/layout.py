"""Images have their channels last, and ONNX wants them first. The runtime refuses a tensor of another rank."""

from collections.abc import Sequence
from dataclasses import replace

from opcert_backends.onnx_lowering.builder import Builder, Value


def transposed(g: Builder, x: Value, perm: Sequence[int]) -> Value:
    """A Transpose that keeps `quant`, so that DequantizeLinear can follow it, next to the operator that it feeds."""
    quant = x.quant
    if quant is not None and quant.axis in perm:
        quant = replace(quant, axis=perm.index(quant.axis))
    return replace(g.Transpose(x, perm=perm), quant=quant)


def channels_first(g: Builder, x: Value, rank: int = 4) -> Value:
    return transposed(g, x, [0, rank - 1, *range(1, rank - 1)])


def channels_last(g: Builder, x: Value, rank: int = 4) -> Value:
    return g.Transpose(x, perm=[0, *range(2, rank), 1])
