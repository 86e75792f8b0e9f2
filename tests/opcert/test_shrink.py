import subprocess
import sys

import numpy as np
import pytest

import opcert
from harness import archive_of, cli, plugin
from opcert.self_check import Reference

CONVOLUTION = """
    op: conv2d
    inputs:
      x: {dtype: float32, shape: [2, 56, 56, 67], data: small_int}
      filter: {dtype: float32, shape: [3, 3, 67, 43], data: small_int, const: true}
      bias: {dtype: float32, shape: [43], data: small_int}
    attrs: {padding: SAME, strides: [2, 1], activation: relu}
    grids: {large: }
"""
PER_CHANNEL = """
    op: depthwise_conv2d
    inputs:
      x: {dtype: int8, shape: [1, 9, 9, 7], quant: {scale: 0.5, zero_point: 3}}
      filter: {dtype: int8, shape: [1, 3, 3, 21], quant: {scale: "{{ cycle([0.1, 0.2], 21) }}", axis: 3}}
      bias: {dtype: int32, shape: [21]}
    outputs: [{quant: {scale: 9}}]
    grids: {large: }
"""


def planted(fault):
    class Planted(Reference):
        def run(self, node, inputs):
            if fault == "input_tail" and inputs["x"].shape[-1] > 8:
                inputs = inputs | {
                    "x": inputs["x"] * (np.arange(inputs["x"].shape[-1]) < inputs["x"].shape[-1] // 8 * 8)
                }
            (y,) = super().run(node, inputs)
            if fault == "output_tail" and y.shape[-1] > 16:
                y = y * (np.arange(y.shape[-1]) < y.shape[-1] // 16 * 16)
            return [y]

    return Planted


def elements(case):
    return sum(array.size for array in case.runs[0].inputs.values())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("spec", "fault", "fewest"),
    [(CONVOLUTION, "input_tail", 18), (CONVOLUTION, "output_tail", 18), (PER_CHANNEL, "output_tail", 18)],
    ids=["input_tail", "output_tail", "per_channel"],
)
def test_a_channel_tail_fault_shrinks_to_a_spec_that_still_shows_it(tmp_path, spec, fault, fewest):
    shrunk = opcert.shrink("demo/large/", archive_of(tmp_path, spec), backend=planted(fault), out=tmp_path, budget=600)
    assert (shrunk.verdict, shrunk.finished) == ("fail", True)
    assert fewest <= elements(shrunk.case) < 50

    (kept,) = opcert.generate(shrunk.files[0], tmp_path / "again")
    assert opcert.run(kept, backend=planted(fault), in_process=True).summary["fail"] == 1
    assert opcert.run(kept, backend="reference", in_process=True).ok


def test_a_crash_shrinks(rolls, tmp_path):
    arguments = {"backend": plugin("Faulty"), "options": {"fault": "segfault"}, "out": tmp_path, "budget": 600}
    shrunk = opcert.shrink("demo/valid/dtype=float32,shift=2", rolls, **arguments)
    assert (shrunk.verdict, elements(shrunk.case), int(shrunk.case.runs[0].inputs["shift"])) == ("crash", 3, 2)


def test_an_invalid_case_stays_invalid_for_the_same_reason(rolls, tmp_path):
    shrunk = opcert.shrink("demo/invalid/axis=2", rolls, backend=plugin("Lenient"), out=tmp_path)
    assert (shrunk.case.violation, elements(shrunk.case)) == ("an axis must be in [-rank, rank)", 3)


def test_a_spent_budget_still_gives_a_spec(rolls, tmp_path):
    backend = ["--backend", plugin("Faulty"), "-o", "fault=values", "--out", tmp_path]
    ended = cli("shrink", "demo/valid/dtype=float32,shift=2", rolls, *backend, "--budget", 0)
    assert (ended.status, "16 input elements; the time ran out" in ended.output) == (0, True)
    passing = cli("shrink", "demo/valid/dtype=float32,shift=1", rolls, *backend)
    assert (passing.status, "nothing to shrink" in passing.output) == (2, True)


@pytest.mark.parametrize(
    ("backend", "op", "operand"),
    [
        ("onnxruntime", "pow", "{dtype: int64, shape: [5, 9], data: {source: constant, value: 3}}"),
        ("litert", "add", "{dtype: float32, shape: [5, 9], data: {source: uniform, plant: [inf]}}"),
    ],
)
def test_a_real_bug_gets_a_script_that_needs_the_runtime_alone(tmp_path, backend, op, operand):
    other = "{dtype: int64, value: [2, 3, 4, 5, 6, 39, 7, 8, 9]}" if op == "pow" else "{dtype: float32, shape: [5, 9]}"
    archive = archive_of(tmp_path, f"op: {op}\ninputs: {{x: {operand}, y: {other}}}\ngrids: {{g: }}")
    shrunk = opcert.shrink("demo/g/", archive, backend=backend, out=tmp_path)
    _, model, script = shrunk.files
    assert (elements(shrunk.case), model.suffix) == (2, {"onnxruntime": ".onnx", "litert": ".tflite"}[backend])
    assert "import opcert" not in script.read_text()
    shown = subprocess.run([sys.executable, script], capture_output=True, text=True)
    assert (shown.returncode, "the output is wrong" in shown.stderr) == (1, True), shown.stderr


def test_a_failure_that_only_its_tag_makes_one_keeps_the_tag(tmp_path):
    class OneUlpHigh(Reference):
        def run(self, node, inputs):
            return [np.nextafter(y, np.float16(np.inf)) for y in super().run(node, inputs)]

    spec = "op: exp\ninputs: {x: {dtype: float16, shape: [40]}}\ngrids: {g: {tags: [rounded_once]}}"
    shrunk = opcert.shrink("demo/g/", archive_of(tmp_path, spec), backend=OneUlpHigh, out=tmp_path)
    assert (shrunk.verdict, elements(shrunk.case), shrunk.case.tags) == ("fail", 1, ("rounded_once",))
