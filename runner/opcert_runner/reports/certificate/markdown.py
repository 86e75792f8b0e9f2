"""A certificate as Markdown."""

from collections.abc import Iterator

from opcert_runner.certificate.certificate import Certificate
from opcert_runner.reports.certificate import tables, wording
from opcert_runner.reports.markdown import escaped, table
from opcert_runner.reports.wording import backend_label


def markdown_certificate(certificate: Certificate) -> Iterator[str]:
    return (f"{block}\n\n" for block in _certificate(certificate))


def _certificate(certificate: Certificate) -> Iterator[str]:
    yield f"## opcert certificate: {escaped(backend_label(certificate.results))}"
    yield f"**{escaped(wording.claim_verdict(certificate))}**"
    yield "\n".join(f"- {escaped(fact)}" for fact in wording.certificate_facts(certificate))
    if certificate.unmet:
        yield from ("### Claimed, but not conformant", table(tables.unmet(certificate), text_columns=4))
    yield from ("### Conformance", table(tables.conformance(certificate), text_columns=4))
