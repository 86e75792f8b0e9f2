"""The tables that the terminal and Markdown reports share. The first row of each is its head."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import TypeAlias

from opcert_core.text import counted, some_of
from opcert_runner.reports.wording import MOST_GROUPS
from opcert_runner.results.harm import distance_of, harm_of
from opcert_runner.results.model_verdict import ModelVerdict, NodeVerdict, State
from opcert_runner.results.results import Results
from opcert_runner.results.symptoms import Group, brief_message, distance_words
from opcert_runner.results.topics import Topic, topic_of
from opcert_runner.results.verdicts import Verdict

Table: TypeAlias = list[list[str]]

LONGEST_MESSAGE = 64
MOST_ONNX_OPERATORS = 12
COMPOSED = "* composed, in some or all cases, from other operators of the runtime; a graph also if it ran node by node"


def by_topic(head: Sequence[str], rows: Mapping[Topic, Sequence[str]], marked: Iterable[Topic] = ()) -> Table:
    """The operators and then the graph suites, each under a head."""
    table, marked = [], set(marked)
    for noun, topics in groupby(sorted(rows), key=lambda topic: topic.noun):
        table += [[noun, *head], *([topic.name + " *" * (topic in marked), *rows[topic]] for topic in topics)]
    return table or [["operator", *head]]


def by_operator(results: Results) -> Table:
    """Of the cases that are no model's."""

    def cells(verdicts: Counter[Verdict]) -> list[str]:
        return [f"{verdicts[verdict]:,}" if verdicts[verdict] else "." for verdict in Verdict]

    counts, composed = _counts(results)
    rows = by_topic(list(Verdict), {topic: cells(verdicts) for topic, verdicts in counts.items()}, composed)
    return [*rows, ["total", *cells(sum(counts.values(), Counter()))]]


def has_operators(results: Results) -> bool:
    """Whether `by_operator` is worth showing."""
    return not results.models or len(results.cases) > len(results.model_topics)


def by_onnx_operator(verdict: ModelVerdict, *, in_full: bool = False) -> Table:
    """A model's nodes. In a long table, the operators whose nodes are all right share a row."""
    head = [State.RIGHT, "wrong result", "error or crash", State.DECLINED, State.UNTESTED]

    def column(node: NodeVerdict) -> str:
        if node.fault is None:
            return node.state
        return head[1] if node.fault.case.verdict is Verdict.FAIL else head[2]

    def row(name: str, nodes: Sequence[NodeVerdict]) -> list[str]:
        counts = Counter(map(column, nodes))
        return [name, *(f"{counts[one]:,}" if counts[one] else "." for one in head)]

    groups, composed = nodes_by_op(verdict), composed_ops(verdict)
    fine = [op for op, nodes in groups.items() if all(node.state is State.RIGHT for node in nodes)]
    if len(groups) > MOST_ONNX_OPERATORS and len(fine) > 1 and not in_full:
        label = counted(len(fine), "operator" if len(fine) == len(groups) else "other operator")
        groups[label] = [node for op in fine for node in groups.pop(op)]
        composed |= set() if composed.isdisjoint(fine) else {label}
    rows = (row(op + " *" * (op in composed), nodes) for op, nodes in groups.items())
    return [[f"nodes of {verdict.model.file}", *head], *rows, row("total", verdict.nodes)]


def nodes_by_op(verdict: ModelVerdict) -> dict[str, list[NodeVerdict]]:
    groups: dict[str, list[NodeVerdict]] = defaultdict(list)
    for node in verdict.nodes:
        groups[node.op].append(node)
    return dict(sorted(groups.items()))


def composed_ops(verdict: ModelVerdict) -> set[str]:
    """That a backend ran node by node is said once, for the whole model."""
    judged = ((node.op, node.case) for node in verdict.nodes if node.case and node.state is not State.DECLINED)
    return {op for op, case in judged if case.composed and not case.node_by_node}


def is_worth_grouping(results: Results, groups: Sequence[Group]) -> bool:
    """One case speaks for itself, and a model's answer for one group."""
    return len(groups) > 1 or any(group.count > 1 and group.worst.id not in results.model_topics for group in groups)


def by_cause(groups: Sequence[Group]) -> Table:
    rows = [
        [
            harm_of(group.worst).label,
            some_of(sorted(group.ops), 2),
            some_of(sorted(group.dtypes), 2),
            brief_message(group.worst, LONGEST_MESSAGE),
            distance_words(distance) if (distance := distance_of(group.worst)) else "",
            f"{group.count:,}",
        ]
        for group in groups[:MOST_GROUPS]
    ]
    if rest := groups[MOST_GROUPS:]:
        rows.append(["", "", "", counted(len(rest), "more group"), "", f"{sum(group.count for group in rest):,}"])
    where = "operator or graph" if any(group.worst.is_graph for group in groups) else "operator"
    return [["harm", where, "dtype", "symptom", "off by", "cases"], *rows]


def _counts(results: Results) -> tuple[dict[Topic, Counter[Verdict]], set[Topic]]:
    counts: dict[Topic, Counter[Verdict]] = defaultdict(Counter)
    composed = set()
    for case in (case for case in results.cases if case.id not in results.model_topics):
        counts[topic_of(case)][case.verdict] += 1
        if case.composed and case.verdict is not Verdict.UNSUPPORTED:
            composed.add(topic_of(case))
    return counts, composed
