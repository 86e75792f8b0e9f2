"""Quantized resizing."""

from collections.abc import Sequence

import tensorflow as tf

import opcert
from opcert_backends.tensorflow.quantization import as_quantized, as_stored, require_shared_parameters
from opcert_backends.tensorflow.registry import quantized_lowering


@quantized_lowering(dtypes=["uint8"])
def resize_bilinear(node: opcert.Node, x: tf.Tensor, size: Sequence[int], coordinates: str) -> tf.Tensor:
    require_shared_parameters(node)
    assert node.output.quant is not None
    scale, zero_point = node.output.quant.arrays()
    y, _, _ = tf.raw_ops.QuantizedResizeBilinear(
        images=as_quantized(x, node.output),
        size=list(size),
        min=float(scale * -zero_point),
        max=float(scale * (255 - zero_point)),
        align_corners=coordinates == "align_corners",
        half_pixel_centers=coordinates == "half_pixel",
    )
    return as_stored(y, node.output)
