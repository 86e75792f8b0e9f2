"""From the runs of a graph to what a backend is told of it when it compiles."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from opcert_core import strict_json
from opcert_core.graph import Graph, GraphNode
from opcert_core.node import TensorSpec
from opcert_core.places import Problem
from opcert_core.tags import IMPORTED
from opcert_reference.definition.composing import TooLong, traced
from opcert_reference.definition.record import Call
from opcert_reference.definition.tracing import Outline, Step, Trace


def graph_of(traces: Sequence[Trace], inputs: Mapping[str, TensorSpec], returns: Sequence[str]) -> Graph:
    """The traces have the same nodes. An inner dimension is dynamic if it differs between them."""
    first = traces[0]
    specs = {name: replace(spec, quant=first.values[name].quant) for name, spec in inputs.items()}
    specs |= {name: TensorSpec(x.dtype, x.shape, first.values[name].quant, x) for name, x in first.constants.items()}
    all_inputs = dict(specs)
    names = {
        _sizes(traces, name, axis): dimension
        for name, spec in reversed(all_inputs.items())
        for axis, dimension in enumerate(spec.dim_names or ())
        if dimension
    }
    nodes = []
    for steps in zip(*(trace.steps for trace in traces), strict=True):
        step, operands = steps[0], {operand: specs[source] for operand, source in steps[0].sources.items()}
        is_dynamic = _is_dynamic(step, operands)
        specs |= {result: _result(traces, is_dynamic, operands, result, names) for result in step.results}
        # As in a case of one operator, a dynamic node is told nothing of the shapes of its results.
        outputs = [
            replace(specs[one], shape=None, dim_names=None) if is_dynamic else specs[one] for one in step.results
        ]
        decomposition = decomposition_of([one.call for one in steps], operands)
        fields = step.call.operator.name, step.call.attrs, operands, tuple(outputs), decomposition
        nodes.append(GraphNode(*fields, name=step.name, sources=step.sources))
    return Graph(all_inputs, tuple(nodes), tuple(returns), tuple(replace(specs[one], value=None) for one in returns))


def decomposition_of(calls: Sequence[Call], operands: Mapping[str, TensorSpec]) -> Graph | None:
    """For the runs of one node. None if it has none, if that is too big, or if one graph cannot serve them all."""
    if calls[0].operator.decomposition is None:
        return None
    try:
        traces, returns = zip(*(traced(call, kind=Outline) for call in calls), strict=True)
    except TooLong:
        return None
    except Problem:  # a model's weights may be too large to widen, though the operator itself takes them in parts
        if IMPORTED not in calls[0].tags:
            raise
        return None
    if len(calls) > 1 and len(set(zip(map(_outline, traces), returns, strict=True))) > 1:
        return None
    return graph_of(traces, operands, returns[0])


def _outline(trace: Trace) -> bytes:
    steps: list[Any] = [[step.name, step.sources, step.call.attrs] for step in trace.steps]
    return strict_json.canonical([steps, [[x.shape, x.tobytes().hex()] for x in trace.constants.values()]])


def _is_dynamic(step: Step, operands: Mapping[str, TensorSpec]) -> bool:
    has_open_operand = any(spec.shape is None or None in spec.shape for spec in operands.values())
    return has_open_operand or step.call.operator.hides_shapes(operands)


def _sizes(traces: Sequence[Trace], name: str, axis: int) -> tuple[int, ...]:
    return tuple(trace.values[name].shape[axis] for trace in traces)


def _result(
    traces: Sequence[Trace],
    is_dynamic: bool,
    operands: Mapping[str, TensorSpec],
    name: str,
    names: Mapping[tuple[int, ...], str],
) -> TensorSpec:
    """`names` has that of each named dimension, by its sizes in the runs."""
    value, shapes = traces[0].values[name], {trace.values[name].shape for trace in traces}
    if not is_dynamic:
        if len(shapes) > 1:
            raise Problem(f"the shape of {name} differs between runs; make the case dynamic with `hide: dims`", "runs")
        return TensorSpec(value.dtype, value.shape, value.quant)
    if len(set(map(len, shapes))) > 1 or any(spec.shape is None for spec in operands.values()):
        return TensorSpec(value.dtype, None, value.quant)
    sizes = [_sizes(traces, name, axis) for axis in range(len(value.shape))]
    # Runs at a single size do not show which dimensions would follow another.
    shape = tuple(one[0] if len(set(one)) == 1 < len(shapes) else None for one in sizes)
    dim_names = tuple(names.get(one) if len(set(one)) > 1 else None for one in sizes)
    return TensorSpec(value.dtype, shape, value.quant, dim_names=dim_names if any(dim_names) else None)
