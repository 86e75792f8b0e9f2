"""Rules for the mean and the product over some axes."""

import math
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TypeAlias

import numpy as np

from opcert_core.dtypes import Array, bit_width, float_format, integer_range, is_float
from opcert_core.interval import Interval
from opcert_core.profile import Allowance
from opcert_core.tags import Tag
from opcert_reference.accuracy.elementary import FAST_MATH_PRECISION
from opcert_reference.accuracy.enclosure import enclose
from opcert_reference.accuracy.integers import integer_sums
from opcert_reference.accuracy.sparse_data import for_means, for_products
from opcert_reference.accuracy.sums import enclose_sums, measure, underflow, working_unit
from opcert_reference.accuracy.working_precision import mostly
from opcert_reference.definition.constraints import assume
from opcert_reference.definition.record import Bound, Call, RealBound, Rule
from opcert_reference.numerics.axes import reduced_axes

Fold: TypeAlias = Callable[[Callable[[Array], Array]], Array]
"""For each output, the sum or the product of some function of the values that meet in it."""

_FLOAT64 = float_format(np.dtype(np.float64))


def _total(call: Call, x: Array) -> Array:
    """In float64, unless `x` holds Python's integers."""
    terms = x if x.dtype == object else np.asarray(x, np.float64)
    axes, keepdims = reduced_axes(call.attrs["axes"], terms.ndim), call.attrs["keepdims"]
    return np.asarray(np.add.reduce(terms, axes, keepdims=keepdims, initial=0), terms.dtype)


def _unit(call: Call) -> float:
    """What one operation may cost the kernel, and with it the float64 reference."""
    return working_unit(call) + _FLOAT64.unit


def _compound(unit: float, roundings: Array | int) -> Array:
    return np.asarray(np.expm1(roundings * math.log1p(unit)))


def _count(call: Call) -> int:
    shape = call.inputs[call.first].shape
    return math.prod(shape[axis] for axis in reduced_axes(call.attrs["axes"], len(shape)))


def _integer_mean(call: Call) -> Bound:
    """Some runtimes round the quotient and some truncate it. They agree where less than a half is left over."""
    sums = integer_sums(call, lambda data: _total(call, data[call.first])).interval.expected.astype(object)
    means = call.apply({call.first: call.inputs[call.first].astype(object)}).astype(call.dtype)
    disputed = np.any(2 * (abs(sums) % _count(call)) >= _count(call))
    return Bound(Interval(means), tags=frozenset([Tag.CONVENTION] if disputed else []))


def _float_mean(call: Call) -> RealBound:
    def total(data: Mapping[str, Array]) -> Array:
        return _total(call, data[call.first])

    shape, real, form, unit = call.inputs[call.first].shape, call.apply(), float_format(call.accumulator), _unit(call)
    lengths = [shape[axis] for axis in reduced_axes(call.attrs["axes"], len(shape)) if shape[axis] > 1]
    count, stages = math.prod(lengths), len(lengths)
    if count == 1:
        return enclose(call, real, real, real)
    sums = measure(call, total)
    assume(np.isfinite(sums.magnitude).all(), "the magnitudes have a sum that float64 holds")

    # Each axis may be averaged in its turn, and the scale may be applied to terms, partial sums or the total.
    scaling = _compound(unit, stages)
    error = scaling * sums.magnitude + (1 + scaling) * sums.error(unit, products=False)
    estimated = call.allows(Allowance.FAST_MATH) and bit_width(call.accumulator) < 64
    reciprocal = unit * max(1, count * form.tiny) + 2.0**-FAST_MATH_PRECISION * estimated
    conversion = unit * (count > 2**form.precision)
    error = error + _compound(reciprocal + conversion, stages) * (np.fmin(np.abs(sums.real), sums.magnitude) + error)
    return enclose_sums(call, sums, error + count * sums.terms * underflow(call), total, count)


