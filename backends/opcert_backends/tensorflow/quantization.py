"""Quantized tensors, as TensorFlow's uniform quantized operators take them."""

from typing import Any

import numpy as np
import tensorflow as tf

import opcert

_TYPES = {"int8": tf.qint8, "uint8": tf.quint8, "int16": tf.qint16, "uint16": tf.quint16, "int32": tf.qint32}


def quantized_type(spec: opcert.TensorSpec) -> tf.DType:
    if spec.dtype.name not in _TYPES:
        raise opcert.Unsupported("no kernel for this type")
    return _TYPES[spec.dtype.name]


def as_quantized(x: tf.Tensor, spec: opcert.TensorSpec) -> tf.Tensor:
    return tf.bitcast(x, quantized_type(spec))


def as_stored(y: tf.Tensor, spec: opcert.TensorSpec) -> tf.Tensor:
    return tf.bitcast(y, spec.dtype)


def parameters(spec: opcert.TensorSpec, prefix: str = "") -> dict[str, Any]:
    """The arguments that describe one quantized tensor."""
    assert spec.quant is not None
    axis = spec.quant.axis
    return {
        f"{prefix}scales": np.asarray(spec.quant.scale, np.float32),
        f"{prefix}zero_points": np.broadcast_to(
            np.asarray(spec.quant.zero_point, np.int32), np.shape(spec.quant.scale)
        ),
        f"{prefix}quantization_axis": -1 if axis is None else axis,
        f"{prefix}quantization_min_val": np.iinfo(spec.dtype).min,
        f"{prefix}quantization_max_val": np.iinfo(spec.dtype).max,
    }


def requantized(node: opcert.Node, x: tf.Tensor, spec: opcert.TensorSpec) -> tf.Tensor:
    """The quantized tensor `x`, which `spec` describes, with the parameters of the node's output."""
    if node.attrs.get("requantize", "any") != "any":
        raise opcert.Unsupported("TensorFlow promises no requantization convention")
    [result] = node.outputs
    return tf.raw_ops.UniformRequantize(
        input=x, Tout=quantized_type(result), **parameters(spec, "input_"), **parameters(result, "output_")
    )


def require_shared_parameters(node: opcert.Node) -> None:
    if len({spec.quant for spec in (*node.inputs.values(), *node.outputs)}) > 1:
        raise opcert.Unsupported("the kernel keeps the scale and the zero point of its input")
