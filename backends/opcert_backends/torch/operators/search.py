"""Searches and scans along an axis."""

import torch
from torch import Tensor

from opcert_backends.torch.registry import lowering


@lowering()
def argmax(x: Tensor, axis: int, keepdims: bool) -> Tensor:
    return torch.argmax(x, axis, keepdims)


@lowering()
def argmin(x: Tensor, axis: int, keepdims: bool) -> Tensor:
    return torch.argmin(x, axis, keepdims)


@lowering(composed=True)
def top_k(x: Tensor, k: int, axis: int, largest: bool) -> tuple[Tensor, Tensor]:
    """`torch.topk` leaves the order of ties open, so it gives the values, and a stable sort gives the indices."""
    values = torch.topk(x, k, axis, largest).values
    return values, torch.argsort(x, dim=axis, descending=largest, stable=True).narrow(axis, 0, k)


@lowering(composed=lambda node: node.attrs["exclusive"] or node.attrs["reverse"])
def cumsum(x: Tensor, axis: int, exclusive: bool, reverse: bool) -> Tensor:
    sums = torch.cumsum(x.flip(axis) if reverse else x, axis, dtype=x.dtype)
    if exclusive and (length := x.size(axis)):
        sums = torch.cat([torch.zeros_like(sums.narrow(axis, 0, 1)), sums.narrow(axis, 0, length - 1)], axis)
    return sums.flip(axis) if reverse else sums
