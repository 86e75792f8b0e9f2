"""Scaled dot-product attention."""

from typing import Annotated, TypeAlias

import numpy as np

from opcert_core.dtypes import BOOL, FLOATS, Array
from opcert_reference.accuracy.attention import attended
from opcert_reference.attention_scores import below_maximum, for_each_query_head, offsets, products, score_scale
from opcert_reference.broadcasting import broadcast_shape
from opcert_reference.constraints import assume, require
from opcert_reference.parameters import Float32, Types
from opcert_reference.registry import operator

MaskOrOffsets: TypeAlias = Annotated[Array, Types(BOOL, or_data=True)]


@operator(
    FLOATS,
    accuracy=attended,
    example={"query": (2, 4, 3, 8), "key": (2, 2, 5, 8), "value": (2, 2, 5, 8), "mask": [[1] * 5] * 3},
    axis_names=("batch", "head", "position", "feature"),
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
