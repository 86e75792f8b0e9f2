"""Resizing of images."""

from collections.abc import Sequence
from dataclasses import replace

import opcert
from opcert_backends.litert.builder import Builder
from opcert_backends.litert.model import Tensor
from opcert_backends.litert.registry import lowering
from opcert_backends.litert.shapes import count_to, dim

_BUILTIN_ROUNDING = {"half_pixel": "half_up", "align_corners": "half_up", "asymmetric": "floor"}


def _rounds_otherwise(node: opcert.Node) -> bool:
    return bool(node.attrs["rounding"] != _BUILTIN_ROUNDING[node.attrs["coordinates"]])


@lowering(composed=_rounds_otherwise)
def resize_nearest(
    g: Builder, node: opcert.Node, x: Tensor, size: Sequence[int], coordinates: str, rounding: str
) -> Tensor:
    if not _rounds_otherwise(node):
        return _builtin(g, node.output, "RESIZE_NEAREST_NEIGHBOR", x, size, coordinates)
    rows, columns = (_pixels(g, dim(g, x, axis), size[axis - 1], coordinates, rounding) for axis in (1, 2))
    return g.op("GATHER", g.op("GATHER", x, rows, axis=1), columns, like=node.output, axis=2)


def _requantizes(node: opcert.Node) -> bool:
    x = node.inputs["x"]
    return (x.dtype, x.quant) != (node.output.dtype, node.output.quant)


@lowering(composed=_requantizes)
def resize_bilinear(g: Builder, node: opcert.Node, x: Tensor, size: Sequence[int], coordinates: str) -> Tensor:
    # The builtin keeps its input's scale and zero point, so the converter puts a QUANTIZE after it.
    y = _builtin(g, replace(node.output, dtype=x.dtype, quant=x.quant), "RESIZE_BILINEAR", x, size, coordinates)
    return g.op("QUANTIZE", y, like=node.output) if _requantizes(node) else y


def _builtin(
    g: Builder, result: opcert.TensorSpec, builtin: str, x: Tensor, size: Sequence[int], coordinates: str
) -> Tensor:
    corners, centres = coordinates == "align_corners", coordinates == "half_pixel"
    return g.op(builtin, x, size, like=result, align_corners=corners, half_pixel_centers=centres)


def _pixels(g: Builder, length: Tensor, count: int, coordinates: str, rounding: str) -> Tensor:
    """The source of each output pixel, from its coordinate as a fraction over `2 * steps`."""
    last = g.op("SUB", length, 1)
    span, steps = (last, max(count - 1, 1)) if coordinates == "align_corners" else (length, max(count, 1))
    centred = coordinates == "half_pixel"
    halves = g.op("ADD", g.op("MUL", count_to(g, count), 2), int(centred))
    nudge = {"floor": 0, "half_up": steps, "half_down": steps - 1}[rounding] - steps * centred
    pixels = g.op("FLOOR_DIV", g.op("ADD", g.op("MUL", halves, span), nudge), 2 * steps)
    return g.op("MAXIMUM", g.op("MINIMUM", pixels, last), 0)
