"""Rules for elementwise sums and products, whose every step is correctly rounded."""

from collections.abc import Callable

import numpy as np

from opcert_core.dtypes import Array, float_format, is_float
from opcert_core.interval import Interval
from opcert_core.profile import Allowance
from opcert_core.tags import Tag
from opcert_reference.accuracy.enclosure import enclose
from opcert_reference.accuracy.integers import fits
from opcert_reference.definition.constraints import assume
from opcert_reference.definition.record import AnyBound, Bound, Call, RealBound, Rule


def on_floats(text: str, floats: Callable[[Call], RealBound], version: int = 1) -> Rule:
    """`floats` bounds floats. Integers reach the function as Python's, so that an overflow shows."""

    def bound(call: Call) -> AnyBound:
        return floats(call) if is_float(call.dtype) else Bound(_whole(call))

    return Rule(f"Integers: exact. Floats: {text}", bound, version=version, allowance_version=2)


def by_magnitude(
    call: Call, real: Array, least: Array, most: Array, *, then_rounded: bool = False, nan_ok: Array | None = None
) -> RealBound:
    """`enclose` for results that have the sign of `real`, and a magnitude from `least` to `most`."""
    if call.allows(Allowance.TRUNCATION):  # Truncation never overflows.
        finite = np.isfinite(call.wide[call.first]) & np.isfinite(call.wide[call.second])
        least = np.where(finite, np.minimum(least, float_format(call.dtype).max), least)
    least, negative = np.maximum(least, 0.0), np.signbit(real)
    lo, hi = np.where(negative, -most, least), np.where(negative, -least, most)
    return enclose(call, real, lo, hi, then_rounded=then_rounded, nan_ok=nan_ok)


def _whole(call: Call) -> Interval:
    # The extra axis keeps NumPy from turning a scalar back into a machine number.
    result = call.apply({name: x.astype(object)[np.newaxis] for name, x in call.inputs.items()})
    assume(fits(result, call.dtype), "no integer overflows")
    return Interval(result.astype(call.dtype).reshape(result.shape[1:]))


def _once(call: Call) -> RealBound:
    # float64 has more than twice the bits of the other types, so rounding to it first changes nothing.
    real = call.apply()
    size = least = most = np.abs(real)
    if call.allows(Allowance.TRUNCATION):
        # The reference may have rounded up to a value that truncation does not reach.
        least = np.where(np.isinf(size), size, np.nextafter(size, 0))
        if call.dtype != np.float64:  # A kernel that adds half a step before it truncates sends a tie away from zero.
            most = np.nextafter(size, np.inf)
    elif call.dtype == np.float64 and Tag.SUBNORMAL not in call.tags:
        # Likewise to the smallest normal number, from a product that may be flushed.
        least = np.where(size == float_format(call.dtype).tiny, 0.0, size)
    return by_magnitude(call, real, least, most, then_rounded=True)


def _squared(call: Call) -> RealBound:
    real, form = call.apply(), float_format(call.dtype)
    # A float64 reference rounds as often as the kernel, and the bound's own arithmetic twice more.
    slack = (1 + call.unit(call.dtype)) ** 2 - 1 if call.dtype != np.float64 else 2 * form.unit
    slack += 5 * 2.0**-53
    least = real * (1 - slack)
    if call.allows(Allowance.TRUNCATION):
        least = least * (1 - 4 * 2.0**-53)
    return by_magnitude(call, real, least, real * (1 + slack), then_rounded=True)


rounded_once = on_floats("correctly rounded.", _once)
rounded_then_squared = on_floats("the difference may be rounded before it is squared and rounded.", _squared)
