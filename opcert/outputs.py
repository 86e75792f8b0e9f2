"""The files that a command was asked to write."""

import os
import re
from collections.abc import Hashable, Iterable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from opcert_core.atomic import check_writable, is_stream, write_text
from opcert_core.errors import OpcertError
from opcert_core.paths import PathName, identity
from opcert_runner.reports.invocation import PLAIN, invoked_as
from opcert_runner.results.results import Results

if TYPE_CHECKING:
    from opcert_runner.certificate.certificate import Certificate


@dataclass(frozen=True)
class Outputs:
    json: PathName | None
    junit: PathName | None
    html: PathName | None
    markdown: PathName | None

    def check(self, reads: Iterable[PathName | None], **others: PathName | None) -> None:
        """`reads` are the files that the command reads, and `others` its further outputs, by flag."""
        check_outputs(others | vars(self), reads)

    def write(self, runs: Sequence[Results], certificates: Sequence["Certificate"] = ()) -> None:
        """A certificate's reports go to others, so their commands name no path of this machine's opcert."""
        with invoked_as(PLAIN) if certificates else nullcontext():
            self._write(runs, certificates)

    def _write(self, runs: Sequence[Results], certificates: Sequence["Certificate"]) -> None:
        """Each writer is imported only if it is wanted."""
        if self.json:
            from opcert_runner.results.file import results_json

            if len(runs) > 1:
                raise OpcertError(f"--json holds one run, but these files hold {len(runs)}")
            write_text(Path(self.json), results_json(runs[0]))
        if self.junit:
            from opcert_runner.reports.junit import junit_report

            write_text(Path(self.junit), junit_report(runs))
        if self.html:
            from opcert_runner.reports.html import html_report

            write_text(Path(self.html), html_report(runs, certificates))
        if self.markdown:
            from opcert_runner.reports.certificate.markdown import markdown_with_certificates
            from opcert_runner.reports.markdown import markdown_report

            text = markdown_with_certificates(runs, certificates) if certificates else markdown_report(runs)
            write_text(Path(self.markdown), text)


def check_outputs(outputs: Mapping[str, PathName | None], reads: Iterable[PathName | None]) -> None:
    """Refuse, before the work, a hopeless path, one that two flags share, and one that the command reads."""
    read = {identity(Path(path)): path for path in reads if path}
    flags: dict[Hashable, str] = {}
    for flag, path in ((flag, Path(name)) for flag, name in outputs.items() if name):
        check_writable(path)
        file = identity(path)
        if path.is_file() and path.resolve().suffix == ".py":  # only running a plugin tells which modules it imports
            raise OpcertError(f"--{flag} would replace {path}, which is Python source; name another file")
        if file in read and not path.is_char_device():
            raise OpcertError(f"--{flag} would replace {read[file]}, which this command reads; name another file")
        if not is_stream(path) and flags.setdefault(file, flag) != flag:
            raise OpcertError(f"--{flags[file]} and --{flag} both name {path}")


def plugin_files(backend: object, options: Mapping[str, Any] | None) -> list[str]:
    """The files that a backend's name and options mention, as in `p.py:B` and `cmd='python serve.py'`."""
    texts = [str(value) for value in (backend, *(options or {}).values())]
    words = [word for text in texts for word in (text, text.rpartition(":")[0], *re.split(r"""[\s"'=:,\[\]]""", text))]
    return list(filter(os.path.isfile, words))
