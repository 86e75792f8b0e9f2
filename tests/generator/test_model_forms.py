"""Forms that model files hold: a bias's own scale, a quantized resize, float32 parameters, and run-time shapes."""

import numpy as np
import pytest

import opcert
from harness import cases_of
from opcert_core.profile import STANDARD
from opcert_generator.shrinking.sketch import sketches_of

LAYER = """
    op: fully_connected
    inputs:
      x: {dtype: int8, value: [[3]], quant: {scale: 0.5}}
      weights: {dtype: int8, value: [[2]], quant: {scale: 0.25}}
      bias: {dtype: int32, value: [10], quant: %s}
    outputs: [{quant: {scale: 1}}]
    grids: {g: {%s}}
"""
RESIZE = """
    op: resize_bilinear
    inputs: {x: {dtype: int8, shape: [1, 1, 2, 1], value: [0, 33], quant: {scale: 1}}}
    attrs: {size: [1, 4]}
    grids: {g: {%s}}
"""
NORM = """
    op: layer_norm
    inputs:
      x: {dtype: %s, value: [[1, -1]]}
      scale: {dtype: float32, value: [1.0004, 1.0004]}
      bias: {dtype: %s, value: [-0.5, 0.5]}
    attrs: {epsilon: 0}
    grids: {g: {%s}}
"""
RESHAPE = """
    op: dynamic_reshape
    inputs:
      x: {dtype: float32, shape: [%s, 6]}
      shape: {dtype: int64, value: [2, N, -1], const: %s}
    grids: {g: {sizes: [{N: 1}, {N: 3}]}}
"""


def passing(case):
    """For each element of a quantized output, the least and the greatest value that passes."""
    return [end.ravel().tolist() for end in case.runs[0].intervals[0].ends]


@pytest.mark.parametrize(("scale", "result", "own"), [(4, 41, True), (0.125, 2, False)])
def test_a_bias_counts_at_its_scale(tmp_path, scale, result, own):
    (case,) = cases_of(tmp_path, LAYER % (f"{{scale: {scale}}}", ""))
    assert passing(case) == [[result], [result]]
    assert opcert.has_own_bias_scale(case.node) is own
    assert ("extension" in case.tags) is own
    assert passing(next(sketches_of(case)).case(STANDARD)) == [[result], [result]]


@pytest.mark.parametrize(
    ("grid", "lo", "hi"),
    [("", [0, 8, 25, 33], [0, 8, 25, 33]), ("outputs: [{quant: {scale: 10}}]", [0, 1, 2, 3], [0, 1, 3, 4])],
)
def test_a_quantized_resize_rounds_to_nearest_unless_it_requantizes(tmp_path, grid, lo, hi):
    (case,) = cases_of(tmp_path, RESIZE % grid)
    assert (passing(case), case.tags) == ([lo, hi], ("extension", "quantized"))


@pytest.mark.parametrize(("grid", "may_narrow"), [("", True), ("tags: [rounded_once]", False)])
def test_a_float32_scale_may_be_narrowed_unless_the_result_is_rounded_once(tmp_path, grid, may_narrow):
    (case,) = cases_of(tmp_path, NORM % ("float16", "float32", grid))
    (run,), dtype = case.runs, case.node.inputs["x"].dtype
    assert "extension" in case.tags
    assert run.check([np.array([[0.5004, -0.5004]]).astype(dtype)]) is None
    assert (run.check([np.array([[0.5, -0.5]]).astype(dtype)]) is None) is may_narrow


def test_an_invalid_extension_keeps_the_tag(tmp_path):
    (case,) = cases_of(tmp_path, NORM % ("float16", "float32", "reject: true, attrs: {axis: 2}"))
    assert case.tags == ("extension", "invalid")


@pytest.mark.parametrize(("rows", "shapes"), [("N", [(2, 1, 3), (2, 3, 3)]), (1, [(2, 1, 3), (2, 3, 1)])])
def test_a_shape_operand_follows_the_sizes_of_each_run(tmp_path, rows, shapes):
    (case,) = cases_of(tmp_path, RESHAPE % (rows, "false"))
    assert [run.expected[0].shape for run in case.runs] == shapes
    assert (case.tags, case.node.output.shape) == (("dynamic",), None)


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        (LAYER % ("{scale: 4, zero_point: 1}", ""), "a bias has zero point 0"),
        (LAYER % ("{scale: 4}", "attrs: {requantize: single}"), "has no requantization convention"),
        (RESIZE % "outputs: [{quant: {scale: [1], axis: 3}}]", "quantized per tensor"),
        (NORM % ("float64", "float32", ""), "needs scale to be float64"),
        (NORM % ("float16", "float16", ""), "needs bias to be float32"),
        (RESHAPE % (1, "true"), "cannot hold the dimension 'N'"),
    ],
    ids=["zero_point", "convention", "per_channel", "float64", "two_types", "constant"],
)
def test_what_stays_refused(tmp_path, spec, message):
    with pytest.raises(opcert.OpcertError, match=message):
        cases_of(tmp_path, spec)
