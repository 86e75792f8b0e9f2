"""Rules for quotients and remainders."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from opcert_core.dtypes import Array, float_format, is_float
from opcert_core.profile import Allowance
from opcert_core.tags import Tag
from opcert_reference.accuracy.elementary import FAST_MATH_PRECISION, is_estimated
from opcert_reference.accuracy.enclosure import enclose
from opcert_reference.accuracy.exact import exact
from opcert_reference.accuracy.rounded import by_magnitude
from opcert_reference.definition.record import AnyBound, Call, RealBound, Rule
from opcert_reference.numerics.rounding import downward, nearest, ulp


def _rule(text: str, floats: Callable[[Call], RealBound]) -> Rule:
    def bound(call: Call) -> AnyBound | tuple[AnyBound, ...]:
        return floats(call) if is_float(call.dtype) else exact.bound(call)

    return Rule(f"Integers: exact. Floats: {text}", bound, version=2, allowance_version=2)


def _flushable(call: Call, x: Array) -> Array:
    return np.asarray((np.abs(x) < float_format(call.dtype).tiny) & (Tag.SUBNORMAL not in call.tags))


def division_ulps(call: Call) -> float:
    """In float32, compilers' vector code refines an estimate of the reciprocal by just one Newton step."""
    return 6.0 if call.dtype == np.float32 else 2.5


def _quotient_sizes(call: Call) -> tuple[Array, Array, Array]:
    """The least and the greatest magnitude of `x` times a reciprocal of `y`, and where that product may be NaN."""
    form = float_format(call.dtype)
    x, y = np.abs(call.wide[call.first]), np.abs(call.wide[call.second])
    size, reciprocal, divisible = x / y, 1 / y, np.isfinite(y) & (y > 0)
    ulps = division_ulps(call) * (2 if call.allows(Allowance.TRUNCATION) else 1) + (
        0.5 if call.dtype == np.float64 else 0.0
    )
    estimate = 2.0**-FAST_MATH_PRECISION if is_estimated(call) else 0.0
    # The product may be rounded in the next binade up.
    error = (ulps - 1) * ulp(size, call.dtype) + ulp(size * (1 + 2 * ulps * form.unit), call.dtype)
    error = error + estimate * size + np.where(reciprocal < form.tiny, x * form.subnormal, 0.0)
    error = np.where(divisible & np.isfinite(x) & (x > 0), error, 0.0)
    least = np.where(np.isinf(size), x * (1 - 2 * ulps * form.unit - estimate) / y, size - error)
    vanishes, overflows = divisible & _flushable(call, reciprocal), divisible & (reciprocal > form.max)
    nan_ok = (vanishes & np.isinf(x)) | (overflows & (x == 0))
    return np.where(vanishes & np.isfinite(x), 0.0, least), np.where(overflows & (x > 0), np.inf, size + error), nan_ok


def _quotient(call: Call) -> RealBound:
    real = call.apply()
    least, most, nan_ok = _quotient_sizes(call)
    return by_magnitude(call, real, least, most, nan_ok=nan_ok)


def _counts(call: Call, to_integer: Callable[[Array], Array]) -> list[Array]:
    """The two extremes among the integers that a kernel may make of a quotient that `div` admits."""
    ratio = call.wide[call.first] / call.wide[call.second]
    least, most, _ = _quotient_sizes(call)
    least = np.where((least < 0) | _flushable(call, least), 0.0, least)
    return [to_integer(np.copysign(size, ratio)) for size in (least, most)]


def _may_use_div(call: Call, *, is_extreme: bool) -> bool:
    return not is_extreme or call.allows(Allowance.FAST_MATH)


def _floored_quotient(call: Call) -> RealBound:
    x, y, real = call.wide[call.first], call.wide[call.second], call.apply()
    ratio = x / y
    # Python's way, `(x - fmod(x, y)) / y` snapped to an integer, rounds three times. So does the reference.
    unit = call.unit(call.dtype) + 2.0**-53
    slack = np.where(np.isfinite(real), np.floor(3 * unit * (np.abs(real) + 1) + 0.5), 0.0)
    quotients = [nearest(ratio, call.dtype).astype(np.float64), np.where(_flushable(call, ratio), 0.0, real)]
    if call.allows(Allowance.TRUNCATION):
        quotients.append(np.copysign(downward(np.abs(ratio), call.dtype).astype(np.float64), ratio))
    if _may_use_div(call, is_extreme=Tag.EXTREME in call.tags):
        quotients += _counts(call, np.floor)
    ends = np.array([real - slack, real + slack, *map(np.floor, quotients)])
    nan_ok = np.isinf(x) & np.isfinite(y) & (y != 0)
    return enclose(call, real, ends.min(axis=0), ends.max(axis=0), nan_ok=nan_ok)


def _remainder(to_integer: Callable[[Array], Array], call: Call) -> RealBound:
    x, y, real = call.wide[call.first], call.wide[call.second], call.apply()
    rest = np.fmod(x, y)
    # A kernel that flushes `fmod(x, y)` sees no sign in it to correct.
    flushed = np.where(_flushable(call, rest), 0.0, real)
    is_truncated = call.allows(Allowance.TRUNCATION) & np.isfinite(real) & (real != rest)
    truncated = np.where(is_truncated, ulp(real, call.dtype), 0.0)
    lo, hi = np.minimum(real, flushed) - truncated, np.maximum(real, flushed) + truncated

    counts, top = _counts(call, to_integer), float_format(call.dtype).max
    divisible = np.isfinite(x) & np.isfinite(y) & (y != 0)
    in_range = divisible & (np.maximum(*map(np.abs, counts)) <= top / np.maximum(np.abs(y), 1))
    overflows = bool((divisible & ~in_range).any())
    if _may_use_div(call, is_extreme=overflows or Tag.EXTREME in call.tags):
        # The kernel rounds the product and the difference, and so does the arithmetic here.
        unit = call.unit(call.dtype) * (1 + call.unit(call.dtype)) + 2 * 2.0**-53
        for count in counts:
            left = x - count * y
            error = np.where(count == 0, 0.0, unit * np.abs(count * y) + unit * np.abs(left))
            lo, hi = (
                np.where(in_range, np.minimum(lo, left - error), lo),
                np.where(in_range, np.maximum(hi, left + error), hi),
            )
    return replace(enclose(call, real, lo, hi), tags=frozenset({Tag.EXTREME} if overflows else ()))


_REMAINDER = (
    "`x - n * y` with both steps rounded, where n comes from any quotient that `div` admits. Under `extreme`, which is "
    "set where n or `n * y` may overflow, correctly rounded however large the quotient."
)

quotient = _rule(
    "within 2.5 ULP, or 6 in float32, and looser where the reciprocal of `y` is not a normal number.", _quotient
)
floored_quotient = _rule(
    "the floor of any quotient that `div` admits. Under `extreme`, the floor of the exact or of the rounded quotient, "
    "give or take three roundings where they amount to a half. An infinite `x` may give NaN.",
    _floored_quotient,
)
floored_remainder = _rule(_REMAINDER, partial(_remainder, np.floor))
truncated_remainder = _rule(_REMAINDER, partial(_remainder, np.trunc))
