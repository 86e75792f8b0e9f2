"""Judges a bundled backend against its shipped baseline."""

from pathlib import Path

import pytest

import opcert
from opcert_runner.reports.terminal import terminal_report
from project import ROOT

BASELINES = ROOT / "baselines"


def part_and_whole(parts):
    """Gives a test a `shard`: one of `parts` in CI, and none under `make test-thorough`."""
    whole = pytest.param(None, marks=pytest.mark.thorough)
    return pytest.mark.parametrize("shard", [(1, parts), whole], ids=["part", "whole"])


def has_avx512():
    return "avx512f" in Path("/proc/cpuinfo").read_text()


def gate(archives, backend, baseline, **arguments):
    """The results of a run whose gate holds."""
    results = opcert.run(archives, backend=backend, baseline=BASELINES / f"{baseline}.yaml", **arguments)
    assert results.ok, "\n".join(terminal_report(results))
    assert not results.gate.changed, f"the baseline is not of today's {', '.join(results.gate.changed)}"
    return results


def passing_ops(results):
    return {case.op for case in results.cases if case.verdict == "pass" and not case.is_graph}


def share_of_ops_passing(results):
    """For a shard, whose operators change whenever a grid is added."""
    return len(passing_ops(results)) / len({case.op for case in results.cases if not case.is_graph})
