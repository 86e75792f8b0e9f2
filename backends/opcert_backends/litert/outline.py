"""Reads from a `.tflite` file what it takes to feed the model, and to tell who ran or refused each operator."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from ai_edge_litert import schema_py_generated as schema

import opcert
from opcert_backends.litert.model import Converted, Model, Operation, Target, Tensor

_BUILTINS = {code: name for name, code in vars(schema.BuiltinOperator).items() if name.isupper()}
_TYPES = {code: name.lower() for name, code in vars(schema.TensorType).items() if name.isupper()}


def outline(content: bytes, kernels: Target, names: Sequence[str]) -> Model:
    """The file's signature has `input0`, `input1`, ..., which get `names`, and `output0`, `output1`, ..."""
    root = schema.ModelT.InitFromObj(schema.Model.GetRootAs(content))
    (signature,) = root.signatureDefs
    subgraph = root.subgraphs[signature.subgraphIndex]
    tensors = [_tensor(table) for table in subgraph.tensors]
    ends = {end.name.decode(): tensors[end.tensorIndex] for end in (*(signature.inputs or ()), *signature.outputs)}

    builtins = [
        _BUILTINS.get(max(code.builtinCode, code.deprecatedBuiltinCode), "") for code in root.operatorCodes or ()
    ]
    operations = [
        Operation(
            builtins[operator.opcodeIndex],
            tuple(None if index < 0 else tensors[index] for index in operator.inputs),
            tuple(tensors[index] for index in operator.outputs),
            {},
        )
        for operator in subgraph.operators or ()
    ]
    inputs = {name: ends[f"input{number}"] for number, name in enumerate(names)}
    outputs = tuple(ends[f"output{number}"] for number in range(len(signature.outputs)))
    return Model(kernels, inputs, operations, outputs, (), Converted(content, tensors))


def _tensor(table: Any) -> Tensor:
    try:
        dtype = np.dtype(_TYPES[table.type])
    except (KeyError, TypeError):
        raise opcert.Unsupported("the converter wrote a tensor that holds no numbers") from None
    sizes = table.shape if table.shapeSignature is None else table.shapeSignature
    shape = tuple(None if size < 0 else int(size) for size in (() if sizes is None else sizes))
    return Tensor(dtype, shape if table.hasRank else None)
