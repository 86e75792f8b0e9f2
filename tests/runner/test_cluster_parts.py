"""What `--scheduler` does that needs no cluster."""

import pickle
import subprocess
import sys
import threading
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import opcert
from harness import cli, plugin
from opcert_runner.plugins import Plugin
from opcert_runner.results.results import this_platform
from opcert_runner.workers.cluster.agreement import differences, joint_platform
from opcert_runner.workers.cluster.dispatch import AwakeClock
from opcert_runner.workers.cluster.ledger import Ledger
from opcert_runner.workers.cluster.parcel import Parcel
from opcert_runner.workers.pool import Batch
from opcert_runner.workers.worker import Worker
from plugins import Configured, Correct

UNUSED = "unused://"
"""An address that nothing can connect to."""


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--scheduler", UNUSED, "--jobs", "2"], "--nthreads"),
        (["--scheduler", UNUSED, "--in-process"], "give one"),
        (["--scheduler", UNUSED, "--timeout", "0"], "timeout must be above 0"),
        (["--scheduler", UNUSED], "cannot reach a Dask scheduler at unused://: unknown address scheme"),
        (["--scheduler", ""], "needs an address"),
    ],
)
def test_options_that_cannot_work_are_refused(rolls, flags, message):
    ended = cli("run", rolls, "--backend", plugin("Correct"), *flags)
    assert ended.status == 2
    assert message in ended.output


def test_without_dask_the_extra_is_named(rolls, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(opcert.OpcertError, match=r"opcert\[dask\]"):
        opcert.run(rolls, backend=Correct, scheduler=UNUSED)


def test_a_local_run_does_not_import_dask(rolls):
    run = f"opcert.run({str(rolls)!r}, backend={plugin('Correct')!r}, in_process=True)"
    subprocess.run([sys.executable, "-c", f"import sys, opcert; {run}; assert 'dask' not in sys.modules"], check=True)


def test_a_file_travels_with_the_neighbours_that_it_imports(tmp_path):
    sources = {
        "mine.py": "import opcert, near\nclass Mine(opcert.Backend):\n  run = None\n  describe = lambda _: near.FACTS",
        "near.py": "from kernels.deep import FACTS\ndef later(): import mine, broken",
        "kernels/__init__.py": "",
        "kernels/deep.py": "FACTS = {'depth': 2}",
        "broken.py": "def (",
    }
    for name, text in (sources | {"unrelated.py": "", "opcert/not_a_package.py": ""}).items():
        (tmp_path / "here" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "here" / name).write_text(text)
    parcel = pickle.loads(pickle.dumps(Parcel.of(Plugin(f"{tmp_path}/here/mine.py:Mine"))))
    (tmp_path / "here").rename(tmp_path / "gone")

    assert sorted(parcel.files) == sorted(sources)
    with Worker(parcel.unpacked(tmp_path / "there"), 60) as worker:
        assert worker.describe() == {"depth": 2}


def test_a_class_travels_with_its_options(tmp_path):
    _, description = Parcel.of(Plugin(Configured, {"threads": "3"})).unpacked(tmp_path).start()
    assert description["threads"] == 3


def test_what_cannot_travel_is_refused():
    locked = Correct()
    locked.lock = threading.Lock()
    with pytest.raises(opcert.OpcertError, match="cannot send the backend plugins:Correct to a cluster"):
        Parcel.of(Plugin(locked))
    with pytest.raises(opcert.OpcertError, match=r"there is no file absent\.py"):
        Parcel.of(Plugin("absent.py:Mine"))


def test_a_pause_of_the_client_counts_as_a_second(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("time.monotonic", iter([100, 100.25, 4000, 4000.5]).__next__)
        clock = AwakeClock()
        readings = [clock.now() for _ in range(3)]
    assert readings == [0.25, 1.25, 1.75]


def test_descriptions_differ_by_key():
    assert differences({"a": {"x": 1, "y": 2}}, {"a": {"y": 2, "x": 1}}) == ""
    assert differences({"a": 1, "b": None, "c": 0}, {"a": True, "c": 0}) == "a is 1, not true; b is null, not absent"


def test_a_mixed_platform_lists_every_value():
    here = this_platform()
    machines = [here | {"machine": name} for name in ("x86_64", "aarch64", "x86_64")]
    assert joint_platform(machines) == here | {"machine": "aarch64 | x86_64"}


@given(
    st.integers(1, 90),
    st.lists(st.tuples(st.sampled_from(["lend", "judge", "again"]), st.sampled_from("ab"))),
    st.data(),
)
def test_each_case_is_settled_once_whatever_is_lost_or_repeated(total, steps, data):
    for holder in "aab":
        steps.insert(data.draw(st.integers(0, len(steps))), ("lose", holder))
    ledger = Ledger((Batch(start, list(range(total))[start : start + 8]) for start in range(0, total, 8)), total)
    held, settled = {"a": [], "b": []}, Counter()

    def step(action, holder):
        if action == "lend" and (batch := ledger.lend(holder, 2)):
            held[holder] += range(batch.start, batch.start + len(batch.cases))
        elif action == "judge" and held[holder]:
            position = held[holder].pop(0)
            assert ledger.settle(holder, position) == position
            settled[position] += 1
        elif action == "again":
            assert all(ledger.settle(holder, position) is None for position in settled)
        elif action == "lose":
            ledger.recall(holder)
            assert all(ledger.settle(holder, position) is None for position in held[holder])
            held[holder] = []

    for action, holder in [*steps, *[("lend", "a"), ("judge", "a"), ("judge", "b")] * total]:
        step(action, holder)
    assert (settled, ledger.unjudged) == (Counter(range(total)), 0)


def test_a_case_that_brings_down_worker_after_worker_ends_the_run(rolls):
    case = next(iter(opcert.load(rolls)))
    ledger = Ledger(iter([Batch(0, [case])]), 1)
    for holder in "abc":
        ledger.lend(holder, 1)
        ledger.recall(holder)
    ledger.lend("d", 1)
    with pytest.raises(opcert.OpcertError, match=f"4 Dask workers in turn were lost while they held {case.id}"):
        ledger.recall("d")
