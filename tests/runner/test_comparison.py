"""Runs side by side, and what is said of a run that is not whole."""

import re
from dataclasses import replace

import pytest

from made_results import made_case, made_model, made_results
from opcert_runner.gate.baseline import Baseline, Entry, Match
from opcert_runner.reports.markdown import markdown_report
from opcert_runner.reports.runtime_names import runtime_names
from opcert_runner.reports.terminal import terminal_comparison, terminal_report
from opcert_runner.results.results import BackendInfo
from opcert_runner.results.verdicts import Verdict
from opcert_runner.selection import Selection
from page_text import page_of, part_of, rows_of, visible


def run_of(name, **counts):
    verdicts = [verdict.rstrip("_") for verdict, count in counts.items() for _ in range(count)]
    return made_results([made_case(verdict, {"n": n}) for n, verdict in enumerate(verdicts)], name=name)


def with_suite(results, **fields):
    return replace(results, suites=(replace(results.suites[0], **fields),))


def views(*runs):
    terminal = terminal_comparison(runs) if len(runs) > 1 else terminal_report(runs[0])
    markdown = visible("".join(markdown_report(runs)))
    return visible(page_of(*runs)), " ".join(" ".join(terminal).split()), markdown


def test_every_cell_counts_the_passes_of_all_and_fills_as_far():
    runs = run_of("a", fail=1, unsupported=9), run_of("b", pass_=6, unsupported=4), run_of("c", pass_=9, crash=1)
    table = part_of(page_of(*runs), '<table class="matrix versus"')
    assert rows_of(table)[1] == ["conv2d", "0/10 1 wrong", "6/10", "9/10 1 wrong"]
    assert re.findall(r'<rect width="(\d+)"', table) == ["0", "6", "9"]
    _, terminal, markdown = views(*runs)
    assert "conv2d 0/10, 1 wrong 6/10 9/10, 1 wrong" in terminal
    assert "| conv2d | 0/10, 1 wrong | 6/10 | 9/10, 1 wrong |" in markdown


def test_a_known_fault_is_still_wrong_in_the_grid_and_a_new_one_is_marked():
    known = Baseline(entries=(Entry(Match(op=("conv2d",)), (Verdict.ERROR,), "Known"),))
    page = page_of(replace(run_of("a", pass_=5, error=2, crash=1), baseline=known))
    assert rows_of(part_of(page, '<table class="matrix"'))[1][1] == "5/8 3 wrong 1 new"


def test_to_decline_a_models_nodes_does_not_raise_its_score():
    names = list("abcd")
    timid, bold = made_model(names, dict.fromkeys("bcd", "unsupported")), made_model(names, {"d": "fail"})
    assert "Add 1/4 3/4, 1 wrong" in views(timid, bold)[1]


def test_the_summary_comes_first_and_rounds_no_share_up_to_all():
    page = page_of(run_of("a", pass_=2999, fail=1), run_of("b", pass_=1, unsupported=2999))
    _, first, second = rows_of(part_of(page, "<table "))
    assert first[1:] == ["99.9% of 3,000 cases", "2,999", "1 1 on ordinary values", "0"]
    assert second[1:] == ["under 0.1% of 3,000 cases", "1", "0", "2,999"]


@pytest.mark.parametrize(
    ("backends", "names"),
    [
        ([("rt", {}, {"numpy": "2.1", "rt": "nightly"})], ["rt nightly"]),
        ([("lite", {"threads": 2}, {"device": "CPU", "lite-py": "2.4.1", "onnx": "1.2"})], ["lite 2.4.1 threads=2"]),
        ([("rt", {}, {"rt": "1.0"}), ("rt", {}, {"rt": "1.1"})], ["rt 1.0", "rt 1.1"]),
        (
            [("rt", {}, {"fuse": "all", "device": "CPU"}), ("rt", {"fuse": "none"}, {"fuse": "none", "device": "CPU"})],
            ["rt fuse=all", "rt fuse=none"],
        ),
        ([("a", {}, {"device": "CPU"}), ("b", {}, {"device": "GPU"})], ["a", "b"]),
        ([("rt", {}, {}), ("rt", {}, {})], ["rt (run 1)", "rt (run 2)"]),
    ],
)
def test_a_run_is_named_by_its_version_and_what_tells_it_from_its_namesakes(backends, names):
    runs = [replace(made_results([]), backend=BackendInfo(*backend)) for backend in backends]
    assert list(map(str, runtime_names(runs))) == names


@pytest.mark.parametrize(
    ("narrowed", "label", "said"),
    [
        (lambda run: replace(run, complete=False), "cut short", "was cut short after 2 cases"),
        (lambda run: with_suite(replace(run, selection=Selection(sample=2)), count=9), "sample", "is a sample"),
        (lambda run: replace(run, selection=Selection(shard=(2, 3))), "shard 2/3", "is shard 2 of 3"),
        (lambda run: replace(run, selection=Selection(ops=("conv2d",))), "selection", "that match --op conv2d"),
        (lambda run: with_suite(run, profile="tf32"), "allowances", "is judged under allowances (tf32)"),
    ],
)
def test_a_run_that_is_not_whole_says_so_alone_and_side_by_side(narrowed, label, said):
    whole, part = run_of("whole", pass_=2), narrowed(run_of("part", pass_=2))
    assert not any(said in text for text in views(whole))
    assert all(said in text for text in (*views(part), *views(whole, part)))
    head = rows_of(part_of(page_of(whole, part), '<table class="matrix versus"'))[0]
    assert head[1:] == ["whole (no version stated)", f"part (no version stated) {label}"]


def test_runs_of_other_cases_are_also_scored_on_those_that_they_share():
    wide, narrow = run_of("wide", pass_=4, fail=6), run_of("narrow", pass_=3, fail=1)
    assert all("do not compare. They share 4 cases" in text for text in views(wide, narrow))
    _, *rows = rows_of(part_of(page_of(wide, narrow), "<table "))
    assert [(row[1], row[-1]) for row in rows] == [("40% of 10 cases", "4/4"), ("75% of 4 cases", "3/4 1 wrong")]


def test_as_many_cases_are_not_taken_for_the_same_cases():
    one, other = (made_results([made_case("pass", {"n": n})]) for n in (1, 2))
    assert "They share no case" in views(one, other)[0]
    assert "other data or intervals in made" in views(one, with_suite(one, fingerprint="e" * 64))[0]
