"""Which function lowers each operator."""

import pkgutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from importlib import import_module
from typing import TypeAlias, TypeVar

import opcert
from opcert_backends.litert import operators
from opcert_backends.litert.graph import Graph, KernelSet, Tensor

Build: TypeAlias = Callable[..., Tensor | Sequence[Tensor]]
Composed: TypeAlias = bool | Callable[[opcert.Node], bool]
_B = TypeVar("_B", bound=Build)


@dataclass(frozen=True)
class _Lowering:
    build: Build
    composed: Composed


_LOWERINGS: dict[str, _Lowering] = {}


def lowering(op: str | None = None, *, composed: Composed = False) -> Callable[[_B], _B]:
    """Register a function as the lowering of `op`, by default the operator of the same name.

    It is called with the graph and, as keywords, each operand that is present and each attribute. It returns the
    output, or a sequence of them. `composed` says, of every node or of a given one, that LiteRT lacks the operator.
    """

    def register(build: _B) -> _B:
        name = op or build.__name__
        if name in _LOWERINGS:
            raise ValueError(f"{name} has two lowerings")
        _LOWERINGS[name] = _Lowering(build, composed)
        return build

    return register


def builtins(table: Mapping[str, str]) -> None:
    """Register operators without attributes that are each one builtin, with the operands in the same order."""
    for op, builtin in table.items():
        lowering(op)(partial(_single_builtin, builtin))


def lower(node: opcert.Node, kernels: KernelSet) -> Graph:
    found = _lowerings().get(node.op)
    if found is None:
        raise opcert.Unsupported(f"no lowering for {node.op}")
    operands = {name: Tensor(spec.dtype, spec.shape, spec.quant, spec.value) for name, spec in node.inputs.items()}
    graph = Graph(node, kernels, {name: tensor for name, tensor in operands.items() if tensor.value is None})
    outputs = found.build(graph, **operands, **node.attrs)
    graph.outputs = (outputs,) if isinstance(outputs, Tensor) else tuple(outputs)
    return graph


def is_composed(node: opcert.Node) -> bool:
    found = _lowerings().get(node.op)
    if found is None:
        return False
    return found.composed if isinstance(found.composed, bool) else found.composed(node)


def _single_builtin(builtin: str, g: Graph, /, **operands: Tensor) -> Tensor:
    return g.op(builtin, *operands.values(), like=g.result)


@cache
def _lowerings() -> Mapping[str, _Lowering]:
    for module in pkgutil.iter_modules(operators.__path__, f"{operators.__name__}."):
        import_module(module.name)
    return _LOWERINGS
