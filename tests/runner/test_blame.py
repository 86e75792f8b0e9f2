"""Which case a crash is put down to."""

import json
import shlex
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

import opcert
from harness import COMMAND, delayed
from opcert_runner.results.verdicts import Outcome, Stage, Verdict
from opcert_runner.workers.blame import MOST_TRIALS, Ending, Inquiry

CRASH = Outcome(verdict=Verdict.CRASH, stage=Stage.RUN, detail="it died")
slow = pytest.mark.slow


def case_id(shift):
    return f"demo/g/shift={shift}"


def crashes(results):
    """From the shift of each case that does not pass to the shifts of the cases that it needs."""
    assert results.complete
    assert sum(results.summary.values()) == len(results.cases)
    bad = [case for case in results.cases if case.verdict != "pass"]
    return {case.params["shift"]: [int(other.rpartition("=")[2]) for other in case.after] for case in bad}


class Numbered:
    def __init__(self, number):
        self.id = str(number)


def inquire(count, trial):
    """The last of `count` cases died. Gives what each culprit needs, and the number of trials."""
    cases, trials = [Numbered(number) for number in range(count)], []

    def counted(some):
        trials.append(some)
        return trial(some)

    faults = Inquiry(counted).faults(cases, cases[-1])
    return {case.id: outcome.after for case, outcome in faults}, len(trials)


@given(st.sets(st.integers(0, 198), max_size=2))
def test_exactly_the_cases_that_a_crash_needs_are_named(numbers):
    needed = tuple(map(str, sorted(numbers)))
    found, _ = inquire(200, lambda some: Ending(CRASH, some[-1]) if {*needed, "199"} <= {c.id for c in some} else None)
    assert found == {"199": needed}


def test_a_crash_that_needs_very_many_cases_ends_the_search_with_a_set_that_shows_it():
    found, trials = inquire(1000, lambda some: Ending(CRASH, some[899]) if len(some) >= 900 else None)
    (after,) = found.values()
    assert len(after) >= 899
    assert trials <= MOST_TRIALS + 2


def test_a_death_that_one_trial_meets_by_chance_blames_nobody():
    deaths = iter([None, Ending(CRASH, None)])
    assert inquire(5, lambda some: next(deaths, None))[0] == {}


@pytest.mark.parametrize(
    ("backend", "options", "blamed"),
    [
        ("DiesReleasing", {"bad": 2}, {2: []}),
        pytest.param("DiesReleasing", {"bad": 4}, {4: []}, marks=slow),
        pytest.param("DiesReleasingInBatch", {"bad": 2}, {2: []}, marks=slow),
        pytest.param("DiesAtExit", {"bad": [1, 3]}, {1: [], 3: []}, marks=slow),
        pytest.param("Poisoned", {"cause": 1, "victims": [4]}, {4: [1]}, marks=slow),
        pytest.param("Poisoned", {"cause": 1, "victims": [4], "how": "raise"}, {4: [1]}, marks=slow),
        pytest.param("Poisoned", {"cause": 2, "victims": [1, 2, 3, 4]}, {2: [3]}, marks=slow),
        pytest.param("PoisonedInBatch", {"cause": 4, "victims": [2]}, {2: [4]}, marks=slow),
    ],
)
def test_the_case_to_blame_is_found_and_its_selection_shows_the_same(shifts, backend, options, blamed):
    run = {"backend": delayed(backend), "options": options, "jobs": 1}
    results = opcert.run(shifts, **run)
    assert (crashes(results), results.summary["crash"], results.ok) == (blamed, len(blamed), False)
    for case in (case for case in results.cases if case.verdict == "crash"):
        assert all(other in case.detail for other in case.after)
        again = opcert.run(shifts, ids=[*case.after, case.id], **run)
        assert crashes(again) == {case.params["shift"]: blamed[case.params["shift"]]}


@slow
def test_a_hang_that_needs_an_earlier_case_names_it(shifts):
    options = {"cause": 2, "victims": [3], "how": "hang"}
    results = opcert.run(shifts, backend=delayed("Poisoned"), options=options, jobs=1, timeout=1.5)
    assert (crashes(results), results.summary["timeout"]) == ({3: [2]}, 1)


@slow
def test_a_crash_that_does_not_recur_breaks_the_gate_and_is_called_doubtful(shifts, tmp_path):
    results = opcert.run(shifts, backend=delayed("DiesOnce"), options={"mark": tmp_path / "mark"}, jobs=1)
    assert (crashes(results), results.ok) == ({2: []}, False)
    assert results.cases[1].detail.startswith("not reproduced, so this case may not be the cause")


@slow
@pytest.mark.parametrize(
    ("backend", "options", "warning"),
    [("DiesAtExit", {"bad": [0]}, "even if it is given no case"), ("CannotBatch", {}, "compiled 4 cases together")],
)
def test_a_crash_that_is_no_cases_is_a_warning(shifts, backend, options, warning):
    with pytest.warns(UserWarning, match=f"SIGABRT.*{warning}"):
        assert crashes(opcert.run(shifts, backend=delayed(backend), options=options, jobs=1)) == {}


@slow
def test_a_backend_that_always_crashes_costs_one_process_for_each_case_and_one_more(shifts, tmp_path):
    results = opcert.run(shifts, backend=delayed("AlwaysDies"), options={"starts": tmp_path / "starts"}, jobs=1)
    assert (results.summary["crash"], len((tmp_path / "starts").read_text().split())) == (4, 5)


@slow
@pytest.mark.parametrize("bad", [2, 4])
def test_a_served_backend_gets_the_same_blame(shifts, bad):
    cmd = shlex.join([*COMMAND, "serve", "--backend", delayed("DiesReleasing"), "-o", f"bad={bad}"])
    results = opcert.run(shifts, backend="command", options={"cmd": cmd}, jobs=1)
    assert crashes(results).keys() == {bad}


@slow
@pytest.mark.parametrize(
    ("backend", "bad", "failed"), [("DiesReleasing", 2, 2), ("DiesReleasing", 4, 4), ("DiesAtExit", [1], 4)]
)
def test_pytest_names_the_same_case(shifts, backend, bad, failed):
    options = [f"--opcert-backend={delayed(backend)}", f"--opcert-option=bad={json.dumps(bad)}"]
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", "-p", "no:hypothesispytest", *options]
    output = subprocess.run(command, cwd=shifts.parent, capture_output=True, text=True).stdout
    assert "1 failed, 3 passed" in output
    assert f"FAILED demo.zip::{case_id(failed)}" in output
    assert (f"an earlier case, {case_id(1)}" in output) == (backend == "DiesAtExit")


@slow
def test_a_case_that_crashes_only_at_shutdown_shrinks(shifts, tmp_path):
    backend = {"backend": delayed("DiesReleasing"), "options": {"bad": 2}}
    shrunk = opcert.shrink(case_id(2), shifts, budget=1, out=tmp_path, **backend)
    assert (shrunk.verdict, "at shutdown" in shrunk.detail) == ("crash", True)
