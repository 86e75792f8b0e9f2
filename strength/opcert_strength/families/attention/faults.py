"""Faults of attention: its scale, heads, softmax and masks."""

import math
from functools import partial

import numpy as np

from opcert_core.dtypes import Array
from opcert_core.tags import Tag
from opcert_reference.numerics.attention_scores import for_each_query_head, offsets, products, score_scale
from opcert_strength.fault import Kind, Outputs, fault
from opcert_strength.faults.exponentials import exponentials, row_maximum, row_sum, running_maximum, starts_masked
from opcert_strength.faults.tails import past_last_block, zeroed
from opcert_strength.honest.summation import forward
from opcert_strength.trial import Trial


def scale_of(t: Trial) -> float:
    return score_scale(t.x, t.attrs["scale"])


def scaled_products(t: Trial) -> Array:
    return scale_of(t) * products(t.call.wide["query"], t.call.wide["key"])


def offsets_of(t: Trial) -> Array:
    return offsets(t.x, t.inputs["key"], t.call.wide.get("mask"), t.attrs["causal"])


def attended_by(t: Trial, scores: Array, top: Array | None = None) -> Array:
    """The output for these scores, if `top` is taken for their maximum."""
    terms = exponentials(scores - (row_maximum(scores) if top is None else top), t.x.dtype)
    return _weighted(t, terms / row_sum(terms))


def _scores(t: Trial) -> Array:
    return np.asarray(scaled_products(t) + offsets_of(t))


def _weighted(t: Trial, weights: Array) -> Array:
    real = weights @ for_each_query_head(t.call.wide["value"], t.x)
    return np.where(np.isfinite(t.y), real.astype(t.y.dtype), t.y)


@fault(Kind.ATTRIBUTE, needs="the default scale, and values of another width than the keys")
def default_scale_from_value_width(t: Trial) -> Outputs:
    """Takes the head size from the output."""
    return t.compute(scale=1 / math.sqrt(t.y.shape[-1])) if t.attrs["scale"] is None else None


@fault(Kind.TAIL, needs="the default scale, and a head size above 8 and no multiple of it")
def default_scale_from_padded_width(t: Trial) -> Outputs:
    """Pads the heads to a multiple of 8 features, and then derives the scale."""
    width = t.x.shape[-1]
    return t.compute(scale=1 / math.sqrt(width + -width % 8)) if t.attrs["scale"] is None and width > 8 else None


@fault(Kind.CORNER, needs="a scale of 0")
def zero_scale_means_default(t: Trial) -> Outputs:
    """Uses 0 to stand for an absent scale."""
    return t.compute(scale=None) if t.attrs["scale"] == 0 else None


@fault(Kind.CORNER, needs="a negative scale")
def root_taken_of_negative_scale(t: Trial) -> Outputs:
    """Multiplies both query and key by the root of the scale."""
    return np.full_like(t.y, np.nan) if scale_of(t) < 0 else None


@fault(Kind.ROUNDING, needs="float64, and a scale whose root is no float32")
def root_of_scale_in_float32(t: Trial) -> Outputs:
    """Multiplies both query and key by a float32 root of the scale."""
    ratio = float(np.sqrt(np.float32(abs(scale_of(t))))) ** 2 / abs(scale_of(t))
    return attended_by(t, scaled_products(t) * ratio + offsets_of(t))


@fault(Kind.ATTRIBUTE, needs="several key heads, each shared by several query heads")
def shared_heads_interleaved(t: Trial) -> Outputs:
    """Query head `h` reads key head `h % G`."""
    heads = np.arange(t.x.shape[1]) % t.inputs["key"].shape[1]
    return t.compute({name: t.inputs[name][:, heads] for name in ("key", "value")})


@fault(Kind.FAST_PATH, needs="a batch above 1, with shared key heads")
def shared_heads_reuse_first_batch(t: Trial) -> Outputs:
    """The copy that repeats shared heads never advances along the batch."""
    shared = t.inputs["key"].shape[1] < t.x.shape[1]
    return t.distort(lambda x: np.broadcast_to(x[:1], x.shape), "key", "value") if shared else None


@fault(Kind.FAST_PATH, needs="values wider than the keys")
def value_width_taken_from_key(t: Trial) -> Outputs:
    """Has one head size, that of the query."""
    return zeroed(t.y, np.arange(t.y.shape[-1]) >= t.x.shape[-1])


@fault(Kind.STATE, needs="several runs of one compiled node, with keys that change")
def packed_keys_kept(t: Trial) -> Outputs:
    """Transposes the keys in the first run and keeps them, though they are no constant."""
    return None if t.previous is None else t.compute({"key": t.previous.inputs["key"]})


@fault(Kind.CANCELLATION, needs="scores whose exponential overflows")
def attention_skips_the_maximum(t: Trial) -> Outputs:
    """Exponentiates the scores as they are."""
    return attended_by(t, _scores(t), np.zeros(()))


@fault(Kind.CORNER, needs="a query for which every exponential underflows")
def attention_maximum_starts_at_zero(t: Trial) -> Outputs:
    """Starts its running maximum from 0."""
    return attended_by(t, _scores(t), np.maximum(row_maximum(_scores(t)), 0))


