"""The opcert plugin. It only translates: a node to a kernel call, and the runtime's refusals to opcert's."""

from importlib.metadata import version
from typing import Any

import opcert
from tinyrt import kernels

# Any other operator or dtype is `unsupported`, and so is a quantized tensor.
LOWERINGS = opcert.Lowerings(dtypes=kernels.DTYPES)
LOWERINGS.calls({"roll": kernels.roll, "broadcast_weights": kernels.broadcast_weights})


class TinyRT(opcert.Backend):
    def run(self, node: opcert.Node, inputs: dict[str, Any]) -> list[Any]:
        try:
            return LOWERINGS.lower(node, inputs)
        except ValueError as error:
            raise opcert.Rejected(str(error)) from error

    def describe(self) -> dict[str, Any]:
        return {"tinyrt": version("tinyrt"), "device": "CPU"}
