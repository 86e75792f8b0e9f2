"""The TensorFlow plugin, eager and with XLA. This process never imports TensorFlow."""

import json
import subprocess
import sys

import pytest

import opcert
from shipped import gate, part_and_whole, share_of_ops_passing

pytestmark = pytest.mark.heavy
observing = pytest.mark.xdist_group("tensorflow")

# Importing TensorFlow takes seconds, so one process makes all the observations that no standard case can.
OBSERVE = """
import json
import numpy as np
import opcert
from opcert_backends.tensorflow import TensorFlow, backend
from opcert_backends.tensorflow.registry import lowering

FLOAT, X = np.dtype("float32"), np.array([1, 2, 3], "float32")
lowering("mistake")(lambda x: int("x"))

def node(op, **shapes):
    inputs = {name: opcert.TensorSpec(FLOAT, shape) for name, shape in shapes.items()}
    return opcert.Node(op, {}, inputs, (opcert.TensorSpec(FLOAT, None),))

def outcome(call):
    try:
        call()
    except Exception as error:
        return type(error).__name__

from tensorflow.python.eager import context
eager, xla = TensorFlow(threads=2), TensorFlow(xla=True, threads=2)
seen = {"bad options": [outcome(lambda: TensorFlow(**one)) for one in ({"xla": "maybe"}, {"threads": 0})]}
seen["mistake"] = [outcome(lambda: one.compile(node("mistake", x=(3,)))({"x": X})) for one in (eager, xla)]
early, first = xla.compile(node("neg", x=(3,))), context.context()
early({"x": X})
for _ in range(backend._FUNCTIONS_PER_CONTEXT):
    late = xla.compile(node("neg", x=(3,)))
seen["replaced"] = context.context() is not first
seen["results"] = [kernel({"x": X})[0].tolist() for kernel in (early, late)]
seen["threads"] = [context.context().intra_op_parallelism_threads, xla.describe()["threads"]]

def convolution(op, dtype, dilation, operands=("x", "filter")):
    inputs = {name: opcert.TensorSpec(np.dtype(dtype), None) for name in operands}
    return opcert.Node(op, {"strides": [2, 2], "dilations": [dilation, 1], "groups": 1}, inputs, ())

nodes = {
    "plain": convolution("depthwise_conv2d", "float16", 1),
    "dilated": convolution("depthwise_conv2d", "float32", 2),
    "float32 bias": convolution("conv2d", "float32", 1, ("x", "filter", "bias")),
    "float16 bias": convolution("conv2d", "float16", 1, ("x", "filter", "bias")),
}
seen["composed"] = [[name for name, node in nodes.items() if one.composed(node)] for one in (eager, xla)]
print(json.dumps(seen))
"""


@pytest.fixture(scope="module", autouse=True)
def same_kernels_on_every_processor():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ONEDNN_MAX_CPU_ISA", "AVX2")
        patch.setenv("XLA_FLAGS", "--xla_cpu_max_isa=AVX2")
        patch.delenv("TF_ENABLE_ONEDNN_OPTS", raising=False)
        yield


@pytest.fixture(scope="module")
def observed():
    done = subprocess.run([sys.executable, "-c", OBSERVE], capture_output=True, text=True, check=True)
    return json.loads(done.stdout) | {"stderr": done.stderr}


def settings_of(results):
    return [results.backend.description[name] for name in ("xla", "onednn", "threads")]


@part_and_whole(6)
def test_the_gate_holds_eagerly_on_one_thread_without_onednn(shard, standard_archives):
    results = gate(standard_archives("."), "tensorflow", "tensorflow", sample=2, shard=shard, jobs=1)
    assert share_of_ops_passing(results) > 0.9
    assert settings_of(results) == [False, False, 1]


@part_and_whole(24)
def test_the_gate_holds_with_xla_on_one_thread_without_onednn(shard, standard_archives):
    archives = standard_archives(".")
    results = gate(archives, "tensorflow", "tensorflow-xla", options={"xla": True}, sample=1, shard=shard, jobs=1)
    assert share_of_ops_passing(results) > 0.8
    assert settings_of(results) == [True, False, 1]


def test_weights_are_rejected_while_tracing_if_their_rank_tells_and_else_at_run_time(standard_archives):
    ids = "weights/invalid/*name=trailing_vector,op=broadcast_weights"
    results = opcert.run(standard_archives("weights"), backend="tensorflow", ids=ids, jobs=1)
    stages = {case.params["hide"]: case.stage for case in results.cases}
    assert stages == {None: "run", "dims": "compile", "rank": "run"}
    assert all(case.verdict == "pass" and "can not be broadcast" in case.detail for case in results.cases)


@observing
def test_a_bad_option_is_an_error_from_the_constructor(observed):
    assert observed["bad options"] == ["OpcertError"] * 2


@observing
def test_a_mistake_in_a_lowering_is_no_rejection(observed):
    assert observed["mistake"] == ["ValueError", "ValueError"]


@observing
def test_kernels_outlive_the_context_that_is_replaced_to_free_memory(observed):
    assert observed["replaced"]
    assert observed["results"] == [[-1, -2, -3]] * 2


@observing
def test_the_threads_that_are_asked_for_hold_in_every_context(observed):
    assert observed["threads"] == [2, 2]


@observing
def test_what_is_composed_depends_on_the_kernels(observed):
    assert observed["composed"] == [["dilated", "float16 bias"], ["float16 bias"]]


def test_a_negative_index_reaches_the_kernel(standard_archives):
    ids = "gather*/known_answers/name=from_the_end"
    results = opcert.run(standard_archives("indexing"), backend="tensorflow", ids=ids, jobs=1)
    assert {case.detail for case in results.cases if not case.composed} == {"the kernel takes no negative indices"}


@observing
def test_tensorflow_is_quiet(observed):
    assert observed["stderr"] == ""
