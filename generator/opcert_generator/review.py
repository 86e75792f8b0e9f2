"""The checks that span a whole spec, and its warnings gathered grid by grid."""

from collections import Counter
from collections.abc import Iterable

from opcert_generator.cases import Note
from opcert_generator.lint import unread_parameters
from opcert_generator.spec import Grid, Spec


class Review:
    def __init__(self, spec: Spec, stamp: bytes) -> None:
        self._stamp = stamp
        self._unread = [warning for grid in spec.grids for warning in unread_parameters(grid)]
        self._ids: set[str] = set()
        self._contents: dict[bytes, str] = {}
        self._first: dict[str, str] = {}
        self._counts: Counter[str] = Counter()

    def add(self, grid: Grid, notes: Iterable[Note]) -> None:
        for note in notes:
            if note.id in self._ids:
                raise grid.place.error(f"two points have the id {note.id}; a value, a row or a name is repeated")
            self._ids.add(note.id)
            twin = self._contents.setdefault(note.content, note.id)
            if twin != note.id:
                self._warn(f"{grid.place}: two points give the same case", f"{twin} and {note.id}")
            for warning in dict.fromkeys(note.warnings):
                self._warn(f"{grid.place}: {warning}", note.id)

    def warnings(self) -> tuple[str, ...]:
        more = {warning: f", and {count - 1} more" * (count > 1) for warning, count in self._counts.items()}
        return (*self._unread, *(f"{warning}\n  in {first}{more[warning]}" for warning, first in self._first.items()))

    def stamp(self) -> bytes:
        """An archive with warnings is never taken as up to date, so that they are shown each time."""
        return b"" if self.warnings() else self._stamp

    def _warn(self, warning: str, example: str) -> None:
        self._first.setdefault(warning, example)
        self._counts[warning] += 1
