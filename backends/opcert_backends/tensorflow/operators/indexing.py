"""Gathers, scatters and masks."""

import tensorflow as tf

import opcert
from opcert_backends.tensorflow.dtypes import scalar
from opcert_backends.tensorflow.registry import lowering
from opcert_backends.tensorflow.shapes import axis_number

_SCATTERS = {
    "none": tf.tensor_scatter_nd_update,
    "add": tf.tensor_scatter_nd_add,
    "max": tf.tensor_scatter_nd_max,
    "min": tf.tensor_scatter_nd_min,
}


@lowering()
def gather(x: tf.Tensor, indices: tf.Tensor, axis: int) -> tf.Tensor:
    return tf.gather(x, indices, axis=axis)


@lowering(composed=True)
def gather_elements(x: tf.Tensor, indices: tf.Tensor, axis: int) -> tf.Tensor:
    return tf.reshape(tf.gather(tf.reshape(x, [-1]), _offsets(x, indices, axis)), tf.shape(indices))


@lowering()
def gather_nd(x: tf.Tensor, indices: tf.Tensor, batch_dims: int) -> tf.Tensor:
    return tf.gather_nd(x, indices, batch_dims)


@lowering(composed=lambda node: node.attrs["reduction"] == "mul")
def scatter_nd(x: tf.Tensor, indices: tf.Tensor, updates: tf.Tensor, reduction: str) -> tf.Tensor:
    if indices.shape.rank == 1:  # the kernels take a list of tuples
        indices, updates = indices[None], updates[None]
    if reduction != "mul":
        return _SCATTERS[reduction](x, indices, updates)
    tuples = _from_start(indices, tf.shape(x)[: tf.shape(indices)[-1]])
    offsets = tf.gather_nd(tf.reshape(tf.range(tf.size(x)), tf.shape(x)), tuples)
    return _write(x, tf.reshape(offsets, [-1]), updates, reduction)


@lowering(composed=True)
def scatter_elements(x: tf.Tensor, indices: tf.Tensor, updates: tf.Tensor, axis: int, reduction: str) -> tf.Tensor:
    return _write(x, _offsets(x, indices, axis), updates, reduction)


@lowering()
def one_hot(indices: tf.Tensor, depth: int, axis: int, dtype: str) -> tf.Tensor:
    if axis < -1:  # the kernel counts only -1 from the end
        if indices.shape.rank is None:
            raise opcert.Unsupported("OneHot needs the rank to count an axis from the end")
        axis += indices.shape.rank + 1 if axis >= -indices.shape.rank - 1 else 0
    on, off = (True, False) if dtype == "bool" else (None, None)
    return tf.one_hot(indices, depth, on, off, axis, tf.as_dtype(dtype))


@lowering(composed=lambda node: node.attrs["diagonal"] != 0)
def triangular(x: tf.Tensor, upper: bool, diagonal: int) -> tf.Tensor:
    if diagonal == 0:
        return tf.linalg.band_part(x, *((0, -1) if upper else (-1, 0)))
    rows, columns = (tf.range(tf.shape(x, tf.int64)[axis]) for axis in (-2, -1))
    distances = columns - rows[:, None]
    return tf.where(distances >= diagonal if upper else distances <= diagonal, x, scalar(0, x))


def _from_start(indices: tf.Tensor, lengths: tf.Tensor) -> tf.Tensor:
    """For the compositions, which compute offsets from indices. A kernel gets a negative index as it is."""
    return tf.where(indices < 0, indices + tf.cast(lengths, indices.dtype), indices)


def _offsets(x: tf.Tensor, indices: tf.Tensor, axis: int) -> tf.Tensor:
    """The places in the flattened `x` that indices along one axis name."""
    shape, number = tf.shape(x), axis_number(x, axis)
    outer, length, inner = tf.reduce_prod(shape[:number]), shape[axis], tf.reduce_prod(shape[number + 1 :])
    places = tf.reshape(_from_start(tf.cast(indices, tf.int32), length), [outer, tf.shape(indices)[axis], inner])
    return tf.reshape((tf.range(outer)[:, None, None] * length + places) * inner + tf.range(inner), [-1])


def _write(x: tf.Tensor, offsets: tf.Tensor, updates: tf.Tensor, reduction: str) -> tf.Tensor:
    flat, updates, size = tf.reshape(x, [-1]), tf.reshape(updates, [-1]), tf.size(x)
    if reduction == "mul":
        flat = tf.math.unsorted_segment_prod(
            tf.concat([flat, updates], 0), tf.concat([tf.range(size), offsets], 0), size
        )
    else:
        flat = _SCATTERS[reduction](flat, offsets[:, None], updates)
    return tf.reshape(flat, tf.shape(x))
