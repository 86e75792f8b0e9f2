"""`opcert.strength`."""

import json as json_module
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from opcert.cores import jobs_to_use
from opcert.generating import archives_named, open_archives, suite_files
from opcert.outputs import check_outputs
from opcert.own_operators import check_current, takes_operators
from opcert.progress import progress_of
from opcert_core.atomic import write_text
from opcert_core.limits import takes_limits
from opcert_core.paths import PathName, Paths
from opcert_reference.own.choice import Modules, is_own
from opcert_runner.selection import Selection
from opcert_strength.scoring import score
from opcert_strength.summary import summarize


@takes_limits
@takes_operators
def strength(
    archives: Paths | None = None,
    *,
    json: PathName | None = None,
    honest: bool = True,
    jobs: int | None = None,
    out: PathName = "out",
    operators: Modules | None = None,
    limits: Mapping[str, int] | None = None,
    progress: bool = False,
) -> dict[str, Any]:
    """Which planted faults the archives catch, and which correct kernels they blame, as the JSON that is written."""
    archives = archives_named(archives)
    check_outputs({"json": json}, suite_files(archives, out))
    with (
        open_archives(archives, out, Selection(), jobs, progress=progress) as suites,
        progress_of("planting faults", progress) as advance,
    ):
        for suite in suites:
            for entry in suite.entries() if any(map(is_own, suite.manifest.ops)) else ():
                check_current(entry.load(), suite.manifest.profile)  # or every fault would seem to be caught
        summary = summarize(score(suites, jobs_to_use(jobs), advance, honest=honest))
    if json is not None:
        write_text(Path(json), [json_module.dumps(summary, indent=1), "\n"])
    return summary
