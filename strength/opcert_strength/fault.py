"""Planted faults: the ways in which real kernels go wrong, each written once.

A fault is planted wherever it has a witness. Those of a generic fault, which has `probes`, are found by trial.
"""

import inspect
from collections import ChainMap
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias, TypeVar

import numpy as np

from opcert_core.dtypes import Array
from opcert_reference.definition.record import Operator
from opcert_strength.discovery import import_catalogue
from opcert_strength.probes import Probes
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
    probes: Probes | None = None
    """Where to look for a witness in any operator."""
    every_dtype: bool = False
    """Whether to look in each of the operator's dtypes, or only in its main one."""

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


Maker: TypeAlias = Callable[[Operator], Iterable[Fault]]

_FAULTS: dict[str, Fault] = {}
_MAKERS: list[Maker] = []


def fault(
    kind: Kind,
    *,
    needs: str,
    name: str | None = None,
    story: str | None = None,
    probes: Probes | None = None,
    every_dtype: bool = False,
) -> Callable[[K], K]:
    """Register a faulty kernel, by default under its function's name and with its docstring as the story."""

    def register(kernel: K) -> K:
        told = story or inspect.getdoc(kernel) or ""
        planted = Fault(name or kernel.__name__, kind, told, needs, kernel, probes, every_dtype)
        if _FAULTS.setdefault(planted.name, planted) is not planted:
            raise ValueError(f"two faults are called {planted.name}")
        return kernel

    return register


def for_each_operator(maker: Maker) -> Maker:
    """Register a function that makes faults from an operator's signature, such as one for each attribute."""
    _MAKERS.append(maker)
    return maker


def faults_of(operator: Operator) -> Mapping[str, Fault]:
    """The faults that could be planted in an operator, by name."""
    import_catalogue()
    return ChainMap({one.name: one for maker in _MAKERS for one in maker(operator)}, _FAULTS)
