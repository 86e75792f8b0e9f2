"""Results as one self-contained HTML page. Its layout is not part of the contract."""

from opcert_runner.reports.html.page import html_difference, html_report

__all__ = ["html_difference", "html_report"]
