"""Which function lowers which operator. Each is called as `opcert.Lowerings` says, with `Value`s as operands."""

from collections.abc import Callable, Collection, Mapping
from typing import Any, TypeAlias, TypeVar

import opcert
from opcert_backends.onnx_lowering.builder import Builder, Value

F = TypeVar("F", bound=Callable[..., Any])
Work: TypeAlias = opcert.Node | opcert.Graph
Since: TypeAlias = int | Callable[[opcert.Node], int]
Predicate: TypeAlias = Callable[[opcert.Node], bool]

LOWERINGS = opcert.Lowerings("opcert_backends.onnx_lowering.operators", quantized=True)
CONTRIB = opcert.Lowerings("opcert_backends.onnx_lowering.operators", quantized=True)
contrib_lowering = CONTRIB.register
"""For a lowering that may use `call_contrib`. Only onnxruntime gets it, and prefers it wherever it applies."""
_NATIVE_SINCE: dict[str, Since] = {}


def lower(
    g: Builder, node: opcert.Node, operands: Mapping[str, Value], table: opcert.Lowerings = LOWERINGS
) -> list[Value]:
    """Add a node to a model. An operand may be an input of `g`, or a result of an earlier node."""
    return table.lower(node, {name: operands[name].described(spec) for name, spec in node.inputs.items()}, g)


def lowerable(work: Work, opset: int, contrib: bool = False) -> opcert.Graph:
    """A graph in which each node that the opset lacks gives way to its decomposition, if it has one."""
    graph = work if isinstance(work, opcert.Graph) else opcert.Graph.of(work)
    return graph.decomposed(
        lambda node: (contrib and CONTRIB.has(node)) or (LOWERINGS.has(node) and native_since(node) <= opset)
    )


def lowering(
    op: str | None = None,
    *,
    composed: bool | Predicate = False,
    native_since: Since = 0,
    applies: Predicate | None = None,
) -> Callable[[F], F]:
    """As `Lowerings.register`. An opset below `native_since` lacks the operator too."""

    def register(function: F) -> F:
        _NATIVE_SINCE[op or function.__name__] = native_since
        return LOWERINGS.register(op, composed=composed, applies=applies)(function)

    return register


def direct(op: str, onnx_op: str, **fixed: Any) -> None:
    """Register `op` as one ONNX operator with the same operands and attribute names, plus the attributes `fixed`."""

    @lowering(op)
    def one_call(g: Builder, node: opcert.Node, **arguments: Any) -> list[Value]:
        operands = [arguments[name] for name in node.inputs]
        return g.call(onnx_op, *operands, count=len(node.outputs), **node.attrs, **fixed)


def native_since(node: opcert.Node) -> int:
    """The opset that brought the operator of this node, or 0 if every opset has it."""
    since = _NATIVE_SINCE[node.op] if LOWERINGS.has(node) else 0
    return since(node) if callable(since) else since


def opset_without(lacking: Collection[str], work: Work, opset: int) -> int:
    """The opset for a runtime that reads `opset`, but not the forms that it has gained for the operators `lacking`."""
    gained = (native_since(node) for node in lowerable(work, opset).nodes if node.op in lacking)
    earlier = min([opset, *(since - 1 for since in gained if since)])
    # A decomposition may bring in another operator that the runtime lacks, as `glu` does `silu`.
    return opset if earlier == opset else opset_without(lacking, work, earlier)
