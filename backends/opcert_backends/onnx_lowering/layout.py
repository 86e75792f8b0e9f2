"""Images have their channels last, and ONNX wants them first. The runtime refuses a tensor of another rank."""

from opcert_backends.onnx_lowering.graph import Graph, Value


def channels_first(g: Graph, x: Value, rank: int = 4) -> Value:
    return g.Transpose(x, perm=[0, rank - 1, *range(1, rank - 1)])


def channels_last(g: Graph, x: Value, rank: int = 4) -> Value:
    return g.Transpose(x, perm=[0, *range(2, rank), 1])
