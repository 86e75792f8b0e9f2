"""Gather what the page shows of one run."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from urllib.parse import quote

from opcert_core.dtypes import BY_NAME
from opcert_core.text import printable
from opcert_runner.gate.baseline import Entry
from opcert_runner.gate.standing import Standing, standing_of
from opcert_runner.reports.html.accuracy import Accuracy
from opcert_runner.reports.html.case_data import CaseData
from opcert_runner.reports.html.model_map import ModelMap
from opcert_runner.reports.html.tally import Tally, Tone
from opcert_runner.results.causes import Cause, likely_causes
from opcert_runner.results.results import Results
from opcert_runner.results.topics import Topic, topic_of
from opcert_runner.results.verdicts import CaseResult, Verdict


@dataclass(frozen=True)
class Known:
    """The cases for which one baseline entry answers."""

    group: int
    entry: Entry
    tally: Tally = field(default_factory=Tally)
    ops: set[str] = field(default_factory=set)


class RunView:
    def __init__(self, results: Results, key: str, label: str) -> None:
        """`key` begins the ids of its elements."""
        self.results, self.key, self.label = results, key, label
        self.causes: list[Cause] = sorted(likely_causes(results, only_new=True), key=_worst_first)
        self.whole = Tally()
        self.topics: dict[Topic, Tally] = defaultdict(Tally)
        self.cells: dict[tuple[Topic, str], Tally] = defaultdict(Tally)
        self.accuracy: dict[tuple[Topic, str], Accuracy] = defaultdict(Accuracy)
        self.tags: Counter[str] = Counter()
        self.ops_in_graphs: set[str] = set()
        self.data = CaseData(results)
        self._known: dict[Entry, Known] = {}
        self.models = [ModelMap(model, f"{key}-model{number}") for number, model in enumerate(results.models)]
        self._gather()

    def link_to(self, case: CaseResult) -> str:
        return f"#{self.key}-cases?case={quote(printable(case.id), safe='/=,')}"

    @property
    def operators(self) -> list[Topic]:
        """The topics that are no models."""
        models = {Topic(True, model.suite) for model in self.results.models}
        return sorted(self.topics.keys() - models)

    @property
    def dtypes(self) -> list[str]:
        dtypes = {dtype for _, dtype in self.cells}
        return [name for name in BY_NAME if name in dtypes] + sorted(dtypes.difference(BY_NAME))

    @property
    def known(self) -> list[Known]:
        """Faults first, then what is only declined."""
        return sorted(self._known.values(), key=lambda known: (known.tally.tone is Tone.DECLINED, -known.tally.total))

    def _gather(self) -> None:
        baseline = self.results.baseline
        groups = {one: number for number, cause in enumerate(self.causes) for one in cause.ids}
        for case in self.results.cases:
            standing, topic = standing_of(case, baseline), topic_of(case)
            tone, group = Tone.of(case.verdict, standing), groups.get(case.id)
            for tally in (self.whole, self.topics[topic], self.cells[topic, case.dtype]):
                tally.add(case, tone)
            self.tags.update(case.tags)
            self.ops_in_graphs.update(case.ops if case.is_graph else ())
            if case.error_ratio is not None:
                self.accuracy[topic, case.dtype].add(case, case.error_ratio)
            if baseline and standing is Standing.KNOWN and (entry := baseline.entry_for(case)):
                known = self._known_for(entry)
                known.tally.add(case, tone)
                known.ops.add(case.op)
                group = known.group
            self.data.add(case, standing, tone, group)

    def _known_for(self, entry: Entry) -> Known:
        if entry not in self._known:
            self._known[entry] = Known(len(self.causes) + len(self._known), entry)
        return self._known[entry]


def _worst_first(cause: Cause) -> tuple[bool, bool]:
    return cause.verdict not in (Verdict.CRASH, Verdict.TIMEOUT), cause.verdict is Verdict.UNSUPPORTED
