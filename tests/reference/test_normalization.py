import mpmath
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from composites import PROFILES, blamed_variants, call_of, exact, interval_of, normal, tags_of
from opcert_core.dtypes import FLOATS
from opcert_reference.definition.constraints import Undefined

SEEDS = st.integers(0, 2**32 - 1)
EPSILON = 2.0**-7


def draw(seed, dtype, **shapes):
    random = np.random.default_rng(seed)
    return {
        name: normal(random.uniform(0.25 if name == "variance" else -2, 3, shape), dtype)
        for name, shape in shapes.items()
    }


def standardized(values, centred=True):
    mean = sum(values.flat) / values.size if centred else 0
    return (values - mean) / mpmath.sqrt(sum((value - mean) ** 2 for value in values.flat) / values.size + EPSILON)


def check(op, inputs, want, **attrs):
    interval, want = interval_of(op, inputs, epsilon=EPSILON, **attrs), np.array(want, np.float64)
    assert interval.accepts(normal(want, inputs["x"].dtype)).all()
    if inputs["x"].dtype == np.float64:
        np.testing.assert_allclose(interval.expected, want, rtol=0, atol=1e-13)


@given(SEEDS, st.sampled_from(FLOATS))
@mpmath.workprec(200)
def test_layer_and_rms_norm_take_all_trailing_axes(seed, dtype):
    inputs = draw(seed, dtype, x=(2, 2, 3), scale=(2, 3), bias=(2, 3))
    x, scale, bias = map(exact, inputs.values())
    check("layer_norm", inputs, [standardized(sample) * scale + bias for sample in x], axis=1)
    del inputs["bias"]
    check("rms_norm", inputs, [standardized(sample, centred=False) * scale for sample in x], axis=-2)


@given(SEEDS, st.sampled_from(FLOATS), st.sampled_from([1, 2, 3, 6]))
@mpmath.workprec(200)
def test_group_norm_takes_consecutive_channels(seed, dtype, groups):
    inputs = draw(seed, dtype, x=(2, 3, 6), scale=6, bias=6)
    x, scale, bias = map(exact, inputs.values())
    want = [np.hstack([standardized(group) for group in np.hsplit(sample, groups)]) * scale + bias for sample in x]
    check("group_norm", inputs, want, groups=groups)


@given(SEEDS, st.sampled_from(FLOATS))
@mpmath.workprec(200)
def test_batch_norm_uses_the_given_statistics(seed, dtype):
    inputs = draw(seed, dtype, x=(2, 3), mean=3, variance=3, scale=3, bias=3)
    x, mean, variance, scale, bias = map(exact, inputs.values())
    check("batch_norm", inputs, (x - mean) / [mpmath.sqrt(one + EPSILON) for one in variance] * scale + bias)


@given(
    SEEDS,
    st.sampled_from(FLOATS),
    st.integers(1, 24),
    st.sampled_from([0, 3, -40]),
    st.sampled_from([(), ["extreme"], ["wide_accumulator"], ["rounded_once"], ["convention"]]),
    st.sampled_from(PROFILES),
)
def test_no_honest_variant_is_blamed(seed, dtype, length, offset, tags, profile):
    inputs = draw(seed, dtype, x=(40, length), scale=length, bias=length)
    inputs["x"][:20].sort()
    inputs["x"] = normal(inputs["x"].astype(np.float64) + offset, dtype)
    assert blamed_variants(call_of("layer_norm", inputs, tags, profile)) == []
    assert blamed_variants(call_of("rms_norm", {"x": inputs["x"]}, tags, profile)) == []


WRONG = {
    "no_epsilon": lambda x, d: d / x.std(-1, keepdims=True),
    "epsilon_outside_the_root": lambda x, d: d / (x.std(-1, keepdims=True) + 1e-5),
    "sample_variance": lambda x, d: d / np.sqrt(x.var(-1, keepdims=True, ddof=1) + 1e-5),
    "tail_not_in_the_variance": lambda x, d: d / np.sqrt((d[:, :-1] ** 2).sum(-1, keepdims=True) / 257 + 1e-5),
    "tail_not_in_the_mean": lambda x, d: (d + x[:, -1:] / 257) / np.sqrt(x.var(-1, keepdims=True) + 1e-5),
    "half_statistics": lambda x, d: d / np.sqrt(x.var(-1, keepdims=True) + 1e-5).astype(np.float16),
}


@pytest.mark.parametrize("fault", WRONG)
def test_a_slightly_wrong_kernel_fails(fault):
    x = np.random.default_rng(0).uniform(-0.1, 0.1, (4, 257)).astype(np.float32)
    interval, deviations = interval_of("layer_norm", {"x": x}), x - x.mean(-1, keepdims=True)
    assert interval.accepts(deviations / np.sqrt(x.var(-1, keepdims=True) + 1e-5)).all()
    assert not interval.accepts(WRONG[fault](x, deviations)).all()


def test_one_pass_variance_fails_only_under_extreme():
    x = np.float32([40000, 40001, 40002, 40003])
    with np.errstate(all="ignore"):
        one_pass = (x - x.mean()) / np.sqrt((x * x).mean() - x.mean() ** 2 + np.float32(1e-5))
    assert interval_of("layer_norm", {"x": x}).accepts(one_pass).all()
    interval = interval_of("layer_norm", {"x": x}, tags={"extreme"})
    assert not interval.accepts(one_pass).any()
    assert np.all(interval.hi - interval.lo < 0.1)
    assert tags_of("layer_norm", {"x": x}, tags={"extreme"}) == {"convention"}
    assert tags_of("layer_norm", {"x": np.float32([-4e4, 1e4, 3e4])}, tags={"extreme"}) == set()


def test_float64_may_be_normalized_in_float32_except_under_convention():
    x = np.random.default_rng(0).uniform(-1, 2, (4, 33))
    single = x.astype(np.float32)
    y = ((single - single.mean(-1, keepdims=True)) / np.sqrt(single.var(-1, keepdims=True) + 1e-5)).astype(np.float64)
    assert interval_of("layer_norm", {"x": x}).accepts(y).all()
    assert not interval_of("layer_norm", {"x": x}).accepts(y * 1.0001).all()
    assert not interval_of("layer_norm", {"x": x}, tags={"convention"}).accepts(y).any()
    assert tags_of("layer_norm", {"x": x}) == set()


def test_float64_data_that_float32_cannot_resolve_is_held_to_float64():
    x = 1e4 + np.array([-1.0, 1.0])
    interval = interval_of("layer_norm", {"x": x}, epsilon=0)
    assert tags_of("layer_norm", {"x": x}) == {"convention"}
    np.testing.assert_allclose(interval.ends, [[-1, 1]] * 2, atol=1e-6)


def test_batch_norm_may_fold_but_not_lose_precision():
    x, mean, variance = np.float32([[1000.3], [999.1]]), np.float32([1000]), np.float32([0.7])
    interval = interval_of("batch_norm", {"x": x, "mean": mean, "variance": variance}, epsilon=0)
    gain = 1 / np.sqrt(variance)
    assert interval.accepts(x * gain - mean * gain).all()
    assert not interval.accepts((x - mean) * gain + np.float32(1e-3)).any()


@pytest.mark.parametrize(("x", "epsilon"), [([2, 2], 0), ([1, 2], -1e-5), ([1e30, -1e30], 1e-5)])
def test_a_zero_divisor_a_negative_epsilon_and_overflow_are_undefined(x, epsilon):
    with pytest.raises(Undefined):
        interval_of("layer_norm", {"x": np.float32(x)}, epsilon=epsilon)
