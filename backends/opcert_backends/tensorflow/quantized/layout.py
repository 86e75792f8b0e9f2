"""Operators that move quantized elements."""

import tensorflow as tf

import opcert
from opcert_backends.tensorflow.quantization import as_quantized, as_stored, require_shared_parameters
from opcert_backends.tensorflow.registry import quantized_lowering


@quantized_lowering()
def concat(node: opcert.Node, axis: int, **operands: tf.Tensor) -> tf.Tensor:
    require_shared_parameters(node)
    [result] = node.outputs
    return as_stored(tf.concat([as_quantized(x, result) for x in operands.values()], axis), result)
