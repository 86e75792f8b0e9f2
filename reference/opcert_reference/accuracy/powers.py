"""The rule for `pow`, which a kernel may compute as `exp(y * log|x|)`, or by multiplying."""

import numpy as np

from opcert_core.dtypes import float_format
from opcert_core.interval import Interval
from opcert_core.profile import Allowance
from opcert_core.tags import Tag
from opcert_reference.accuracy.elementary import FAST_MATH_PRECISION, is_estimated
from opcert_reference.accuracy.rounded import by_magnitude, on_floats
from opcert_reference.call import Call

LONGEST_PRODUCT = 32
"""The greatest whole exponent that a kernel may unroll into multiplications."""

LOG_ERROR = 2.0**-21
"""The absolute error of a graphics processor's logarithm, and of `log` in float32."""


def _power(call: Call) -> Interval:
    x, y, real = call.wide["x"], call.wide["y"], call.apply()
    form = float_format(call.dtype)
    exponent = np.abs(y * np.log(np.abs(x)))
    products = np.where((y == np.floor(y)) & (np.abs(y) <= LONGEST_PRODUCT), np.abs(y), 0.0)
    short, long = 4 + 4 * exponent, 32 + 13 * exponent
    drift = form.unit * ((short if call.dtype.itemsize == 2 else long) + products)
    if Tag.EXTREME not in call.tags or call.allows(Allowance.FAST_MATH):
        drift = drift + np.abs(y) * min(LOG_ERROR, 8 * form.unit)
    if call.allows(Allowance.TRUNCATION):
        drift = 2 * drift
    if is_estimated(call):
        drift = drift + short * 2.0**-FAST_MATH_PRECISION
    # The reference errs too. The limit keeps the factor finite, since it may multiply a zero.
    drift = np.minimum(drift + 8 * 2.0**-53, 700)
    special = ~np.isfinite(exponent) | (y == 0) | (np.abs(x) == 1)
    growth, floor = np.where(special, 1.0, np.exp(drift)), np.where(special, 0.0, form.subnormal)
    nan_ok = np.isnan(x) | np.isnan(y) | (np.isneginf(x) & (np.abs(y) == 0.5))
    size = np.abs(real)
    return by_magnitude(call, real, size / growth - floor, size * growth + floor, nan_ok=nan_ok)


power = on_floats(
    "a relative error of u * (32 + 13 |y ln x|), or u * (4 + 4 |y ln x|) in 16 bits, and u * |y| more for a whole `y` "
    "up to 32, where u is the unit roundoff. Outside `extreme`, the logarithm may also be off by 2^-21, or by 8u in "
    "float64. Special cases are exact, but a NaN operand may always give NaN, and so may the square root of minus "
    "infinity.",
    _power,
    version=2,
)
