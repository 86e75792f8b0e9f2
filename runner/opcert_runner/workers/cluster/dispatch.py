"""The client's side of a run: admit each Dask worker, keep it supplied, and notice when it or the scheduler goes."""

import asyncio
import pickle
import time
import warnings
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from distributed import Client

from opcert_runner.results.verdicts import CaseResult
from opcert_runner.workers.cluster.agreement import differences
from opcert_runner.workers.cluster.ledger import MOST_LOSSES, Ledger
from opcert_runner.workers.cluster.member import Member
from opcert_runner.workers.cluster.station import Closed, Failed, Finished, Judged, News, Opened, Warned
from opcert_runner.workers.pool import Record
from opcert_runner.workers.worker import Amendment, CannotStart

TICK = 0.25


class SchedulerLost(Exception):
    pass


class AwakeClock:
    """Seconds, of which a pause of this process adds at most one. It is to be read several times a second."""

    def __init__(self) -> None:
        self._read, self._seconds = time.monotonic(), 0.0

    def now(self) -> float:
        before, self._read = self._read, time.monotonic()
        self._seconds += min(self._read - before, 1.0)
        return self._seconds


@dataclass
class Findings:
    """What the workers said of themselves. It outlasts a run that is cut short."""

    description: dict[str, Any] = field(default_factory=dict)
    described_by: str | None = None
    platforms: dict[str, dict[str, str]] = field(default_factory=dict)
    """Of each station that gave a verdict."""


class Dispatch:
    def __init__(
        self, client: Client, order: bytes, ledger: Ledger, record: Record, findings: Findings, patience: float
    ) -> None:
        self._client, self._order, self._ledger, self._record = client, order, ledger, record
        self._findings, self._patience = findings, patience
        self._members: dict[str, Member] = {}
        self._inbox: asyncio.Queue[Any] = asyncio.Queue()
        self._clock = AwakeClock()
        self._staffed = self._heard = self._counted = 0.0
        self._started = False
        self._lost_loading = 0

    async def run(self) -> None:
        self._client.subscribe_topic(self._client.id, lambda event: self._inbox.put_nowait(event[1]))  # type: ignore[no-untyped-call]
        census = asyncio.create_task(self._count_workers())
        try:
            while self._ledger.unjudged or not self._started:
                await self._turn(census)
            used = [member for member in self._members.values() if member.key in self._findings.platforms]
            for member in used:
                member.finish()
            while any(member.key in self._members and not member.finished for member in used):
                await self._turn(census)
        finally:
            await asyncio.gather(*(member.leave() for member in self._members.values()))
            if self._client.status == "running":
                self._client.unsubscribe_topic(self._client.id)  # type: ignore[no-untyped-call]
            census.cancel()
            await asyncio.gather(census, return_exceptions=True)

    async def _turn(self, census: asyncio.Task[None]) -> None:
        if self._client.status != "running":
            raise SchedulerLost("it closed the connection")
        if census.done():
            census.result()
        if self._clock.now() - self._counted > self._patience + TICK:
            raise SchedulerLost(f"no answer in {self._patience:g} s")
        await self._check_members()
        self._supply()
        with suppress(TimeoutError):
            async with asyncio.timeout(TICK):
                self._read(await self._inbox.get())
        while not self._inbox.empty():
            self._read(self._inbox.get_nowait())

    async def _count_workers(self) -> None:
        scheduler: Any = self._client.scheduler
        while True:
            try:
                self._inbox.put_nowait({"census": await scheduler.ncores_running()})
            except OSError as error:
                raise SchedulerLost("it closed the connection") from error
            self._counted = self._clock.now()
            await asyncio.sleep(TICK)

    def _read(self, message: dict[str, Any]) -> None:
        if self._client.status == "running" and "census" in message:
            self._muster(message["census"])
        elif member := self._members.get(message.get("station", "")):
            self._heard = self._clock.now()
            self._hear(member, pickle.loads(message["news"]))

    def _muster(self, threads: dict[str, int]) -> None:
        """`threads` has those of each worker that is neither paused nor closing."""
        for member in [member for member in self._members.values() if member.address not in threads]:
            self._drop(member)
        for address in sorted(threads.keys() - {member.address for member in self._members.values()}):
            member = Member(self._client, address, threads[address], self._order)
            self._members[member.key] = member
        now = self._clock.now()
        if self._members:
            self._staffed = now
        elif now - self._staffed > self._patience:
            state = "lost all its workers" if self._findings.described_by else "has no workers"
            raise CannotStart(f"the Dask cluster {state}, and none came in {self._patience:g} s; see `dask worker`")
        if now - self._heard > 4 * self._patience and (awaited := self._awaited()):
            self._heard = now
            warnings.warn(f"still waiting for the Dask worker {awaited}, which may have other work", stacklevel=1)

    def _awaited(self) -> str | None:
        owing = (one for one in self._members.values() if one.platform is None or self._ledger.load(one.key))
        unfinished = (one for one in self._members.values() if one.key in self._findings.platforms and not one.finished)
        return next((member.address for member in (owing if self._ledger.unjudged else unfinished)), None)

    def _hear(self, member: Member, news: News) -> None:
        match news:
            case Opened():
                self._admit(member, news)
            case Judged(position, outcome):
                if (case := self._ledger.settle(member.key, position)) is not None:
                    member.judged(position)
                    self._findings.platforms[member.key] = member.platform or {}
                    self._record(position, CaseResult.of(case, outcome))
            case Amendment(position, result):
                self._record(position, result)
            case Warned(message):
                warnings.warn(message, stacklevel=1)
            case Finished():
                member.finished = True
            case Failed(cause):
                raise CannotStart(f"on the Dask worker {member.address}: {cause}")
            case Closed():
                self._drop(member)

    def _admit(self, member: Member, opened: Opened) -> None:
        findings = self._findings
        if findings.described_by is None:
            findings.description, findings.described_by = opened.description, member.address
        if changes := differences(opened.description, findings.description):
            raise CannotStart(
                f"the Dask worker {member.address} describes another backend than {findings.described_by}: {changes}"
            )
        member.platform, self._lost_loading = opened.platform, 0

    def _drop(self, member: Member) -> None:
        del self._members[member.key]
        member.release()
        warnings.warn(f"lost the Dask worker {member.address}{member.trouble}; its cases go to others", stacklevel=1)
        self._ledger.recall(member.key)
        self._lost_loading += member.platform is None
        if self._lost_loading > MOST_LOSSES and not self._admitted():
            raise CannotStart(f"{self._lost_loading} Dask workers were lost while they loaded the backend")

    async def _check_members(self) -> None:
        for member in list(self._members.values()):
            if await member.is_lost():
                self._drop(member)

    def _admitted(self) -> list[Member]:
        return [member for member in self._members.values() if member.platform is not None]

    def _supply(self) -> None:
        """Give each worker a batch for each thread, and one to spare."""
        if not (admitted := self._admitted()):
            return
        # Hear them all first, so that a mixed cluster is refused before any work; but do not wait long for a busy one.
        self._started |= len(admitted) == len(self._members) or self._clock.now() > self._patience
        threads = sum(member.threads for member in admitted)
        while self._started and (free := [one for one in admitted if self._ledger.load(one.key) <= one.threads]):
            member = min(free, key=lambda one: self._ledger.load(one.key) / one.threads)
            if (batch := self._ledger.lend(member.key, threads)) is None:
                return
            member.give(batch, self._findings.description)
