"""Group failures by what sets them apart from the passing cases of the same operator.

Each sentence is true of the run. That it names the cause is only likely.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from opcert_core.text import counted
from opcert_runner.clues import clues_of, is_row_name, listed, predicate, stated
from opcert_runner.gate.standing import Standing, standing_of
from opcert_runner.results import Results
from opcert_runner.traits import Trait, TraitIndex, bit_set, members
from opcert_runner.verdicts import CaseResult, Verdict

MOST_CAUSES = 8
"""For one operator and verdict."""
SEEDS = 4
FEW = 3
BITS_PER_TRAIT = 4
"""The surprise that each trait of a conjunction must buy, since enough traits will single out any cases."""

NOUNS = {
    Verdict.FAIL: ("failure", "failures"),
    Verdict.ERROR: ("error", "errors"),
    Verdict.CRASH: ("crash", "crashes"),
    Verdict.TIMEOUT: ("time-out", "time-outs"),
    Verdict.UNSUPPORTED: ("unsupported case", "unsupported cases"),
}


@dataclass(frozen=True)
class Cause:
    op: str
    verdict: Verdict
    text: str
    """Begins in lower case and has no full stop. It quotes specs, so a writer must escape it."""
    ids: tuple[str, ...]


def likely_causes(results: Results, only_new: bool = False) -> list[Cause]:
    """Each case that went wrong is in exactly one cause. Operators come by name, and then the largest causes first.

    A declined case went wrong only if it breaks the gate. `only_new` leaves out what the baseline lists.
    """

    def went_wrong(case: CaseResult) -> bool:
        if only_new or case.verdict is Verdict.UNSUPPORTED:
            return standing_of(case, results.baseline) is Standing.NEW
        return case.verdict is not Verdict.PASS

    wrong: dict[str, list[int]] = defaultdict(list)
    passing: dict[str, list[int]] = defaultdict(list)
    for position, case in enumerate(results.cases):
        if case.verdict is Verdict.PASS:
            passing[case.op].append(position)
        elif went_wrong(case):
            wrong[case.op].append(position)
    adjective = "new " if only_new and results.baseline else ""
    return [cause for op in sorted(wrong) for cause in _Operator(results, wrong[op], passing[op]).causes(adjective)]


class _Operator:
    """One operator's wrong and passing cases. A set of them is a bit set, as in `TraitIndex`."""

    def __init__(self, results: Results, wrong: list[int], passing: list[int]) -> None:
        self._cases, self._positions = results.cases, wrong + passing
        self._index = TraitIndex()
        self._ids: list[str] = []
        verdicts: dict[Verdict, list[int]] = defaultdict(list)
        for position in self._positions:
            case = self._cases[position]
            verdicts[case.verdict].append(self._index.add([*clues_of(case), *map(stated, case.params)]))
            self._ids.append(case.id)
        self._op = self._cases[wrong[0]].op
        self._passing = bit_set(verdicts.pop(Verdict.PASS, []))
        self._wrong = {verdict: bit_set(verdicts[verdict]) for verdict in Verdict if verdict in verdicts}

    def causes(self, adjective: str) -> Iterator[Cause]:
        for verdict, wrong in self._wrong.items():
            one, many = (adjective + noun for noun in NOUNS[verdict])
            for cases, text in self._explained(wrong, one, many):
                yield Cause(self._op, verdict, text, tuple(self._ids[member] for member in members(cases)))

    def _explained(self, wrong: int, one: str, many: str) -> Iterator[tuple[int, str]]:
        if not self._passing:
            yield wrong, f"{counted(wrong.bit_count(), one, many)}, and no passing case to compare with"
            return
        left = wrong
        for _ in range(MOST_CAUSES):
            traits = self._separating(left, wrong) if left else None
            if traits is None:
                break
            cases = left & self._index.having(traits)
            claim = _claim(cases, left, wrong, one, many, traits)
            yield cases, f"{claim}; no passing case{self._proviso(traits)} {_auxiliary(traits)}"
            left &= ~cases
        if left:
            yield left, self._remainder(left, wrong, one, many)

    def _separating(self, left: int, wrong: int) -> tuple[Trait, ...] | None:
        """The traits that cover most of `left` and no passing case, of those unlikely to do so by chance."""
        surprise = math.log2((left | self._passing).bit_count() / left.bit_count())
        best, most, untried = None, 0, left
        for _ in range(SEEDS):
            if not untried:
                break
            candidates = list(members(untried))
            seed = candidates[len(candidates) // 2]
            traits = self._index.separate(self._clues(seed), left, self._passing)
            cases = left & self._index.having(traits) if traits else 0
            untried &= ~(cases | 1 << seed)
            count = cases.bit_count()
            if traits and count > most and (count >= FEW or cases == wrong):
                simple = len(traits) <= 1 + (cases == wrong)
                if simple or count * surprise >= BITS_PER_TRAIT * len(traits):
                    best, most = traits, count
        return best

    def _remainder(self, left: int, wrong: int, one: str, many: str) -> str:
        """What the cases that no traits separate have in common, if most passing cases lack it."""
        passing = self._passing.bit_count()
        shared = [trait for trait in self._clues(next(members(left))) if not left & ~self._index.having([trait])]
        alike = {trait: (self._index.having([trait]) & self._passing).bit_count() for trait in shared}
        rarest = min(alike, key=alike.__getitem__, default=None)
        if rarest is None or alike[rarest] * 2 > passing:
            others = "other " * (left != wrong)
            cases = counted(left.bit_count(), others + one, others + many)
            return f"{cases}, with no simple pattern found against {counted(passing, 'passing case')}"
        claim, count, proviso = _claim(left, left, wrong, one, many, [rarest]), alike[rarest], self._proviso([rarest])
        if not count:
            return f"{claim}; no passing case{proviso} {_auxiliary([rarest])}"
        return f"{claim}, like {'at least ' * bool(proviso)}{count:,} of the {passing:,} passing cases"

    def _proviso(self, traits: Sequence[Trait]) -> str:
        """A grid may fix under `let` what another varies, and the results then do not hold its value."""
        known = [trait for trait in traits if trait.kind != "params"]
        rivals = self._passing & self._index.having(known)
        names = {trait.name for trait in traits if trait.kind == "params" and not is_row_name(trait)}
        unstated = sorted(name for name in names if rivals & ~self._index.having([stated(name)]))
        return f" that lists {listed(unstated)}" if unstated else ""

    def _clues(self, member: int) -> list[Trait]:
        return clues_of(self._cases[self._positions[member]])


def _claim(cases: int, left: int, wrong: int, one: str, many: str, traits: Sequence[Trait]) -> str:
    count, pool = cases.bit_count(), left.bit_count()
    other = "other " * (left != wrong)
    if cases != left:
        subject = f"{count:,} of the {other}{pool:,} {many}"
    elif count == 1:
        subject = f"the one {other}{one}"
    else:
        subject = f"{'both' if count == 2 else f'all {count:,}'} {other}{many}"
    return f"{subject} {predicate(traits, plural=count > 1)}"


def _auxiliary(traits: Sequence[Trait]) -> str:
    return "is" if all(trait.kind == "id" for trait in traits) else "does"
