"""The rule for sums, dot products and convolutions: the worst case over every order of summation."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeAlias

import numpy as np

from opcert_core.dtypes import BFLOAT16, Array, float_format, is_float
from opcert_core.tags import Tag
from opcert_reference.accuracy.enclosure import enclose
from opcert_reference.accuracy.integers import integer_sums
from opcert_reference.call import Bound, Call, Rule
from opcert_reference.constraints import assume
from opcert_reference.fused import activate

Total: TypeAlias = Callable[[Mapping[str, Array]], Array]
"""The sums that an operator makes of some stand-ins for its data operands."""

WINOGRAD_GROWTH = (88 / 3) ** 2
"""How far the transforms of F(4x4, 3x3) can magnify an error, relative to the largest input times the weights."""
WINOGRAD_ROUNDINGS = 28
"""The most roundings on one path through those transforms, apart from the sum over channels."""


@dataclass(frozen=True)
class Sums:
    """What bounds the rounding error of each element of a tensor of sums."""

    real: Array
    magnitude: Array
    """The sum of the terms' absolute values."""
    terms: Array | int
    """How many terms are not zero. It broadcasts to the shape of the sums."""

    @cached_property
    def peak(self) -> Array:
        """The largest magnitude that a partial sum can have: that of all the terms of one sign."""
        return np.asarray(np.fmin(np.abs(self.real), self.magnitude) / 2 + self.magnitude / 2)

    def error(self, unit: float, *, products: bool = True) -> Array:
        """The worst error of any order of summation, with or without FMA, where each operation errs by `unit`."""
        growth = np.expm1(np.maximum(np.asarray(self.terms, np.float64) - 1, 0) * math.log1p(unit))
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


def measure(call: Call, total: Total) -> Sums:
    """The sums that `total` makes of the call's data operands. Their magnitude leaves out non-finite terms."""
    sizes = _sizes(call)
    return Sums(total(call.wide), total(sizes), _terms(call, sizes, total))


def enclose_sums(call: Call, sums: Sums, error: Array, total: Total, count: Array | int | None = None) -> Bound:
    """The bound on `sums.real / count`, where each sum errs by up to `error`, or overflows on the way."""
    finite = np.isfinite(sums.real)
    if finite.all() and _far_from_overflow(call, sums, error):
        lo, hi, clash = sums.real - error, sums.real + error, None
    else:
        rises, falls = _overflows(call, sums, error, total)
        clash = (rises | (sums.real == np.inf)) & (falls | (sums.real == -np.inf))
        error = np.where(finite, error, 0.0)
        lo = np.where(falls & finite, -np.inf, sums.real - error)
        hi = np.where(rises & finite, np.inf, sums.real + error)
    ends = (end if count is None else end / count for end in (sums.real, lo, hi))
    real, lo, hi = (activate(end, call.attrs.get("activation", "none")) for end in ends)
    interval = enclose(call, real, lo, hi, then_rounded=call.accumulator != call.dtype, nan_ok=clash)
    inexact = error > 0
    hidden = inexact & (error * sums.terms >= sums.magnitude)
    return Bound(interval, blunt=bool(2 * np.count_nonzero(hidden) > np.count_nonzero(inexact)))


def working_unit(call: Call) -> float:
    """The worst relative error of one operation in the accumulator's type."""
    return call.unit(call.accumulator)


def underflow(call: Call) -> float:
    """The worst absolute error of one result below the normal range."""
    return call.underflow(call.accumulator)


def _floats(call: Call, convolution: bool) -> Bound:
    def total(data: Mapping[str, Array]) -> Array:
        return np.asarray(call.apply(call.wide | dict(data), activation="none"))

    sizes = _sizes(call)
    sums = Sums(total({}), total(sizes), 0)
    transformed = call.relaxed and convolution
    inexact = ~_representable(call, sums) | transformed
    if not inexact.any():
        real = activate(sums.real, call.attrs.get("activation", "none"))
        return Bound(enclose(call, real, real, real))
    sums = replace(sums, terms=_terms(call, sizes, total))
    error = _error(call, sums, total)
    if transformed:
        error = error + _winograd_error(call)
    return enclose_sums(call, sums, np.where(inexact, error, 0.0), total)


def _sizes(call: Call) -> dict[str, Array]:
    return {name: np.where(np.isfinite(call.wide[name]), np.abs(call.wide[name]), 0.0) for name in call.data_names}


