"""The torch backend on a simulated accelerator. Only a worker imports this file.

The device computes with the CPU's kernels. As CUDA does, it keeps its tensors apart from the CPU's.
"""

import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves, tree_map_only
from torch.utils.backend_registration import _setup_privateuseone_for_python_backend

from opcert_backends.torch import Torch

aten = torch.ops.aten
DEVICE, CPU = torch.device("privateuseone:0"), torch.device("cpu")


class OnDevice(torch.Tensor):
    __torch_function__ = torch._C._disabled_torch_function_impl

    def __new__(cls, held):
        tensor = cls._make_wrapper_subclass(cls, held.shape, held.stride(), dtype=held.dtype, device=DEVICE)
        tensor.held = held
        return tensor

    @classmethod
    def __torch_dispatch__(cls, *call):
        raise AssertionError("the mode comes first")

    def tolist(self):
        return self.cpu().tolist()


class Accelerator(TorchDispatchMode):
    def __init__(self, faulty):
        super().__init__()
        self.faulty, self.lost = faulty, False

    def __torch_dispatch__(self, func, types, args=(), kwargs=None):
        kwargs = dict(kwargs or {})
        tensors = [leaf for leaf in tree_leaves((args, kwargs)) if isinstance(leaf, torch.Tensor)]
        reads = any(isinstance(tensor, OnDevice) for tensor in tensors)
        writes = kwargs["device"].type == DEVICE.type if kwargs.get("device") else reads
        if not reads and not writes:
            return func(*args, **kwargs)
        if self.lost:
            raise RuntimeError("CUDA error: an illegal memory access was encountered")
        if reads and any(tensor.ndim and not isinstance(tensor, OnDevice) for tensor in tensors):
            raise AssertionError(f"{func} has operands on two devices")
        kwargs |= {"device": CPU} if "device" in kwargs else {}
        args, kwargs = tree_map_only(OnDevice, lambda tensor: tensor.held, (args, kwargs))
        result = func(*args, **kwargs)
        if self.faulty:
            if func is aten.neg.default:
                result = result + 1
            if func is aten.abs.default:
                return result
            if func is aten.exp.default:
                raise torch.OutOfMemoryError("CUDA out of memory")
            # Kernels are asynchronous, so the one that loses the device still returns.
            self.lost = func is aten.sin.default
        return tree_map_only(torch.Tensor, OnDevice, result) if writes else result


class Simulated(Torch):
    """If `faulty`: `neg` is wrong, `abs` ends up on the CPU, `exp` lacks memory, and `sin` loses the device."""

    def __init__(self, faulty: bool = False) -> None:
        _setup_privateuseone_for_python_backend()
        torch._C._set_only_lift_cpu_tensors(True)  # or `torch.tensor` would reach the device behind the mode's back
        Accelerator(faulty).__enter__()
        super().__init__(DEVICE.type)
