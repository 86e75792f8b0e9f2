import subprocess
import sys

import numpy as np
import pytest

import opcert
from graph_plugins import Eager, Fusing
from harness import archive_of, cli, plugin
from opcert.self_check import Reference
from opcert_core.profile import STANDARD
from opcert_generator.shrinking.search import shrink_case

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


@pytest.mark.slow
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


DEEP = """
    inputs:
      x: {dtype: float32, shape: [$rows, 24]}
      gain: {dtype: float32, shape: [24], const: true}
    graph:
      scaled: {op: mul, inputs: [x, gain]}
      halves: {op: split, inputs: [scaled], attrs: {sizes: [12, 12], axis: 1}}
      sum: {op: add, inputs: [halves, halves.1]}
      minus: {op: neg, inputs: [sum]}
      active: {op: relu, inputs: [minus]}
      shifted: {op: add, inputs: [active, 0.5]}
      y: {op: add, inputs: [shifted, halves.1]}
    returns: [halves, y, x]
    grids:
      static: {let: {rows: 6}}
      dynamic: {let: {rows: B}, sizes: [{B: 2}, {B: 5}]}
"""


def test_a_graph_loses_every_node_but_those_of_the_fault(tmp_path):
    archive = archive_of(tmp_path, DEEP)
    shrunk = opcert.shrink("demo/dynamic/", archive, backend=Fusing, options={"wide": 5}, out=tmp_path, budget=600)
    assert ([node.op for node in shrunk.case.graph.nodes], shrunk.case.tags) == (["neg", "relu"], ("graph",))
    assert sorted(np.abs(shrunk.case.runs[0].inputs["sum"]).tolist()) == [0, 0, 0, 0, 1]
    assert "# diagnosis: it passes without the pass <SwapNeg>" in shrunk.files[0].read_text()

    (kept,) = opcert.generate(shrunk.files[0], tmp_path / "again")
    assert opcert.run(kept, backend=Fusing, in_process=True).summary["fail"] == 1
    assert opcert.run(kept, backend=Eager, in_process=True).ok


def smallest(tmp_path, spec, grid, has_fault):
    (case,) = (case for case in opcert.load(archive_of(tmp_path, spec)) if case.grid == f"demo/{grid}")
    return shrink_case(case, STANDARD, lambda candidate: has_fault(candidate.graph), 600).case


def test_a_node_between_two_that_matter_is_bypassed(tmp_path):
    def mul_reaches_relu(graph):
        reached = graph.apply(
            lambda node, operands: (
                [max(*operands.values(), node.op == "mul") * (1 + (node.op == "relu"))] * len(node.outputs)
            ),
            dict.fromkeys(graph.inputs, 0),
        )
        return 2 in reached

    assert [node.op for node in smallest(tmp_path, DEEP, "static", mul_reaches_relu).graph.nodes] == ["mul", "relu"]


def test_a_fault_that_needs_a_dimension_that_is_named_keeps_it(tmp_path):
    def is_partly_dynamic(graph):
        return any(spec.dim_names == ("B", None) for spec in graph.inputs.values())

    case = smallest(tmp_path, DEEP, "dynamic", is_partly_dynamic)
    assert (len(case.graph.nodes), case.graph.inputs["x"].shape, case.runs[0].inputs["x"].shape) == (
        1,
        (None, 1),
        (1, 1),
    )


def test_sizes_that_only_a_reshape_states_are_cut(tmp_path):
    spec = """
        inputs: {x: {dtype: float32, shape: [35]}}
        graph: {heads: {op: reshape, inputs: [x], attrs: {shape: [5, 7]}}, y: {op: neg, inputs: [heads]}}
        grids: {g: }
    """

    def has_a_wide_matrix(graph):
        return any(node.op == "reshape" and node.output.shape[1:] >= (3,) for node in graph.nodes)

    assert elements(smallest(tmp_path, spec, "g", has_a_wide_matrix)) == 3


class TwoFaults(Fusing):
    """Any graph of one `relu` is off too: slightly, or grossly and with another diagnosis."""

    def __init__(self, gain: float):
        super().__init__()
        self.gain = np.float32(gain)

    def compile_graph(self, graph, optimize=True):
        kernel = super().compile_graph(graph, optimize)
        is_off = graph.ops == ("relu",) and (optimize or self.gain > 2)
        return (lambda inputs: [y * self.gain for y in kernel(inputs)]) if is_off else kernel


@pytest.mark.slow
@pytest.mark.parametrize("gain", [1.001, 3])
def test_a_graph_does_not_shrink_to_another_fault(tmp_path, gain):
    shrunk = opcert.shrink(
        "demo/static/", archive_of(tmp_path, DEEP), backend=TwoFaults(gain), out=tmp_path, budget=600
    )
    assert shrunk.case.ops == ("neg", "relu")


@pytest.mark.slow
def test_a_real_rewrite_gets_a_model_and_a_script(tmp_path):
    spec = """
        inputs: {x: {dtype: int32, value: [2, 3, 5]}, z: {dtype: int32, value: [10, 9, 8]}}
        graph:
          inverse: {op: div, inputs: [1, x]}
          product: {op: mul, inputs: [inverse, z]}
          y: {op: add, inputs: [product, z]}
        grids: {g: }
    """
    shrunk = opcert.shrink("demo/g/", archive_of(tmp_path, spec), backend="onnxruntime", out=tmp_path, budget=600)
    assert (shrunk.case.ops, "DivMulFusion" in shrunk.files[0].read_text()) == (("div", "mul"), True)
    shown = subprocess.run([sys.executable, shrunk.files[2]], capture_output=True, text=True)
    assert (shown.returncode, "the output is wrong" in shown.stderr) == (1, True), shown.stderr
