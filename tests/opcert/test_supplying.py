"""A command generates only the standard cases that it selects, and gets what the whole archives would give it."""

import json
import os
import shlex
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import opcert
from harness import ROLLS, cli, plugin, write_spec
from opcert import generating, progress
from opcert.supplying import open_supply
from opcert_core.archive.records import case_hash
from opcert_generator import generate as generator
from opcert_runner.results.results import changed_suites
from opcert_runner.selection import Selection

DRAWN = """
    op: $op
    inputs:
      x: {dtype: $dtype, shape: [$n], data: $data}
    let: {nans: {source: constant, value: .nan}}
    tags: "{{ 'mine' if n == 1 else null }}"
    grids:
      drawn:
        combine: sample
        count: 18
        params: {op: [abs, relu, tanh], dtype: [float32, float16], data: [uniform, $nans], n: {size: [1, 90]}}
      listed:
        let: {op: floor, dtype: float64, data: uniform}
        params: {n: [1, 2, 0]}
"""
GRAPHS = """
    inputs:
      x: {dtype: float32, shape: [$n]}
    graph:
      a: {op: $first, inputs: [x]}
      y: {op: add, inputs: [a, x]}
    grids:
      g:
        vary: [as_written, read_twice]
        params: {first: [abs, floor], n: [3, 4]}
"""
REFERENCE = {"backend": "reference", "in_process": True}
FAULTY = {"backend": plugin("Faulty"), "options": {"fault": "values"}, "in_process": True}
SHIFTED = "demo/valid/dtype=float32,shift=2"


@pytest.fixture(scope="module")
def suite(tmp_path_factory):
    """Three specs, and the folder of their whole archives."""
    folder = tmp_path_factory.mktemp("suite")
    specs = [write_spec(folder, text, name) for name, text in {"demo": ROLLS, "mixed": DRAWN, "nets": GRAPHS}.items()]
    opcert.generate(specs, folder / "whole")
    return specs, folder / "whole"


@pytest.fixture
def whole(suite, monkeypatch):
    monkeypatch.setattr(generating, "standard_specs", lambda: suite[0])
    return suite[1]


@pytest.fixture
def written(monkeypatch):
    """The ids of the cases that are built for an archive."""
    ids, build = [], generator.build_cases

    def noting(*arguments):
        for case, note in build(*arguments):
            ids.append(case.id)
            yield case, note

    monkeypatch.setattr(generator, "build_cases", noting)
    return ids


def cases(archives, out, selection):
    with open_supply(archives, out, selection, jobs=1) as supply:
        return [(entry.heading.id, case_hash(entry.load())) for entry in supply]


@pytest.mark.parametrize(
    "filters",
    [
        {"ops": ("abs",)},
        {"ops": ("abs", "roll"), "sample": 1},
        {"ids": ("mixed/listed", "*shift=2*")},
        {"dtypes": ("float16",)},
        {"tags": ("core",), "sample": 2},
        {"tags": ("invalid", "mine")},
        {"shard": (2, 3)},
        {"shard": (1, 2), "ops": ("neg", "tanh"), "skip_tags": ("nonfinite",)},
    ],
    ids=str,
)
def test_a_selection_builds_the_cases_that_it_would_take_of_whole_archives(whole, tmp_path, written, filters):
    selection = Selection(**filters)
    expected = cases(whole, tmp_path, selection)
    assert cases(None, tmp_path, selection) == expected
    invalid = ["demo/invalid/axis=2"] if selection.dtypes else []  # only its control tells its dtype
    assert sorted(written) == sorted([case_id for case_id, _ in expected] + invalid)
    written.clear()
    assert cases(None, tmp_path, selection) == expected
    assert not written


def test_a_suite_that_is_selected_by_name_gets_its_archive(whole, tmp_path):
    opcert.run(ids="mixed", sample=1, out=tmp_path, **REFERENCE)
    assert (tmp_path / "mixed.zip").read_bytes() == (whole / "mixed.zip").read_bytes()


