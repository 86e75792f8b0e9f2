"""Reductions that go wrong in their arithmetic."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from opcert_core.dtypes import Array, DType
from opcert_core.tags import Tag
from opcert_generator.strength.faults import Kind, Outputs, fault
from opcert_generator.strength.faults.accumulators import CHEAPER
from opcert_generator.strength.faults.reduction import axes_of, length, of_rows
from opcert_generator.strength.terms import rows_of, summed_by
from opcert_generator.strength.trial import Trial, right_outputs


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
    rows = rows_of(t, t.x).astype(object if t.x.dtype.kind in "iu" else np.float64)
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
    return _product_in(t, CHEAPER[t.x.itemsize])


@fault(Kind.ACCUMULATOR, needs="a product of many 16-bit floats, under `wide_accumulator`")
def halves_multiplied_in_16_bits(t: Trial) -> Outputs:
    """Keeps its running product in the tensor's own type."""
    return _product_in(t, t.x.dtype) if Tag.WIDE_ACCUMULATOR in t.call.tags else None


@fault(Kind.ACCUMULATOR, needs="an odd integer product that needs nearly every bit of its type")
def integers_multiplied_as_floats(t: Trial) -> Outputs:
    """Multiplies integers in the float type of their size."""
    return _product_in(t, np.dtype(f"f{t.x.itemsize}"))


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
