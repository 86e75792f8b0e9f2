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
from opcert_runner.results.results import Results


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
    from opcert_core.yaml_reader import parse_yaml, read_yaml
    from opcert_runner.gate.baseline_file import parse_baseline
    from opcert_runner.gate.rewriting import rewritten
    from opcert_runner.gate.update import plan_update

    path = Path(name)
    with taking_turns(path.resolve().parent):  # and read again, since a long run gives time to edit the file
        document = read_yaml(path) if path.exists() else parse_yaml("", str(path))
        old = parse_baseline(document)
        write_text(path, [rewritten(document.text, str(path), plan_update(old, results, headings))])
        overruled = replace(results, baseline=old).gate if old.suites or old.entries else None
        return replace(results, baseline=open_baseline(name), overruled=overruled)
