"""Pooling."""

import numpy as np

from opcert_core.dtypes import FLOATS, NUMBERS, Array, integer_range, is_float
from opcert_reference.accuracy.averages import averaged, with_overhang_tagged
from opcert_reference.accuracy.exact import exact, same_parameters
from opcert_reference.accuracy.quantized_sums import pooled_steps
from opcert_reference.constraints import assume, require
from opcert_reference.parameters import Ints, Padding, Pair
from opcert_reference.registry import IMAGE, operator
from opcert_reference.windows import span_padding, spans, windows

EXAMPLE = {"x": (1, 5, 6, 2), "window": [2, 3]}


@operator(NUMBERS, accuracy=exact, quantized=same_parameters, example=EXAMPLE, axis_names=IMAGE)
def max_pool2d(
    x: Array,
    *,
    window: Pair,
    strides: Pair = (1, 1),
    dilations: Pair = (1, 1),
    padding: Padding = "VALID",
    ceil_mode: bool = False,
) -> Array:
    """The greatest value in each window of `x` [N, H, W, C]. Padding never wins, and NaN always does.

    `ceil_mode` rounds the number of windows up, so that the last may overhang the padded input. That window is
    dropped if it would start in the end padding or beyond.
    """
    require(min(dilations) > 0, "dilations must be positive")
    _, reached = _paddings(x, window, strides, dilations, padding, ceil_mode)
    least = -np.inf if is_float(x.dtype) else integer_range(x.dtype)[0]
    return _fold(np.maximum, windows(x, window, strides, dilations, reached, least))


def sums_and_counts(
    x: Array, *, window: Ints, strides: Ints, padding: Padding, ceil_mode: bool, count_include_pad: bool
) -> tuple[Array, Array]:
    pads, reached = _paddings(x, window, strides, (1, 1), padding, ceil_mode)
    counted = np.minimum(pads, reached) * count_include_pad
    sizes = x.shape[1:3] + counted.sum(axis=1)
    counts = _counts(sizes.tolist(), window, strides, (1, 1), (reached - counted).tolist())
    return _fold(np.add, windows(x, window, strides, (1, 1), reached)), counts


@operator(
    FLOATS,
    accuracy=with_overhang_tagged(averaged(sums_and_counts), sums_and_counts),
    quantized=with_overhang_tagged(pooled_steps(sums_and_counts), sums_and_counts),
    example=EXAMPLE,
    axis_names=IMAGE,
)
def avg_pool2d(
    x: Array,
    *,
    window: Pair,
    strides: Pair = (1, 1),
    padding: Padding = "VALID",
    ceil_mode: bool = False,
    count_include_pad: bool = False,
) -> Array:
    """The mean of each window of `x` [N, H, W, C]. With `count_include_pad`, padding counts as the real value zero.

    `ceil_mode` rounds the number of windows up, so that the last may overhang the padded input. That window is
    dropped if it would start in the end padding or beyond. The overhang is never counted.
    """
    sums, counts = sums_and_counts(
        x, window=window, strides=strides, padding=padding, ceil_mode=ceil_mode, count_include_pad=count_include_pad
    )
    return np.asarray(sums / counts)


def _paddings(
    x: Array, window: Ints, strides: Ints, dilations: Ints, padding: Padding, ceil_mode: bool
) -> tuple[list[Ints], list[Ints]]:
    """The padding as it is stated, and as far as the last window reaches into it or beyond."""
    require(x.ndim == 4, "x must have rank 4")
    require(min(window) > 0, "window must be positive")
    pads = span_padding(x.shape[1:3], spans(window, dilations), strides, padding)
    reached: list[Ints] = []
    for size, span, stride, (before, after) in zip(x.shape[1:3], spans(window, dilations), strides, pads, strict=True):
        room = before + size + after - span
        assume(room >= 0, "the window fits in the padded input")
        last = (room + ceil_mode * (stride - 1)) // stride * stride
        if ceil_mode and last >= max(before + size, stride):
            last -= stride
        reached.append((before, max(last + span - before - size, 0)))
    assume(_counts(x.shape[1:3], window, strides, dilations, reached).all(), "no window holds only padding")
    return pads, reached


def _counts(sizes: Ints, window: Ints, strides: Ints, dilations: Ints, pads: list[Ints]) -> Array:
    """How many pixels of an image each window holds, as [1, H, W, 1]."""
    return _fold(np.add, windows(np.ones((1, *sizes, 1)), window, strides, dilations, pads))


def _fold(function: np.ufunc, view: Array) -> Array:
    return np.asarray(function.reduce(function.reduce(view, axis=-1), axis=-1))
