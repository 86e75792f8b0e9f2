"""Graphs with fewer nodes, or fewer outputs."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from opcert_core.case import Case
from opcert_core.dtypes import Array
from opcert_core.graph import Graph, GraphNode
from opcert_generator.shrinking.sketch import Operand, Sketch, free_name, hidden, owner
from opcert_reference.definition.constraints import Invalid, Undefined
from opcert_reference.definition.evaluation import call_for, evaluate


def fewer_nodes(sketch: Sketch, case: Case) -> Iterator[Sketch]:
    """`case` is that of `sketch`. Halves go first, so that a deep graph costs few tries."""
    if case.graph is None:
        return
    yield from _fewer_returns(sketch)
    inner, names = _inner_values(case.graph, case), list(sketch.steps)
    size = len(names)
    while size > 1:
        size = (size + 1) // 2
        for start in reversed(range(0, len(names), size)):
            yield from _without(sketch, set(names[start : start + size]), inner)
    yield from _bypasses(sketch)


def _fewer_returns(sketch: Sketch) -> Iterator[Sketch]:
    returns = sketch.returns
    alone = [(name,) for name in returns]
    less_one = [returns[:index] + returns[index + 1 :] for index in range(len(returns))]
    if len(returns) > 1:
        yield from (replace(sketch, returns=fewer).pruned() for fewer in dict.fromkeys(alone + less_one))


def _without(sketch: Sketch, dropped: set[str], inner: Mapping[str, Operand]) -> Iterator[Sketch]:
    """What the dropped nodes gave becomes an input, and what they read may be returned."""
    steps = {name: step for name, step in sketch.steps.items() if name not in dropped}
    read = dict.fromkeys(source for step in steps.values() for source in step.sources.values())
    lost = [name for name in read if owner(name) in dropped]
    if not all(name in inner for name in lost):
        return
    names: dict[str, str] = {}
    for name in lost:
        names[name] = free_name(name, {*sketch.operands, *steps, *names.values()})
    literals = {names[name]: inner[name] for name in lost}
    rest = _renamed(replace(sketch, operands={**sketch.operands, **literals}, steps=steps), names)

    kept = tuple(name for name in sketch.returns if owner(name) not in dropped)
    sources = (source for name, step in sketch.steps.items() if name in dropped for source in step.sources.values())
    loose = tuple(name for name in dict.fromkeys(sources) if owner(name) in steps and name not in kept)
    unread = tuple(name for name in loose if name not in read)
    for returns in filter(None, dict.fromkeys([kept, unread + kept, loose + kept])):
        yield replace(rest, returns=returns).pruned()


def _bypasses(sketch: Sketch) -> Iterator[Sketch]:
    """Whatever read a node reads one of its operands instead."""
    for name, step in reversed(list(sketch.steps.items())):
        for source in dict.fromkeys(step.sources.values()):
            yield _renamed(sketch, {name: source}).pruned()


def _renamed(sketch: Sketch, names: Mapping[str, str]) -> Sketch:
    steps = {
        name: replace(step, sources={operand: names.get(source, source) for operand, source in step.sources.items()})
        for name, step in sketch.steps.items()
    }
    return replace(sketch, steps=steps, returns=tuple(names.get(name, name) for name in sketch.returns))


def _inner_values(graph: Graph, case: Case) -> dict[str, Operand]:
    """Each result as an input, which is constant if all that it depends on is."""
    found: dict[str, Operand] = {}
    constant = set(graph.constants)
    specs = {source: node.inputs[operand] for node in graph.nodes for operand, source in node.sources.items()}

    def step(node: GraphNode, operands: dict[str, Array]) -> Sequence[Array]:
        results = [bound.interval.expected for bound in evaluate(call_for(node, operands, case.tags))]
        if constant.issuperset(node.sources.values()):
            constant.update(node.results)
        for name, array in zip(node.results, results, strict=True):
            if name in specs:
                found[name] = Operand(array, name in constant, hidden(specs[name]), specs[name].quant)
        return results

    with suppress(Invalid, Undefined):
        graph.apply(step, case.runs[0].inputs)
    return found
