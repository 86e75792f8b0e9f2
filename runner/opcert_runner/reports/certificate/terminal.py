"""A certificate as lines of text."""

from collections.abc import Iterator

from opcert_runner.certificate.certificate import Certificate
from opcert_runner.reports.certificate import tables, wording
from opcert_runner.reports.terminal import table, with_footnote
from opcert_runner.reports.wording import backend_label


def terminal_certificate(certificate: Certificate, *, in_full: bool) -> Iterator[str]:
    if in_full:
        yield from with_footnote(tables.conformance(certificate), text_columns=4)
    if certificate.unmet:
        yield from ("Claimed, but not conformant:", *table(tables.unmet(certificate), text_columns=4), "")
    yield f"Certificate for {backend_label(certificate.results)}"
    yield from (f"  {fact}" for fact in wording.certificate_facts(certificate))
    yield wording.claim_verdict(certificate)
