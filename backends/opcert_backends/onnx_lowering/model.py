"""From a node to a whole model."""

from dataclasses import replace
from typing import get_args

import numpy as np
import onnx
from onnx import ModelProto, defs

import opcert
from opcert_backends.onnx_lowering.builder import Builder, Quantization
from opcert_backends.onnx_lowering.registry import lower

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


def node_model(node: opcert.Node, opset: int, quantization: Quantization = "qlinear") -> ModelProto:
    """The model of one node. Its inputs are the operands that are not constant, under their own names."""
    g = Builder(opset, quantization)
    operands = {name: g.input(name, spec) for name, spec in node.inputs.items()}
    return g.model(node.op, lower(g, node, operands))


def probe_model(opset: int) -> ModelProto:
    """A model with which to ask a runtime about an opset: one QuantizeLinear, which most new opsets revise."""
    g = Builder(opset)
    x = g.input("x", opcert.TensorSpec(np.dtype(np.float32), (1,)))
    return g.model("probe", [replace(g.QuantizeLinear(x, np.float32(1), np.uint8(0)), shape=x.shape)])
