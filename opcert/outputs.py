"""The files that a command was asked to write."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from opcert_core.atomic import check_writable, write_text
from opcert_core.errors import OpcertError
from opcert_core.paths import PathName
from opcert_runner.results import Results

if TYPE_CHECKING:
    from opcert_runner.certificate.certificate import Certificate


@dataclass(frozen=True)
class Outputs:
    json: PathName | None
    junit: PathName | None
    html: PathName | None
    markdown: PathName | None

    def check(self, **others: PathName | None) -> None:
        """Refuse, before the work, a hopeless path or one that is also given to one of the `others` options."""
        for path in filter(None, vars(self).values()):
            check_writable(Path(path))
        flags: dict[Path, str] = {}
        for flag, path in (others | vars(self)).items():
            if path and not Path(path).is_char_device() and flags.setdefault(Path(path).resolve(), flag) != flag:
                raise OpcertError(f"--{flags[Path(path).resolve()]} and --{flag} both name {path}")

    def write(self, runs: Sequence[Results], certificate: "Certificate | None" = None) -> None:
        """Each writer is imported only if it is wanted."""
        if self.json:
            from opcert_runner.results_file import results_json

            if len(runs) > 1:
                raise OpcertError(f"--json holds one run, but these files hold {len(runs)}")
            write_text(Path(self.json), results_json(runs[0]))
        if self.junit:
            from opcert_runner.reports.junit import junit_report

            write_text(Path(self.junit), junit_report(runs))
        if self.html:
            from opcert_runner.reports.html import html_report

            write_text(Path(self.html), html_report(runs, certificate))
        if self.markdown:
            from opcert_runner.reports.certificate.markdown import markdown_certificate
            from opcert_runner.reports.markdown import markdown_report

            write_text(Path(self.markdown), markdown_certificate(certificate) if certificate else markdown_report(runs))
