"""`opcert diff`."""

import sys

import click

import opcert
from opcert.cli import options
from opcert.cli.printing import say


@click.command()
@click.argument("old")
@click.argument("new")
@click.option("--verbose", "-v", is_flag=True, help="Print every case that changed.")
@options.file_option("--html", "Write a self-contained HTML page of the changes.")
@options.limits
def diff(old: str, new: str, verbose: bool, html: str | None) -> None:
    """Compare two runs, case by case.

    OLD and NEW are results or certificates. The exit status is 1 if anything got worse.
    """
    from opcert_runner.reports.difference import terminal_difference

    difference = opcert.diff(old, new, html=html)
    say(terminal_difference(difference, verbose=verbose))
    sys.exit(0 if difference.ok else 1)
