"""`opcert.run`."""

import warnings
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from opcert.allowances import admitting_allowances
from opcert.baselines import open_baseline, rewrite_baseline
from opcert.cores import jobs_to_use
from opcert.generating import archives_named, open_archives, suite_files
from opcert.narrowing import name_culprits
from opcert.outputs import Outputs, plugin_files
from opcert.own_operators import backend_options, check_named, takes_operators
from opcert.progress import watching_run
from opcert.supplying import open_supply
from opcert.views import with_views
from opcert_core.backend import Backend
from opcert_core.errors import OpcertError
from opcert_core.limits import takes_limits
from opcert_core.paths import PathName, Paths, as_paths
from opcert_reference.own.choice import Modules, chosen
from opcert_runner.plugins import Plugin
from opcert_runner.results.results import Results
from opcert_runner.selection import Names, Selection
from opcert_runner.session import Control, CutShort, Interrupted, first_worker, run_cases
from opcert_runner.supply import Supply, suite_of


@takes_limits
@takes_operators
def run(
    archives: Paths | None = None,
    *,
    backend: str | type[Backend] | Backend,
    options: Mapping[str, Any] | None = None,
    ids: Names = (),
    ops: Names = (),
    dtypes: Names = (),
    tags: Names = (),
    skip_tags: Names = (),
    sample: int | None = None,
    shard: tuple[int, int] | None = None,
    jobs: int | None = None,
    timeout: float = 60.0,
    maxfail: int | None = None,
    in_process: bool = False,
    layouts: bool = False,
    scheduler: str | None = None,
    baseline: PathName | None = None,
    update_baseline: bool = False,
    json: PathName | None = None,
    junit: PathName | None = None,
    html: PathName | None = None,
    markdown: PathName | None = None,
    out: PathName = "out",
    operators: Modules | None = None,
    limits: Mapping[str, int] | None = None,
    progress: bool = False,
) -> Results:
    """Judge a backend on archives, by default the standard suite's in `out`. The arguments are `opcert run`'s flags.

    After Ctrl-C the files are written with the results so far, and the `KeyboardInterrupt` holds them as `results`.
    """
    outputs = Outputs(json, junit, html, markdown)
    given = None if archives is None else as_paths(archives)
    from_folder = given is None or any(path.is_dir() for path in given)
    archives = archives_named(given)
    reads = [*suite_files(archives, out), *plugin_files(backend, options), None if update_baseline else baseline]
    outputs.check(reads, baseline=baseline if update_baseline else None)
    selection = Selection.of(ids, ops, dtypes, tags, skip_tags, sample, shard)
    views = chosen().bind(with_views) if layouts else None
    control = Control(jobs_to_use(jobs, scheduler), timeout, maxfail, in_process, scheduler, views)
    known = open_baseline(baseline, update=update_baseline)
    plugin = Plugin(backend, backend_options(backend, options, elsewhere=scheduler is not None))
    if scheduler is None:  # on a cluster, only the workers need to have it
        plugin.check_name()

    manner = {"progress": progress, "whole": update_baseline, "growing": control.is_pooled}
    with first_worker(plugin, control) as first, open_supply(archives, out, selection, jobs, **manner) as supply:
        check_named(supply)
        sourced = partial(_sourced, supply, None if archives else Path(out), from_folder)
        try:
            with watching_run(supply, progress and not in_process) as watcher:
                hinter = chosen().bind(admitting_allowances)
                results = sourced(run_cases(supply, plugin, control, known, watcher, hinter, first))
        except CutShort as stop:
            stop.results = sourced(stop.results)
            outputs.write([stop.results])
            raise
        suites = supply.archives
        if update_baseline and baseline is not None:
            results = rewrite_baseline(baseline, results, lambda: (e.heading for one in suites for e in one.entries()))
        try:
            name_culprits(results.cases, suites, plugin, control, progress)
            results = _with_fingerprints(results, out, jobs, progress)
        except KeyboardInterrupt:
            outputs.write([results])
            interrupted = Interrupted()
            interrupted.results = results
            raise interrupted from None
    outputs.write([results])
    return results


def _sourced(supply: Supply, out: Path | None, from_folder: bool, results: Results) -> Results:
    """With where its cases are, for the commands that run one again. `out` is None if the archives were named."""
    results = replace(results, from_folder=from_folder)
    if out == Path("out"):
        return results
    if any(suite.excerpt for suite in results.suites):
        return replace(results, settings={**results.settings, "out": str(out)})
    return replace(results, archives={one.manifest.suite: str(one.path) for one in supply.archives})


def _with_fingerprints(results: Results, out: PathName, jobs: int | None, progress: bool) -> Results:
    """Whether a new non-pass is a regression depends on its suite's fingerprint, which takes all of that suite."""
    if not (results.baseline and results.complete and results.gate.in_doubt):
        return results
    try:
        with open_archives(None, out, Selection(ids=results.gate.in_doubt), jobs, progress=progress) as archives:
            whole = [suite_of(one, with_recipe=True) for one in archives]
    except OpcertError as error:  # the verdicts are worth keeping
        warnings.warn(f"cannot tell whether the suite has changed: {error}", stacklevel=1)
        return results
    same = {(suite.name, suite.recipe): suite for suite in whole}
    return replace(results, suites=tuple(same.get((suite.name, suite.recipe), suite) for suite in results.suites))
