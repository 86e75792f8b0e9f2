"""The file that takes a worker's stdout and stderr. It is opened for appending, so either side may cut it short."""

import os

TAIL = 4000
FLOOD = 16 * 2**20


def take_output(log: int) -> str:
    """Empty the log, and return its end."""
    size = os.fstat(log).st_size
    if not size:
        return ""
    os.lseek(log, max(size - TAIL, 0), os.SEEK_SET)
    tail = os.read(log, TAIL)
    os.ftruncate(log, 0)
    return "[...]" * (size > TAIL) + tail.decode(errors="replace")


def stem_flood(log: int) -> None:
    """Keep a backend that prints without end from filling the disk."""
    if os.fstat(log).st_size > FLOOD:
        os.write(log, take_output(log).encode())
