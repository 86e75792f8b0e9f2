import gc
import os
import warnings
from functools import cache
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import opcert
from harness import ROLLS, SHIFTS, archive_of
from opcert import generating
from opcert.standard import SPEC_SUFFIXES
from opcert_core.paths import find_files
from project import SPECS

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Or every full pass of the garbage collector would go through all the tests and what they import."""
    gc.freeze()


@pytest.fixture(scope="session")
def standard_archives(pytestconfig, tmp_path_factory, worker_id):
    """A function from the name of a folder of specs/ to its archives, which all xdist workers share.

    The default ones are kept for the next run of pytest. They are made again once their spec or the source changes.
    STANDARD_ARCHIVES names another folder for them, so that CI generates them once.
    """
    base = tmp_path_factory.getbasetemp()
    base = base if worker_id == "master" else base.parent

    default = os.environ.get("STANDARD_ARCHIVES") or pytestconfig.cache.mkdir("standard")

    @cache
    def archives(family, seed=0, profile="standard"):
        is_default = (seed, profile) == (0, "standard")
        out = Path(default) if is_default else base / f"standard-{seed}-{profile}"
        paths = generating.archive_paths(find_files(SPECS / family, SPEC_SUFFIXES), out)
        # `generate` would inflate and hash every archive that it leaves alone, gigabytes in all.
        if all(generating.is_fresh(spec, path, seed, profile, verify=False) for spec, path in paths.items()):
            return list(paths.values())
        with warnings.catch_warnings(action="error", category=opcert.SpecWarning):
            warnings.filterwarnings("ignore", ".*the allowances widen the interval")
            return opcert.generate(SPECS / family, out, seed=seed, profile=profile, jobs=1)

    return archives


@pytest.fixture(scope="session")
def rolls(tmp_path_factory):
    """Six valid cases and an invalid one."""
    return archive_of(tmp_path_factory.mktemp("rolls"), ROLLS)


@pytest.fixture(scope="session")
def shifts(tmp_path_factory):
    """Four valid cases, whose shift is known when they are compiled."""
    return archive_of(tmp_path_factory.mktemp("shifts"), SHIFTS)
