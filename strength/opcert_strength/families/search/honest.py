"""Prefix sums as kernels compute them."""

from collections.abc import Callable

import numpy as np

from opcert_core.dtypes import Array, DType, is_float
from opcert_reference.definition.record import Call
from opcert_strength.variant import honest

_BLOCK = 32


def _scan(call: Call, inclusive: Callable[[Array], Array], dtype: DType) -> Array:
    """Apply an inclusive scan along the last axis as the attributes ask."""
    order = slice(None, None, -1 if call.attrs["reverse"] else 1)
    sums = inclusive(np.moveaxis(call.inputs["x"], call.attrs["axis"], -1)[..., order].astype(dtype))
    if call.attrs["exclusive"]:
        sums = np.concatenate([np.zeros_like(sums[..., :1]), sums[..., :-1]], axis=-1)
    return np.moveaxis(sums[..., order], -1, call.attrs["axis"]).astype(call.dtype)


def _running(terms: Array) -> Array:
    return np.add.accumulate(terms, axis=-1, dtype=terms.dtype)


def _doubling(terms: Array) -> Array:
    sums, reach = terms.copy(), 1
    while reach < sums.shape[-1]:
        sums[..., reach:] = sums[..., reach:] + sums[..., :-reach]
        reach *= 2
    return sums


def _blocked(terms: Array) -> Array:
    *batch, length = terms.shape
    count = -(-length // _BLOCK)
    padded = np.concatenate([terms, np.zeros((*batch, count * _BLOCK - length), terms.dtype)], axis=-1)
    blocks = _running(padded.reshape(*batch, count, _BLOCK))
    blocks[..., 1:, :] += _running(blocks[..., :-1, -1])[..., None]
    return blocks.reshape(padded.shape)[..., :length]


@honest("cumsum")
def running(call: Call) -> Array:
    return _scan(call, _running, call.accumulator)


@honest("cumsum")
def doubling(call: Call) -> Array:
    """The parallel scan of Hillis and Steele."""
    return _scan(call, _doubling, call.accumulator)


@honest("cumsum")
def blocked(call: Call) -> Array:
    return _scan(call, _blocked, call.accumulator)


@honest("cumsum")
def wider(call: Call) -> Array | None:
    return _scan(call, _running, np.dtype(np.float64)) if is_float(call.dtype) else None
