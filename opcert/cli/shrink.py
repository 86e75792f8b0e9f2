"""`opcert shrink`."""

from typing import Any

import click

import opcert
from opcert.cli import options
from opcert.cli.printing import say
from opcert_core.text import counted

LONGEST_SPEC = 4000


@click.command()
@click.argument("case_id", metavar="ID")
@options.backend
@options.archives
@options.operators
@options.layouts
@click.option("--budget", default=60.0, metavar="SECONDS", help="How long to search.  [default: 60]")
def shrink(**arguments: Any) -> None:
    """Reduce a failing case to a minimal one.

    It is written under shrunk/ in the --out folder as a spec and, if the backend can give them, as a model file and a
    script that shows the bug with the runtime alone.
    """
    shrunk = opcert.shrink(**arguments)
    spec = shrunk.files[0].read_text(encoding="utf-8")
    elements = counted(shrunk.case.runs[0].input_elements, "input element")
    nodes = f"{counted(len(shrunk.case.graph.nodes), 'node')} and " if shrunk.case.graph else ""
    unfinished = "; the time ran out, so a larger --budget may find fewer" if not shrunk.finished else ""
    say([spec] if len(spec) < LONGEST_SPEC else [])
    say(
        [
            f"The verdict is still {shrunk.verdict} with {nodes}{elements}{unfinished}.",
            *(f"Wrote {path}" for path in shrunk.files),
        ]
    )
