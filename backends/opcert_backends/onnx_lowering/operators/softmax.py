"""Softmax and its logarithm."""

from opcert_backends.onnx_lowering.graph import Graph, Value
from opcert_backends.onnx_lowering.quantization import through_floats
from opcert_backends.onnx_lowering.registry import direct, lowering

direct("log_softmax", "LogSoftmax")


@lowering()
def softmax(g: Graph, x: Value, *, axis: int) -> Value:
    return through_floats(g, lambda real: g.Softmax(real, axis=axis), x)
