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
@click.option("--maxfail", type=int, metavar="N", help="Stop after N wrong cases, not counting known ones.")
@click.option("--in-process", is_flag=True, help="Run the backend in this process, for a debugger. No time-out.")
@options.layouts
@options.gate
@options.outputs
def run(verbose: bool, **arguments: Any) -> None:
    """Run test cases on a backend, and give a verdict on each.

    ARCHIVE is a zip from `generate` or `import`, or a folder of them. Without one, it runs the standard suite, and
    generates what is missing or out of date. Repeat -k, --op, --dtype or --tag to select any of several values.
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
