"""How good a backend is said to be, and the order of its faults."""

import html
import math
import re

import pytest

from made_results import made_case, made_results
from opcert_core.deviation import Deviation
from opcert_core.mismatch import Mismatch, Sample
from opcert_runner.gate.baseline import Baseline, Entry, Match
from opcert_runner.reports.assessment import sentence
from opcert_runner.reports.html import html_report
from opcert_runner.reports.markdown import markdown_report
from opcert_runner.reports.terminal import terminal_report
from opcert_runner.results.harm import Harm, harm_of
from opcert_runner.results.verdicts import Verdict


def off(got, expected=1.0, *, measured=True):
    error = abs(got - expected) / abs(expected) if math.isfinite(got - expected) else math.inf
    mismatch = Mismatch(0, (1,), 1, (Sample((0,), got, expected, expected, expected),), ("9",), ("9",))
    return {"mismatch": mismatch, "deviation": Deviation(error, 1.0) if measured else None}


@pytest.mark.parametrize(
    ("verdict", "tags", "fields", "harm"),
    [
        ("fail", "core", off(2.0), Harm.WRONG),
        ("fail", "graph", off(math.nan), Harm.WRONG),
        ("fail", "core", {"detail": "output 0: got shape [1], expected [2]"}, Harm.WRONG),
        ("fail", "core", off(2.0, measured=False), Harm.WRONG),
        ("fail", "quantized", off(-100, 2), Harm.WRONG),
        ("timeout", "invalid", {}, Harm.CRASH),
        ("fail", "convention extreme", off(math.nan), Harm.NAN),
        ("fail", "core", off(1.0001), Harm.IMPRECISE),
        ("fail", "core", off(1.0001, measured=False), Harm.IMPRECISE),
        ("fail", "core", off(1.11) | {"error_ratio": 1.1}, Harm.IMPRECISE),
        ("fail", "core", off(1.11) | {"passes_under": ("tf32",)}, Harm.IMPRECISE),
        ("fail", "rounded_once", off(1.05), Harm.IMPRECISE),
        ("fail", "quantized", off(3, 2), Harm.IMPRECISE),
        ("fail", "core", off(101, 100), Harm.WRONG),
        ("error", "core", {}, Harm.ERROR),
        ("fail", "nonfinite", off(math.nan), Harm.SPECIAL),
        ("fail", "extreme", off(1e38, math.inf), Harm.SPECIAL),
        ("error", "empty", {}, Harm.SPECIAL),
        ("fail", "convention", off(math.nan), Harm.CONVENTION),
        ("fail", "invalid", {}, Harm.INVALID),
        ("unsupported", "core", {}, Harm.DECLINED),
    ],
)
def test_harm_follows_from_the_case_alone(verdict, tags, fields, harm):
    assert harm_of(made_case(verdict, {}, tags=tuple(tags.split()), **fields)) is harm


@pytest.mark.parametrize(
    ("verdicts", "words"),
    [
        ("pass pass", "made passes all 2 cases."),
        ("pass unsupported", "made passes 1 of 2 cases. It gets none wrong, and declines 1."),
        ("pass crash", "made passes 1 of 2 cases. It gets 1 wrong, on ordinary values."),
    ],
)
def test_the_first_sentence(verdicts, words):
    assert sentence(made_results(made_case(one, {"n": n}) for n, one in enumerate(verdicts.split()))) == words


FAULTS = {
    "lacked": (40, "unsupported", "core", {}),
    "special": (20, "fail", "nonfinite", off(0.0, math.nan)),
    "slight": (10, "fail", "core", off(1.0001)),
    "stray": (5, "fail", "extreme", off(math.nan)),
    "crashing": (4, "crash", "empty", {}),
    "gross": (3, "fail", "core", off(2.0)),
}
"""By operator, the least harmful and most frequent first."""


@pytest.mark.parametrize("report", [terminal_report, markdown_report, html_report])
@pytest.mark.parametrize("known", [False, True])
def test_every_report_says_how_good_the_backend_is_and_ranks_its_bugs_by_harm(report, known):
    cases = [
        made_case(verdict, {op: n}, op=op, tags=(tag,), **fields)
        for op, (count, verdict, tag, fields) in FAULTS.items()
        for n in range(count)
    ]
    entries = (
        Entry(Match(op=(op,)), (Verdict(verdict),), f"reason {op[::-1]}") for op, (_, verdict, *_) in FAULTS.items()
    )
    results = made_results([made_case("pass", {}), *cases], Baseline(entries=tuple(entries)) if known else None)
    text = html.unescape(re.sub("</?b>", "", "\n".join(report(results if report is terminal_report else [results]))))
    first = "made passes 1 of 83 cases. It gets 42 wrong, 13 of them on ordinary values, and declines 40."
    assert text.index(first) < text.index("The gate holds. No regression." if known else "The gate does not hold")
    assert ("0 new, 42 known faults, 40 declined as before" in text) == known
    ranked = re.findall(r"(gross|crashing|stray|slight|special): (?:reason|\d+ [fc])", text)
    assert list(dict.fromkeys(ranked)) == ["gross", "crashing", "stray", "slight", "special"]


def test_many_gross_bugs_do_not_hide_a_crash_or_a_stray_nan():
    cases = [made_case("fail", {"n": n}, op=f"gross{n}", **off(2.0)) for n in range(20)]
    cases += [
        made_case("crash", {"n": -2}, op="last"),
        made_case("fail", {"n": -1}, op="norm", tags=("extreme",), **off(math.nan)),
    ]
    entries = (Entry(Match(op=(case.op,)), (case.verdict,), f"The bug of {case.op}") for case in cases)
    results = made_results([made_case("pass", {"n": 99}), *cases], Baseline(entries=tuple(entries)))
    unfolded = "".join(html_report([results])).partition('id="run0-known"')[2].partition("<details")[0]
    for text in ("\n".join(terminal_report(results)), unfolded):
        assert ["The bug of last" in text, "The bug of norm" in text] == [True, True]
