"""Roll."""

import torch
from torch import Tensor

import opcert
from opcert_backends.torch.registry import lowering


@lowering()
def roll(x: Tensor, shift: int | list[int], axis: int | list[int]) -> Tensor:
    if any(isinstance(item, list) for items in (shift, axis) if isinstance(items, list) for item in items):
        raise opcert.Unsupported("torch.roll takes its shifts and axes as flat lists")
    return torch.roll(x, 0, 0) if shift == axis == [] else torch.roll(x, shift, axis)  # PyTorch wants a shift
