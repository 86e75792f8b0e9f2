"""Map functions over tasks, in order, on one process or several."""

import gc
import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import ExitStack, closing
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, Generic, TypeVar

from threadpoolctl import threadpool_limits

from opcert_core.errors import OpcertError
from opcert_core.garbage import COLLECT_AFTER
from opcert_core.limits import carrying_limits
from opcert_reference.own.choice import chosen

T = TypeVar("T")
R = TypeVar("R")


@dataclass(frozen=True, eq=False)
class Shared(Generic[T]):
    """A large part of several tasks in a row. It is pickled once, and unpickled once by each process."""

    value: T

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (_pickled(self),)


@lru_cache(maxsize=1)
def _pickled(shared: Shared[Any]) -> bytes:
    return pickle.dumps(shared.value)


@lru_cache(maxsize=1)
def _unpickled(data: bytes) -> Shared[Any]:
    return Shared(pickle.loads(data))


class Workers(ExitStack):
    """Processes that start with the first map that is worth them, and serve later ones until the block ends."""

    def __init__(self, jobs: int) -> None:
        super().__init__()
        self._jobs = jobs
        self.most_pending = 16 * jobs
        self.enter_context(threadpool_limits(1))  # with more threads, BLAS sums in another order

    def map(self, function: Callable[[T], R], tasks: Iterable[T], *, worthwhile: bool = True) -> Iterable[R]:
        """Never far ahead of its consumer."""
        if worthwhile and self._jobs > 1:
            carried = carrying_limits(chosen().bind(function))
            return self.enter_context(closing(self._spread(self._pool, carried, tasks)))
        return map(function, tasks)

    @cached_property
    def _pool(self) -> Executor:
        import loky  # unlike multiprocessing, it does not run the user's script again

        pool: Executor = loky.ProcessPoolExecutor(self._jobs, initializer=_start_worker, timeout=20)
        return self.enter_context(pool)

    def _spread(self, pool: Executor, function: Callable[[T], R], tasks: Iterable[T]) -> Generator[R, None, None]:
        pending: deque[Future[R]] = deque()
        try:
            for task in tasks:
                pending.append(pool.submit(function, task))
                if len(pending) >= self.most_pending:
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
        except BrokenExecutor as error:
            raise OpcertError("a process was killed, perhaps for lack of memory; try --jobs 1") from error
        finally:
            for future in pending:
                future.cancel()


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _end_with_parent()
    import numpy  # noqa: F401  (only a library that is loaded can be limited)

    threadpool_limits(1)
    gc.set_threshold(COLLECT_AFTER)


def _end_with_parent() -> None:
    """A worker whose parent was killed would wait for ever to hand in its result."""
    parent = multiprocessing.parent_process()
    if parent is not None and sys.platform != "win32":  # there a process is not told of a new parent
        threading.Thread(target=_watch, args=(parent.pid,), daemon=True).start()


def _watch(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(0.5)
    os._exit(1)
