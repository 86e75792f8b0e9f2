"""Faults of `slice`, `pad` and `reverse`."""

from collections.abc import Callable
from typing import Any

import numpy as np

from opcert_core.dtypes import Array
from opcert_generator.strength.faults import Kind, Outputs, fault
from opcert_generator.strength.faults.tails import zeroed
from opcert_generator.strength.trial import Trial


def _sliced(t: Trial, change: Callable[[int, int, int, int], tuple[int, int, int]]) -> Outputs:
    """`change` takes the start, end, step and length of each axis."""
    axes = zip(t.attrs["starts"], t.attrs["ends"], t.attrs["steps"], t.x.shape, strict=False)
    return t.x[tuple(slice(*change(*axis)) for axis in axes)]


def _distances(t: Trial) -> list[Array]:
    """For each axis, how far each place of a padded output lies outside the input."""
    grid: tuple[Array, ...] = np.indices(t.y.shape, sparse=True)
    axes = zip(grid, t.attrs["pads"], t.x.shape, strict=True)
    return [np.maximum(before - places, places - before - size + 1).clip(0) for places, (before, _), size in axes]


def _beyond_one_copy(t: Trial, mode: str) -> Outputs:
    if t.attrs["mode"] != mode:
        return None
    beyond = [far > size - (mode == "reflect") for far, size in zip(_distances(t), t.x.shape, strict=True)]
    return zeroed(t.y, np.any(np.broadcast_arrays(*beyond), axis=0))


def _with_value(t: Trial, value: Any) -> Outputs:
    return t.compute(value=value) if t.attrs["mode"] == "constant" else None


@fault(Kind.WINDOW, needs="a forward step that does not divide the range")
def slice_length_rounded_down(t: Trial) -> Outputs:
    """Divides the range by a positive step without rounding up."""

    def shorter(start: int, end: int, step: int, length: int) -> tuple[int, int, int]:
        first, stop, _ = slice(start, end, step).indices(length)
        return (first, max(stop - step + 1, 0), step) if step > 0 else (start, end, step)

    return _sliced(t, shorter)


@fault(Kind.WINDOW, needs="a backward step that does not divide the range")
def slice_backwards_reverses_a_forward_slice(t: Trial) -> Outputs:
    """Steps forwards from the end of the range, and reverses the result."""

    def shifted(start: int, end: int, step: int, length: int) -> tuple[int, int, int]:
        first, stop, _ = slice(start, end, step).indices(length)
        return (first - (first - stop - 1) % -step, end, step) if step < 0 and first > stop else (start, end, step)

    return _sliced(t, shifted)


@fault(Kind.CORNER, needs="a backward slice that reaches the first element")
def slice_backward_end_clamped_to_zero(t: Trial) -> Outputs:
    """Clamps the end to 0 in either direction."""
    return _sliced(t, lambda start, end, step, length: (start, max(end, -length), step))


@fault(Kind.CORNER, needs="a backward slice that starts below minus the length, and ends there too")
def slice_backward_start_clamped_to_zero(t: Trial) -> Outputs:
    """Clamps the start to the first element in either direction."""
    return _sliced(t, lambda start, end, step, length: (max(start, -length), end, step))


@fault(Kind.CORNER, needs="a start below minus the length")
def slice_start_wrapped_by_a_remainder(t: Trial) -> Outputs:
    """Takes a negative start modulo the length, where it should add the length once and clamp."""
    return _sliced(t, lambda start, end, step, length: (start % length if start < 0 else start, end, step))


@fault(Kind.CORNER, needs="a forward slice that ends at 0")
def slice_end_of_zero_is_open(t: Trial) -> Outputs:
    """Uses 0 to mark an absent end."""
    return _sliced(t, lambda start, end, step, length: (start, length if end == 0 and step > 0 else end, step))


@fault(Kind.CORNER, needs="a backward slice that ends at the greatest int32 or int64")
def slice_greatest_end_is_open(t: Trial) -> Outputs:
    """Uses the greatest integer to mark an absent end, in either direction."""
    marks = (2**31 - 1, 2**63 - 1)
    return _sliced(t, lambda start, end, step, n: (start, -n - 1 if end in marks and step < 0 else end, step))


@fault(Kind.INTEGER, needs="a start or an end beyond 32 bits")
def slice_bounds_narrowed_to_32_bits(t: Trial) -> Outputs:
    """Keeps the low 32 bits of the bounds, and clamps afterwards."""
    return _sliced(
        t, lambda start, end, step, _: ((start + 2**31) % 2**32 - 2**31, (end + 2**31) % 2**32 - 2**31, step)
    )


@fault(Kind.FAST_PATH, needs="a whole axis, taken backwards")
def slice_skipped_if_the_shape_stays(t: Trial) -> Outputs:
    """Compares the shapes to see whether there is anything to do."""
    return t.x if t.x.shape == t.y.shape else None


@fault(Kind.FAST_PATH, needs="a step above 1 on the last axis")
def slice_rows_copied_without_their_step(t: Trial) -> Outputs:
    """Copies each row in one piece whenever it runs forwards."""
    if len(t.attrs["steps"]) < t.x.ndim or t.attrs["steps"][-1] < 2:
        return None
    return t.compute(steps=[*t.attrs["steps"][:-1], 1])[0][..., : t.y.shape[-1]]


