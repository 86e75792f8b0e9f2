"""NumPy arrays as tensors on a device, and back."""

from dataclasses import replace
from typing import Any

import ml_dtypes
import numpy as np
import torch
from numpy.typing import DTypeLike, NDArray

import opcert
from opcert_backends.torch.images import Layout, arranged, axis_order

_QUANTIZED = {"uint8": torch.quint8, "int8": torch.qint8, "int32": torch.qint32}


def torch_dtype(dtype: DTypeLike) -> torch.dtype:
    return getattr(torch, np.dtype(dtype).name)


def quantized_dtype(dtype: np.dtype[Any]) -> torch.dtype:
    if dtype.name not in _QUANTIZED:
        raise opcert.Unsupported("no quantized tensors of 16 bits")
    return _QUANTIZED[dtype.name]


def parameters(spec: opcert.TensorSpec) -> tuple[Any, ...]:
    """The scale and zero point, and per channel the axis too, as PyTorch's quantized operators take them."""
    quant = spec.quant
    assert quant is not None
    quantized_dtype(spec.dtype)
    if quant.axis is None:
        return quant.scale, quant.zero_point
    return torch.tensor(quant.scale, dtype=torch.float64), torch.tensor(quant.zero_point), quant.axis


def to_operand(node: opcert.Node, name: str, array: NDArray[Any], device: torch.device, layout: Layout) -> Any:
    """An operand in the form in which PyTorch takes it."""
    if node.op == "roll" and name != "x":
        if array.ndim > 1:
            raise opcert.Unsupported("torch.roll takes its shifts and axes as flat lists")
        return array.tolist()
    if node.op == "dynamic_reshape" and name == "shape":
        return array.tolist()
    tensor, quant = _to_tensor(array).to(device), node.inputs[name].quant
    if order := axis_order(node.op, name, array.ndim):
        tensor = arranged(tensor, order, layout)
        if quant is not None and quant.axis is not None:
            quant = replace(quant, axis=order.index(quant.axis))
    if quant is None:
        return tensor
    # No public function makes a quantized tensor from its stored integers.
    make = torch._make_per_tensor_quantized_tensor if quant.axis is None else torch._make_per_channel_quantized_tensor
    return make(tensor, *parameters(opcert.TensorSpec(array.dtype, array.shape, quant)))


def _to_tensor(array: NDArray[Any]) -> torch.Tensor:
    """It shares the array's memory, so that a kernel that overwrites its input is seen."""
    array = np.asarray(array, order="C")
    if array.dtype == ml_dtypes.bfloat16:
        return torch.from_numpy(array.view(np.int16)).view(torch.bfloat16)
    return torch.from_numpy(array)


def to_array(tensor: torch.Tensor, quant: opcert.Quant | None) -> NDArray[Any]:
    if quant is not None:
        if quant.axis is None and (tensor.q_scale(), tensor.q_zero_point()) != (quant.scale, quant.zero_point):
            raise opcert.Unsupported("the kernel chooses its output's scale and zero point")
        tensor = tensor.int_repr()
    # A view is only a promise: the device's copy kernel is what carries out a transpose or a slice.
    tensor = tensor.contiguous().cpu()
    is_bfloat16 = tensor.dtype == torch.bfloat16
    array: NDArray[Any] = (tensor.view(torch.int16) if is_bfloat16 else tensor).numpy()
    return array.view(ml_dtypes.bfloat16) if is_bfloat16 else array
