"""The results of one backend on some archives."""

from __future__ import annotations

import platform
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from importlib.metadata import version
from pathlib import Path
from typing import Any

from opcert_core.archive.manifest import Manifest
from opcert_runner.gate.baseline import Baseline
from opcert_runner.gate.gate import Gate, apply_gate
from opcert_runner.results.case_log import CaseLog
from opcert_runner.results.verdicts import Verdict
from opcert_runner.selection import Selection


@dataclass(frozen=True)
class BackendInfo:
    name: str
    """As given to `--backend`."""
    options: dict[str, Any]
    description: dict[str, Any]

    @property
    def self_check(self) -> bool:
        """The reference judged against itself, which is evidence of nothing."""
        return self.description.get("self_check") is True


@dataclass(frozen=True)
class SuiteInfo:
    name: str
    fingerprint: str
    digest: str
    seed: int
    profile: str
    count: int
    """Of the cases in the archive, selected or not."""

    @classmethod
    def of(cls, manifest: Manifest) -> SuiteInfo:
        return cls(
            manifest.suite, manifest.fingerprint, manifest.digest, manifest.seed, manifest.profile, manifest.count
        )


@dataclass(frozen=True, eq=False)
class Results:
    backend: BackendInfo
    platform: dict[str, str]
    suites: tuple[SuiteInfo, ...]
    selection: Selection
    complete: bool
    """Every selected case has a verdict."""
    cases: CaseLog = field(repr=False)
    baseline: Baseline | None = field(default=None, repr=False)
    archives: Mapping[str, str] = field(default_factory=dict, repr=False)
    """The path of each suite that was named by its path, for the command that reruns a case."""
    settings: Mapping[str, Any] = field(default_factory=dict, repr=False)
    """Those of `timeout`, `in_process`, `scheduler` and `limits` that were not the default, for that command too."""
    from_folder: bool = False
    """The archives were the standard suite or all in a folder, and not named one by one."""
    overruled: Gate | None = field(default=None, repr=False)
    """If the baseline was updated to fit these results, their gate before that."""

    @property
    def summary(self) -> dict[str, int]:
        return {verdict.value: self.cases.verdicts[verdict] for verdict in Verdict}

    @cached_property
    def gate(self) -> Gate:
        return apply_gate(self)

    @property
    def ok(self) -> bool:
        """Whether the gate holds."""
        return self.gate.holds


def this_platform() -> dict[str, str]:
    cpuinfo = Path("/proc/cpuinfo")
    lines = cpuinfo.read_text(errors="replace").splitlines() if cpuinfo.exists() else []
    models = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    return {
        "system": platform.system(),
        "release": platform.release(),
        "machine": platform.machine(),
        "processor": next(models, None) or platform.processor(),
        "python": platform.python_version(),
        "opcert": version("opcert"),
    }
