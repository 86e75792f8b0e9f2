"""Which function lowers each operator.

A lowering is called with the graph and, as keywords, each operand that is present and each attribute. It returns the
output, or a sequence of them.
"""

from collections.abc import Mapping
from functools import partial

import opcert
from opcert_backends.litert.graph import Graph, Target, Tensor
from opcert_backends.lowerings import Lowerings

LOWERINGS = Lowerings("opcert_backends.litert.operators")
lowering = LOWERINGS.register


def builtins(table: Mapping[str, str]) -> None:
    """Register operators without attributes that are each one builtin, with the operands in the same order."""
    for op, builtin in table.items():
        lowering(op)(partial(_single_builtin, builtin))


def lower(node: opcert.Node, kernels: Target) -> Graph:
    build = LOWERINGS.find(node.op)
    operands = {name: Tensor(spec.dtype, spec.shape, spec.quant, spec.value) for name, spec in node.inputs.items()}
    graph = Graph(node, kernels, {name: tensor for name, tensor in operands.items() if tensor.value is None})
    outputs = build(graph, **operands, **node.attrs)
    graph.outputs = (outputs,) if isinstance(outputs, Tensor) else tuple(outputs)
    return graph


def _single_builtin(builtin: str, g: Graph, /, **operands: Tensor) -> Tensor:
    return g.op(builtin, *operands.values(), like=g.result)
