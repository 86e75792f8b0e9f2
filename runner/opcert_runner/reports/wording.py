"""The sentences that every kind of report shares."""

import glob
import shlex
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from opcert_core import strict_json
from opcert_core.deviation import Deviation
from opcert_core.profile import profile_words
from opcert_core.tags import IMPORTED, Tag
from opcert_core.text import counted, some_of
from opcert_runner.gate.baseline import Baseline, Listing
from opcert_runner.gate.gate import Stale
from opcert_runner.gate.standing import Standing, standing_of
from opcert_runner.reports.assessment import finding_line
from opcert_runner.reports.invocation import program
from opcert_runner.results.causes import FEW
from opcert_runner.results.findings import known_faults, leading
from opcert_runner.results.harm import rank_of
from opcert_runner.results.model_verdict import ModelVerdict
from opcert_runner.results.results import Results
from opcert_runner.results.symptoms import Group, by_symptom, distance_words, symptom_of
from opcert_runner.results.verdicts import FAULTS, CaseResult, Verdict

MOST_FINDINGS = 12
MOST_GROUPS = 30
MOST_EXAMPLES = 10
MOST_EXAMPLES_OF_A_MODEL = 5
MOST_OPERANDS = 8
OUTPUT_LINES_AT_EACH_END = 5

SELF_CHECK = "This is a self-check: the reference judged against itself. It is evidence about no runtime."


def backend_label(results: Results) -> str:
    return " ".join([results.backend.name, *(f"{key}={value}" for key, value in results.backend.options.items())])


def suite_label(results: Results) -> str:
    seeds = ", ".join(map(str, sorted({suite.seed for suite in results.suites})))
    profiles = profile_words(suite.profile for suite in results.suites)
    shard = results.selection.shard
    scope = f"{counted(len(results.cases), 'case')} from {counted(len(results.suites), 'archive')}"
    return f"{scope}, seed {seeds}, {profiles}" + (f", shard {shard[0]}/{shard[1]}" if shard else "")


def rerun_command(results: Results, case: CaseResult) -> str:
    """With the cases that must share its worker."""
    ids, settings = (*case.after, case.id), results.settings
    words = [*program(), "run", *_run_words(results, ids)]
    if "scheduler" in settings:
        words += ["--scheduler", settings["scheduler"]]
    elif "in_process" in settings:
        words += ["--in-process"]
    elif case.after:
        words += ["--jobs", "1"]
    return shlex.join([*words, *(word for one in ids for word in ("-k", glob.escape(one)))])


def shrink_command(results: Results, case: CaseResult) -> str:
    return shlex.join([*program(), "shrink", case.id, *_run_words(results, [case.id])])


def _run_words(results: Results, ids: Sequence[str]) -> list[str]:
    """The archives of these cases, the backend, and the settings that bear on a verdict."""
    suites, settings = dict.fromkeys(one.partition("/")[0] for one in ids), results.settings
    words = [results.archives[suite] for suite in suites if suite in results.archives]
    if "out" in settings:
        words += ["--out", str(settings["out"])]
    words += ["--backend", results.backend.name]
    for key, value in results.backend.options.items():
        words += ["-o", f"{key}={value if isinstance(value, str) else strict_json.dumps(value)}"]
    for name, value in settings.get("limits", {}).items():
        words += ["--limit", f"{name}={value:.0f}"]
    if "timeout" in settings:
        words += ["--timeout", f"{float(settings['timeout']):g}"]
    if "layouts" in settings:
        words += ["--layouts"]
    return words


def suite_change(results: Results) -> str | None:
    """The likely cause of any surprise, so it is reported first."""
    changed = results.gate.changed
    if not changed:
        return None
    return (
        f"The suite has changed since the baseline was written (fingerprint of {some_of(changed)}). "
        "That is the likely cause of new cases and stale entries there."
    )


