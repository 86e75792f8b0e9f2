"""Broadcasting of weights, which is stricter than LiteRT's BROADCAST_TO."""

import opcert
from opcert_backends.litert.builder import Builder
from opcert_backends.litert.model import Tensor
from opcert_backends.litert.registry import lowering


@lowering(composed=True)
def broadcast_weights(g: Builder, node: opcert.Node, weights: Tensor, values: Tensor) -> Tensor:
    return g.op("BROADCAST_TO", weights, g.shape(values), like=node.output)


@lowering(composed=True)
def assert_broadcastable(g: Builder, node: opcert.Node, weights: Tensor, values: Tensor) -> Tensor:
    """LiteRT has no assertion, so the model gives the condition."""
    g.op("BROADCAST_TO", weights, g.shape(values))
    rank = g.rank(weights)
    return g.op("EQUAL", g.op("MUL", rank, g.op("SUB", rank, g.rank(values))), 0, like=node.output)
