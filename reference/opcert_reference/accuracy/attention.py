"""The rule for attention: errors in the scores move the weights, and the weighted sum adds its own."""

import math

import numpy as np

from opcert_core.dtypes import BFLOAT16, Array, float_format
from opcert_reference.accuracy.enclosure import around
from opcert_reference.accuracy.softmax import exponential_error
from opcert_reference.accuracy.sums import Sums
from opcert_reference.accuracy.working_precision import Precision, mostly, precisions
from opcert_reference.attention_scores import for_each_query_head, offsets, products, score_scale
from opcert_reference.call import Bound, Call, Rule


def _shortening(call: Call) -> float:
    """What a product loses under `relaxed`, where both factors may be cut to bfloat16."""
    return 2 * Precision.of(call, BFLOAT16).unit if call.relaxed and call.dtype == np.float32 else 0.0


def _scores(call: Call) -> tuple[Array, Array]:
    """The scores, and how far each computed one may be off."""
    step, running = precisions(call)
    query, key = call.wide["query"], call.wide["key"]
    scale = score_scale(query, call.attrs["scale"])
    sums = Sums(scale * products(query, key), abs(scale) * products(np.abs(query), np.abs(key)), query.shape[-1])
    scores = sums.real + offsets(query, key, call.wide.get("mask"), call.attrs["causal"])

    prescaling = math.expm1(2 * step.unit + _shortening(call))
    error = prescaling * sums.magnitude + (1 + prescaling) * sums.error(math.expm1(running.unit))
    error = error + math.expm1(6 * step.unit) * (np.abs(sums.real) + error) + step.unit * np.abs(scores)

    # A factor that the scale pushes below the normal range may be lost, and its product with it.
    least = 2 * float_format(call.dtype).tiny
    small_query, small_key = (np.where(np.abs(x) * min(abs(scale), 1) < least, np.abs(x), 0.0) for x in (query, key))
    lost = abs(scale) * (products(small_query, np.abs(key)) + products(np.abs(query), small_key))
    underflow = lost + query.shape[-1] * max(abs(scale), 1.0) * running.floor
    return scores, np.where(np.isfinite(scores), error + underflow + step.floor, 0.0)


def _bound(call: Call) -> Bound:
    step, running = precisions(call)
    real = call.apply()
    values = for_each_query_head(call.wide["value"], call.wide["query"])
    scores, score_errors = _scores(call)
    shifted = scores - scores.max(axis=-1, keepdims=True, initial=-np.inf)
    log_weights = shifted - np.log(np.exp(shifted).sum(axis=-1, keepdims=True))
    weights = np.exp(log_weights)
    live = scores > -np.inf
    merges = np.count_nonzero(live, axis=-1, keepdims=True) - 1

    # An error that the numerator and the denominator share matters only as far as the values differ from the result.
    errors = score_errors + exponential_error(call, scores) + merges * running.exp / 2
    gained = np.exp(log_weights + errors) * -np.expm1(-errors) + 2 * step.floor * (live & (weights < 2 * step.floor))
    moved = gained.sum(axis=-1, keepdims=True)
    squares = np.maximum(gained @ values**2 - 2 * real * (gained @ values) + real**2 * moved, 0.0)
    least_total = np.exp(log_weights - errors).sum(axis=-1, keepdims=True)
    shift = np.sqrt(moved * squares) / least_total

    magnitude = (weights + gained) @ np.abs(values) / least_total
    numerator = magnitude * np.expm1(2 * merges * running.unit + 3 * step.unit + _shortening(call))
    denominator = np.expm1(merges * (running.exp + 2 * running.unit) + step.inverse + step.unit)
    error = shift + numerator + (np.abs(real) + shift + numerator) * denominator
    error = np.where(np.isnan(error), np.inf, error + (merges + 1) * running.floor + step.floor)
    return Bound(around(call, real, error), blunt=mostly(error >= weights**2 @ np.abs(values)))


attended = Rule(
    "The hull of plain and online (flash) softmax, normalized before or after the product with `value`, with the scale "
    "applied to the scores, to `query`, or as its root to both `query` and `key`, in any summation order.",
    _bound,
)
