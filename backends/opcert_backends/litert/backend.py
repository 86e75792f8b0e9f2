"""The plugin class."""

import platform
from importlib.metadata import version
from typing import Any, get_args

import opcert
from opcert_backends.litert.graph import KernelSet
from opcert_backends.litert.interpreter import RESOLVERS
from opcert_backends.litert.program import Program, model_file
from opcert_backends.litert.registry import LOWERINGS, lower

_SCRIPT = """
from ai_edge_litert.interpreter import Interpreter, OpResolverType


def run(model, inputs):
    interpreter = Interpreter(str(model), num_threads=1, experimental_op_resolver_type=OpResolverType.{resolver})
    fed = [(tensor["index"], array) for tensor, array in zip(interpreter.get_input_details(), inputs.values())]
    for index, array in fed:
        interpreter.resize_tensor_input(index, array.shape)
    interpreter.allocate_tensors()
    for index, array in fed:
        if array.size:
            interpreter.set_tensor(index, array)
    interpreter.invoke()
    return [interpreter.get_tensor(tensor["index"]) for tensor in interpreter.get_output_details()]
"""


class LiteRT(opcert.Backend):
    """LiteRT's interpreter, on one thread of the CPU.

    `kernels` is `reference`, `optimized` (the builtin kernels, without a delegate) or `xnnpack`.
    """

    def __init__(self, kernels: KernelSet = "optimized") -> None:
        if kernels not in get_args(KernelSet):
            raise ValueError(f"kernels must be one of {', '.join(get_args(KernelSet))}, not {kernels!r}")
        self.kernels: KernelSet = kernels

    def compile(self, node: opcert.Node) -> opcert.Kernel:
        return Program(lower(node, self.kernels))

    def composed(self, node: opcert.Node) -> bool:
        return LOWERINGS.composed(node)

    def describe(self) -> dict[str, Any]:
        return {
            "ai-edge-litert": version("ai-edge-litert"),
            "device": f"CPU ({platform.machine()})",
            "kernels": self.kernels,
        }

    def export(self, node: opcert.Node) -> bytes:
        return model_file(lower(node, self.kernels), {}, signature=True)

    def standalone(self) -> tuple[str, str]:
        return ".tflite", _SCRIPT.format(resolver=RESOLVERS[self.kernels].name)
