"""`opcert import`."""

import shlex
from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, cast

import click

import opcert
from opcert.cli import options
from opcert.cli.printing import say
from opcert_core.text import counted, some_of

if TYPE_CHECKING:
    from opcert.importing import Imported


def _sizes(context: click.Context, parameter: click.Parameter, values: tuple[str, ...]) -> dict[str, int]:
    given = options.pairs(context, parameter, values)
    return {name: click.INT.convert(cast(int, size), parameter, context) for name, size in given.items()}


@click.command("import")
@click.argument("model", metavar="MODEL.onnx")
@click.option("--out", required=True, metavar="DIR", help="Where to write the archive.")
@click.option("--dim", "dims", multiple=True, metavar="NAME=N", callback=_sizes, help="The size of a named dimension.")
@options.file_option("--inputs", "An .npz file with the model's inputs, by name.  [default: made-up data]")
@click.option("--seed", default=0, metavar="N", help="The seed of the made-up data.  [default: 0]")
@options.allowances
@options.limits
@options.file_option("--json", "Write what is covered, and what is not, as JSON.")
def import_model(**arguments: Any) -> None:
    """Make an archive that tests an ONNX model.

    It has a case for each node, for small groups of neighbouring nodes, and for the whole model, with the model's own
    shapes and weights. Then `opcert run DIR --backend B` says whether B runs the model right, and which node is wrong.
    """
    say(_report(opcert.import_model(**arguments, progress=True)))


def _report(imported: "Imported") -> Iterator[str]:
    from opcert_core.original import ModelGrid

    model, archive = imported.model, imported.archive
    yield f"{model.file}: {model.covered:,} of {counted(len(model.nodes), 'node')} are covered."
    for name, size in model.dims.items():
        default = f" by default; change it with --dim {shlex.quote(f'{name}=N')}" if name in model.defaults else ""
        yield f"  {name} is {size}{default}"
    grids = Counter(case_id.split("/")[1] for case_id in model.places)
    yield f"  {counted(grids[ModelGrid.NODES], 'case')} of one node"
    edges = f"{model.edges_covered:,} of {counted(model.edges, 'edge')}"
    yield f"  {counted(grids[ModelGrid.WINDOWS], 'window')}, over {edges}"
    yield f"  no case of the whole model, since {model.no_whole}" if model.no_whole else "  the whole model"
    untested: dict[tuple[str, str], list[str]] = {}
    for node in model.nodes:
        if node.untested:
            untested.setdefault((node.op, node.untested), []).append(node.name)
    yield from ["Not covered:"] if untested else []
    for (op, reason), names in untested.items():
        yield from (f"  {len(names)} {op}: {reason}", f"    {some_of(names, 3)}")
    yield f"Wrote {archive} ({archive.stat().st_size / 1e6:,.1f} MB)."
    yield f"Next: opcert run {shlex.quote(str(archive))} --backend onnxruntime"
