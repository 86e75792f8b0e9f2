"""A case with literal values and one run: what shrinking edits, and what it writes as a spec."""

from __future__ import annotations

import re
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import product, repeat
from typing import Any

import numpy as np

from opcert_core.case import Case
from opcert_core.dtypes import NAMES, Array, bit_width, is_float
from opcert_core.graph import Graph, result_names
from opcert_core.lowering.bias import has_own_bias_scale
from opcert_core.node import Node, Quant, TensorSpec
from opcert_core.places import Problem
from opcert_core.profile import Profile
from opcert_core.tags import Tag
from opcert_core.yaml_writer import OneLine, dump_yaml
from opcert_generator.cases.building import case_of
from opcert_generator.cases.computation import Settings
from opcert_generator.cases.graphs import graph_case
from opcert_generator.language.declaration import Declaration, GraphDeclaration
from opcert_generator.language.ids import Identity
from opcert_reference.definition.annotations import Role
from opcert_reference.definition.registry import find_operator
from opcert_reference.definition.signature import REQUIRED
from opcert_reference.own.choice import is_own

SUITE, GRID = "minimal", "case"
_STATED_TAGS = {
    tag.value for tag in (Tag.EXTREME, Tag.WIDE_ACCUMULATOR, Tag.ROUNDED_ONCE, Tag.CONVENTION, Tag.ESTIMATED)
}
"""Those that change an interval, and that a case's data need not show."""


@dataclass(frozen=True)
class Operand:
    array: Array
    const: bool
    hide: str | None
    quant: Quant | None
    """None for a bias with the usual scale, which then follows those of the factors as they are cut."""
    dims: tuple[str | None, ...] = ()
    """In place of `hide`: the name of each dynamic dimension."""
    is_pinned: bool = False
    """A constant scalar of a graph. With another exponent or factor, the graph would be another pattern."""


@dataclass(frozen=True)
class Step:
    op: str
    attrs: Mapping[str, Any]
    sources: Mapping[str, str]
    outputs: tuple[TensorSpec, ...]
    """Only if they are quantized or the operator is a user's, since the operator settles any other."""

    @property
    def defaults(self) -> dict[str, Any]:
        operator = find_operator(self.op)
        attributes = operator.signature.attributes + operator.quantized_attributes
        return {
            one.name: one.parse(one.default)
            for one in attributes
            if one.default is not REQUIRED and one.name in self.attrs
        }

    @property
    def changed_attrs(self) -> dict[str, Any]:
        defaults = self.defaults
        return {name: value for name, value in self.attrs.items() if name not in defaults or value != defaults[name]}


@dataclass(frozen=True)
class Sketch:
    """The case of one operator has one step, and `returns` nothing."""

    operands: Mapping[str, Operand]
    steps: Mapping[str, Step]
    returns: tuple[str, ...]
    tags: frozenset[str]
    """Those that only a spec can set."""
    reject: bool
    runs: int = 1

    @property
    def size(self) -> tuple[int, int, int]:
        return len(self.steps), len(self.returns), sum(operand.array.size for operand in self.operands.values())

    def with_operand(self, name: str, **changes: Any) -> Sketch:
        return replace(self, operands={**self.operands, name: replace(self.operands[name], **changes)})

    def with_step(self, name: str, **changes: Any) -> Sketch:
        return replace(self, steps={**self.steps, name: replace(self.steps[name], **changes)})

    def with_attr(self, step: str, name: str, value: Any) -> Sketch:
        return self.with_step(step, attrs={**self.steps[step].attrs, name: value})

    def pruned(self) -> Sketch:
        """Without the steps and operands on which no output depends."""
        live = set(map(owner, self.returns or self.steps))
        for name, step in reversed(list(self.steps.items())):
            if name in live:
                live.update(map(owner, step.sources.values()))
        operands = {name: operand for name, operand in self.operands.items() if name in live}
        return replace(self, operands=operands, steps={name: step for name, step in self.steps.items() if name in live})

    def case(self, profile: Profile, case_id: str = f"{SUITE}/{GRID}/") -> Case:
        """Raises what the generator would for a bad spec."""
        body, where = self._body(literal=False), (Identity(case_id, {}), self.tags, Settings(profile=profile))
        if self.returns:
            return graph_case(GraphDeclaration.model_validate(body), *where).case
        return case_of(Declaration.model_validate(body), *where)[0]

    def spec_text(self, comment: str) -> str:
        body = self._body(literal=True)
        grid: dict[str, Any] = {key: body.pop(key) for key in ("reject", "runs", "sizes") if key in body}
        tags = {"tags": sorted(self.tags)} if self.tags else {}
        remarks = "".join(f"# {line}\n" for line in comment.splitlines())
        return remarks + dump_yaml(body | tags | {"grids": {GRID: OneLine(grid)}})

    def _body(self, *, literal: bool) -> dict[str, Any]:
        inputs = {name: _written(operand, literal) for name, operand in self.operands.items()}
        body: dict[str, Any]
        if self.returns:
            graph = {name: _written_step(step) for name, step in self.steps.items()}
            body = {"inputs": inputs, "graph": graph, "returns": list(self.returns)}
        else:
            (step,) = self.steps.values()
            body = {"op": step.op, "inputs": inputs, "attrs": OneLine(step.attrs), "outputs": _written_outputs(step)}
        body |= {"reject": self.reject, "runs": self.runs if self.runs > 1 else None, "sizes": self._sizes()}
        return {key: value for key, value in body.items() if value}

    def _sizes(self) -> list[dict[str, int]]:
        sizes: dict[str, int] = {}
        for operand in self.operands.values():
            for name, size in zip(operand.dims, operand.array.shape, strict=False):
                if name and sizes.setdefault(name, size) != size:
                    raise Problem(f"the dimension {name} has two sizes")
        return [sizes] if sizes else []


