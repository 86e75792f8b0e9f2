"""Scaled dot-product attention."""

from opcert_backends.onnx_lowering.builder import Builder, Value
from opcert_backends.onnx_lowering.registry import lowering
from opcert_backends.onnx_lowering.shapes import dim, static_dim, vector


@lowering(native_since=23)
def attention(
    g: Builder, query: Value, key: Value, value: Value, mask: Value | None = None, *, scale: float | None, causal: bool
) -> Value:
    if mask is not None and static_dim(mask.shape, -1) in (1, None):
        # Attention pads a short last axis with -inf, where ours broadcasts.
        mask = g.Expand(mask, vector(g, [dim(g, key, 2)]))
    if scale is not None and scale < 0:  # Attention is defined with the root of the scale
        query, scale = g.Neg(query), -scale
    return g.Attention(query, key, value, mask, scale=scale, is_causal=int(causal))
