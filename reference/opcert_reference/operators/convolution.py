"""Convolutions."""

import math

import numpy as np

from opcert_core.dtypes import FLOATS, Array
from opcert_reference.accuracy.propagation.arithmetic import sums_of_products
from opcert_reference.accuracy.quantized_sums import accumulated
from opcert_reference.accuracy.sums import convolved
from opcert_reference.definition.annotations import Activation, Bias, DepthwiseFilter, Filter, Ints, Padding, Pair
from opcert_reference.definition.constraints import assume, require
from opcert_reference.definition.registry import IMAGE, operator
from opcert_reference.definition.sizes import Attrs, Shape, Shapes, terms_each
from opcert_reference.numerics.fused_activation import activate
from opcert_reference.numerics.windows import MOST_PARTS, explicit_padding, spans, windowed_size, windows

BAND_BYTES = 2**19
"""The patches of a large convolution are gathered about this many bytes at a time, so that they stay in the cache."""


def _size(shapes: Shapes, attrs: Attrs) -> list[Shape]:
    *window, _, outputs = shapes["filter"]
    return windowed_size(shapes["x"], window, outputs, attrs)


def _taps(shapes: Shapes, attrs: Attrs) -> int:
    return math.prod(shapes["filter"][:-1])


def _depthwise_size(shapes: Shapes, attrs: Attrs) -> list[Shape]:
    _, *window, outputs = shapes["filter"]
    return windowed_size(shapes["x"], window, outputs, attrs, MOST_PARTS)


def _transposed_size(shapes: Shapes, attrs: Attrs) -> list[Shape]:
    (batch, *sizes, _), (*window, _, outputs) = shapes["x"], shapes["filter"]
    axes = zip(sizes, attrs["strides"], spans(window, attrs["dilations"]), strict=True)
    return [(batch, *(size * stride + span for size, stride, span in axes), outputs)]


@operator(
    FLOATS,
    accuracy=convolved,
    quantized=accumulated(channel_axis=3),
    propagation=sums_of_products,
    example={"x": (1, 5, 6, 2), "filter": (2, 3, 2, 4), "bias": (4,)},
    axis_names=IMAGE,
    size=_size,
    terms=terms_each(_size, _taps),
    aliases=("Conv", "QLinearConv", "convolution", "conv_general_dilated"),
)
def conv2d(
    x: Array,
    filter: Filter,
    bias: Bias | None = None,
    *,
    strides: Pair = (1, 1),
    dilations: Pair = (1, 1),
    padding: Padding = "VALID",
    groups: int = 1,
    activation: Activation = "none",
) -> Array:
    """Cross-correlate `x` [N, H, W, C] with `filter` [KH, KW, C/groups, O], then add `bias` [O]."""
    require(x.ndim == 4 and filter.ndim == 4, "x and filter must have rank 4")
    return activate(add_bias(convolve(x, filter, strides, dilations, padding, groups), bias), activation)


