"""A backend's own processes, and signals from outside, change no verdict and leave nothing behind."""

import os
import shlex
import signal
import subprocess
import time

import pytest

import opcert
from harness import COMMAND, delayed, plugin
from waiting import eventually, has_ended


@pytest.mark.parametrize("served", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_a_fork_ends_where_it_leaves_the_backend(shifts, served):
    cmd = shlex.join([*COMMAND, "serve", "--backend", delayed("Forking")])
    backend = {"backend": "command", "options": {"cmd": cmd}} if served else {"backend": delayed("Forking")}
    assert opcert.run(shifts, jobs=1, **backend).summary["pass"] == 4


@pytest.mark.parametrize(
    ("how", "verdict"), [("abort", "crash"), pytest.param("hang", "timeout", marks=pytest.mark.slow)]
)
def test_a_daemon_that_holds_the_pipes_does_not_hold_up_the_run(shifts, tmp_path, how, verdict):
    alive = tmp_path / "alive"
    alive.touch()
    run = {"options": {"alive": alive, "how": how}, "timeout": 1 if how == "hang" else 60}
    try:
        (case,) = opcert.run(shifts, backend=delayed("HasDaemon"), ids="*shift=1", **run).cases
    finally:
        alive.unlink()
    assert case.verdict == verdict


@pytest.mark.slow
def test_a_job_that_is_paused_for_far_longer_than_the_timeout_goes_on(shifts, tmp_path):
    mark = tmp_path / "mark"
    arguments = [shifts, "-k", "*shift=1", "--backend", delayed("Waiting"), "-o", f"mark={mark}", "--timeout", "2"]
    with subprocess.Popen([*COMMAND, "run", *arguments], stdout=subprocess.DEVNULL) as runner:
        assert eventually(lambda: mark.exists() and mark.read_text().endswith("\n"))
        job = [runner.pid, int(mark.read_text())]
        for pid in job:
            os.kill(pid, signal.SIGSTOP)
        time.sleep(15)
        mark.unlink()
        for pid in reversed(job):
            os.kill(pid, signal.SIGCONT)
    assert runner.returncode == 0


@pytest.mark.slow
def test_a_runner_that_is_killed_takes_a_hung_worker_and_its_children_along(rolls, tmp_path):
    pids = tmp_path / "pids"
    arguments = [rolls, "--backend", plugin("Lingering"), "-o", f"pids={pids}", "-j1", "--timeout", "600"]
    with subprocess.Popen([*COMMAND, "run", *arguments], stdout=subprocess.DEVNULL) as runner:
        assert eventually(lambda: pids.exists() and pids.read_text().endswith("\n"))
        runner.kill()
    assert eventually(lambda: all(map(has_ended, pids.read_text().split())))
