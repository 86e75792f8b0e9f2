"""How good a backend is, in the words of every report. Whether it got worse is the gate's question."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from opcert_core.text import counted, some_of
from opcert_runner.results.findings import Finding
from opcert_runner.results.harm import Harm
from opcert_runner.results.results import Results
from opcert_runner.results.symptoms import brief_message
from opcert_runner.results.topics import Topic
from opcert_runner.results.verdicts import Verdict

LONGEST_MESSAGE = 160
GRAVE = Harm.NAN
"""This harm, and any worse."""
LEAST_UNFOLDED, MOST_UNFOLDED = 10, 40
_NOUNS = {
    Harm.WRONG: ("grossly wrong result", "grossly wrong results", " on ordinary values"),
    Harm.CRASH: ("crash or hang", "crashes or hangs", ""),
    Harm.NAN: ("stray NaN or inf", "stray NaNs or infs", " from finite, extreme values"),
    Harm.IMPRECISE: ("imprecise result", "imprecise results", " on ordinary values"),
    Harm.ERROR: ("error", "errors", " raised on ordinary values"),
    Harm.SPECIAL: ("fault", "faults", " on special values or empty tensors"),
    Harm.CONVENTION: ("fault", "faults", " where conventions differ"),
    Harm.INVALID: ("invalid input", "invalid inputs", " not rejected"),
}


def sentence(results: Results) -> str:
    name, total = results.backend.name, len(results.cases)
    passed, declined = results.summary[Verdict.PASS], results.summary[Verdict.UNSUPPORTED]
    wrong = total - passed - declined
    if not total:
        return f"{name} was judged on no case."
    if passed == total:
        return f"{name} passes {'the one case' if total == 1 else f'all {total:,} cases'}."
    faults = f"gets {wrong:,} wrong, {_share(results.toll.ordinary, wrong)} ordinary values" if wrong else ""
    gaps = f"declines {declined:,}" if declined else ""
    rest = ", and ".join(filter(None, [faults or "gets none wrong", gaps]))
    return f"{name} passes {passed:,} of {counted(total, 'case')}. It {rest}."


def _share(ordinary: int, wrong: int) -> str:
    if wrong == 1:
        return "on" if ordinary else "not on"
    return f"{'all' if ordinary == wrong else f'{ordinary:,}' if ordinary else 'none'} of them on"


class HarmCount(NamedTuple):
    harm: Harm
    cases: str
    noun: str
    where: str


def harm_counts(results: Results) -> Iterator[HarmCount]:
    """Worst first."""
    for harm, topics in results.toll.faults.items():
        one, many, rest = _NOUNS[harm]
        count = topics.total()
        yield HarmCount(harm, f"{count:,}", (one if count == 1 else many) + rest, _names(topics))


def tone(harm: Harm) -> str:
    """The colour of a harm on a page."""
    return "bad" if harm <= GRAVE else "known" if harm < Harm.DECLINED else "declined"


def unfolded(findings: Sequence[Finding]) -> int:
    """How many of them a page shows at first. It folds no grave one away, unless they are very many."""
    grave = sum(finding.harm <= GRAVE for finding in findings)
    return min(max(grave, LEAST_UNFOLDED), MOST_UNFOLDED)


def mixture(finding: Finding) -> str:
    """For a finding whose cases do several kinds of harm."""
    count = finding.harms[finding.harm]
    return f"{count:,} of its cases {'is' if count == 1 else 'are'} this bad."


def subject(finding: Finding) -> str:
    return _names(finding.topics)


def _names(topics: Counter[Topic]) -> str:
    """Operators and then graph suites, those with the most cases first."""
    ranked = sorted(topics, key=lambda topic: (topic.is_graph, -topics[topic], topic.name))
    return some_of(list(dict.fromkeys(topic.name for topic in ranked)), 3)


def evidence(finding: Finding) -> str:
    """What its worst case shows."""
    if finding.worst.mismatch is None:
        return brief_message(finding.worst, LONGEST_MESSAGE)
    return " ".join(["worst", *map(str, finding.worst.mismatch.samples[:1])])


def finding_line(finding: Finding) -> str:
    return f"{subject(finding)}: {finding.text.removesuffix('.')}."
