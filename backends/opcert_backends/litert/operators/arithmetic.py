"""Elementwise arithmetic on two operands."""

from opcert_backends.litert.graph import Graph, Tensor
from opcert_backends.litert.registry import builtins, lowering
from opcert_backends.litert.requantization import demand_convention
from opcert_backends.litert.windows import fused

builtins(
    {
        "pow": "POW",
        "maximum": "MAXIMUM",
        "minimum": "MINIMUM",
        "floor_div": "FLOOR_DIV",
        "floor_mod": "FLOOR_MOD",
        "squared_difference": "SQUARED_DIFFERENCE",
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
    zero = g.constant(0, x.dtype)
    negative = g.op("LESS", x, zero, dtype=bool)
    if x.dtype.kind not in "iu":
        # FLOOR_MOD rounds if the signs differ, so it is given magnitudes.
        size = g.op("FLOOR_MOD", g.op("ABS", x), g.op("ABS", y))
        return g.op("SELECT_V2", negative, g.op("NEG", size), size, like=g.result)
    # The least integer has no magnitude, so the remainder is moved to the side of `x` afterwards.
    rest = g.op("FLOOR_MOD", x, y)
    wrong_side = g.op("NOT_EQUAL", negative, g.op("LESS", y, zero, dtype=bool))
    moved = g.op("LOGICAL_AND", wrong_side, g.op("NOT_EQUAL", rest, zero, dtype=bool))
    return g.op("SELECT_V2", moved, g.op("SUB", rest, y), rest, like=g.result)
