"""Convolutions, as Conv, QLinearConv or ConvTranspose between transposes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import opcert
from opcert_backends.onnx_lowering.fused_activation import activate
from opcert_backends.onnx_lowering.graph import Graph, Value
from opcert_backends.onnx_lowering.layout import channels_first, channels_last, transposed
from opcert_backends.onnx_lowering.quantization import is_qlinear, parameters, real_zero, through_floats, too_wide
from opcert_backends.onnx_lowering.registry import lowering
from opcert_backends.onnx_lowering.shapes import dim, static_dim
from opcert_backends.onnx_lowering.windows import Padding, apply_pads, window_pads


@lowering(composed=lambda node: too_wide(node.inputs["x"]))
def conv2d(g: Graph, x: Value, filter: Value, bias: Value | None = None, **attrs: Any) -> Value:
    return convolve(g, x, filter, bias, filter_axes=[3, 2, 0, 1], **attrs)


@lowering(composed=lambda node: too_wide(node.inputs["x"]) or static_dim(node.inputs["x"].shape, -1) is None)
def depthwise_conv2d(g: Graph, x: Value, filter: Value, bias: Value | None = None, **attrs: Any) -> Value:
    groups = static_dim(x.shape, -1)
    if groups is None:
        # Conv's `group` is an attribute, so give each output channel a copy of the input channel that it reads.
        groups = static_dim(filter.shape, -1)
        if groups is None:
            raise opcert.Unsupported("ONNX's Conv needs the number of groups at compile time")
        x = _repeat_channels(g, x, groups)
    return convolve(g, x, filter, bias, filter_axes=[3, 0, 1, 2], groups=groups, **attrs)


@lowering()
def conv3d(g: Graph, x: Value, filter: Value, bias: Value | None = None, **attrs: Any) -> Value:
    return convolve(g, x, filter, bias, filter_axes=[4, 3, 0, 1, 2], **attrs)


@lowering()
def transpose_conv2d(
    g: Graph, x: Value, filter: Value, bias: Value | None = None, *, padding: Padding, **attrs: Any
) -> Value:
    height, width = static_dim(filter.shape, 0), static_dim(filter.shape, 1)
    if padding != "SAME":
        attrs["pads"] = window_pads(g, x, (1, 1), attrs["strides"], attrs["dilations"], padding)
    elif height is None or width is None:
        attrs["auto_pad"] = "SAME_UPPER"
    else:
        axes = zip((height, width), attrs["strides"], attrs["dilations"], strict=True)
        spare = [(size - 1) * dilation + 1 - stride for size, stride, dilation in axes]
        attrs["pads"] = [(max(total, 0) + side) // 2 for side in (0, 1) for total in spare]
        attrs["output_padding"] = [max(-total, 0) for total in spare]
    return channels_last(
        g, g.ConvTranspose(channels_first(g, x), g.Transpose(filter, perm=[2, 3, 0, 1]), bias, **attrs)
    )


def convolve(
    g: Graph,
    x: Value,
    filter: Value,
    bias: Value | None,
    *,
    filter_axes: Sequence[int],
    strides: Sequence[int],
    dilations: Sequence[int],
    padding: Padding,
    groups: int,
    activation: str,
    requantize: str = "any",
) -> Value:
    """A convolution of any rank. `filter_axes` puts the filter in ONNX's order: outputs, inputs, then the window."""
    rank, output = len(filter_axes), g.outputs[0]
    window = [dim(g, filter, axis) for axis in filter_axes[2:]]
    pads = window_pads(g, x, window, strides, dilations, padding)
    attrs = {"strides": strides, "dilations": dilations, "group": groups}

    def arranged(x: Value, filter: Value) -> tuple[Value, Value]:
        padded, attrs["pads"] = apply_pads(g, x, pads, real_zero(x))
        return channels_first(g, padded, rank), transposed(g, filter, filter_axes)

    def conv(image: Value, weights: Value, bias: Value | None) -> Value:
        return activate(g, g.Conv(image, weights, bias, **attrs), activation)

    if is_qlinear(g, requantize, x):
        if filter.quant is not None and filter.quant.axis not in (None, filter_axes[0]):
            raise opcert.Unsupported("ONNX's QLinearConv takes scales per output channel only")
        image, weights = arranged(x, filter)
        y = g.QLinearConv(image, *parameters(x), weights, *parameters(filter), *parameters(output), bias, **attrs)
        y = activate(g, y, activation)
    elif too_wide(x):  # no kernel needs this pair next to the Conv, and few runtimes pad int16
        y = through_floats(g, lambda x, filter, bias: conv(*arranged(x, filter), bias), x, filter, bias)
    else:
        y = through_floats(g, conv, *arranged(x, filter), bias)
    return channels_last(g, y, rank)


def _repeat_channels(g: Graph, x: Value, total: int) -> Value:
    """`x` with each channel repeated in place, to `total` channels."""
    channels = g.Gather(g.Shape(x), -1)
    repeated = g.Gather(x, channels * list(range(total)) // max(total, 1), axis=-1)
    return replace(repeated, quant=x.quant)
