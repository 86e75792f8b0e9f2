"""Why a run's counts may say less than they seem to."""

import shlex
from collections.abc import Iterator
from typing import NamedTuple

from opcert_core.profile import allowances_in
from opcert_core.text import counted, some_of
from opcert_runner.results.results import Results
from opcert_runner.selection import Selection


class Caveat(NamedTuple):
    label: str
    """A word or two, for the head of a column."""
    predicate: str
    """It follows "This run", or the run's name."""


def caveat_lines(results: Results) -> list[str]:
    return [f"This run {caveat.predicate}." for caveat in caveats_of(results)]


def caveats_of(results: Results) -> Iterator[Caveat]:
    selection, held = results.selection, sum(suite.count for suite in results.suites)
    if not results.complete:
        yield Caveat("cut short", f"was cut short after {counted(len(results.cases), 'case')}")
    if flags := _flags(selection):
        yield Caveat("selection", f"is a selection, of only the cases that match {some_of(flags)}")
    if selection.sample and len(results.cases) < held:
        most = counted(selection.sample, "case")
        yield Caveat("sample", f"is a sample, of at most {most} from each grid, so it can miss a rare fault")
    if selection.shard and selection.shard[1] > 1:
        index, count = selection.shard
        yield Caveat(f"shard {index}/{count}", f"is shard {index} of {count}, so it has only that part of the cases")
    if allowed := sorted({name for suite in results.suites for name in allowances_in(suite.profile)}):
        yield Caveat("allowances", f"is judged under allowances ({', '.join(allowed)}), so larger errors pass")


def _flags(selection: Selection) -> list[str]:
    given = {
        "-k": selection.ids,
        "--op": selection.ops,
        "--dtype": selection.dtypes,
        "--tag": selection.tags,
        "--skip-tag": selection.skip_tags,
    }
    return [shlex.join([flag, value]) for flag, values in given.items() for value in values]
