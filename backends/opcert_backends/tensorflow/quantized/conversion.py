"""Conversions to, from and between quantized types."""

import tensorflow as tf

import opcert
from opcert_backends.tensorflow.quantization import as_quantized, as_stored, parameters, quantized_type, requantized
from opcert_backends.tensorflow.registry import quantized_lowering


@quantized_lowering()
def quantize(node: opcert.Node, x: tf.Tensor) -> tf.Tensor:
    [result] = node.outputs
    return as_stored(tf.raw_ops.UniformQuantize(input=x, Tout=quantized_type(result), **parameters(result)), result)


@quantized_lowering()
def dequantize(node: opcert.Node, x: tf.Tensor) -> tf.Tensor:
    spec = node.inputs["x"]
    return tf.raw_ops.UniformDequantize(input=as_quantized(x, spec), Tout=node.output.dtype, **parameters(spec))


@quantized_lowering()
def requantize(node: opcert.Node, x: tf.Tensor, **_: object) -> tf.Tensor:
    spec = node.inputs["x"]
    return as_stored(requantized(node, as_quantized(x, spec), spec), node.output)
