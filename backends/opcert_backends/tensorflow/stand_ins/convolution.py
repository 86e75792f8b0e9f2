"""The convolutions that XLA has and the CPU kernels lack."""

from collections.abc import Callable, Sequence
from functools import partial

import tensorflow as tf

import opcert
from opcert_backends.tensorflow.operators import convolution
from opcert_backends.tensorflow.registry import without_xla
from opcert_backends.tensorflow.shapes import size, sizes, with_rank
from opcert_backends.tensorflow.windows import Padding, all_axes, amounts, finished


def _is_dilated(node: opcert.Node) -> bool:
    return bool(max(node.attrs["dilations"]) > 1)


def _has_odd_strides(node: opcert.Node) -> bool:
    """The depthwise kernel takes equal strides, and none beside dilations."""
    strides = node.attrs["strides"]
    return max(strides) > 1 and (len(set(strides)) > 1 or _is_dilated(node))


@without_xla(composed=_has_odd_strides)
def depthwise_conv2d(
    x: tf.Tensor,
    filter: tf.Tensor,
    bias: tf.Tensor | None = None,
    *,
    strides: Sequence[int],
    dilations: Sequence[int],
    padding: Padding,
    activation: str,
) -> tf.Tensor:
    dense = partial(
        convolution.depthwise_conv2d,
        filter=filter,
        strides=[1, 1],
        dilations=dilations,
        padding="VALID",
        activation="none",
    )
    window = opcert.Window([size(filter, 1), size(filter, 2)], strides, padding, dilations)
    return finished(_strided(dense, with_rank(x, 4), window), bias, activation)


@without_xla(composed=lambda node: node.attrs["groups"] != 1 or _is_dilated(node))
def conv3d(
    x: tf.Tensor,
    filter: tf.Tensor,
    bias: tf.Tensor | None = None,
    *,
    strides: Sequence[int],
    dilations: Sequence[int],
    padding: Padding,
    groups: int,
    activation: str,
) -> tf.Tensor:
    def one_group(image: tf.Tensor, taps: tf.Tensor) -> tf.Tensor:
        if max(dilations) == 1:
            return convolution.conv3d(
                image, taps, strides=strides, dilations=dilations, padding=padding, groups=1, activation="none"
            )
        dense = partial(tf.nn.convolution, filters=taps, dilations=list(dilations))
        return _strided(dense, image, opcert.Window(sizes(taps)[:3], strides, padding, dilations))

    images, filters = (tf.split(with_rank(operand, 5), groups, -1) for operand in (x, filter))
    return finished(tf.concat(list(map(one_group, images, filters)), -1), bias, activation)


@without_xla(composed=_is_dilated)
def transpose_conv2d(
    x: tf.Tensor,
    filter: tf.Tensor,
    bias: tf.Tensor | None = None,
    *,
    strides: Sequence[int],
    dilations: Sequence[int],
    padding: Padding,
    output_padding: Sequence[int],
) -> tf.Tensor:
    """A convolution of the input, with zeros between its pixels, by the reversed filter."""
    x, filter = with_rank(x, 4), with_rank(filter, 4)
    (batch, height, width, channels), (down, across) = sizes(x), strides
    gaps = [[0, 0], [0, 0], [0, down - 1], [0, 0], [0, across - 1], [0, 0]]
    spread = tf.reshape(tf.pad(x[:, :, None, :, None], gaps), [batch, height * down, width * across, channels])
    window = opcert.Window(sizes(filter)[:2], strides, padding, dilations)
    spread = tf.pad(spread, all_axes([[span - 1, span - 1] for span in window.spans]))
    y = tf.nn.conv2d(spread, tf.reverse(filter, [0, 1]), 1, "VALID", dilations=list(dilations))
    [(top, _), (left, _)], _ = window.transposed_pads(output_padding, maximum=tf.maximum)
    rows, columns = convolution.transposed_image(x, window, output_padding)
    return finished(y[:, top : top + rows, left : left + columns], bias)


def _strided(dense: Callable[[tf.Tensor], tf.Tensor], x: tf.Tensor, window: opcert.Window) -> tf.Tensor:
    """Pick the wanted pixels from `dense`, a convolution without strides or padding."""
    y = dense(tf.pad(x, all_axes(amounts(x, window))))
    return y[(slice(None), *(slice(None, None, stride) for stride in window.strides))]
