"""Padding for sliding windows. It is always spelled out, since runtimes disagree on `auto_pad`."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TypeAlias

import opcert
from opcert_backends.channels_first import image_order
from opcert_backends.onnx_lowering.builder import Builder, Value
from opcert_backends.onnx_lowering.layout import channels_first, channels_last
from opcert_backends.onnx_lowering.shapes import Size, at_least, dim, vector

Padding: TypeAlias = str | Sequence[Sequence[int]]


def window_pads(
    g: Builder, x: Value, window: Sequence[Size], strides: Sequence[int], dilations: Sequence[int], padding: Padding
) -> list[Size]:
    """The padding of the channels-last operand `x`, in ONNX's order."""
    # Only a stride above 1 needs a size, and asking for a hidden one adds nodes.
    image = (dim(g, x, axis) if stride > 1 else None for axis, stride in enumerate(strides, start=1))
    return flat(opcert.Window(window, strides, padding, dilations).pads(image, maximum=partial(at_least, g)))


def flat(pads: Sequence[tuple[Size, Size]]) -> list[Size]:
    """ONNX's order: before each axis, then after each."""
    return [pair[side] for side in (0, 1) for pair in pads]


def apply_pads(g: Builder, x: Value, pads: Sequence[Size], fill: float = 0) -> tuple[Value, list[int]]:
    """The channels-last `x` and the attribute `pads`. Those not known at compile time are added to `x` instead."""
    known = [pad for pad in pads if not isinstance(pad, Value)]
    if len(known) == len(pads):
        return x, known
    half = len(pads) // 2
    if x.order == image_order(half + 2):
        planes = g.Pad(channels_first(g, x, half + 2), vector(g, [0, 0, *pads[:half], 0, 0, *pads[half:]]), fill)
        padded = channels_last(g, planes, half + 2)
    else:
        padded = g.Pad(x, vector(g, [0, *pads[:half], 0, 0, *pads[half:], 0]), fill)
    return replace(padded, quant=x.quant), [0] * len(pads)
