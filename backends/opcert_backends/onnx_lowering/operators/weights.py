"""Broadcasting of weights."""

from opcert_backends.onnx_lowering.builder import Builder, Value
from opcert_backends.onnx_lowering.registry import lowering
from opcert_backends.onnx_lowering.shapes import rank_of, vector


@lowering(composed=True)
def broadcast_weights(g: Builder, weights: Value, values: Value) -> Value:
    return g.Expand(weights, g.Shape(values))


@lowering(composed=True)
def assert_broadcastable(g: Builder, weights: Value, values: Value) -> Value:
    """ONNX has no assertion, so the result is the condition itself."""
    rank, sizes = rank_of(g, weights), g.Shape(weights)
    targets = g.Slice(g.Shape(values), [0], vector(g, [rank]))
    # The first entry keeps a scalar's list from being empty: older runtimes cannot sum nothing.
    misfits = g.ReduceSum(g.Concat([0], g.Where(g.Equal(sizes, 1) | g.Equal(sizes, targets), 0, 1), axis=0), keepdims=0)
    return (g.Equal(rank, 0) | g.Equal(rank, rank_of(g, values))) & g.Equal(misfits, 0)
