"""Loads a model into LiteRT's interpreter."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TypeAlias

from ai_edge_litert.interpreter import Interpreter, OpResolverType

from opcert_backends.litert.model import Target

Shapes: TypeAlias = Mapping[int, tuple[int, ...]]
"""The shapes to give the dynamic inputs, by tensor index."""

RESOLVERS = {
    "reference": OpResolverType.BUILTIN_REF,
    "optimized": OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES,
    "xnnpack": OpResolverType.BUILTIN,
    "default": OpResolverType.BUILTIN,
    "delegate": OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES,
}


def load(model: bytes, kernels: Target, shapes: Shapes, threads: int = 1) -> Interpreter:
    """An interpreter that is ready to be invoked."""
    with _silenced():
        interpreter = Interpreter(
            model_content=model, num_threads=threads, experimental_op_resolver_type=RESOLVERS[kernels]
        )
        allocate(interpreter, shapes)
    return interpreter


def allocate(interpreter: Interpreter, shapes: Shapes) -> None:
    for index, shape in shapes.items():
        interpreter.resize_tensor_input(index, shape)
    interpreter.allocate_tensors()


@contextmanager
def _silenced() -> Iterator[None]:
    """Drop what LiteRT logs to the standard error, since its Python API has no log level."""
    saved, sink = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    try:
        os.dup2(sink, 2)
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)
        os.close(sink)
