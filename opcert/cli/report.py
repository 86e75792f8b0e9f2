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
    """Make a report from saved results or a certificate.

    It merges the shards of one run, and sets the runs of several backends side by side.

    RESULTS are files written by `run --json` or by `certify`. The exit status is 0 only if `run` would give 0 for
    each run's results, and the claim of each certificate is met. With --baseline, a certificate must match it too.
    """
    from opcert_runner.reports.certificate.terminal import terminal_certificate
    from opcert_runner.reports.certificate.wording import GATES_COUNT_ALL
    from opcert_runner.reports.terminal import terminal_comparison, terminal_report

    reported = opcert.report(**arguments)
    runs = [one.results if isinstance(one, opcert.Certificate) else one for one in reported]
    certificates = [one for one in reported if isinstance(one, opcert.Certificate)]
    if certificates and len(runs) == 1 and runs[0].baseline is None:
        say(terminal_certificate(certificates[0], in_full=True))
    else:
        for certificate in certificates:
            say(terminal_certificate(certificate, in_full=False))
        if certificates:
            say([GATES_COUNT_ALL, ""])
        say(terminal_comparison(runs) if len(runs) > 1 else terminal_report(runs[0], verbose=verbose))
    sys.exit(0 if all(one.ok for one in reported) else 1)
