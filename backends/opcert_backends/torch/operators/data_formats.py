"""A data-format operator, which PyTorch lacks."""

import torch
from torch import Tensor

from opcert_backends.torch.registry import lowering


@lowering(composed=True)
def data_format_vec_permute(x: Tensor, src_format: str, dst_format: str) -> Tensor:
    if len(x) < len(src_format):
        src_format, dst_format = ("".join(c for c in letters if c in "DHW") for letters in (src_format, dst_format))
    return x.index_select(0, torch.tensor([src_format.index(letter) for letter in dst_format]))
