"""Cover some cases exactly, with few baseline patterns."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from opcert_runner.gate.baseline import Match
from opcert_runner.traits import Trait, TraitIndex, bit_set, members, traits_of
from opcert_runner.verdicts import CaseResult

BROAD = ("op", "dtype", "tag")
FEW = 3
"""Fewer cases than this are listed by id, since traits that single them out are likely to be chance."""


@dataclass(frozen=True)
class Pattern:
    match: Match
    cases: int
    """The bit set of the cases that it matches."""


def cover(index: TraitIndex, wanted: Mapping[int, CaseResult], forbidden: int) -> list[Pattern]:
    """Patterns that between them match every `wanted` case, by position in `index`, and no `forbidden` one."""
    every = uncovered = bit_set(wanted)
    chosen: list[tuple[Trait, ...]] = []

    def learn(aim: int, forbidden: int, *, broad: bool) -> None:
        nonlocal uncovered
        for position in members(aim):
            if uncovered >> position & 1:
                usable = [trait for trait in traits_of(wanted[position]) if trait.kind in BROAD or not broad]
                traits = index.separate(usable, aim & uncovered, forbidden)
                plain = traits and all(trait.kind in ("op", "dtype", "id") for trait in traits)
                if traits and (plain or index.having(traits).bit_count() >= FEW):
                    chosen.append(traits)
                    uncovered &= ~index.having(traits)

    # A whole operator, dtype or tag is one entry whatever the backend says of it. Finer entries have one cause each.
    learn(every, forbidden, broad=True)
    rest = uncovered
    causes: dict[str, list[int]] = defaultdict(list)
    for position in members(rest):
        causes[_cause(wanted[position])].append(position)
    for alike in map(bit_set, causes.values()):
        learn(alike, forbidden | (rest & ~alike), broad=False)

    patterns = [
        _pattern(index, traits, wanted[next(members(index.having(traits) & every))])
        for traits in _essential(index, chosen, every)
    ]
    leftovers: dict[str, list[int]] = defaultdict(list)
    for position in members(uncovered):
        leftovers[wanted[position].grid].append(position)
    listed = [Pattern(Match(id=tuple(wanted[one].id for one in some)), bit_set(some)) for some in leftovers.values()]
    for key in ("dtype", "op", "id"):
        patterns = _merged(patterns, key, wanted)
    return patterns + listed


def gist(cases: Iterable[CaseResult]) -> list[str]:
    """The commonest first lines of the cases' details."""
    return [line for line, _ in Counter(case.detail.partition("\n")[0] for case in cases).most_common() if line]


def _cause(case: CaseResult) -> str:
    """What the backend said of a case, less the names and numbers that differ between cases with one cause."""
    if case.mismatch is not None:
        return f"wrong values in {case.op}"
    message = case.detail.partition("\n")[0].replace(case.op, "").replace(case.dtype, "")
    return "".join(filter(str.isalpha, message))


def _essential(index: TraitIndex, chosen: list[tuple[Trait, ...]], every: int) -> Iterator[tuple[Trait, ...]]:
    """Leave out patterns that later ones made needless."""
    sets = [index.having(traits) & every for traits in chosen]
    later = [0] * (len(sets) + 1)
    for number in reversed(range(len(sets))):
        later[number] = later[number + 1] | sets[number]
    kept = 0
    for number, traits in enumerate(chosen):
        if sets[number] & ~(kept | later[number + 1]):
            kept |= sets[number]
            yield traits


def _pattern(index: TraitIndex, traits: tuple[Trait, ...], sample: CaseResult) -> Pattern:
    cases, op = index.having(traits), Trait("op", sample.op)
    if not cases & ~index.having([op]) and not any(trait.kind in ("op", "id") for trait in traits):
        traits = (op, *traits)  # so that the entry does not reach into operators that are added later
    fields: dict[str, Any] = {}
    for trait in traits:
        if trait.kind in ("attrs", "params"):
            fields[trait.kind] = fields.get(trait.kind, {}) | {trait.name: trait.value}
        else:
            fields[trait.kind] = tuple(sorted((*fields.get(trait.kind, ()), trait.name)))
    return Pattern(Match(**fields), cases)


def _merged(patterns: list[Pattern], key: str, wanted: Mapping[int, CaseResult]) -> list[Pattern]:
    """Join patterns that differ only in `key`, if the backend says the same of them but for the names."""
    groups: dict[tuple[str, object], Pattern] = {}
    for number, pattern in enumerate(patterns):
        sample = next(wanted[position] for position in members(pattern.cases) if position in wanted)
        values = getattr(pattern.match, key)
        others: dict[str, Any] = {key: ()}
        group = (repr(replace(pattern.match, **others)), _cause(sample) if values else number)
        if twin := groups.get(group):
            joined: dict[str, Any] = {key: tuple(sorted({*getattr(twin.match, key), *values}))}
            pattern = Pattern(replace(twin.match, **joined), twin.cases | pattern.cases)
        groups[group] = pattern
    return list(groups.values())
