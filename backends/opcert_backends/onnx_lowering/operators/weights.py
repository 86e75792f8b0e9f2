"""Broadcasting of weights, by a rule that is stricter than Expand's."""

from opcert_backends.onnx_lowering.graph import Graph, Value
from opcert_backends.onnx_lowering.registry import lowering
from opcert_backends.onnx_lowering.shapes import rank_of, vector


@lowering(composed=True)
def broadcast_weights(g: Graph, weights: Value, values: Value) -> Value:
    _require_broadcastable(g, weights, values)
    return g.Expand(weights, g.Shape(values))


@lowering(composed=True)
def assert_broadcastable(g: Graph, weights: Value, values: Value) -> Value:
    _require_broadcastable(g, weights, values)
    return g.constant(True)


def _require_broadcastable(g: Graph, weights: Value, values: Value) -> None:
    rank, sizes = rank_of(g, weights), g.Shape(weights)
    targets = g.Slice(g.Shape(values), [0], vector(g, [rank]))
    g.require(g.Equal(rank, 0) | g.Equal(rank, rank_of(g, values)), g.Equal(sizes, 1) | g.Equal(sizes, targets))
