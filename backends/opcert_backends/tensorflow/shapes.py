"""Shape arithmetic that holds for hidden dimensions and ranks too."""

from collections.abc import Sequence

import tensorflow as tf


def with_rank(x: tf.Tensor, rank: int) -> tf.Tensor:
    """`x`, whose rank is known from here on. Only for compositions, since it refuses any other rank."""
    return tf.ensure_shape(x, [None] * rank)


def size(x: tf.Tensor, axis: int) -> tf.Tensor | int:
    """One dimension, as a number if it is known."""
    rank = x.shape.rank or 0
    known = x.shape[axis] if -rank <= axis < rank else None
    return tf.shape(x)[axis] if known is None else known


def sizes(x: tf.Tensor) -> list[tf.Tensor | int]:
    """The dimensions of a tensor of known rank."""
    return [size(x, axis) for axis in range(x.shape.rank)]


def axis_number(x: tf.Tensor, axis: int) -> tf.Tensor:
    """`axis`, counted from the start. TensorFlow refuses one that `x` lacks."""
    return tf.range(tf.rank(x))[axis]


def swap_with_last(x: tf.Tensor, axis: int) -> tf.Tensor:
    if axis == -1:
        return x
    axes, first, last = tf.range(tf.rank(x)), axis_number(x, axis), tf.rank(x) - 1
    return tf.transpose(x, tf.where(tf.equal(axes, first), last, tf.where(tf.equal(axes, last), first, axes)))


def integers(values: Sequence[int] | Sequence[Sequence[int]]) -> tf.Tensor:
    """Left to itself, TensorFlow makes floats of an empty list."""
    return tf.constant(values, tf.int64)


def as_rows(x: tf.Tensor) -> tf.Tensor:
    """A matrix with a row for each vector along the last axis."""
    return x if x.shape.rank == 2 else tf.reshape(x, [tf.reduce_prod(tf.shape(x)[:-1]), tf.shape(x)[-1]])


def with_rows_of(x: tf.Tensor, rows: tf.Tensor) -> tf.Tensor:
    """`rows`, with the leading axes that `as_rows` took from `x`."""
    return rows if x.shape.rank == 2 else tf.reshape(rows, tf.concat([tf.shape(x)[:-1], tf.shape(rows)[1:]], 0))
