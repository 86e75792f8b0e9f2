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
def quantize(result: opcert.TensorSpec, x: Tensor) -> Tensor:
    per_tensor = result.quant is not None and result.quant.axis is None
    kernel = torch.quantize_per_tensor if per_tensor else torch.quantize_per_channel
    return kernel(x, *parameters(result), quantized_dtype(result.dtype))


@quantized()
def dequantize(result: opcert.TensorSpec, x: Tensor) -> Tensor:
    if result.dtype != np.float32:
        raise opcert.Unsupported("dequantize gives only float32")
    return x.dequantize()


@quantized(composed=True)
def requantize(result: opcert.TensorSpec, x: Tensor) -> Tensor:
    return quantize(result, x.dequantize())
