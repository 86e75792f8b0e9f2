"""The changes that `vary` makes to any graph. Each breaks a guard that nearly every rewrite has."""

import zlib
from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

import numpy as np

from opcert_core.dtypes import Array, is_bool, is_float
from opcert_core.graph import Graph
from opcert_core.node import TensorSpec
from opcert_generator.language.declaration import MAX_RANK, GraphDeclaration, NodeForm, OperandForm

T = TypeVar("T")
_TRIES = 8


def varied(declaration: GraphDeclaration, graph: Graph, case_id: str) -> Iterator[GraphDeclaration]:
    """The ways to make the variation, of which the first that gives a valid graph is taken.

    `graph` is the one as written. The id picks a value, so that neighbouring cases have different ones.
    """
    for changes in _changes(declaration, graph, zlib.crc32(case_id.encode())):
        yield declaration.model_copy(update=changes)


def _changes(declaration: GraphDeclaration, graph: Graph, pick: int) -> Iterator[dict[str, Any]]:
    made = {name: spec for node in graph.nodes for name, spec in zip(node.results, node.outputs, strict=True)}
    read = {source for node in graph.nodes for source in node.sources.values()}
    inner = [name for name in made if name in read and name not in graph.returns]
    forms = declaration.operands
    fed = [name for name, form in forms.items() if not form.const]
    match declaration.vary:
        case "inner_returned":
            yield from ({"returns": [*graph.returns, name]} for name in _in_turn(inner, pick))
        case "all_returned" if inner:
            yield {"returns": [*graph.returns, *inner]}
        case "read_twice":
            again = _unused("again", declaration)
            for name in _in_turn(inner, pick):
                reader = {again: _reader(name, made[name])}
                yield {"graph": declaration.graph | reader, "returns": [*graph.returns, again]}
        case "input_returned":
            yield {"returns": [*graph.returns, (fed or list(forms))[0]]}
        case "all_constant" if not any(form.dynamic for form in forms.values()):
            yield {"inputs": _with(forms, fed, const=True)}
        case "none_constant" if graph.constants:
            nodes, forms, values = _with_named_constants(declaration, graph)
            forms, runs = _with(forms, list(values), const=False), declaration.runs + 1
            written = [name for name in values if forms[name].value is not None]
            others = {name: _holding(forms[name], values[name], _other(values[name])) for name in written}
            for changed in others, *({name: others[name]} for name in _in_turn(written, pick)), {}:
                yield {"graph": nodes, "inputs": forms | changed, "runs": runs}
        case "rank_added":
            nodes, forms, values = _with_named_constants(declaration, graph)
            rank = min(MAX_RANK, 1 + max(len(spec.shape or ()) for spec in (*graph.inputs.values(), *made.values())))
            for name in (*_in_turn(list(values), pick), *_in_turn(fed, pick)):
                if raised := _raised(forms[name], values.get(name), rank):
                    yield {"graph": nodes, "inputs": forms | {name: raised}}
        case "second_run":
            yield {"runs": declaration.runs + 1}
        case "hidden_dims":
            yield {"inputs": _with(forms, [name for name in fed if not forms[name].dynamic], hide="dims")}


def _in_turn(items: Sequence[T], pick: int) -> list[T]:
    return [items[(pick + step) % len(items)] for step in range(min(len(items), _TRIES))]


def _unused(name: str, declaration: GraphDeclaration) -> str:
    while name in declaration.graph or name in declaration.operands:
        name += "_"
    return name


def _reader(name: str, spec: TensorSpec) -> NodeForm:
    """A node that takes any value of the type, and that an optimizer cannot take for a view of it."""
    if spec.quant is not None:
        return NodeForm(op="dequantize", inputs=[name])
    if is_bool(spec.dtype):
        return NodeForm(op="logical_not", inputs=[name])
    return NodeForm(op="neg", inputs=[name]) if is_float(spec.dtype) else NodeForm(op="maximum", inputs=[name, 1])


def _with_named_constants(
    declaration: GraphDeclaration, graph: Graph
) -> tuple[dict[str, NodeForm], dict[str, OperandForm], dict[str, Array]]:
    """The nodes, the inputs and the constants' values, once the numbers that are written in nodes are inputs too."""
    forms = declaration.operands
    names = {name: _unused(name.replace(".", "_"), declaration) for name in graph.constants if name not in forms}
    values = {names.get(name, name): value for name, value in graph.constants.items()}
    added = {
        name: OperandForm.model_validate({"dtype": values[name].dtype.name, "value": values[name], "const": True})
        for name in names.values()
    }
    nodes = {
        node.name: form.model_copy(update={"inputs": {key: names.get(one, one) for key, one in node.sources.items()}})
        for node in graph.nodes
        if (form := declaration.graph[node.name])
    }
    return nodes, forms | added, values


def _other(value: Array) -> Array:
    """Values that mostly suit where these do: indices stay in range, divisors not zero, and even exponents even."""
    if is_bool(value.dtype):
        return np.asarray(~value)
    if not is_float(value.dtype) and (np.flip(value) != value).any():
        return np.flip(value)
    return np.asarray(value + np.where(value < 0, -2, 2).astype(value.dtype))


def _raised(form: OperandForm, value: Array | None, rank: int) -> OperandForm | None:
    if form.quant is not None:
        return None
    if value is not None:
        return _holding(form, value.reshape((1,) * (rank - value.ndim) + value.shape))
    return (
        None if form.shape is None else form.model_copy(update={"shape": [1] * (rank - len(form.shape)) + form.shape})
    )


def _holding(form: OperandForm, *values: Array) -> OperandForm:
    """With several values, the runs take them in turn."""
    return form.model_copy(update={"value": values, "shape": list(values[0].shape), "data": None})


def _with(forms: dict[str, OperandForm], names: list[str], **changes: Any) -> dict[str, OperandForm]:
    return forms | {name: forms[name].model_copy(update=changes) for name in names}
