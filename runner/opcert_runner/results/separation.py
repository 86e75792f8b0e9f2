"""Find the few traits that best tell some cases from others.

A rule is worth the bits that it saves in saying which cases went wrong, less the bits that it takes to name its
traits. So a rule may have exceptions, as where a fault happens to leave a result right, and a trait that mends a few
exceptions by chance does not pay for itself.
"""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from opcert_core.dtypes import Array
from opcert_runner.results.facts import Kind
from opcert_runner.results.traits import Trait, TraitTable

BEAM = 5
MOST_TRAITS = 4
MOST_CASES = 1500
"""Of each side. Beyond that, a rule is found on a sample."""
SLIGHT = 0.1
"""A trait must rule out more passing cases than this share of a rule's wrong ones, or else the last of them."""
LEAST_BITS = 7
"""To name one trait, however few there are."""
BITS_FOR_A_RULE = 4
BITS_FOR_A_CUT = 3
BITS_BY_KIND = {
    **dict.fromkeys((Kind.DTYPE, Kind.TAG), -4),
    **dict.fromkeys((Kind.TENSOR, Kind.NODE), 0),
    Kind.ATTRIBUTE: 0.1,
    **dict.fromkeys((Kind.GRID, Kind.ROW), 1),
    Kind.PARAMETER: 3,
}
"""A backend never sees a grid or its parameters, so they are at best a sign of the cause."""
BITS_FOR_A_PATTERN = -4
"""Each grid of graphs is another pattern, which a backend does see."""


class Rule(NamedTuple):
    worth: float
    traits: tuple[Trait, ...]
    start: int
    """The number of the set of cases within which it was measured."""


class _Choice(NamedTuple):
    traits: list[Trait]
    sets: Array
    """A row for each trait, in floats, so that one matrix product counts the cases of all."""
    bits: Array


class _Sides(NamedTuple):
    wrong: Array
    passing: Array


