"""Results as lines of text. Their layout is not part of the contract."""

import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from opcert_core import strict_json
from opcert_core.text import counted
from opcert_runner.gate.standing import Standing, standing_of
from opcert_runner.reports import wording
from opcert_runner.results import Results
from opcert_runner.verdicts import CaseResult, Verdict

MOST_FAILURES = 20
MOST_PER_GRID = 2
MOST_OUTPUT_LINES = 8


def terminal_report(results: Results, *, verbose: bool = False) -> Iterator[str]:
    if change := wording.suite_change(results):
        yield from (change, "")
    yield from _failures(results, verbose)
    for stale in results.gate.stale:
        yield f"STALE {stale.entry.source}: {strict_json.dumps(stale.entry.match.written())[:200]}"
        yield from (f"  {stale.cause}", "")
    described = ", ".join(f"{key} {value}" for key, value in results.backend.description.items())
    yield wording.backend_label(results) + f" ({described})" * bool(described)
    yield from (wording.suite_label(results), "")
    yield from (*_operators(results), "")
    yield from wording.gate_notes(results)
    yield wording.gate_verdict(results)


def failure_text(results: Results, case: CaseResult) -> str:
    """What went wrong, and how to see it again."""
    lines = case.detail.splitlines()
    if case.verdict in (Verdict.CRASH, Verdict.TIMEOUT):
        lines[:1] = [f"{lines[0]} (stage: {case.stage})"] if lines else []
    if case.composed:
        lines.append("composed: the plugin builds this operator from others, so the fault may be the plugin's")
    if results.baseline and (listed := results.baseline.matching(case)) and not results.baseline.entry_for(case):
        lines.append(f"the baseline lists it as {' or '.join(listed[0].verdicts)}")
    lines += [f"| {line[:200]}" for line in case.stderr.rstrip().splitlines()[-MOST_OUTPUT_LINES:]]
    return "\n".join([*lines, f"rerun: {wording.rerun_command(results, case)}"])


def table(rows: Sequence[Sequence[str]], *, text_columns: int = 1) -> Iterator[str]:
    """Aligned columns: the first `text_columns` to the left, the others to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = enumerate(zip(row, widths, strict=True))
        yield "  ".join(
            cell.ljust(width) if n < text_columns else cell.rjust(width) for n, (cell, width) in cells
        ).rstrip()


def _failures(results: Results, verbose: bool) -> Iterator[str]:
    if not (results.gate.new or verbose):
        return
    shown: Counter[str] = Counter()
    for case in results.cases:
        new = standing_of(case, results.baseline) is Standing.NEW
        room = shown.total() < MOST_FAILURES and shown[case.grid] < MOST_PER_GRID
        if case.verdict is not Verdict.PASS if verbose else new and room:
            shown[case.grid] += 1
            entry = results.baseline and results.baseline.entry_for(case)
            yield f"{case.verdict.upper()} {case.id}"
            yield from [f"  known: {entry.reason}"] if entry else []
            yield from (textwrap.indent(failure_text(results, case), "  "), "")
    if (hidden := results.gate.new - shown.total()) > 0:
        yield from (f"... and {counted(hidden, 'more case')}; --verbose shows every one.", "")


def _operators(results: Results) -> Iterator[str]:
    counts: dict[str, Counter[Verdict]] = defaultdict(Counter)
    composed = set()
    for case in results.cases:
        counts[case.op][case.verdict] += 1
        if case.composed:
            composed.add(case.op)
    rows = [(op + " *" * (op in composed), counts[op]) for op in sorted(counts)] + [("total", results.cases.verdicts)]
    cells = [[name, *(f"{row[verdict]:,}" if row[verdict] else "." for verdict in Verdict)] for name, row in rows]
    yield from table([["operator", *Verdict], *cells])
    if composed:
        yield "* composed, in some or all cases, from other operators of the runtime"
