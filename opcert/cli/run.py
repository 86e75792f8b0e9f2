"""`opcert run`."""

import sys
from typing import Any

import click

import opcert
from opcert.cli import options
from opcert.cli.printing import say


@click.command()
@options.backend
@options.jobs
@options.scheduler
@options.selection
@options.archives
@options.operators
@click.option("--maxfail", type=int, metavar="N", help="Stop after N cases that break the gate.")
@click.option("--in-process", is_flag=True, help="No workers and no time-out: for a debugger.")
@options.layouts
@options.gate
@options.outputs
def run(verbose: bool, **arguments: Any) -> None:
    """Judge a backend.

    Without ARCHIVE, the standard suite is meant, and is generated if it is missing or stale. A folder means every
    archive below it. An option that selects may be repeated.
    """
    from opcert_runner.reports.terminal import terminal_report
    from opcert_runner.session import CutShort

    try:
        results = opcert.run(**arguments, progress=True)
    except CutShort as stop:
        say(terminal_report(stop.results, verbose=verbose))
        raise
    if arguments["update_baseline"]:
        say([f"Updated {arguments['baseline']}.", ""])
    say(terminal_report(results, verbose=verbose))
    sys.exit(0 if results.ok else 1)
