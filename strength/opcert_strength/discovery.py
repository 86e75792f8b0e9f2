"""Faults and honest kernels register themselves when their modules are imported."""

import importlib
import pkgutil
from functools import cache


@cache
def import_catalogue() -> None:
    for name in ("opcert_strength.faults", "opcert_strength.families"):
        for module in pkgutil.walk_packages(importlib.import_module(name).__path__, f"{name}."):
            importlib.import_module(module.name)
