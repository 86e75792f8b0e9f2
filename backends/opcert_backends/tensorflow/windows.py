"""The attributes that convolutions, pooling and `fully_connected` share, in TensorFlow's terms."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import tensorflow as tf

import opcert
from opcert_backends.tensorflow.shapes import size

Padding: TypeAlias = str | Sequence[Sequence[int]]
Shape: TypeAlias = Sequence[int | None] | None

_ACTIVATIONS = {
    "none": lambda y: y,
    "relu": tf.nn.relu,
    "relu6": tf.nn.relu6,
    "relu_n1_to_1": lambda y: tf.clip_by_value(y, -1, 1),
}


def rounds_before_bias(node: opcert.Node) -> bool:
    """No kernel takes a bias. A second operator gives a fused kernel's result, unless the sums were cut to 16 bits."""
    return "bias" in node.inputs and node.inputs["bias"].dtype.itemsize == 2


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


def decline_other_groups(groups: int, image: Shape, taps: Shape) -> None:
    """A convolution has no attribute for groups: it divides the input's channels by the filter's."""
    if image is None or taps is None or min(len(image), len(taps)) < 2:
        return
    channels, per_group = image[-1], taps[-2]
    if channels is not None and per_group and channels % per_group == 0 and channels != per_group * groups:
        raise opcert.Unsupported("a convolution cannot state other groups than the channels imply")


def amounts(x: tf.Tensor, window: opcert.Window, ceil_mode: bool = False) -> list[tuple[Any, Any]]:
    """The pixels before and after each spatial axis of an image."""
    image = (size(x, 1 + axis) for axis in range(len(window.size)))  # read only for SAME
    return window.pads(image, ceil_mode=ceil_mode, maximum=tf.maximum)
