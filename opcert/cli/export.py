"""`opcert export`."""

from pathlib import Path
from typing import Any

import click

import opcert
from opcert.cli import options
from opcert.cli.printing import say
from opcert_core.text import counted


@click.command()
@click.argument("archives", nargs=-1, metavar="[ARCHIVE]...", callback=options.none_if_empty)
@click.option("--format", required=True, type=click.Choice(["tflite", "onnx"]), help="Whose test layout to write.")
@click.option("--out", required=True, metavar="DIR", help="Where to write. An earlier export there is replaced.")
@click.option(
    "-o", "options", multiple=True, metavar="KEY=VALUE", callback=options.pairs, help="An option of that backend."
)
@options.selection
@options.limits
def export(**arguments: Any) -> None:
    """Write cases as tests of TFLite's or ONNX's own harness.

    The litert or the onnxruntime backend builds the models. Without ARCHIVE, it exports the standard suite, which is
    kept in out/.
    """
    from opcert.exporting.exported import TOLERANCES, reason_lines
    from opcert.exporting.folder import INDEX

    exported = opcert.export(**arguments, progress=True)
    say([f"Wrote {counted(len(exported.names), 'case')} to {arguments['out']}."])
    if exported.skipped:
        say([f"Could not carry {counted(len(exported.skipped), 'case')}:", *reason_lines(exported.skipped)])
    say([f"{Path(arguments['out'], INDEX)} has the name of each case, or why it was skipped.", TOLERANCES])
