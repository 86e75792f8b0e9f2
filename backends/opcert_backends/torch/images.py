"""Images and filters, in PyTorch's order of axes and in one of its two memory formats."""

from typing import Literal, NamedTuple, TypeAlias

import torch
from torch import Tensor

import opcert

Layout: TypeAlias = Literal["contiguous", "channels_last"]
Order: TypeAlias = tuple[int | None, ...]
"""For each axis of a tensor, which of opcert's it is. None is one of size 1, which was added for broadcasting."""

_FILTER_ORDERS: dict[str, tuple[int, ...]] = {
    "conv2d": (3, 2, 0, 1),
    "depthwise_conv2d": (3, 0, 1, 2),
    "transpose_conv2d": (2, 3, 0, 1),
    "conv3d": (4, 3, 0, 1, 2),
}
IMAGE_RANKS: dict[str, int | None] = {
    "conv2d": 4,
    "depthwise_conv2d": 4,
    "transpose_conv2d": 4,
    "conv3d": 5,
    "max_pool2d": 4,
    "avg_pool2d": 4,
    "resize_nearest": 4,
    "resize_bilinear": 4,
    "depth_to_space": 4,
    "space_to_depth": 4,
    "group_norm": None,
    "batch_norm": None,
}
"""The operators whose `x` and result have their channels first. None is any rank."""


class Value(NamedTuple):
    tensor: Tensor
    order: Order | None = None
    """None is opcert's own."""

    @property
    def rank(self) -> int:
        return int(self.tensor.ndim) if self.order is None else len(self.order) - self.order.count(None)

    def arranged(self, order: Order | None, layout: Layout) -> Tensor:
        if order == self.order:
            return self.tensor
        tensor = self.restored()
        if order is None:
            return tensor
        tensor = tensor.permute([axis for axis in order if axis is not None])
        if None in order:
            return tensor[tuple(None if axis is None else slice(None) for axis in order)].contiguous()
        if layout == "channels_last":
            return tensor.movedim(1, -1).contiguous().movedim(-1, 1)
        # `contiguous` would keep the stride of an axis of size 1, and kernels tell the format by the strides.
        return tensor.clone(memory_format=torch.contiguous_format)

    def restored(self) -> Tensor:
        """In opcert's order of axes."""
        if self.order is None:
            return self.tensor
        added = [place for place, axis in enumerate(self.order) if axis is None]
        kept = [axis for axis in self.order if axis is not None]
        tensor = self.tensor.squeeze(added) if added else self.tensor
        return tensor.permute([kept.index(axis) for axis in range(len(kept))])


def channels_first(rank: int) -> tuple[int, ...]:
    return 0, rank - 1, *range(1, rank - 1)


def operand_order(op: str, operand: str, rank: int) -> Order | None:
    """The order in which PyTorch takes an operand, or None if it is neither an image nor a filter."""
    if operand == "x" and op in IMAGE_RANKS:
        wanted = IMAGE_RANKS[op] or rank
        order = channels_first(wanted) if wanted >= 2 else None
    else:
        order = _FILTER_ORDERS.get(op) if operand == "filter" else None
    if order is not None and len(order) != rank:
        raise opcert.Unsupported("an image or a filter of another rank cannot be put in PyTorch's order of axes")
    return order


def result_order(op: str, rank: int) -> Order | None:
    return channels_first(rank) if op in IMAGE_RANKS and rank >= 2 else None
