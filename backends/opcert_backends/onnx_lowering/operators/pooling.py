"""Pooling. A quantized tensor that the operator does not take goes through floats, in ONNX's QDQ form."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import opcert
from opcert_backends.onnx_lowering.builder import Builder, Value
from opcert_backends.onnx_lowering.layout import channels_first, channels_last
from opcert_backends.onnx_lowering.quantization import through_floats, too_wide
from opcert_backends.onnx_lowering.registry import lowering
from opcert_backends.onnx_lowering.shapes import static_dim
from opcert_backends.onnx_lowering.windows import Padding, window_pads


@lowering()
def max_pool2d(g: Builder, node: opcert.Node, x: Value, *, dilations: Sequence[int], **attrs: Any) -> Value:
    pool = partial(g.MaxPool, dilations=dilations, **_geometry(g, x, dilations, **attrs))
    image = channels_first(g, x)
    return channels_last(g, through_floats(g, node, pool, image) if too_wide(x) else pool(image))


@lowering()
def avg_pool2d(g: Builder, node: opcert.Node, x: Value, *, count_include_pad: bool, **attrs: Any) -> Value:
    pool = partial(g.AveragePool, count_include_pad=int(count_include_pad), **_geometry(g, x, (1, 1), **attrs))
    return channels_last(g, through_floats(g, node, pool, channels_first(g, x)))


def _geometry(
    g: Builder,
    x: Value,
    dilations: Sequence[int],
    *,
    window: Sequence[int],
    strides: Sequence[int],
    padding: Padding,
    ceil_mode: bool,
) -> dict[str, Any]:
    attrs = {"kernel_shape": window, "strides": strides, "ceil_mode": int(ceil_mode and padding != "SAME")}
    # Padding that Pad adds would be taken for data, so here `auto_pad` cannot be avoided.
    if padding == "SAME" and None in (static_dim(x.shape, 1), static_dim(x.shape, 2)):
        return attrs | {"auto_pad": "SAME_UPPER"}
    return attrs | {"pads": window_pads(g, x, window, strides, dilations, padding)}
