"""A spec with long sums and no `data` works as it is written, and its check is sharp."""

from dataclasses import replace

import numpy as np
import pytest

from harness import cases_of
from opcert_generator.cases.computation import Computation
from opcert_reference.definition.evaluation import call_for
from opcert_strength.variant import honest_outputs

# The operator, the shapes, the attributes, and the axis of `x` along which it sums or multiplies.
LAYERS = {
    "projection": ("matmul", {"x": [8, 1536], "y": [1536, 32]}, {}, 1),
    "decoding": ("matmul", {"x": [1, 4096], "y": [4096, 64]}, {}, 1),
    "longest": ("matmul", {"x": [16, 32768], "y": [32768, 2]}, {}, 1),
    "activated": ("fully_connected", {"x": [4, 4096], "weights": [32, 4096], "bias": [32]}, {"activation": "relu6"}, 1),
    "block": ("conv2d", {"x": [1, 6, 6, 1024], "filter": [3, 3, 1024, 8], "bias": [8]}, {"activation": "relu"}, 3),
    "large_window": ("depthwise_conv2d", {"x": [1, 34, 34, 8], "filter": [1, 31, 31, 8]}, {}, 1),
    "volume": ("conv3d", {"x": [1, 4, 4, 4, 256], "filter": [3, 3, 3, 256, 8]}, {}, 4),
    "upsampling": ("transpose_conv2d", {"x": [1, 4, 4, 512], "filter": [4, 4, 512, 8]}, {"strides": [2, 2]}, 3),
    "sum": ("reduce_sum", {"x": [8, 32768]}, {"axes": [1]}, 1),
    "mean": ("reduce_mean", {"x": [64, 4096]}, {"axes": [1]}, 1),
    "longest_mean": ("reduce_mean", {"x": [32768, 32]}, {"axes": [0]}, 0),
    "product": ("reduce_prod", {"x": [32, 1536]}, {"axes": [1]}, 1),
    "scan": ("cumsum", {"x": [4, 32768]}, {"axis": 1}, 1),
    "pool": ("avg_pool2d", {"x": [1, 56, 56, 32]}, {"window": [56, 56]}, 1),
}
TYPES = [("bfloat16", []), ("float16", []), ("float32", [])] + [
    (dtype, [tag]) for dtype in ("bfloat16", "float16") for tag in ("wide_accumulator", "rounded_once")
]
POINTS = [
    pytest.param(layer, dtype, tags, id="-".join([layer, dtype, *tags]), marks=[pytest.mark.slow] * (index > 0))
    for layer in LAYERS
    for index, (dtype, tags) in enumerate(TYPES)
]


@pytest.fixture
def evaluations(monkeypatch):
    made, bounds = [], Computation.bounds
    monkeypatch.setattr(Computation, "bounds", lambda self: made.append(None) or bounds(self))
    return made


def spec_of(op, shapes, attrs, dtype, tags=(), **grid):
    inputs = {name: {"dtype": dtype, "shape": shape} for name, shape in shapes.items()}
    return str({"op": op, "inputs": inputs, "attrs": attrs, "grids": {"g": {"tags": list(tags), **grid}}})


def without(case, run, name, axis, places, identity=0):
    """The right result for an operand that lacks some terms."""
    call = call_for(case.node, run.inputs, case.tags)
    operand = call.wide[name].copy()
    np.moveaxis(operand, axis, 0)[places] = identity
    return call.apply(call.wide | {name: operand}).astype(call.dtype)


@pytest.mark.parametrize(("layer", "dtype", "tags"), POINTS)
def test_a_dropped_block_shows_wherever_it_lies(layer, dtype, tags, tmp_path, evaluations):
    op, shapes, attrs, axis = LAYERS[layer]
    (case,) = cases_of(tmp_path, spec_of(op, shapes, attrs, dtype, tags))
    assert len(evaluations) <= 2
    assert case.tags == tuple(tags or ["core"])
    (run,), length = case.runs, shapes["x"][axis]
    blocks = [slice(start, start + max(length // 32, 1)) for start in (0, length // 3, length // 2)]
    for places in [*blocks, slice(-3, None)]:
        assert run.check([without(case, run, "x", axis, places, op == "reduce_prod")]), places


@pytest.mark.slow
@pytest.mark.parametrize("dtype", ["bfloat16", "float16"])
@pytest.mark.parametrize(
    ("op", "shapes", "attrs"),
    [
        ("matmul", {"x": [2, 32768], "y": [32768, 3]}, {}),
        ("reduce_sum", {"x": [8, 32768]}, {"axes": [1]}),
        ("reduce_mean", {"x": [8, 32768]}, {"axes": [1]}),
    ],
)
def test_the_chosen_data_tells_a_narrow_accumulator_from_a_wide_one(op, shapes, attrs, dtype, tmp_path):
    (case,) = cases_of(tmp_path, spec_of(op, shapes, attrs, dtype, ["wide_accumulator"]))
    (run,) = case.runs
    call = call_for(case.node, run.inputs, case.tags)
    assert [name for name, outputs in honest_outputs(call) if run.check(outputs)] == []
    assert run.check(dict(honest_outputs(replace(call, tags=frozenset())))["forward"])


def test_the_data_chosen_for_float32_is_too_long_for_tf32(tmp_path):
    (case,) = cases_of(tmp_path, spec_of("matmul", {"x": [64, 8192], "y": [8192, 4]}, {}, "float32"))
    (run,) = case.runs
    x, y = ((one.view(np.uint32) & 0xFFFFE000).view(np.float32) for one in run.inputs.values())
    assert run.check([x @ y])


def test_the_data_suits_the_longest_of_several_runs(tmp_path, evaluations):
    sizes = [{"K": 64}, {"K": 4096}, {"K": 1536}]
    (case,) = cases_of(tmp_path, spec_of("matmul", {"x": [4, "K"], "y": ["K", 32]}, {}, "bfloat16", sizes=sizes))
    assert len(evaluations) == 2
    assert all(run.check([without(case, run, "x", 1, slice(-8, None))]) for run in case.runs)


@pytest.mark.parametrize("dtype", ["bfloat16", "float16"])
@pytest.mark.parametrize("reduction", ["add", "mul"])
def test_many_updates_may_meet_in_one_place(reduction, dtype, tmp_path, evaluations):
    spec = f"""
        op: scatter_nd
        inputs:
          x: {{dtype: {dtype}, shape: [2, 32]}}
          indices: {{dtype: int64, shape: [4096, 1], data: {{source: uniform, low: 0, high: 1}}}}
          updates: {{dtype: {dtype}, shape: [4096, 32]}}
        attrs: {{reduction: {reduction}}}
        grids: {{g: {{}}}}
    """
    (case,) = cases_of(tmp_path, spec)
    assert len(evaluations) == 2
    (run,) = case.runs
    assert run.check([without(case, run, "updates", 0, slice(2000, 2008), reduction == "mul")])
