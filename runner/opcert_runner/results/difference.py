"""What changed between two runs."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum

from opcert_core.errors import OpcertError
from opcert_core.profile import is_looser
from opcert_core.text import counted, some_of
from opcert_runner.results.results import Results
from opcert_runner.results.verdicts import CaseResult, Verdict, is_wrong


class Change(StrEnum):
    NEWLY_WRONG = "newly_wrong"
    WORSE = "worse"
    SUPPORT_LOST = "support_lost"
    FIXED = "fixed"
    SUPPORT_GAINED = "support_gained"

    @property
    def label(self) -> str:
        return self.replace("_", " ")


SETBACKS = (Change.NEWLY_WRONG, Change.WORSE, Change.SUPPORT_LOST)


@dataclass(frozen=True)
class Pair:
    old: CaseResult
    new: CaseResult


@dataclass(frozen=True, eq=False)
class Difference:
    old: Results
    new: Results
    changes: Mapping[Change, list[Pair]]
    compared: int
    """The cases that both runs have."""
    weakenings: tuple[str, ...]
    """How the new run tests less than the old one, other than by its selection."""

    @property
    def summary(self) -> dict[str, int]:
        return {change.value: len(pairs) for change, pairs in self.changes.items()}

    @property
    def ok(self) -> bool:
        """Whether nothing got worse."""
        return not (self.weakenings or any(self.changes[change] for change in SETBACKS))


def difference(old: Results, new: Results) -> Difference:
    before = {case.id: case for case in old.cases}
    found: dict[Change | None, list[Pair]] = defaultdict(list)
    compared = 0
    for case in new.cases:
        if case.id in before:
            compared += 1
            if change := _change(before[case.id], case):
                found[change].append(Pair(before[case.id], case))
    if not compared:
        raise OpcertError("the two runs have no case in common, so there is nothing to compare")
    return Difference(old, new, {change: found[change] for change in Change}, compared, tuple(_weakenings(old, new)))


def _change(old: CaseResult, new: CaseResult) -> Change | None:
    if old.verdict is new.verdict:
        return Change.WORSE if old.deviation and new.deviation and new.deviation.exceeds(old.deviation) else None
    if new.verdict is Verdict.UNSUPPORTED:
        return Change.SUPPORT_LOST
    if new.verdict is Verdict.PASS:
        return Change.SUPPORT_GAINED if old.verdict is Verdict.UNSUPPORTED else Change.FIXED
    if not is_wrong(old):
        return Change.NEWLY_WRONG
    return None if new.verdict is Verdict.ERROR else Change.WORSE  # an open refusal is the mildest way to go wrong


def _weakenings(old: Results, new: Results) -> Iterator[str]:
    profiles = {suite.name: suite.profile for suite in new.suites}
    if not new.complete:
        yield f"The new run stopped early, after {counted(len(new.cases), 'case')}."
    lacking = [one.name for one in old.suites if one.name not in profiles and new.selection.may_take_from(one.name)]
    if lacking and new.from_folder:
        yield f"The new run's folder lacks {some_of(lacking)}."
    if looser := [one.name for one in old.suites if is_looser(profiles.get(one.name, one.profile), one.profile)]:
        yield f"The new run judged {some_of(looser)} under a looser profile."
