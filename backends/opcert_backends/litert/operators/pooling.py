"""Pooling. The builtins know no dilation, no `ceil_mode`, and no padding but SAME, which they never count."""

from collections.abc import Sequence
from functools import partial, reduce
from itertools import product

import numpy as np

import opcert
from opcert_backends.litert.builder import Builder
from opcert_backends.litert.model import Tensor
from opcert_backends.litert.registry import lowering
from opcert_backends.litert.windows import Padding, padded, per_axis


def _rounds_up(node: opcert.Node) -> bool:
    return bool(node.attrs["ceil_mode"]) and node.attrs["padding"] != "SAME"


def _masked(node: opcert.Node) -> bool:
    """Whether some of the padding that must be added to the input is not to be counted."""
    return _rounds_up(node) or not (isinstance(node.attrs["padding"], str) or node.attrs["count_include_pad"])


@lowering(composed=lambda node: _rounds_up(node) or list(node.attrs["dilations"]) != [1, 1])
def max_pool2d(
    g: Builder,
    node: opcert.Node,
    x: Tensor,
    *,
    window: Sequence[int],
    strides: Sequence[int],
    dilations: Sequence[int],
    padding: Padding,
    ceil_mode: bool,
) -> Tensor:
    least = g.constant(np.iinfo(x.dtype).min if x.dtype.kind in "iu" else -np.inf, x.dtype, x.quant)
    sliding = opcert.Window(window, strides, padding, dilations)
    if _rounds_up(node):
        padding = sliding.pads(ceil_mode=True)
    if list(dilations) == [1, 1]:
        return _pool(g, "MAX_POOL_2D", x, window, strides, padding, node.output, least)

    x = _padded_same(g, x, sliding, least) if padding == "SAME" else padded(g, x, padding, least)[0]
    spans = sliding.spans
    taps = [
        g.op(
            "STRIDED_SLICE",
            x,
            [0, row, column, 0],
            [0, row + 1 - spans[0], column + 1 - spans[1], 0],
            [1, *strides, 1],
            end_mask=0b1001 | (row + 1 == spans[0]) << 1 | (column + 1 == spans[1]) << 2,
        )
        for row, column in product(
            *([k * step for k in range(size)] for size, step in zip(window, dilations, strict=True))
        )
    ]
    return reduce(partial(g.op, "MAXIMUM"), taps) if taps else x


@lowering(composed=_masked)
def avg_pool2d(
    g: Builder,
    node: opcert.Node,
    x: Tensor,
    *,
    window: Sequence[int],
    strides: Sequence[int],
    padding: Padding,
    ceil_mode: bool,
    count_include_pad: bool,
) -> Tensor:
    sliding = opcert.Window(window, strides, padding)
    if not _masked(node):
        if count_include_pad and padding == "SAME":
            zero = g.constant(x.quant.zero_point if x.quant else 0, x.dtype, x.quant)
            x, padding = _padded_same(g, x, sliding, zero), "VALID"
        return _pool(g, "AVERAGE_POOL_2D", x, window, strides, padding, node.output)

    # The mean of the zero-padded input, over that of a mask of what is counted.
    real = g.op("DEQUANTIZE", x, like=Tensor(np.dtype(np.float32), x.shape)) if x.quant else x
    reached = sliding.pads(ceil_mode=ceil_mode)
    counted = np.minimum(sliding.pads(), reached) * count_include_pad
    mask = _ones(g, real, counted.sum(axis=1).tolist())
    means, shares = (
        _pool(g, "AVERAGE_POOL_2D", image, window, strides, pads, Tensor(real.dtype, None))
        for image, pads in ((real, reached), (mask, (reached - counted).tolist()))
    )
    return g.op("QUANTIZE", g.op("DIV", means, shares), like=node.output) if x.quant else g.op("DIV", means, shares)


def _pool(
    g: Builder,
    builtin: str,
    x: Tensor,
    window: Sequence[int],
    strides: Sequence[int],
    padding: Padding,
    like: opcert.TensorSpec,
    fill: Tensor | None = None,
) -> Tensor:
    x, scheme = padded(g, x, padding, fill)
    steps = per_axis("stride_{}", strides)
    return g.op(builtin, x, like=like, padding=scheme, filter_height=window[0], filter_width=window[1], **steps)


def _padded_same(g: Builder, x: Tensor, sliding: opcert.Window, fill: Tensor) -> Tensor:
    if x.static_shape is not None and x.rank == 4:
        return padded(g, x, sliding.pads(x.static_shape[1:3]), fill)[0]
    # The same amounts, for all four axes at once.
    steps = [1, *(max(stride, 1) for stride in sliding.strides), 1]
    reach = [0, *(span - 1 for span in sliding.spans), 0]
    total = g.op("MAXIMUM", g.op("SUB", reach, g.op("FLOOR_MOD", g.op("SUB", g.shape(x), 1), steps)), 0)
    before = g.op("FLOOR_DIV", total, 2)
    return g.op("PADV2", x, g.op("PACK", before, g.op("SUB", total, before), values_count=2, axis=1), fill)


def _ones(g: Builder, x: Tensor, margins: Sequence[int]) -> Tensor:
    """An image of one channel that is larger than those of `x` by `margins`."""
    height, width = x.size(1), x.size(2)
    if height is not None and width is not None:
        return g.constant(np.ones((1, max(height + margins[0], 0), max(width + margins[1], 0), 1)), x.dtype)
    shape = g.op("ADD", g.op("MUL", g.shape(x), [0, 1, 1, 0]), [1, *margins, 1])
    return g.op("FILL", shape, g.constant(1, x.dtype), dtype=x.dtype)
