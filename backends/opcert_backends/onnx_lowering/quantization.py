"""Quantized tensors, whose parameters ONNX passes as inputs."""

from collections.abc import Callable

import numpy as np

import opcert
from opcert_backends.onnx_lowering.builder import Builder, Value
from opcert_backends.onnx_lowering.schemas import Array


def parameters(tensor: Value | opcert.TensorSpec) -> tuple[Array, Array]:
    """The scale and the zero point: scalars, or vectors if they are per channel."""
    quant = _quant(tensor)
    return np.array(quant.scale, np.float32), np.array(quant.zero_point, tensor.dtype)


def too_wide(*tensors: Value | opcert.TensorSpec) -> bool:
    """Whether one is quantized to more than the 8 bits of ONNX's integer operators, so that floats must serve."""
    return any(x.quant is not None and x.dtype.itemsize > 1 for x in tensors)


def is_qlinear(g: Builder, node: opcert.Node, requantize: str, *operands: Value) -> bool:
    """Whether a convolution or product becomes a QLinear operator. Only those can demand a convention: "float"."""
    output = node.output
    has_no_operator = output.quant is None or too_wide(*operands, output) or opcert.has_own_bias_scale(node)
    if has_no_operator or (g.quantization == "qdq" and requantize == "any"):
        accept_requantize(requantize)
        return False
    accept_requantize(requantize, "float")
    return True


def real_zero(x: Value) -> int:
    """The stored value that stands for zero, and so fills padding."""
    if x.quant is None:
        return 0
    if isinstance(x.quant.zero_point, tuple):
        raise opcert.Unsupported("ONNX quantizes only weights per channel")
    return x.quant.zero_point


def dequantize(g: Builder, x: Value) -> Value:
    """The float32 values of a quantized operand."""
    quant = _quant(x)
    if x.dtype == np.int64:  # a bias, whose zero point is 0; DequantizeLinear stops at 32 bits
        return g.cast(x, np.float32) * parameters(x)[0]
    return g.DequantizeLinear(x, *parameters(x), axis=quant.axis, result=np.float32)


def quantize(g: Builder, real: Value, output: opcert.TensorSpec) -> Value:
    return g.QuantizeLinear(real, *parameters(output), axis=_quant(output).axis)


def through_floats(g: Builder, node: opcert.Node, build: Callable[..., Value], *operands: Value | None) -> Value:
    """`build(*operands)`. If the output is quantized, between DequantizeLinear and QuantizeLinear: ONNX's QDQ form."""
    if node.output.quant is None:
        return build(*operands)
    return quantize(g, build(*(None if x is None else dequantize(g, x) for x in operands)), node.output)


def accept_requantize(requantize: str, *conventions: str) -> None:
    """Decline a node that demands another convention than these."""
    if requantize not in ("any", *conventions):
        raise opcert.Unsupported("ONNX cannot demand this requantization convention")


def _quant(tensor: Value | opcert.TensorSpec) -> opcert.Quant:
    if tensor.quant is None:
        raise opcert.Unsupported("ONNX cannot mix quantized and plain tensors here")
    return tensor.quant
