"""The IREE plugin: its gates on part of the suite, its options, and what a bad node costs a batch."""

import shlex
import subprocess
import sys
from importlib.metadata import distribution

import pytest

import opcert
from harness import archive_of
from opcert.generating import open_archives
from opcert_runner.selection import Selection
from opcert_runner.supply import Supply
from shipped import gate, share_of_ops_passing

pytestmark = pytest.mark.heavy

MAGNITUDES = """
    op: abs
    grids:
      wide:
        inputs:
          x: {dtype: $dtype, value: $x}
        rows:
          - {name: float, dtype: float64, x: [-1.0000000001, 1e300]}
          - {name: integer, dtype: int64, x: [-9007199254740993, 1]}
"""

# docs/findings.md and the baseline say more of these bad nodes. If a release mends one, take another of its kind.
MIXED = """
    grids:
      first:
        op: neg
        inputs:
          x: {dtype: float32, shape: [$n]}
        params: {n: [1, 2, 3]}
      lacking:
        op: cast
        inputs:
          x: {dtype: int64, value: [1, 2]}
        attrs: {to: uint16}
      kills_the_compiler:
        op: conv2d
        inputs:
          x: {dtype: uint8, shape: [1, 2, 2, 1], quant: {scale: 1, zero_point: 3}}
          filter: {dtype: uint8, shape: [2, 2, 1, 1], quant: {scale: 1, zero_point: 3}}
        outputs: [{dtype: uint8, quant: {scale: 512, zero_point: 3}}]
        attrs: {padding: SAME}
      last:
        op: add
        inputs:
          x: {dtype: uint8, value: [100, 1]}
          y: {dtype: uint8, value: [$y]}
        params: {y: [100, 101, 102]}
"""

PRODUCT = """
    op: matmul
    inputs:
      x: {dtype: float32, shape: [70, 9]}
      y: {dtype: float32, shape: [9, $n]}
    grids:
      tiles:
        params: {n: [130]}
"""


def run(archive, **options):
    return opcert.run(archive, backend="iree", options=options, jobs=1, timeout=300)


