"""A plugin's table of which function lowers which operator."""

import pkgutil
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from importlib import import_module
from typing import Any, TypeAlias, TypeVar

import opcert

Build: TypeAlias = Callable[..., Any]
Composed: TypeAlias = bool | Callable[[opcert.Node], bool]
B = TypeVar("B", bound=Build)


@dataclass(frozen=True)
class _Lowering:
    build: Build
    composed: Composed


class Lowerings:
    """The modules of `package` fill it, and are imported at the first look-up.

    A lowering translates invalid arguments as it does valid ones, since refusing them is the runtime's job.
    """

    def __init__(self, package: str) -> None:
        self._package = package
        self._registered: dict[str, _Lowering] = {}

    def register(self, op: str | None = None, *, composed: Composed = False) -> Callable[[B], B]:
        """Make a function the lowering of `op`, by default of the operator that it is named after.

        `composed` says that the runtime lacks the operator, for every node or for those that a predicate picks.
        Transposes, padding or an activation around a native operator are not composing.
        """

        def decorate(build: B) -> B:
            name = op or build.__name__
            if name in self._registered:
                raise ValueError(f"{name} has two lowerings")
            self._registered[name] = _Lowering(build, composed)
            return build

        return decorate

    def calls(self, table: Mapping[str, Build]) -> None:
        """Register operators that are each one call, with the operands and then the attributes in the same order."""
        for op, function in table.items():
            self.register(op)(partial(_by_position, function))

    def __contains__(self, op: str) -> bool:
        return op in self._all

    def find(self, op: str) -> Build:
        if op not in self._all:
            raise opcert.Unsupported(f"no lowering for {op}")
        return self._all[op].build

    def composed(self, node: opcert.Node) -> bool:
        composed = node.op in self._all and self._all[node.op].composed
        return composed(node) if callable(composed) else composed

    @cached_property
    def _all(self) -> Mapping[str, _Lowering]:
        for module in pkgutil.iter_modules(import_module(self._package).__path__, f"{self._package}."):
            import_module(module.name)
        return self._registered


def is_quantized(node: opcert.Node) -> bool:
    return any(spec.quant for spec in (*node.inputs.values(), *node.outputs))


def _by_position(function: Build, /, **arguments: object) -> Any:
    return function(*arguments.values())
