"""Conversions between types."""

import numpy as np

import opcert
from opcert_backends.onnx_lowering import quantization
from opcert_backends.onnx_lowering.graph import Graph, Value
from opcert_backends.onnx_lowering.registry import lowering
from opcert_backends.onnx_lowering.schemas import ELEMENT_TYPES, Array, DType


@lowering()
def cast(g: Graph, x: Value, to: str) -> Value:
    dtype = g.outputs[0].dtype
    return g.Cast(x, to=ELEMENT_TYPES[dtype], result=dtype)


@lowering()
def quantize(g: Graph, x: Value) -> Value:
    scale, zero_point, axis = _parameters(g.outputs[0], x.dtype)
    return g.QuantizeLinear(x, scale, zero_point, axis=axis)


@lowering()
def dequantize(g: Graph, x: Value) -> Value:
    dtype = g.outputs[0].dtype
    scale, zero_point, axis = _parameters(x, dtype)
    return g.DequantizeLinear(x, scale, zero_point, axis=axis, result=dtype)


@lowering(composed=True)
def requantize(g: Graph, x: Value, requantize: str) -> Value:
    quantization.accept_requantize(requantize)
    return quantization.through_floats(g, lambda real: real, x)


def _parameters(tensor: Value | opcert.TensorSpec, real: DType) -> tuple[Array, Array, int | None]:
    """The scale has the type of the real values, which is the type that ONNX computes in."""
    scale, zero_point = quantization.parameters(tensor)
    if not np.array_equal(scale.astype(real).astype(np.float32), scale):
        raise opcert.Unsupported("ONNX holds the scale in the type of the real values, which cannot hold this one")
    return scale.astype(real), zero_point, tensor.quant and tensor.quant.axis