@operator(
    FLOATS,
    accuracy=convolved,
    quantized=accumulated(channel_axis=3),
    propagation=sums_of_products,
    example={"x": (1, 5, 6, 2), "filter": (1, 2, 3, 4), "bias": (4,)},
    axis_names=IMAGE,
    size=_depthwise_size,
    terms=terms_each(_depthwise_size, _taps),
    aliases=("DepthwiseConv2dNative",),
)
def depthwise_conv2d(
    x: Array,
    filter: DepthwiseFilter,
    bias: Bias | None = None,
    *,
    strides: Pair = (1, 1),
    dilations: Pair = (1, 1),
    padding: Padding = "VALID",
    activation: Activation = "none",
) -> Array:
    """Convolve each channel of `x` [N, H, W, C] alone.

    `filter` is [1, KH, KW, C*M], and output channel `c*M + m` reads input channel `c`.
    """
    require(x.ndim == 4 and filter.ndim == 4, "x and filter must have rank 4")
    require(filter.shape[0] == 1, "the first dimension of filter must be 1")
    channels = x.shape[3]
    assume(channels > 0, "x has a channel")
    require(filter.shape[3] % channels == 0, "the channels of filter must be a multiple of those of x")
    patches = _patches(x, filter.shape[1:3], filter, strides, dilations, padding)
    taps = filter.reshape(*filter.shape[1:3], channels, filter.shape[3] // channels)
    sums = np.einsum("nhwcij,ijcm->nhwcm", patches, taps)
    return activate(add_bias(sums.reshape(*sums.shape[:3], filter.shape[3]), bias), activation)


@operator(
    FLOATS,
    accuracy=convolved,
    propagation=sums_of_products,
    example={"x": (1, 4, 5, 6, 2), "filter": (2, 2, 3, 2, 4), "bias": (4,)},
    axis_names=("batch", "plane", "row", "column", "channel"),
    size=_size,
    terms=terms_each(_size, _taps),
    aliases=("Conv", "convolution", "conv_general_dilated"),
)
def conv3d(
    x: Array,
    filter: Filter,
    bias: Bias | None = None,
    *,
    strides: Ints = (1, 1, 1),
    dilations: Ints = (1, 1, 1),
    padding: Padding = "VALID",
    groups: int = 1,
    activation: Activation = "none",
) -> Array:
    """Cross-correlate `x` [N, D, H, W, C] with `filter` [KD, KH, KW, C/groups, O], then add `bias` [O]."""
    require(x.ndim == 5 and filter.ndim == 5, "x and filter must have rank 5")
    return activate(add_bias(convolve(x, filter, strides, dilations, padding, groups), bias), activation)


@operator(
    FLOATS,
    accuracy=convolved,
    propagation=sums_of_products,
    example={"x": (1, 5, 6, 2), "filter": (2, 3, 2, 4), "bias": (4,)},
    axis_names=IMAGE,
    size=_transposed_size,
    terms=lambda shapes, attrs: math.prod(shapes["x"][:-1]) * math.prod(shapes["filter"]),
    aliases=("ConvTranspose", "conv_transpose2d", "conv2d_transpose", "TRANSPOSE_CONV", "Conv2DBackpropInput"),
)
def transpose_conv2d(
    x: Array,
    filter: Filter,
    bias: Bias | None = None,
    *,
    strides: Pair = (1, 1),
    dilations: Pair = (1, 1),
    padding: Padding = "VALID",
    output_padding: Pair = (0, 0),
) -> Array:
    """Spread `x` [N, H, W, C] by `filter` [KH, KW, C, O], then add `bias` [O]: the input gradient of `conv2d`.

    Along each axis, pixel `i` times tap `k` is added to the output at `i * stride + k * dilation - before`. With
    `span = (K - 1) * dilation + 1`, the output has `(size - 1) * stride + span - before - after + output_padding`
    pixels. `VALID` crops nothing. `SAME` gives `size * stride` pixels, with `before = max(span - stride, 0) // 2`.
    """
    require(x.ndim == 4 and filter.ndim == 4, "x and filter must have rank 4")
    require(x.shape[3] == filter.shape[2], "the channels of x must be the input channels of filter")
    assume(np.isfinite(filter).all(), "the weights are finite")
    extents = transposed_extents(x.shape[1:3], filter.shape[:2], strides, dilations, padding, output_padding)
    reaches = zip(x.shape[1:3], strides, spans(filter.shape[:2], dilations), strict=True)
    canvas = np.zeros((len(x), *(size * stride + span for size, stride, span in reaches), filter.shape[3]), x.dtype)
    for i, j in np.ndindex(filter.shape[:2]):
        places = canvas[:, i * dilations[0] :: strides[0], j * dilations[1] :: strides[1]]
        places[:, : x.shape[1], : x.shape[2]] += x @ filter[i, j]
    return add_bias(canvas[:, extents[0], extents[1]], bias)


def transposed_extents(
    sizes: Ints, window: Ints, strides: Ints, dilations: Ints, padding: Padding, output_padding: Ints
) -> list[slice]:
    """The part of the uncropped result that a transposed convolution keeps along each spatial axis."""
    pads = explicit_padding(np.multiply(sizes, strides).tolist(), window, strides, dilations, padding)
    require(min(output_padding) >= 0, "output_padding must not be negative")
    assume(np.all(np.less(output_padding, strides)), "output_padding is less than the stride")
    assume(padding != "SAME" or not any(output_padding), "output_padding is zero with SAME")
    axes = zip(sizes, strides, spans(window, dilations), pads, output_padding, strict=True)
    extents = [
        slice(before, before + size * stride if padding == "SAME" else (size - 1) * stride + span - after + extra)
        for size, stride, span, (before, after), extra in axes
    ]
    assume(min(sizes) > 0 and all(one.start < one.stop for one in extents), "x and the output have a pixel")
    return extents


def convolve(x: Array, filter: Array, strides: Ints, dilations: Ints, padding: Padding, groups: int) -> Array:
    """A grouped convolution in any number of spatial dimensions, as one matrix product for each group."""
    *window, depth, outputs = filter.shape
    require(groups > 0, "groups must be positive")
    require(x.shape[-1] == depth * groups, "the channels of x must be groups times the input channels of filter")
    require(outputs % groups == 0, "groups must divide the output channels of filter")
    patches = _patches(x, window, filter, strides, dilations, padding)
    columns = filter.reshape(math.prod(window) * depth, groups, outputs // groups).swapaxes(0, 1)
    height = patches.shape[1]
    step = math.ceil(height * BAND_BYTES / max(patches.nbytes, 1))
    return np.concatenate([_products(patches[:, top : top + step], columns) for top in range(0, height, step)], axis=1)


def add_bias(sums: Array, bias: Array | None) -> Array:
    if bias is None:
        return sums
    require(bias.shape == sums.shape[-1:], "bias must have one entry for each output channel")
    return np.asarray(sums + bias)


def _products(patches: Array, columns: Array) -> Array:
    """`patches` [N, *output, C, *window] times `columns` [groups, window * C/groups, O/groups]."""
    (groups, terms, outputs), channel = columns.shape, patches.ndim // 2
    positions = patches.shape[:channel]
    grouped = patches.reshape(*positions, groups, patches.shape[channel] // groups, *patches.shape[channel + 1 :])
    rows = grouped.transpose(channel, *range(channel), *range(channel + 2, grouped.ndim), channel + 1)
    sums = rows.reshape(groups, math.prod(positions), terms) @ columns
    return np.asarray(sums.swapaxes(0, 1).reshape(*positions, groups * outputs))


def _patches(x: Array, window: Ints, filter: Array, strides: Ints, dilations: Ints, padding: Padding) -> Array:
    pads = explicit_padding(x.shape[1:-1], window, strides, dilations, padding)
    assume(not any(map(any, pads)) or np.isfinite(filter).all(), "no non-finite weight lies over padding")
    return windows(x, window, strides, dilations, pads)
