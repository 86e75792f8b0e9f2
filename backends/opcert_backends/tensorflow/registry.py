"""Which function lowers each operator.

A lowering is called with each operand that is present and each attribute, as keywords. It returns the output, or a
sequence of them. That of a quantized node is first given the node, which holds the scales and zero points.
"""

from collections.abc import Mapping
from functools import partial

import tensorflow as tf

import opcert
from opcert_backends.lowerings import Build, Lowerings

LOWERINGS = Lowerings("opcert_backends.tensorflow.operators")
lowering = LOWERINGS.register
_QUANTIZED = Lowerings("opcert_backends.tensorflow.quantized")
quantized_lowering = _QUANTIZED.register


def calls(table: Mapping[str, Build]) -> None:
    """Register operators that are each one call, with the operands and then the attributes in the same order."""
    for op, function in table.items():
        lowering(op)(partial(_positional, function))


def is_quantized(node: opcert.Node) -> bool:
    return any(spec.quant for spec in (*node.inputs.values(), *node.outputs))


def lower(node: opcert.Node) -> Build:
    if not is_quantized(node):
        return LOWERINGS.find(node.op)
    try:
        return partial(_QUANTIZED.find(node.op), node)
    except opcert.Unsupported as error:
        raise opcert.Unsupported("no kernel of this operator takes scales and zero points") from error


def _positional(function: Build, /, **arguments: object) -> tf.Tensor:
    return function(*arguments.values())
