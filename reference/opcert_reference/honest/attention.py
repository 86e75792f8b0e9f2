"""Attention as kernels compute it."""

import math

import numpy as np

from opcert_core.dtypes import BFLOAT16, Array, DType
from opcert_core.tags import Tag
from opcert_reference.attention_scores import for_each_query_head, offsets, score_scale
from opcert_reference.call import Call
from opcert_reference.honest import honest
from opcert_reference.honest.softmax import blocks, estimated, finite_shift, has_estimates, row_maximum
from opcert_reference.honest.summation import forward, lanes


def _operands(call: Call, dtype: DType) -> list[Array]:
    """The query, the transposed key, the value, what is added to the scores, and the scale."""
    query, key, value = (call.inputs[name] for name in ("query", "key", "value"))
    added = offsets(query, key, call.wide.get("mask"), call.attrs["causal"])
    key, value = for_each_query_head(key, query), for_each_query_head(value, query)
    scale = np.array(score_scale(query, call.attrs["scale"]))
    return [operand.astype(dtype) for operand in (query, key.swapaxes(-1, -2), value, added, scale)]


def _matmul(call: Call, left: Array, right: Array) -> Array:
    """In the accumulator's type. NumPy would sum 16-bit floats in 32 bits."""
    if call.accumulator.itemsize > 2:
        return np.asarray(left.astype(call.accumulator) @ right.astype(call.accumulator))
    return forward(left[..., None, :] * right.swapaxes(-1, -2)[..., None, :, :], call.accumulator)


def _weights(call: Call, scores: Array) -> Array:
    terms = np.exp(scores - row_maximum(scores))
    return np.asarray(terms / lanes(terms, call.accumulator)[..., None].astype(terms.dtype))


@honest("attention")
def unfused(call: Call) -> Array:
    """Every intermediate tensor is stored in the output's type."""
    query, key, value, added, scale = _operands(call, call.dtype)
    scores = _matmul(call, query, key).astype(call.dtype) * scale + added
    return _matmul(call, _weights(call, scores), value).astype(call.dtype)


@honest("attention")
def prescaled(call: Call) -> Array:
    query, key, value, added, scale = _operands(call, call.dtype)
    root = np.sqrt(np.abs(scale))
    scores = _matmul(call, query * np.copysign(root, scale), key * root).astype(call.dtype) + added
    return _matmul(call, _weights(call, scores), value).astype(call.dtype)


@honest("attention")
def flash(call: Call) -> Array:
    """Takes the keys in blocks, works in base 2, and divides at the end."""
    query, key, value, added, scale = _operands(call, call.accumulator)
    scores = _matmul(call, query * scale, key) + added
    log2e = np.array(1 / math.log(2), scores.dtype)
    top = row_maximum(scores[..., :0])
    total, output = np.zeros_like(top), np.zeros((*query.shape[:3], value.shape[3]), scores.dtype)
    for block in blocks(scores.shape[-1]):
        part = scores[..., block]
        previous, top = top, np.maximum(top, row_maximum(part))
        shift = finite_shift(top)
        terms = np.exp2((part - shift) * log2e if Tag.EXTREME in call.tags else part * log2e - shift * log2e)
        decay = np.exp2((previous - shift) * log2e)
        total = total * decay + forward(terms, scores.dtype)[..., None]
        output = output * decay + _matmul(call, terms.astype(call.dtype), value[:, :, block])
    return np.asarray((output * np.reciprocal(total)).astype(call.dtype))


@honest("attention")
def relaxed_bfloat16_products(call: Call) -> Array | None:
    if not has_estimates(call):
        return None
    query, key, value, added, scale = _operands(call, call.dtype)
    scores = _matmul(call, query.astype(BFLOAT16), key.astype(BFLOAT16)) * scale + added
    terms = estimated(np.exp(scores - row_maximum(scores)))
    return np.asarray(_matmul(call, terms.astype(BFLOAT16), value.astype(BFLOAT16)) / terms.sum(-1, keepdims=True))
