"""What a case is counted under: its operator or, for a graph, its suite, which may have an operator's name."""

from typing import NamedTuple

from opcert_core.case import Heading


class Topic(NamedTuple):
    """Sorted, the operators come first."""

    is_graph: bool
    name: str

    @property
    def noun(self) -> str:
        return "graph suite" if self.is_graph else "operator"


def topic_of(case: Heading) -> Topic:
    return Topic(case.is_graph, case.op)
