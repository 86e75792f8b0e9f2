"""Conversions between types."""

import numpy as np

import opcert
from opcert_backends.litert.builder import Builder
from opcert_backends.litert.model import Tensor
from opcert_backends.litert.registry import builtins, lowering
from opcert_backends.litert.requantization import demand_convention

builtins({"quantize": "QUANTIZE"})


@lowering()
def cast(g: Builder, node: opcert.Node, x: Tensor, to: str) -> Tensor:
    return g.op("CAST", x, like=node.output)


@lowering()
def dequantize(g: Builder, node: opcert.Node, x: Tensor) -> Tensor:
    if node.output.dtype != np.float32:
        raise opcert.Unsupported("DEQUANTIZE gives float32, whatever the model declares")
    return g.op("DEQUANTIZE", x, like=node.output)


def _per_channel(node: opcert.Node) -> bool:
    return any(spec.quant and spec.quant.axis is not None for spec in (node.inputs["x"], node.outputs[0]))


@lowering(composed=_per_channel)
def requantize(g: Builder, node: opcert.Node, x: Tensor, requantize: str) -> Tensor:
    """From a quantized type, QUANTIZE has one multiplier for the whole tensor. XNNPACK's has 8 fraction bits."""
    if requantize != "any" and (g.kernels == "xnnpack" or _per_channel(node)):
        raise opcert.Unsupported("the kernel follows another requantization convention")
    demand_convention(g, node, requantize, optimized=None)
    return g.op("QUANTIZE", g.op("DEQUANTIZE", x, dtype=np.float32) if _per_channel(node) else x, like=node.output)
