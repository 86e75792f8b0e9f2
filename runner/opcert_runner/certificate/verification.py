"""Check a certificate: its signature, its conclusions and its archives."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from pathlib import Path

from opcert_core.archive.reader import Archive
from opcert_core.case import Heading
from opcert_core.errors import OpcertError
from opcert_runner.certificate.certificate import Certificate
from opcert_runner.certificate.envelope import read_public_key, signed_by, unseal
from opcert_runner.certificate.statement import decode_statement
from opcert_runner.certificate.subjects import Subject
from opcert_runner.results.file import read_json
from opcert_runner.results.results import SuiteInfo


@dataclass(frozen=True)
class Verification:
    certificate: Certificate | None
    """None if the signature is wrong, since nothing inside can then be trusted."""
    problems: tuple[str, ...]
    unchecked: tuple[str, ...] = ()
    """The names of the runtime's files that the certificate has, and that were not given."""

    @property
    def ok(self) -> bool:
        """The certificate is genuine. Whether its claim is met is `certificate.ok`."""
        return not self.problems


def verify_certificate(
    path: Path, key: Path | None, archives: Sequence[Archive] | None, files: Sequence[Subject]
) -> Verification:
    envelope = unseal(read_json(path), str(path))
    if key is None and envelope.signatures:
        raise OpcertError(f"{path}: the certificate is signed; give its issuer's public key with --key")
    if key is not None and not signed_by(envelope, read_public_key(key)):
        altered = "the signature does not match: it was altered, or signed with another key"
        return Verification(None, (altered if envelope.signatures else "it is unsigned",))

    certificate, problems = decode_statement(envelope, str(path))
    if archives is not None:
        problems += _archive_problems(certificate, archives)
    certified = {subject.sha256 for subject in certificate.subjects}
    problems += [f"{file.name} is not a file that was certified" for file in files if file.sha256 not in certified]
    given = {file.sha256 for file in files}
    unchecked = tuple(subject.name for subject in certificate.subjects if subject.sha256 not in given)
    return Verification(replace(certificate, signature_checked=key is not None), tuple(problems), unchecked)


def _archive_problems(certificate: Certificate, archives: Sequence[Archive]) -> Iterator[str]:
    given = {archive.manifest.suite: archive for archive in archives}
    suites = certificate.results.suites
    problems = [
        f"{given[suite.name].path} is not the archive that was certified"
        if suite.name in given
        else f"the suite {suite.name} is not among the archives"
        for suite in suites
        if suite.name not in given or SuiteInfo.of(given[suite.name].manifest) != suite
    ]
    yield from problems
    if not problems:
        for suite in suites:
            given[suite.name].verify()
        stored = (_identity(entry.heading) for suite in suites for entry in given[suite.name].entries())
        if any(one != other for one, other in zip_longest(stored, map(_identity, certificate.results.cases))):
            yield "its results do not list the cases of the archives"


def _identity(case: Heading) -> tuple[object, ...]:
    return case.id, case.op, case.ops, case.dtype, case.tags
