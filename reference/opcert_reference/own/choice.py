"""Which modules of operators the user has named. A spec or an archive has no say in that.

This imports nothing of the reference, so that a run which never needs it does not pay for it.
"""

import os
import secrets
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import partial
from types import ModuleType
from typing import Any, Self, TypeAlias, TypeVar

from opcert_core.errors import OpcertError
from opcert_core.paths import PathName

R = TypeVar("R")

Modules: TypeAlias = PathName | ModuleType | Iterable[PathName | ModuleType]


@dataclass(frozen=True)
class Choice:
    sources: tuple[str, ...] = ()
    """Files and names of modules, besides those that are installed."""
    token: str = field(default_factory=secrets.token_hex)
    """Each process reads the modules once for each token, so a new choice sees them as they are now."""

    @classmethod
    def of(cls, modules: Modules | None) -> Self:
        if modules is None:
            return cls()
        several = isinstance(modules, Iterable) and not isinstance(modules, str | bytes)
        return cls(tuple(map(_source, modules if several else [modules])))  # type: ignore[arg-type]

    def bind(self, function: Callable[..., R]) -> Callable[..., R]:
        """`function` under this choice, whichever thread or process calls it."""
        return partial(_call_under, self, function)


_INSTALLED = Choice()
_CHOSEN = ContextVar("operators", default=_INSTALLED)


def chosen() -> Choice:
    return _CHOSEN.get()


@contextmanager
def choosing(choice: Choice) -> Iterator[None]:
    """For the block, in this thread alone."""
    token = _CHOSEN.set(choice)
    try:
        yield
    finally:
        _CHOSEN.reset(token)


def is_own(op: str) -> bool:
    """No standard operator has a dot in its name."""
    return "." in op


def _call_under(choice: Choice, function: Callable[..., R], *args: Any) -> R:
    with choosing(choice):
        return function(*args)


def _source(module: object) -> str:
    if isinstance(module, str | os.PathLike):
        return os.fsdecode(module)
    if isinstance(module, ModuleType) and module.__dict__.get("__file__"):
        return module.__name__ if "." in module.__name__ else str(module.__file__)
    raise OpcertError(f"`operators` takes Python files, modules and their names, not {module!r}")
