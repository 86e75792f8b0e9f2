"""The cases of one operator, kept in the user's cache folder from one check to the next."""

import hashlib
import os
import re
import tempfile
import warnings
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from platformdirs import user_cache_path

from opcert.freshness import generator_stamp, is_fresh
from opcert.generating import SpecWarning, archive_paths
from opcert.standard import standard_specs
from opcert_core.archive.reader import Archive
from opcert_core.locks import taking_turns
from opcert_core.paths import read_text
from opcert_core.profile import Profile
from opcert_runner.session import opened

_NO_CASES = ".none"
"""The suffix of a file that stands for an archive which would be empty."""


@contextmanager
def archives_of(op: str, specs: list[Path] | None, seed: int, profile: Profile) -> Iterator[list[Archive]]:
    """For each spec that has cases of `op`, by default of the standard suite, an archive of just those."""
    sources = [one for one in standard_specs() if re.search(rf"\b{op}\b", read_text(one))] if specs is None else specs
    key = repr((seed, profile.name, [str(one.resolve()) for one in specs or ()]))
    with ExitStack() as stack:
        folder = stack.enter_context(_folder(f"{op}-{hashlib.sha256(key.encode()).hexdigest()[:12]}"))
        with taking_turns(folder, lambda: None):
            paths = archive_paths(sources, folder)
            stale = {spec: path for spec, path in paths.items() if not _is_fresh(spec, path, seed, profile)}
            for warning in _generate(op, stale, seed, profile) if stale else ():
                if specs is not None:
                    warnings.warn(warning, SpecWarning, stacklevel=4)
            archives = stack.enter_context(opened(path for path in paths.values() if path.exists()))
        yield archives


def _is_fresh(spec: Path, path: Path, seed: int, profile: Profile) -> bool:
    if path.exists():
        return is_fresh(spec, path, seed, profile.name, verify=True)
    mark = path.with_suffix(_NO_CASES)
    return mark.exists() and mark.read_bytes() == _contents(spec)


def _generate(op: str, paths: Mapping[Path, Path], seed: int, profile: Profile) -> Iterator[str]:
    from opcert_generator.cases.computation import Settings
    from opcert_generator.generate import generate_archives

    for path in paths.values():
        path.unlink(missing_ok=True)
        path.with_suffix(_NO_CASES).unlink(missing_ok=True)
    yield from generate_archives(paths, Settings(seed, profile), 1, generator_stamp(), only=op)
    for spec, path in paths.items():
        if not path.exists():
            path.with_suffix(_NO_CASES).write_bytes(_contents(spec))


def _contents(spec: Path) -> bytes:
    return hashlib.sha256(generator_stamp() + spec.read_bytes()).digest()


@contextmanager
def _folder(name: str) -> Iterator[Path]:
    """In CI the home folder is often read-only. Nothing is kept then."""
    folder = user_cache_path("opcert") / name
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    if os.access(folder, os.W_OK):
        yield folder
    else:
        with tempfile.TemporaryDirectory() as temporary:
            yield Path(temporary)
