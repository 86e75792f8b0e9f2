"""Put an export in the place of an earlier one, and touch nothing else in the folder."""

import json
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from opcert.exporting.layout import Files
from opcert_core.errors import OpcertError
from opcert_core.paths import PathName, identity

INDEX = "opcert-export.json"
FORMAT = 1
_WORK = ".opcert-export.part"


class Draft:
    """An export that is not yet in its place."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._written: list[str] = []

    def add(self, files: Files) -> None:
        for name, data in files.items():
            path = self._folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                file.write(data)
            self._written.append(name)

    def add_index(self, contents: Mapping[str, Any]) -> None:
        """The index comes last: it tells the next export which files are its to remove."""
        index = {"format": FORMAT, **contents, "files": self._written}
        self.add({INDEX: f"{json.dumps(index, indent=1)}\n".encode()})


@contextmanager
def replacing_export(out: Path, reads: Iterable[PathName] = ()) -> Iterator[Draft]:
    """The draft replaces the export in `out` only if the block ends without an exception."""
    work, is_new = out / _WORK, not os.path.lexists(out)
    try:
        out.mkdir(parents=True, exist_ok=True)
        if os.path.lexists(work):
            raise OpcertError(f"another export is writing to {out}; if it was killed, remove {work}")
        _earlier_entries(out)
        read = {identity(Path(path)) for path in reads}
        if both := sorted(name for name in _earlier_files(out / INDEX) if identity(out / name) in read):
            raise OpcertError(f"--out would replace {out / both[0]}, which this command reads; choose another")
        work.mkdir()
        try:
            yield Draft(work / "new")
            _swap(out, work / "new", work / "old")
        finally:
            shutil.rmtree(work)
    except OSError as error:
        raise OpcertError(f"{out}: cannot write: {error.strerror or error}") from error
    finally:
        if is_new:
            with suppress(OSError):
                out.rmdir()


def _swap(out: Path, new: Path, old: Path) -> None:
    leaving, arriving = _earlier_entries(out), sorted(path.name for path in new.iterdir())
    for name in sorted(set(arriving).difference(leaving)):
        if os.path.lexists(out / name):
            raise _in_the_way(out / name)
    old.mkdir()
    _move_all([(out / name, old / name) for name in leaving] + [(new / name, out / name) for name in arriving])


def _move_all(moves: Sequence[tuple[Path, Path]]) -> None:
    """Make every move, or undo those that were made."""
    begun = []
    try:
        for source, target in moves:
            begun.append((source, target))
            source.rename(target)
    except BaseException:
        for source, target in reversed(begun):
            if not source.exists():
                target.rename(source)
        raise


def _earlier_entries(out: Path) -> list[str]:
    """The files and folders directly in `out` that an export wrote. They must hold nothing else."""
    files = _earlier_files(out / INDEX)
    folders = {name[:end] for name in files for end, letter in enumerate(name) if letter == "/"}
    # The index is only compared with what the folder holds, so that no path in it can lead elsewhere.
    entries = [path for path in sorted(out.iterdir()) if path.name in files or path.name in folders]
    for path in (path for entry in entries for path in (entry, *entry.rglob("*"))):
        if path.is_symlink() or path.relative_to(out).as_posix() not in (folders if path.is_dir() else files):
            raise _in_the_way(path)
    return [entry.name for entry in entries]


def _earlier_files(index: Path) -> set[str]:
    if not os.path.lexists(index):
        return set()
    with suppress(ValueError):
        match json.loads(index.read_bytes()):
            case {"format": version, "files": [*files]} if version == FORMAT:
                return {INDEX, *map(str, files)}
    raise OpcertError(f"{index} is damaged or of another format, so the export beside it cannot be replaced")


def _in_the_way(path: Path) -> OpcertError:
    return OpcertError(f"{path} is in the way, and no export wrote it; move it, or choose another --out")
