"""Casts that round wrongly, or pass through a type that cannot hold the value."""

from collections.abc import Callable
from functools import partial

import numpy as np

from opcert_core.dtypes import Array, float_format, is_float
from opcert_generator.strength.faults import Kind, Outputs, fault
from opcert_generator.strength.faults.tails import past_last_block, zeroed
from opcert_generator.strength.trial import Trial
from opcert_reference.rounding import half_away, ulp


def _wide(x: Array) -> Array:
    return x.astype(np.float64)


def _snapped(t: Trial, to_integer: Callable[[Array], Array]) -> Array:
    spacing = ulp(_wide(t.x), t.y.dtype)
    return np.asarray(to_integer(_wide(t.x) / spacing) * spacing).astype(t.y.dtype)


def _to_integer(t: Trial) -> bool:
    return t.y.dtype.kind in "iu"


def _only_to(name: str, kernel: Callable[[Trial], Outputs], t: Trial) -> Outputs:
    return kernel(t) if t.attrs["to"] == name else None


def _for_each_target(kind: Kind, *targets: str, needs: str) -> Callable[[Callable[[Trial], Outputs]], None]:
    """A runtime has a kernel for each pair of types, so register a fault for each target: `<name>_to_<target>`."""

    def register(kernel: Callable[[Trial], Outputs]) -> None:
        for target in targets:
            name, needed = f"{kernel.__name__}_to_{target}", f"{needs}, cast to {target}"
            fault(kind, needs=needed, name=name, story=kernel.__doc__)(partial(_only_to, target, kernel))

    return register


NARROW_FLOATS = ("float16", "bfloat16", "float32")


@_for_each_target(Kind.ROUNDING, *NARROW_FLOATS, needs="values that the target cannot hold")
def chops(t: Trial) -> Outputs:
    """Drops the bits that do not fit."""
    return _snapped(t, np.trunc)


@_for_each_target(Kind.ROUNDING, *NARROW_FLOATS, needs="a tie just above an even neighbour")
def rounds_ties_away(t: Trial) -> Outputs:
    """Adds half a unit in the last place, and drops the bits that do not fit."""
    return _snapped(t, half_away)


@_for_each_target(Kind.SPECIAL_VALUE, *NARROW_FLOATS, needs="a finite value beyond the target's range")
def saturates(t: Trial) -> Outputs:
    """Gives the largest finite number where the value overflows."""
    largest = np.copysign(float_format(t.y.dtype).max, _wide(t.x)).astype(t.y.dtype)
    return np.where(np.isinf(t.y) & np.isfinite(_wide(t.x)), largest, t.y)


@_for_each_target(Kind.ROUNDING, *NARROW_FLOATS, needs="a value that rounds down to the target's largest")
def overflows_early(t: Trial) -> Outputs:
    """Tests for overflow before it rounds."""
    infinite = np.copysign(np.inf, _wide(t.x)).astype(t.y.dtype)
    return np.where(np.abs(_wide(t.x)) > float_format(t.y.dtype).max, infinite, t.y)


@_for_each_target(Kind.SPECIAL_VALUE, *NARROW_FLOATS, needs="a subnormal result, under `subnormal`")
def flushes(t: Trial) -> Outputs:
    """Gives zero for every result below the normal range."""
    return zeroed(t.y, np.abs(_wide(t.y)) < float_format(t.y.dtype).tiny)


@fault(Kind.SPECIAL_VALUE, needs="a NaN, cast to another float type")
def nan_cast_to_infinity(t: Trial) -> Outputs:
    """Sees the greatest exponent, and clears the fraction."""
    return np.where(np.isnan(t.y), np.array(np.inf, t.y.dtype), t.y) if t.y.dtype != t.x.dtype else None


@fault(Kind.ROUNDING, needs="a fraction above a half, cast to an integer")
def cast_rounds_to_nearest(t: Trial) -> Outputs:
    """Uses the instruction that rounds, not the one that truncates."""
    return np.rint(_wide(t.x)).astype(t.y.dtype) if _to_integer(t) else None


@fault(Kind.ROUNDING, needs="a negative fraction, cast to an integer")
def cast_floors(t: Trial) -> Outputs:
    """Rounds down, not towards zero."""
    return np.floor(_wide(t.x)).astype(t.y.dtype) if _to_integer(t) else None