def _terms(call: Call, sizes: Mapping[str, Array], total: Total) -> Array:
    present = {name: (size > 0).astype(np.float32) for name, size in sizes.items()}
    weights = {name: ones for name, ones in present.items() if name != "x"}
    if call.attrs.get("groups") == 1 and all(ones.size and ones.all() for ones in weights.values()):
        # With no zero among its weights, a convolution's count needs only one channel in and one out.
        present = {name: ones[..., :1] for name, ones in weights.items()} | {"x": present["x"].sum(-1, keepdims=True)}
        present["filter"] = present["filter"][..., :1, :]
    return total(present)


def _factors(call: Call) -> list[Array]:
    return [call.wide[name] for name in call.data_names if name != "bias"]


def _shortened(call: Call) -> bool:
    """Whether the factors may be cut to bfloat16 before they are multiplied."""
    return call.relaxed and call.dtype == np.float32 and len(_factors(call)) > 1


def _representable(call: Call, sums: Sums) -> Array:
    """Where every term and partial sum is a whole number of quanta that the accumulator holds exactly."""
    form = float_format(call.accumulator)
    factors = _factors(call)
    # A few values show that most data is too fine: the step is at most theirs, and a peak at least half a magnitude.
    coarsest = math.prod(quantum(factor.flat[:64]) for factor in factors)
    if (sums.magnitude > coarsest * 2.0 ** (form.precision + 1)).all():
        return np.zeros(sums.magnitude.shape, bool)
    quanta = [quantum(factor) for factor in factors]
    step = min(math.prod(quanta), quantum(call.wide.get("bias", np.zeros(0))))
    pairs = zip(factors, quanta, strict=True)
    cut = _shortened(call) and any(q < form.tiny or np.abs(x).max(initial=0) > 256 * q for x, q in pairs)
    if cut or step < underflow(call):
        return np.asarray(sums.magnitude == 0)
    # The reference's own sums are exact only below 2**53 quanta, so float64 gives up two bits.
    limit = min(step * 2.0 ** min(form.precision, 51), form.max)
    return np.asarray(sums.peak <= limit)


def _error(call: Call, sums: Sums, total: Total) -> Array:
    products = len(_factors(call)) > 1
    # The reference sums in float64, so its own error is that of a float64 kernel.
    error = sums.error(working_unit(call), products=products) + sums.error(2.0**-53, products=products)
    if _shortened(call):
        form, magnitude = float_format(BFLOAT16), sums.magnitude
        if Tag.SUBNORMAL in call.tags:  # a subnormal factor loses as much as the smallest normal one
            magnitude = total({name: np.maximum(x, form.tiny * (x > 0)) for name, x in _sizes(call).items()})
        error = error + ((1 + call.unit(BFLOAT16)) ** 2 - 1) * (magnitude + error)
    return np.asarray(error + np.asarray(sums.terms, np.float64) * underflow(call))


def _winograd_error(call: Call) -> Array:
    """For each output channel. A transform mixes a tile's pixels, so any of them may be the largest input."""
    sizes = _sizes(call)
    weights = sizes["filter"].reshape(-1, sizes["filter"].shape[-1])
    roundings = WINOGRAD_ROUNDINGS + math.ceil(len(weights) / 9)
    growth = math.expm1(roundings * math.log1p(min(working_unit(call), 2.0**-23)))
    return np.asarray(WINOGRAD_GROWTH * growth * sizes["x"].max(initial=0) * weights.sum(axis=0))


def _far_from_overflow(call: Call, sums: Sums, error: Array) -> bool:
    return bool(sums.magnitude.max(initial=0) + error.max(initial=0) < float_format(call.accumulator).max / 2)


def _overflows(call: Call, sums: Sums, error: Array, total: Total) -> tuple[Array, Array]:
    """Where the positive, and where the negative, finite terms may overflow before the others cancel them."""
    lean = (np.where(np.isfinite(sums.real), sign * sums.real, sums.magnitude) for sign in (1, -1))
    largest = float_format(call.accumulator).max
    rises, falls = ((error > 0) & (sums.magnitude / 2 + part / 2 + error > largest) for part in lean)
    if not np.any(rises | falls):
        return rises, falls
    votes = total({name: np.sign(np.nan_to_num(call.wide[name], posinf=0.0, neginf=0.0)) for name in call.data_names})
    rises, falls = rises & (votes > -sums.terms), falls & (votes < sums.terms)
    assume(not np.any(np.isinf(sums.magnitude) & rises & falls), "no sum of both signs overflows float64")
    return rises, falls
