import json
import re
from pathlib import Path

import numpy as np
import onnx
import pytest
from onnx.backend.test.loader import load_model_tests

import opcert
from harness import archive_of, cli
from opcert.exporting.folder import replacing_export
from replay import assert_replays, entries, numbers, parse_tests, replay_onnx, replay_tflite, tensors

CARRIED = """
    grids:
      several_runs:
        op: add
        runs: 3
        inputs: {x: {dtype: float32, shape: [2, 3]}, y: {dtype: float32, shape: [3], const: true}}
      dynamic:
        op: mul
        sizes: [{B: 4}, {B: 1}, {B: 7}]
        inputs: {x: {dtype: float32, shape: [B, 3]}, y: {dtype: float32, shape: []}}
      dynamic_to_scalar:
        op: reduce_sum
        sizes: [{B: 4}, {B: 2}]
        inputs: {x: {dtype: float32, shape: [B]}}
      several_outputs:
        op: top_k
        attrs: {k: 2}
        inputs: {x: {dtype: float32, shape: [3, 5]}}
      quantized:
        op: add
        params: {dtype: [int8, uint8]}
        inputs:
          x: {dtype: $dtype, shape: [9], quant: {scale: 0.1, zero_point: 3}}
          y: {dtype: $dtype, shape: [9], quant: {scale: 0.3, zero_point: 5}}
        outputs: [{quant: {scale: 0.4, zero_point: 7}}]
      all_constant:
        op: neg
        inputs: {x: {dtype: float32, shape: [4], const: true}}
      graph:
        runs: 2
        inputs: {a: {dtype: float32, shape: [2, 4]}, b: {dtype: float32, shape: [4], const: true}}
        graph:
          sum: {op: add, inputs: [a, b]}
          halves: {op: split, inputs: [sum], attrs: {sizes: [2, 2], axis: 1}}
          y: {op: mul, inputs: [halves, 0.5]}
        returns: [y, halves.1, a, y]
      awkward_values:
        op: concat
        attrs: {axis: 0}
        rows:
          - {name: floats, dtype: float32, value: [7.038531e-26, 1e-45, 3.4028235e38, -0.0, .inf, -.inf, .nan]}
          - {name: integers, dtype: int64, value: [9223372036854775807, -9223372036854775808]}
          - {name: booleans, dtype: bool, value: [true, false]}
        inputs: {x: [{dtype: $dtype, value: $value}, {dtype: $dtype, value: $value}]}
"""
PARTLY_CARRIED = """
    grids:
      invalid:
        op: add
        reject: true
        inputs: {x: {dtype: float32, shape: [2]}, y: {dtype: float32, shape: [3]}}
      hidden_rank:
        op: neg
        inputs: {x: {dtype: float32, shape: [2, 3], hide: rank}}
      bfloat16:
        op: sqrt
        inputs: {x: {dtype: bfloat16, value: [1, 2, 3]}}
      bits:
        op: bitwise_and
        inputs: {x: {dtype: int32, shape: [3]}, y: {dtype: int32, shape: [3]}}
"""
INVALID = "the case is invalid, and the harness cannot expect a rejection"


@pytest.fixture(scope="module")
def archives(tmp_path_factory):
    folder = tmp_path_factory.mktemp("archives")
    return [archive_of(folder, CARRIED, "carried"), archive_of(folder, PARTLY_CARRIED, "partly")]


@pytest.fixture(scope="module")
def tflite(archives, tmp_path_factory):
    out = tmp_path_factory.mktemp("tflite")
    return out, opcert.export(archives, format="tflite", out=out)


@pytest.fixture(scope="module")
def onnx_17(archives, tmp_path_factory):
    out = tmp_path_factory.mktemp("onnx")
    return out, cli("export", *archives, "--format", "onnx", "--out", out, "-o", "opset=17")


def index_of(out):
    return json.loads((out / "opcert-export.json").read_text())


def contents(out):
    return {path.relative_to(out).as_posix(): path.is_file() and path.read_bytes() for path in out.rglob("*")}


def write(out, files):
    with replacing_export(out) as draft:
        draft.add(files)
        draft.add_index({})


def test_litert_replays_the_tflite_export(archives, tflite):
    out, exported = tflite
    for case in opcert.load(archives[0]):
        assert_replays(case, replay_tflite(out, exported.names[case.id]))


def test_onnxruntime_replays_the_onnx_export(archives, onnx_17):
    out, _ = onnx_17
    for case in opcert.load(archives[0]):
        assert_replays(case, replay_onnx(out, index_of(out)["names"][case.id]))


def test_the_manifest_lists_every_case_by_a_plain_name(tflite):
    out, exported = tflite
    assert (out / "manifest.txt").read_bytes().decode().split("\n") == [*exported.names.values(), ""]
    assert all(re.fullmatch("[a-z0-9_]{14,37}", name) for name in exported.names.values())
    assert (index_of(out)["names"], index_of(out)["skipped"]) == (exported.names, exported.skipped)


def test_onnxs_loader_finds_every_case_at_the_opset_asked_for(onnx_17):
    out, _ = onnx_17
    tests = load_model_tests(str(out.parent), out.name)
    assert sorted(test.name for test in tests) == sorted(index_of(out)["names"].values())
    assert all(test.name.startswith("test_") for test in tests)
    assert {onnx.load(Path(test.model_dir, "model.onnx")).opset_import[0].version for test in tests} == {17}


