"""Pooling, through `reduce_window`."""

from collections.abc import Sequence
from typing import Any

import jax.numpy as jnp
from jax import Array, lax

from opcert_backends.jax.dtypes import lowest, widened
from opcert_backends.jax.registry import lowering
from opcert_backends.jax.windows import Padding


@lowering()
def max_pool2d(
    x: Array, window: Sequence[int], strides: Sequence[int], dilations: Sequence[int], padding: Padding, ceil_mode: bool
) -> Array:
    spans = [(size - 1) * dilation + 1 for size, dilation in zip(window, dilations, strict=False)]
    pads = _pads(x, spans, strides, padding, ceil_mode)
    return lax.reduce_window(
        x, lowest(x.dtype), lax.max, (1, *window, 1), (1, *strides, 1), pads, window_dilation=(1, *dilations, 1)
    )


@lowering(composed=True)
def avg_pool2d(
    x: Array, window: Sequence[int], strides: Sequence[int], padding: Padding, ceil_mode: bool, count_include_pad: bool
) -> Array:
    wide = widened(x)
    pads: Any = _pads(x, window, strides, padding, False)
    reach: Any = _pads(x, window, strides, padding, ceil_mode)
    if isinstance(pads, str):
        pads = reach = lax.padtype_to_pads(x.shape, (1, *window, 1), (1, *strides, 1), pads)
    counted = jnp.pad(jnp.ones((1, *x.shape[1:3], 1), wide.dtype), pads, constant_values=count_include_pad)
    overhangs = [(0, far[1] - near[1]) for near, far in zip(pads, reach, strict=True)]

    def sums(terms: Array, around: Padding) -> Array:
        return lax.reduce_window(terms, 0.0, lax.add, (1, *window, 1), (1, *strides, 1), around)

    return (sums(wide, reach) / sums(counted, overhangs)).astype(x.dtype)


def _pads(x: Array, spans: Sequence[int], strides: Sequence[int], padding: Padding, ceil_mode: bool) -> Padding:
    """The padding of all four axes. JAX has no `ceil_mode`, so the last window's overhang is padding too."""
    if padding == "SAME":
        return padding
    pairs = [(0, 0)] * 2 if isinstance(padding, str) else padding
    if ceil_mode:
        axes = zip(x.shape[1:], spans, strides, pairs, strict=False)
        pairs = [(pair[0], pair[1] + _overhang(size, span, stride, *pair)) for size, span, stride, pair in axes]
    return [(0, 0), *pairs, (0, 0)]


def _overhang(size: int, span: int, stride: int, before: int, after: int) -> int:
    """The padding to add at the end of an axis, so that the last window fits unless it starts beyond the input."""
    last = before + size + after - span
    overhang = -last % max(stride, 1)  # a stride below 1 is for JAX to refuse
    if last + overhang < before + size:
        return overhang
    return 0 if overhang else -1
