"""Quantized arithmetic."""

import numpy as np
import tensorflow as tf

import opcert
from opcert_backends.tensorflow.quantization import as_stored, parameters, requantized
from opcert_backends.tensorflow.registry import quantized_lowering

# The kernel rounds each operand to the scale of the sum, so that scale is finer than theirs. 16-bit operands still fit.
_EXTRA_BITS = 12


@quantized_lowering(composed=True)
def add(node: opcert.Node, x: tf.Tensor, y: tf.Tensor) -> tf.Tensor:
    """`UniformQuantizedAdd` takes and gives only 32 bits."""
    left, right = (opcert.TensorSpec(np.dtype(np.int32), None, spec.quant) for spec in node.inputs.values())
    assert left.quant is not None and right.quant is not None
    scale = float(np.max([left.quant.scale, right.quant.scale])) / 2**_EXTRA_BITS
    sums = opcert.TensorSpec(np.dtype(np.int32), None, opcert.Quant(scale))
    total = tf.raw_ops.UniformQuantizedAdd(
        lhs=tf.bitcast(tf.cast(x, tf.int32), tf.qint32),
        rhs=tf.bitcast(tf.cast(y, tf.int32), tf.qint32),
        **parameters(left, "lhs_"),
        **parameters(right, "rhs_"),
        **parameters(sums, "output_"),
    )
    return as_stored(requantized(node, total, sums), node.output)
