"""The torch backend: on the CPU, and on a simulated accelerator. No test here needs a GPU."""

import json
import os
import subprocess
import sys

import pytest

import opcert
from harness import archive_of
from project import ROOT, some_and_all
from shipped import gate, passing_ops

pytestmark = pytest.mark.heavy
observing = pytest.mark.xdist_group("torch")

SIMULATED = f"{ROOT / 'tests/support/torch_device.py'}:Simulated"
# Newer processors have 16-bit kernels of their own, which the baseline has not met.
CAPS = {"ATEN_CPU_CAPABILITY": "avx2", "ONEDNN_MAX_CPU_ISA": "AVX2", "MKL_ENABLE_INSTRUCTIONS": "AVX2"}
TO_COMPILE = """
    op: $op
    inputs: {x: {dtype: float32, shape: [2]}}
    grids:
      kernel: {params: {op: [tanh]}}
      refused:
        params: {op: [softmax]}
        attrs: {axis: 3}
        reject: true
      no_operator:
        params: {op: [pad]}
        attrs: {pads: [[0, 0]], mode: edge}
"""

# Importing torch takes seconds, so one process makes every observation that needs no worker.
OBSERVE = """
import json
from unittest import mock

import numpy as np

import opcert
from opcert_backends.torch import Torch, backend

import torch


def outcome(action):
    try:
        return action()
    except Exception as error:
        return f"{type(error).__name__}: {error}"


def run(op, attrs, quant=None, options={}, **inputs):
    specs = {name: opcert.TensorSpec(array.dtype, array.shape, quant) for name, array in inputs.items()}
    result = opcert.TensorSpec(inputs["x"].dtype, None, quant)
    return outcome(lambda: Torch(**options).run(opcert.Node(op, attrs, specs, (result,)), inputs)[0].tolist())


def strides(**options):
    # of the image and the filter that reach the kernel
    attrs = {"strides": [1, 1], "dilations": [1, 1], "padding": "VALID", "groups": 1, "activation": "none"}
    image, filter = np.ones((2, 4, 5, 3), np.float32), np.ones((1, 1, 3, 7), np.float32)
    with mock.patch("torch.nn.functional.conv2d", wraps=torch.nn.functional.conv2d) as kernel:
        run("conv2d", attrs, options=options, x=image, filter=filter)
    return [kernel.call_args.args[0].stride(), kernel.call_args.args[1].stride()[:2]]


def precisions(**options):
    with mock.patch.object(backend, "open_device", torch.device):
        Torch(device="cuda", **options)
    return [torch.backends.cudnn.conv.fp32_precision, torch.backends.cuda.matmul.fp32_precision]


x = np.ones((1, 2, 2, 1), np.float32)
pool = {"strides": [1, 1], "dilations": [1, 1], "padding": "SAME", "ceil_mode": False}
seen = {name: outcome(lambda: Torch(device=name)) for name in ["cuda:99", "meta", "xla", "gpu"]}
seen |= {"tf32 on the CPU": outcome(lambda: Torch(tf32=True)), "description": Torch().describe()}
seen |= {"default": precisions(), "tf32": precisions(tf32=True), "threads": torch.get_num_threads()}
seen["torch's refusal"] = run("pad", {"pads": [[1, 1]] * 5, "mode": "edge", "value": 0}, x=x)
seen["our mistake"] = run("max_pool2d", pool | {"window": [2]}, x=x)
seen["broadcast"] = run("add", {}, opcert.Quant(1.0), x=np.uint8([[1], [2]]), y=np.uint8([10, 20]))
seen["strides"] = [strides(), strides(layout="channels_last")]
seen["negative index"] = run("gather", {"axis": 1}, x=x, indices=np.array([-1]))
seen["bad options"] = [outcome(lambda: Torch(**one)) for one in ({"threads": 0}, {"layout": "NHWC"}, {"compile": 1})]
seen["chosen"] = [Torch(threads=3, layout="channels_last", compile=True).describe(), torch.get_num_threads()]
print(json.dumps(seen))
"""


@pytest.fixture(scope="module")
def observer():
    environment = os.environ | {"TORCH_ALLOW_TF32_CUBLAS_OVERRIDE": "1"}
    done = subprocess.run([sys.executable, "-c", OBSERVE], capture_output=True, text=True, env=environment)
    assert done.returncode == 0, done.stderr
    return done


@pytest.fixture(scope="module")
def seen(observer):
    return json.loads(observer.stdout)


@some_and_all("sample", 1, None)
def test_the_gate_holds(sample, standard_archives, monkeypatch):
    for name, value in CAPS.items():
        monkeypatch.setenv(name, value)
    assert len(passing_ops(gate(standard_archives("."), "torch", "torch", sample=sample, jobs=1))) >= 180


def test_the_gate_holds_for_a_few_compiled_graphs(standard_archives, monkeypatch):
    for name, value in CAPS.items():
        monkeypatch.setenv(name, value)
    ids = [
        "graph_attention/attention/batch=1,name=plain,scaling=mul,vary=as_written",
        "graph_attention/attention/batch=1,name=keys_from_tokens_first,scaling=mul,vary=as_written",
        "graph_convolution/residual/name=plain,vary=as_written",
    ]
    archives, options = standard_archives("graphs"), {"compile": True}
    results = gate(archives, "torch", "torch-compile", options=options, ids=ids, timeout=600, jobs=1)
    assert sorted((case.verdict, case.diagnosis) for case in results.cases) == [
        ("fail", "It passes with Inductor's pattern matcher off."),
        *[("pass", "")] * 2,
    ]


