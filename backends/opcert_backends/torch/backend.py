"""The plugin class."""

import warnings
from functools import partial
from typing import Any, get_args

import torch
from numpy.typing import NDArray

import opcert
from opcert_backends.threads import check_threads
from opcert_backends.torch.device import allow_tf32, describe_device, open_device, watched
from opcert_backends.torch.images import Layout, restored
from opcert_backends.torch.refusals import Refusals
from opcert_backends.torch.registry import Function, bind, composed
from opcert_backends.torch.tensors import to_array, to_operand


class Torch(opcert.Backend):
    """PyTorch, in eager mode or, with `compile`, under `torch.compile`.

    `device` is spelled as for `torch.device`. `tf32` lets a CUDA device cut the factors of float32 convolutions and
    matrix products to TF32. `layout` is the memory format of images and filters.
    """

    def __init__(
        self,
        device: str = "cpu",
        tf32: bool = False,
        threads: int = 1,
        layout: Layout = "contiguous",
        compile: bool = False,
    ) -> None:
        self.device = open_device(device)
        if tf32 and self.device.type != "cuda":
            raise opcert.OpcertError(f"tf32 is for CUDA devices, and the device is {self.device}")
        if layout not in get_args(Layout):
            raise opcert.OpcertError(f"layout must be contiguous or channels_last, not {layout!r}")
        if not isinstance(compile, bool):
            raise opcert.OpcertError(f"compile must be true or false, not {compile!r}")
        check_threads(threads)
        self.tf32, self.layout, self.compiles = tf32, layout, compile
        allow_tf32(tf32)
        torch.set_num_threads(threads)

    def run(self, node: opcert.Node, inputs: dict[str, NDArray[Any]]) -> list[NDArray[Any]]:
        return list(self.compile(node)(inputs))

    def compile(self, node: opcert.Node) -> opcert.Kernel:
        if not self.compiles:
            return partial(self._run, node, Refusals()(bind(node)))
        from opcert_backends.torch.compilation import Compiled  # Dynamo takes seconds to import

        return partial(self._run, node, Compiled(bind(node)))

    def composed(self, node: opcert.Node) -> bool:
        return composed(node)

    def describe(self) -> dict[str, Any]:
        return {
            "torch": str(torch.__version__),
            **describe_device(self.device),
            "tf32": self.tf32,
            "threads": torch.get_num_threads(),
            "layout": self.layout,
            "compile": self.compiles,
        }

    def _run(self, node: opcert.Node, function: Function, inputs: dict[str, NDArray[Any]]) -> list[NDArray[Any]]:
        # As a context, a device is where the lowerings' own constants are made.
        with warnings.catch_warnings(action="ignore"), watched(self.device), self.device:
            with Refusals():
                operands = {name: to_operand(node, name, x, self.device, self.layout) for name, x in inputs.items()}
            outputs = function(operands)
            if any(output.device != self.device for output in outputs):
                raise opcert.Unsupported("the result is not on the device")
            with Refusals():
                return [to_array(restored(node.op, output), node.output.quant) for output in outputs]
