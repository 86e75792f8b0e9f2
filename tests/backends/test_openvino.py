"""The OpenVINO plugin. OpenVINO is imported only by workers and scripts."""

import subprocess
import sys

import numpy as np
import pytest

import opcert
from harness import archive_of
from parsed_models import parsed, saved
from shipped import gate, has_avx512, part_and_whole, share_of_ops_passing

pytestmark = pytest.mark.heavy

# OpenVINO refuses these only when it runs them.
RUN_TIME_REFUSALS = """
    op: select
    inputs:
      condition: {dtype: bool, shape: [3], hide: dims}
      x: {dtype: float32, shape: [$n], hide: dims}
      y: {dtype: float32, shape: [3], hide: dims}
    grids:
      unequal:
        reject: true
        params: {n: [2, 4]}
"""
# OpenVINO's reader of QLinearConv takes the scales for those of the input channels.
PER_CHANNEL = """
    op: conv2d
    inputs:
      x: {dtype: int8, value: [[[[1, 0]]]], quant: {scale: 1, zero_point: 0}}
      filter:
        dtype: int8
        value: [[[[1, 1], [1, 1]]]]
        const: true
        quant: {scale: [1, $scale], zero_point: [0, 0], axis: 3}
    outputs: [{dtype: int8, quant: {scale: 0.125, zero_point: 0}}]
    grids:
      scales:
        params: {scale: [4]}
"""
GELU = """
    op: gelu
    inputs:
      x: {dtype: $dtype, shape: [5]}
    grids:
      plain:
        params: {dtype: [bfloat16]}
"""
# OpenVINO takes a beta of 0 for the default, 0.5.
RAMP = """
    op: hard_sigmoid
    attrs: {alpha: 1, beta: $beta}
    inputs:
      x: {dtype: bfloat16, value: 0}
    grids:
      ramp:
        params: {beta: [0]}
"""


@pytest.fixture(autouse=True)
def telemetry_trap(tmp_path, monkeypatch):
    """In every process that a test starts, a stand-in hides the telemetry package and leaves a file if it is loaded."""
    trap, loaded = tmp_path / "trap", tmp_path / "loaded"
    trap.mkdir()
    (trap / "openvino_telemetry.py").write_text(f"open({str(loaded)!r}, 'w').close()\nraise ImportError")
    monkeypatch.syspath_prepend(trap)  # workers inherit the path
    monkeypatch.setenv("PYTHONPATH", str(trap), prepend=":")
    yield loaded
    assert not loaded.exists()


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True)


@part_and_whole(8)
def test_the_gate_holds_on_a_sample(shard, standard_archives, monkeypatch):
    monkeypatch.setenv("ONEDNN_MAX_CPU_ISA", "AVX512_CORE_VNNI")  # the baseline knows no kernels for AMX or 16 bits
    # With AVX-512 it has further fusions, and the baseline's graphs were recorded without.
    skipped = ["graph"] if has_avx512() else []
    archives = standard_archives(".")
    results = gate(archives, "openvino", "openvino", sample=1, shard=shard, skip_tags=skipped, jobs=1, timeout=300)
    assert share_of_ops_passing(results) > 0.8


def test_the_telemetry_package_is_never_loaded(telemetry_trap):
    found = python("-c", "import importlib.util; print(importlib.util.find_spec('openvino_telemetry').origin)")
    assert found.stdout.strip() == str(telemetry_trap.with_name("trap") / "openvino_telemetry.py")
    # OpenVINO's converter asks for the package while `openvino` is imported, and takes its stub if that fails.
    script = (
        "import sys, opcert_backends.openvino; print(sys.modules['openvino.tools.ovc.telemetry_utils'].tm.__name__)"
    )
    assert python("-c", script).stdout == "openvino.tools.ovc.telemetry_stub\n"
    assert not telemetry_trap.exists()


