"""How much a spec, a baseline or an archive may ask for. Each limit lies above real use, and `--limit` raises it."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import asdict, dataclass, replace
from functools import partial, wraps
from numbers import Real
from typing import Any, ParamSpec, TypeVar

from opcert_core.errors import OpcertError, unknown

P = ParamSpec("P")
R = TypeVar("R")

DEEPEST = 100
"""Values are walked by recursion, so `depth` cannot be raised for ever."""

_UNITS = {"depth": "levels of nesting", "cost": "steps", "text": "bytes of text", "unpacked": "unpacked bytes"}


@dataclass(frozen=True)
class Limits:
    points: int = 1_000_000
    """In one grid, before `where` leaves any out."""
    elements: int = 2**26
    """In the inputs of one case, over all its runs."""
    bytes: int = 3 * 2**30
    """Of the memory that generating one case takes, or of the tensors that are read for one."""
    nodes: int = 100_000
    """In one graph."""
    depth: int = 40
    """Of lists, mappings and names, one inside another."""
    values: int = 2_000_000
    """That the aliases of a file, or the names of a grid, expand to."""
    cost: int = 5_000_000
    """The items that one expression makes or goes through."""
    text: int = 2**26
    """What is parsed in one piece: a YAML file, a manifest, the line of a case, a zip's list of members."""
    unpacked: int = 2**35
    """All the members of one archive."""
    leak: int = 2**30
    """The bytes by which a worker may grow after its first case. Then it is replaced, and no verdict changes."""

    def excess(self, name: str, amount: int, *, or_more: bool = False) -> str | None:
        """The cause to report if `amount` is over the limit called `name`. Counting stopped early if `or_more`."""
        limit = getattr(self, name)
        if amount <= limit:
            return None
        unit = _UNITS.get(name, name)
        if or_more or amount >= 2**63:
            return f"more than the limit of {limit:,} {unit}; raise it with --limit {name}=N"
        return f"{amount:,} {unit} are over the limit of {limit:,}; raise it with --limit {name}={amount}"


_IN_FORCE = ContextVar("limits", default=Limits())  # noqa: B039  (it is frozen)


def in_force() -> Limits:
    return _IN_FORCE.get()


@contextmanager
def limited(changes: Mapping[str, int] | None) -> Iterator[None]:
    """Change some limits for the block, in this thread alone."""
    known = vars(in_force())
    for name, value in (changes or {}).items():
        if name not in known:
            raise OpcertError(unknown("limit", name, known))
        if not isinstance(value, Real) or not value >= 1:
            raise OpcertError(f"the limit {name} must be a number above 0, not {value!r}")
        if name == "depth" and value > DEEPEST:
            raise OpcertError(f"the limit depth can be at most {DEEPEST}")
    token = _IN_FORCE.set(replace(in_force(), **(changes or {})))
    try:
        yield
    finally:
        _IN_FORCE.reset(token)


def takes_limits(function: Callable[P, R]) -> Callable[P, R]:
    """Put a function's keyword argument `limits` in force while it runs."""

    @wraps(function)
    def call(*args: P.args, **kwargs: P.kwargs) -> R:
        changes: Any = kwargs.get("limits")
        with limited(changes):
            return function(*args, **kwargs)

    return call


def carrying_limits(function: Callable[..., R]) -> Callable[..., R]:
    """`function`, under the limits now in force even when another process calls it."""
    return partial(_call_under, asdict(in_force()), function)


def _call_under(limits: Mapping[str, int], function: Callable[..., R], *args: Any) -> R:
    with limited(limits):
        return function(*args)
