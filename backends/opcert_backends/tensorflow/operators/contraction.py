"""Matrix products."""

import tensorflow as tf

from opcert_backends.tensorflow.registry import lowering
from opcert_backends.tensorflow.shapes import as_rows, with_rows_of
from opcert_backends.tensorflow.windows import finished, rounds_before_bias


@lowering()
def matmul(x: tf.Tensor, y: tf.Tensor, transpose_x: bool, transpose_y: bool) -> tf.Tensor:
    return tf.matmul(x, y, transpose_x, transpose_y)


@lowering(composed=rounds_before_bias)
def fully_connected(x: tf.Tensor, weights: tf.Tensor, bias: tf.Tensor | None = None, *, activation: str) -> tf.Tensor:
    return with_rows_of(x, finished(tf.raw_ops.MatMul(a=as_rows(x), b=weights, transpose_b=True), bias, activation))
