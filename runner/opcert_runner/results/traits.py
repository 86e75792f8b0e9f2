"""Describe a set of cases by a few traits that they share and that the others lack.

Sets of cases are Python integers used as bit sets, so that an intersection over a whole suite is one operation.
"""

import math
from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np

BEAM = 6
MOST_TRAITS = 6


@dataclass(frozen=True)
class Trait:
    kind: Literal["dtype", "tag", "id", "op", "attrs", "params"]
    name: str
    key: Any = None
    value: Any = field(default=None, compare=False)
    """For an attribute or a parameter. `key` is its hashable form."""


def bit_set(positions: Iterable[int]) -> int:
    places = np.fromiter(positions, np.int64)
    flags = np.zeros(places.max(initial=0) + 1, bool)
    flags[places] = True
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")


def members(cases: int) -> Iterator[int]:
    flags = np.unpackbits(
        np.frombuffer(cases.to_bytes(cases.bit_length() // 8 + 1, "little"), np.uint8), bitorder="little"
    )
    return map(int, np.flatnonzero(flags))


class TraitIndex:
    """Which cases, by position, have each trait."""

    def __init__(self) -> None:
        self._positions: dict[Trait, array[int]] = defaultdict(lambda: array("I"))
        self._sets: dict[Trait, int] = {}
        self.size = 0

    def add(self, traits: Iterable[Trait]) -> int:
        """Index one more case, and return its position. Every case is added before any is looked up."""
        for trait in traits:
            self._positions[trait].append(self.size)
        self.size += 1
        return self.size - 1

    def having(self, traits: Iterable[Trait]) -> int:
        cases = (1 << self.size) - 1
        for trait in traits:
            if trait not in self._sets:
                self._sets[trait] = bit_set(self._positions[trait])
            cases &= self._sets[trait]
        return cases

    def separate(self, traits: list[Trait], wanted: int, forbidden: int) -> tuple[Trait, ...] | None:
        """A few of `traits` that together cover many `wanted` cases and no `forbidden` one, if there are such."""
        if self.having(traits) & forbidden:
            return None
        best: tuple[Trait, ...] | None = None
        most = 0
        beam: list[tuple[Trait, ...]] = [()]
        for _ in range(MOST_TRAITS):
            scored: dict[int, tuple[float, tuple[Trait, ...]]] = {}
            for chosen in beam:
                within = self.having(chosen)
                odds = _odds(within, wanted, forbidden)
                for trait in traits:
                    cases = within & self.having([trait])
                    good = (cases & wanted).bit_count()
                    if good > most and not cases & forbidden:
                        best, most = (*chosen, trait), good
                    elif good > most and cases != within:
                        scored.setdefault(cases, (good * (_odds(cases, wanted, forbidden) - odds), (*chosen, trait)))
            beam = [chosen for _, chosen in sorted(scored.values(), key=lambda item: -item[0])[:BEAM]]
        return self._pruned(best or tuple(traits), forbidden)

    def _pruned(self, traits: tuple[Trait, ...], forbidden: int) -> tuple[Trait, ...]:
        for trait in reversed(traits):
            rest = tuple(other for other in traits if other != trait)
            if rest and not self.having(rest) & forbidden:
                traits = rest
        return traits


def _odds(cases: int, wanted: int, forbidden: int) -> float:
    good = (cases & wanted).bit_count()
    return math.log(good / (good + (cases & forbidden).bit_count()))
