"""A baseline of format 2 must open whole in every later version. The files in 2/ are never written again."""

import json
from pathlib import Path

import opcert

STORED = Path(__file__).with_name("2")


def test_the_baseline_knows_its_cases_and_how_wrong_they_were(tmp_path):
    (results,) = opcert.report(STORED / "results.json", baseline=STORED / "baseline.yaml")
    assert (results.ok, results.gate.known, results.gate.changed) == (True, 3, ())

    document = json.loads((STORED / "results.json").read_text())
    document["cases"][2]["deviation"]["worst"] *= 100
    (tmp_path / "worse.json").write_text(json.dumps(document))
    assert opcert.report(tmp_path / "worse.json", baseline=STORED / "baseline.yaml")[0].gate.regressions == 1
