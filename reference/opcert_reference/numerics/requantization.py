"""The conventions by which runtimes scale an integer accumulator to an 8-bit output."""

from collections.abc import Callable, Iterator

import numpy as np

from opcert_core.dtypes import Array
from opcert_reference.definition.constraints import assume
from opcert_reference.numerics.rounding import half_away


def _fixed_point(multiplier: Array) -> tuple[Array, Array]:
    """The multiplier as `mantissa * 2**(exponent - 31)`, with a mantissa in [2**30, 2**31)."""
    fraction, exponent = np.frexp(multiplier)
    mantissa = half_away(fraction * 2.0**31).astype(np.int64)
    carry = mantissa >> 31
    return mantissa >> carry, exponent + carry


def _shift_ties_up(x: Array, bits: Array | int) -> Array:
    return np.asarray((x + ((np.int64(1) << bits) >> 1)) >> bits)


def _high_product(accumulator: Array, multiplier: Array) -> tuple[Array, Array]:
    """The first of two roundings, and the bits that are still to be shifted out."""
    mantissa, exponent = _fixed_point(multiplier)
    shifted = accumulator << np.maximum(exponent, 0)
    return _shift_ties_up(shifted * mantissa, 31), np.maximum(-exponent, 0)


def double(accumulator: Array, multiplier: Array) -> Array:
    high, bits = _high_product(accumulator, multiplier)
    return np.asarray(np.sign(high) * _shift_ties_up(np.abs(high), bits))


def double_up(accumulator: Array, multiplier: Array) -> Array:
    return _shift_ties_up(*_high_product(accumulator, multiplier))


def single(accumulator: Array, multiplier: Array) -> Array:
    mantissa, exponent = _fixed_point(multiplier)
    return _shift_ties_up(accumulator * mantissa, 31 - exponent)


def float_(accumulator: Array, multiplier: Array) -> Array:
    return np.asarray(np.rint(accumulator.astype(np.float32) * multiplier.astype(np.float32)), np.int64)


def real(accumulator: Array, multiplier: Array) -> Array:
    return half_away(accumulator * multiplier).astype(np.int64)


CONVENTIONS: dict[str, Callable[[Array, Array], Array]] = {
    "double": double,
    "double_up": double_up,
    "single": single,
    "float": float_,
}


def shortened(multiplier: Array) -> tuple[Array, Array]:
    """Its neighbours below and above whose mantissas fit an int16."""
    fraction, exponent = np.frexp(multiplier)
    return np.ldexp(np.floor(fraction * 2**15), exponent - 15), np.ldexp(np.ceil(fraction * 2**15), exponent - 15)


def requantized(accumulator: Array, scales: tuple[Array, Array, Array], convention: str) -> Iterator[Array]:
    """Every result that `convention` allows for `accumulator * a * b / c`, the most faithful first."""
    a, b, c = scales
    a32, b32, c32 = (scale.astype(np.float32) for scale in scales)
    in_float64, in_float32 = np.asarray(a * b / c), np.asarray(a32 * b32 / c32, np.float64)
    assume(np.all((in_float64 >= 2.0**-31) & (in_float64 < 2.0**30)), "the multiplier is in [2^-31, 2^30)")
    headroom = 2.0 ** (31 - np.maximum(_fixed_point(in_float64)[1], 0))
    assume(np.all(np.abs(accumulator) < headroom), "the accumulator fits in 32 bits, before and after it is scaled")
    if convention != "any":
        yield CONVENTIONS[convention](accumulator, in_float32 if convention == "float" else in_float64)
        return
    # Runtimes also differ on how much of the multiplier they work out in float32, and on how many bits they keep.
    multipliers = (in_float64, in_float32, np.asarray(a32 * b32 / c), np.asarray(a32 * b32 * (1 / c32), np.float64))
    for multiplier in {one.tobytes(): one for one in (*multipliers, *shortened(in_float64))}.values():
        for scale in (real, *CONVENTIONS.values()):
            yield scale(accumulator, multiplier)
