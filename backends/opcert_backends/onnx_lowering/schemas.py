"""What each ONNX operator takes and gives at an opset, as the installed `onnx` defines it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeAlias

import ml_dtypes
import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, defs

Array: TypeAlias = NDArray[Any]
DType: TypeAlias = np.dtype[Any]

# onnx's own table maps bfloat16 to float32 in older releases.
ELEMENT_TYPES: Mapping[DType, int] = {
    np.dtype("bool"): TensorProto.BOOL,
    np.dtype("int8"): TensorProto.INT8,
    np.dtype("int16"): TensorProto.INT16,
    np.dtype("int32"): TensorProto.INT32,
    np.dtype("int64"): TensorProto.INT64,
    np.dtype("uint8"): TensorProto.UINT8,
    np.dtype("uint16"): TensorProto.UINT16,
    np.dtype("uint32"): TensorProto.UINT32,
    np.dtype("uint64"): TensorProto.UINT64,
    np.dtype("float16"): TensorProto.FLOAT16,
    np.dtype(ml_dtypes.bfloat16): TensorProto.BFLOAT16,
    np.dtype("float32"): TensorProto.FLOAT,
    np.dtype("float64"): TensorProto.DOUBLE,
}
_DTYPES = {f"tensor({TensorProto.DataType.Name(code).lower()})": dtype for dtype, code in ELEMENT_TYPES.items()}


@dataclass(frozen=True)
class Parameter:
    """An input or an output of an operator."""

    name: str
    variable: str
    """Parameters with the same type variable have the same dtype."""
    dtypes: frozenset[DType]

    @property
    def only_dtype(self) -> DType | None:
        return next(iter(self.dtypes)) if len(self.dtypes) == 1 else None


@dataclass(frozen=True)
class Schema:
    inputs: tuple[Parameter, ...]
    variadic: bool
    """Whether the last input repeats."""
    outputs: tuple[Parameter, ...]
    attributes: Mapping[str, Any]
    """The `AttributeProto` type of each attribute."""


@cache
def find_schema(op: str, opset: int) -> Schema | None:
    """The standard operator `op`, or None if the opset lacks it."""
    try:
        schema = defs.get_schema(op, opset)
    except defs.SchemaError:
        return None
    if schema.deprecated:
        return None
    return Schema(
        inputs=tuple(map(_parameter, schema.inputs)),
        variadic=any(formal.option == defs.OpSchema.FormalParameterOption.Variadic for formal in schema.inputs),
        outputs=tuple(map(_parameter, schema.outputs)),
        attributes={name: attribute.type for name, attribute in schema.attributes.items()},
    )


def _parameter(formal: defs.OpSchema.FormalParameter) -> Parameter:
    return Parameter(formal.name, formal.type_str, frozenset(_DTYPES[t] for t in formal.types if t in _DTYPES))
