"""What is particular to the onnxruntime plugin. The standard suite checks its results."""

import os
import subprocess
import sys
from pathlib import Path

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


def quantized(op, dtype, count, **attrs):
    spec = opcert.TensorSpec(np.dtype(dtype), (2, 2), quant=opcert.Quant(0.5, 0))
    return opcert.Node(op, attrs, dict.fromkeys("xy"[:count], spec), (spec,))


def model_of(backend, node):
    model = onnx.load_from_string(backend.export(node))
    return model.opset_import[0].version, [step.op_type for step in model.graph.node]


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


@pytest.mark.parametrize(
    "options",
    [
        {"opset": 12},
        {"opset": 999},
        {"provider": "NoSuchProvider"},
        {"optimization": "most"},
        {"quantization": "pairs"},
    ],
)
def test_an_unavailable_option_is_an_error_from_the_constructor(options):
    with pytest.raises(opcert.OpcertError, match="is not available"):
        OnnxRuntime(**options)


@pytest.mark.parametrize(
    ("options", "message"), [({"threads": 0}, "threads must be"), ({"config": {"": "1"}}, "refuses the config")]
)
def test_a_bad_session_option_is_named(options, message):
    with pytest.raises(opcert.OpcertError, match=message):
        OnnxRuntime(**options)


def test_threads_reach_the_session():
    backend = OnnxRuntime(threads=3)
    before = len([*Path("/proc/self/task").iterdir()])
    kernel = backend.compile(roll("int32", (3,)))
    assert len([*Path("/proc/self/task").iterdir()]) - before == 2  # the caller's is the third
    assert kernel(operands(np.int32([1, 2, 3]), [1], [0]))[0].tolist() == [3, 1, 2]
    assert backend.describe()["threads"] == 3


@pytest.mark.parametrize(
    ("options", "product"),
    [({}, 0), ({"optimization": "basic"}, 1), ({"config": {"session.qdq_matmulnbits_accuracy_level": 1}}, 1)],
)
def test_session_options_reach_the_session_and_the_script(options, product, tmp_path):
    """By default the optimizer rounds the row to 8 bits, in which 1 beside 1000 is 0."""
    quant, y = opcert.Quant(1.0, 0), np.int8([[0, 0], [2, 2]])
    x = opcert.TensorSpec(np.dtype("int16"), (1, 2), quant=quant)
    inputs = {"x": x, "y": opcert.TensorSpec(y.dtype, y.shape, quant=opcert.Quant(0.5, 0), value=y)}
    node = opcert.Node("matmul", {"transpose_x": False, "transpose_y": False}, inputs, (x,))
    backend, feeds = OnnxRuntime(**options), {"x": np.int16([[1000, 1]])}
    (tmp_path / "model.onnx").write_bytes(backend.export(node))
    exec(backend.standalone()[1], alone := {})
    assert backend.compile(node)(feeds)[0].item(0) == alone["run"](tmp_path / "model.onnx", feeds)[0].item(0) == product


@pytest.mark.parametrize(
    ("node", "options", "composed"),
    [
        (quantized("add", "int8", 2), {}, False),  # QLinearAdd
        (quantized("add", "int8", 2), {"optimization": "none"}, True),
        (quantized("add", "int16", 2), {}, True),
        (quantized("sub", "int8", 2), {}, True),
        (quantized("tanh", "int8", 1), {}, True),
        (quantized("reduce_mean", "int8", 1, axes=[], keepdims=False), {}, True),
        (quantized("matmul", "uint8", 2, transpose_x=False, transpose_y=False), {"quantization": "qdq"}, False),
    ],
)
def test_a_quantized_operator_that_runs_in_floats_is_composed(node, options, composed):
    assert OnnxRuntime(**options).composed(node) == composed


@pytest.mark.parametrize(
    ("op", "dtype", "inputs", "expected", "model"),
    [
        ("shift_right", "int8", {"x": -8, "y": 1}, -4, (28, ["BitShift"])),
        ("floor_mod", "float32", {"x": -5.5, "y": 3}, 0.5, (28, ["Mod"])),
        ("silu", "float32", {"x": 64}, 64, (24, ["Swish"])),
    ],
)
def test_an_operator_gets_the_opset_at_which_onnxruntime_has_it(op, dtype, inputs, expected, model):
    backend, spec = OnnxRuntime(), opcert.TensorSpec(np.dtype(dtype), (1,))
    node = opcert.Node(op, {}, dict.fromkeys(inputs, spec), (spec,))
    [y] = backend.compile(node)({name: np.array([value], dtype) for name, value in inputs.items()})
    assert (y.item(), model_of(backend, node), backend.composed(node)) == (expected, model, False)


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


def test_the_runtime_refuses_quietly_and_the_model_stays_usable(capfd):
    kernel, x = OnnxRuntime().compile(roll("int64", (3,))), np.arange(3)
    with pytest.raises(opcert.Rejected):
        kernel(operands(x, [1, 1], [0]))
    assert kernel(operands(x, [1], [0]))[0].tolist() == [2, 0, 1]
    assert capfd.readouterr() == ("", "")


def test_bfloat16_gets_in_and_out():
    x = np.array([1.5, -3e38, 2**-100], ml_dtypes.bfloat16)
    [y] = OnnxRuntime().compile(roll(x.dtype, (3,)))(operands(x[::-1], [1], [0]))
    assert (y.dtype, y.tobytes()) == (x.dtype, x[[0, 2, 1]].tobytes())


@pytest.mark.parametrize("opset", [14, 15])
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
