"""A certificate as Markdown."""

from collections.abc import Iterable, Iterator, Sequence

from opcert_runner.certificate.certificate import Certificate
from opcert_runner.reports.certificate import tables, wording
from opcert_runner.reports.markdown import escaped, markdown_report, table
from opcert_runner.reports.runtime_names import runtime_names
from opcert_runner.results.results import Results


def markdown_with_certificates(runs: Sequence[Results], certificates: Sequence[Certificate]) -> Iterator[str]:
    """The certificates, and then the runs unless one certificate says all that there is to say."""
    for certificate in certificates:
        yield from (f"{block}\n\n" for block in _blocks(certificate))
    if len(runs) > 1 or runs[0].baseline is not None:
        yield f"{wording.GATES_COUNT_ALL}\n\n"
        yield from markdown_report(runs)


def _blocks(certificate: Certificate) -> Iterator[str]:
    yield f"## opcert certificate: {escaped(str(runtime_names([certificate.results])[0]))}"
    yield f"**{escaped(wording.verdict(certificate))}**"
    yield _bullets(wording.extent(certificate))
    yield from (f"> {escaped(caution)}" for caution in wording.cautions(certificate))
    yield from _section("Claimed", wording.claimed(certificate))
    yield from _section("Waived", wording.waivers(certificate))
    if unmet := certificate.finding.unmet:
        yield from ("### Claimed, but not conformant", table(tables.counts(unmet), text_columns=4))
    yield from _section("Levels", wording.levels(certificate))
    for level in (level for level in certificate.level_findings if level.unmet):
        yield f"#### In the way of {escaped(level.claim.name)}"
        yield table(tables.counts(level.unmet), text_columns=4)
    yield from _section("The run", wording.facts(certificate))
    yield from ("### Conformance", table(tables.conformance(certificate), text_columns=4))


def _section(title: str, lines: Iterable[str]) -> list[str]:
    bullets = _bullets(lines)
    return [f"### {title}", bullets] if bullets else []


def _bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {escaped(line)}" for line in lines)
