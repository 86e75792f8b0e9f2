"""The checks that span a whole spec, and its warnings gathered grid by grid."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from opcert_generator.cases import KEY_BYTES, Note
from opcert_generator.spec import Grid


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
        self._revisions: dict[tuple[str, bool], int] = {}

    def add(self, grid: Grid, notes: Sequence[Note]) -> None:
        self._ids.append((grid, "\n".join(note.id for note in notes)))
        for note in notes:
            self._id_keys += hashlib.sha256(note.id.encode()).digest()[:KEY_BYTES]
            self._contents += note.content
            self._revisions[note.rule] = note.revisions
            for warning in dict.fromkeys(note.warnings):
                self._warn(f"{grid.place}: {warning}", note.id)

    def compare_cases(self) -> None:
        """Once all are added."""
        for grid, case_id, _ in self._repeats(self._id_keys):
            raise grid.place.error(f"two points have the id {case_id}; a value, a row or a name is repeated")
        for grid, case_id, twin in self._repeats(self._contents):
            self._warn(f"{grid.place}: two points give the same case", f"{twin} and {case_id}")

    def warnings(self) -> tuple[str, ...]:
        more = {warning: f", and {count - 1} more" * (count > 1) for warning, count in self._counts.items()}
        return (*self._known, *(f"{warning}\n  in {first}{more[warning]}" for warning, first in self._first.items()))

    def accuracy(self) -> int:
        return 1 + sum(self._revisions.values())

    def stamp(self) -> bytes:
        """An archive with warnings is never taken as up to date, so that they are shown each time."""
        return b"" if self.warnings() else self._stamp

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
