"""Operators on the bits of integers. Two of them are StableHLO's, which do not broadcast."""

import opcert
from opcert_backends.litert.builder import Builder
from opcert_backends.litert.model import Tensor
from opcert_backends.litert.registry import builtins, lowering

builtins({"bitwise_xor": "BITWISE_XOR", "shift_right": "RIGHT_SHIFT"})


def _may_differ(x: opcert.TensorSpec, y: opcert.TensorSpec) -> bool:
    return x.shape is None or None in x.shape or x.shape != y.shape


def _broadcasts(node: opcert.Node) -> bool:
    return _may_differ(*node.inputs.values())


@lowering(composed=_broadcasts)
def bitwise_and(g: Builder, node: opcert.Node, x: Tensor, y: Tensor) -> Tensor:
    return g.op("STABLEHLO_AND", *_at_one_shape(g, x, y), like=node.output)


@lowering(composed=True)
def bitwise_or(g: Builder, node: opcert.Node, x: Tensor, y: Tensor) -> Tensor:
    both = g.op("STABLEHLO_AND", *_at_one_shape(g, x, y))
    return g.op("BITWISE_XOR", g.op("BITWISE_XOR", x, y), both, like=node.output)


@lowering(composed=_broadcasts)
def shift_left(g: Builder, node: opcert.Node, x: Tensor, y: Tensor) -> Tensor:
    return g.op("STABLEHLO_SHIFT_LEFT", *_at_one_shape(g, x, y), like=node.output)


def _at_one_shape(g: Builder, x: Tensor, y: Tensor) -> tuple[Tensor, Tensor]:
    if not _may_differ(x, y):
        return x, y
    shape = g.op("BROADCAST_ARGS", g.shape(x), g.shape(y))
    return g.op("BROADCAST_TO", x, shape), g.op("BROADCAST_TO", y, shape)
