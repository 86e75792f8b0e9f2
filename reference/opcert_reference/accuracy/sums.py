"""The rule for sums, dot products and convolutions: the worst case over every order of summation."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from opcert_core.dtypes import Array, bit_width, float_format, is_float
from opcert_core.profile import Allowance
from opcert_reference.accuracy.enclosure import enclose, stored
from opcert_reference.accuracy.integers import Total, integer_sums
from opcert_reference.accuracy.sparse_data import Sources, for_dot_products, for_sums
from opcert_reference.accuracy.transforms import convolution_of, most_weights, transform_error
from opcert_reference.definition.annotations import Role
from opcert_reference.definition.constraints import assume
from opcert_reference.definition.record import Call, RealBound, Rule
from opcert_reference.numerics.fused_activation import activate
from opcert_reference.numerics.rounding import quantum, ulp

FACTOR_BITS = {Allowance.TF32: 11, Allowance.BF16_PRODUCTS: 8}
"""The significant bits to which float32 factors may be cut."""
FP8_ACCUMULATOR_BITS = 14
FACTOR_COPIES = 8
"""In memory at once while a factor is searched for a common power of two."""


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


def measure(call: Call, total: Total) -> Sums:
    """The sums that `total` makes of the call's data operands. Their magnitude leaves out non-finite terms."""
    sizes = _sizes(call)
    return Sums(total(call.wide), total(sizes), _terms(call, sizes, total))


def enclose_sums(call: Call, sums: Sums, error: Array, total: Total, count: Array | int | None = None) -> RealBound:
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
    if _adds_bias_apart(call):
        bias = call.wide_of(Role.BIAS, 0.0)
        least, most = (end.astype(np.float64) for end in stored(call, lo - bias, hi - bias, call.dtype))
        lo, hi = np.fmin(lo, least + bias), np.fmax(hi, most + bias)
    ends = (end if count is None else end / count for end in (sums.real, lo, hi))
    real, lo, hi = (activate(end, call.activation) for end in ends)
    bound = enclose(call, real, lo, hi, then_rounded=call.accumulator != call.dtype, nan_ok=clash)
    inexact = (error > 0) & (sums.magnitude > 0)
    hidden = inexact & (error * sums.terms >= sums.magnitude)
    return replace(bound, blunt=bool(2 * np.count_nonzero(hidden) > np.count_nonzero(inexact)))


def working_unit(call: Call) -> float:
    """The worst relative error of one operation in the accumulator's type."""
    return call.unit(call.accumulator)


def underflow(call: Call) -> float:
    """The worst absolute error of one result below the normal range."""
    return call.underflow(call.accumulator)


def accumulation(call: Call, *, products: bool) -> tuple[int, float]:
    """The significant bits of a partial sum, and the worst relative error of a step."""
    bits, unit = float_format(call.accumulator).precision, working_unit(call)
    if call.allows(Allowance.FP8_ACCUMULATOR) and bit_width(call.dtype) < 64 and products:
        return min(bits, FP8_ACCUMULATOR_BITS), max(unit, 2.0 ** (1 - FP8_ACCUMULATOR_BITS))
    return bits, unit


def cut_bits(call: Call) -> int | None:
    """The significant bits to which the factors of a product may be cut, if they may."""
    return _allowed_bits(call) if call.dtype == np.float32 and call.stored is None else None


def cut_error(call: Call) -> float:
    """The relative error of a float32 factor that is cut as far as the allowances let it be."""
    bits = _allowed_bits(call)
    return 0.0 if bits is None else 2.0 ** (1 - bits)


def _allowed_bits(call: Call) -> int | None:
    return min((bits for allowance, bits in FACTOR_BITS.items() if call.allows(allowance)), default=None)


def _floats(call: Call) -> RealBound:
    total, sizes, convolution = call.unactivated, _sizes(call), convolution_of(call)
    sums = Sums(total({}), total(sizes), 0)
    cut = _cut_products(call, sizes, sums)
    inexact = ~_representable(call, sums) | (cut > 0)
    if not (inexact.any() or convolution or _adds_bias_apart(call)):
        real = activate(sums.real, call.activation)
        return enclose(call, real, real, real, then_rounded=call.accumulator != call.dtype)
    sums = replace(sums, terms=_terms(call, sizes, total))
    error = np.where(inexact, _error(call, sums, cut), 0.0) if inexact.any() else np.zeros(sums.real.shape)
    if convolution:
        error += transform_error(call, convolution, sums.real)
    return enclose_sums(call, sums, error, total)


