"""Traits, such as "the last axis of x > 64", and which of some cases have each. A set of cases is an array of bools."""

import math
from array import array
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from opcert_core.dtypes import Array
from opcert_runner.results.facts import Fact, Kind, Subject

VECTOR_WIDTHS = (2, 4, 8, 16, 32, 64)
MOST_CUTS = 256
COMMON_SIZES = 4

_POWERS = (1, 0, *(2**power for power in range(1, 32)))
_TESTS: dict[str, Callable[[Array, Any], Any]] = {
    "=": np.equal,
    ">": np.greater,
    ">=": np.greater_equal,
    "<": np.less,
    "<=": np.less_equal,
    "a multiple of": lambda values, width: values % width == 0,
    "not a multiple of": lambda values, width: values % width != 0,
}


class Trait(NamedTuple):
    """A case has it if any of its numbers for the subject meets the test."""

    subject: Subject
    test: str = ""
    """Empty for a subject that is no number."""
    number: float = 0

    @property
    def is_bound(self) -> bool:
        return self.test.startswith(("<", ">"))

    @property
    def is_round(self) -> bool:
        return self.number in _POWERS

    @property
    def condition(self) -> str:
        if self.test.endswith("multiple of") and self.number == 2:
            return "odd" if self.test.startswith("not") else "even"
        return self.test and f"{self.test} {int(self.number) if self.number % 1 == 0 else self.number}"


class TraitTable:
    """The facts of some cases, which are known by their positions."""

    def __init__(self, cases: Iterable[Iterable[Fact]]) -> None:
        pairs: dict[Subject, array[float]] = defaultdict(lambda: array("d"))
        self.size = 0
        for facts in cases:
            for subject, number in facts:
                pairs[subject].extend((self.size, math.nan if number is None else number))
            self.size += 1
        self._columns = {
            subject: (np.array(both[::2], np.intp), np.array(both[1::2])) for subject, both in pairs.items()
        }
        """For each subject, the positions of the cases that have it, and their numbers."""

    def having(self, traits: Iterable[Trait]) -> Array:
        cases = np.ones(self.size, bool)
        for trait in traits:
            cases &= self._having(trait)
        return cases

    def _having(self, trait: Trait) -> Array:
        cases = np.zeros(self.size, bool)
        if trait.subject in self._columns:
            places, numbers = self._columns[trait.subject]
            cases[places[_TESTS[trait.test](numbers, trait.number)] if trait.test else places] = True
        return cases

    def stating(self, name: str) -> Array:
        """The cases that give this parameter a value."""
        cases = np.zeros(self.size, bool)
        for subject, (places, _) in self._columns.items():
            if subject.name == name and subject.kind in (Kind.PARAMETER, Kind.ATTRIBUTE):
                cases[places] = True
        return cases

    def sizes(self) -> list[Subject]:
        """The numbers that it has of tensors."""
        columns = self._columns.items()
        return [one for one, (_, numbers) in columns if one.kind is Kind.TENSOR and not math.isnan(numbers[0])]

    def variety(self) -> Counter[str]:
        """How many values each attribute or parameter takes."""
        return Counter(subject.name for subject in self._columns if subject.words.startswith(f"{subject.name} = "))

    def traits_of(self, cases: Array) -> Iterator[Trait]:
        """Those worth trying on these cases. Their bounds are round, and `cuts` has the others."""
        for subject, (places, numbers) in self._columns.items():
            theirs = numbers[cases[places]]
            if theirs.size and math.isnan(theirs[0]):
                yield Trait(subject)
            elif theirs.size:
                yield from _conditions(subject, theirs, numbers)

    def cuts(self, bound: Trait) -> list[Trait]:
        """The same bound at each place where it would part the cases differently."""
        values = np.unique(self._columns[bound.subject][1])
        gaps = list(pairwise(values.tolist()))[:: len(values) // MOST_CUTS + 1]
        return [Trait(bound.subject, *_roundest(bound.test[0], low, high)) for low, high in gaps]


def _conditions(subject: Subject, theirs: Array, numbers: Array) -> Iterator[Trait]:
    """`theirs` are those of `numbers` of which some must meet each condition."""
    least, most, their_least, their_most = map(float, (numbers.min(), numbers.max(), theirs.min(), theirs.max()))
    yield from (Trait(subject, ">", power) for power in _POWERS if least <= power < their_most)
    yield from (Trait(subject, "<", power) for power in _POWERS if their_least < power <= most)
    if subject.kind is Kind.TENSOR:
        yield from (Trait(subject, "=", size) for size, _ in Counter(theirs.tolist()).most_common(COMMON_SIZES))
    if not (numbers % 1).any():
        for test in ("not a multiple of", "a multiple of"):
            yield from (Trait(subject, test, width) for width in VECTOR_WIDTHS if width <= most)


def _roundest(side: str, low: float, high: float) -> tuple[str, float]:
    """A test and a number that part `low` from `high`. Kernels switch at round numbers."""
    from_low, from_high = (">", ">=") if side == ">" else ("<=", "<")
    tens = (math.ceil(low / step) * step for step in (10_000, 1000, 100, 10))
    for numbers in (_POWERS, tens):
        for number in numbers:
            if low <= number <= high:
                keeps_low = number == low or (side == ">" and number < high)
                return from_low if keeps_low else from_high, number
    return (">", low) if side == ">" else ("<", high)


def trait_words(traits: Sequence[Trait]) -> list[str]:
    """Those of one subject are told together, as in "depth > 8 and odd"."""
    conditions: dict[Subject, list[str]] = defaultdict(list)
    for trait in traits:
        conditions[trait.subject].append(trait.condition)
    return [f"{subject.words} {' and '.join(some)}".rstrip() for subject, some in conditions.items()]
