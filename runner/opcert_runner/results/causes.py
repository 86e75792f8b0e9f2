"""Group failures by what sets them apart from the passing cases of the same operator.

Each sentence is true of the run. That it names the cause is only likely.
"""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from opcert_core.dtypes import Array
from opcert_core.tags import Tag
from opcert_core.text import counted
from opcert_runner.gate.standing import Standing, standing_of
from opcert_runner.results.facts import Kind, Subject, facts_of, grid_of, tag_of
from opcert_runner.results.model_causes import model_causes
from opcert_runner.results.results import Results
from opcert_runner.results.separation import Separator
from opcert_runner.results.symptoms import symptom_of
from opcert_runner.results.topics import Topic, topic_of
from opcert_runner.results.traits import Trait, TraitTable, trait_words
from opcert_runner.results.verdicts import CaseResult, Verdict

MOST_CAUSES = 8
"""For one operator and symptom."""
FEW = 3
SCATTERED = 32
"""A parameter with more values than this, such as a drawn size, sets any few cases apart. So it explains none."""
RELIABLE = 0.9
"""The share of the cases with some traits that must go wrong, for the traits to explain a graph or another operator."""

NOUNS = {
    Verdict.FAIL: ("failure", "failures"),
    Verdict.ERROR: ("error", "errors"),
    Verdict.CRASH: ("crash", "crashes"),
    Verdict.TIMEOUT: ("time-out", "time-outs"),
    Verdict.UNSUPPORTED: ("unsupported case", "unsupported cases"),
}
_SEEN_BY_A_KERNEL = (Kind.DTYPE, Kind.ATTRIBUTE, Kind.TENSOR)


class Spared(NamedTuple):
    """Counts of passing cases."""

    total: int
    alike: int
    """Those that have the traits of a cause."""
    inert: int
    """Those of the alike that are empty or invalid, so that they compute nothing."""


@dataclass(frozen=True)
class Trigger:
    """The traits of a node that reliably bring a symptom about. There are none if every node does."""

    traits: tuple[Trait, ...]
    symptom: str
    spared: Spared


@dataclass(frozen=True)
class Cause:
    topic: Topic
    verdict: Verdict
    text: str
    """Begins in lower case and has no full stop. It quotes specs, so a writer must escape it."""
    ids: tuple[str, ...]
    trigger: Trigger | None = None
    is_a_remainder: bool = False
    """Its cases are those for which no pattern was found."""

    @property
    def op(self) -> str:
        return self.topic.name


def likely_causes(results: Results, only_new: bool = False) -> list[Cause]:
    """Each case that went wrong is in exactly one cause. Operators come by name, and then graph suites.

    Models come before them, each with its causes in the order of its nodes.
    A declined case went wrong only if it breaks the gate. `only_new` leaves out what the baseline lists.
    """
    inquest = Inquest(results, only_new)
    return [*inquest.of_models(), *inquest.of_topics(graphs=False), *inquest.of_topics(graphs=True)]


def listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), items[-1]]))


def claim(traits: Sequence[Trait], spared: Spared, *, plural: bool = True, unlisted: Sequence[str] = ()) -> str:
    """What follows the cases of a cause: "have dtype int8; no passing case does".

    `unlisted` are the parameters whose value in some passing case is unknown.
    """
    had = trait_words([trait for trait in traits if trait.subject.kind is not Kind.GRID])
    grids = [trait.subject.words for trait in traits if trait.subject.kind is Kind.GRID]
    parts = [f"{'have' if plural else 'has'} {listed(had)}"] if had else []
    predicate = " and ".join([*parts, *(f"{'are' if plural else 'is'} in {grid}" for grid in grids)])
    if spared.alike > spared.inert:
        at_least = "at least " if unlisted else ""
        return f"{predicate}, like {at_least}{spared.alike:,} of the {spared.total:,} passing cases"
    proviso = " that lists " + listed([f'"{name}"' for name in unlisted]) if unlisted else ""
    exception = ", unless it is empty or invalid" if spared.inert else ""
    return f"{predicate}; no passing case{proviso} {'does' if had else 'is'}{exception}"


