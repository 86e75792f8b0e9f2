"""Conversions between types."""

from opcert_backends.litert.graph import Graph, Tensor
from opcert_backends.litert.registry import builtins, lowering
from opcert_backends.litert.requantization import demand_convention

builtins({"quantize": "QUANTIZE", "dequantize": "DEQUANTIZE"})


@lowering()
def cast(g: Graph, x: Tensor, to: str) -> Tensor:
    return g.op("CAST", x, like=g.result)


@lowering()
def requantize(g: Graph, x: Tensor, requantize: str) -> Tensor:
    demand_convention(g, requantize, optimized=None)
    return g.op("QUANTIZE", x, like=g.result)
