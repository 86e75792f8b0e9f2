"""The plugin class."""

import warnings
from typing import Any

import torch
from numpy.typing import NDArray

import opcert
from opcert_backends.torch.device import allow_tf32, describe_device, open_device, watched
from opcert_backends.torch.refusals import Refusals
from opcert_backends.torch.registry import composed, lower
from opcert_backends.torch.tensors import to_array, to_tensor


class Torch(opcert.Backend):
    """PyTorch in eager mode, on one thread.

    `device` is spelled as for `torch.device`. `tf32` lets a CUDA device cut the factors of float32 convolutions and
    matrix products to TF32.
    """

    def __init__(self, device: str = "cpu", tf32: bool = False) -> None:
        self.device = open_device(device)
        if tf32 and self.device.type != "cuda":
            raise opcert.OpcertError(f"tf32 is for CUDA devices, and the device is {self.device}")
        self.tf32 = tf32
        allow_tf32(tf32)
        torch.set_num_threads(1)

    def run(self, node: opcert.Node, inputs: dict[str, NDArray[Any]]) -> list[NDArray[Any]]:
        # As a context, a device is where the lowerings' own constants are made.
        with warnings.catch_warnings(action="ignore"), watched(self.device), self.device, Refusals():
            operands = {name: to_tensor(array, node.inputs[name].quant, self.device) for name, array in inputs.items()}
            outputs = lower(node, operands)
            if any(output.device != self.device for output in outputs):
                raise opcert.Unsupported("the result is not on the device")
            return [to_array(output, node.outputs[0].quant) for output in outputs]

    def composed(self, node: opcert.Node) -> bool:
        return composed(node)

    def describe(self) -> dict[str, Any]:
        return {"torch": str(torch.__version__), **describe_device(self.device), "tf32": self.tf32}
