"""Conversions between types."""

import numpy as np
import torch
from torch import Tensor

import opcert
from opcert_backends.torch.registry import lowering, quantized
from opcert_backends.torch.tensors import parameters, quantized_dtype, torch_dtype


@lowering()
def cast(x: Tensor, to: str) -> Tensor:
    return x.to(torch_dtype(to))


@quantized()
def quantize(node: opcert.Node, x: Tensor) -> Tensor:
    per_tensor = node.output.quant is not None and node.output.quant.axis is None
    kernel = torch.quantize_per_tensor if per_tensor else torch.quantize_per_channel
    return kernel(x, *parameters(node.output), quantized_dtype(node.output.dtype))


@quantized()
def dequantize(node: opcert.Node, x: Tensor) -> Tensor:
    if node.output.dtype != np.float32:
        raise opcert.Unsupported("dequantize gives only float32")
    return x.dequantize()


@quantized(composed=True)
def requantize(node: opcert.Node, x: Tensor) -> Tensor:
    return quantize(node, x.dequantize())
