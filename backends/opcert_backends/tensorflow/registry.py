"""Which function lowers each operator.

A lowering is called with each operand that is present and each attribute, as keywords. It returns the output, or a
sequence of them. That of a quantized node is first given the node, which holds the scales and zero points.

XLA and the CPU kernels each lack some attributes that the other takes. For each there is a table of stand-ins, which
take over the nodes that they call composed.
"""

from functools import partial

import opcert
from opcert_backends.lowerings import Build, Lowerings, is_quantized

_PLAIN = Lowerings("opcert_backends.tensorflow.operators")
_QUANTIZED = Lowerings("opcert_backends.tensorflow.quantized")
_WITH_XLA, _WITHOUT_XLA = (Lowerings("opcert_backends.tensorflow.stand_ins") for _ in range(2))
lowering, calls, quantized_lowering = _PLAIN.register, _PLAIN.calls, _QUANTIZED.register
with_xla, without_xla = _WITH_XLA.register, _WITHOUT_XLA.register


def lower(node: opcert.Node, xla: bool) -> Build:
    if not is_quantized(node):
        return _table(node, xla).find(node.op)
    try:
        return partial(_QUANTIZED.find(node.op), node)
    except opcert.Unsupported as error:
        raise opcert.Unsupported("no kernel of this operator takes scales and zero points") from error


def composed(node: opcert.Node, xla: bool) -> bool:
    return _table(node, xla).composed(node)


def _table(node: opcert.Node, xla: bool) -> Lowerings:
    if is_quantized(node):
        return _QUANTIZED
    stand_ins = _WITH_XLA if xla else _WITHOUT_XLA
    return stand_ins if stand_ins.composed(node) else _PLAIN
