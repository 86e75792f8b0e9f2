"""Softmax and its logarithm."""

import opcert
from opcert_backends.onnx_lowering.builder import Builder, Value
from opcert_backends.onnx_lowering.quantization import through_floats
from opcert_backends.onnx_lowering.registry import direct, lowering

direct("log_softmax", "LogSoftmax")


@lowering()
def softmax(g: Builder, node: opcert.Node, x: Value, *, axis: int) -> Value:
    return through_floats(g, node, lambda real: g.Softmax(real, axis=axis), x)
