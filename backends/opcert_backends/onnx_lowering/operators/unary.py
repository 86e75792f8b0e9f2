"""Functions of one operand."""

from opcert_backends.onnx_lowering.graph import Graph, Value
from opcert_backends.onnx_lowering.registry import direct, lowering

for name in ("abs", "neg", "sign", "ceil", "floor", "round", "exp", "log", "sqrt", "reciprocal", "sin", "cos", "erf"):
    direct(name, name.capitalize())


@lowering(composed=True)
def rsqrt(g: Graph, x: Value) -> Value:
    return g.Reciprocal(g.Sqrt(x))
