import math
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from opcert_core.dtypes import FLOATS
from opcert_core.node import Quant
from opcert_reference.definition.constraints import Undefined
from products import interval_of, variants_of

generators = st.integers(0, 2**32).map(np.random.default_rng)


@st.composite
def geometries(draw):
    def pair(low, high):
        return [draw(st.integers(low, high)) for _ in range(2)]

    window = pair(1, 4)
    pads = [pair(0, size - 1) for size in window]
    padding = draw(st.sampled_from(["VALID", "SAME", pads, pads]))
    return {"window": window, "strides": pair(1, 4), "padding": padding, "ceil_mode": draw(st.booleans())}


def taps_by_window(size, axis, window, strides, padding, ceil_mode, dilations=(1, 1)):
    """For each window along an axis, the places of its taps that lie in the input or in its padding."""
    span, stride = (window[axis] - 1) * dilations[axis] + 1, strides[axis]
    if padding == "SAME":
        total = max((math.ceil(size / stride) - 1) * stride + span - size, 0)
        before, after = total // 2, total - total // 2
    else:
        before, after = (0, 0) if padding == "VALID" else padding[axis]
    count = (math.ceil if ceil_mode else math.floor)((size + before + after - span) / stride) + 1
    origins = [place * stride - before for place in range(count) if place * stride - before < size]
    return [list(range(origin, min(origin + span, size + after), dilations[axis])) for origin in origins]


def by_loops(image, reduce, **attrs):
    """`reduce` is given a window's values, and how many taps it has with those in the padding."""
    height, width = image.shape
    return [
        [
            reduce(
                [image[i, j].item() for i in rows for j in columns if 0 <= i < height and 0 <= j < width],
                len(rows) * len(columns),
            )
            for columns in taps_by_window(width, 1, **attrs)
        ]
        for rows in taps_by_window(height, 0, **attrs)
    ]


def ends(interval):
    return (end[0, :, :, 0] for end in interval.ends)


@given(geometries(), st.lists(st.integers(1, 2), min_size=2, max_size=2), generators)
def test_max_pooling_matches_plain_loops(attrs, dilations, rng):
    image = rng.integers(-(2**62), 0, rng.integers(7, 11, 2))
    lo, hi = ends(interval_of("max_pool2d", image[None, :, :, None], dilations=dilations, **attrs))
    assert lo.tolist() == hi.tolist() == by_loops(image, lambda values, _: max(values), dilations=dilations, **attrs)


def means(image, counted, **attrs):
    def mean(values, taps):
        return sum(map(Fraction, values)) / (taps if counted else len(values))

    return np.array(by_loops(image, mean, **attrs), object)


@given(geometries(), st.booleans(), generators)
def test_average_pooling_closely_encloses_the_exact_mean(attrs, counted, rng):
    image = rng.uniform(1, 2, rng.integers(4, 8, 2)).astype(np.float32)
    lo, hi = ends(interval_of("avg_pool2d", image[None, :, :, None], count_include_pad=counted, **attrs))
    exact = means(image, counted, **attrs).astype(float)
    assert lo.shape == exact.shape
    assert np.all((lo < exact) & (exact < hi))
    assert np.all(hi - lo <= 2 * (math.prod(attrs["window"]) + 3.01) * 2.0**-24 * exact)


@given(geometries(), st.booleans(), generators)
def test_a_quantized_mean_is_the_nearest_step_or_that_of_two_roundings(attrs, counted, rng):
    image = rng.integers(0, 256, rng.integers(4, 8, 2)).astype(np.uint8)
    options = {"quants": [Quant(0.1, 200)], "count_include_pad": counted}
    lo, hi = ends(interval_of("avg_pool2d", image[None, :, :, None], **options, **attrs))
    exact = (means(image.astype(int) - 200, counted, **attrs) + 200).astype(float)
    assert np.all((lo <= np.rint(exact)) & (np.rint(exact) <= hi))
    assert np.all((exact - 0.75 <= lo) & (hi <= exact + 0.75))


def test_a_quantized_mean_may_not_be_truncated():
    x = np.array([1, 1, 1, 0], np.int8).reshape(1, 2, 2, 1)
    assert [end.item() for end in interval_of("avg_pool2d", x, quants=[Quant(0.1)], window=[2, 2]).ends] == [1, 1]


@pytest.mark.parametrize("dtype", FLOATS, ids=str)
def test_every_formulation_passes_on_constant_data_where_errors_add_up(dtype):
    x = np.broadcast_to(np.linspace(1, 2, 257), (1, 6, 8, 257)).astype(dtype)
    attrs = {"window": [5, 7], "padding": "SAME"}
    interval = interval_of("avg_pool2d", x, **attrs)
    assert {name for name, y in variants_of("avg_pool2d", x, **attrs).items() if not interval.accepts(y).all()} == set()


def test_a_reciprocal_of_half_precision_fails():
    interval = interval_of("avg_pool2d", np.ones((1, 3, 3, 1), np.float32), window=[3, 3])
    assert not interval.accepts(np.full((1, 1, 1, 1), 9 * float(np.float16(1 / 9)), np.float32)).any()


def test_nan_wins_and_padding_never_does():
    x = np.array([-np.inf, -np.inf, 1, np.nan], np.float32).reshape(1, 1, 4, 1)
    got = interval_of("max_pool2d", x, window=[1, 2], padding=[[0, 0], [1, 1]]).expected
    np.testing.assert_array_equal(got.ravel(), [-np.inf, -np.inf, 1, np.nan, np.nan])


@pytest.mark.parametrize("op", ["max_pool2d", "avg_pool2d"])
@pytest.mark.parametrize("attrs", [{"window": [1, 2], "padding": [[0, 0], [2, 0]]}, {"window": [1, 5]}])
def test_a_window_of_only_padding_or_one_that_does_not_fit_is_undefined(op, attrs):
    with pytest.raises(Undefined):
        interval_of(op, np.ones((1, 1, 4, 1), np.float32), **attrs)
