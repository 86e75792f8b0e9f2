"""Files that appear whole or not at all."""

import filecmp
import os
import platform
import secrets
import stat
import sys
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from opcert_core.errors import OpcertError
from opcert_core.locks import is_abandoned, lock

_MOST_LINKS = 40


@contextmanager
def replacing(path: Path, *, unless_same: bool = False) -> Iterator[BinaryIO]:
    """Write beside `path`, and take its place only if the block ends without an exception.

    A link is followed, and the file keeps its mode. A stream is written to, since it has no place to take.
    With `unless_same`, a file that already has these bytes is left alone.
    """
    try:
        if (descriptor := _descriptor(path)) is not None:
            for stream in filter(None, (sys.stdout, sys.stderr)):
                stream.flush()
            # Opening it by name would empty a log. A reader that has seen enough is no failure.
            with suppress(BrokenPipeError), os.fdopen(os.dup(descriptor), "wb") as file:
                yield file
        elif is_stream(path):
            with path.open("wb") as file:
                yield file
        else:
            yield from _through_draft(Path(os.path.realpath(path)), unless_same)
    except OSError as error:
        raise OpcertError(f"{path}: cannot write: {error.strerror or error}") from error


def is_stream(path: Path) -> bool:
    """Whether it is a device, a pipe, or an open descriptor such as /dev/stdout."""
    return _descriptor(path) is not None or (path.exists() and not path.is_file() and not path.is_dir())


def check_writable(path: Path) -> None:
    """Refuse a hopeless path before the work that would be written to it."""
    if _descriptor(path) is not None:
        hopeful = path.exists()
    elif is_stream(path):
        hopeful = os.access(path, os.W_OK)
    else:
        target = Path(os.path.realpath(path))
        folder = next(one for one in target.parents if one.exists()) if target.name else target
        hopeful = folder.is_dir() and os.access(folder, os.W_OK)
        hopeful &= not os.path.lexists(target) or (target.is_file() and os.access(target, os.W_OK))
    if not hopeful:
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


def _descriptor(path: Path) -> int | None:
    """The descriptor of this process that `path` leads to, if it does."""
    tables = {os.path.realpath(name) for name in ("/dev/fd", "/proc/self/fd", "/proc/thread-self/fd")}
    for _ in range(_MOST_LINKS):
        if path.name.isdecimal() and os.path.realpath(path.parent) in tables:
            return int(path.name)
        if not path.is_symlink():
            break
        path = path.parent / path.readlink()
    return None


def _keep_access(path: Path, draft: Path) -> None:
    """As far as this user may, and before anything is written that the mode may be there to hide."""
    with suppress(OSError):
        status = path.stat()
        if sys.platform != "win32":
            for owner, group in (-1, status.st_gid), (status.st_uid, -1):
                with suppress(OSError):
                    os.chown(draft, owner, group)
        draft.chmod(stat.S_IMODE(status.st_mode))


def _draft_name(token: str) -> str:
    """Marked with the host: on a shared file system, another host's lock may be invisible."""
    return f".opcert-{zlib.crc32(os.fsencode(platform.node())):08x}-{token}.part"


def _through_draft(path: Path, unless_same: bool) -> Iterator[BinaryIO]:
    path.parent.mkdir(parents=True, exist_ok=True)
    remove_abandoned_drafts(path.parent)
    while True:
        draft = path.with_name(_draft_name(secrets.token_hex(8)))
        try:
            with draft.open("xb") as file:
                lock(file.fileno())
                if not draft.exists():  # another process took it for abandoned, in the moment before the lock
                    continue
                _keep_access(path, draft)
                yield file
                file.flush()
                if unless_same and path.is_file() and filecmp.cmp(draft, path, shallow=False):
                    return
                os.fsync(file.fileno())
                if sys.platform == "win32":  # which cannot rename an open file
                    file.close()
                draft.replace(path)
                return
        finally:
            with suppress(OSError):
                draft.unlink()
