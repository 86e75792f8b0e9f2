"""Correct convolutions: matrix products over gathered patches, and Winograd's transforms."""

import math
from functools import partial

import numpy as np

from opcert_core.dtypes import Array
from opcert_core.tags import Tag
from opcert_reference.call import Call
from opcert_reference.honest import honest
from opcert_reference.honest.products import Factors, finish, register_kernels
from opcert_reference.operators.convolution import transposed_extents
from opcert_reference.parameters import Ints
from opcert_reference.windows import explicit_padding, spans, windows

# Lavin and Gray's matrices for F(m, 3), by m: those that transform the data, the filter and the result.
WINOGRAD = {
    2: (
        [[1, 0, -1, 0], [0, 1, 1, 0], [0, -1, 1, 0], [0, 1, 0, -1]],
        [[1, 0, 0], [1 / 2, 1 / 2, 1 / 2], [1 / 2, -1 / 2, 1 / 2], [0, 0, 1]],
        [[1, 1, 1, 0], [0, 1, -1, -1]],
    ),
    4: (
        [
            [4, 0, -5, 0, 1, 0],
            [0, -4, -4, 1, 1, 0],
            [0, 4, -4, -1, 1, 0],
            [0, -2, -1, 2, 1, 0],
            [0, 2, -1, -2, 1, 0],
            [0, 4, 0, -5, 0, 1],
        ],
        [
            [1 / 4, 0, 0],
            [-1 / 6, -1 / 6, -1 / 6],
            [-1 / 6, 1 / 6, -1 / 6],
            [1 / 24, 1 / 12, 1 / 6],
            [1 / 24, -1 / 12, 1 / 6],
            [0, 0, 1],
        ],
        [[1, 1, 1, 1, 1, 0], [0, 1, -1, 2, -2, 0], [0, 1, 1, 4, 4, 0], [0, 1, -1, 8, -8, 1]],
    ),
}


def _im2col(patches: Array, filter: Array, groups: int, bias: Array | None) -> Factors:
    """Each group of each output pixel is one row, whose terms run over the channels and then the window."""
    positions, terms, units = patches.shape[: filter.ndim - 1], math.prod(filter.shape[:-1]), filter.shape[-1]
    columns = np.moveaxis(filter, -2, 0).reshape(terms, groups, units // groups).swapaxes(0, 1)
    rows = patches.reshape(math.prod(positions), *((groups, 1) if groups > 1 else ()), terms)
    return Factors(rows, columns, (*positions, units), bias)


def _filter_and_groups(call: Call) -> tuple[Array, int]:
    filter = call.inputs["filter"]
    if call.operator.name == "depthwise_conv2d":
        return np.moveaxis(filter, 0, 2), call.inputs["x"].shape[3]
    return filter, call.attrs["groups"]


def _pads(call: Call, window: Ints) -> list[Ints]:
    attrs = call.attrs
    return explicit_padding(
        call.inputs["x"].shape[1:-1], window, attrs["strides"], attrs["dilations"], attrs["padding"]
    )


def _gathered(call: Call) -> Factors:
    filter, groups = _filter_and_groups(call)
    window = filter.shape[:-2]
    patches = windows(call.inputs["x"], window, call.attrs["strides"], call.attrs["dilations"], _pads(call, window))
    return _im2col(patches, filter, groups, call.inputs.get("bias"))


def _zeros_inserted(call: Call) -> Factors:
    """A transposed convolution as a plain one, of the spread input by the flipped filter."""
    x, filter, strides, dilations = (
        call.inputs["x"],
        call.inputs["filter"],
        call.attrs["strides"],
        call.attrs["dilations"],
    )
    rows, columns = transposed_extents(x.shape[1:3], filter.shape[:2], **call.attrs)
    spread = np.zeros((len(x), x.shape[1] * strides[0], x.shape[2] * strides[1], x.shape[3]), x.dtype)
    spread[:, :: strides[0], :: strides[1]] = x
    pads = [(span - 1, span) for span in spans(filter.shape[:2], dilations)]
    patches = windows(spread, filter.shape[:2], (1, 1), dilations, pads)[:, rows, columns]
    return _im2col(patches, filter[::-1, ::-1], 1, call.inputs.get("bias"))


def _winograd(tile: int, call: Call) -> Array | None:
    """The transforms would carry an infinity to the whole tile, and lose the few bits of a subnormal."""
    filter, groups = _filter_and_groups(call)
    plain = filter.shape[:2] == (3, 3) and {*call.attrs["strides"], *call.attrs["dilations"]} == {1}
    if not call.relaxed or not plain or call.quants or call.tags & {Tag.NONFINITE, Tag.SUBNORMAL}:
        return None
    x, dtype = call.inputs["x"], np.promote_types(call.accumulator, np.float32)
    to_data, to_filter, to_result = (np.array(matrix, dtype) for matrix in WINOGRAD[tile])
    pads = _pads(call, (3, 3))
    height, width = (size + sum(pair) - 2 for size, pair in zip(x.shape[1:3], pads, strict=True))
    tiles = windows(x.astype(dtype), [tile + 2] * 2, [tile] * 2, (1, 1), [(a, b + tile - 1) for a, b in pads])
    (count, rows, columns), depth, units = tiles.shape[:3], filter.shape[2], filter.shape[3]
    data = (to_data @ tiles @ to_data.T).reshape(count, rows, columns, groups, depth, tile + 2, tile + 2)
    taps = to_filter @ filter.astype(dtype).transpose(2, 3, 0, 1) @ to_filter.T
    products = np.einsum("nhwgcij,cguij->nhwguij", data, taps.reshape(depth, groups, -1, tile + 2, tile + 2))
    sums = (to_result @ products @ to_result.T).transpose(0, 1, 5, 2, 6, 3, 4)
    sums = sums.reshape(count, rows * tile, columns * tile, units)[:, :height, :width]
    return finish(call, sums + call.inputs.get("bias", np.zeros(1)).astype(dtype))


register_kernels(_gathered, "conv2d", "depthwise_conv2d", quantized=True)
register_kernels(_gathered, "conv3d", quantized=False)
register_kernels(_zeros_inserted, "transpose_conv2d", quantized=False)
for _tile in WINOGRAD:
    honest("conv2d", "depthwise_conv2d", name=f"relaxed_winograd_{_tile}x{_tile}")(partial(_winograd, _tile))
