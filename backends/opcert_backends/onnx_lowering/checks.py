"""Argument checks that the runtime carries out, for operators that ONNX lacks. It has no assertion either."""

from opcert_backends.onnx_lowering.graph import Graph, Value
from opcert_backends.onnx_lowering.shapes import flatten


def same_shape(g: Graph, x: Value, y: Value) -> Value:
    """A condition for `Graph.require`: equal ranks and equal sizes."""
    # The last entry keeps shapes of different lengths from being equal by broadcasting.
    return g.Equal(g.Concat(g.Shape(x), [-1], axis=0), g.Concat(g.Shape(y), [-1], axis=0))


def guarded(g: Graph, results: list[Value]) -> list[Value]:
    """`results`, made to depend on a Reshape to one element that is given two if a required condition is false."""
    conditions = g.Concat([True], *(flatten(g, condition) for condition in g.conditions), axis=0)
    # Not a constant reshaped to one or two elements: OpenVINO infers that it must be one, and folds the check away.
    zero = g.Reshape(g.Slice([0, 0], [0], g.ReduceMax(g.Where(conditions, 1, 2), keepdims=1)), [1])
    # The data must pass through the Slice: OpenVINO drops a Reshape to rank 0 or 1, whatever its shape depends on.
    return [g.Reshape(g.Slice(g.Unsqueeze(y, [-1]), zero, [1], [-1]), g.Shape(y)) for y in results]
