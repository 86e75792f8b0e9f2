"""Attention, from two batched matrix products and a softmax."""

import math

import tensorflow as tf

from opcert_backends.tensorflow.dtypes import scalar, widened
from opcert_backends.tensorflow.registry import lowering
from opcert_backends.tensorflow.shapes import sizes, with_rank


@lowering(composed=True)
def attention(
    query: tf.Tensor,
    key: tf.Tensor,
    value: tf.Tensor,
    mask: tf.Tensor | None = None,
    *,
    scale: float | None,
    causal: bool,
) -> tf.Tensor:
    q, k, v = (widened(with_rank(x, 4)) for x in (query, key, value))
    (batch, heads, queries, depth), (_, groups, keys, _) = sizes(q), sizes(k)

    # The query heads that share a key head are stacked along the positions.
    whole, stacked = [batch, heads, queries, keys], [batch, groups, heads // groups * queries]
    scores = tf.reshape(tf.matmul(tf.reshape(q, [*stacked, depth]), k, transpose_b=True), whole)
    scores *= tf.math.rsqrt(tf.cast(depth, q.dtype)) if scale is None else scalar(scale, q)
    if mask is not None:
        mask = tf.broadcast_to(mask, whole)
        scores += _penalty(mask, q) if mask.dtype == tf.bool else widened(mask)
    if causal:
        scores += _penalty(tf.range(queries)[:, None] >= tf.range(keys), q)
    weights = tf.reshape(tf.nn.softmax(scores), [*stacked, keys])
    return tf.cast(tf.reshape(tf.matmul(weights, v), [batch, heads, queries, sizes(v)[3]]), query.dtype)


def _penalty(attends: tf.Tensor, like: tf.Tensor) -> tf.Tensor:
    return tf.where(attends, scalar(0, like), scalar(-math.inf, like))
