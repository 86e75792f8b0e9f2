"""Axis numbers and image layouts."""

from torch import Tensor


def axis_number(x: Tensor, axis: int) -> int:
    """`axis` counted from the start. If `x` has no such axis, the runtime refuses."""
    x.size(axis)
    return int(axis % x.ndim)


def channels_first(x: Tensor, spatial: int = 2) -> Tensor:
    """The image in PyTorch's order of axes. No data moves, so it is in the memory format `channels_last`."""
    return x.permute(0, spatial + 1, *range(1, spatial + 1))


def channels_last(x: Tensor) -> Tensor:
    return x.permute(0, *range(2, x.ndim), 1)
