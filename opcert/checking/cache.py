"""The cases of one operator, kept in the user's cache folder from one check to the next."""

import os
import tempfile
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from platformdirs import user_cache_path

from opcert.excerpts.keeping import Excerpts
from opcert.generating import SpecWarning, archive_paths
from opcert.standard import standard_specs
from opcert_core.archive.reader import Archive
from opcert_core.locks import taking_turns
from opcert_core.profile import Profile
from opcert_runner.selection import Selection
from opcert_runner.session import opened


@contextmanager
def archives_of(selection: Selection, specs: list[Path] | None, seed: int, profile: Profile) -> Iterator[list[Archive]]:
    """Excerpts of the specs, by default the standard suite's, with at least the selected cases of one operator.

    A test suite checks an operator in many ways. Unless they take a sample or name ids, those checks share their cases.
    """
    (op,) = selection.ops
    wanted = replace(selection, shard=None) if selection.sample or selection.ids else Selection(ops=(op,))
    sources = list(archive_paths(standard_specs() if specs is None else specs, Path()))
    with ExitStack() as stack:
        folder = stack.enter_context(_folder(op))
        with taking_turns(folder, lambda: None):
            excerpts = Excerpts(folder, sources, wanted, seed, profile.name, graphs=False)
            excerpts.pick(sources, 1, are_standard=specs is None, whole=False, progress=False)
            for warning in excerpts.write({one: excerpts.found(one).positions for one in sources}, 1, progress=False):
                if specs is not None:
                    warnings.warn(warning, SpecWarning, stacklevel=4)
            archives = stack.enter_context(opened(filter(None, map(excerpts.path, sources))))
        yield archives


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
