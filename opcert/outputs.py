"""Write results to the files that were asked for."""

from pathlib import Path

from opcert_core.atomic import write_text
from opcert_core.paths import PathName
from opcert_runner.results import Results


def write_outputs(results: Results, *, json: PathName | None) -> None:
    if json is not None:
        from opcert_runner.results_file import results_json

        write_text(Path(json), results_json(results))
