"""`opcert.run`."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from opcert.cores import default_jobs
from opcert.generating import find_archives
from opcert.outputs import write_outputs
from opcert.progress import progress_of
from opcert_core.archive.reader import Archive
from opcert_core.backend import Backend
from opcert_core.errors import OpcertError
from opcert_core.paths import PathName, Paths
from opcert_runner.gate.baseline import Baseline
from opcert_runner.plugins import Plugin
from opcert_runner.results import Results
from opcert_runner.selection import Selection
from opcert_runner.session import Control, Interrupted, opened, run_archives

Names = str | Iterable[str]


def run(
    archives: Paths | None = None,
    *,
    backend: str | type[Backend] | Backend,
    options: Mapping[str, Any] | None = None,
    ids: Names = (),
    ops: Names = (),
    tags: Names = (),
    skip_tags: Names = (),
    sample: int | None = None,
    shard: tuple[int, int] | None = None,
    jobs: int | None = None,
    timeout: float = 60.0,
    maxfail: int | None = None,
    in_process: bool = False,
    baseline: PathName | None = None,
    update_baseline: bool = False,
    json: PathName | None = None,
    out: PathName = "out",
    progress: bool = False,
) -> Results:
    """Judge a backend on archives, by default the standard suite's in `out`. The arguments are `opcert run`'s flags.

    After Ctrl-C the files are written with the results so far, and the `KeyboardInterrupt` holds them as `results`.
    """
    if update_baseline and baseline is None:
        raise OpcertError("--update-baseline needs --baseline FILE")
    selection = Selection(_names(ids), _names(ops), _names(tags), _names(skip_tags), sample, shard)
    control = Control(default_jobs() if jobs is None else jobs, timeout, maxfail, in_process)
    known = None if baseline is None else open_baseline(Path(baseline), create=update_baseline)
    plugin = Plugin(backend, dict(options or {}))
    plugin.check_name()

    with opened(find_archives(archives, out, selection, jobs, progress=progress)) as suites:
        implied = archives is None and Path(out) == Path("out")
        named = {} if implied else {suite.manifest.suite: str(suite.path) for suite in suites}
        try:
            with progress_of("running", progress and not in_process) as advance:
                results = run_archives(suites, plugin, selection, control, known, named, advance)
        except Interrupted as interruption:
            write_outputs(interruption.results, json=json)
            raise
        if update_baseline and baseline is not None:
            results = _update(Path(baseline), results, suites)
    write_outputs(results, json=json)
    return results


def open_baseline(path: Path, *, create: bool = False) -> Baseline:
    from opcert_runner.gate.baseline_file import read_baseline

    if path.exists():
        return read_baseline(path)
    if not create:
        raise OpcertError(f"{path}: no such baseline; `opcert run` writes one with --update-baseline")
    return Baseline()


def _update(path: Path, results: Results, suites: Sequence[Archive]) -> Results:
    from opcert_runner.gate.baseline_file import write_baseline
    from opcert_runner.gate.update import updated_baseline

    headings = (entry.heading for suite in suites for entry in suite.entries())
    write_baseline(path, updated_baseline(open_baseline(path, create=True), results, headings))
    return replace(results, baseline=open_baseline(path))


def _names(names: Names) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else tuple(names)
