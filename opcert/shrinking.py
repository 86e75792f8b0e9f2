"""`opcert.shrink`."""

import hashlib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain, count
from pathlib import Path
from typing import Any

from opcert.browsing import find_case
from opcert.own_operators import backend_options, check_current, takes_operators
from opcert.views import with_views
from opcert_core.atomic import replacing
from opcert_core.backend import Backend, Unsupported
from opcert_core.case import Case
from opcert_core.errors import OpcertError
from opcert_core.limits import takes_limits
from opcert_core.naming import id_part
from opcert_core.paths import PathName, Paths
from opcert_core.profile import Profile
from opcert_core.text import printable
from opcert_generator.shrinking.script import script_text
from opcert_generator.shrinking.search import Smallest, shrink_case
from opcert_generator.shrinking.sketch import SUITE
from opcert_reference.own.choice import Modules, is_own
from opcert_runner.judging import NO_DIAGNOSIS, ON_VIEWS
from opcert_runner.plugins import Plugin
from opcert_runner.results.verdicts import Outcome, Verdict, is_wrong
from opcert_runner.session import Control
from opcert_runner.workers.worker import Worker

MILDER = 8


@dataclass(frozen=True)
class Shrunk:
    case: Case
    verdict: str
    detail: str
    finished: bool
    """No simpler case was left to try, as opposed to no time."""
    files: tuple[Path, ...]
    """The spec and, if the backend can give them, the model and the script."""


@takes_limits
@takes_operators
def shrink(
    case_id: str,
    archives: Paths | None = None,
    *,
    backend: str | type[Backend] | Backend,
    options: Mapping[str, Any] | None = None,
    layouts: bool = False,
    budget: float = 60.0,
    timeout: float = 60.0,
    out: PathName = "out",
    operators: Modules | None = None,
    limits: Mapping[str, int] | None = None,
) -> Shrunk:
    """Reduce a case that the backend gets wrong, for up to `budget` seconds, and write it under `<out>/shrunk/`."""
    plugin = Plugin(backend, backend_options(backend, options))
    plugin.check_name()
    case, manifest = find_case(case_id, archives, out)
    check_current(case, manifest.profile)
    control = Control(1, timeout, views=with_views if layouts else None)
    return Shrinker(plugin, control, manifest.seed, manifest.profile, Path(out)).shrink(case, budget)


@dataclass(frozen=True)
class Shrinker:
    plugin: Plugin
    control: Control
    seed: int
    profile: str
    out: Path

    def shrink(self, case: Case, budget: float) -> Shrunk:
        with Worker(self.plugin, self.control.timeout) as worker:
            smallest, last = self._search(case, worker, budget)
            comment = printable(self._comment(case, smallest, last, worker))
            name = hashlib.sha256(f"{self.plugin.name} {self.plugin.options} {case.id}".encode()).hexdigest()[:8]
            files = _write(self.out / "shrunk" / f"{id_part(case.op)}-{name}", _contents(smallest, comment, worker))
        return Shrunk(smallest.case, last.verdict, last.detail, smallest.finished, files)

    def _search(self, case: Case, worker: Worker, budget: float) -> tuple[Smallest, Outcome]:
        (first,) = worker.judge([self.control.prepared(case, self.profile)])
        if at_shutdown := not is_wrong(first):
            worker.finish()
            first = next((amended for _, amended in worker.amendments()), first)
        if not is_wrong(first):
            raise OpcertError(f"there is nothing to shrink: the verdict on {case.id} is {first.verdict}")
        if first.diagnosis.startswith(NO_DIAGNOSIS):
            first, worker.diagnoses = replace(first, diagnosis=""), False
        failures: list[Outcome] = []

        def still_fails(candidate: Case) -> bool:
            (outcome,) = worker.judge([self.control.prepared(candidate, self.profile)])
            if at_shutdown:
                worker.finish()
                outcome = next((amended for _, amended in worker.amendments()), outcome)
            same = fault_of(outcome) == fault_of(first) and not (case.graph and _is_milder(outcome, first))
            failures[:] = [outcome] if same else failures
            return same

        smallest = shrink_case(case, Profile.named(self.profile), still_fails, budget)
        if smallest is None:
            cause = "it needs runs on differing data, which a literal spec cannot hold, or it does not fail every time"
            raise OpcertError(f"{case.id} cannot be shrunk: {cause}")
        return smallest, failures[0]

    def _comment(self, case: Case, smallest: Smallest, last: Outcome, worker: Worker) -> str:
        described = ", ".join(f"{key} {value}" for key, value in worker.describe().items())
        comment = f"Shrunk from {case.id} (seed {self.seed}, profile {self.profile}).\n"
        if own := list(filter(is_own, smallest.case.ops)):
            comment += f"To generate it, name the module of {' and '.join(own)} with --operators.\n"
        comment += (
            f"{last.verdict.upper()} on {self.plugin.name}{f' ({described})' if described else ''}:\n{last.detail}"
        )
        return comment + (f"\ndiagnosis: {last.diagnosis}" if last.diagnosis else "")


def fault_of(outcome: Outcome) -> tuple[object, ...]:
    """What must stay the same for a smaller case to show the same fault."""
    words = "".join(filter(str.isalpha, outcome.detail.partition("\n")[0].removeprefix("run")))
    kind = words[:24] if outcome.verdict is Verdict.ERROR else outcome.mismatch is None
    return outcome.verdict, outcome.stage, kind, outcome.diagnosis, ON_VIEWS in outcome.detail


def _is_milder(outcome: Outcome, first: Outcome) -> bool:
    """A smaller graph meets other rewrites, and a slight error of one of those must not take a gross one's place."""
    if outcome.deviation is None or first.deviation is None:
        return False
    return outcome.deviation.worst < min(first.deviation.worst, 1) / MILDER


def _contents(smallest: Smallest, comment: str, worker: Worker) -> dict[str, bytes]:
    files = {f"{SUITE}.yaml": smallest.sketch.spec_text(comment).encode()}
    with suppress(Unsupported):
        data, suffix, runner = worker.export(smallest.case.work)
        model = f"model{Path(f'model{suffix}').suffix}"
        files[model] = data
        if runner:
            files["show_bug.py"] = script_text(smallest.case, comment, model, runner).encode()
    return files


def _write(first_choice: Path, contents: Mapping[str, bytes]) -> tuple[Path, ...]:
    """People edit these files, so one that differs is never replaced: the next free folder is taken."""
    folders = chain([first_choice], (Path(f"{first_choice}-{number}") for number in count(2)))
    folder = next(one for one in folders if all(_is_free(one / name, data) for name, data in contents.items()))
    for name, data in contents.items():
        with replacing(folder / name) as file:
            file.write(data)
    return tuple(folder / name for name in contents)


def _is_free(path: Path, data: bytes) -> bool:
    return not path.is_symlink() and (not path.exists() or (path.is_file() and path.read_bytes() == data))
