"""Conversions between types."""

import numpy as np

import opcert
from opcert_backends.onnx_lowering import quantization
from opcert_backends.onnx_lowering.builder import Builder, Value
from opcert_backends.onnx_lowering.registry import lowering
from opcert_backends.onnx_lowering.schemas import ELEMENT_TYPES, Array, DType

_OWN_SCALE_TYPE_SINCE = 23


@lowering()
def cast(g: Builder, node: opcert.Node, x: Value, to: str) -> Value:
    dtype = node.output.dtype
    return g.Cast(x, to=ELEMENT_TYPES[dtype], result=dtype)


@lowering()
def quantize(g: Builder, node: opcert.Node, x: Value) -> Value:
    output = node.output
    scale, zero_point = quantization.parameters(output)
    if g.opset < _OWN_SCALE_TYPE_SINCE:
        if not _holds(x.dtype, scale):
            raise opcert.Unsupported("at this opset the scale has the type of the real values, which cannot hold it")
        scale = scale.astype(x.dtype)
    return g.QuantizeLinear(x, scale, zero_point, axis=output.quant.axis if output.quant else None)


def _needs_float32(x: Value | opcert.TensorSpec, real: DType) -> bool:
    """DequantizeLinear multiplies in the type of its output, and a 16-bit one may not hold the factors."""
    return real.itemsize == 2 and not (x.dtype.itemsize == 1 and _holds(real, quantization.parameters(x)[0]))


@lowering(composed=lambda node: _needs_float32(node.inputs["x"], node.outputs[0].dtype))
def dequantize(g: Builder, node: opcert.Node, x: Value) -> Value:
    real = node.output.dtype
    if _needs_float32(x, real):
        return g.cast(quantization.dequantize(g, x), real)
    scale, zero_point = quantization.parameters(x)
    return g.DequantizeLinear(x, scale.astype(real), zero_point, axis=x.quant.axis if x.quant else None, result=real)


@lowering(composed=True)
def requantize(g: Builder, node: opcert.Node, x: Value, requantize: str) -> Value:
    quantization.accept_requantize(requantize)
    return quantization.through_floats(g, node, lambda real: real, x)


def _holds(real: DType, scale: Array) -> bool:
    with np.errstate(over="ignore"):
        return np.array_equal(scale.astype(real).astype(np.float32), scale)
