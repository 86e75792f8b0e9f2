"""Write the excerpts of one selection, and keep them for the next command that makes the same one.

An excerpt has another folder, suffix and stamp than a whole archive, so that nothing takes it for one.
"""

from __future__ import annotations

import base64
import hashlib
import json
import os
import shutil
from collections.abc import Collection, Container, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from opcert.freshness import generator_stamp, is_fresh, manifest_at
from opcert.progress import is_terminal, progress_of, status_line
from opcert_core.archive.manifest import recipe_of
from opcert_core.atomic import write_text
from opcert_core.naming import suite_name
from opcert_core.paths import read_text
from opcert_core.profile import Profile
from opcert_runner.results.results import Excerpt, SuiteInfo
from opcert_runner.selection import Found, Selection

if TYPE_CHECKING:
    from opcert_generator.generate import Plan, Written

SELECTIONS_KEPT = 8
_INDEX = "index.json"


@dataclass(frozen=True)
class _Note:
    """What is kept of one spec, beside its excerpt. It has none if the selection takes nothing of it."""

    count: int = 0
    taken: int = 0
    tags: list[str] = field(default_factory=list)
    globs: list[str] = field(default_factory=list)
    excerpt: Excerpt = field(default_factory=Excerpt)


class Excerpts:
    """Whoever uses this holds the folder's turn. `specs` are all that the selection is made from."""

    def __init__(
        self,
        folder: Path,
        specs: Collection[Path],
        selection: Selection,
        seed: int,
        profile: str,
        *,
        graphs: bool = True,
    ) -> None:
        self._graphs = graphs
        self._selection, self._seed, self._profile = selection, seed, profile
        self._texts = {spec: read_text(spec) for spec in specs}
        self._recipes = {spec: recipe_of(generator_stamp(), seed, profile, text) for spec, text in self._texts.items()}
        key = json.dumps(
            [vars(selection), graphs, {suite_name(spec): recipe for spec, recipe in self._recipes.items()}]
        )
        self._folder = folder / hashlib.sha256(key.encode()).hexdigest()[:16]
        self._stamp = generator_stamp() + f" excerpt {self._folder.name}".encode()
        self._notes = self._read_notes()
        self._has_news = False
        self._plans: dict[Path, Plan] = {}

    def pick(
        self, specs: Collection[Path], jobs: int, *, are_standard: bool, whole: bool, progress: bool
    ) -> dict[Path, Plan]:
        """Find what the selection takes of `specs`. With `whole`, gives the plans of any to make whole."""
        new = [spec for spec in specs if spec not in self._notes]
        self._has_news = bool(new)
        if not new:
            return {}
        # Imported here, so that a selection that is kept never pays for loading the generator.
        from opcert.excerpts.picking import Order, picks_of
        from opcert_generator.cases.computation import Settings
        from opcert_generator.foresight import text_may_have

        ops = self._selection.ops if are_standard else ()
        self._notes |= dict.fromkeys(new, _Note())
        if ops:
            new = [one for one in new if text_may_have(suite_name(one), self._texts[one], ops, graphs=self._graphs)]
        wholes: dict[Path, Plan] = {}
        order = Order(self._selection, Settings(self._seed, Profile.named(self._profile)), whole, self._graphs)
        with status_line(progress and is_terminal()) as show:
            show("finding the selected cases")
            picks = picks_of(new, order, jobs)
        for spec, pick in zip(new, picks, strict=True):
            self._notes[spec] = _Note(pick.count, len(pick.plan), sorted(pick.found.tags), sorted(pick.found.globs))
            (wholes if pick.is_whole else self._plans)[spec] = pick.plan
        return wholes

    def found(self, spec: Path) -> Found:
        """Unless the selection has a sample or a shard, it may take fewer once they are built."""
        note = self._notes[spec]
        return Found(range(note.taken), frozenset(note.tags), frozenset(note.globs))

    def write(self, places: Mapping[Path, Container[int]], jobs: int, *, progress: bool) -> Iterator[str]:
        """Give each of these specs an excerpt of the cases at some of the positions found. Yields warnings."""
        plans = {spec: plan.only(places[spec]) for spec, plan in self._plans.items()}
        if targets := {spec: self._path(spec) for spec, plan in plans.items() if len(plan)}:
            from opcert_generator.cases.computation import Settings
            from opcert_generator.generate import generate_archives

            settings = Settings(self._seed, Profile.named(self._profile))
            with progress_of("generating", progress) as advance:
                lint = generate_archives(targets, settings, jobs, self._stamp, advance, self._note, planned=plans)
                with closing(lint):
                    yield from lint
        notes = {suite_name(spec): asdict(self._notes[spec]) for spec in places}
        if self._has_news and (plans or self._folder.exists()):
            write_text(self._folder / _INDEX, [json.dumps(notes)])
        with suppress(OSError):
            os.utime(self._folder)
            _forget_oldest(self._folder.parent)

    def path(self, spec: Path) -> Path | None:
        return self._path(spec) if self._notes[spec].excerpt.fingerprint else None

    def suite(self, spec: Path) -> SuiteInfo:
        note, recipe = self._notes[spec], self._recipes[spec]
        return SuiteInfo(suite_name(spec), "", "", self._seed, self._profile, note.count, None, recipe, note.excerpt)

    def _path(self, spec: Path) -> Path:
        return self._folder / f"{spec.stem}.excerpt"

    def _note(self, written: Written) -> None:
        manifest = manifest_at(written.archive)
        assert manifest is not None
        excerpt = Excerpt(manifest.fingerprint)
        if not self._selection.has_filter:
            revisions = {f"{op}{' quantized' * quantized}": one for (op, quantized), one in written.revisions.items()}
            excerpt = replace(excerpt, case_hashes=base64.b64encode(written.case_hashes).decode(), revisions=revisions)
        self._notes[written.spec] = replace(self._notes[written.spec], excerpt=excerpt)

    def _read_notes(self) -> dict[Path, _Note]:
        """Those whose excerpts are sound and up to date."""
        notes = {}
        with suppress(OSError, ValueError, TypeError, LookupError, AttributeError):
            stored = json.loads((self._folder / _INDEX).read_bytes())
            for spec in self._texts:
                if fields := stored.get(suite_name(spec)):
                    note = _Note(**fields | {"excerpt": Excerpt(**fields["excerpt"])})
                    made = self._path(spec), self._seed, self._profile
                    if not note.excerpt.fingerprint or is_fresh(spec, *made, verify=True, stamp=self._stamp):
                        notes[spec] = note
        return notes


def _forget_oldest(folder: Path) -> None:
    kept: Sequence[Path] = sorted(folder.glob("[0-9a-f]" * 16), key=os.path.getmtime)
    for old in kept[:-SELECTIONS_KEPT]:
        shutil.rmtree(old, ignore_errors=True)
