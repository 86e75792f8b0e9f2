"""Planted faults of graphs: a rewrite with one of its guards left out."""

from collections.abc import Collection, Iterator
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from opcert_core.acceptance import accepted
from opcert_core.case import Case, Run
from opcert_core.dtypes import Array
from opcert_core.profile import Profile
from opcert_strength.graphs.rewrite import INNER, Match, all_rewrites, rewrites_at
from opcert_strength.graphs.terms import Machine, Term, recomputed, terms_of, upstream


class Unguarded(NamedTuple):
    rewrite: str
    guard: str


@cache
def all_faults() -> tuple[Unguarded, ...]:
    return tuple(Unguarded(name, guard) for name, rewrite in all_rewrites().items() for guard in rewrite.guards)


def exposed_by(case: Case, faults: Collection[Unguarded], profile: Profile) -> set[Unguarded]:
    """Those of `faults` that give a result outside the intervals if they are applied at one node of a graph case."""
    assert case.graph is not None
    caught: set[Unguarded] = set()
    first_run: dict[tuple[str, int], Term] = {}
    for run in case.runs:
        order, returned = terms_of(case.graph, run.inputs, Machine(frozenset(case.tags), profile))
        for place, root in enumerate(order):
            for rewrite in rewrites_at(root.op):
                for guard in rewrite.guards:
                    if (fault := Unguarded(rewrite.name, guard)) in faults and fault not in caught:
                        attempts = rewrite.attempts(partial(Match, root, order[:place], guard, first_run))
                        if _is_wrong(run, (_outputs(*one, order, returned) for one in attempts)):
                            caught.add(fault)
        first_run = first_run or {(term.name, term.index): term for term in order}
    return caught


def _is_wrong(run: Run, results: Iterator[list[Array] | None]) -> bool:
    """An exception, or an output of another type, is no catch: the fault's own code may be to blame."""
    dtypes = [one.dtype for one in run.expected]
    try:
        return any(one and [y.dtype for y in one] == dtypes and not accepted(run.intervals, one) for one in results)
    except Exception:
        return False


def _outputs(match: Match, made: Term, order: list[Term], returned: list[Term]) -> list[Array] | None:
    """None if the guard has made no difference."""
    lost = _lost(match, made) if match.left_out in INNER else {}
    if not (match.is_breached or lost):
        return None
    changed = {match.root: made} | match.overwritten | (lost if match.left_out == "other_reader" else {})
    outputs = match.overwritten_outputs | (lost if match.left_out == "output" else {})
    # What was computed before an overwriting keeps its value.
    now = recomputed(order if lost else order[len(match.before) :], changed)
    kept = changed.keys() - {match.root}
    return [outputs.get(one, one if one in kept else now.get(one, one)).stored for one in returned]


def _lost(match: Match, made: Term) -> dict[Term, Term]:
    """The inner values that nothing computes any more. One of the result's shape shares its buffer."""
    gone = set(upstream([match.root])) - {match.root, *upstream([made])}
    return {
        one: made if (one.shape, one.dtype) == (made.shape, made.dtype) else one.literal(np.zeros(one.shape))
        for one in gone
        if one.op and not one.is_constant and not one.quant
    }
