"""The sentences that every view of a certificate shares."""

import json
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any

from opcert_core.profile import STANDARD, profile_words
from opcert_core.text import counted
from opcert_runner.certificate.certificate import Certificate
from opcert_runner.certificate.claim import Item, Kind, When, default_claim_knowing, negated
from opcert_runner.certificate.conformance import Finding, Status, is_declined
from opcert_runner.certificate.levels import built_in_levels
from opcert_runner.reports.score import Score, share_words
from opcert_runner.reports.wording import description, suite_label
from opcert_runner.results.topics import topic_of
from opcert_runner.results.verdicts import CaseResult, Verdict, is_wrong

MOST_NAMES = 6

GATES_COUNT_ALL = "The full results follow. A gate there counts every case, so it can break though the claim is met."

_DEFAULT_OF_FORMAT_1 = "The core cases of each operator and dtype of which the backend accepts any case"
_DEFAULT = (
    "The core and quantized cases of each operator and dtype of which the backend accepts any case",
    "Each other quantized, dynamic or empty case that it accepts, and that has no further tag",
)
_DEFAULT_GRAPHS = "Each graph that it accepts, and that has no tag but those"
_CONDITIONS = {
    When.SUPPORTED: "if the backend accepts any case of that operator and dtype",
    When.ACCEPTED: "if the backend accepts the case",
}


def verdict(certificate: Certificate) -> str:
    return " ".join(filter(None, [outcome(certificate), coverage(certificate)]))


def outcome(certificate: Certificate) -> str:
    finding = certificate.finding
    if not finding.whole:
        return f"The claim is not met: {claim_name(certificate)} can be shown only on the whole standard suite."
    if not finding.cases:
        return "The claim is not met: the backend accepted no ordinary case, so nothing is claimed."
    if finding.met:
        return "The claim is met."
    return f"The claim is not met: of its cases, the backend {_shortfall(finding.cases)}."


def claim_name(certificate: Certificate) -> str:
    claim = certificate.claim
    names = {Kind.DEFAULT: "the default claim", Kind.FILE: "the vendor's claim", Kind.LEVEL: f"the level {claim.name}"}
    return names[claim.kind]


def coverage(certificate: Certificate) -> str:
    """Empty if nothing could be claimed."""
    finding, claim = certificate.finding, certificate.claim
    if not (finding.whole and finding.cases):
        return ""
    ops, suites = _names(finding.cases)
    dtypes = sorted({cell.dtype for cell in finding.cells})
    over = [_listed(names, noun) for names, noun in ((ops, "operator"), (suites, "graph suite")) if names]
    scope = [
        _part_of_the_run(len(finding.cases), certificate),
        f"over {' and '.join(over)}",
        f"in {_listed(dtypes, 'dtype')}",
    ]
    if any(item.attrs or item.params for item in claim.claims) and claim.kind is Kind.FILE:
        scope.append("within the limits that it sets")
    if waived := {case for cases in finding.waived for case in cases}:
        scope.append(f"with {counted(len(waived), 'case')} waived")
    return f"It is {claim_name(certificate)}{_under_profile(certificate)}, and covers {', '.join(scope)}."


def extent(certificate: Certificate) -> Iterator[str]:
    """What keeps the verdict in proportion. To decline a case improves none of the shares, and reaches no level."""
    cases = certificate.cases
    passed = [case for case in cases if case.verdict is Verdict.PASS]
    sentences = [f"Claimed or not, the backend passes {_part_of_the_run(len(passed), certificate)}."]
    if len(passed) < len(cases):
        sentences.append(f"It {_shortfall(cases)}.")
    kinds = zip(_names(passed), _names(cases), ("operator", "graph suite"), strict=True)
    idle = [
        f"{len(every) - len(some)} of the {len(every)} {noun}s" for some, every, noun in kinds if some and some != every
    ]
    if idle:
        sentences.append(f"In {' and '.join(idle)}, it passes no case.")
    yield " ".join(sentences)
    if dropped := {case.dtype for case in cases} - {case.dtype for case in cases if not is_declined(case)}:
        yield f"It declines every case in {', '.join(sorted(dropped))}."
    if certificate.graphs:
        yield _how_graphs_ran(certificate.graphs)
    if outside := certificate.wrong_outside:
        tags, ops = _commonest(tag for case in outside for tag in case.tags), _commonest(case.op for case in outside)
        by = "operator or graph suite" if any(case.is_graph for case in outside) else "operator"
        yield f"Outside the claim, it gets {counted(len(outside), 'case')} wrong. By tag: {tags}. By {by}: {ops}."
    elif len(certificate.finding.cases) < len(cases):
        yield "Outside the claim, it gets no case wrong."
    if not certificate.level_claims:
        yield "The certificate is older than levels, and states none."
    elif reached := [name for name, met in certificate.levels.items() if met]:
        yield f"Levels reached: {', '.join(reached)}{_under_profile(certificate)}."
    else:
        yield "Levels reached: none" + ("." if certificate.provenance.whole else ", as each needs the whole suite.")


