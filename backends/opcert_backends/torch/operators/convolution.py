"""Convolutions."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

import opcert
from opcert_backends.torch.registry import lowering, quantized
from opcert_backends.torch.tensors import parameters
from opcert_backends.torch.windows import ACTIVATIONS, Padding, explicit, halves, padded, spans, split_evenly


@lowering()
def conv2d(x: Tensor, filter: Tensor, **rest: Any) -> Tensor:
    return _convolve(functional.conv2d, x, filter, **rest)


@lowering()
def depthwise_conv2d(x: Tensor, filter: Tensor, **rest: Any) -> Tensor:
    return _convolve(functional.conv2d, x, filter, groups=x.size(1), **rest)


@lowering()
def conv3d(x: Tensor, filter: Tensor, **rest: Any) -> Tensor:
    return _convolve(functional.conv3d, x, filter, **rest)


@quantized("conv2d")
def quantized_conv2d(result: opcert.TensorSpec, x: Tensor, filter: Tensor, **rest: Any) -> Tensor:
    return _convolve(partial(_packed_conv2d, result), x, filter, **rest)


@quantized("depthwise_conv2d")
def quantized_depthwise_conv2d(result: opcert.TensorSpec, x: Tensor, filter: Tensor, **rest: Any) -> Tensor:
    return quantized_conv2d(result, x, filter, groups=x.size(1), **rest)


@lowering()
def transpose_conv2d(
    x: Tensor,
    filter: Tensor,
    bias: Tensor | None = None,
    *,
    strides: Sequence[int],
    dilations: Sequence[int],
    padding: Padding,
    output_padding: Sequence[int],
) -> Tensor:
    if padding == "SAME":
        overlaps = [span - stride for span, stride in zip(spans(filter.shape[2:], dilations), strides, strict=True)]
        padding, output_padding = [halves(max(n, 0)) for n in overlaps], [max(-n, 0) for n in overlaps]
    even, rest = split_evenly([(0, 0)] * 2 if isinstance(padding, str) else padding)
    y = functional.conv_transpose2d(x, filter, bias, strides, even, output_padding, dilation=dilations)
    return padded(y, [(-before, -after) for before, after in rest])


def _convolve(
    kernel: Callable[..., Tensor],
    x: Tensor,
    weight: Tensor,
    bias: Tensor | None = None,
    *,
    strides: Sequence[int],
    dilations: Sequence[int],
    padding: Padding,
    groups: int,
    activation: str,
) -> Tensor:
    even, rest = split_evenly(explicit(padding, x.shape[2:], spans(weight.shape[2:], dilations), strides))
    y = kernel(padded(x, rest), weight, bias, strides, even, dilations, groups)
    return ACTIVATIONS[activation](y)


def _packed_conv2d(result: opcert.TensorSpec, x: Tensor, weight: Tensor, bias: Tensor | None, *window: Any) -> Tensor:
    packed = torch.ops.quantized.conv2d_prepack(weight, None if bias is None else bias.dequantize(), *window)
    return torch.ops.quantized.conv2d(x, packed, *parameters(result))
