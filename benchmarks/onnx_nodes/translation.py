"""What a translator is given, and what it gives back."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import numpy as np

from opcert_core.dtypes import Array
from opcert_core.node import Quant
from opcert_reference.definition.record import OutputType


class NoCounterpart(Exception):
    """The node asks for something that none of our operators does."""


def need(condition: object, feature: str) -> None:
    if not condition:
        raise NoCounterpart(f"only {feature} can be mapped")


@dataclass(frozen=True)
class OnnxNode:
    attrs: Mapping[str, Any]
    """Those that the node sets, with text decoded."""
    operands: Mapping[int, Array]
    """By position; an omitted one has no entry."""
    outputs: Sequence[Array]

    @property
    def x(self) -> Array:
        return self.operands[0]

    @property
    def y(self) -> Array:
        return self.outputs[0]

    @property
    def inputs(self) -> list[Array]:
        return list(self.operands.values())

    def value(self, position: int, default: Any = None) -> Any:
        """An operand as a Python number or list, for what we hold in an attribute."""
        return self.operands[position].tolist() if position in self.operands else default

    def flag(self, name: str, default: bool = False) -> bool:
        return bool(self.attrs.get(name, default))


@dataclass(frozen=True)
class Translation:
    op: str
    inputs: Sequence[Array | None]
    """In the order of our operator's operands."""
    expected: Sequence[Array | None]
    attrs: Mapping[str, Any] = field(default_factory=dict)
    quants: Mapping[str, Quant] = field(default_factory=dict)
    outputs: tuple[OutputType, ...] = ()
    tags: frozenset[str] = frozenset()


Translator: TypeAlias = Callable[[OnnxNode], Translation]


def direct(op: str) -> Translator:
    """For an operator with the same operands, attributes and defaults as ONNX's."""
    return lambda node: Translation(op, node.inputs, node.outputs, node.attrs)


def channels_last(x: Array) -> Array:
    return np.moveaxis(x, 1, -1)
