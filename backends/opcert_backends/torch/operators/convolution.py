"""Convolutions."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

import opcert
from opcert_backends.torch.axes import channels_first, channels_last
from opcert_backends.torch.registry import lowering, quantized
from opcert_backends.torch.tensors import parameters
from opcert_backends.torch.windows import ACTIVATIONS, Padding, explicit, halves, padded, spans, split_evenly


@lowering()
def conv2d(x: Tensor, filter: Tensor, **rest: Any) -> Tensor:
    return _convolve(functional.conv2d, channels_first(x), filter.permute(3, 2, 0, 1), **rest)


@lowering()
def depthwise_conv2d(x: Tensor, filter: Tensor, **rest: Any) -> Tensor:
    return _convolve(functional.conv2d, channels_first(x), filter.permute(3, 0, 1, 2), groups=x.size(-1), **rest)


@lowering()
def conv3d(x: Tensor, filter: Tensor, **rest: Any) -> Tensor:
    return _convolve(functional.conv3d, channels_first(x, 3), filter.permute(4, 3, 0, 1, 2), **rest)


@quantized("conv2d")
def quantized_conv2d(result: opcert.TensorSpec, x: Tensor, filter: Tensor, **rest: Any) -> Tensor:
    return _convolve(partial(_packed_conv2d, result), channels_first(x), _permuted(filter, (3, 2, 0, 1)), **rest)


@quantized("depthwise_conv2d")
def quantized_depthwise_conv2d(result: opcert.TensorSpec, x: Tensor, filter: Tensor, **rest: Any) -> Tensor:
    weight = _permuted(filter, (3, 0, 1, 2))
    return _convolve(partial(_packed_conv2d, result), channels_first(x), weight, groups=x.size(-1), **rest)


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
    x, weight = channels_first(x), filter.permute(2, 3, 0, 1)
    if padding == "SAME":
        overlaps = [span - stride for span, stride in zip(spans(weight.shape[2:], dilations), strides, strict=True)]
        padding, output_padding = [halves(max(n, 0)) for n in overlaps], [max(-n, 0) for n in overlaps]
    even, rest = split_evenly([(0, 0)] * 2 if isinstance(padding, str) else padding)
    y = functional.conv_transpose2d(x, weight, bias, strides, even, output_padding, dilation=dilations)
    return channels_last(padded(y, [(-before, -after) for before, after in rest]))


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
    return channels_last(ACTIVATIONS[activation](y))


def _packed_conv2d(result: opcert.TensorSpec, x: Tensor, weight: Tensor, bias: Tensor | None, *window: Any) -> Tensor:
    packed = torch.ops.quantized.conv2d_prepack(weight, None if bias is None else bias.dequantize(), *window)
    return torch.ops.quantized.conv2d(x, packed, *parameters(result))


def _permuted(filter: Tensor, order: Sequence[int]) -> Tensor:
    """`permute`, which PyTorch lacks for a tensor that is quantized per channel."""
    if filter.qscheme() == torch.per_tensor_affine:
        return filter.permute(order)
    stored, axis = filter.int_repr().permute(order).contiguous(), order.index(filter.q_per_channel_axis())
    scales, zero_points = filter.q_per_channel_scales(), filter.q_per_channel_zero_points()
    return torch._make_per_channel_quantized_tensor(stored, scales, zero_points, axis)
