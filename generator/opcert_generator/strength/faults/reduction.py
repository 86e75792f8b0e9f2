"""Reductions that miss elements, misread their axes, or start from the wrong value."""

import math
from collections.abc import Callable

import numpy as np

from opcert_core.dtypes import Array, float_format, integer_range, is_float
from opcert_generator.strength.faults import Kind, Outputs, fault
from opcert_generator.strength.terms import rows_of
from opcert_generator.strength.trial import Trial
from opcert_reference.axes import reduced_axes


def axes_of(t: Trial) -> list[int]:
    return list(reduced_axes(t.attrs["axes"], t.x.ndim))


def length(t: Trial) -> int:
    """How many elements each output reduces."""
    return math.prod(t.x.shape[axis] for axis in axes_of(t))


def of_rows(t: Trial, rows: Array) -> Outputs:
    """The right output for an input that is laid out as by `rows_of`."""
    return t.compute({"x": rows}, axes=[-1], keepdims=False)


def _identity(t: Trial) -> Array:
    if t.call.operator.name == "reduce_mean":
        return np.array(t.call.quants["x"].zero_point if t.call.quants else 0, t.x.dtype)
    return t.compute({"x": np.zeros(0, t.x.dtype)}, axes=None, keepdims=False)[0]


def _missing(t: Trial, missed: Callable[[Array, int], Array]) -> Outputs:
    """Leave out the elements that `missed` picks, given their places in a row and its length."""
    rows = rows_of(t, t.x)
    mask = missed(np.arange(rows.shape[-1]), rows.shape[-1])
    return of_rows(t, np.where(mask, _identity(t), rows)) if mask.any() else None


def _innermost(t: Trial) -> bool:
    return t.x.ndim - 1 in axes_of(t)


@fault(Kind.TAIL, needs="an element that decides the result, after the last whole vector of 8")
def reduced_tail_left_out(t: Trial) -> Outputs:
    """Reduces whole vectors of 8 along the innermost axis, and forgets the rest."""
    return _missing(t, lambda i, n: (n > 8) & (i >= n - n % 8)) if _innermost(t) else None


@fault(Kind.TAIL, needs="an element that decides the result, in every lane of a vector of 16")
def fold_misses_a_lane(t: Trial) -> Outputs:
    """The shuffles that fold its 16 lanes into one never pick up lane 11."""
    return _missing(t, lambda i, n: (i % 16 == 11) & (i < n - n % 16)) if _innermost(t) else None


@fault(Kind.TAIL, needs="an element that decides the result, in every place of a row of 64 or more")
def fourth_accumulator_left_out(t: Trial) -> Outputs:
    """Its loop is unrolled to four vectors of 16, of which it combines three."""
    return _missing(t, lambda i, n: (i % 64 >= 48) & (i < n - n % 64)) if _innermost(t) else None


@fault(Kind.TAIL, needs="an outer axis of more than 7 rows, of which the last decides the result")
def last_pass_over_rows_one_short(t: Trial) -> Outputs:
    """Reduces an outer axis 7 rows at a time, and a last pass of fewer misses the final row."""
    return None if _innermost(t) else _missing(t, lambda i, n: (n > 7) & (n % 7 > 0) & (i == n - 1))


@fault(Kind.SIZE, needs="more than 4096 elements, no multiple of 4, of which one of the last decides the result")
def split_reduction_drops_the_remainder(t: Trial) -> Outputs:
    """Shares a long reduction among 4 threads, and nobody takes what does not divide."""
    return _missing(t, lambda i, n: (n > 4096) & (i >= n - n % 4))


@fault(Kind.SIZE, needs="more than 65536 elements, of which a late one decides the result")
def second_stage_takes_256_blocks(t: Trial) -> Outputs:
    """Reduces blocks of 256, and then only the first 256 of their results."""
    return _missing(t, lambda i, _: i >= 65536)


@fault(Kind.CORNER, needs="a first element that is not the identity")
def first_element_taken_twice(t: Trial) -> Outputs:
    """Starts from the first element, and then loops from index 0."""
    rows = rows_of(t, t.x)
    return of_rows(t, np.concatenate([rows[..., :1], rows], axis=-1))


@fault(Kind.CORNER, needs="an empty list of axes")
def no_axes_taken_for_all(t: Trial) -> Outputs:
    """Cannot tell an empty list of axes from an absent one."""
    return t.compute(axes=None) if t.attrs["axes"] == [] else None


