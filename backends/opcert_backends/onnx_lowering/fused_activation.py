"""The attribute `activation` of convolutions and fully connected layers."""

import numpy as np

import opcert
from opcert_backends.onnx_lowering.builder import Builder, Value
from opcert_backends.onnx_lowering.quantization import quantize


def activate(g: Builder, node: opcert.Node, y: Value, activation: str) -> Value:
    """Clamp `y`, which holds real values or the stored integers of the node's quantized output."""
    if activation == "none":
        return y
    limits, output = opcert.activation_limits(activation), node.output
    if output.quant is not None and y.dtype == output.dtype:
        return g.Clip(y, *(None if x is None else quantize(g, g.constant(x, np.float32), output) for x in limits))
    return g.Relu(y) if activation == "relu" else g.Clip(y, *limits)
