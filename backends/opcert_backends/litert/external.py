"""A vendor's external delegate, and programs that run on it or not at all."""

import ctypes
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ai_edge_litert.interpreter import Interpreter, load_delegate

import opcert
from opcert_backends.litert.delegation import fully_delegated
from opcert_backends.litert.interpreter import RESOLVERS, Shapes, allocate
from opcert_backends.litert.model import Model
from opcert_backends.litert.program import Program, model_file
from opcert_backends.litert.refusals import refusals

_ENTRY_POINTS = ("tflite_plugin_create_delegate", "tflite_plugin_destroy_delegate")


class ExternalDelegate:
    """A shared library, as a file or as a name for the system's loader, and the options that it is given."""

    def __init__(self, library: str, options: Mapping[str, str]) -> None:
        self.library = str(Path(library).absolute()) if Path(library).exists() else library
        self.options = dict(options)
        self.create()

    def create(self) -> Any:
        """A new instance. A delegate may keep state for one model, so none serves two."""
        try:
            # LiteRT finds these faults too, but then prints a traceback from its finalizer.
            loaded = ctypes.CDLL(self.library)
            for name in _ENTRY_POINTS:
                getattr(loaded, name)
            return load_delegate(self.library, self.options)
        except (AttributeError, OSError, ValueError) as error:
            cause = str(error).removeprefix(f"Failed to load delegate from {self.library}\n") or "it gives no reason"
            raise opcert.OpcertError(f"the delegate {self.library} does not load: {cause}") from error


class DelegatedProgram(Program):
    """Only what the delegate itself computes or refuses gets a verdict."""

    def __init__(self, model: Model, delegate: ExternalDelegate, threads: int) -> None:
        self._delegate = delegate
        super().__init__(model, threads)

    def _load(self, shapes: Shapes) -> Interpreter:
        content = model_file(self._model, shapes)
        with refusals(self._model):
            interpreter = Interpreter(
                model_content=content,
                num_threads=self._threads,
                experimental_delegates=[self._delegate.create()],
                experimental_op_resolver_type=RESOLVERS["delegate"],
            )
            self._demand_delegation(interpreter)
            self._allocate(interpreter, shapes)
        self._shapes = shapes
        return interpreter

    def _allocate(self, interpreter: Interpreter, shapes: Shapes) -> None:
        allocate(interpreter, shapes)
        # After a resize, LiteRT asks a delegate of static shapes again, and it may now decline.
        self._demand_delegation(interpreter)

    def _demand_delegation(self, interpreter: Interpreter) -> None:
        if not fully_delegated(self._model, interpreter):
            raise opcert.Unsupported("the delegate leaves it to the builtin kernels")
