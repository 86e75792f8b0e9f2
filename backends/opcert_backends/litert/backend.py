"""The plugin class."""

import platform
from importlib.metadata import version
from pathlib import Path
from typing import Any, get_args

import opcert
from opcert_backends.litert.external import DelegatedProgram, ExternalDelegate
from opcert_backends.litert.interpreter import RESOLVERS
from opcert_backends.litert.model import KernelSet, Target
from opcert_backends.litert.program import Program, model_file
from opcert_backends.litert.registry import LOWERINGS, node_model

_SCRIPT = """
from ai_edge_litert.interpreter import Interpreter, OpResolverType{imports}


def run(model, inputs):
    interpreter = Interpreter(
        str(model), num_threads={threads}, experimental_op_resolver_type=OpResolverType.{resolver}{delegates}
    )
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
    """LiteRT's interpreter, on the CPU or on a vendor's delegate.

    `kernels` is `reference`, `optimized` (the builtin kernels, without a delegate), `xnnpack` (alone) or `default`
    (XNNPACK, and the builtin kernels for what it leaves). `delegate` is the shared library of an external delegate,
    which takes their place, and `delegate_options` is handed to it.
    """

    def __init__(
        self,
        kernels: KernelSet = "optimized",
        delegate: str | None = None,
        delegate_options: dict[str, str] | None = None,
        threads: int = 1,
    ) -> None:
        if threads < 1:
            raise opcert.OpcertError(f"threads must be 1 or more, not {threads}")
        if kernels not in get_args(KernelSet):
            raise ValueError(f"kernels must be one of {', '.join(get_args(KernelSet))}, not {kernels!r}")
        if delegate is None and delegate_options is not None:
            raise opcert.OpcertError("delegate_options needs a delegate")
        if delegate is not None and kernels != "optimized":
            raise opcert.OpcertError(f"kernels={kernels} and a delegate exclude each other")
        self.kernels: Target = kernels if delegate is None else "delegate"
        self.threads = threads
        self.delegate = None if delegate is None else ExternalDelegate(delegate, delegate_options or {})

    def compile(self, node: opcert.Node) -> opcert.Kernel:
        model = node_model(node, self.kernels)
        return DelegatedProgram(model, self.delegate, self.threads) if self.delegate else Program(model, self.threads)

    def composed(self, node: opcert.Node) -> bool:
        return LOWERINGS.composed(node)

    def describe(self) -> dict[str, Any]:
        description: dict[str, Any] = {
            "ai-edge-litert": version("ai-edge-litert"),
            "device": f"{'external delegate' if self.delegate else 'CPU'} ({platform.machine()})",
            "kernels": self.kernels,
            "threads": self.threads,
        }
        if self.delegate:
            # Without its folder, so that shards from several machines merge.
            description |= {"delegate": Path(self.delegate.library).name, "delegate_options": self.delegate.options}
        return description

    def export(self, node: opcert.Node) -> bytes:
        return model_file(node_model(node, self.kernels), {}, signature=True)

    def standalone(self) -> tuple[str, str]:
        imports = delegates = ""
        if self.delegate:
            imports = ", load_delegate"
            delegates = (
                f", experimental_delegates=[load_delegate({self.delegate.library!r}, {self.delegate.options!r})]"
            )
        resolver = RESOLVERS[self.kernels].name
        return ".tflite", _SCRIPT.format(resolver=resolver, imports=imports, delegates=delegates, threads=self.threads)