def _integer_product(call: Call) -> Bound:
    x = call.inputs[call.first]
    real = np.asarray(call.apply({call.first: x.astype(object)}), object)
    sizes = np.asarray(abs(np.where(x == 0, 1, x.astype(object))), object)
    # Only a single negative factor reaches the least integer without passing its opposite.
    limit = np.asarray(_total(call, x < 0) == 1).astype(object) + integer_range(call.dtype)[1]
    assume(np.all(call.apply({call.first: sizes}) <= limit), "no partial product of integers overflows")
    return Bound(Interval(real.astype(call.dtype)))


def _odd_parts(sizes: Array) -> Array:
    """What is left of each number when its factors of two are taken out."""
    mantissa = (np.frexp(sizes)[0] * 2.0**53).astype(np.int64)
    return np.asarray(mantissa // (mantissa & -mantissa), np.float64)


def _factors(x: Array) -> Array:
    """The magnitudes, with 1 for those that cause no rounding in a product."""
    return np.where(np.isfinite(x) & (x != 0), np.abs(x), 1.0)


def float_product(call: Call, product: Fold, count: Fold) -> RealBound:
    """The bound on products of floats, in any order. `count` adds up a condition on the factors."""
    real, form = call.apply(), float_format(call.accumulator)
    large, small = product(lambda x: np.maximum(_factors(x), 1)), product(lambda x: np.minimum(_factors(x), 1))
    digits = product(lambda x: _odd_parts(_factors(x)))
    zero, infinite = count(lambda x: x == 0) > 0, count(np.isinf) > 0
    lost = np.isinf(large) & (zero | (small < 1)) | (small < _FLOAT64.tiny) & (infinite | (large > 1))
    assume(not lost.any(), "no partial product leaves the range of float64 and comes back")

    rounding = count(lambda x: _odd_parts(_factors(x)) > 1)
    roundings = np.where(digits < 2.0**form.precision, 0, np.maximum(rounding - 1, 0))
    relative = _compound(_unit(call), roundings)
    # The factors above 1 may overflow together, and those below 1 underflow, before the others bring them back.
    rises, sinks = large * (1 + relative) > form.max, small * (1 - relative) < form.tiny
    floor = form.tiny * (2 * working_unit(call) * count(lambda x: _factors(x) != 1) + (Tag.SUBNORMAL not in call.tags))
    error = np.abs(real) * relative + np.where(sinks, floor * large * (1 + relative), 0.0)
    least = np.where(np.isinf(real), np.inf, np.maximum(np.abs(real) - error, 0.0))
    most = np.where(rises, np.inf, np.abs(real) + error)
    lo, hi = np.where(np.signbit(real), -most, least), np.where(np.signbit(real), -least, most)
    lo, hi = np.where(zero, real, lo), np.where(zero, real, hi)
    nan_ok = np.asarray((rises | infinite) & (sinks | zero) & ~np.isnan(real))
    bound = enclose(call, real, lo, hi, then_rounded=call.accumulator != call.dtype, nan_ok=nan_ok)
    vanishes = (np.abs(real) < float_format(call.dtype).tiny) & ~zero
    return replace(bound, blunt=mostly((relative > 0.25) | vanishes))


def _float_product(call: Call) -> RealBound:
    x = call.wide[call.first]
    return float_product(call, lambda each: call.apply({call.first: each(x)}), lambda each: _total(call, each(x)))


averaged = Rule(
    "Floats: the worst case over every summation order, where the terms, partial sums or total are divided by the "
    "count or multiplied by its reciprocal, at once or axis by axis. Integers: exact, and a `convention` "
    "where rounding the quotient would give another result.",
    lambda call: _float_mean(call) if is_float(call.dtype) else _integer_mean(call),
    version=2,
    sharper_data=lambda call: for_means(call, _count(call)),
    copies=20,
)

multiplied = Rule(
    "The worst case over every order of multiplication, overflow and underflow on the way included; exact where every "
    "partial product is representable.",
    lambda call: _float_product(call) if is_float(call.dtype) else _integer_product(call),
    allowance_version=2,
    sharper_data=lambda call: for_products(call, _count(call)),
    copies=20,
)
