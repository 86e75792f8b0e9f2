"""Reductions."""

from collections.abc import Sequence
from functools import partial

import opcert
from opcert_backends.litert.graph import Graph, Tensor
from opcert_backends.litert.registry import lowering

_BUILTINS = {
    "reduce_sum": "SUM",
    "reduce_mean": "MEAN",
    "reduce_max": "REDUCE_MAX",
    "reduce_min": "REDUCE_MIN",
    "reduce_prod": "REDUCE_PROD",
    "reduce_any": "REDUCE_ANY",
    "reduce_all": "REDUCE_ALL",
}
# On any other type the kernels fail without a message, so that the refusal could not be told from a rejection.
_TYPES = {"bool", "float32", "int8", "int16", "int32", "int64", "uint8"}


def decline_missing_type(builtin: str, g: Graph, x: Tensor) -> None:
    delegated = x.dtype.name == "float16" and g.delegated and builtin != "REDUCE_PROD"
    if x.dtype.name not in _TYPES and not delegated:
        raise opcert.Unsupported(f"{builtin}: type not supported")
    if builtin in ("SUM", "MEAN") and x.dtype.kind in "iu" and x.dtype.itemsize < 4 and x.quant is None:
        raise opcert.Unsupported(f"{builtin} takes integers of 8 and 16 bits only as quantized tensors")


def _reduce(builtin: str, g: Graph, x: Tensor, axes: Sequence[int] | None, keepdims: bool) -> Tensor:
    decline_missing_type(builtin, g, x)
    if x.dtype.name == "float16" and axes == []:
        raise opcert.Unsupported(f"{builtin}: type not supported, and XNNPACK needs an axis")
    if axes is not None:
        listed = g.constant(axes)
    else:
        listed = g.op("RANGE", 0, g.rank(x), 1) if x.rank is None else g.constant(range(x.rank))
    return g.op(builtin, x, listed, like=g.result, keep_dims=keepdims)


for _op, _builtin in _BUILTINS.items():
    lowering(_op)(partial(_reduce, _builtin))