def test_a_suite_that_is_mostly_selected_is_kept_whole_and_no_excerpt_passes_for_one(whole, tmp_path):
    results = opcert.run(ops=["roll", "floor"], out=tmp_path, **REFERENCE)
    assert [path.name for path in tmp_path.rglob("*.zip")] == ["demo.zip"]
    assert (tmp_path / "demo.zip").read_bytes() == (whole / "demo.zip").read_bytes()
    assert [(bool(one.fingerprint), one.count) for one in results.suites] == [(True, 7), (False, 21), (False, 8)]
    for excerpt in list(tmp_path.rglob("*.excerpt")):
        excerpt.rename(tmp_path / f"{excerpt.stem}.zip")
    assert len(opcert.run(ops=["roll", "floor"], out=tmp_path, **REFERENCE).cases) == len(results.cases)
    assert len(opcert.run(out=tmp_path, **REFERENCE).cases) == 36


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--op", "rol"], "unknown operator 'rol'; did you mean 'roll'?"),
        (["--skip-tag", "float32"], "unknown tag 'float32'"),
        (["-k", "demo", "-k", "mixed/lost"], "-k mixed/lost matches nothing"),
        (["-k", "mixde"], "did you mean 'mixed'?"),
    ],
)
def test_a_slip_in_a_selection_is_refused_before_anything_is_built(whole, tmp_path, written, flags, cause):
    ended = cli("list", "--out", tmp_path, *flags)
    assert (ended.status, written) == (2, [])
    assert cause in ended.output


def test_shards_of_excerpts_merge_to_the_fingerprints_of_the_whole_archives(whole, tmp_path):
    files = [tmp_path / f"{index}.json" for index in (1, 2, 3)]
    for index, file in enumerate(files, 1):
        opcert.run(shard=(index, 3), out=tmp_path / "out", json=file, **REFERENCE)
    everything = opcert.run(whole, **REFERENCE)
    (merged,) = opcert.report(files)
    assert [one.fingerprint for one in merged.suites] == [one.fingerprint for one in everything.suites]
    assert [one.id for one in merged.cases] == [one.id for one in everything.cases]

    opcert.run(shard=(2, 3), out=whole, json=files[1], **REFERENCE)
    assert opcert.report(files)[0].suites == everything.suites
    other = json.loads(files[2].read_text())
    other["suites"][0]["recipe"] = "0" * 16
    files[2].write_text(json.dumps(other))
    with pytest.raises(opcert.OpcertError, match="differ in their suites"):
        opcert.report(files)


@pytest.mark.parametrize(("seed", "regressions", "upgrades"), [(0, 1, 0), (1, 0, 1)])
def test_a_new_failure_in_an_excerpt_is_told_from_a_changed_suite(whole, suite, tmp_path, seed, regressions, upgrades):
    class Faulty(opcert.Backend):
        def compile(self, node):
            return lambda inputs: [inputs["x"] + 5]

    known = tmp_path / "known.yaml"
    opcert.run(opcert.generate(suite[0][1], tmp_path, seed=seed), baseline=known, update_baseline=True, **REFERENCE)
    one = {"ids": "mixed/listed/n=2", "baseline": known, "out": tmp_path / "out"}
    assert opcert.run(**one, **REFERENCE).ok
    gate = opcert.run(**one, backend=Faulty, in_process=True).gate
    assert (gate.regressions, gate.upgrades) == (regressions, upgrades)


def test_a_report_on_an_excerpt_does_not_take_its_suite_for_unchanged(whole, suite, tmp_path):
    known, file = tmp_path / "known.yaml", tmp_path / "results.json"
    opcert.run(opcert.generate(suite[0][0], tmp_path, seed=1), baseline=known, update_baseline=True, **REFERENCE)
    opcert.run(ids=SHIFTED, out=tmp_path / "out", json=file, **FAULTY)
    report = cli("report", file, "--baseline", known).output
    assert "Regression or suite upgrade: 1 of" in report
    assert "unchanged" not in report and "Wider" not in report


def test_verdicts_are_kept_if_the_rest_of_their_suite_cannot_be_generated(whole, tmp_path):
    known, file = tmp_path / "known.yaml", tmp_path / "results.json"
    opcert.run(whole / "demo.zip", baseline=known, update_baseline=True, **REFERENCE)
    (tmp_path / "demo.zip").write_text("mine")
    with pytest.warns(UserWarning, match="cannot tell whether the suite has changed"):
        opcert.run(ids=SHIFTED, out=tmp_path, baseline=known, json=file, **FAULTY)
    assert json.loads(file.read_text())["summary"]["fail"] == 1


