"""Look at cases, operators and plugins."""

import difflib
import textwrap
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import groupby
from typing import Any

from opcert.cores import jobs_to_use
from opcert.generating import open_archives
from opcert.standard import shipped_baselines
from opcert_core.archive.manifest import Manifest
from opcert_core.case import Case
from opcert_core.errors import OpcertError, unknown
from opcert_core.paths import PathName, Paths
from opcert_runner.plugins import LOADING_SECONDS, Plugin, installed
from opcert_runner.selection import Selection, id_matches, select
from opcert_runner.workers.worker import Worker


def case_ids(archives: Paths | None, out: PathName, **filters: Any) -> Iterator[str]:
    selection = Selection(**filters)
    with open_archives(archives, out, selection, progress=True) as suites:
        yield from (entry.heading.id for entry in select(suites, selection))


def find_case(case_id: str, archives: Paths | None, out: PathName) -> tuple[Case, Manifest]:
    """The case with this id, or the only one that it matches as a glob, and its archive's manifest."""
    selection = Selection(ids=(case_id,))
    with open_archives(archives, out, selection, progress=True) as suites:
        entries = [e for suite in suites if selection.may_take_from(suite.manifest.suite) for e in suite.entries()]
        found = [entry for entry in entries if id_matches(entry.heading.id, case_id)]
        if len(found) == 1:
            return found[0].load(), found[0].archive.manifest
    if found:
        raise OpcertError(f"{len(found)} cases match {case_id}; the first is {found[0].heading.id}")
    nearest = difflib.get_close_matches(case_id, [entry.heading.id for entry in entries], n=1)
    raise OpcertError(
        f"no case has the id {case_id}; " + (f"did you mean {nearest[0]}?" if nearest else "see `opcert list`")
    )


def operator_lines(names: Sequence[str]) -> Iterator[str]:
    from opcert_reference.definition.documentation import describe, heading
    from opcert_reference.definition.registry import all_operators

    operators = all_operators()
    for name in names:
        if name not in operators:
            raise OpcertError(unknown("operator", name, operators))
        yield from (heading(operators[name]), "", describe(operators[name]), "")
    for family, members in groupby([] if names else operators.values(), key=lambda operator: operator.family):
        yield family
        yield from (f"  {heading(operator)}" for operator in members)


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
