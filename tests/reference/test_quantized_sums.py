"""What `requantize: any` admits beyond the named conventions, and what it still refuses."""

import numpy as np
import pytest

from one_operand import ends
from opcert_core.node import Quant
from opcert_core.profile import Allowance, Profile
from opcert_reference.definition.evaluation import evaluate
from opcert_reference.definition.record import Call, OutputType
from opcert_reference.definition.registry import find_operator


def dot(x, y, scales, *, requantize="any", profile="standard"):
    """The ends for a product of two vectors, whose output has the dtype of `x`."""
    attrs = {"transpose_x": False, "transpose_y": False, "requantize": requantize}
    quants = {"x": Quant(scales[0]), "y": Quant(scales[1])}
    output = OutputType(x.dtype, Quant(scales[2]))
    inputs = {"x": x[None], "y": y[:, None]}
    (bound,) = evaluate(Call(find_operator("matmul"), inputs, attrs, quants, (output,), Profile.named(profile)))
    return tuple(end.item() for end in bound.interval.ends)


def test_a_float32_sum_of_dequantized_products_passes_unless_a_convention_is_demanded():
    x, y = np.full(8000, 127, np.int8), np.repeat(np.array([127, -127], np.int8), 4000)
    x[1::2], y[0] = 101, 126
    a, b = np.float32(0.037), np.float32(0.011)
    scales = (float(a), float(b), float(a * b * 3))
    order = np.r_[0:4000, 4000:8000:2, 4001:8000:2]
    drifted = round(float(np.cumsum(((x * a) * (y * b))[order], dtype=np.float32)[-1]) / scales[2])
    lo, hi = dot(x, y, scales)
    assert drifted != -42
    assert lo <= np.clip(drifted, -128, 127) <= hi
    assert dot(x, y, scales, requantize="single") == (-42, -42)


def test_a_short_sum_stays_exact():
    x, y = np.array([100, -7, 31], np.int8), np.array([90, 5, -3], np.int8)
    assert dot(x, y, (0.5, 0.3, 15.0)) == (89, 89)


def test_a_multiplier_of_16_bits_may_tip_a_near_tie_and_one_of_11_may_not():
    multiplier = (20000 - 0.45) / 2**21
    below_tie, clear = np.array([104, 1], np.int8), np.array([103, 1], np.int8)
    y = np.array([124, 54], np.int8)
    assert 12950 * multiplier < 123.5 < 12950 * 20000 / 2**21
    assert dot(below_tie, y, (multiplier, 1.0, 1.0)) == (123, 124)
    assert dot(below_tie, y, (multiplier, 1.0, 1.0), requantize="single") == (123, 123)
    assert dot(below_tie, y, (multiplier * (1 - 2.0**-11), 1.0, 1.0)) == (123, 123)
    assert dot(clear, y, (multiplier, 1.0, 1.0)) == (122, 122)


@pytest.mark.parametrize("allowance", Allowance)
def test_each_allowance_admits_its_own_shortcut(allowance):
    """Both factors cut to 11 bits lose 2^-9, and cut to 8 bits 2^-6. An estimated reciprocal errs by 2^-11."""
    share = {"tf32": 2.0**-9, "bf16_products": 2.0**-6, "fast_math": 2.0**-11}.get(allowance, 0)
    lo, hi = dot(np.array([20000], np.int16), np.array([1], np.int8), (0.75, 1.0, 0.75), profile=allowance)
    assert 20000 * share - 1 < min(20000 - lo, hi - 20000) <= 20000 * share * 1.01 + 1


def test_a_long_mean_admits_a_float32_sum_in_order_but_no_narrow_accumulator():
    x, scale = np.resize(np.array([29000, 28970, 28993], np.int16), 80_000), np.float32(0.037)
    in_order = np.cumsum(x * scale, dtype=np.float32)[-1] / x.size / scale
    lo, hi = ends("reduce_mean", x, quant=Quant(float(scale)))
    assert abs(in_order - x.mean()) > 2
    assert (2**31 - 1) / x.size < lo <= round(float(in_order)) <= hi < x.mean() * 1.005


def test_a_negligible_term_of_an_int16_softmax_may_count_for_two_steps():
    x = np.array([32767] + [-32768] * 100, np.int16)
    lo, hi = ends("softmax", x, quant=Quant(0.01), output=("int16", Quant(2.0**-15)))
    assert 32768 - 210 < lo[0] <= 32768 * 32768 // (32768 + 200)
    assert 2 <= hi[1] <= 6
