"""The ONNX model of a node, made fit for IREE's importer."""

from onnx import ModelProto

import opcert
from opcert_backends.iree.folding import with_static_sizes
from opcert_backends.onnx_lowering import OPSETS, Quantization, model_of, opset_without

# The importer reads an operator in the same way at every later opset, and later ones admit more dtypes.
OPSET = min(29, OPSETS[-1])
# ONNX has these, and the importer does not.
_LACKING = ("attention", "rms_norm", "silu")


def opset_of(node: opcert.Node) -> int:
    return opset_without(_LACKING, node, OPSET)


def importable(node: opcert.Node, quantization: Quantization) -> ModelProto:
    """With the type of every tensor, as the importer needs it."""
    if any(spec.shape is None for spec in node.inputs.values()):
        raise opcert.Unsupported("IREE needs the rank of every operand")
    model = with_static_sizes(model_of(node, opset_of(node), quantization), operands=node.inputs.keys())
    graph = model.graph
    ranked = {value.name for value in (*graph.value_info, *graph.output) if value.type.tensor_type.HasField("shape")}
    # The importer would take such a tensor for a scalar.
    if not all(ranked.issuperset(step.output) for step in graph.node):
        raise opcert.Unsupported("ONNX infers no rank for a result, and IREE's importer needs one")
    return model