def output_of(script, *arguments):
    imports = "import pathlib, sys, numpy as np, opcert; from opcert_backends.iree import Iree"
    done = subprocess.run([sys.executable, "-c", imports + script, *arguments], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def verdicts(results):
    return [case.verdict for case in results.cases]


@pytest.fixture(scope="module")
def magnitudes(tmp_path_factory):
    return archive_of(tmp_path_factory.mktemp("magnitudes"), MAGNITUDES)


@pytest.fixture
def compilations(tmp_path, monkeypatch):
    """A function that gives, for each module that went past the front end, how many functions it had."""
    real = distribution("iree-base-compiler").locate_file("iree/compiler/_mlir_libs/iree-compile")
    counter = tmp_path / "iree-compile"
    counter.write_text(f"""#!/bin/sh
        cd {shlex.quote(str(tmp_path))} && cat > module
        case "$*" in *--compile-to=*) ;; *) grep -c func.func module >> sizes ;; esac
        exec {shlex.quote(str(real))} "$@" < module
    """)
    counter.chmod(0o755)
    monkeypatch.setenv("IREE_TOOL_PATH", str(tmp_path))
    return lambda: [int(size) for size in (tmp_path / "sizes").read_text().split()]


@pytest.mark.parametrize(("target", "baseline"), [("llvm-cpu", "iree"), ("vmvx", "iree-vmvx")])
def test_the_gate_holds_on_some_cases_of_the_sample(standard_archives, target, baseline):
    """The baseline of vmvx covers this shard, and knows only the suites that have a case in it."""
    with open_archives(standard_archives("."), "out", Selection()) as suites:
        cases = [entry.heading for entry in Supply.of(suites, Selection(sample=1, shard=(1, 32)))][::2]
    archives = [path for path in standard_archives(".") if path.stem in {case.suite for case in cases}]
    ids = [case.id for case in cases if "wrap" not in f"{case.id} {case.attrs}"]  # the compiler hangs on those
    results = gate(archives, "iree", baseline, options={"target": target}, ids=ids, jobs=1, timeout=300)
    assert share_of_ops_passing(results) > 0.6
    assert results.backend.description["target"] == target


def test_a_bad_node_costs_one_case_and_the_good_ones_compile_together(tmp_path, compilations):
    results = run(archive_of(tmp_path, MIXED), quantization="qlinear")
    assert verdicts(results) == ["pass"] * 3 + ["unsupported", "crash"] + ["pass"] * 3
    assert (results.cases[4].stage, results.cases[4].detail) == ("compile", "the compiler was killed by SIGSEGV")
    # The search for the crash leaves one good node on its own. A fresh worker then starts with a batch of one.
    assert compilations() == [5, 1, 1, 1, 1, 2]
    assert [case.stderr for case in results.cases] == [""] * 8


def test_a_batch_outlives_a_front_end_that_hangs_and_a_kernel_that_dies():
    script = """
x, wider = (opcert.TensorSpec(np.dtype("int64"), (1, width)) for width in (3, 5))
gather = opcert.Node("gather_elements", {"axis": 1}, {"x": x, "indices": x}, (x,))
hangs = opcert.Node("pad", {"pads": [[0, 0], [1, 1]], "mode": "wrap", "value": 0}, {"x": x}, (wider,))
first, second, _, left_out = Iree().compile_many([gather, gather, gather, hangs])
try:
    first({"x": np.int64([[2, 4, 6]]), "indices": np.int64([[2**44] * 3])})
except opcert.Crashed as crash:
    print(crash)
print(*second({"x": np.int64([[2, 4, 6]]), "indices": np.int64([[2, 0, 1]])}), left_out)
"""
    assert output_of(script) == "the runtime was killed by SIGSEGV\n[[6 2 4]] None\n"


def test_64_bit_types_are_kept(magnitudes):
    assert verdicts(run(magnitudes)) == ["pass", "pass"]


def test_flags_override_the_plugins_and_are_described(magnitudes):
    results = run(magnitudes, flags="--iree-input-demote-f64-to-f32=true")
    assert verdicts(results) == ["error", "pass"]
    assert results.backend.description["flags"].endswith(" --iree-input-demote-f64-to-f32=true")


def test_more_threads_start_that_many_workers(tmp_path):
    script = """
import os
from opcert_backends.iree.runtime import Module
from opcert_backends.iree.compiler import compile_module, compiler_flags
x = opcert.TensorSpec(np.dtype("float32"), (2,))
program = compile_module(Iree().export(opcert.Node("neg", {}, {"x": x}, (x,))), compiler_flags("llvm-cpu", []))
before = len(os.listdir("/proc/self/task"))
module = Module(program, 3)
print(len(os.listdir("/proc/self/task")) - before >= 3)
"""
    assert output_of(script) == "True\n"
    results = run(archive_of(tmp_path, PRODUCT), threads="3")
    assert verdicts(results) == ["pass"]
    assert results.backend.description["threads"] == 3
    assert results.backend.description["device"].startswith("local-task")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"target": "cuda"}, "there are llvm-cpu, vmvx"),
        ({"flags": "--no-such-flag"}, "refuses the flags: .*--no-such-flag"),
        ({"flags": "--iree-llvmcpu-target-cpu=no-such-cpu"}, "refuses the flags: Unknown CPU"),
        ({"flags": "'"}, "cannot split flags"),
        ({"threads": "0"}, "threads must be"),
    ],
)
def test_a_bad_option_is_named(magnitudes, options, message):
    with pytest.raises(opcert.OpcertError, match=message):
        run(magnitudes, **options)


def test_an_exported_model_runs_without_opcert(tmp_path):
    script = """
x, backend = opcert.TensorSpec(np.dtype("uint8"), (2,)), Iree()
suffix, source = backend.standalone()
model = pathlib.Path(sys.argv[1], "model" + suffix)
model.write_bytes(backend.export(opcert.Node("add", {}, {"x": x, "y": x}, (x,))))
exec(source, alone := {})
print(repr(*alone["run"](model, {"x": np.uint8([100, 1]), "y": np.uint8([100, 2])})))
"""
    assert output_of(script, tmp_path) == "array([200,   3], dtype=uint8)\n"
