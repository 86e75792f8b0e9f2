"""Scaled dot-product attention."""

import math
from dataclasses import replace
from typing import Annotated, TypeAlias

import numpy as np

from opcert_core.dtypes import BOOL, FLOATS, Array, bit_width, float_format, is_float
from opcert_core.profile import Allowance
from opcert_core.tags import Tag
from opcert_reference.accuracy.enclosure import around
from opcert_reference.accuracy.propagation.functions import need_certain, smooth
from opcert_reference.accuracy.rounded_once import FLOAT32
from opcert_reference.accuracy.softmax import exponential_error, log_share_ends
from opcert_reference.accuracy.spiked_data import for_attention
from opcert_reference.accuracy.sums import FP8_ACCUMULATOR_BITS, Sums, cut_error
from opcert_reference.accuracy.working_precision import Precision, may_use_float32, mostly, precisions
from opcert_reference.definition.annotations import Float32, Types
from opcert_reference.definition.constraints import assume, require
from opcert_reference.definition.record import Call, Operands, RealBound, Rule
from opcert_reference.definition.registry import operator
from opcert_reference.definition.sizes import Attrs, Shape, Shapes
from opcert_reference.numerics.attention_scores import (
    below_maximum,
    for_each_query_head,
    offsets,
    products,
    score_scale,
)
from opcert_reference.numerics.broadcasting import broadcast_shape

SPLIT_KEYS = 8
"""The fewest keys in a part that a kernel finishes by itself, and later merges by the logarithm of its sum."""
FAINT_SHARE = 1 / 16
"""Of one rounding: what all the faint keys of a query are worth together."""


def _shortening(call: Call) -> float:
    """What a product loses where both its factors may be cut."""
    if call.dtype != FLOAT32:
        return 2 * Precision.of(call, FLOAT32).unit if may_use_float32(call) else 0.0
    return -2 * math.log1p(-cut_error(call))


def _product_unit(call: Call, running: Precision) -> float:
    """Of one addition in a sum of products."""
    is_narrow = call.allows(Allowance.FP8_ACCUMULATOR) and bit_width(call.dtype) < 64
    return max(running.unit, -math.log1p(-(2.0 ** (1 - FP8_ACCUMULATOR_BITS)))) if is_narrow else running.unit


def _scores(call: Call, step: Precision, running: Precision) -> tuple[Array, Array]:
    """The scores, and how far each computed one may be off."""
    query, key = call.wide["query"], call.wide["key"]
    scale, terms = score_scale(query, call.attrs["scale"]), np.count_nonzero(query, axis=-1, keepdims=True)
    sums = Sums(scale * products(query, key), abs(scale) * products(np.abs(query), np.abs(key)), terms)
    scores = sums.real + offsets(query, key, call.wide.get("mask"), call.attrs["causal"])

    prescaling = math.expm1(2 * step.unit + _shortening(call))
    error = prescaling * sums.magnitude + (1 + prescaling) * sums.error(math.expm1(_product_unit(call, running)))
    error = error + math.expm1(6 * step.unit) * (np.abs(sums.real) + error) + step.unit * np.abs(scores)

    # A factor that the scale pushes below the normal range may be lost, and its product with it.
    least = 2 * float_format(call.dtype).tiny
    small_query, small_key = (np.where(np.abs(x) * min(abs(scale), 1) < least, np.abs(x), 0.0) for x in (query, key))
    lost = abs(scale) * (products(small_query, np.abs(key)) + products(np.abs(query), small_key))
    underflow = lost + terms * max(abs(scale), 1.0) * running.floor
    return scores, np.where(np.isfinite(scores), error + underflow + step.floor, 0.0)


def _rescaled(call: Call, running: Precision, logs: Array, errors: Array) -> tuple[Array, Array]:
    """The errors of the weights' logarithms once rescaling is added, and the keys that are too faint to count."""
    others = np.maximum(np.count_nonzero(logs > -np.inf, axis=-1, keepdims=True) - 1, 0)
    worst = errors + others * running.exp / 2
    # An exponential that underflows may come out nine times too large.
    share = FAINT_SHARE * running.unit / (9 * (others + 1) * (1 + 2 * others * running.unit))
    limit = (logs - worst).max(axis=-1, keepdims=True, initial=-np.inf) + np.log(share)
    faint = logs + worst <= limit
    # Only a greater score rescales a weight.
    rivals = np.count_nonzero(~faint, axis=-1, keepdims=True) - 1
    return np.where(logs - errors > limit, errors + rivals * running.exp / 2, worst), faint


