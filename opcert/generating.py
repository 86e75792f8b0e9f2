"""`opcert.generate`, and the archives that other commands work on."""

import warnings
from collections.abc import Callable, Collection, Generator, Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, nullcontext
from dataclasses import dataclass
from itertools import starmap
from pathlib import Path
from typing import TYPE_CHECKING, Self

from opcert.cores import jobs_to_use
from opcert.freshness import generator_stamp, is_fresh, manifest_at
from opcert.own_operators import using_operators
from opcert.ownership import check_replaceable, note_owner
from opcert.progress import progress_of
from opcert.standard import SPEC_SUFFIXES, standard_specs
from opcert_core.archive.reader import Archive
from opcert_core.atomic import remove_abandoned_drafts
from opcert_core.errors import OpcertError
from opcert_core.limits import limited
from opcert_core.locks import taking_turns
from opcert_core.naming import suite_name
from opcert_core.paths import PathName, Paths, find_files, read_text
from opcert_core.profile import STANDARD, Profile
from opcert_reference.own.choice import Modules
from opcert_runner.selection import Names, Selection, as_names, check_suites
from opcert_runner.session import opened

if TYPE_CHECKING:
    from opcert_generator.generate import Plan


class SpecWarning(UserWarning):
    """A spec generates, but tests less than its author is likely to think."""


def generate(
    specs: Paths | None = None,
    out: PathName = "out",
    *,
    seed: int = 0,
    profile: str = "standard",
    allow: Names = (),
    jobs: int | None = None,
    operators: Modules | None = None,
    limits: Mapping[str, int] | None = None,
    progress: bool = False,
) -> list[Path]:
    """Write `<out>/<stem>.zip` for each spec, by default those of the standard suite, and return the paths.

    An archive that is up to date is left alone, and a file that is not the spec's own archive is never replaced.
    Lint is reported as `SpecWarning`. `operators` are modules of your own operators: files, or importable names.
    """
    profile = Profile.named(profile).allowing(as_names(allow)).name
    jobs = jobs_to_use(jobs)
    targets = archive_paths(standard_specs() if specs is None else find_files(specs, SPEC_SUFFIXES), Path(out))
    turn = turn_in(out, progress=progress) if specs is None else nullcontext()
    with limited(limits), using_operators(operators), turn:
        stale = {spec: path for spec, path in targets.items() if not is_fresh(spec, path, seed, profile, verify=True)}
        remove_abandoned_drafts(Path(out))
        with (
            progress_of("generating", progress and bool(stale)) as advance,
            closing(_write(stale, int(seed), Profile.named(profile), jobs, advance)) as lint,
        ):
            for warning in lint:
                warnings.warn(warning, SpecWarning, stacklevel=2)
    return list(targets.values())


@dataclass(frozen=True)
class Standard:
    """The standard suite in a folder, as far as a selection may take from it."""

    out: Path
    targets: dict[Path, Path]
    """The archive of each spec, in the order of the suites' names."""
    stale: list[Path]
    """The specs whose archives are missing or out of date."""
    seed: int
    profile: str

    @classmethod
    def find(cls, out: Path, selection: Selection) -> Self:
        every = archive_paths(sorted(standard_specs(), key=suite_name), out)
        check_suites(selection, [suite_name(spec) for spec in every])
        targets = {spec: path for spec, path in every.items() if selection.may_take_from(suite_name(spec))}
        found = {spec: manifest for spec, path in every.items() if (manifest := manifest_at(path))}
        # `run` follows the seed and profile of an earlier `generate`.
        settings = {(one.seed, one.profile) for spec, one in found.items() if one.spec == read_text(spec)}
        if len(settings) > 1:
            raise OpcertError(f"the standard archives in {out} differ in seed or profile; run `opcert generate` again")
        seed, profile = settings.pop() if settings else (0, STANDARD.name)
        stale = [spec for spec, path in targets.items() if not is_fresh(spec, path, seed, profile, verify=False)]
        return cls(out, targets, stale, seed, profile)

    def generate(
        self,
        specs: Collection[Path],
        jobs: int | None,
        *,
        progress: bool = False,
        planned: "Mapping[Path, Plan] | None" = None,
        on_step: Callable[[], None] | None = None,
        on_written: Callable[[Path], None] | None = None,
    ) -> None:
        """`on_step` is called after every few cases, in place of any progress, and `on_written` with each spec."""
        targets, made = {spec: self.targets[spec] for spec in specs}, (self.seed, Profile.named(self.profile))
        with progress_of("generating", progress and bool(specs)) as advance:
            step = (lambda done, total: on_step()) if on_step else advance
            with closing(_write(targets, *made, jobs_to_use(jobs), step, planned, on_written)) as lint:
                for warning in lint:
                    warnings.warn(warning, SpecWarning, stacklevel=2)


