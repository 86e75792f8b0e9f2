"""Attention, from two batched matrix products and a softmax.

The shared decomposition needs GATHER for grouped heads and SELECT_V2 for any mask, and XNNPACK has neither.
"""

import math

import numpy as np

from opcert_backends.litert.builder import Builder
from opcert_backends.litert.model import Tensor
from opcert_backends.litert.registry import lowering


@lowering(composed=True)
def attention(
    g: Builder,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    mask: Tensor | None = None,
    *,
    scale: float | None,
    causal: bool,
) -> Tensor:
    batch, heads, queries, depth = (_size(g, query, axis) for axis in range(4))
    groups, keys = _size(g, key, 1), _size(g, key, 2)
    # The query heads that share a key head are stacked along the positions.
    if isinstance(heads, int) and isinstance(queries, int) and isinstance(groups, int):
        stacked = heads * queries // max(groups, 1)
    else:
        stacked = -1

    scores = g.op("BATCH_MATMUL", _reshape(g, query, batch, groups, stacked, depth), key, adj_y=True)
    scores = g.op("MUL", _reshape(g, scores, batch, heads, queries, keys), _scale(g, scale, depth, query))
    if mask:
        scores = g.op("ADD", scores, _offsets(g, mask, query) if mask.dtype == np.bool_ else mask)
    if causal:
        scores = g.op("ADD", scores, _causal_offsets(g, queries, keys, query))
    weights = _reshape(g, g.op("SOFTMAX", scores, beta=1.0), batch, groups, stacked, keys)
    return _reshape(g, g.op("BATCH_MATMUL", weights, value, adj_y=False), batch, heads, queries, _size(g, value, 3))


def _size(g: Builder, x: Tensor, axis: int) -> int | Tensor:
    size = x.size(axis)
    return g.op("GATHER", g.shape(x), axis) if size is None else size


def _reshape(g: Builder, x: Tensor, *sizes: int | Tensor) -> Tensor:
    known = [size for size in sizes if isinstance(size, int)]
    return g.reshape(x, known if len(known) == len(sizes) else g.op("PACK", *sizes, values_count=len(sizes), axis=0))


def _scale(g: Builder, scale: float | None, depth: int | Tensor, query: Tensor) -> Tensor:
    if scale is not None:
        return g.constant(scale, query.dtype)
    if isinstance(depth, int):
        return g.constant(1 / math.sqrt(max(depth, 1)), query.dtype)
    return g.op("RSQRT", g.cast(depth, query.dtype))


def _offsets(g: Builder, attends: Tensor, query: Tensor) -> Tensor:
    return g.op("SELECT_V2", attends, g.constant(0, query.dtype), g.constant(-np.inf, query.dtype), dtype=query.dtype)


def _causal_offsets(g: Builder, queries: int | Tensor, keys: int | Tensor, query: Tensor) -> Tensor:
    if isinstance(queries, int) and isinstance(keys, int):
        return g.constant(np.triu(np.full((queries, keys), -np.inf), 1), query.dtype)
    rows = g.reshape(g.op("RANGE", 0, queries, 1), [-1, 1])
    return _offsets(g, g.op("GREATER_EQUAL", rows, g.op("RANGE", 0, keys, 1), dtype=bool), query)
