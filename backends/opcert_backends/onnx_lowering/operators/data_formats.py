"""The permutation of a vector between data formats, which ONNX lacks. Formats go into the model as letters."""

import numpy as np

from opcert_backends.onnx_lowering.builder import Builder, Value
from opcert_backends.onnx_lowering.registry import lowering
from opcert_backends.onnx_lowering.shapes import column


@lowering(composed=True)
def data_format_vec_permute(g: Builder, x: Value, *, src_format: str, dst_format: str) -> Value:
    src, dst = _code_points(g, src_format), _code_points(g, dst_format)
    is_whole = g.Equal(g.Gather(g.Shape(x), 0), len(src_format))
    src_rows = g.Compress(src, is_whole | _is_spatial(src_format))
    dst_rows = g.Compress(dst, is_whole | _is_spatial(dst_format))
    return g.Gather(x, _places(g, dst_rows, src_rows))


def _code_points(g: Builder, letters: str) -> Value:
    return g.constant([ord(letter) for letter in letters], np.int64)


def _is_spatial(text: str) -> list[bool]:
    return [letter in "DHW" for letter in text]


def _places(g: Builder, letters: Value, among: Value) -> Value:
    return g.ArgMax(g.cast(g.Equal(column(g, letters), among), np.int32), axis=1, keepdims=0)
