"""Graphs as ONNX models: their form, what they compute, and what onnxruntime makes of them."""

import numpy as np
import onnx
import pytest
from onnx.reference import ReferenceEvaluator

import opcert
from fused_kernels import reached
from harness import archive_of
from opcert_backends.onnx import OnnxBackend
from opcert_backends.onnx_lowering import OPSETS, composed, exported_model, model_of
from opcert_backends.onnxruntime import OnnxRuntime
from opcert_backends.onnxruntime.diagnosis import fewest

GRAPHS = """
    inputs:
      x: {dtype: float32, shape: [2, 3, 5, 4], data: small_int}
      w: {dtype: float32, shape: [1, 1, 4, 4], const: true, data: small_int}
      bias: {dtype: float32, shape: [4], const: true, data: small_int}
    grids:
      block:
        vary: [as_written, hidden_dims]
        graph:
          padded: {op: pad, inputs: [x], attrs: {pads: [[0, 0], [1, 0], [0, 2], [0, 0]]}}
          first: {op: conv2d, inputs: [padded, w, bias], attrs: {strides: [2, 2], padding: SAME}}
          scaled: {op: mul, inputs: [first, bias]}
          second: {op: conv2d, inputs: [scaled, w, bias]}
          sum: {op: add, inputs: [second, scaled]}
          y: {op: relu, inputs: [sum]}
      between:
        graph:
          image: {op: conv2d, inputs: [x, w]}
          y: {op: $op, inputs: [image], attrs: $attrs}
        rows:
          - {name: slice, op: slice, attrs: {starts: [0, 1], ends: [2, 3], steps: [1, 2]}}
          - {name: rows, op: reduce_sum, attrs: {axes: [1]}}
          - {name: batch, op: reduce_sum, attrs: {axes: [0]}}
          - {name: positions, op: reduce_max, attrs: {axes: [1, -2]}}
          - {name: channels, op: reduce_sum, attrs: {axes: [-1], keepdims: true}}
          - {name: tile, op: tile, attrs: {repeats: [1, 2, 1, 3]}}
          - {name: split, op: split, attrs: {sizes: [1, 3], axis: -1}}
          - {name: transpose, op: transpose, attrs: {perm: [0, 2, 3, 1]}}
      broadcast:
        inputs:
          factor: {dtype: float32, shape: $shape, const: $const, data: small_int}
        params: {shape: [[], [4], [5, 1], [3, 5, 4], [2, 1, 1, 4], [2, 1, 1, 1, 4]], const: [true, false]}
        graph:
          image: {op: conv2d, inputs: [x, w]}
          y: {op: sub, inputs: [factor, image]}
      channels_first:
        inputs:
          x: {dtype: float32, shape: [2, 4, 3, 5], data: small_int}
          w: {dtype: int8, shape: [1, 1, 4, 2], const: true, quant: {scale: [1, 0.5], zero_point: [0, 0], axis: 3}}
        graph:
          image: {op: transpose, inputs: [x], attrs: {perm: [0, 2, 3, 1]}}
          filter: {op: dequantize, inputs: [w]}
          sums: {op: conv2d, inputs: [image, filter]}
          y: {op: transpose, inputs: [sums], attrs: {perm: [0, 3, 1, 2]}}
      own_transposes:
        graph:
          there: {op: transpose, inputs: [x], attrs: {perm: [0, 2, 3, 1]}}
          back: {op: transpose, inputs: [there], attrs: {perm: [0, 3, 1, 2]}}
      names:
        inputs:
          Neg_0_0: {dtype: float32, shape: [rows, 2]}
          constant_0: {dtype: float32, shape: [rows, 2]}
          flat_shape: {dtype: float32, shape: [2], const: true}
        sizes: [{rows: 1}, {rows: 3}]
        graph:
          negated: {op: neg, inputs: [Neg_0_0]}
          sum: {op: add, inputs: [negated, constant_0]}
          y: {op: reshape, inputs: [sum], attrs: {shape: [-1]}}
        returns: [y, y, Neg_0_0, flat_shape]
      opsets:
        graph:
          negated: {op: neg, inputs: [x]}
          y: {op: $op, inputs: [negated]}
        params: {op: [relu, gelu, rms_norm, silu]}
"""
# onnxruntime takes this for z / x, which it is not in integers.
RECIPROCAL = """
    inputs:
      x: {dtype: int32, value: [2, 3]}
      z: {dtype: int32, value: [10, 9]}
    grids:
      integers:
        graph:
          inverse: {op: div, inputs: [1, x]}
          y: {op: mul, inputs: [inverse, z]}
"""
SWIGLU = """
import opcert

@opcert.composite(opcert.FLOATS)
def swiglu(g, gate, up):
    return g.mul(g.silu(gate), up)
"""
GATED = """
    inputs:
      gate: {dtype: float32, shape: [3]}
      up: {dtype: float32, shape: [3]}
    grids:
      alone: {op: gating.swiglu}
      joined:
        graph:
          gated: {op: gating.swiglu, inputs: [gate, up]}
          y: {op: neg, inputs: [gated]}
"""


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    return archive_of(tmp_path_factory.mktemp("graphs"), GRAPHS, jobs=1)


@pytest.fixture(scope="module")
def cases(archive):
    return {case.id.removeprefix("demo/"): case for case in opcert.load(archive)}


def model_for(case):
    return exported_model(case.graph, OPSETS[-1], "qdq")


