"""The rule for sums, dot products and convolutions: the worst case over every order of summation."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from opcert_core.dtypes import BFLOAT16, Array, DType, float_format, is_float
from opcert_core.tags import Tag
from opcert_reference.accuracy.enclosure import enclose
from opcert_reference.accuracy.integers import integer_sums
from opcert_reference.call import Bound, Call, Rule
from opcert_reference.fused import activate

WINOGRAD_GROWTH = 4096
"""How many roundings of its largest input a Winograd transform may cost a convolution under `relaxed`."""


@dataclass(frozen=True)
class Sums:
    """What bounds the rounding error of each element of a tensor of sums."""

    real: Array
    magnitude: Array
    """The sum of the terms' absolute values."""
    terms: Array | int
    """How many terms are not zero."""

    @property
    def peak(self) -> Array:
        """The largest magnitude that a partial sum can have: that of all the terms of one sign."""
        return np.asarray((self.magnitude + np.abs(self.real)) / 2)

    def error(self, unit: float, *, products: bool = True) -> Array:
        """The worst error of any order of summation, with or without FMA, where each operation errs by `unit`."""
        growth = np.expm1(np.maximum(self.terms - 1, 0) * math.log1p(unit))
        if not products:
            return np.asarray(growth * self.peak)
        return np.asarray(unit * self.magnitude + growth * (1 + unit) * self.peak)


def quantum(x: Array) -> float:
    """The largest power of two that divides every finite value of `x`."""
    fraction, exponent = np.frexp(x[np.isfinite(x) & (x != 0)])
    mantissa = (fraction * 2.0**53).astype(np.int64)
    return float(np.ldexp((mantissa & -mantissa).astype(np.float64), exponent - 53).min(initial=2.0**1023))


def summed(*, convolution: bool = False) -> Rule:
    """For a function whose every output is a sum of products, each of one element from each data operand.

    An operand named `bias` is one more term, and an attribute named `activation` is applied afterwards.
    """
    text = "The worst case over every summation order; exact where every partial sum is representable."
    return Rule(text, lambda call: _floats(call, convolution) if is_float(call.dtype) else integer_sums(call))


def _floats(call: Call, convolution: bool) -> Bound:
    def total(data: Mapping[str, Array]) -> Array:
        return np.asarray(call.apply(call.wide | dict(data), activation="none"))

    activation = call.attrs.get("activation", "none")
    real = total({})
    sizes = {name: np.nan_to_num(np.abs(call.wide[name]), posinf=0.0) for name in call.data_names}
    sums = Sums(real, total(sizes), 0)
    inexact = np.isfinite(real) & (~_representable(call, sums) | (call.relaxed and convolution))
    if not inexact.any():
        real = activate(real, activation)
        return Bound(enclose(call, real, real, real))

    sums = Sums(real, sums.magnitude, total({name: (size > 0).astype(np.float32) for name, size in sizes.items()}))
    error = _error(call, sums)
    if call.relaxed and convolution:
        spread = total(sizes | {"x": np.full_like(sizes["x"], sizes["x"].max())}).max(axis=tuple(range(real.ndim - 1)))
        error = error + WINOGRAD_GROWTH * _unit(call, np.dtype(np.float32)) * spread
    error = np.where(inexact, error, 0.0)

    # Terms of one sign may overflow before the others cancel them.
    largest = float_format(call.accumulator).max
    rises, falls = (inexact & (sums.magnitude / 2 + sign * real / 2 + error > largest) for sign in (1, -1))
    ends = (real, np.where(falls, -np.inf, real - error), np.where(rises, np.inf, real + error))
    real, lo, hi = (activate(end, activation) for end in ends)
    interval = enclose(call, real, lo, hi, then_rounded=call.accumulator != call.dtype, nan_ok=rises & falls)
    return Bound(interval, blunt=bool(np.mean((error * sums.terms >= sums.magnitude)[inexact]) > 0.5))


def _factors(call: Call) -> list[Array]:
    return [call.wide[name] for name in call.data_names if name != "bias"]


def _representable(call: Call, sums: Sums) -> Array:
    """Where every term and partial sum is a whole number of quanta that the accumulator holds exactly."""
    form = float_format(call.accumulator)
    factors = _factors(call)
    quanta = [quantum(factor) for factor in factors]
    step = min(math.prod(quanta), quantum(call.wide.get("bias", np.zeros(0))))
    shortened = call.relaxed and len(factors) > 1
    if shortened and any(np.abs(x).max(initial=0) > 256 * q for x, q in zip(factors, quanta, strict=True)):
        return np.asarray(sums.magnitude == 0)
    if step < form.tiny and Tag.SUBNORMAL not in call.tags:
        return np.asarray(sums.magnitude == 0)
    # The reference's own sums are exact only below 2**53 quanta, so float64 gives up one bit.
    limit = min(step * 2.0 ** min(form.precision, 51), form.max) if step >= form.tiny * 2 * form.unit else 0.0
    return np.asarray(sums.peak <= limit)


def _unit(call: Call, dtype: DType) -> float:
    return float_format(dtype).unit * (2 if call.relaxed else 1)


def _error(call: Call, sums: Sums) -> Array:
    form = float_format(call.accumulator)
    products = len(_factors(call)) > 1
    # The reference sums in float64, so its own error is that of a float64 kernel.
    error = sums.error(_unit(call, call.accumulator), products=products) + sums.error(2.0**-53, products=products)
    if call.relaxed and products and call.dtype == np.float32:
        error = error + ((1 + _unit(call, BFLOAT16)) ** 2 - 1) * (sums.magnitude + error)
    underflow = form.tiny * (2 * form.unit if Tag.SUBNORMAL in call.tags else 1)
    return np.asarray(error + np.asarray(sums.terms, np.float64) * underflow)
