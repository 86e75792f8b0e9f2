"""The data-format operators, which PyTorch lacks. Formats become tensors of letters."""

import torch
from torch import Tensor

from opcert_backends.torch.refusals import require
from opcert_backends.torch.registry import lowering


@lowering(composed=True)
def data_format_dim_map(x: Tensor, src_format: str, dst_format: str) -> Tensor:
    return _places(*_formats(src_format, dst_format)).to(x.dtype)[x]


@lowering(composed=True)
def data_format_vec_permute(x: Tensor, src_format: str, dst_format: str) -> Tensor:
    src, dst = _formats(src_format, dst_format)
    require(x.shape[1:] in ((), (2,)), "x is neither [m] nor [m, 2]")
    if x.size(0) == len(src) - 2:
        src, dst = (letters[torch.isin(letters, _letters("DHW"))] for letters in (src, dst))
    require(x.size(0) == len(src), "x has a row neither for each letter nor for each spatial one")
    return x.index_select(0, _places(dst, src))


def _formats(src_format: str, dst_format: str) -> tuple[Tensor, Tensor]:
    src, dst = _letters(src_format), _letters(dst_format)
    require(len(src) in (4, 5), "a format has neither 4 nor 5 letters")
    for axis in (0, 1):
        require((src[:, None] == dst).sum(axis) == 1, "the formats are not the same distinct letters")
    return src, dst


def _letters(text: str) -> Tensor:
    return torch.tensor([ord(letter) for letter in text], dtype=torch.int64)


def _places(letters: Tensor, among: Tensor) -> Tensor:
    return (letters[:, None] == among).int().argmax(1)