def test_a_shrunk_failure_shows_with_openvino_alone(tmp_path):
    shrunk = opcert.shrink("demo/ramp/beta=0", archive_of(tmp_path, RAMP), backend="openvino", out=tmp_path)
    done = python(next(path for path in shrunk.files if path.suffix == ".py"))
    assert (done.stdout.splitlines()[0], done.stderr) == ("got   bfloat16 () [0.5]", "the output is wrong\n")


def test_a_refusal_at_run_time_gets_through_and_the_worker_lives_on(tmp_path):
    results = opcert.run(archive_of(tmp_path, RUN_TIME_REFUSALS), backend="openvino", jobs=1)
    assert [case.verdict for case in results.cases] == ["pass"] * 2
    assert "run" in {case.stage for case in results.cases}


@pytest.mark.parametrize(("options", "verdict"), [({}, "pass"), ({"quantization": "qlinear"}, "fail")])
def test_each_form_of_a_quantized_convolution_reaches_its_own_reader(options, verdict, tmp_path):
    results = opcert.run(archive_of(tmp_path, PER_CHANNEL), backend="openvino", options=options, jobs=1)
    assert [(case.verdict, case.composed) for case in results.cases] == [(verdict, False)]
    assert results.backend.description["quantization"] == options.get("quantization", "qdq")


GROWING_CACHE = """(float[1, 1, 8] x, float[1, 1, 1, 8] held) => (float[1, 1, 8] y) {
    y, keys, values = com.microsoft.GroupQueryAttention<num_heads = 1, kv_num_heads = 1>(x, x, x, held, held, last, all)
}"""
GATHERED = """(int64[2] x) => (float[16, 2] y) {{
    y = com.microsoft.GatherBlockQuantized<bits = 8, block_size = 16, gather_axis = 1, quantize_axis = {}>(t, x, scales)
}}"""
TABLE = np.arange(256, dtype=np.uint8).reshape(16, 16)


@pytest.mark.parametrize(
    ("graph", "weights", "reason"),
    [
        (GROWING_CACHE, {"last": np.int32([1]), "all": np.int32(2)}, "grows a cache only"),
        (GATHERED.format(0), {"t": TABLE, "scales": np.ones((1, 16), np.float32)}, "along the last axis"),
        (GATHERED.format(1), {"t": TABLE, "scales": np.ones((16, 1), np.float32)}, "gathers along another"),
    ],
    ids=["growing_cache", "blocks_of_rows", "gathered_from_blocks"],
)
def test_a_form_that_openvino_leaves_out_by_design_is_unsupported(graph, weights, reason, tmp_path):
    model = parsed(graph, **weights)
    archive = opcert.import_model(saved(model, tmp_path / "m.onnx"), tmp_path).archive
    nodes = [case for case in opcert.run(archive, backend="openvino", jobs=1).cases if "/nodes/" in case.id]
    assert {(case.verdict, reason in case.detail) for case in nodes} == {("unsupported", True)}


def test_the_number_of_threads_is_openvinos_setting(tmp_path):
    results = opcert.run(archive_of(tmp_path, GELU), backend="openvino", options={"threads": "2"}, jobs=1)
    assert (results.ok, results.backend.description["config"]["INFERENCE_NUM_THREADS"]) == (True, "2")


@pytest.mark.parametrize(("opset", "composed"), [("19", True), ("22", False)])
def test_the_opset_reaches_the_model(opset, composed, tmp_path):
    options = {"device": "CPU", "opset": opset}
    results = opcert.run(archive_of(tmp_path, GELU), backend="openvino", options=options, jobs=1)
    assert [(case.verdict, case.composed) for case in results.cases] == [("pass", composed)]


@pytest.mark.parametrize("options", [{"opset": "12"}, {"opset": "999"}, {"device": "TPU"}, {"device": "AUTO"}])
def test_an_unavailable_option_ends_the_run(options, rolls):
    with pytest.raises(opcert.OpcertError, match="is not available"):
        opcert.run(rolls, backend="openvino", options=options, jobs=1)
