"""The table of operators. Every module of `opcert_reference.operators` adds its own."""

import importlib
import pkgutil
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, TypeVar

from opcert_core.dtypes import DType
from opcert_core.places import Problem
from opcert_reference import operators
from opcert_reference.definition.names import unknown_operator
from opcert_reference.definition.record import Operator, Rule
from opcert_reference.definition.sizes import Size, elementwise

F = TypeVar("F", bound=Callable[..., Any])

IMAGE = ("batch", "row", "column", "channel")


_OPERATORS: dict[str, Operator] = {}


def operator(
    dtypes: tuple[DType, ...],
    *,
    accuracy: Rule,
    quantized: Rule | None = None,
    example: Mapping[str, Any] | None = None,
    axis_names: tuple[str, ...] = (),
    output_count: Callable[[Mapping[str, Any]], int] | None = None,
    size: Size = elementwise,
    copies: int | None = None,
    aliases: tuple[str, ...] = (),
) -> Callable[[F], F]:
    """Register a function as the operator of its name, less a trailing underscore.

    `dtypes` are those of its data operands when they are not quantized. `example` holds valid arguments, from which
    an invalid case borrows to make its control: a tuple is an operand's shape, anything else an operand's or an
    attribute's value. An operand that it leaves out has the shape (2, 3), and an attribute its default. `axis_names`
    are what messages call the output's axes. `output_count` is needed where the attributes decide that number.
    `size` is needed where the result may outgrow the broadcast operands, and `copies` where the function takes more
    memory than its rule counts. `aliases` are its names in other frameworks, for `opcert ops` and for messages.
    """

    def register(function: F) -> F:
        name = function.__name__.removesuffix("_")
        _OPERATORS[name] = Operator(
            name, function, dtypes, accuracy, quantized, example or {}, axis_names, output_count, size, copies, aliases
        )
        return function

    return register


@cache
def all_operators() -> Mapping[str, Operator]:
    for module in pkgutil.iter_modules(operators.__path__):
        importlib.import_module(f"{operators.__name__}.{module.name}")
    return dict(sorted(_OPERATORS.items(), key=lambda item: item[1].family))


def find_operator(name: object) -> Operator:
    if not isinstance(name, str) or name not in all_operators():
        raise Problem(unknown_operator(name, all_operators().values()), "op")
    return all_operators()[name]
