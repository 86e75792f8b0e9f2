"""What each ONNX operator takes and gives at an opset, as the installed `onnx` defines it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, TypeAlias

import ml_dtypes
import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, defs

import opcert

Array: TypeAlias = NDArray[Any]
DType: TypeAlias = np.dtype[Any]

_NARROW = {
    "float8_e4m3fn": "FLOAT8E4M3FN",
    "float8_e5m2": "FLOAT8E5M2",
    "float8_e4m3fnuz": "FLOAT8E4M3FNUZ",
    "float8_e5m2fnuz": "FLOAT8E5M2FNUZ",
    "float4_e2m1fn": "FLOAT4E2M1",
    "float8_e8m0fnu": "FLOAT8E8M0",
    "int4": "INT4",
    "uint4": "UINT4",
}
"""Older releases of onnx lack some of these."""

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
    **{np.dtype(name): getattr(TensorProto, code) for name, code in _NARROW.items() if hasattr(TensorProto, code)},
}
_DTYPES = {f"tensor({TensorProto.DataType.Name(code).lower()})": dtype for dtype, code in ELEMENT_TYPES.items()}


def element_type(dtype: DType) -> int:
    if dtype not in ELEMENT_TYPES:
        raise opcert.Unsupported(f"this release of onnx has no {dtype}")
    return ELEMENT_TYPES[dtype]


@dataclass(frozen=True)
class Parameter:
    """An input or an output of an operator."""

    name: str
    variable: str
    """Parameters with the same type variable have the same dtype."""
    dtypes: frozenset[DType]

    @cached_property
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
        attributes={name: int(one.type) for name, one in schema.attributes.items()},  # type: ignore[call-overload]
    )


def _parameter(formal: defs.OpSchema.FormalParameter) -> Parameter:
    return Parameter(formal.name, formal.type_str, frozenset(_DTYPES[t] for t in formal.types if t in _DTYPES))
