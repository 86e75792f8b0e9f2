"""Scaled dot-product attention."""

import numpy as np

from opcert_backends.onnx_lowering.builder import Builder, Value
from opcert_backends.onnx_lowering.registry import lowering
from opcert_backends.onnx_lowering.shapes import column, dim, static_dim, vector


@lowering(native_since=23)
def attention(
    g: Builder, query: Value, key: Value, value: Value, mask: Value | None = None, *, scale: float | None, causal: bool
) -> Value:
    if not g.has("Attention"):
        return _composed(g, query, key, value, mask, scale, causal)
    if mask is not None and static_dim(mask.shape, -1) in (1, None):
        # Attention pads a short last axis with -inf, where ours broadcasts.
        mask = g.Expand(mask, vector(g, [dim(g, key, 2)]))
    if scale is not None and scale < 0:  # Attention is defined with the root of the scale
        query, scale = g.Neg(query), -scale
    return g.Attention(query, key, value, mask, scale=scale, is_causal=int(causal))


def _composed(
    g: Builder, query: Value, key: Value, value: Value, mask: Value | None, scale: float | None, causal: bool
) -> Value:
    batch, heads, queries, depth = (dim(g, query, axis) for axis in range(4))
    groups, keys = dim(g, key, 1), dim(g, key, 2)

    def reshape(x: Value, *, shared: bool, last: int | Value) -> Value:
        """With `shared`, the query heads that share a key head are stacked along the positions."""
        middle = [groups, heads // groups * queries] if shared else [heads, queries]
        return g.Reshape(x, vector(g, [batch, *middle, last]))

    products = g.MatMul(reshape(query, shared=True, last=depth), g.Transpose(key, perm=[0, 1, 3, 2]))
    products = reshape(products, shared=False, last=keys)
    scores = g.Div(products, g.Sqrt(g.cast(vector(g, [depth]), query.dtype))) if scale is None else products * scale
    if mask is not None:
        scores = g.Where(mask, scores, -np.inf) if mask.dtype == np.bool_ else scores + mask
    if causal:
        scores = g.Where(column(g, g.Range(0, queries, 1)) >= g.Range(0, keys, 1), scores, -np.inf)
    weights = reshape(g.Softmax(scores, axis=-1), shared=True, last=keys)
    return reshape(g.MatMul(weights, value), shared=False, last=dim(g, value, 3))
