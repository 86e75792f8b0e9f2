"""One fault can show in several operators that share a kernel, and in every graph that holds one. It is one cause."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from opcert_core.text import counted
from opcert_runner.results.causes import NOUNS, Cause, Inquest, Spared, claim
from opcert_runner.results.facts import facts_of_step
from opcert_runner.results.outline import Step, Tensor
from opcert_runner.results.results import Results
from opcert_runner.results.traits import TraitTable
from opcert_runner.results.verdicts import CaseResult, Verdict


def shared_causes(results: Results) -> list[Cause]:
    """Each case that breaks the gate is in exactly one. A cause has the topic of the first of its operators."""
    inquest = Inquest(results, only_new=True)
    graphs = _Graphs(inquest.wrong_graphs())
    causes = []
    for alike in _by_trigger(inquest.of_topics(graphs=False)):
        cause = alike[0] if len(alike) == 1 else _joined(alike, inquest.adjective)
        if explained := [one for part in alike for one in graphs.take(part)]:
            text = f"{cause.text}. Such a node also explains {counted(len(explained), 'graph')}"
            cause = replace(cause, text=text, ids=(*cause.ids, *explained))
        causes.append(cause)
    return [*inquest.of_models(), *causes, *inquest.of_topics(graphs=True, explained=graphs.taken)]


def _by_trigger(causes: Iterable[Cause]) -> Iterable[list[Cause]]:
    groups: dict[object, list[Cause]] = defaultdict(list)
    for cause in causes:
        trigger = cause.trigger
        key = (cause.verdict, trigger.symptom, frozenset(trigger.traits)) if trigger and trigger.traits else cause.ids
        groups[key].append(cause)
    return groups.values()


def _joined(causes: Sequence[Cause], adjective: str) -> Cause:
    triggers = [cause.trigger for cause in causes if cause.trigger]
    spared = Spared(*map(sum, zip(*(trigger.spared for trigger in triggers), strict=True)))
    ids = tuple(one for cause in causes for one in cause.ids)
    some = f"{len(ids):,} {adjective}{NOUNS[causes[0].verdict][1]}"
    text = f"in these {len(causes)} operators, {some} {claim(triggers[0].traits, spared)}"
    return replace(causes[0], text=text, ids=ids)


class _Graphs:
    """Those that went wrong, by the operators of their nodes."""

    def __init__(self, cases: Iterator[CaseResult]) -> None:
        self.taken: set[str] = set()
        self._nodes: dict[tuple[str, Verdict], list[tuple[str, Step, dict[str, Tensor]]]] = defaultdict(list)
        for case in cases:
            values = dict(case.operands)
            for step in case.wiring.nodes if case.wiring else ():
                values |= step.results
                self._nodes[step.op, case.verdict].append((case.id, step, values))

    def take(self, cause: Cause) -> list[str]:
        """The ids of those with its verdict and a node that has its trigger, unless an earlier cause took them."""
        if cause.trigger is None:
            return []
        nodes = [node for node in self._nodes[cause.op, cause.verdict] if node[0] not in self.taken]
        having = TraitTable(facts_of_step(step, values) for _, step, values in nodes).having(cause.trigger.traits)
        ids = list(dict.fromkeys(one for (one, _, _), has in zip(nodes, having, strict=True) if has))
        self.taken.update(ids)
        return ids
