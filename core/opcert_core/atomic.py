"""Files that appear whole or not at all."""

import os
import platform
import secrets
import sys
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from opcert_core.errors import OpcertError
from opcert_core.locks import is_abandoned, lock


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Write beside `path`, and take its place only if the block ends without an exception."""
    try:
        if path.exists() and not path.is_file():  # a device or a pipe, such as /dev/stdout, must not be replaced
            with path.open("wb") as file:
                yield file
        else:
            yield from _through_draft(path.resolve())
    except OSError as error:
        raise OpcertError(f"{path}: cannot write: {error.strerror or error}") from error


def check_writable(path: Path) -> None:
    """Refuse a hopeless path before the work that would be written to it."""
    nearest = next(one for one in (path.absolute(), *path.absolute().parents) if one.exists())
    if nearest.is_dir() == path.exists() or not os.access(nearest, os.W_OK):
        raise OpcertError(f"{path}: cannot write there")


def write_text(path: Path, pieces: Iterable[str]) -> None:
    with replacing(path) as file:
        file.writelines(piece.encode(errors="backslashreplace") for piece in pieces)


def remove_abandoned_drafts(folder: Path) -> None:
    """A writer that was killed leaves its draft behind, but not its lock on it."""
    for draft in folder.glob(_draft_name("[0-9a-f]" * 16)):
        with suppress(OSError), draft.open("r+b") as file:
            if is_abandoned(file.fileno()):
                draft.unlink()


def _draft_name(token: str) -> str:
    """Marked with the host: on a shared file system, another host's lock may be invisible."""
    return f".opcert-{zlib.crc32(os.fsencode(platform.node())):08x}-{token}.part"


def _through_draft(path: Path) -> Iterator[BinaryIO]:
    path.parent.mkdir(parents=True, exist_ok=True)
    remove_abandoned_drafts(path.parent)
    while True:
        draft = path.with_name(_draft_name(secrets.token_hex(8)))
        try:
            with draft.open("xb") as file:
                lock(file.fileno())
                if not draft.exists():  # another process took it for abandoned, in the moment before the lock
                    continue
                yield file
                file.flush()
                os.fsync(file.fileno())
                if sys.platform == "win32":  # which cannot rename an open file
                    file.close()
                draft.replace(path)
                return
        finally:
            with suppress(OSError):
                draft.unlink()
