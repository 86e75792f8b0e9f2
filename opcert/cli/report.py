"""`opcert report`."""

import sys
from typing import Any

import click

import opcert
from opcert.cli import options
from opcert.cli.printing import say


@click.command()
@click.argument("results", nargs=-1, required=True, metavar="RESULTS...")
@options.gate
@options.outputs
@options.limits
def report(verbose: bool, **arguments: Any) -> None:
    """Merge shards, set backends side by side, or render a certificate.

    RESULTS are files written by `run --json` or by `certify`. The exit status is that of the gate, or of the claim.
    """
    from opcert_runner.reports.certificate.terminal import terminal_certificate
    from opcert_runner.reports.terminal import terminal_comparison, terminal_report

    reported = opcert.report(**arguments)
    runs = [one for one in reported if isinstance(one, opcert.Results)]
    if isinstance(first := reported[0], opcert.Certificate):
        say(terminal_certificate(first, in_full=True))
        say(["The signature was not checked here; `opcert verify` does that."] * first.signed)
    else:
        say(terminal_comparison(runs) if len(runs) > 1 else terminal_report(first, verbose=verbose))
    sys.exit(0 if all(one.ok for one in reported) else 1)
