"""Results as Markdown, short enough for a CI job's summary."""

import re
from collections.abc import Iterator, Sequence

from opcert_core.text import counted, printable
from opcert_runner.reports import assessment, model_wording, tables, wording
from opcert_runner.reports.caveats import caveat_lines
from opcert_runner.reports.comparison import LEGEND, Comparison
from opcert_runner.results.model_verdict import ModelVerdict
from opcert_runner.results.results import Results

MOST_STALE = 50


def markdown_report(runs: Sequence[Results]) -> Iterator[str]:
    blocks = _run(runs[0]) if len(runs) == 1 else _several(runs)
    return (f"{block}\n\n" for block in blocks)


def _several(runs: Sequence[Results]) -> Iterator[str]:
    comparison = Comparison(runs)
    yield from ("## opcert: side by side", table(comparison.summary()))
    yield "\n".join(f"- {escaped(note)}" for note in (*comparison.notes(), LEGEND))
    yield from (table(rows, text_columns=len(rows[0])) for rows in comparison.tables())
    yield from [escaped(tables.COMPOSED)] if comparison.has_composed else []
    for results in runs:
        yield from _run(results)


def _run(results: Results) -> Iterator[str]:
    yield f"## opcert: {escaped(wording.backend_label(results))}"
    yield from (escaped(change) for change in [wording.suite_change(results)] if change)
    for model in results.models:
        yield from _model(results, model)
    if tables.has_operators(results):
        yield f"**{escaped(assessment.sentence(results))}**"
        if counts := list(assessment.harm_counts(results)):
            yield "\n".join(f"- {one.cases} {one.noun}: {escaped(one.where)}" for one in counts)
    yield f"**{escaped(wording.gate_verdict(results))}**"
    facts = [
        wording.description(results),
        wording.suite_label(results),
        *caveat_lines(results),
        *wording.allowance_notes(results),
        *wording.gate_notes(results),
    ]
    yield "\n".join(f"- {escaped(fact)}" for fact in facts if fact)

    groups = wording.new_groups(results)
    if tables.is_worth_grouping(results, groups):
        yield from ("### What went wrong, worst first", table(tables.by_cause(groups), text_columns=4))
    if causes := wording.cause_rows(results):
        yield from ("### Likely causes, worst first", table([("harm", "cause"), *causes], text_columns=2))
    shown = wording.examples(results, groups)
    if shown:
        yield "### New non-passes" if results.baseline else "### Failures"
    yield from (_code(f"{case.verdict.upper()} {case.id}\n{wording.failure_text(results, case)}") for case in shown)
    if hidden := results.gate.new - len(shown):
        yield f"And {counted(hidden, 'more case')}."
    if stale := results.gate.stale[:MOST_STALE]:
        yield "### Stale baseline entries"
        yield "\n".join(f"- {escaped(wording.stale_label(one))}: {escaped(one.cause)}" for one in stale)
    if known := wording.known_rows(results):
        yield from ("### Known faults, worst first", table([("harm", "reason"), *known], text_columns=2))
    yield "<details><summary>By operator</summary>"
    if tables.has_operators(results):
        yield table(tables.by_operator(results))
    yield from (table(tables.by_onnx_operator(model, in_full=True)) for model in results.models if model.cases)
    yield from (escaped(tables.COMPOSED), "</details>")


def _model(results: Results, model: ModelVerdict) -> Iterator[str]:
    yield f"**{escaped(model_wording.answer(results, model))}**"
    if model.cases:
        facts = [model_wording.node_counts(model), *model_wording.facts(model)]
        yield "\n".join(f"- {escaped(str(fact))}" for fact in facts)
    if command := model_wording.next_command(results, model):
        yield _code(command)


def escaped(text: str) -> str:
    """One line in which nothing is markup, a link or a mention."""
    line = " ".join(printable(text).split())
    marked = r"[\\`*\[\]<>&|#~$@!]|(?<![A-Za-z0-9])_|:(?=\S)|(?<=www)\.|^[-+=]|(?<=\d)[.)](?= )"
    return re.sub(marked, lambda match: f"&#{ord(match[0])};", line)


def _code(text: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}text\n{printable(text)}\n{fence}"


def table(rows: Sequence[Sequence[str]], *, text_columns: int = 1) -> str:
    rule = ["---" if column < text_columns else "---:" for column in range(len(rows[0]))]
    head, *body = ([escaped(cell) for cell in row] for row in rows)
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, rule, *body))
