"""The results of a run's cases, kept in a temporary file so that memory does not grow with the suite."""

import pickle
import tempfile
import weakref
from array import array
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property
from typing import overload

from opcert_runner.results.verdicts import CaseResult, Verdict


class CaseLog(Sequence[CaseResult]):
    """In the order of the archives, whatever the order in which the results came."""

    def __init__(self, results: Iterable[CaseResult] = ()) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, self._file.raw.close)  # no flush, which would fail again on a full disk
        self._end = 0
        self._offsets = array("q")
        """By position, with -1 where there is no result."""
        self._verdicts: list[Verdict | None] = []
        self.verdicts: Counter[Verdict] = Counter()
        for position, result in enumerate(results):
            self.add(position, result)

    def add(self, position: int, result: CaseResult) -> None:
        """It replaces any result that the position had."""
        self._offsets.extend([-1] * (position + 1 - len(self._offsets)))
        self._verdicts.extend([None] * (position + 1 - len(self._verdicts)))
        offset = self._end
        if self._file.tell() != offset:  # to seek would flush, for every result
            self._file.seek(offset)
        self._end += self._file.write(pickle.dumps(result))
        if replaced := self._verdicts[position]:
            self.verdicts -= Counter([replaced])
        self._offsets[position], self._verdicts[position] = offset, result.verdict
        self.verdicts[result.verdict] += 1
        self.__dict__.pop("_ordered", None)

    def items(self) -> Iterator[tuple[int, CaseResult]]:
        """With their positions, which have gaps if the run ended early."""
        return ((position, self._read(offset)) for position, offset in enumerate(self._offsets) if offset >= 0)

    def having(self, verdicts: Collection[Verdict]) -> Iterator[CaseResult]:
        """No other case is read, so this is quick where most cases pass."""
        pairs = zip(self._offsets, self._verdicts, strict=True)
        return (self._read(offset) for offset, verdict in pairs if verdict in verdicts)

    @cached_property
    def _ordered(self) -> Sequence[int]:
        return array("q", (offset for offset in self._offsets if offset >= 0))

    def __len__(self) -> int:
        return self.verdicts.total()

    def __iter__(self) -> Iterator[CaseResult]:
        return map(self._read, self._ordered)

    @overload
    def __getitem__(self, index: int) -> CaseResult: ...

    @overload
    def __getitem__(self, index: slice) -> list[CaseResult]: ...

    def __getitem__(self, index: int | slice) -> CaseResult | list[CaseResult]:
        if isinstance(index, slice):
            return [self._read(offset) for offset in self._ordered[index]]
        return self._read(self._ordered[index])

    def _read(self, offset: int) -> CaseResult:
        self._file.seek(offset)
        result: CaseResult = pickle.load(self._file)
        return result
