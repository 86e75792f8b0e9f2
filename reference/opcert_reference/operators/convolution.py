"""Convolutions."""

import math

import numpy as np

from opcert_core.dtypes import FLOATS, Array
from opcert_reference.accuracy.quantized import accumulated
from opcert_reference.accuracy.sums import summed
from opcert_reference.constraints import assume, require
from opcert_reference.fused import activate
from opcert_reference.parameters import Activation, Ints, Padding, Pair
from opcert_reference.registry import IMAGE, operator
from opcert_reference.windows import explicit_padding, windows


@operator(
    FLOATS,
    accuracy=summed(convolution=True),
    quantized=accumulated(channel_axis=3),
    example={"x": (1, 5, 6, 2), "filter": (2, 3, 2, 4), "bias": (4,)},
    axis_names=IMAGE,
)
def conv2d(
    x: Array,
    filter: Array,
    bias: Array | None = None,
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
    accuracy=summed(convolution=True),
    quantized=accumulated(channel_axis=3),
    example={"x": (1, 5, 6, 2), "filter": (1, 2, 3, 4), "bias": (4,)},
    axis_names=IMAGE,
)
def depthwise_conv2d(
    x: Array,
    filter: Array,
    bias: Array | None = None,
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


def convolve(x: Array, filter: Array, strides: Ints, dilations: Ints, padding: Padding, groups: int) -> Array:
    """A grouped convolution in any number of spatial dimensions, as one matrix product for each group."""
    *window, depth, outputs = filter.shape
    require(groups > 0, "groups must be positive")
    require(x.shape[-1] == depth * groups, "the channels of x must be groups times the input channels of filter")
    require(outputs % groups == 0, "groups must divide the output channels of filter")
    patches = _patches(x, window, filter, strides, dilations, padding)
    positions, terms = patches.shape[: x.ndim - 1], math.prod(window) * depth
    grouped = patches.reshape(*positions, groups, depth, *window)
    rows = np.moveaxis(grouped, (x.ndim - 1, x.ndim), (0, -1)).reshape(groups, math.prod(positions), terms)
    columns = filter.reshape(terms, groups, outputs // groups).swapaxes(0, 1)
    return np.asarray((rows @ columns).swapaxes(0, 1).reshape(*positions, outputs))


def add_bias(sums: Array, bias: Array | None) -> Array:
    if bias is None:
        return sums
    require(bias.shape == sums.shape[-1:], "bias must have one entry for each output channel")
    return np.asarray(sums + bias)


def _patches(x: Array, window: Ints, filter: Array, strides: Ints, dilations: Ints, padding: Padding) -> Array:
    pads = explicit_padding(x.shape[1:-1], window, strides, dilations, padding)
    assume(not any(map(any, pads)) or np.isfinite(filter).all(), "no non-finite weight lies over padding")
    return windows(x, window, strides, dilations, pads)
