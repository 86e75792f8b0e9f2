"""Gather what the page shows of the difference between two runs."""

from dataclasses import replace

from opcert_core.dtypes import BY_NAME
from opcert_runner.gate.standing import Standing
from opcert_runner.reports.html.case_data import CaseData, Past
from opcert_runner.reports.html.tally import Tone
from opcert_runner.results.case_log import CaseLog
from opcert_runner.results.causes import likely_causes
from opcert_runner.results.change_groups import ChangeGroup, change_groups
from opcert_runner.results.difference import Change, Difference
from opcert_runner.results.topics import topic_of
from opcert_runner.results.verdicts import Verdict

TONES = {
    Change.NEWLY_WRONG: Tone.BAD,
    Change.WORSE: Tone.BAD,
    Change.SUPPORT_LOST: Tone.KNOWN,
    Change.FIXED: Tone.GOOD,
    Change.SUPPORT_GAINED: Tone.GOOD,
}


class DifferenceView:
    """To the list of cases it is a run, which has only the cases that changed."""

    key = "diff"

    def __init__(self, difference: Difference, label: str) -> None:
        self.difference, self.label = difference, label
        self.sections = {change: change_groups(difference, change) for change in Change if difference.changes[change]}
        self.groups = {group: group.pairs[0].new.id for some in self.sections.values() for group in some}
        """A link finds the cases of a group by the id of its worst."""
        changed = {pair.new.id: (pair, group) for group in self.groups for pair in group.pairs}
        cases = [case for case in difference.new.cases if case.id in changed]
        self.results = replace(difference.new, cases=CaseLog(cases))
        self.topics = set(map(topic_of, cases))
        self.tags = {tag for case in cases for tag in case.tags}
        self.ops_in_graphs = {op for case in cases if case.is_graph for op in case.ops}
        dtypes = {case.dtype for case in cases}
        self.dtypes = [name for name in BY_NAME if name in dtypes] + sorted(dtypes.difference(BY_NAME))
        self.causes = self._causes()
        self.data = CaseData(difference.new)
        for pair, group in (changed[case.id] for case in cases):
            past = Past(group.change, pair.old)
            self.data.add(pair.new, Standing.FINE, TONES[group.change], self.groups[group], past)

    @staticmethod
    def tone(change: Change) -> Tone:
        return TONES[change]

    def _causes(self) -> dict[ChangeGroup, str]:
        """What sets most of a newly wrong group apart from the cases that still pass."""
        new, groups = self.difference.new, self.sections.get(Change.NEWLY_WRONG, [])
        owners = {pair.new.id: group for group in groups for pair in group.pairs if pair.new.id not in new.model_topics}
        if not owners:
            return {}
        nearby = (case for case in new.cases if topic_of(case) in self.topics and case.id not in new.model_topics)
        contrasted = CaseLog(case for case in nearby if case.id in owners or case.verdict is Verdict.PASS)
        texts = {}
        for cause in likely_causes(replace(new, cases=contrasted, baseline=None)):
            group, *others = {owners[one] for one in cause.ids}
            if not others and len(group.pairs) > 1 and 2 * len(cause.ids) > len(group.pairs):
                texts[group] = cause.text if len(group.symptom.ops) == 1 else f"in {cause.op}, {cause.text}"
        return texts
