"""Take any step that makes the case simpler and keeps it failing, until none is left or the time is up."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np
from pydantic import ValidationError

from opcert_core.case import Case
from opcert_core.places import Problem
from opcert_core.profile import Profile
from opcert_core.tags import Tag
from opcert_generator.shrinking.cuts import cuts, squeezes
from opcert_generator.shrinking.nodes import fewer_nodes
from opcert_generator.shrinking.simplifications import cost, plainer_forms, plainer_values
from opcert_generator.shrinking.sketch import Sketch, sketches_of
from opcert_reference.definition.constraints import Invalid, Undefined

Steps = Callable[[Sketch], Iterator[Sketch]]


@dataclass(frozen=True)
class Smallest:
    sketch: Sketch
    case: Case
    tries: int
    """How many cases the backend ran."""
    finished: bool
    """No step was left, as opposed to no time."""


def shrink_case(case: Case, profile: Profile, still_fails: Callable[[Case], bool], seconds: float) -> Smallest | None:
    """None if no run of `case` fails on its own, so that no literal spec can show the failure."""
    search = _Search(case, profile, still_fails, time.monotonic() + seconds)
    if not any(map(search.adopt, sketches_of(case))):
        return None
    forms: list[Steps] = [lambda sketch: fewer_nodes(sketch, search.case), plainer_forms, cuts, squeezes]
    with np.errstate(all="ignore"):
        # Values come last: once they are sparse, few cuts keep the ones that matter.
        while sum(map(search.exhaust, forms)) or search.exhaust(plainer_values, resume=True):
            pass
    return Smallest(search.sketch, search.case, search.tries, finished=not search.out_of_time)


class _Search:
    sketch: Sketch

    def __init__(self, case: Case, profile: Profile, still_fails: Callable[[Case], bool], deadline: float) -> None:
        self.case, self.tries, self.out_of_time = case, 0, False
        self._original, self._profile, self._still_fails, self._deadline = case, profile, still_fails, deadline

    def exhaust(self, steps: Steps, *, resume: bool = False) -> bool:
        """Whether any step was taken. With `resume`, the steps that come before one that was taken are not retried."""
        start, before = 0, self.sketch
        while (taken := self._take_one(islice(steps(self.sketch), start, None))) is not None:
            start = (start + taken) * resume
        return self.sketch is not before

    def _take_one(self, candidates: Iterator[Sketch]) -> int | None:
        limit = cost(self.sketch)
        for number, candidate in enumerate(candidates):
            self.out_of_time = time.monotonic() > self._deadline
            if self.out_of_time:
                break
            if (candidate.size < self.sketch.size or cost(candidate) < limit) and self.adopt(candidate):
                return number
        return None

    def adopt(self, sketch: Sketch) -> bool:
        try:
            case = sketch.case(self._profile)
        except (Invalid, Undefined, Problem, ValidationError):
            return False
        # A new feature, such as an empty axis or a NaN, could fail for a reason of its own.
        if case.violation != self._original.violation or not {*case.tags} <= {*self._original.tags, Tag.CORE}:
            return False
        self.tries += 1
        if not self._still_fails(case):
            return False
        self.sketch, self.case = sketch, case
        return True
