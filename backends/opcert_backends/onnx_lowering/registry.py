"""Which function lowers which operator.

A lowering takes the graph, then the node's operands (as `Value`s) and attributes by name, and returns the output or a
list of them. If it has `*operands`, they come by position. It translates invalid arguments as it does valid ones, since
refusing them is the runtime's job.
"""

import inspect
import pkgutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Any, TypeAlias, TypeVar

import opcert
from opcert_backends.onnx_lowering import operators
from opcert_backends.onnx_lowering.graph import Graph, Value

Build: TypeAlias = Callable[..., Value | Sequence[Value]]
Composed: TypeAlias = bool | Callable[[opcert.Node], bool]
Since: TypeAlias = int | Callable[[opcert.Node], int]
B = TypeVar("B", bound=Build)


@dataclass(frozen=True)
class Lowering:
    build: Build
    variadic: bool
    composed: Composed
    native_since: Since


_LOWERINGS: dict[str, Lowering] = {}


def lowering(op: str | None = None, *, composed: Composed = False, native_since: Since = 0) -> Callable[[B], B]:
    """Register a function as the lowering of `op`, by default the operator that it is named after.

    `composed` says that ONNX lacks the operator, for every node or for those that a predicate picks; so does an opset
    below `native_since`. Transposes, padding or an activation around a native operator are not composing.
    """

    def register(build: B) -> B:
        name = op or build.__name__
        if name in _LOWERINGS:
            raise ValueError(f"{name} has two lowerings")
        variadic = inspect.getfullargspec(build).varargs is not None
        _LOWERINGS[name] = Lowering(build, variadic, composed, native_since)
        return build

    return register


def direct(op: str, onnx_op: str, **fixed: Any) -> None:
    """Register `op` as one ONNX operator with the same operands and attribute names, plus the attributes `fixed`."""

    @lowering(op)
    def build(g: Graph, *operands: Value, **attrs: Any) -> list[Value]:
        return g.call(onnx_op, *operands, count=len(g.outputs), **attrs, **fixed)


def find_lowering(op: str) -> Lowering | None:
    _import_families()
    return _LOWERINGS.get(op)


@cache
def _import_families() -> None:
    for module in pkgutil.iter_modules(operators.__path__):
        import_module(f"{operators.__name__}.{module.name}")
