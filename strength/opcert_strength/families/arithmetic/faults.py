"""Sums, products and extrema. `t.y` is the right output, not the operand."""

import math

import numpy as np

from opcert_core.dtypes import Array, bit_width, float_format, integer_range, integer_type, is_signed
from opcert_core.node import Quant
from opcert_reference.numerics.rounding import half_away, nearest, ulp
from opcert_strength.fault import Kind, Outputs, fault
from opcert_strength.faults.broadcasting import constant_scalar, operands
from opcert_strength.faults.number_types import shortened
from opcert_strength.faults.tails import past_last_block, zeroed
from opcert_strength.trial import Trial


def wide_operands(t: Trial) -> tuple[Array, Array]:
    x, y = operands(t)
    return x.astype(np.float64), y.astype(np.float64)


def replaced(t: Trial, where: Array, wrong: Array | float) -> Array:
    """The right output, with `wrong` in some places."""
    return np.where(where, np.asarray(wrong).astype(t.y.dtype), t.y)


def _in_ulps(t: Trial) -> tuple[Array, Array]:
    real = t.call.apply()
    spacing = ulp(real, t.y.dtype)
    return real / spacing, spacing


@fault(Kind.ROUNDING, needs="inexact results, held to correct rounding")
def arithmetic_rounds_toward_zero(t: Trial) -> Outputs:
    """Narrows its result by dropping the low bits."""
    steps, spacing = _in_ulps(t)
    return replaced(t, np.isfinite(t.y), np.trunc(steps) * spacing)


@fault(Kind.ROUNDING, needs="results halfway between two floats")
def arithmetic_ties_go_away(t: Trial) -> Outputs:
    """Narrows its result by adding half a unit and dropping the low bits."""
    steps, spacing = _in_ulps(t)
    return replaced(t, np.isfinite(t.y), half_away(steps) * spacing)


@fault(Kind.ROUNDING, needs="a constant scalar that uses every bit")
def constant_scalar_loses_precision(t: Trial) -> Outputs:
    """The compiler writes a constant scalar into the kernel as a literal of a cheaper type."""
    return None if constant_scalar(t) is None else t.distort(shortened, "y")


@fault(Kind.INTEGER, needs="a constant scalar that does not fit in 32 bits")
def constant_scalar_of_32_bits(t: Trial) -> Outputs:
    """The compiler writes a constant scalar into the kernel as a 32-bit immediate."""
    return None if constant_scalar(t) is None else t.distort(lambda y: y.astype(np.int32).astype(y.dtype), "y")


@fault(Kind.SPECIAL_VALUE, needs="finite operands whose result overflows")
def finite_overflow_saturates(t: Trial) -> Outputs:
    """Passes infinities on, but narrows a result that is too large to the largest finite number."""
    x, y = wide_operands(t)
    overflows = np.isinf(t.y) & np.isfinite(x) & np.isfinite(y) & (x != 0) & (y != 0)
    return replaced(t, overflows, np.sign(t.y.astype(np.float64)) * float_format(t.y.dtype).max)


@fault(Kind.SPECIAL_VALUE, needs="subnormal inputs with a subnormal result")
def arithmetic_flushes_results(t: Trial) -> Outputs:
    """Reads subnormal numbers, but never writes one."""
    return zeroed(t.y, np.abs(t.y.astype(np.float64)) < float_format(t.y.dtype).tiny)


@fault(Kind.SPECIAL_VALUE, needs="the same infinity in both operands")
def equal_operands_cancel(t: Trial) -> Outputs:
    """Gives zero for the difference of equal operands, infinite ones included."""
    return zeroed(t.y, np.equal(*operands(t)))


@fault(Kind.SPECIAL_VALUE, needs="zero times infinity or NaN")
def zero_factor_wins(t: Trial) -> Outputs:
    """Gives zero wherever a factor is zero."""
    x, y = wide_operands(t)
    return zeroed(t.y, (x == 0) | (y == 0))


