"""`opcert generate`."""

from typing import Any

import click

import opcert
from opcert.cli import options
from opcert.cli.printing import say
from opcert_core.text import counted


@click.command()
@click.argument("specs", nargs=-1, metavar="[SPEC]...", callback=options.none_if_empty)
@click.option("--out", default="out", metavar="DIR", help="Where to write.  [default: out]")
@click.option("--seed", default=0, metavar="N", help="The seed of the random data.  [default: 0]")
@options.allowances
@options.operators
@options.limits
@options.jobs
def generate(**arguments: Any) -> None:
    """Turn YAML specs into zip archives of test cases.

    SPEC is a file, or a folder of them. Without one, it generates the standard suite that comes with opcert.
    """
    from opcert_core.archive.reader import Archive
    from opcert_runner.reports.terminal import table

    rows, total = [], 0
    for path in opcert.generate(**arguments, progress=True):
        with Archive(path) as archive:
            total += archive.manifest.count
            rows.append([str(path), counted(archive.manifest.count, "case"), f"{path.stat().st_size / 1e6:.2f} MB"])
    say([*table(rows), f"{counted(total, 'case')} in {counted(len(rows), 'archive')}"])
