"""Values and types that follow from a tensor's type."""

import math

import torch
from torch import Tensor


def lowest(x: Tensor) -> float:
    """The least value that `x` can hold. For a quantized tensor it is a real value."""
    if x.is_quantized:
        return float(x.q_scale() * (torch.iinfo(x.dtype).min - x.q_zero_point()))
    return -math.inf if x.is_floating_point() else int(torch.iinfo(x.dtype).min)


def rounded(value: float, x: Tensor) -> float:
    """`value` in the type of `x`. PyTorch refuses a scalar argument that would round to infinity."""
    number: float = torch.tensor(value, dtype=x.dtype, device="cpu").item()
    return number


def accumulator(x: Tensor) -> torch.dtype:
    """PyTorch's kernels keep the partial results of 16-bit floats in float32, and so does a composed lowering."""
    return torch.promote_types(x.dtype, torch.float32)
