"""A test case: one node or a graph, and the inputs and accepted outputs of each of its runs."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from opcert_core.acceptance import compare
from opcert_core.dtypes import Array
from opcert_core.graph import Graph, Work
from opcert_core.interval import Interval
from opcert_core.layouts import Layout
from opcert_core.node import Node
from opcert_core.tags import Tag


@dataclass(frozen=True, eq=False)
class Run:
    inputs: dict[str, Array]
    """Every operand that is present, or every input of a graph, constants too."""
    intervals: tuple[Interval, ...]
    """One for each output; none in an invalid case."""
    axis_names: tuple[str, ...] = ()
    """What messages call the axes of an output."""

    @property
    def expected(self) -> list[Array]:
        return [interval.expected for interval in self.intervals]

    @property
    def input_elements(self) -> int:
        return sum(x.size for x in self.inputs.values())

    def check(self, outputs: Sequence[Array]) -> str | None:
        """None if `outputs` are accepted, else a description of the mismatch."""
        if not self.intervals:
            return "the arguments are invalid, so no output is right"
        return compare(self.intervals, outputs, self.axis_names).problem


@dataclass(frozen=True, eq=False)
class View:
    """A run whose inputs are lent with other strides."""

    run: Run
    layouts: Mapping[str, Layout]


@dataclass(frozen=True, eq=False)
class Heading:
    """What selections, baselines and reports know of a case, without its tensors."""

    id: str
    op: str
    """For a graph, the name of its suite."""
    dtype: str
    """Of the first data operand, or of a graph's first input."""
    tags: tuple[str, ...]
    params: Mapping[str, Any]
    attrs: Mapping[str, Any]
    ops: tuple[str, ...] = field(default=(), kw_only=True)
    """The operators of a graph, or else `op` alone."""

    def __post_init__(self) -> None:
        if not self.ops:
            object.__setattr__(self, "ops", (self.op,))

    @property
    def is_graph(self) -> bool:
        """A spec of one operator may have the label `graph`."""
        return Tag.GRAPH in self.tags and Tag.CORE not in self.tags and not self.attrs

    @property
    def suite(self) -> str:
        return self.id.partition("/")[0]

    @property
    def grid(self) -> str:
        """The id up to its parameters: `<suite>/<grid>`."""
        return self.id.rpartition("/")[0]


@dataclass(frozen=True, eq=False)
class Case(Heading):
    node: Node | None
    """None for a graph."""
    runs: tuple[Run, ...]
    violation: str | None = None
    """The constraint that an invalid case breaks."""
    control: Case | None = None
    """The valid case that a backend must pass for its rejection of an invalid one to count."""
    graph: Graph | None = None
    views: tuple[View, ...] = ()
    """For `--layouts`. No archive holds any."""

    @property
    def work(self) -> Work:
        """Whichever of `node` and `graph` it has."""
        work = self.graph or self.node
        assert work is not None
        return work
