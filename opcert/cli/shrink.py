"""`opcert shrink`."""

import shlex
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

import click

import opcert
from opcert.cli import options
from opcert.cli.printing import say
from opcert_core.text import counted
from opcert_runner.reports.invocation import program

if TYPE_CHECKING:
    from opcert.shrinking import Shrunk
    from opcert_core.original import Original

LONGEST_SPEC = 4000
MOST_NODES = 40


@click.command()
@click.argument("case_id", metavar="ID")
@options.backend
@options.archives
@options.operators
@options.layouts
@click.option("--budget", default=60.0, metavar="SECONDS", help="How long to search.  [default: 60]")
def shrink(**arguments: Any) -> None:
    """Reduce a failing case to a minimal one.

    ID is the case's id, as `run` prints it. The result is a spec, under shrunk/ in the --out folder. If the backend can
    give them, there are also a model file and a script that shows the bug without opcert. A case of an imported model
    becomes a small ONNX file in place of a spec.
    """
    shrunk = opcert.shrink(**arguments)
    graph = shrunk.case.graph
    original = graph.onnx if graph else None
    if original:
        say([*_model_lines(original, shrunk), "", *shrunk.detail.splitlines()])
    elif len(spec := shrunk.files[0].read_text(encoding="utf-8")) < LONGEST_SPEC:
        say([spec])
    elements = counted(shrunk.case.runs[0].input_elements, "input element")
    nodes = f"{counted(len((original or graph).nodes), 'node')} and " if graph else ""
    unfinished = "; the time ran out, so a larger --budget may find fewer" if not shrunk.finished else ""
    say(
        [
            f"The verdict is still {shrunk.verdict} with {nodes}{elements}{unfinished}.",
            *(f"Wrote {path}" for path in shrunk.files),
            *(_again(shrunk, arguments) if original else ()),
        ]
    )


def _model_lines(original: "Original", shrunk: "Shrunk") -> Iterator[str]:
    graph = original.model().graph
    arrays = {**shrunk.case.runs[0].inputs, **original.initializers}

    def operand(name: str) -> str:
        return f"{arrays[name].dtype}{list(arrays[name].shape)}" if name in arrays else makers.get(name, "-")

    makers = {name: node.name for node in graph.node for name in node.output if name}
    yield "These nodes are left:"
    for node in graph.node[:MOST_NODES]:
        yield f"  {node.name} = {node.op_type}({', '.join(map(operand, node.input))})"
    if len(graph.node) > MOST_NODES:
        yield f"  and {len(graph.node) - MOST_NODES:,} more"


def _again(shrunk: "Shrunk", arguments: Mapping[str, Any]) -> Iterator[str]:
    from opcert_core.profile import allowances_in

    model, inputs = map(str, shrunk.files[:2])
    folder = str(shrunk.files[0].parent)
    allowed = [word for name in allowances_in(shrunk.profile) for word in ("--allow", name)]
    backend = [
        arguments["backend"],
        *(word for pair in arguments["options"].items() for word in ("-o", "=".join(pair))),
    ]
    layouts = ["--layouts"] if arguments["layouts"] else []
    yield "To run it again:"
    yield "  " + shlex.join([*program(), "import", model, "--inputs", inputs, *allowed, "--out", folder])
    yield "  " + shlex.join([*program(), "run", folder, "--backend", *backend, *layouts])
