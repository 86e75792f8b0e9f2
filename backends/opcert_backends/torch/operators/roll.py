"""Roll."""

import torch
from torch import Tensor

import opcert
from opcert_backends.torch.registry import lowering


@lowering()
def roll(x: Tensor, shift: Tensor, axis: Tensor) -> Tensor:
    if max(shift.ndim, axis.ndim) > 1:
        raise opcert.Unsupported("torch.roll takes its shifts and axes as flat lists")
    shifts, axes = shift.tolist(), axis.tolist()
    return torch.roll(x, 0, 0) if shifts == axes == [] else torch.roll(x, shifts, axes)  # PyTorch wants a shift
