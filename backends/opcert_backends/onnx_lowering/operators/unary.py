"""Functions of one operand."""

from opcert_backends.onnx_lowering.registry import direct

for name in ("abs", "neg", "sign", "ceil", "floor", "round", "exp", "log", "sqrt", "reciprocal", "sin", "cos", "erf"):
    direct(name, name.capitalize())
