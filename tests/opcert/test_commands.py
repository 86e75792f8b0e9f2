import json
import os
import pty
import shlex
import subprocess
import sys

import pytest

import opcert
from harness import COMMAND, ROLLS, archive_of, cli, manifest_of, plugin, shell
from opcert_runner.plugins import installed
from project import SPECS

FAULTY = ["--backend", plugin("Faulty"), "--in-process", "-o"]


def test_a_failure_says_what_is_wrong_and_its_rerun_line_works(rolls):
    ended = cli("run", rolls, *FAULTY, "fault=values")
    lines = ended.output[ended.output.index("FAIL") :].splitlines()
    assert ended.status == 1
    assert lines[:3] == [
        "FAIL demo/valid/dtype=float32,shift=2",
        "  output 0: 7 of 14 elements are outside their interval, all in index 0 of axis 0",
        "  worst at [0, 0]: got 6.0, expected 5.0 (exact)",
    ]
    again = cli(*shlex.split(ended.output.partition("  rerun: opcert ")[2].partition("\n")[0]))
    assert again.status == 1
    assert "1 case from 1 archive" in again.output


def test_a_backends_text_cannot_drive_the_terminal_or_the_ci_server(rolls):
    output = shell("run", rolls, *FAULTY, "fault=markup").output
    assert "\\x1b[2J\\x00<script>" in output
    assert not any(line.strip().startswith("::") for line in output.splitlines())


def test_the_results_file(rolls, tmp_path):
    cli("run", rolls, *FAULTY, "fault=values", "--tag", "core", "--json", tmp_path / "new/results.json")
    written, manifest = json.loads((tmp_path / "new/results.json").read_text()), manifest_of(rolls)
    identity = {key: manifest[key] for key in ("fingerprint", "digest", "seed", "profile", "count")}
    assert (written["format"], written["complete"], written["selection"]["tags"]) == (1, True, ["core"])
    assert written["suites"] == [{"name": "demo", **identity}]
    assert written["backend"]["options"] == {"fault": "values"}
    assert (written["summary"]["pass"], written["summary"]["fail"]) == (5, 1)
    case = written["cases"][1]
    assert case["seconds"] > 0
    assert case["mismatch"]["samples"][0] == {"index": [0, 0], "got": 6.0, "expected": 5.0, "lo": 5.0, "hi": 5.0}
    assert {
        key: case[key] for key in ("op", "dtype", "tags", "params", "attrs", "verdict", "stage", "error_ratio")
    } == {
        "op": "roll",
        "dtype": "float32",
        "tags": ["core"],
        "params": {"dtype": "float32", "shift": 2},
        "attrs": {},
        "verdict": "fail",
        "stage": "check",
        "error_ratio": None,
    }


def test_the_standard_suite_is_generated_on_demand_and_follows_the_last_seed(tmp_path):
    arguments = ["run", "--backend", "reference", "--in-process", "--out", tmp_path, "--sample", 1, "-k"]
    first = cli(*arguments, "weights")
    assert first.status == 0
    assert "evidence about no runtime" in first.output
    assert [path.name for path in tmp_path.rglob("weights.*")] == ["weights.zip"]

    cli("generate", SPECS / "weights", "--out", tmp_path, "--seed", 5)
    assert "seed 5, profile standard" in cli(*arguments, "data_format_vec_permute").output


def test_a_users_archive_of_a_standard_name_does_not_set_the_profile(tmp_path):
    archive_of(tmp_path, ROLLS, "roll", profile="relaxed")
    results = opcert.run(backend="reference", in_process=True, ids="weights", sample=1, out=tmp_path / "out")
    assert [suite.profile for suite in results.suites] == ["standard"]


def test_list_shows_shapes(rolls, tmp_path):
    lines = cli("list", rolls, "--shapes", "--dtype", "int32").output.splitlines()
    types = "roll(x: int32 [2, 7], shift: int64 [], axis: int64 []) -> int32 [2, 7]"
    assert lines == [f"demo/valid/dtype=int32,shift={shift}  {types}" for shift in (1, 2, 3)]
    dynamic = archive_of(tmp_path, "{op: relu, inputs: {x: {dtype: f32, shape: [null, 2]}}, grids: {g: {}}}")
    assert "relu(x: float32 [?, 2]) -> float32 of any shape" in cli("list", dynamic, "--shapes").output


def test_list_counts_by_operator_and_dtype(rolls, tmp_path):
    relu = archive_of(tmp_path, "{op: relu, inputs: {x: {dtype: f16, shape: [9]}}, grids: {g: {}}}", "other")
    assert [line.split() for line in cli("list", rolls, relu, "--count").output.splitlines()] == [
        ["operator", "float16", "float32", "int32", "all"],
        ["relu", "1", "-", "-", "1"],
        ["roll", "-", "4", "3", "7"],
        ["all", "1", "4", "3", "8"],
    ]
    assert cli("list", rolls, "--count", "--tag", "invalid").output.split()[-3:] == ["all", "1", "1"]


def test_show(rolls):
    assert "[[ 6  0  1  2  3  4  5]" in cli("show", "demo/valid/dtype=int32,shift=1", rolls).output
    assert "must be rejected: an axis must be" in cli("show", "demo/invalid/axis=2", rolls).output
    missing = cli("show", "demo/invalid/axis=3", rolls)
    assert missing.status == 2
    assert "did you mean demo/invalid/axis=2?" in missing.output


def test_backends(monkeypatch):
    light = {name: installed()[name] for name in ("command", "litert", "onnxruntime", "reference")}
    monkeypatch.setattr("opcert.browsing.installed", lambda: light)
    listing = cli("backends").output
    assert all(loaded in listing for loaded in ("LiteRT)\n  ai-edge-litert 2", "OnnxRuntime)\n  onnxruntime 1"))
    assert "Reference)\n  " in listing
    assert "self_check True" in listing
    assert "Command)\n  it needs -o cmd=VALUE\n" in listing


@pytest.mark.parametrize("path", ["missing.zip", "."])
def test_a_path_with_no_archive_cannot_be_run(tmp_path, path):
    assert cli("run", tmp_path / path, "--backend", "reference").status == 2


def test_help_loads_no_heavy_package():
    code = "import sys, opcert.cli; opcert.cli.opcert(['--help'], standalone_mode=False); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    loaded = loaded.splitlines()[-1].split()
    assert not {"numpy", "yaml", "jinja2", "pydantic", "onnxruntime", "cryptography"} & set(loaded)


def test_progress_is_a_bar_on_a_terminal_and_plain_lines_in_a_log(rolls):
    arguments = ["run", rolls, "--backend", plugin("Correct"), "--jobs", "1"]
    log = shell(*arguments).output
    assert log.startswith("running: 0 of 7 cases\n")
    assert "\x1b" not in log

    screen, terminal = pty.openpty()
    environment = {"TERM": "xterm", "LANG": "C.UTF-8", "PYTHONPATH": os.pathsep.join(sys.path)}
    subprocess.run([*COMMAND, *arguments], stderr=terminal, stdout=subprocess.DEVNULL, env=environment, check=True)
    shown = b""
    while b"7/7" not in shown:
        os.write(terminal, b"<end>")
        shown += os.read(screen, 65536)
        assert b"7/7" in shown or b"<end>" not in shown
    assert "━" in shown.decode(errors="replace")