@fault(Kind.CANCELLATION, needs="a masked key that scores far above those attended")
def attention_maximum_ignores_the_mask(t: Trial) -> Outputs:
    """Finds the maximum before it masks."""
    return attended_by(t, _scores(t), row_maximum(np.maximum(scaled_products(t), _scores(t))))


@fault(Kind.SIZE, needs="a best key that comes after the first 128")
def flash_output_not_rescaled(t: Trial) -> Outputs:
    """Rescales the sum when a block of 128 keys raises the maximum, but not the output."""
    scores = _scores(t)
    stale = np.nan_to_num(np.exp(scores - running_maximum(scores, 128)))
    return _weighted(t, stale / row_sum(np.exp(scores - row_maximum(scores))))


@fault(Kind.SPECIAL_VALUE, needs="a query for which the first 64 keys are masked")
def flash_starts_with_nan(t: Trial) -> Outputs:
    """Subtracts a running maximum of -inf from itself, if the first block of 64 keys is masked."""
    return np.where(starts_masked(_scores(t), 64), np.array(np.nan, t.y.dtype), t.y)


@fault(Kind.TAIL, needs="more than 16 keys, and no multiple of 16")
def keys_after_last_block_dropped(t: Trial) -> Outputs:
    """Attends to whole blocks of 16 keys only."""
    scores = _scores(t)
    return attended_by(t, np.where(past_last_block(scores, 16), -np.inf, scores))


@fault(Kind.TAIL, needs="more than 16 keys and no multiple of 16, with no large score")
def padded_keys_attended(t: Trial) -> Outputs:
    """Fills the last block of 16 with zero keys and values, and does not mask them."""
    terms = np.exp(_scores(t) - row_maximum(_scores(t)))
    spare = -terms.shape[-1] % 16 * np.exp(-row_maximum(_scores(t)))
    return _weighted(t, terms / (row_sum(terms) + spare)) if terms.shape[-1] > 16 and not t.attrs["causal"] else None


@fault(Kind.TAIL, needs="more than 32 queries, and no multiple of 32")
def queries_after_last_block_unwritten(t: Trial) -> Outputs:
    """Rounds down the number of its tiles of 32 queries."""
    return zeroed(t.y, past_last_block(t.y.swapaxes(2, 3), 32).swapaxes(2, 3))


@fault(Kind.ACCUMULATOR, needs="thousands of similar 16-bit scores, under `wide_accumulator`")
def attention_sums_weights_in_16_bits(t: Trial) -> Outputs:
    """Keeps the softmax's denominator in the tensor's own type."""
    if Tag.WIDE_ACCUMULATOR not in t.call.tags:
        return None
    terms = np.exp(_scores(t) - row_maximum(_scores(t)))
    return _weighted(t, terms / forward(terms, t.x.dtype).astype(np.float64)[..., None])


@fault(Kind.ACCUMULATOR, needs="thousands of 16-bit values of one sign and similar weight, under `wide_accumulator`")
def attention_sums_values_in_16_bits(t: Trial) -> Outputs:
    """Adds each weighted value to the 16-bit output."""
    if Tag.WIDE_ACCUMULATOR not in t.call.tags:
        return None
    terms = np.exp(_scores(t) - row_maximum(_scores(t)))
    values = for_each_query_head(t.call.wide["value"], t.x).swapaxes(2, 3)
    return forward((terms / row_sum(terms))[:, :, :, None] * values[:, :, None], t.x.dtype)


@fault(Kind.ROUNDING, needs="a few keys with large scores, under `rounded_once`")
def scores_stored_in_16_bits(t: Trial) -> Outputs:
    """Writes the scores to a tensor of the output's type before the softmax."""
    if Tag.ROUNDED_ONCE not in t.call.tags:
        return None
    return attended_by(t, _scores(t).astype(t.x.dtype).astype(np.float64))


@fault(Kind.ACCUMULATOR, needs="hundreds of keys of similar weight, under `rounded_once`")
def flash_output_kept_in_16_bits(t: Trial) -> Outputs:
    """Sums each block of 16 keys in float32, and adds that to the 16-bit output."""
    if Tag.ROUNDED_ONCE not in t.call.tags:
        return None
    terms = np.exp(_scores(t) - row_maximum(_scores(t)))
    weights, values = terms / row_sum(terms), for_each_query_head(t.call.wide["value"], t.x)
    parts = [weights[..., at : at + 16] @ values[:, :, at : at + 16] for at in range(0, terms.shape[-1], 16)]
    return forward(np.stack(parts, axis=-1), t.x.dtype)


@fault(Kind.ATTRIBUTE, needs="causal attention in which query heads share a key head, with several keys")
def causal_rows_run_across_shared_heads(t: Trial) -> Outputs:
    """Stacks the query heads of a group into one matrix, and takes the row of that matrix for the causal position."""
    query, key = t.inputs["query"], t.inputs["key"]
    if not t.attrs["causal"] or "mask" in t.inputs or query.shape[1] == key.shape[1]:
        return None
    return t.compute({"query": query.reshape(len(query), key.shape[1], -1, query.shape[3])})[0].reshape(t.y.shape)


