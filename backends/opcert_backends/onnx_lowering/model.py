"""From a node or a graph to a whole model."""

from contextlib import suppress
from typing import get_args

import numpy as np
import onnx
from onnx import ModelProto, defs, helper

import opcert
from opcert_backends.onnx_lowering.builder import Builder, Quantization
from opcert_backends.onnx_lowering.carrying import carried_orders, lower_in_order
from opcert_backends.onnx_lowering.contrib import DOMAIN
from opcert_backends.onnx_lowering.registry import CONTRIB, LOWERINGS, Work, lower, lowerable, native_since

OPSETS = range(13, defs.onnx_opset_version() + 1)
GRAPH_OPSET = 17
"""Exporters mostly write 13 to 20, and optimizers know their patterns at those. Some know them up to 17 alone."""
IMPORTED_OPSET = "its own"
"""For a plugin's description: none of its other opsets applies to an imported model."""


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


def original_model(work: Work) -> ModelProto | None:
    """For a part of an imported model, its own nodes. The inputs are in the graph's order: some runtimes count them."""
    if not isinstance(work, opcert.Graph) or work.onnx is None:
        return None
    model, names = work.onnx.model(), list(work.inputs)
    model.graph.input.sort(key=lambda x: names.index(x.name))
    return model


def is_imported(work: Work) -> bool:
    return isinstance(work, opcert.Graph) and work.onnx is not None


def model_of(work: Work, opset: int, quantization: Quantization = "qlinear", contrib: bool = False) -> ModelProto:
    """The model of a node or a graph. Its inputs are those that are not constant, under their own names.

    With `contrib` it may have onnxruntime's own operators. A part of an imported model is given as it was written.
    """
    if original := original_model(work):
        return original
    graph = lowerable(work, opset, contrib)
    g = Builder(opset, quantization, reserved=graph.inputs.keys(), joins_nodes=len(graph.nodes) > 1)
    values = {name: g.input(name, spec) for name, spec in graph.inputs.items()}
    orders, undeclared = carried_orders(graph), []
    for node in graph.nodes:
        operands = {operand: values[source] for operand, source in node.sources.items()}
        if contrib and CONTRIB.has(node):
            results = lower(g, node, operands, CONTRIB)
        else:
            results = lower_in_order(g, node, operands, orders[node]) if node in orders else lower(g, node, operands)
        # An invalid node may declare another number of outputs than its attributes ask for.
        values.update(zip(node.results, results, strict=False))
        undeclared += results[len(node.outputs) :]
    outputs = [values[name] for name in graph.returns if name in values]
    model = g.model("_".join(graph.ops), [*outputs, *undeclared], graph.outputs)
    if contrib and any(step.domain == DOMAIN for step in model.graph.node):
        model.opset_import.append(helper.make_opsetid(DOMAIN, 1))
    return model


def exported_model(work: Work, newest: int, quantization: Quantization, contrib: bool = False) -> ModelProto:
    """For a plugin that is not told an opset. An operator that has a lowering gets the `newest`.

    A graph or a stored decomposition gets the first from `GRAPH_OPSET` on that has its operators and their types.
    """
    if original := original_model(work):
        return original
    if isinstance(work, opcert.Graph) or (work.stored_decomposition and not LOWERINGS.has(work)):
        needed = (since for since in map(native_since, lowerable(work, newest, contrib).nodes) if since <= newest)
        for opset in range(max([GRAPH_OPSET, *needed]), newest):
            with suppress(opcert.Unsupported):
                return model_of(work, opset, quantization, contrib)
    return model_of(work, newest, quantization, contrib)


def probe_model(opset: int) -> ModelProto:
    """A model with which to ask a runtime about an opset: one QuantizeLinear, which most new opsets revise."""
    g, spec = Builder(opset), opcert.TensorSpec(np.dtype(np.float32), (1,))
    return g.model("probe", [g.QuantizeLinear(g.input("x", spec), np.float32(1), np.uint8(0))], [spec])
