"""Map a function over tasks, in order, on one process or several."""

import signal
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future
from typing import TypeVar

from threadpoolctl import threadpool_limits

from opcert_core.errors import OpcertError
from opcert_core.limits import carrying_limits
from opcert_generator.orphans import end_with_parent

T = TypeVar("T")
R = TypeVar("R")


def ordered_map(function: Callable[[T], R], tasks: Iterable[T], jobs: int) -> Generator[R, None, None]:
    """Never far ahead of its consumer. BLAS gets one thread, since with more it sums in another order."""
    if jobs > 1:
        yield from _in_pool(carrying_limits(function), tasks, jobs)
    else:
        with threadpool_limits(1):
            yield from map(function, tasks)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    end_with_parent()
    import numpy  # noqa: F401  (only a library that is loaded can be limited)

    threadpool_limits(1)


def _in_pool(function: Callable[[T], R], tasks: Iterable[T], jobs: int) -> Generator[R, None, None]:
    import loky  # unlike multiprocessing, it does not run the user's script again

    pending: deque[Future[R]] = deque()
    with loky.ProcessPoolExecutor(jobs, initializer=_start_worker, timeout=20) as pool:
        try:
            for task in tasks:
                pending.append(pool.submit(function, task))
                if len(pending) > 8 * jobs:
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
        except loky.BrokenProcessPool as error:
            raise OpcertError("a process was killed, perhaps for lack of memory; try --jobs 1") from error
        finally:
            for future in pending:
                future.cancel()
