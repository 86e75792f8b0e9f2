"""Comparisons, boolean operators and selection."""

from opcert_backends.litert.graph import Graph, Tensor
from opcert_backends.litert.registry import builtins, lowering

builtins(
    {"logical_and": "LOGICAL_AND", "logical_or": "LOGICAL_OR", "logical_not": "LOGICAL_NOT", "select": "SELECT_V2"}
)

builtins({op: op.upper() for op in ("equal", "not_equal", "greater", "greater_equal", "less", "less_equal")})


@lowering(composed=True)
def logical_xor(g: Graph, x: Tensor, y: Tensor) -> Tensor:
    return g.op("NOT_EQUAL", x, y, like=g.result)
