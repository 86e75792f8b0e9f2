"""Name each run by its backend, its version, and whatever tells it from the runs beside it."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from opcert_core import strict_json
from opcert_runner.results.results import BackendInfo, Results

_PLATFORM = ("system", "machine", "processor")


class RuntimeName(NamedTuple):
    backend: str
    version: str
    """Empty if the backend states none."""
    details: tuple[str, ...]

    def __str__(self) -> str:
        return " ".join(filter(None, [self.backend, self.version, *self.details]))


def runtime_names(runs: Sequence[Results]) -> list[RuntimeName]:
    """No two are the same."""
    names = [_name(run, [other for other in runs if other.backend.name == run.backend.name]) for run in runs]
    counts = Counter(names)
    return [
        name._replace(details=(*name.details, f"(run {number})")) if counts[name] > 1 else name
        for number, name in enumerate(names, 1)
    ]


def _name(run: Results, namesakes: Sequence[Results]) -> RuntimeName:
    version_key, others = _version_key(run.backend), list(map(_circumstances, namesakes))
    telling = {
        key: value
        for key, value in _circumstances(run).items()
        if key != version_key and any(other.get(key) != value for other in others)
    }
    details = (f"{key}={_plain(value)}" for key, value in (telling | run.backend.options).items())
    version = _plain(run.backend.description[version_key]) if version_key else ""
    return RuntimeName(run.backend.name, version, tuple(details))


def _version_key(backend: BackendInfo) -> str | None:
    """A description has no fixed keys. Plugins state the runtime's version before those of its helpers."""
    described = backend.description
    named = (key for key in (backend.name, "version") if isinstance(described.get(key), str | int | float))
    numbered = (key for key, value in described.items() if isinstance(value, str) and re.match(r"v?\d+\.\d", value))
    return next(named, None) or next(numbered, None)


def _circumstances(run: Results) -> dict[str, Any]:
    return run.backend.description | {key: run.platform[key] for key in _PLATFORM if key in run.platform}


def _plain(value: Any) -> str:
    return value if isinstance(value, str) else strict_json.dumps(value)
