"""Which function lowers which operator.

A lowering takes the graph, then the node's operands (as `Value`s) and attributes by name, and returns the output or a
list of them. If it has `*operands`, they come by position.
"""

from collections.abc import Callable, Collection
from typing import Any, TypeAlias

import opcert
from opcert_backends.lowerings import B, Composed, Lowerings
from opcert_backends.onnx_lowering.graph import Graph, Value

Since: TypeAlias = int | Callable[[opcert.Node], int]

LOWERINGS = Lowerings("opcert_backends.onnx_lowering.operators")
_NATIVE_SINCE: dict[str, Since] = {}


def lowering(op: str | None = None, *, composed: Composed = False, native_since: Since = 0) -> Callable[[B], B]:
    """As `Lowerings.register`. An opset below `native_since` lacks the operator too."""

    def register(build: B) -> B:
        _NATIVE_SINCE[op or build.__name__] = native_since
        return LOWERINGS.register(op, composed=composed)(build)

    return register


def direct(op: str, onnx_op: str, **fixed: Any) -> None:
    """Register `op` as one ONNX operator with the same operands and attribute names, plus the attributes `fixed`."""

    @lowering(op)
    def build(g: Graph, *operands: Value, **attrs: Any) -> list[Value]:
        return g.call(onnx_op, *operands, count=len(g.outputs), **attrs, **fixed)


def native_since(node: opcert.Node) -> int:
    """The opset that brought the operator of this node, or 0 if every opset has it."""
    since = _NATIVE_SINCE[node.op] if node.op in LOWERINGS else 0
    return since(node) if callable(since) else since


def opset_without(lacking: Collection[str], node: opcert.Node, opset: int) -> int:
    """The opset for a runtime that reads `opset`, but not the forms that it has gained for the operators `lacking`."""
    since = native_since(node)
    return min(opset, since - 1) if since and node.op in lacking else opset
