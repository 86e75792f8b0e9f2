import json

import numpy as np
import pytest

import opcert
from harness import archive_of, cli
from opcert_strength.fault import Fault, Kind
from opcert_strength.trial import trials_of

ROLL = """
    op: roll
    inputs:
      x: {dtype: float32, shape: [2, $width], data: bands}
      shift: {dtype: int64, value: 1}
      axis: {dtype: int64, value: 1}
    grids:
      g: {params: {width: [8, 5, 11, 12]}}
"""


def test_a_users_archive_is_scored_with_first_catches_and_what_is_lacking(tmp_path):
    ended = cli("strength", archive_of(tmp_path, ROLL), "--json", tmp_path / "score.json")
    score = json.loads((tmp_path / "score.json").read_text())
    faults = score["operators"]["roll"]["faults"]
    assert (ended.status, list(score["operators"])) == (0, ["roll"])
    assert faults["row_tail_unwritten"]["caught_by"] == {"float32": "demo/g/width=11"}
    assert "int8" in faults["row_tail_unwritten"]["survives_in"]
    assert faults["last_whole_block_skipped"]["caught_by"] == {}
    assert "lacking: an output whose last axis is a multiple of 16" in ended.output


@pytest.mark.parametrize("kernel", [lambda trial: 1 / 0, lambda trial: trial.y.astype(np.float64)])
def test_a_slip_in_a_faults_own_code_is_no_catch(tmp_path, kernel):
    (trial,) = trials_of(next(opcert.load(archive_of(tmp_path, ROLL))), "standard")
    assert Fault("slip", Kind.TAIL, "", "", kernel).outputs(trial) is None


def test_an_archive_that_blames_a_correct_kernel_raises_false_alarms(tmp_path, monkeypatch):
    spec = "op: reduce_sum\ninputs: {x: {dtype: float32, shape: [40, 30]}}\nattrs: {axes: [1]}\ngrids: {g: }"
    assert opcert.strength(archive_of(tmp_path, spec))["false_alarms"] == []
    monkeypatch.setattr("opcert_reference.accuracy.sums.Sums.error", lambda self, *_, **__: np.zeros_like(self.real))
    ended = cli("strength", archive_of(tmp_path / "tight", spec))
    assert (ended.status, "FALSE ALARM demo/g/" in ended.output) == (1, True)


COMPOSITE = """
import opcert

@opcert.composite(opcert.FLOATS)
def gated(g, gate, up):
    return g.mul(g.silu(gate), up)
"""
ALONE = "op: mine.gated\ninputs: {gate: {dtype: float32, shape: [3, 27]}, up: {dtype: float32, shape: [3, 27]}}\n"
WITHIN = """
    inputs: {x: {dtype: float32, shape: [3, 27]}}
    graph: {a: {op: mine.gated, inputs: [x, x]}, b: {op: relu, inputs: [a]}}
    grids: {g: }
"""


def test_a_composite_gets_the_generic_faults_and_a_graph_tests_no_operator_alone(tmp_path):
    module = tmp_path / "mine.py"
    module.write_text(COMPOSITE)
    alone = archive_of(tmp_path, ALONE + "grids: {g: }", "alone", operators=module)
    score = opcert.strength([alone, archive_of(tmp_path, WITHIN, operators=module)], operators=module, jobs=1)
    assert list(score["operators"]) == ["mine.gated"]
    assert score["operators"]["mine.gated"]["faults"]["row_tail_unwritten"]["caught_by"] == {"float32": "alone/g/"}
    assert ("relu" in score["untested_operators"], score["unplanted_operators"]) == (True, [])