def cautions(certificate: Certificate, *, proven: bool = False) -> Iterator[str]:
    """Why a reader should make less of it. The signature is `proven` only to whoever has just made or checked it."""
    if not certificate.provenance.standard_suite:
        yield tested_on(certificate)
    if redefined := _redefined(certificate):
        yield f"This opcert defines {', '.join(redefined)} otherwise. The certificate holds its own definitions."
    if not certificate.signed:
        yield "The certificate is unsigned, so anyone could have written it."
    elif not proven:
        yield (
            "Not verified: the signature was not checked here, so anyone could have written or changed this. "
            "Check the certificate with `opcert verify --key`."
        )


def tested_on(certificate: Certificate) -> str:
    """How the archives stand to the standard suite."""
    provenance = certificate.provenance
    standard = len(provenance.standard_archives)
    others = len(certificate.results.suites) - standard
    also = f", and {counted(others, 'other archive')}" if others else ""
    if provenance.whole and not (others or provenance.standard_suite):
        return "The run used the whole standard suite, but its archives differ in their seed or profile."
    if provenance.whole or provenance.standard_suite:
        return f"The run used the whole standard suite{also}."
    if not standard:
        return "None of the archives in this run is from the standard suite."
    if provenance.standard_size is None:
        return f"The run was not exactly the standard suite. It used {standard} of that suite's archives{also}."
    return f"The run used only part of the standard suite: {standard} of its {provenance.standard_size} archives{also}."


def claimed(certificate: Certificate) -> Sequence[str]:
    """A line for each part of the claim."""
    claim = certificate.claim
    if claim.kind is Kind.DEFAULT and certificate.format == 1:
        return [_DEFAULT_OF_FORMAT_1]
    if claim != default_claim_knowing(certificate.tags):
        return [item_text(item) for item in claim.claims]
    return [*_DEFAULT, _DEFAULT_GRAPHS] if any(case.is_graph for case in certificate.cases) else _DEFAULT


def item_text(item: Item) -> str:
    ops, dtypes = ", ".join(item.op) or "every operator", ", ".join(item.dtype) or "every dtype"
    return "; ".join([f"{ops} in {dtypes}", f"cases tagged {tags_text(item)}", *limits(item)])


def tags_text(item: Item) -> str:
    tags = " or ".join(filter(None, [", ".join(item.tag[:-1]), *item.tag[-1:]]))
    return tags + (" (with no other tag)" if item.only_tags else "")


def limits(item: Item) -> Iterator[str]:
    if some := [_limit(name, limit) for name, limit in (*item.attrs.items(), *item.params.items())]:
        yield f"only where {' and '.join(some)}"
    if item.when in _CONDITIONS:
        yield _CONDITIONS[item.when]


def waivers(certificate: Certificate) -> Iterator[str]:
    for waiver, cases in zip(certificate.claim.waivers, certificate.finding.waived, strict=True):
        reason = " ".join(waiver.reason.split())
        yield f"{' and '.join(waiver.id)} ({counted(len(cases), 'case')}: {score_of(cases).words}): {reason}"


def score_of(cases: Iterable[CaseResult]) -> Score:
    return Score.of(Counter(case.verdict for case in cases))


def levels(certificate: Certificate) -> Iterator[str]:
    """On part of the suite there is nothing to say of each."""
    judged = (level for level in certificate.level_findings if level.whole or level.unmet)
    return (f"{level.claim.name}: {level_standing(certificate, level)}" for level in judged)