def _pull(weights: Array, values: Array, real: Array) -> Array:
    """At least the sum of `weights` times the distances of the values from the result, by Cauchy and Schwarz."""
    total = weights.sum(axis=-1, keepdims=True)
    squares = weights @ values**2 - 2 * real * (weights @ values) + real**2 * total
    return np.asarray(np.sqrt(total * np.maximum(squares, 0.0)))


def _storing_error(call: Call, weights: Array, values: Array, real: Array) -> Array | float:
    """Under `rounded_once`, of weights that are rounded to 16 bits for the product, and perhaps for their own sum."""
    if call.stored is None:
        return 0.0
    form = float_format(call.stored)
    least_step = call.unit(call.stored) / form.unit * form.subnormal / 2
    moved = np.maximum(call.unit(call.stored) * weights, np.minimum(weights, least_step))
    total, alone = moved.sum(axis=-1, keepdims=True), moved @ np.abs(values)
    shared = np.minimum(_pull(moved, values, real), alone + total * np.abs(real)) / np.maximum(1 - total, 0.0)
    return np.asarray(np.maximum(alone, shared))


def _bound(call: Call) -> RealBound:
    step, running = precisions(call, single=True)
    real = call.apply()
    values = for_each_query_head(call.wide["value"], call.wide["query"])
    scores, errors = _scores(call, step, running)
    logs = below_maximum(scores)
    logs -= np.log(np.maximum(np.exp(logs).sum(axis=-1, keepdims=True), 1))
    weights = np.exp(logs)
    errors, faint = _rescaled(call, running, logs, errors + exponential_error(call, step, scores))
    live = np.count_nonzero(scores > -np.inf, axis=-1, keepdims=True)
    weighty = np.minimum(np.count_nonzero(~faint, axis=-1, keepdims=True) + FAINT_SHARE, live) - 1
    # Truncation may cost a whole step for the least term of the other sign.
    truncates = call.allows(Allowance.TRUNCATION) or _product_unit(call, running) > running.unit
    merges = live - 1 if truncates else weighty

    # An error that the numerator and the denominator share matters only as far as the values differ from the result.
    gained = np.exp(logs + errors) * -np.expm1(-errors)
    gained += step.underflow(weights, weights + gained)
    least_total = np.exp(logs - errors).sum(axis=-1, keepdims=True)
    shift = _pull(gained, values, real) / least_total

    greatest = (weights + gained) / least_total
    del gained, logs, errors
    steps = merges * (running.unit + _product_unit(call, running)) + 3 * step.unit + _shortening(call)
    if _product_unit(call, running) > running.unit:  # a lone product is cut too
        steps = steps + _product_unit(call, running)
    numerator = (greatest * (np.expm1(steps) + faint * (1 + 2 * live * running.unit))) @ np.abs(values)
    numerator = numerator + _storing_error(call, greatest, values, real)
    # Parts are merged in float32 or wider.
    merging = Precision.of(call, FLOAT32).exp if bit_width(call.dtype) == 16 else running.exp
    parts = np.minimum(weighty, np.ceil(scores.shape[-1] / SPLIT_KEYS))
    denominator = np.expm1(parts * merging + 2 * merges * running.unit + step.inverse + step.unit)
    error = shift + numerator + (np.abs(real) + shift + numerator) * denominator
    error = np.where(np.isnan(error), np.inf, error + (merges + 1) * running.floor + step.floor)
    error = np.where(live > 0, error, 0.0)
    blunt = mostly((error >= weights**2 @ np.abs(values)) & (live > 0))
    return replace(around(call, real, error), blunt=blunt, tags=frozenset([] if live.all() else [Tag.CONVENTION]))


attended = Rule(
    "The hull of plain and online (flash) softmax, normalized before or after the product with `value`, with the scale "
    "applied to the scores, to `query`, or as its root to both `query` and `key`, in any summation order. float64 may "
    "be computed in float32, except under `convention` and `extreme`. Under `rounded_once` the weights may be rounded "
    "to 16 bits.",
    _bound,
    version=2,
    allowance_version=2,
    sharper_data=for_attention,
    copies=17,
)


