"""Elementwise arithmetic on two operands."""

import opcert
from opcert_backends.onnx_lowering.builder import Builder, Value
from opcert_backends.onnx_lowering.quantization import accept_requantize, through_floats
from opcert_backends.onnx_lowering.registry import direct, lowering

_FLOAT_FLOOR_MOD_SINCE = 28

direct("div", "Div")
direct("maximum", "Max")
direct("minimum", "Min")
direct("trunc_mod", "Mod", fmod=1)


def _is_integer(x: Value | opcert.TensorSpec) -> bool:
    return x.dtype.kind in "iu"


@lowering()
def add(g: Builder, node: opcert.Node, x: Value, y: Value) -> Value:
    return through_floats(g, node, g.Add, x, y)


@lowering()
def sub(g: Builder, node: opcert.Node, x: Value, y: Value) -> Value:
    return through_floats(g, node, g.Sub, x, y)


@lowering()
def mul(g: Builder, node: opcert.Node, x: Value, y: Value, requantize: str = "any") -> Value:
    accept_requantize(requantize)
    return through_floats(g, node, g.Mul, x, y)


@lowering("pow")
def pow_(g: Builder, x: Value, y: Value) -> Value:
    return g.Pow(x, y)


@lowering(composed=True)
def floor_div(g: Builder, x: Value, y: Value) -> Value:
    quotient = g.Div(x, y)
    if not _is_integer(x):
        return g.Floor(quotient)
    if x.dtype.kind == "u":
        return quotient
    return quotient - g.cast(_signs_differ(x - quotient * y, y), x.dtype)


@lowering(native_since=lambda node: 0 if _is_integer(node.inputs["x"]) else _FLOAT_FLOOR_MOD_SINCE)
def floor_mod(g: Builder, x: Value, y: Value) -> Value:
    if _is_integer(x) or g.opset >= _FLOAT_FLOOR_MOD_SINCE:
        return g.Mod(x, y)
    rest = g.Mod(x, y, fmod=1)
    return g.Where(_signs_differ(rest, y), rest + y, rest)


def _signs_differ(rest: Value, y: Value) -> Value:
    return ((rest < 0) & (y > 0)) | ((rest > 0) & (y < 0))
