import mpmath
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from composites import PROFILES, blamed_variants, call_of, exact, interval_of, normal
from opcert_core.dtypes import BFLOAT16, FLOATS
from opcert_core.node import Quant
from opcert_reference.definition.evaluation import evaluate
from opcert_reference.definition.record import Call, OutputType
from opcert_reference.definition.registry import find_operator

LOGITS = np.random.default_rng(0).uniform(-2, 2, (5, 33)).astype(np.float32)


def plain(x):
    terms = np.exp(x - x.max(-1, keepdims=True))
    return terms / terms.sum(-1, keepdims=True)


@given(st.lists(st.floats(-60, 60), min_size=1, max_size=9), st.sampled_from(FLOATS), st.booleans())
def test_the_true_result_is_expected(row, dtype, logarithmic):
    x = normal(row, dtype)
    with mpmath.workprec(300):
        terms = [mpmath.exp(value) for value in exact(x)]
        shares = [term / sum(terms) for term in terms]
        want = np.array([float(mpmath.log(share) if logarithmic else share) for share in shares])
    interval = interval_of("log_softmax" if logarithmic else "softmax", {"x": x})
    assert interval.accepts(normal(want, dtype)).all()
    if dtype == np.float64:
        np.testing.assert_allclose(interval.expected, want, rtol=1e-13, atol=1e-15)


@given(
    st.lists(st.floats(-12, 12), min_size=1, max_size=24),
    st.sampled_from([0, 7, -300]),
    st.sampled_from(FLOATS),
    st.sampled_from(["softmax", "log_softmax"]),
    st.sampled_from([(), ["extreme"], ["wide_accumulator"], ["rounded_once"], ["convention"]]),
    st.sampled_from(PROFILES),
)
def test_no_honest_variant_is_blamed(row, offset, dtype, op, tags, profile):
    x = normal(np.add([row, sorted(row)], offset), dtype)
    assert blamed_variants(call_of(op, {"x": x}, tags, profile)) == []


def test_only_the_given_axis_is_normalized():
    x = np.log(np.array([[[1, 2], [3, 6]], [[4, 1], [1, 4]]], np.float64))
    want = [[[0.25, 0.25], [0.75, 0.75]], [[0.8, 0.2], [0.2, 0.8]]]
    np.testing.assert_allclose(interval_of("softmax", {"x": x}, axis=1).expected, want)


@pytest.mark.parametrize(
    "wrong",
    [
        pytest.param(lambda x: plain(x) * np.float32(1 + 2**-14), id="inexact_reciprocal"),
        pytest.param(lambda x: plain(x.astype(np.float16).astype(np.float32)), id="half_input"),
        pytest.param(lambda x: np.exp(x) / np.exp(x[:, :32]).sum(-1, keepdims=True), id="dropped_tail"),
        pytest.param(lambda x: np.exp(x) / (np.exp(x).sum(-1, keepdims=True) + np.float32(0.01)), id="padded_sum"),
    ],
)
def test_a_slightly_wrong_kernel_fails(wrong):
    for op, finish in (("softmax", np.asarray), ("log_softmax", np.log)):
        interval = interval_of(op, {"x": LOGITS})
        assert interval.accepts(finish(plain(LOGITS))).all()
        assert not interval.accepts(finish(wrong(LOGITS))).all()


def test_the_logarithm_must_not_underflow():
    interval = interval_of("log_softmax", {"x": np.float32([0, -200])})
    assert interval.accepts(np.float32([0, -200])).all()
    assert not interval.accepts(np.float32([0, -np.inf])).all()


def test_the_logarithm_of_a_near_certainty_is_not_rounded_to_zero():
    interval = interval_of("log_softmax", {"x": np.float64([0, -50])})
    np.testing.assert_allclose(interval.expected, [-np.exp(-50), -50], rtol=1e-15)
    assert interval.accepts(np.float64([0, -50])).all()


def test_adding_to_a_large_maximum_fails_only_under_extreme():
    x = np.float32([2**20, 2**20])
    folded = x - (x + np.log(np.float32(2)))
    assert interval_of("log_softmax", {"x": x}).accepts(folded).all()
    assert not interval_of("log_softmax", {"x": x}, tags={"extreme"}).accepts(folded).any()


def test_special_values():
    x = np.float32([[0, -np.inf], [np.nan, 0], [-np.inf, -np.inf], [np.inf, 0]])
    interval = interval_of("softmax", {"x": x})
    np.testing.assert_array_equal(interval.expected, [[1, 0], [np.nan] * 2, [np.nan] * 2, [np.nan, 0]])
    assert interval.accepts(np.full_like(x, np.nan)).all(axis=1).tolist() == [False, True, True, True]


def test_a_long_bfloat16_row_is_blunt_unless_summed_in_32_bits():
    x = np.zeros((2, 8), BFLOAT16)
    softmax = find_operator("softmax")
    assert evaluate(Call(softmax, {"x": np.tile(x, 8)}, {"axis": -1}))[0].blunt
    assert not evaluate(Call(softmax, {"x": x}, {"axis": -1}, tags=frozenset({"wide_accumulator"})))[0].blunt


def test_a_quantized_result_is_within_one_step_and_saturates():
    x = np.int8([[0, 1, 1], [127, -128, -128]])
    output = OutputType(None, Quant(1 / 256, -128))
    (bound,) = evaluate(Call(find_operator("softmax"), {"x": x}, {"axis": -1}, {"x": Quant(np.log(2), 3)}, (output,)))
    assert bound.interval.lo.tolist() == [[-77, -26, -26], [127, -128, -128]]
    assert bound.interval.hi.tolist() == [[-76, -25, -25], [127, -127, -127]]
