"""`opcert.generate`, and the archives that other commands work on."""

import warnings
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, nullcontext
from itertools import chain, starmap
from pathlib import Path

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
from opcert_runner.selection import Names, Selection, as_names
from opcert_runner.session import opened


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
    with limited(limits), using_operators(operators), _turn(out, standard=specs is None, progress=progress):
        remove_abandoned_drafts(Path(out))
        stale = {spec: path for spec, path in targets.items() if not is_fresh(spec, path, seed, profile, verify=True)}
        doubts = list(filter(None, starmap(check_replaceable, stale.items())))
        for warning in chain(doubts, _write(stale, int(seed), Profile.named(profile), jobs, progress) if stale else ()):
            warnings.warn(warning, SpecWarning, stacklevel=2)
    return list(targets.values())


@contextmanager
def open_archives(
    archives: Paths | None, out: PathName, selection: Selection, jobs: int | None = None, *, progress: bool = False
) -> Iterator[list[Archive]]:
    """Once they are open, no other command can change them for this one."""
    with ExitStack() as stack:
        with _turn(out, standard=archives is None, progress=progress):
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
    every = archive_paths(standard_specs(), Path(out))
    targets = {spec: path for spec, path in every.items() if selection.may_take_from(suite_name(spec))}
    found = {spec: manifest for spec, path in every.items() if (manifest := manifest_at(path))}
    current = {spec for spec, manifest in found.items() if manifest.spec == read_text(spec)}
    # `run` follows the seed and profile of an earlier `generate`.
    settings = {(found[spec].seed, found[spec].profile) for spec in current}
    if len(settings) > 1:
        raise OpcertError(f"the standard archives in {out} differ in seed or profile; run `opcert generate` again")
    seed, profile = settings.pop() if settings else (0, STANDARD.name)
    stale = [spec for spec, path in targets.items() if not is_fresh(spec, path, seed, profile, verify=False)]
    if stale:
        generate(stale, out, seed=seed, profile=profile, jobs=jobs, progress=progress)
    return list(targets.values())


def _turn(out: PathName, *, standard: bool, progress: bool) -> AbstractContextManager[None]:
    """The standard suite's archives must agree in seed and profile, so one command at a time writes or opens them."""
    return taking_turns(Path(out), None if progress else lambda: None) if standard else nullcontext()


def archive_paths(specs: list[Path], out: Path) -> dict[Path, Path]:
    suites: dict[str, Path] = {}
    for spec in specs:
        if (twin := suites.setdefault(suite_name(spec).casefold(), spec)) != spec:
            raise OpcertError(f"{twin} and {spec} would make the same archive; rename one")
    return {spec: out / f"{spec.stem}.zip" for spec in specs}


def _write(targets: Mapping[Path, Path], seed: int, profile: Profile, jobs: int, progress: bool) -> Iterator[str]:
    # Imported here, so that a run on archives that are up to date never pays for loading the generator.
    from opcert_generator.cases.computation import Settings
    from opcert_generator.generate import generate_archives

    settings = Settings(seed, profile)
    with (
        progress_of("generating", progress) as advance,
        closing(generate_archives(targets, settings, jobs, generator_stamp(), advance, note_owner)) as lint,
    ):
        yield from lint
