"""Which function lowers each operator. Each is called as `opcert.Lowerings` says, with `Tensor`s as operands."""

from collections.abc import Mapping
from functools import partial

import opcert
from opcert_backends.litert.builder import Builder
from opcert_backends.litert.model import Model, Target, Tensor

LOWERINGS = opcert.Lowerings("opcert_backends.litert.operators", quantized=True)
lowering = LOWERINGS.register


def lower(g: Builder, node: opcert.Node, operands: Mapping[str, Tensor]) -> list[Tensor]:
    """Add a node to a model. An operand may be an input of `g`, or a result of an earlier node."""
    if opcert.has_own_bias_scale(node):
        raise opcert.Unsupported("LiteRT's quantization specification fixes the scale of a bias")
    return LOWERINGS.lower(node, {name: g.described(operands[name], spec) for name, spec in node.inputs.items()}, g)


def node_model(node: opcert.Node, kernels: Target) -> Model:
    """The model of one node. Its inputs are the operands that are not constant, under their own names."""
    g = Builder(kernels)
    return g.model(lower(g, node, {name: g.input(name, spec) for name, spec in node.inputs.items()}))


def builtins(table: Mapping[str, str]) -> None:
    """Register operators without attributes that are each one builtin, with the operands in the same order."""
    for op, builtin in table.items():
        lowering(op)(partial(_single_builtin, builtin))


def _single_builtin(builtin: str, g: Builder, /, node: opcert.Node, **operands: Tensor) -> Tensor:
    return g.op(builtin, *operands.values(), like=node.output)
