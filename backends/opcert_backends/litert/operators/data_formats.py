"""`data_format_vec_permute`, for which LiteRT has no builtin."""

import numpy as np

import opcert
from opcert_backends.litert.builder import Builder
from opcert_backends.litert.model import Tensor
from opcert_backends.litert.registry import lowering


@lowering(composed=True)
def data_format_vec_permute(g: Builder, node: opcert.Node, x: Tensor, src_format: str, dst_format: str) -> Tensor:
    count = len(src_format)
    src_spatial, dst_spatial = ("".join(c for c in letters if c in "DHW") for letters in (src_format, dst_format))
    full_order = [src_format.find(letter) for letter in dst_format]
    spatial_order = [src_spatial.find(letter) for letter in dst_spatial]

    length = g.op("GATHER", g.shape(x), [0])
    partial = g.op("NOT_EQUAL", length, count, dtype=bool)  # x then has a row for each spatial letter alone
    start = g.op("MUL", g.cast(partial, np.int32), count)
    return g.op("GATHER", x, g.op("SLICE", full_order + spatial_order, start, length), like=node.output)
