import math
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from one_operand import ends, interval
from opcert_core.dtypes import FLOATS, INTEGERS, float_format, integer_range
from opcert_core.node import Quant
from opcert_core.places import Problem
from opcert_reference.definition.constraints import Undefined

SCALES = st.floats(2.0**-10, 4, width=32)


def rounded(value, dtype):
    """To nearest, with ties to even as Python rounds a fraction."""
    form, value = float_format(np.dtype(dtype)), Fraction(value)
    power = max(abs(value), Fraction(form.tiny))
    exponent = power.numerator.bit_length() - power.denominator.bit_length()
    spacing = Fraction(2) ** (exponent - (power < Fraction(2) ** exponent) + 1 - form.precision)
    result = round(value / spacing) * spacing
    return float(result) if abs(result) <= form.max else math.copysign(math.inf, value)


def near_ties(dtype, bits):
    """Integers below 2**bits that lie on, or next to, the middle between two values of `dtype`."""
    precision = float_format(dtype).precision
    return st.builds(
        lambda mantissa, shift, nudge: ((2 * mantissa + 1) << shift) + nudge,
        st.integers(2 ** (precision - 1), 2**precision - 2),
        st.integers(0, bits - precision - 1),
        st.integers(-1, 1),
    )


@pytest.mark.parametrize("to", FLOATS, ids=str)
@given(st.data())
def test_a_wide_integer_is_rounded_once_or_by_way_of_wider_floats(to, data):
    value = data.draw(near_ties(to, 63))
    for number, dtype in ((value, np.int64), (-value, np.int64), (2 * value + 1, np.uint64)):
        ways = [number, float(number)]
        ways += [rounded(way, "float32") for way in ways if to.itemsize == 2]
        results = [rounded(way, to) for way in ways]
        assert ends("cast", np.array(number, dtype), to=to.name) == (min(results), max(results))


@pytest.mark.parametrize("to", FLOATS[:3], ids=str)
@given(st.data(), st.integers(-190, 90) | st.integers(-70, -30))
def test_a_float64_is_rounded_once_or_by_way_of_float32(to, data, exponent):
    value = math.ldexp(data.draw(near_ties(to, 53)), exponent)
    single = rounded(value, "float32")
    results = [rounded(value, to), single if math.isinf(single) else rounded(single, to)]
    assert ends("cast", np.array(value), to=to.name, tags=["subnormal"]) == (min(results), max(results))


def test_only_a_value_that_float32_rounds_to_the_edge_may_overflow_early():
    assert ends("cast", np.array([65519.9999, 65519.9]), to="float16") == ([65504, 65504], [math.inf, 65504])


@pytest.mark.parametrize(
    ("x", "to", "cut", "nearest"),
    [
        (np.float32(1 + 2.0**-7 * 0.75), "bfloat16", 1, 1 + 2.0**-7),
        (np.float32(-1 - 2.0**-8), "bfloat16", -1 - 2.0**-7, -1),
        (np.float32(-70000), "float16", -65504, -math.inf),
        (np.int64(2**63 - 1), "float64", 2.0**63 - 1024, 2.0**63),
        (np.int64(1 - 2**63), "float32", 2.0**39 - 2.0**63, -(2.0**63)),
        (np.int64(-(2**63)), "float32", -(2.0**63), -(2.0**63)),
    ],
)
def test_a_cast_may_drop_bits_only_under_truncation(x, to, cut, nearest):
    assert ends("cast", x, to=to, profile="truncation") == (min(cut, nearest), max(cut, nearest))
    assert ends("cast", x, to=to, profile="tf32+fast_math+bf16_products+fp8_accumulator") == (nearest, nearest)


def test_a_subnormal_result_may_be_flushed_unless_the_tag_forbids_it():
    assert ends("cast", np.float32(2.0**-20), to="float16") == (0, 2.0**-20)
    assert ends("cast", np.float32(2.0**-20), to="float16", tags=["subnormal"]) == (2.0**-20, 2.0**-20)


@given(st.sampled_from(INTEGERS), st.floats(-300, 300) | st.floats(-(2.0**65), 2.0**65) | st.just(2.0**63))
def test_a_float_is_truncated_or_out_of_range(to, value):
    least, greatest = integer_range(to)
    if least <= math.trunc(value) <= greatest:
        assert ends("cast", np.array(value), to=to.name) == (math.trunc(value),) * 2
    else:
        with pytest.raises(Undefined):
            interval("cast", np.array(value), to=to.name)


@pytest.mark.parametrize(("x", "to"), [(np.int8(-1), "uint64"), (np.uint64(2**63), "int64"), (np.nan, "int32")])
def test_a_cast_that_loses_the_value_is_undefined(x, to):
    with pytest.raises(Undefined):
        interval("cast", x, to=to)


@given(st.floats(-200, 200, width=32), SCALES, st.integers(-128, 127))
def test_quantize_allows_only_the_nearest_step_except_at_a_tie(value, scale, zero_point):
    steps = Fraction(value) / Fraction(scale) + zero_point
    lo, hi = ends("quantize", np.float32(value), output=("int8", Quant(scale, zero_point)))
    clamped = min(max(steps, -128), 127)
    assert lo <= round(clamped) <= hi
    assert max(clamped - lo, hi - clamped) < 0.5002


