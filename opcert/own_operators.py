"""The argument `operators`, and what commands need to know of the operators that it brings."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial, wraps
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

import numpy as np

from opcert_core.acceptance import accepted
from opcert_core.case import Case
from opcert_core.errors import OpcertError
from opcert_core.graph import Graph
from opcert_core.interval import Interval, distance
from opcert_core.places import Problem
from opcert_core.profile import Profile
from opcert_reference.own.choice import Choice, Modules, choosing, chosen, is_own
from opcert_runner.supply import Supply

P = ParamSpec("P")
R = TypeVar("R")


@contextmanager
def using_operators(modules: Modules | None) -> Iterator[None]:
    """Modules that are named are loaded at once, so that a fault in one is reported before any work is done."""
    with choosing(Choice.of(modules)):
        if chosen().sources:
            from opcert_reference.own.loading import load

            load(chosen())
        yield


def takes_operators(function: Callable[P, R]) -> Callable[P, R]:
    """Use a function's keyword argument `operators` while it runs."""

    @wraps(function)
    def call(*args: P.args, **kwargs: P.kwargs) -> R:
        modules: Any = kwargs.get("operators")
        with using_operators(modules):
            return function(*args, **kwargs)

    return call


def loading_failures() -> list[str]:
    """Of the installed modules."""
    from opcert_reference.own.loading import load

    return list(load(chosen()).failures.values())


def backend_options(backend: object, options: Mapping[str, Any] | None, *, elsewhere: bool = False) -> dict[str, Any]:
    """The `reference` backend is told of the chosen modules, by their whole paths if it runs `elsewhere`."""
    sources = [str(Path(one).resolve()) if elsewhere and Path(one).exists() else one for one in chosen().sources]
    return ({"operators": sources} if backend == "reference" and sources else {}) | dict(options or {})


def check_named(supply: Supply) -> None:
    """Refuse archives that the modules which were named no longer give. Without one, the archive is the authority."""
    if not chosen().sources:
        return
    from opcert_reference.own.loading import load

    loaded = load(chosen()).operators
    if any(op in loaded for manifest in supply.manifests.values() for op in manifest.ops):
        for entry in supply:
            if any(op in loaded for op in entry.heading.ops):
                check_current(entry.load(), entry.archive.manifest.profile)


def check_current(case: Case, profile: str) -> None:
    """Refuse a case of a user's operator that is not loaded, or that has been edited to judge it in another way."""
    own = list(filter(is_own, case.ops))
    if not own:
        return
    from opcert_reference.definition.registry import all_operators, why_unknown

    for op in own:
        if op not in all_operators():
            raise OpcertError(f"{case.id}: {why_unknown(op)}")
    if not all(_is_current(one, Profile.named(profile)) for one in (case, case.control) if one):
        raise OpcertError(f"{case.id}: {' or '.join(own)} has changed since this archive was made; generate it again")


def _is_current(case: Case, profile: Profile) -> bool:
    from opcert_reference.definition.constraints import Invalid, Undefined
    from opcert_reference.definition.registry import find_operator
    from opcert_reference.definition.tracing import bounds_of

    for run in case.runs:
        try:
            for node in case.work.nodes if isinstance(case.work, Graph) else [case.work]:
                signature = find_operator(node.op).signature
                if list(node.inputs) != signature.order(node.inputs):
                    return False
                if any(one.name not in node.attrs for one in signature.attributes):
                    return False
            now = [bound.interval for bound in bounds_of(case.work, run.inputs, case.tags, profile)]
        except OpcertError:
            raise
        except Invalid:
            now = []  # as an invalid case has
        except (Undefined, Problem):
            return False
        if len(now) != len(run.intervals) or not all(map(_agree, run.intervals, now)):
            return False
    return True


def _agree(stored: Interval, now: Interval) -> bool:
    """The last bit of a float64 result may differ between machines, so there only the widths must agree."""
    if not accepted([stored], [now.expected]):
        return False
    if now.expected.dtype != np.float64:
        return all(map(partial(np.array_equal, equal_nan=True), stored.ends, now.ends))
    with np.errstate(all="ignore"):
        change = np.abs(distance(*stored.ends) - distance(*now.ends))
        noise = np.spacing(np.maximum(*map(np.abs, now.ends))) + 1e-9 * distance(*now.ends)
        return not np.any(change > noise)
