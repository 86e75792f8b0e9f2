"""Activations made of straight pieces: slopes, ramps and limits."""

from collections.abc import Callable
from typing import Any

import numpy as np

from opcert_core.dtypes import float_format, is_float
from opcert_generator.strength.faults import Kind, Outputs, fault
from opcert_generator.strength.faults.number_types import shortened
from opcert_generator.strength.faults.unary import patched, real_x
from opcert_generator.strength.trial import Trial
from opcert_reference.rounding import downward, upward


@fault(Kind.FAST_PATH, needs="values above 6")
def relu_stops_at_six(t: Trial) -> Outputs:
    """Shares the kernel of relu6, and leaves its upper limit in place."""
    return patched(t, t.x > 6, 6)


@fault(Kind.CANCELLATION, needs="values in the upper half of the type's range")
def positive_part_from_the_magnitude(t: Trial) -> Outputs:
    """Computes max(x, 0) as (x + |x|) / 2, whose sum overflows."""
    doubled = t.x + t.x
    return patched(t, t.x > 0, doubled / 2 if is_float(t.x.dtype) else doubled // 2)


@fault(Kind.ATTRIBUTE, needs="a slope above 1")
def slope_applied_by_a_maximum(t: Trial) -> Outputs:
    """Computes max(x, slope * x), which is right only up to a slope of 1."""
    slope = t.inputs["slope"].astype(np.float64) if "slope" in t.inputs else np.array(t.attrs["alpha"])
    return patched(t, slope > 1, np.maximum(real_x(t), slope * real_x(t)))


@fault(Kind.CANCELLATION, needs="a small slope, on values that use every bit")
def slope_applied_as_a_correction(t: Trial) -> Outputs:
    """Computes x + (slope - 1) * min(x, 0), which cancels."""
    slope = t.inputs.get("slope", np.array(t.attrs.get("alpha", 0), t.x.dtype))
    return patched(t, np.isfinite(t.x) & (t.x < 0), t.x + (slope - np.ones_like(slope)) * t.x)


@fault(Kind.ROUNDING, needs="products that are not exact")
def sloped_product_truncated(t: Trial) -> Outputs:
    """Multiplies in float32, and narrows the product by dropping bits."""
    product = t.call.apply()
    return np.where(product < 0, upward(product, t.y.dtype), downward(product, t.y.dtype))


@fault(Kind.ROUNDING, needs="an `alpha` that uses every bit")
def alpha_stored_in_16_bits(t: Trial) -> Outputs:
    """Packs `alpha` as a float16."""
    return t.compute(alpha=float(np.float16(t.attrs["alpha"])))


@fault(Kind.ATTRIBUTE, needs="an `alpha` of zero")
def zero_alpha_taken_for_unset(t: Trial) -> Outputs:
    """Falls back on the default for an `alpha` of zero."""
    default: Any = next(one.default for one in t.call.operator.signature.attributes if one.name == "alpha")
    return t.compute(alpha=default) if t.attrs["alpha"] == 0 else None


@fault(Kind.ATTRIBUTE, needs="a `beta` of zero")
def zero_beta_taken_for_unset(t: Trial) -> Outputs:
    """Falls back on the default for a `beta` of zero."""
    return t.compute(beta=0.5) if t.attrs["beta"] == 0 else None


@fault(Kind.FAST_PATH, needs="a constant slope that uses every bit")
def constant_slope_packed_short(t: Trial) -> Outputs:
    """Packs a constant slope in the next cheaper float type."""
    return t.distort(shortened, "slope") if "slope" in t.constants else None


@fault(Kind.FAST_PATH, needs="a slope of rank 1, and an image with as many rows as channels")
def slope_laid_along_the_second_axis(t: Trial) -> Outputs:
    """Takes a vector of slopes to run along axis 1 wherever its length fits, as for NCHW."""
    slope = t.inputs["slope"]
    fits = t.x.ndim > 2 and slope.ndim == 1 and slope.size == t.x.shape[1] == t.x.shape[-1]
    return t.compute({"slope": slope.reshape(-1, *[1] * (t.x.ndim - 2))}) if fits else None


@fault(Kind.TAIL, needs="more than 16 slopes, and no multiple of 16")
def slope_pointer_not_advanced_for_the_tail(t: Trial) -> Outputs:
    """The channels after the last block of 16 get the first slopes."""
    lanes = np.arange(t.inputs["slope"].shape[-1])
    return t.distort(lambda slope: slope[..., np.where(lanes >= lanes.size // 16 * 16, lanes % 16, lanes)], "slope")


@fault(Kind.ATTRIBUTE, needs="a negative `alpha`")
def ramp_assumed_to_rise(t: Trial) -> Outputs:
    """Compares x with the two corners, and takes the left side to be 0 and the right side 1."""
    return patched(t, ((t.y == 0) | (t.y == 1)) & (t.attrs["alpha"] < 0), 1 - t.y.astype(np.float64))


@fault(Kind.ATTRIBUTE, needs="a `beta` other than one half, and values around both corners")
def ramp_corners_assumed_symmetric(t: Trial) -> Outputs:
    """Puts the corners at |alpha * x| = 1/2, whatever `beta` is."""
    product = t.attrs["alpha"] * real_x(t)
    return patched(t, t.attrs["beta"] != 0.5, np.where(np.abs(product) > 0.5, product > 0, product + t.attrs["beta"]))


@fault(Kind.FAST_PATH, needs="an `alpha` of 1/6 with a `beta` other than one half")
def ramp_matched_by_its_slope_alone(t: Trial) -> Outputs:
    """Sends every `alpha` of 1/6 to the kernel of relu6(x + 3) / 6."""
    return t.compute(beta=0.5) if abs(t.attrs["alpha"] - 1 / 6) < 1e-4 else None


@fault(Kind.ROUNDING, needs="values on the ramp that use every bit")
def one_sixth_shortened(t: Trial) -> Outputs:
    """Has 0.166667 for 1/6, or in float64 the float32 constant."""
    sixth = float(np.float32(1 / 6)) if t.x.itemsize == 8 else 0.166667
    return patched(t, np.abs(real_x(t)) < 3, real_x(t) * (real_x(t) + 3) * sixth)


@fault(Kind.CANCELLATION, needs="arguments whose square overflows")
def hard_swish_multiplies_before_it_clamps(t: Trial) -> Outputs:
    """Blends the parabola x * (x + 3) / 6 in with a mask of zeros and ones, though it overflows."""
    return patched(t, np.isfinite(t.x) & np.isinf(t.x * t.x), np.nan)


def _with_limits(t: Trial, change: Callable[[Any], int | float | None]) -> Outputs:
    limits: dict[str, Any] = {name: None if limit is None else change(limit) for name, limit in t.attrs.items()}
    return None if limits == t.attrs else t.compute(**limits)


@fault(Kind.ATTRIBUTE, needs="a `min` of zero")
def zero_min_taken_for_unset(t: Trial) -> Outputs:
    """Tests `min` for truth, not for presence."""
    return t.compute(min=None) if t.attrs["min"] == 0 else None


@fault(Kind.ATTRIBUTE, needs="a `max` of zero")
def zero_max_taken_for_unset(t: Trial) -> Outputs:
    """Tests `max` for truth, not for presence."""
    return t.compute(max=None) if t.attrs["max"] == 0 else None


@fault(Kind.CORNER, needs="no `min`, and negative values")
def absent_min_is_the_least_positive(t: Trial) -> Outputs:
    """Stands in for an absent `min` with C++'s `numeric_limits::min`, which for floats is positive."""
    return patched(t, (t.y < 0) & (t.attrs["min"] is None), float_format(t.x.dtype).tiny)


@fault(Kind.CORNER, needs="an absent limit, and values beyond the range of 32 bits")
def absent_limit_has_32_bits(t: Trial) -> Outputs:
    """Stands in for an absent limit with the end of float32 or int32."""
    end = float(np.finfo(np.float32).max) if is_float(t.x.dtype) else 2**31 - 1
    low, high = (t.attrs["min"] is None) & (real_x(t) < -end - 1), (t.attrs["max"] is None) & (real_x(t) > end)
    return patched(t, (low | high) & np.isfinite(t.x), np.where(low, -end - 1, end))


@fault(Kind.ROUNDING, needs="limits that float32 cannot hold")
def limits_through_float32(t: Trial) -> Outputs:
    """Keeps its limits as float32."""
    return _with_limits(t, lambda limit: float(np.float32(limit)))


@fault(Kind.INTEGER, needs="odd limits above 2^53")
def limits_through_float64(t: Trial) -> Outputs:
    """Keeps its limits as float64."""
    return _with_limits(t, float)


@fault(Kind.ROUNDING, needs="limits that the type cannot hold, and that round away from zero")
def limits_truncated_to_the_type(t: Trial) -> Outputs:
    """Narrows its limits by dropping bits."""
    return _with_limits(t, lambda limit: float((upward if limit < 0 else downward)(np.array(float(limit)), t.x.dtype)))


@fault(Kind.FAST_PATH, needs="a `min` of zero with a `max` other than 6")
def clamp_from_zero_taken_for_relu6(t: Trial) -> Outputs:
    """Matches the pattern of relu6 by its lower limit alone."""
    return t.compute(max=6) if t.attrs["min"] == 0 and t.attrs["max"] is not None else None


@fault(Kind.FAST_PATH, needs="a `max` of 6 with a `min` other than zero")
def clamp_to_six_taken_for_relu6(t: Trial) -> Outputs:
    """Matches the pattern of relu6 by its upper limit alone."""
    return t.compute(min=0) if t.attrs["max"] == 6 else None


@fault(Kind.CORNER, needs="equal limits")
def equal_limits_taken_for_none(t: Trial) -> Outputs:
    """Clamps only if `min` is below `max`."""
    return t.x if t.attrs["min"] == t.attrs["max"] else None


@fault(Kind.INTEGER, needs="integers more than half the range away from a limit")
def limit_compared_by_subtraction(t: Trial) -> Outputs:
    """Reads the sign of x - min, which wraps around."""
    low = np.array(t.attrs["min"], t.x.dtype)
    return patched(t, (t.x < low) != (t.x - low < 0), np.where(t.x < low, t.x, low))
