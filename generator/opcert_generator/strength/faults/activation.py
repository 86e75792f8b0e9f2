"""Smooth activations, in floats and from quantized tables."""

import math
from dataclasses import replace

import numpy as np

from opcert_core.dtypes import Array, float_format, integer_range
from opcert_generator.strength.faults import Kind, Outputs, fault
from opcert_generator.strength.faults.unary import patched, real_x
from opcert_generator.strength.trial import Trial


def _exp_overflows(t: Trial, factor: int = 1) -> Array:
    """Where `exp(factor * x)` overflows, short of the huge arguments that kernels treat apart."""
    limit = math.log(float_format(t.x.dtype).max)
    return (factor * real_x(t) > limit) & (factor * real_x(t) < 8 * limit)


@fault(Kind.CANCELLATION, needs="arguments a little beyond the overflow of exp")
def quotient_of_overflowed_exponentials(t: Trial) -> Outputs:
    """Divides by exp(x) + 1, or for `tanh` by exp(2x) + 1, and the numerator is infinite too."""
    return patched(t, _exp_overflows(t, 2 if t.call.operator.name == "tanh" else 1), np.nan)


@fault(Kind.CANCELLATION, needs="negative arguments a little beyond the overflow of exp")
def reciprocal_of_overflowed_exponential_refined(t: Trial) -> Outputs:
    """Inverts 1 + exp(-x) by an estimate and a Newton step, which makes NaN of infinity."""
    return patched(t, _exp_overflows(t, -1), np.nan)


@fault(Kind.CANCELLATION, needs="arguments a little beyond the overflow of exp")
def softplus_exponentiates_first(t: Trial) -> Outputs:
    """Computes log(1 + exp(x)) as it is written."""
    return patched(t, _exp_overflows(t), np.inf)


@fault(Kind.CANCELLATION, needs="positive arguments a little beyond the overflow of exp")
def unused_branch_multiplied_by_zero(t: Trial) -> Outputs:
    """Blends its branches with a mask of zeros and ones, though the exponential one overflows."""
    return patched(t, _exp_overflows(t), np.nan)


@fault(Kind.ROUNDING, needs="a sweep of the range in which the function becomes straight")
def asymptote_taken_too_early(t: Trial) -> Outputs:
    """Returns max(x, 0) where that is within 32 eps, relative to x: the threshold of a shorter type."""
    x, gap = real_x(t), (16 if t.x.itemsize == 2 else 64) * float_format(t.x.dtype).unit
    line = np.maximum(x, 0)
    return patched(t, np.abs(t.y.astype(np.float64) - line) < gap * np.abs(x), line)


@fault(Kind.CANCELLATION, needs="large negative arguments, tagged `extreme`")
def gate_never_closes(t: Trial) -> Outputs:
    """Its gate levels off one eps above zero, and so lets a part of a large negative number through."""
    return patched(t, np.isfinite(t.x) & (real_x(t) < -20), real_x(t) * 2 * float_format(t.x.dtype).unit)


@fault(Kind.FAST_PATH, needs="ordinary values")
def gate_is_the_quick_sigmoid(t: Trial) -> Outputs:
    """Shares the kernel of x * sigmoid(1.702 * x)."""
    return patched(t, np.isfinite(t.x), real_x(t) / (1 + np.exp(-1.702 * real_x(t))))


@fault(Kind.ATTRIBUTE, needs="the exact `gelu`, near |x| = 2.7")
def gelu_always_approximates(t: Trial) -> Outputs:
    """Has only the formula with tanh."""
    return None if t.attrs["approximate"] else t.compute(approximate=True)


def _tanh_gelu(t: Trial, root: float, cubic: float) -> Outputs:
    x = real_x(t)
    return patched(t, np.isfinite(x) & t.attrs["approximate"], x / (1 + np.exp(-2 * root * (x + cubic * x**3))))


@fault(Kind.ROUNDING, needs="the approximate `gelu`, near |x| = 2")
def gelu_cubic_coefficient_shortened(t: Trial) -> Outputs:
    """Has 0.0447 for 0.044715."""
    return _tanh_gelu(t, math.sqrt(2 / math.pi), 0.0447)


@fault(Kind.ROUNDING, needs="the approximate `gelu` in float64")
def gelu_constants_are_float32(t: Trial) -> Outputs:
    """Takes the constants of its float64 kernel from the float32 one."""
    return _tanh_gelu(t, float(np.float32(math.sqrt(2 / math.pi))), float(np.float32(0.044715)))


