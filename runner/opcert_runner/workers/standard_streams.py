"""Keep stdin and stdout for a protocol, out of a backend's reach."""

import faulthandler
import os
import sys
from pathlib import Path
from typing import BinaryIO


def claim_standard_streams() -> tuple[BinaryIO, BinaryIO]:
    """The real stdin and stdout. From now on anything else in the process reads nothing, and prints to stderr.

    A fork loses them, so that it can neither speak for this process nor keep its pipes open.
    """
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    faulthandler.enable(all_threads=False)
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=lambda: _disconnect(requests, replies))
    return requests, replies


def _disconnect(*streams: BinaryIO) -> None:
    with Path(os.devnull).open("r+b", buffering=0) as nothing:
        for stream in streams:
            os.dup2(nothing.fileno(), stream.fileno(), inheritable=False)
