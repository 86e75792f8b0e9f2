"""Argument checks that the runtime carries out, for operators that ONNX lacks. It has no assertion either."""

from opcert_backends.onnx_lowering.graph import Graph, Value
from opcert_backends.onnx_lowering.shapes import flatten


def same_shape(g: Graph, x: Value, y: Value) -> Value:
    """A condition for `Graph.require`: equal ranks and equal sizes."""
    # The last entry keeps shapes of different lengths from being equal by broadcasting.
    return g.Equal(g.Concat(g.Shape(x), [-1], axis=0), g.Concat(g.Shape(y), [-1], axis=0))


def guarded(g: Graph, results: list[Value]) -> list[Value]:
    """`results`, made to depend on a Reshape of one element that asks for two if a required condition is false."""
    conditions = g.Concat([True], *(flatten(g, condition) for condition in g.conditions), axis=0)
    zero = g.Reshape([0], g.ReduceMax(g.Where(conditions, 1, 2), keepdims=1))
    # Not Add: older onnxruntime takes the empty shape of a scalar for a zero, and drops the addition of it.
    return [g.Reshape(y, g.Shape(y) - zero) for y in results]
