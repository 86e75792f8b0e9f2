"""Elementwise arithmetic on two operands."""

import opcert
from opcert_backends.onnx_lowering.graph import Graph, Value
from opcert_backends.onnx_lowering.quantization import accept_requantize, through_floats
from opcert_backends.onnx_lowering.registry import direct, lowering

direct("div", "Div")
direct("maximum", "Max")
direct("minimum", "Min")
direct("trunc_mod", "Mod", fmod=1)


def _is_integer(x: Value | opcert.TensorSpec) -> bool:
    return x.dtype.kind in "iu"


@lowering()
def add(g: Graph, x: Value, y: Value) -> Value:
    return through_floats(g, g.Add, x, y)


@lowering()
def sub(g: Graph, x: Value, y: Value) -> Value:
    return through_floats(g, g.Sub, x, y)


@lowering()
def mul(g: Graph, x: Value, y: Value, requantize: str = "any") -> Value:
    accept_requantize(requantize)
    return through_floats(g, g.Mul, x, y)


@lowering("pow")
def pow_(g: Graph, x: Value, y: Value) -> Value:
    return g.Pow(x, y)


@lowering(composed=True)
def floor_div(g: Graph, x: Value, y: Value) -> Value:
    quotient = g.Div(x, y)
    if not _is_integer(x):
        return g.Floor(quotient)
    if x.dtype.kind == "u":
        return quotient
    return quotient - g.cast(_signs_differ(x - quotient * y, y), x.dtype)


@lowering(composed=lambda node: not _is_integer(node.inputs["x"]))
def floor_mod(g: Graph, x: Value, y: Value) -> Value:
    if _is_integer(x):
        return g.Mod(x, y)
    rest = g.Mod(x, y, fmod=1)
    return g.Where(_signs_differ(rest, y), rest + y, rest)


@lowering(composed=True)
def squared_difference(g: Graph, x: Value, y: Value) -> Value:
    # An 8-bit Sub may saturate. Wider ones wrap around, and onnxruntime has no Max for uint16.
    difference = g.Max(x, y) - g.Min(x, y) if x.dtype == "uint8" else x - y
    return difference * difference


def _signs_differ(rest: Value, y: Value) -> Value:
    return ((rest < 0) & (y > 0)) | ((rest > 0) & (y < 0))
