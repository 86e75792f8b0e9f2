"""The argument `operators`, and what commands need to know of the operators that it brings."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import wraps
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

from opcert_core.acceptance import accepted
from opcert_core.case import Case
from opcert_core.errors import OpcertError
from opcert_core.profile import Profile
from opcert_reference.own.choice import Choice, Modules, choosing, chosen, is_own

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


def check_current(case: Case, profile: str) -> None:
    """Refuse a case of a user's operator that is not loaded, or that has been edited to give another result."""
    if not is_own(case.op):
        return
    from opcert_reference.definition.constraints import Invalid, Undefined
    from opcert_reference.definition.evaluation import call_for, evaluate
    from opcert_reference.definition.registry import all_operators, why_unknown

    if case.op not in all_operators():
        raise OpcertError(f"{case.id}: {why_unknown(case.op)}")
    valid = case.control or case
    for run in valid.runs:
        try:
            bounds = evaluate(call_for(valid.node, run.inputs, valid.tags, Profile.named(profile)))
        except OpcertError:
            raise
        except (Invalid, Undefined, ValueError, KeyError):
            bounds = ()
        if not accepted(run.intervals, [bound.interval.expected for bound in bounds]):
            raise OpcertError(f"{case.id}: {case.op} has changed since this archive was made; generate it again")
