import numpy as np
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

import opcert
from harness import ROLLS, archive_of, cli, plugin
from plugins import Correct

GRID = """
    op: roll
    inputs:
      x: {dtype: $dtype, shape: [2, $width]}
      shift: {dtype: int64, value: $shift}
      axis: {dtype: int64, value: 1}
    grids:
      g: {params: {dtype: [float16, float32, int32], width: [5, 6, 7, 8], shift: [1, 2, 3, 4]}}
"""


class Scripted(Correct):
    """Gives each case the verdict that `script(dtype, width, shift)` names."""

    def __init__(self, script):
        self.script = script

    def run(self, node, inputs):
        x = inputs["x"]
        verdict = self.script(x.dtype.name, x.shape[1], int(inputs["shift"]))
        if verdict == "unsupported":
            raise opcert.Unsupported(f"no {x.dtype} of width {x.shape[1]}")
        if verdict == "crash":
            raise SystemExit
        return [np.zeros_like(x)] if verdict == "fail" else super().run(node, inputs)


@pytest.fixture(scope="module")
def grid(tmp_path_factory):
    return archive_of(tmp_path_factory.mktemp("grid"), GRID)


@pytest.fixture
def baseline(tmp_path):
    return tmp_path / "known.yaml"


@pytest.fixture
def run(grid, baseline):
    def run(script, archives=grid, **options):
        return opcert.run(archives, backend=Scripted(script), in_process=True, baseline=baseline, **options)

    return run


def entries(baseline):
    return yaml.safe_load(baseline.read_text())["entries"]


def shift_2_fails(dtype, width, shift):
    return shift == 2 and "fail"


def test_a_missing_dtype_is_one_entry(run, baseline):
    assert run(lambda dtype, width, shift: dtype == "float16" and "unsupported", update_baseline=True).ok
    ((entry),) = entries(baseline)
    assert (entry["match"], entry["verdict"], entry["count"]) == ({"op": "roll", "dtype": "float16"}, "unsupported", 16)


@pytest.mark.parametrize(
    ("script", "new", "known", "fixed", "stale"),
    [
        (shift_2_fails, 0, 12, 0, 0),
        (lambda dtype, width, shift: shift >= 2 and "fail", 24, 12, 0, 0),
        (lambda dtype, width, shift: {2: "fail", 3: "unsupported"}.get(shift), 12, 12, 0, 0),
        (lambda dtype, width, shift: shift == 2 and ("crash" if width == 5 else "fail"), 3, 9, 0, 1),
        (lambda dtype, width, shift: shift == 2 and width > 5 and "fail", 0, 9, 3, 1),
    ],
    ids=["same", "regression", "newly_unsupported", "fail_becomes_crash", "fixed"],
)
def test_the_gate_tells_new_known_and_fixed_apart(run, script, new, known, fixed, stale):
    run(shift_2_fails, update_baseline=True)
    gate = run(script).gate
    assert (gate.new, gate.known, gate.fixed, len(gate.stale)) == (new, known, fixed, stale)
    assert gate.holds == (new + stale == 0)


@pytest.mark.parametrize(("count", "whole_run", "one_dtype"), [(12, True, True), (13, False, True), (3, False, False)])
def test_only_a_full_run_can_find_a_count_too_high(run, baseline, count, whole_run, one_dtype):
    baseline.write_text(f"format: 1\nentries:\n- {{match: {{params: {{shift: 2}}}}, verdict: fail, count: {count}}}")
    assert run(shift_2_fails).ok == whole_run
    assert run(shift_2_fails, ids="*int32*").ok == one_dtype


def test_an_entry_that_varies_is_never_stale_and_survives_an_update(run, baseline):
    baseline.write_text("format: 1\nentries:\n- {match: {params: {shift: 2}}, verdict: fail, count: 1, varies: true}")
    assert run(shift_2_fails).ok
    assert run(lambda *case: "pass", update_baseline=True).ok
    assert entries(baseline)[0]["varies"] is True
    assert not run(lambda dtype, width, shift: shift == 2 and "crash").ok


def test_an_update_keeps_reasons_and_the_opening_comment(run, baseline):
    entry = "- {match: {params: {shift: 2}}, verdict: fail, count: 12, reason: Bug 7}"
    baseline.write_text(f"# Ours\nformat: 1\nentries:\n{entry}")
    assert run(lambda dtype, width, shift: shift == 2 and width == 8 and "fail", update_baseline=True).ok
    assert [(entry["reason"], entry["count"]) for entry in entries(baseline)] == [("Bug 7", 3)]
    assert baseline.read_text().startswith("# Ours\n")


def test_an_update_from_some_archives_leaves_the_others_alone(run, grid, tmp_path):
    both = [grid, archive_of(tmp_path, GRID, "other")]
    run(shift_2_fails, both, update_baseline=True)
    assert run(lambda dtype, width, shift: shift == 3 and "fail", update_baseline=True).ok
    assert run(shift_2_fails, both[1]).ok
    assert not run(shift_2_fails).ok