def level_standing(certificate: Certificate, level: Finding) -> str:
    """That a level is reached, or what stands in the way."""
    if level.met:
        return f"reached{_under_profile(certificate)}, with {counted(len(level.cases), 'case')} passed."
    gaps = [] if level.whole else ["It needs the whole standard suite."]
    for verb, test in (("Wrong", is_wrong), ("Declined", is_declined)):
        if cases := list(filter(test, level.cases)):
            ops = _commonest(case.op for case in cases)
            gaps.append(f"{verb}: {len(cases):,} of {counted(len(level.cases), 'case')} ({ops}).")
    return " ".join(["not reached.", *gaps])


def facts(certificate: Certificate) -> Iterator[str]:
    results = certificate.results
    yield from filter(None, [description(results)])
    yield ", ".join(f"{key} {value}" for key, value in results.platform.items() if value)
    yield suite_label(results)
    for subject in certificate.subjects:
        yield f"File of the runtime: {subject.name}, sha256 {subject.sha256}"
    statuses = Counter(cell.status for cell in certificate.cells)
    counts = ", ".join(f"{statuses[status]:,} {status}" for status in Status if statuses[status])
    yield f"Combinations of operator, dtype and tag: {counts}"
    if certificate.composed:
        yield f"Composed by the plugin from other operators: {', '.join(certificate.composed)}"
    yield f"Issued {certificate.issued} by opcert {certificate.version}"


def _how_graphs_ran(graphs: Sequence[CaseResult]) -> str:
    apart, accepted = sum(case.node_by_node for case in graphs), f"It accepts {counted(len(graphs), 'graph case')}"
    if apart == len(graphs):
        return f"{accepted}, but only node by node, so none of its fusions or rewrites was tested."
    if apart:
        return f"{accepted}. It ran {apart:,} of them node by node, which tests no fusion or rewrite."
    return f"{accepted}, and ran each as a whole."


def _names(cases: Iterable[CaseResult]) -> tuple[list[str], list[str]]:
    """The operators, and the graph suites."""
    topics = sorted(set(map(topic_of, cases)))
    return [one.name for one in topics if not one.is_graph], [one.name for one in topics if one.is_graph]


def _part_of_the_run(count: int, certificate: Certificate) -> str:
    total = len(certificate.cases)
    which = "of the standard suite" if certificate.provenance.standard_suite else "in this run"
    if total == 1:
        return f"the one case {which}" if count else f"no case {which}"
    if count in (0, total):
        return f"{'all' if count else 'none of the'} {total:,} cases {which}"
    return f"{count:,} of the {total:,} cases {which} ({share_words(count, total)})"


def _shortfall(cases: Sequence[CaseResult]) -> str:
    """Of cases that did not all pass."""
    wrong, declined = (sum(map(test, cases)) for test in (is_wrong, is_declined))
    parts = {f"gets {wrong:,} wrong": wrong, f"declines {declined:,}": declined}
    return " and ".join(words for words, count in parts.items() if count)


def _under_profile(certificate: Certificate) -> str:
    profiles = {suite.profile for suite in certificate.results.suites}
    return "" if profiles <= {STANDARD.name} else f" (only by {profile_words(profiles)})"


def _listed(names: Collection[str], noun: str) -> str:
    return counted(len(names), noun) + (f" ({', '.join(names)})" if len(names) <= 3 else "")


def _commonest(names: Iterable[str]) -> str:
    counts = Counter(names).most_common()
    shown = ", ".join(f"{name} {count:,}" for name, count in counts[:MOST_NAMES])
    return shown + (f", and {len(counts) - MOST_NAMES} more" if len(counts) > MOST_NAMES else "")


def _limit(name: str, limit: Any) -> str:
    if negated(limit):
        return f"{name} is not {json.dumps(limit['not'], ensure_ascii=False)}"
    return f"{name} is {json.dumps(limit, ensure_ascii=False)}"


def _redefined(certificate: Certificate) -> list[str]:
    today = built_in_levels()
    names = [level.name for level in certificate.level_claims if today.get(level.name) != level]
    if certificate.claim.kind is Kind.DEFAULT and certificate.claim != default_claim_knowing(certificate.tags):
        names.insert(0, "the default claim")
    return names
