"""A case with literal values and one run: what shrinking edits, and what it writes as a spec."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from opcert_core.case import Case
from opcert_core.dtypes import NAMES, Array, bit_width, is_float
from opcert_core.lowering.bias import has_own_bias_scale
from opcert_core.node import Quant, TensorSpec
from opcert_core.profile import Profile
from opcert_core.tags import Tag
from opcert_core.yaml_writer import OneLine, dump_yaml
from opcert_generator.cases.building import case_of
from opcert_generator.cases.computation import Settings
from opcert_generator.language.declaration import Declaration
from opcert_generator.language.ids import Identity
from opcert_reference.definition.annotations import Role
from opcert_reference.definition.registry import find_operator
from opcert_reference.own.choice import is_own

SUITE, GRID = "minimal", "case"
_STATED_TAGS = {tag.value for tag in (Tag.EXTREME, Tag.WIDE_ACCUMULATOR, Tag.ROUNDED_ONCE, Tag.CONVENTION)}
"""Those that change an interval, and that a case's data need not show."""


@dataclass(frozen=True)
class Operand:
    array: Array
    const: bool
    hide: str | None
    quant: Quant | None


@dataclass(frozen=True)
class Sketch:
    op: str
    attrs: Mapping[str, Any]
    operands: Mapping[str, Operand]
    outputs: tuple[TensorSpec, ...]
    """Only if they are quantized or the operator is a user's, since the operator settles any other."""
    tags: frozenset[str]
    """Those that only a spec can set."""
    reject: bool
    runs: int = 1
    own_bias_scale: bool = False
    """Otherwise the scale is left out, so that it follows those of the factors as they are cut."""

    @property
    def elements(self) -> int:
        return sum(operand.array.size for operand in self.operands.values())

    def with_operand(self, name: str, **changes: Any) -> Sketch:
        return replace(self, operands={**self.operands, name: replace(self.operands[name], **changes)})

    def with_attr(self, name: str, value: Any) -> Sketch:
        return replace(self, attrs={**self.attrs, name: value})

    def case(self, profile: Profile) -> Case:
        """Raises what the generator would for a bad spec."""
        declaration = Declaration.model_validate(self._body(literal=False))
        return case_of(declaration, Identity(f"{SUITE}/{GRID}/", {}), self.tags, Settings(profile=profile))[0]

    def spec_text(self, comment: str) -> str:
        body = self._body(literal=True)
        grid: dict[str, Any] = {key: body.pop(key) for key in ("reject", "runs") if key in body}
        tags = {"tags": sorted(self.tags)} if self.tags else {}
        remarks = "".join(f"# {line}\n" for line in comment.splitlines())
        return remarks + dump_yaml(body | tags | {"grids": {GRID: OneLine(grid)}})

    def _body(self, *, literal: bool) -> dict[str, Any]:
        bias = None if self.own_bias_scale else find_operator(self.op).signature.roles.get(Role.BIAS)
        body = {
            "op": self.op,
            "inputs": {name: _written(one, literal, is_bias=name == bias) for name, one in self.operands.items()},
            "attrs": OneLine(self.attrs),
            "outputs": [OneLine(dtype=NAMES[spec.dtype], quant=_quant(spec.quant)) for spec in self.outputs],
            "reject": self.reject,
            "runs": self.runs if self.runs > 1 else None,
        }
        return {key: value for key, value in body.items() if value}


def sketches_of(case: Case) -> Iterator[Sketch]:
    """One for each run alone; then each run twice over, for a fault that needs an earlier run."""
    node = case.node
    outputs = node.outputs if is_own(node.op) or any(spec.quant for spec in node.outputs) else ()
    tags = frozenset(case.tags) & _STATED_TAGS
    for runs in (1, 2)[: len(case.runs)]:
        for run in case.runs:
            operands = {
                name: Operand(run.inputs[name], spec.value is not None, _hidden(spec), spec.quant)
                for name, spec in node.inputs.items()
            }
            reject = case.control is not None
            yield Sketch(node.op, node.attrs, operands, outputs, tags, reject, runs, has_own_bias_scale(node))


def python_values(array: Array) -> list[Any]:
    """Flat. A float takes the fewest digits that give it back."""
    if not is_float(array.dtype):
        return array.ravel().tolist()
    wide = array.astype(np.float32 if bit_width(array.dtype) < 64 else np.float64).ravel()
    return [float(str(value)) for value in wide]


def _hidden(spec: TensorSpec) -> str | None:
    return "rank" if spec.shape is None else "dims" if None in spec.shape else None


def _quant(quant: Quant | None) -> dict[str, Any] | None:
    fields = vars(quant).items() if quant else ()
    return {
        key: list(value) if isinstance(value, tuple) else value for key, value in fields if value is not None
    } or None


def _written(operand: Operand, literal: bool, *, is_bias: bool) -> OneLine:
    fields = {
        "dtype": NAMES[operand.array.dtype],
        "shape": list(operand.array.shape),
        "const": operand.const or None,
        "hide": operand.hide,
        "quant": None if is_bias else _quant(operand.quant),
        "value": python_values(operand.array) if literal else operand.array,
    }
    return OneLine({key: value for key, value in fields.items() if value is not None})
