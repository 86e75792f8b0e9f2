"""Results as one self-contained HTML page. Its layout is not part of the contract."""

from collections.abc import Iterable, Sequence
from html import escape

from opcert_core.text import printable
from opcert_runner.reports.terminal import terminal_report
from opcert_runner.results import Results


def html_report(runs: Sequence[Results], certificate: object | None = None) -> Iterable[str]:
    yield '<!doctype html><meta charset="utf-8"><title>opcert</title><pre>'
    yield from (escape(printable(line)) + "\n" for results in runs for line in terminal_report(results))
    yield "</pre>"
