"""The plugin that wraps an implementation of ONNX's backend interface."""

import subprocess
import sys
import unittest

import ml_dtypes
import numpy as np
import onnx
import pytest
from onnx.backend.base import namedtupledict
from onnx.backend.test.runner import BackendIsNotSupposedToImplementIt

import onnx_backends
import opcert
from harness import archive_of
from opcert_backends.onnx import OnnxBackend

EVALUATOR = "onnx_backends:Evaluator"
X = np.array([[1, -2, 3], [-4, 5, -6]], np.float32)
SUMS = """
    op: add
    inputs:
      x: {dtype: float32, shape: $x, hide: $hide}
      y: {dtype: float32, shape: $y}
    grids:
      valid:
        let: {x: [2, 3], y: [3]}
        params: {hide: [null, dims, rank]}
      invalid:
        reject: true
        let: {x: [2, 3], y: [4]}
        params: {hide: [null, dims]}
"""


@pytest.fixture(scope="module")
def sums(tmp_path_factory):
    return archive_of(tmp_path_factory.mktemp("sums"), SUMS)


def unary(op="abs", shape=X.shape, dtype=np.float32):
    """With `shape` None, the node is dynamic."""
    x, y = opcert.TensorSpec(np.dtype(dtype), shape or (None, None)), opcert.TensorSpec(np.dtype(dtype), shape)
    return opcert.Node(op, {}, {"x": x}, (y,))


def verdicts(archive, **options):
    results = opcert.run(archive, backend=OnnxBackend, options=options, in_process=True)
    return {case.id.removeprefix("demo/"): case.verdict for case in results.cases}


def wrapped(error, cause):
    error.__cause__ = cause
    return error


@pytest.mark.parametrize(
    "module", ["onnxruntime.backend", EVALUATOR, f"{onnx_backends.__file__}:Evaluator"], ids=["module", "class", "file"]
)
def test_a_backend_that_runs_onnxs_checker_is_judged_on_static_dynamic_and_invalid_cases(module, sums):
    assert verdicts(sums, module=module) == {
        "valid/hide=null": "pass",
        "valid/hide=dims": "pass",
        "valid/hide=rank": "unsupported",
        "invalid/hide=null": "pass",
        "invalid/hide=dims": "pass",
    }


def test_an_invalid_case_is_not_refused_for_a_fault_of_the_model(sums):
    backend = OnnxBackend(EVALUATOR)
    models = [backend.export(case.node) for case in opcert.load(sums) if "invalid" in case.tags]
    assert len(models) == 2
    for model in models:
        onnx.checker.check_model(model)


def test_a_backend_without_reshape_gets_no_credit_for_refusing_it(sums):
    found = verdicts(sums, module=EVALUATOR, prepare={"on": "Reshape", "error": KeyError("Reshape")})
    assert {name: verdict for name, verdict in found.items() if verdict != "unsupported"} == {"valid/hide=null": "pass"}


@pytest.mark.parametrize(
    ("pack", "shape"),
    [
        (lambda names, outputs: np.stack(outputs), X.shape),
        (lambda names, outputs: tuple(outputs), None),
        (lambda names, outputs: namedtupledict("Outputs", names)(*outputs), None),
        (lambda names, outputs: iter(outputs), None),
        (lambda names, outputs: dict(enumerate(outputs)), None),
        (lambda names, outputs: dict(zip(names[::-1], outputs[::-1], strict=True)), None),
    ],
    ids=["stacked", "tuple", "namedtupledict", "iterator", "by_position", "by_name"],
)
def test_outputs_come_in_any_form(pack, shape):
    [y] = OnnxBackend(EVALUATOR, prepare={"pack": pack}).compile(unary(shape=shape))({"x": X})
    assert y.tolist() == [[1, 2, 3], [4, 5, 6]]


@pytest.mark.parametrize(
    ("error", "meaning"),
    [
        (BackendIsNotSupposedToImplementIt(), opcert.Unsupported),
        (unittest.SkipTest("later"), opcert.Unsupported),
        (NotImplementedError(), opcert.Unsupported),
        (type("OpUnsupportedException", (Exception,), {})("Abs"), opcert.Unsupported),
        (RuntimeError("Abs is not yet supported"), opcert.Unsupported),
        (RuntimeError("the compiler doesn't support Abs"), opcert.Unsupported),
        (wrapped(TypeError("in node 0"), NotImplementedError()), opcert.Unsupported),
        (opcert.Unsupported("Abs"), opcert.Unsupported),
        (ValueError("the shapes differ"), opcert.Rejected),
        (AssertionError(), opcert.Rejected),
        (IndexError("axis 3"), opcert.Rejected),
        (NameError("np"), NameError),
        (AttributeError("shape"), AttributeError),
        (MemoryError(), MemoryError),
    ],
    ids=repr,
)
def test_what_an_exception_means(error, meaning):
    with pytest.raises(meaning):
        OnnxBackend(EVALUATOR, opset=21, prepare={"on": "Abs", "error": error}).compile(unary())


