"""The results of a run's cases, kept in a temporary file so that memory does not grow with the suite."""

import pickle
import tempfile
import weakref
from array import array
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache, partial
from typing import IO, overload

from opcert_runner.results.verdicts import CaseResult, Verdict

PAGE = 16
PAGES_AT_HAND = 32


class CaseLog(Sequence[CaseResult]):
    """In the order of the archives, whatever the order in which the results came."""

    def __init__(self, results: Iterable[CaseResult] = ()) -> None:
        self._store = _Store()
        self._numbers = array("q")
        """In the store, by position, with -1 where there is no result."""
        self._verdicts: list[Verdict | None] = []
        self.verdicts: Counter[Verdict] = Counter()
        for position, result in enumerate(results):
            self.add(position, result)

    def add(self, position: int, result: CaseResult) -> None:
        """It replaces any result that the position had."""
        self._numbers.extend([-1] * (position + 1 - len(self._numbers)))
        self._verdicts.extend([None] * (position + 1 - len(self._verdicts)))
        number = self._store.add(result)
        if replaced := self._verdicts[position]:
            self.verdicts -= Counter([replaced])
        self._numbers[position], self._verdicts[position] = number, result.verdict
        self.verdicts[result.verdict] += 1
        self.__dict__.pop("_ordered", None)

    def items(self) -> Iterator[tuple[int, CaseResult]]:
        """With their positions, which have gaps if the run ended early."""
        return ((position, self._store.get(number)) for position, number in enumerate(self._numbers) if number >= 0)

    def having(self, verdicts: Collection[Verdict]) -> Iterator[CaseResult]:
        """This is quick where most cases pass."""
        pairs = zip(self._numbers, self._verdicts, strict=True)
        return (self._store.get(number) for number, verdict in pairs if verdict in verdicts)

    @cached_property
    def _ordered(self) -> Sequence[int]:
        return array("q", (number for number in self._numbers if number >= 0))

    def __len__(self) -> int:
        return self.verdicts.total()

    def __iter__(self) -> Iterator[CaseResult]:
        return map(self._store.get, self._ordered)

    @overload
    def __getitem__(self, index: int) -> CaseResult: ...

    @overload
    def __getitem__(self, index: slice) -> list[CaseResult]: ...

    def __getitem__(self, index: int | slice) -> CaseResult | list[CaseResult]:
        if isinstance(index, slice):
            return [self._store.get(number) for number in self._ordered[index]]
        return self._store.get(self._ordered[index])


class _Store:
    """Results are pickled by the page, which takes a fraction of the time: they share most of their names."""

    def __init__(self) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, self._file.raw.close)  # no flush, which would fail again on a full disk
        self._offsets: list[int] = []
        self._last: list[CaseResult] = []
        self._page = lru_cache(PAGES_AT_HAND)(partial(_page_at, self._file))

    def add(self, result: CaseResult) -> int:
        if len(self._last) == PAGE:
            offset = self._file.seek(0, 2)
            pickle.dump(self._last, self._file)
            self._offsets.append(offset)
            self._last = []
        self._last.append(result)
        return PAGE * len(self._offsets) + len(self._last) - 1

    def get(self, number: int) -> CaseResult:
        page, place = divmod(number, PAGE)
        return (self._last if page == len(self._offsets) else self._page(self._offsets[page]))[place]


def _page_at(file: IO[bytes], offset: int) -> list[CaseResult]:
    file.seek(offset)
    page: list[CaseResult] = pickle.load(file)
    return page
