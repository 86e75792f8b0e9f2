"""Each operator's documentation, made from its function."""

import inspect
import json
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any, Literal, get_args, get_origin

from opcert_core.dtypes import ALL, FLOATS, INTEGERS, SIGNED, UNSIGNED, DType
from opcert_core.lowering.decompositions import BODIES
from opcert_reference.definition.constraints import assume, require, stated
from opcert_reference.definition.names import spelling
from opcert_reference.definition.record import Operator
from opcert_reference.definition.registry import standard_operators
from opcert_reference.definition.signature import REQUIRED, Attribute, Operand

_GROUPS = {"any": ALL, "floats": FLOATS, "integers": INTEGERS, "signed integers": SIGNED, "unsigned integers": UNSIGNED}

_INTRODUCTION = """\
# Operators

<!-- Generated from the reference by `make docs`. -->

`name?` is an optional operand, and attributes follow the `;` with their defaults. Images are NHWC, elementwise
operands broadcast as in NumPy, and negative axes count from the end. The data operands share one dtype. NaN propagates
unless an operator says otherwise.

Arguments that break a **constraint** are invalid: a backend must reject them. Arguments that break an **assumption**,
or that make an integer overflow, have no agreed result, and no case uses them. [Accuracy](accuracy.md) explains the
accuracy rules, and [another page](accuracy/quantized.md) describes quantized tensors.

`padding` is `"VALID"`, `"SAME"` (output = ceil(input / stride), with the odd pixel at the end) or a `[before, after]`
pair for each spatial axis.
"""


def heading(operator: Operator) -> str:
    signature = operator.signature
    operands = [
        f"{o.name}0, {o.name}1, ..." if o.variadic else o.name + ("?" if o.optional else "") for o in signature.operands
    ]
    attrs = [a.name + ("" if a.default is REQUIRED else f"={default_text(a)}") for a in signature.attributes]
    return f"{operator.name}({'; '.join(filter(None, [', '.join(operands), ', '.join(attrs)]))})"


def describe(operator: Operator) -> str:
    facts = "\n".join(f"- {label}: {text}" for label, text in _facts(operator) if text)
    return "\n\n".join(filter(None, [inspect.getdoc(operator.function), facts]))


def summary(operator: Operator) -> str:
    """The first line of its description, if it has one."""
    return (inspect.getdoc(operator.function) or "").partition("\n")[0]


def default_text(attribute: Attribute) -> str:
    return json.dumps(attribute.default, separators=(",", ":"), default=str)


def operand_dtypes(operator: Operator, operand: Operand) -> str:
    if operand.types is None:
        return "; ".join(filter(None, [_dtypes(operator.dtypes), "quantized" if operator.quantized else ""]))
    return _dtypes(operand.types.dtypes) + (" or the data's" if operand.types.or_data else "")


def search(words: str, operators: Iterable[Operator]) -> list[Operator]:
    """Those that have every word in their name, then in another name or their family, then in their description."""
    wanted = [spelling(word) for word in words.split()]
    in_names, in_text = [], []
    for operator in operators:
        names = " ".join(map(spelling, (operator.name, operator.family, *operator.aliases)))
        text = (inspect.getdoc(operator.function) or "").replace("_", "").lower()
        if all(word in names for word in wanted):
            in_names.append(operator)
        elif all(word in f"{names} {text}" for word in wanted):
            in_text.append(operator)
    return sorted(in_names, key=lambda one: not all(word in spelling(one.name) for word in wanted)) + in_text


def operators_page() -> str:
    families = {name: list(ops) for name, ops in groupby(standard_operators().values(), key=lambda one: one.family)}
    lines = [_INTRODUCTION, "| Family | Operators |", "| --- | --- |"]
    lines += [f"| {name} | {', '.join(f'[{o.name}](#{o.name})' for o in ops)} |" for name, ops in families.items()]
    for operator in standard_operators().values():
        lines += ["", f"## {operator.name}", "", f"`{heading(operator)}`", "", describe(operator)]
    return "\n".join(lines)


def _facts(operator: Operator) -> Iterator[tuple[str, str]]:
    types = [f"`{one.name}`: {operand_dtypes(operator, one)}" for one in operator.signature.operands if one.types]
    yield (
        "Types",
        "; ".join(filter(None, [_dtypes(operator.dtypes), *types, ("quantized" if operator.quantized else "")])),
    )
    for attribute in operator.signature.attributes + operator.quantized_attributes:
        if attribute.name != "padding":
            yield f"`{attribute.name}`", ", ".join(f"`{choice}`" for choice in _choices(attribute.annotation))
    yield "Constraints", "; ".join(stated(operator.function, require))
    yield "Assumptions", "; ".join(stated(operator.function, assume))
    yield "Shapes", "They depend on the data, so every case is `dynamic`." if operator.data_dependent else ""
    yield "Accuracy", operator.accuracy.text if operator.dtypes else ""
    yield "Accuracy, quantized", operator.quantized.text if operator.quantized else ""
    yield "In a graph", operator.propagation.text if operator.propagation else ""
    yield "Decomposition", "yes" if operator.decomposition or operator.name in BODIES else ""
    yield "In other frameworks", ", ".join(f"`{alias}`" for alias in operator.aliases)


def _dtypes(dtypes: tuple[DType, ...]) -> str:
    words, left = [], list(dtypes)
    for name, group in _GROUPS.items():
        if set(group) <= set(left):
            words.append(name)
            left = [dtype for dtype in left if dtype not in group]
    return ", ".join([*words, *map(str, left)])


def _choices(annotation: Any) -> list[str]:
    if get_origin(annotation) is Literal:
        return list(get_args(annotation))
    return [choice for argument in get_args(annotation) for choice in _choices(argument)]


if __name__ == "__main__":
    print(operators_page())
