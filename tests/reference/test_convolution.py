from fractions import Fraction

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from opcert_core.node import Quant
from opcert_reference.definition.constraints import Undefined
from products import integers, interval_of, variants_of

generators = st.integers(0, 2**32).map(np.random.default_rng)


@st.composite
def geometries(draw, rank):
    """The sizes, the window and the attributes of a convolution whose window fits."""

    def per_axis(low, high):
        return [draw(st.integers(low, high)) for _ in range(rank)]

    window, strides, dilations = per_axis(1, 3), per_axis(1, 4), per_axis(1, 2)
    padding = draw(st.sampled_from(["VALID", "SAME", np.transpose([per_axis(0, 2), per_axis(0, 2)]).tolist()]))
    least = [1 if padding == "SAME" else (k - 1) * d + 1 for k, d in zip(window, dilations, strict=True)]
    sizes = [size + more for size, more in zip(least, per_axis(0, 8 // rank), strict=True)]
    return sizes, window, {"strides": strides, "dilations": dilations, "padding": padding}


def starts(size, span, stride, padding):
    """Where each window begins, in the coordinates of the unpadded input."""
    if padding == "SAME":
        count = -(-size // stride)
        before = max((count - 1) * stride + span - size, 0) // 2
        return [place * stride - before for place in range(count)]
    before, after = (0, 0) if padding == "VALID" else padding
    return list(range(-before, size + after - span + 1, stride))


def by_loops(x, filter, groups, strides, dilations, padding):
    *window, depth, units = filter.shape
    sizes = x.shape[1:-1]
    paddings = [padding] * len(sizes) if isinstance(padding, str) else padding
    axes = zip(sizes, window, strides, dilations, paddings, strict=True)
    origins = [starts(size, (k - 1) * d + 1, stride, pads) for size, k, stride, d, pads in axes]
    y = np.zeros((len(x), *map(len, origins), units))
    for place in np.ndindex(y.shape[1:-1]):
        for tap in np.ndindex(*window):
            pixel = [origin[p] + k * d for origin, p, k, d in zip(origins, place, tap, dilations, strict=True)]
            if all(0 <= i < size for i, size in zip(pixel, sizes, strict=True)):
                for unit, channel in np.ndindex(units, depth):
                    first = unit // (units // groups) * depth
                    y[:, *place, unit] += x[:, *pixel, first + channel] * filter[*tap, channel, unit]
    return y


def assert_exactly(interval, want):
    """The answer is `want`, and no other integer passes."""
    assert all((np.abs(end - want) < 0.01).all() for end in interval.ends)
    np.testing.assert_array_equal(interval.expected, want.astype(interval.expected.dtype), strict=True)


@pytest.mark.parametrize(("op", "rank"), [("conv2d", 2), ("conv3d", 3)])
@given(data=st.data(), groups=st.integers(1, 2), rng=generators)
def test_a_convolution_matches_plain_loops(op, rank, data, groups, rng):
    sizes, window, attrs = data.draw(geometries(rank))
    x, filter, bias = integers(rng, 2, *sizes, 2 * groups), integers(rng, *window, 2, 4), integers(rng, 4)
    want = np.clip(by_loops(x, filter, groups, **attrs) + bias, 0, None)
    assert_exactly(interval_of(op, x, filter, bias, groups=groups, activation="relu", **attrs), want)


@pytest.mark.parametrize("groups", [1, 2])
def test_a_large_convolution_is_its_rows_one_by_one(groups):
    rng = np.random.default_rng(0)
    x, filter = (rng.uniform(-1, 1, shape).astype(np.float32) for shape in [(2, 41, 40, 8), (3, 2, 8 // groups, 16)])
    x[0, :, 0, 0] = 1  # The interval depends on the largest input, which each row now holds.
    whole = interval_of("conv2d", x, filter, groups=groups)
    rows = [interval_of("conv2d", x[:, top : top + 3], filter, groups=groups) for top in range(39)]
    for end in ("expected", "lo", "hi"):
        np.testing.assert_array_max_ulp(getattr(whole, end), np.concatenate([getattr(row, end) for row in rows], 1))


@pytest.mark.parametrize("zeroed", [0, 1])
def test_zeros_in_one_output_channel_leave_the_others_intervals_alone(zeroed):
    rng = np.random.default_rng(0)
    x, *weights = (rng.uniform(1, 2, shape).astype(np.float32) for shape in [(1, 4, 4, 2), (3, 3, 2, 3), (3,)])
    x[0, 1] = 0
    dense = interval_of("conv2d", x, *weights, padding="SAME")
    weights[zeroed][..., 0] = 0
    sparse = interval_of("conv2d", x, *weights, padding="SAME")
    np.testing.assert_array_equal(np.array(dense.ends)[..., 1:], np.array(sparse.ends)[..., 1:])


@given(geometries(2), st.integers(1, 3), generators)
def test_a_depthwise_output_channel_reads_one_input_channel(geometry, multiplier, rng):
    sizes, window, attrs = geometry
    x, filter = integers(rng, 1, *sizes, 2), integers(rng, 1, *window, 2 * multiplier)
    alone = [
        by_loops(x[..., unit // multiplier, None], filter[0, ..., unit, None, None], 1, **attrs)
        for unit in range(2 * multiplier)
    ]
    assert_exactly(interval_of("depthwise_conv2d", x, filter, **attrs), np.concatenate(alone, axis=-1))


@given(geometries(2), generators, st.data())
def test_a_transposed_convolution_is_the_gradient_of_the_plain_one(geometry, rng, data):
    sizes, window, attrs = geometry
    extra = [0 if attrs["padding"] == "SAME" else data.draw(st.integers(0, s - 1)) for s in attrs["strides"]]
    x, filter = integers(rng, 1, *sizes, 2), integers(rng, *window, 2, 3)
    try:
        y = interval_of("transpose_conv2d", x, filter, output_padding=extra, **attrs).expected
    except Undefined:
        assume(False)
    # Each image of this batch holds a single 1, so that the plain convolution gives its whole Jacobian.
    basis = np.eye(y.size).reshape(y.size, *y.shape[1:])
    jacobian = by_loops(basis, filter.swapaxes(2, 3), 1, **attrs)
    assert jacobian.shape[1:] == x.shape[1:]
    np.testing.assert_array_equal(y.ravel(), (jacobian * x).sum(axis=(1, 2, 3)))


def requantizing(accumulators, scales, convention):
    """The interval and the variants of a pointwise convolution whose accumulators are those given."""
    units = len(accumulators)
    operands = np.zeros((1, 1, 1, 1), np.int8), np.ones((1, 1, 1, units), np.int8), np.array(accumulators, np.int32)
    a, b, c = (float(np.float32(scale)) for scale in scales)
    options = {"quants": (Quant(a), Quant(b), Quant(a * b)), "output": Quant(c), "requantize": convention}
    return interval_of("conv2d", *operands, **options), variants_of("conv2d", *operands, **options)


ACCUMULATORS = [-6, -2, -1, 1, 2, 5, 6, 10]
QUARTERED = {
    "double": [-2, -1, 0, 1, 1, 2, 2, 3],
    "double_up": [-1, 0, 0, 1, 1, 2, 2, 3],
    "single": [-1, 0, 0, 0, 1, 1, 2, 3],
    "float": [-2, 0, 0, 0, 0, 1, 2, 2],
}


@pytest.mark.parametrize("convention", QUARTERED)
def test_a_demanded_convention_gives_its_known_answers(convention):
    interval, variants = requantizing(ACCUMULATORS, (0.5, 0.5, 1), convention)
    assert interval.lo is None
    assert interval.expected.ravel().tolist() == QUARTERED[convention]
    assert [output.ravel().tolist() for output in variants.values()] == [QUARTERED[convention]]


def test_any_convention_admits_the_known_answers_and_no_others():
    interval, _ = requantizing(ACCUMULATORS, (0.5, 0.5, 1), "any")
    assert interval.lo.ravel().tolist() == np.min(list(QUARTERED.values()), axis=0).tolist()
    assert interval.hi.ravel().tolist() == np.max(list(QUARTERED.values()), axis=0).tolist()


@given(st.floats(0.5, 1), st.integers(-23, 4), generators)
def test_the_conventions_stay_near_the_real_result_and_match_the_kernels(fraction, exponent, rng):
    scales = [float(np.float32(scale)) for scale in (0.037 * fraction, 0.011, 0.037 * 0.011 / 2.0**exponent)]
    multiplier = Fraction(scales[0]) * Fraction(scales[1]) / Fraction(scales[2])
    accumulators = (rng.integers(-250, 250, 32) / 2 / float(multiplier)).astype(int).tolist()
    lo, hi = (end.ravel().tolist() for end in requantizing(accumulators, scales, "any")[0].ends)
    for accumulator, least, greatest in zip(accumulators, lo, hi, strict=True):
        assert accumulator * multiplier - 0.7501 <= least <= greatest <= accumulator * multiplier + 0.7501
    for convention in QUARTERED:
        interval, variants = requantizing(accumulators, scales, convention)
        assert interval.accepts(variants[f"requantized_{convention}"]).all()


def test_quantized_padding_holds_the_zero_point():
    x, filter = np.full((1, 1, 2, 1), 103, np.uint8), np.full((1, 3, 1, 1), 7, np.uint8)
    quants = Quant(0.5, 100), Quant(2.0, 5)
    got = interval_of("conv2d", x, filter, quants=quants, output=Quant(1.0, 10), padding="SAME")
    assert_exactly(got, np.full((1, 1, 2, 1), 10 + 2 * 3 * 2))
