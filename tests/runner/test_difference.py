import re
from pathlib import Path

import pytest

import opcert
from harness import archive_of, cli
from made_results import made_case, made_results
from opcert_core.deviation import Deviation
from opcert_core.mismatch import Mismatch, Sample
from opcert_runner.reports.html import html_difference
from opcert_runner.results.change_groups import change_groups
from opcert_runner.results.difference import Change, difference
from page_text import part_of, visible
from scripted import GRID, Scripted


@pytest.fixture(scope="module")
def grid(tmp_path_factory):
    return archive_of(tmp_path_factory.mktemp("grid"), GRID)


@pytest.fixture
def results(grid, tmp_path):
    def results(name, behaviour, archives=grid, **options):
        backend = Scripted(lambda dtype, width, shift: (dtype, shift) == ("float32", 2) and behaviour)
        opcert.run(archives, backend=backend, in_process=True, json=tmp_path / name, **options)
        return tmp_path / name

    return results


@pytest.mark.parametrize(
    ("old", "new", "change", "ok"),
    [
        ("pass", "fail", "newly_wrong", False),
        ("unsupported", "crash", "newly_wrong", False),
        ("slight", "fail", "worse", False),
        ("error", "crash", "worse", False),
        ("pass", "unsupported", "support_lost", False),
        ("fail", "pass", "fixed", True),
        ("unsupported", "pass", "support_gained", True),
        ("fail", "slight", None, True),
        ("crash", "error", None, True),
    ],
)
def test_each_kind_of_change(results, old, new, change, ok):
    files = results("old.json", old), results("new.json", new)
    found = opcert.diff(*files)
    assert {kind: count for kind, count in found.summary.items() if count} == ({change: 4} if change else {})
    assert (found.ok, cli("diff", *files).status) == (ok, 0 if ok else 1)


def test_a_sample_is_compared_where_it_overlaps(results):
    ended = cli("diff", results("old.json", "pass"), results("new.json", "pass", sample=5))
    assert (ended.status, "Not compared: 43 cases of the old run alone" in ended.output) == (0, True)


def test_a_new_run_that_tests_less_is_worse(results, grid, tmp_path):
    archive_of(tmp_path, GRID)
    other = archive_of(tmp_path, GRID, "other")
    old = results("old.json", "fail", tmp_path / "out")
    other.unlink()
    assert "lacks other" in cli("diff", old, results("few.json", "fail", tmp_path / "out")).output
    assert not opcert.diff(old, results("short.json", "fail", maxfail=1)).ok
    assert not opcert.diff(old, results("loose.json", "fail", archive_of(tmp_path, GRID, profile="relaxed"))).ok


def test_runs_with_nothing_in_common_cannot_be_compared(results, tmp_path):
    ended = cli("diff", results("old.json", "pass"), results("new.json", "pass", archive_of(tmp_path, GRID, "other")))
    assert (ended.status, "no case in common" in ended.output) == (2, True)


def test_a_certificate_stands_for_its_results(results, grid, tmp_path):
    opcert.certify(grid, backend=Scripted(lambda *case: "pass"), certificate=tmp_path / "old.json", jobs=1)
    assert opcert.diff(tmp_path / "old.json", results("new.json", "fail")).summary["newly_wrong"] == 4


def test_the_page_says_first_that_something_got_worse_and_what_sets_it_apart(results, tmp_path):
    ended = cli("diff", results("old.json", "pass"), results("new.json", "fail"), "--html", tmp_path / "diff.html")
    text = visible(part_of((tmp_path / "diff.html").read_text(), "<article "))
    assert ended.status == 1
    assert text.startswith("Something got worse ✕ Of the 48 cases that both runs have, 4 are newly wrong.")
    cause = text.partition("Likely cause:")[2].partition(".")[0]
    assert ("float32" in cause, "shift = 2" in cause) == (True, True)


def test_a_released_certificate_and_released_results_make_a_page(tmp_path):
    released = Path(__file__).parents[1] / "formats" / "1"
    assert opcert.diff(released / "certificate.json", released / "results.json", html=tmp_path / "diff.html").ok
    assert "<h1>Nothing got worse</h1>" in (tmp_path / "diff.html").read_text()


def test_the_page_replaces_nothing_that_is_compared(results, tmp_path):
    old, new = results("old.json", "pass"), results("shards/new.json", "fail")
    for page, message in ((old, "which this command reads"), (new, "which this command reads"), (old / "x", "cannot")):
        ended = cli("diff", old, new.parent, "--html", page)
        assert (ended.status, message in ended.output) == (2, True)
    assert opcert.diff(old, new).summary["newly_wrong"] == 4


def wrong_by(distance):
    mismatch = Mismatch(0, (1,), 1, (Sample((0,), 1 + distance, 1.0, 1.0, 1.0),), ("9",), ("9",))
    return {"verdict": "fail", "mismatch": mismatch, "deviation": Deviation(distance, distance)}


def changed(*steps):
    """Each step is the fields of a case in the old run, and in the new."""
    sides = ([made_case(params={"n": n}, **step[side]) for n, step in enumerate(steps)] for side in (0, 1))
    return difference(*map(made_results, sides))


def from_pass(count, **fields):
    return [({"verdict": "pass"}, fields)] * count


def test_changes_of_one_cause_are_one_group_and_the_most_harmful_comes_first():
    steps = [
        ({"verdict": "pass"}, {"verdict": "error", "op": f"op{n % 50}", "detail": f"no tile {n}"}) for n in range(500)
    ]
    for op in ("exp", "log", "sin", "cos"):
        steps += from_pass(3, op=op, dtype="float16", **wrong_by(0.001))
    steps += from_pass(9, op="max", tags=("nonfinite",), **wrong_by(1.0)) + from_pass(1, op="sum", **wrong_by(1.0))
    groups = change_groups(changed(*steps), Change.NEWLY_WRONG)
    assert [(len(group.pairs), len(group.symptom.ops)) for group in groups] == [(1, 1), (12, 4), (500, 50), (9, 1)]


def test_stray_failures_of_several_operators_are_not_blamed_on_their_dtype():
    steps = [step for op in ("exp", "log", "sin", "cos") for step in from_pass(1, op=op, **wrong_by(1.0))]
    assert len(change_groups(changed(*steps), Change.NEWLY_WRONG)) == 4


def test_the_page_puts_setbacks_before_gains():
    passing, declined = {"verdict": "pass"}, {"verdict": "unsupported"}
    steps = (declined, passing), (wrong_by(1.0), passing), (passing, declined), (wrong_by(0.001), wrong_by(1.0))
    page = "".join(html_difference(changed(*steps, (declined, wrong_by(1.0)))))
    titles = [visible(title).partition(":")[0] for title in re.findall("<h2>(.*?)</h2>", page)]
    assert titles == ["Newly wrong", "Worse", "Support lost", "Fixed", "Support gained", "Cases that changed"]
