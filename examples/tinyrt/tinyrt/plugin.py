"""The opcert plugin. It only translates: a node to a kernel call, and the runtime's refusals to opcert's."""

from collections.abc import Callable
from importlib.metadata import version
from typing import Any

import opcert
from tinyrt import kernels

KERNELS: dict[str, Callable[..., Any]] = {"roll": kernels.roll, "broadcast_weights": kernels.broadcast_weights}


class TinyRT(opcert.Backend):
    def run(self, node: opcert.Node, inputs: dict[str, Any]) -> list[Any]:
        if node.op not in KERNELS:
            raise opcert.Unsupported("tinyrt has no such kernel")
        if node.outputs[0].dtype == "bfloat16":
            raise opcert.Unsupported("tinyrt has no bfloat16")
        try:
            return [KERNELS[node.op](**inputs)]
        except ValueError as error:
            raise opcert.Rejected(str(error)) from error

    def describe(self) -> dict[str, Any]:
        return {"tinyrt": version("tinyrt"), "device": "CPU"}
