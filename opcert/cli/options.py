"""Options that several commands share."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar, cast

import click

from opcert_core.limits import limited
from opcert_core.profile import NAMED, Allowance

F = TypeVar("F", bound=Callable[..., Any])


def _together(*decorators: Callable[[Any], Any]) -> Callable[[F], F]:
    def apply(function: F) -> F:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return apply


def pairs(context: click.Context, parameter: click.Parameter, values: tuple[str, ...]) -> dict[str, str]:
    for value in values:
        if "=" not in value:
            raise click.BadParameter(f"{value!r} is not of the form {parameter.metavar}")
    return dict(value.split("=", 1) for value in values)


def _limits(context: click.Context, parameter: click.Parameter, values: tuple[str, ...]) -> None:
    """They are in force until the command ends."""
    given = pairs(context, parameter, values)
    numbers = {name: click.INT.convert(cast(int, value), parameter, context) for name, value in given.items()}
    context.with_resource(limited(numbers))


def _operators(context: click.Context, parameter: click.Parameter, values: tuple[str, ...]) -> None:
    """They are in use until the command ends."""
    from opcert.own_operators import using_operators

    context.with_resource(using_operators(values))


def none_if_empty(context: click.Context, parameter: click.Parameter, values: tuple[str, ...]) -> Any:
    return values or None


def _shard(context: click.Context, parameter: click.Parameter, value: str | None) -> tuple[int, int] | None:
    if value is None:
        return None
    if match := re.fullmatch(r"(\d+)/(\d+)", value):
        return int(match[1]), int(match[2])
    raise click.BadParameter(f"{value!r} is not of the form I/N, such as 1/4")


def file_option(flag: str, help: str, *, required: bool = False) -> Callable[[F], F]:
    return click.option(flag, type=click.Path(dir_okay=False), metavar="FILE", help=help, required=required)


jobs = click.option("--jobs", "-j", type=int, metavar="N", help="Processes to use.  [default: the cores, up to 8]")

scheduler = click.option("--scheduler", metavar="ADDRESS", help="Judge the cases on this Dask cluster.")

layouts = click.option("--layouts", is_flag=True, help="Also give the inputs as non-contiguous views.")

limits = click.option(
    "--limit", multiple=True, metavar="NAME=N", callback=_limits, expose_value=False, help="Change a limit on size."
)

_operators_option = partial(
    click.option, "--operators", multiple=True, metavar="FILE", help="A module of your own operators; may be repeated."
)
operators = _operators_option()
operators_in_use = _operators_option(callback=_operators, expose_value=False)
"""For a command that calls no function which takes them."""

allowances = _together(
    click.option(
        "--profile",
        type=click.Choice(list(NAMED)),
        default="standard",
        help="`relaxed` is short for --allow tf32, fast_math and truncation.  [default: standard]",
    ),
    click.option(
        "--allow",
        type=click.Choice([allowance.value for allowance in Allowance]),
        multiple=True,
        help="Accept the less exact results of this shortcut; may be repeated.",
    ),
)

archives = _together(
    click.argument("archives", nargs=-1, metavar="[ARCHIVE]...", callback=none_if_empty),
    click.option("--out", default="out", metavar="DIR", help="Where the standard suite is kept.  [default: out]"),
    limits,
)

plugin = _together(
    click.option(
        "--backend",
        required=True,
        metavar="B",
        help="A name from `opcert backends`, package.module:Class or path/file.py:Class.",
    ),
    click.option("-o", "options", multiple=True, metavar="KEY=VALUE", callback=pairs, help="An option of the backend."),
)

backend = _together(
    plugin,
    click.option("--timeout", default=60.0, metavar="SECONDS", help="The time allowed for a case.  [default: 60]"),
)

selection = _together(
    click.option("-k", "ids", multiple=True, metavar="GLOB", help="Only cases whose id, grid or suite matches."),
    click.option("--op", "ops", multiple=True, metavar="NAME", help="Only this operator."),
    click.option("--dtype", "dtypes", multiple=True, metavar="NAME", help="Only cases of this dtype."),
    click.option("--tag", "tags", multiple=True, metavar="TAG", help="Only cases with this tag, such as core."),
    click.option("--skip-tag", "skip_tags", multiple=True, metavar="TAG", help="No cases with this tag."),
    click.option("--sample", type=int, metavar="N", help="At most N cases of each grid, always the same ones."),
    click.option("--shard", metavar="I/N", callback=_shard, help="Only the Ith of N equal parts, such as 1/4."),
)

gate = _together(
    file_option("--baseline", "The cases that are known not to pass. Exit with 1 only if that changes."),
    click.option("--update-baseline", is_flag=True, help="Create or rewrite the baseline from these results."),
    click.option("--verbose", "-v", is_flag=True, help="Print every case that did not pass."),
)

outputs = _together(
    file_option("--json", "Write the results as JSON."),
    file_option("--junit", "Write JUnit XML."),
    file_option("--html", "Write a self-contained HTML report."),
    file_option("--markdown", "Write a summary in Markdown."),
)
