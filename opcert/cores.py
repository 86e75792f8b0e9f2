"""How many processes to use when the user does not say."""

import os

MOST = 8
"""Every worker loads a runtime of its own, so more must be asked for."""


def default_jobs() -> int:
    available = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(available or 1, MOST)
