"""Gathers, scatters and masks."""

import torch
from torch import Tensor
from torch.nn import functional

import opcert
from opcert_backends.torch.registry import lowering
from opcert_backends.torch.tensors import torch_dtype

_REDUCTIONS = {"mul": "prod", "max": "amax", "min": "amin"}


@lowering()
def gather(x: Tensor, indices: Tensor, axis: int) -> Tensor:
    slices = torch.index_select(x, axis, indices.flatten())
    return torch.unflatten(slices, axis, indices.shape) if indices.ndim else slices.squeeze(axis)


@lowering()
def gather_elements(x: Tensor, indices: Tensor, axis: int) -> Tensor:
    return torch.gather(x, axis, indices)


@lowering(composed=lambda node: node.attrs["batch_dims"] != 0)
def gather_nd(x: Tensor, indices: Tensor, batch_dims: int) -> Tensor:
    batch = [
        torch.arange(size).reshape(size, *[1] * (indices.ndim - 2 - axis))
        for axis, size in enumerate(x.shape[:batch_dims])
    ]
    return x[(*batch, *indices.unbind(-1))]


@lowering(composed=lambda node: node.attrs["reduction"] in _REDUCTIONS)
def scatter_nd(x: Tensor, indices: Tensor, updates: Tensor, reduction: str) -> Tensor:
    if reduction not in _REDUCTIONS:
        return torch.index_put(x, indices.unbind(-1), updates, accumulate=reduction == "add")
    depth = indices.size(-1)
    slices = x.flatten(0, depth - 1)
    rows = torch.arange(len(slices)).reshape(x.shape[:depth])[indices.unbind(-1)].flatten()
    updates = updates.reshape(len(rows), *x.shape[depth:])
    return torch.index_reduce(slices, 0, rows, updates, _REDUCTIONS[reduction]).reshape(x.shape)


@lowering()
def scatter_elements(x: Tensor, indices: Tensor, updates: Tensor, axis: int, reduction: str) -> Tensor:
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
