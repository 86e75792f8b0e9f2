"""The plugin class."""

import platform
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

import opcert
from opcert_backends.litert.external import DelegatedProgram, ExternalDelegate
from opcert_backends.litert.interpreter import RESOLVERS
from opcert_backends.litert.model import KernelSet, Model, Target
from opcert_backends.litert.program import Program, model_file
from opcert_backends.litert.registry import composed, model_of

if TYPE_CHECKING:
    from opcert_backends.litert.converter import Converter

_SCRIPT = """
from ai_edge_litert.interpreter import Interpreter, OpResolverType{imports}


def run(model, inputs):
    interpreter = Interpreter(
        str(model), num_threads={threads}, experimental_op_resolver_type=OpResolverType.{resolver}{delegates}
    )
    {ends}
    fed = [(tensor["index"], array) for tensor, array in zip(takes, inputs.values())]
    for index, array in fed:
        interpreter.resize_tensor_input(index, array.shape)
    interpreter.allocate_tensors()
    for index, array in fed:
        if array.size:
            interpreter.set_tensor(index, array)
    interpreter.invoke()
    return [interpreter.get_tensor(tensor["index"]) for tensor in gives]
"""
_ENDS_IN_ORDER = "takes, gives = interpreter.get_input_details(), interpreter.get_output_details()"
# The converter shuffles inputs and outputs, so only the signature tells which is which.
_ENDS_BY_SIGNATURE = """takes = interpreter.get_signature_runner().get_input_details()
    gives = interpreter.get_signature_runner().get_output_details()
    takes, gives = [takes[f"input{n}"] for n in range(len(takes))], [gives[f"output{n}"] for n in range(len(gives))]"""


class LiteRT(opcert.Backend):
    """LiteRT's interpreter, on the CPU or on a vendor's delegate.

    `kernels` is `reference`, `optimized` (the builtin kernels, without a delegate), `xnnpack` (alone) or `default`
    (XNNPACK, and the builtin kernels for what it leaves). `delegate` is the shared library of an external delegate,
    which takes their place, and `delegate_options` is handed to it. With `converter`, a model is not written directly:
    the case is put in TensorFlow's operators, and TensorFlow's converter rewrites it for LiteRT.
    """

    def __init__(
        self,
        kernels: KernelSet = "optimized",
        delegate: str | None = None,
        delegate_options: dict[str, str] | None = None,
        threads: int = 1,
        converter: bool = False,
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
        self.converter = _converter(threads) if converter else None

    def compile(self, node: opcert.Node) -> opcert.Kernel:
        return self.compile_graph(opcert.Graph.of(node))

    def compile_graph(self, graph: opcert.Graph) -> opcert.Kernel:
        return self._program(self._model(graph))

    def diagnose(self, graph: opcert.Graph, passes: Callable[[opcert.Kernel], bool]) -> str:
        if self.converter:
            verb = "passes" if passes(self._program(model_of(graph, self.kernels))) else "also fails"
            return f"It {verb} when the model is written directly, without the converter."
        verb = "passes" if passes(super().compile_graph(graph)) else "also fails"
        return f"It {verb} when each node is a model of its own."

    def composed(self, node: opcert.Node) -> bool:
        return self.converter.composed(node) if self.converter else composed(node)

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
        if self.converter:
            description["converter"] = self.converter.version
        return description

    def export(self, node: opcert.Node) -> bytes:
        return self.export_graph(opcert.Graph.of(node))

    def export_graph(self, graph: opcert.Graph) -> bytes:
        return model_file(self._model(graph), {}, signature=True)

    def standalone(self) -> tuple[str, str]:
        imports = delegates = ""
        if self.delegate:
            imports = ", load_delegate"
            delegates = (
                f", experimental_delegates=[load_delegate({self.delegate.library!r}, {self.delegate.options!r})]"
            )
        return ".tflite", _SCRIPT.format(
            resolver=RESOLVERS[self.kernels].name,
            imports=imports,
            delegates=delegates,
            threads=self.threads,
            ends=_ENDS_BY_SIGNATURE if self.converter else _ENDS_IN_ORDER,
        )

    def _model(self, graph: opcert.Graph) -> Model:
        return self.converter.model_of(graph, self.kernels) if self.converter else model_of(graph, self.kernels)

    def _program(self, model: Model) -> Program:
        return DelegatedProgram(model, self.delegate, self.threads) if self.delegate else Program(model, self.threads)


def _converter(threads: int) -> "Converter":
    try:
        from opcert_backends.litert.converter import Converter
    except ModuleNotFoundError as error:
        if error.name != "tensorflow":
            raise
        advice = "Install the extra opcert[tensorflow]; in a checkout: pip install '.[tensorflow]'"
        raise opcert.OpcertError(f"converter=true needs TensorFlow, which is not installed.\n  {advice}") from None
    return Converter(threads)
