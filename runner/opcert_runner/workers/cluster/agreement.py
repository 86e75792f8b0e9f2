"""What the machines of one run must have in common, and how to state what they do not."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path
from typing import Any

from opcert_runner.results.results import this_platform


def _build() -> str:
    """Two checkouts have one version number, so the code that reads and judges a case is hashed too."""
    digest = hashlib.sha256()
    for package in ("opcert_core", "opcert_runner"):
        for source in sorted(path.read_text(encoding="utf-8") for path in Path(str(files(package))).rglob("*.py")):
            digest.update(source.encode())
    return f"{version('opcert')} (code {digest.hexdigest()[:8]})"


BUILD = _build()
"""Taken on import: a Dask worker goes on running the old code after an upgrade."""


def differences(found: Mapping[str, Any], wanted: Mapping[str, Any]) -> str:
    """Between two descriptions of a backend. Empty if there are none."""

    def value(description: Mapping[str, Any], key: str) -> str:
        return json.dumps(description[key], sort_keys=True, ensure_ascii=False) if key in description else "absent"

    values = ((key, value(found, key), value(wanted, key)) for key in sorted({*found, *wanted}))
    return "; ".join(f"{key} is {one}, not {other}" for key, one, other in values if one != other)


def joint_platform(platforms: Sequence[Mapping[str, str]]) -> dict[str, str]:
    """Each fact lists every value that it has on some machine."""
    return {key: " | ".join(sorted({one[key] for one in platforms} - {""})) for key in this_platform()}
