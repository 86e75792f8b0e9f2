"""Reductions."""

from collections.abc import Callable, Sequence
from functools import partial

import torch
from torch import Tensor

from opcert_backends.torch.registry import lowering, quantized


def _reduce(kernel: Callable[..., Tensor], x: Tensor, axes: Sequence[int] | None, keepdims: bool) -> Tensor:
    axes = range(x.ndim) if axes is None else axes
    # To PyTorch, an empty list means every axis.
    return kernel(x, list(axes), keepdims) if axes else kernel(x[None], [0], False)


def _sum(x: Tensor, axes: Sequence[int], keepdims: bool) -> Tensor:
    return torch.sum(x, axes, keepdims, dtype=x.dtype)


def _prod(x: Tensor, axes: Sequence[int], keepdims: bool) -> Tensor:
    """`torch.prod` takes one axis, so several are first made one."""
    if len(axes) == 1:
        return torch.prod(x, axes[0], keepdims, dtype=x.dtype)
    y = x.movedim(axes, list(range(-len(axes), 0))).flatten(-len(axes)).prod(-1, dtype=x.dtype)
    reduced = {axis % x.ndim for axis in axes}
    return y.reshape([1 if axis in reduced else size for axis, size in enumerate(x.shape)]) if keepdims else y


_KERNELS = {
    "reduce_sum": _sum,
    "reduce_mean": torch.mean,
    "reduce_max": torch.amax,
    "reduce_min": torch.amin,
    "reduce_prod": _prod,
    "reduce_any": torch.any,
    "reduce_all": torch.all,
}
for _op, _kernel in _KERNELS.items():
    lowering(_op)(partial(_reduce, _kernel))
quantized("reduce_mean")(partial(_reduce, torch.mean))
