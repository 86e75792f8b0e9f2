"""From a node to a whole model."""

from functools import cache
from inspect import getfullargspec
from typing import get_args

import numpy as np
import onnx
from onnx import ModelProto, defs, helper

import opcert
from opcert_backends.lowerings import Build
from opcert_backends.onnx_lowering.graph import Graph, Quantization, Value
from opcert_backends.onnx_lowering.registry import LOWERINGS
from opcert_backends.onnx_lowering.schemas import ELEMENT_TYPES

OPSETS = range(13, defs.onnx_opset_version() + 1)


def check_opset(opset: int | None) -> None:
    """For a plugin's option, in which None leaves the choice to the plugin."""
    if opset is not None and opset not in OPSETS:
        raise opcert.OpcertError(
            f"opset {opset!r} is not available; onnx {onnx.__version__} supports {OPSETS[0]} to {OPSETS[-1]}"
        )


def check_quantization(quantization: str) -> None:
    if quantization not in get_args(Quantization):
        forms = ", ".join(get_args(Quantization))
        raise opcert.OpcertError(f"quantization {quantization!r} is not available; there are {forms}")


def lower(node: opcert.Node, opset: int, quantization: Quantization = "qlinear") -> ModelProto:
    """The model of `node`. Its inputs are the operands that are not constant, under their own names."""
    g = Graph(opset, node.outputs, quantization)
    build = LOWERINGS.find(node.op)
    operands = {name: g.operand(name, spec) for name, spec in node.inputs.items()}
    built = build(g, *operands.values(), **node.attrs) if _variadic(build) else build(g, **operands, **node.attrs)
    return _finish(g, node.op, [built] if isinstance(built, Value) else list(built))


def probe_model(opset: int) -> ModelProto:
    """A model with which to ask a runtime about an opset: one QuantizeLinear, which most new opsets revise."""
    g = Graph(opset, [opcert.TensorSpec(np.dtype(np.uint8), (1,))])
    x = g.operand("x", opcert.TensorSpec(np.dtype(np.float32), (1,)))
    return _finish(g, "probe", [g.QuantizeLinear(x, np.float32(1), np.uint8(0))])


def _finish(g: Graph, name: str, results: list[Value]) -> ModelProto:
    g.proto.name = name
    unclaimed = {output for node in g.proto.node for output in node.output}
    for index, y in enumerate(results):
        # Not every runtime takes an input, an initializer or another output as an output.
        source = y if y.name in unclaimed else g.Identity(y)
        unclaimed.discard(y.name)
        # An invalid node may declare another number of outputs than its attributes ask for.
        shape = g.outputs[index].shape if index < len(g.outputs) else None
        g.proto.output.append(helper.make_tensor_value_info(source.name, ELEMENT_TYPES[y.dtype], shape))
    return ModelProto(
        ir_version=_ir_version(g.opset),
        opset_import=[helper.make_opsetid("", g.opset)],
        producer_name="opcert",
        graph=g.proto,
    )


@cache
def _variadic(build: Build) -> bool:
    return getfullargspec(build).varargs is not None


@cache
def _ir_version(opset: int) -> int:
    """The oldest that has the opset: onnx's default is its newest, which older runtimes refuse."""
    return helper.find_min_ir_version_for([helper.make_opsetid("", opset)])
