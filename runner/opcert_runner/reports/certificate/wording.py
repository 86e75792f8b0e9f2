"""The sentences that every view of a certificate shares."""

from collections import Counter
from collections.abc import Iterator

from opcert_core.text import counted
from opcert_runner.certificate.certificate import Certificate
from opcert_runner.certificate.conformance import Status
from opcert_runner.reports.wording import description, suite_label


def certificate_facts(certificate: Certificate) -> Iterator[str]:
    results = certificate.results
    yield from filter(None, [description(results)])
    yield ", ".join(f"{key} {value}" for key, value in results.platform.items() if value)
    yield suite_label(results)
    if certificate.standard_suite:
        yield "The archives are the standard suite."
    else:
        standard = f"{len(certificate.standard_archives)} of {len(results.suites)}"
        yield f"The archives are not the whole standard suite. Standard ones among them: {standard}."
    statuses = Counter(cell.status for cell in certificate.cells)
    yield f"By operator, dtype and tag: {', '.join(f'{statuses[status]:,} {status}' for status in Status)}"
    if certificate.composed:
        yield f"Composed by the plugin from other operators: {', '.join(certificate.composed)}"
    origin = "Signed" if certificate.signed else "Unsigned, so anyone could have written it"
    yield f"{origin}; issued {certificate.issued} by opcert {certificate.version}"


def claim_verdict(certificate: Certificate) -> str:
    if not certificate.claimed:
        return "The claim is not met: the backend accepted no operator and dtype that has core cases."
    ops = counted(len({op for op, _, _ in certificate.claimed}), "operator")
    scope = f"{counted(len(certificate.claimed), 'combination')} of operator, dtype and tag, over {ops}"
    whose = "default" if certificate.claim is None else "vendor's"
    if certificate.ok:
        return f"The claim is met. It is the {whose} claim: {scope}."
    return f"The claim is not met for {len(certificate.unmet):,} of the {whose} claim's {scope}."
