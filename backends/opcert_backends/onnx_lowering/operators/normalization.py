"""Normalizations. ONNX makes most of their operands mandatory, so absent ones are filled with ones or zeros."""

import numpy as np
from onnx import TensorProto, helper

import opcert
from opcert_backends.onnx_lowering.checks import same_shape
from opcert_backends.onnx_lowering.graph import Graph, Value
from opcert_backends.onnx_lowering.registry import lowering
from opcert_backends.onnx_lowering.shapes import dim, rank_of, vector

_END = np.iinfo(np.int64).max


@lowering(native_since=17)
def layer_norm(
    g: Graph, x: Value, scale: Value | None = None, bias: Value | None = None, *, axis: int, epsilon: float
) -> Value:
    if not g.has("LayerNormalization"):
        return _affine(g, _standardized(g, x, axis, epsilon, centred=True), scale, bias)
    scale = _or_filled(g, scale, 1, x, axis)
    return g.LayerNormalization(x, scale, bias, axis=axis, epsilon=epsilon, stash_type=_stash_type(x))


@lowering(native_since=23)
def rms_norm(g: Graph, x: Value, scale: Value | None = None, *, axis: int, epsilon: float) -> Value:
    if not g.has("RMSNormalization"):
        return _affine(g, _standardized(g, x, axis, epsilon, centred=False), scale, None)
    scale = _or_filled(g, scale, 1, x, axis)
    return g.RMSNormalization(x, scale, axis=axis, epsilon=epsilon, stash_type=_stash_type(x))


@lowering(native_since=21)
def group_norm(
    g: Graph, x: Value, scale: Value | None = None, bias: Value | None = None, *, groups: int, epsilon: float
) -> Value:
    planes = _channels_second(g, x)
    if g.opset >= 21:  # before that, the scale had an entry for each group
        scale, bias = _or_filled(g, scale, 1, x, -1), _or_filled(g, bias, 0, x, -1)
        y = g.GroupNormalization(planes, scale, bias, num_groups=groups, epsilon=epsilon, stash_type=_stash_type(x))
        return _channels_last(g, y, x)
    channels = g.Slice(g.Shape(x), [-1], [_END])
    g.require(
        g.constant(groups) > 0, *(same_shape(g, g.Expand(0, channels), one) for one in (scale, bias) if one is not None)
    )
    shape = vector(g, [dim(g, x, 0), groups, dim(g, x, -1) // max(groups, 1), dim(g, planes, 2)])
    y = _standardized(g, _reshape(g, planes, shape), 2, epsilon, centred=True)
    return _affine(g, _channels_last(g, _reshape(g, y, g.Shape(planes)), x), scale, bias)


@lowering()
def batch_norm(
    g: Graph,
    x: Value,
    mean: Value,
    variance: Value,
    scale: Value | None = None,
    bias: Value | None = None,
    *,
    epsilon: float,
) -> Value:
    scale, bias = _or_filled(g, scale, 1, x, -1), _or_filled(g, bias, 0, x, -1)
    return _channels_last(
        g, g.BatchNormalization(_channels_second(g, x), scale, bias, mean, variance, epsilon=epsilon), x
    )


def _stash_type(x: Value) -> int:
    """The type of the statistics, which is float32 unless the model asks for another."""
    return TensorProto.DOUBLE if x.dtype == np.float64 else TensorProto.FLOAT


def _or_filled(g: Graph, operand: Value | None, fill: float, x: Value, axis: int) -> Value:
    """`operand`, or else `fill` in the shape of the axes of `x` from `axis` on."""
    if operand is not None:
        return operand
    if x.shape is not None and None not in x.shape[axis:]:
        return g.constant(np.full([size or 0 for size in x.shape[axis:]], fill), x.dtype)
    return g.Expand(g.constant(fill, x.dtype), g.Slice(g.Shape(x), [axis], [_END]))


def _reshape(g: Graph, x: Value, shape: Value) -> Value:
    if g.opset >= 14:
        return g.Reshape(x, shape, allowzero=1)
    if 0 in (g.outputs[0].shape or ())[1:-1]:
        raise opcert.Unsupported("ONNX's Reshape cannot move an empty axis at this opset")
    return g.Reshape(x, shape)


def _channels_second(g: Graph, x: Value) -> Value:
    """[N, ..., C] as [N, C, positions]."""
    g.require(rank_of(g, x) >= 2)
    positions = g.ReduceProd(g.Slice(g.Shape(x), [1], [-1]), keepdims=0)
    return g.Transpose(_reshape(g, x, vector(g, [dim(g, x, 0), positions, dim(g, x, -1)])), perm=[0, 2, 1])


def _channels_last(g: Graph, y: Value, x: Value) -> Value:
    return _reshape(g, g.Transpose(y, perm=[0, 2, 1]), g.Shape(x))


def _standardized(g: Graph, x: Value, axis: int, epsilon: float, *, centred: bool) -> Value:
    """With statistics in float32 or wider, as ONNX defines its own normalizations."""
    g.require(rank_of(g, x) > axis)  # Flatten takes one axis more
    rows = g.cast(g.Flatten(x, axis=axis), helper.tensor_dtype_to_np_dtype(_stash_type(x)))
    if centred:
        rows = rows - g.ReduceMean(rows, axes=[1])
    y = g.Div(rows, g.Sqrt(g.ReduceMean(rows * rows, axes=[1]) + epsilon))
    return _reshape(g, g.cast(y, x.dtype), g.Shape(x))


def _affine(g: Graph, x: Value, scale: Value | None, bias: Value | None) -> Value:
    y = x if scale is None else x * scale
    y = y if bias is None else y + bias
    g.require(same_shape(g, x, y))
    return y