@fault(Kind.FAST_PATH, needs="a constant scalar zero, against infinity or NaN")
def product_with_constant_zero_folded(t: Trial) -> Outputs:
    """The compiler replaces a product with a constant zero by zeros."""
    return np.zeros_like(t.y) if constant_scalar(t) == 0 else None


@fault(Kind.FAST_PATH, needs="a constant scalar that is close to 0 or 1, and is neither")
def nearly_neutral_constant_folded(t: Trial) -> Outputs:
    """The compiler removes `x + 0` and `x * 1`, and recognizes the constant to within 1e-5."""
    y, neutral = constant_scalar(t), float(t.call.operator.name not in ("add", "sub"))
    return operands(t)[0] if y is not None and abs(float(y) - neutral) < 1e-5 else None


@fault(Kind.INTEGER, needs="64-bit operands whose low halves carry or borrow")
def carry_lost_between_halves(t: Trial) -> Outputs:
    """Adds or subtracts 64-bit integers in 32-bit lanes."""
    x, y = (np.ravel(one).view(np.uint32) for one in operands(t))
    return np.asarray(t.call.apply({"x": x, "y": y}).view(t.y.dtype).reshape(t.y.shape))


@fault(Kind.INTEGER, needs="negative operands side by side")
def carry_leaks_into_the_next_lane(t: Trial) -> Outputs:
    """Adds or subtracts narrow integers a 64-bit word at a time."""
    body = t.y.nbytes // 8 * 8 // t.y.itemsize
    x, y = (np.ravel(one)[:body].view(np.uint64) for one in operands(t))
    return np.concatenate([t.call.apply({"x": x, "y": y}).view(t.y.dtype), t.y.ravel()[body:]]).reshape(t.y.shape)


@fault(Kind.INTEGER, needs="the least integer as the second operand")
def least_second_operand_negated(t: Trial) -> Outputs:
    """Negates its second operand with saturation, which moves the least integer by one."""
    return t.distort(lambda y: np.maximum(y, y.dtype.type(integer_range(y.dtype)[0] + 1)), "y")


@fault(Kind.INTEGER, needs="a result at the low end of a signed type, or in the top half of an unsigned one")
def saturates_to_the_signed_magnitude(t: Trial) -> Outputs:
    """Clamps the magnitude of its result to the greatest signed integer."""
    greatest = 2 ** (bit_width(t.y.dtype) - 1) - 1
    return np.clip(t.y, max(-greatest, integer_range(t.y.dtype)[0]), greatest)


