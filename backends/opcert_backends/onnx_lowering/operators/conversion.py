"""Conversions between types."""

import numpy as np

import opcert
from opcert_backends.onnx_lowering import quantization
from opcert_backends.onnx_lowering.graph import Graph, Value
from opcert_backends.onnx_lowering.registry import lowering
from opcert_backends.onnx_lowering.schemas import ELEMENT_TYPES, Array, DType

_OWN_SCALE_TYPE_SINCE = 23


@lowering()
def cast(g: Graph, x: Value, to: str) -> Value:
    dtype = g.outputs[0].dtype
    return g.Cast(x, to=ELEMENT_TYPES[dtype], result=dtype)


@lowering()
def quantize(g: Graph, x: Value) -> Value:
    scale, zero_point, axis = _parameters(g, g.outputs[0], x.dtype)
    return g.QuantizeLinear(x, scale, zero_point, axis=axis)


@lowering()
def dequantize(g: Graph, x: Value) -> Value:
    dtype = g.outputs[0].dtype
    scale, zero_point, axis = _parameters(g, x, dtype)
    output_dtype = None if scale.dtype == dtype else ELEMENT_TYPES[dtype]
    return g.DequantizeLinear(x, scale, zero_point, axis=axis, output_dtype=output_dtype, result=dtype)


@lowering(composed=True)
def requantize(g: Graph, x: Value, requantize: str) -> Value:
    quantization.accept_requantize(requantize)
    return quantization.through_floats(g, lambda real: real, x)


def _parameters(g: Graph, tensor: Value | opcert.TensorSpec, real: DType) -> tuple[Array, Array, int | None]:
    scale, zero_point = quantization.parameters(tensor)
    if g.opset < _OWN_SCALE_TYPE_SINCE:
        if not np.array_equal(scale.astype(real).astype(np.float32), scale):
            raise opcert.Unsupported("at this opset the scale has the type of the real values, which cannot hold it")
        scale = scale.astype(real)
    return scale, zero_point, tensor.quant.axis if tensor.quant else None
