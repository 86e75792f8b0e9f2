"""The bugs of a run, worst first: new ones by their likely causes, and known ones by the reasons in the baseline."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from opcert_core.garbage import collecting_seldom
from opcert_runner.results.harm import Harm, rank_of
from opcert_runner.results.results import Results
from opcert_runner.results.shared_causes import shared_causes
from opcert_runner.results.topics import Topic, topic_of
from opcert_runner.results.verdicts import FAULTS, CaseResult, Verdict

NO_REASON = "No reason is given"


@dataclass(eq=False)
class Finding:
    text: str
    """It quotes specs or the baseline, so a writer must escape it."""
    worst: CaseResult
    is_a_remainder: bool = False
    ids: list[str] = field(default_factory=list)
    harms: Counter[Harm] = field(default_factory=Counter)
    topics: Counter[Topic] = field(default_factory=Counter)
    composed: bool = True
    """In every case, so that the fault may be the plugin's."""
    varies: bool = False
    """Between machines, by the baseline's word."""

    def __post_init__(self) -> None:
        self.rank = rank_of(self.worst)

    def add(self, case: CaseResult) -> None:
        rank = rank_of(case)
        self.ids.append(case.id)
        self.harms[rank[0]] += 1
        self.topics[topic_of(case)] += 1
        self.composed &= case.composed
        if rank < self.rank:
            self.worst, self.rank = case, rank

    @property
    def harm(self) -> Harm:
        return min(self.harms)


@collecting_seldom()
def new_findings(results: Results) -> list[Finding]:
    """Each case that breaks the gate is in one. Those of models come first, in the order of their nodes."""
    causes = shared_causes(results) if results.gate.new else []
    numbers = {one: number for number, cause in enumerate(causes) for one in cause.ids}
    findings: dict[int, Finding] = {}
    for case in results.cases.having({cause.verdict for cause in causes}):
        if (number := numbers.get(case.id)) is not None:
            if number not in findings:
                findings[number] = Finding(causes[number].text, case, causes[number].is_a_remainder)
            findings[number].add(case)
    of_models = [findings.pop(number) for number in sorted(findings) if causes[number].ids[0] in results.model_topics]
    return [*of_models, *sorted(findings.values(), key=_rank)]


def known_faults(results: Results) -> list[Finding]:
    return sorted(_known(results, results.cases.having(FAULTS)), key=_rank)


def known_gaps(results: Results) -> list[Finding]:
    """The declined cases that the baseline lists, the largest first."""
    return sorted(_known(results, results.cases.having([Verdict.UNSUPPORTED])), key=_rank)


def leading(findings: Sequence[Finding], most: int) -> list[Finding]:
    """Those for a short list, in their order. Many of one harm do not crowd out the next."""
    seen: Counter[Harm] = Counter()
    turns = {}
    for finding in findings:
        turns[finding] = seen[finding.harm] >= most // 3
        seen[finding.harm] += 1
    chosen = set(sorted(findings, key=turns.__getitem__)[:most])
    return [finding for finding in findings if finding in chosen]


def _known(results: Results, cases: Iterator[CaseResult]) -> list[Finding]:
    """Entries that give one reason are one finding."""
    if results.baseline is None:
        return []
    findings: dict[object, Finding] = {}
    for case in cases:
        if entry := results.baseline.entry_for(case):
            if (key := entry.reason or entry) not in findings:
                findings[key] = Finding(entry.reason or NO_REASON, case)
            findings[key].add(case)
            findings[key].varies |= entry.varies
    return list(findings.values())


def _rank(finding: Finding) -> tuple[object, ...]:
    """Of two with one harm, that which does it in more cases is likelier to be met."""
    harm, *manner, distance = finding.rank
    return harm, *manner, -finding.harms[harm], distance
