"""Normalizations. TensorFlow has a function for batch normalization alone, and that checks no shapes."""

import tensorflow as tf

from opcert_backends.tensorflow.dtypes import scalar, widened
from opcert_backends.tensorflow.registry import lowering
from opcert_backends.tensorflow.shapes import axis_number, require, require_shape


@lowering(composed=True)
def layer_norm(
    x: tf.Tensor, scale: tf.Tensor | None = None, bias: tf.Tensor | None = None, *, axis: int, epsilon: float
) -> tf.Tensor:
    axes = _trailing_axes(x, axis, scale, bias)
    return _affine(_standardized(widened(x), axes, epsilon), scale, bias, x.dtype)


@lowering(composed=True)
def rms_norm(x: tf.Tensor, scale: tf.Tensor | None = None, *, axis: int, epsilon: float) -> tf.Tensor:
    return _affine(_over_rms(widened(x), _trailing_axes(x, axis, scale), epsilon), scale, None, x.dtype)


@lowering(composed=True)
def group_norm(
    x: tf.Tensor, scale: tf.Tensor | None = None, bias: tf.Tensor | None = None, *, groups: int, epsilon: float
) -> tf.Tensor:
    _require_channels(x, scale, bias)
    shape = tf.shape(x)
    require(tf.greater(groups, 0), "groups must be positive")
    require(tf.equal(shape[-1] % groups, 0), "groups must divide the channels")
    grouped = tf.reshape(widened(x), [shape[0], tf.reduce_prod(shape[1:-1]), groups, shape[-1] // groups])
    return _affine(tf.reshape(_standardized(grouped, [1, 3], epsilon), shape), scale, bias, x.dtype)


@lowering(composed=True)
def batch_norm(
    x: tf.Tensor,
    mean: tf.Tensor,
    variance: tf.Tensor,
    scale: tf.Tensor | None = None,
    bias: tf.Tensor | None = None,
    *,
    epsilon: float,
) -> tf.Tensor:
    _require_channels(x, mean, variance, scale, bias)
    operands = (None if operand is None else widened(operand) for operand in (x, mean, variance, bias, scale))
    return tf.cast(tf.nn.batch_normalization(*operands, epsilon), x.dtype)


def _trailing_axes(x: tf.Tensor, axis: int, *parameters: tf.Tensor | None) -> tf.Tensor:
    axes = tf.range(axis_number(x, axis), tf.rank(x))
    for parameter in parameters:
        if parameter is not None:
            reason, normalized = "an operand is larger than the normalized axes", tf.shape(x)[axis:]
            require(tf.less_equal(tf.rank(parameter), tf.size(axes)), reason)
            require(tf.equal(tf.broadcast_dynamic_shape(tf.shape(parameter), normalized), normalized), reason)
    return axes


def _require_channels(x: tf.Tensor, *parameters: tf.Tensor | None) -> None:
    require(tf.greater_equal(tf.rank(x), 2), "x must have rank 2 or more")
    for parameter in parameters:
        if parameter is not None:
            require_shape(parameter, tf.shape(x)[-1:], "an operand must have one entry for each channel")


def _standardized(x: tf.Tensor, axes: tf.Tensor, epsilon: float) -> tf.Tensor:
    return _over_rms(x - tf.reduce_mean(x, axes, keepdims=True), axes, epsilon)


def _over_rms(x: tf.Tensor, axes: tf.Tensor, epsilon: float) -> tf.Tensor:
    return x * tf.math.rsqrt(tf.reduce_mean(tf.square(x), axes, keepdims=True) + scalar(epsilon, x))


def _affine(y: tf.Tensor, scale: tf.Tensor | None, bias: tf.Tensor | None, dtype: tf.DType) -> tf.Tensor:
    y = y if scale is None else y * widened(scale)
    return tf.cast(y if bias is None else y + widened(bias), dtype)