def gate_notes(results: Results) -> Iterator[str]:
    """What the baseline made of the run, and what to do about it."""
    gate = results.gate
    if results.backend.self_check:
        yield SELF_CHECK
    if results.baseline is None:
        return
    if before := results.overruled:
        yield (
            f"The update accepted {counted(before.new, 'new non-pass', 'new non-passes')}"
            + (f" ({counted(before.regressions, 'regression')})" if before.regressions else "")
            + f", and struck off {counted(before.fixed, 'fixed case')}."
        )
        yield from (f"It also accepted this: {weakening}" for weakening in before.weakenings)
    known = f"{counted(gate.known_faults, 'known fault')}, {gate.known - gate.known_faults:,} declined as before"
    yield f"Against the baseline: {gate.new:,} new, {known}, {gate.fixed:,} fixed."
    if gate.regressions:
        yield f"Regression: {counted(gate.regressions, 'new non-pass', 'new non-passes')} in unchanged suites."
    if gate.upgrades:
        yield f"Suite upgrade: {gate.upgrades:,} of the new non-passes are in suites that changed."
    if gate.undecided:
        yield (
            f"Regression or suite upgrade: {gate.undecided:,} of the new non-passes are in suites that were generated "
            "only in part, which does not show whether they have changed."
        )
    if unseen := gate.new - gate.regressions - gate.upgrades - gate.undecided:
        yield f"Wider selection: {unseen:,} of the new non-passes are in cases that the baseline has not seen."
    yield from gate.weakenings
    if (gate.new or gate.stale or gate.weakenings) and not before:
        yield "If this is as it should be, run again with --update-baseline."


def allowance_notes(results: Results) -> Iterator[str]:
    for names, count in results.toll.allowances.most_common(3):
        share = f"{count:,} of the {counted(results.summary['fail'], 'failure')}"
        yield f"{share} would pass on archives generated with {_allow_flags(names)}."


def _allow_flags(names: Sequence[str]) -> str:
    return " ".join(f"--allow {name}" for name in names)


def gate_verdict(results: Results) -> str:
    if not results.ok:
        return f"The gate does not hold: {', '.join(results.gate.breaches)}."
    return "The gate holds. No regression." if results.baseline and not results.overruled else "The gate holds."


def description(results: Results) -> str:
    return ", ".join(f"{key} {value}" for key, value in results.backend.description.items())


def heading(results: Results) -> str:
    described = description(results)
    return f"{backend_label(results)} ({described})" if described else backend_label(results)


def stale_label(stale: Stale) -> str:
    return f"{stale.entry.source}: {strict_json.dumps(stale.entry.match.written())[:200]}"


def new_groups(results: Results) -> list[Group]:
    """The cases that break the gate, worst first."""
    leads = [case for model in results.models for case in _leads(results, model)]
    return by_symptom(chain(leads, _new_outside_models(results)), results.model_topics)


def _new_outside_models(results: Results) -> Iterator[CaseResult]:
    verdicts = (*FAULTS, Verdict.UNSUPPORTED) if results.baseline else FAULTS
    candidates = results.cases.having(verdicts) if results.gate.new else ()
    cases = (case for case in candidates if case.id not in results.model_topics)
    return (case for case in cases if standing_of(case, results.baseline) is Standing.NEW)


def _leads(results: Results, model: ModelVerdict) -> list[CaseResult]:
    """The cases of a model that break the gate, less those that another explains. The first wrong node's is first."""
    new = {one: case for one, case in model.cases.items() if standing_of(case, results.baseline) is Standing.NEW}
    faults = {fault.case.id: fault.case for fault in model.faults if fault.case.id in new}
    explained = {one for one, fault in model.echoes.items() if fault.case.id in new}
    return [case for one, case in (faults | new).items() if one not in explained]


def examples(results: Results, groups: Sequence[Group]) -> list[CaseResult]:
    """The worst case of each of the worst groups or, if they are few, all the cases that break the gate.

    Before them comes, for each model, the first case of each way in which it goes wrong.
    """
    shown: list[CaseResult] = []
    for model in results.models:
        ways: dict[object, CaseResult] = {}
        for case in _leads(results, model):
            ways.setdefault((model.topic_of(case), case.ops, case.verdict, symptom_of(case)), case)
        shown += list(ways.values())[:MOST_EXAMPLES_OF_A_MODEL]
    others = list(islice(_new_outside_models(results), MOST_EXAMPLES + 1))
    if len(others) <= MOST_EXAMPLES:
        return shown + sorted(others, key=rank_of)
    return shown + [group.worst for group in groups if group.worst.id not in results.model_topics][:MOST_EXAMPLES]


