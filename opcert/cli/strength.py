"""`opcert strength`."""

import sys
from collections.abc import Iterator
from typing import Any

import click

import opcert
from opcert.cli import options
from opcert.cli.printing import say
from opcert_core.text import counted

MOST_ALARMS = 10


@click.command()
@options.archives
@options.operators
@options.jobs
@options.file_option("--json", "Write every fault, and the first case that catches it.")
@click.option("--honest/--no-honest", default=True, help="Also run correct kernels, to find false alarms.")
@click.option("--verbose", "-v", is_flag=True, help="Also print the first case that catches each fault.")
def strength(verbose: bool, **arguments: Any) -> None:
    """Plant bugs in kernels, and measure which the cases catch.

    It scores the operators that the archives hold, and also faulty graph rewrites if they hold graphs. The exit status
    is 1 if a case fails a correct kernel or a correct rewrite.
    """
    summary = opcert.strength(**arguments, progress=True)
    say([*_faults(summary, verbose), *_unguarded(summary["graphs"], verbose), *_alarms(summary), "", *_totals(summary)])
    sys.exit(1 if summary["false_alarms"] else 0)


def _faults(summary: dict[str, Any], verbose: bool) -> Iterator[str]:
    for op, operator in summary["operators"].items():
        if untested := operator["untested_dtypes"]:
            yield from (f"SURVIVED {op}: every fault, in {' '.join(untested)}", "  lacking: a valid case in each")
        for name, pair in operator["faults"].items():
            if dtypes := [dtype for dtype in pair["survives_in"] if dtype not in untested]:
                yield f"SURVIVED {op}: {name}, in {' '.join(dtypes)}"
                yield from (f"  {pair['story']}", f"  lacking: {pair['needs']}")
            elif verbose and pair["caught_by"]:
                yield f"caught {op}: {name}, by {next(iter(pair['caught_by'].values()))}"


def _unguarded(graphs: dict[str, Any] | None, verbose: bool) -> Iterator[str]:
    for name, rewrite in graphs["rewrites"].items() if graphs else ():
        guards = rewrite["guards"]
        if survivors := [guard for guard, fault in guards.items() if not fault["caught_by"]]:
            yield from (f"SURVIVED the rewrite {name}, without a guard", f"  {rewrite['story']}")
            yield from (f"  lacking for {guard}: {guards[guard]['needs']}" for guard in survivors)
        for guard in guards if verbose else ():
            if guard not in survivors:
                yield f"caught the rewrite {name}, without {guard}, by {guards[guard]['caught_by']}"


def _alarms(summary: dict[str, Any]) -> Iterator[str]:
    for alarm in summary["false_alarms"][:MOST_ALARMS]:
        yield f"FALSE ALARM {alarm['case']}, on the honest variant {alarm['variant']}"
        yield from (f"  {line}" for line in alarm["problem"].splitlines())


def _totals(summary: dict[str, Any]) -> Iterator[str]:
    from opcert_runner.reports.terminal import table

    rows = [[op, str(one["caught"]), str(one["survived"] or ".")] for op, one in summary["operators"].items()]
    pairs, kernels, graphs = summary["caught"] + summary["survived"], summary["kernels"], summary["graphs"]
    if rows or not graphs:
        yield from (*table([["operator", "caught", "survived"], *rows]), "")
        yield f"Caught {summary['caught']:,} of {pairs:,} operator-fault pairs in every dtype that they are planted in."
        yield f"Caught {kernels['caught']:,} of {kernels['planted']:,} faulty kernels, counting each dtype."
    if graphs:
        planted, cases = graphs["caught"] + graphs["survived"], counted(graphs["cases"], "graph case")
        yield f"Caught {graphs['caught']:,} of {planted:,} faulty rewrites, with {cases}."
    runs = {"correct kernels": summary["honest_runs"], "honest rewriters": graphs and graphs["honest_runs"]}
    if tried := [f"{count:,} runs of {what}" for what, count in runs.items() if count]:
        yield f"{counted(len(summary['false_alarms']), 'false alarm')} in {' and '.join(tried)}."
    for op in summary["unplanted_operators"]:
        yield f"Not scored: {op}, in which no fault could be planted. Give it an `example` of valid arguments."
    if untested := summary["untested_operators"]:
        yield f"Not scored: {counted(len(untested), 'operator')} with no case of their own in these archives."
