"""The attribute `activation` of convolutions and fully connected layers."""

import numpy as np

import opcert
from opcert_backends.onnx_lowering.graph import Graph, Value
from opcert_backends.onnx_lowering.quantization import quantize

_LIMITS = {"relu": (0, None), "relu6": (0, 6), "relu_n1_to_1": (-1, 1)}


def activate(g: Graph, y: Value, activation: str) -> Value:
    """Clamp `y`, which holds real values or the stored integers of the node's quantized output."""
    if activation == "none":
        return y
    if activation not in _LIMITS:
        raise opcert.Unsupported("ONNX cannot express this activation")
    limits, output = _LIMITS[activation], g.outputs[0]
    if output.quant is not None and y.dtype == output.dtype:
        return g.Clip(y, *(None if x is None else quantize(g, g.constant(x, np.float32), output) for x in limits))
    return g.Relu(y) if activation == "relu" else g.Clip(y, *limits)
