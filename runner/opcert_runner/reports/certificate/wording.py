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
from opcert_runner.reports.wording import description, suite_label
from opcert_runner.results.topics import topic_of
from opcert_runner.results.verdicts import CaseResult, Verdict, is_wrong

MOST_NAMES = 6

GATES_COUNT_ALL = "In the results below, a gate counts every case, claimed or not."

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
    finding, claim = certificate.finding, certificate.claim
    whose = {Kind.DEFAULT: "the default claim", Kind.FILE: "the vendor's claim", Kind.LEVEL: f"the level {claim.name}"}
    if not finding.whole:
        return f"The claim is not met: {whose[claim.kind]} can be shown only on the whole standard suite."
    if not finding.cases:
        return "The claim is not met: the backend accepted no ordinary case, so nothing is claimed."
    ops, suites = _names(finding.cases)
    dtypes = sorted({cell.dtype for cell in finding.cells})
    over = [_listed(names, noun) for names, noun in ((ops, "operator"), (suites, "graph suite")) if names]
    scope = [
        f"{counted(len(finding.cases), 'case')} ({_share(len(finding.cases), certificate)} of {_suite(certificate)})",
        f"over {' and '.join(over)}",
        f"in {_listed(dtypes, 'dtype')}",
    ]
    if any(item.attrs or item.params for item in claim.claims) and claim.kind is Kind.FILE:
        scope.append("within the limits that it sets")
    if waived := {case for cases in finding.waived for case in cases}:
        scope.append(f"with {counted(len(waived), 'case')} waived")
    what = f"It is {whose[claim.kind]}{_under_profile(certificate)}: {', '.join(scope)}."
    if finding.met:
        return f"The claim is met. {what}"
    wrong, declined = (sum(map(test, finding.cases)) for test in (is_wrong, is_declined))
    return f"The claim is not met: of its cases, the backend gets {wrong:,} wrong and declines {declined:,}. {what}"


def extent(certificate: Certificate) -> Iterator[str]:
    """What keeps the verdict in proportion. To decline a case improves none of the shares, and reaches no level."""
    cases = certificate.cases
    passed = [case for case in cases if case.verdict is Verdict.PASS]
    kinds = zip(_names(passed), _names(cases), ("operator", "graph suite"), strict=True)
    ops = " and ".join(f"{len(some)} of {counted(len(every), noun)}" for some, every, noun in kinds if every)
    yield (
        f"The backend passes {len(passed):,} of the {counted(len(cases), 'case')} of {_suite(certificate)} "
        f"({_share(len(passed), certificate)}), in {ops}. "
        f"It gets {sum(map(is_wrong, cases)):,} wrong and declines {sum(map(is_declined, cases)):,}."
    )
    if dropped := {case.dtype for case in cases} - {case.dtype for case in cases if not is_declined(case)}:
        yield f"It declines every case in {', '.join(sorted(dropped))}."
    if certificate.graphs:
        yield _how_graphs_ran(certificate.graphs)
    if outside := certificate.wrong_outside:
        tags, ops = _commonest(tag for case in outside for tag in case.tags), _commonest(case.op for case in outside)
        by = "operator or graph suite" if any(case.is_graph for case in outside) else "operator"
        yield f"Outside the claim, it gets {counted(len(outside), 'case')} wrong. By tag: {tags}. By {by}: {ops}."
    else:
        yield "Outside the claim, it gets no case wrong."
    if certificate.level_claims:
        reached = [name for name, met in certificate.levels.items() if met]
        yield f"Levels reached: {', '.join(reached) + _under_profile(certificate) if reached else 'none'}."
    else:
        yield "The certificate is older than levels, and states none."


def cautions(certificate: Certificate, *, proven: bool = False) -> Iterator[str]:
    """Why a reader should make less of it. The signature is `proven` only to whoever has just made or checked it."""
    if not certificate.provenance.standard_suite:
        yield _departure(certificate)
    if redefined := _redefined(certificate):
        yield f"This opcert defines {', '.join(redefined)} otherwise. The certificate holds its own definitions."
    if not certificate.signed:
        yield "The certificate is unsigned, so anyone could have written it."
    elif not proven:
        yield (
            "Not verified: the signature was not checked here, so anyone could have written or changed this. "
            "Check the certificate with `opcert verify --key`."
        )