def cause_rows(results: Results) -> list[tuple[str, str]]:
    """The harm and the likely cause of the worst groups that break the gate. One or two cases speak for themselves."""
    findings = results.findings if results.gate.new >= FEW else []
    echoes = {one for model in results.models for one in model.echoes}
    telling = [one for one in findings if len(one.ids) >= FEW and not one.is_a_remainder and one.ids[0] not in echoes]
    return [(finding.harm.label, finding_line(finding)) for finding in leading(telling, MOST_FINDINGS)]


def known_rows(results: Results) -> list[tuple[str, str]]:
    """The harm and the reason of the worst faults that the baseline lists."""
    findings = known_faults(results)
    shown = leading(findings, MOST_FINDINGS)
    rows = [(one.harm.label, f"{finding_line(one)} ({counted(len(one.ids), 'case')})") for one in shown]
    if rest := [finding for finding in findings if finding not in shown]:
        cases = counted(sum(len(one.ids) for one in rest), "case")
        rows.append(("", f"And {counted(len(rest), 'more reason')}, for {cases}. The report of --html has them all."))
    return rows


def failure_text(results: Results, case: CaseResult) -> str:
    """What went wrong, and how to see it again."""
    return "\n".join([*failure_lines(case, results.baseline), f"rerun: {rerun_command(results, case)}"])


def failure_lines(case: CaseResult, baseline: Baseline | None) -> list[str]:
    lines = case.detail.splitlines()
    if case.verdict in (Verdict.CRASH, Verdict.TIMEOUT):
        lines[:1] = [f"{line} (stage: {case.stage})" for line in lines[:1]]
    lines += [] if IMPORTED in case.tags else operand_lines(case)  # a model's detail names its nodes' shapes
    lines += [f"graph of: {', '.join(case.ops)}"] if case.is_graph and IMPORTED not in case.tags else []
    if case.is_graph and Tag.ESTIMATED in case.tags and case.verdict is Verdict.FAIL:
        sums = (
            ", and only for a backend that sums 16-bit floats in float32" if Tag.WIDE_ACCUMULATOR in case.tags else ""
        )
        lines.append(f"its intervals are estimated, not proved{sums}")
    lines += hint_lines(case)
    lines += [f"composed: {composed_words(case)}"] if case.composed else []
    if baseline and (listings := baseline.listings(case)) and not baseline.entry_for(case):
        lines.append(_departure(case, listings))
    printed, kept = case.stderr.rstrip().splitlines(), OUTPUT_LINES_AT_EACH_END
    if len(printed) > 2 * kept + 1:
        printed[kept:-kept] = ["..."]
    return lines + [f"| {line[:200]}" for line in printed]


def operand_lines(case: CaseResult) -> list[str]:
    operands = [f"{name}: {tensor}" for name, tensor in case.operands.items()]
    if len(operands) > MOST_OPERANDS + 1:
        operands[MOST_OPERANDS:] = [f"and {len(operands) - MOST_OPERANDS:,} more"]
    return [f"given {'; '.join(operands)}"] if operands else []


def hint_lines(case: CaseResult) -> list[str]:
    lines = [f"diagnosis: {case.diagnosis}"] if case.diagnosis else []
    lines += [f"traced to: {', '.join(case.culprits)}"] if case.culprits else []
    if case.passes_under:
        lines.append(f"it would pass on archives generated with {_allow_flags(case.passes_under)}")
    return lines


def composed_words(case: CaseResult) -> str:
    if case.node_by_node:
        return "the graph ran node by node, so the runtime fused nothing"
    which = "an operator of this graph" if case.is_graph else "this operator"
    return f"the plugin builds {which} from others, so a fault may be the plugin's"


def worsening(known: Deviation, now: Deviation) -> str:
    if now.worst > 1.1 * known.worst:
        return f"it was off by {distance_words(known.worst)}, and now by {distance_words(now.worst)}"
    return f"its errors added up to {known.total:.2g} elements, and now to {now.total:.2g}"


def _departure(case: CaseResult, listings: list[Listing]) -> str:
    listing = next((one for one in listings if case.verdict in one.entry.verdicts), None)
    if listing is None or case.deviation is None:
        return f"the baseline lists it as {' or '.join(listings[0].entry.verdicts)}"
    if listing.entry.worst is not None and case.deviation.worst > listing.entry.worst:
        return f"worse than the baseline knows: its entry allows {distance_words(listing.entry.worst)}"
    return f"worse than the baseline knows: {worsening(listing.deviation or case.deviation, case.deviation)}"
