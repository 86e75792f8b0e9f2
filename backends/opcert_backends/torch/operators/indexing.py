"""Gathers, scatters and masks."""

import torch
from torch import Tensor
from torch.nn import functional

import opcert
from opcert_backends.torch.axes import axis_number
from opcert_backends.torch.refusals import require
from opcert_backends.torch.registry import lowering
from opcert_backends.torch.tensors import torch_dtype

_REDUCTIONS = {"mul": "prod", "max": "amax", "min": "amin"}


@lowering()
def gather(x: Tensor, indices: Tensor, axis: int) -> Tensor:
    axis = axis_number(x, axis)
    slices = torch.index_select(x, axis, _from_start(indices, x, axis).flatten())
    return slices.reshape(x.shape[:axis] + indices.shape + x.shape[axis + 1 :])


@lowering()
def gather_elements(x: Tensor, indices: Tensor, axis: int) -> Tensor:
    return torch.gather(x, axis, _from_start(indices, x, axis))


@lowering(composed=True)
def gather_nd(x: Tensor, indices: Tensor, batch_dims: int) -> Tensor:
    require(0 <= batch_dims < min(x.ndim, indices.ndim), "batch_dims is negative, or not below each rank")
    require(x.shape[:batch_dims] == indices.shape[:batch_dims], "the batches differ")
    batch = [
        torch.arange(size).reshape(size, *[1] * (indices.ndim - 2 - axis))
        for axis, size in enumerate(x.shape[:batch_dims])
    ]
    return x[(*batch, *indices.unbind(-1))]


@lowering(composed=True)
def scatter_nd(x: Tensor, indices: Tensor, updates: Tensor, reduction: str) -> Tensor:
    depth = indices.size(-1)
    require(updates.shape == indices.shape[:-1] + x.shape[depth:], "updates lacks the shape of the slices")
    if reduction not in _REDUCTIONS:
        return torch.index_put(x, indices.unbind(-1), updates, accumulate=reduction == "add")
    slices = x.flatten(0, depth - 1)
    rows = torch.arange(len(slices)).reshape(x.shape[:depth])[indices.unbind(-1)].flatten()
    updates = updates.reshape(len(rows), *x.shape[depth:])
    return torch.index_reduce(slices, 0, rows, updates, _REDUCTIONS[reduction]).reshape(x.shape)


@lowering()
def scatter_elements(x: Tensor, indices: Tensor, updates: Tensor, axis: int, reduction: str) -> Tensor:
    indices = _from_start(indices, x, axis)
    if reduction in _REDUCTIONS:
        return torch.scatter_reduce(x, axis, indices, updates, _REDUCTIONS[reduction])
    return (torch.scatter_add if reduction == "add" else torch.scatter)(x, axis, indices, updates)


@lowering()
def one_hot(indices: Tensor, depth: int, axis: int, dtype: str) -> Tensor:
    if depth == -1:
        raise opcert.Unsupported("to PyTorch, a depth of -1 means the greatest index plus one")
    return functional.one_hot(indices, depth).movedim(-1, axis).to(torch_dtype(dtype))


@lowering()
def triangular(x: Tensor, upper: bool, diagonal: int) -> Tensor:
    return (torch.triu if upper else torch.tril)(x, diagonal)


def _from_start(indices: Tensor, x: Tensor, axis: int) -> Tensor:
    """Of PyTorch's operators, only subscripts and `index_put` take negative indices."""
    return torch.where(indices < 0, indices + x.size(axis), indices)
