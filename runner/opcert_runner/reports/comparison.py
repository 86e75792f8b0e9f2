"""Several runs side by side, as the page, the terminal and Markdown all show them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, groupby
from typing import NamedTuple

from opcert_core.text import counted, some_of
from opcert_runner.reports.caveats import Caveat, caveats_of
from opcert_runner.reports.runtime_names import RuntimeName, runtime_names
from opcert_runner.reports.score import Score
from opcert_runner.reports.tables import Table, composed_ops, nodes_by_op
from opcert_runner.results.causes import listed
from opcert_runner.results.model_verdict import ModelVerdict
from opcert_runner.results.results import Results, changed_suites
from opcert_runner.results.topics import Topic, topic_of
from opcert_runner.results.verdicts import Verdict

LEGEND = '"6/10, 1 wrong" means that 6 of 10 pass, 1 is wrong, and the backend lacks the other 3.'
OTHER_CASES = Caveat("other cases", "leaves out cases that another run has")


class Cell(NamedTuple):
    score: Score
    composed: bool = False


class Row(NamedTuple):
    name: str
    cells: list[Cell | None]
    """One for each run, and None where it has no such case."""
    topic: Topic | None = None


class Sheet(NamedTuple):
    """Operators, graph suites, or the nodes of one model."""

    noun: str
    rows: list[Row]


@dataclass(frozen=True)
class Column:
    results: Results
    name: RuntimeName
    score: Score
    shared_score: Score
    """On the cases that every run has."""
    caveats: list[Caveat]


class Comparison:
    def __init__(self, runs: Sequence[Results]) -> None:
        counts = [_Counts(run) for run in runs]
        shared = set.intersection(*(set(one.verdicts) for one in counts))
        every = len(set().union(*(one.verdicts for one in counts)))
        self.shared, self.same_cases = len(shared), len(shared) == every
        self.columns = [
            Column(
                run,
                name,
                Score.of(run.cases.verdicts),
                Score.of(Counter(one.verdicts[case] for case in shared)),
                list(_caveats(run, every)),
            )
            for run, name, one in zip(runs, runtime_names(runs), counts, strict=True)
        ]
        self.sheets = list(_topic_sheets(counts))
        suites = dict.fromkeys(model.suite for run in runs for model in run.models if model.cases)
        self.models = {suite: _model_sheet(runs, suite) for suite in suites}

    @property
    def has_shared_scores(self) -> bool:
        """Whether they are worth showing."""
        return self.shared > 0 and not self.same_cases

    @property
    def has_composed(self) -> bool:
        rows = (row for sheet in (*self.sheets, *self.models.values()) for row in sheet.rows)
        return any(cell.composed for row in rows for cell in row.cells if cell)

    def particular(self, column: Column) -> list[Caveat]:
        """Its caveats, less those that every run has."""
        return [one for one in column.caveats if not all(one in other.caveats for other in self.columns)]

    def notes(self) -> Iterator[str]:
        """Why the counts may not compare, or may say less than they seem to."""
        if not self.same_cases:
            shared = counted(self.shared, "case") if self.shared else "no case"
            yield f"These runs are of different cases, so their totals do not compare. They share {shared}."
        pairs = combinations((column.results for column in self.columns), 2)
        if changed := sorted({name for pair in pairs for name in changed_suites(*pair)}):
            yield f"These runs had other data or intervals in {some_of(changed)}, which may explain a difference there."
        having: dict[str, list[str]] = defaultdict(list)
        for column in self.columns:
            for caveat in (caveat for caveat in column.caveats if caveat != OTHER_CASES):
                having[caveat.predicate].append(str(column.name))
        for predicate, names in having.items():
            if len(names) == len(self.columns):
                yield f"Each run {predicate}."
            else:
                yield f"{'The run' if len(names) == 1 else 'Each of the runs'} of {listed(names)} {predicate}."

    def summary(self) -> Table:
        def row(column: Column) -> list[str]:
            score = column.score
            counts = (f"{count:,}" for count in (score.passed, score.wrong, score.declined, score.total))
            shared = [column.shared_score.share] if self.has_shared_scores else []
            return [str(column.name), score.share, *counts, *shared]

        shared = [f"share of the {self.shared:,} shared cases"] if self.has_shared_scores else []
        return [["backend", "share", "pass", "wrong", "declined", "cases", *shared], *map(row, self.columns)]

    def tables(self) -> Iterator[Table]:
        def text(cell: Cell | None) -> str:
            return "not run" if cell is None else cell.score.text + " *" * cell.composed

        names = [str(column.name) for column in self.columns]
        for sheet in (*self.sheets, *self.models.values()):
            yield [[sheet.noun, *names], *([row.name, *map(text, row.cells)] for row in sheet.rows)]


class _Counts:
    def __init__(self, results: Results) -> None:
        self.verdicts: dict[str, Verdict] = {}
        self.topics: dict[Topic, Counter[Verdict]] = defaultdict(Counter)
        self._composed: set[Topic] = set()
        for case in results.cases:
            self.verdicts[case.id] = case.verdict
            if case.id not in results.model_topics:
                self.topics[topic_of(case)][case.verdict] += 1
                if case.composed and case.verdict is not Verdict.UNSUPPORTED:
                    self._composed.add(topic_of(case))

    def cell(self, topic: Topic) -> Cell | None:
        return Cell(Score.of(self.topics[topic]), topic in self._composed) if topic in self.topics else None


def _caveats(run: Results, every: int) -> Iterator[Caveat]:
    if run.backend.self_check:
        yield Caveat("self-check", "is a self-check of the reference, and evidence about no runtime")
    yield from caveats_of(run)
    if len(run.cases) < every:
        yield OTHER_CASES


def _topic_sheets(counts: Sequence[_Counts]) -> Iterator[Sheet]:
    every = sorted({topic for one in counts for topic in one.topics})
    for noun, topics in groupby(every, key=lambda topic: topic.noun):
        yield Sheet(noun, [Row(topic.name, [one.cell(topic) for one in counts], topic) for topic in topics])


def _model_sheet(runs: Sequence[Results], suite: str) -> Sheet:
    verdicts = [next((model for model in run.models if model.suite == suite), None) for run in runs]
    columns = [_model_cells(verdict) if verdict else {} for verdict in verdicts]
    rows = [Row(op, [cells.get(op) for cells in columns]) for op in sorted({op for cells in columns for op in cells})]
    scores = (Score.of_nodes(verdict.nodes if verdict else ()) for verdict in verdicts)
    total = Row("total", [Cell(score) if score.total else None for score in scores])
    return Sheet(f"nodes of {next(filter(None, verdicts)).model.file}", [*rows, total])


def _model_cells(verdict: ModelVerdict) -> Mapping[str, Cell]:
    scores, composed = {op: Score.of_nodes(nodes) for op, nodes in nodes_by_op(verdict).items()}, composed_ops(verdict)
    return {op: Cell(score, op in composed) for op, score in scores.items() if score.total}