class Inquest:
    """The cases of a run that went wrong, and the passing cases that they are held against."""

    def __init__(self, results: Results, only_new: bool) -> None:
        self._results, self._only_new = results, only_new
        self.adjective = "new " if only_new and results.baseline else ""
        self._wrong: dict[Topic, list[int]] = defaultdict(list)
        self._passing: dict[Topic, list[int]] = defaultdict(list)
        everything_passes = results.cases.verdicts[Verdict.PASS] == len(results.cases)
        for position, case in enumerate(() if everything_passes else results.cases):
            if case.id in results.model_topics:
                continue
            if case.verdict is Verdict.PASS:
                self._passing[topic_of(case)].append(position)
            elif self._went_wrong(case):
                self._wrong[topic_of(case)].append(position)

    def of_models(self) -> list[Cause]:
        return [
            Cause(topic_of(cases[0]), cases[0].verdict, text, tuple(case.id for case in cases))
            for model in self._results.models
            for cases, text in model_causes(model, list(filter(self._went_wrong, model.cases.values())))
        ]

    def of_topics(self, *, graphs: bool, explained: Container[str] = ()) -> list[Cause]:
        """Of the operators, or of the graph suites. The cases whose ids are `explained` get no cause."""
        topics = (topic for topic in sorted(self._wrong) if topic.is_graph == graphs)
        contrasts = (_Contrast(self._results.cases, self._wrong[topic], self._passing[topic]) for topic in topics)
        return [cause for contrast in contrasts for cause in contrast.causes(self.adjective, explained)]

    def wrong_graphs(self) -> Iterator[CaseResult]:
        return (self._results.cases[at] for topic, wrong in self._wrong.items() if topic.is_graph for at in wrong)

    def _went_wrong(self, case: CaseResult) -> bool:
        if self._only_new or case.verdict is Verdict.UNSUPPORTED:
            return standing_of(case, self._results.baseline) is Standing.NEW
        return case.verdict is not Verdict.PASS


class _Wrong(NamedTuple):
    id: str
    verdict: Verdict
    symptom: str
    diagnosis: str
    grid: Subject


