"""The data-format operators, which ONNX lacks. Formats go into the model as letters, for the runtime to check."""

import numpy as np

from opcert_backends.onnx_lowering.graph import Graph, Value
from opcert_backends.onnx_lowering.registry import lowering
from opcert_backends.onnx_lowering.shapes import column, rank_of


@lowering(composed=True)
def data_format_dim_map(g: Graph, x: Value, *, src_format: str, dst_format: str) -> Value:
    src, dst = _formats(g, src_format, dst_format)
    return g.Gather(g.cast(_places(g, src, dst), x.dtype), x)


@lowering(composed=True)
def data_format_vec_permute(g: Graph, x: Value, *, src_format: str, dst_format: str) -> Value:
    src, dst = _formats(g, src_format, dst_format)
    shape = g.Shape(x)
    rows = g.Gather(shape, 0)
    is_whole = g.Equal(rows, g.Size(src))
    src_rows = g.Compress(src, is_whole | _is_spatial(src_format))
    dst_rows = g.Compress(dst, is_whole | _is_spatial(dst_format))
    g.require(
        rank_of(g, x) < 3,
        g.Equal(g.Slice(shape, [1], [2]), 2),
        is_whole | g.Equal(rows + 2, g.Size(src)),
        g.Equal(rows, g.Size(src_rows)),
    )
    return g.Gather(x, _places(g, dst_rows, src_rows))


def _formats(g: Graph, src_format: str, dst_format: str) -> tuple[Value, Value]:
    """Both as code points. They must be the same 4 or 5 distinct letters."""
    src, dst = (g.constant([ord(letter) for letter in text], np.int64) for text in (src_format, dst_format))
    matches = _matches(g, src, dst)
    g.require(g.Size(src) > 3, g.Size(src) < 6, *(g.Equal(g.ReduceSum(matches, axes=[axis]), 1) for axis in (0, 1)))
    return src, dst


def _is_spatial(text: str) -> list[bool]:
    return [letter in "DHW" for letter in text]


def _places(g: Graph, letters: Value, among: Value) -> Value:
    return g.ArgMax(_matches(g, letters, among), axis=1, keepdims=0)


def _matches(g: Graph, letters: Value, among: Value) -> Value:
    return g.cast(g.Equal(column(g, letters), among), np.int32)
