"""A kill, a full disk or another opcert in the same folder costs nothing that was there."""

import fcntl
import os
import resource
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager

import pytest

import opcert
from harness import COMMAND, ROLLS, archive_of, cli, manifest_of, write_spec
from opcert import generating
from opcert_core import atomic, locks
from opcert_core.archive.reader import Archive
from opcert_runner.selection import Selection
from opcert_strength.scoring import score
from waiting import eventually, has_ended

NOISY = ROLLS.replace("arange", "uniform")

STALLING = """
import os, sys
from opcert.cli import main
os.fsync = lambda descriptor: (print("written", flush=True), sys.stdin.readline())
main()
"""


@contextmanager
def stalled(*arguments):
    """A command that has written its draft, and renames it once it is sent a line."""
    command = [sys.executable, "-c", STALLING, *map(str, arguments)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout.readline() == "written\n"
        yield process


@contextmanager
def room_for(size):
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def baseline(tmp_path):
    path = tmp_path / "baselines/known.yaml"
    path.parent.mkdir()
    path.write_text("# Ours.\nformat: 1\nentries: [{match: {op: abs}, verdict: fail, varies: true, reason: kept}]\n")
    return path


def test_a_killed_generate_keeps_the_archive_and_the_next_clears_up(tmp_path):
    out = archive_of(tmp_path, NOISY).parent
    (out / ".download.0123abcd.part").write_text("another program's")
    before = files_in(out)
    with stalled("generate", tmp_path / "demo.yaml", "--out", out, "--seed", 1) as process:
        process.kill()
    assert before.items() < files_in(out).items()
    archive_of(tmp_path, NOISY)
    assert files_in(out) == before


def test_another_hosts_draft_is_kept_though_its_lock_cannot_be_seen(tmp_path, monkeypatch):
    monkeypatch.setattr(atomic, "lock", lambda descriptor: None)
    with atomic.replacing(tmp_path / "theirs") as file:
        file.write(b"hours of results")
        monkeypatch.setattr("platform.node", lambda: "another host")
        atomic.write_text(tmp_path / "ours", ["more"])
    assert files_in(tmp_path) == {"theirs": b"hours of results", "ours": b"more"}


@pytest.mark.slow
def test_a_killed_generate_leaves_no_worker(tmp_path):
    spec = write_spec(tmp_path, NOISY.replace("[1, 2, 3]", '"{{ range(9999) }}"').replace("[2, 7]", "[200, 7]"))
    with subprocess.Popen([*COMMAND, "generate", spec, "--out", tmp_path / "out", "--jobs", "2"]) as process:
        assert eventually(lambda: any(draft.stat().st_size for draft in tmp_path.glob("out/.*.part")))
        children = subprocess.check_output(["pgrep", "-P", str(process.pid)], text=True).split()
        process.kill()
    assert len(children) >= 2
    assert eventually(lambda: all(map(has_ended, children)))


def test_a_killed_update_keeps_the_baseline_and_the_next_clears_up(rolls, baseline):
    before = files_in(baseline.parent)
    arguments = ["run", rolls, "--backend", "reference", "--in-process", "--baseline", baseline, "--update-baseline"]
    with stalled(*arguments) as process:
        process.kill()
    assert before.items() < files_in(baseline.parent).items()
    assert cli(*arguments).status == 0
    assert list(baseline.parent.iterdir()) == [baseline]
    assert "reason: kept" in baseline.read_text()


@pytest.mark.parametrize("share", [0, 0.3, 0.99, 4])
def test_a_full_disk_during_generate_keeps_the_archive(tmp_path, share):
    path = archive_of(tmp_path, NOISY)
    before = files_in(path.parent)
    spec = write_spec(tmp_path, NOISY.replace("[2, 7]", "[200, 7]"))
    with room_for(int(share * path.stat().st_size)):
        ended = cli("generate", spec, "--out", path.parent)
    assert ended.status == 2
    assert ended.output.endswith(f"error: {path}: cannot write: File too large\n")
    assert files_in(path.parent) == before


def test_a_full_disk_during_an_update_keeps_the_baseline(rolls, baseline):
    baseline.write_text("# A long preamble.\n" * 5000 + baseline.read_text())
    before = files_in(baseline.parent)
    with room_for(50_000):
        ended = cli("run", rolls, "--backend", "reference", "--in-process", "--baseline", baseline, "--update-baseline")
    assert (ended.status, ended.output) == (2, f"error: {baseline}: cannot write: File too large\n")
    assert files_in(baseline.parent) == before


def test_two_generates_of_one_archive_both_succeed_and_the_last_wins(tmp_path):
    spec, out = write_spec(tmp_path, NOISY), tmp_path / "out"
    with stalled("generate", spec, "--out", out, "--seed", 1) as process:
        assert manifest_of(archive_of(tmp_path, NOISY, profile="relaxed"))["profile"] == "relaxed"
        process.communicate("\n")
    assert process.returncode == 0
    assert files_in(out) == files_in(archive_of(tmp_path / "alone", NOISY, seed=1).parent)


@pytest.mark.slow
def test_two_updates_of_one_baseline_keep_both_suites(tmp_path, baseline):
    first, second = (archive_of(tmp_path, NOISY, name) for name in ("first", "second"))
    options = ["--backend", "reference", "--in-process", "--baseline", baseline, "--update-baseline"]
    with ThreadPoolExecutor() as pool, stalled("run", first, *options) as process:
        other = pool.submit(cli, "run", second, *options)
        wait([other], timeout=3)
        process.communicate("\n")
    assert (process.returncode, other.result().status) == (0, 0)
    assert "first:" in baseline.read_text()
    assert "second:" in baseline.read_text()


def test_an_archive_that_is_replaced_during_a_run_is_read_as_it_was(tmp_path):
    path = archive_of(tmp_path, NOISY)
    inputs = [case.runs[0].inputs["x"].tobytes() for case in opcert.load(path)]
    cases = opcert.load(path)
    first = next(cases)
    archive_of(tmp_path, NOISY, seed=1)
    assert [case.runs[0].inputs["x"].tobytes() for case in (first, *cases)] == inputs


def test_the_standard_suite_is_never_opened_half_generated(tmp_path, monkeypatch):
    specs, out = [write_spec(tmp_path, NOISY, name) for name in "ab"], tmp_path / "out"
    monkeypatch.setattr(generating, "standard_specs", lambda: specs)
    opcert.generate(out=out)
    halfway, waiting, write = threading.Event(), threading.Event(), generating._write

    def write_slowly(targets, *arguments):
        for spec, path in targets.items():
            yield from write({spec: path}, *arguments)
            halfway.set()
            assert waiting.wait(20)

    monkeypatch.setattr(generating, "_write", write_slowly)
    monkeypatch.setattr(locks, "print", lambda *_, **__: waiting.set(), raising=False)
    with ThreadPoolExecutor() as pool:
        other = pool.submit(opcert.generate, out=out, seed=1)
        assert halfway.wait(20)
        with generating.open_archives(None, out, Selection(), progress=True) as suites:
            other.result()
            opcert.generate(out=out, seed=2)
            assert [suite.manifest.seed for suite in suites] == [1, 1]


def test_a_users_flock_holds_up_nothing(baseline):
    folder = baseline.parent
    with ThreadPoolExecutor() as pool, ExitStack() as held:
        for path in (folder, baseline):
            descriptor = os.open(path, os.O_RDONLY)
            held.callback(os.close, descriptor)
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        options = {"backend": "reference", "in_process": True, "baseline": baseline, "update_baseline": True}
        assert pool.submit(opcert.run, ids="weights", sample=1, out=folder, **options).result(60).summary["pass"]
    assert set(files_in(folder)) == {"known.yaml", "weights.zip"}


def test_turns_never_overlap_and_leave_no_file(tmp_path):
    counter = tmp_path / "counter"
    counter.write_text("0")

    def count(_):
        with locks.taking_turns(tmp_path, lambda: None):
            counter.write_text(str(int(counter.read_text()) + 1))

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(count, range(200)))
    assert files_in(tmp_path) == {"counter": b"200"}


@pytest.mark.parametrize("change", ["replaced", "removed"])
def test_strength_scores_the_archive_that_it_opened(tmp_path, change):
    path = archive_of(tmp_path, NOISY)
    with Archive(path) as archive:
        before = score([archive], 1, lambda *_: None, honest=False)
        path.unlink()
        if change == "replaced":
            archive_of(tmp_path, NOISY.replace("[1, 2, 3]", "[0]"))
        assert score([archive], 1, lambda *_: None, honest=False) == before
    assert any(before.catches.values())
