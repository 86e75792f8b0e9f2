"""What is particular to the onnxruntime plugin. The standard suite checks its results."""

import os
import subprocess
import sys

import ml_dtypes
import numpy as np
import onnx
import pytest

import opcert
from opcert_backends.onnxruntime import OnnxRuntime


def roll(dtype, shape, axis=None):
    """A node whose shifts, and whose axes unless they are given, come at run time."""
    dtype, index = np.dtype(dtype), np.dtype("int64")
    inputs = {
        "x": opcert.TensorSpec(dtype, shape),
        "shift": opcert.TensorSpec(index, (None,)),
        "axis": opcert.TensorSpec(index, (None,), value=None if axis is None else np.array(axis, index)),
    }
    return opcert.Node("roll", {}, inputs, (opcert.TensorSpec(dtype, None),))


def operands(x, shift, axis):
    return {"x": x, "shift": np.array(shift, np.int64), "axis": np.array(axis, np.int64)}


def test_telemetry_is_off_before_onnxruntime_is_imported():
    script = """
import os, sys
def watch(event, args):
    if event == "import" and args[0] == "onnxruntime":
        print(os.environ["ORT_DISABLE_TELEMETRY"], flush=True)
        os._exit(0)
sys.addaudithook(watch)
import opcert_backends.onnxruntime
"""
    environment = os.environ | {"ORT_DISABLE_TELEMETRY": "0"}
    done = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, text=True, check=True)
    assert done.stdout == "1\n"


@pytest.mark.parametrize("options", [{"opset": 12}, {"opset": 999}, {"provider": "NoSuchProvider"}])
def test_an_unavailable_option_is_an_error_from_the_constructor(options):
    with pytest.raises(opcert.OpcertError, match="is not available"):
        OnnxRuntime(**options)


def test_the_exported_model_has_the_described_opset():
    backend = OnnxRuntime(opset=15)
    model = onnx.load_from_string(backend.export(roll("float32", (3,))))
    assert model.opset_import[0].version == backend.describe()["opset"] == 15


def test_one_model_serves_every_rank_and_shifts_do_not_overflow():
    kernel = OnnxRuntime().compile(roll("int32", None))
    for shape in [(7,), (2, 5), (3, 0, 2), (2, 3, 7)]:
        x = np.arange(np.prod(shape), dtype=np.int32).reshape(shape)
        [y] = kernel(operands(x, [2**63 - 1, 2**63 - 2], [-1, len(shape) - 1]))
        np.testing.assert_array_equal(y, np.roll(x, (2**64 - 3) % shape[-1], -1), strict=True)


@pytest.mark.parametrize("axis", [None, [0]])
def test_the_runtime_refuses_quietly_and_the_model_stays_usable(axis, capfd):
    kernel, x = OnnxRuntime().compile(roll("int64", (3,), axis)), np.arange(3)
    with pytest.raises(opcert.Rejected):
        kernel(operands(x, [1, 1], [0]))
    assert kernel(operands(x, [1], [0]))[0].tolist() == [2, 0, 1]
    assert capfd.readouterr() == ("", "")


def test_bfloat16_gets_in_and_out():
    x = np.array([1.5, -3e38, 2**-100], ml_dtypes.bfloat16)
    [y] = OnnxRuntime().compile(roll(x.dtype, (3,)))(operands(x[::-1], [1], [0]))
    assert (y.dtype, y.tobytes()) == (x.dtype, x[[0, 2, 1]].tobytes())


@pytest.mark.parametrize("opset", [13, 14, 15])
@pytest.mark.parametrize(("op", "attrs"), [("clamp", {"min": 0, "max": 6}), ("hard_swish", {})])
def test_a_type_that_neither_a_kernel_nor_an_expansion_takes_is_unsupported(opset, op, attrs):
    x = opcert.TensorSpec(np.dtype(ml_dtypes.bfloat16), (3,))
    with pytest.raises(opcert.Unsupported):
        OnnxRuntime(opset=opset).compile(opcert.Node(op, attrs, {"x": x}, (x,)))


def test_a_fall_back_to_the_cpu_is_unsupported():
    try:
        backend = OnnxRuntime(provider="AzureExecutionProvider")  # it has no kernel for any standard operator
    except opcert.OpcertError:
        pytest.skip("this build has only the CPU provider")
    with pytest.raises(opcert.Unsupported, match="to the CPU"):
        backend.compile(roll("float32", (3,)))
