"""Many models in few modules, although a module fails as a whole if one of its functions is bad."""

import math
import re
from collections.abc import Callable, Iterator, Mapping, Sequence

from onnx import ModelProto

import opcert
from opcert_backends.iree.compiler import Failure, compile_module
from opcert_backends.iree.importing import module_of
from opcert_backends.iree.isolation import IsolatedModule

# A module costs as much as two or three functions, and one that fails late is compiled again.
_MOST_FUNCTIONS = 11
# The front end can loop for ever. A try that is only slow is halved too, which changes no verdict.
_FRONT_END_SECONDS = 2
_NAME = re.compile(r"opcert_node_\d+")


def function_name(number: int) -> str:
    return f"opcert_node_{number}"


def compile_together(models: Mapping[str, ModelProto], flags: Sequence[str]) -> dict[str, bytes]:
    """The program that holds each function, for those that compile beside others. Keys come from `function_name`."""

    def module(names: Sequence[str]) -> bytes:
        return module_of({name: models[name] for name in names})

    def converted(names: Sequence[str]) -> bytes:
        return compile_module(module(names), [*flags, "--compile-to=input"], _FRONT_END_SECONDS)

    def built(names: Sequence[str]) -> bytes:
        program = compile_module(module(names), flags)
        try:
            IsolatedModule(program)  # loading computes the constant expressions of every function
        except (opcert.Crashed, opcert.Rejected, opcert.Unsupported) as error:
            raise Failure(1, str(error)) from error
        return program

    # Most bad functions fail in the front end, where a try is cheap.
    fit = [name for names, _ in sifted(list(models), converted) for name in names]
    count = math.ceil(len(fit) / _MOST_FUNCTIONS)
    groups = (fit[len(fit) * index // count : len(fit) * (index + 1) // count] for index in range(count))
    return {name: program for group in groups for names, program in sifted(group, built) for name in names}


def sifted(names: Sequence[str], step: Callable[[Sequence[str]], bytes]) -> Iterator[tuple[Sequence[str], bytes]]:
    """Groups of two or more functions that pass `step` together, each with its result.

    A failure drops the functions that its diagnostics name. If they name none, as after a crash, the group is halved.
    """
    if len(names) < 2:
        return
    try:
        yield names, step(names)
    except Failure as failure:
        blamed = _blamed(failure.diagnostics)
        rest, half = [name for name in names if name not in blamed], len(names) // 2
        for group in [rest] if len(rest) < len(names) else [names[:half], names[half:]]:
            yield from sifted(group, step)


def _blamed(diagnostics: str) -> set[str]:
    """A line that names several functions is about code that they share."""
    lines = (line for line in diagnostics.splitlines() if "error: " in line or line.startswith(">>>"))  # the linker's
    return {name for names in map(set, map(_NAME.findall, lines)) if len(names) == 1 for name in names}
