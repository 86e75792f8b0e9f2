"""Keep a process that a backend forked from going on as a second opcert."""

import os
import sys
from contextlib import suppress
from types import TracebackType


class ForksEndHere:
    """Put around a call to a backend. A fork that leaves the call exits, with the status that a script would have."""

    def __enter__(self) -> None:
        self._pid = os.getpid()

    def __exit__(self, kind: object, error: BaseException | None, traceback: TracebackType | None) -> None:
        if os.getpid() == self._pid:
            return
        status = error.code if isinstance(error, SystemExit) else error
        with suppress(Exception):
            if error is not None and not isinstance(status, int | None):
                sys.excepthook(type(error), error, traceback)
            sys.stdout.flush()
        os._exit(status & 0xFF if isinstance(status, int) else int(status is not None))
