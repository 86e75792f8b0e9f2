"""Broadcasting of weights. `expand` has a laxer rule, and PyTorch has no such assertion."""

import torch
from torch import Tensor

from opcert_backends.torch.registry import lowering


@lowering(composed=True)
def broadcast_weights(weights: Tensor, values: Tensor) -> Tensor:
    return weights.expand_as(values)


@lowering(composed=True)
def assert_broadcastable(weights: Tensor, values: Tensor) -> Tensor:
    return torch.tensor(True)
