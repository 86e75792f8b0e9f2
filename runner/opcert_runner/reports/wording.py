"""The sentences that every kind of report shares."""

import shlex
from collections.abc import Iterator

from opcert_core.text import counted
from opcert_runner.results import Results
from opcert_runner.verdicts import CaseResult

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
    names = ", ".join(changed[:8]) + f" and {len(changed) - 8} more" * (len(changed) > 8)
    return (
        f"The suite has changed since the baseline was written (fingerprint of {names}). "
        "That is the likely cause of new cases and stale entries there."
    )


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
        yield f"The run lacked {counted(len(gate.absent), 'suite')} of the baseline, so some counts were not checked."
    if gate.new or gate.stale:
        yield "If this is as it should be, run again with --update-baseline."


def gate_verdict(results: Results) -> str:
    return "The gate holds." if results.ok else f"The gate does not hold: {', '.join(results.gate.breaches)}."