def op_types(case):
    return [node.op_type for node in model_for(case).graph.node]


def only(cases, grid):
    [case] = [case for name, case in cases.items() if name.startswith(grid)]
    return case


def test_every_model_is_valid_and_right_on_onnxs_own_evaluator(cases):
    for case in cases.values():
        onnx.checker.check_model(model_for(case), full_check=True)
        model = model_of(case.graph, 24)  # the evaluator lacks older forms of DequantizeLinear
        for run in case.runs:
            outputs = ReferenceEvaluator(model).run(None, {x.name: run.inputs[x.name] for x in model.graph.input})
            assert not run.check(outputs), case.id


def test_an_image_is_transposed_only_where_it_enters_and_leaves(cases):
    inner = ["Pad", "Conv", "Mul", "Conv", "Add", "Relu"]
    assert op_types(cases["block/vary=as_written"]) == ["Transpose", *inner, "Transpose"]
    assert op_types(cases["block/vary=hidden_dims"]).count("Transpose") == 2
    constants = model_for(cases["block/vary=as_written"]).graph.initializer
    assert sorted(tuple(x.dims) for x in constants if x.dims[:1] == [4]) == [(4,), (4, 1, 1), (4, 4, 1, 1)]


def test_a_channels_first_graph_has_no_transposes_but_others_keep_their_own(cases):
    assert op_types(only(cases, "channels_first")) == ["DequantizeLinear", "Conv"]
    assert op_types(only(cases, "own_transposes")) == ["Transpose", "Transpose"]


def test_dynamic_dimensions_keep_their_names(cases):
    inputs = model_for(only(cases, "names")).graph.input
    assert [x.type.tensor_type.shape.dim[0].dim_param for x in inputs] == ["rows", "rows"]


@pytest.mark.parametrize(("op", "opset"), [("relu", 17), ("gelu", 20), ("rms_norm", 23), ("silu", 24)])
def test_a_graph_gets_the_first_opset_from_17_that_has_its_operators(cases, op, opset):
    backends = OnnxRuntime(), OnnxRuntime(opset=18)
    models = [onnx.load_from_string(backend.export_graph(cases[f"opsets/op={op}"].graph)) for backend in backends]
    assert [model.opset_import[0].version for model in models] == [opset, 18]


def test_an_operator_that_the_opset_lacks_gives_way_to_its_decomposition(cases):
    graph = cases["opsets/op=silu"].graph
    assert [node.op_type for node in model_of(graph, 18).graph.node] == ["Neg", "Sigmoid", "Mul"]
    assert [composed(node, 18) for node in graph.nodes] == [False, True]


@pytest.mark.parametrize(
    ("backend", "options"), [(OnnxRuntime, {}), (OnnxBackend, {"module": "onnx_backends:Evaluator", "opset": 24})]
)
def test_a_plugin_takes_each_graph_whole(archive, backend, options):
    results = opcert.run(archive, backend=backend, options=options, in_process=True)
    assert {(case.verdict, case.composed) for case in results.cases} == {("pass", False)}


def test_the_benchmark_sees_what_onnxruntime_fuses_and_nothing_else(archive):
    found = reached([archive], OnnxRuntime())
    assert "demo/block/vary=as_written" in found["Conv + residual"]
    assert not [case for ids in found.values() for case in ids if "own_transposes" in case or "op=relu" in case]


def test_a_users_composite_runs_alone_and_in_a_graph(tmp_path):
    (tmp_path / "gating.py").write_text(SWIGLU)
    archive = archive_of(tmp_path, GATED, operators=[tmp_path / "gating.py"], jobs=1)
    results = opcert.run(archive, backend=OnnxRuntime, in_process=True)
    assert [(case.verdict, case.composed) for case in results.cases] == [("pass", True)] * 2


def test_the_diagnosis_names_the_pass_and_the_script_shows_the_bug(tmp_path):
    archive, backend = archive_of(tmp_path, RECIPROCAL, jobs=1), OnnxRuntime()
    [result] = opcert.run(archive, backend=OnnxRuntime, in_process=True).cases
    assert (result.verdict, result.diagnosis) == ("fail", "It passes without onnxruntime's DivMulFusion.")

    [case] = opcert.load(archive)
    assert backend.diagnose(case.graph, lambda kernel: False).endswith("with onnxruntime's optimizer off either.")
    (tmp_path / "model.onnx").write_bytes(backend.export_graph(case.graph))
    exec(backend.standalone()[1], alone := {})
    assert alone["run"](tmp_path / "model.onnx", {"x": np.int32([2, 3]), "z": np.int32([10, 9])})[0].tolist() == [5, 3]


def test_the_diagnosis_gives_the_level_if_no_known_pass_is_the_cause(tmp_path, monkeypatch):
    monkeypatch.setattr("opcert_backends.onnxruntime.diagnosis._PASSES", ("ConstantFolding",))
    [result] = opcert.run(archive_of(tmp_path, RECIPROCAL, jobs=1), backend=OnnxRuntime, in_process=True).cases
    assert result.diagnosis == "It fails from onnxruntime's optimization level basic on."


@pytest.mark.parametrize(
    ("ways", "expected"), [(["c"], "c"), (["a", "e"], "a"), (["be"], "be"), (["ae", "bc"], "bc"), (["z"], "")]
)
def test_the_fewest_passes_are_found(ways, expected):
    assert fewest("abcde", lambda names: any(set(way) <= set(names) for way in ways)) == list(expected)
