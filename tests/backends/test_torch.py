"""The torch backend: on the CPU, and on a simulated accelerator. No test here needs a GPU."""

import json
import os
import subprocess
import sys

import pytest

import opcert
from harness import archive_of
from project import ROOT
from shipped import gate, passing_ops

pytestmark = pytest.mark.heavy

SIMULATED = f"{ROOT / 'tests/support/torch_device.py'}:Simulated"
# Newer processors have 16-bit kernels of their own, which the baseline has not met.
CAPS = {"ATEN_CPU_CAPABILITY": "avx2", "ONEDNN_MAX_CPU_ISA": "AVX2", "MKL_ENABLE_INSTRUCTIONS": "AVX2"}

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


def run(op, attrs, quant=None, **inputs):
    specs = {name: opcert.TensorSpec(array.dtype, array.shape, quant) for name, array in inputs.items()}
    result = opcert.TensorSpec(inputs["x"].dtype, None, quant)
    return outcome(lambda: Torch().run(opcert.Node(op, attrs, specs, (result,)), inputs)[0].tolist())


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


def test_the_gate_holds_on_the_whole_suite(standard_archives, monkeypatch):
    for name, value in CAPS.items():
        monkeypatch.setenv(name, value)
    assert len(passing_ops(gate(standard_archives("."), "torch", "torch", jobs=1))) == 110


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
def test_an_absent_device_is_one_clear_error(seen, device):
    assert seen[device].startswith(f"OpcertError: device '{device}' is not available to torch 2.")
    assert len(seen[device]) < 500


def test_float32_is_true_on_cuda_unless_tf32_is_asked_for(seen):
    assert (seen["default"], seen["tf32"]) == (["ieee", "ieee"], ["tf32", "tf32"])


def test_tf32_is_refused_where_it_would_do_nothing(seen):
    assert seen["tf32 on the CPU"] == "OpcertError: tf32 is for CUDA devices, and the device is cpu"


def test_it_describes_itself_and_takes_one_thread(seen):
    description = seen["description"]
    assert (description["torch"][:2], description["device"][:5], description["tf32"]) == ("2.", "CPU (", False)
    assert seen["threads"] == 1


def test_only_an_exception_from_torch_is_a_rejection(seen):
    assert seen["torch's refusal"].startswith("Rejected: Dimension out of range")
    assert seen["our mistake"].startswith("ValueError: zip()")


def test_the_warnings_of_the_quantized_kernels_are_not_printed(seen, observer):
    assert (seen["broadcast"], observer.stderr) == ([[11, 21], [12, 22]], "")
