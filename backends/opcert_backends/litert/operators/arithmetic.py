"""Elementwise arithmetic on two operands."""

import numpy as np

from opcert_backends.litert.graph import Graph, Tensor
from opcert_backends.litert.registry import builtins, lowering
from opcert_backends.litert.requantization import demand_convention
from opcert_backends.litert.windows import fused

builtins(
    {
        "pow": "POW",
        "maximum": "MAXIMUM",
        "minimum": "MINIMUM",
        "squared_difference": "SQUARED_DIFFERENCE",
        "floor_div": "FLOOR_DIV",
        "floor_mod": "FLOOR_MOD",
    }
)


@lowering()
def add(g: Graph, x: Tensor, y: Tensor) -> Tensor:
    return g.op("ADD", x, y, like=g.result, pot_scale_int16=False)


@lowering()
def sub(g: Graph, x: Tensor, y: Tensor) -> Tensor:
    return g.op("SUB", x, y, like=g.result, pot_scale_int16=False)


@lowering()
def mul(g: Graph, x: Tensor, y: Tensor, requantize: str = "any") -> Tensor:
    demand_convention(g, requantize, optimized="double")
    return g.op("MUL", x, y, like=g.result, fused_activation_function=fused("none"))


@lowering()
def div(g: Graph, x: Tensor, y: Tensor) -> Tensor:
    return g.op("DIV", x, y, like=g.result, fused_activation_function=fused("none"))


@lowering(composed=True)
def trunc_mod(g: Graph, x: Tensor, y: Tensor) -> Tensor:
    if x.dtype.kind == "u":
        return g.op("FLOOR_MOD", x, y, like=g.result)
    if x.dtype.kind == "i":
        return _integer_remainder(g, x, y)
    # FLOOR_MOD rounds if the signs differ, so it is given magnitudes.
    size = g.op("FLOOR_MOD", g.op("ABS", x), g.op("ABS", y))
    return g.op("SELECT_V2", _negative(g, x), g.op("NEG", size), size, like=g.result)


def _integer_remainder(g: Graph, x: Tensor, y: Tensor) -> Tensor:
    """The least integer has no magnitude, so FLOOR_MOD's result is moved to the side of `x` afterwards."""
    # SUB and the comparisons take narrower integers only if they are quantized.
    wide = np.promote_types(x.dtype, np.int32)
    rest, x, y = (g.cast(one, wide) for one in (g.op("FLOOR_MOD", x, y), x, y))
    wrong_side = g.op("NOT_EQUAL", _negative(g, x), _negative(g, y))
    moved = g.op("LOGICAL_AND", wrong_side, g.op("NOT_EQUAL", rest, g.constant(0, wide), dtype=bool))
    return g.cast(g.op("SELECT_V2", moved, g.op("SUB", rest, y), rest, dtype=wide), g.result.dtype)


def _negative(g: Graph, x: Tensor) -> Tensor:
    return g.op("LESS", x, g.constant(0, x.dtype), dtype=bool)
