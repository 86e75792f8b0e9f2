"""Scaled dot-product attention."""

import math

import torch
from torch import Tensor
from torch.nn import functional

from opcert_backends.torch.registry import lowering


@lowering(composed=lambda node: "mask" in node.inputs and node.attrs["causal"])
def attention(
    query: Tensor, key: Tensor, value: Tensor, mask: Tensor | None = None, *, scale: float | None, causal: bool
) -> Tensor:
    if mask is not None and causal:  # PyTorch takes one or the other
        earlier = torch.ones(query.size(-2), key.size(-2), dtype=torch.bool).tril()
        mask, causal = torch.where(earlier, mask, False if mask.dtype == torch.bool else -math.inf), False
    mask = None if mask is None else torch.atleast_2d(mask)
    grouped = bool(query.size(1) != key.size(1))  # which is symbolic under torch.compile
    return functional.scaled_dot_product_attention(
        query, key, value, mask, is_causal=causal, scale=scale, enable_gqa=grouped
    )
