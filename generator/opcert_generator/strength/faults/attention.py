"""Faults in the arithmetic of attention: its scale, its heads and its softmax."""

import math

import numpy as np

from opcert_core.dtypes import Array
from opcert_core.tags import Tag
from opcert_generator.strength.exponentials import exponentials, row_maximum, row_sum, running_maximum, starts_masked
from opcert_generator.strength.faults import Kind, Outputs, fault
from opcert_generator.strength.faults.tails import past_last_block, zeroed
from opcert_generator.strength.trial import Trial
from opcert_reference.attention_scores import for_each_query_head, offsets, products, score_scale
from opcert_reference.honest.summation import forward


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
