"""Faults of the reductions: in their axes, their starting values and their arithmetic."""

import math
from collections.abc import Callable
from dataclasses import replace
from itertools import groupby

import numpy as np

from opcert_core.dtypes import (
    Array,
    DType,
    bit_width,
    float_format,
    integer_range,
    integer_type,
    is_float,
    is_integer,
    is_signed,
)
from opcert_core.tags import Tag
from opcert_reference.numerics.axes import reduced_axes
from opcert_strength.fault import Kind, Outputs, fault
from opcert_strength.faults.accumulators import CHEAPER
from opcert_strength.faults.terms import rows_of, summed_by
from opcert_strength.trial import Trial, right_outputs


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
    narrow = integer_type(32, signed=is_signed(t.x.dtype))
    ends = (-float_format(narrow).max, float_format(narrow).max) if is_float(narrow) else integer_range(narrow)
    return _starting_from(t, ends[0 if _is_max(t) else 1]) if length(t) else None


@fault(Kind.CORNER, needs="reduced and kept axes that alternate four times or more")
def outer_reduced_loop_overwrites(t: Trial) -> Outputs:
    """Has kernels for three alternating runs of axes, and calls them in an outer loop that does not accumulate."""
    reduced = sorted(axes_of(t))
    long = [axis for axis in range(t.x.ndim) if t.x.shape[axis] > 1]
    if len(list(groupby(long, reduced.__contains__))) < 4:
        return None
    return t.compute({"x": t.x.take([-1], next(axis for axis in long if axis in reduced))})


