"""The plugin: its options, and how a graph is put to TensorFlow."""

import platform
from collections.abc import Callable
from typing import Any

import numpy as np
import tensorflow as tf
from numpy.typing import NDArray
from tensorflow.python.eager import context
from tensorflow.python.util import _pywrap_util_port

import opcert
from opcert_backends.tensorflow.computation import Computation
from opcert_backends.tensorflow.context import configure_context
from opcert_backends.tensorflow.refusals import translated_refusals
from opcert_backends.tensorflow.registry import composed
from opcert_backends.threads import check_threads

_FUNCTIONS_PER_CONTEXT = 200


class TensorFlow(opcert.Backend):
    """TensorFlow on the CPU, with `threads` for each operator.

    One operator runs eagerly. A graph, or a case that hides a dimension or a rank, is a `tf.function`, which Grappler
    rewrites. With `xla`, every case is a `tf.function` that XLA must compile whole.
    """

    def __init__(self, xla: bool = False, threads: int = 1) -> None:
        if not isinstance(xla, bool):
            raise opcert.OpcertError(f"xla must be true or false, not {xla!r}")
        self.xla = xla
        check_threads(threads)
        self.threads = threads
        self._functions = 0
        configure_context(self.threads)

    def compile(self, node: opcert.Node) -> opcert.Kernel:
        is_dynamic = any(spec.shape is None or None in spec.shape for spec in node.inputs.values())
        return self._kernel(opcert.Graph.of(node), traced=self.xla or is_dynamic)

    def compile_graph(self, graph: opcert.Graph) -> opcert.Kernel:
        return self._kernel(graph, traced=True)

    def diagnose(self, graph: opcert.Graph, passes: Callable[[opcert.Kernel], bool]) -> str:
        if self.xla:
            verb = "passes" if passes(super().compile_graph(graph)) else "also fails"
            return f"It {verb} when XLA compiles each node apart."
        verb = "passes" if passes(self._kernel(graph, traced=False)) else "also fails"
        return f"It {verb} when it runs eagerly, without Grappler's rewrites."

    def composed(self, node: opcert.Node) -> bool:
        return composed(node, self.xla)

    def describe(self) -> dict[str, Any]:
        return {
            "tensorflow": tf.__version__,
            "device": f"CPU ({platform.machine()})",
            "xla": self.xla,
            "threads": self.threads,
            "onednn": _pywrap_util_port.IsMklEnabled(),
        }

    def _kernel(self, graph: opcert.Graph, traced: bool) -> opcert.Kernel:
        computation = Computation(graph, self.xla)
        function = self._traced(computation) if traced else computation

        def run(inputs: dict[str, NDArray[Any]]) -> list[NDArray[Any]]:
            computation.demand_same_meaning(*(inputs[name].shape for name in computation.fed))
            arguments = [tf.constant(inputs[name]) for name in computation.fed]
            with translated_refusals():
                return [np.asarray(output.numpy()) for output in function(*arguments)]

        return run

    def _traced(self, computation: Computation) -> Any:
        self._count_function()
        signature = computation.signature()
        with translated_refusals():
            function = tf.function(computation.__call__, signature, autograph=False, jit_compile=self.xla)
            return function.get_concrete_function()

    def _count_function(self) -> None:
        """A context keeps all that XLA has compiled, and has no call to drop it, so it is replaced now and then."""
        self._functions += 1
        if self.xla and self._functions % _FUNCTIONS_PER_CONTEXT == 0:
            context._reset_context()
            configure_context(self.threads)
