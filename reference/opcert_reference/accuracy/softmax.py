"""The rules for softmax and its logarithm. Errors are bounded in the logarithm of each term."""

from dataclasses import replace

import numpy as np

from opcert_core.dtypes import Array, bit_width, float_format
from opcert_core.tags import Tag
from opcert_reference.accuracy.enclosure import enclose
from opcert_reference.accuracy.quantized import hull, output_type, within_steps
from opcert_reference.accuracy.spiked_data import for_quantized_softmax, for_softmax
from opcert_reference.accuracy.working_precision import Precision, mostly, precisions, roundings
from opcert_reference.definition.record import Bound, Call, RealBound, Rule
from opcert_reference.numerics.quantization import dequantize


def exponential_error(call: Call, step: Precision, logits: Array) -> Array:
    """How far the logarithm of each computed exp(logit - top) may be off, where top is the last axis's maximum."""
    top = logits.max(axis=-1, keepdims=True, initial=-np.inf)
    error = step.exp + 4 * step.unit * (top - logits) + _folding_error(call, step, top)
    return np.where(np.isfinite(error), error, 0.0)


def _folding_error(call: Call, step: Precision, top: Array) -> Array | float:
    """The cost of scaling the maximum, or adding to it, before it is subtracted."""
    return 0.0 if Tag.EXTREME in call.tags else 2 * step.unit * np.abs(top)


def _distinct_above(logits: Array) -> Array:
    """How often an online softmax may rescale each term: once for each greater value in its row."""
    order = np.argsort(-logits, axis=-1)
    ranked = np.take_along_axis(logits, order, axis=-1)
    counts = np.zeros(logits.shape)
    np.put_along_axis(counts, order[..., 1:], np.cumsum(ranked[..., 1:] != ranked[..., :-1], axis=-1), axis=-1)
    return counts


def _total_error(call: Call, logits: Array, shares: Array, term_errors: Array) -> Array:
    """How far the logarithm of each row's sum of exponentials may be off."""
    step, running = precisions(call)
    errors = term_errors + _distinct_above(logits) * (running.exp + running.unit)
    gained = np.where(shares > 0, shares * np.expm1(errors), 0.0)
    largest = shares.max(axis=-1, keepdims=True, initial=0.0)
    flushed = largest * step.underflow(shares / largest, (shares + gained) / largest)
    least = np.sum(shares * np.exp(-errors), axis=-1, keepdims=True)
    additions = roundings((shares + gained + flushed) / least, running.unit) * running.unit
    terms = np.log1p(gained.sum(axis=-1, keepdims=True)) + flushed.sum(axis=-1, keepdims=True)
    return np.asarray(terms + additions + step.unit)


def _bound(call: Call, logarithmic: bool) -> RealBound:
    step, _ = precisions(call)
    axis = call.attrs["axis"]
    real = np.moveaxis(call.apply(), axis, -1)
    logits = np.moveaxis(call.wide[call.first], axis, -1)
    top = logits.max(axis=-1, keepdims=True, initial=-np.inf)
    shares = np.exp(real) if logarithmic else real
    term_errors = exponential_error(call, step, logits)
    if bit_width(call.dtype) == 16:  # no exponential is so poor that its value at 0 does not round to 1
        term_errors[(logits == 0) & (top == 0)] = 0.0
    total_error = _total_error(call, logits, shares, term_errors)
    if logarithmic:
        log_total = -real.max(axis=-1, keepdims=True, initial=-np.inf)
        error = total_error + step.exp * np.maximum(log_total, 1) + 3 * step.unit * np.abs(real)
        error = np.where(np.isfinite(real), error + _folding_error(call, step, top), 0.0)
        lo, hi = real - error, real + error
    else:
        error = np.where(real > 0, term_errors + total_error + step.inverse + step.unit, 0.0)
        lo, hi = real * np.exp(-error), real * np.exp(error)
        underflow = np.where(lo < 2 * float_format(call.dtype).tiny, 2 * step.floor, 0.0)
        lo, hi = np.maximum(lo - underflow, 0.0), hi + underflow
    real, lo, hi, nan_ok = (np.moveaxis(array, -1, axis) for array in (real, lo, hi, top == np.inf))
    typical_share = np.sum(shares**2, axis=-1, keepdims=True)
    narrowest = error.min(axis=-1, keepdims=True, initial=np.inf, where=shares > 0)
    return replace(enclose(call, real, lo, hi, nan_ok=nan_ok), blunt=mostly(narrowest >= typical_share))


def log_share_ends(lo: Array, hi: Array, axis: int) -> tuple[Array, Array]:
    """The least and the greatest logarithm of each share, for logits from `lo` to `hi`."""
    least, most = (np.logaddexp.reduce(end, axis, keepdims=True, initial=-np.inf) for end in (lo, hi))
    return lo - most, hi - least


def _quantized(call: Call) -> Bound:
    dtype, quant = output_type(call)
    real = call.apply({call.first: dequantize(call.inputs[call.first], call.quants[call.first])})
    scale = quant.arrays(real.ndim)[0]
    if dtype != np.int16:
        return hull(call, within_steps(real / scale, 1.0), dtype, quant)
    # In a table of 15 fraction bits, a term may count for 2 units too many, or lose 1.5 if it has them.
    axis, unit = call.attrs["axis"], 2.0**-15
    term_unit = unit * real.max(axis=axis, keepdims=True, initial=0.0)
    lost = np.minimum(real, 1.5 * term_unit).sum(axis=axis, keepdims=True)
    below, above = 2 * real.shape[axis] * term_unit * real, real * lost / (1 - lost)
    lo, hi = (within_steps(real / scale, np.maximum((6.5 * unit + error) / scale, 1.0)) for error in (below, above))
    return hull(call, (*lo[:2], hi[2]), dtype, quant)


_FORMULATIONS = (
    "The hull of three-pass and online softmax, in base e or 2, in any summation order. "
    "Under `extreme` the maximum must be subtracted before anything else is done to it."
)

probabilities = Rule(
    _FORMULATIONS, lambda call: _bound(call, logarithmic=False), version=2, sharper_data=for_softmax, copies=17
)
log_probabilities = Rule(
    _FORMULATIONS, lambda call: _bound(call, logarithmic=True), version=2, sharper_data=for_softmax, copies=17
)
quantized_probabilities = Rule(
    "8 bits: within 1 step of the real result p. 16 bits: within 6.5 / 32768, "
    "plus what an error of up to 2 / 32768 in each exponential does to their sum.",
    _quantized,
    version=2,
    sharper_data=for_quantized_softmax,
)
