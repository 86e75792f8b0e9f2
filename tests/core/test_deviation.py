import math

import numpy as np
import pytest

from opcert_core.deviation import Deviation, deviation_of
from opcert_core.interval import Interval

RIGHT = np.array([0, 2, 4, 8], np.float32)


def deviation(got, dtype=np.float32):
    return deviation_of([Interval(RIGHT)], [np.array(got, dtype)])


@pytest.mark.parametrize(
    ("got", "worst", "total"),
    [
        ([0, 2, 4, 8], 0, 0),
        ([0, 2, 4, 9], 1 / 8, 1 / 8),
        ([1, 2, 4, 8], 1 / 4, 1 / 4),
        ([0, 0, 0, 0], 1, 2.5),
        ([0, 2, 404, 8], 100, 1),
        ([0, 2, math.nan, 8], math.inf, 1),
        ([0, 2], math.inf, math.inf),
    ],
)
def test_an_error_is_relative_to_the_element_or_the_median(got, worst, total):
    assert deviation(got) == Deviation(worst, total)


def test_the_values_of_an_output_of_the_wrong_dtype_are_still_measured():
    assert deviation([0, 0, 0, 0], np.float64).exceeds(deviation(RIGHT, np.float64))


@pytest.mark.parametrize(
    ("known", "now", "worse"),
    [
        ([0, 2, 4, 8.000001], [0, 2, 4, 8.000003], False),
        ([0, 2, 4, 8.000001], [0, 2, 4, 8.001], True),
        ([0, 2, 4, 0], [0, 0, 0, 0], True),
        ([0, 2, 4, 4], [0, 2, 4, 0], True),
        ([0, 0, 0, 0], [0, 2, 4, 0], False),
        ([math.nan, 2, 4, 8], [math.nan, 0, 0, 0], True),
    ],
)
def test_noise_is_not_worse_but_a_larger_or_wider_error_is(known, now, worse):
    assert deviation(now).exceeds(deviation(known)) == worse


def test_the_noise_of_a_long_output_may_double_but_not_grow_tenfold():
    def off_by(error):
        return deviation_of([Interval(np.ones(65536))], [np.full(65536, 1 + error)])

    assert not off_by(4e-6).exceeds(off_by(2e-6))
    assert off_by(2e-5).exceeds(off_by(2e-6))
