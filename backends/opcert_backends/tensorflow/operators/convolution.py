"""Convolutions. The wrappers in `tf.nn` take further batch axes, so the raw operators stand for them."""

from collections.abc import Sequence
from functools import partial

import tensorflow as tf

import opcert
from opcert_backends.tensorflow.registry import lowering
from opcert_backends.tensorflow.shapes import require_rank, sizes
from opcert_backends.tensorflow.windows import Padding, all_axes, finished, imply_groups, padding_attributes


@lowering()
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
    imply_groups(x, filter, groups, rank=4)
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


@lowering()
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
    if max(strides) > 1 and max(dilations) > 1:
        raise opcert.Unsupported("depthwise_conv2d takes strides or dilations, but not both")
    x, filter = require_rank(x, 4), require_rank(filter, 4)
    (_, height, width, outputs), channels = sizes(filter), sizes(x)[3]
    filter = tf.reshape(filter, [height, width, channels, outputs // channels])
    y = tf.nn.depthwise_conv2d(x, filter, [1, *strides, 1], all_axes(padding), dilations=list(dilations))
    return finished(y, bias, activation)


@lowering(composed=lambda node: node.attrs["groups"] != 1)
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
    imply_groups(x, filter, groups, rank=5)
    convolve = partial(tf.raw_ops.Conv3D, strides=[1, *strides, 1], dilations=[1, *dilations, 1], padding=padding)
    if groups == 1:
        return finished(convolve(input=x, filter=filter), bias, activation)
    parts = zip(tf.split(x, groups, -1), tf.split(filter, groups, -1), strict=True)
    y = tf.concat([convolve(input=image, filter=taps) for image, taps in parts], -1)
    return finished(y, bias, activation)


@lowering()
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
    x, filter = require_rank(x, 4), require_rank(filter, 4)
    (batch, *image, _), (*taps, _, outputs) = sizes(x), sizes(filter)
    if padding == "SAME":
        image = [size * stride for size, stride in zip(image, strides, strict=True)]
    else:
        crops = [0, 0] if isinstance(padding, str) else map(sum, padding)
        axes = zip(image, strides, taps, dilations, crops, output_padding, strict=True)
        image = [(size - 1) * stride + (k - 1) * step + 1 - crop + more for size, stride, k, step, crop, more in axes]
    y = tf.nn.conv2d_transpose(
        x,
        tf.transpose(filter, [0, 1, 3, 2]),
        [batch, *image, outputs],
        list(strides),
        all_axes(padding),
        dilations=list(dilations),
    )
    return finished(y, bias)
