"""Warnings about specs that test less than their author thinks, and the checks that span a whole spec."""

import difflib
import hashlib
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from opcert_core.tags import FEATURES
from opcert_generator.language.spec import Grid
from opcert_generator.language.templates import names_read

KEY_BYTES = 12
BLUNTED_BY_ALLOWANCES = (
    "the allowances widen the interval so far that zeros, a negated output or one that is 10% too large would pass; "
    "allow only what the kernel needs"
)


def blunt(files: Collection[str]) -> str:
    remedy = other_values(files, "use a shorter sum") if files else "use `small_int` data or a shorter sum"
    return f"the interval is so wide that a dropped term would pass; {remedy}"


def other_values(files: Collection[str], otherwise: str) -> str:
    """The remedy for a blunt case that reads these files."""
    kept = f"opcert never changes the values in {' and '.join(files)}"
    return f"{kept}, so save others, leave `data` out so that opcert chooses it, or {otherwise}"


def unread_parameters(grid: Grid) -> Iterator[str]:
    read = names_read([grid.body, *grid.tags, *([grid.where] if grid.where else [])], grid.tables)
    for axis in grid.axes:
        for name in sorted(axis.names - read - ({"name"} if axis.is_rows else set())):
            yield f"{axis.place}: nothing in the grid {grid.name} reads the parameter {name!r}"


def misspelt_tags(tags: Iterable[str]) -> Iterator[str]:
    for tag in sorted(set(tags) - FEATURES):
        for nearest in difflib.get_close_matches(tag.lower(), sorted(FEATURES), n=1, cutoff=0.8):
            yield f"the tag {tag!r} is only a label; did you mean {nearest!r}?"


@dataclass(frozen=True)
class Note:
    """What is kept of a case for the checks that span a whole spec."""

    id: str
    content: bytes
    """Equal for two points that declare the same case, whatever data each draws."""
    warnings: tuple[str, ...]
    revisions: Mapping[tuple[str, bool], int]
    """Of each rule that it uses, by the operator and whether that is quantized."""
    files: Mapping[str, str]
    """The hash of each data file that it reads, by name."""


class Review:
    def __init__(self, known: Sequence[str], stamp: bytes) -> None:
        """`known` are the warnings that need no case."""
        self._stamp = stamp
        self._known = known
        # Packed, since sets of ids and contents would be most of the memory that a large spec takes.
        self._ids: list[tuple[Grid, str]] = []
        self._id_keys, self._contents = bytearray(), bytearray()
        self._first: dict[str, str] = {}
        self._counts: Counter[str] = Counter()
        self.revisions: dict[tuple[str, bool], int] = {}
        self._files: dict[str, str] = {}

    def add(self, grid: Grid, notes: Sequence[Note]) -> None:
        self._ids.append((grid, "\n".join(note.id for note in notes)))
        for note in notes:
            self._id_keys += hashlib.sha256(note.id.encode()).digest()[:KEY_BYTES]
            self._contents += note.content
            self.revisions |= note.revisions
            for name, hashed in note.files.items():
                if self._files.setdefault(name, hashed) != hashed:
                    raise grid.place.error(f"{name} changed while it was read; generate again")
            for warning in dict.fromkeys(note.warnings):
                self._warn(f"{grid.place}: {warning}", note.id)

    def compare_cases(self) -> None:
        """Once all are added."""
        if repeat := next(self._repeats(self._id_keys), None):
            grid, case_id, _ = repeat
            raise grid.place.error(f"two points have the id {case_id}; a value, a row or a name is repeated")
        for grid, case_id, twin in self._repeats(self._contents):
            self._warn(f"{grid.place}: two points give the same case", f"{twin} and {case_id}")

    def warnings(self) -> tuple[str, ...]:
        more = {warning: (f", and {count - 1} more" if count > 1 else "") for warning, count in self._counts.items()}
        return (*self._known, *(f"{warning}\n  in {first}{more[warning]}" for warning, first in self._first.items()))

    def accuracy(self) -> int:
        return 1 + sum(self.revisions.values())

    def files(self) -> dict[str, str]:
        return dict(sorted(self._files.items()))

    def stamp(self) -> bytes:
        """While its spec needs mending, an archive is never up to date, so that the warnings are shown each time."""
        needs_mending = self._known or any(not warning.endswith(BLUNTED_BY_ALLOWANCES) for warning in self._first)
        return b"" if needs_mending else self._stamp

    def _repeats(self, keys: bytearray) -> Iterator[tuple[Grid, str, str]]:
        """The grid and id of each case whose key came before, and the id of the case with which it first came."""
        _, firsts, kinds = np.unique(np.frombuffer(keys, f"S{KEY_BYTES}"), return_index=True, return_inverse=True)
        if len(firsts) < len(kinds):
            cases = [(grid, case_id) for grid, ids in self._ids for case_id in ids.split("\n")]
            for number in np.flatnonzero(firsts[kinds] != np.arange(len(kinds))):
                yield *cases[number], cases[firsts[kinds[number]]][1]

    def _warn(self, warning: str, example: str) -> None:
        self._first.setdefault(warning, example)
        self._counts[warning] += 1