class Separator:
    def __init__(self, table: TraitTable, wrong: Array, passing: Array, inert: Array, *, of_graphs: bool) -> None:
        """A rule is free to leave out the `inert` cases, which few faults can touch."""
        self._table, self._of_graphs = table, of_graphs
        self._sample = np.concatenate([_spread(wrong), _spread(passing)])
        self._passing = passing[self._sample]
        self._starts = [np.ones(len(self._sample), bool), ~inert[self._sample]]
        self._sets: dict[Trait, Array] = {}
        distinct: dict[bytes, Trait] = {}
        for trait in sorted(table.traits_of(wrong), key=self._oddity):
            cases = table.having([trait])[self._sample]
            if not cases.all() and distinct.setdefault(cases.tobytes(), trait) is trait:
                self._sets[trait] = cases
        self._bits_to_name = max(math.log2(len(distinct) + 1), LEAST_BITS)
        self._choice = self._choice_of(list(distinct.values()))
        self._cuts: dict[object, _Choice] = {}

    def best(self, wrong: Array, passing: Array) -> Sequence[Trait]:
        """None unless they are likelier than chance. The plainest comes first."""
        sides = _Sides(wrong[self._sample], passing[self._sample])
        best = Rule(BITS_FOR_A_RULE, (), 0)
        beam = [Rule(0, (), start) for start in range(len(self._starts))]
        for _ in range(MOST_TRAITS if sides.wrong.any() and self._choice.traits else 0):
            longer = [self._refined(rule, sides) for rule in self._extended(beam, self._choice, sides)]
            distinct = {self._cases(rule).tobytes(): rule for rule in sorted(longer, key=_worth)}
            beam = sorted(distinct.values(), key=_worth, reverse=True)
            best = max(best, beam[0], key=_worth)
            if beam[0].worth < best.worth - self._bits_to_name:
                break
        traits = self._pruned(best, sides).traits
        return sorted({self._as_a_size(trait, sides): None for trait in traits}, key=self._oddity)

    def shared(self, wrong: Array, is_fit: Callable[[Trait], bool]) -> Sequence[Trait]:
        """For too few cases to show more than chance: the trait that they all have, and fewest passing cases do.

        With it comes a second one if the two leave no passing case.
        """
        common = self._choice.sets[:, wrong[self._sample]].min(axis=1, initial=1)
        traits = [trait for trait, is_common in zip(self._choice.traits, common, strict=True) if is_common]
        traits = [trait for trait in traits if is_fit(trait) and self._table.having([trait])[wrong].all()]
        first = min(traits, key=lambda trait: np.count_nonzero(self._sets[trait] & self._passing), default=None)
        if first is None:
            return ()
        rivals = self._sets[first] & self._passing
        if rivals.any() and (second := next((one for one in traits if not (rivals & self._sets[one]).any()), None)):
            return first, second
        return (first,) if 4 * rivals.sum() <= self._passing.sum() else ()

    def _extended(self, rules: Sequence[Rule], choice: _Choice, sides: _Sides, most: int = BEAM) -> list[Rule]:
        """The best of the rules that have one trait more."""
        within = np.array([self._cases(rule) for rule in rules])
        counts = (np.concatenate([within & side for side in sides]).astype(np.float32) @ choice.sets.T).round()
        saved = _bits_saved(counts[: len(rules)], counts[len(rules) :], *(int(side.sum()) for side in sides))
        worth = saved - choice.bits - np.array([[sum(map(self._bits, rule.traits))] for rule in rules])
        places = np.unravel_index(np.argsort(-worth, axis=None, kind="stable")[:most], worth.shape)
        return [
            Rule(worth[at, trait], (*rules[at].traits, choice.traits[trait]), rules[at].start)
            for at, trait in zip(*places, strict=True)
        ]

    def _refined(self, rule: Rule, sides: _Sides) -> Rule:
        """With each of its bounds moved to the best place."""
        for bound in [trait for trait in dict.fromkeys(rule.traits) if trait.is_bound]:
            if (key := (bound.subject, bound.test[0])) not in self._cuts:
                self._cuts[key] = self._choice_of([bound, *self._table.cuts(bound)])
            others = rule._replace(traits=tuple(trait for trait in rule.traits if trait != bound))
            rule = max(rule, *self._extended([others], self._cuts[key], sides, 1), key=_worth)
        return rule

    def _pruned(self, rule: Rule, sides: _Sides) -> Rule:
        """Without the traits that only say where the fault is harder to see."""
        for trait in reversed(rule.traits):
            shorter = rule._replace(traits=tuple(other for other in rule.traits if other != trait))
            wrong, passing = (np.count_nonzero(self._cases(rule) & side) for side in sides)
            more_wrong, more_passing = (np.count_nonzero(self._cases(shorter) & side) for side in sides)
            is_exact = not passing and wrong == more_wrong
            if shorter.traits and not is_exact and more_passing - passing < SLIGHT * wrong + more_wrong - wrong:
                rule = shorter
        return rule

    def _as_a_size(self, trait: Trait, sides: _Sides) -> Trait:
        """A parameter that is only one grid's name for a size gives way to that size, which all grids have."""
        if trait.subject.kind is not Kind.PARAMETER or not trait.test:
            return trait
        stating = self._table.stating(trait.subject.name)[self._sample] & (sides.wrong | sides.passing)
        sizes = (trait._replace(subject=subject) for subject in self._table.sizes())
        wanted = self._sets[trait][stating]
        return next((one for one in sizes if (self._table.having([one])[self._sample][stating] == wanted).all()), trait)

    def _cases(self, rule: Rule) -> Array:
        return np.asarray(np.all([self._starts[rule.start], *(self._sets[trait] for trait in rule.traits)], axis=0))

    def _choice_of(self, traits: list[Trait]) -> _Choice:
        self._sets |= {trait: self._table.having([trait])[self._sample] for trait in traits if trait not in self._sets}
        sets = np.array([self._sets[trait] for trait in traits], np.float32).reshape(len(traits), len(self._sample))
        return _Choice(traits, sets, np.array(list(map(self._bits, traits))))

    def _bits(self, trait: Trait) -> float:
        return self._bits_to_name + self._oddity(trait)

    def _oddity(self, trait: Trait) -> float:
        """Of two traits that cover the same cases, a value claims less than a condition does."""
        if self._of_graphs and trait.subject.kind is Kind.GRID:
            return BITS_FOR_A_PATTERN
        cut = BITS_FOR_A_CUT if trait.is_bound and not trait.is_round else 0
        return BITS_BY_KIND[trait.subject.kind] + cut + (0.75 if "multiple" in trait.test else 0.5 * bool(trait.test))


def _worth(rule: Rule) -> float:
    return rule.worth


def _spread(cases: Array) -> Array:
    places = np.flatnonzero(cases)
    if len(places) <= MOST_CASES:
        return places
    return np.random.default_rng(0).choice(places, MOST_CASES, replace=False)  # a stride would beat against a grid


def _bits_saved(wrong: Array, passing: Array, all_wrong: int, all_passing: int) -> Array:
    """By knowing that a rule covers so many of each. Nothing, if its cases go wrong more rarely than the others."""
    wrong, passing = wrong.astype(np.float64), passing.astype(np.float64)
    before = _bits_to_tell(np.array(all_wrong), np.array(all_passing))
    saved = before - _bits_to_tell(wrong, passing) - _bits_to_tell(all_wrong - wrong, all_passing - passing)
    return np.where(wrong * all_passing > passing * all_wrong, saved, 0)


def _bits_to_tell(wrong: Array, passing: Array) -> Array:
    """Which of some cases are which."""
    whole, first, second = (count * np.log2(np.maximum(count, 1)) for count in (wrong + passing, wrong, passing))
    return np.asarray(whole - first - second)