def test_onnx_carries_bfloat16(onnx_17):
    out, _ = onnx_17
    (name,) = (name for case_id, name in index_of(out)["names"].items() if "bfloat16" in case_id)
    (x,) = tensors(out / name / "test_data_set_0", "input")
    assert (x.dtype.name, x.tolist()) == ("bfloat16", [1, 2, 3])


@pytest.mark.parametrize(("dtype", "scale", "zero_point"), [("int8", 0.4, 7), ("uint8", 1, 0)])
def test_tflite_expects_real_numbers_of_int8_and_stored_ones_of_uint8(archives, tflite, dtype, scale, zero_point):
    out, exported = tflite
    (case,) = (case for case in opcert.load(archives[0]) if case.id == f"carried/quantized/dtype={dtype}")
    invoke = dict(parse_tests(out / f"{exported.names[case.id]}_tests.txt"))["invoke"]
    expected = scale * (case.runs[0].expected[0].astype(float) - zero_point)
    np.testing.assert_allclose(numbers(entries(invoke, "output")["output0"], float), expected, rtol=1e-6)


def test_tflite_skips_invalid_cases_and_what_its_runtime_lacks(tflite):
    reasons = {case_id.split("/")[1]: reason for case_id, reason in tflite[1].skipped.items()}
    assert reasons["invalid"] == INVALID
    assert "SQRT" in reasons["bfloat16"]


def test_onnx_says_what_it_skipped_in_the_index_and_the_summary(onnx_17):
    out, ended = onnx_17
    reasons = {case_id.split("/")[1]: reason for case_id, reason in index_of(out)["skipped"].items()}
    assert reasons == {
        "invalid": INVALID,
        "hidden_rank": "ONNX's checker refuses an input or output of unknown rank",
        "bits": "ONNX has no BitwiseAnd at this opset",
    }
    assert ended.status == 0
    assert "Could not carry 3 cases" in ended.output
    assert all(f"1  {reason}" in ended.output for reason in reasons.values())
    assert "own tolerances" in ended.output and "own tolerances" in index_of(out)["note"]


def test_a_selection_of_which_nothing_is_carried_is_an_error(archives, tmp_path):
    ended = cli("export", *archives, "--format", "tflite", "--out", tmp_path / "new", "--tag", "invalid")
    assert ended.status == 2 and INVALID in ended.output
    assert contents(tmp_path) == {}


def test_a_missing_runtime_names_its_extra(archives, tmp_path, monkeypatch):
    (tmp_path / "ai_edge_litert.py").write_text("raise ModuleNotFoundError('not installed')")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(opcert.OpcertError, match=r"opcert\[litert\]"):
        opcert.export(archives, format="tflite", out=tmp_path / "new")
    assert not (tmp_path / "new").exists()


def test_an_unknown_format_is_refused(archives, tmp_path):
    with pytest.raises(opcert.OpcertError, match="did you mean 'onnx'"):
        opcert.export(archives, format="onx", out=tmp_path)


def test_an_export_replaces_the_earlier_one_and_nothing_else(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    write(tmp_path, {"a/set/x": b"1", "b": b"1"})
    write(tmp_path, {"b": b"2"})
    assert contents(tmp_path) | {"opcert-export.json": b""} == {
        "notes.txt": b"mine",
        "b": b"2",
        "opcert-export.json": b"",
    }


@pytest.mark.parametrize(
    ("mine", "complaint"),
    [
        ("a/set/notes.txt", "in the way"),
        ("manifest.txt", "in the way"),
        ("opcert-export.json", "damaged"),
        (".opcert-export.part", "another export"),
    ],
)
def test_a_file_in_the_way_stops_the_export(tmp_path, mine, complaint):
    write(tmp_path, {"a/set/x": b"1"})
    (tmp_path / mine).write_text("mine")
    before = contents(tmp_path)
    with pytest.raises(opcert.OpcertError, match=complaint):
        write(tmp_path, {"manifest.txt": b"2"})
    assert contents(tmp_path) == before


def test_an_index_cannot_claim_a_file_outside_its_folder(tmp_path):
    out, mine = tmp_path / "export", tmp_path / "mine.txt"
    out.mkdir()
    mine.write_text("mine")
    (out / "opcert-export.json").write_text(json.dumps({"format": 1, "files": ["../mine.txt", str(mine)]}))
    write(out, {"a": b"1"})
    assert mine.read_text() == "mine"


@pytest.mark.parametrize("move", range(6))
def test_an_interrupted_export_leaves_the_earlier_one_whole(tmp_path, monkeypatch, move):
    write(tmp_path, {"a/x": b"1", "b": b"1"})
    before, rename, moves = contents(tmp_path), Path.rename, iter(range(99))

    def interrupted(source, target):
        rename(source, target)
        if next(moves) == move:
            raise KeyboardInterrupt

    monkeypatch.setattr(Path, "rename", interrupted)
    with pytest.raises(KeyboardInterrupt):
        write(tmp_path, {"b": b"2", "c/x": b"2"})
    assert contents(tmp_path) == before
