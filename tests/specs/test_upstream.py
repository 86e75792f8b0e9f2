"""The cases that come from other projects' tests are all there."""

from collections import Counter

import pytest

import opcert


@pytest.fixture
def upstream(standard_archives):
    return lambda family: [case for case in opcert.load(standard_archives(family)) if "/upstream_" in case.id]


@pytest.mark.xdist_group("roll")
def test_roll(upstream):
    cases = upstream("roll")
    assert Counter(case.node.inputs["shift"].value is not None for case in cases) == {True: 86, False: 94}
    assert sum(case.node.inputs["x"].shape == (None, 8, 4) for case in cases) == 8


@pytest.mark.xdist_group("convolution")
def test_convolutions(upstream):
    assert Counter((case.op, case.dtype) for case in upstream("convolution")) == {
        ("conv2d", "float32"): 11,
        ("depthwise_conv2d", "float32"): 3,
        ("depthwise_conv2d", "uint8"): 4,
    }


@pytest.mark.xdist_group("convolution")
@pytest.mark.parametrize("kernels", ["reference", "optimized", "xnnpack"])
def test_depthwise_cases_pass_on_every_litert_kernel_set(standard_archives, kernels):
    archives = standard_archives("convolution")
    selection = {"ids": "*/upstream_*", "ops": "depthwise_conv2d"}
    results = opcert.run(archives, backend="litert", options={"kernels": kernels}, jobs=1, **selection)
    assert [case.verdict for case in results.cases] == ["pass"] * 7


@pytest.mark.xdist_group("data_formats")
def test_data_formats(upstream):
    rows = {"data_format_dim_map": 28, "data_format_vec_permute": 10}
    wanted = {(op, dtype): count for op, count in rows.items() for dtype in ("int32", "int64")}
    assert Counter((case.op, case.dtype) for case in upstream("data_formats")) == wanted


@pytest.mark.xdist_group("weights")
def test_weights(upstream):
    rows = {("core",): 8, ("dynamic",): 8, ("invalid",): 7, ("dynamic", "invalid"): 7}
    wanted = {(op, tags): count for op in ("broadcast_weights", "assert_broadcastable") for tags, count in rows.items()}
    assert Counter((case.op, case.tags) for case in upstream("weights")) == wanted