def test_a_dtype_that_does_not_get_through_the_interface_is_unsupported():
    node = unary("sign", dtype=ml_dtypes.bfloat16)  # onnxruntime has this kernel, but takes no such array
    with pytest.raises(opcert.Unsupported, match="takes or gives no bfloat16"):
        OnnxBackend("onnxruntime.backend").compile(node)({"x": X.astype(ml_dtypes.bfloat16)})


def test_the_device_reaches_the_backend_which_decides_the_opset_and_what_is_compatible():
    backend = OnnxBackend("onnx_backends:Picky", device="CUDA:1")
    assert onnx.load_from_string(backend.export(unary())).opset_import[0].version == backend.describe()["opset"] == 17
    assert backend.compile(unary())({"x": X})[0].tolist() == [[1, 2, 3], [4, 5, 6]]
    with pytest.raises(opcert.Unsupported, match="incompatible"):
        backend.compile(unary("neg"))


def test_arguments_for_prepare_are_written_as_json(sums):
    # onnxruntime refuses this one by name.
    with pytest.raises(opcert.OpcertError, match="'enable_profiling' is not permitted"):
        verdicts(sums, module="onnxruntime.backend", prepare='{"enable_profiling": false}')


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"module": "no_such_module"}, "cannot import no_such_module"),
        ({"module": "no_such_file.py"}, "cannot import no_such_file.py"),
        ({"module": "onnx_backends:Nobody"}, "no attribute 'Nobody'"),
        ({"module": "onnx_backends"}, "has no prepare"),
        ({"module": "onnx.backend.base:Backend"}, "returned None"),
        ({"module": "onnx_backends:Picky"}, "does not support the device 'CPU'"),
        ({"module": EVALUATOR, "opset": 12}, "opset 12 is not available"),
        (
            {"module": EVALUATOR, "prepare": {"on": "QuantizeLinear", "error": KeyError()}},
            r"start-up probe.*\n  at opset .*13: KeyError\n.*give -o opset",
        ),
    ],
)
def test_a_bad_option_is_an_error_from_the_constructor(options, message):
    with pytest.raises(opcert.OpcertError, match=message):
        OnnxBackend(**options)


def test_a_failed_probe_gives_each_distinct_cause(tmp_path):
    (tmp_path / "broken.py").write_text(
        "def prepare(model, device):\n"
        "    raise RuntimeError('too old' if model.opset_import[0].version < 15 else 'no compiler found')\n"
    )
    with pytest.raises(
        opcert.OpcertError, match=r"15: RuntimeError: no compiler found\n.*14, 13: RuntimeError: too old"
    ):
        OnnxBackend(str(tmp_path / "broken.py"))


@pytest.mark.parametrize(
    ("module", "version"),
    [("vendor/own.py", "2"), ("vendor/own.py:B", "2"), ("vendor.own:B", "2"), ("vendor.bare", "1")],
)
def test_the_version_is_the_modules_own_or_its_packages(tmp_path, monkeypatch, module, version):
    (tmp_path / "vendor").mkdir()
    (tmp_path / "vendor/__init__.py").write_text("__version__ = '1'")
    (tmp_path / "vendor/own.py").write_text("__version__ = '2'\nprepare = print\nclass B: prepare = print")
    (tmp_path / "vendor/bare.py").write_text("prepare = print")
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    assert OnnxBackend(module, opset=21).describe()["version"] == version


def test_neither_the_plugin_nor_its_script_lets_a_wrapped_runtime_report_home(tmp_path, monkeypatch):
    (tmp_path / "openvino_telemetry.py").write_text("raise SystemExit('the telemetry package was loaded')")
    (tmp_path / "talkative.py").write_text(
        "import contextlib, os\n"
        "assert os.environ['ORT_DISABLE_TELEMETRY'] == '1'\n"
        "with contextlib.suppress(ImportError): import openvino_telemetry\n"
        "def prepare(model, device): return Doubler()\n"
        "class Doubler:\n"
        "    def run(self, inputs): return [2 * inputs[0].ravel(), inputs[0].shape]\n"
    )
    monkeypatch.setenv("ORT_DISABLE_TELEMETRY", "0")
    monkeypatch.delitem(sys.modules, "openvino_telemetry", raising=False)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.chdir(tmp_path)
    backend = OnnxBackend("talkative.py")

    (tmp_path / "model.onnx").write_bytes(backend.export(unary(shape=None)))
    (tmp_path / "script.py").write_text(
        "import sys\nsys.modules['opcert'] = sys.modules['opcert_backends'] = None\n"
        f"{backend.standalone()[1]}\nprint(run({str(tmp_path / 'model.onnx')!r}, dict(x=np.ones((1, 2))))[0])"
    )
    monkeypatch.setenv("ORT_DISABLE_TELEMETRY", "0")
    done = subprocess.run([sys.executable, tmp_path / "script.py"], cwd="/", capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("[[2. 2.]]\n", "")
