"""The client's hold on one Dask worker. Its tasks are tied to it, so none runs on a worker that was not checked."""

import asyncio
import pickle
import uuid
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from distributed import Client, KilledWorker

from opcert_runner.workers.cluster.agreement import BUILD
from opcert_runner.workers.cluster.station import finish_station, judge_batch, open_station
from opcert_runner.workers.pool import Batch
from opcert_runner.workers.worker import CannotStart

LEAVING_SECONDS = 2.0


class Member:
    def __init__(self, client: Client, address: str, threads: int, order: bytes) -> None:
        self.address, self.threads = address, threads
        self.key = f"opcert-station-{uuid.uuid4().hex}"
        self.platform: dict[str, str] | None = None
        """None until it is admitted."""
        self.trouble = ""
        self.finished = False
        self._client: Any = client
        opening = _Call(open_station, client.id, self.key, BUILD, order).pickled()
        self._futures = {-1: [self._submit(self.key, opening, priority=1)]}
        """Those of each batch by its last position, after the one that keeps the station open."""
        self._outbox: asyncio.Queue[tuple[int, bytes]] = asyncio.Queue()
        self._sending = asyncio.Lock()
        self._sender = asyncio.create_task(self._send())

    def give(self, batch: Batch, description: dict[str, Any]) -> None:
        call = _Call(judge_batch, self._client.id, self.key, description, batch).pickled()
        self._outbox.put_nowait((batch.start + len(batch.cases) - 1, call))

    def finish(self) -> None:
        """Have it shut its backends down. It answers `Finished`."""
        call = _Call(finish_station, self._client.id, self.key).pickled()
        self._futures[-1].append(self._submit(f"opcert-finish-{uuid.uuid4().hex}", call, priority=1))

    def judged(self, position: int) -> None:
        self._futures.pop(position, None)

    def release(self) -> None:
        """Dask forgets a task when its future is dropped."""
        self._sender.cancel()
        self._futures.clear()

    async def leave(self) -> None:
        """Let a batch that is on its way arrive: after the client has gone, Dask would keep it for ever."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._sending.acquire(), LEAVING_SECONDS)
        self.release()

    async def is_lost(self) -> bool:
        """Raises if a task did. A fault of the backend's is never the cause: that comes as news."""
        for future in [future for futures in self._futures.values() for future in futures]:
            error = await future.exception() if future.status == "error" else None
            if future.status in ("cancelled", "lost") or isinstance(error, KilledWorker):
                return True
            if error is not None:
                raise CannotStart(f"the Dask worker {self.address} cannot take part: {_explained(error)}")
        return self._sender.done()

    async def _send(self) -> None:
        """Cases go as data. Inside a task they would stay in Dask's logs of its last thousand messages."""
        while True:
            last, call = await self._outbox.get()
            try:
                async with self._sending:
                    self._futures[last] = await self._client.scatter(
                        [call], workers=[self.address], hash=False, direct=False
                    )
            except Exception as error:  # Dask has several for a worker that has just gone
                self.trouble = f" (the scheduler could not send it cases: {error!r})"
                return
            self._futures[last].append(self._submit(f"opcert-batch-{uuid.uuid4().hex}", self._futures[last][0]))

    def _submit(self, key: str, call: object, priority: int = 0) -> Any:
        return self._client.submit(pickle.loads, call, key=key, workers=[self.address], priority=priority)


class _Call:
    """Unpickling it makes the call. So a task is only `pickle.loads` and bytes, and the scheduler needs no opcert."""

    def __init__(self, function: Callable[..., None], *arguments: object) -> None:
        self._call = function, arguments

    def __reduce__(self) -> tuple[Callable[..., None], tuple[object, ...]]:
        return self._call

    def pickled(self) -> bytes:
        return pickle.dumps(self, pickle.HIGHEST_PROTOCOL)


def _explained(error: BaseException) -> str:
    if isinstance(error, ImportError):
        return f"{error}\n  Install opcert {BUILD} on every worker, and start the workers again."
    return f"{type(error).__name__}: {error}"