@contextmanager
def open_archives(
    archives: Paths | None, out: PathName, selection: Selection, jobs: int | None = None, *, progress: bool = False
) -> Iterator[list[Archive]]:
    """Whole archives. Once they are open, no other command can change them for this one."""
    with ExitStack() as stack:
        with turn_in(out, progress=progress) if archives is None else nullcontext():
            suites = stack.enter_context(opened(find_archives(archives, out, selection, jobs, progress=progress)))
        yield suites


def archives_named(archives: Paths | None) -> list[Path] | None:
    """As a list, which can be gone through twice."""
    return None if archives is None else _archive_files(archives)


def _archive_files(archives: Paths) -> list[Path]:
    files = find_files(archives, (".zip",))
    for file in files:
        if file.suffix.lower() in SPEC_SUFFIXES:
            raise OpcertError(f"{file}: a spec is no archive; run `opcert generate {file} --out DIR`, and name DIR")
    return files


def suite_files(archives: list[Path] | None, out: PathName) -> list[Path]:
    """All that a command on these archives may read of them and of the standard suite."""
    standard = archive_paths(standard_specs(), Path(out))
    return [*standard, *(standard.values() if archives is None else archives)]


def find_archives(
    archives: Paths | None, out: PathName, selection: Selection, jobs: int | None = None, *, progress: bool = False
) -> list[Path]:
    """The archives that were named or else the standard suite's, generated where they are missing or stale."""
    if archives is not None:
        return _archive_files(archives)
    standard = Standard.find(Path(out), selection)
    standard.generate(standard.stale, jobs, progress=progress)
    return list(standard.targets.values())


def turn_in(out: PathName, *, progress: bool) -> AbstractContextManager[None]:
    """The standard suite's archives must agree in seed and profile, so one command at a time writes or opens them."""
    return taking_turns(Path(out), None if progress else lambda: None)


def archive_paths(specs: list[Path], out: Path) -> dict[Path, Path]:
    suites: dict[str, Path] = {}
    for spec in specs:
        if (twin := suites.setdefault(suite_name(spec).casefold(), spec)) != spec:
            raise OpcertError(f"{twin} and {spec} would make the same archive; rename one")
    return {spec: out / f"{spec.stem}.zip" for spec in specs}


def _write(
    targets: Mapping[Path, Path],
    seed: int,
    profile: Profile,
    jobs: int,
    on_progress: Callable[[int, int], None],
    planned: "Mapping[Path, Plan] | None" = None,
    on_written: Callable[[Path], None] | None = None,
) -> Generator[str, None, None]:
    if not targets:
        return
    # Imported here, so that a run on archives that are up to date never pays for loading the generator.
    from opcert_generator.cases.computation import Settings
    from opcert_generator.generate import Written, generate_archives

    def note(written: Written) -> None:
        note_owner(written.spec, written.archive)
        if on_written:
            on_written(written.spec)

    yield from list(filter(None, starmap(check_replaceable, targets.items())))
    settings, stamp, early = Settings(seed, profile), generator_stamp(), on_written is not None
    yield from generate_archives(targets, settings, jobs, stamp, on_progress, note, planned=planned, start_early=early)
