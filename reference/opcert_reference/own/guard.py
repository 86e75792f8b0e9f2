"""Hold a user's function to what a reference must do, each time that it is called."""

import copy
import inspect
import time
from collections.abc import Callable
from functools import update_wrapper
from typing import Any

import numpy as np

from opcert_core.backend import Rejected
from opcert_core.dtypes import NAMES, Array, is_float
from opcert_core.places import Problem
from opcert_reference.definition.constraints import Invalid, Undefined
from opcert_reference.own.blame import BrokenOperator, cause_of, place_of, place_raised
from opcert_reference.own.imports import Imports

REPEATING_SECONDS = 0.25
"""Calls are made twice, to see that they agree, until that has cost this much."""
NOISE = 1e-12
"""A BLAS may sum in an order that depends on where its operands lie in memory."""


class Guarded:
    """Stands for any function in the record of the operator `op`. Whatever goes wrong is put down to a user's line."""

    def __init__(self, op: str, function: Callable[..., Any], imports: Imports, place: str) -> None:
        update_wrapper(self, function)
        self._op, self._function, self._imports, self._place = op, function, imports, place

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        try:
            with self._imports.active():
                return self._function(*arguments, **keywords)
        except (Invalid, Undefined, MemoryError):
            raise
        except (Exception, SystemExit) as error:
            cause = f"raised {cause_of(error)}"
            if isinstance(error, ValueError) and "read-only" in str(error):
                cause = "must not change its operands; work on a copy"
            if isinstance(error, Problem):  # from a node in the body of a composite
                cause = f"has a fault: {error}"
            if isinstance(error, Rejected):
                cause += "; state what a backend must reject with opcert.require(condition, message)"
            raise self.broken(cause, place_raised(error, self._function.__module__)) from error

    def broken(self, cause: str, place: str | None = None) -> BrokenOperator:
        return BrokenOperator(f"{place or self._place}: {self._op} {cause}")


class GuardedFunction(Guarded):
    """Stands for the operator's own function. If it is `widened`, its result is the real one that a rule bounds."""

    def __init__(self, op: str, function: Callable[..., Any], imports: Imports, *, widened: bool) -> None:
        super().__init__(op, function, imports, place_of(function))
        parameters = inspect.signature(function).parameters
        self._lists = {name for name, one in parameters.items() if isinstance(one.default, list)}
        self._widened, self._repeating = widened, REPEATING_SECONDS

    def __call__(self, *operands: Array | None, **attrs: Any) -> Any:
        outputs = self._outputs(operands, attrs)
        if self._repeating > 0:
            started = time.process_time()
            again = self._outputs(operands, attrs)
            self._repeating -= time.process_time() - started
            if len(again) != len(outputs) or not all(map(_agree, outputs, again)):
                raise self.broken("gave two results for the same arguments; it must be deterministic")
        return outputs if len(outputs) > 1 else outputs[0]

    def _outputs(self, operands: tuple[Array | None, ...], attrs: dict[str, Any]) -> tuple[Array, ...]:
        values = {name: copy.deepcopy(one) if name in self._lists else _tuples(one) for name, one in attrs.items()}
        result = super().__call__(*map(_read_only, operands), **values)
        outputs = result if isinstance(result, tuple | list) and result else [result]
        if any(one is not None and one.dtype == object for one in operands):  # a rule is looking for an overflow
            return tuple(np.array(output, object) for output in outputs)
        for output in outputs:
            if not isinstance(output, np.ndarray | np.generic):
                what = "None" if output is None else f"a Python {type(output).__name__}"
                what = what if output is result else f"{what} in a {type(result).__name__}"
                raise self.broken(f"returned {what}; it must return a NumPy array, or a tuple of them")
            if output.dtype not in NAMES:
                raise self.broken(f"returned an array of {output.dtype}, which is not a dtype that opcert has")
            if self._widened and np.result_type(operands[0]) == np.float64 and output.dtype != np.float64:
                advice = "only opcert.exact takes a result of another dtype"
                raise self.broken(f"returned {output.dtype} for float64 operands; {advice}")
        return tuple(map(np.array, outputs))  # copies, since the function may write to its own array again


def _read_only(operand: Array | None) -> Array | None:
    if operand is None:
        return None
    view = np.asarray(operand).view()
    view.flags.writeable = False
    return view


def _tuples(value: Any) -> Any:
    """NumPy takes no list of axes."""
    return tuple(map(_tuples, value)) if isinstance(value, list | tuple) else value


def _agree(one: Array, other: Array) -> bool:
    if (one.dtype, one.shape) != (other.dtype, other.shape):
        return False
    if not is_float(one.dtype):
        return np.array_equal(one, other)
    one, other = one.astype(np.float64), other.astype(np.float64)
    largest = np.abs(one[np.isfinite(one)]).max(initial=0)
    return np.allclose(one, other, rtol=0, atol=NOISE * largest, equal_nan=True)
