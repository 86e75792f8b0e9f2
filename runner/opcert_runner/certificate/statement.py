"""A certificate as an in-toto statement, as docs/certificates.md describes it."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter

from opcert_core import strict_json
from opcert_core.errors import OpcertError
from opcert_core.forms import validated
from opcert_core.places import Place, Problem
from opcert_runner.certificate.certificate import Certificate
from opcert_runner.results_file import parse_results, results_json

STATEMENT_TYPE = "https://in-toto.io/Statement/v1"
PREDICATE_TYPE = "urn:opcert:certificate"
FORMAT = 1


@dataclass(frozen=True)
class _Cell:
    op: str
    dtype: str
    tag: str
    claimed: bool


@dataclass(frozen=True)
class _Predicate:
    opcert: str
    issued: str
    signed: bool
    standard_suite: bool
    standard_archives: tuple[str, ...]
    default_claim: bool
    conformance: list[_Cell]
    results: Any


def encode_statement(certificate: Certificate) -> bytes:
    predicate = {
        "format": FORMAT,
        "opcert": certificate.version,
        "issued": certificate.issued,
        "signed": certificate.signed,
        "standard_suite": certificate.standard_suite,
        "standard_archives": certificate.standard_archives,
        "default_claim": certificate.claim is None,
        **_conclusions(certificate),
        "results": json.loads("".join(results_json(certificate.results))),
    }
    head = {"_type": STATEMENT_TYPE, "subject": _subject(certificate), "predicateType": PREDICATE_TYPE}
    return strict_json.dumps(head | {"predicate": predicate}).encode()


def decode_statement(payload: bytes, source: str) -> tuple[Certificate, list[str]]:
    """The certificate, and every way in which what it states does not follow from its results."""
    try:
        statement = json.loads(payload)
        kinds, predicate = (statement["_type"], statement["predicateType"]), statement["predicate"]
        version = predicate["format"]
    except (ValueError, LookupError, TypeError, RecursionError):
        kinds = None
    if kinds != (STATEMENT_TYPE, PREDICATE_TYPE):
        raise OpcertError(f"{source}: not an opcert certificate")
    if version != FORMAT:
        raise OpcertError(f"{source}: certificate format {version!r} is newer than this opcert reads; upgrade opcert")
    try:
        stated = validated(TypeAdapter(_Predicate).validate_python, predicate)
    except Problem as problem:
        raise Place(source).at(*problem.keys).error(str(problem)) from problem

    claimed = frozenset((cell.op, cell.dtype, cell.tag) for cell in stated.conformance if cell.claimed)
    certificate = Certificate(
        parse_results(stated.results, source),
        None if stated.default_claim else claimed,
        stated.standard_archives,
        stated.standard_suite,
        stated.signed,
        stated.issued,
        stated.opcert,
    )
    derived = {"subject": _subject(certificate), "summary": certificate.results.summary, **_conclusions(certificate)}
    given = {"subject": statement.get("subject"), "summary": stated.results["summary"], **predicate}
    wrong = [f"its `{key}` does not follow from its results" for key in derived if given.get(key) != derived[key]]
    return certificate, [*wrong, *_gaps(certificate)]


def _subject(certificate: Certificate) -> list[dict[str, Any]]:
    return [{"name": suite.name, "digest": {"sha256": suite.digest}} for suite in certificate.results.suites]


def _conclusions(certificate: Certificate) -> dict[str, Any]:
    cells = [
        vars(cell) | {"status": cell.status.value, "claimed": cell.key in certificate.claimed}
        for cell in certificate.cells
    ]
    return {"claim_met": certificate.ok, "composed": list(certificate.composed), "conformance": cells}


def _gaps(certificate: Certificate) -> Iterator[str]:
    results = certificate.results
    counts = Counter(suite for suite, _ in {(case.suite, case.id) for case in results.cases})
    whole = counts == {suite.name: suite.count for suite in results.suites} and counts.total() == len(results.cases)
    if not (whole and results.complete and results.selection.is_everything):
        yield "its results are not those of whole archives"
    if results.backend.self_check:
        yield "its backend is the reference itself"
