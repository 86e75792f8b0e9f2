"""Convolutions. The wrappers in `tf.nn` take further batch axes, so the raw operators stand for them."""

from collections.abc import Sequence
from typing import Any

import tensorflow as tf

import opcert
from opcert_backends.tensorflow.registry import lowering
from opcert_backends.tensorflow.shapes import size
from opcert_backends.tensorflow.windows import Padding, all_axes, finished, padding_attributes, rounds_before_bias


@lowering(composed=rounds_before_bias)
def conv2d(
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
    scheme, explicit = padding_attributes(padding)
    y = tf.raw_ops.Conv2D(
        input=x,
        filter=filter,
        strides=[1, *strides, 1],
        dilations=[1, *dilations, 1],
        padding=scheme,
        explicit_paddings=explicit,
    )
    return finished(y, bias, activation)


@lowering(composed=rounds_before_bias)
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
    filter, channels = tf.squeeze(filter, [0]), size(x, -1)
    filter = tf.reshape(filter, tf.concat([tf.shape(filter)[:-1], [channels, size(filter, -1) // channels]], 0))
    if max(strides) > 1 and max(dilations) > 1:  # which the wrapper does not take
        scheme, explicit = padding_attributes(padding)
        y = tf.raw_ops.DepthwiseConv2dNative(
            input=x,
            filter=filter,
            strides=[1, *strides, 1],
            dilations=[1, *dilations, 1],
            padding=scheme,
            explicit_paddings=explicit,
        )
    else:
        y = tf.nn.depthwise_conv2d(x, filter, [1, *strides, 1], all_axes(padding), dilations=list(dilations))
    return finished(y, bias, activation)


@lowering(composed=rounds_before_bias)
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
    if not isinstance(padding, str):
        x, padding = tf.pad(x, all_axes(padding)), "VALID"
    y = tf.raw_ops.Conv3D(
        input=x, filter=filter, strides=[1, *strides, 1], dilations=[1, *dilations, 1], padding=padding
    )
    return finished(y, bias, activation)


@lowering(composed=rounds_before_bias)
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
    window = opcert.Window([size(filter, 0), size(filter, 1)], strides, padding, dilations)
    image = transposed_image(x, window, output_padding)
    y = tf.nn.conv2d_transpose(
        x,
        tf.transpose(filter, [0, 1, 3, 2]),
        [size(x, 0), *image, size(filter, -1)],
        list(strides),
        all_axes(padding),
        dilations=list(dilations),
    )
    return finished(y, bias)


def transposed_image(x: tf.Tensor, window: opcert.Window, output_padding: Sequence[int]) -> list[Any]:
    """The rows and columns of a transposed convolution's result."""
    image = size(x, 1), size(x, 2)
    if window.padding == "SAME":
        return [length * stride for length, stride in zip(image, window.strides, strict=True)]
    axes = zip(image, window.strides, window.spans, *window.transposed_pads(output_padding), strict=True)
    return [(length - 1) * stride + span - sum(crops) + more for length, stride, span, crops, more in axes]