KEYS = st.tuples(
    st.sampled_from(["float16", "int32", None]), st.sampled_from([5, 8, None]), st.sampled_from([1, 2, None])
)
SCRIPTS = st.lists(st.tuples(KEYS, st.sampled_from(["fail", "unsupported", "crash", "pass"])), max_size=5)


def scripted(rules):
    def script(*case):
        matching = (verdict for key, verdict in rules if all(k in (None, c) for k, c in zip(key, case, strict=True)))
        return "pass" if case == ("float32", 6, 4) else next(matching, "pass")

    return script


@given(SCRIPTS, SCRIPTS, st.booleans())
def test_an_updated_baseline_lists_exactly_what_did_not_pass(run, baseline, before, after, partial):
    baseline.unlink(missing_ok=True)
    before, after = scripted(before), scripted(after)
    assert run(before, update_baseline=True).ok
    run(after, update_baseline=True, ids="*shift=2*" if partial else ())

    def merged(dtype, width, shift):
        return (after if shift == 2 or not partial else before)(dtype, width, shift)

    results = run(merged)
    assert results.ok, results.gate
    assert results.gate.known == len(results.cases) - results.summary["pass"]


def test_a_suite_upgrade_is_reported_first_and_apart_from_a_regression(tmp_path, baseline):
    arguments = ["--backend", plugin("Faulty"), "--in-process", "--baseline", baseline, "-o", "fault=values"]
    archive = archive_of(tmp_path, ROLLS)
    assert cli("run", archive, *arguments, "--update-baseline").status == 0
    assert "Regression: 1 new non-pass in unchanged suites" in cli("run", archive, *arguments, "-o", "dtype=any").output

    more = "      more: {let: {dtype: float32, axis: -1, shift: 2}}\n"
    upgraded = cli("run", archive_of(tmp_path, ROLLS + more), *arguments)
    assert upgraded.status == 1
    assert upgraded.output.index("The suite has changed since the baseline was written") < upgraded.output.index("FAIL")
    assert "Suite upgrade: 1 of the new" in upgraded.output
    assert "Regression" not in upgraded.output


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("format: 2", "known.yaml:1: format: this opcert reads baseline format 1"),
        ("format: 1\nentries:\n- {match: {opp: roll}, verdict: fail}", "3: entries[0].match.opp: unknown key"),
        ("format: 1\nentries:\n- {match: {op: roll}, verdict: failed}", "did you mean 'fail'?"),
        ("format: 1\nentries:\n- {match: {op: []}, verdict: fail}", "would match every case"),
        ("format: 1\nentries:\n- {verdict: fail}", "3: entries[0]: the key 'match' is missing"),
    ],
)
def test_a_bad_baseline_is_refused_and_never_overwritten(rolls, baseline, text, message):
    baseline.write_text(text)
    ended = cli("run", rolls, "--backend", "reference", "--baseline", baseline, "--update-baseline")
    assert ended.status == 2
    assert message in ended.output
    assert baseline.read_text() == text


def test_a_counted_entry_says_nothing_of_a_suite_that_the_baseline_never_saw(run, grid, tmp_path):
    other = archive_of(tmp_path, GRID, "other")
    run(shift_2_fails, update_baseline=True)
    assert run(shift_2_fails, other).gate.new == 12
    assert run(shift_2_fails, other, update_baseline=True).ok
    assert run(shift_2_fails, [grid, other]).ok


@pytest.mark.parametrize("name", ["other", "demo"])
def test_passes_in_a_new_or_changed_suite_do_not_use_up_an_entry(run, baseline, tmp_path, name):
    run(shift_2_fails, update_baseline=True)
    wider = archive_of(tmp_path, GRID.replace("[5, 6, 7, 8]", "[5, 6, 7, 8, 11, 12, 13, 14]"), name)
    assert run(lambda *case: "pass", wider, ids="*width=1?", update_baseline=True).ok
    assert [entry["count"] for entry in entries(baseline)] == [12]
    assert run(shift_2_fails).ok


def test_a_reason_outlives_a_change_of_verdict_and_a_run_in_which_nothing_passed(run, baseline):
    baseline.write_text("format: 1\nentries:\n- {match: {params: {shift: 2}}, verdict: fail, count: 12, reason: Bug 7}")
    with pytest.raises(opcert.OpcertError, match="nothing passed"):
        run(lambda *case: "crash", update_baseline=True)
    run(lambda dtype, width, shift: shift == 2 and "crash", update_baseline=True)
    assert [(entry["verdict"], "Bug 7" in entry["reason"]) for entry in entries(baseline)] == [("crash", True)]


def test_an_output_may_not_replace_the_baseline(run, baseline):
    with pytest.raises(opcert.OpcertError, match="--baseline and --json both name"):
        run(shift_2_fails, update_baseline=True, json=baseline)
