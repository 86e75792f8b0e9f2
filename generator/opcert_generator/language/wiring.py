"""How the nodes of a declared graph are joined: their order, and the slips that leave them none."""

from collections.abc import Mapping
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from typing import Any

from opcert_core.errors import unknown
from opcert_core.limits import in_force
from opcert_core.places import Keys, Problem, under
from opcert_generator.language.declaration import GraphDeclaration, NodeForm, OperandForm
from opcert_reference.definition.record import Operator
from opcert_reference.definition.registry import find_operator


@dataclass(frozen=True)
class Wired:
    name: str
    form: NodeForm
    operator: Operator
    sources: Mapping[str, Any]
    """In the operator's order: for each operand, the name of a value or else a literal."""

    @property
    def reads(self) -> dict[str, str]:
        """The node or input that each operand comes from."""
        return {operand: _owner(source) for operand, source in self.sources.items() if isinstance(source, str)}

    def written_at(self, keys: Keys) -> Keys:
        """The keys in the spec for keys that may name an operand."""
        if len(keys) < 2 or keys[0] != "inputs":
            return keys
        if isinstance(self.form.inputs, dict):
            return keys[:2] if keys[1] in self.form.inputs else keys[:1]
        return "inputs", list(self.operator.signature.by_position(self.form.inputs)).index(str(keys[1]))


@dataclass(frozen=True)
class Wiring:
    inputs: dict[str, OperandForm]
    """Those that are read or returned."""
    nodes: list[Wired]
    """As written, except that each follows those that it reads."""
    returns: tuple[str, ...]
    """Empty for the results of the last node."""


def wiring_of(declaration: GraphDeclaration) -> Wiring:
    inputs = declaration.operands
    forms = {name: form for name, form in declaration.graph.items() if form is not None}
    if not forms:
        raise Problem("a graph needs a node, as in `y: {op: relu, inputs: [x]}`", "graph")
    if cause := in_force().excess("nodes", len(forms)):
        raise Problem(cause, "graph")
    for key, names in (("inputs", inputs), ("graph", forms)):
        for name in names:
            if not name.isidentifier():
                raise Problem("a name is made of letters, digits and _, and does not start with a digit", key, name)
            if key == "graph" and name in inputs:
                raise Problem("an input has this name too; give each value its own", key, name)

    known = {**inputs, **forms}
    nodes = {name: _wired(name, form, known) for name, form in forms.items()}
    if declaration.returns == []:
        raise Problem("a graph returns at least one value", "returns")
    returns = tuple(name.removesuffix(".0") for name in declaration.returns or ())
    for index, name in enumerate(returns):
        if _owner(name) not in known:
            raise Problem(unknown("value", name, known), "returns", index)
    ordered = _ordered(nodes)
    live = set(map(_owner, returns or [list(nodes)[-1]]))
    for node in reversed(ordered):
        if node.name not in live:
            last = "" if returns else f"; without `returns` the output is the last node, {list(nodes)[-1]}"
            cause = f"nothing reads or returns this node{last}; remove it, or name it in `returns`"
            raise Problem(cause, "graph", node.name)
        live.update(node.reads.values())
    if live.isdisjoint(inputs):
        raise Problem("the graph reads none of its `inputs`", "graph")
    return Wiring({name: form for name, form in inputs.items() if name in live}, ordered, returns)


def _owner(value: str) -> str:
    return value.partition(".")[0]


def _wired(name: str, form: NodeForm, known: Mapping[str, object]) -> Wired:
    with under("graph", name):
        operator = find_operator(form.op)
        with under("inputs"):
            given = _by_name(operator, form.inputs)
            order = operator.signature.order(operand for operand, source in given.items() if source is not None)
        sources = {key: one.removesuffix(".0") if isinstance(one := given[key], str) else one for key in order}
        node = Wired(name, form, operator, sources)
        for operand, source in sources.items():
            if isinstance(source, list) and any(isinstance(one, str) and _owner(one) in known for one in source):
                cause = "a list is one constant, and holds no names; give each value as an operand: `inputs: [a, b]`"
                raise Problem(cause, *node.written_at(("inputs", operand)))
        for operand, owner in node.reads.items():
            if owner not in known:
                raise Problem(unknown("value", sources[operand], known), *node.written_at(("inputs", operand)))
    return node


def _by_name(operator: Operator, inputs: list[Any] | dict[str, Any]) -> dict[str, Any]:
    if isinstance(inputs, list):
        return operator.signature.by_position(inputs)
    named = dict(inputs)
    for operand in operator.signature.operands:
        if operand.variadic and isinstance(named.get(operand.name), list):
            named |= {f"{operand.name}{index}": one for index, one in enumerate(named.pop(operand.name))}
    return named


def _ordered(nodes: Mapping[str, Wired]) -> list[Wired]:
    before = {name: [owner for owner in node.reads.values() if owner in nodes] for name, node in nodes.items()}
    places = {name: place for place, name in enumerate(nodes)}
    if all(places[owner] < places[name] for name, owners in before.items() for owner in owners):
        return list(nodes.values())
    try:
        return [nodes[name] for name in TopologicalSorter(before).static_order()]
    except CycleError as error:
        cycle = error.args[1][::-1]
        shown = cycle if len(cycle) <= 9 else [*cycle[:4], "...", *cycle[-4:]]
        raise Problem(f"the nodes form a cycle: {' reads '.join(shown)}", "graph", cycle[0]) from None
