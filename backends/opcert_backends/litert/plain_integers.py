"""Builtins that define some integer types only as quantized ones."""

from typing import Any

import opcert
from opcert_backends.litert.graph import Graph, Tensor

_BYTES = ("int8", "uint8")
# Their kernels do not check for this: they read a scale of zero.
_QUANTIZED_ONLY = {
    **dict.fromkeys(["ADD", "MUL", "EQUAL", "GREATER", "GREATER_EQUAL", "LESS", "LESS_EQUAL"], _BYTES),
    **dict.fromkeys(["SUB", "DIV", "NOT_EQUAL"], (*_BYTES, "int16")),
    "SQUARED_DIFFERENCE": ("int8",),
}


def binary_builtin(builtin: str, g: Graph, /, x: Tensor, y: Tensor, **options: Any) -> Tensor:
    """The node's result as `builtin` of `x` and `y`, unless it would take plain integers for quantized ones."""
    if x.quant is None and x.dtype.name in _QUANTIZED_ONLY.get(builtin, ()):
        raise opcert.Unsupported(f"{builtin}: this type must be quantized")
    return g.op(builtin, x, y, like=g.result, **options)
