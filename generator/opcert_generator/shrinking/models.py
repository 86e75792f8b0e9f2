"""Make a failing case of an imported model smaller. It keeps the model's own nodes, since form decides the kernel."""

import time
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

import numpy as np
import onnx

from opcert_core.case import Case
from opcert_core.errors import OpcertError
from opcert_core.profile import Profile
from opcert_generator.models.parts import Part
from opcert_generator.models.pieces import Piece
from opcert_generator.shrinking.excerpts import ESTIMATING, SmallModel, cases_of, needed_for, original_of
from opcert_generator.shrinking.model_edits import bypassed, data_of, plainer, resized, sizes_in, targets
from opcert_reference.definition.constraints import Invalid

PROVABLE = 40
"""With no more nodes than this left of a whole model, a proof is tried in place of the estimate."""


@dataclass(frozen=True)
class Reduced:
    case: Case
    """The one that was given, if no smaller one fails."""
    finished: bool
    """No step was left, as opposed to no time."""


def fewest_nodes(case: Case, profile: Profile, still_fails: Callable[[Case], bool], seconds: float) -> Reduced:
    """The nodes that are left have the sizes and the values that they had."""
    search = _Search(case, profile, still_fails, time.monotonic() + seconds)
    return search.within_time(search.drop_nodes)


def shrink_model(case: Case, profile: Profile, still_fails: Callable[[Case], bool], seconds: float) -> Reduced:
    search = _Search(case, profile, still_fails, time.monotonic() + seconds)
    return search.within_time(search.shrink)


class _OutOfTime(Exception):
    pass


class _Search:
    _part: Part
    """While nodes are dropped, those that are left."""

    def __init__(self, case: Case, profile: Profile, still_fails: Callable[[Case], bool], deadline: float) -> None:
        self._case, self._profile, self._still_fails, self._deadline = case, profile, still_fails, deadline
        self._tried: set[tuple[object, ...]] = set()

    def within_time(self, search: Callable[[], None]) -> Reduced:
        with suppress(_OutOfTime), np.errstate(all="ignore"):
            search()
            return Reduced(self._case, finished=True)
        return Reduced(self._case, finished=False)

    def shrink(self) -> None:
        self.drop_nodes()
        # An optimizer looks at a constant scalar, such as an exponent, so it is part of the form.
        scalars = {name for name, array in self._small.model.initializers.items() if array.size == 1}
        while self._cut_sizes() | self._take_one(bypassed(self._small)):
            self.drop_nodes()
        # Values come last: once they are plain, few cuts keep the ones that matter.
        for name in data_of(self._small):
            if name not in scalars:
                self._take_one(plainer(self._small, name))

    def drop_nodes(self) -> None:
        self._tried.clear()
        with self._small.walked(self._check_time) as part:
            if part is None:
                return
            self._part, before = part, None
            while self._part is not before:
                before = self._part
                for size in _halves(len(self._part.pieces)):
                    while self._drop(self._part.pieces[-size:]) or self._drop(self._part.pieces[:size]):
                        pass
                while any(map(self._keep, _fewer_returns(self._part))):
                    pass
                pieces = self._part.pieces
                for size in _halves(len(pieces)):
                    for start in range(0, len(pieces), size):
                        self._drop(pieces[start : start + size])
                self._keep(self._part, only_proved=True)

    @property
    def _small(self) -> SmallModel:
        return SmallModel.of(self._case)

    def _drop(self, pieces: Sequence[Piece]) -> bool:
        return any(map(self._keep, _without(self._part, pieces)))

    def _keep(self, part: Part, *, only_proved: bool = False) -> bool:
        """Go on with `part` if it still fails. A proof takes the place of an estimate as soon as it shows the fault."""
        estimating = ESTIMATING.intersection(self._case.tags)
        key = tuple(piece.name for piece in part.pieces), frozenset(part.returns), only_proved
        if key in self._tried or (only_proved and (not estimating or len(part.pieces) > PROVABLE)):
            return False
        self._tried.add(key)
        if not self._adopt(
            cases_of(part, self._case, () if only_proved else estimating, self._profile, self._check_time)
        ):
            return False
        self._part = part
        self._keep(part, only_proved=True)
        return True

    def _cut_sizes(self) -> bool:
        before, small, new = self._case, self._small, 0
        while new := next((target for target in targets(small) if target > new), 0):
            for old in sizes_in(small):
                if old > new and old in sizes_in(small) and self._take_one(resized(small, old, new)):
                    small = self._small
        return self._case is not before

    def _take_one(self, candidates: Iterable[SmallModel]) -> bool:
        return any(self._adopt(self._cases_of(candidate)) for candidate in candidates)

    def _cases_of(self, edited: SmallModel) -> list[Case]:
        estimating = ESTIMATING.intersection(self._case.tags)
        try:
            with edited.walked(self._check_time) as part:
                cases = list(cases_of(part, self._case, estimating, self._profile, self._check_time)) if part else []
        except (Invalid, OpcertError, ArithmeticError, LookupError, ValueError):  # an edit may leave shapes at odds
            return []
        return [case for case in cases if _brings_nothing_new(case, self._case)]

    def _adopt(self, cases: Iterable[Case]) -> bool:
        self._check_time()
        for case in cases:
            if self._still_fails(case):
                self._case = case
                return True
        return False

    def _check_time(self) -> None:
        if time.monotonic() > self._deadline:
            raise _OutOfTime


def _halves(count: int) -> Iterator[int]:
    while count > 1:
        count = (count + 1) // 2
        yield count


def _without(part: Part, dropped: Collection[Piece]) -> Iterator[Part]:
    """What the dropped nodes gave becomes an input. What they read is returned, so that no more can fuse than could."""
    pieces = [piece for piece in part.pieces if piece not in dropped]
    loose = {name for piece in part.pieces if piece in dropped for name in piece.reads}
    unread = loose.difference(*(piece.reads for piece in pieces))
    for more in [loose, unread] if len(dropped) == 1 else [loose]:
        returns = [name for piece in pieces for name in piece.outputs if name in more or name in part.returns]
        rest = needed_for(part.walk, pieces, returns)
        if 0 < len(rest.pieces) < len(part.pieces):
            yield rest


def _fewer_returns(part: Part) -> Iterator[Part]:
    alone = [[name] for name in part.returns]
    less_one = [[other for other in part.returns if other != name] for name in part.returns]
    for returns in alone + less_one if len(alone) > 1 else ():
        yield needed_for(part.walk, part.pieces, returns)


def _brings_nothing_new(case: Case, before: Case) -> bool:
    """A NaN, another type or an invalid model could fail for a reason of its own."""
    dtypes, earlier = ([spec.dtype for spec in one.work.outputs] for one in (case, before))
    return {*case.tags} <= {*before.tags} and dtypes == earlier and (_is_valid(case) or not _is_valid(before))


def _is_valid(case: Case) -> bool:
    try:
        onnx.checker.check_model(original_of(case).model(), full_check=True)
    except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError):
        return False
    return True
