"""Certificates must verify in every later version, as they were issued. The files in 2/ are never written again.

The issuer of these took 1/frozen.yaml for the whole standard suite, so that they have levels of both outcomes.
"""

from pathlib import Path

import opcert
from harness import cli
from opcert_runner.certificate.claim import without_labels
from opcert_runner.certificate.claim_file import read_claim

STORED = Path(__file__).with_name("2")
FIRST = Path(__file__).with_name("1")
ARCHIVES = [FIRST / "frozen.zip", STORED / "limits.zip"]
LEVELS = {"cnn-float32": True, "cnn-int8": False, "llm-bfloat16": False, "transformer-float32": True}


def test_the_certificate_and_its_claim():
    verification = opcert.verify(
        STORED / "certificate.json", key=STORED / "public.pem", archives=ARCHIVES, subjects=STORED / "runtime.txt"
    )
    certificate = verification.certificate
    assert (verification.problems, verification.unchecked, certificate.ok, certificate.levels) == ((), (), True, LEVELS)
    assert [[case.id for case in cases] for cases in certificate.finding.waived] == [["limits/leaky/alpha=0.5"]]
    assert (len(certificate.finding.cases), len(certificate.wrong_outside)) == (5, 4)
    cases = without_labels(case for archive in ARCHIVES for case in opcert.load(archive))
    assert read_claim(STORED / "claim.yaml", cases) == certificate.claim


def test_the_default_claim():
    verification = opcert.verify(STORED / "default_certificate.json", key=STORED / "public.pem")
    certificate = verification.certificate
    assert (verification.problems, certificate.ok, certificate.levels) == ((), False, LEVELS)
    assert [cell.key for cell in certificate.finding.unmet] == [("add", "int8", "quantized")]
    assert "defines the default claim otherwise" not in cli("report", STORED / "default_certificate.json").output


def test_the_default_claim_of_format_1_keeps_its_meaning(tmp_path):
    """The same backend as above met it, though it is wrong on int8."""
    (certificate,) = opcert.report(STORED / "default_certificate_of_format_1.json", html=tmp_path / "page.html")
    assert (certificate.ok, certificate.levels) == (True, {})
    assert certificate.claimed == {("add", "float32", "core"), ("add", "int64", "core")}
    assert "Outside the claim, it gets 2 cases wrong" in (tmp_path / "page.html").read_text()


def test_a_claim_of_the_first_release_names_what_it_did():
    claim = read_claim(FIRST / "claim.yaml", without_labels(opcert.load(FIRST / "frozen.zip")))
    (certificate,) = opcert.report(FIRST / "certificate.json")
    assert [case for case in certificate.cases if claim.claims[0].covers(case)] == list(certificate.finding.cases)