def test_a_tie_may_go_either_way_and_infinity_saturates():
    x = np.array([0.75, -0.25, np.inf, -np.inf], np.float32)
    assert ends("quantize", x, output=("uint8", Quant(0.5, 10))) == ([11, 9, 255, 0], [12, 10, 255, 0])


def test_a_quotient_may_be_measured_from_the_lower_end_of_the_range():
    near, clear = np.float32(0.499), np.float32(0.47)
    assert near + np.float32(32768) == 32768.5
    assert ends("quantize", np.array([near, clear]), output=("int16", Quant(1.0))) == ([0, 0], [1, 0])
    assert ends("quantize", near, output=("int8", Quant(1.0))) == (0, 0)


def test_an_estimated_reciprocal_needs_fast_math():
    options = {"x": np.float32(30000), "output": ("int16", Quant(1.0))}
    assert ends("quantize", profile="fast_math", **options) == (29985, 30015)
    assert ends("quantize", profile="tf32+truncation+bf16_products+fp8_accumulator", **options) == (30000, 30000)


def test_dequantize_may_round_toward_zero_only_under_truncation():
    scale = 1 + 2.0**-23
    options = {"x": np.int8(3), "quant": Quant(scale)}
    assert ends("dequantize", profile="truncation", **options)[0] <= 3 + 2.0**-22
    assert ends("dequantize", profile="tf32+fast_math", **options) == (rounded(3 * scale, "float32"),) * 2


def test_bytes_may_be_requantized_by_a_multiplier_of_8_fraction_bits():
    """0.013 becomes 3 / 256, which takes 200 to 2.34 and not to 2.6."""
    options = {"x": np.uint8(200), "quant": Quant(0.013), "output": ("uint8", Quant(1.0))}
    assert ends("requantize", **options) == (2, 3)
    assert ends("requantize", requantize="single", **options) == (3, 3)


def test_sixteen_bit_floats_are_quantized_in_their_own_type_unless_the_tag_forbids_it():
    options = {"output": ("int16", Quant(0.046875))}
    lo, hi = ends("quantize", np.float16(-884), **options)
    assert lo <= int(np.float16(-884) / np.float16(0.046875)) <= hi
    assert ends("quantize", np.float16(-884), tags=["wide_accumulator"], **options) == (-18859, -18859)


def test_each_channel_has_its_own_parameters():
    quant = Quant((0.5, 2.0), (1, -3), axis=0)
    reals, stored = [[1, -2], [4, 6]], [[3, -3], [-1, 0]]
    assert ends("quantize", np.array(reals, np.float32), output=("int8", quant)) == (stored, stored)
    assert interval("dequantize", np.array(stored, np.int8), quant=quant).expected.tolist() == reals
    assert ends("requantize", np.array(stored, np.int8), quant=quant, output=("int8", Quant(1.0))) == (reals, reals)
    with pytest.raises(Problem, match="a scale for each index"):
        interval("quantize", np.ones((3, 2), np.float32), output=("int8", quant))


@given(st.integers(-128, 127), SCALES, st.integers(-128, 127))
def test_dequantize_is_correctly_rounded_but_for_the_zero_point(stored, scale, zero_point):
    x = np.int8(stored)
    assert ends("dequantize", x, quant=Quant(scale)) == (rounded(stored * Fraction(scale), "float32"),) * 2
    lo, hi = ends("dequantize", x, quant=Quant(scale, zero_point))
    assert lo <= rounded((stored - zero_point) * Fraction(scale), "float32") <= hi
    assert (
        lo
        <= rounded(stored * Fraction(scale) - Fraction(rounded(zero_point * Fraction(scale), "float32")), "float32")
        <= hi
    )
    assert hi - lo < scale * 1e-4


@given(st.integers(0, 255), SCALES, SCALES)
def test_requantize_admits_the_nearest_step_and_nothing_a_whole_step_away(stored, given_scale, scale):
    steps = min(max((stored - 100) * Fraction(given_scale) / Fraction(scale) - 7, -128), 127)
    lo, hi = ends("requantize", np.uint8(stored), quant=Quant(given_scale, 100), output=("int8", Quant(scale, -7)))
    assert lo <= round(steps) <= hi
    assert max(steps - lo, hi - steps) < 0.81


@pytest.mark.parametrize(
    ("convention", "lo", "hi"),
    [
        ("any", [-2, 0, 1, 2], [-1, 1, 2, 2]),
        ("double", [-2, 1, 2, 2], [-2, 1, 2, 2]),
        ("float", [-2, 0, 2, 2], [-2, 0, 2, 2]),
    ],
)
def test_requantize_follows_the_convention_that_is_demanded(convention, lo, hi):
    x = np.array([-6, 1, 6, 8], np.int8)
    assert ends("requantize", x, quant=Quant(1.0), output=("int8", Quant(4.0)), requantize=convention) == (lo, hi)
