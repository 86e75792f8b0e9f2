"""Images and filters, in PyTorch's order of axes and in one of its two memory formats.

The format decides which kernel runs. So the operands are arranged before a lowering sees them, and stay outside what
`torch.compile` is given.
"""

from typing import Literal, TypeAlias

import torch
from torch import Tensor

import opcert

Layout: TypeAlias = Literal["contiguous", "channels_last"]

_NCHW = (0, 3, 1, 2)
_FILTER_ORDERS: dict[str, tuple[int, ...]] = {
    "conv2d": (3, 2, 0, 1),
    "depthwise_conv2d": (3, 0, 1, 2),
    "transpose_conv2d": (2, 3, 0, 1),
    "conv3d": (4, 3, 0, 1, 2),
}
_IMAGE_ORDERS: dict[str, tuple[int, ...]] = {
    "conv2d": _NCHW,
    "depthwise_conv2d": _NCHW,
    "transpose_conv2d": _NCHW,
    "conv3d": (0, 4, 1, 2, 3),
    "max_pool2d": _NCHW,
    "avg_pool2d": _NCHW,
    "resize_nearest": _NCHW,
    "resize_bilinear": _NCHW,
    "depth_to_space": _NCHW,
    "space_to_depth": _NCHW,
}
_OF_ANY_RANK = ("group_norm", "batch_norm")


def axis_order(op: str, operand: str, rank: int) -> tuple[int, ...] | None:
    """The permutation that puts an operand in PyTorch's order, or None if it is neither an image nor a filter."""
    if op in _OF_ANY_RANK and operand == "x" and rank >= 2:
        return 0, rank - 1, *range(1, rank - 1)
    order = {"x": _IMAGE_ORDERS, "filter": _FILTER_ORDERS}.get(operand, {}).get(op)
    if order is not None and len(order) != rank:
        raise opcert.Unsupported("an image or a filter of another rank cannot be put in PyTorch's order of axes")
    return order


def arranged(tensor: Tensor, order: tuple[int, ...], layout: Layout) -> Tensor:
    tensor = tensor.permute(order)
    if layout == "channels_last":
        return tensor.movedim(1, -1).contiguous().movedim(-1, 1)
    # `contiguous` would keep the stride of an axis of size 1, and kernels tell the format by the strides.
    return tensor.clone(memory_format=torch.contiguous_format)


def restored(op: str, output: Tensor) -> Tensor:
    """An output in opcert's order of axes."""
    return output.movedim(1, -1) if (op in _IMAGE_ORDERS or op in _OF_ANY_RANK) and output.ndim >= 2 else output
