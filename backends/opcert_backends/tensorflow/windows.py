"""The attributes that convolutions, pooling and `fully_connected` share, in TensorFlow's terms."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import tensorflow as tf

import opcert
from opcert_backends.tensorflow.shapes import require, sizes

Padding: TypeAlias = str | Sequence[Sequence[int]]

_ACTIVATIONS = {
    "none": lambda y: y,
    "relu": tf.nn.relu,
    "relu6": tf.nn.relu6,
    "relu_n1_to_1": lambda y: tf.clip_by_value(y, -1, 1),
}


def finished(y: tf.Tensor, bias: tf.Tensor | None, activation: str = "none") -> tf.Tensor:
    return _ACTIVATIONS[activation](y if bias is None else tf.nn.bias_add(y, bias))


def all_axes(padding: Padding) -> Any:
    """Explicit padding with pairs for the batch and the channels."""
    return padding if isinstance(padding, str) else [[0, 0], *map(list, padding), [0, 0]]


def padding_attributes(padding: Padding) -> tuple[str, list[int]]:
    """The scheme and the explicit amounts of a raw operator."""
    if isinstance(padding, str):
        return padding, []
    return "EXPLICIT", [amount for pair in all_axes(padding) for amount in pair]


def imply_groups(x: tf.Tensor, filter: tf.Tensor, groups: int, rank: int) -> None:
    """A convolution has no attribute for groups: it divides the input's channels by the filter's."""
    if not x.shape.is_compatible_with([None] * rank) or not filter.shape.is_compatible_with([None] * rank):
        return  # for the kernel to refuse
    channels, per_group = x.shape[-1], filter.shape[-2]
    if channels is None or per_group is None:
        require(tf.equal(tf.shape(x)[-1], tf.shape(filter)[-2] * groups), "the channels imply other groups")
    elif per_group and channels % per_group == 0 and channels != per_group * groups:
        raise opcert.Unsupported("a convolution cannot state other groups than the channels imply")


def amounts(x: tf.Tensor, padding: Padding, spans: Sequence[int], strides: Sequence[int]) -> list[list[Any]]:
    """The pixels before and after each spatial axis of an image."""
    if padding != "SAME":
        return [[0, 0], [0, 0]] if isinstance(padding, str) else [list(pair) for pair in padding]
    axes = zip(sizes(x)[1:3], spans, strides, strict=True)
    totals = [tf.maximum(span - 1 - (size - 1) % max(stride, 1), 0) for size, span, stride in axes]
    return [[total // 2, total - total // 2] for total in totals]
