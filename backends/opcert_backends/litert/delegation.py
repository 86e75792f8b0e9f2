"""Gives a delegate every chance to take a model, and finds out whether it did."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np
from ai_edge_litert.interpreter import Interpreter

import opcert
from opcert_backends.litert.flatbuffer import number_tensors, serialize
from opcert_backends.litert.interpreter import Shapes, load
from opcert_backends.litert.model import Model, Tensor

_COMPARISONS = ("EQUAL", "NOT_EQUAL", "GREATER", "GREATER_EQUAL", "LESS", "LESS_EQUAL")
_ABORT_UNLESS_QUANTIZED = {
    **dict.fromkeys(["ADD", *_COMPARISONS], ("int8", "uint8")),
    "SUB": ("int8", "uint8", "int16"),
    "SQUARED_DIFFERENCE": ("int8",),
}


def demand_an_offer(model: Model) -> None:
    """Decline a model on which a builtin kernel would end the process, and the delegate be blamed for it.

    LiteRT prepares the builtin kernels before it asks a delegate of static shapes, and for all that a delegate leaves.
    """
    for operation in model.operations:
        x = operation.operands[0]
        if x and x.quant is None and x.dtype.name in _ABORT_UNLESS_QUANTIZED.get(operation.builtin, ()):
            raise opcert.Unsupported(f"the builtin {operation.builtin} aborts on this type, in the delegate's place")


def inferred_shapes(model: Model, shapes: Shapes) -> Mapping[Tensor, list[int]]:
    """The shapes that the builtin kernels give the results whose shapes the lowering left open.

    XNNPACK reads the shapes that the model declares, and silently declines a node if they are mere placeholders.
    """
    unknown = [tensor for tensor in _results(model) if tensor.static_shape is None]
    if not unknown:
        return {}
    probe = serialize(_without_float16(model), {})
    try:
        interpreter = load(probe, "optimized", shapes)
    except (RuntimeError, ValueError):
        return {}  # The real model will meet the same refusal, or XNNPACK will do without the shapes.
    index = number_tensors(model)
    return {tensor: interpreter._interpreter.TensorSize(index[tensor], 0).tolist() for tensor in unknown}


def fully_delegated(model: Model, interpreter: Interpreter) -> bool:
    """Whether no builtin kernel lies between the operands and the outputs. One may run a check on the side."""
    # No public call lists nodes. The wrapper keeps those that were replaced, and appends the delegate's.
    nodes = interpreter._interpreter
    index = number_tensors(model)
    pending = {index[tensor] for tensor in _results(model)}
    for node in range(len(model.operations), nodes.NumNodes()):
        if pending.isdisjoint(nodes.NodeInputs(node)):
            pending.difference_update(nodes.NodeOutputs(node))
    return pending.isdisjoint(index[tensor] for tensor in model.outputs)


def _results(model: Model) -> list[Tensor]:
    return [tensor for operation in model.operations for tensor in operation.results]


def _without_float16(model: Model) -> Model:
    """The same model in float32: XNNPACK has float16 operators that the builtin kernels lack."""
    return model.with_tensors({tensor: _widened(tensor) for tensor in number_tensors(model)})


def _widened(tensor: Tensor) -> Tensor:
    if tensor.dtype != np.float16:
        return tensor
    value = None if tensor.value is None else tensor.value.astype(np.float32)
    return replace(tensor, dtype=np.dtype(np.float32), value=value)
