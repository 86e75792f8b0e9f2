"""The changes that `vary` makes to any graph. Each breaks a guard that nearly every rewrite has."""

import zlib
from typing import Any

from opcert_core.dtypes import is_bool, is_float
from opcert_core.graph import Graph
from opcert_core.node import TensorSpec
from opcert_generator.language.declaration import GraphDeclaration, NodeForm, OperandForm
from opcert_reference.definition.annotations import Role
from opcert_reference.definition.registry import find_operator


def varied(declaration: GraphDeclaration, graph: Graph, case_id: str) -> GraphDeclaration:
    """`graph` is the one as written. The id picks the inner value, so that neighbouring cases have different ones."""
    made = {name: spec for node in graph.nodes for name, spec in zip(node.results, node.outputs, strict=True)}
    read = {source for node in graph.nodes for source in node.sources.values()}
    inner = [name for name in made if name in read and name not in graph.returns]
    picked = inner[zlib.crc32(case_id.encode()) % len(inner)] if inner else None
    forms = declaration.operands
    fed = [name for name, form in forms.items() if not form.const]
    changes: dict[str, Any] = {}
    match declaration.vary:
        case "inner_returned" if picked:
            changes = {"returns": [*graph.returns, picked]}
        case "all_returned" if inner:
            changes = {"returns": [*graph.returns, *inner]}
        case "read_twice" if picked:
            name = "again"
            while name in declaration.graph or name in forms:
                name += "_"
            changes = {"graph": declaration.graph | {name: _reader(picked, made[picked])}}
            changes["returns"] = [*graph.returns, name]
        case "input_returned":
            changes = {"returns": [*graph.returns, (fed or list(forms))[0]]}
        case "all_constant" if not any(form.dynamic for form in forms.values()):
            changes = {"inputs": _with(forms, fed, const=True)}
        case "none_constant":
            changes = {"inputs": _with(forms, [name for name in forms if name not in _sizes(graph)], const=False)}
            changes["runs"] = declaration.runs + 1  # weights that were packed in the first run are then stale
        case "second_run":
            changes = {"runs": declaration.runs + 1}
        case "hidden_dims":
            changes = {"inputs": _with(forms, [name for name in fed if not forms[name].dynamic], hide="dims")}
    return declaration.model_copy(update=changes) if changes else declaration


def _reader(name: str, spec: TensorSpec) -> NodeForm:
    """A node that takes any value of the type, and that an optimizer cannot take for a view of it."""
    if spec.quant is not None:
        return NodeForm(op="dequantize", inputs=[name])
    if is_bool(spec.dtype):
        return NodeForm(op="logical_not", inputs=[name])
    return NodeForm(op="neg", inputs=[name]) if is_float(spec.dtype) else NodeForm(op="maximum", inputs=[name, 1])


def _sizes(graph: Graph) -> set[str | None]:
    """The values that give a node its shape."""
    roles = ((node, find_operator(node.op).signature.roles) for node in graph.nodes)
    return {node.sources.get(names[Role.SHAPE]) for node, names in roles if Role.SHAPE in names}


def _with(forms: dict[str, OperandForm], names: list[str], **changes: Any) -> dict[str, OperandForm]:
    return forms | {name: forms[name].model_copy(update=changes) for name in names}
