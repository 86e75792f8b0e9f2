"""Rules for the activations that are pieces of polynomials, from a count of their roundings."""

import math

import numpy as np

from opcert_core.dtypes import Array, float_format
from opcert_core.profile import Allowance
from opcert_core.tags import Tag
from opcert_reference.accuracy.division import division_ulps
from opcert_reference.accuracy.elementary import eps, gated_interval, has_float32_constants
from opcert_reference.accuracy.enclosure import around, enclose
from opcert_reference.call import Bound, Call, Rule
from opcert_reference.rounding import nearest, ulp

SIXTH_ERROR = 6 * float(np.float32(1 / 6)) - 1
"""The relative error of 1 / 6 in float32."""


def _roundings(call: Call, count: float, size: Array) -> Array:
    """The error of `count` roundings of values up to `size`. A float64 reference makes as many of its own."""
    unit = call.unit(call.dtype) + 2.0**-53
    return np.asarray(math.expm1(count * math.log1p(unit)) * size)


def _sloped(call: Call) -> Bound:
    x, real = call.wide["x"], call.apply()
    slope = call.wide["slope"] if "slope" in call.inputs else np.array(call.attrs["alpha"])
    products = [real]
    if "alpha" in call.attrs and call.dtype.itemsize == 2:
        products.append(call.apply(alpha=float(nearest(slope, call.dtype))))
        products.append(real.astype(np.float32).astype(np.float64))
    truncated = (x < 0) & np.isfinite(real) & call.allows(Allowance.TRUNCATION)
    error = np.where(truncated, 2 * ulp(real, call.dtype), 0.0)
    lo, hi = np.minimum.reduce(products) - error, np.maximum.reduce(products) + error
    # max(x, 0) + slope * min(x, 0) multiplies by the slope on both sides.
    return Bound(enclose(call, real, lo, hi, then_rounded=True, nan_ok=~np.isfinite(slope)))


def _ramp(call: Call) -> Bound:
    real, beta = call.apply(), call.attrs["beta"]
    product = call.attrs["alpha"] * call.wide["x"]
    error = _roundings(call, 4, np.abs(product) + abs(beta))
    sloping = np.isfinite(product) & (product + beta + error > 0) & (product + beta - error < 1)
    return Bound(around(call, real, np.where(sloping, error, _roundings(call, 2, real))))


def _ramp_gated(call: Call) -> Bound:
    x, real = call.wide["x"], call.apply()
    cancelled = np.where((x > -4) & (x < 0), -x, 0.0)
    error = _roundings(call, 2 + 2 * division_ulps(call), np.abs(real)) + _roundings(
        call, 5, cancelled * (cancelled / 6 + 0.5)
    )
    if has_float32_constants(call):
        error = error + SIXTH_ERROR * np.maximum(np.abs(real), cancelled * cancelled / 6)
    # x / 6 may underflow before it is multiplied by 3.
    tiny = float_format(call.dtype).tiny
    underflow = 2 * eps(call) * tiny if Tag.SUBNORMAL in call.tags else np.abs(x)
    return Bound(gated_interval(call, real, error + np.where(np.abs(x) < 6 * tiny, underflow, 0.0), headroom=6))


sloped = Rule(
    "Exact, or the correctly rounded product. An attribute may first be rounded to the type of x.",
    _sloped,
    allowance_version=2,
)
ramp = Rule(
    "Within 2 eps * (|alpha * x| + |beta|); where the result saturates at 1, within eps.", _ramp, allowance_version=2
)
ramp_gated = Rule(
    "Within 3.5 eps * |result|, or 7 in float32, plus 2.5 eps * |x| * (|x| / 6 + 1 / 2) where x is between -4 and 0. "
    "In float64, 1 / 6 may be float32's, except under `convention`.",
    _ramp_gated,
    version=2,
    allowance_version=2,
)
