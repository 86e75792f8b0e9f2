"""Casts, and the ways into and out of quantized types."""

from onnx_nodes.translation import OnnxNode, Translation, Translator, need
from opcert_core.node import Quant
from opcert_reference.definition.evaluation import QUANTIZED
from opcert_reference.definition.record import OutputType


def quant(node: OnnxNode, position: int, axis: int | None = None) -> Quant:
    """From the scale at `position` and the zero point after it. `axis` applies if there are several scales."""
    scale, zero_point = node.operands[position], node.operands[position + 1]
    need(zero_point.dtype in QUANTIZED, "our quantized types")
    if scale.size == 1:
        return Quant(scale.item(), zero_point.item())
    need(axis is not None, "one scale")
    return Quant(tuple(scale.tolist()), tuple(zero_point.tolist()), axis)


def _linear(node: OnnxNode) -> Quant:
    need(not node.attrs.get("block_size"), "a scale for each tensor or channel")
    return quant(node, 1, node.attrs.get("axis", 1) % node.x.ndim)


def quantize(node: OnnxNode) -> Translation:
    return Translation("quantize", [node.x], node.outputs, outputs=(OutputType(node.y.dtype, _linear(node)),))


def dequantize(node: OnnxNode) -> Translation:
    outputs = (OutputType(node.y.dtype),)
    return Translation("dequantize", [node.x], node.outputs, quants={"x": _linear(node)}, outputs=outputs)


TRANSLATORS: dict[str, Translator] = {
    "Cast": lambda node: Translation("cast", node.inputs, node.outputs, {"to": node.y.dtype.name}),
    "DequantizeLinear": dequantize,
    "QuantizeLinear": quantize,
}
