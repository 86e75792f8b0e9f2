"""Progress on stderr: a bar on a terminal, and a plain line now and then in a log."""

import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import TypeAlias

from opcert_core.text import printable
from opcert_runner.results.verdicts import CaseResult, Verdict
from opcert_runner.session import Watcher
from opcert_runner.supply import Supply

LOG_EVERY = 10.0
DRAW_EVERY = 0.05
MOST_BREACHES = 10
SHORT_RUN = 3.0
"""Seconds. A run that ends sooner leaves its failures to the report."""

Advance: TypeAlias = Callable[[int, int], None]
_Noting: TypeAlias = Callable[[int, int | None, Callable[[], str]], None]
"""Takes the number done, the total if that is known, and a function that gives a note on them."""


def is_terminal() -> bool:
    return sys.stderr is not None and sys.stderr.isatty()


@contextmanager
def status_line(shown: bool) -> Iterator[Callable[[str], None]]:
    """For work with no known end. Gives a function to call with the line as it now reads."""
    if not shown or sys.stderr is None:
        yield lambda line: None
    elif is_terminal():
        from rich.console import Console
        from rich.live import Live
        from rich.text import Text

        with Live(console=Console(stderr=True), transient=True, redirect_stdout=False) as live:
            yield lambda line: live.update(Text(line))
    else:
        yield _Log().write


@contextmanager
def progress_of(label: str, shown: bool, unit: str = "cases") -> Iterator[Advance]:
    """Gives a function to call with the numbers done and in all."""
    with _progress(label, shown, unit) as advance:
        yield lambda done, total: advance(done, total, str)


@contextmanager
def watching_run(supply: Supply, shown: bool, *, breaches: bool = True) -> Iterator[Watcher]:
    """Shows the tally of verdicts and, with `breaches`, the first cases that break the gate."""
    with _progress("running", shown, "cases") as advance:
        yield _RunWatcher(supply, advance, MOST_BREACHES if shown and breaches and sys.stderr else 0)


class _RunWatcher(Watcher):
    def __init__(self, supply: Supply, advance: _Noting, breaches: int) -> None:
        self._supply, self._advance, self._breaches = supply, advance, breaches
        self._started = time.monotonic()
        self._held: list[CaseResult] = []

    def on_progress(self, verdicts: Mapping[Verdict, int]) -> None:
        supply = self._supply

        def note() -> str:
            tally = ", ".join(f"{verdicts[one]:,} {one}" for one in Verdict if verdicts.get(one))
            archives = f"{len(supply.manifests)} of {len(supply.suites)} archives generated"
            return "; ".join(filter(None, [tally, archives * supply.is_growing]))

        self._advance(sum(verdicts.values()), None if supply.is_growing else len(supply), note)
        while self._held and time.monotonic() > self._started + SHORT_RUN:
            result = self._held.pop(0)
            line = f"{result.verdict.upper()} {result.id}: {result.detail.partition(chr(10))[0]}"
            print(printable(line), file=sys.stderr, flush=True)

    def on_breach(self, result: CaseResult) -> None:
        if self._breaches:
            self._breaches -= 1
            self._held.append(result)


@contextmanager
def _progress(label: str, shown: bool, unit: str) -> Iterator[_Noting]:
    if not shown or sys.stderr is None:
        yield lambda done, total, note: None
    elif is_terminal():
        yield from _bar(label)
    else:
        log = _Log()

        def advance(done: int, total: int | None, note: Callable[[], str]) -> None:
            if log.is_due or done == total:
                counts = f"{done:,} {unit}" if total is None else f"{done:,} of {total:,} {unit}"
                log.write(f"{label}: {counts}" + (f" ({words})" if (words := note()) else ""), always=True)

        yield advance


def _bar(label: str) -> Iterator[_Noting]:
    from rich import progress
    from rich.console import Console
    from rich.table import Column

    counts = progress.BarColumn(20), progress.MofNCompleteColumn(), progress.TimeRemainingColumn()
    wrapping_note = progress.TextColumn("{task.description}", table_column=Column())  # or it crowds out the count
    columns = (label, *counts, wrapping_note)
    with progress.Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task, due = bar.add_task("", total=None), 0.0

        def advance(done: int, total: int | None, note: Callable[[], str]) -> None:
            nonlocal due
            if time.monotonic() >= due or done == total:
                due = time.monotonic() + DRAW_EVERY
                bar.update(task, completed=done, total=total, description=note())

        yield advance


class _Log:
    def __init__(self) -> None:
        self._next = 0.0

    @property
    def is_due(self) -> bool:
        return time.monotonic() >= self._next

    def write(self, line: str, *, always: bool = False) -> None:
        if always or self.is_due:
            self._next = time.monotonic() + LOG_EVERY
            print(line, file=sys.stderr, flush=True)
