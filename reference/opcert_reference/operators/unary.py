"""Functions of one operand, applied to each element."""

import numpy as np

from opcert_core.dtypes import FLOATS, NUMBERS, SIGNED, Array, integer_range, is_signed
from opcert_reference.accuracy.elementary import (
    EXPONENTIAL,
    Budget,
    Budgets,
    elementary,
    error_function,
    exponential,
    inverse_root,
    periodic,
)
from opcert_reference.accuracy.exact import exact
from opcert_reference.definition.constraints import assume
from opcert_reference.definition.registry import operator
from opcert_reference.numerics.error_function import erf as real_erf

_ROOT = Budgets(Budget(6.5), Budget(2))
_RECIPROCAL = Budgets(Budget(6), Budget(2.5))
_PERIODIC = periodic(Budget(4, floor=4), Budget(3, floor=1))


@operator(NUMBERS, accuracy=exact, aliases=("absolute",))
def abs_(x: Array) -> Array:
    """The magnitude of `x`."""
    _assume_negatable(x)
    return np.asarray(np.abs(x))


@operator(FLOATS + SIGNED, accuracy=exact, aliases=("negative",))
def neg(x: Array) -> Array:
    """`-x`."""
    _assume_negatable(x)
    return -x


@operator(NUMBERS, accuracy=exact)
def sign(x: Array) -> Array:
    """-1, 0 or 1, in the type of `x`. The sign of NaN is NaN."""
    return np.asarray(np.sign(x))


@operator(FLOATS, accuracy=exact)
def ceil(x: Array) -> Array:
    """The least integer that is not below `x`, in the type of `x`."""
    return np.asarray(np.ceil(x))


@operator(FLOATS, accuracy=exact)
def floor(x: Array) -> Array:
    """The greatest integer that is not above `x`, in the type of `x`."""
    return np.asarray(np.floor(x))


@operator(FLOATS, accuracy=exact, aliases=("rint", "around"))
def round_(x: Array) -> Array:
    """The integer nearest to `x`, in the type of `x`. A tie goes to the even one."""
    return np.asarray(np.rint(x))


@operator(FLOATS, accuracy=exponential(*EXPONENTIAL))
def exp(x: Array) -> Array:
    """e to the power of `x`. A result beyond the type's range is infinity."""
    return np.asarray(np.exp(x))


@operator(FLOATS, accuracy=elementary(Budget(4, floor=4), Budget(3, floor=0.5)))
def log(x: Array) -> Array:
    """The natural logarithm: minus infinity for either zero, and NaN below zero."""
    return np.asarray(np.log(x))


@operator(FLOATS, accuracy=elementary(_ROOT.long, _ROOT.short, version=2))
def sqrt(x: Array) -> Array:
    """The square root: NaN below zero."""
    return np.asarray(np.sqrt(x))


@operator(FLOATS, accuracy=inverse_root(_ROOT, _RECIPROCAL))
def rsqrt(x: Array) -> Array:
    """`1 / sqrt(x)`: an infinity with the sign of a zero `x`, and NaN below zero."""
    return np.asarray(1 / np.sqrt(x))


@operator(FLOATS, accuracy=elementary(_RECIPROCAL.long, _RECIPROCAL.short, version=2))
def reciprocal(x: Array) -> Array:
    """`1 / x`: an infinity with the sign of a zero `x`."""
    return 1 / x


@operator(FLOATS, accuracy=_PERIODIC)
def sin(x: Array) -> Array:
    """The sine of `x` radians: NaN for an infinity. Arguments beyond 100 are tagged `extreme`."""
    return np.asarray(np.sin(x))


@operator(FLOATS, accuracy=_PERIODIC)
def cos(x: Array) -> Array:
    """The cosine of `x` radians: NaN for an infinity. Arguments beyond 100 are tagged `extreme`."""
    return np.asarray(np.cos(x))


@operator(FLOATS, accuracy=error_function(Budget(4, floor=8), Budget(3, floor=1)))
def erf(x: Array) -> Array:
    """The error function: `2 / sqrt(pi)` times the integral of `exp(-t * t)` from 0 to `x`."""
    return real_erf(x)


def _assume_negatable(x: Array) -> None:
    has_least = is_signed(x.dtype) and np.any(x == integer_range(x.dtype)[0])
    assume(not has_least, "no element is the least value of a signed type")
