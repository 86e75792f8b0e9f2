"""A worker whose parent was killed would wait for ever to hand in its result."""

import multiprocessing
import os
import sys
import threading
import time


def end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    if parent is not None and sys.platform != "win32":  # there a process is not told of a new parent
        threading.Thread(target=_watch, args=(parent.pid,), daemon=True).start()


def _watch(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(0.5)
    os._exit(1)
