"""Pooling."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

import numpy as np

from opcert_core.dtypes import FLOATS, NUMBERS, Array, integer_range, is_float
from opcert_core.tags import Tag
from opcert_reference.accuracy.exact import exact, same_parameters
from opcert_reference.accuracy.propagation.arithmetic import averages
from opcert_reference.accuracy.propagation.functions import chooses
from opcert_reference.accuracy.quantized_sums import pooled_steps
from opcert_reference.accuracy.sparse_data import Sources, for_means
from opcert_reference.accuracy.sums import enclose_sums, measure, underflow, working_unit
from opcert_reference.accuracy.tagging import tagged
from opcert_reference.definition.annotations import Ints, Padding, Pair
from opcert_reference.definition.constraints import assume, require
from opcert_reference.definition.record import AnyBound, Call, RealBound, Rule
from opcert_reference.definition.registry import IMAGE, operator
from opcert_reference.definition.sizes import Attrs, Shape, Shapes, terms_each
from opcert_reference.numerics.windows import span_padding, spans, windowed_size, windows

Fraction: TypeAlias = Callable[..., tuple[Array, Array]]

SCALING_ROUNDINGS = 4
"""A kernel may scale twice, as for rows and then for columns, each time by a reciprocal that is itself rounded."""


def averaged(fraction: Fraction) -> Rule:
    def bound(call: Call) -> RealBound:
        def total(data: Mapping[str, Array]) -> Array:
            return fraction(data["x"], **call.attrs)[0]

        sums, count = measure(call, total), fraction(call.wide["x"][:0], **call.attrs)[1]
        error = sums.error(2.0**-53)
        scaling = np.expm1(SCALING_ROUNDINGS * np.log1p(working_unit(call)))
        error = error + scaling * sums.magnitude + (1 + scaling) * sums.error(working_unit(call), products=False)
        # Terms that are scaled first may each underflow.
        return enclose_sums(call, sums, error + count * sums.terms * underflow(call), total, count)

    def sharper_data(call: Call) -> Sources:
        return for_means(call, int(fraction(call.wide["x"][:0], **call.attrs)[1].max(initial=1)))

    text = "The worst case over every summation order, with four roundings for scaling before or after the sum."
    return Rule(text, bound, allowance_version=2, sharper_data=sharper_data, copies=13)


def with_overhang_tagged(rule: Rule, fraction: Fraction) -> Rule:
    """Some runtimes, and ONNX's own evaluator, count the overhang of `ceil_mode` wherever they count padding."""

    def overhangs(call: Call, bound: AnyBound) -> bool:
        attrs = {attribute.name: call.attrs[attribute.name] for attribute in call.operator.signature.attributes}
        counts = fraction(np.zeros((0, *call.inputs["x"].shape[1:])), **attrs)[1]
        return bool(attrs["count_include_pad"] and (counts < np.prod(attrs["window"])).any())

    return tagged(rule, Tag.CONVENTION, overhangs, "An overhang beside `count_include_pad` is a `convention`.")


def _size(shapes: Shapes, attrs: Attrs) -> list[Shape]:
    return windowed_size(shapes["x"], attrs["window"], 1, attrs, attrs["window"][-1])


_terms = terms_each(_size, lambda shapes, attrs: shapes["x"][-1] * attrs["window"][0] * attrs["window"][1])
EXAMPLE = {"x": (1, 5, 6, 2), "window": [2, 3]}


@operator(
    NUMBERS,
    accuracy=exact,
    quantized=same_parameters,
    propagation=chooses,
    example=EXAMPLE,
    axis_names=IMAGE,
    size=_size,
    terms=_terms,
    aliases=("MaxPool", "MaxPooling2D"),
)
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
    propagation=averages(lambda call: call.attrs["window"]),
    example=EXAMPLE,
    axis_names=IMAGE,
    size=_size,
    terms=_terms,
    aliases=("AveragePool", "AvgPool", "AVERAGE_POOL_2D", "AveragePooling2D"),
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
