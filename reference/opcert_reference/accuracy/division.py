"""Rules for quotients and remainders."""

from collections.abc import Callable

import numpy as np

from opcert_core.dtypes import Array, float_format, is_float
from opcert_core.interval import Interval
from opcert_core.tags import Tag
from opcert_reference.accuracy.enclosure import enclose
from opcert_reference.accuracy.exact import exact
from opcert_reference.accuracy.rounded import by_magnitude
from opcert_reference.call import Bound, Call, Rule
from opcert_reference.rounding import nearest, ulp


def _rule(text: str, floats: Callable[[Call], Interval]) -> Rule:
    def bound(call: Call) -> Bound | tuple[Bound, ...]:
        return Bound(floats(call)) if is_float(call.dtype) else exact.bound(call)

    return Rule(f"Integers: exact. Floats: {text}", bound)


def _flushable(call: Call, x: Array) -> Array:
    return np.asarray((np.abs(x) < float_format(call.dtype).tiny) & (Tag.SUBNORMAL not in call.tags))


def _quotient_sizes(call: Call) -> tuple[Array, Array, Array]:
    """The least and the greatest magnitude of `x` times a reciprocal of `y`, and where that product may be NaN."""
    form = float_format(call.dtype)
    x, y = np.abs(call.wide["x"]), np.abs(call.wide["y"])
    size, reciprocal, divisible = x / y, 1 / y, np.isfinite(y) & (y > 0)
    ulps = (5.0 if call.relaxed else 2.5) + (0.5 if call.dtype == np.float64 else 0.0)
    # The product may be rounded in the next binade up.
    error = (ulps - 1) * ulp(size, call.dtype) + ulp(size * (1 + 2 * ulps * form.unit), call.dtype)
    error = error + np.where(reciprocal < form.tiny, x * form.subnormal, 0.0)
    error = np.where(divisible & np.isfinite(x) & (x > 0), error, 0.0)
    least = np.where(np.isinf(size), x * (1 - 2 * ulps * form.unit) / y, size - error)
    vanishes, overflows = divisible & _flushable(call, reciprocal), divisible & (reciprocal > form.max)
    nan_ok = (vanishes & np.isinf(x)) | (overflows & (x == 0))
    return np.where(vanishes & np.isfinite(x), 0.0, least), np.where(overflows & (x > 0), np.inf, size + error), nan_ok


def _quotient(call: Call) -> Interval:
    real = call.apply()
    least, most, nan_ok = _quotient_sizes(call)
    return by_magnitude(call, real, least, most, nan_ok=nan_ok)


def _floored_quotient(call: Call) -> Interval:
    x, y, real = call.wide["x"], call.wide["y"], call.apply()
    ratio = x / y
    # Python's way, `(x - fmod(x, y)) / y` snapped to an integer, rounds three times. So does the reference.
    unit = float_format(call.dtype).unit * (2 if call.relaxed else 1) + 2.0**-53
    slack = np.where(np.isfinite(real), np.floor(3 * unit * (np.abs(real) + 1) + 0.5), 0.0)
    quotients = [nearest(ratio, call.dtype).astype(np.float64), np.where(_flushable(call, ratio), 0.0, real)]
    if call.relaxed:
        least, most, _ = _quotient_sizes(call)
        quotients += [np.copysign(np.maximum(least, 0.0), ratio), np.copysign(most, ratio)]
    ends = np.array([real - slack, real + slack, *map(np.floor, quotients)])
    return enclose(call, real, ends.min(axis=0), ends.max(axis=0), nan_ok=np.isinf(x) & np.isfinite(y) & (y != 0))


def _remainder(call: Call) -> Interval:
    x, y, real = call.wide["x"], call.wide["y"], call.apply()
    # A kernel that flushes `fmod(x, y)` sees no sign in it to correct.
    flushed = np.where(_flushable(call, np.fmod(x, y)), 0.0, real)
    lo, hi = np.minimum(real, flushed), np.maximum(real, flushed)
    if call.relaxed:
        least, most, _ = _quotient_sizes(call)
        miscount = (np.floor(most) - np.ceil(least) + 1) * np.abs(y)
        error = miscount + 4 * float_format(call.dtype).unit * (np.abs(x) + np.abs(y) + miscount)
        error = np.where(np.isfinite(error), error, 0.0)
        lo, hi = lo - error, hi + error
    return enclose(call, real, lo, hi)


quotient = _rule("within 2.5 ULP, and looser where the reciprocal of `y` is not a normal number.", _quotient)
floored_quotient = _rule(
    "the floor of the exact or of the rounded quotient, give or take three roundings where they amount to a half. "
    "An infinite `x` may give NaN.",
    _floored_quotient,
)
remainder = _rule("correctly rounded, however large the quotient.", _remainder)
