"""A compiled module, loaded into IREE's runtime in this process."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import iree.runtime as rt
import numpy as np
from numpy.typing import NDArray

import opcert

# The bindings raise built-in exceptions. Those that carry a status of the runtime have its code in their text.
_STATUS = re.compile(r"\b([A-Z]+(?:_[A-Z]+)*); ([^;\n]*)")


def driver(threads: int) -> str:
    return "local-sync" if threads == 1 else "local-task"


def runtime_flags(threads: int) -> list[str]:
    return [] if threads == 1 else [f"--task_topology_group_count={threads}"]


class Module:
    def __init__(self, program: bytes, threads: int) -> None:
        rt.flags.parse_flags(*runtime_flags(threads))
        self._config = config = rt.Config(driver(threads))
        with _translated_statuses():
            self._module = rt.VmModule.copy_buffer(config.vm_instance, program)
            self._context = rt.VmContext(config.vm_instance, [*config.default_vm_modules, self._module])

    def call(self, function: str, arguments: Sequence[NDArray[Any]]) -> list[NDArray[Any]]:
        device = self._config.device
        invoke = rt.FunctionInvoker(self._context, device, self._module.lookup_function(function))
        with _translated_statuses():
            results = invoke(*(rt.asdevicearray(device, array) for array in arguments))
            return [np.array(result.to_host()) for result in (results if isinstance(results, tuple) else [results])]


@contextmanager
def _translated_statuses() -> Iterator[None]:
    try:
        yield
    except (IndexError, RuntimeError, ValueError) as error:
        if status := _STATUS.search(str(error)):
            refusal = opcert.Unsupported if status[1] == "UNIMPLEMENTED" else opcert.Rejected
            raise refusal(f"{status[1]}: {status[2]}") from None
        raise
