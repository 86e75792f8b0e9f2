import ml_dtypes
import numpy as np
import pytest

from opcert_core.acceptance import compare
from opcert_core.interval import Interval

NAN, INF = np.nan, np.inf


@pytest.mark.parametrize("dtype", [np.float16, ml_dtypes.bfloat16, np.float32, np.float64])
@pytest.mark.parametrize(
    ("expected", "lo", "hi", "nan_ok", "got", "passes"),
    [
        (2, 1, 4, False, 1, True),
        (2, 1, 4, False, 4, True),
        (2, 1, 4, False, 4.5, False),
        (2, 1, 4, False, NAN, False),
        (2, 1, 4, True, NAN, True),
        (2, 1, 4, True, 5, False),
        (NAN, NAN, NAN, False, NAN, True),
        (NAN, NAN, NAN, False, 0, False),
        (INF, INF, INF, False, INF, True),
        (INF, INF, INF, False, 60000, False),
        (0.0, 0.0, 0.0, False, -0.0, True),
    ],
)
def test_the_check(dtype, expected, lo, hi, nan_ok, got, passes):
    interval = Interval(*(np.array([value], dtype) for value in (expected, lo, hi)), np.array([nan_ok]))
    comparison = compare([interval], [np.array([got], dtype)])
    assert (comparison.problem is None) == passes
    assert (comparison.error_ratio <= 1) == passes


def test_integers_never_pass_through_floats():
    comparison = compare([Interval(np.array([2**53 + 1]))], [np.array([2**53])])
    assert "got 9007199254740992, expected 9007199254740993 (exact)" in comparison.problem
    assert comparison.error_ratio is None


def test_the_error_ratio_uses_the_allowance_on_the_side_of_the_error():
    interval = Interval(np.array([2.0, 2.0]), np.array([1.0, 1.0]), np.array([6.0, 6.0]))
    assert compare([interval], [np.array([3.0, 1.5])]).error_ratio == 0.5


def test_a_failure_says_where_the_wrong_elements_lie_and_which_is_worst():
    expected = np.full((1, 6, 4, 3), 17, np.float32)
    got = expected.copy()
    got[0, 0] += 1
    got[0, 0, 1, 2] = 41
    comparison = compare([Interval(expected)], [got], ("batch", "row", "column", "channel"))
    assert comparison.problem.splitlines() == [
        "output 0: 12 of 72 elements are outside their interval, all in row 0",
        "worst at [0, 0, 1, 2]: got 41.0, expected 17.0 (exact)",
    ]
    assert comparison.mismatch.along[1] == "900000"
    assert len(comparison.mismatch.samples) == 8


def test_a_true_that_is_not_the_byte_one_fails():
    expected = np.array([True, False])
    assert "the byte 255" in compare([Interval(expected)], [np.array([255, 0], np.uint8).view(bool)]).problem
