"""Models that TensorFlow's converter writes, and rewrites on the way. Only this module needs TensorFlow."""

import re
from dataclasses import replace

import opcert
from opcert_backends.litert.model import Model, Proviso, Target
from opcert_backends.litert.outline import outline
from opcert_backends.tensorflow.computation import Computation
from opcert_backends.tensorflow.context import configure_context
from opcert_backends.tensorflow.refusals import translated_refusals
from opcert_backends.tensorflow.registry import composed

# isort: split
# After the TensorFlow plugin, which sets the variables that TensorFlow reads when it is imported.
import tensorflow as tf
from tensorflow.lite.python.convert_phase import ConverterError

_NO_BUILTIN = re.compile(r"'tf\.(\w+)' op is neither a custom op nor a flex op")
_COMPLAINT = re.compile(r"error: (.+)")


class Converter:
    """The converter with its default settings: builtin operators alone, and no quantization."""

    version = f"tensorflow {tf.__version__}"

    def __init__(self, threads: int) -> None:
        configure_context(threads)

    def composed(self, node: opcert.Node) -> bool:
        """What the converter itself builds from several builtins is under test, and so is not composed."""
        return composed(node, xla=False)

    def model_of(self, graph: opcert.Graph, kernels: Target) -> Model:
        if any(node.quantized for node in graph.nodes):
            raise opcert.Unsupported("the converter is given no quantized tensors: it chooses their scales itself")
        computation = Computation(graph, xla=False)
        model = outline(_converted(computation), kernels, list(computation.fed))
        return replace(model, provisos=[Proviso(computation.demand_same_meaning, tuple(model.inputs.values()))])


def _converted(computation: Computation) -> bytes:
    def named_outputs(*arguments: tf.Tensor) -> dict[str, tf.Tensor]:
        return {f"output{number}": output for number, output in enumerate(computation(*arguments))}

    with translated_refusals():
        function = tf.function(named_outputs, computation.signature(), autograph=False).get_concrete_function()
    try:
        # With a module, the function takes the way of a SavedModel, as users' models do.
        return bytes(tf.lite.TFLiteConverter.from_concrete_functions([function], tf.Module()).convert())
    except ConverterError as error:
        if lacking := _NO_BUILTIN.search(str(error)):
            raise opcert.Unsupported(f"the converter has no builtin for this {lacking[1]}") from error
        complaint = _COMPLAINT.search(str(error))
        raise opcert.Rejected(f"the converter: {complaint[1] if complaint else error}") from error