def claimed(certificate: Certificate) -> Sequence[str]:
    """A line for each part of the claim."""
    claim = certificate.claim
    if claim.kind is Kind.DEFAULT and certificate.format == 1:
        return [_DEFAULT_OF_FORMAT_1]
    if claim != default_claim_knowing(certificate.tags):
        return [item_text(item) for item in claim.claims]
    return [*_DEFAULT, _DEFAULT_GRAPHS] if any(case.is_graph for case in certificate.cases) else _DEFAULT


def item_text(item: Item) -> str:
    tags = ", ".join(item.tag) + (" (and no other tag)" if item.only_tags else "")
    parts = [", ".join(item.op) or "every operator", ", ".join(item.dtype) or "every dtype", tags]
    if limits := [_limit(name, limit) for name, limit in (*item.attrs.items(), *item.params.items())]:
        parts.append(f"only where {' and '.join(limits)}")
    if item.when in _CONDITIONS:
        parts.append(_CONDITIONS[item.when])
    return "; ".join(parts)


def waivers(certificate: Certificate) -> Iterator[str]:
    for waiver, cases in zip(certificate.claim.waivers, certificate.finding.waived, strict=True):
        counts = (
            f"{counted(len(cases), 'case')}, "
            f"{sum(map(is_wrong, cases)):,} wrong, {sum(map(is_declined, cases)):,} declined"
        )
        yield f"{' and '.join(waiver.id)} ({counts}): {' '.join(waiver.reason.split())}"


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
    yield f"By operator, dtype and tag: {', '.join(f'{statuses[status]:,} {status}' for status in Status)}"
    if certificate.composed:
        yield f"Composed by the plugin from other operators: {', '.join(certificate.composed)}"
    yield f"Issued {certificate.issued} by opcert {certificate.version}"


def _how_graphs_ran(graphs: Sequence[CaseResult]) -> str:
    apart, accepted = sum(case.node_by_node for case in graphs), f"It accepts {counted(len(graphs), 'graph case')}"
    if apart == len(graphs):
        return f"{accepted}, but only node by node, so none of its fusions or rewrites was tested."
    return f"{accepted}, and takes {len(graphs) - apart:,} whole" + (f"; {apart:,} ran node by node." if apart else ".")


def _names(cases: Iterable[CaseResult]) -> tuple[list[str], list[str]]:
    """The operators, and the graph suites."""
    topics = sorted(set(map(topic_of, cases)))
    return [one.name for one in topics if not one.is_graph], [one.name for one in topics if one.is_graph]


def _departure(certificate: Certificate) -> str:
    """How the archives differ from the standard suite."""
    provenance = certificate.provenance
    standard = len(provenance.standard_archives)
    others = len(certificate.results.suites) - standard
    if provenance.whole and others:
        return f"These archives are the whole standard suite, and {counted(others, 'other')}."
    if provenance.whole:
        return "These archives are all the standard ones, but they differ in their seed or profile."
    if not standard:
        return "These archives are not the standard suite, nor any part of it."
    size = f" {provenance.standard_size}" if provenance.standard_size else ""
    rest = f", and {counted(others, 'other')}" if others else ""
    return f"These archives are not the standard suite, but {standard} of its{size} archives{rest}."


def _suite(certificate: Certificate) -> str:
    return "the standard suite" if certificate.provenance.standard_suite else "these archives"


def _share(count: int, certificate: Certificate) -> str:
    """Rounded down, so that only all is 100%."""
    tenths = 1000 * count // max(len(certificate.cases), 1)
    return "under 0.1%" if count and not tenths else f"{tenths / 10:g}%"


def _under_profile(certificate: Certificate) -> str:
    profiles = {suite.profile for suite in certificate.results.suites}
    return "" if profiles <= {STANDARD.name} else f" only by {profile_words(profiles)}"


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