@fault(Kind.ATTRIBUTE, needs="pads that differ between the two sides")
def pad_sides_swapped(t: Trial) -> Outputs:
    """Reads each pair as after and before."""
    return t.compute(pads=[(after, before) for before, after in t.attrs["pads"]])


@fault(Kind.WINDOW, needs="`reflect` or `symmetric`")
def pad_mirror_modes_swapped(t: Trial) -> Outputs:
    """Repeats the border element for `reflect`, and not for `symmetric`."""
    other = {"reflect": "symmetric", "symmetric": "reflect"}.get(t.attrs["mode"])
    return t.compute(mode=other) if other else None


@fault(Kind.WINDOW, needs="a `reflect` pad as long as its axis")
def pad_reflects_once(t: Trial) -> Outputs:
    """Mirrors a place once, and reads beyond the buffer if it is then still outside."""
    return _beyond_one_copy(t, "reflect")


@fault(Kind.WINDOW, needs="a `symmetric` pad longer than its axis")
def pad_mirrors_symmetrically_once(t: Trial) -> Outputs:
    """Writes one mirror image on each side, and no more."""
    return _beyond_one_copy(t, "symmetric")


@fault(Kind.WINDOW, needs="a `wrap` pad longer than its axis")
def pad_wraps_once(t: Trial) -> Outputs:
    """Adds or subtracts the length once, in place of a remainder."""
    return _beyond_one_copy(t, "wrap")


@fault(Kind.WINDOW, needs="pads on two axes, in a mode that copies")
def pad_corners_unwritten(t: Trial) -> Outputs:
    """Extends each axis from the input, and not from what it has padded so far."""
    outside = np.sum(np.broadcast_arrays(*(far > 0 for far in _distances(t))), axis=0)
    return None if t.attrs["mode"] == "constant" else zeroed(t.y, outside > 1)


@fault(Kind.FAST_PATH, needs="a pad on the first axis of an image, in a mode that copies")
def pad_copies_only_inner_axes(t: Trial) -> Outputs:
    """Its image kernel fills new batch entries with zeros, whatever the mode."""
    return zeroed(t.y, _distances(t)[0] > 0) if t.x.ndim == 4 and t.attrs["mode"] != "constant" else None


@fault(Kind.FAST_PATH, needs="a value whose bytes differ")
def pad_value_set_bytewise(t: Trial) -> Outputs:
    """Fills with `memset`, which repeats the lowest byte of the value."""
    byte = np.array(t.attrs["value"]).astype(t.x.dtype).tobytes()[:1]
    return _with_value(t, np.frombuffer(byte * t.x.itemsize, t.x.dtype)[0].item())


@fault(Kind.ROUNDING, needs="a value that float32 does not hold, in a type that does")
def pad_value_through_float32(t: Trial) -> Outputs:
    """Keeps the value in a float attribute, whatever the tensor's type."""
    return _with_value(t, float(np.float32(t.attrs["value"])))


@fault(Kind.INTEGER, needs="an odd value above 2^53")
def pad_value_through_float64(t: Trial) -> Outputs:
    """Keeps the value in a double, whatever the tensor's type."""
    return _with_value(t, float(t.attrs["value"]))


@fault(Kind.SPECIAL_VALUE, needs="an infinite value")
def pad_value_made_finite(t: Trial) -> Outputs:
    """Writes the value into generated code as a finite literal."""
    return _with_value(t, float(np.copysign(65504, t.attrs["value"]))) if np.isinf(t.attrs["value"]) else None


@fault(Kind.CORNER, needs="an empty input, padded with a value other than 0")
def pad_of_nothing_writes_nothing(t: Trial) -> Outputs:
    """Returns early when its input is empty, though its output is not."""
    return None if t.x.size else np.zeros_like(t.y)


@fault(Kind.WINDOW, needs="a reversed axis of odd length")
def reverse_middle_unwritten(t: Trial) -> Outputs:
    """Swaps pairs from both ends, and never copies the element between them."""
    axis = t.attrs["axes"][0]
    return zeroed(t.y, 2 * np.indices(t.y.shape, sparse=True)[axis] + 1 == t.y.shape[axis])


@fault(Kind.FAST_PATH, needs="two reversed axes, with another between them")
def reverse_merges_distant_axes(t: Trial) -> Outputs:
    """Reverses everything from its first axis to its last as one."""
    axes = [axis % t.x.ndim for axis in t.attrs["axes"]]
    return t.compute(axes=list(range(min(axes), max(axes) + 1))) if axes else None


@fault(Kind.TAIL, needs="a reversed last axis of 32 bytes or more")
def reverse_shuffles_within_half_vectors(t: Trial) -> Outputs:
    """Reverses each 16-byte half of a vector, and forgets to exchange the halves."""
    if t.x.ndim - 1 not in [axis % t.x.ndim for axis in t.attrs["axes"]]:
        return None
    places, half = np.arange(t.y.shape[-1]), 16 // t.y.itemsize
    return t.y[..., np.where(places < len(places) // (2 * half) * 2 * half, places ^ half, places)]