def _low_half(x: Array) -> Array:
    return x.astype(integer_type(bit_width(x.dtype) // 2, signed=is_signed(x.dtype))).astype(x.dtype)


@fault(Kind.INTEGER, needs="a second factor that needs more than half of the type's bits")
def second_factor_of_half_width(t: Trial) -> Outputs:
    """Builds a wide product from narrow ones, and forgets the high half of its second factor."""
    return t.distort(_low_half, "y")


@fault(Kind.INTEGER, needs="products that need more than half of the type's bits")
def product_of_half_width(t: Trial) -> Outputs:
    """Multiplies in the type of half the width, and widens afterwards."""
    return _low_half(t.y)


@fault(Kind.CANCELLATION, needs="operands that are close to each other and far from zero")
def square_of_difference_expanded(t: Trial) -> Outputs:
    """Computes x² - 2xy + y²."""
    x, y = operands(t)
    return replaced(t, np.isfinite(t.y), x * x - (x * y + x * y) + y * y)


@fault(Kind.INTEGER, needs="an unsigned `x` below `y`")
def unsigned_difference_saturates(t: Trial) -> Outputs:
    """Subtracts with unsigned saturation before it squares."""
    return zeroed(t.y, np.less(*operands(t)))


@fault(Kind.CANCELLATION, needs="operands of very different magnitudes")
def extremum_from_sum_and_distance(t: Trial) -> Outputs:
    """Avoids a branch by computing (x + y ± |x - y|) / 2."""
    x, y = operands(t)
    distance = np.abs(x - y)
    twice = x + y + (distance if t.call.operator.name == "maximum" else -distance)
    return replaced(t, np.isfinite(twice), nearest(twice.astype(np.float64) / 2, t.y.dtype))


@fault(Kind.SPECIAL_VALUE, needs="a result that is negative for `maximum`, or positive for `minimum`")
def extremum_starts_from_zero(t: Trial) -> Outputs:
    """Folds its operands into an output that starts at zero."""
    return np.asarray(t.call.apply({"x": t.y, "y": np.zeros_like(t.y)}))


@fault(Kind.TAIL, needs="a NaN in the second operand, after the last whole vector of 8")
def second_nan_lost_in_tail(t: Trial) -> Outputs:
    """The scalar tail picks with one comparison, which keeps `x` if `y` is NaN."""
    x, y = operands(t)
    return replaced(t, np.isnan(y) & past_last_block(y, 8), x)


@fault(Kind.FAST_PATH, needs="a scalar NaN against a larger operand")
def scalar_nan_bound_ignored(t: Trial) -> Outputs:
    """Treats a scalar second operand as the bound of a clamp, which a NaN never triggers."""
    x, y = operands(t)
    return replaced(t, np.isnan(y), x) if t.inputs["y"].size == 1 < t.y.size else None


@fault(Kind.FAST_PATH, needs="scales that are all powers of two, with neither operand's equal to the output's")
def shifting_path_rescales_one_operand(t: Trial) -> Outputs:
    """Where every scale is a power of two it shifts x if x needs it, and y only if x does not."""
    output = t.call.outputs[0].quant
    if output is None:
        return None
    x_scale, y_scale, scale = (float(one.arrays()[0]) for one in (t.call.quants["x"], t.call.quants["y"], output))
    if any(math.frexp(one)[0] != 0.5 for one in (x_scale, y_scale, scale)) or scale in (x_scale, y_scale):
        return None
    return t.compute(quants={"y": Quant(scale)})


@fault(Kind.SPECIAL_VALUE, needs="minus infinity against a constant scalar")
def constant_bound_becomes_a_finite_clamp(t: Trial) -> Outputs:
    """Lowers the minimum with a constant scalar to a clamp, whose other limit is the least finite number."""
    return None if constant_scalar(t) is None else np.maximum(t.y, np.finfo(t.y.dtype).min)


@fault(Kind.INTEGER, needs="a constant divisor that is minus a power of two")
def negative_power_of_two_becomes_a_mask(t: Trial) -> Outputs:
    """Turns the remainder by a constant into a mask if the constant's magnitude is a power of two."""
    y = constant_scalar(t)
    if y is None or y >= 0 or int(y).bit_count() != 1:
        return None
    return (t.x & ~y).reshape(t.y.shape)


@fault(Kind.FAST_PATH, needs="a constant whole exponent from -3 to -16")
def unrolled_power_is_never_inverted(t: Trial) -> Outputs:
    """Unrolls constant whole exponents of magnitude 3 to 16 into products, and forgets the reciprocal."""
    y = constant_scalar(t)
    return t.distort(np.negative, "y") if y is not None and y % 1 == 0 and -16 <= y <= -3 else None


@fault(Kind.FAST_PATH, needs="a row on the left against a column on the right")
def outer_kernel_stores_its_transpose(t: Trial) -> Outputs:
    """Its kernel for a column against a row serves a row against a column too, and loops over x outermost."""
    x, y = t.inputs["x"], t.inputs["y"]
    if t.y.ndim < 2 or (y.size, x.size) != t.y.shape[-2:] or x.shape[-1:] != (x.size,) or y.shape[-1:] != (1,):
        return None
    return t.y.swapaxes(-1, -2).reshape(t.y.shape)
