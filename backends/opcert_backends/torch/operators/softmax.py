"""Softmax and its logarithm."""

import torch
from torch import Tensor

import opcert
from opcert_backends.torch.registry import lowering, quantized
from opcert_backends.torch.tensors import parameters


@lowering()
def softmax(x: Tensor, axis: int) -> Tensor:
    return torch.softmax(x, axis)


@lowering()
def log_softmax(x: Tensor, axis: int) -> Tensor:
    return torch.log_softmax(x, axis)


@quantized("softmax")
def quantized_softmax(node: opcert.Node, x: Tensor, axis: int) -> Tensor:
    return torch.ops.quantized.softmax(x, axis, *parameters(node.output))
