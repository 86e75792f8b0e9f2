"""The file that takes a worker's stdout and stderr. It is opened for appending, so either side may cut it short."""

import os
import re
import sys
import tempfile
from typing import IO

if sys.platform != "win32":
    import fcntl

HEAD = 2000
TAIL = 4000
FLOOD = 16 * 2**20

_GAP = re.compile(rb"\n\[\.\.\. ([\d,]{1,30}) bytes left out \.\.\.\]\n")


def new_log() -> IO[bytes]:
    log = tempfile.TemporaryFile("a+b", buffering=0)  # noqa: SIM115
    if sys.platform != "win32":  # TemporaryFile does not pass its mode on to the system
        fcntl.fcntl(log, fcntl.F_SETFL, fcntl.fcntl(log, fcntl.F_GETFL) | os.O_APPEND)
    return log


def take_output(log: int) -> str:
    """Empty the log, and return its start and its end."""
    output = b"".join(_abridged(log))
    drop_output(log)
    return output.decode(errors="replace")


def drop_output(log: int) -> None:
    if os.fstat(log).st_size:
        os.ftruncate(log, 0)


def stem_flood(log: int) -> None:
    """Keep a backend that prints without end from filling the disk."""
    if os.fstat(log).st_size > FLOOD:
        head, rest = _abridged(log)
        os.ftruncate(log, min(len(head), os.fstat(log).st_size))
        os.write(log, rest)


def _abridged(log: int) -> tuple[bytes, bytes]:
    """The head, and then the tail with a line before it that counts what lay between, earlier gaps included."""
    size = os.fstat(log).st_size
    if size <= HEAD + TAIL:
        return _read(log, 0, size), b""
    left_out = size - HEAD - TAIL
    for gap in _GAP.finditer(_read(log, HEAD, min(left_out, FLOOD))):
        left_out += int(b"0" + gap[1].replace(b",", b"")) - len(gap[0])
    return _read(log, 0, HEAD), f"\n[... {left_out:,} bytes left out ...]\n".encode() + _read(log, size - TAIL, TAIL)


def _read(log: int, start: int, size: int) -> bytes:
    if hasattr(os, "pread"):  # every writer moves the offset, which they all share
        return os.pread(log, size, start)
    os.lseek(log, start, os.SEEK_SET)
    return os.read(log, size)