@fault(Kind.ATTRIBUTE, needs="axes that are not in ascending order")
def axes_assumed_sorted(t: Trial) -> Outputs:
    """Walks the dimensions and the list of axes together, and so skips an axis that comes late."""
    axes = axes_of(t)
    met = [axis for place, axis in enumerate(axes) if axis == max(axes[: place + 1])]
    return t.compute(axes=met) if met != axes else None


@fault(Kind.FAST_PATH, needs="reduced axes with a kept one between them")
def separate_axes_merged(t: Trial) -> Outputs:
    """Views every input as [outer, reduced, inner], which is right only for adjacent axes."""
    axes = sorted(axes_of(t))
    if not axes or axes[-1] - axes[0] < len(axes):
        return None
    view = t.x.reshape(*t.x.shape[: axes[0]], length(t), -1)
    return t.compute({"x": view}, axes=[-2])[0].reshape(t.y.shape)


@fault(Kind.CORNER, needs="a kept axis of size 1, without `keepdims`")
def every_unit_axis_squeezed(t: Trial) -> Outputs:
    """Reduces with `keepdims`, and then drops every axis of size 1."""
    return None if t.attrs["keepdims"] else t.y.squeeze()


@fault(Kind.FAST_PATH, needs="reduced axes that all have size 1, without `keepdims`")
def trivial_reduction_removed(t: Trial) -> Outputs:
    """The compiler replaces a reduction of single elements by its input, shape and all."""
    return t.x if length(t) == 1 else None


@fault(Kind.FAST_PATH, needs="every axis reduced, with `keepdims`")
def full_reduction_gives_a_scalar(t: Trial) -> Outputs:
    """Its path for reducing every axis does not look at `keepdims`."""
    return t.y.reshape(()) if len(axes_of(t)) == t.x.ndim else None


@fault(Kind.CORNER, needs="an empty reduced axis, with `keepdims`")
def empty_axis_stays_empty(t: Trial) -> Outputs:
    """With `keepdims`, gives a reduced axis the lesser of 1 and its size."""
    return t.x if t.attrs["keepdims"] and not length(t) else None


@fault(Kind.CORNER, needs="an empty reduced axis, beside others that are not")
def empty_reduction_gives_zeros(t: Trial) -> Outputs:
    """Returns early for an empty input, and leaves its output cleared."""
    return None if t.x.size else np.zeros_like(t.y)


def _starting_from(t: Trial, start: float) -> Outputs:
    rows = rows_of(t, t.x)
    return of_rows(t, np.concatenate([np.full((*t.y.shape, 1), start, t.x.dtype), rows], axis=-1))


def _is_max(t: Trial) -> bool:
    return t.call.operator.name == "reduce_max"


@fault(Kind.SPECIAL_VALUE, needs="a row that is all negative for a maximum, or all positive for a minimum")
def reduced_extremum_starts_from_zero(t: Trial) -> Outputs:
    """Starts from a cleared accumulator."""
    return _starting_from(t, 0) if length(t) else None


@fault(Kind.TAIL, needs="a row of one sign that is longer than 16, and no multiple of it")
def masked_lanes_hold_zero(t: Trial) -> Outputs:
    """Loads its tail under a mask, which fills the other lanes with zero in place of the identity."""
    return _starting_from(t, 0) if _innermost(t) and length(t) > 16 and length(t) % 16 else None


@fault(Kind.SPECIAL_VALUE, needs="a row that holds only the identity")
def extremum_starts_short_of_the_identity(t: Trial) -> Outputs:
    """Starts from a finite float, or from an integer one short of the end of its range."""
    if is_float(t.x.dtype):
        return _starting_from(t, float_format(t.x.dtype).max * (-1 if _is_max(t) else 1))
    least, greatest = integer_range(t.x.dtype)
    return _starting_from(t, least + 1 if _is_max(t) else greatest - 1)


@fault(Kind.SPECIAL_VALUE, needs="a row of 64-bit values that all lie beyond the range of the 32-bit type")
def identity_of_the_32_bit_type(t: Trial) -> Outputs:
    """The 64-bit kernel was copied from the 32-bit one, with its starting value."""
    narrow = np.dtype(f"{t.x.dtype.kind}4")
    ends = (-float_format(narrow).max, float_format(narrow).max) if is_float(narrow) else integer_range(narrow)
    return _starting_from(t, ends[0 if _is_max(t) else 1]) if length(t) else None
