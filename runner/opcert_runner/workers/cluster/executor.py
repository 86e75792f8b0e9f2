"""The executor behind `--scheduler`."""

import asyncio
import logging
import pickle
from collections.abc import Coroutine, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any

import dask.config
from dask.utils import parse_timedelta
from distributed import Client
from distributed.utils import silence_logging_cmgr

from opcert_core.limits import carrying_limits
from opcert_runner.plugins import Plugin
from opcert_runner.workers.cluster.agreement import joint_platform
from opcert_runner.workers.cluster.dispatch import Dispatch, Findings, SchedulerLost
from opcert_runner.workers.cluster.ledger import Ledger
from opcert_runner.workers.cluster.parcel import Parcel
from opcert_runner.workers.pool import Batch, Record
from opcert_runner.workers.worker import CannotStart, Worker

CLOSING_SECONDS = 3.0


class Cluster:
    """As in a `Pool`, the main thread only waits, so Ctrl-C cannot lose a result that is being recorded."""

    def __init__(self, address: str, plugin: Plugin, timeout: float, total: int) -> None:
        self._address, self._total = address, total
        self._order = pickle.dumps((Parcel.of(plugin), timeout, carrying_limits(Worker)))
        self._patience: float = parse_timedelta(dask.config.get("distributed.comm.timeouts.connect"))
        self._findings = Findings()
        self.description: dict[str, Any] = {}

    def platform(self) -> dict[str, str]:
        """Of the machines that gave verdicts."""
        return joint_platform(list(self._findings.platforms.values()))

    def judge(self, batches: Iterator[Batch], record: Record) -> None:
        stop: Future[None] = Future()
        try:
            with silence_logging_cmgr(logging.CRITICAL), ThreadPoolExecutor(1) as thread:
                try:
                    thread.submit(carrying_limits(asyncio.run), _until(stop, self._judge(batches, record))).result()
                finally:
                    stop.set_result(None)
        finally:
            self.description = self._findings.description

    async def _judge(self, batches: Iterator[Batch], record: Record) -> None:
        client = Client(self._address, asynchronous=True, set_as_default=False, name="opcert")  # type: ignore[no-untyped-call]
        try:
            await self._connect(client)
            ledger = Ledger(batches, self._total)
            await Dispatch(client, self._order, ledger, record, self._findings, self._patience).run()
        except SchedulerLost as error:
            raise CannotStart(f"lost the Dask scheduler at {self._address}: {error}") from error
        finally:
            with suppress(OSError):
                await client.close(timeout=CLOSING_SECONDS)  # type: ignore[no-untyped-call]

    async def _connect(self, client: Client) -> None:
        try:
            # Dask's own time-out, whose error says more, leaves out the handshake with a port that stays silent.
            async with asyncio.timeout(self._patience + 1):
                await client
        except Exception as error:
            cause = str(error.__cause__ or error).rpartition(">: ")[2]
            if isinstance(error, OSError):
                cause = f"no answer in {self._patience:g} s" + (f" ({cause})" if cause else "")
            raise CannotStart(f"cannot reach a Dask scheduler at {self._address}: {cause}") from error
        # Dask copies what anyone's tasks print to every client's stdout.
        client.unsubscribe_topic("print")  # type: ignore[no-untyped-call]


async def _until(stop: Future[None], work: Coroutine[Any, Any, None]) -> None:
    task = asyncio.create_task(work)
    await asyncio.wait([task, asyncio.wrap_future(stop)], return_when=asyncio.FIRST_COMPLETED)
    task.cancel()
    await task
