"""A model's outputs, on their way to the backend and back. This source also goes into scripts that run without opcert.

A valid model states the rank of each output, and many backends check that it does. A dynamic or an invalid node does
not tell it, so there the model gives each output as two vectors: its elements, and its shape.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np
from onnx import ModelProto, TensorProto, helper

_FLAT = "flat_shape"


def flatten_outputs(model: ModelProto) -> None:
    graph = model.graph
    outputs = [(y.name, y.type.tensor_type.elem_type) for y in graph.output]
    del graph.output[:]
    graph.initializer.append(helper.make_tensor(_FLAT, TensorProto.INT64, [1], [-1]))
    for name, element_type in outputs:
        graph.node.append(helper.make_node("Reshape", [name, _FLAT], [f"{name}_elements"], f"{name}_flatten"))
        graph.node.append(helper.make_node("Shape", [name], [f"{name}_shape"], f"{name}_measure"))
        graph.output.append(helper.make_tensor_value_info(f"{name}_elements", element_type, [None]))
        graph.output.append(helper.make_tensor_value_info(f"{name}_shape", TensorProto.INT64, [None]))


def read_outputs(model: ModelProto, returned: Any) -> list[Any]:
    """The node's outputs, from what `run` returned: an iterable, or a mapping from names or positions."""
    names = [y.name for y in model.graph.output]
    if isinstance(returned, Mapping):
        returned = [returned[name if name in returned else index] for index, name in enumerate(names)]
    outputs = list(returned)
    if len(outputs) != len(names) or all(tensor.name != _FLAT for tensor in model.graph.initializer):
        return outputs
    return [
        np.asarray(flat).reshape(np.asarray(shape)) for flat, shape in zip(outputs[::2], outputs[1::2], strict=True)
    ]
