"""`opcert fuzz`."""

from itertools import islice

import numpy as np
import pytest

import opcert
from harness import cli, write_spec
from opcert.fuzzing.cases import Supply
from opcert.self_check import Reference
from opcert_core.profile import STANDARD
from opcert_runner.selection import Selection

NEGATIONS = """
    op: neg
    inputs:
      x: {dtype: $dtype, shape: [$rows, $columns]}
    grids:
      g:
        combine: sample
        count: 1
        params: {dtype: [float32, float16], rows: {size: [1, 20]}, columns: {size: [1, 40]}}
"""


def narrow(gain):
    class Narrow(Reference):
        def run(self, node, inputs):
            (y,) = super().run(node, inputs)
            if y.dtype == np.float16 and y.ndim == 2 and y.shape[0] > 2 and y.shape[1] > 4:
                y = np.concatenate([y[:, :-1], y[:, -1:] * np.float16(gain)], axis=1)
            return [y]

    return Narrow


def fuzzed(tmp_path, backend, spec=NEGATIONS, **options):
    """The sample ends the search, so that the speed of the machine does not."""
    options = {"seed": 1, "sample": 40, "minutes": 5, "jobs": 1, "out": tmp_path / "found"} | options
    return opcert.fuzz(write_spec(tmp_path, spec), backend=backend, **options)


def supplied(count, seed=0, **selection):
    supply = Supply.of(None, Selection(**selection), seed, STANDARD)
    return supply, list(islice(((origin, case) for origin, case in supply.cases() if case), count))


@pytest.mark.slow
def test_a_narrow_fault_is_found_and_shrunk_to_a_spec_that_shows_it(tmp_path):
    findings = fuzzed(tmp_path, narrow(0))
    assert not findings.ok and sum(findings.summary.values()) == 40
    distinct = sum(len(group.cases) for group in findings.groups)  # a point may be drawn twice
    assert len(findings.groups) < distinct <= findings.summary["fail"] < 2 * distinct
    shrunk = findings.groups[0].shrunk
    assert shrunk.case.runs[0].inputs["x"].shape == (3, 5) and shrunk.files[0].is_relative_to(tmp_path / "found")
    archives = opcert.generate(shrunk.files[0], tmp_path / "again")
    assert opcert.run(archives, backend=narrow(0), in_process=True).summary["fail"] == 1

    baseline = tmp_path / "known.yaml"
    opcert.run(archives, backend=narrow(1.01), in_process=True, baseline=baseline, update_baseline=True)
    baseline.write_text(baseline.read_text().replace("id: minimal", "without_id: elsewhere"))
    alike = fuzzed(tmp_path, narrow(1.01), baseline=baseline)
    assert alike.ok and alike.known == findings.summary["fail"]
    assert fuzzed(tmp_path, narrow(0), baseline=baseline).known == 0


def test_the_command_shows_progress_and_how_to_repeat_it(tmp_path):
    spec = write_spec(tmp_path, NEGATIONS)
    ended = cli("fuzz", spec, "--backend", "reference", "--minutes", "0.001", "-j1", "--out", tmp_path / "found")
    assert ended.status == 0 and "No new failure." in ended.output
    assert "fuzzing with seed" in ended.output and "To repeat the search, add --seed" in ended.output
    assert not (tmp_path / "found").exists()


def test_a_backend_that_declines_everything_does_not_pass(tmp_path):
    class Declining(opcert.Backend):
        def run(self, node, inputs):
            raise opcert.Unsupported(node.op)

    findings = fuzzed(tmp_path, Declining, sample=3)
    assert not findings.ok and not findings.groups


@pytest.mark.slow
def test_a_case_follows_from_the_seed_and_its_origin():
    supply, first = supplied(12)
    assert [case.id for _, case in supplied(12)[1]] == [case.id for _, case in first]
    assert {case.id for _, case in supplied(12, seed=1)[1] if case.node}.isdisjoint(case.id for _, case in first)
    assert {case.is_graph for _, case in first} == {False, True}
    for origin, case in first:
        np.testing.assert_equal(dict(supply.case_at(origin).runs[0].inputs), dict(case.runs[0].inputs))


@pytest.mark.slow
def test_the_selection_holds():
    _, cases = supplied(6, ids=("drawn_rows",), ops=("argmax", "cumsum"), dtypes=("bf16",))
    assert len(cases) == 6 and {(case.op, case.dtype) for _, case in cases} <= {
        ("argmax", "bfloat16"),
        ("cumsum", "bfloat16"),
    }
    assert all(case.graph and "estimated" not in case.tags for _, case in supplied(6, tags=("graph",))[1])
    shards = [{case.id for _, case in supplied(4, tags=("graph",), shard=(index, 2))[1]} for index in (1, 2)]
    assert not set.intersection(*shards)


@pytest.mark.parametrize(
    ("spec", "options", "message"),
    [
        (NEGATIONS, {"minutes": 0}, "minutes must be above 0"),
        (NEGATIONS, {"ops": "relu"}, "the selection matches no case"),
        (NEGATIONS, {"baseline": "absent.yaml"}, "no such baseline"),
        (NEGATIONS.replace("x: {", "z: {"), {}, r"demo.yaml:\d+: .*'z'"),
    ],
    ids=["time", "selection", "baseline", "spec"],
)
def test_a_mistake_is_an_error(tmp_path, spec, options, message):
    with pytest.raises(opcert.OpcertError, match=message):
        fuzzed(tmp_path, "reference", spec, **options)


@pytest.mark.parametrize(("selection", "meant"), [({"ops": "rellu"}, "relu"), ({"tags": "cor"}, "core")])
def test_a_slip_in_the_selection_is_named(selection, meant):
    with pytest.raises(opcert.OpcertError, match=f"did you mean '{meant}'"):
        opcert.fuzz(backend="reference", **selection)


def test_an_operator_that_is_given_as_an_id_is_pointed_out():
    with pytest.raises(opcert.OpcertError, match="write --op conv2d"):
        opcert.fuzz(backend="reference", ids="conv2d")


@pytest.mark.slow
def test_the_reference_passes_all_that_is_drawn(tmp_path):
    findings = opcert.fuzz(backend="reference", seed=0, sample=2, minutes=10, jobs=1, out=tmp_path)
    assert findings.ok and findings.summary["pass"] > 100
