"""Which worker owes which verdicts, so that none is lost or doubled when one goes."""

import math
from collections import Counter, defaultdict, deque
from collections.abc import Iterator

from opcert_core.case import Case
from opcert_runner.workers.pool import Batch
from opcert_runner.workers.worker import CannotStart

MOST_LOSSES = 3


class Ledger:
    def __init__(self, batches: Iterator[Batch], total: int) -> None:
        self._batches = batches
        self._waiting: deque[Batch] = deque()
        self._owed: dict[str, dict[int, Batch]] = defaultdict(dict)
        """For each holder, the rest of each of its batches, by the position of the next verdict."""
        self._losses: Counter[int] = Counter()
        self._unlent = self.unjudged = total

    def lend(self, holder: str, threads: int) -> Batch | None:
        """Batches get smaller towards the end, so that all the cluster's `threads` finish together."""
        batch = self._waiting.popleft() if self._waiting else next(self._batches, None)
        if batch is None:
            return None
        size = math.ceil(self._unlent / (2 * threads))
        if rest := batch.cases[size:]:
            self._waiting.appendleft(Batch(batch.start + size, rest))
        lent = self._owed[holder][batch.start] = Batch(batch.start, batch.cases[:size])
        self._unlent -= len(lent.cases)
        return lent

    def load(self, holder: str) -> int:
        """How many batches it has not finished."""
        return len(self._owed[holder])

    def settle(self, holder: str, position: int) -> Case | None:
        """The case that a verdict is for. None if the verdict is not owed: Dask may run a task again."""
        if (batch := self._owed[holder].pop(position, None)) is None:
            return None
        case, *rest = batch.cases
        if rest:
            self._owed[holder][position + 1] = Batch(position + 1, rest)
        self.unjudged -= 1
        return case

    def recall(self, holder: str) -> None:
        """Take back what a lost worker owed."""
        for batch in self._owed.pop(holder, {}).values():
            self._losses[batch.start] += 1
            if (losses := self._losses[batch.start]) > MOST_LOSSES:
                raise CannotStart(f"{losses} Dask workers in turn were lost while they held {batch.cases[0].id}")
            self._waiting.append(batch)
            self._unlent += len(batch.cases)