def test_images_in_channels_last_pass_too(standard_archives):
    selection = {"sample": 2, "tags": ["core"], "dtypes": ["float32"]}
    archives, options = standard_archives("convolution"), {"layout": "channels_last"}
    results = opcert.run(archives, backend="torch", options=options, **selection, jobs=1)
    assert {case.verdict for case in results.cases} == {"pass"}
    transposed = {"transpose_conv1d", "transpose_conv2d", "grouped_transpose_conv2d"}
    assert passing_ops(results) == {"conv1d", "conv2d", "conv3d", "depthwise_conv2d", *transposed}


def test_compile_runs_the_code_that_inductor_wrote(tmp_path, monkeypatch):
    monkeypatch.setenv("TORCHINDUCTOR_CACHE_DIR", str(tmp_path / "cache"))
    archive = archive_of(tmp_path, TO_COMPILE)
    results = opcert.run(archive, backend="torch", options={"compile": True}, timeout=600, jobs=1)
    assert {case.id.split("/")[1]: case.verdict for case in results.cases} == {
        "kernel": "pass",
        "refused": "pass",
        "no_operator": "unsupported",
    }
    assert any("tanh" in path.read_text() for path in (tmp_path / "cache").rglob("*.cpp"))


@pytest.mark.parametrize("switch", ["TORCHDYNAMO_DISABLE", "TORCH_COMPILE_DISABLE"])
def test_a_fall_back_to_eager_mode_is_not_counted_as_compiled(switch, tmp_path, monkeypatch):
    monkeypatch.setenv(switch, "1")
    archive = archive_of(tmp_path, TO_COMPILE)
    results = opcert.run(archive, backend="torch", options={"compile": True}, jobs=1)
    assert {case.verdict for case in results.cases} == {"unsupported"}
    assert all("torch.compile would run it eagerly" in case.detail for case in results.cases)


def test_a_lowering_makes_its_own_tensors_on_the_device(standard_archives):
    suites = ("attention", "data_format", "gather_nd", "pad", "resize", "roll", "scatter_nd", "weights")
    archives = [path for path in standard_archives(".") if path.stem.startswith(suites)]
    results = opcert.run(archives, backend=SIMULATED, sample=3, tags=["core"], jobs=1)
    assert [(case.id, case.detail) for case in results.cases if case.verdict not in ("pass", "unsupported")] == []
    assert "the result is not on the device" not in {case.detail for case in results.cases}
    assert passing_ops(results) == {case.op for case in results.cases}


def test_each_fault_of_a_device_stays_with_its_case(tmp_path):
    spec = """
        op: $op
        inputs: {x: {dtype: float32, shape: [3]}}
        grids: {g: {params: {op: [neg, abs, exp, floor, sin, cos]}}}
    """
    results = opcert.run(archive_of(tmp_path, spec), backend=SIMULATED, options={"faulty": "true"}, jobs=1)
    cases = {case.op: case for case in results.cases}
    assert [(op, case.verdict) for op, case in cases.items()] == [
        ("neg", "fail"),
        ("abs", "unsupported"),
        ("exp", "error"),
        ("floor", "pass"),
        ("sin", "crash"),
        ("cos", "pass"),
    ]
    assert cases["abs"].detail == "the result is not on the device"
    assert cases["exp"].detail.endswith("OutOfMemoryError: CUDA out of memory")
    assert "is lost: CUDA error: an illegal memory access" in cases["sin"].stderr


@pytest.mark.parametrize("device", ["cuda:99", "meta", "xla", "gpu"])
@observing
def test_an_absent_device_is_one_clear_error(seen, device):
    assert seen[device].startswith(f"OpcertError: device '{device}' is not available to torch 2.")
    assert len(seen[device]) < 500


@observing
def test_float32_is_true_on_cuda_unless_tf32_is_asked_for(seen):
    assert (seen["default"], seen["tf32"]) == (["ieee", "ieee"], ["tf32", "tf32"])


@observing
def test_tf32_is_refused_where_it_would_do_nothing(seen):
    assert seen["tf32 on the CPU"] == "OpcertError: tf32 is for CUDA devices, and the device is cpu"


@observing
def test_it_describes_itself_and_takes_one_thread(seen):
    description = seen["description"]
    assert (description["torch"][:2], description["device"][:5], description["tf32"]) == ("2.", "CPU (", False)
    assert seen["threads"] == 1


@observing
def test_the_options_are_in_force_and_on_the_report(seen):
    description, threads = seen["chosen"]
    names = "threads", "layout", "compile"
    assert [seen["description"][name] for name in names] == [1, "contiguous", False]
    assert ([description[name] for name in names], threads) == ([3, "channels_last", True], 3)


@observing
def test_a_bad_option_is_named(seen):
    assert seen["bad options"] == [
        "OpcertError: threads must be a whole number, 1 or more, not 0",
        "OpcertError: layout must be contiguous or channels_last, not 'NHWC'",
        "OpcertError: compile must be true or false, not 1",
    ]


@observing
def test_a_kernel_gets_contiguous_images_unless_channels_last_is_asked_for(seen):
    assert seen["strides"] == [[[60, 20, 5, 1], [3, 1]], [[60, 1, 15, 3], [3, 1]]]


@observing
def test_a_negative_index_reaches_the_kernel(seen):
    assert seen["negative index"] == "Unsupported: the kernel takes no negative indices"


@observing
def test_only_an_exception_from_torch_is_a_rejection(seen):
    assert seen["torch's refusal"].startswith("Rejected: Dimension out of range")
    assert seen["our mistake"].startswith("ValueError: zip()")


@observing
def test_the_warnings_of_the_quantized_kernels_are_not_printed(seen, observer):
    assert (seen["broadcast"], observer.stderr) == ([[11, 21], [12, 22]], "")
