"""The JAX plugin. JAX is imported only in other processes."""

import json
import re
import subprocess
import sys

import pytest

import opcert
from shipped import gate, part_and_whole, share_of_ops_passing

pytestmark = pytest.mark.heavy

PRELUDE = """
import json, os
import jax, numpy as np
import opcert
from opcert_backends.jax import Jax

def run(backend, op, attrs, const=(), **inputs):
    specs = {k: opcert.TensorSpec(v.dtype, v.shape, value=v if k in const else None) for k, v in inputs.items()}
    result = opcert.TensorSpec(next(iter(inputs.values())).dtype, None)
    return backend.compile(opcert.Node(op, attrs, specs, (result,)))(inputs)[0]

def raised(*args, **kwargs):
    try:
        run(*args, **kwargs)
    except Exception as error:
        return type(error).__name__

def answer(*values):
    print(json.dumps(values))
"""


def answer_of(script):
    """What a script hands to `answer`. It may print nothing else."""
    done = subprocess.run([sys.executable, "-c", PRELUDE + script], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)


@part_and_whole(24)
def test_the_gate_holds_on_a_sample(shard, standard_archives, monkeypatch):
    monkeypatch.setenv("XLA_FLAGS", "--xla_cpu_max_isa=AVX2")
    results = gate(standard_archives("."), "jax", "jax", sample=1, shard=shard, jobs=1, timeout=300)
    assert share_of_ops_passing(results) > 0.8


def test_an_absent_device_ends_the_run(rolls, monkeypatch):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    with pytest.raises(opcert.OpcertError, match=r"device 'cuda' is not available: \w"):
        opcert.run(rolls, backend="jax", options={"device": "cuda"}, jobs=1)


@pytest.mark.parametrize(("option", "value"), [("tf32", "maybe"), ("threads", "0")])
def test_a_bad_option_is_named(option, value, rolls):
    with pytest.raises(opcert.OpcertError, match=option):
        opcert.run(rolls, backend="jax", options={option: value}, jobs=1)


def test_a_bad_device_is_named():
    *malformed, beyond = answer_of("""
def refusal(device):
    try:
        Jax(device)
    except opcert.OpcertError as error:
        return str(error)
answer(*map(refusal, ["", "gpu", "tpu", "cpu,cuda", "cpu:-1", "cpu:99"]))
""")
    assert [message.partition(",")[0] for message in malformed] == ["device must be cpu"] * 5
    assert beyond == "device 'cpu:99' is not available: the last is cpu:0"


@pytest.mark.skipif(sys.platform != "linux", reason="counts threads in /proc")
@pytest.mark.parametrize(("options", "threads"), [("", 1), ("threads=3", 3)])
def test_xla_gets_the_threads_that_are_asked_for(options, threads):
    assert answer_of(f"""
from pathlib import Path
backend = Jax({options})
run(backend, "neg", {{}}, x=np.ones(2))
names = [path.read_text() for path in Path("/proc/self/task").glob("*/comm")]
answer(sum("XLAEigen" in name for name in names), backend.describe()["threads"])
""") == [threads, threads]


def test_no_other_platform_is_started(monkeypatch):
    monkeypatch.setenv("JAX_PLATFORMS", "other,cpu")
    assert answer_of("""
from jax.extend.backend import backends, register_backend_factory
started = []
register_backend_factory("other", lambda: started.append("other"))
run(Jax(), "neg", {}, x=np.ones(2))
answer(started, list(backends()))
""") == [[], ["cpu"]]


def test_constants_and_arguments_are_computed_on_the_chosen_device(monkeypatch):
    monkeypatch.setenv("JAX_NUM_CPU_DEVICES", "2")
    assert answer_of("""
jax.device_get = lambda outputs: [output.device.id for output in outputs]
answer(*(run(Jax(device), "neg", {}, const, x=np.ones(2)) for device in ("cpu", "cpu:1") for const in ("", "x")))
""") == [0, 0, 1, 1]


@pytest.mark.parametrize(("options", "precision"), [("", "HIGHEST"), ("tf32=True", "HIGH")])
def test_products_ask_for_true_float32_unless_tf32_is_allowed(options, precision, tmp_path, monkeypatch):
    monkeypatch.setenv("JAX_DUMP_IR_TO", str(tmp_path))
    monkeypatch.setenv("JAX_DEFAULT_MATMUL_PRECISION", "bfloat16")
    assert answer_of(f"""
backend, x = Jax({options}), np.ones((2, 2, 2, 2), np.float32)
run(backend, "matmul", dict(transpose_x=False, transpose_y=False), x=x, y=x)
attrs = dict(strides=[1, 1], dilations=[1, 1], padding="SAME", groups=1, activation="none")
run(backend, "conv2d", attrs, x=x, filter=x)
run(backend, "attention", dict(scale=None, causal=False), query=x, key=x, value=x)
answer(backend.describe()["tf32"])
""") == [bool(options)]
    lines = [line for path in tmp_path.glob("*.mlir") for line in path.read_text().splitlines()]
    products = [line for line in lines if re.search(r"stablehlo\.(dot_general|convolution)", line)]
    assert [re.findall(r"\bHIGH\w*", line) for line in products] == [[precision] * 2] * 4


def test_xla_gets_the_users_flags_and_the_constants(tmp_path, monkeypatch):
    flags = f"--xla_dump_to={tmp_path}"
    monkeypatch.setenv("XLA_FLAGS", flags)
    assert answer_of("""
backend = Jax()
y = run(backend, "sub", {}, "y", x=np.array([2**62 + 1, 0]), y=np.array([123, 456]))
answer(y.tolist(), backend.describe()["XLA_FLAGS"])
""") == [[2**62 - 122, -456], flags]
    [module] = tmp_path.glob("*before_optimizations.txt")
    assert "constant({123, 456})" in module.read_text()


def test_only_what_jax_raises_is_a_rejection():
    assert answer_of("""
from opcert_backends.jax.registry import lowering
lowering("slip")(lambda x: x.shape[5])
backend, x = Jax(), np.ones((2, 3))
answer(
    raised(backend, "add", {}, x=x, y=x.T),
    raised(backend, "roll", {}, ["axis"], x=x, shift=np.array(1), axis=np.array(2)),
    raised(backend, "slip", {}, x=x),
)
""") == ["Rejected", "Rejected", "IndexError"]


def test_ceil_mode_drops_a_window_that_fits_but_starts_in_the_padding():
    assert answer_of("""
x = np.array([1.0, 2, 3, 4]).reshape(1, 1, 4, 1)
attrs = dict(window=[1, 2], strides=[1, 2], padding=[[0, 0], [0, 2]], ceil_mode=True)
greatest = run(Jax(), "max_pool2d", attrs | dict(dilations=[1, 1]), x=x)
mean = run(Jax(), "avg_pool2d", attrs | dict(count_include_pad=True), x=x)
answer(greatest.ravel().tolist(), mean.ravel().tolist())
""") == [[2, 4], [1.5, 3.5]]


def test_a_scalar_is_padded_by_no_pairs_in_every_mode():
    assert answer_of("""
modes = "constant", "edge", "reflect", "symmetric", "wrap"
answer(*(run(Jax(), "pad", dict(pads=[], mode=mode, value=0), x=np.array(7.0)).tolist() for mode in modes))
""") == [7, 7, 7, 7, 7]
