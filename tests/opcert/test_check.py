"""`opcert.check` holds one function to one operator, and `--layouts` gives a plugin views."""

import os
import shlex

import numpy as np
import pytest
from numpy.lib.stride_tricks import as_strided

import opcert
from harness import archive_of, write_spec
from opcert_runner.reports.wording import rerun_command
from own_modules import SOFTSIGNS, write_module
from project import SPECS

NORMS = """
    op: rms_norm
    inputs: {x: {dtype: float32, shape: [3, 8]}}
    grids:
      bare: {}
      scaled: {inputs: {scale: {dtype: float32, shape: [8]}}}
      last_axis: {attrs: {axis: 1}}
      all_axes: {attrs: {axis: 0}}
      epsilon: {attrs: {epsilon: 0.5}}
      invalid: {attrs: {axis: 2}, reject: true}
      other: {op: neg}
"""
SUMS = """
    op: add
    inputs: {x: {dtype: $dtype, shape: [3, 5]}, y: {dtype: $dtype, shape: [3, 5]}}
    grids: {g: {params: {dtype: [float32, int32]}}}
"""


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def norms(tmp_path):
    return write_spec(tmp_path, NORMS)


def rms(x, scale=None, *, axis=-1, epsilon=1e-5):
    axes = tuple(range(range(x.ndim)[axis], x.ndim))
    y = x / np.sqrt(np.mean(x * x, axes, keepdims=True) + np.float32(epsilon))
    return y if scale is None else y * scale


def passed(results):
    return sorted(case.id.split("/")[1] for case in results.cases if case.verdict == "pass")


class Module:
    def forward(self, x):
        return rms(x)

    def __call__(self, *args, **kwargs):
        return self.forward(*args, **kwargs)


@pytest.mark.parametrize(
    ("function", "grids"),
    [
        (rms, "all_axes bare epsilon last_axis scaled"),
        (lambda *operands, **attrs: rms(*operands, **attrs), "all_axes bare epsilon last_axis scaled"),
        (lambda x: rms(x), "bare last_axis"),
        (Module(), "bare last_axis"),
        (lambda x, weight: rms(x, weight), "scaled"),
        (lambda x, *, scale: rms(x, scale), "scaled"),
        (lambda x, epsilon: rms(x, epsilon=epsilon), "bare epsilon last_axis"),
        (lambda x, eps=1e-5: rms(x, epsilon=eps), "bare last_axis"),
    ],
)
def test_the_signature_says_which_cases_a_function_gets(norms, function, grids):
    assert passed(opcert.check(function, "rms_norm", specs=norms)) == grids.split()


def test_an_exception_is_right_for_an_invalid_case_alone(norms):
    assert passed(opcert.check(rms, "rms_norm", specs=norms, tags="invalid")) == ["invalid"]
    with pytest.raises(AssertionError, match=r"(?s)ZeroDivisionError.*test_check\.py"):
        opcert.check(lambda x: 1 / 0, "rms_norm", specs=norms)


def test_a_failure_is_shrunk_and_names_a_parameter_that_gets_nothing(norms):
    def kernel(x, eps=1e-2):
        return rms(x, epsilon=eps)

    with pytest.raises(AssertionError) as raised:
        opcert.check(kernel, "rms_norm", specs=norms)
    text = str(raised.value)
    assert text.startswith("kernel is wrong on 2 of 2 cases of rms_norm, in float32.")
    assert "x: float32 [1]" in text
    assert "rms_norm has nothing for `eps`. Its attributes are axis, epsilon." in text
    assert "Left out 1 case: it does not take the operand `scale`." in text


@pytest.mark.parametrize(
    ("op", "function", "more", "message"),
    [
        ("rms_norm", lambda x, a, b: x, {}, "took none of the cases of rms_norm.\nLeft out .* it needs `"),
        ("rms_norm", rms, {"dtypes": "int8"}, r"no case of rms_norm has dtypes=\['int8'\]"),
        ("relu", rms, {}, "no case of relu"),
        ("rms_norm", rms, {"tags": "nonfinit"}, "did you mean 'nonfinite'"),
        ("rms_norm", rms, {"dtypes": ["float32", "bfloat16"]}, "ran on no case of rms_norm in bfloat16"),
        ("rmsnorm", rms, {}, "unknown operator 'rmsnorm'"),
    ],
)
def test_it_fails_if_no_case_ran(norms, op, function, more, message):
    with pytest.raises(AssertionError, match=message):
        opcert.check(function, op, specs=norms, **more)


