"""The sentences that every kind of report shares."""

import shlex
from collections import Counter
from collections.abc import Iterator

from opcert_core import strict_json
from opcert_core.text import counted
from opcert_runner.causes import FEW, likely_causes
from opcert_runner.gate.baseline import Baseline
from opcert_runner.gate.gate import Stale
from opcert_runner.gate.standing import Standing, standing_of
from opcert_runner.results import Results
from opcert_runner.verdicts import CaseResult, Verdict

MOST_CAUSES = 12
MOST_FAILURES = 20
MOST_OUTPUT_LINES = 8

SELF_CHECK = "This is a self-check: the reference judged against itself. It is evidence about no runtime."


def backend_label(results: Results) -> str:
    return " ".join([results.backend.name, *(f"{key}={value}" for key, value in results.backend.options.items())])


def suite_label(results: Results) -> str:
    seeds = ", ".join(map(str, sorted({suite.seed for suite in results.suites})))
    profiles = ", ".join(sorted({suite.profile for suite in results.suites}))
    shard = results.selection.shard
    scope = f"{counted(len(results.cases), 'case')} from {counted(len(results.suites), 'archive')}"
    return f"{scope}, seed {seeds}, profile {profiles}" + (f", shard {shard[0]}/{shard[1]}" if shard else "")


def rerun_command(results: Results, case: CaseResult) -> str:
    archive = [results.archives[case.suite]] if case.suite in results.archives else []
    options = [word for key, value in results.backend.options.items() for word in ("-o", f"{key}={value}")]
    return shlex.join(["opcert", "run", *archive, "--backend", results.backend.name, *options, "-k", case.id])


def suite_change(results: Results) -> str | None:
    """The likely cause of any surprise, so it is reported first."""
    changed = results.gate.changed
    if not changed:
        return None
    return (
        f"The suite has changed since the baseline was written (fingerprint of {_some(changed)}). "
        "That is the likely cause of new cases and stale entries there."
    )


def _some(names: tuple[str, ...]) -> str:
    return ", ".join(names[:6]) + f" and {len(names) - 6} more" * (len(names) > 6)


def gate_notes(results: Results) -> Iterator[str]:
    """What the baseline made of the run, and what to do about it."""
    gate = results.gate
    if results.backend.self_check:
        yield SELF_CHECK
    if results.baseline is None:
        return
    yield f"Against the baseline: {gate.new:,} new, {gate.known:,} known, {gate.fixed:,} fixed."
    if gate.regressions:
        yield f"Regression: {counted(gate.regressions, 'new non-pass', 'new non-passes')} in unchanged suites."
    if gate.new > gate.regressions:
        yield f"Suite upgrade: {gate.new - gate.regressions:,} of the new non-passes are in suites that changed."
    if gate.absent:
        yield (
            f"The run lacked the baseline's {_some(gate.absent)}, so a count could only be found too low. "
            "If a suite is gone for good, delete it from `suites`."
        )
    if gate.new or gate.stale:
        yield "If this is as it should be, run again with --update-baseline."


def gate_verdict(results: Results) -> str:
    return "The gate holds." if results.ok else f"The gate does not hold: {', '.join(results.gate.breaches)}."


def description(results: Results) -> str:
    return ", ".join(f"{key} {value}" for key, value in results.backend.description.items())


def stale_label(stale: Stale) -> str:
    return f"{stale.entry.source}: {strict_json.dumps(stale.entry.match.written())[:200]}"


def first_failures(results: Results) -> list[CaseResult]:
    """A few of the cases that break the gate, from as many operators and grids as possible."""
    grids: dict[tuple[str, str], CaseResult] = {}
    spare: list[CaseResult] = []
    for case in results.cases if results.gate.new else ():
        new = standing_of(case, results.baseline) is Standing.NEW
        if new and grids.setdefault((case.op, case.grid), case) is not case and len(spare) < MOST_FAILURES:
            spare.append(case)
    turns: Counter[str] = Counter()
    ranked = []
    for case in grids.values():
        turns[case.op] += 1
        ranked.append((turns[case.op], case))
    chosen = [case for _, case in sorted(ranked, key=lambda item: item[0])] + spare
    return sorted(chosen[:MOST_FAILURES], key=lambda case: (case.op, case.grid))


def cause_lines(results: Results) -> list[str]:
    """The largest groups among the cases that break the gate. A handful of cases speak for themselves."""
    causes = likely_causes(results, only_new=True) if results.gate.new >= FEW else []
    largest = sorted((cause for cause in causes if len(cause.ids) >= FEW), key=lambda cause: -len(cause.ids))
    return [f"{cause.op}: {cause.text}." for cause in largest[:MOST_CAUSES]]


def failure_text(results: Results, case: CaseResult) -> str:
    """What went wrong, and how to see it again."""
    return "\n".join([*failure_lines(case, results.baseline), f"rerun: {rerun_command(results, case)}"])


def failure_lines(case: CaseResult, baseline: Baseline | None) -> list[str]:
    lines = case.detail.splitlines()
    if case.verdict in (Verdict.CRASH, Verdict.TIMEOUT):
        lines[:1] = [f"{line} (stage: {case.stage})" for line in lines[:1]]
    if case.composed:
        lines.append("composed: the plugin builds this operator from others, so the fault may be the plugin's")
    if baseline and (listed := baseline.matching(case)) and not baseline.entry_for(case):
        lines.append(f"the baseline lists it as {' or '.join(listed[0].verdicts)}")
    return lines + [f"| {line[:200]}" for line in case.stderr.rstrip().splitlines()[-MOST_OUTPUT_LINES:]]
