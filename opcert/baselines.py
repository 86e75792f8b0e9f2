"""`--baseline` and `--update-baseline`. The YAML machinery is imported only if they are given."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from opcert_core.atomic import check_writable, write_text
from opcert_core.case import Heading
from opcert_core.errors import OpcertError
from opcert_core.locks import taking_turns
from opcert_core.paths import PathName
from opcert_runner.gate.baseline import Baseline
from opcert_runner.results import Results


def open_baseline(name: PathName | None, *, update: bool = False) -> Baseline | None:
    if name is None:
        if update:
            raise OpcertError("--update-baseline needs --baseline FILE")
        return None
    from opcert_runner.gate.baseline_file import read_baseline

    if update:
        check_writable(Path(name))
    if Path(name).exists():
        return read_baseline(Path(name))
    if not update:
        raise OpcertError(f"{name}: no such baseline; --update-baseline writes one")
    return Baseline()


def rewrite_baseline(name: PathName, results: Results, headings: Callable[[], Iterable[Heading]]) -> Results:
    """Fit the file to `results`, and return them with the new baseline."""
    from opcert_runner.gate.baseline_file import read_with_text
    from opcert_runner.gate.rewriting import rewritten
    from opcert_runner.gate.update import plan_update

    path = Path(name)
    with taking_turns(path.resolve().parent):  # and read again, since a long run gives time to edit the file
        old, text = read_with_text(path) if path.exists() else (Baseline(), "")
        write_text(path, [rewritten(text, plan_update(old, results, headings))])
        overruled = replace(results, baseline=old).gate if old.suites or old.entries else None
        return replace(results, baseline=open_baseline(name), overruled=overruled)
