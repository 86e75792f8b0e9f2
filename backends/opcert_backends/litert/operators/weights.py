"""Broadcasting of weights, which is stricter than LiteRT's BROADCAST_TO."""

from opcert_backends.litert.graph import Graph, Tensor
from opcert_backends.litert.registry import lowering


@lowering(composed=True)
def broadcast_weights(g: Graph, weights: Tensor, values: Tensor) -> Tensor:
    _check_ranks(g, weights, values)
    return g.op("BROADCAST_TO", weights, g.shape(values), like=g.result)


@lowering(composed=True)
def assert_broadcastable(g: Graph, weights: Tensor, values: Tensor) -> Tensor:
    wrong_rank = _check_ranks(g, weights, values)
    g.op("BROADCAST_TO", weights, g.shape(values))
    return g.op("LOGICAL_NOT", wrong_rank, like=g.result)


def _check_ranks(g: Graph, weights: Tensor, values: Tensor) -> Tensor:
    """Refuse a rank that BROADCAST_TO would extend, and return the condition that was checked."""
    rank = g.rank(weights)
    wrong = g.op("NOT_EQUAL", g.op("MUL", rank, g.op("SUB", rank, g.rank(values))), 0, dtype=bool)
    g.forbid(wrong, "weights are neither a scalar nor of the rank of values")
    return wrong
