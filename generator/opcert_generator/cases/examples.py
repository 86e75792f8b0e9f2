"""A small spec for an operator to start from, made from the example in its record."""

import textwrap
from collections.abc import Iterator
from itertools import product
from typing import Any

import numpy as np

from opcert_core.dtypes import NAMES, DType
from opcert_core.errors import OpcertError
from opcert_core.forms import validated
from opcert_core.places import Place, Problem
from opcert_core.tags import Tag
from opcert_core.yaml_writer import OneLine, dump_yaml
from opcert_generator.cases.building import case_of
from opcert_generator.cases.computation import Settings
from opcert_generator.cases.controls import USUAL_SHAPE
from opcert_generator.language.declaration import Declaration
from opcert_generator.language.ids import Identity
from opcert_generator.language.templates import Constant, Scope, compile_template
from opcert_reference.definition.annotations import Role
from opcert_reference.definition.constraints import Invalid, Undefined
from opcert_reference.definition.record import Operator
from opcert_reference.definition.signature import Operand

_GRID = "example"
_USUAL_DTYPES = (np.dtype("float32"), np.dtype("int32"))
_POSITIVE = {"low": 1, "high": 3}
_QUANT = {"scale": 0.05}


def example_spec(operator: Operator) -> str:
    """The plainest spec that gives an ordinary case. If none gives any case, a comment says what is in the way."""
    bodies = list(_bodies(operator))
    outcomes = []
    for body in bodies:
        outcomes.append(_outcome(operator, body))
        if outcomes[-1] in ({Tag.CORE}, {Tag.QUANTIZED}):
            return _spec(operator, body)
    for body, outcome in zip(bodies, outcomes, strict=True):
        if isinstance(outcome, set):
            return _spec(operator, body)
    remark = f"This does not run yet: {outcomes[0]}\nEdit it, or give the operator an `example` of valid arguments."
    return textwrap.indent(f"{remark}\n", "# ") + _spec(operator, bodies[0])


def _bodies(operator: Operator) -> Iterator[dict[str, Any]]:
    """A record does not say whether random data suits the operator, or whether it quantizes, so each is tried."""
    example, signature = operator.example, operator.signature
    operands = [one for one in signature.operands if not one.optional or one.name in example]
    attrs = {one.name: _plain(example.get(one.name, one.default)) for one in signature.attributes}
    for outputs, data in product([[], [OneLine(dtype="int8", quant=_QUANT)]], [None, _POSITIVE]):
        inputs = {one.name: _operand(operator, one, data) for one in operands}
        body = {"op": operator.name, "inputs": inputs, "attrs": OneLine(attrs), "outputs": outputs}
        yield {key: value for key, value in body.items() if value}


def _operand(operator: Operator, operand: Operand, data: dict[str, int] | None) -> OneLine | list[OneLine]:
    form = OneLine(dtype=usual_dtype(operand.types.dtypes) if operand.types else "$dtype")
    given = operator.example.get(operand.name, USUAL_SHAPE)
    if not isinstance(given, tuple):
        form["value"] = _plain(given)
    else:
        form["shape"] = list(given)
        if data and not operand.types:
            form["data"] = data
    if operand.role is Role.SHAPE:
        form["const"] = True
    if not operand.types and not operator.dtypes:
        form["quant"] = _QUANT
    return [form, form] if operand.variadic else form


def usual_dtype(dtypes: tuple[DType, ...]) -> str:
    """The name of the one to try first. An operator with no dtypes takes only quantized tensors."""
    return NAMES[next((dtype for dtype in _USUAL_DTYPES if dtype in dtypes), dtypes[0])] if dtypes else "int8"


def _plain(value: Any) -> Any:
    """In YAML's types. What has no such form, as the default of a required attribute, is null."""
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return value if isinstance(value, str | int | float | dict) else None


def _outcome(operator: Operator, body: dict[str, Any]) -> set[str] | str:
    """The tags of its case, or why it has none."""
    place = Place(operator.name)
    try:
        point = Scope({"dtype": Constant(usual_dtype(operator.dtypes), place)}).resolve(compile_template(body, place))
        declaration = validated(Declaration.model_validate, point)
        case, _ = case_of(declaration, Identity(f"{operator.name}/{_GRID}/", {}), frozenset(), Settings())
    except (Problem, Invalid, Undefined, OpcertError) as error:
        return str(error)
    return set(case.tags)


def _spec(operator: Operator, body: dict[str, Any]) -> str:
    """The dtype is a parameter, to show where a grid grows."""
    return dump_yaml(body | {"grids": {_GRID: {"params": OneLine(dtype=[usual_dtype(operator.dtypes)])}}})
