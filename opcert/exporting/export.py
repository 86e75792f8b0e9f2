"""`opcert.export`."""

import hashlib
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from opcert.exporting.exported import TOLERANCES, Exported, reason_lines
from opcert.exporting.folder import replacing_export
from opcert.exporting.layout import Files, Layout
from opcert.exporting.onnx_layout import ONNX
from opcert.exporting.tflite_layout import TFLITE
from opcert.generating import archives_named
from opcert.outputs import plugin_files
from opcert.progress import progress_of
from opcert.supplying import open_supply
from opcert_core.archive.reader import Entry
from opcert_core.backend import Unsupported
from opcert_core.case import Heading
from opcert_core.errors import OpcertError, unknown
from opcert_core.limits import takes_limits
from opcert_core.paths import PathName, Paths
from opcert_core.tags import Tag
from opcert_runner.plugins import Plugin
from opcert_runner.results.verdicts import Verdict
from opcert_runner.selection import Names, Selection
from opcert_runner.workers.worker import Worker

LAYOUTS = {"tflite": TFLITE, "onnx": ONNX}
TIMEOUT = 60.0


@takes_limits
def export(
    archives: Paths | None = None,
    *,
    format: str,
    out: PathName,
    options: Mapping[str, Any] | None = None,
    ids: Names = (),
    ops: Names = (),
    dtypes: Names = (),
    tags: Names = (),
    skip_tags: Names = (),
    sample: int | None = None,
    shard: tuple[int, int] | None = None,
    limits: Mapping[str, int] | None = None,
    progress: bool = False,
) -> Exported:
    """Write cases into the folder `out` as tests of the `tflite` or `onnx` harness, in place of any earlier export.

    Without `archives`, the standard suite's in `out/` are meant. The arguments are `opcert export`'s flags.
    """
    if format not in LAYOUTS:
        raise OpcertError(unknown("format", format, LAYOUTS))
    layout = LAYOUTS[format]
    selection = Selection.of(ids, ops, dtypes, tags, skip_tags, sample, shard)
    plugin = Plugin(layout.backend, dict(options or {}))
    archives = archives_named(archives)
    names: dict[str, str] = {}
    skipped: dict[str, str] = {}

    # Cases run in a worker of their own, so that a kernel which corrupts its memory cannot spoil a model.
    with Worker(plugin, TIMEOUT) as builder, Worker(plugin, TIMEOUT) as runtime:
        description, runtime.diagnoses = builder.describe(), False
        with (
            replacing_export(Path(out), [*(archives or ()), *plugin_files(layout.backend, options)]) as draft,
            open_supply(archives, "out", selection, progress=progress) as selected,
            progress_of("exporting", progress) as advance,
        ):
            for done, entry in enumerate(selected, start=1):
                name = layout.prefix + _short_name(entry.heading)
                try:
                    draft.add(_files(entry, name, layout, builder, runtime))
                    names[entry.heading.id] = name
                except Unsupported as reason:
                    skipped[entry.heading.id] = " ".join(str(reason).split())
                advance(done, len(selected))
            if not names:
                raise OpcertError("\n".join([f"{format} can carry no selected case", *reason_lines(skipped)]))
            draft.add(layout.listing(list(names.values())))
            sources = [suite.plain() for suite in selected.suites.values()]
            about = {"layout": format, "note": TOLERANCES, "backend": description, "suites": sources}
            draft.add_index(about | {"names": names, "skipped": skipped})
    return Exported(names, skipped)


def _short_name(case: Heading) -> str:
    """Only `[a-z0-9_]`, which any file system takes and both harnesses keep in a test's name."""
    return f"{re.sub('[^a-z0-9]', '_', case.op[:24])}_{hashlib.sha256(case.id.encode()).hexdigest()[:12]}"


def _files(entry: Entry, name: str, layout: Layout, builder: Worker, runtime: Worker) -> Files:
    if Tag.INVALID in entry.heading.tags:
        raise Unsupported("the case is invalid, and the harness cannot expect a rejection")
    case = entry.load()
    files = layout.case_files(case, name, lambda work: builder.export(work)[0])
    if layout.includes_runtime:
        (outcome,) = runtime.judge([case])
        if outcome.verdict is Verdict.UNSUPPORTED:
            raise Unsupported(outcome.detail)
    return files
