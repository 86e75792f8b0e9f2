"""The operators that translate between data formats, for which LiteRT has no builtins."""

import numpy as np

from opcert_backends.litert.graph import Graph, Tensor
from opcert_backends.litert.registry import lowering


@lowering(composed=True)
def data_format_dim_map(g: Graph, x: Tensor, src_format: str, dst_format: str) -> Tensor:
    _check_formats(g, src_format, dst_format)
    places = g.constant([dst_format.find(letter) for letter in src_format], x.dtype)
    return g.op("GATHER", places, g.op("FLOOR_MOD", x, g.constant(len(src_format), x.dtype)), like=g.result)


@lowering(composed=True)
def data_format_vec_permute(g: Graph, x: Tensor, src_format: str, dst_format: str) -> Tensor:
    _check_formats(g, src_format, dst_format)
    count = len(src_format)
    src_spatial, dst_spatial = ("".join(c for c in letters if c in "DHW") for letters in (src_format, dst_format))
    full_order = [src_format.find(letter) for letter in dst_format]
    spatial_order = [src_spatial.find(letter) for letter in dst_spatial]

    shape = g.shape(x)
    g.forbid(g.op("GREATER", g.rank(x), 2, dtype=bool), "x is neither a vector nor a matrix")
    width = g.op("GATHER", g.op("CONCATENATION", shape, [2, 2]), 1)
    g.forbid(g.op("NOT_EQUAL", width, 2, dtype=bool), "x does not have two columns")
    length = g.op("GATHER", shape, [0])
    # In the spatial form, the rows of x, the spatial letters and all letters but two are the same in number.
    partial = g.op("NOT_EQUAL", length, count, dtype=bool)
    misfit = g.op("NOT_EQUAL", length, [count - 2, len(src_spatial)], dtype=bool)
    g.forbid(g.op("LOGICAL_AND", partial, misfit), "x has neither a row per letter nor a row per spatial letter")

    start = g.op("MUL", g.cast(partial, np.int32), count)
    return g.op("GATHER", x, g.op("SLICE", full_order + spatial_order, start, length), like=g.result)


def _check_formats(g: Graph, src_format: str, dst_format: str) -> None:
    lengths = [len(src_format), len(dst_format)]
    g.forbid(g.op("LESS", lengths, 4, dtype=bool), "a format has fewer than 4 letters")
    g.forbid(g.op("GREATER", lengths, 5, dtype=bool), "a format has more than 5 letters")
    same = g.op("EQUAL", [[ord(c)] for c in src_format], [ord(c) for c in dst_format], dtype=bool)
    matches = g.cast(same, np.int32)
    counts = g.op("CONCATENATION", g.op("SUM", matches, 0), g.op("SUM", matches, 1))
    g.forbid(g.op("NOT_EQUAL", counts, 1, dtype=bool), "the formats are not permutations of the same distinct letters")
