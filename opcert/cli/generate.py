"""`opcert generate`."""

from typing import Any, cast

import click

import opcert
from opcert.cli import options
from opcert.cli.printing import say
from opcert_core.profile import Profile
from opcert_core.text import counted


def _limits(context: click.Context, parameter: click.Parameter, values: tuple[str, ...]) -> dict[str, int]:
    pairs = options.pairs(context, parameter, values)
    return {name: click.INT.convert(cast(int, value), parameter, context) for name, value in pairs.items()}


@click.command()
@click.argument("specs", nargs=-1, metavar="[SPEC]...", callback=options.none_if_empty)
@click.option("--out", default="out", metavar="DIR", help="Where to write.  [default: out]")
@click.option("--seed", default=0, metavar="N", help="Decides the data.  [default: 0]")
@click.option(
    "--profile",
    type=click.Choice([profile.value for profile in Profile]),
    default="standard",
    help="The arithmetic allowed.  [default: standard]",
)
@click.option("--limit", "limits", multiple=True, metavar="NAME=N", callback=_limits, help="Raise a size limit.")
@options.jobs
def generate(**arguments: Any) -> None:
    """Expand specs into archives.

    Without SPEC, the standard suite is meant. A folder means every spec below it.
    """
    from opcert_core.archive.reader import Archive
    from opcert_runner.reports.terminal import table

    rows, total = [], 0
    for path in opcert.generate(**arguments, progress=True):
        with Archive(path) as archive:
            total += archive.manifest.count
            rows.append([str(path), counted(archive.manifest.count, "case"), f"{path.stat().st_size / 1e6:.2f} MB"])
    say([*table(rows), f"{counted(total, 'case')} in {counted(len(rows), 'archive')}"])
