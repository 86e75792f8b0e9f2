"""`opcert list`, `show`, `ops`, `schema` and `backends`."""

import json
from typing import Any

import click

from opcert.cli import options
from opcert.cli.printing import say


@click.command("list")
@options.selection
@click.option("--shapes", is_flag=True, help="Add the dtypes and shapes of each case's operands and outputs.")
@click.option("--count", is_flag=True, help="Print only the number of cases, by operator and dtype.")
@options.archives
@options.operators_in_use
def list_cases(archives: tuple[str, ...] | None, out: str, shapes: bool, count: bool, **selection: Any) -> None:
    """Print the ids of cases."""
    from opcert.browsing import case_lines, count_lines

    if shapes and count:
        raise click.UsageError("give --shapes or --count, not both")
    say(count_lines(archives, out, **selection) if count else case_lines(archives, out, shapes=shapes, **selection))


@click.command()
@click.argument("case_id", metavar="ID")
@options.archives
def show(case_id: str, archives: tuple[str, ...] | None, out: str) -> None:
    """Print one case: its node or graph, inputs and accepted outputs."""
    from opcert.browsing import find_case
    from opcert_runner.reports.case_text import case_text, model_case_text

    case, manifest = find_case(case_id, archives, out)
    say(model_case_text(case, manifest.model) if manifest.model else case_text(case))


@click.command()
@click.argument("words", nargs=-1, metavar="[WORD]...")
@click.option("--spec", is_flag=True, help="Print only a spec for the one operator named.")
@options.operators_in_use
def ops(words: tuple[str, ...], spec: bool) -> None:
    """List, search or describe the operators.

    Give an operator's name, in opcert or another framework, to describe it. Any other WORD is searched for in the
    operators' names, families and descriptions.
    """
    from opcert.catalogue import operator_lines, spec_lines
    from opcert.own_operators import loading_failures

    if spec and len(words) != 1:
        raise click.UsageError("--spec needs the name of one operator")
    say((f"warning: {failure}" for failure in loading_failures()), err=True)
    say(spec_lines(words[0]) if spec else operator_lines(words))


@click.command()
@options.operators_in_use
def schema() -> None:
    """Print a JSON Schema of specs, for an editor."""
    from opcert_generator.language.schema import spec_schema

    click.echo(json.dumps(spec_schema(), indent=1))


@click.command()
def backends() -> None:
    """List the installed backends, and try to load each."""
    from opcert.browsing import backend_lines

    say(backend_lines())
