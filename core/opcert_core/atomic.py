"""Files that appear whole or not at all."""

import os
import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from opcert_core.errors import OpcertError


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


def _through_draft(path: Path) -> Iterator[BinaryIO]:
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
