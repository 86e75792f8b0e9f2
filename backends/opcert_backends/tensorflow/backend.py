"""The plugin: its options, and how a node is put to TensorFlow."""

import platform
from typing import Any

import numpy as np
import tensorflow as tf
from numpy.typing import NDArray
from tensorflow.python.eager import context
from tensorflow.python.util import _pywrap_util_port

import opcert
from opcert_backends.tensorflow.refusals import translated_refusals
from opcert_backends.tensorflow.registry import bind, composed
from opcert_backends.tensorflow.windows import decline_other_groups
from opcert_backends.threads import check_threads

_FUNCTIONS_PER_CONTEXT = 200


class TensorFlow(opcert.Backend):
    """TensorFlow on the CPU, with `threads` for each operator.

    A case runs eagerly or, if it hides a dimension or a rank, as a `tf.function` with that input signature. With `xla`,
    every case is a `tf.function` that XLA must compile whole.
    """

    def __init__(self, xla: bool = False, threads: int = 1) -> None:
        if not isinstance(xla, bool):
            raise opcert.OpcertError(f"xla must be true or false, not {xla!r}")
        self.xla = xla
        check_threads(threads)
        self.threads = threads
        self._functions = 0
        tf.debugging.disable_traceback_filtering()  # the last frame tells TensorFlow's refusals from our mistakes
        _configure_context(self.threads)

    def compile(self, node: opcert.Node) -> opcert.Kernel:
        lowered = bind(node, self.xla)
        variables = {name: spec for name, spec in node.inputs.items() if spec.value is None}

        def compute(*arguments: tf.Tensor) -> list[tf.Tensor]:
            given = dict(zip(variables, arguments, strict=True))
            operands = {name: given[name] if name in given else tf.constant(x.value) for name, x in node.inputs.items()}
            return lowered(operands)

        function = compute
        if self.xla or any(spec.shape is None or None in spec.shape for spec in variables.values()):
            self._count_function()
            signature = [tf.TensorSpec(spec.shape, spec.dtype) for spec in variables.values()]
            with translated_refusals():
                traced = tf.function(compute, input_signature=signature, autograph=False, jit_compile=self.xla)
                function = traced.get_concrete_function()

        def run(inputs: dict[str, NDArray[Any]]) -> list[NDArray[Any]]:
            decline_other_groups(node, inputs)
            arguments = [tf.constant(inputs[name]) for name in variables]
            with translated_refusals():
                return [np.asarray(output.numpy()) for output in function(*arguments)]

        return run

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

    def _count_function(self) -> None:
        """A context keeps all that XLA has compiled, and has no call to drop it, so it is replaced now and then."""
        self._functions += 1
        if self.xla and self._functions % _FUNCTIONS_PER_CONTEXT == 0:
            context._reset_context()
            _configure_context(self.threads)


def _configure_context(threads: int) -> None:
    try:
        tf.config.set_visible_devices([], "GPU")
        tf.config.threading.set_intra_op_parallelism_threads(threads)
        tf.config.threading.set_inter_op_parallelism_threads(1)
    except RuntimeError as error:
        raise opcert.OpcertError(f"TensorFlow already runs in this process with other settings: {error}") from error
