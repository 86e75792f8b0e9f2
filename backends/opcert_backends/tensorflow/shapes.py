"""Checks and shape arithmetic for composed lowerings. They hold for hidden dimensions and ranks too."""

from collections.abc import Sequence

import tensorflow as tf


def require(holds: tf.Tensor | bool, reason: str) -> None:
    """Have TensorFlow refuse the arguments, while it traces if it can tell by then."""
    known = tf.get_static_value(tf.convert_to_tensor(holds))
    if known is not None:
        if not known.all():
            tf.debugging.assert_equal(known, True, reason)
        return
    holds = tf.reduce_all(holds)
    tf.raw_ops.Assert(condition=holds, data=[reason])
    # XLA ignores an assertion, but compiles its data, and cannot make no element of one.
    tf.raw_ops.Assert(condition=holds, data=[tf.reshape(0, [tf.cast(holds, tf.int32)])])


def require_rank(x: tf.Tensor, rank: int) -> tf.Tensor:
    """`x`, whose rank is known from here on."""
    return tf.ensure_shape(x, [None] * rank)


def require_shape(x: tf.Tensor, shape: tf.Tensor, reason: str) -> None:
    require(tf.equal(tf.rank(x), tf.size(shape)), reason)
    require(tf.equal(tf.shape(x), shape), reason)


def sizes(x: tf.Tensor) -> list[tf.Tensor | int]:
    """The dimensions of a tensor of known rank, as numbers where they are known."""
    return [tf.shape(x)[axis] if size is None else size for axis, size in enumerate(x.shape)]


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
