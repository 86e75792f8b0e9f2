"""`opcert.load`."""

from collections.abc import Iterator, Mapping

from opcert_core.archive.reader import Archive
from opcert_core.case import Case
from opcert_core.limits import limited
from opcert_core.paths import Paths, find_files


def load(path: Paths, *, limits: Mapping[str, int] | None = None) -> Iterator[Case]:
    """Iterate over the cases of an archive, or of all in a folder. Tensors are read, and checked, case by case."""
    for file in find_files(path, (".zip",)):
        with limited(limits):  # not across a `yield`, or they would hold for the caller too
            archive = Archive(file)
        with archive:
            for entry in archive.entries():
                yield entry.load()
