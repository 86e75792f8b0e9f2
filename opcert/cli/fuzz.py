"""`opcert fuzz`."""

from __future__ import annotations

import sys
import textwrap
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import click

import opcert
from opcert.cli import options
from opcert.cli.printing import say
from opcert_core.text import counted

if TYPE_CHECKING:
    from opcert.fuzzing.fuzz import Findings, Group

MOST_LINES = 6


@click.command()
@click.argument("specs", nargs=-1, metavar="[SPEC]...", callback=options.none_if_empty)
@options.backend
@click.option("--minutes", default=1.0, metavar="M", help="How long to search.  [default: 1]")
@click.option("--seed", type=int, metavar="N", help="Repeat the search that printed this seed.")
@options.selection
@options.file_option("--baseline", "Leave out failures like those in this baseline.")
@click.option("--out", default="out", metavar="DIR", help="Write shrunk failures to DIR/shrunk/.  [default: out]")
@options.allowances
@options.layouts
@options.operators
@options.limits
@options.jobs
def fuzz(**arguments: Any) -> None:
    """Search for failures with fresh cases.

    It draws sizes and attributes for every operator, and random graphs. With SPEC, it draws only from those specs.
    Failures are grouped, and one of each group is shrunk to a spec.
    """
    from opcert.fuzzing.fuzz import Stopped

    try:
        findings = opcert.fuzz(**arguments, progress=True)
    except Stopped as stop:
        say(_report(stop.findings))
        raise
    say(_report(findings))
    sys.exit(0 if findings.ok else 1)


def _report(findings: Findings) -> Iterator[str]:
    for group in findings.groups:
        first = group.cases[0]
        others = f", and {len(group.cases) - 1:,} more like it" if len(group.cases) > 1 else ""
        yield f"{first.verdict.upper()} {first.id}{others}"
        yield from (*(textwrap.indent(line, "  ") for line in _details(group)), "")
    counts = {**findings.summary, "known": findings.known}
    listed = ", ".join(f"{count:,} {verdict}" for verdict, count in counts.items() if count)
    yield f"{counted(sum(counts.values()), 'case')}: {listed}. To repeat the search, add --seed {findings.seed}."
    if findings.groups:
        yield f"Found {counted(len(findings.groups), 'group')} of new failures."
    else:
        yield "No new failure." if findings.ok else "Nothing passed."


def _details(group: Group) -> Iterator[str]:
    first, shrunk = group.cases[0], group.shrunk
    if shrunk:
        graph, elements = shrunk.case.graph, shrunk.case.runs[0].input_elements
        ops = ", ".join(node.op for node in graph.nodes) if graph else shrunk.case.op
        yield f"shrunk to {ops}, with {counted(elements, 'input element')}"
    yield from (shrunk.detail if shrunk else first.detail).splitlines()[:MOST_LINES]
    if first.diagnosis:
        yield f"diagnosis: {first.diagnosis}"
    if group.cause:
        yield f"likely cause: {group.cause}"
    if shrunk or group.why_unshrunk:
        yield f"wrote {shrunk.files[0]}" if shrunk else f"not shrunk: {group.why_unshrunk}"
