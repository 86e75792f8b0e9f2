"""The ONNX model of a node, made fit for IREE's importer."""

from onnx import ModelProto, helper

import opcert
from opcert_backends.iree.folding import ASSERT, with_static_sizes
from opcert_backends.onnx_lowering import OPSETS
from opcert_backends.onnx_lowering.checks import same_shape
from opcert_backends.onnx_lowering.graph import Graph, Value
from opcert_backends.onnx_lowering.model import add_node
from opcert_backends.onnx_lowering.schemas import ELEMENT_TYPES

# The importer reads an operator in the same way at every later opset, and later ones admit more dtypes.
OPSET = min(29, OPSETS[-1])
LACKING = ("attention", "rms_norm")
"""ONNX has these, and the importer does not."""


class _Graph(Graph):
    def has(self, op: str) -> bool:
        return op != "Attention" and super().has(op)

    def RMSNormalization(self, x: Value, scale: Value, *, axis: int, epsilon: float, stash_type: int) -> Value:
        """As ONNX defines it. The shared composition would crash IREE on some empty tensors."""
        wide = self.cast(x, helper.tensor_dtype_to_np_dtype(stash_type))
        axes = [axis, *range(axis + 1, 0 if axis < 0 else len(x.shape or ()))]
        y = self.cast(self.Div(wide, self.Sqrt(self.ReduceMean(wide * wide, axes=axes) + epsilon)), x.dtype) * scale
        self.require(same_shape(self, x, y))
        return y

    def require(self, *conditions: Value) -> None:
        """IREE has assertions, and does not check the Reshape that stands in for one in ONNX."""
        for condition in conditions:
            self.proto.node.add(op_type=ASSERT, name=f"{ASSERT}_{len(self.proto.node)}", input=[condition.name])


def model_of(node: opcert.Node) -> ModelProto:
    """With the type of every tensor, as the importer needs it."""
    if any(spec.shape is None for spec in node.inputs.values()):
        raise opcert.Unsupported("IREE needs the rank of every operand")
    model = with_static_sizes(_lowered(node), operands=node.inputs.keys())
    graph = model.graph
    ranked = {value.name for value in (*graph.value_info, *graph.output) if value.type.tensor_type.HasField("shape")}
    # The importer would take such a tensor for a scalar.
    if not all(ranked.issuperset(step.output) for step in graph.node):
        raise opcert.Unsupported("ONNX infers no rank for a result, and IREE's importer needs one")
    return model


def _lowered(node: opcert.Node) -> ModelProto:
    g = _Graph(OPSET, node.outputs)
    shapes = dict(enumerate(spec.shape for spec in node.outputs))
    for index, y in enumerate(add_node(g, node)):
        output = y if y.name not in node.inputs else g.Identity(y)
        g.proto.output.append(helper.make_tensor_value_info(output.name, ELEMENT_TYPES[y.dtype], shapes.get(index)))
    return helper.make_model(g.proto, opset_imports=[helper.make_opsetid("", g.opset)], producer_name="opcert")
