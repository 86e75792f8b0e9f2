"""Each case of an archive as a pytest test."""

from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import pytest

from opcert.allowances import admitting_allowances
from opcert.baselines import open_baseline
from opcert.own_operators import backend_options, check_named, using_operators
from opcert_core.archive.reader import Archive, Entry
from opcert_core.errors import OpcertError
from opcert_core.limits import limited
from opcert_core.text import printable
from opcert_reference.own.choice import chosen
from opcert_runner.gate.gate import has_changed, weakenings
from opcert_runner.gate.standing import Standing, standing_of
from opcert_runner.plugins import Plugin
from opcert_runner.reports.wording import failure_lines
from opcert_runner.results.hints import Hints
from opcert_runner.results.placing import with_place
from opcert_runner.results.results import SuiteInfo
from opcert_runner.results.verdicts import Verdict
from opcert_runner.selection import Selection
from opcert_runner.supply import Supply
from opcert_runner.workers.lookahead import Lookahead
from opcert_runner.workers.worker import Worker

_MARK = ("opcert", True)


class Conformance:
    """One for each pytest process. Its backend runs in a worker, so that a crash costs one test."""

    def __init__(self, config: pytest.Config) -> None:
        self.resources = ExitStack()
        config.add_cleanup(self.resources.close)
        pairs = config.getoption("opcert_option")
        if not all("=" in pair for pair in pairs):
            raise pytest.UsageError("--opcert-option takes KEY=VALUE")
        backend, options = config.getoption("opcert_backend"), dict(pair.split("=", 1) for pair in pairs)
        limits = [pair.partition("=") for pair in config.getoption("opcert_limit")]
        if not all(value.isdecimal() for _, _, value in limits):
            raise pytest.UsageError("--opcert-limit takes NAME=N")
        try:
            self.resources.enter_context(limited({name: int(value) for name, _, value in limits}))
            with using_operators(config.getoption("opcert_operators")):
                plugin = Plugin(backend, backend_options(backend, options))
                self.hints = Hints(chosen().bind(admitting_allowances))
                self.check_named = chosen().bind(check_named)
            self.baseline = open_baseline(config.getoption("opcert_baseline"))
            self.worker = self.resources.enter_context(Worker(plugin, config.getoption("opcert_timeout")))
            self.worker.describe()
        except OpcertError as error:
            self.resources.close()
            raise pytest.UsageError(printable(str(error))) from error
        self.lookahead = Lookahead(self.worker)
        self.following: Entry | None = None
        self._passes: set[bool] = set()
        self._lacking = False
        self.suites: dict[Path, SuiteInfo] = {}

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
        if file_path.suffix.lower() != ".zip":
            return None
        return ArchiveFile.from_parent(parent, path=file_path, conformance=self)

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, session: pytest.Session, items: list[pytest.Item]) -> None:
        """Last, so that `-k` cannot deselect them."""
        if self.baseline is None:
            return
        folders = {Path(name).resolve() for name in session.config.args if Path(name).is_dir()}
        from_folder = any(path.parent.resolve().is_relative_to(folder) for path in self.suites for folder in folders)
        suites = self.suites.values()
        for number, cause in enumerate(weakenings(self.baseline, suites, Selection(), from_folder=from_folder)):
            items.append(Weakening.from_parent(session, name=f"opcert-baseline-{number}", cause=cause))

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_protocol(self, nextitem: pytest.Item | None) -> None:
        skippable = nextitem and any(mark.name in ("skip", "skipif", "xfail") for mark in nextitem.iter_markers())
        self.following = nextitem.entry if isinstance(nextitem, CaseItem) and not skippable else None

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.when == "call" and _MARK in map(tuple, report.user_properties):
            self._passes.add(report.passed)

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        self._lacking = True not in self._passes and not session.config.option.collectonly
        if self._lacking and session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if self._lacking:
            what = "nothing passed" if self._passes else "no case of any archive was run"
            terminalreporter.line(f"opcert: {what}, so the gate does not hold", red=True)

    def pytest_keyboard_interrupt(self) -> None:
        self.worker.abort()


class ArchiveFile(pytest.File):
    def __init__(self, *, conformance: Conformance, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.conformance = conformance

    def collect(self) -> Iterator[pytest.Item]:
        try:
            archive = self.conformance.resources.enter_context(Archive(self.path))
            self.conformance.check_named(Supply.of([archive], Selection()))
            suite = SuiteInfo.of(archive.manifest)
            self.conformance.suites[self.path] = suite
            if self.conformance.baseline and has_changed(self.conformance.baseline, suite):
                self.warn(pytest.PytestWarning("this suite has changed since the baseline was written"))
            for entry in archive.entries():
                yield CaseItem.from_parent(self, name=entry.heading.id, entry=entry, conformance=self.conformance)
        except OpcertError as error:
            raise self.CollectError(printable(str(error))) from error


class Weakening(pytest.Item):
    """Fails, since the archives test less than those that the baseline was written for."""

    def __init__(self, *, cause: str, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.cause = cause

    def runtest(self) -> None:
        pytest.fail(printable(self.cause), False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name


class CaseItem(pytest.Item):
    def __init__(self, *, entry: Entry, conformance: Conformance, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.entry, self.conformance = entry, conformance
        case = entry.heading
        self.extra_keyword_matches |= {case.op, *case.ops, case.dtype, *case.tags}
        self.user_properties.append(_MARK)

    def runtest(self) -> None:
        baseline = self.conformance.baseline
        result, earlier = self.conformance.lookahead.judge(self.entry, self.conformance.following)
        if late := [one for one in earlier if standing_of(one, baseline) is Standing.NEW]:
            lines = (f"{one.verdict.upper()} of an earlier case, {one.id}: {one.detail}" for one in late)
            pytest.fail("\n".join(map(printable, [*lines, f"This case's own verdict is {result.verdict}."])), False)
        standing = standing_of(result, baseline)
        if standing is Standing.NEW:
            case, manifest = self.entry.load(), self.entry.archive.manifest
            result = with_place(self.conformance.hints.added(result, case, manifest.profile), case, manifest.model)
            pytest.fail(printable("\n  ".join([result.verdict.upper(), *failure_lines(result, baseline)])), False)
        if baseline and standing is Standing.FIXED:
            stale = baseline.listings(result)[0].entry
            pytest.fail(printable(f"STALE {stale.source}: the baseline lists this case, but it passes"), False)
        if known := baseline and baseline.entry_for(result):
            pytest.xfail(printable(f"known {result.verdict}: {known.reason}"))
        if result.verdict is Verdict.UNSUPPORTED:
            pytest.skip(printable(f"unsupported: {result.detail}"))

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        # Also for a known failure: pytest would spend a sixth of a second on a traceback that says nothing.
        if isinstance(excinfo.value, OpcertError | pytest.xfail.Exception):
            return printable(str(excinfo.value))
        return super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name
