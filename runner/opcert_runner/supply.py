"""The selected cases of a command, and the suites that they come from."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Self, TypeAlias

from opcert_core.archive.manifest import Manifest, recipe_of
from opcert_core.archive.reader import Archive, Entry
from opcert_runner.results.results import SuiteInfo
from opcert_runner.selection import Positions, Selection, select

NAP = 0.05

Check: TypeAlias = Callable[[], None]
"""Called often during long work. It raises if that work is no longer wanted."""


def suite_of(archive: Archive, *, with_recipe: bool) -> SuiteInfo:
    """The recipe is for comparing it with an excerpt, such as another shard may have."""
    manifest = archive.manifest
    recipe = recipe_of(archive.stamp, manifest.seed, manifest.profile, manifest.spec) if with_recipe else None
    return replace(SuiteInfo.of(manifest), recipe=recipe)


class Supply:
    """Its archives are in the order of their suites' names. The last ones may be yet to be generated."""

    def __init__(self, selection: Selection, generate_rest: Callable[["Supply", Check], None] | None = None) -> None:
        self.selection = selection
        self.suites: dict[str, SuiteInfo] = {}
        self.manifests: dict[str, Manifest] = {}
        self._parts: list[tuple[Archive, Positions]] = []
        self._count = 0
        self._generate_rest = generate_rest
        self.is_complete = generate_rest is None
        """If generating is cut short, it neither is nor grows."""

    @classmethod
    def of(cls, archives: Sequence[Archive], selection: Selection) -> Self:
        supply = cls(selection)
        for archive, positions in select(archives, selection).items():
            supply.add(archive, positions)
        return supply

    def add(self, archive: Archive, positions: Positions, suite: SuiteInfo | None = None) -> None:
        """`suite` is given for an excerpt, whose manifest tells only of itself."""
        suite = suite or suite_of(archive, with_recipe=self.selection.shard is not None)
        self.suites[suite.name], self.manifests[suite.name] = suite, archive.manifest
        self._count += len(positions)
        self._parts.append((archive, positions))

    def expect(self, suites: Iterable[SuiteInfo]) -> None:
        """Suites that have no archive, or none yet."""
        self.suites |= {suite.name: suite for suite in suites}

    @property
    def archives(self) -> list[Archive]:
        return [archive for archive, _ in self._parts]

    @property
    def is_growing(self) -> bool:
        return self._generate_rest is not None

    def complete(self, check: Check) -> None:
        """Generate whatever is to come. Other threads may take the cases meanwhile."""
        try:
            if self._generate_rest is not None:
                self._generate_rest(self, check)
                self.is_complete = True
        finally:
            self._generate_rest = None

    def __len__(self) -> int:
        """So far."""
        return self._count

    def __iter__(self) -> Iterator[Entry]:
        return filter(None, self.arriving())

    def arriving(self) -> Iterator[Entry | None]:
        """None comes after each short wait for the next archive."""
        done = 0
        while self.is_growing or done < len(self._parts):
            if done == len(self._parts):
                time.sleep(NAP)
                yield None
                continue
            archive, positions = self._parts[done]
            if positions:
                yield from archive.entries(positions)
            done += 1
