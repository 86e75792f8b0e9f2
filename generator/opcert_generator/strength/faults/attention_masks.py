"""Attention that misreads `mask` or `causal`."""

from functools import partial

import numpy as np

from opcert_core.dtypes import Array
from opcert_generator.strength.faults import Kind, Outputs, fault
from opcert_generator.strength.faults.attention import attended_by, offsets_of, scale_of, scaled_products
from opcert_generator.strength.trial import Trial
from opcert_reference.attention_scores import offsets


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