def _sharper_data(call: Call) -> Sources:
    ones = {name: np.ones(call.inputs[name].shape, np.float32) for name in call.data_names}
    terms, factors = int(call.unactivated(ones).max(initial=1)), _factor_names(call)
    if len(factors) == 1:
        return for_sums(call, terms)
    convolution = convolution_of(call)
    weights = most_weights(call, convolution) if convolution else math.inf
    bits, _ = accumulation(call, products=True)
    return for_dot_products(call, terms, factors, weights, sum_bits=bits, factor_bits=cut_bits(call))


def _adds_bias_apart(call: Call) -> bool:
    """Whether a wide sum may be stored in the tensor's type before the bias is added to it."""
    return call.name_of(Role.BIAS) is not None and call.accumulator != call.dtype


def _sizes(call: Call) -> dict[str, Array]:
    return {name: np.where(np.isfinite(call.wide[name]), np.abs(call.wide[name]), 0.0) for name in call.data_names}


def _terms(call: Call, sizes: Mapping[str, Array], total: Total) -> Array:
    present = {name: (size > 0).astype(np.float32) for name, size in sizes.items()}
    convolution = convolution_of(call)
    if convolution is None:
        return total(present)
    image = present.pop(call.first)
    is_ungrouped = image.shape[-1] == present[convolution.filter].shape[convolution.channel_axis]
    if is_ungrouped and all(ones.size and ones.all() for ones in present.values()):
        # With no zero among its weights, a convolution's count needs only one channel in and one out.
        image, present = image.sum(-1, keepdims=True), {name: ones[..., :1] for name, ones in present.items()}
        present[convolution.filter] = present[convolution.filter].take([0], convolution.channel_axis)
    return total(present | {call.first: image})


def _factor_names(call: Call) -> list[str]:
    return [name for name in call.data_names if name != call.name_of(Role.BIAS)]


def _cut_products(call: Call, sizes: Mapping[str, Array], sums: Sums) -> Array | float:
    """How far the sums can move when their factors are cut: as far as if each factor grew by what it may lose.

    That is what truncation takes from it, since rounding moves it no further.
    """
    names, bits = _factor_names(call), cut_bits(call)
    if bits is None or len(names) == 1:
        return 0.0
    spacings = 2.0 ** (float_format(call.dtype).precision - bits)
    grown = {name: sizes[name] + np.fmod(sizes[name], spacings * ulp(sizes[name], call.dtype)) for name in names}
    return np.asarray(call.unactivated({**sizes, **grown}) - sums.magnitude)


def _representable(call: Call, sums: Sums) -> Array:
    """Where every term and partial sum is a whole number of quanta that the accumulator holds exactly."""
    factors = [call.wide[name] for name in _factor_names(call)]
    bits, _ = accumulation(call, products=len(factors) > 1)
    # A few values show that most data is too fine: the step is at most theirs, and a peak at least half a magnitude.
    coarsest = math.prod(quantum(factor.flat[:64]) for factor in factors)
    if (sums.magnitude > coarsest * 2.0 ** (bits + 1)).all():
        return np.zeros(sums.magnitude.shape, bool)
    step = min(math.prod(map(quantum, factors)), quantum(call.wide_of(Role.BIAS, 0.0)))
    if step < underflow(call):
        return np.asarray(sums.magnitude == 0)
    # The reference's own sums are exact only below 2**53 quanta, so float64 gives up two bits.
    limit = min(step * 2.0 ** min(bits, 51), float_format(call.accumulator).max)
    return np.asarray(sums.peak <= limit)


def _error(call: Call, sums: Sums, cut: Array | float) -> Array:
    products = len(_factor_names(call)) > 1
    if np.any(cut):  # the terms that are summed may be that much larger
        sums = Sums(np.abs(sums.real) + cut, sums.magnitude + cut, sums.terms)
    # The reference sums in float64, so its own error is that of a float64 kernel.
    _, unit = accumulation(call, products=products)
    error = sums.error(unit, products=products) + sums.error(2.0**-53, products=products)
    return np.asarray(error + cut + np.asarray(sums.terms, np.float64) * underflow(call))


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


def _rule(text: str, **fields: Any) -> Rule:
    return Rule(
        f"The worst case over every summation order{text}",
        lambda call: _floats(call) if is_float(call.dtype) else integer_sums(call),
        allowance_version=2,
        sharper_data=_sharper_data,
        **fields,
    )


_EXACT_SUMS = "; exact where every partial sum is representable."

added = _rule(_EXACT_SUMS)
"""For a function whose every output is a sum of elements of its one data operand."""
dot_products = _rule(_EXACT_SUMS, operand_copies=FACTOR_COPIES)
"""For sums of products, each of one element from each data operand but the bias, and then perhaps an activation."""
convolved = _rule(
    ", and an allowance for Winograd's algorithm and the FFT in float32 or float64.",
    version=2,
    copies=17,
    operand_copies=FACTOR_COPIES,
)
"""The same, where one of the two factors is a filter."""
