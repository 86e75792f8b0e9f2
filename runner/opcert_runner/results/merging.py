"""Put the shards of each run together again."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from opcert_core import strict_json
from opcert_core.errors import OpcertError
from opcert_runner.reports.wording import backend_label
from opcert_runner.results.case_log import CaseLog
from opcert_runner.results.results import Results
from opcert_runner.selection import dealt_position


def merge_shards(files: Sequence[tuple[str, Results]]) -> list[Results]:
    """`files` pairs each file's name with its results. The shards of one backend and options are one run."""
    runs: dict[object, list[tuple[str, Results]]] = defaultdict(list)
    for number, (name, results) in enumerate(files):
        backend = strict_json.canonical([results.backend.name, results.backend.options])
        runs[backend if results.selection.shard else number].append((name, results))
    return [_merged(shards) if shards[0][1].selection.shard else shards[0][1] for shards in runs.values()]


def _traits(results: Results) -> dict[str, object]:
    """What the shards of one run have in common. Digests may differ, since each machine can generate its own."""
    return {
        "number of shards": (results.selection.shard or (1, 1))[1],
        "backend description": results.backend.description,
        "suites": [(suite.name, suite.fingerprint) for suite in results.suites],
        "selection": replace(results.selection, shard=None),
    }


def _merged(files: list[tuple[str, Results]]) -> Results:
    first_name, first = files[0]
    names: dict[int, str] = {}
    log, ids = CaseLog(), set()
    for name, results in files:
        for trait, value in _traits(results).items():
            if value != _traits(first)[trait]:
                raise OpcertError(f"{first_name} and {name} are mismatched shards: they differ in their {trait}")
        index, count = shard = results.selection.shard or (1, 1)
        if index in names:
            raise OpcertError(f"shard {index}/{count} is repeated: in {names[index]} and in {name}")
        names[index] = name
        for turn, case in enumerate(results.cases):
            log.add(dealt_position(shard, turn), case)
            ids.add(case.id)
    if missing := [f"{index}/{count}" for index in range(1, count + 1) if index not in names]:
        alike = "the shards of one run name the same backend and options"
        raise OpcertError(f"the run of {backend_label(first)} is missing shard {', '.join(missing)} ({alike})")

    selection, complete = replace(first.selection, shard=None), all(results.complete for _, results in files)
    lost = complete and selection.is_everything and len(log) != sum(suite.count for suite in first.suites)
    if lost or len(ids) != len(log):
        raise OpcertError(f"the shards of {backend_label(first)} are mismatched: they do not hold each case once")
    return replace(first, selection=selection, complete=complete, cases=log)
