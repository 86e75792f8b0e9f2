"""Planted faults: the ways in which real kernels go wrong, each written once.

Which operators and dtypes a fault is planted in is said by its witnesses.
"""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import TypeAlias, TypeVar

import numpy as np

from opcert_core.dtypes import Array
from opcert_strength.discovery import import_catalogue
from opcert_strength.trial import Trial

Outputs: TypeAlias = Array | Sequence[Array] | None
"""What the faulty kernel returns, or None where its fault lies dormant. A lone array is the first output."""

K = TypeVar("K", bound=Callable[[Trial], Outputs])


class Kind(StrEnum):
    TAIL = "tail"
    SIZE = "size"
    ACCUMULATOR = "accumulator"
    INTEGER = "integer"
    SPECIAL_VALUE = "special value"
    CANCELLATION = "cancellation"
    ROUNDING = "rounding"
    ZERO_POINT = "zero point"
    WINDOW = "window"
    ATTRIBUTE = "attribute"
    FAST_PATH = "fast path"
    CORNER = "corner"
    STATE = "state"


@dataclass(frozen=True)
class Fault:
    name: str
    kind: Kind
    story: str
    """What the kernel does wrong."""
    needs: str
    """The kind of case that exposes it."""
    kernel: Callable[[Trial], Outputs]

    def outputs(self, trial: Trial) -> list[Array] | None:
        """None where the fault lies dormant, and also where its own code raises, since that proves nothing."""
        try:
            with np.errstate(all="ignore"):
                result = self.kernel(trial)
        except Exception:
            return None
        if result is None:
            return None
        outputs = result if isinstance(result, list | tuple) else [result, *trial.right[1:]]
        arrays = [np.asarray(output) for output in outputs]
        # An output of another type is a slip in the fault's code, not a kernel's wrong result.
        return arrays if [array.dtype for array in arrays] == [array.dtype for array in trial.right] else None


_FAULTS: dict[str, Fault] = {}


def fault(kind: Kind, *, needs: str, name: str | None = None, story: str | None = None) -> Callable[[K], K]:
    """Register a faulty kernel, by default under its function's name and with its docstring as the story."""

    def register(kernel: K) -> K:
        planted = Fault(name or kernel.__name__, kind, story or inspect.getdoc(kernel) or "", needs, kernel)
        if _FAULTS.setdefault(planted.name, planted) is not planted:
            raise ValueError(f"two faults are called {planted.name}")
        return kernel

    return register


@cache
def all_faults() -> Mapping[str, Fault]:
    import_catalogue()
    return _FAULTS
