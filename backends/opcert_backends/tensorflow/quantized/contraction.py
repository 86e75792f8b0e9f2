"""Quantized matrix products and convolutions.

The kernels give sums in 32 bits, so the bias, requantization and the activation are further operators.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np
import tensorflow as tf
from tensorflow.core.util.quantization import uniform_quant_ops_attr_pb2

import opcert
from opcert_backends.tensorflow.quantization import as_quantized, as_stored, parameters, quantized_type, requantized
from opcert_backends.tensorflow.registry import quantized_lowering
from opcert_backends.tensorflow.shapes import as_rows, with_rank, with_rows_of
from opcert_backends.tensorflow.windows import Padding

_NHWC_HWIO = uniform_quant_ops_attr_pb2.UniformQuantizedConvolutionDimensionNumbersAttr(
    input_batch_dimension=0,
    input_spatial_dimensions=[1, 2],
    input_feature_dimension=3,
    kernel_spatial_dimensions=[0, 1],
    kernel_input_feature_dimension=2,
    kernel_output_feature_dimension=3,
    output_batch_dimension=0,
    output_spatial_dimensions=[1, 2],
    output_feature_dimension=3,
).SerializeToString()


@quantized_lowering(composed=True)
def matmul(
    node: opcert.Node, x: tf.Tensor, y: tf.Tensor, transpose_x: bool, transpose_y: bool, **_: object
) -> tf.Tensor:
    if x.shape.rank is None or y.shape.rank is None or y.shape.rank > 2:
        raise opcert.Unsupported("UniformQuantizedDot has no batches")
    x, y = (tf.linalg.matrix_transpose(m) if flag else m for m, flag in ((x, transpose_x), (y, transpose_y)))
    if x.shape.rank <= 2:
        return _contract(node, tf.raw_ops.UniformQuantizedDot, 1, x, y)
    return with_rows_of(x, _contract(node, tf.raw_ops.UniformQuantizedDot, 1, as_rows(x), y))


@quantized_lowering(composed=True)
def fully_connected(
    node: opcert.Node, x: tf.Tensor, weights: tf.Tensor, bias: tf.Tensor | None = None, **_: object
) -> tf.Tensor:
    columns = tf.transpose(weights, [1, 0])
    return with_rows_of(x, _contract(node, tf.raw_ops.UniformQuantizedDot, 1, as_rows(x), columns, bias))


@quantized_lowering(composed=True)
def conv2d(
    node: opcert.Node, x: tf.Tensor, filter: tf.Tensor, bias: tf.Tensor | None = None, *, groups: int, **_: object
) -> tf.Tensor:
    return _contract(node, _convolution(groups, **node.attrs), 3, x, filter, bias)


@quantized_lowering(composed=True)
def depthwise_conv2d(
    node: opcert.Node, x: tf.Tensor, filter: tf.Tensor, bias: tf.Tensor | None = None, **_: object
) -> tf.Tensor:
    channels = with_rank(x, 4).shape[3]
    if channels is None:
        raise opcert.Unsupported("the number of groups must be known when the function is traced")
    return _contract(node, _convolution(channels, **node.attrs), 3, x, tf.transpose(filter, [1, 2, 0, 3]), bias)


def _convolution(
    count: int, strides: Sequence[int], dilations: Sequence[int], padding: Padding, **_: object
) -> Callable[..., tf.Tensor]:
    return partial(
        tf.raw_ops.UniformQuantizedConvolution,
        window_strides=list(strides),
        lhs_dilation=[1, 1],
        rhs_dilation=list(dilations),
        padding=padding if isinstance(padding, str) else "EXPLICIT",
        explicit_padding=[] if isinstance(padding, str) else [amount for pair in padding for amount in pair],
        feature_group_count=count,
        dimension_numbers=_NHWC_HWIO,
    )


def _contract(
    node: opcert.Node,
    kernel: Callable[..., tf.Tensor],
    axis: int,
    x: tf.Tensor,
    weights: tf.Tensor,
    bias: tf.Tensor | None = None,
) -> tf.Tensor:
    """The output channels lie along `axis` of the weights and of the result."""
    left, right, *_ = node.inputs.values()
    assert left.quant is not None and right.quant is not None
    if right.quant.axis is not None:
        right = replace(right, quant=replace(right.quant, axis=axis))
    sums = _accumulator(left, right)
    y = kernel(
        lhs=as_quantized(x, left),
        rhs=as_quantized(weights, right),
        Tout=tf.qint32,
        **parameters(left, "lhs_"),
        **parameters(right, "rhs_"),
        **parameters(sums, "output_"),
    )
    if bias is not None:
        spec = node.inputs["bias"]
        assert spec.quant is not None
        own = spec if spec.quant.axis is None else replace(spec, quant=replace(spec.quant, axis=axis))
        bias = tf.broadcast_to(bias, tf.shape(y))
        y = tf.raw_ops.UniformQuantizedAdd(
            lhs=y,
            rhs=as_quantized(bias, spec),
            **parameters(sums, "lhs_"),
            **parameters(own if opcert.has_own_bias_scale(node) else sums, "rhs_"),
            **parameters(sums, "output_"),
        )
    [result] = node.outputs
    return _activated(as_stored(requantized(node, y, sums), result), result, node.attrs.get("activation", "none"))


def _accumulator(left: opcert.TensorSpec, right: opcert.TensorSpec) -> opcert.TensorSpec:
    assert left.quant is not None and right.quant is not None
    scale = np.multiply(left.quant.scale, right.quant.scale).astype(np.float32).tolist()
    axis = right.quant.axis
    quant = opcert.Quant(scale) if axis is None else opcert.Quant(tuple(scale), (0,) * len(scale), axis)
    return opcert.TensorSpec(np.dtype(np.int32), None, quant)


def _activated(y: tf.Tensor, spec: opcert.TensorSpec, activation: str) -> tf.Tensor:
    """Clip to the activation's limits, which TensorFlow quantizes as it would the output."""
    if activation == "none":
        return y
    real = [limit for limit in opcert.activation_limits(activation) if limit is not None]
    limits = tf.raw_ops.UniformQuantize(
        input=tf.constant(real, tf.float32), Tout=quantized_type(spec), **parameters(spec)
    )
    low, *high = tf.unstack(as_stored(limits, spec))
    return tf.clip_by_value(y, low, *high) if high else tf.maximum(y, low)
