"""What is known of a value in a graph, whatever legal rewrites a runtime has applied."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from opcert_core.dtypes import Array, DType, bit_width, float_format, is_float
from opcert_core.node import Quant
from opcert_reference.numerics.rounding import nearest, quantum

VERSION = 1
"""Raise it when the intervals of graphs change for another reason than an operator's rule."""
MASKED = -(2.0**13)
"""Models hide an element by adding -10,000 or less to it. Its size then says nothing of the others'."""


def fusion_factor(dtype: DType) -> int:
    """How often the own error of a function or an elementwise step counts.

    A fused kernel takes other steps to the same real result, with constants and approximations of its own. Those are
    made for float32, so in 16 bits they are lost among the roundings.
    """
    return 2 if bit_width(dtype) > 16 else 1


@dataclass(frozen=True, eq=False)
class Polynomial:
    """The sums and products that end in a value. Its `error` holds for any way to regroup or fold them."""

    magnitude: Array
    """The same sums and products of absolute values, each with its radius."""
    radius: Array
    """How far the result can move because the values that they start from are uncertain."""
    step: float
    """A power of two that divides every term, or else 0."""
    bits: int
    """The fewest significant bits that an operation has."""
    growth: float = 0.0
    """The logarithm of the product of `1 + u` over the roundings that one term can meet."""
    addends: int = 1
    """Into how many tensors it falls when its elementwise sums are multiplied out."""

    def is_exact(self, least_step: float) -> bool:
        """Whether every partial result of every regrouping is representable."""
        fits = self.magnitude.max(initial=0) <= self.step * 2.0**self.bits
        return bool(self.step >= least_step and fits and not self.radius.any())

    @property
    def error(self) -> Array:
        return np.asarray(self.radius + math.expm1(min(self.growth, 700)) * self.magnitude)


@dataclass(frozen=True)
class Dequantized:
    """A value comes from quantized tensors, so a runtime may have an integer kernel in place of the nodes between."""

    scale: float
    """The greatest that they have."""
    sum_scale: float = 0.0
    """That of such a kernel's sums of products, to which it rounds a bias."""


class Spelling(Enum):
    EXP = auto()
    ONE_PLUS_EXP = auto()


@dataclass(frozen=True, eq=False)
class Value:
    """Floats are held as float64, and a runtime may have any number from `lo` to `hi`, rounded to `dtype` or not."""

    dtype: DType
    real: Array
    lo: Array
    hi: Array
    quant: Quant | None = None
    polynomial: Polynomial | None = None
    """If a later sum or product may be regrouped with those that gave this value."""
    origin: Dequantized | None = None
    spells: Spelling | None = None
    """The part of a fused function that it may be."""

    @classmethod
    def of(cls, array: Array, quant: Quant | None = None) -> Value:
        """It is widened only once something computes with it, which nothing does with a table that is gathered."""
        value = object.__new__(cls)
        vars(value).update(dtype=array.dtype, quant=quant, stored=array, shape=array.shape)
        vars(value).update(is_given=True, is_certain=True)
        return value

    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> Array:
            if name not in ("real", "lo", "hi"):
                raise AttributeError(name)
            with np.errstate(invalid="ignore"):  # for a signalling NaN
                real = self.stored.astype(np.float64, order="C") if is_float(self.dtype) else self.stored
            vars(self).update(real=real, lo=real, hi=real)
            return real

    @cached_property
    def is_given(self) -> bool:
        """Whether it is just a tensor of its dtype."""
        return False

    @cached_property
    def shape(self) -> tuple[int, ...]:
        return self.real.shape

    @cached_property
    def stored(self) -> Array:
        """The value of `dtype` that is nearest to the real one."""
        return nearest(self.real, self.dtype) if is_float(self.dtype) else self.real

    @cached_property
    def is_certain(self) -> bool:
        return self.lo is self.hi or not (self.lo < self.hi).any()

    def radius_about(self, centre: Array) -> Array:
        """As float64. An element that is not finite is certain."""
        centre, lo, hi = (x.astype(np.float64) for x in (centre, self.lo, self.hi))
        return finite(np.maximum(hi - centre, centre - lo))

    @cached_property
    def radius(self) -> Array:
        """About `stored`."""
        return self.radius_about(self.stored)

    @cached_property
    def terms(self) -> Polynomial:
        """Its polynomial, or else a new one that starts from it."""
        if self.polynomial is not None:
            return self.polynomial
        radius = self.radius_about(self.real)
        # The reference's own sums are exact only below 2**53 steps, so float64 gives up two bits.
        bits = min(float_format(self.dtype).precision, 51)
        return Polynomial(size(self.real) + radius, radius, quantum(self.real) if self.is_certain else 0.0, bits)


def origin_of(values: Iterable[Value]) -> Dequantized | None:
    """That of a result which is computed from `values`."""
    each = [Dequantized(float(np.max(one.quant.scale))) if one.quant else one.origin for one in values]
    origins = list(filter(None, each))
    return Dequantized(max(x.scale for x in origins), max(x.sum_scale for x in origins)) if origins else None


def finite(x: Array) -> Array:
    return np.where(np.isfinite(x), x, 0.0)


def size(x: Array) -> Array:
    return finite(np.abs(x))
