"""Comparisons, boolean operators and selection."""

from functools import partial

from opcert_backends.litert.graph import Graph, Tensor
from opcert_backends.litert.plain_integers import binary_builtin
from opcert_backends.litert.registry import builtins, lowering

builtins(
    {"logical_and": "LOGICAL_AND", "logical_or": "LOGICAL_OR", "logical_not": "LOGICAL_NOT", "select": "SELECT_V2"}
)

for _op in ("equal", "not_equal", "greater", "greater_equal", "less", "less_equal"):
    lowering(_op)(partial(binary_builtin, _op.upper()))


@lowering(composed=True)
def logical_xor(g: Graph, x: Tensor, y: Tensor) -> Tensor:
    return g.op("NOT_EQUAL", x, y, like=g.result)
