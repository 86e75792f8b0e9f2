"""Activation functions."""

import math

import opcert
from opcert_backends.onnx_lowering.builder import Builder, Value
from opcert_backends.onnx_lowering.quantization import through_floats
from opcert_backends.onnx_lowering.registry import direct, lowering

direct("relu", "Relu")
direct("softplus", "Softplus")
direct("hard_sigmoid", "HardSigmoid")
direct("elu", "Elu")
direct("leaky_relu", "LeakyRelu")


@lowering()
def sigmoid(g: Builder, node: opcert.Node, x: Value) -> Value:
    return through_floats(g, node, g.Sigmoid, x)


@lowering()
def tanh(g: Builder, node: opcert.Node, x: Value) -> Value:
    return through_floats(g, node, g.Tanh, x)


@lowering(native_since=24)
def silu(g: Builder, x: Value) -> Value:
    return g.Swish(x)


@lowering(native_since=14)
def hard_swish(g: Builder, x: Value) -> Value:
    return g.HardSwish(x)


@lowering(native_since=20)
def gelu(g: Builder, x: Value, approximate: bool) -> Value:
    if g.has("Gelu"):
        return g.Gelu(x, approximate="tanh" if approximate else "none")
    odd = g.Tanh((x + x * x * x * 0.044715) * math.sqrt(2 / math.pi)) if approximate else g.Erf(x * math.sqrt(0.5))
    return x * 0.5 * (odd + 1)


def _widens_x(node: opcert.Node) -> bool:
    """Whether `x` is known to broadcast. In ONNX only the slope may."""
    return node.outputs[0].shape not in (None, node.inputs["x"].shape)


@lowering(composed=_widens_x)
def prelu(g: Builder, node: opcert.Node, x: Value, slope: Value) -> Value:
    shape = node.output.shape
    return g.PRelu(x if shape in (None, x.shape) else g.Expand(x, g.Shape(slope)), slope)


@lowering()
def clamp(g: Builder, x: Value, min: float | None, max: float | None) -> Value:
    return g.Clip(x, min, max)
