"""Gathers, scatters and masks."""

import numpy as np

import opcert
from opcert_backends.onnx_lowering.builder import Builder, Value
from opcert_backends.onnx_lowering.registry import direct, lowering
from opcert_backends.onnx_lowering.shapes import column, dim, flatten

_REDUCTION_SINCE = {"add": 16, "mul": 16, "max": 18, "min": 18}

direct("gather", "Gather")
direct("gather_elements", "GatherElements")


@lowering()
def gather_nd(g: Builder, x: Value, indices: Value, batch_dims: int) -> Value:
    return g.GatherND(x, g.cast(indices, np.int64), batch_dims=batch_dims)


@lowering()
def scatter_nd(g: Builder, x: Value, indices: Value, updates: Value, reduction: str) -> Value:
    return g.ScatterND(x, g.cast(indices, np.int64), updates, reduction=_reduction(g, reduction))


@lowering()
def scatter_elements(g: Builder, x: Value, indices: Value, updates: Value, axis: int, reduction: str) -> Value:
    return g.ScatterElements(x, indices, updates, axis=axis, reduction=_reduction(g, reduction))


def _reduction(g: Builder, reduction: str) -> str | None:
    if g.opset < _REDUCTION_SINCE.get(reduction, 0):
        raise opcert.Unsupported("ONNX's scatters lack this reduction at this opset")
    return None if reduction == "none" else reduction


@lowering()
def one_hot(g: Builder, node: opcert.Node, indices: Value, depth: int, axis: int, dtype: str) -> Value:
    if indices.shape == () and axis in (0, -1):  # OneHot takes no scalar
        return flatten(g, one_hot(g, node, flatten(g, indices), depth, axis, dtype))
    values = np.array([0, 1], node.output.dtype)
    # The depth may have any number type, and onnxruntime has its int32 kernel for a float one alone.
    floating = dtype == "int32" and abs(depth) <= 2**24
    return g.OneHot(indices, g.constant(depth, np.float32 if floating else indices.dtype), values, axis=axis)


@lowering(native_since=14)
def triangular(g: Builder, x: Value, upper: bool, diagonal: int) -> Value:
    if g.has("Trilu"):
        return g.Trilu(x, diagonal, upper=int(upper))
    rows, columns = (g.Range(0, dim(g, x, axis), 1) for axis in (-2, -1))
    distances = columns - column(g, rows)
    return g.Where(distances >= diagonal if upper else distances <= diagonal, x, 0)
