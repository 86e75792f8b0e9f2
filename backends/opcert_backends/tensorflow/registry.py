"""Which function lowers each operator.

A lowering is called with each operand that is present and each attribute, as keywords. It returns the output, or a
sequence of them. That of a quantized node is first given the node, which holds the scales and zero points.
"""

from functools import partial

import opcert
from opcert_backends.lowerings import Build, Lowerings, is_quantized

LOWERINGS = Lowerings("opcert_backends.tensorflow.operators")
lowering, calls = LOWERINGS.register, LOWERINGS.calls
_QUANTIZED = Lowerings("opcert_backends.tensorflow.quantized")
quantized_lowering = _QUANTIZED.register


def lower(node: opcert.Node) -> Build:
    if not is_quantized(node):
        return LOWERINGS.find(node.op)
    try:
        return partial(_QUANTIZED.find(node.op), node)
    except opcert.Unsupported as error:
        raise opcert.Unsupported("no kernel of this operator takes scales and zero points") from error
