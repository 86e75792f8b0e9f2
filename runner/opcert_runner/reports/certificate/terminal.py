"""A certificate as lines of text."""

from collections.abc import Iterable, Iterator

from opcert_runner.certificate.certificate import Certificate
from opcert_runner.reports import model_wording
from opcert_runner.reports.certificate import tables, wording
from opcert_runner.reports.runtime_names import runtime_names
from opcert_runner.reports.terminal import table, with_footnote

MOST_UNMET = 30


def terminal_certificate(certificate: Certificate, *, in_full: bool) -> Iterator[str]:
    yield f"Certificate for {runtime_names([certificate.results])[0]}"
    yield wording.verdict(certificate)
    yield from wording.extent(certificate)
    yield from wording.cautions(certificate, proven=certificate.signature_checked)
    yield ""
    for model in certificate.results.models:
        yield from (*model_wording.answer_lines(certificate.results, model, with_command=False), "")
    yield from _section("Claimed", wording.claimed(certificate))
    yield from _section("Waived", wording.waivers(certificate))
    if unmet := certificate.finding.unmet:
        shown = unmet if in_full else unmet[:MOST_UNMET]
        rows = list(table(tables.counts(shown), text_columns=4))
        if hidden := len(unmet) - len(shown):
            rows.append(f"... and {hidden:,} more; `opcert report` shows every one.")
        yield from _section("Claimed, but not conformant", rows)
    yield from _section("Levels", wording.levels(certificate))
    if in_full:
        for level in (level for level in certificate.level_findings if level.unmet):
            yield from _section(f"In the way of {level.claim.name}", table(tables.counts(level.unmet), text_columns=4))
        yield from with_footnote(tables.conformance(certificate), text_columns=4)
    yield from _section("The run", wording.facts(certificate))
    if in_full:  # the first lines have scrolled away
        yield wording.verdict(certificate)
        yield from wording.cautions(certificate, proven=certificate.signature_checked)


def _section(title: str, lines: Iterable[str]) -> list[str]:
    indented = [f"  {line}" for line in lines]
    return [f"{title}:", *indented, ""] if indented else []
