"""The plugin class."""

import platform
from importlib.metadata import version
from typing import Any, get_args

import opcert
from opcert_backends.litert.graph import KernelSet
from opcert_backends.litert.program import Program, model_file
from opcert_backends.litert.registry import is_composed, lower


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
        return is_composed(node)

    def describe(self) -> dict[str, Any]:
        return {
            "versions": {"ai-edge-litert": version("ai-edge-litert")},
            "device": f"CPU ({platform.machine()})",
            "options": {"kernels": self.kernels},
        }

    def export(self, node: opcert.Node) -> bytes:
        return model_file(lower(node, self.kernels), {})
