"""Each shipped baseline is exact on the whole standard suite. `make run` does the same for onnxruntime's."""

import pytest

import opcert
from opcert_runner.gate.baseline_file import read_baseline
from opcert_runner.gate.new_entries import UNEXPLAINED
from opcert_runner.reports.terminal import terminal_report
from project import ROOT

BASELINES = ROOT / "baselines"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kernels", "name"), [("optimized", "litert"), ("reference", "litert-reference"), ("xnnpack", "litert-xnnpack")]
)
def test_the_gate_holds_for_litert(kernels, name, standard_archives):
    baseline = BASELINES / f"{name}.yaml"
    results = opcert.run(standard_archives("."), backend="litert", options={"kernels": kernels}, baseline=baseline)
    assert results.ok, "\n".join(terminal_report(results))
    assert results.gate.changed == ()


@pytest.mark.parametrize("path", sorted(BASELINES.glob("*.yaml")), ids=lambda path: path.stem)
def test_every_entry_has_a_cause(path):
    entries = read_baseline(path).entries
    assert entries
    assert [entry.source for entry in entries if not entry.reason or UNEXPLAINED in entry.reason] == []