@fault(Kind.TAIL, needs="a fraction above a half after the last whole vector of 8, cast to an integer")
def cast_tail_rounds_to_nearest(t: Trial) -> Outputs:
    """The vector body truncates, and the scalar tail rounds."""
    return np.where(past_last_block(t.x, 8), np.rint(_wide(t.x)).astype(t.y.dtype), t.y) if _to_integer(t) else None


@_for_each_target(Kind.INTEGER, "uint32", "int64", "uint64", needs="a value of 2^31 or more")
def passes_through_int32(t: Trial) -> Outputs:
    """Has one conversion to integers, which gives an int32 and saturates."""
    return np.where(np.abs(_wide(t.x)) < 2**31, t.y, np.clip(_wide(t.x), -(2**31), 2**31 - 1).astype(t.y.dtype))


@fault(Kind.INTEGER, needs="a float of 2^63 or more, cast to uint64")
def uint64_made_by_signed_conversion(t: Trial) -> Outputs:
    """Converts to int64, which gives 2^63 for all that it cannot hold."""
    return np.asarray(np.minimum(t.y, np.uint64(2**63))) if t.y.dtype == np.uint64 else None


@_for_each_target(Kind.INTEGER, "uint8", "uint16", needs="a value in the upper half of the target's range")
def packs_with_sign(t: Trial) -> Outputs:
    """Narrows with the instruction that saturates to the signed type."""
    return np.asarray(np.minimum(t.y, np.array(2 ** (8 * t.y.itemsize - 1) - 1, t.y.dtype)))


@_for_each_target(Kind.INTEGER, "int32", "int64", "float32", "float64", needs="an integer with its top bit set")
def mistakes_the_sign(t: Trial) -> Outputs:
    """Reads a signed integer as unsigned, or an unsigned one as signed."""
    return t.x.view(f"{'u' if t.x.dtype.kind == 'i' else 'i'}{t.x.itemsize}").astype(t.y.dtype)


@_for_each_target(Kind.INTEGER, "int32", "int64", "uint64", "float64", needs="a value with more than 24 bits")
def passes_through_float32(t: Trial) -> Outputs:
    """Converts everything to float32 first."""
    return t.x.astype(np.float32).astype(t.y.dtype)


@fault(Kind.INTEGER, needs="a fraction below 1, or an integer whose low byte is zero, cast to bool")
def bool_from_the_low_byte(t: Trial) -> Outputs:
    """Treats bool as uint8."""
    return np.asarray(t.x.astype(np.int64) % 256 != 0) if t.y.dtype.kind == "b" else None


@fault(Kind.INTEGER, needs="a 64-bit value that is zero in the 32-bit type, cast to bool")
def bool_from_32_bits(t: Trial) -> Outputs:
    """Narrows to 32 bits before it compares with zero."""
    return np.asarray(t.x.astype(f"{t.x.dtype.kind}4") != 0) if t.y.dtype.kind == "b" else None


@fault(Kind.SPECIAL_VALUE, needs="a negative value, cast to bool")
def only_positive_is_true(t: Trial) -> Outputs:
    """Tests for a value above zero."""
    return np.asarray(t.y & ~(t.x < 0)) if t.y.dtype.kind == "b" else None


@fault(Kind.SPECIAL_VALUE, needs="a NaN, cast to bool")
def nan_is_false(t: Trial) -> Outputs:
    """Compares with zero by an ordered comparison."""
    return np.asarray(t.y & ~np.isnan(t.x)) if t.y.dtype.kind == "b" else None


@fault(Kind.SPECIAL_VALUE, needs="-0, cast to bool")
def negative_zero_is_true(t: Trial) -> Outputs:
    """Tests whether any bit is set."""
    return np.asarray(t.y | np.signbit(t.x)) if t.y.dtype.kind == "b" else None


@fault(Kind.INTEGER, needs="true, cast to a number")
def true_is_all_ones(t: Trial) -> Outputs:
    """Extends the sign of a one-bit integer."""
    return (-t.x.astype(np.int8)).astype(t.y.dtype)


@fault(Kind.FAST_PATH, needs="a cast between two types of one size")
def equal_sizes_copied(t: Trial) -> Outputs:
    """Copies the bytes when the two types have the same size, and the target is a float type."""
    return t.x.view(t.y.dtype) if t.x.itemsize == t.y.itemsize and is_float(t.y.dtype) else None
