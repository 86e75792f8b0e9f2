"""Faults of softmax and its logarithm, in floats and in fixed point."""

import math
from dataclasses import replace

import numpy as np

from opcert_core.dtypes import Array, bit_width, integer_range
from opcert_core.tags import Tag
from opcert_reference.numerics.quantization import dequantize, saturate
from opcert_strength.fault import Kind, Outputs, fault
from opcert_strength.faults.exponentials import (
    Step,
    exponentials,
    row_maximum,
    row_sum,
    running_maximum,
    starts_masked,
)
from opcert_strength.faults.tails import past_last_block, zeroed
from opcert_strength.honest.summation import lanes, pairwise
from opcert_strength.trial import Trial


def logits_of(t: Trial) -> Array:
    real = dequantize(t.x, t.call.quants["x"]) if t.call.quants else t.call.wide["x"]
    return np.moveaxis(real, t.attrs["axis"], -1)


def _stored(t: Trial, rows: Array) -> Array:
    """`rows` as the output. Those with no finite maximum stay right."""
    axis, quant = t.attrs["axis"], t.call.outputs[0].quant
    if quant is not None:
        scale, zero_point = quant.arrays()
        rows = saturate(np.rint(np.nan_to_num(rows) / scale) + zero_point, t.y.dtype)
    ordinary = np.moveaxis(np.isfinite(row_maximum(logits_of(t))), -1, axis)
    return np.where(ordinary, np.moveaxis(rows, -1, axis).astype(t.y.dtype), t.y)


def softmax_by(t: Trial, *, top: Step = row_maximum, total: Step = row_sum, shift: Step = np.asarray) -> Array:
    rows = logits_of(t)
    shifted = shift(rows - top(rows))
    terms = exponentials(shifted, t.x.dtype)
    return _stored(t, terms / total(terms) if t.call.operator.name == "softmax" else shifted - np.log(total(terms)))


def overwritten(t: Trial, where: Array, value: float) -> Array:
    return np.where(np.moveaxis(where, -1, t.attrs["axis"]), np.array(value, t.y.dtype), t.y)


@fault(Kind.CANCELLATION, needs="logits whose exponential overflows")
def softmax_skips_the_maximum(t: Trial) -> Outputs:
    """Exponentiates the logits as they are."""
    return softmax_by(t, top=np.zeros_like)


@fault(Kind.CORNER, needs="a row in which every exponential underflows")
def softmax_maximum_starts_at_zero(t: Trial) -> Outputs:
    """Starts its search for the maximum from 0."""
    return softmax_by(t, top=lambda rows: np.maximum(row_maximum(rows), 0))


@fault(Kind.CANCELLATION, needs="rows whose maxima lie far apart")
def softmax_maximum_shared_by_rows(t: Trial) -> Outputs:
    """Subtracts the maximum of the whole tensor."""
    return softmax_by(t, top=lambda rows: np.asarray(rows.max(initial=-np.inf, where=np.isfinite(rows))))


@fault(Kind.TAIL, needs="a logit far above the rest, after the last whole vector of 8")
def softmax_maximum_misses_the_tail(t: Trial) -> Outputs:
    """Finds the maximum of the whole vectors only, which shows only when a term overflows."""
    return softmax_by(t, top=lambda rows: row_maximum(np.where(past_last_block(rows, 8), -np.inf, rows)))