@fault(Kind.FAST_PATH, needs="a kept last axis of 3, after 16 or more reduced elements")
def three_channels_folded_like_four(t: Trial) -> Outputs:
    """Reduces pixels of up to 4 channels as flat vectors of 4, in which 3 channels drift across the lanes."""
    reduced = sorted(axes_of(t))
    if t.x.ndim < 2 or t.x.shape[-1] != 3 or not reduced or reduced != list(range(reduced[0], t.x.ndim - 1)):
        return None
    rows = t.x.reshape(math.prod(t.x.shape[: reduced[0]]), -1)
    if rows.shape[1] < 48:
        return None
    lanes = rows[:, : rows.shape[1] // 4 * 4].reshape(len(rows), -1, 4)
    return t.compute({"x": lanes[..., :3]}, axes=(1,), keepdims=False)[0].reshape(t.y.shape)


@fault(Kind.ACCUMULATOR, needs="hundreds of large bytes along an outer axis, with 8 or more kept channels")
def column_sums_widened_every_512_rows(t: Trial) -> Outputs:
    """Sums vectors of 8 channels in unsigned 16-bit lanes, and widens them after 512 rows where 257 is the limit."""
    reduced = sorted(axes_of(t))
    if not reduced or t.x.ndim - 1 in reduced or t.x.shape[-1] < 8:
        return None
    columns = np.moveaxis(t.x, reduced, range(len(reduced))).reshape(-1, t.y.size).astype(np.int64)
    sums = np.add.reduceat(columns, np.arange(0, len(columns), 512))
    if sums.max() < 65536:
        return None
    means = np.rint((sums % 65536).sum(0, keepdims=True) / len(columns)).astype(t.x.dtype)
    return t.compute({"x": means}, axes=(0,), keepdims=False)[0].reshape(t.y.shape)


def _nan_skipped(t: Trial, skipped: Callable[[Array, int], Array]) -> Outputs:
    rows = rows_of(t, t.x)
    mask = np.isnan(rows) & skipped(np.arange(rows.shape[-1]), rows.shape[-1])
    loser = np.array(-np.inf if t.call.operator.name == "reduce_max" else np.inf, rows.dtype)
    return of_rows(t, np.where(mask, loser, rows)) if mask.any() else None


@fault(Kind.SPECIAL_VALUE, needs="a NaN that is not the first of its row")
def only_a_leading_nan_is_kept(t: Trial) -> Outputs:
    """Replaces its best value when the next compares better, which NaN never does."""
    return _nan_skipped(t, lambda i, _: i > 0)


@fault(Kind.SPECIAL_VALUE, needs="a NaN that is not the last of its row")
def only_a_trailing_nan_is_kept(t: Trial) -> Outputs:
    """Uses an instruction that returns its second operand when either is NaN."""
    return _nan_skipped(t, lambda i, n: i < n - 1)


@fault(Kind.SIZE, needs="a NaN among 4096 elements or more")
def long_reduction_skips_nan(t: Trial) -> Outputs:
    """Hands long rows to a library whose extremum ignores NaN."""
    return _nan_skipped(t, lambda i, n: np.full(i.shape, n >= 4096))


@fault(Kind.SPECIAL_VALUE, needs="a NaN, reduced along an outer axis")
def outer_reduction_skips_nan(t: Trial) -> Outputs:
    """Its kernel for outer axes uses an extremum that ignores NaN."""
    return None if t.x.ndim - 1 in axes_of(t) else _nan_skipped(t, lambda i, _: i >= 0)


@fault(Kind.SPECIAL_VALUE, needs="both infinities in one row, and no NaN")
def nan_detected_by_a_sum(t: Trial) -> Outputs:
    """Keeps a sum beside its extremum, and returns NaN if that is NaN."""
    return np.where(np.isnan(rows_of(t, t.x).astype(np.float64).sum(axis=-1)), np.array(np.nan, t.y.dtype), t.y)


@fault(Kind.SPECIAL_VALUE, needs="an infinity that is not the last term")
def compensated_sum_turns_infinity_to_nan(t: Trial) -> Outputs:
    """Kahan's correction subtracts an infinite sum from itself."""
    return np.where(np.isinf(rows_of(t, t.x)[..., :-1]).any(axis=-1), np.array(np.nan, t.y.dtype), t.y)


def _mean(t: Trial, divide: Callable[[Array, int], Array]) -> Outputs:
    rows = rows_of(t, t.x).astype(object if is_integer(t.x.dtype) else np.float64)
    return np.asarray(divide(np.asarray(rows.sum(axis=-1), rows.dtype), rows.shape[-1])).astype(t.y.dtype)


@fault(Kind.ACCUMULATOR, needs="a float16 mean of 65520 elements or more")
def count_overflows_float16(t: Trial) -> Outputs:
    """Converts the number of elements to float16 before it divides."""
    return _mean(t, lambda total, count: total / np.float16(count)) if length(t) >= 65520 else None


@fault(Kind.ACCUMULATOR, needs="a float16 mean whose sum is above 65504, under `wide_accumulator`")
def sum_narrowed_before_division(t: Trial) -> Outputs:
    """Sums in float32, but stores the sum in the tensor's type before it divides."""
    wide = Tag.WIDE_ACCUMULATOR in t.call.tags
    return _mean(t, lambda total, count: total.astype(t.y.dtype).astype(np.float64) / count) if wide else None


@fault(Kind.SIZE, needs="a mean of more than 65536 elements")
def count_of_16_bits(t: Trial) -> Outputs:
    """Counts the elements in a uint16."""
    count = length(t)
    return summed_by(t, lambda s: s.products.sum(axis=-1) * (count / (count % 65536))) if count > 65536 else None


@fault(Kind.FAST_PATH, needs="a mean over two axes above 1")
def count_of_one_axis(t: Trial) -> Outputs:
    """Sums over every axis listed, and divides by the size of the last."""
    return summed_by(t, lambda s: s.products.sum(axis=-1) * (length(t) // t.x.shape[axes_of(t)[-1]]))


@fault(Kind.ROUNDING, needs="a negative integer sum that the count does not divide")
def integer_mean_floors(t: Trial) -> Outputs:
    """Rounds the quotient down, as a shift does."""
    return _mean(t, lambda total, count: total // count)


@fault(Kind.ROUNDING, needs="an integer mean whose fraction is above a half")
def integer_mean_rounds(t: Trial) -> Outputs:
    """Rounds to nearest, as its quantized kernel does."""
    return _mean(t, lambda total, count: (2 * total + count) // (2 * count))


@fault(Kind.ROUNDING, needs="an integer mean over two axes, with remainders")
def integer_mean_axis_by_axis(t: Trial) -> Outputs:
    """Takes a mean of means, and truncates each."""
    x = t.x
    for axis in axes_of(t):
        (x,) = t.compute({"x": x}, axes=[axis], keepdims=True)
    return x.reshape(t.y.shape)


@fault(Kind.ROUNDING, needs="an integer mean that is whole, of a count such as 49 whose reciprocal rounds down")
def integer_mean_by_reciprocal(t: Trial) -> Outputs:
    """Multiplies the sum by a float64 reciprocal, and truncates."""
    return _mean(t, lambda total, count: total.astype(np.float64) * (1 / count))


@fault(Kind.ZERO_POINT, needs="an output with other parameters than the input")
def mean_keeps_input_parameters(t: Trial) -> Outputs:
    """Averages the stored values, and does not rescale them."""
    return right_outputs(replace(t.call, outputs=()))


@fault(Kind.ROUNDING, needs="an output scale several times finer than the input's")
def mean_rounded_before_rescaling(t: Trial) -> Outputs:
    """Rounds the mean to a step of the input, and then rescales that."""
    return summed_by(t, lambda s: np.rint(s.products.sum(axis=-1) / s.count) * s.count)


@fault(Kind.ROUNDING, needs="a quantized mean of hundreds of elements, far from the zero point")
def reciprocal_count_of_12_bits(t: Trial) -> Outputs:
    """Holds one over the count in fixed point, with 12 fraction bits."""
    return summed_by(t, lambda s: s.products.sum(axis=-1) * (np.rint(4096 / s.count) / 4096 * s.count))


def _product_in(t: Trial, dtype: DType) -> Outputs:
    rows = rows_of(t, t.x).astype(dtype)
    return np.asarray(np.multiply.accumulate(rows, axis=-1, dtype=dtype)[..., -1]).astype(t.y.dtype)


@fault(Kind.ACCUMULATOR, needs="a short product of values that use every bit")
def product_in_cheaper_float(t: Trial) -> Outputs:
    """Multiplies float64 in float32, and float32 in float16."""
    return _product_in(t, CHEAPER[bit_width(t.x.dtype)])


@fault(Kind.ACCUMULATOR, needs="a product of many 16-bit floats, under `wide_accumulator`")
def halves_multiplied_in_16_bits(t: Trial) -> Outputs:
    """Keeps its running product in the tensor's own type."""
    return _product_in(t, t.x.dtype) if Tag.WIDE_ACCUMULATOR in t.call.tags else None


@fault(Kind.ACCUMULATOR, needs="an odd integer product that needs nearly every bit of its type")
def integers_multiplied_as_floats(t: Trial) -> Outputs:
    """Multiplies integers in the float type of their size."""
    return _product_in(t, np.dtype(f"float{bit_width(t.x.dtype)}"))


@fault(Kind.SPECIAL_VALUE, needs="an odd number of negative factors")
def product_loses_its_sign(t: Trial) -> Outputs:
    """Adds the logarithms of the magnitudes."""
    return np.asarray(np.abs(t.y))


@fault(Kind.SPECIAL_VALUE, needs="a zero, and an infinity or NaN in the same row")
def product_stops_at_zero(t: Trial) -> Outputs:
    """Returns zero as soon as it meets one."""
    return np.where((rows_of(t, t.x) == 0).any(axis=-1), np.zeros((), t.y.dtype), t.y)


@fault(Kind.ACCUMULATOR, needs="a row in which a multiple of 256 elements decide the result")
def truths_counted_in_a_byte(t: Trial) -> Outputs:
    """Counts the true elements for `any`, or the false ones for `all`, in a uint8."""
    decisive = t.call.operator.name == "reduce_any"
    return np.asarray(((rows_of(t, t.x) == decisive).sum(axis=-1) % 256 > 0) == decisive)