def _spread(call: Call, operands: Operands, real: Array) -> tuple[Array, Array]:
    query, key, mask = call.wide["query"], call.wide["key"], call.wide.get("mask")
    scale = score_scale(query, call.attrs["scale"])
    scores = scale * products(query, key) + offsets(query, key, mask, call.attrs["causal"])
    widened = products(np.abs(query) + operands["query"].radius, np.abs(key) + operands["key"].radius)
    radius = abs(scale) * (widened - products(np.abs(query), np.abs(key)))
    if mask is not None and is_float(mask.dtype):
        radius = radius + operands["mask"].radius
    elif mask is not None:
        need_certain(call, operands, ["mask"])
    least, most = (np.nan_to_num(np.exp(end)) for end in log_share_ends(scores - radius, scores + radius, -1))
    weights = np.nan_to_num(np.exp(log_share_ends(scores, scores, -1)[0]))
    sizes, radii = (for_each_query_head(x, query) for x in (np.abs(call.wide["value"]), operands["value"].radius))
    spread = np.maximum(most - weights, weights - least) @ sizes + most @ radii
    return spread, spread


MaskOrOffsets: TypeAlias = Annotated[Array, Types(BOOL, or_data=True)]


def _terms(shapes: Shapes, attrs: Attrs) -> int:
    (batch, heads, queries, depth), (_, _, keys, width) = shapes["query"], shapes["value"]
    return batch * heads * queries * keys * (depth + width)


def _size(shapes: Shapes, attrs: Attrs) -> list[Shape]:
    (batch, heads, queries, depth), (_, _, keys, width) = shapes["query"], shapes["value"]
    return [(batch, heads, *ends) for ends in ((queries, keys), (queries, width), (keys, width), (keys, depth))]


@operator(
    FLOATS,
    accuracy=attended,
    propagation=smooth(_spread),
    example={"query": (2, 4, 3, 8), "key": (2, 2, 5, 8), "value": (2, 2, 5, 8), "mask": [[1] * 5] * 3},
    axis_names=("batch", "head", "position", "feature"),
    size=_size,
    terms=_terms,
    aliases=("scaled_dot_product_attention", "dot_product_attention"),
)
def attention(
    query: Array,
    key: Array,
    value: Array,
    mask: MaskOrOffsets | None = None,
    *,
    scale: Float32 | None = None,
    causal: bool = False,
) -> Array:
    """`softmax(scale * query @ key^T + mask) @ value`, for each batch entry and head.

    `query` is [B, H, S, D], `key` [B, G, T, D], `value` [B, G, T, E] and the output [B, H, S, E]. Query head `h` reads
    key and value head `h // (H / G)`. `scale` defaults to `1 / sqrt(D)`. `mask` broadcasts to [B, H, S, T]: it is bool,
    true to attend, or has the type of `query` and is added after scaling. With `causal`, query `s` attends only to keys
    0 to `s`, whatever T is, and `mask` applies as well. A query that attends to no key gives zeros. Some runtimes
    give NaN or the mean of the values, so such a case is tagged `convention`.
    """
    _check_shapes(query, key, value, mask)
    added = offsets(query, key, mask, causal)
    assume(not np.any(added == np.inf), "mask does not hold +inf")
    assume(not any(np.isinf(x).any() for x in (query, key, value)), "query, key and value hold no infinity")
    if np.isinf(added).any():
        assume(not np.isnan(key).any() and not np.isnan(value).any(), "key and value hold no NaN if any key is masked")
    scores = score_scale(query, scale) * products(query, key) + added
    weights = np.exp(below_maximum(scores))
    # The greatest weight is 1, unless all are 0.
    return np.asarray(weights / np.maximum(weights.sum(axis=-1, keepdims=True), 1) @ for_each_query_head(value, query))


def _check_shapes(query: Array, key: Array, value: Array, mask: Array | None) -> None:
    require(query.ndim == key.ndim == value.ndim == 4, "query, key and value must have rank 4")
    require(key.shape[:3] == value.shape[:3], "key and value must agree in all but their last dimension")
    require(query.shape[0] == key.shape[0], "query and key must have the same batch size")
    require(query.shape[3] == key.shape[3], "query and key must have the same last dimension")
    assume(key.shape[1] > 0 and key.shape[3] > 0, "key has a head and a feature")
    require(query.shape[1] % key.shape[1] == 0, "the heads of query must be a multiple of those of key")
    if mask is not None:
        shape = (*query.shape[:3], key.shape[2])
        require(broadcast_shape(shape, mask.shape) == shape, "mask must not be larger than [B, H, S, T]")
