"""Faults of `roll`."""

import math
from collections.abc import Callable

import numpy as np

from opcert_core.dtypes import bit_width
from opcert_strength.fault import Kind, Outputs, fault
from opcert_strength.trial import Trial


def _moves(t: Trial) -> list[tuple[int, int]]:
    """Each axis, counted from the front, with its shift."""
    return list(zip((t.inputs["axis"].ravel() % t.x.ndim).tolist(), t.inputs["shift"].ravel().tolist(), strict=True))


def _totals(t: Trial) -> dict[int, int]:
    return {axis: sum(shift for other, shift in _moves(t) if other == axis) for axis, _ in _moves(t)}


def _rolled(t: Trial, shifts: dict[int, int], change: Callable[[int, int], int] = lambda shift, _: shift) -> Outputs:
    places = [change(shift, t.x.shape[axis]) % t.x.shape[axis] for axis, shift in shifts.items()]
    return t.compute({"shift": np.array(places, np.int64), "axis": np.array(list(shifts), np.int64)})


@fault(Kind.INTEGER, needs="a shift beyond 32 bits, on an axis whose length is no power of two")
def roll_shift_narrowed_to_32_bits(t: Trial) -> Outputs:
    """Keeps the low 32 bits of an int64 shift."""
    return t.distort(lambda shift: shift.astype(np.int32).astype(shift.dtype), "shift")


@fault(Kind.INTEGER, needs="an odd shift above 2^53")
def roll_remainder_taken_in_float64(t: Trial) -> Outputs:
    """Reduces the shift with a floating-point remainder."""
    return _rolled(t, _totals(t), lambda shift, _: int(float(shift)))


def _wrapping_totals(bits: int, t: Trial) -> Outputs:
    half = 2 ** (bits - 1)
    if bit_width(t.inputs["shift"].dtype) != bits:
        return None
    return _rolled(t, _totals(t), lambda shift, _: (shift + half) % (2 * half) - half)


@fault(Kind.INTEGER, needs="int32 shifts on a repeated axis, whose sum does not fit")
def roll_int32_shifts_overflow(t: Trial) -> Outputs:
    """Adds the int32 shifts of an axis before it reduces them."""
    return _wrapping_totals(32, t)


@fault(Kind.INTEGER, needs="int64 shifts on a repeated axis, whose sum does not fit")
def roll_int64_shifts_overflow(t: Trial) -> Outputs:
    """Adds the int64 shifts of an axis before it reduces them."""
    return _wrapping_totals(64, t)


@fault(Kind.CORNER, needs="a repeated axis")
def roll_keeps_last_shift_of_an_axis(t: Trial) -> Outputs:
    """Assigns each shift to its axis, where it should add."""
    return _rolled(t, dict(_moves(t)))


@fault(Kind.CORNER, needs="one axis, named once from each end")
def roll_merges_axes_before_wrapping_them(t: Trial) -> Outputs:
    """Adds the shifts of equal axis numbers, and then lets axis -1 overwrite the last axis."""
    axes, shifts = (t.inputs[name].ravel().tolist() for name in ("axis", "shift"))
    return _rolled(
        t, {axis % t.x.ndim: sum(s for a, s in zip(axes, shifts, strict=True) if a == axis) for axis in axes}
    )


@fault(Kind.INTEGER, needs="a negative shift, on an axis whose length is no power of two")
def roll_remainder_is_unsigned(t: Trial) -> Outputs:
    """Takes the remainder by an unsigned length, which converts the shift."""
    return _rolled(t, _totals(t), lambda shift, _: shift % 2**64)


@fault(Kind.CORNER, needs="a shift below minus the length")
def roll_wraps_negative_shift_once(t: Trial) -> Outputs:
    """Adds the length to a negative shift once, and clamps what is still negative."""
    return _rolled(t, _totals(t), lambda shift, length: max(shift, -length))


@fault(Kind.CORNER, needs="a shift above the length")
def roll_clamps_long_shift(t: Trial) -> Outputs:
    """Slices at the shift without reducing it, and the slice clamps."""
    return _rolled(t, _totals(t), min)


@fault(Kind.FAST_PATH, needs="shifts on three axes")
def roll_handles_two_axes(t: Trial) -> Outputs:
    """Copies four quadrants, and ignores further axes."""
    return _rolled(t, dict(list(_totals(t).items())[:2]))


@fault(Kind.FAST_PATH, needs="non-zero shifts on different axes, whose sum is 0")
def roll_skipped_if_shifts_cancel(t: Trial) -> Outputs:
    """Tests the sum of all shifts to see whether there is anything to do."""
    return t.x if sum(_totals(t).values()) == 0 else None


@fault(Kind.CORNER, needs="a shift that is a multiple of the length")
def roll_by_nothing_writes_nothing(t: Trial) -> Outputs:
    """Returns early, without a copy, when no element moves."""
    return None if any(shift % t.x.shape[axis] for axis, shift in _totals(t).items()) else np.zeros_like(t.y)


@fault(Kind.FAST_PATH, needs="a shift of the last axis alone, with several rows")
def roll_spills_into_the_next_row(t: Trial) -> Outputs:
    """Rolls the last axis with one copy of the whole buffer."""
    last = t.x.ndim - 1
    return np.roll(t.x, _totals(t)[last] % t.x.shape[last]) if list(_totals(t)) == [last] else None


@fault(Kind.STATE, needs="several runs of one compiled node, with a shift that changes")
def roll_shift_cached(t: Trial) -> Outputs:
    """Plans its copies in the first run, though the shift is no constant."""
    return None if t.previous is None else t.compute({"shift": t.previous.inputs["shift"]})


@fault(Kind.CORNER, needs="a single shift that shares a factor with the length of its axis, and does not divide it")
def rotation_follows_one_cycle(t: Trial) -> Outputs:
    """Swaps blocks if the shift divides the length, and otherwise follows one cycle as if the two were coprime."""
    if t.inputs["shift"].size != 1:
        return None
    axis = t.inputs["axis"].item() % t.x.ndim
    length = t.x.shape[axis]
    shift = t.inputs["shift"].item() % length
    cycles = math.gcd(shift, length)
    if cycles in (1, shift, length - shift):
        return None
    return np.where((np.arange(length) % cycles == 0).reshape(-1, *[1] * (t.x.ndim - axis - 1)), t.y, t.x)
