import pytest

import opcert
from harness import archive_of, cli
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
    difference = opcert.diff(*files)
    assert {kind: count for kind, count in difference.summary.items() if count} == ({change: 4} if change else {})
    assert (difference.ok, cli("diff", *files).status) == (ok, 0 if ok else 1)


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