def with_strides(x, choose):
    return as_strided(x, x.shape, [step * x.itemsize for step in choose(*(step // x.itemsize for step in x.strides))])


def aligned(x):
    start = (x.ctypes.data - x.base.ctypes.data) if x.base is not None else 0
    return x if start % 16 == 0 else np.ndarray(x.shape, x.dtype, x.base, start - start % 16, x.strides)


def scribbling(x, y):
    if x.base is not None:
        x.base[0] = 0
    return x + y


FAULTS = {
    "x transposed": lambda x, y: with_strides(x, lambda row, column: (5, 1)) + y,
    "x strided": lambda x, y: (with_strides(x, lambda row, column: (row, 1)) if x.strides[0] > 4 else x) + y,
    "x sliced": lambda x, y: with_strides(x, lambda row, column: (5 if column == 1 else row, column)) + y,
    "x offset": lambda x, y: aligned(x) + y,
    "x transposed.*y strided": lambda x, y: x + as_strided(y, y.shape, x.strides),
    r"x broadcast.*strides \[0, 1\]": lambda x, y: with_strides(x, lambda row, column: (row or 5, column)) + y,
    "the memory around it, was overwritten": scribbling,
}


@pytest.mark.parametrize("dtype", ["float32", "int32"])
@pytest.mark.parametrize("found", FAULTS)
def test_each_layout_catches_a_fault_that_contiguous_inputs_miss(tmp_path, monkeypatch, found, dtype):
    monkeypatch.setattr("opcert.checking.check._shrunk", lambda case, *more: (case, None))
    arguments = {"specs": write_spec(tmp_path, SUMS), "dtypes": dtype}
    assert opcert.check(np.add, "add", **arguments).ok
    assert opcert.check(FAULTS[found], "add", layouts=False, **arguments).ok
    with pytest.raises(AssertionError, match=found):
        opcert.check(FAULTS[found], "add", **arguments)


class Dense(opcert.Backend):
    def __init__(self, declines: bool = False):
        self.declines = declines

    def run(self, node, inputs):
        x = inputs["x"]
        if self.declines and not x.flags.c_contiguous:
            raise opcert.Unsupported("strides")
        return [as_strided(x, x.shape, np.empty_like(x, order="C").strides) + inputs["y"]]


def test_run_and_shrink_give_a_plugin_views_if_asked(tmp_path):
    archive = archive_of(tmp_path, SUMS)
    assert opcert.run(archive, backend=Dense, in_process=True).ok
    assert opcert.run(archive, backend=Dense(declines=True), in_process=True, layouts=True).summary["pass"] == 2
    results = opcert.run(archive, backend=Dense, layouts=True, jobs=1)
    assert results.summary["fail"] == 2
    assert "--layouts" in shlex.split(rerun_command(results, results.cases[0]))
    assert repr(results).startswith("<Results: 2 fail. First, demo/g/dtype=float32: output 0: ")
    assert len(repr(results)) <= 240
    shrunk = opcert.shrink("demo/g/dtype=int32", archive, backend=Dense, layouts=True, out=tmp_path)
    assert (shrunk.case.runs[0].inputs["x"].size, "not on views" in shrunk.detail) == (2, True)


def test_the_cases_are_kept_until_their_spec_changes(norms, cache):
    opcert.check(rms, "rms_norm", specs=norms)
    (archive,) = cache.rglob("*.excerpt")
    assert {case.op for case in opcert.load(archive)} == {"rms_norm"}
    os.utime(archive, (0, 0))
    opcert.check(rms, "rms_norm", specs=norms)
    assert archive.stat().st_mtime == 0
    norms.write_text(norms.read_text().replace("bare", "plain"))
    assert "plain" in passed(opcert.check(rms, "rms_norm", specs=norms))
    norms.write_text(SUMS)
    with pytest.raises(AssertionError, match="no case of rms_norm"):
        opcert.check(rms, "rms_norm", specs=norms)


def test_standard_cases_are_those_of_the_suite_and_need_no_place_to_write(tmp_path, monkeypatch, standard_archives):
    (tmp_path / "file").touch()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "file"))
    monkeypatch.chdir(tmp_path)
    results = opcert.check(np.logical_not, "logical_not")
    assert list(tmp_path.iterdir()) == [tmp_path / "file"]
    cases = (case for path in standard_archives("logic") for case in opcert.load(path))
    drawn = {case.id for case in results.cases if case.id.startswith("drawn_")}
    written = {one.id for one in cases if one.op == "logical_not" and "core" in one.tags}
    assert drawn and {case.id for case in results.cases} == written | drawn


def test_an_operator_of_ones_own(tmp_path):
    arguments = {"specs": write_spec(tmp_path, SOFTSIGNS), "operators": write_module(tmp_path), "dtypes": "float32"}
    assert opcert.check(lambda x, bias: x / (bias + abs(x)), "my_ops.softsign", **arguments).summary["pass"] == 2
    with pytest.raises(AssertionError, match="wrong on 1 of 2 cases"):
        opcert.check(lambda x, bias: x / (1 + abs(x)), "my_ops.softsign", **arguments)


def test_arguments_of_the_wrong_kind_are_named():
    with pytest.raises(opcert.OpcertError, match="give the function first"):
        opcert.check("rms_norm", rms)
    with pytest.raises(opcert.OpcertError, match="expected a name in quotes"):
        opcert.check(rms, "rms_norm", dtypes=np.float32)


@pytest.mark.slow
def test_the_standard_cases_reach_the_sizes_of_real_layers():
    def norm(x, scale, *, epsilon):
        wide = x.astype(np.float32)
        y = wide / np.sqrt(np.mean(wide * wide, axis=-1, keepdims=True) + epsilon) * scale.astype(np.float32)
        return (y * (x.shape[-1] < 4096 or len(x) < 8)).astype(x.dtype)

    def product(x, y):
        is_large = min(*x.shape[-2:], *y.shape[-2:]) >= 512
        cut = [(one.view(np.uint32) + 0x1000 & 0xFFFFE000).view(np.float32) for one in (x, y)] if is_large else (x, y)
        return np.matmul(*cut)

    for function, op, dtype in ((norm, "rms_norm", "bfloat16"), (product, "matmul", "float32")):
        with pytest.raises(AssertionError, match=r"(?s)is wrong on .*drawn_layers/"):
            opcert.check(function, op, dtypes=dtype, layouts=False, specs=SPECS / "drawn/drawn_layers.yaml")


def test_a_failure_leaves_out_the_decomposition():
    with pytest.raises(AssertionError, match="is wrong on") as failure:
        opcert.check(lambda gate, up: gate * up, "glu", dtypes=["float32"], sample=1)
    assert "decomposition" not in str(failure.value) and "run 1 of" in str(failure.value)


def test_a_kernel_that_works_in_place_is_told_what_to_do():
    with pytest.raises(AssertionError, match="meant to work in place, check a function that copies"):
        opcert.check(lambda x: np.negative(x, out=x), "neg", dtypes=["float32"], sample=1)


@pytest.mark.parametrize(
    ("op", "right", "wrong"),
    [("is_nan", np.isnan, lambda x: np.zeros(x.shape, bool)), ("nonzero", np.argwhere, lambda x: np.argwhere(x > 0))],
)
def test_an_operator_is_checked_on_the_features_that_it_exists_for(tmp_path, op, right, wrong):
    operand = "{dtype: float32, value: $x}"
    grid = "{params: {x: [[0, -1], [0, .nan], [1.0e-40]]}}"
    spec = write_spec(tmp_path, f"{{op: {op}, inputs: {{x: {operand}}}, grids: {{g: {grid}}}}}")
    assert opcert.check(right, op, specs=spec).summary["pass"] == (2 if op == "is_nan" else 1)
    with pytest.raises(AssertionError, match="is wrong on 1 of"):
        opcert.check(wrong, op, specs=spec)
