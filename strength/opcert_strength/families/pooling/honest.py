"""Correct kernels for average pooling."""

from collections.abc import Callable
from functools import partial

import numpy as np

from opcert_core.dtypes import Array
from opcert_reference.definition.record import Call
from opcert_reference.numerics.windows import explicit_padding
from opcert_strength.honest.rescaling import RESCALINGS
from opcert_strength.honest.summation import ORDERS, Order, forward, lanes
from opcert_strength.variant import honest


def gathered(call: Call, x: Array) -> tuple[Array, Array, Array]:
    """The windows [N, H, W, C, KH, KW], with zeros outside `x`, and how many rows and columns each counts."""
    attrs, places, counts = call.attrs, [], []
    pads = explicit_padding(x.shape[1:3], attrs["window"], attrs["strides"], (1, 1), attrs["padding"])
    for size, width, stride, (before, after) in zip(x.shape[1:3], attrs["window"], attrs["strides"], pads, strict=True):
        overhang = stride - 1 if attrs["ceil_mode"] else 0
        taps = np.arange(-before, min(size + after + overhang - width + 1, size), stride)[:, None] + np.arange(width)
        inside = (taps >= 0) & (taps < size)
        places.append(np.where(inside, taps, size))
        counts.append((taps < size + after if attrs["count_include_pad"] else inside).sum(axis=1))
    bordered = np.zeros((len(x), x.shape[1] + 1, x.shape[2] + 1, x.shape[3]), x.dtype)
    bordered[:, :-1, :-1] = x
    patches = bordered[:, places[0][:, None, :, None], places[1][None, :, None, :]]
    return np.moveaxis(patches, -1, 3), counts[0][:, None, None], counts[1][:, None]


def _flat(patches: Array) -> Array:
    return patches.reshape(*patches.shape[:4], patches.shape[4] * patches.shape[5])


def divided(order: Order, patches: Array, rows: Array, columns: Array) -> Array:
    return np.asarray(order(_flat(patches), patches.dtype) / (rows * columns).astype(patches.dtype))


def reciprocal(patches: Array, rows: Array, columns: Array) -> Array:
    return np.asarray(forward(_flat(patches), patches.dtype) * (1 / (rows * columns)).astype(patches.dtype))


def scaled_first(patches: Array, rows: Array, columns: Array) -> Array:
    """As a depthwise convolution."""
    return lanes(_flat(patches) * (1 / (rows * columns)).astype(patches.dtype)[..., None], patches.dtype)


def separable(patches: Array, rows: Array, columns: Array) -> Array:
    across = forward(patches, patches.dtype) * (1 / columns).astype(patches.dtype)[..., None]
    return np.asarray(forward(across, patches.dtype) * (1 / rows).astype(patches.dtype))


def corrected(patches: Array, rows: Array, columns: Array) -> Array:
    """Divide by the whole window, then make up for what the borders lack."""
    area = patches.shape[4] * patches.shape[5]
    whole = forward(_flat(patches), patches.dtype) * np.array([1 / area]).astype(patches.dtype)
    return np.asarray(whole * (area / (rows * columns)).astype(patches.dtype))


def _floats(kernel: Callable[[Array, Array, Array], Array], call: Call) -> Array | None:
    return (
        None if call.quants else kernel(*gathered(call, call.inputs["x"].astype(call.accumulator))).astype(call.dtype)
    )


@honest("avg_pool2d")
def widened(call: Call) -> Array | None:
    return None if call.quants else reciprocal(*gathered(call, call.wide["x"])).astype(call.dtype)


@honest("avg_pool2d")
def integer_division(call: Call) -> Array | None:
    """Of the stored values, so that ties go away from the integer 0 and not from the zero point."""
    if not call.quants:
        return None
    sums, count = _centred_sums(call)
    sums = sums + count * call.quants["x"].zero_point
    return np.asarray(np.sign(sums) * ((np.abs(sums) + count // 2) // count)).astype(call.dtype)


@honest("avg_pool2d")
def through_floats(call: Call) -> Array | None:
    if not call.quants:
        return None
    scale, zero_point = np.float32(call.quants["x"].arrays()[0]), call.quants["x"].zero_point
    real = (call.inputs["x"].astype(np.int64) - zero_point).astype(np.float32) * scale
    return np.asarray(np.rint(reciprocal(*gathered(call, real)) / scale) + zero_point).astype(call.dtype)


def _requantized(convention: str, call: Call) -> Array | None:
    if not call.quants:
        return None
    sums, count = _centred_sums(call)
    steps = RESCALINGS[convention](sums, [np.ones(1), np.ones(1), count.astype(np.float64)])
    return np.asarray(steps + call.quants["x"].zero_point).astype(call.dtype)


def _centred_sums(call: Call) -> tuple[Array, Array]:
    patches, rows, columns = gathered(call, call.inputs["x"].astype(np.int64) - call.quants["x"].zero_point)
    return patches.sum(axis=(4, 5)), rows * columns


for _name, _order in ORDERS.items():
    honest("avg_pool2d", name=_name)(partial(_floats, partial(divided, _order)))
for _kernel in (reciprocal, scaled_first, separable, corrected):
    honest("avg_pool2d", name=_kernel.__name__)(partial(_floats, _kernel))
for _name in ("double", "double_up", "single", "float"):
    honest("avg_pool2d", name=f"requantized_{_name}")(partial(_requantized, _name))
