"""The tables that the terminal and Markdown reports share. The first row of each is its head."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import TypeAlias

from opcert_core.text import counted, some_of
from opcert_runner.reports.wording import MOST_GROUPS, backend_label
from opcert_runner.results.results import Results
from opcert_runner.results.symptoms import Group, brief_message, distance_of, distance_words
from opcert_runner.results.topics import Topic, topic_of
from opcert_runner.results.verdicts import Verdict

Table: TypeAlias = list[list[str]]

LONGEST_MESSAGE = 64
COMPOSED = "* composed, in some or all cases, from other operators of the runtime; a graph also if it ran node by node"


def by_topic(head: Sequence[str], rows: Mapping[Topic, Sequence[str]], marked: Iterable[Topic] = ()) -> Table:
    """The operators and then the graph suites, each under a head."""
    table, marked = [], set(marked)
    for noun, topics in groupby(sorted(rows), key=lambda topic: topic.noun):
        table += [[noun, *head], *([topic.name + " *" * (topic in marked), *rows[topic]] for topic in topics)]
    return table or [["operator", *head]]


def by_operator(results: Results) -> Table:
    def cells(verdicts: Counter[Verdict]) -> list[str]:
        return [f"{verdicts[verdict]:,}" if verdicts[verdict] else "." for verdict in Verdict]

    counts, composed = _counts(results)
    rows = by_topic(list(Verdict), {topic: cells(verdicts) for topic, verdicts in counts.items()}, composed)
    return [*rows, ["total", *cells(results.cases.verdicts)]]


def by_cause(groups: Sequence[Group]) -> Table:
    rows = [
        [
            group.worst.verdict,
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
    return [["verdict", where, "dtype", "symptom", "off by", "cases"], *rows]


def side_by_side(runs: Sequence[Results]) -> Table:
    """For each backend, the cases that it passed of those that it did not decline."""

    def share(verdicts: Counter[Verdict]) -> str:
        accepted = verdicts.total() - verdicts[Verdict.UNSUPPORTED]
        return f"{verdicts[Verdict.PASS]:,}/{accepted:,}" if accepted else "."

    columns = [_counts(results) for results in runs]
    rows = {
        topic: [("* " if topic in composed else "") + share(counts[topic]) for counts, composed in columns]
        for topic in {topic for counts, _ in columns for topic in counts}
    }
    total = ["total", *(share(results.cases.verdicts) for results in runs)]
    return [*by_topic(list(map(backend_label, runs)), rows), total]


def _counts(results: Results) -> tuple[dict[Topic, Counter[Verdict]], set[Topic]]:
    counts: dict[Topic, Counter[Verdict]] = defaultdict(Counter)
    composed = set()
    for case in results.cases:
        counts[topic_of(case)][case.verdict] += 1
        if case.composed and case.verdict is not Verdict.UNSUPPORTED:
            composed.add(topic_of(case))
    return counts, composed
