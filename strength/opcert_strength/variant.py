"""Honest variants: correct kernels, written as real runtimes write them. Every one must pass every case."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import TypeAlias, TypeVar

import numpy as np

from opcert_core.dtypes import Array
from opcert_reference.definition.record import Call
from opcert_strength.discovery import import_catalogue

Variant: TypeAlias = Callable[[Call], Array | Sequence[Array] | None]
"""Computes from `call.inputs`, and returns the output in its dtype. None means that this call is not for it."""

V = TypeVar("V", bound=Variant)

_VARIANTS: dict[str, dict[str, Variant]] = defaultdict(dict)


def honest(*ops: str, name: str | None = None) -> Callable[[V], V]:
    """Register a variant of some operators, by default under its function's name."""

    def register(variant: V) -> V:
        for op in ops:
            _VARIANTS[op][name or variant.__name__] = variant
        return variant

    return register


@cache
def all_variants() -> Mapping[str, Mapping[str, Variant]]:
    """By operator, then by name."""
    import_catalogue()
    return dict(_VARIANTS)


def honest_outputs(call: Call) -> Iterator[tuple[str, list[Array]]]:
    """The name and the outputs of each variant that applies to `call`."""
    for name, variant in all_variants().get(call.operator.name, {}).items():
        if (outputs := outputs_of(variant, call)) is not None:
            yield name, outputs


def outputs_of(variant: Variant, call: Call) -> list[Array] | None:
    with np.errstate(all="ignore"):
        result = variant(call)
    return None if result is None else list(map(np.asarray, result if isinstance(result, list | tuple) else [result]))
