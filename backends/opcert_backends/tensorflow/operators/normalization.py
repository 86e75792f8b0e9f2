"""Normalizations. TensorFlow has a function for batch normalization alone."""

import tensorflow as tf

from opcert_backends.tensorflow.dtypes import scalar, widened
from opcert_backends.tensorflow.registry import lowering
from opcert_backends.tensorflow.shapes import axis_number


@lowering(composed=True)
def layer_norm(
    x: tf.Tensor, scale: tf.Tensor | None = None, bias: tf.Tensor | None = None, *, axis: int, epsilon: float
) -> tf.Tensor:
    return _affine(_standardized(widened(x), _trailing_axes(x, axis), epsilon), scale, bias, x.dtype)


@lowering(composed=True)
def rms_norm(x: tf.Tensor, scale: tf.Tensor | None = None, *, axis: int, epsilon: float) -> tf.Tensor:
    return _affine(_over_rms(widened(x), _trailing_axes(x, axis), epsilon), scale, None, x.dtype)


@lowering(composed=True)
def group_norm(
    x: tf.Tensor, scale: tf.Tensor | None = None, bias: tf.Tensor | None = None, *, groups: int, epsilon: float
) -> tf.Tensor:
    shape = tf.shape(x)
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
    operands = (None if operand is None else widened(operand) for operand in (x, mean, variance, bias, scale))
    return tf.cast(tf.nn.batch_normalization(*operands, epsilon), x.dtype)


def _trailing_axes(x: tf.Tensor, axis: int) -> tf.Tensor:
    return tf.range(axis_number(x, axis), tf.rank(x))


def _standardized(x: tf.Tensor, axes: tf.Tensor, epsilon: float) -> tf.Tensor:
    return _over_rms(x - tf.reduce_mean(x, axes, keepdims=True), axes, epsilon)


def _over_rms(x: tf.Tensor, axes: tf.Tensor, epsilon: float) -> tf.Tensor:
    return x * tf.math.rsqrt(tf.reduce_mean(tf.square(x), axes, keepdims=True) + scalar(epsilon, x))


def _affine(y: tf.Tensor, scale: tf.Tensor | None, bias: tf.Tensor | None, dtype: tf.DType) -> tf.Tensor:
    y = y if scale is None else y * widened(scale)
    return tf.cast(y if bias is None else y + widened(bias), dtype)
