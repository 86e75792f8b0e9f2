"""Progress on stderr: a bar on a terminal, and a plain line now and then in a log."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

LOG_EVERY = 10.0


@contextmanager
def progress_of(label: str, shown: bool) -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with the numbers of cases done and in all."""
    if not shown or sys.stderr is None:
        yield lambda done, total: None
    elif sys.stderr.isatty():
        yield from _bar(label)
    else:
        yield _Log(label)


def _bar(label: str) -> Iterator[Callable[[int, int], None]]:
    from rich import progress
    from rich.console import Console

    columns = (label, progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn())
    with progress.Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


class _Log:
    def __init__(self, label: str) -> None:
        self._label = label
        self._next = 0.0

    def __call__(self, done: int, total: int) -> None:
        if time.monotonic() >= self._next or done == total:
            self._next = time.monotonic() + LOG_EVERY
            print(f"{self._label}: {done:,} of {total:,} cases", file=sys.stderr, flush=True)