def test_an_excerpt_is_no_looser_than_a_baseline_that_has_only_its_fingerprint(whole, suite, tmp_path):
    demo, mixed, _ = suite[0]
    known, allow = tmp_path / "known.yaml", "tf32"
    (earlier,) = opcert.run(opcert.generate(demo, tmp_path, allow=allow), **REFERENCE).suites
    known.write_text(f"format: 1\nsuites: {{demo: '{earlier.fingerprint}'}}\n")
    opcert.generate(mixed, tmp_path / "out", allow=allow)
    assert opcert.run(ids=SHIFTED, out=tmp_path / "out", baseline=known, **REFERENCE).ok


def test_dealing_a_sample_into_shards_changes_no_suite(whole, tmp_path):
    sample = {"sample": 1, "ops": "abs", "out": tmp_path / "out", **REFERENCE}
    for index in 1, 2:
        opcert.run(shard=(index, 2), json=tmp_path / "shards" / f"{index}.json", **sample)
    assert changed_suites(opcert.run(**sample), *opcert.report(tmp_path / "shards")) == []


def test_an_operator_outside_the_selected_suites_is_no_slip_whatever_the_folder_holds(whole, tmp_path):
    selection = Selection(ids=(SHIFTED,), ops=("roll", "abs"))
    assert [case_id for out in (tmp_path, whole) for case_id, _ in cases(None, out, selection)] == [SHIFTED] * 2


def test_verdicts_come_while_later_archives_are_generated(whole, tmp_path, monkeypatch, capsys):
    write, judged = generator.write_archive, threading.Event()

    def write_in_turn(path, *arguments):
        assert path.stem == "demo" or judged.wait(30)
        write(path, *arguments)

    monkeypatch.setattr(generator, "write_archive", write_in_turn)
    monkeypatch.setattr(progress, "SHORT_RUN", 0)
    monkeypatch.setattr(progress, "printable", lambda line: judged.set() or line)
    faulty = {"backend": plugin("Faulty"), "options": {"fault": "values"}, "jobs": 1}
    results = opcert.run(out=tmp_path, progress=True, **faulty)
    expected = opcert.run(whole, **faulty | {"in_process": True})
    assert [(one.id, one.verdict) for one in results.cases] == [(one.id, one.verdict) for one in expected.cases]
    assert results.complete and results.suites == expected.suites
    assert "\nFAIL demo/valid/dtype=float32,shift=2: output 0: 7 of 14" in capsys.readouterr().err


def test_maxfail_ends_the_generating_too_and_frees_the_folder(whole, tmp_path, monkeypatch):
    write = generator.write_archive

    def write_late(path, *arguments):
        for thread in [] if path.stem == "demo" else threading.enumerate():
            if thread.name.endswith("(run)") and thread not in earlier:
                thread.join(30)
        write(path, *arguments)

    earlier = threading.enumerate()
    monkeypatch.setattr(generator, "write_archive", write_late)
    results = opcert.run(backend=plugin("Faulty"), options={"fault": "values"}, out=tmp_path, jobs=1, maxfail=1)
    assert (results.complete, results.summary["fail"], len(results.suites)) == (False, 1, 3)
    assert [path.name for path in tmp_path.iterdir()] == ["demo.zip"]


@pytest.mark.slow
def test_a_rerun_command_works_in_the_shell_that_ran_opcert(rolls, tmp_path):
    script = tmp_path / "tools" / "opcert"
    script.parent.mkdir()
    script.write_text(f"#!{sys.executable}\nfrom opcert.cli import main\nmain()\n")
    script.chmod(0o755)
    faulty = ["--backend", plugin("Faulty"), "--in-process", "-o", "fault=values"]
    shell = {"cwd": tmp_path, "env": os.environ | {"PATH": os.defpath}, "capture_output": True, "text": True}
    report = subprocess.run(["tools/opcert", "run", rolls, *faulty], **shell).stdout
    rerun = shlex.split(report.partition("rerun: ")[2].partition("\n")[0])
    assert "1 case from 1 archive" in subprocess.run(rerun, **shell).stdout
    assert Path(rerun[0]) == Path("tools/opcert")
