"""A rewrite: a pattern, what takes its place, and the guards without which that is wrong."""

import importlib
import inspect
import pkgutil
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import TypeVar

import numpy as np

from opcert_core.dtypes import float_format, is_float
from opcert_core.places import Problem
from opcert_reference.definition.constraints import Invalid, Undefined
from opcert_strength.graphs.patterns import Pattern, parse
from opcert_strength.graphs.terms import Declined, Term

B = TypeVar("B", bound=Callable[..., Term])

SHARED_GUARDS = {
    "other_reader": "an inner value that another node reads too",
    "output": "an inner value that is returned too",
    "constant": "an input in place of the constant, and a second run",
    "shape": "an operand that broadcasts the result to a larger shape or rank",
}
"""Those that many rewrites have, each with the kind of case that breaks it."""
INNER = ("other_reader", "output")
"""For a rewrite that does away with the inner values of its pattern."""


@dataclass
class Match:
    """One attempt at a rewrite."""

    root: Term
    before: Sequence[Term] = ()
    """The terms that are computed before it."""
    left_out: str | None = None
    first_run: Mapping[tuple[str, int], Term] = field(default_factory=dict)
    """By name and index. Empty in the first run itself."""
    is_breached: bool = False
    """Leaving the guard out has made a difference."""
    overwritten: dict[Term, Term] = field(default_factory=dict)
    """What later nodes find in the place of other terms than the root."""
    overwritten_outputs: dict[Term, Term] = field(default_factory=dict)
    """What the caller finds in their place."""

    def heeds(self, guard: str) -> bool:
        """For a guard that is a step of the rewrite, such as carrying an attribute over."""
        self.is_breached |= guard == self.left_out
        return guard != self.left_out

    def guard(self, guard: str, holds: object) -> None:
        need(holds or not self.heeds(guard))

    def constant(self, term: Term) -> Term:
        """Without the guard `constant`, an input is taken for what it was in the first run."""
        self.guard("constant", term.is_constant)
        return term if term.is_constant else term.literal(self.earlier(term).value)

    def earlier(self, term: Term) -> Term:
        need((term.name, term.index) in self.first_run)
        return self.first_run[term.name, term.index]

    def number(self, term: Term) -> float:
        """A constant's one value. Without the guard `uniform`, its first."""
        values = self.constant(term).value.ravel()
        need(values.size)
        self.guard("uniform", (values == values[0]).all())
        return float(values[0])

    def expect(self, guard: str, found: float, ideal: float) -> None:
        """Guard that a constant of the pattern is the ideal one, as nearly as its type allows."""
        need(is_float(self.root.dtype))
        self.guard(guard, abs(found - ideal) <= float_format(self.root.dtype).unit * abs(ideal))

    def gain(self, product: Term | None, by: Term | None) -> float:
        """By how much `x * by` or `x / by` scales. 1 if the pattern has matched without it."""
        if product is None or by is None:
            return 1.0
        need(product.op == "mul" or (by is product.args[1] and self.number(by)))
        return self.number(by) if product.op == "mul" else 1 / self.number(by)


def need(condition: object) -> None:
    """For what belongs to the pattern, and is no guard that could be left out."""
    if not condition:
        raise Declined


@dataclass(frozen=True)
class Rewrite:
    name: str
    subject: str
    story: str
    pattern: Pattern
    guards: Mapping[str, str]
    """Each with the kind of case that exposes its absence."""
    body: Callable[..., Term]
    parameters: tuple[str, ...]

    def attempts(self, blank: Callable[[], Match]) -> Iterator[tuple[Match, Term]]:
        """What would replace the root, for each way in which the pattern matches and the guards hold."""
        for names in self.pattern.matches(blank().root, {}):
            match = blank()
            try:
                with np.errstate(all="ignore"):
                    made = self.body(match, *map(names.get, self.parameters))
                if "shape" in self.guards:
                    match.guard("shape", made.shape == match.root.shape)
            except (Declined, Invalid, Undefined, Problem):  # an optimizer drops a node that it cannot build
                continue
            yield match, made


_REWRITES: dict[str, Rewrite] = {}


def rewrite(pattern: str, *shared: str, **guards: str) -> Callable[[B], B]:
    """Register a function from a `Match` and the terms that the pattern names to the term that replaces the root.

    Each guard that is listed gives one planted fault. The function may have further guards.
    """

    def register(body: B) -> B:
        needs = guards | {name: SHARED_GUARDS[name] for name in shared}
        parameters = tuple(inspect.signature(body).parameters)[1:]
        subject = body.__module__.rpartition(".")[2]
        made = Rewrite(body.__name__, subject, inspect.getdoc(body) or "", parse(pattern), needs, body, parameters)
        if _REWRITES.setdefault(made.name, made) is not made:
            raise ValueError(f"two rewrites are called {made.name}")
        return body

    return register


@cache
def all_rewrites() -> Mapping[str, Rewrite]:
    package = importlib.import_module("opcert_strength.graphs.rewrites")
    for module in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
        importlib.import_module(module.name)
    return dict(sorted(_REWRITES.items(), key=lambda item: item[1].subject))


@cache
def rewrites_at(op: str) -> tuple[Rewrite, ...]:
    return tuple(one for one in all_rewrites().values() if op in one.pattern.roots)
