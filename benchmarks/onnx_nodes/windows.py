"""Convolution and pooling. A signal of one dimension becomes an image of one row."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from onnx_nodes.conversions import quant
from onnx_nodes.translation import OnnxNode, Translation, Translator, channels_last, need
from opcert_core.dtypes import Array
from opcert_reference.definition.record import OutputType


def _planar(x: Array) -> Array:
    need(x.ndim in (3, 4), "one or two spatial axes")
    return x if x.ndim == 4 else x[:, :, None]


def _image(x: Array) -> Array:
    return channels_last(_planar(x))


def _pair(values: Sequence[int], missing: int = 1) -> list[int]:
    return [missing, missing, *values][-2:]


def _geometry(node: OnnxNode, window: Sequence[int]) -> dict[str, Any]:
    strides, dilations = (_pair(node.attrs.get(name, [])) for name in ("strides", "dilations"))
    padding: str | list[list[int]]
    match node.attrs.get("auto_pad", "NOTSET"):
        case "SAME_UPPER":
            padding = "SAME"
        case "SAME_LOWER":
            sizes, spans = np.array(_planar(node.x).shape[2:]), (np.array(window) - 1) * dilations + 1
            totals = np.maximum((sizes - 1) // strides * strides + spans - sizes, 0)
            padding = [[total - total // 2, total // 2] for total in totals.tolist()]
        case _ if "pads" in node.attrs:
            pads, half = node.attrs["pads"], len(node.attrs["pads"]) // 2
            padding = np.transpose([_pair(pads[:half], 0), _pair(pads[half:], 0)]).tolist()
        case _:
            padding = "VALID"
    return {"strides": strides, "dilations": dilations, "padding": padding}


def _conv2d(node: OnnxNode, x: Array, weights: Array, bias: Array | None, result: Array) -> Translation:
    filter = _planar(weights).transpose(2, 3, 1, 0)
    attrs = _geometry(node, filter.shape[:2]) | {"groups": node.attrs.get("group")}
    return Translation("conv2d", [_image(x), filter, bias], [_image(result)], attrs)


def conv(node: OnnxNode) -> Translation:
    return _conv2d(node, node.x, node.operands[1], node.operands.get(2), node.y)


def conv_integer(node: OnnxNode) -> Translation:
    """We have no convolution that gives int32, but in float64 these sums are exact."""
    x = node.x.astype(np.float64) - node.value(2, 0)
    weights = (node.operands[1].astype(np.float64).T - node.value(3, 0)).T
    return _conv2d(node, x, weights, None, node.y.astype(np.float64))


def qlinear_conv(node: OnnxNode) -> Translation:
    need(8 not in node.operands, "a convolution without a bias")
    quants, output = {"x": quant(node, 1), "filter": quant(node, 4, axis=3)}, OutputType(node.y.dtype, quant(node, 6))
    return replace(_conv2d(node, node.x, node.operands[3], None, node.y), quants=quants, outputs=(output,))


def conv_transpose(node: OnnxNode) -> Translation:
    need(node.attrs.get("group", 1) == 1 and node.attrs.get("auto_pad") != "SAME_LOWER", "one group, cropped as we do")
    x, filter = _image(node.x), _planar(node.operands[1]).transpose(2, 3, 0, 1)
    attrs = _geometry(node, filter.shape[:2]) | {"output_padding": _pair(node.attrs.get("output_padding", []), 0)}
    if "output_shape" in node.attrs:
        spans = (np.array(filter.shape[:2]) - 1) * attrs["dilations"] + 1
        extra = _pair(node.attrs["output_shape"]) - (np.array(x.shape[1:3]) - 1) * attrs["strides"] - spans
        need(extra.min() >= 0, "an output_shape that crops nothing")
        attrs |= {"padding": "VALID", "output_padding": extra.tolist()}
    return Translation("transpose_conv2d", [x, filter, node.operands.get(2)], [_image(node.y)], attrs)


def _pool_attributes(node: OnnxNode) -> dict[str, Any]:
    window = _pair(node.attrs["kernel_shape"])
    return _geometry(node, window) | {"window": window, "ceil_mode": node.flag("ceil_mode")}


def max_pool(node: OnnxNode) -> Translation:
    """ONNX's second output, the indices, has no counterpart."""
    return Translation("max_pool2d", [_image(node.x)], [_image(node.y)], _pool_attributes(node))


def average_pool(node: OnnxNode) -> Translation:
    attrs = _pool_attributes(node) | {"count_include_pad": node.flag("count_include_pad")}
    need(attrs.pop("dilations") == [1, 1], "an undilated window")
    return Translation("avg_pool2d", [_image(node.x)], [_image(node.y)], attrs)


def global_pool(op: str, node: OnnxNode) -> Translation:
    return Translation(op, [_image(node.x)], [_image(node.y)], {"window": _pair(node.x.shape[2:])})


TRANSLATORS: dict[str, Translator] = {
    "AveragePool": average_pool,
    "Conv": conv,
    "ConvInteger": conv_integer,
    "ConvTranspose": conv_transpose,
    "GlobalAveragePool": partial(global_pool, "avg_pool2d"),
    "GlobalMaxPool": partial(global_pool, "max_pool2d"),
    "MaxPool": max_pool,
    "QLinearConv": qlinear_conv,
}
