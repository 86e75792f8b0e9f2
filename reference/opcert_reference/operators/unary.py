"""Functions of one operand, applied to each element."""

from collections.abc import Callable

import numpy as np

from opcert_core.dtypes import FLOATS, NUMBERS, SIGNED, Array, integer_range, is_signed
from opcert_reference.accuracy.elementary import (
    Budget,
    Budgets,
    elementary,
    error_function,
    exponential,
    exponential_error,
    inverse_root,
    periodic,
)
from opcert_reference.accuracy.enclosure import around
from opcert_reference.accuracy.exact import exact
from opcert_reference.accuracy.propagation.functions import chooses, monotone, slope_at_most
from opcert_reference.definition.constraints import assume
from opcert_reference.definition.record import Call, RealBound, Rule
from opcert_reference.definition.registry import operator
from opcert_reference.numerics.error_function import erf as real_erf

_ROOT = Budgets(Budget(6.5), Budget(2))
_RECIPROCAL = Budgets(Budget(6), Budget(2.5))
_PERIODIC = periodic(Budget(4, floor=4), Budget(3, floor=1))
_LOGARITHM = Budgets(Budget(4, floor=4), Budget(3, floor=0.5))
_NEAR_ZERO = Budgets(Budget(12), Budget(5))


def _accurate_near_zero(formula: str, error_of_formula: Callable[[Call, Array], Array]) -> Rule:
    """For a function that exists because its plain formula cancels near zero. Further out, kernels use that formula."""

    def bound(call: Call) -> RealBound:
        real = call.apply()
        plain = error_of_formula(call, real) + call.unit(call.dtype) * (1 + np.abs(real))
        is_far = np.abs(call.wide[call.first]) >= 0.25
        return around(call, real, np.maximum(_NEAR_ZERO.error(call, real), np.where(is_far, plain, 0.0)))

    return Rule(f"{_NEAR_ZERO.text()} From |x| = 1/4 on, also any result of `{formula}`.", bound, copies=16)


@operator(NUMBERS, accuracy=exact, propagation=chooses, aliases=("absolute",))
def abs_(x: Array) -> Array:
    """The magnitude of `x`."""
    _assume_negatable(x)
    return np.asarray(np.abs(x))


@operator(FLOATS + SIGNED, accuracy=exact, propagation=chooses, aliases=("negative",))
def neg(x: Array) -> Array:
    """`-x`."""
    _assume_negatable(x)
    return -x


@operator(NUMBERS, accuracy=exact, propagation=monotone)
def sign(x: Array) -> Array:
    """-1, 0 or 1, in the type of `x`. The sign of NaN is NaN."""
    return np.asarray(np.sign(x))


@operator(FLOATS, accuracy=exact, propagation=monotone)
def ceil(x: Array) -> Array:
    """The least integer that is not below `x`, in the type of `x`."""
    return np.asarray(np.ceil(x))


@operator(FLOATS, accuracy=exact, propagation=monotone)
def floor(x: Array) -> Array:
    """The greatest integer that is not above `x`, in the type of `x`."""
    return np.asarray(np.floor(x))


@operator(FLOATS, accuracy=exact, propagation=monotone, aliases=("rint", "around"))
def round_(x: Array) -> Array:
    """The integer nearest to `x`, in the type of `x`. A tie goes to the even one."""
    return np.asarray(np.rint(x))


@operator(FLOATS, accuracy=exponential, propagation=monotone)
def exp(x: Array) -> Array:
    """e to the power of `x`. A result beyond the type's range is infinity."""
    return np.asarray(np.exp(x))


@operator(
    FLOATS,
    accuracy=_accurate_near_zero("exp(x) - 1", lambda call, real: exponential_error(call, real + 1)),
    propagation=monotone,
)
def expm1(x: Array) -> Array:
    """`exp(x) - 1`, with all its digits even where `x` is near zero."""
    return np.asarray(np.expm1(x))


@operator(FLOATS, accuracy=elementary(_LOGARITHM.long, _LOGARITHM.short), propagation=monotone)
def log(x: Array) -> Array:
    """The natural logarithm: minus infinity for either zero, and NaN below zero."""
    return np.asarray(np.log(x))


@operator(
    FLOATS,
    accuracy=_accurate_near_zero("log(1 + x)", _LOGARITHM.error),
    propagation=monotone,
    aliases=("log_plus_one",),
)
def log1p(x: Array) -> Array:
    """`log(1 + x)`, with all its digits even where `x` is near zero: minus infinity for -1, and NaN below that."""
    return np.asarray(np.log1p(x))


@operator(FLOATS, accuracy=elementary(_ROOT.long, _ROOT.short, version=2), propagation=monotone)
def sqrt(x: Array) -> Array:
    """The square root: NaN below zero."""
    return np.asarray(np.sqrt(x))


@operator(FLOATS, accuracy=inverse_root(_ROOT, _RECIPROCAL), propagation=monotone)
def rsqrt(x: Array) -> Array:
    """`1 / sqrt(x)`: an infinity with the sign of a zero `x`, and NaN below zero."""
    return np.asarray(1 / np.sqrt(x))


@operator(FLOATS, accuracy=elementary(_RECIPROCAL.long, _RECIPROCAL.short, version=2), propagation=monotone)
def reciprocal(x: Array) -> Array:
    """`1 / x`: an infinity with the sign of a zero `x`."""
    return 1 / x


@operator(FLOATS, accuracy=_PERIODIC, propagation=slope_at_most(1.0))
def sin(x: Array) -> Array:
    """The sine of `x` radians: NaN for an infinity. Arguments beyond 100 are tagged `extreme`."""
    return np.asarray(np.sin(x))


@operator(FLOATS, accuracy=_PERIODIC, propagation=slope_at_most(1.0))
def cos(x: Array) -> Array:
    """The cosine of `x` radians: NaN for an infinity. Arguments beyond 100 are tagged `extreme`."""
    return np.asarray(np.cos(x))


@operator(FLOATS, accuracy=error_function(Budget(4, floor=8), Budget(3, floor=1)), propagation=monotone)
def erf(x: Array) -> Array:
    """The error function: `2 / sqrt(pi)` times the integral of `exp(-t * t)` from 0 to `x`."""
    return real_erf(x)


def _assume_negatable(x: Array) -> None:
    has_least = is_signed(x.dtype) and np.any(x == integer_range(x.dtype)[0])
    assume(not has_least, "no element is the least value of a signed type")
