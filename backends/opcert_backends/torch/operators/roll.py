"""Roll."""

import torch
from torch import Tensor

from opcert_backends.torch.registry import lowering


@lowering()
def roll(x: Tensor, shift: int | list[int], axis: int | list[int]) -> Tensor:
    return torch.roll(x, 0, 0) if shift == axis == [] else torch.roll(x, shift, axis)  # PyTorch wants a shift
