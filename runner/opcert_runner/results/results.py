"""The results of one backend on some archives."""

from __future__ import annotations

import platform
import textwrap
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from functools import cached_property
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Any

from opcert_core.archive.manifest import Manifest
from opcert_core.original import Model
from opcert_runner.gate.baseline import Baseline
from opcert_runner.gate.gate import Gate, apply_gate
from opcert_runner.gate.standing import Standing, standing_of
from opcert_runner.results.case_log import CaseLog
from opcert_runner.results.harm import Toll
from opcert_runner.results.model_verdict import ModelVerdict
from opcert_runner.results.verdicts import FAULTS, CaseResult, Verdict
from opcert_runner.selection import Selection

if TYPE_CHECKING:
    from opcert_runner.results.findings import Finding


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
class Excerpt:
    """Only some cases of a suite were generated, or none."""

    fingerprint: str = ""
    """Of those cases alone."""
    case_hashes: str = ""
    """For a shard, in base64. From these and the `revisions` of all shards follows the suite's fingerprint."""
    revisions: dict[str, int] = field(default_factory=dict)
    merged: int = 0
    """The number of shards that were merged, if any. The same cases, dealt otherwise, give another fingerprint."""


@dataclass(frozen=True)
class SuiteInfo:
    name: str
    fingerprint: str
    """Empty if there was only an excerpt, and so is the digest."""
    digest: str
    seed: int
    profile: str
    count: int
    """Of the cases in the archive, selected or not. It is 0 if the spec did not have to be read."""
    model: Model | None = None
    """That which the archive was imported from."""
    recipe: str | None = None
    """For a shard or an excerpt: a hash of the generator, the spec, the seed and the profile."""
    excerpt: Excerpt | None = None

    @classmethod
    def of(cls, manifest: Manifest) -> SuiteInfo:
        identity = manifest.suite, manifest.fingerprint, manifest.digest
        return cls(*identity, manifest.seed, manifest.profile, manifest.count, manifest.model)

    def plain(self) -> dict[str, Any]:
        """As JSON has it."""
        return {key: value for key, value in asdict(self).items() if value is not None}


@dataclass(frozen=True, eq=False, repr=False)
class Results:
    backend: BackendInfo
    platform: dict[str, str]
    suites: tuple[SuiteInfo, ...]
    selection: Selection
    complete: bool
    """Every selected case has a verdict."""
    cases: CaseLog
    baseline: Baseline | None = None
    archives: Mapping[str, str] = field(default_factory=dict)
    """The path of each suite that was named by its path, for the command that reruns a case."""
    settings: Mapping[str, Any] = field(default_factory=dict)
    """Those of `timeout`, `in_process`, `scheduler`, `limits` and `layouts` that were not the default."""
    from_folder: bool = False
    """The archives were the standard suite or all in a folder, and not named one by one."""
    overruled: Gate | None = None
    """If the baseline was updated to fit these results, their gate before that."""

    def __repr__(self) -> str:
        """What pytest shows for `assert results.ok`. It cuts anything longer than 240 characters."""
        counts = ", ".join(f"{count:,} {verdict}" for verdict, count in self.summary.items() if count)
        causes = (f"{one.id}: {one.detail}" for one in self.cases if standing_of(one, self.baseline) is Standing.NEW)
        cause = "" if self.ok else f". First, {next(causes, self.gate.breaches[0])}"
        return f"<Results: {textwrap.shorten(counts + cause, 220, placeholder=' ...')}>"

    @property
    def summary(self) -> dict[str, int]:
        return {verdict.value: self.cases.verdicts[verdict] for verdict in Verdict}

    @cached_property
    def gate(self) -> Gate:
        return apply_gate(self)

    @cached_property
    def toll(self) -> Toll:
        """Of its faults."""
        return Toll(self.cases.having(FAULTS))

    @cached_property
    def findings(self) -> list[Finding]:
        """The new ones. Every report shows them, and they are slow to find."""
        from opcert_runner.results.findings import new_findings

        return new_findings(self)

    @cached_property
    def models(self) -> list[ModelVerdict]:
        """One for each archive that was imported from a model."""
        cases: dict[str, list[CaseResult]] = {suite.name: [] for suite in self.suites if suite.model}
        for case in self.cases if cases else ():
            if case.suite in cases:
                cases[case.suite].append(case)
        run = {"complete": self.complete, "self_check": self.backend.self_check}
        return [ModelVerdict(suite.name, suite.model, cases[suite.name], **run) for suite in self.suites if suite.model]

    @cached_property
    def model_topics(self) -> dict[str, str]:
        """By the id of each case of a model: its node's ONNX operator, or else its grid."""
        return {one: verdict.topic_of(case) for verdict in self.models for one, case in verdict.cases.items()}

    @property
    def ok(self) -> bool:
        """Whether the gate holds."""
        return self.gate.holds


def changed_suites(one: Results, other: Results) -> list[str]:
    """Those in which two runs are known to have had other data or intervals."""
    are_alike = one.selection == other.selection and one.complete and other.complete

    def differ(a: SuiteInfo, b: SuiteInfo) -> bool:
        if a.fingerprint and b.fingerprint:
            return a.fingerprint != b.fingerprint
        if a.excerpt and b.excerpt and a.excerpt.merged == b.excerpt.merged and are_alike:
            return a.excerpt.fingerprint != b.excerpt.fingerprint
        return (a.seed, a.profile) != (b.seed, b.profile)

    earlier = {suite.name: suite for suite in one.suites}
    return [suite.name for suite in other.suites if differ(earlier.get(suite.name, suite), suite)]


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
