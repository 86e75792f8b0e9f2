"""The attributes that convolutions, pooling and `fully_connected` share, in PyTorch's terms."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

import torch
from torch import Tensor
from torch.nn import functional

Pairs: TypeAlias = Sequence[Sequence[int]]
Padding: TypeAlias = str | Pairs

ACTIVATIONS: Mapping[str, Callable[[Tensor], Tensor]] = {
    "none": lambda x: x,
    "relu": functional.relu,
    "relu6": functional.relu6,
    "relu_n1_to_1": functional.hardtanh,
}


def split_evenly(pairs: Pairs) -> tuple[list[int], Pairs]:
    """What both ends of each axis have, which is all that PyTorch's operators take, and the rest.

    A negative amount lands in the first part, where the runtime sees it. In the second it would crop.
    """
    return [min(pair) for pair in pairs], [[amount - min(pair) for amount in pair] for pair in pairs]


def last_axis_first(pairs: Pairs) -> list[int]:
    return [amount for pair in reversed(pairs) for amount in pair]


def padded(x: Tensor, pairs: Pairs, value: float = 0) -> Tensor:
    """`x` with its last axes padded, or cropped by negative amounts."""
    amounts = last_axis_first(pairs)
    return torch.constant_pad_nd(x, amounts, value) if any(amounts) else x
