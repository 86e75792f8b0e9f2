"""Functions of one operand."""

from opcert_backends.onnx_lowering.builder import Builder, Value
from opcert_backends.onnx_lowering.registry import direct, lowering

for name in ("abs", "neg", "sign", "ceil", "floor", "round", "exp", "log", "sqrt", "reciprocal", "sin", "cos", "erf"):
    direct(name, name.capitalize())


@lowering(composed=True)
def rsqrt(g: Builder, x: Value) -> Value:
    return g.Reciprocal(g.Sqrt(x))
