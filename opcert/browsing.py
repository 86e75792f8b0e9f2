"""Look at cases and plugins."""

import difflib
import glob
import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from opcert.cores import jobs_to_use
from opcert.standard import shipped_baselines
from opcert.supplying import open_supply
from opcert_core.archive.manifest import Manifest
from opcert_core.archive.reader import Entry
from opcert_core.case import Case
from opcert_core.dtypes import BY_NAME
from opcert_core.errors import OpcertError
from opcert_core.paths import PathName, Paths
from opcert_runner.plugins import LOADING_SECONDS, Plugin, installed
from opcert_runner.reports.case_text import work_line
from opcert_runner.reports.tables import by_topic
from opcert_runner.reports.terminal import table
from opcert_runner.results.topics import Topic, topic_of
from opcert_runner.selection import MatchesNothing, Selection
from opcert_runner.workers.worker import Worker


def case_lines(archives: Paths | None, out: PathName, *, shapes: bool, **filters: Any) -> Iterator[str]:
    for entry in _selected(archives, out, Selection(**filters)):
        yield f"{entry.heading.id}  {work_line(entry.work())}" if shapes else entry.heading.id


def count_lines(archives: Paths | None, out: PathName, **filters: Any) -> Iterator[str]:
    """A table with a row for each operator or graph suite, or grid of a model, and a column for each dtype."""
    counts: dict[Topic, Counter[str]] = defaultdict(Counter)
    models: dict[str, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
    totals: Counter[str] = Counter()
    for entry in _selected(archives, out, Selection(**filters)):
        case, model = entry.heading, entry.archive.manifest.model
        row = models[model.file][case.grid] if model else counts[topic_of(case)]
        row[case.dtype] += 1
        totals[case.dtype] += 1
    dtypes = [name for name in {**BY_NAME, **totals} if name in totals]

    def cells(row: Counter[str]) -> list[str]:
        return [*(f"{row[dtype]:,}" if row[dtype] else "-" for dtype in dtypes), f"{row.total():,}"]

    head = [*dtypes, "all"]
    rows = by_topic(head, {topic: cells(row) for topic, row in counts.items()}) if counts or not models else []
    for file, grids in models.items():
        rows += [[f"cases of {file}", *head], *([grid, *cells(row)] for grid, row in grids.items())]
    yield from table([*rows, ["all", *cells(totals)]], gap=" ")


def _selected(archives: Paths | None, out: PathName, selection: Selection) -> Iterator[Entry]:
    with open_supply(archives, out, selection, progress=True) as supply:
        yield from supply


def find_case(case_id: str, archives: Paths | None, out: PathName) -> tuple[Case, Manifest]:
    """The case with this id, or the only one that it matches as a glob, and its archive's manifest."""
    with suppress(MatchesNothing), open_supply(archives, out, Selection(ids=(case_id,)), progress=True) as supply:
        first = next(iter(supply))
        if len(supply) > 1:
            raise OpcertError(f"{len(supply)} cases match {case_id}; the first is {first.heading.id}")
        return first.load(), first.archive.manifest
    ids: list[str] = []
    suite, slash, _ = case_id.partition("/")
    with suppress(MatchesNothing):
        ids = list(case_lines(archives, out, shapes=False, ids=(glob.escape(suite),))) if slash else []
    nearest = difflib.get_close_matches(case_id, ids, n=1)
    raise OpcertError(
        f"no case has the id {case_id}; " + (f"did you mean {nearest[0]}?" if nearest else "see `opcert list`")
    )


def backend_lines() -> Iterator[str]:
    points = installed()
    with ThreadPoolExecutor(jobs_to_use(None)) as pool:
        for (name, point), state in zip(points.items(), pool.map(_state, points), strict=True):
            yield f"{name} ({point.value})"
            yield textwrap.indent(state, "  ")
            yield from (f"  baseline: {path}" for path in shipped_baselines(name))


def _state(name: str) -> str:
    """The backend's description, or what keeps it from loading."""
    try:
        with Worker(Plugin(name), LOADING_SECONDS) as worker:
            return ", ".join(f"{key} {value}" for key, value in worker.describe().items()) or "loads"
    except OpcertError as error:
        return str(error).removeprefix(f"cannot load the backend {name}: ")