@fault(Kind.TAIL, needs="a logit far above the rest, in the upper half of a vector of 16")
def softmax_maximum_folds_half_the_lanes(t: Trial) -> Outputs:
    """Keeps 16 running maxima, and folds the lower 8."""
    index = np.arange(t.x.shape[t.attrs["axis"]])
    seen = (index % 16 < 8) | (index >= index.size // 16 * 16)
    return softmax_by(t, top=lambda rows: row_maximum(rows[..., seen]))


@fault(Kind.SIZE, needs="a logit far above the rest, after the first 1024")
def softmax_maximum_of_first_tile(t: Trial) -> Outputs:
    """Takes the maximum of a long row's first 1024 logits for that of the row."""
    return softmax_by(t, top=lambda rows: row_maximum(rows[..., :1024]))


@fault(Kind.TAIL, needs="a row above 8 and no multiple of it, with weight at its end")
def softmax_sum_misses_the_tail(t: Trial) -> Outputs:
    """Sums whole vectors of 8 only."""
    return softmax_by(t, total=lambda terms: row_sum(zeroed(terms, past_last_block(terms, 8))))


@fault(Kind.TAIL, needs="a row above 8 and no multiple of it, with no large logit")
def softmax_sums_its_padding(t: Trial) -> Outputs:
    """Fills the last vector of 8 with zeros in place of -inf."""
    rows = logits_of(t)
    spare = -rows.shape[-1] % 8 * (rows.shape[-1] > 8)
    return softmax_by(t, total=lambda terms: row_sum(terms) + spare * np.exp(-row_maximum(rows))) if spare else None


@fault(Kind.SIZE, needs="a row whose maximum comes after the first 256 logits")
def online_softmax_sum_not_rescaled(t: Trial) -> Outputs:
    """Works in blocks of 256, and leaves the sum as it is when a block raises the maximum."""
    rows = logits_of(t)
    return softmax_by(t, total=lambda _: row_sum(np.nan_to_num(np.exp(rows - running_maximum(rows, 256)))))


@fault(Kind.SPECIAL_VALUE, needs="a row that starts with 16 entries of -inf, and has a finite one")
def online_softmax_starts_with_nan(t: Trial) -> Outputs:
    """Subtracts a running maximum of -inf from itself, if the first block of 16 is masked."""
    return overwritten(t, starts_masked(logits_of(t), 16), np.nan)


@fault(Kind.SPECIAL_VALUE, needs="a row of only -inf")
def masked_row_gives_zeros(t: Trial) -> Outputs:
    """Guards against 0 / 0, as the softmax inside an attention kernel does."""
    return overwritten(t, row_maximum(logits_of(t)) == -np.inf, 0)


@fault(Kind.SPECIAL_VALUE, needs="a NaN beside finite logits")
def softmax_nan_stays_in_its_lane(t: Trial) -> Outputs:
    """Its maximum skips NaN, and its exponential clamps NaN to the least argument."""
    missing = np.isnan(t.x)
    return np.where(missing, t.x, t.compute({"x": np.where(missing, np.array(-np.inf, t.x.dtype), t.x)})[0])


@fault(Kind.SPECIAL_VALUE, needs="a logit more than 64 below the maximum")
def softmax_clamps_small_terms(t: Trial) -> Outputs:
    """Clamps the shifted logits at -64, so that no term vanishes."""
    return softmax_by(t, shift=lambda shifted: np.maximum(shifted, -64))


@fault(Kind.CANCELLATION, needs="a finite logit more than 710 below the maximum")
def softmax_exponent_wraps(t: Trial) -> Outputs:
    """Builds the power of two from bits without a clamp, so that the least terms come out large."""
    return softmax_by(t, shift=lambda shifted: np.where(np.isfinite(shifted) & (shifted < -710), 0, shifted))


@fault(Kind.ROUNDING, needs="a short row of distinct logits")
def softmax_exponential_is_coarse(t: Trial) -> Outputs:
    """Uses a fast exponential that is good to 15 bits, or to float32's 24 in float64."""
    error = 2.0 ** (-24 if bit_width(t.x.dtype) == 64 else -15)
    return softmax_by(t, shift=lambda shifted: shifted + error * np.nan_to_num(np.sin(9 * shifted)))


@fault(Kind.ACCUMULATOR, needs="thousands of similar 16-bit logits, under `wide_accumulator`")
def softmax_sums_in_16_bits(t: Trial) -> Outputs:
    """Keeps 4 running sums in the tensor's own type."""
    if Tag.WIDE_ACCUMULATOR not in t.call.tags:
        return None
    return softmax_by(t, total=lambda terms: lanes(terms, t.x.dtype, 4).astype(np.float64)[..., None])


@fault(Kind.ROUNDING, needs="logits of several sizes, under `rounded_once`")
def softmax_subtracts_in_16_bits(t: Trial) -> Outputs:
    """Subtracts the maximum before it widens the logits."""
    if Tag.ROUNDED_ONCE not in t.call.tags:
        return None
    return softmax_by(t, shift=lambda shifted: shifted.astype(t.x.dtype).astype(np.float64))


@fault(Kind.ACCUMULATOR, needs="many rows of similar logits, under `rounded_once`")
def softmax_folds_its_sum_in_16_bits(t: Trial) -> Outputs:
    """Adds the terms pairwise in the tensor's own type, which loses only a step or two."""
    if Tag.ROUNDED_ONCE not in t.call.tags:
        return None
    return softmax_by(t, total=lambda terms: pairwise(terms, t.x.dtype).astype(np.float64)[..., None])


@fault(Kind.ATTRIBUTE, needs="an axis that has longer ones after it")
def softmax_flattens_trailing_axes(t: Trial) -> Outputs:
    """Normalizes over `axis` and all after it, as ONNX did before opset 13."""
    flat = t.x.reshape(*t.x.shape[: t.attrs["axis"]], -1)
    return t.compute({"x": flat}, axis=-1)[0].reshape(t.y.shape)


@fault(Kind.TAIL, needs="an outer axis, with more than 16 elements after it and no multiple of 16")
def softmax_inner_tail_unwritten(t: Trial) -> Outputs:
    """For an outer axis it normalizes 16 columns at a time, and leaves the rest."""
    inner = math.prod(t.y.shape[t.attrs["axis"] :][1:])
    columns = t.y.reshape(-1, inner)
    return zeroed(columns, past_last_block(columns, 16)).reshape(t.y.shape)


@fault(Kind.FAST_PATH, needs="an axis of length 1")
def softmax_of_one_is_a_copy(t: Trial) -> Outputs:
    """Is optimized away over an axis of length 1, as a reduction may be."""
    return t.x if t.x.shape[t.attrs["axis"]] == 1 else None


@fault(Kind.CANCELLATION, needs="a logit whose probability underflows")
def logarithm_taken_of_softmax(t: Trial) -> Outputs:
    """Computes the probabilities, and then their logarithm."""
    return np.where(exponentials(t.y.astype(np.float64), t.x.dtype) == 0, np.array(-np.inf, t.y.dtype), t.y)


@fault(Kind.CANCELLATION, needs="large logits that lie close together, under `extreme`")
def log_softmax_adds_the_maximum_back(t: Trial) -> Outputs:
    """Subtracts `max + log(sum)` in one step, after the maximum has rounded the logarithm away."""
    rows = logits_of(t)
    level = row_maximum(rows) + np.log(row_sum(np.exp(rows - row_maximum(rows))))
    return _stored(t, rows - level.astype(t.x.dtype).astype(np.float64))


@fault(Kind.FAST_PATH, needs="two classes on an axis that is not the innermost")
def two_classes_assumed_adjacent(t: Trial) -> Outputs:
    """Rewrites a softmax of two classes as a sigmoid of their difference, and finds them side by side in memory."""
    if t.x.shape[t.attrs["axis"]] != 2:
        return None
    return t.compute({"x": t.x.reshape(-1, 2)}, axis=-1)[0].reshape(t.y.shape)


@fault(Kind.CORNER, needs="a row whose greatest value occurs twice")
def tied_maxima_counted_once(t: Trial) -> Outputs:
    """Takes log1p of the sum of the terms below the maximum, so that a repeated maximum counts once."""
    axis = t.attrs["axis"]
    shifted = t.call.wide["x"] - t.x.max(axis, keepdims=True)
    rest = np.where(shifted == 0, 0, np.exp(shifted)).sum(axis, keepdims=True)
    return np.where((shifted == 0).sum(axis, keepdims=True) > 1, (shifted - np.log1p(rest)).astype(t.y.dtype), t.y)


@fault(Kind.INTEGER, needs="logits more than half the type's range apart, at a fine scale")
def softmax_difference_saturates(t: Trial) -> Outputs:
    """Subtracts the maximum in a signed type of the input's width."""
    least = -(2.0 ** (bit_width(t.x.dtype) - 1)) * t.call.quants["x"].arrays()[0]
    return softmax_by(t, shift=lambda shifted: np.maximum(shifted, least))


@fault(Kind.INTEGER, needs="a probability that rounds to 1")
def certainty_wraps_around(t: Trial) -> Outputs:
    """Narrows a probability of 1, which is one step beyond the output's range, without saturating it."""
    rows = logits_of(t)
    half_step = 0.5 / 2 ** bit_width(t.y.dtype)
    certain = (rows == row_maximum(rows)) & (row_sum(np.exp(rows - row_maximum(rows))) < 1 + half_step)
    return overwritten(t, certain, integer_range(t.y.dtype)[0])


@fault(Kind.ACCUMULATOR, needs="a quantized row whose exponentials sum to more than 512")
def softmax_fixed_point_sum_wraps(t: Trial) -> Outputs:
    """Has 9 integer bits for the sum of the exponentials."""
    return softmax_by(t, total=lambda terms: row_sum(terms) % 512)


@fault(Kind.ROUNDING, needs="many logits between 6 and 8 below the maximum")
def softmax_table_ends_early(t: Trial) -> Outputs:
    """Drops every term below exp(-6), since it would round to less than a step of 8 bits."""
    return softmax_by(t, shift=lambda shifted: np.where(shifted < -6, -np.inf, shifted))


@fault(Kind.INTEGER, needs="an input scale above 1, and logits a step or two apart")
def softmax_input_scale_capped(t: Trial) -> Outputs:
    """Holds the input's scale as a fixed-point fraction, which saturates at 1."""
    quant = t.call.quants["x"]
    return t.compute(quants={"x": replace(quant, scale=1.0)}) if quant.arrays()[0] > 1 else None
