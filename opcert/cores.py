"""How many processes to use."""

import os

from opcert_core.errors import OpcertError

MOST = 8
"""Every worker loads a runtime of its own, so more must be asked for."""


def jobs_to_use(asked: int | None) -> int:
    if asked is not None:
        if asked < 1:
            raise OpcertError(f"jobs must be above 0, not {asked}")
        return asked
    available = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(available or 1, MOST)
