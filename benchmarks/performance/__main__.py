"""Take the measurements that are named, and print them as one table."""

import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import click

from opcert_runner.reports.terminal import table

from . import (
    converter,
    earlier_commit,
    first_verdict,
    generate_growth,
    generate_jobs,
    isolation,
    large_convolution,
    run_growth,
    run_jobs,
    small_cases,
)
from .rows import HEADINGS, Row
from .timing import RELEASE, Bench

MEASUREMENTS: dict[str, Callable[[Bench], Iterator[Row]]] = {
    "earlier-generate": earlier_commit.generating,
    "earlier-suite": earlier_commit.whole_suite,
    "earlier-operator": earlier_commit.one_operator,
    "small-cases": small_cases.measure,
    "converter": converter.measure,
    "large-convolution": large_convolution.measure,
    "isolation": isolation.measure,
    "first-verdict": first_verdict.measure,
    "generate-jobs": generate_jobs.measure,
    "run-jobs": run_jobs.measure,
    "generate-growth": generate_growth.measure,
    "run-growth": run_growth.measure,
}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(MEASUREMENTS)))
@click.option("--scale", default=1.0, help="Multiplies the size of every workload. The goals are meant for 1.")
@click.option("--repeats", default=3, type=click.IntRange(1), help="How often each side is run.")
@click.option("--revision", default=RELEASE, show_default=True, help="The commit for the `earlier-` measurements.")
def main(names: tuple[str, ...], scale: float, repeats: int, revision: str) -> None:
    """Measure opcert beside its peers, by default in every way. Use a machine that has nothing else to do."""
    rows: list[Row] = []
    for name in names or MEASUREMENTS:
        click.echo(f"measuring {name}", err=True)
        with tempfile.TemporaryDirectory() as folder:
            rows += MEASUREMENTS[name](Bench(Path(folder), scale, repeats, revision))
    click.echo("\n".join(table([HEADINGS, *(row.cells() for row in rows)])))


if __name__ == "__main__":
    main()