@fault(Kind.CANCELLATION, needs="the approximate `gelu`, on arguments whose cube overflows")
def gelu_cube_overflows(t: Trial) -> Outputs:
    """Hands an infinite cube to a tanh that makes NaN of it."""
    huge = np.isfinite(t.x) & (np.abs(real_x(t)) > np.cbrt(float_format(t.x.dtype).max))
    return patched(t, huge & t.attrs["approximate"], np.nan)


@fault(Kind.ATTRIBUTE, needs="`alpha` other than 1")
def elu_scales_only_the_exponential(t: Trial) -> Outputs:
    """Computes alpha * exp(x) - 1."""
    return patched(t, (t.x < 0) & (t.attrs["alpha"] != 1), t.attrs["alpha"] * np.exp(real_x(t)) - 1)


@fault(Kind.ATTRIBUTE, needs="`alpha` above 1, and small negative values")
def elu_takes_the_greater_branch(t: Trial) -> Outputs:
    """Computes max(x, alpha * (exp(min(x, 0)) - 1)), which is right only up to an `alpha` of 1."""
    return np.maximum(t.x, t.y)


@fault(Kind.ATTRIBUTE, needs="a negative `alpha`")
def negative_branch_capped_at_zero(t: Trial) -> Outputs:
    """Adds max(x, 0) and the negative branch, of which it takes the minimum with 0 after scaling it."""
    return patched(t, (t.x < 0) & (t.y > 0), 0)


def _with_input_scale(t: Trial, scale: float) -> Outputs:
    quant = t.call.quants["x"]
    return None if scale == quant.scale else t.compute(quants={"x": replace(quant, scale=scale)})


def _input_parameters(t: Trial) -> tuple[float, int]:
    scale, zero_point = t.call.quants["x"].arrays(0)
    return float(scale), int(zero_point)


@fault(Kind.CORNER, needs="the greatest stored input")
def last_table_entry_unfilled(t: Trial) -> Outputs:
    """Fills its table in a loop that stops before the greatest input."""
    return patched(t, t.x == integer_range(t.x.dtype)[1], 0)


@fault(Kind.INTEGER, needs="the least stored input of a signed type")
def least_input_has_no_magnitude(t: Trial) -> Outputs:
    """Looks up the magnitude, and that of the least value wraps to the entry for zero."""
    return t.distort(lambda x: np.where(x == integer_range(x.dtype)[0], np.zeros_like(x), x))


@fault(Kind.ZERO_POINT, needs="inputs large enough for a result of 1")
def result_of_one_wraps(t: Trial) -> Outputs:
    """A result of 1 is one step beyond the type, and is not saturated."""
    (scale, zero_point), (least, _) = _input_parameters(t), integer_range(t.y.dtype)
    return patched(t, (real_x(t) - zero_point) * scale > math.log(2.0 ** (8 * t.y.itemsize + 1)), least)


@fault(Kind.ZERO_POINT, needs="inputs more than half the range away from the zero point")
def centred_input_wraps(t: Trial) -> Outputs:
    """Subtracts the zero point in a signed byte."""
    scale, zero_point = _input_parameters(t)
    centred = (t.x.astype(np.int32) - zero_point).astype(np.int8)
    return t.compute({"x": centred}, quants={"x": replace(t.call.quants["x"], scale=scale, zero_point=0)})


@fault(Kind.ROUNDING, needs="an input scale that is no power of two")
def input_scale_taken_for_a_shift(t: Trial) -> Outputs:
    """Rescales its input by a shift alone."""
    return _with_input_scale(t, 2.0 ** round(math.log2(_input_parameters(t)[0])))


@fault(Kind.ZERO_POINT, needs="an input range well inside [-1, 1]")
def small_input_scale_raised(t: Trial) -> Outputs:
    """Its rescaling can only shift left, so that an input range narrower than 1 is stretched to it."""
    return _with_input_scale(t, max(_input_parameters(t)[0], 2.0 ** (-8 * t.x.itemsize)))


@fault(Kind.ZERO_POINT, needs="real inputs beyond 16")
def fixed_point_input_wraps(t: Trial) -> Outputs:
    """Rescales to a format with 4 integer bits, without first saturating what lies beyond it."""
    scale, zero_point = _input_parameters(t)
    real = (real_x(t) - zero_point) * scale
    wrapped = np.where(np.abs(real) > 16, np.rint(((real + 16) % 32 - 16) / scale) + zero_point, t.x)
    return t.distort(lambda x: wrapped.astype(x.dtype))


@fault(Kind.ROUNDING, needs="int16 inputs between the entries of a table, on the steep part")
def table_not_interpolated(t: Trial) -> Outputs:
    """Looks up the leading 10 bits, and drops the others."""
    return t.distort(lambda x: x >> 6 << 6)
