"""Padding for sliding windows. It is always spelled out, since runtimes disagree on `auto_pad`."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeAlias

import opcert
from opcert_backends.onnx_lowering.graph import Graph, Value
from opcert_backends.onnx_lowering.shapes import Size, at_least, dim, vector

Padding: TypeAlias = str | Sequence[Sequence[int]]


def window_pads(
    g: Graph, x: Value, window: Sequence[Size], strides: Sequence[int], dilations: Sequence[int], padding: Padding
) -> list[Size]:
    """The padding of the channels-last operand `x` in ONNX's order: before each spatial axis, then after each."""
    if padding == "VALID":
        return [0] * (2 * len(window))
    if padding == "SAME":
        axes = enumerate(zip(window, strides, dilations, strict=False), start=1)
        totals = [_same_total(g, x, axis, (size - 1) * dilation, stride) for axis, (size, stride, dilation) in axes]
        before = [total // 2 for total in totals]
        return before + [total - half for total, half in zip(totals, before, strict=True)]
    if isinstance(padding, str) or not all(isinstance(pair, Sequence) and len(pair) == 2 for pair in padding):
        raise opcert.Unsupported("ONNX cannot express this padding")
    return [pair[side] for side in (0, 1) for pair in padding]


def apply_pads(g: Graph, x: Value, pads: Sequence[Size], fill: float = 0) -> tuple[Value, list[int]]:
    """The channels-last `x` and the attribute `pads`. Those not known at compile time are added to `x` instead."""
    known = [pad for pad in pads if not isinstance(pad, Value)]
    if len(known) == len(pads):
        return x, known
    half = len(pads) // 2
    padded = g.Pad(x, vector(g, [0, *pads[:half], 0, 0, *pads[half:], 0]), fill)
    return replace(padded, quant=x.quant), [0] * len(pads)


def _same_total(g: Graph, x: Value, axis: int, reach: Size, stride: int) -> Size:
    """How far the last window, which extends `reach` beyond its first pixel, overhangs an axis."""
    # A stride below 1 is for the runtime to refuse, and must not be divided by.
    spare = (dim(g, x, axis) - 1) % stride if stride > 1 else 0
    return at_least(g, reach - spare, 0)
