"""Arithmetic on static sizes as constants.

The lowering leaves it to the runtime, but IREE's importer goes by ONNX's shape inference, which loses track of it.
Nothing that depends on the values of an operand is folded, even of a constant one.
"""

import math
from collections.abc import Collection
from contextlib import suppress

import numpy as np
from onnx import GraphProto, ModelProto, NodeProto, numpy_helper, shape_inference

from opcert_backends.onnx_lowering.builder import OWN_CONSTANT
from opcert_backends.onnx_lowering.schemas import Array

_MOST_ELEMENTS = 64


def with_static_sizes(model: ModelProto, operands: Collection[str]) -> ModelProto:
    """`model` with its shapes inferred, and with the sizes that they settle as initializers."""
    known = {
        tensor.name: numpy_helper.to_array(tensor)
        for tensor in model.graph.initializer
        if tensor.name.startswith(OWN_CONSTANT) and tensor.name not in operands
        if math.prod(tensor.dims) <= _MOST_ELEMENTS
    }
    while True:
        inferred = shape_inference.infer_shapes(model, data_prop=True)
        shapes, before = _static_shapes(inferred.graph), len(known)
        for node in model.graph.node:
            if len(node.output) == 1 and node.output[0] not in known:
                known |= _evaluated(node, model.opset_import[0].version, known, shapes)
        if len(known) == before:
            return inferred
        _substitute(model.graph, known)


def _static_shapes(graph: GraphProto) -> dict[str, tuple[int, ...]]:
    types = {value.name: value.type.tensor_type for value in (*graph.input, *graph.value_info)}
    return {tensor.name: tuple(tensor.dims) for tensor in graph.initializer} | {
        name: tuple(dim.dim_value for dim in tensor.shape.dim)
        for name, tensor in types.items()
        if tensor.HasField("shape") and all(dim.HasField("dim_value") for dim in tensor.shape.dim)
    }


def _evaluated(
    node: NodeProto, opset: int, known: dict[str, Array], shapes: dict[str, tuple[int, ...]]
) -> dict[str, Array]:
    """The node's output, if it is a few integers or booleans that are known by now."""
    if node.op_type == "Shape" and node.input[0] in shapes and not node.attribute:
        return {node.output[0]: np.array(shapes[node.input[0]], np.int64)}
    if all(name in known and known[name].dtype.kind in "bi" for name in node.input):
        from onnx.reference import ReferenceEvaluator

        with suppress(ArithmeticError, LookupError, RuntimeError, TypeError, ValueError), np.errstate(all="raise"):
            [value] = ReferenceEvaluator(node, opsets={"": opset}).run(None, {name: known[name] for name in node.input})
            if np.size(value) <= _MOST_ELEMENTS:
                return {node.output[0]: np.asarray(value)}
    return {}


def _substitute(graph: GraphProto, known: dict[str, Array]) -> None:
    """Drop the nodes that nothing needs, and make the known sizes constants."""
    outputs = {value.name for value in graph.output}
    needed, kept = set(outputs), []
    for node in reversed(graph.node):
        if (keep := not needed.isdisjoint(node.output)) and node.output[0] in known.keys() - outputs:
            value = known[node.output[0]]
            if value.dtype == np.int64:
                graph.initializer.append(numpy_helper.from_array(value, node.output[0]))
                keep = False
        if keep:
            needed.update(node.input)
            kept.append(node)
    del graph.node[:]
    graph.node.extend(reversed(kept))
