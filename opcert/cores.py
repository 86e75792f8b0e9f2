"""How many processes to use."""

import os

from opcert_core.errors import OpcertError

MOST = 8
"""Every worker loads a runtime of its own, so more must be asked for."""


def jobs_to_use(asked: int | None, scheduler: str | None = None) -> int:
    if asked is not None:
        if scheduler is not None:
            raise OpcertError("--jobs does not go with --scheduler: a cluster's jobs are its `dask worker --nthreads`")
        if asked < 1:
            raise OpcertError(f"jobs must be above 0, not {asked}")
        return asked
    available = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(available or 1, MOST)
