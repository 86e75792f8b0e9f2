"""Gather what the page shows of one run."""

import hashlib
from collections import Counter, defaultdict
from urllib.parse import quote

from opcert_core.dtypes import BY_NAME
from opcert_core.garbage import collecting_seldom
from opcert_core.text import printable
from opcert_runner.gate.standing import standing_of
from opcert_runner.reports.html.accuracy import Accuracy
from opcert_runner.reports.html.case_data import CaseData
from opcert_runner.reports.html.model_map import ModelMap
from opcert_runner.reports.html.tally import Tally, Tone
from opcert_runner.results.findings import Finding, known_faults, known_gaps
from opcert_runner.results.results import Results
from opcert_runner.results.topics import Topic, topic_of
from opcert_runner.results.verdicts import CaseResult


class RunView:
    def __init__(self, results: Results, key: str, label: str) -> None:
        """`key` begins the ids of its elements."""
        self.results, self.key, self.label = results, key, label
        self.new, self.known, self.gaps = results.findings, known_faults(results), known_gaps(results)
        self.groups = {one: _key_of(one) for one in (*self.new, *self.known, *self.gaps)}
        """The key by which a link finds the cases of a finding."""
        self.whole = Tally()
        self.topics: dict[Topic, Tally] = defaultdict(Tally)
        self.cells: dict[tuple[Topic, str], Tally] = defaultdict(Tally)
        self.accuracy: dict[tuple[Topic, str], Accuracy] = defaultdict(Accuracy)
        self.tags: Counter[str] = Counter()
        self.ops_in_graphs: set[str] = set()
        self.data = CaseData(results)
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

    @collecting_seldom()
    def _gather(self) -> None:
        baseline = self.results.baseline
        groups = {one: key for finding, key in self.groups.items() for one in finding.ids}
        for case in self.results.cases:
            standing, topic = standing_of(case, baseline), topic_of(case)
            tone, group = Tone.of(case.verdict, standing), groups.get(case.id)
            for tally in (self.whole, self.topics[topic], self.cells[topic, case.dtype]):
                tally.add(case, tone)
            self.tags.update(case.tags)
            self.ops_in_graphs.update(case.ops if case.is_graph else ())
            if case.error_ratio is not None:
                self.accuracy[topic, case.dtype].add(case, case.error_ratio)
            self.data.add(case, standing, tone, group)


def _key_of(finding: Finding) -> str:
    """Unlike a position, it cannot lead to another finding once a later run has replaced the page."""
    return hashlib.sha256(printable(f"{min(finding.ids)} {finding.text}").encode()).hexdigest()[:10]
