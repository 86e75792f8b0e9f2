"""What a certificate tells a reader."""

from dataclasses import replace

import pytest

from made_results import made_case, made_results
from opcert_core.profile import Allowance
from opcert_core.tags import Tag
from opcert_runner.certificate.certificate import Certificate, Provenance
from opcert_runner.certificate.claim import DEFAULT_CLAIM, Claim, Item, Kind, Waiver
from opcert_runner.certificate.levels import built_in_levels
from opcert_runner.reports.certificate import wording
from opcert_runner.reports.html.certificate_view import ALLOWANCE_MEANINGS, TAG_MEANINGS
from page_text import page_of, part_of, rows_of, visible

CASES = [
    made_case("pass", {"n": 0}, op="add"),
    made_case("unsupported", {"n": 1}, op="add", dtype="int8"),
    made_case("pass", {"n": 2}, op="mul"),
    made_case("pass", {"n": 3}, attrs={"groups": 1}),
    made_case("fail", {"n": 4}, attrs={"groups": 2}),
    made_case("crash", {"n": 5}, dtype="float16", attrs={"groups": 1}),
]


def certificate_of(cases=CASES, archives=1, profile="standard", **fields):
    results = made_results(cases, name="rt", description={"rt": "2.5"})
    results = replace(results, suites=(replace(results.suites[0], profile=profile),) * archives)
    usual = {"claim": DEFAULT_CLAIM, "level_claims": (), "provenance": Provenance(), "signed": False}
    return Certificate(results=results, issued="2026-01-02T03:04:05Z", version="0.1.0", **usual | fields)


def shown(certificate, opening='<article class="certificate"'):
    return part_of(page_of(certificate.results, certificates=[certificate]), opening)


def test_a_claim_file_is_listed_with_its_limits_and_its_waivers():
    items = Item(("add", "mul"), ("float32",)), Item(("conv2d",), attrs={"groups": 1})
    claim = Claim(Kind.FILE, items, (Waiver(("made/grid/n=5",), "No half precision yet"),))
    page = shown(certificate_of(claim=claim))
    assert visible(page).startswith("Certificate for rt 2.5")
    assert "The claim is met." in page
    assert rows_of(part_of(page, '<section class="claim"'))[1:] == [
        ["add, mul", "float32", "core", "2/2"],
        ["conv2d only where groups is 1", "all", "core", "1/1"],
    ]
    waived = rows_of(part_of(page, '<section class="waivers"'))[1:]
    assert waived == [["No half precision yet", "made/grid/n=5", "1 wrong"]]


def test_the_default_claim_is_listed_by_what_it_came_to():
    assert rows_of(shown(certificate_of(), '<section class="claim"'))[1:] == [
        ["add, mul", "float32", "2/2"],
        ["conv2d", "float16, float32", "1/3 2 wrong"],
    ]


def test_a_level_and_an_allowance_are_explained():
    level = built_in_levels()["cnn-float32"]
    text = visible(shown(certificate_of(profile="tf32", claim=level, provenance=Provenance(("made",), 1, True))))
    assert "ResNet" in text
    assert "tf32 (the float32 factors of a product may be cut" in text
    assert (set(TAG_MEANINGS), set(ALLOWANCE_MEANINGS)) == (set(Tag), set(Allowance))


@pytest.mark.parametrize(
    ("archives", "provenance", "said"),
    [
        (3, Provenance(("a", "b", "c"), 73), "used only part of the standard suite: 3 of its 73 archives."),
        (3, Provenance(("a",), 73), "1 of its 73 archives, and 2 other archives."),
        (3, Provenance(("a", "b", "c")), "It used 3 of that suite's archives."),
        (3, Provenance(("a", "b"), 2), "used the whole standard suite, and 1 other archive."),
        (2, Provenance(("a", "b"), 2), "its archives differ in their seed or profile."),
        (1, Provenance((), 73), "None of the archives in this run is from the standard suite."),
    ],
)
def test_how_much_of_the_standard_suite_was_run(archives, provenance, said):
    assert next(wording.cautions(certificate_of(archives=archives, provenance=provenance))).endswith(said)


def test_all_and_none_are_said_in_words():
    perfect = certificate_of(CASES[2:4])
    assert next(wording.extent(perfect)) == "Claimed or not, the backend passes all 2 cases in this run."
    broken = certificate_of(CASES[4:])
    assert next(wording.extent(broken)).endswith("passes none of the 2 cases in this run. It gets 2 wrong.")
