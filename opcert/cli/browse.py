"""`opcert list`, `show`, `ops`, `schema` and `backends`."""

import json
from typing import Any

import click

from opcert.cli import options
from opcert.cli.printing import say


@click.command("list")
@options.selection
@options.archives
def list_cases(archives: tuple[str, ...] | None, out: str, **selection: Any) -> None:
    """Print the ids of cases."""
    from opcert.browsing import case_ids

    say(case_ids(archives, out, **selection))


@click.command()
@click.argument("case_id", metavar="ID")
@options.archives
def show(case_id: str, archives: tuple[str, ...] | None, out: str) -> None:
    """Print one case: its node, inputs and accepted outputs."""
    from opcert.browsing import find_case
    from opcert_runner.reports.case_text import case_text

    say(case_text(find_case(case_id, archives, out)[0]))


@click.command()
@click.argument("names", nargs=-1, metavar="[NAME]...")
def ops(names: tuple[str, ...]) -> None:
    """List the operators, or describe some."""
    from opcert.browsing import operator_lines

    say(operator_lines(names))


@click.command()
def schema() -> None:
    """Print a JSON Schema of specs, for an editor."""
    from opcert_generator.language.schema import spec_schema

    click.echo(json.dumps(spec_schema(), indent=1))


@click.command()
def backends() -> None:
    """List the installed backends, and try to load each."""
    from opcert.browsing import backend_lines

    say(backend_lines())
