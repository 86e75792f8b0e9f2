"""What can be told of a case without building it, so that a selection builds only those that it takes."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any

from opcert_core.dtypes import NAMES, parse_dtype
from opcert_core.tags import FEATURES, Tag
from opcert_generator.language.spec import Grid, Spec
from opcert_generator.language.templates import Constant, Reference, Scope

READERS = frozenset({"dequantize", "logical_not", "neg", "maximum"})
"""The variation `read_twice` adds a node of one of these, by the type of an inner value."""
_DECLARED = {Tag.GRAPH, Tag.INVALID, Tag.WIDE_ACCUMULATOR, Tag.ROUNDED_ONCE}
"""Neither data nor a rule gives a case one of these."""
_FOUND = frozenset(tag.value for tag in Tag if tag not in _DECLARED)


@dataclass(frozen=True)
class Foreseen:
    """A case has every name in `sure`, and none outside `sure` and `possible`."""

    sure: frozenset[str]
    possible: frozenset[str] = frozenset()

    def has_any(self, names: Collection[str]) -> bool | None:
        """None if only building the case can tell."""
        if not self.sure.isdisjoint(names):
            return True
        return False if self.possible.isdisjoint(names) else None


def text_may_have(suite: str, text: str, ops: Collection[str], *, graphs: bool) -> bool:
    """A standard spec has only graphs or none, and spells out each operator, not just as a key or a function."""
    if has_graphs(text) and (not graphs or suite in ops or (not READERS.isdisjoint(ops) and "vary:" in text)):
        return graphs
    named = (rf"^[^#\n]*(?<![\w$.]){re.escape(op)}(?![\w:(])" for op in ops if op in text)
    return any(re.search(pattern, text, re.MULTILINE) for pattern in named)


def has_graphs(text: str) -> bool:
    return re.search(r"^ *graph:", text, re.MULTILINE) is not None


def grid_may_have(grid: Grid, ops: Collection[str]) -> bool:
    """As far as can be told before its points are drawn."""
    written = grid.body.items.get("op")
    if written is None:
        return True
    values = [table.get(written.name) for table in grid.tables] if isinstance(written, Reference) else [written]
    return any(one.value in ops if isinstance(one, Constant) else one is not None for one in values)


def grid_may_be_tagged(spec: Spec, grid: Grid, tag: str) -> bool:
    return "reject" in grid.body.items if tag == Tag.INVALID else tag in _FOUND or tag in spec.text


def is_graph(grid: Grid) -> bool:
    return "graph" in grid.body.items


def ops_at(grid: Grid, scope: Scope) -> Foreseen:
    """The `op` of the case, and its `ops`."""
    if not is_graph(grid):
        return Foreseen(frozenset([_value(grid, scope, "op")]))
    declared = (node["op"] for node in _value(grid, scope, "graph").values() if node is not None)
    added = READERS if _value(grid, scope, "vary") == "read_twice" else frozenset()
    return Foreseen(frozenset([grid.name.partition("/")[0], *declared]), added)


def dtype_at(grid: Grid, scope: Scope) -> Foreseen:
    if _value(grid, scope, "reject"):  # it has its control's, which may be the very thing that is mended
        return Foreseen(frozenset(), frozenset(NAMES.values()))
    dtypes = frozenset(NAMES[parse_dtype(name)] for name in _under("dtype", _value(grid, scope, "inputs")))
    return Foreseen(dtypes) if len(dtypes) == 1 else Foreseen(frozenset(), dtypes)


def tags_at(grid: Grid, scope: Scope) -> Foreseen:
    values = [scope.resolve(template) for template in grid.tags]
    sure = {tag for value in values for tag in (value if isinstance(value, list) else [value]) if tag is not None}
    possible = set(_FOUND)
    if _value(grid, scope, "reject"):
        sure.add(Tag.INVALID.value)
    elif not any(any(_under("quant", _value(grid, scope, key))) for key in ("inputs", "outputs", "graph")):
        possible.remove(Tag.QUANTIZED)
    if is_graph(grid) or sure & FEATURES - {Tag.GRAPH, Tag.ESTIMATED}:
        possible.remove(Tag.CORE)
    if is_graph(grid):
        sure.add(Tag.GRAPH.value)
    return Foreseen(frozenset(sure), frozenset(possible))


def _value(grid: Grid, scope: Scope, key: str) -> Any:
    return scope.resolve(grid.body.items[key]) if key in grid.body.items else None


def _under(key: str, value: Any) -> Iterator[Any]:
    """Whatever the mappings in `value` hold under `key`."""
    if isinstance(value, dict) and key in value:
        yield value[key]
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _under(key, item)
