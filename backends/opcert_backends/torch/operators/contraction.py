"""Matrix products."""

import torch
from torch import Tensor
from torch.nn import functional

import opcert
from opcert_backends.torch.registry import lowering, quantized
from opcert_backends.torch.tensors import parameters
from opcert_backends.torch.windows import ACTIVATIONS


@lowering()
def matmul(x: Tensor, y: Tensor, transpose_x: bool, transpose_y: bool) -> Tensor:
    return torch.matmul(x.mT if transpose_x else x, y.mT if transpose_y else y)


@lowering()
def fully_connected(x: Tensor, weights: Tensor, bias: Tensor | None = None, *, activation: str) -> Tensor:
    return ACTIVATIONS[activation](functional.linear(x, weights, bias))


@quantized("matmul")
def quantized_matmul(node: opcert.Node, x: Tensor, y: Tensor, transpose_x: bool, transpose_y: bool) -> Tensor:
    return torch.ops.quantized.matmul(x.mT if transpose_x else x, y.mT if transpose_y else y, *parameters(node.output))


@quantized("fully_connected")
def quantized_fully_connected(
    node: opcert.Node, x: Tensor, weights: Tensor, bias: Tensor | None = None, *, activation: str
) -> Tensor:
    packed = torch.ops.quantized.linear_prepack(weights, None if bias is None else bias.dequantize())
    return ACTIVATIONS[activation](torch.ops.quantized.linear(x, packed, *parameters(node.output)))
