"""Activation functions."""

import numpy as np

import opcert
from opcert_backends.litert.builder import Builder
from opcert_backends.litert.model import Tensor
from opcert_backends.litert.registry import builtins, lowering

builtins({"sigmoid": "LOGISTIC", "tanh": "TANH", "hard_swish": "HARD_SWISH"})

_CLAMPS = {(0, None): "RELU", (0, 6): "RELU6", (-1, 1): "RELU_N1_TO_1", (0, 1): "RELU_0_TO_1"}


def _is_integer(node: opcert.Node) -> bool:
    """RELU and its kin take integers only if they are quantized."""
    return node.inputs["x"].dtype.kind in "iu"


def _clamp_builtin(node: opcert.Node) -> str | None:
    return None if _is_integer(node) else _CLAMPS.get((node.attrs["min"], node.attrs["max"]))


@lowering(composed=_is_integer)
def relu(g: Builder, node: opcert.Node, x: Tensor) -> Tensor:
    if _is_integer(node):
        return _between(g, node, x, 0, None)
    return g.op("RELU", x, like=node.output)


@lowering(composed=lambda node: _clamp_builtin(node) is None)
def clamp(g: Builder, node: opcert.Node, x: Tensor, min: float | None, max: float | None) -> Tensor:
    if builtin := _clamp_builtin(node):
        return g.op(builtin, x, like=node.output)
    if min is None and max is None:
        return g.op("RESHAPE", x, g.shape(x), like=node.output)
    return _between(g, node, x, min, max)


def _between(g: Builder, node: opcert.Node, x: Tensor, low: float | None, high: float | None) -> Tensor:
    for builtin, limit in ("MAXIMUM", low), ("MINIMUM", high):
        if limit is not None:
            x = g.op(builtin, g.constant(limit, x.dtype), x, like=node.output)
    return x


def _widens_x(node: opcert.Node) -> bool:
    """Whether `x` is known to broadcast. In PRELU only the slope may."""
    return node.outputs[0].shape not in (None, node.inputs["x"].shape)


@lowering(composed=_widens_x)
def prelu(g: Builder, node: opcert.Node, x: Tensor, slope: Tensor) -> Tensor:
    if _widens_x(node):
        x = g.op("BROADCAST_TO", x, g.constant(np.array(node.output.shape)), like=node.output)
    return g.op("PRELU", x, slope, like=node.output)


@lowering()
def leaky_relu(g: Builder, node: opcert.Node, x: Tensor, alpha: float) -> Tensor:
    return g.op("LEAKY_RELU", x, like=node.output, alpha=alpha)


@lowering(composed=lambda node: node.attrs["alpha"] != 1)
def elu(g: Builder, node: opcert.Node, x: Tensor, alpha: float) -> Tensor:
    y = g.op("ELU", x, like=node.output)
    return y if alpha == 1 else leaky_relu(g, node, y, alpha)


@lowering()
def gelu(g: Builder, node: opcert.Node, x: Tensor, approximate: bool) -> Tensor:
    return g.op("GELU", x, like=node.output, approximate=approximate)


@lowering(composed=True)
def hard_sigmoid(g: Builder, node: opcert.Node, x: Tensor, alpha: float, beta: float) -> Tensor:
    """The shared decomposition ends in RELU_0_TO_1, which XNNPACK lacks."""
    line = g.op("ADD", g.op("MUL", x, g.constant(alpha, x.dtype)), g.constant(beta, x.dtype))
    return _between(g, node, line, 0, 1)
