"""The difference between two runs: the sentences that its page shares with the terminal, and the terminal's lines."""

import math
from collections import Counter
from collections.abc import Iterator

from opcert_core.text import counted, some_of
from opcert_runner.reports import model_wording, tables, wording
from opcert_runner.reports.caveats import caveat_lines
from opcert_runner.reports.score import Score
from opcert_runner.reports.terminal import table
from opcert_runner.results.causes import listed
from opcert_runner.results.change_groups import ChangeGroup, change_groups
from opcert_runner.results.difference import SETBACKS, Change, Difference, Pair
from opcert_runner.results.harm import distance_of, harm_of
from opcert_runner.results.model_verdict import ModelVerdict
from opcert_runner.results.results import changed_suites
from opcert_runner.results.symptoms import brief_message, distance_words

MOST_CASES = 3
LONGEST_MESSAGE = 160

MEANINGS = {
    Change.NEWLY_WRONG: "They passed or were declined, and now go wrong. The most harmful come first.",
    Change.WORSE: "They were wrong already, and are now wrong by more, or in a worse way.",
    Change.SUPPORT_LOST: "The backend took them on, and now declines them.",
    Change.FIXED: "They were wrong, and now pass. Each line says what was wrong.",
    Change.SUPPORT_GAINED: "They were declined, and now pass. Each line says why they were declined.",
}
_PREDICATES = {
    Change.NEWLY_WRONG: "{be} newly wrong",
    Change.WORSE: "got worse",
    Change.SUPPORT_LOST: "lost support",
    Change.FIXED: "{be} fixed",
    Change.SUPPORT_GAINED: "gained support",
}


def outcome(difference: Difference) -> str:
    return "Nothing got worse" if difference.ok else "Something got worse"


def extent(difference: Difference) -> str:
    counts = [
        f"{count:,} {_PREDICATES[change].format(be='is' if count == 1 else 'are')}"
        for change, pairs in difference.changes.items()
        if (count := len(pairs))
    ]
    changes = listed(counts) if counts else "none is newly wrong, worse or fixed, and none lost or gained support"
    return f"Of the {counted(difference.compared, 'case')} that both runs have, {changes}."


def models(difference: Difference) -> Iterator[tuple[ModelVerdict, ModelVerdict]]:
    before = {model.suite: model for model in difference.old.models if model.cases}
    return ((before[model.suite], model) for model in difference.new.models if model.cases and model.suite in before)


def badge(group: ChangeGroup) -> str:
    return harm_of(group.symptom.worst).label if group.change in SETBACKS else "now passes"


def subject(group: ChangeGroup) -> str:
    ops, dtypes = sorted(group.symptom.ops), sorted(group.symptom.dtypes)
    return f"{some_of(ops, 3)}, in {counted(len(dtypes), 'dtype') if len(dtypes) > 3 else listed(dtypes)}"


def makeup(group: ChangeGroup) -> Iterator[str]:
    """Where the cases of a setback are not all alike, since its line tells only of the worst."""
    if group.change not in SETBACKS:
        return
    harms = Counter(harm_of(pair.new) for pair in group.pairs)
    if len(harms) > 1:
        yield f"By harm: {', '.join(f'{harm.label} {count:,}' for harm, count in sorted(harms.items()))}."
    before = Score.of(Counter(pair.old.verdict for pair in group.pairs))
    if group.change is not Change.WORSE and before.passed < before.total:
        yield f"Before: {before.words}."


def symptom(group: ChangeGroup) -> str:
    worst = group.symptom.worst
    words = brief_message(worst, LONGEST_MESSAGE).removesuffix(".") or worst.verdict
    if group.change is Change.WORSE:
        return f"{words}. Its worst case: {_step(group.pairs[0])}."
    distance = distance_of(worst)
    if math.isinf(distance):
        return f"{words}, with a NaN or an infinity out of place."
    if distance:
        return f"{words}, off by {distance_words(distance)} at worst."
    return f"{words}."


def terminal_difference(difference: Difference, *, verbose: bool) -> Iterator[str]:
    old, new = difference.old, difference.new
    for side, results in (("Old", old), ("New", new)):
        yield f"{side}: {wording.heading(results)}"
        yield from (f"     {line}" for line in (wording.suite_label(results), *caveat_lines(results)))
    yield ""
    for change, pairs in difference.changes.items():
        if pairs:
            yield from _section(difference, change, verbose)

    if changed := changed_suites(old, new):
        yield f"The data or the intervals differ in {some_of(changed)}, which may explain a change there."
    left_out = (len(old.cases) - difference.compared, len(new.cases) - difference.compared)
    if any(left_out):
        yield f"Not compared: {counted(left_out[0], 'case')} of the old run alone, and {left_out[1]:,} of the new."
    yield from difference.weakenings
    for before, after in models(difference):
        yield model_wording.model_label(after)
        for side, one in (("Old", before), ("New", after)):
            yield f"  {side}: {model_wording.node_counts(one)}"
            yield from [f"       {next(model_wording.first_fault(one))}"] if one.faults else []
    counts = ", ".join(f"{len(pairs):,} {change.label}" for change, pairs in difference.changes.items())
    yield f"Of {counted(difference.compared, 'case')}: {counts}."
    yield f"{outcome(difference)}."


def _section(difference: Difference, change: Change, verbose: bool) -> Iterator[str]:
    pairs, groups = difference.changes[change], change_groups(difference, change)
    yield f"{change.label.capitalize()}: {counted(len(pairs), 'case')}"
    yield from (f"  {line}" for line in table(tables.by_cause([group.symptom for group in groups]), text_columns=4))
    for pair in pairs if verbose or len(pairs) <= MOST_CASES else [group.pairs[0] for group in groups[:MOST_CASES]]:
        yield f"  {pair.new.id}: {_step(pair)}"
        if pair.new.diagnosis:
            yield f"    diagnosis: {pair.new.diagnosis}"
    yield ""


def _step(pair: Pair) -> str:
    if pair.old.deviation and pair.new.deviation:
        return wording.worsening(pair.old.deviation, pair.new.deviation)
    return f"{pair.old.verdict}, now {pair.new.verdict}"
