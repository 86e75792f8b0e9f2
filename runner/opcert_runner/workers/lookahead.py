"""Judge cases one at a time for a harness that cannot take a result back, such as pytest."""

from contextlib import suppress
from itertools import count

from opcert_core.archive.reader import Entry
from opcert_core.errors import OpcertError
from opcert_runner.results.verdicts import CaseResult
from opcert_runner.workers.worker import Worker


class Lookahead:
    """A case may make the backend crash later, so its result waits for the next case, or for the shutdown."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._positions = count()
        self._results: dict[int, CaseResult] = {}
        self._ahead: tuple[Entry, int] | None = None

    def judge(self, entry: Entry, following: Entry | None) -> tuple[CaseResult, list[CaseResult]]:
        """Its result, and those of earlier cases that have only now been found to make the backend crash or hang."""
        ahead, self._ahead = self._ahead, None
        position = ahead[1] if ahead and ahead[0] is entry else self._run(entry)
        if following is None:
            self._worker.finish()
        else:
            with suppress(OpcertError):  # it is raised again in that case's own turn
                self._ahead = following, self._run(following)
        amended = dict(self._worker.amendments())
        self._results |= {at: amended.pop(at) for at in self._results if at in amended}
        return self._results.pop(position), list(amended.values())

    def _run(self, entry: Entry) -> int:
        position = next(self._positions)
        case = entry.load()
        (outcome,) = self._worker.judge([case], start=position)
        self._results[position] = CaseResult.of(case, outcome)
        return position