class _Contrast:
    """One operator's, or graph suite's, wrong cases and then its passing ones. A set of them is an array of bools."""

    def __init__(self, cases: Sequence[CaseResult], wrong: list[int], passing: list[int]) -> None:
        self._topic = topic_of(cases[wrong[0]])
        self._wrong = [
            _Wrong(case.id, case.verdict, symptom_of(case), case.diagnosis, grid_of(case))
            for case in (cases[at] for at in wrong)
        ]
        of_tensors = len(wrong) >= FEW  # some size sets any one or two cases apart
        self._table = table = TraitTable(facts_of(cases[at], of_tensors=of_tensors) for at in (*wrong, *passing))
        self._passing = np.arange(table.size) >= len(wrong)
        empty, invalid = (table.having([Trait(tag_of(tag))]) for tag in (Tag.EMPTY, Tag.INVALID))
        self._inert = empty | (invalid & self._passing)  # the control of one that went wrong may have computed
        self._separator = Separator(table, ~self._passing, self._passing, self._inert, of_graphs=self._topic.is_graph)

    def causes(self, adjective: str, explained: Container[str]) -> Iterator[Cause]:
        totals = Counter(case.verdict for case in self._wrong)
        for verdict, alike in self._by_symptom(explained):
            one, many = (adjective + noun for noun in NOUNS[verdict])
            for traits, cases in self._parts(alike):
                members = [self._wrong[at] for at in np.flatnonzero(cases)]
                text = self._text(traits, len(members), totals[verdict], one, many)
                said, *others = {member.diagnosis for member in members}
                text += f". Diagnosis: {said.removesuffix('.')}" if said and not others else ""
                ids = tuple(member.id for member in members)
                is_a_remainder = not traits and bool(self._passing.any())
                yield Cause(self._topic, verdict, text, ids, self._trigger(traits, members), is_a_remainder)

    def _by_symptom(self, explained: Container[str]) -> Iterator[tuple[Verdict, Array]]:
        """Two messages, or two diagnoses, are seldom one fault. Messages that few cases give are taken together."""
        counts = Counter((case.verdict, case.symptom) for case in self._wrong)
        groups: dict[tuple[Verdict, str | None, str], Array] = defaultdict(lambda: np.zeros(self._table.size, bool))
        for at, case in enumerate(self._wrong):
            if case.id not in explained:
                symptom = case.symptom if counts[case.verdict, case.symptom] >= FEW else None
                groups[case.verdict, symptom, case.diagnosis][at] = True
        return ((verdict, cases) for (verdict, _, _), cases in groups.items())

    def _parts(self, left: Array) -> Iterator[tuple[Sequence[Trait], Array]]:
        """The cases that have no pattern come last, without traits."""
        passing = self._passing
        for _ in range(MOST_CAUSES if passing.any() else 0):
            traits = self._likeliest(left, passing)
            if not traits:
                break
            having = self._table.having(traits)
            yield traits, left & having
            left, passing = left & ~having, passing & ~having
            if not left.any():
                return
        if not (self._topic.is_graph and self._passing.any()):
            yield (), left
            return
        # Graphs of one pattern are likelier to share a cause than any others.
        for grid, _ in Counter(self._wrong[at].grid for at in np.flatnonzero(left)).most_common():
            yield [Trait(grid)], left & self._table.having([Trait(grid)])

    def _likeliest(self, left: Array, passing: Array) -> Sequence[Trait]:
        traits = self._separator.best(left, passing) if left.sum() >= FEW else ()
        if traits and (left & self._table.having(traits)).sum() >= FEW:
            return traits
        traits = self._separator.shared(left, lambda _: True) if left.sum() >= FEW else ()
        if len(traits) == 1 and not (self._passing & self._table.having(traits)).any():  # as in a run of few cases
            return traits
        variety = self._table.variety()

        def is_plain(trait: Trait) -> bool:
            return not trait.test and trait.subject.kind is not Kind.TENSOR and variety[trait.subject.name] <= SCATTERED

        traits = self._separator.shared(left, is_plain)
        has_a_value = any(trait.subject.name for trait in traits)
        if has_a_value and (self._passing & self._table.having(traits)).any():  # of many values, some one is rare
            return self._separator.shared(left, lambda trait: is_plain(trait) and not trait.subject.name)
        return traits

    def _text(self, traits: Sequence[Trait], count: int, total: int, one: str, many: str) -> str:
        some = counted(count, one, many) if count == total else f"{count:,} of the {total:,} {many}"
        if not self._passing.any():
            return f"{some}, and no passing case to compare with"
        if not traits:
            return f"{some}, with no simple pattern found against {counted(int(self._passing.sum()), 'passing case')}"
        if count == total:
            some = f"the one {one}" if count == 1 else f"both {many}" if count == 2 else f"all {some}"
        return f"{some} {claim(traits, self._spared(traits), plural=count > 1, unlisted=self._unlisted(traits))}"

    def _spared(self, traits: Sequence[Trait]) -> Spared:
        alike = self._passing & self._table.having(traits)
        is_of_inert = self._inert[~self._passing & self._table.having(traits)].all()
        inert = 0 if is_of_inert or Trait(tag_of(Tag.INVALID)) in traits else (alike & self._inert).sum()
        return Spared(int(self._passing.sum()), int(alike.sum()), int(inert))

    def _trigger(self, traits: Sequence[Trait], members: Sequence[_Wrong]) -> Trigger | None:
        spared = self._spared(traits)
        symptom, *others = {member.symptom for member in members}
        is_reliable = len(members) >= max(FEW, RELIABLE * (len(members) + spared.alike - spared.inert))
        is_seen = all(trait.subject.kind in _SEEN_BY_A_KERNEL for trait in traits)
        return Trigger(tuple(traits), symptom, spared) if is_reliable and is_seen and not others else None

    def _unlisted(self, traits: Sequence[Trait]) -> list[str]:
        """The parameters of `traits` whose value in some passing case is unknown, as when its grid uses `let`."""
        stated = [trait for trait in traits if trait.subject.kind is Kind.PARAMETER]
        rivals = self._passing & self._table.having(trait for trait in traits if trait not in stated)
        return sorted({one.subject.name for one in stated if (rivals & ~self._table.stating(one.subject.name)).any()})
