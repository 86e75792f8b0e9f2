"""Which nodes of an operator a backend takes, and the message that declines the others."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from string import digits
from typing import Any, Self, TypeAlias, TypedDict

import numpy as np
from numpy.typing import DTypeLike

from opcert_core.backend import Unsupported
from opcert_core.dtypes import DType, parse_dtype
from opcert_core.errors import OpcertError, unknown
from opcert_core.node import Node, as_lists

Limit: TypeAlias = Collection[Any] | Callable[[Any], object]
"""The values that an attribute, or each number in it, may have; or a predicate of the whole attribute."""

_ONLY_IF_QUANTIZED = {"requantize"}


class Declared(TypedDict, total=False):
    dtypes: Collection[DTypeLike] | Mapping[str, Collection[DTypeLike]]
    """Those of every operand and result, or of the operands that it names. By default, any."""
    attrs: Mapping[str, Limit]
    quantized: bool
    """Whether tensors may have a scale and a zero point. By default they may not."""


@dataclass(frozen=True)
class Support:
    dtypes: tuple[DType, ...] | None = None
    operand_dtypes: Mapping[str, tuple[DType, ...]] = field(default_factory=dict)
    attrs: Mapping[str, Limit] = field(default_factory=dict)
    own_attrs: Collection[str] = ()
    """Those of `attrs` that were stated for this very operator, which must therefore have them."""
    quantized: bool = False

    def overridden(self, declared: Declared, *, of_one_operator: bool) -> Self:
        """What is `declared` takes the place of the same statement in `self`."""
        for name in declared:
            if name not in Declared.__annotations__:
                raise OpcertError(unknown("limit", name, Declared.__annotations__))
        dtypes, attrs = declared.get("dtypes"), declared.get("attrs", {})
        for name, limit in attrs.items():
            if not callable(limit) and (isinstance(limit, str) or not isinstance(limit, Collection)):
                raise OpcertError(f"the limit of {name} must be a list, a range or a function: write [{limit!r}]")
        by_operand = dtypes if isinstance(dtypes, Mapping) else {}
        return type(self)(
            dtypes=self.dtypes if dtypes is None or isinstance(dtypes, Mapping) else _parsed(dtypes),
            operand_dtypes={**self.operand_dtypes, **{name: _parsed(names) for name, names in by_operand.items()}},
            attrs={**self.attrs, **attrs},
            own_attrs=attrs.keys() - _ONLY_IF_QUANTIZED if of_one_operator else (),
            quantized=declared.get("quantized", self.quantized),
        )

    def check(self, node: Node) -> None:
        """Messages leave out the attribute's value, so that reports and baselines group the cases of one limit."""
        for name in self.own_attrs:
            if name not in node.attrs:
                raise OpcertError(f"the limits of {node.op} name an {unknown('attribute', name, node.attrs)}")
        if node.quantized and not self.quantized:
            raise Unsupported(f"{node.op} supports no quantized tensors")
        tensors = [(name, spec, self._dtypes_of(name)) for name, spec in node.inputs.items()]
        for name, spec, dtypes in [*tensors, *(("a result", spec, self.dtypes) for spec in node.outputs)]:
            if dtypes is not None and spec.dtype not in dtypes:
                raise Unsupported(f"{node.op} supports only {_either(dtypes)} for {name}")
        for name, limit in self.attrs.items():
            if name not in node.attrs:
                continue
            if callable(limit):
                if not limit(node.attrs[name]):
                    raise Unsupported(f"{node.op} does not support this value of {name}")
            elif not _admits(limit, node.attrs[name]):
                raise Unsupported(f"{node.op} supports only {_either(limit)} for {name}")

    def _dtypes_of(self, operand: str) -> tuple[DType, ...] | None:
        """`x` stands for `x0`, `x1` and so on, as it does in a spec."""
        return self.operand_dtypes.get(operand, self.operand_dtypes.get(operand.rstrip(digits), self.dtypes))


def _admits(limit: Collection[Any], value: Any) -> bool:
    """A list may be named whole, or by the numbers in it."""
    if not isinstance(value, list | tuple):
        return value in limit
    whole = () if isinstance(limit, range) else map(as_lists, limit)
    return as_lists(value) in whole or all(_admits(limit, item) for item in value)


def _parsed(dtypes: Collection[DTypeLike]) -> tuple[DType, ...]:
    if isinstance(dtypes, str):
        raise OpcertError(f"dtypes must be a list: write [{dtypes!r}]")
    try:
        return tuple(parse_dtype(dtype) if isinstance(dtype, str) else np.dtype(dtype) for dtype in dtypes)
    except ValueError as error:
        raise OpcertError(str(error)) from None


def _either(values: Collection[Any]) -> str:
    if isinstance(values, range) and values.step == 1 and len(values) > 2:
        return f"{values[0]} to {values[-1]}"
    words = [str(value) for value in values]
    return " or ".join(sorted(words) if isinstance(values, set | frozenset) else words)