@fault(Kind.FAST_PATH, needs="a boolean mask over more than 32 keys, with holes or padding on the left")
def key_tile_skipped_by_its_first_column(t: Trial) -> Outputs:
    """Skips each later tile of 32 keys whose first key no query attends to, as if masks only padded on the right."""
    mask = t.inputs.get("mask")
    if mask is None or mask.dtype != bool or mask.ndim == 0 or mask.shape[-1] <= 32:
        return None
    first = np.arange(mask.shape[-1]) // 32 * 32
    live = np.atleast_2d(mask)[..., first].any(-2, keepdims=True) | (first == 0)
    return t.distort(lambda whole: (whole & live).reshape(whole.shape), "mask")


def _causal_up_to(t: Trial, last_keys: Array) -> Outputs:
    if not t.attrs["causal"]:
        return None
    added = offsets(t.x, t.inputs["key"], t.call.wide.get("mask"), False)
    seen = np.arange(added.shape[-1]) <= last_keys[:, None]
    return attended_by(t, np.where(seen, scaled_products(t) + added, -np.inf))


def _queries(t: Trial) -> Array:
    return np.arange(t.x.shape[2])


@fault(Kind.ATTRIBUTE, needs="`causal`, with more keys than queries")
def causal_aligned_bottom_right(t: Trial) -> Outputs:
    """Lets the last query see the last key, as with a cache of keys."""
    return _causal_up_to(t, _queries(t) + max(t.inputs["key"].shape[2] - t.x.shape[2], 0))


@fault(Kind.CORNER, needs="`causal`, with more queries than keys")
def causal_rows_wrap_at_the_key_count(t: Trial) -> Outputs:
    """Builds a square triangle from the number of keys, and indexes its rows modulo that."""
    return _causal_up_to(t, _queries(t) % t.inputs["key"].shape[2])


@fault(Kind.SIZE, needs="`causal`, with more than 64 queries")
def causal_restarts_in_each_tile(t: Trial) -> Outputs:
    """Compares keys with a query's place in its tile of 64."""
    return _causal_up_to(t, _queries(t) % 64)


@fault(Kind.FAST_PATH, needs="`causal`, with one query and several keys")
def lone_query_is_never_causal(t: Trial) -> Outputs:
    """Sends a single query to its decoding kernel, which sees every key."""
    return t.compute(causal=False) if t.attrs["causal"] and t.x.shape[2] == 1 else None


@fault(Kind.ATTRIBUTE, needs="`causal` together with a mask")
def mask_replaces_causal(t: Trial) -> Outputs:
    """Builds the triangle only if there is no mask."""
    return t.compute(causal=False) if t.attrs["causal"] and "mask" in t.inputs else None


@fault(Kind.ATTRIBUTE, needs="`causal` together with a mask")
def causal_replaces_mask(t: Trial) -> Outputs:
    """Its causal kernel takes no mask."""
    return t.compute({"mask": None}) if t.attrs["causal"] and "mask" in t.inputs else None


@fault(Kind.ATTRIBUTE, needs="a mask of finite numbers, and a scale other than 1")
def mask_added_before_scaling(t: Trial) -> Outputs:
    """Scales the mask with the scores."""
    added = offsets_of(t)
    return attended_by(t, scaled_products(t) + np.where(np.isfinite(added), added * scale_of(t), added))


@fault(Kind.FAST_PATH, needs="a bool mask")
def bool_mask_added_as_numbers(t: Trial) -> Outputs:
    """Casts a bool mask to 0 and 1, and adds it."""
    return t.compute({"mask": t.inputs["mask"].astype(t.x.dtype)}) if "mask" in t.inputs else None


@fault(Kind.SPECIAL_VALUE, needs="a masked key that scores more than 10000 above those attended")
def masking_subtracts_ten_thousand(t: Trial) -> Outputs:
    """Stands -10000 in for -inf."""
    added = offsets_of(t)
    return attended_by(t, scaled_products(t) + np.where(added == -np.inf, -1e4, added))


def _first_along(axis: int, t: Trial) -> Outputs:
    if "mask" not in t.inputs or t.inputs["mask"].ndim < -axis:
        return None
    return t.distort(lambda mask: np.broadcast_to(mask.take([0], axis), mask.shape), "mask")


for _axis, _name in ((-4, "batch"), (-3, "head"), (-2, "query")):
    fault(
        Kind.FAST_PATH,
        name=f"mask_of_first_{_name}_reused",
        needs=f"a mask that differs from one {_name} to the next",
        story=f"Takes the mask to be broadcast along the {_name} axis.",
    )(partial(_first_along, _axis))


@fault(Kind.FAST_PATH, needs="a mask of rank 3, with as many heads as batch entries")
def mask_of_rank_3_read_by_batch(t: Trial) -> Outputs:
    """Reads a mask [H, S, T] as [B, S, T] if it can."""
    mask = t.inputs.get("mask")
    return t.compute({"mask": mask[:, None]}) if mask is not None and mask.shape[:-2] == t.x.shape[:1] else None
