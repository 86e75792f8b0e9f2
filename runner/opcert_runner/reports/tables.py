"""The tables that the terminal and Markdown reports share. The first row of each is its head."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import TypeAlias

from opcert_core.text import counted, some_of
from opcert_runner.reports.wording import MOST_GROUPS, backend_label
from opcert_runner.results.results import Results
from opcert_runner.results.symptoms import Group, brief_message, distance_of, distance_words
from opcert_runner.results.verdicts import Verdict

Table: TypeAlias = list[list[str]]

LONGEST_MESSAGE = 64
COMPOSED = "* composed, in some or all cases, from other operators of the runtime"


def by_operator(results: Results) -> Table:
    counts, composed = _counts(results)
    rows = [(op + (" *" if op in composed else ""), counts[op]) for op in sorted(counts)] + [
        ("total", results.cases.verdicts)
    ]
    cells = [[name, *(f"{row[verdict]:,}" if row[verdict] else "." for verdict in Verdict)] for name, row in rows]
    return [["operator", *Verdict], *cells]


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
    return [["verdict", "operator", "dtype", "symptom", "off by", "cases"], *rows]


def side_by_side(runs: Sequence[Results]) -> Table:
    """For each backend, the cases that it passed of those that it did not decline."""

    def share(verdicts: Counter[Verdict]) -> str:
        accepted = verdicts.total() - verdicts[Verdict.UNSUPPORTED]
        return f"{verdicts[Verdict.PASS]:,}/{accepted:,}" if accepted else "."

    columns = [_counts(results) for results in runs]
    ops = sorted({op for counts, _ in columns for op in counts})
    rows = [[op, *(("* " if op in composed else "") + share(counts[op]) for counts, composed in columns)] for op in ops]
    total = ["total", *(share(results.cases.verdicts) for results in runs)]
    return [["operator", *map(backend_label, runs)], *rows, total]


def _counts(results: Results) -> tuple[dict[str, Counter[Verdict]], set[str]]:
    counts: dict[str, Counter[Verdict]] = defaultdict(Counter)
    composed = set()
    for case in results.cases:
        counts[case.op][case.verdict] += 1
        if case.composed and case.verdict is not Verdict.UNSUPPORTED:
            composed.add(case.op)
    return counts, composed
