"""Operators that move elements."""

from collections.abc import Callable, Sequence
from functools import partial

import tensorflow as tf

import opcert
from opcert_backends.tensorflow.dtypes import scalar
from opcert_backends.tensorflow.registry import calls, lowering
from opcert_backends.tensorflow.shapes import integers, sizes, with_rank

_WITH_A_LIST = {
    "reshape": tf.reshape,
    "transpose": tf.transpose,
    "tile": tf.tile,
    "broadcast_to": tf.broadcast_to,
    "reverse": tf.reverse,
}

calls({"dynamic_reshape": tf.reshape})


def _with_a_list(function: Callable[..., tf.Tensor], x: tf.Tensor, **attribute: Sequence[int]) -> tf.Tensor:
    return function(x, *map(integers, attribute.values()))


for _op, _function in _WITH_A_LIST.items():
    lowering(_op)(partial(_with_a_list, _function))
calls({"expand_dims": tf.expand_dims})


@lowering()
def concat(axis: int, **operands: tf.Tensor) -> tf.Tensor:
    return tf.concat(list(operands.values()), axis)


@lowering()
def split(x: tf.Tensor, sizes: Sequence[int], axis: int) -> list[tf.Tensor]:
    return list(tf.split(x, list(sizes), axis))


@lowering("slice")
def strided_slice(x: tf.Tensor, starts: Sequence[int], ends: Sequence[int], steps: Sequence[int]) -> tf.Tensor:
    return tf.strided_slice(x, integers(starts), integers(ends), integers(steps))


@lowering()
def squeeze(x: tf.Tensor, axes: Sequence[int]) -> tf.Tensor:
    return tf.squeeze(x, list(axes)) if axes else x  # to TensorFlow, no axes are all of size 1


@lowering(composed=lambda node: node.attrs["mode"] in ("edge", "wrap"))
def pad(x: tf.Tensor, pads: Sequence[Sequence[int]], mode: str, value: float) -> tf.Tensor:
    if mode not in ("edge", "wrap"):
        fill = scalar(value, x) if mode == "constant" and value != 0 else 0
        return tf.pad(x, tf.constant(pads, tf.int32, [len(pads), 2]), mode, fill)
    x = with_rank(x, len(pads))
    for axis, ((before, after), length) in enumerate(zip(pads, sizes(x), strict=True)):
        if before or after:
            places = tf.range(-before, length + after)
            x = tf.gather(x, places % length if mode == "wrap" else tf.clip_by_value(places, 0, length - 1), axis=axis)
    return x


@lowering(composed=lambda node: node.attrs["mode"] == "CRD")
def depth_to_space(x: tf.Tensor, block: int, mode: str) -> tf.Tensor:
    if mode == "CRD":
        x = with_rank(x, 4)
        parts = tf.reshape(x, [*sizes(x)[:3], sizes(x)[3] // max(block * block, 1), block * block])
        x = tf.reshape(tf.transpose(parts, [0, 1, 2, 4, 3]), sizes(x))
    return tf.nn.depth_to_space(x, _block_size(block))


@lowering()
def space_to_depth(x: tf.Tensor, block: int) -> tf.Tensor:
    return tf.nn.space_to_depth(x, _block_size(block))


def _block_size(block: int) -> int:
    if block == 1:
        raise opcert.Unsupported("a block has at least 2 pixels a side")
    return block
