"""`opcert.diff`."""

from collections.abc import Mapping

from opcert.reporting import report
from opcert_core.errors import OpcertError
from opcert_core.limits import takes_limits
from opcert_core.paths import PathName
from opcert_runner.results.difference import Difference, difference
from opcert_runner.results.results import Results


@takes_limits
def diff(old: PathName, new: PathName, *, limits: Mapping[str, int] | None = None) -> Difference:
    """Compare two runs case by case. Each is a results file, a certificate, or a folder with the shards of one run."""
    return difference(_one_run(old), _one_run(new))


def _one_run(path: PathName) -> Results:
    first, *others = report(path)
    if others:
        raise OpcertError(f"{path} holds {len(others) + 1} runs; name one")
    return first if isinstance(first, Results) else first.results
