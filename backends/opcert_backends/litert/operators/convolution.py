"""Two-dimensional convolutions."""

from collections.abc import Sequence

import numpy as np

import opcert
from opcert_backends.litert.graph import Graph, Tensor
from opcert_backends.litert.registry import lowering
from opcert_backends.litert.requantization import demand_convention
from opcert_backends.litert.windows import Padding, fused, padded, per_axis, zero_bias


@lowering()
def conv2d(
    g: Graph,
    x: Tensor,
    filter: Tensor,
    bias: Tensor | None = None,
    *,
    strides: Sequence[int],
    dilations: Sequence[int],
    padding: Padding,
    groups: int,
    activation: str,
    requantize: str = "any",
) -> Tensor:
    # A grouped convolution has only the reference kernel.
    demand_convention(g, requantize, optimized="double_up" if groups == 1 else "double")
    _imply_groups(g, x, filter, groups)
    filter = g.transpose(filter, [3, 0, 1, 2])
    x, scheme = padded(g, x, padding)
    return g.op(
        "CONV_2D",
        x,
        filter,
        bias or zero_bias(g, x, filter, axis=0),
        like=g.result,
        padding=scheme,
        fused_activation_function=fused(activation),
        **per_axis("stride_{}", strides),
        **per_axis("dilation_{}_factor", dilations),
    )


@lowering()
def depthwise_conv2d(
    g: Graph,
    x: Tensor,
    filter: Tensor,
    bias: Tensor | None = None,
    *,
    strides: Sequence[int],
    dilations: Sequence[int],
    padding: Padding,
    activation: str,
    requantize: str = "any",
) -> Tensor:
    # The int8 kernel rounds ties up in each block of 8 channels, and away from zero in the channels left over.
    demand_convention(g, requantize, optimized=None if x.dtype == np.int8 else "double")
    channels, outputs = x.size(3), filter.size(3)
    x, scheme = padded(g, x, padding)
    return g.op(
        "DEPTHWISE_CONV_2D",
        x,
        filter,
        bias or zero_bias(g, x, filter, axis=3),
        like=g.result,
        padding=scheme,
        # The builtin kernels derive this from the shapes, but XNNPACK reads it.
        depth_multiplier=outputs // channels if channels and outputs else 0,
        fused_activation_function=fused(activation),
        **per_axis("stride_{}", strides),
        **per_axis("dilation_{}_factor", dilations),
    )


def _imply_groups(g: Graph, x: Tensor, filter: Tensor, groups: int) -> None:
    """CONV_2D has no option for groups: it divides the input's channels by the filter's, whatever was meant."""
    if x.rank not in (4, None) or filter.rank not in (4, None):
        return
    channels, per_group = x.size(3), filter.size(2)
    if channels is None or per_group is None:
        stated = g.op("MUL", g.op("GATHER", g.shape(filter), 2), groups)
        differ = g.op("NOT_EQUAL", g.op("GATHER", g.shape(x), 3), stated, dtype=bool)
        g.forbid(differ, "the input's channels are not the filter's times groups")
    elif per_group and channels % per_group == 0 and channels != per_group * groups:
        raise opcert.Unsupported("CONV_2D cannot state other groups than the channels imply")
