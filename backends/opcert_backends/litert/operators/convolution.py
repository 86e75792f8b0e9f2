"""Convolutions."""

from collections.abc import Sequence

import numpy as np

import opcert
from opcert_backends.litert.builder import Builder
from opcert_backends.litert.model import Tensor
from opcert_backends.litert.registry import lowering
from opcert_backends.litert.requantization import demand_convention
from opcert_backends.litert.windows import Padding, fused, padded, per_axis, zero_bias


@lowering()
def conv2d(
    g: Builder,
    node: opcert.Node,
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
    demand_convention(g, node, requantize, optimized="double_up" if groups == 1 else "double")
    _imply_groups(g, x, filter, groups)
    filter = g.transpose(filter, [3, 0, 1, 2])
    x, scheme = padded(g, x, padding)
    return g.op(
        "CONV_2D",
        x,
        filter,
        bias or zero_bias(g, x, filter, axis=0),
        like=node.output,
        padding=scheme,
        fused_activation_function=fused(activation),
        **per_axis("stride_{}", strides),
        **per_axis("dilation_{}_factor", dilations),
    )


@lowering()
def depthwise_conv2d(
    g: Builder,
    node: opcert.Node,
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
    demand_convention(g, node, requantize, optimized=None if x.dtype == np.int8 else "double")
    channels, outputs = x.size(3), filter.size(3)
    x, scheme = padded(g, x, padding)
    return g.op(
        "DEPTHWISE_CONV_2D",
        x,
        filter,
        bias or zero_bias(g, x, filter, axis=3),
        like=node.output,
        padding=scheme,
        # The builtin kernels derive this from the shapes, but XNNPACK reads it.
        depth_multiplier=outputs // channels if channels and outputs else 0,
        fused_activation_function=fused(activation),
        **per_axis("stride_{}", strides),
        **per_axis("dilation_{}_factor", dilations),
    )


@lowering(composed=lambda node: node.attrs["groups"] != 1)
def conv3d(
    g: Builder,
    node: opcert.Node,
    x: Tensor,
    filter: Tensor,
    bias: Tensor | None = None,
    *,
    strides: Sequence[int],
    dilations: Sequence[int],
    padding: Padding,
    groups: int,
    activation: str,
) -> Tensor:
    x, scheme = padded(g, x, padding)
    options = per_axis("stride_{}", strides, "dhw") | per_axis("dilation_{}_factor", dilations, "dhw")
    options |= {"padding": scheme, "fused_activation_function": fused(activation)}
    operands = (x, filter) if bias is None else (x, filter, bias)
    if groups == 1:
        return g.op("CONV_3D", *operands, like=node.output, **options)
    parts = (
        g.multi_op("SPLIT", -1, one, like=[Tensor(one.dtype, None)] * groups, num_splits=groups) for one in operands
    )
    results = [g.op("CONV_3D", *group, **options) for group in zip(*parts, strict=True)]
    return g.op("CONCATENATION", *results, like=node.output, axis=4)


@lowering(composed=lambda node: list(node.attrs["dilations"]) != [1, 1])
def transpose_conv2d(
    g: Builder,
    node: opcert.Node,
    x: Tensor,
    filter: Tensor,
    bias: Tensor | None = None,
    *,
    strides: Sequence[int],
    dilations: Sequence[int],
    padding: Padding,
    output_padding: Sequence[int],
) -> Tensor:
    crops = [] if isinstance(padding, str) else [[0, 0], *padding, [0, 0]]
    if any(amount < 0 for pair in (*crops, output_padding) for amount in pair):
        raise opcert.Unsupported("TRANSPOSE_CONV is told only its output's shape, so it never sees a negative padding")
    shape = _uncropped_shape(g, x, filter, strides, dilations, None if padding == "SAME" else output_padding)
    filter = g.transpose(filter, [3, 0, 1, 2])
    if list(dilations) != [1, 1]:
        filter = g.op("DILATE", filter, [1, *dilations, 1], g.constant(0, filter.dtype))
    y = g.op(
        "TRANSPOSE_CONV",
        *((shape, filter, x) if bias is None else (shape, filter, x, bias)),
        like=Tensor(x.dtype, None if shape.value is None else tuple(shape.value.tolist())) if crops else node.output,
        padding=padded(g, x, "VALID" if crops else padding)[1],
        **per_axis("stride_{}", strides),
    )
    if not crops:
        return y
    lost = [sum(pair) for pair in crops]
    kept = g.op("SUB", shape, lost) if shape.value is None else (shape.value - lost).tolist()
    return g.op("SLICE", y, [before for before, _ in crops], kept, like=node.output)


def _uncropped_shape(
    g: Builder, x: Tensor, filter: Tensor, strides: Sequence[int], dilations: Sequence[int], extra: Sequence[int] | None
) -> Tensor:
    """The output shape that TRANSPOSE_CONV must be told: for VALID with `extra` pixels, or else for SAME."""
    per_pixel, per_tap, rest = [1, *strides, 0], [0, 0, 0, 1], [0, 0, 0, 0]
    if extra is not None:
        per_tap[1:3] = dilations
        rest[1:3] = (1 - step - stride + more for step, stride, more in zip(dilations, strides, extra, strict=True))
    sizes, taps = g.shape(x), g.shape(filter)
    if sizes.value is not None and taps.value is not None and x.rank == filter.rank == 4:
        return g.constant(sizes.value * per_pixel + taps.value[[0, 0, 1, 3]] * per_tap + rest)
    spread = g.op("MUL", g.op("GATHER", taps, [0, 0, 1, 3]), per_tap)
    return g.op("ADD", g.op("ADD", g.op("MUL", sizes, per_pixel), spread), rest)


def _imply_groups(g: Builder, x: Tensor, filter: Tensor, groups: int) -> None:
    """CONV_2D has no option for groups: it divides the input's channels by the filter's, whatever was meant."""

    def are_implied(image: Sequence[int | None] | None, taps: Sequence[int | None] | None) -> None:
        channels, per_group = (image[3], taps[2]) if image and taps and len(image) == len(taps) == 4 else (None, None)
        if channels is not None and per_group and channels % per_group == 0 and channels != per_group * groups:
            raise opcert.Unsupported("CONV_2D cannot state other groups than the channels imply")

    g.provided(are_implied, x, filter)
