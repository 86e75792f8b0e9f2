"""Quantized pooling."""

from collections.abc import Callable, Sequence
from functools import partial

import tensorflow as tf

import opcert
from opcert_backends.tensorflow.quantization import as_quantized, as_stored, require_shared_parameters
from opcert_backends.tensorflow.registry import quantized_lowering
from opcert_backends.tensorflow.windows import Padding


def _pool(
    kernel: Callable[..., tf.Tensor],
    node: opcert.Node,
    x: tf.Tensor,
    window: Sequence[int],
    strides: Sequence[int],
    padding: Padding,
    ceil_mode: bool,
    dilations: Sequence[int] = (1, 1),
    count_include_pad: bool = False,
) -> tf.Tensor:
    require_shared_parameters(node)
    plain = (padding == "VALID" and not ceil_mode) or (padding == "SAME" and not count_include_pad)
    if not plain or list(dilations) != [1, 1]:
        raise opcert.Unsupported("quantized pooling knows only plain VALID and SAME windows")
    [result] = node.outputs
    y, _, _ = kernel(
        input=as_quantized(x, result),
        min_input=0.0,  # the range is only handed on
        max_input=1.0,
        ksize=[1, *window, 1],
        strides=[1, *strides, 1],
        padding=padding,
    )
    return as_stored(y, result)


quantized_lowering("max_pool2d")(partial(_pool, tf.raw_ops.QuantizedMaxPool))
quantized_lowering("avg_pool2d")(partial(_pool, tf.raw_ops.QuantizedAvgPool))
