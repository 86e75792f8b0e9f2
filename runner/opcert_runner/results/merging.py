"""Put the shards of each run together again."""

import base64
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from opcert_core import strict_json
from opcert_core.archive.manifest import fingerprint_of, sha256
from opcert_core.errors import OpcertError
from opcert_runner.reports.wording import backend_label
from opcert_runner.results.case_log import CaseLog
from opcert_runner.results.results import Excerpt, Results, SuiteInfo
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
        "suites": [suite.name for suite in results.suites],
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

    suites = tuple(
        _merged_suite(list(names.values()), parts) for parts in zip(*(one.suites for _, one in files), strict=True)
    )
    selection, complete = replace(first.selection, shard=None), all(results.complete for _, results in files)
    lost = complete and selection.is_everything and len(log) != sum(suite.count for suite in suites)
    if lost or len(ids) != len(log):
        raise OpcertError(f"the shards of {backend_label(first)} are mismatched: they do not hold each case once")
    return replace(first, suites=suites, selection=selection, complete=complete, cases=log)


def _merged_suite(files: Sequence[str], parts: Sequence[SuiteInfo]) -> SuiteInfo:
    """Whole archives must agree in their fingerprints, and an excerpt with any other in its recipe."""
    first = min(range(len(parts)), key=lambda number: parts[number].excerpt is not None)
    suite = parts[first]
    for name, part in zip(files, parts, strict=True):
        if part.recipe != suite.recipe if part.excerpt else part.fingerprint != suite.fingerprint:
            raise OpcertError(f"{files[first]} and {name} are mismatched shards: they differ in their suites")
    if suite.excerpt is None:
        return replace(suite, recipe=None)
    excerpts = [part.excerpt for part in parts if part.excerpt]
    try:
        hashes = bytearray().join(base64.b64decode(one.case_hashes) for one in excerpts)
    except ValueError as error:
        raise OpcertError(f"the case hashes of {suite.name} are damaged in one of the shards: {error}") from error
    if not hashes or len(hashes) != 32 * suite.count:
        joined = " ".join(sorted(one.fingerprint for one in excerpts))
        return replace(suite, excerpt=Excerpt(sha256(joined.encode()), merged=len(parts)))
    revisions = {rule: number for one in excerpts for rule, number in one.revisions.items()}
    fingerprint = fingerprint_of(suite.profile, 1 + sum(revisions.values()), hashes)
    return replace(suite, fingerprint=fingerprint, recipe=None, excerpt=None)
