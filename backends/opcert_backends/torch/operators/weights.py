"""Broadcasting of weights, by a rule that is stricter than `expand`'s."""

import torch
from torch import Tensor

from opcert_backends.torch.refusals import require
from opcert_backends.torch.registry import lowering


@lowering(composed=True)
def broadcast_weights(weights: Tensor, values: Tensor) -> Tensor:
    require(weights.ndim in (0, values.ndim), "weights is neither a scalar nor of the rank of values")
    return weights.expand_as(values)


@lowering(composed=True)
def assert_broadcastable(weights: Tensor, values: Tensor) -> Tensor:
    broadcast_weights(weights, values)
    return torch.tensor(True)
