"""Install releases that shipped known bugs, and show the standard case that exposes each."""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from fnmatch import fnmatchcase
from importlib.metadata import distributions
from pathlib import Path

import opcert
from known_bugs import BUGS, Bug, Release
from opcert.generating import find_archives
from opcert_core.paths import PathName
from opcert_runner.reports.terminal import table
from opcert_runner.selection import Selection

CHECKOUT = Path(__file__).resolve().parents[1]


class Status(StrEnum):
    EXPOSED = "exposed"
    MISSED = "NOT EXPOSED"


@dataclass(frozen=True)
class Judged:
    id: str
    verdict: str
    detail: str

    def __str__(self) -> str:
        return f"{self.verdict}: {self.detail}".removesuffix(": ")


@dataclass(frozen=True)
class Finding:
    status: Status
    notes: tuple[str, ...]


def call(*command: PathName, allowed: Sequence[int] = (0,)) -> None:
    # The caller's PYTHONPATH could bring in another release than the one that was installed.
    variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(command, env=variables, capture_output=True, text=True)
    if done.returncode not in allowed:
        raise opcert.OpcertError(f"{' '.join(map(str, command))} exited with status {done.returncode}\n{done.stderr}")


def environment(release: Release, home: Path) -> Path:
    """The Python of a virtual environment in `home` that has the release and this checkout. It is made if need be.

    This Python serves if it has the release already, which saves gigabytes for the large runtimes.
    """
    if all(map(_is_installed, (release.requirement, *release.companions))):
        return Path(sys.executable)
    folder = home.resolve() / release.requirement.replace("==", "-")
    python, stamp = folder / "bin" / "python", folder / "installed.txt"
    wanted = [release.requirement, *release.companions, *_extra(release.backend), "--editable", str(CHECKOUT)]
    if not (stamp.exists() and stamp.read_text().splitlines() == wanted):
        print(f"installing {release.requirement} in {folder}", file=sys.stderr)
        call(sys.executable, "-m", "venv", "--clear", "--without-pip", folder)
        call(sys.executable, "-m", "pip", "--python", python, "install", "--no-compile", *wanted)
        stamp.write_text("\n".join(wanted))
    return python


def _extra(backend: str) -> list[str]:
    """What a backend needs, without the lower bounds: a bug may be in a release older than those."""
    extras = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]["optional-dependencies"]
    return [re.sub(r">=[\d.]+", "", requirement) for requirement in extras[backend]]


def _is_installed(requirement: str) -> bool:
    name, _, wanted = requirement.partition("==")
    return any(found.version.partition("+")[0] == wanted for found in distributions(name=name))


def run(python: Path, *arguments: PathName) -> list[Judged]:
    """The cases of an `opcert run` that another Python makes."""
    with tempfile.TemporaryDirectory() as scratch:
        results = Path(scratch, "results.json")
        call(python, "-m", "opcert", "run", *arguments, "--jobs", "1", "--json", results, allowed=(0, 1))
        if not results.exists():
            raise opcert.OpcertError(f"opcert does not start in {python}; delete that environment")
        cases = json.loads(results.read_text())["cases"]
    return [Judged(case["id"], case["verdict"], case["detail"].replace("\n", "; ")) for case in cases]


def examine(bug: Bug, archives: Sequence[Path], home: Path) -> Finding:
    """Run the bug's case where it should fail, and where it should pass."""
    suite = bug.case.partition("/")[0]
    archive = next((path for path in archives if path.stem == suite), None)
    if archive is None:
        raise opcert.OpcertError(f"{suite}.zip is not among the archives")
    if not any(fnmatchcase(case.id, bug.case) for case in opcert.load(archive)):
        return Finding(Status.MISSED, ("there is no such case",))
    arguments = [str(archive), "--backend", bug.release.backend, "-k", bug.case, *(f"-o{o}" for o in bug.options)]

    cases = run(environment(bug.release, home), *arguments)
    if bug.fixed_in is None:
        return conclude(bug, cases)
    return conclude(bug, cases, f"on {bug.fixed_in.requirement}", run(environment(bug.fixed_in, home), *arguments))


def conclude(bug: Bug, cases: Sequence[Judged], where: str = "", controls: Sequence[Judged] = ()) -> Finding:
    """`controls` are the same cases, run `where` the bug is absent."""
    others = [case for case in cases if case.verdict == "pass" or not re.search(bug.symptom, case.detail)]
    broken = [case for case in controls if case.verdict != "pass"]
    notes = [str((others or cases)[0])]
    if others:
        notes.append(f"wanted a failure like: {bug.symptom}")
    if controls:
        notes.append(f"{where}: {broken[0] if broken else 'pass'}")
    return Finding(Status.MISSED if others or broken else Status.EXPOSED, tuple(notes))


def lines(findings: Iterable[tuple[Bug, Finding]]) -> Iterator[str]:
    rows = [["release", "result", "bug, case and detail"]]
    for bug, finding in findings:
        rows.append([bug.release.requirement, finding.status, bug.what])
        rows.append([" ".join(bug.options), "", f"  {bug.case}"])
        rows += [["", "", f"  {note}"] for note in finding.notes]
    return table(rows, text_columns=3)


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archives", nargs="*", metavar="ARCHIVE", help="by default, the standard suite's")
    parser.add_argument("--out", type=Path, default=Path("out"), help="where environments and archives are kept")
    args = parser.parse_args(argv)
    try:
        selection = Selection(ids=tuple(bug.case for bug in BUGS))
        archives = find_archives(args.archives or None, args.out, selection, progress=True)
        findings = [(bug, examine(bug, archives, args.out / "environments")) for bug in BUGS]
    except opcert.OpcertError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    statuses = [finding.status for _, finding in findings]
    print(*lines(findings), "", f"{statuses.count(Status.EXPOSED)} of {len(statuses)} exposed", sep="\n")
    return int(Status.MISSED in statuses)


if __name__ == "__main__":
    sys.exit(main())
