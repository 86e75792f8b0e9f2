"""The pytest plugin's options. pytest loads this in every run, so all else waits for `--opcert-backend`."""

from __future__ import annotations  # pytest 6 has no public names for these types

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("opcert", "conformance of tensor operators")
    group.addoption("--opcert-backend", metavar="B", help="Collect opcert archives, and judge this backend on them.")
    group.addoption("--opcert-option", action="append", default=[], metavar="KEY=VALUE", help="A backend option.")
    group.addoption("--opcert-operators", action="append", default=[], metavar="FILE", help="Operators of your own.")
    group.addoption("--opcert-limit", action="append", default=[], metavar="NAME=N", help="Raise a size limit.")
    group.addoption("--opcert-baseline", metavar="FILE", help="Known non-passes, which become xfail.")
    group.addoption("--opcert-timeout", type=float, default=60.0, metavar="SECONDS", help="The time for one case.")


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("opcert_backend"):
        if not hasattr(pytest, "version_tuple"):
            raise pytest.UsageError(f"--opcert-backend needs pytest 7 or later, and this is {pytest.__version__}")
        from opcert.pytest_cases import Conformance

        config.pluginmanager.register(Conformance(config), "opcert-conformance")
