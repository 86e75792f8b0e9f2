"""Results as lines of text. Their layout is not part of the contract."""

import textwrap
from collections.abc import Iterator, Sequence

from opcert_core.text import counted
from opcert_runner.reports import assessment, model_wording, tables, wording
from opcert_runner.reports.caveats import caveat_lines
from opcert_runner.reports.comparison import LEGEND, Comparison
from opcert_runner.results.results import Results
from opcert_runner.results.symptoms import Group
from opcert_runner.results.verdicts import Verdict

SCREEN_LINES = 40
WIDTH = 120


def terminal_report(results: Results, *, verbose: bool = False) -> Iterator[str]:
    """How good the backend is comes first, and again at the end if it has scrolled out of sight."""
    lines = 0
    for line in _body(results, verbose):
        lines += 1 + line.count("\n")
        yield line
    if lines > SCREEN_LINES:
        yield from _assessment(results)
    yield from wording.allowance_notes(results)
    yield from wording.gate_notes(results)
    yield wording.gate_verdict(results)
    yield from _answers([results])


def _assessment(results: Results) -> Iterator[str]:
    if tables.has_operators(results):  # a model has an answer of its own
        counts = list(assessment.harm_counts(results))
        width = max((len(one.cases) for one in counts), default=0)
        yield assessment.sentence(results)
        yield from (f"  {one.cases:>{width}} {one.noun}: {one.where}" for one in counts)
        yield ""


def _ranked(title: str, rows: Sequence[tuple[str, str]]) -> Iterator[str]:
    if rows:
        yield title
        width = max(len(label) for label, _ in rows)
        for label, text in rows:
            head = f"  {label:<{width}}  "
            lines = textwrap.wrap(text, WIDTH - len(head), break_long_words=False, break_on_hyphens=False)
            yield head + f"\n{' ' * len(head)}".join(lines)
        yield ""


def _body(results: Results, verbose: bool) -> Iterator[str]:
    if change := wording.suite_change(results):
        yield from (change, "")
    yield wording.heading(results)
    yield from (wording.suite_label(results), *caveat_lines(results), "")
    yield from _assessment(results)
    if tables.has_operators(results):
        yield from with_footnote(tables.by_operator(results))
    for model in results.models:
        if model.cases:
            yield from with_footnote(tables.by_onnx_operator(model, in_full=verbose))
    groups = wording.new_groups(results)
    yield from _failures(results, groups, verbose)
    if tables.is_worth_grouping(results, groups):
        yield from ("What went wrong, worst first:", *table(tables.by_cause(groups), text_columns=4), "")
    yield from _ranked("Likely causes, worst first:", wording.cause_rows(results))
    for stale in results.gate.stale:
        yield from (f"STALE {wording.stale_label(stale)}", f"  {stale.cause}", "")
    if not (results.gate.new or results.gate.stale):  # they would push what is new off the screen
        yield from _ranked("Known faults, worst first:", wording.known_rows(results))


def terminal_comparison(runs: Sequence[Results]) -> Iterator[str]:
    comparison = Comparison(runs)
    for rows in comparison.tables():
        yield from (*table(rows, text_columns=len(rows[0])), "")
    yield from [tables.COMPOSED] if comparison.has_composed else []
    yield from (LEGEND, "")
    for results in runs:
        notes = [wording.suite_label(results), *wording.allowance_notes(results), wording.gate_verdict(results)]
        yield from (wording.heading(results), *(f"  {note}" for note in notes))
    yield from ("", *table(comparison.summary()), *comparison.notes())
    yield from _answers(runs)


def _answers(runs: Sequence[Results]) -> Iterator[str]:
    for results in runs:
        for model in results.models:
            yield from ("", *model_wording.answer_lines(results, model))


def table(rows: Sequence[Sequence[str]], *, text_columns: int = 1, gap: str = "  ") -> Iterator[str]:
    """Aligned columns: the first `text_columns` to the left, the others to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    aligners = [str.ljust if column < text_columns else str.rjust for column in range(len(widths))]
    for row in rows:
        yield gap.join(align(cell, width) for cell, width, align in zip(row, widths, aligners, strict=True)).rstrip()


def with_footnote(rows: tables.Table, *, text_columns: int = 1) -> Iterator[str]:
    yield from table(rows, text_columns=text_columns)
    if any("*" in cell for row in rows[1:] for cell in row):
        yield tables.COMPOSED
    yield ""


def _failures(results: Results, groups: Sequence[Group], verbose: bool) -> Iterator[str]:
    shown = 0
    every = (case for case in results.cases if case.verdict is not Verdict.PASS)
    for case in every if verbose else wording.examples(results, groups):
        shown += 1
        entry = results.baseline and results.baseline.entry_for(case)
        yield f"{case.verdict.upper()} {case.id}"
        yield from [f"  known: {entry.reason}"] if entry else []
        yield from (textwrap.indent(wording.failure_text(results, case), "  "), "")
    if (hidden := results.gate.new - shown) > 0:
        yield from (f"... and {counted(hidden, 'more case')}; --verbose shows every one.", "")
