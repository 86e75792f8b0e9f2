"""A model under `torch.compile`, with proof that compiled code gave each result."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import torch
from torch import Tensor
from torch._dynamo import exc, lookup_backend, maybe_mark_dynamic
from torch._inductor import config
from torch._inductor.exc import InvalidCxxCompiler

import opcert
from opcert_backends.torch.images import Value
from opcert_backends.torch.model import Model
from opcert_backends.torch.refusals import translated_refusals

_EAGER = "torch.compile would run it eagerly"


class Compiled:
    """Dynamo and Inductor with their defaults, but for `settings`, and `fullgraph`, so that no part runs eagerly.

    Dynamo still runs a whole function eagerly, and says nothing, if it is turned off, is told to suppress errors, or
    finds no operator in it. So the calls of what Inductor returns are counted.
    """

    def __init__(self, model: Model, inputs: Mapping[str, opcert.TensorSpec], settings: Mapping[str, bool]) -> None:
        torch.compiler.reset()  # all models share one code object, which Dynamo recompiles only a few times
        self._function = torch.compile(model, fullgraph=True, backend=self._inductor)
        self._inputs, self._settings = inputs, dict(settings)
        self._calls = 0

    def __call__(self, values: Mapping[str, Value], lists: Mapping[str, Any]) -> list[Value]:
        for name, (tensor, order) in values.items():
            if shape := self._inputs[name].shape:
                axes = enumerate(order or range(len(shape)))
                maybe_mark_dynamic(tensor, [place for place, axis in axes if axis is not None and shape[axis] is None])
        before = self._calls
        try:
            with config.patch(self._settings):  # Dynamo reads them too
                outputs: list[Value] = self._function(values, lists)
        except (exc.Unsupported, exc.UserError, exc.FailOnRecompileLimitHit) as error:
            cause = str(error).strip().partition("\n")[0]
            raise opcert.Unsupported(f"{_EAGER}: {cause}") from error
        except (exc.BackendCompilerFailed, exc.InternalTorchDynamoError) as error:  # neither refuses the arguments
            if isinstance(inner := getattr(error, "inner_exception", None), InvalidCxxCompiler):
                raise opcert.OpcertError(f"compile=true needs a C++ compiler: {inner}") from error
            raise
        except (IndexError, RuntimeError, ValueError) as error:
            if "found no compiled frames" in str(error):
                raise opcert.Unsupported(_EAGER) from error
            with translated_refusals():
                raise
        if self._calls == before:
            raise opcert.Unsupported(_EAGER)
        return outputs

    def _inductor(self, graph: torch.fx.GraphModule, examples: Sequence[Tensor]) -> Callable[..., Any]:
        with config.patch(compile_threads=1):  # or it starts a compiling process for each core
            compiled = lookup_backend("inductor")(graph, examples)

        def counted(*arguments: Tensor) -> Any:
            self._calls += 1
            return compiled(*arguments)

        return counted