def sketches_of(case: Case) -> Iterator[Sketch]:
    """One for each run alone; then each run twice over, for a fault that needs an earlier run.

    Each is tried with all dimensions of a dynamic input hidden, and then with only its dynamic ones.
    """
    graph = case.work if isinstance(case.work, Graph) else Graph.of(case.work)
    names = _spec_names(graph)
    steps = {
        names[node.name]: _step(node, {key: names[one] for key, one in node.sources.items()}) for node in graph.nodes
    }
    returns = tuple(names[name] for name in graph.returns) if case.graph else ()
    biases = {
        node.sources.get(find_operator(node.op).signature.roles.get(Role.BIAS, ""))
        for node in graph.nodes
        if not has_own_bias_scale(node)
    }
    tags = frozenset(case.tags) & _STATED_TAGS
    dims = {names[name]: _dims(names[name], spec) for name, spec in graph.inputs.items() if hidden(spec) == "dims"}
    for runs, run in product((1, 2)[: len(case.runs)], case.runs):
        operands = {
            names[name]: Operand(
                run.inputs[name],
                spec.value is not None,
                hidden(spec),
                None if name in biases else spec.quant,
                is_pinned=bool(returns) and spec.value is not None and spec.shape == (),
            )
            for name, spec in graph.inputs.items()
        }
        sketch = Sketch(operands, steps, returns, tags, case.control is not None, runs)
        yield sketch
        if dims:
            named = {name: replace(operands[name], hide=None, dims=one) for name, one in dims.items()}
            yield replace(sketch, operands=operands | named)


def owner(value: str) -> str:
    """The step or operand that gives a value."""
    return value.partition(".")[0]


def free_name(wanted: str, taken: Container[str]) -> str:
    """One that a spec may have."""
    name = re.sub(r"[^A-Za-z0-9_]", "_", wanted)
    name = name if name.isidentifier() else f"_{name}"
    while name in taken:
        name += "_"
    return name


def hidden(spec: TensorSpec) -> str | None:
    return "rank" if spec.shape is None else "dims" if None in spec.shape else None


def python_values(array: Array) -> list[Any]:
    """Flat. A float takes the fewest digits that give it back."""
    if not is_float(array.dtype):
        return array.ravel().tolist()
    wide = array.astype(np.float32 if bit_width(array.dtype) < 64 else np.float64).ravel()
    return [float(str(value)) for value in wide]


def _spec_names(graph: Graph) -> dict[str, str]:
    """What a spec calls each value. In a graph, any text is a name."""
    names: dict[str, str] = {}
    taken: set[str] = set()
    for name, count in [*zip(graph.inputs, repeat(1)), *((node.name, len(node.outputs)) for node in graph.nodes)]:
        new = free_name(name, taken) if not name.isidentifier() or name in taken else name
        taken.add(new)
        names.update(zip(result_names(name, count or 1), result_names(new, count or 1), strict=True))
    return names


def _step(node: Node, sources: Mapping[str, str]) -> Step:
    is_stated = is_own(node.op) or any(spec.quant for spec in node.outputs)
    return Step(node.op, node.attrs, sources, node.outputs if is_stated else ())


def _dims(operand: str, spec: TensorSpec) -> tuple[str | None, ...]:
    axes = enumerate(zip(spec.shape or (), spec.dim_names or repeat(None), strict=False))
    return tuple(free_name(name or f"{operand}_{axis}", ()) if size is None else None for axis, (size, name) in axes)


def _quant(quant: Quant | None) -> dict[str, Any] | None:
    fields = vars(quant).items() if quant else ()
    return {
        key: list(value) if isinstance(value, tuple) else value for key, value in fields if value is not None
    } or None


def _written(operand: Operand, literal: bool) -> OneLine:
    axes = zip(operand.dims or repeat(None), operand.array.shape, strict=False)
    fields = {
        "dtype": NAMES[operand.array.dtype],
        "shape": [name or size for name, size in axes],
        "const": operand.const or None,
        "hide": operand.hide,
        "quant": _quant(operand.quant),
        "value": python_values(operand.array) if literal else operand.array,
    }
    return OneLine({key: value for key, value in fields.items() if value is not None})


def _written_outputs(step: Step) -> list[OneLine]:
    return [OneLine(dtype=NAMES[spec.dtype], quant=_quant(spec.quant)) for spec in step.outputs]


def _written_step(step: Step) -> OneLine:
    listed = list(step.sources.values())
    in_order = find_operator(step.op).signature.by_position(listed) == step.sources
    fields = {"op": step.op, "inputs": listed if in_order else dict(step.sources), "attrs": step.changed_attrs}
    return OneLine({key: value for key, value in (fields | {"outputs": _written_outputs(step)}).items() if value})
