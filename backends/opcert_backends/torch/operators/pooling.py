"""Pooling. PyTorch's padding is the same at both ends of an axis, and at most half a window."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional

import opcert
from opcert import Window
from opcert_backends.torch.registry import lowering, quantized
from opcert_backends.torch.scalars import lowest, widened
from opcert_backends.torch.windows import Padding, Pairs, padded


@quantized()
@lowering()
def max_pool2d(
    x: Tensor,
    window: Sequence[int],
    strides: Sequence[int],
    dilations: Sequence[int],
    padding: Padding,
    ceil_mode: bool,
) -> Tensor:
    pairs = Window(window, strides, padding, dilations).pads(x.shape[2:])
    if _is_native(pairs, window):
        return functional.max_pool2d(x, window, strides, list(map(min, pairs)), dilations, ceil_mode)
    y = functional.max_pool2d(padded(x, pairs, lowest(x)), window, strides, 0, dilations, ceil_mode)
    return _without_late_windows(y, x, pairs, strides)


def _needs_counts(node: opcert.Node) -> bool:
    window, strides, padding = (node.attrs[name] for name in ("window", "strides", "padding"))
    sizes = [size for size in (node.inputs["x"].shape or ())[1:3] if size is not None]
    if node.attrs["count_include_pad"]:
        return False
    if len(sizes) != 2 and isinstance(padding, str):
        return padding == "SAME"
    return not _is_native(Window(window, strides, padding).pads(sizes), window)


@quantized()
@lowering(composed=_needs_counts)
def avg_pool2d(
    x: Tensor, window: Sequence[int], strides: Sequence[int], padding: Padding, ceil_mode: bool, count_include_pad: bool
) -> Tensor:
    pairs = Window(window, strides, padding).pads(x.shape[2:])
    if _is_native(pairs, window):
        return functional.avg_pool2d(x, window, strides, list(map(min, pairs)), ceil_mode, count_include_pad)
    if count_include_pad:
        y = functional.avg_pool2d(padded(x, pairs), window, strides, 0, ceil_mode)
    elif x.is_quantized:
        raise opcert.Unsupported("the quantized kernel cannot leave lopsided or oversize padding uncounted")
    else:
        wide = widened(x)
        total, count = (
            functional.avg_pool2d(padded(terms, pairs), window, strides, 0, ceil_mode, divisor_override=1)
            for terms in (wide, torch.ones_like(wide))
        )
        y = (total / count).to(x.dtype)
    return _without_late_windows(y, x, pairs, strides)


def _is_native(pairs: Pairs, window: Sequence[int]) -> bool:
    """Whether the padding goes to the pooling kernel. A negative amount does, for the kernel to refuse."""
    fits = (before == after <= taps // 2 for (before, after), taps in zip(pairs, window, strict=True))
    return all(fits) or min(map(min, pairs)) < 0


def _without_late_windows(y: Tensor, x: Tensor, pairs: Pairs, strides: Sequence[int]) -> Tensor:
    """Drop the windows that start after the end of `x`. The kernel took that padding for data."""
    axes = zip(x.shape[2:], pairs, strides, strict=True)
    rows, columns = (-(-(before + size) // stride) for size, (before, _), stride in axes)
    return y[:, :, :rows, :columns]
