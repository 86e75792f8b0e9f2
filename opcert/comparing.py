"""`opcert.diff`."""

from collections.abc import Mapping
from pathlib import Path

from opcert.outputs import check_outputs
from opcert.reporting import report
from opcert_core.atomic import write_text
from opcert_core.errors import OpcertError
from opcert_core.limits import takes_limits
from opcert_core.paths import PathName, find_files
from opcert_runner.results.difference import Difference, difference
from opcert_runner.results.results import Results


@takes_limits
def diff(
    old: PathName, new: PathName, *, html: PathName | None = None, limits: Mapping[str, int] | None = None
) -> Difference:
    """Compare two runs case by case. Each is a results file, a certificate, or a folder with the shards of one run."""
    check_outputs({"html": html}, [path for side in (old, new) for path in find_files(side, (".json",), repeats=True)])
    found = difference(_one_run(old), _one_run(new))
    if html:
        from opcert_runner.reports.html import html_difference

        write_text(Path(html), html_difference(found))
    return found


def _one_run(path: PathName) -> Results:
    first, *others = report(path)
    if others:
        raise OpcertError(f"{path} holds {len(others) + 1} runs; name one")
    return first if isinstance(first, Results) else first.results
