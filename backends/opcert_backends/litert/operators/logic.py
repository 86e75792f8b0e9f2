"""Comparisons, boolean operators and selection."""

import opcert
from opcert_backends.litert.builder import Builder
from opcert_backends.litert.model import Tensor
from opcert_backends.litert.registry import builtins, lowering

builtins(
    {"logical_and": "LOGICAL_AND", "logical_or": "LOGICAL_OR", "logical_not": "LOGICAL_NOT", "select": "SELECT_V2"}
)

builtins({op: op.upper() for op in ("equal", "not_equal", "greater", "greater_equal", "less", "less_equal")})


@lowering(composed=True)
def logical_xor(g: Builder, node: opcert.Node, x: Tensor, y: Tensor) -> Tensor:
    return g.op("NOT_EQUAL", x, y, like=node.output)
