"""Every measurement runs, and the table says what was measured. No test here holds a time to a goal."""

import sys

import pytest
from click.testing import CliRunner

import opcert
from performance.__main__ import MEASUREMENTS, main
from performance.rows import Row
from performance.timing import Bench, cost_of
from performance.workloads import rolls


def python(code):
    return [sys.executable, "-c", code]


def mark_of(name):
    if name.startswith("earlier-"):  # they need the history, which a CI checkout lacks
        return pytest.mark.thorough
    return pytest.mark.heavy if name == "converter" else pytest.mark.slow


@pytest.mark.parametrize(
    "name",
    [pytest.param(name, marks=mark_of(name)) for name in MEASUREMENTS],
)
def test_a_measurement_fills_its_rows(name):
    result = CliRunner().invoke(main, [name, "--scale", "0.001", "--repeats", "1"], catch_exceptions=False)
    rows = [row for row in result.output.partition(" met\n")[2].splitlines() if not row.startswith("  ")]
    assert rows
    assert all(row.split()[-1] in ("yes", "NO") for row in rows)


@pytest.mark.slow
def test_a_workload_has_the_cases_that_it_counts(tmp_path):
    work = rolls(tmp_path, 70)
    assert work.count == len(list(opcert.load(work.archive()))) == 80


@pytest.mark.parametrize(
    ("goal", "ending"),
    [
        ({"at_most": 3}, ("<= 3", "yes")),
        ({"at_most": 2}, ("<= 2", "NO")),
        ({"at_least": 1.7}, (">= 1.7", "yes")),
        ({"at_least": 30}, (">= 30", "NO")),
    ],
)
def test_the_goal_is_for_our_figure_over_the_peers(goal, ending):
    assert Row("work", "s", 5, 2, **goal).cells() == ("work", "5.00 s", "2.00 s", "2.50", *ending)


def test_a_descendants_cpu_time_counts():
    child = python("import time; sum(range(10**7)); print(time.process_time())")
    cost = cost_of(python(f"import subprocess; subprocess.run({child})"))
    assert cost.cpu >= float(cost.output)


def test_a_command_that_fails_gives_no_figure():
    with pytest.raises(RuntimeError, match="ended with 1:\nbroken"):
        cost_of(python("raise SystemExit('broken')"))


def test_the_sides_take_turns_each_in_an_empty_folder(tmp_path):
    log = tmp_path / "log"
    sides = [python(f"open('out', 'x'); open({str(log)!r}, 'a').write({side!r})") for side in "ab"]
    Bench(tmp_path, scale=1, repeats=2).compare(*sides)
    assert log.read_text() == "abab"
