"""Which function lowers each operator.

A lowering is traced with, as keywords, each operand that is present and each attribute. It returns the output, or a
sequence of them.
"""

from collections.abc import Callable, Mapping

import jax
from jax import Array

import opcert
from opcert_backends.lowerings import Lowerings, is_quantized

LOWERINGS = Lowerings("opcert_backends.jax.operators")
lowering, calls = LOWERINGS.register, LOWERINGS.calls


def lower(node: opcert.Node) -> Callable[[Mapping[str, Array]], list[Array]]:
    """A function of the run-time operands, for `jit`. It closes over the constants, so XLA compiles them in."""
    if is_quantized(node):
        raise opcert.Unsupported("JAX has no quantized tensors")
    build = LOWERINGS.find(node.op)
    # As NumPy arrays, constants would be added and indexed by NumPy.
    constants = {name: jax.device_put(spec.value) for name, spec in node.inputs.items() if spec.value is not None}

    def function(arguments: Mapping[str, Array]) -> list[Array]:
        operands = {**constants, **arguments}
        outputs = build(**{name: operands[name] for name in node.inputs}, **node.attrs)
        return list(outputs) if isinstance(outputs, list | tuple) else [outputs]

    return function
